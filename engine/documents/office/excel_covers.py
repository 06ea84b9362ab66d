"""The cells of a worksheet whose text lies under a shape, a picture or a chart."""

from bisect import bisect_left, bisect_right
from collections.abc import Iterable, Iterator, Mapping
from itertools import accumulate
from math import ceil

from openpyxl.cell.cell import Cell
from openpyxl.worksheet.worksheet import Worksheet

from engine.documents.geometry import Rect
from engine.documents.markup import Element
from engine.documents.office.package import whole_number
from engine.documents.office.shapes import (
    UNITS_IN_A_POINT,
    Shape,
    ShapeReader,
    hides,
    points,
    sized,
    turned,
    with_crosses,
)

Place = tuple[int, int]

LAST_COLUMN = 16_384

_POINTS_IN_A_DIGIT = 5.25  # The unit of a column's width.
_LETTER_WIDTH, _LINE_HEIGHT = 0.45, 1.2  # Of the font's size.
_PADDING = 2


class _Axis:
    """The columns or the rows, which are numbered from 1."""

    def __init__(self, usual: float, sizes: Mapping[int, float]) -> None:
        self._usual, self._numbers = usual, sorted(sizes)
        self._excess = [0, *accumulate(sizes[number] - usual for number in self._numbers)]

    def start(self, number: int) -> float:
        return (number - 1) * self._usual + self._excess[bisect_left(self._numbers, number)]


class Covers:
    def __init__(self, sheet: Worksheet, drawn: Iterable[tuple[Element, ShapeReader]]) -> None:
        self._sheet, self._drawn = sheet, list(drawn)
        usual = sheet.sheet_format
        widths = {
            column: 0 if each.hidden else each.width * _POINTS_IN_A_DIGIT
            for each in (sheet.column_dimensions.values() if self._drawn else ())
            for column in range(each.min or 0, min(each.max or 0, LAST_COLUMN) + 1)
        }
        rows = sheet.row_dimensions.items()
        heights = {number: 0 if row.hidden else row.ht or 0 for number, row in rows if row.hidden or row.ht is not None}
        self._columns = _Axis((usual.defaultColWidth or (usual.baseColWidth or 8) + 1.14) * _POINTS_IN_A_DIGIT, widths)
        self._rows = _Axis(usual.defaultRowHeight or 15, heights)

    def covered(self, texts: Mapping[Place, str]) -> list[Place]:
        """Of the cells that show these texts, each under the place where it starts."""
        covers = [shape.covers for shape in with_crosses(list(self._shapes())) if shape.covers]
        if not covers:
            return []
        ends = {(each.min_row, each.min_col): (each.max_row, each.max_col) for each in self._sheet.merged_cells.ranges}
        lines = [
            (line, place)
            for place, text in texts.items()
            if isinstance(cell := self._sheet.cell(*place), Cell)
            for line in _lines(cell, text, self._frame(place, ends.get(place, place)), self._room(place, ends, texts))
        ]
        lines.sort(key=lambda each: each[0].y)
        middles, reach = [line.y for line, _ in lines], max((line.height for line, _ in lines), default=0)
        return sorted(
            {
                place
                for cover in covers
                for line, place in lines[
                    bisect_left(middles, cover.top - reach) : bisect_right(middles, cover.bottom + reach)
                ]
                if hides(cover, line)
            }
        )

    def _shapes(self) -> Iterator[Shape]:
        for anchor, reader in self._drawn:
            left, top = (
                points(anchor.find("pos"), "x", "y") if anchor.find("from") is None else self._at(anchor, "from")
            )
            if anchor.find("to") is None:
                frame = sized(left, top, *points(anchor.find("ext"), "cx", "cy"))
            else:
                frame = Rect(left, top, *self._at(anchor, "to"))
            if any(45 <= turned(shape) % 180 < 135 for shape in anchor):  # Its anchor has then been turned with it.
                frame = sized(frame.x - frame.height / 2, frame.y - frame.width / 2, frame.height, frame.width)
            yield from reader.shapes(anchor, frame)

    def _at(self, anchor: Element, corner: str) -> list[float]:
        found = []
        for axis, name in ((self._columns, "col"), (self._rows, "row")):
            number, offset = (whole_number(anchor.findtext(f"{corner}/{tag}")) for tag in (name, f"{name}Off"))
            found.append(min(axis.start(number + 1) + offset / UNITS_IN_A_POINT, axis.start(number + 2)))
        return found

    def _frame(self, first: Place, last: Place) -> Rect:
        columns, rows = self._columns.start, self._rows.start
        return Rect(columns(first[1]), rows(first[0]), columns(last[1] + 1), rows(last[0] + 1))

    def _room(self, place: Place, ends: Mapping[Place, Place], texts: Mapping[Place, str]) -> float:
        """How far right its text can run, over the empty cells beside it."""
        row, column = place
        if place in ends:
            return self._columns.start(ends[place][1] + 1)
        within_reach = range(column + 1, column + 2 + len(texts[place]) // 2)
        return self._columns.start(next((each for each in within_reach if (row, each) in texts), within_reach.stop))


def _lines(cell: Cell, text: str, frame: Rect, room: float) -> Iterator[Rect]:
    size, look = cell.font.sz or 11, cell.alignment
    widths = [len(line) * size * _LETTER_WIDTH for line in (text.split("\n") if look.wrap_text else [text])]
    full = max(frame.width - 2 * _PADDING, size)
    if look.wrap_text:
        widths = [min(width - done * full, full) for width in widths for done in range(ceil(width / full))]
    height = min(size * _LINE_HEIGHT, frame.height / max(len(widths), 1))
    side = look.horizontal if look.horizontal not in (None, "general") else "left" if cell.data_type == "s" else "right"
    across = {"right": 1, "center": 0.5, "centerContinuous": 0.5}.get(side or "", 0)
    top = frame.top + (frame.height - height * len(widths)) * {"top": 0, "center": 0.5}.get(look.vertical or "", 1)
    for number, width in enumerate(widths):
        left = frame.left + _PADDING + (full - width) * across + (0 if across else look.indent * size * 0.8)
        yield Rect(left, top + number * height, min(left + width, room), top + (number + 1) * height)
