"""Where the cells of a table lie."""

from dataclasses import dataclass, replace

from engine.documents.drafts import Box
from engine.documents.files import MAX_TABLE_CELLS, check_limit


@dataclass(frozen=True, slots=True)
class Placed:
    box: Box
    column: int


Row = list[Placed]


def place(rows: tuple[tuple[Box, ...], ...]) -> list[Row]:
    taken: set[tuple[int, int]] = set()
    placed = []
    for number, boxes in enumerate(rows):
        row, column = [], 0
        for box in boxes:
            while (number, column) in taken:
                column += 1
            if box.rows > len(rows) - number:
                box = replace(box, rows=len(rows) - number)
            check_limit(len(taken) + box.rows * box.columns, MAX_TABLE_CELLS, "cells in a table")
            taken.update((number + down, column + across) for down in range(box.rows) for across in range(box.columns))
            row.append(Placed(box, column))
            column += box.columns
        placed.append(row)
    return placed


def width_of(rows: list[Row]) -> int:
    return max((cell.column + cell.box.columns for row in rows for cell in row), default=0)


def filled_cells(row: Row) -> Row:
    return [cell for cell in row if cell.box.text]


def lone_text(row: Row, width: int) -> str:
    """The text of a row that has only one cell to say anything, from the left edge."""
    filled = filled_cells(row)
    is_lone = width > 1 and len(filled) == 1 and filled[0].column == 0 and not any(cell.box.removed for cell in row)
    return filled[0].box.text if is_lone else ""
