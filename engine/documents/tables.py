"""Settle a table: where its cells lie, which rows are headers, and what is really a caption or a note."""

import re
from dataclasses import dataclass, replace

from engine.documents.drafts import Box, Grid
from engine.documents.files import MAX_TABLE_CELLS, check_limit
from engine.documents.outline import CAPTION
from engine.documents.superscripts import split_note, take_marks

_VALUE = re.compile(r"[\s(<>≤≥=~±+−–-]*(?:[Nn] ?= ?)?\.?\d")
_DOSE = re.compile(r"\d\s*(?:mg|mcg|[µμ]g|g|ml|units?|tablets?)\b", re.IGNORECASE)
_FIGURE = re.compile(r"[\d\s.,%()<>≤≥=~±+−–-]+")
_MAX_HEADER_WORDS = 30


@dataclass(frozen=True, slots=True)
class Placed:
    box: Box
    column: int


Row = list[Placed]


def settle_table(grid: Grid) -> tuple[list[Row], str, list[tuple[str, str]]]:
    """The rows, the caption, and the notes as (mark, text)."""
    rows = _without_empty_places(place(tuple(part for row in grid.rows for part in _unstack(row))))
    width = width_of(rows)
    caption, notes = grid.caption, list(grid.notes)
    while len(rows) > 2 and (title := _alone(rows[0], width)):
        second_is_header = not _alone(rows[1], width) and _could_head(rows[1]) and not _is_data(rows[1])
        is_unnamed = not caption or bool(CAPTION.fullmatch(caption))
        if not (CAPTION.match(title) or (is_unnamed and second_is_header)) or rows[0][0].box.rows > 1:
            break
        caption = f"{caption} {title}".strip().replace("\n", " ")
        rows = rows[1:]
    while len(rows) > 2 and (note := _alone(rows[-1], width)) and _is_note(rows[-1], width):
        notes[:0] = note.split("\n")
        rows.pop()
    rows = _mark_headers(rows, width)
    _extend_row_headers(rows)
    used = {mark for row in rows for cell in row for mark in take_marks(cell.box.text, ())[1]}
    return [_as_band(row, width) for row in rows], caption, _footnotes(notes, used)


def _unstack(row: tuple[Box, ...]) -> list[tuple[Box, ...]]:
    """Several rows typed into one, as a list of names beside lists of figures, with or without a title."""
    if len(row) < 2 or "\n" not in row[1].text or any(box.rows > 1 or box.header for box in row):
        return [row]
    names, *columns = (box.text.split("\n") for box in row)
    height = len(columns[0])
    are_figures = all(len(column) == height and all(map(_FIGURE.fullmatch, column)) for column in columns)
    if not are_figures or len(names) - height not in (0, 1) or any(name[:1].islower() for name in names):
        return [row]
    if any(line.startswith("(") for line in (*names, *columns[0])):
        return [row]
    lines = zip(names, *([""] * (len(names) - height) + column for column in columns), strict=True)
    return [tuple(replace(box, text=text) for box, text in zip(row, line, strict=True)) for line in lines]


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


def _without_empty_places(rows: list[Row]) -> list[Row]:
    """Drop the rows and columns in which no text starts."""
    columns = {cell.column for row in rows for cell in row if cell.box.text}
    new_column, new_row = [0], [0]
    for column in range(width_of(rows)):
        new_column.append(new_column[-1] + (column in columns))
    for row in rows:
        new_row.append(new_row[-1] + bool(_filled(row)))
    result = []
    for number, row in enumerate(rows):
        kept = []
        for cell in row:
            across = new_column[cell.column + cell.box.columns] - new_column[cell.column]
            down = new_row[number + cell.box.rows] - new_row[number]
            if across:
                kept.append(Placed(replace(cell.box, rows=down, columns=across), new_column[cell.column]))
        if _filled(row):
            result.append(kept)
    return result


def _filled(row: Row) -> Row:
    return [cell for cell in row if cell.box.text]


def _alone(row: Row, width: int) -> str:
    """The text of a row that has only one cell to say anything, from the left edge."""
    filled = _filled(row)
    return filled[0].box.text if width > 1 and len(filled) == 1 and filled[0].column == 0 else ""


def _as_band(row: Row, width: int) -> Row:
    """A title over the rows below it spans the table, however it was typed."""
    first = row[0].box
    is_whole = sum(cell.box.columns for cell in row) == width and all(cell.box.rows == 1 for cell in row)
    is_band = is_whole and _alone(row, width) and not first.header and (first.bold or not re.search(r"\d", first.text))
    return [Placed(replace(first, columns=width), 0)] if is_band else row


def _is_note(row: Row, width: int) -> bool:
    return row[0].box.columns == width or bool(split_note(row[0].box.text)[0])


def is_labelled(texts: list[str]) -> bool:
    """A row that is a label and its value, as in "Intervention: | Reduce the dose"."""
    return len(texts) == 2 and texts[0].endswith(":") and not texts[1].endswith(":")


def _is_data(row: Row) -> bool:
    return bool(re.search(r"\d", row[0].box.text) and _DOSE.search(row[-1].box.text))


def _could_head(row: Row) -> bool:
    texts = [cell.box.text for cell in _filled(row)]
    if is_labelled(texts) or any(len(text.split()) > _MAX_HEADER_WORDS for text in texts):
        return False
    has_corner = row[0].column == 0 and bool(row[0].box.text)
    return not (has_corner and any(map(_FIGURE.fullmatch, texts[1:])))


def _mark_headers(rows: list[Row], width: int) -> list[Row]:
    flags: list[bool] = []
    titles: set[str] = set()
    in_bold = False
    reach = 0  # The row at which the header's own spans end.
    for number, row in enumerate(rows):
        filled = _filled(row)
        texts = [cell.box.text for cell in filled]
        bold = all(cell.box.bold or cell.box.header for cell in filled)
        if _alone(row, width):
            header = row[0].box.header and not titles and row[0].box.columns < width
        elif all(cell.box.header for cell in filled) or number < reach:
            header = not is_labelled(texts)
        elif not titles:
            first = number == 0 or (number == 1 and bool(_alone(rows[0], width)))
            header = first and _could_head(row) and (bold or not _is_data(row))
        elif flags[-1]:
            divides = any(1 < cell.box.columns < width and cell.box.text for cell in rows[number - 1])
            cornerless = filled[0].column > 0 and not any(map(_FIGURE.fullmatch, texts))
            corner = rows[number - 1][0].box
            fills_corner = not corner.text and corner.columns > 1 and not re.search(r"\d", "".join(texts))
            header = cornerless or fills_corner or (divides and bold and in_bold and _could_head(row))
        else:
            repeats = sum(text in titles for text in texts) * 2 >= len(texts) > 1
            worded = len(texts) > 1 and not any(map(_VALUE.match, texts)) and _could_head(row)
            spans_values = len(texts) == 1 and filled[0].box.columns > 1 and row[0].column == 0 and not row[0].box.text
            header = repeats or spans_values or (bold and in_bold and worded and row[0].column == 0)
        if header:
            in_bold = in_bold or bold
            titles.update(texts)
            reach = max(reach, number + max(cell.box.rows for cell in row))
        flags.append(header)
    if all(flags) and len(flags) > 1:
        flags[1:] = [False] * (len(flags) - 1)
    return [
        [Placed(replace(cell.box, header=flag), cell.column) for cell in row]
        for row, flag in zip(rows, flags, strict=True)
    ]


def _extend_row_headers(rows: list[Row]) -> None:
    """An empty first cell means "as above"."""
    above: int | None = None
    for number, row in enumerate(rows):
        if row[0].column > 0:
            continue
        first = row[0].box
        if first.header or (first.text and len(_filled(row)) == 1):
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
