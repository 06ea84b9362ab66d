"""Which rows of a table are headers, and which columns each header covers."""

import re
from collections import Counter
from dataclasses import replace
from pathlib import Path

import yaml

from engine.documents.placing import Placed, Row, filled_cells, lone_text
from engine.documents.superscripts import settle

WORDS = {
    name: frozenset(words)
    for name, words in yaml.safe_load(Path(__file__).with_name("table_words.yaml").read_bytes()).items()
}
VALUE = re.compile(r"[\s(<>≤≥=~±+−–-]*(?:[Nn] ?= ?)?\.?\d")
_DOSE = re.compile(r"\d\s*(?:mg|mcg|[µμ]g|g|ml|units?|tablets?)\b", re.IGNORECASE)
FIGURE = re.compile(r"[\d\s.,%()<>≤≥=~±+−–-]+")
_UNIT_FIGURES = re.compile(r"%|\bn ?= ?[\d,]+|[x×]? ?10[⁰¹²³⁴⁵⁶⁷⁸⁹]+(?= ?/)|(?:/|per ) ?[\d.]+ ?(?=[a-z])|(?<=m)2\b")
_NO_UNIT = ("-", "–", "—")
_MAX_HEADER_WORDS = 30


def is_labelled(texts: list[str]) -> bool:
    """A row that is a label and its value, as in "Intervention: | Reduce the dose"."""
    return len(texts) == 2 and texts[0].endswith(":") and not texts[1].endswith(":")


def names_people(text: str) -> bool:
    return re.split(r"\W", text.lower(), maxsplit=1)[0] in WORDS["people"]


def is_data(row: Row) -> bool:
    """A row that gives a dose to someone. A header may hold a strength, as in "Age | Syrup, 5 mg/mL"."""
    first, last = row[0].box.text, row[-1].box.text
    is_bare_dose = VALUE.match(last) and (names_people(first) or (len(row) == 2 and first and "/" not in last))
    return bool(_DOSE.search(last) and (is_bare_dose or re.search(r"\d", first)))


def _gives_units(row: Row, below: list[Row]) -> bool:
    """A row such as "kg | mg/day" or "(n = 30) | (n = 28)". Its first cell may be a label instead."""
    texts = [cell.box.text for cell in filled_cells(row) if cell.box.text not in _NO_UNIT]
    is_label = row[0].column == 0 and row[0].box.text.lower().strip("():") in ("unit", "units")
    figures = (cell.box.text.lower() for each in below for cell in each if re.search(r"\d", cell.box.text))
    are_needed = any(WORDS["units"].isdisjoint(re.findall(r"[^\W\d]+", text)) for text in figures)
    others = [text for text in texts[is_label:] if not _is_unit(text)]
    return 2 * len(others) < len(texts[is_label:]) and not re.search(r"\d", "".join(others)) and are_needed


def _is_unit(text: str) -> bool:
    text = _UNIT_FIGURES.sub(" u ", settle(text).lower())
    words = re.findall(r"[^\W\d_²³]+|\d", text)
    return bool(words) and WORDS["units"].issuperset(words)


def _names_parts(above: Row, row: Row, below: Row) -> bool:
    """Whether a row gives different names to the columns of figures that share a header in the row above."""
    has_corner = above[0].column == 0 and above[0].box.columns == 1 and above[0].box.text
    if (has_corner and row[0].column == 0 and row[0].box.text) or not could_head(row):
        return False
    parts = [
        [cell.box.text for cell in filled_cells(row) if 0 <= cell.column - wide.column < wide.box.columns]
        for wide in filled_cells(above)
        if wide.box.columns > 1
    ]
    are_names = all(len(set(names)) == len(names) > 1 and not any(map(VALUE.match, names)) for names in parts)
    return bool(parts) and are_names and all(VALUE.match(cell.box.text) for cell in filled_cells(below)[1:])


def could_head(row: Row) -> bool:
    texts = [cell.box.text for cell in filled_cells(row)]
    if is_labelled(texts) or any(len(text.split()) > _MAX_HEADER_WORDS for text in texts):
        return False
    has_corner = row[0].column == 0 and bool(row[0].box.text)
    return not (has_corner and any(FIGURE.fullmatch(text) and text != "(%)" for text in texts[1:]))


def mark_headers(rows: list[Row], width: int) -> list[Row]:
    flags: list[bool] = []
    titles: set[str] = set()
    in_bold = False
    reach = 0  # The row at which the header's own spans end.
    for number, row in enumerate(rows):
        filled = filled_cells(row)
        texts = [cell.box.text for cell in filled]
        bold = all(cell.box.bold or cell.box.header for cell in filled)
        below = rows[number + 1 : number + 4]
        if (
            flags[-1:] == [True]
            and below
            and (_gives_units(row, below) or _names_parts(rows[number - 1], row, below[0]))
        ):
            header = True
        elif lone_text(row, width):
            header = row[0].box.header and not titles and row[0].box.columns < width
        elif all(cell.box.header for cell in filled) or number < reach:
            header = not is_labelled(texts)
        elif not titles:
            first = number == 0 or (number == 1 and bool(lone_text(rows[0], width)))
            header = first and could_head(row) and (bold or not is_data(row))
        elif flags[-1]:
            divides = any(1 < cell.box.columns < width and cell.box.text for cell in rows[number - 1])
            cornerless = filled[0].column > 0 and not any(map(FIGURE.fullmatch, texts))
            corner = rows[number - 1][0].box
            fills_corner = not corner.text and corner.columns > 1 and not re.search(r"\d", "".join(texts))
            header = cornerless or fills_corner or (divides and bold and in_bold and could_head(row))
        else:
            repeats = sum(text in titles for text in texts) * 2 >= len(texts) > 1
            worded = len(texts) > 1 and not any(map(VALUE.match, texts)) and could_head(row)
            spans_values = len(texts) == 1 and filled[0].box.columns > 1 and row[0].column == 0 and not row[0].box.text
            header = repeats or spans_values or (bold and in_bold and worded and row[0].column == 0)
        if header:
            in_bold = in_bold or bold
            titles.update(texts)
            reach = max(reach, number + max(cell.box.rows for cell in row))
        flags.append(header)
    if all(flags) and len(flags) > 1:
        flags[1:] = [False] * (len(flags) - 1)
    for number in range(len(rows) - 1):
        if flags[number] and flags[number + 1]:
            rows[number] = _spread(rows[number], rows[number + 1])
    return [
        [cell if cell.box.header == flag else Placed(replace(cell.box, header=flag), cell.column) for cell in row]
        for row, flag in zip(rows, flags, strict=True)
    ]


def _spread(upper: Row, lower: Row) -> Row:
    """A header over several columns is often typed as one cell and empty ones. The names below then come in turns."""
    counts = Counter(cell.box.text for cell in filled_cells(lower))
    repeated = {cell.column for cell in lower if counts[cell.box.text] > 1}
    if any(cell.box.columns > 1 for cell in filled_cells(upper)):
        return upper
    spread = upper[:1]
    for cell in upper[1:]:
        last = spread[-1]
        follows = cell.column == last.column + last.box.columns and cell.box.rows == last.box.rows == 1
        if follows and last.box.text and not cell.box.text and {last.column, cell.column} <= repeated:
            spread[-1] = Placed(replace(last.box, columns=last.box.columns + cell.box.columns), last.column)
        else:
            spread.append(cell)
    return spread
