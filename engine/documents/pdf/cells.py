"""Which of a table's places are merged into one cell."""

from bisect import bisect
from collections import defaultdict
from dataclasses import dataclass
from statistics import fmean

from engine.documents.geometry import Rect
from engine.documents.pdf.pieces import Piece

NARROWEST = 6.0


@dataclass(frozen=True, slots=True)
class Cell:
    pieces: list[Piece]
    width: float
    rows: int
    columns: int
    is_struck: bool  # All its text is struck out or hidden.


@dataclass(frozen=True, slots=True, eq=False)
class Unit(Rect):
    """Text that no border divides: a piece, or a tagged cell."""

    pieces: list[Piece]


class Walls:
    """The borders between a table's places, some of which are open."""

    def __init__(
        self,
        xs: list[float],
        ys: list[float],
        ruled_ys: set[float],
        level: list[Rect],
        upright: list[Rect],
        units: list[Unit],
    ) -> None:
        self._xs, self._ys, self._ruled_ys = xs, ys, ruled_ys
        self._level = {y: [rule for rule in level if abs(rule.y - y) < NARROWEST] for y in ruled_ys}
        self._upright = {x: [rule for rule in upright if abs(rule.x - x) < NARROWEST] for x in xs}
        self._pieces: dict[tuple[int, int], list[Piece]] = defaultdict(list)
        self._crossed_left: set[tuple[int, int]] = set()
        self._crossed_top: set[tuple[int, int]] = set()
        for unit in units:
            across, down = min(2, unit.width / 2), min(3, unit.height / 2)
            first_row, first_column = self._place(unit.left + across, unit.top + down)
            last_row, last_column = self._place(unit.right - across, unit.bottom - down)
            rows, columns = range(first_row, last_row + 1), range(first_column, last_column + 1)
            self._crossed_left.update((row, column) for row in rows for column in columns[1:])
            self._crossed_top.update((row, column) for row in rows[1:] for column in columns)
            for piece in unit.pieces:
                self._pieces[self._place(piece.x, piece.y)].append(piece)
        self._share_headers()

    def _share_headers(self) -> None:
        """Over a row of subheaders, a header reaches across the empty places beside it."""
        width = len(self._xs) - 1
        subheaded = [column for column in range(width) if self._pieces[1, column]]
        if len(self._ys) < 4 or sum(self._pieces[1, column][0].text[0].isdigit() for column in subheaded) * 2 > len(
            subheaded
        ):
            return
        headers = {column: self._pieces[0, column][0] for column in subheaded if self._pieces[0, column]}
        for column in set(subheaded[1:]).difference(headers):
            middle = fmean(self._xs[column : column + 2])
            # One that is set flush left cannot reach further left.
            able = [
                each for each in headers if each < column or abs(headers[each].left - self._pieces[1, each][0].left) > 3
            ]
            if able:
                owner = min(able, key=lambda each: abs(headers[each].x - middle))
                between = range(min(owner, column) + 1, max(owner, column) + 1)
                if owner > 0 and not any(self._pieces[0, each] for each in between if each != owner):
                    self._crossed_left.update((0, each) for each in between)

    def cells(self, strikes: list[Rect]) -> list[list[Cell]]:
        struck = {self._place(strike.x, strike.y) for strike in strikes}
        height, width = len(self._ys) - 1, len(self._xs) - 1
        taken: set[tuple[int, int]] = set()
        rows: list[list[Cell]] = [[] for _ in range(height)]
        for row, column in ((row, column) for row in range(height) for column in range(width)):
            if (row, column) in taken:
                continue
            right, bottom = column + 1, row + 1
            while right < width and (row, right) not in taken and self._is_open_left(row, column, right):
                right += 1
            while bottom < height and all(self._is_open_above(row, bottom, each) for each in range(column, right)):
                bottom += 1
            places = [(down, across) for down in range(row, bottom) for across in range(column, right)]
            taken.update(places)
            pieces = [piece for place in places for piece in self._pieces[place]]
            is_struck = not pieces and not struck.isdisjoint(places)
            rows[row].append(Cell(pieces, self._xs[right] - self._xs[column], bottom - row, right - column, is_struck))
        return rows

    def _place(self, x: float, y: float) -> tuple[int, int]:
        return bisect(self._ys, y, 1, len(self._ys) - 1) - 1, bisect(self._xs, x, 1, len(self._xs) - 1) - 1

    def _is_open_left(self, row: int, start: int, column: int) -> bool:
        rules, y = self._upright[self._xs[column]], fmean(self._ys[row : row + 2])
        if any(rule.top < y < rule.bottom for rule in rules):
            return False
        if (row, column) in self._crossed_left:
            return True
        is_ruled_elsewhere = sum(rule.height for rule in rules) > (self._ys[-1] - self._ys[0]) * 0.4
        return is_ruled_elsewhere and not (
            self._pieces[row, column] and any(self._pieces[row, each] for each in range(start, column))
        )

    def _is_open_above(self, start: int, row: int, column: int) -> bool:
        y, x = self._ys[row], self._xs[column] * 0.7 + self._xs[column + 1] * 0.3
        if any(rule.left < x < rule.right for rule in self._level.get(y, ())):
            return False
        if (row, column) in self._crossed_top:
            return True
        above = [piece for each in range(start, row) for piece in self._pieces[each, column]]
        are_two_cells = (
            above and self._pieces[row, column] and above[0].face.tag.cell != self._pieces[row, column][0].face.tag.cell
        )
        is_ruled_elsewhere = any(
            rule.left < x < rule.right for each in self._ys[1:-1] for rule in self._level.get(each, ())
        )
        return y in self._ruled_ys and is_ruled_elsewhere and not are_two_cells
