"""Cells whose text is all struck or hidden. They are not empty ones, which mean "as above" or stand beside a title."""

from dataclasses import replace

from engine.documents.placing import Placed, Row, filled_cells


def without_unlabelled_rows(rows: list[Row]) -> tuple[list[Row], list[str]]:
    """Leave out the rows that have lost their label. Also gives the first words of each row that lost only a part."""
    if not any(cell.box.removed for row in rows for cell in row):
        return rows, []
    shown = {cell.column for row in rows for cell in filled_cells(row)}
    left = min(shown, default=0)
    top = next((number for number, row in enumerate(rows) if filled_cells(row)), 0)
    unlabelled, damaged = set(), []
    label, is_lost = "", False
    for number, row in enumerate(rows):
        lost = [cell for cell in row if cell.box.removed and cell.column in shown]
        if first := next((cell for cell in row if cell.column == left), None):
            if first.box.text or first.box.header or number <= top:
                label, is_lost = first.box.text, False
            elif first.box.removed:
                is_lost = first.box.removed != label  # Authors hide a repeated label, so that it looks merged.
                lost = lost if is_lost else lost[1:]
        if is_lost:
            unlabelled.add(number)
        filled = filled_cells(row)
        was_title = len(lost) == 1 and lost[0].column == left and any(map(filled_cells, rows[number + 1 : number + 2]))
        if (filled and (lost or is_lost)) or was_title:
            damaged.append(" | ".join(cell.box.text for cell in filled) or lost[0].box.removed)
    return _without(rows, unlabelled), damaged


def _without(rows: list[Row], unwanted: set[int]) -> list[Row]:
    """A cell that reaches down into other rows stays, in the first of them."""
    kept: dict[int, Row] = {number: [] for number in range(len(rows)) if number not in unwanted}
    for number, row in enumerate(rows):
        for cell in row:
            if covered := [each for each in range(number, number + cell.box.rows) if each in kept]:
                kept[covered[0]].append(Placed(replace(cell.box, rows=len(covered)), cell.column))
    return [sorted(row, key=lambda cell: cell.column) for row in kept.values()]
