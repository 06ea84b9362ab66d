"""Join a column's lines into paragraphs."""

import re
from dataclasses import dataclass, field

from engine.documents.drafts import ends_sentence
from engine.documents.pdf.geometry import chains
from engine.documents.pdf.habits import DASHES, Habits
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


@dataclass(frozen=True, slots=True, eq=False)
class Column:
    """Lines that are read from top to bottom."""

    lines: list[Piece]
    left: float
    right: float
    doubt: str = ""  # Words from a line whose figures may belong to a table that was not found.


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


def paragraphs_of(column: Column, page: int, habits: Habits) -> list[Paragraph]:
    paragraphs: list[Paragraph] = []
    for block in chains(column.lines, lambda above, line: not is_apart(above, line, habits)):
        # A box or an indented quote wraps short of its column, so each block of close lines has its own margin.
        margin = max(line.right for line in block)
        if sum(line.right > margin - 4 * line.size and len(line.text) > 60 for line in block) < 4:
            margin = max(margin, column.right - (column.right - column.left) * 0.1)
        for line in block:
            last = paragraphs[-1] if paragraphs else None
            goes_on = last and (_continues(last, line, margin) if line is not block[0] else _is_widely_set(last, line))
            if last and (goes_on or _is_one_display(last.lines[-1], line, habits)):
                last.lines.append(line)
            else:
                paragraphs.append(Paragraph([line], column, page))
            paragraphs[-1].ends_full = line.right + line.size * 5 > margin
    return paragraphs


def is_apart(above: Piece, line: Piece, habits: Habits) -> bool:
    leading = habits.leadings.get(round(line.size), habits.leadings.get(round(habits.size), 1.3))
    return line.bottom - above.bottom > line.size * (max(leading, 1.2) + 0.2)


def _is_one_display(above: Piece, line: Piece, habits: Habits) -> bool:
    """A large heading is broken where it looks best, not where its line is full."""
    is_large = line.size > habits.size * 1.15 or (line.is_bold and line.text.isupper() and above.text.isupper())
    is_alike = abs(above.size - line.size) < 0.3 and (above.style, above.face.colour) == (line.style, line.face.colour)
    is_open = is_left_open(above.text.lower()) or is_left_open(line.text.lower().partition(" ")[0])
    reach = 2.2 if is_open else 1.45 if line.size > habits.size * 1.3 and above.face.tag == line.face.tag else 0
    is_new = line.text[0].isdigit() or marker_of(line.text) or above.text.endswith((".", "?"))
    return is_large and is_alike and not is_new and line.bottom - above.bottom < line.size * reach


def _is_widely_set(paragraph: Paragraph, line: Piece) -> bool:
    above = paragraph.lines[-1]
    is_near = line.bottom - above.bottom < line.size * 2.1 and abs(above.size - line.size) < 0.6
    is_open = is_left_open(above.text) or (
        paragraph.ends_full and line.text[0].islower() and not ends_sentence(above.text)
    )
    return is_near and is_open and not marker_of(line.text) and above.face.tag.block == line.face.tag.block


def _continues(paragraph: Paragraph, line: Piece, margin: float) -> bool:
    first, above, text = paragraph.first, paragraph.lines[-1], line.text
    runs_on = text[0].islower() and above.right + line.size * 4 > margin and not ends_sentence(above.text)
    if (
        abs(above.size - line.size) > max(0.6, max(line.size, above.size) * (0.3 if runs_on else 0.08))
        or DASHES.search(text)
        or DASHES.search(above.text)
    ):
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
    is_caption = CAPTION.match(first.text) and len(above.text) > 40 and line.is_bold and above.is_bold and not has_ended
    if is_left_open(above.text) or is_caption:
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
    marker = marker_of(line.text)
    is_in_line = (
        marker
        and marker[0].startswith("(")
        and not marker_of(paragraph.first.text)
        and above.text.endswith((",", " and", " or"))
    )
    if (
        abs(above.size - line.size) > 0.6
        or (marker and not is_in_line)
        or _NUMBERED.match(line.text)
        or ends_sentence(re.sub(r"\[\^[^\]]*\]$", "", above.text))
    ):
        return False
    if is_left_open(above.text) or (line.text[0].islower() and (paragraph.ends_full or len(above.text) > 20)):
        return True
    is_new = (marker_of(paragraph.first.text) and line.left < more.column.left + 3) or CAPTION.match(line.text)
    is_long = len(above.text) > 30 and not line.face.tag.heading and not above.face.tag.heading
    return paragraph.ends_full and is_long and not is_new and above.is_bold == line.is_bold and not line.is_bold
