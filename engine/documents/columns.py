"""Tables that lay text out in panels and columns, rather than hold data."""

from collections.abc import Iterator
from dataclasses import dataclass
from itertools import groupby

from engine.documents.drafts import Box, Draft, Grid, Line, boxed, ends_sentence, tidy, title_line
from engine.documents.placing import place, width_of

_MAX_TITLE_WORDS = 24
_BOLD = frozenset({"bold"})


@dataclass(frozen=True, slots=True)
class Panel:
    """A cell, both as data and as the blocks that it holds."""

    box: Box
    drafts: list[Draft]

    @property
    def has_list(self) -> bool:
        return any(isinstance(draft, Line) and draft.kind == "item" for draft in self.drafts)

    @property
    def is_title(self) -> bool:
        text = self.box.text
        is_short = len(text.split()) <= _MAX_TITLE_WORDS and not self.has_list
        return is_short and (self.box.header or (self.box.bold and "\n" not in text and not text.endswith(".")))


Row = list[Panel]


def is_layout(rows: list[Row], *, leaflet: bool) -> bool:
    filled = [sum(bool(panel.box.text) for panel in row) for row in rows]
    if sum(map(bool, filled)) < 2 or max(filled) < 2 or _has_columns(rows):
        return True
    if not leaflet and not any(panel.has_list for row in rows for panel in row):
        return False
    width = width_of(place(tuple(tuple(panel.box for panel in row) for row in rows)))
    panels = [panel for row in rows for panel in row]
    if leaflet:
        has_prose = any(panel.box.columns == width and ends_sentence(panel.box.text) for panel in panels[:-1])
        return any(panel.has_list for panel in panels) or has_prose
    across = [panel.has_list and panel.box.columns == width for panel in panels]
    return any(across[:-1]) and sum(count > 1 for count in filled) <= sum(across)


def _has_columns(rows: list[Row]) -> bool:
    return any(_are_columns(list(run)) for _, run in groupby(rows, key=lambda row: len(row) > 1))


def _are_columns(rows: list[Row]) -> bool:
    """Titles over lists that stand side by side: such a table is read downwards."""
    head, *body = rows
    if not body or len(head) < 2 or not all(panel.is_title and panel.box.text for panel in head):
        return False
    is_even = all(_widths(row) == _widths(head) and all(panel.box.rows == 1 for panel in row) for row in rows)
    return is_even and all(row[0].has_list for row in body) and (len(body) == 1 or not _has_single_values(body))


def read_layout(rows: list[Row], caption: str, *, keep_data: bool) -> list[Draft]:
    """Unless `keep_data` is set, nothing in it stays a table."""
    is_divided = any(len(row) > 1 for row in rows)
    if keep_data and is_divided and not caption and len(rows[0]) == 1 and _is_banner(rows[0][0].box.text):
        caption, rows = rows[0][0].box.text, rows[1:]
    drafts = list(_read_runs(rows, keep_data))
    if keep_data and any(panel.box.header for row in rows for panel in row):
        return boxed([title_line(caption), *drafts] if caption else drafts)
    return [Line("paragraph", caption), *drafts] if caption else drafts


def _is_banner(text: str) -> bool:
    return "\n" not in text and len(text.split()) <= _MAX_TITLE_WORDS and not ends_sentence(text)


def _read_runs(rows: list[Row], keep_data: bool) -> Iterator[Draft]:
    """Each run of rows with several cells stays under its own header, if it has one."""
    for is_divided, group in groupby(rows, key=lambda row: len(row) > 1):
        run = list(group)
        if not is_divided:
            for panel in (panel for row in run for panel in row):
                text = tidy(panel.box.text)
                is_band = keep_data and panel.box.header and panel.is_title
                yield from [Line("paragraph", text, style=_BOLD, styled=len(text))] if is_band else panel.drafts
        elif _are_columns(run) or _is_titled_prose(run):
            for title, *panels in zip(*run, strict=True):
                yield from boxed([title_line(title.box.text), *(draft for each in panels for draft in each.drafts)])
        elif keep_data and len(run) > 1 and all(panel.is_title or not panel.box.text for panel in run[0]):
            yield Grid(tuple(tuple(panel.box for panel in row) for row in run))
        else:
            yield from (draft for row in run for panel in row for draft in panel.drafts)


def _widths(row: Row) -> list[int]:
    return [panel.box.columns for panel in row]


def _has_single_values(rows: list[Row]) -> bool:
    return any(panel.box.text and not panel.has_list for row in rows for panel in row)


def _is_titled_prose(rows: list[Row]) -> bool:
    if len(rows) != 2 or _widths(rows[0]) != _widths(rows[1]):
        return False
    is_titled = all(panel.is_title and panel.box.text for panel in rows[0])
    return is_titled and all(panel.has_list or ends_sentence(panel.box.text) for panel in rows[1])
