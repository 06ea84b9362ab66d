"""A table's cells as text: across pages, and as sections where the table only lays out prose."""

import re
from collections.abc import Iterator
from dataclasses import dataclass, field, replace

from engine.documents.drafts import Box, Grid
from engine.documents.geometry import around
from engine.documents.model import ReadingWarning
from engine.documents.pdf.cells import Cell
from engine.documents.pdf.grid import Table
from engine.documents.pdf.habits import Habits, text_of
from engine.documents.pdf.paragraphs import Column, Paragraph, goes_on_in, marker_of, paragraphs_of
from engine.documents.pdf.pieces import lines_of
from engine.documents.pdf.words import is_advice_label
from engine.documents.table_headers import VALUE

_PADDING = 10


@dataclass(slots=True)
class Entry:
    paragraphs: list[Paragraph]
    rows: int
    columns: int
    is_struck: bool = False

    @property
    def words(self) -> list[str]:
        return [word for paragraph in self.paragraphs for line in paragraph.lines for word in line.text.split()]

    @property
    def is_bold(self) -> bool:
        return bool(self.paragraphs) and self.paragraphs[0].first.is_bold

    @property
    def look(self) -> tuple[bool, int, tuple[int, ...]]:
        first = self.paragraphs[0].first
        return first.is_bold, round(first.size), first.face.colour


@dataclass(slots=True, eq=False)
class Sheet:
    rows: list[list[Entry]]
    page: int
    last_page: int
    box: int = 0
    doubtful_pages: list[int] = field(default_factory=list)  # Those with a cut row that could not be made whole.

    @property
    def width(self) -> int:
        return sum(entry.columns for entry in self.rows[0])


def sheet_of(table: Table, page: int, habits: Habits) -> Sheet:
    rows = [
        [Entry(_paragraphs(cell, page, habits), cell.rows, cell.columns, cell.is_struck) for cell in row]
        for row in table.rows
    ]
    is_plain = all(entry.rows == 1 for row in rows for entry in row)
    return Sheet([row for row in rows if not is_plain or any(entry.paragraphs for entry in row)], page, page)


def _paragraphs(cell: Cell, page: int, habits: Habits) -> list[Paragraph]:
    if not cell.pieces:
        return []
    if all(piece.is_turned for piece in cell.pieces):
        lines = sorted(cell.pieces, key=lambda piece: piece.left)
        return [Paragraph(lines, Column(lines, 0, 0), page)]
    lines, text = lines_of(cell.pieces), around(cell.pieces)
    if not any(marker_of(line.text) for line in lines):  # However they are aligned.
        lines = [replace(line, left=text.left, right=text.left + line.width) for line in lines]
    return paragraphs_of(Column(lines, text.left, text.left + cell.width - _PADDING), page, habits)


def _texts(row: list[Entry]) -> list[list[str]]:
    return [entry.words for entry in row]


def _spans(row: list[Entry]) -> list[int]:
    return [entry.columns for entry in row]


def continue_sheet(sheet: Sheet, more: Sheet, *, is_said: bool) -> bool:
    """Add the rows of a table that goes on with this one, on the next page or under the same header."""
    added = list(more.rows)
    if _is_cut_header(sheet, more):
        for start, entry in zip(sheet.rows[0], added[0], strict=True):
            entry.paragraphs[:0] = start.paragraphs
        sheet.rows, sheet.page, sheet.last_page = added, more.page, more.page
        return True
    for header in sheet.rows[:3]:
        if added and _texts(added[0]) == _texts(header):
            del added[0]
    has_own_header = len(added) == len(more.rows) and all(entry.is_bold for entry in added[0]) and len(added[0]) > 1
    follows = is_said or len(added) < len(more.rows) or (more.page == sheet.last_page + 1 and not has_own_header)
    if sheet.width != more.width or not follows:
        return False
    if added and _spans(added[0]) == _spans(sheet.rows[-1]) and _is_cut_row(sheet.rows, added[0]):
        for entry, rest in zip(sheet.rows[-1], added.pop(0), strict=True):
            if entry.paragraphs and rest.paragraphs and goes_on_in(entry.paragraphs[-1], rest.paragraphs[0]):
                entry.paragraphs[-1].lines += rest.paragraphs.pop(0).lines
            entry.paragraphs += rest.paragraphs
            entry.rows = rest.rows
    elif added and not added[0][0].words and any(entry.words[0][0].islower() for entry in added[0] if entry.words):
        sheet.doubtful_pages += [sheet.last_page, more.page]
    sheet.rows += added
    sheet.last_page = more.page
    return True


def cut_rows(blocks: list[Paragraph | Sheet]) -> list[ReadingWarning]:
    pages = {page for block in blocks if isinstance(block, Sheet) for page in block.doubtful_pages}
    return [ReadingWarning("table", "a row that the end of a page cuts may be misread", page) for page in pages]


def _is_cut_header(sheet: Sheet, more: Sheet) -> bool:
    """Only the top of a table's first row fitted on its page."""
    top = sheet.rows[0]
    is_a_part = len(sheet.rows) == 1 and not all(entry.words for entry in top)
    return is_a_part and more.page == sheet.page + 1 and len(top) == len(more.rows[0])


def _is_cut_row(rows: list[list[Entry]], first: list[Entry]) -> bool:
    """Whether the first row of a page is the rest of the row before."""
    openings = ["".join(entry.words[:1]) for entry in first]
    if all(map(_is_list, rows[-1])):
        return not any(text.startswith("1.") for text in openings) and all(not entry.is_bold for entry in first)
    alike = [row for row in rows[-20:] if len(row) == len(first)]
    # A small letter shows it, except in a column whose entries open so, as drugs' names may.
    goes_on = [
        text[:1].islower() and not any("".join(row[column].words[:1])[:1].islower() for row in alike)
        for column, text in enumerate(openings)
    ]
    if openings[0]:
        return goes_on[0] and (any(goes_on[1:]) or not all(openings))
    return any(goes_on) or (sum(map(bool, openings)) < 2 and not any(text[:1].isdigit() for text in openings))


def _is_list(entry: Entry) -> bool:
    return sum(bool(marker_of(paragraph.first.text)) for paragraph in entry.paragraphs) > 1


def as_sections(sheet: Sheet, boxes: Iterator[int]) -> list[Paragraph] | list[Sheet]:
    """Lists side by side under their headers, and long texts beside their topics, are read as headed sections."""
    head, *body = sheet.rows
    if not body:
        return [paragraph for entry in head for paragraph in _section(None, entry, next(boxes))]
    entries = [entry for row in sheet.rows for entry in row if entry.words]
    title = entries[0] if entries and entries[0].words[0] != "•" else None
    if len(entries) > 2 and all(
        entry.words[0] == "•" and len(entry.words) > 1 for entry in entries if entry is not title
    ):
        items = [paragraph for entry in entries if entry is not title for paragraph in entry.paragraphs]
        return _section(title, Entry(items, 1, 1), next(boxes))  # One list, set in columns.
    is_headed = len(body) == 1 and len(head) == len(body[0]) and all(0 < len(entry.words) < 20 for entry in head)
    if is_headed and any(map(_is_list, body[0])) and all(len(entry.words) > 4 for entry in body[0]):
        return [
            part for title, entry in zip(head, body[0], strict=True) for part in _section(title, entry, next(boxes))
        ]
    return [sheet]


def _section(title: Entry | None, entry: Entry, box: int) -> list[Paragraph]:
    paragraphs = list(entry.paragraphs)
    if title:
        paragraphs.insert(
            0,
            replace(
                title.paragraphs[0], lines=[line for each in title.paragraphs for line in each.lines], is_label=True
            ),
        )
    for paragraph in paragraphs:
        paragraph.box = box
    return paragraphs


def as_grid(sheet: Sheet, habits: Habits) -> Grid:
    rows = tuple(tuple(_box(entry, habits) for entry in row) for row in sheet.rows)
    return Grid(rows, page=sheet.page, is_headless=_is_headless(sheet))


def _is_keyed(rows: list[list[Entry]]) -> bool:
    """Every row opens with a letter, as in a mnemonic, or with its own number, and the first is set like the next."""
    if len(rows) < 3 or not all(row and row[0].words for row in rows):
        return False
    keys = [" ".join(row[0].words).rstrip(".)") for row in rows]
    are_letters = all(len(key) == 1 and key.isupper() for key in keys)
    are_counted = keys == [str(number) for number in range(1, len(keys) + 1)]
    first, second = ([entry.look for entry in row if entry.words] for row in rows[:2])
    return (are_letters or are_counted) and first == second


def _is_headless(sheet: Sheet) -> bool:
    """Labels beside their values, with a first row that is set and worded like the rest."""
    if _is_keyed(sheet.rows):
        return True
    rows = [row for row in sheet.rows if len(row) == 2 and all(entry.words for entry in row)]
    if sheet.width != 2 or len(rows) < 2 or rows[0] is not sheet.rows[0]:
        return False
    (label, value), second = rows[:2]
    if any(one.look != other.look for one, other in zip(rows[0], second, strict=True)) or value.is_bold:
        return False
    are_values = all(VALUE.match(row[1].words[0]) for row in rows)
    are_spelled_out = all(len(row[0].words) == 1 and row[0].words[0].isupper() for row in rows[:2])
    is_a_phrase = len(value.words) > 2 or value.words[0].islower()
    is_advice = is_advice_label(" ".join(label.words)) and not is_advice_label(" ".join(value.words))
    return is_advice or are_values or _is_list(value) or ((label.is_bold or are_spelled_out) and is_a_phrase)


def _box(entry: Entry, habits: Habits) -> Box:
    texts = (re.sub(r"^• ", "", text_of(paragraph.lines, habits)) for paragraph in entry.paragraphs)
    page = entry.paragraphs[0].page if entry.paragraphs else None
    return Box(
        "\n".join(texts), entry.rows, entry.columns, bold=entry.is_bold, removed="…" * entry.is_struck, page=page
    )
