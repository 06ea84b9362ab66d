"""Excel workbooks: what the visible cells show."""

import datetime
import io
import re
import warnings
from collections.abc import Iterator
from decimal import ROUND_HALF_UP, Context, Decimal

import openpyxl
from openpyxl.cell.rich_text import CellRichText, TextBlock
from openpyxl.utils.cell import coordinate_to_tuple
from openpyxl.worksheet.worksheet import Worksheet

from engine.documents.builder import build_file
from engine.documents.drafts import Box, Draft, Line
from engine.documents.files import MAX_TABLE_CELLS, File, check_limit
from engine.documents.model import Document
from engine.documents.packages import office_parts
from engine.documents.sheets import Row, read_sheet
from engine.documents.superscripts import tagged
from engine.errors import DecTSupError

_MERGE = re.compile(rb'mergeCell ref="([A-Z]{1,3}\d{1,7}):([A-Z]{1,3}\d{1,7})"')
_UNCALCULATED = re.compile(rb'<c r="(\w+)"(?![^>]*t="str")[^>]*><f[^>]*>[^<]*</f>(?:<v ?/>|<v></v>)?</c>')
_NUMBER_FORMAT = re.compile(r'((?:"[^"]*"|\\.)*)([#0,]+(?:\.[#0]+)?|General)(%?)((?:"[^"]*"|\\.| )*)')


def read(file: File) -> Iterator[Document]:
    for part in office_parts(file).values():
        _check(part)
    try:
        with warnings.catch_warnings(action="ignore"):
            book = openpyxl.load_workbook(io.BytesIO(file.data), data_only=True, rich_text=True)
    except Exception as error:  # The library has no error type of its own for a damaged file.
        raise DecTSupError("it is not a readable workbook; open it and save it again as .xlsx") from error
    visible = [sheet for sheet in book.worksheets if sheet.sheet_state == "visible"]
    sheets = {sheet.title: drafts for sheet in visible if (drafts := list(read_sheet(_rows(sheet))))}
    body: list[Draft] = []
    for name, drafts in sheets.items():
        body += [Line("heading", name, 2), *map(_deeper, drafts)] if len(sheets) > 1 else drafts
    yield build_file(body, file)


def _deeper(draft: Draft) -> Draft:
    is_heading = isinstance(draft, Line) and draft.kind == "heading"
    return Line("heading", draft.text, draft.level + 1) if isinstance(draft, Line) and is_heading else draft


def _check(part: bytes) -> None:
    corners = [[coordinate_to_tuple(corner.decode()) for corner in merge] for merge in _MERGE.findall(part)]
    area = sum(abs(bottom - top + 1) * abs(right - left + 1) for (top, left), (bottom, right) in corners)
    check_limit(area, MAX_TABLE_CELLS, "cells in a table")
    if formula := _UNCALCULATED.search(part):
        raise DecTSupError(f"the formula in {formula[1].decode()} has no value; open the workbook and save it again")


def _rows(sheet: Worksheet) -> list[Row]:
    boxes = {}
    # The public iterators would create every empty cell up to the farthest formatted one.
    for place, cell in sheet._cells.items():
        if cell.data_type == "e":
            raise DecTSupError(f"cell {cell.coordinate} of {sheet.title!r} shows {cell.value}; correct it")
        if text := _shown(cell.value, cell.number_format).strip():
            boxes[place] = Box(text, bold=bool(cell.font.b))
    for merge in sheet.merged_cells.ranges:
        if box := boxes.get((merge.min_row, merge.min_col)):
            boxes.update(dict.fromkeys(merge.cells, box))
    hidden = {
        column
        for each in sheet.column_dimensions.values()
        if each.hidden
        for column in range(each.min or 0, (each.max or 0) + 1)
    }
    columns = sorted({column for _, column in boxes} - hidden)
    filled = {row for row, _ in boxes}
    numbers = sorted(filled | {row + 1 for row in filled})
    check_limit(len(filled) * len(columns), MAX_TABLE_CELLS, "cells in a table")
    # Rows that a filter hides are kept: a filter is a view, and a missing row would change the advice.
    return [tuple(boxes.get((row, column)) or Box("") for column in columns) for row in numbers]


def _shown(value: object, number_format: str) -> str:
    if isinstance(value, CellRichText):
        return "".join(
            tagged(str(run)) if isinstance(run, TextBlock) and run.font.vertAlign == "superscript" else str(run)
            for run in value
        )
    if isinstance(value, datetime.datetime):
        return value.isoformat(" ").removesuffix(" 00:00:00")
    if isinstance(value, int | float) and not isinstance(value, bool):
        return _number(Decimal(f"{value:.15g}"), number_format)
    return "" if value is None else str(value)


def _number(value: Decimal, number_format: str) -> str:
    """A number with the decimals, percent sign and unit that its format gives it."""
    match = _NUMBER_FORMAT.fullmatch(number_format.split(";")[0])
    if not match or not value.is_finite():
        return f"{value:f}"
    before, digits, percent, after = (re.sub(r'["\\]', "", part) for part in match.groups())
    value = (value * 100).normalize() if percent else value
    decimals = digits.partition(".")[2]
    if digits != "General" and "#" not in decimals:
        value = value.quantize(Decimal(10) ** -len(decimals), ROUND_HALF_UP, Context(prec=1_000))
    return f"{before}{value:{',' if ',' in digits else ''}f}{percent}{after}"
