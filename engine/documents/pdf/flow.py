"""Run a PDF's pages together, so that paragraphs, lists and tables go on across columns and pages."""

from collections.abc import Iterator
from dataclasses import replace
from itertools import pairwise

from engine.documents.drafts import Box, Draft, Grid, Line, ends_sentence
from engine.documents.pdf.layout import Column, in_reading_order
from engine.documents.pdf.pages import Page, RuledCell, RuledTable
from engine.documents.pdf.paragraphs import Habits, Placed, as_line, continues, habits_of, is_apart, place
from engine.documents.pdf.pieces import Piece, joined, rows_of
from engine.documents.plain import find_unmarked
from engine.documents.tables import place as place_boxes
from engine.documents.tables import width_of

_PADDING = 8


def read_pages(pages: list[Page]) -> list[Draft]:
    habits = habits_of(pages)
    groups = _groups([part for page in pages for part in _parts(page, habits)], habits)
    drafts = [draft for group in groups for draft in group]
    if not any(isinstance(draft, Line) and (draft.kind == "heading" or "bold" in draft.style) for draft in drafts):
        drafts = find_unmarked(groups)
    return [part for draft in _join_tables(drafts) for part in _unwrap_single_row(draft)]


def _parts(page: Page, habits: Habits) -> Iterator[Placed | Grid]:
    tables = {table.place: table for table in page.tables}
    pieces = [*(piece for piece in page.pieces if piece.text.strip()), *tables]
    left = min((piece.left for piece in pieces), default=0)
    right = max((piece.right for piece in pieces), default=0)
    if not any(_wraps(above, piece) for above, piece in pairwise(page.pieces)):
        right = max(right, page.width - max(left, 72))  # No line shows where the margin is.
    for region in in_reading_order(pieces, left, right):
        if isinstance(region, Grid):
            yield replace(region, page=page.number)
            continue
        for placed in place(region, page.number, habits):
            yield _grid(tables[placed.piece], page.number, habits) if placed.piece in tables else placed


def _wraps(above: Piece, line: Piece) -> bool:
    return len(above.text) > 30 and not ends_sentence(above.text) and line.text[:1].islower()


def _groups(parts: list[Placed | Grid], habits: Habits) -> list[list[Draft]]:
    """The blocks, in groups that have no blank space inside."""
    groups: list[list[list[Placed] | Grid]] = []
    for before, part in zip([None, *parts], parts, strict=False):
        block = groups[-1][-1] if groups else None
        if _is_printed_twice(before, part):
            continue
        if isinstance(part, Grid) or not isinstance(block, list) or not isinstance(before, Placed):
            groups.append([part if isinstance(part, Grid) else [part]])
        elif continues(block[0], before, part, habits):
            block.append(part)
        elif is_apart(before.piece, part.piece, habits):
            groups.append([[part]])
        else:
            groups[-1].append([part])
    return [[block if isinstance(block, Grid) else as_line(block, habits) for block in group] for group in groups]


def _is_printed_twice(before: Placed | Grid | None, part: Placed | Grid) -> bool:
    """A line that straddles the end of a page is printed on both pages."""
    if not isinstance(before, Placed) or not isinstance(part, Placed):
        return False
    return before.page != part.page and before.piece.text == part.piece.text


def _grid(table: RuledTable, page: int, habits: Habits) -> Grid:
    return Grid(tuple(tuple(_box(cell, habits) for cell in row) for row in table.rows), page=page)


def _box(cell: RuledCell, habits: Habits) -> Box:
    rows = [line for line in map(joined, rows_of(cell.pieces)) if line.text.strip()]
    lines = tuple(replace(line, left=0, right=line.right - line.left) for line in rows)  # However they are aligned.
    column = Column(lines, 0, cell.width - _PADDING)
    groups = _groups(list(place(column, None, habits)), habits)
    text = "\n".join(draft.text for group in groups for draft in group if isinstance(draft, Line))
    return Box(text, cell.rows, cell.columns, bold=bool(lines) and lines[0].is_bold)


def _join_tables(drafts: list[Draft]) -> list[Draft]:
    result: list[Draft] = []
    page = None  # On which the last block ended.
    for draft in drafts:
        if isinstance(draft, Grid) and len(result) > 1 and _says_continued(result[-1]) and isinstance(result[-2], Grid):
            result.pop()
            page = None
        last = result[-1] if result else None
        if isinstance(draft, Grid) and isinstance(last, Grid) and _goes_on(last, draft, page):
            result[-1] = _continued(last, draft)
        else:
            result.append(draft)
        page = draft.page
    return result


def _says_continued(draft: Draft) -> bool:
    return isinstance(draft, Line) and draft.text.lower().rstrip(".)").endswith(("continued", "(cont", "cont'd"))


def _goes_on(table: Grid, more: Grid, page: int | None) -> bool:
    """At the top of the next page, or under the same header in the next column."""
    is_as_wide = width_of(place_boxes(table.rows)) == width_of(place_boxes(more.rows))
    return is_as_wide and (more.page != page or more.rows[0] == table.rows[0])


def _continued(table: Grid, more: Grid) -> Grid:
    rows, added = list(table.rows), list(more.rows)
    for header in table.rows[:3]:
        if added and [box.text for box in added[0]] == [box.text for box in header]:
            del added[0]
    if added and len(added[0]) == len(rows[-1]) and _is_cut_row(rows[-1], added[0]):
        pairs = zip(rows[-1], added.pop(0), strict=True)
        rows[-1] = tuple(replace(box, text=f"{box.text} {rest.text}".strip(), rows=rest.rows) for box, rest in pairs)
    return replace(table, rows=(*rows, *added))


def _is_cut_row(last: tuple[Box, ...], first: tuple[Box, ...]) -> bool:
    if not first or (first[0].text and (not first[0].text[0].islower() or last[0].text[:1].islower())):
        return False
    return any(box.text[:1].islower() for box in first) or sum(bool(box.text) for box in first) < min(2, len(first) - 1)


def _unwrap_single_row(draft: Draft) -> list[Draft]:
    if isinstance(draft, Line) or len(draft.rows) > 1:
        return [draft]
    return [
        Line("paragraph", text, page=draft.page) for row in draft.rows for box in row for text in box.text.split("\n")
    ]
