"""Excel workbooks: what the visible cells show."""

import io
import re
import warnings
from collections.abc import Iterator

import openpyxl
from lxml import etree
from openpyxl.utils.cell import coordinate_to_tuple
from openpyxl.worksheet.worksheet import Worksheet

from engine.documents.drafts import Draft, Grid, Line, tidy
from engine.documents.files import MAX_TABLE_CELLS, File, check_limit
from engine.documents.markup import Element, raw_text
from engine.documents.model import Document, ReadingWarning
from engine.documents.office import drawings
from engine.documents.office.excel_cells import Palette
from engine.documents.office.excel_covers import Covers
from engine.documents.office.excel_sheets import view_warnings, visible_rows
from engine.documents.office.naming import build_named
from engine.documents.office.package import Package
from engine.documents.office.shapes import ShapeReader
from engine.documents.pictures import picture_warnings
from engine.documents.sheets import read_sheet
from engine.documents.titles import names_a_subject

_MERGE = re.compile(rb'mergeCell ref="([A-Z]{1,3}\d{1,7}):([A-Z]{1,3}\d{1,7})"')
_FORMULA = re.compile(rb"<(?:\w+:)?f[ >/]")
_DEFAULT_NAME = re.compile(r"[^\W\d]+1")  # "Sheet1", in any language.
_MARGIN_CODE = re.compile(r'&(?:"[^"]*"|K\w{6}|\d+|\[\w+\]|[A-Z])')


def read(file: File) -> Iterator[Document]:
    package = Package(file)
    for data in package.parts.values():
        _check_merges(data)
    try:
        with warnings.catch_warnings(action="ignore"):
            book = openpyxl.load_workbook(io.BytesIO(file.data), data_only=True, rich_text=True)
    except Exception as error:  # The library has no error type of its own for a damaged file.
        raise package.damaged from error
    palette = Palette(package.related_part("theme"), package.related_part("styles"))
    parts = _sheet_parts(package)
    sheets: dict[str, list[Draft]] = {}
    margins: list[str] = []
    found: list[ReadingWarning] = []
    for sheet in (sheet for sheet in book.worksheets if sheet.sheet_state == "visible"):
        part = parts.get(sheet.title, "")
        readers = {name: ShapeReader(package, name) for name in package.related(part, "drawing").values()}
        drawn = {each: reader for name, reader in readers.items() for each in package.xml(name)}
        rows, covered = visible_rows(sheet, palette, _uncalculated(package, part), Covers(sheet, drawn.items()))
        if drafts := list(read_sheet(rows)):
            sheets[sheet.title] = drafts
        margins += _margins(sheet)
        found += [*covered, *view_warnings(sheet, palette), *_drawing_warnings(sheet.title, list(drawn))]
    found += [ReadingWarning("picture", f'the chart "{sheet.title}"') for sheet in book.chartsheets]
    yield build_named(list(_under_their_names(sheets)), file, package, margins, found)


def _under_their_names(sheets: dict[str, list[Draft]]) -> Iterator[Draft]:
    for name, drafts in sheets.items():
        if len(sheets) > 1:
            yield from (Line("heading", name, 2), *map(_deeper, drafts))
        elif isinstance(drafts[0], Grid) and names_a_subject(name) and not _DEFAULT_NAME.fullmatch(name):
            # The tab may be all that names the medicine. The break keeps it from being taken for the title.
            yield from (Line("break", ""), Line("heading", name, 2), *map(_deeper, drafts))
        else:
            yield from drafts


def _deeper(draft: Draft) -> Draft:
    is_heading = isinstance(draft, Line) and draft.kind == "heading"
    return Line("heading", draft.text, draft.level + 1) if isinstance(draft, Line) and is_heading else draft


def _check_merges(part: bytes) -> None:
    corners = [[coordinate_to_tuple(corner.decode()) for corner in merge] for merge in _MERGE.findall(part)]
    area = sum(abs(bottom - top + 1) * abs(right - left + 1) for (top, left), (bottom, right) in corners)
    check_limit(area, MAX_TABLE_CELLS, "cells in a table")


def _sheet_parts(package: Package) -> dict[str, str]:
    parts = package.related(package.main, "worksheet")
    return {each.get("name", ""): parts.get(each.get("id", ""), "") for each in package.xml(package.main).iter("sheet")}


def _uncalculated(package: Package, part: str) -> set[str]:
    """A program that writes formulas without working them out stores no value, or 0 for them all."""
    if not _FORMULA.search(package.parts.get(part, b"")):
        return set()
    cells = package.xml(part).findall(".//c[f]")
    is_pending = package.xml(package.main).find("calcPr[@fullCalcOnLoad='1']") is not None
    if is_pending and all(cell.findtext("v") == "0" for cell in cells):
        return {cell.get("r", "") for cell in cells}
    return {cell.get("r", "") for cell in cells if not cell.findtext("v") and cell.get("t") not in ("str", "inlineStr")}


def _margins(sheet: Worksheet) -> Iterator[str]:
    for margin in (sheet.oddHeader, sheet.oddFooter, sheet.firstHeader, sheet.firstFooter):
        for part in (margin.left, margin.center, margin.right) if margin else ():
            yield from filter(None, map(tidy, _MARGIN_CODE.sub("", part.text or "").split("\n")))


def _drawing_warnings(sheet: str, drawn: list[Element]) -> Iterator[ReadingWarning]:
    """A text box floats over the cells, so which of them it belongs to is not known."""
    html = etree.Element("body")
    etree.SubElement(html, "h1").text = sheet
    for drawing in (each for each in drawn if not drawings.is_hidden(each)):
        html.extend(drawings.pictures(drawing))
        if drawings.has_arrow(drawing):
            html.append(drawings.flowchart())
        if text := tidy(" ".join(map(raw_text, drawing.iter("p")))):
            etree.SubElement(html, "img", alt=f"a text box: {text}")
    yield from picture_warnings(html)
