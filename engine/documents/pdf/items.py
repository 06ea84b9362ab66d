"""The levels of list items."""

from engine.documents.drafts import Line
from engine.documents.pdf.paragraphs import Column, Paragraph, marker_of

_WIDEST_INDENT = 40


class Items:
    """Finds each item's level from its indent, and at the top of a new column from its kind of marker."""

    def __init__(self) -> None:
        self._open: list[tuple[float, str | None]] = []
        self._column: Column | None = None
        self._box, self._size = 0, 0.0
        self._ends_a_list = False
        self._last: Paragraph | None = None  # The item just before.

    def line(self, paragraph: Paragraph) -> Line:
        marker, left = marker_of(paragraph.text), paragraph.first.left
        if not marker:
            is_in_line = (
                paragraph.column is self._column
                and paragraph.box == self._box
                and paragraph.first.size > self._size - 0.6
            )
            depth, self._last = len(self._open), None
            self._open = [each for each in self._open if is_in_line and each[0] + 3 < left]
            self._ends_a_list = self._ends_a_list or len(self._open) < depth
            if self._open and left < self._open[-1][0] + _WIDEST_INDENT:
                # It belongs to the item that it hangs under, but is no member of a sub-list that it follows.
                goes_on = paragraph.text[0].islower() or paragraph.text.lower().startswith("then")
                return Line(
                    "item", paragraph.text, len(self._open) + (goes_on or not self._ends_a_list), page=paragraph.page
                )
            return Line("paragraph", paragraph.text, page=paragraph.page)
        kind = marker["dash"] or marker.lastgroup
        is_elsewhere = self._column is not None and paragraph.column is not self._column
        alike = [indent for indent, each in self._open if each == kind]
        if is_elsewhere and alike and all(abs(indent - left) > 3 for indent in alike):
            shift = paragraph.column.left - self._column.left if self._column else 0
            shift = shift if any(abs(indent + shift - left) < 3 for indent in alike) else left - alike[-1]
            self._open = [(indent + shift, each) for indent, each in self._open]
        if self._last and self._open and not is_elsewhere:
            self._follow(self._last, paragraph, kind)
        while self._open and self._open[-1][0] > left - (8 if self._open[-1][1] == kind else 4):
            self._open.pop()
        self._last = paragraph
        self._open.append((left, kind))
        self._ends_a_list = False
        self._column, self._box, self._size = paragraph.column, paragraph.box, paragraph.first.size
        text, style = paragraph.text[marker.end() :], paragraph.style
        is_ordered = not (marker["bullet"] or marker["dash"])
        return Line(
            "item", text, len(self._open), is_ordered, paragraph.page, style=style, styled=len(text) * bool(style)
        )

    def _follow(self, last: Paragraph, item: Paragraph, kind: str | None) -> None:
        """Where indents mislead."""
        above, line = last.lines[-1], item.first
        last_kind = self._open[-1][1]
        if kind == last_kind and len(last.lines) == 1 and abs(above.x - line.x) < 2 and _is_centred(item):
            self._open[-1] = (line.left, kind)
        elif (
            kind != last_kind
            and last.text.endswith(".")
            and line.top - above.bottom > line.size * 2.5
            and kind == "bullet"
        ):
            del self._open[-1]  # A list of its own, set well apart.


def _is_centred(item: Paragraph) -> bool:
    column, line = item.column, item.first
    return sum(abs(each.x - line.x) < 2 and abs(each.left - line.left) > 3 for each in column.lines) > 1
