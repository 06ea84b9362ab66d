"""Join a column's lines into paragraphs."""

import re
from collections import Counter
from collections.abc import Iterable
from dataclasses import dataclass, field
from itertools import pairwise

from engine.documents.drafts import ends_sentence, tidy
from engine.documents.pdf.geometry import chains
from engine.documents.pdf.pieces import Piece
from engine.documents.pdf.words import CAPTION, is_left_open
from engine.documents.superscripts import split_note

_MARKER = re.compile(
    r"(?:(?P<bullet>•)|(?P<dash>[-–—](?= (?!or\b))|o(?= [^\d])|[✓✔](?= ))|\(?(?P<number>\d{1,2})[.)](?= )"
    r"|\(?(?P<roman>i{2,3}|iv|vi{1,3}|ix)[.)](?= )|\(?(?P<small>[a-z])[.)](?= )"
    r"|\(?(?P<capital>[A-Z])(?:\)(?= )|\.(?= [^a-z])))"
    r" ?(?=\S)"
)
_NUMBERED = re.compile(r"\d{1,2}(?:[a-z]\.|(?:\.\d{1,2})+\.?) [A-Z][a-z]")
_DASHES = re.compile(r"^[-–_ ]{4,}|[-–_ ]{4,}$")


@dataclass(frozen=True, slots=True, eq=False)
class Column:
    """Lines that are read from top to bottom."""

    lines: list[Piece]
    left: float
    right: float


@dataclass(frozen=True, slots=True)
class Habits:
    """How one document is set."""

    size: float
    colour: tuple[int, ...]
    leadings: dict[int, float]  # By size: from one line of a paragraph to the next, as a share of the size.
    words: frozenset[str]
    breaks_words: bool  # At the ends of lines.


@dataclass(slots=True, eq=False)
class Paragraph:
    lines: list[Piece]
    column: Column
    page: int
    ends_full: bool = False  # Its last line leaves no room for a short word.
    box: int = 0  # The number of the box that it is in.
    last_column: Column | None = None  # If it has run on into another.
    opens_box: bool = False
    ends_compartment: bool = False
    is_label: bool = False  # Its place in a table makes it a heading.
    text: str = field(default="", init=False)

    @property
    def first(self) -> Piece:
        return self.lines[0]

    @property
    def style(self) -> frozenset[str]:
        return self.first.style.intersection(*(line.style for line in self.lines))


def marker_of(text: str) -> re.Match[str] | None:
    """The bullet, number or letter that opens an item."""
    return _MARKER.match(text)


def habits_of(pages: Iterable[list[Piece]]) -> Habits:
    sizes: Counter[float] = Counter()
    colours: Counter[tuple[int, ...]] = Counter()
    leadings: Counter[tuple[int, float]] = Counter()
    words: set[str] = set()
    hyphens = lines = 0
    for pieces in pages:
        for number, piece in enumerate(pieces):
            hyphens, lines = hyphens + piece.text.endswith("-"), lines + 1
            sizes[round(piece.size, 1)] += len(piece.text)
            colours[piece.face.colour] += len(piece.text)
            words.update(re.findall(r"\w+(?:-\w+)*", piece.text.lower())[piece.text[0].islower() :])
            above = (each for each in reversed(pieces[max(0, number - 4) : number]) if abs(each.left - piece.left) < 25)
            if (
                piece.text[0].islower()
                and (before := next(above, None))
                and len(before.text) > 25
                and not marker_of(piece.text)
            ):
                leadings[round(piece.size), round((piece.bottom - before.bottom) / piece.size, 1)] += 1
    return Habits(
        max(sizes, key=sizes.__getitem__, default=10),
        max(colours, key=colours.__getitem__, default=()),
        {size: leading for (size, leading), _ in reversed(leadings.most_common()) if leading < 2.5},
        frozenset(words),
        hyphens > lines * 0.04,
    )


def paragraphs_of(column: Column, page: int, habits: Habits) -> list[Paragraph]:
    paragraphs: list[Paragraph] = []
    for block in chains(column.lines, lambda above, line: not is_apart(above, line, habits)):
        # A box or an indented quote wraps short of its column, so each block of close lines has its own margin.
        margin = max(column.right - (column.right - column.left) * 0.1, *(line.right for line in block))
        for line in block:
            last = paragraphs[-1] if paragraphs else None
            if last and (_continues(last, line, margin) if line is not block[0] else _is_widely_set(last, line)):
                last.lines.append(line)
            else:
                paragraphs.append(Paragraph([line], column, page))
            paragraphs[-1].ends_full = line.right + line.size * 5 > margin
    return paragraphs


def is_apart(above: Piece, line: Piece, habits: Habits) -> bool:
    leading = habits.leadings.get(round(line.size), habits.leadings.get(round(habits.size), 1.3))
    return line.bottom - above.bottom > line.size * (max(leading, 1.2) + 0.2)


def _is_widely_set(paragraph: Paragraph, line: Piece) -> bool:
    above = paragraph.lines[-1]
    is_near = line.bottom - above.bottom < line.size * 2.1 and abs(above.size - line.size) < 0.6
    is_open = is_left_open(above.text) or (
        paragraph.ends_full and line.text[0].islower() and not ends_sentence(above.text)
    )
    return is_near and is_open and not marker_of(line.text) and above.face.tag.block == line.face.tag.block


def _continues(paragraph: Paragraph, line: Piece, margin: float) -> bool:
    first, above, text = paragraph.first, paragraph.lines[-1], line.text
    if abs(above.size - line.size) > max(0.6, line.size * 0.08) or _DASHES.search(text) or _DASHES.search(above.text):
        return False
    if split_note(text)[0] and (split_note(first.text)[0] or ends_sentence(above.text)):
        return False
    is_full = above.right + line.first_word + line.size * 0.6 >= margin
    has_ended = ends_sentence(re.sub(r"\[\^[^\]]*\]$", "", above.text))
    is_lower, marker, opener = text[0].islower(), marker_of(text), marker_of(first.text)
    hangs = line.left > first.left + 3
    is_tagged = bool(line.face.tag.block and above.face.tag.block)
    is_centred = (
        line.left > paragraph.column.left + 2 * line.size
        and abs(line.x - above.x) < 4
        and abs(line.left - above.left) > 1
    )
    if (
        is_centred
        and line.is_bold
        and line.style == above.style
        and not has_ended
        and not marker
        and above.width > line.width * 0.7
        and len(above.text) > 30
    ):
        return True
    if is_tagged and line.face.tag.block != above.face.tag.block:
        return (
            not marker
            and not has_ended
            and (is_left_open(above.text) or (is_full and is_lower))
            and above.style == line.style
        )
    if marker or _NUMBERED.match(text):
        is_in_line = (
            (is_full or above.right + line.size * 4 > margin)
            and not has_ended
            and abs(line.left - above.left) < 3
            and (hangs or not (opener or _NUMBERED.match(first.text)))
        )
        return (
            is_in_line
            and not (marker and marker["bullet"])
            and (
                is_tagged
                or is_left_open(above.text)
                or bool(marker and marker[0].strip("(.) ") not in ("1", "a", "A", "i", "o"))
            )
        )
    if opener and (hangs or above.left > first.left + 3):
        return (
            hangs
            and (is_full or not has_ended or is_lower or not is_tagged)
            and (is_full or is_lower or above.is_bold == line.is_bold)
        )
    if is_left_open(above.text):
        return True
    if above.is_bold != line.is_bold and not is_lower:
        return (
            is_full
            and not has_ended
            and not line.is_bold
            and above is not first
            or (is_tagged and is_full and not has_ended)
        )
    column = paragraph.column
    if (
        has_ended
        and not is_tagged
        and not is_centred
        and (CAPTION.match(text) or line.size * 0.7 < line.left - above.left < line.size * 4)
    ):
        return False  # An indented first line.
    is_long = above.right - column.left > (margin - column.left) * (0.6 if is_lower else 0.85)
    is_display = above.is_bold and line.is_bold and is_lower and not above.text.endswith(".")
    return (
        (is_long and not has_ended and (is_lower or is_centred))
        or is_display
        or (is_full and not above.text.endswith(":"))
    )


def goes_on_in(paragraph: Paragraph, more: Paragraph) -> bool:
    """Whether a paragraph that ends a column goes on in the first of the next."""
    above, line = paragraph.lines[-1], more.first
    if (
        abs(above.size - line.size) > 0.6
        or marker_of(line.text)
        or _NUMBERED.match(line.text)
        or ends_sentence(re.sub(r"\[\^[^\]]*\]$", "", above.text))
    ):
        return False
    if is_left_open(above.text) or (line.text[0].islower() and (paragraph.ends_full or len(above.text) > 20)):
        return True
    is_new = (marker_of(paragraph.first.text) and line.left < more.column.left + 3) or CAPTION.match(line.text)
    is_long = len(above.text) > 30 and not line.face.tag.heading and not above.face.tag.heading
    return paragraph.ends_full and is_long and not is_new and above.is_bold == line.is_bold and not line.is_bold


def text_of(lines: list[Piece], habits: Habits) -> str:
    parts = [lines[0].text]
    for above, line in pairwise(lines):
        broken, rest = re.search(r"(\w+)[-–/]$", above.text[-40:]), re.match(r"\w+", line.text)
        if (
            not broken
            or not rest
            or (rest[0] in ("and", "or", "to") and f"{broken[1]}{rest[0]}".lower() not in habits.words)
        ):
            parts.append("" if re.search(r"://\S*[./]$", above.text[-120:]) and line.text[0].islower() else " ")
        elif above.text[-1] == "-" and _is_one_word(broken[1], rest[0], habits):
            parts[-1] = parts[-1][:-1]
        parts.append(line.text)
    return tidy(_DASHES.sub("", "".join(parts)))


def _is_one_word(start: str, rest: str, habits: Habits) -> bool:
    """Whether a hyphen is there only to break the line, going by the document's other words."""
    if not (start.isalpha() and rest.isalpha()):
        return False
    start, is_lower, rest = start.lower(), rest.islower() and not start.isupper(), rest.lower()
    if f"{start}-{rest}" in habits.words:
        return False
    return start + rest in habits.words or (is_lower and rest not in habits.words and habits.breaks_words)
