"""Part a table that runs over several pages, so that each row is cited by its own."""

from collections.abc import Iterator
from dataclasses import replace

from engine.documents.placing import Placed, Row, filled_cells, lone_text, width_of


def by_page(rows: list[Row], page: int | None) -> Iterator[tuple[int | None, list[Row]]]:
    """Each part opens with the header and the titles that were over its first row."""
    if len({cell.box.page for row in rows for cell in filled_cells(row)}) < 2:
        yield page, rows
        return
    width = width_of(rows)
    above: list[Row] = []
    part: list[Row] = []
    waiting: list[Row] = []  # Headers and titles go with the row after them.
    for row in rows:
        if row[0].box.header or (lone_text(row, width) and (row[0].box.columns, row[0].box.rows) == (width, 1)):
            waiting.append(row)
            continue
        own = min((cell.box.page for cell in filled_cells(row) if cell.box.page), default=page)
        above = _in_force(above, waiting)
        if part and own != page:
            part, reaching = _cut(part)
            yield page, part
            part, waiting, row = [], above, sorted([*reaching, *row], key=lambda cell: cell.column)
        part += [*waiting, row]
        page, waiting = own, []
    yield page, part + waiting


def _in_force(above: list[Row], new: list[Row]) -> list[Row]:
    """A header replaces all before it, and a title the last title under the header."""
    if not new or any(row[0].box.header for row in new):
        return new or above
    return [*(above[:-1] if above and not above[-1][0].box.header else above), *new]


def _cut(rows: list[Row]) -> tuple[list[Row], Row]:
    """End the cells that reach below the last row. Also gives the rest of each."""
    ended: list[Row] = []
    reaching: Row = []
    for number, row in enumerate(rows):
        room = len(rows) - number
        ended.append([_with_rows(cell, min(cell.box.rows, room)) for cell in row])
        reaching += [_with_rows(cell, cell.box.rows - room) for cell in row if cell.box.rows > room]
    return ended, reaching


def _with_rows(cell: Placed, rows: int) -> Placed:
    return Placed(replace(cell.box, rows=rows), cell.column)
