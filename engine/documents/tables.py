"""Settle a table: where its cells lie, which rows are headers, and what is really a caption or a note."""

import re
from dataclasses import replace
from itertools import pairwise

from engine.documents.drafts import Box, Grid
from engine.documents.model import ReadingWarning
from engine.documents.outline import CAPTION
from engine.documents.placing import Placed, Row, filled_cells, lone_text, place, width_of
from engine.documents.struck_cells import without_unlabelled_rows
from engine.documents.superscripts import split_note, take_marks
from engine.documents.table_doubts import table_warnings
from engine.documents.table_headers import FIGURE, could_head, is_data, mark_headers, names_people

_MOST_SIDE_BY_SIDE = 12


def settle_table(grid: Grid) -> tuple[list[Row], str, list[tuple[str, str]], list[ReadingWarning]]:
    """The rows, the caption, the notes as (mark, text), and what is in doubt."""
    rows, damaged = without_unlabelled_rows(place(tuple(part for row in grid.rows for part in _unstack(row))))
    rows = _without_empty_places(rows)
    width = width_of(rows)
    caption, notes = grid.caption, list(grid.notes)
    while len(rows) > 2 and (title := lone_text(rows[0], width)):
        second_is_header = not lone_text(rows[1], width) and could_head(rows[1]) and not is_data(rows[1])
        is_unnamed = not caption or bool(CAPTION.fullmatch(caption))
        if (
            not (CAPTION.match(title) or (is_unnamed and second_is_header and not _has_sibling(rows, width)))
            or rows[0][0].box.rows > 1
        ):
            break
        caption = f"{caption} {title}".strip().replace("\n", " ")
        rows = rows[1:]
    while len(rows) > 2 and (note := lone_text(rows[-1], width)) and _is_note(rows[-1], width):
        notes[:0] = note.split("\n")
        rows.pop()
    rows = rows if grid.is_headless else _one_below_another(mark_headers(rows, width))
    width = width_of(rows)
    _extend_row_headers(rows)
    used = {mark for row in rows for cell in row for mark in take_marks(cell.box.text, ())[1]}
    rows = [_as_band(row, width) for row in rows]
    return rows, caption, _footnotes(notes, used), table_warnings(rows, caption, damaged, grid.page)


def _has_sibling(rows: list[Row], width: int) -> bool:
    """Whether the title in the first row is over only a part of the table, as "Adults" is when "Children" follows."""
    header = [cell.box.text for cell in rows[1]]
    return any(
        [cell.box.text for cell in below] == header or (names_people(title) and names_people(rows[0][0].box.text))
        for row, below in pairwise(rows[3:])
        if (title := lone_text(row, width))
    )


def _unstack(row: tuple[Box, ...]) -> list[tuple[Box, ...]]:
    """Several rows typed into one, as a list of names beside lists of figures, with or without a title."""
    if len(row) < 2 or "\n" not in row[1].text or any(box.rows > 1 or box.header for box in row):
        return [row]
    names, *columns = (box.text.split("\n") for box in row)
    height = len(columns[0])
    are_figures = all(len(column) == height and all(map(FIGURE.fullmatch, column)) for column in columns)
    if not are_figures or len(names) - height not in (0, 1) or any(name[:1].islower() for name in names):
        return [row]
    if any(line.startswith("(") for line in (*names, *columns[0])):
        return [row]
    lines = zip(names, *([""] * (len(names) - height) + column for column in columns), strict=True)
    return [tuple(replace(box, text=text) for box, text in zip(row, line, strict=True)) for line in lines]


def _without_empty_places(rows: list[Row]) -> list[Row]:
    """Drop the rows and columns in which no text starts."""
    columns = {cell.column for row in rows for cell in row if cell.box.text}
    new_column, new_row = [0], [0]
    for column in range(width_of(rows)):
        new_column.append(new_column[-1] + (column in columns))
    for row in rows:
        new_row.append(new_row[-1] + bool(filled_cells(row)))
    result = []
    for number, row in enumerate(rows):
        kept = []
        for cell in row:
            across = new_column[cell.column + cell.box.columns] - new_column[cell.column]
            down = new_row[number + cell.box.rows] - new_row[number]
            if (down, across, new_column[cell.column]) == (cell.box.rows, cell.box.columns, cell.column):
                kept.append(cell)
            elif across:
                kept.append(Placed(replace(cell.box, rows=down, columns=across), new_column[cell.column]))
        if filled_cells(row):
            result.append(kept)
    return result


def _one_below_another(rows: list[Row]) -> list[Row]:
    """Tables set side by side repeat their first header. Read across, one's doses would go with another's weights."""
    header = next((row for row in rows if row[0].box.header and row[0].box.text and row[0].box.columns == 1), [])
    edges = [cell.column for cell in header if cell.box.text == header[0].box.text]
    bounds = list(pairwise([*edges, width_of(rows)]))
    if not 1 < len(edges) <= _MOST_SIDE_BY_SIDE or edges[0] or any(right - left < 2 for left, right in bounds):
        return rows
    cells = [cell for row in rows for cell in row]
    if any(cell.column < edge < cell.column + cell.box.columns for cell in cells for edge in edges):
        return rows
    parts = (
        [[Placed(cell.box, cell.column - left) for cell in row if left <= cell.column < right] for row in rows]
        for left, right in bounds
    )
    return [row for part in parts for row in _without_empty_places(part)]


def _as_band(row: Row, width: int) -> Row:
    """A title over the rows below it spans the table, however it was typed."""
    first = row[0].box
    is_whole = sum(cell.box.columns for cell in row) == width and all(cell.box.rows == 1 for cell in row)
    is_title = not first.header and (first.bold or not re.search(r"\d", first.text))
    return [Placed(replace(first, columns=width), 0)] if is_whole and is_title and lone_text(row, width) else row


def _is_note(row: Row, width: int) -> bool:
    return row[0].box.columns == width or bool(split_note(row[0].box.text)[0])


def _extend_row_headers(rows: list[Row]) -> None:
    """An empty first cell means "as above"."""
    above: int | None = None
    for number, row in enumerate(rows):
        if row[0].column > 0:
            continue
        first = row[0].box
        if first.header or (first.text and sum(bool(cell.box.text or cell.box.removed) for cell in row) == 1):
            above = None
        elif first.text:
            above = number
        elif above is not None and rows[above][0].box.columns == first.columns:
            owner = rows[above][0].box
            rows[above][0] = Placed(replace(owner, rows=number - above + first.rows), 0)
            del row[0]


def _footnotes(lines: list[str], used: set[str]) -> list[tuple[str, str]]:
    notes: list[tuple[str, str]] = []
    for line in lines:
        for piece in filter(None, re.split(r"(?<=[.;]) (?=\[\^[^\]]{1,3}\] ?[A-Z])", line)):
            mark, text = split_note(piece)
            if not mark and (typed := re.match(r"(\w)[.):]? (?=\S)", text)) and typed[1] in used:
                mark, text = typed[1], text[typed.end() :]
            if not mark and notes and text[0].islower() and not notes[-1][1].endswith(".") and "=" not in text:
                notes[-1] = (notes[-1][0], f"{notes[-1][1]} {text}")
            else:
                notes.append((mark, text))
    return notes
