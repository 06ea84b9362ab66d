"""CSV and TSV, with commas, semicolons, tabs or bars between the cells."""

import csv
import io
import re
from collections import Counter
from collections.abc import Iterator
from itertools import islice

from engine.documents.builder import build_file
from engine.documents.drafts import Box
from engine.documents.files import MAX_FILE_BYTES, MAX_TABLE_CELLS, File, check_limit
from engine.documents.model import Document
from engine.documents.sheets import Row, read_sheet
from engine.documents.table_headers import is_labelled
from engine.errors import DecTSupError

_DELIMITERS = "\t;,|"
_KEPT_AS_TEXT = re.compile(r'^="([^"]*)"$')  # How an export keeps Excel from turning 1/2 into a date.
_DECLARED = re.compile(r'"?sep=(.)"?\n')


def read(file: File) -> Iterator[Document]:
    text = file.text()
    csv.field_size_limit(MAX_FILE_BYTES)
    if declared := _DECLARED.match(text):
        text = text[declared.end() - 1 :]
    delimiter = declared[1] if declared else max(_DELIMITERS, key=lambda each: _regularity(text, each))
    yield build_file(read_sheet(_rows(text, delimiter)), file)


def _regularity(text: str, delimiter: str) -> int:
    """How many of the first rows agree on a width of more than one cell."""
    rows = islice(csv.reader(io.StringIO(text[:100_000]), delimiter=delimiter, skipinitialspace=True), 200)
    return max(Counter(len(row) for row in rows if len(row) > 1).values(), default=0)


def _rows(text: str, delimiter: str) -> list[Row]:
    reader = csv.reader(io.StringIO(text), delimiter=delimiter, skipinitialspace=True, strict=True)
    rows: list[Row] = []
    width = count = 0
    try:
        for cells in reader:
            count += len(cells) + 1
            check_limit(count, MAX_TABLE_CELLS, "cells in a table")
            filled = [column for column, cell in enumerate(cells) if cell.strip()]
            if width and filled and filled[-1] >= width:
                raise DecTSupError(
                    f"line {reader.line_num} has more cells than the header; quote any cell that holds {delimiter!r}"
                )
            width = width or (
                len(cells) if len(filled) > 1 and not is_labelled([cells[each] for each in filled]) else 0
            )
            rows.append(tuple(Box(_KEPT_AS_TEXT.sub(r"\1", cell.strip())) for cell in cells))
    except csv.Error as error:
        raise DecTSupError(f"line {reader.line_num} is not valid CSV ({error}); check its quotes") from error
    return rows
