"""The rows that a worksheet shows."""

from collections.abc import Iterator

from openpyxl.cell.cell import Cell
from openpyxl.styles.differential import DifferentialStyle
from openpyxl.utils.cell import range_boundaries
from openpyxl.worksheet.worksheet import Worksheet

from engine.documents.drafts import Box
from engine.documents.files import MAX_TABLE_CELLS, check_limit
from engine.documents.garbled import covered_warning
from engine.documents.model import ReadingWarning
from engine.documents.office.colours import WHITE, blends_in
from engine.documents.office.excel_cells import CellReader, Palette
from engine.documents.office.excel_covers import LAST_COLUMN, Covers, Place
from engine.documents.sheets import Row
from engine.errors import DecTSupError

_CELLS_NAMED = 6
_LEAST_ROW_POINTS = 2
_LEAST_COLUMN_CHARACTERS = 0.3


def visible_rows(
    sheet: Worksheet, palette: Palette, uncalculated: set[str], covers: Covers
) -> tuple[list[Row], list[ReadingWarning]]:
    hidden_rows, hidden_columns = _hidden_rows(sheet), _hidden_columns(sheet)
    merges = {(merge.min_row, merge.min_col): merge for merge in sheet.merged_cells.ranges}
    shaded = list(_shaded_by_tables(sheet))
    readers: dict[tuple[int, bool], CellReader] = {}
    cells: dict[Place, tuple[Box, list[Place]]] = {}
    # The public iterators would create every empty cell up to the farthest formatted one.
    for (row, column), cell in sheet._cells.items():
        spanned = merges[row, column].cells if (row, column) in merges else [(row, column)]
        places = [place for place in spanned if place[0] not in hidden_rows and place[1] not in hidden_columns]
        if not places or not isinstance(cell, Cell):
            continue
        if uncalculated and cell.coordinate in uncalculated:
            raise DecTSupError(f"the formula in {cell.coordinate} has no value; open the workbook and save it again")
        if cell.value is None:
            continue
        is_shaded = any(left <= column <= right and top <= row <= bottom for left, top, right, bottom in shaded)
        style = (cell.style_id, is_shaded)
        if style not in readers:
            try:
                readers[style] = CellReader(cell, palette, "" if is_shaded else WHITE)
            except IndexError as error:
                raise DecTSupError(f"the style of {cell.coordinate} is missing; open it and save it again") from error
        box = readers[style].box(cell.value)
        if box.text and cell.data_type == "e":
            raise DecTSupError(f"cell {cell.coordinate} of {sheet.title!r} shows {cell.value}; correct it")
        if box.text or box.removed:
            cells[row, column] = box, places
    covered = covers.covered({start: box.text for start, (box, _) in cells.items() if box.text})
    for start in covered:
        box, places = cells[start]
        cells[start] = Box("", bold=box.bold, removed=box.text), places
    boxes = {place: box for box, places in cells.values() for place in places}
    return _rows(sheet, boxes, hidden_rows), [covered_warning(_named(sheet, covered))] if covered else []


def _named(sheet: Worksheet, places: list[Place]) -> str:
    names = [sheet.cell(*place).coordinate for place in places]
    more = f" and {len(names) - _CELLS_NAMED} more" if len(names) > _CELLS_NAMED else ""
    return f'{", ".join(names[:_CELLS_NAMED])}{more} of "{sheet.title}"'


def _rows(sheet: Worksheet, boxes: dict[Place, Box], hidden_rows: set[int]) -> list[Row]:
    columns = sorted({column for (_, column), box in boxes.items() if box.text})
    filled = {row for (row, _), box in boxes.items() if box.text}
    check_limit(len(filled) * len(columns), MAX_TABLE_CELLS, "cells in a table")
    # An empty row may end a table, but one whose text is only struck or hidden does not.
    written = {row for (row, _), cell in sheet._cells.items() if cell.value is not None} | hidden_rows
    gaps = {row + 1 for row in written | filled} - written - hidden_rows
    for row, column in sorted(place for place in boxes if place[0] not in filled and place[1] in columns[:1]):
        boxes.setdefault((row + 1, column), boxes[row, column])  # An empty cell below stood for the struck label.
    return [tuple(boxes.get((row, column)) or Box("") for column in columns) for row in sorted(filled | gaps)]


def view_warnings(sheet: Worksheet, palette: Palette) -> Iterator[ReadingWarning]:
    """What the sheet shows for now, or by rules that only Excel works out."""
    filters = [sheet.auto_filter, *(table.autoFilter for table in sheet.tables.values())]
    if any(each and each.filterColumn for each in filters) and _hidden_rows(sheet):
        yield ReadingWarning("table", f'a filter hides rows of "{sheet.title}", which were left out')
    styles = [rule.dxf for area in sheet.conditional_formatting for rule in area.rules if rule.dxf]
    if any(style.numFmt or _hides_text(style, palette) for style in styles):
        yield ReadingWarning("table", f'conditional formats may strike, hide or change cells of "{sheet.title}"')


def _hides_text(style: DifferentialStyle, palette: Palette) -> bool:
    behind = palette.rgb(getattr(style.fill, "bgColor", None)) if style.fill else WHITE
    return bool(style.font and (style.font.strike or blends_in(palette.rgb(style.font.color), [behind])))


def _hidden_rows(sheet: Worksheet) -> set[int]:
    rows = sheet.row_dimensions.items()
    return {number for number, row in rows if row.hidden or (row.ht is not None and row.ht < _LEAST_ROW_POINTS)}


def _hidden_columns(sheet: Worksheet) -> set[int]:
    return {
        column
        for each in sheet.column_dimensions.values()
        if each.hidden or each.width < _LEAST_COLUMN_CHARACTERS
        for column in range(each.min or 0, min(each.max or 0, LAST_COLUMN) + 1)
    }


def _shaded_by_tables(sheet: Worksheet) -> Iterator[tuple[int, int, int, int]]:
    """A table's style colours its header, or all of it, without giving the cells a fill."""
    for table in sheet.tables.values():
        if style := table.tableStyleInfo and table.tableStyleInfo.name:
            left, top, right, bottom = (side or 0 for side in range_boundaries(table.ref))
            yield left, top, right, top if style.startswith(("TableStyleLight", "TableStyleMedium")) else bottom
