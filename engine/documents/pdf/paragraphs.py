"""Join a column's lines into paragraphs."""

import re
from dataclasses import dataclass, field, replace

from engine.documents.drafts import ends_sentence
from engine.documents.geometry import chains
from engine.documents.pdf.habits import DASHES, Habits
from engine.documents.pdf.pieces import Piece, as_raised
from engine.documents.pdf.stretches import CITATIONS
from engine.documents.pdf.words import CAPTION, has_word, is_advice_label, is_left_open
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
    for block in chains(_with_citations(column.lines), lambda above, line: not is_apart(above, line, habits)):
        # A box or an indented quote wraps short of its column, so each block of close lines has its own margin.
        margin = max(line.right for line in block)
        if sum(line.right > margin - 4 * line.size and len(line.text) > 60 for line in block) < 4:
            margin = max(margin, column.right - (column.right - column.left) * 0.1)
        for line in block:
            last = paragraphs[-1] if paragraphs else None
            in_a_list = len(paragraphs) > 1 and all(each.first.text[0].islower() for each in paragraphs[-2:])
            goes_on = last and (
                _Break(last, line, margin, in_a_list=in_a_list).is_a_wrap()
                if line is not block[0]
                else _is_widely_set(last, line)
            )
            if last and (goes_on or _is_one_display(last.lines[-1], line, habits)):
                last.lines.append(line)
            else:
                paragraphs.append(Paragraph([line], column, page))
            paragraphs[-1].ends_full = line.right + line.size * 5 > margin
    return paragraphs


def _with_citations(lines: list[Piece]) -> list[Piece]:
    """Raised numbers that overflow their line have no text beside them to be raised from."""
    result = lines[:1]
    for line in lines[1:]:
        above = result[-1]
        is_small = line.size < above.size * 0.7 and line.top - above.bottom < above.size
        if is_small and CITATIONS.fullmatch(line.text) and (above.text.endswith("]") or line.text.count(",") > 1):
            result[-1] = replace(above, text=f"{above.text} {as_raised(line.text)}")
        else:
            result.append(line)
    return result


def is_apart(above: Piece, line: Piece, habits: Habits) -> bool:
    leading = habits.leadings.get(round(line.size), habits.leadings.get(round(habits.size), 1.3))
    return line.bottom - above.bottom > line.size * (max(leading, 1.2) + 0.2)


def _is_one_display(above: Piece, line: Piece, habits: Habits) -> bool:
    """A large heading is broken where it looks best, not where its line is full."""
    if min(above.size, line.size) > habits.size * 1.3 and _names_a_part(above.text) and not _names_a_part(line.text):
        return line.top - above.bottom < above.size and line.text[0].isalpha()
    is_alike = abs(above.size - line.size) < 0.3 and (above.style, above.face.colour) == (line.style, line.face.colour)
    is_new = line.text[0].isdigit() or marker_of(line.text) or above.text.endswith((".", "?"))
    return is_alike and not is_new and line.bottom - above.bottom < line.size * _reach(above, line, habits)


def _reach(above: Piece, line: Piece, habits: Habits) -> float:
    """How many ems apart two lines of one heading may be."""
    scale, are_capitals = line.size / habits.size, line.text.isupper() and above.text.isupper()
    is_open = is_left_open(above.text.lower()) or is_left_open(line.text.lower().partition(" ")[0])
    if is_open and (scale > 1.15 or (line.is_bold and are_capitals)):
        return 2.2
    if scale > 1.2 and (are_capitals or above.text.endswith(":")) and not line.text.endswith(":"):
        return 1.7
    if above.face.tag != line.face.tag:
        return 0
    if scale < 0.85 and line.is_bold and len(above.text) > 40 and above.text[0].isdigit():
        return 1.7  # Small type, on the text's own leading.
    return 1.45 if scale > 1.3 else 1.15 if scale > 1.12 else 0


def _names_a_part(text: str) -> bool:
    """As "Annex 2." does, on a line of its own over the title."""
    kind, _, number = text.partition(" ")
    return has_word(kind, "parts") and bool(re.fullmatch(r"(?:\d{1,2}|[A-Z]|[IVX]+)[.:]?", number))


def _is_widely_set(paragraph: Paragraph, line: Piece) -> bool:
    above = paragraph.lines[-1]
    is_near = line.bottom - above.bottom < line.size * 2.1 and abs(above.size - line.size) < 0.6
    is_open = is_left_open(above.text) or (
        paragraph.ends_full and line.text[0].islower() and not ends_sentence(above.text)
    )
    return is_near and is_open and not marker_of(line.text) and above.face.tag.block == line.face.tag.block


class _Break:
    """The end of a paragraph's last line, and the line close under it."""

    def __init__(self, paragraph: Paragraph, line: Piece, margin: float, *, in_a_list: bool) -> None:
        self.in_a_list = in_a_list  # Of entries that have no bullets, and open with small letters.
        self.first, self.above, self.line = paragraph.first, paragraph.lines[-1], line
        above, left = self.above, paragraph.column.left
        self.is_full = above.right + line.first_word + line.size * 0.6 >= margin
        self.is_nearly_full = self.is_full or above.right + line.size * 4 > margin
        self.filled = (above.right - left) / max(margin - left, 1)
        self.has_ended = _has_ended(above)
        self.is_lower = line.text.removeprefix("(")[:1].islower()
        self.goes_far = line.right + line.size * 6 > margin or _has_ended(line)  # Unlike an entry of a list.
        self.hangs = line.left > self.first.left + 3
        has_room = margin - left > line.size * 10  # In a narrow cell, "Do not" may fill a line.
        self.is_at_a_label = has_room and (is_advice_label(above.text) or is_advice_label(line.text))
        self.is_tagged = bool(line.face.tag.block and above.face.tag.block)
        is_inset = line.left > left + 2 * line.size and abs(line.left - above.left) > 1
        self.is_centred = is_inset and abs(line.x - above.x) < 4

    def is_a_wrap(self) -> bool:
        if self._changes_kind() or self.is_at_a_label:
            return False
        if self._is_in_a_title():
            return True
        if self.is_tagged and self.line.face.tag.block != self.above.face.tag.block:
            return self._was_wrapped_by_hand()
        if _opens_an_item(self.line):
            return self._is_a_number_in_a_sentence()
        if marker_of(self.first.text) and (self.hangs or self.above.left > self.first.left + 3):
            return self._is_in_the_item()
        return is_left_open(self.above.text) or self._is_in_the_text()

    def _changes_kind(self) -> bool:
        above, line = self.above, self.line
        runs_on = self.is_lower and self.is_nearly_full and not self.has_ended
        if abs(above.size - line.size) > max(0.6, max(line.size, above.size) * (0.3 if runs_on else 0.08)):
            return True
        opens_a_note = split_note(line.text)[0] and (split_note(self.first.text)[0] or ends_sentence(above.text))
        return bool(opens_a_note or DASHES.search(line.text) or DASHES.search(above.text))

    def _is_in_a_title(self) -> bool:
        above, line = self.above, self.line
        if not line.is_bold or line.style != above.style or self.has_ended or marker_of(line.text):
            return False
        is_caption = bool(CAPTION.match(self.first.text)) and len(above.text) > 40
        return is_caption or (self.is_centred and above.width > line.width * 0.7 and len(above.text) > 30)

    def _was_wrapped_by_hand(self) -> bool:
        ends_in_a_verb = (self.filled < 0.5 or self.in_a_list) and has_word(self.above.text.split()[-1], "particles")
        is_whole = ends_in_a_verb and self.line.text[0].isalpha()
        is_cut_short = self.filled > 0.6 and self.hangs and self.goes_far and bool(marker_of(self.first.text))
        is_open = (is_left_open(self.above.text) and not is_whole) or (
            (self.is_full or (is_cut_short and self.above.text[-1].isalpha())) and self.is_lower and not self.in_a_list
        )
        return is_open and not self.has_ended and not marker_of(self.line.text) and self.above.style == self.line.style

    def _is_a_number_in_a_sentence(self) -> bool:
        marker = marker_of(self.line.text)
        is_in_line = abs(self.line.left - self.above.left) < 3 and (self.hangs or not _opens_an_item(self.first))
        if not is_in_line or not self.is_nearly_full or self.has_ended or (marker and marker["bullet"]):
            return False
        could_open_a_list = not marker or marker[0].strip("(.) ") in ("1", "a", "A", "i", "o")
        return self.is_tagged or is_left_open(self.above.text) or not could_open_a_list

    def _is_in_the_item(self) -> bool:
        is_new = (self.has_ended and self.is_tagged) or self.above.is_bold != self.line.is_bold
        return self.hangs and (self.is_full or self.is_lower or not is_new)

    def _is_in_the_text(self) -> bool:
        above, line = self.above, self.line
        if above.is_bold != line.is_bold and not self.is_lower:
            return (
                self.is_full and not self.has_ended and (self.is_tagged or (above.is_bold and above is not self.first))
            )
        is_indented = line.size * 0.7 < line.left - above.left < line.size * 4
        if self.has_ended and not self.is_tagged and not self.is_centred and (is_indented or CAPTION.match(line.text)):
            return False
        runs_on = self.filled > 0.6 if self.is_lower else self.is_centred and self.filled > 0.85
        is_display = above.is_bold and line.is_bold and self.is_lower and not above.text.endswith(".")
        return (runs_on and not self.has_ended) or is_display or (self.is_full and not above.text.endswith(":"))


def _has_ended(line: Piece) -> bool:
    return ends_sentence(re.sub(r"\[\^[^\]]*\]$", "", line.text))


def _opens_an_item(line: Piece) -> bool:
    return bool(marker_of(line.text) or _NUMBERED.match(line.text))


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
        or _has_ended(above)
        or is_advice_label(paragraph.first.text)
        or is_advice_label(line.text)
    ):
        return False
    if is_left_open(above.text) or (line.text[0].islower() and (paragraph.ends_full or len(above.text) > 20)):
        return True
    is_new = (marker_of(paragraph.first.text) and line.left < more.column.left + 3) or CAPTION.match(line.text)
    is_long = len(above.text) > 30 and not line.face.tag.heading and not above.face.tag.heading
    return paragraph.ends_full and is_long and not is_new and above.is_bold == line.is_bold and not line.is_bold
