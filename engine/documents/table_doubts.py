"""Report a table whose cells may not lie under the right headers, or say what their author meant."""

import re
from collections.abc import Iterator
from itertools import chain, groupby

from engine.documents.drafts import tidy
from engine.documents.model import ReadingWarning
from engine.documents.placing import Placed, Row, filled_cells, width_of
from engine.documents.superscripts import settle
from engine.documents.table_headers import FIGURE, VALUE, WORDS

_MONTH = "(?:jan|feb|mar|apr|may|jun|jul|aug|sep|oct|nov|dec)[a-z]*"
_DATE = re.compile(
    rf"\d\d?[-. ]+{_MONTH}(?:[- ]\d{{2,4}})?|{_MONTH}[-. ]+\d{{1,4}}"
    r"|\d{4}-\d\d-\d\d|\d\d?([/.-])\d\d?\1(?:20)?[23]\d",
    re.IGNORECASE,
)
_DECIMAL_COMMA = re.compile(r"\d+,\d\d?(?: ?[^\W\d]+)?")
_THOUSANDS_OR_NOT = re.compile(r"[1-9]\d{0,2}[.,]\d{3}(?: ?[^\W\d]+)?")
_MAX_QUOTED = 50
_LEAST_STACKED_LINES = 3


def table_warnings(rows: list[Row], caption: str, damaged: list[str], page: int | None) -> list[ReadingWarning]:
    """One warning at most. `damaged` names the rows of which a part is struck or hidden."""
    struck = (f"a cell is struck or hidden at the row {_quoted(row)}" for row in damaged)
    doubt = next(chain(struck, _doubts(rows)), "") if rows else ""
    return [ReadingWarning("table", f"{_quoted(caption or _text(rows[0]))}: {doubt}", page)] if doubt else []


def _doubts(rows: list[Row]) -> Iterator[str]:
    titles: dict[int, str] = {}
    for is_header, group in groupby(rows, key=lambda row: row[0].box.header):
        if is_header:
            titles = _titles(list(group))
            continue
        body = list(group)
        for row in body:
            yield from _dates_for_amounts(row, titles)
            yield from _unheaded_values(row, titles)
            yield from _stacked_figures(row)
        if not titles and not any(row[0].box.header for row in rows) and _needs_a_header(body):
            yield "no header says what its figures are"
    yield from _short_rows(rows)
    yield from _ambiguous_numbers([cell.box.text for row in rows for cell in row])


def _titles(header: list[Row]) -> dict[int, str]:
    titles: dict[int, str] = {}
    for cell in (cell for row in header for cell in filled_cells(row)):
        for column in _columns(cell):
            titles[column] = f"{titles.get(column, '')} {cell.box.text}"
    return titles


def _dates_for_amounts(row: Row, titles: dict[int, str]) -> Iterator[str]:
    for cell in (cell for cell in row if _DATE.fullmatch(cell.box.text)):
        words = set(re.findall(r"[a-z]+", titles.get(cell.column, "").lower()))
        is_day_and_month = bool(re.fullmatch(r"\d\d?-[A-Za-z]{3}", cell.box.text))  # What Excel makes of 1/2 or 1-2.
        if (words & WORDS["amounts"] or is_day_and_month) and not words & WORDS["dates"]:
            yield f"{_quoted(cell.box.text)} is a date, which a spreadsheet may have made of a fraction or a range"


def _unheaded_values(row: Row, titles: dict[int, str]) -> Iterator[str]:
    """Columns left of the first header name the rows, so they need none."""
    first, last = min(titles, default=0), max(titles, default=0)
    for cell in filled_cells(row) if titles else ():
        is_value = cell.column > last or (cell.column > first and VALUE.match(cell.box.text))
        if is_value and not any(column in titles for column in _columns(cell)):
            yield f"{_quoted(cell.box.text)} is under no header"


def _stacked_figures(row: Row) -> Iterator[str]:
    names, *others = (cell.box.text.split("\n") for cell in row)
    if len(names) >= _LEAST_STACKED_LINES and any(
        sum(bool(FIGURE.fullmatch(line)) for line in lines) >= _LEAST_STACKED_LINES for lines in others
    ):
        yield f"several rows are typed into the cells beside {_quoted(names[0])}"


def _needs_a_header(rows: list[Row]) -> bool:
    bare = (cell for row in rows for cell in row if cell.column and re.fullmatch(r"\d[\d.,]*", cell.box.text))
    return len(list(bare)) > 1


def _short_rows(rows: list[Row]) -> Iterator[str]:
    """A row that lacks a cell may lack any of them, and then those after it lie under the wrong headers."""
    covered = [0] * len(rows)
    for number, row in enumerate(rows):
        for cell in row:
            for down in range(cell.box.rows):
                covered[number + down] += cell.box.columns
    width = width_of(rows)
    for row, count in zip(rows, covered, strict=True):
        if count < width and len(filled_cells(row)) > 1:
            yield f"the row {_quoted(_text(row))} has too few cells"


def _ambiguous_numbers(texts: list[str]) -> Iterator[str]:
    if any(map(_DECIMAL_COMMA.fullmatch, texts)):
        for text in filter(_THOUSANDS_OR_NOT.fullmatch, texts):
            yield f"it has decimal commas, so {_quoted(text)} may be misread a thousandfold"


def _columns(cell: Placed) -> range:
    return range(cell.column, cell.column + cell.box.columns)


def _text(row: Row) -> str:
    return " | ".join(cell.box.text for cell in filled_cells(row))


def _quoted(text: str) -> str:
    return f'"{settle(tidy(text))[:_MAX_QUOTED].rstrip()}"'
