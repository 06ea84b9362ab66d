"""Find the tables and boxes that rules, shading or tags mark out on a page."""

from collections import defaultdict
from dataclasses import dataclass
from itertools import pairwise

from engine.documents.geometry import Rect, around, chains, clusters
from engine.documents.pdf.columns import are_columns_of_prose, columns_of, paired_share
from engine.documents.pdf.grid import read_table
from engine.documents.pdf.pages import Page
from engine.documents.pdf.pieces import Piece, rows_of
from engine.documents.pdf.shapes import SNAP
from engine.documents.pdf.words import CAPTION

_INSET = 8  # A rule further than this from the edge is an inner one.
_MAX_HEADER_LINES = 7


@dataclass(frozen=True, slots=True, eq=False)
class Frame(Rect):
    """A box around ordinary text."""

    compartments: list[list[Rect]]


@dataclass(frozen=True, slots=True, eq=False)
class _Ruling(Rect):
    is_closed: bool = False  # It has sides.
    has_columns: bool = False
    has_rows: bool = False
    is_table: bool = False


def with_regions(page: Page) -> list[Rect]:
    """The page's loose pieces, tables and frames."""
    rulings = [_ruling(rules) for rules in clusters([*page.shapes.level, *page.shapes.upright], SNAP)]
    rulings = [
        _extended(stack, page.pieces) for stack in _stacks([each for each in rulings if each.width > 30], page.pieces)
    ]
    things: list[Rect] = list(page.pieces)
    for ruling in sorted(_with_tagged(rulings, page.pieces), key=lambda each: each.area):
        inside = [thing for thing in things if ruling.holds(thing) and ruling.encloses(thing, 25)]
        if region := _region(ruling, inside, page):
            taken = set(inside)
            things = [*(thing for thing in things if thing not in taken), region]
    return things


def _ruling(rules: list[Rect]) -> _Ruling:
    box = around(rules)
    xs = [rule.x for rule in rules if rule.height > rule.width]
    ys = [rule.y for rule in rules if rule.height <= rule.width]
    return _Ruling(
        *box.sides,
        is_closed=any(x < box.left + _INSET for x in xs) and any(x > box.right - _INSET for x in xs),
        has_columns=any(box.left + _INSET < x < box.right - _INSET for x in xs),
        has_rows=any(box.top + _INSET < y < box.bottom - _INSET for y in ys),
    )


def _within(area: Rect, pieces: list[Piece]) -> list[Piece]:
    return [piece for piece in pieces if area.holds(piece)]


def _stacks(rulings: list[_Ruling], pieces: list[Piece]) -> list[_Ruling]:
    """Join rules and bands of one width that have a table's rows between them."""
    stacks: list[_Ruling] = []
    for ruling in sorted(rulings, key=lambda each: each.top):
        above = next((each for each in reversed(stacks) if _lines_up(each, ruling)), None)
        if above and _is_one_table(above, ruling, pieces):
            stacks.remove(above)
            ruling = _Ruling(
                *around([above, ruling]).sides, has_columns=above.has_columns, has_rows=True, is_table=True
            )
        stacks.append(ruling)
    return stacks


def _lines_up(above: _Ruling, below: _Ruling) -> bool:
    """Within a table, a rule or band may leave out the columns at one side."""
    is_flush = [abs(above.left - below.left) < _INSET, abs(above.right - below.right) < _INSET]
    is_shorter = any(is_flush) and above.width > below.width > above.width * 0.4
    return below.top > above.bottom - SNAP and (all(is_flush) or is_shorter)


def _is_one_table(above: _Ruling, below: _Ruling, pieces: list[Piece]) -> bool:
    gap = Rect(above.left, above.bottom, above.right, below.top)
    between, so_far = _within(gap, pieces), _within(above, pieces)
    if any(CAPTION.match(piece.text) or not gap.encloses(piece, 12) for piece in between):
        return False
    if below.has_rows and below.is_closed and above.has_rows:
        return False
    has_begun = bool(columns_of(so_far)) and not are_columns_of_prose(so_far)
    if not between:
        return has_begun and gap.height < _INSET
    size, rows, text = between[0].size, rows_of(between), around(between)
    if text.top - gap.top > 2.5 * size or gap.bottom - text.bottom > 3.5 * size:
        return False
    if len(rows) == 1:
        is_band = (
            has_begun and gap.height < 3.2 * size and size < so_far[0].size * 1.15 and not between[0].text.endswith(".")
        )
        return len(between) > 1 or is_band
    columns = columns_of([*so_far, *between])
    spanning = sum(_reach(piece, columns) > 1 for piece in between)
    if len(columns) < 2 or spanning > len(rows) * 0.25 + (not has_begun) or not columns_of(between):
        return False
    if has_begun:
        return len(rows) < 12 or not are_columns_of_prose(between)
    return (
        paired_share(between) >= 0.3
        and not are_columns_of_prose(between)
        and (len(rows) < 6 or paired_share(between) > 0.6)
    )


def _reach(piece: Piece, columns: list[Rect]) -> int:
    return sum(column.shared_width(piece) > 0 for column in columns)


def _extended(ruling: _Ruling, pieces: list[Piece]) -> _Ruling:
    """A table may have its header above its first rule, and rows below its last."""
    inside = _within(ruling, pieces)
    if ruling.is_closed and (ruling.has_rows or len(rows_of(inside)) > 3):
        return ruling
    beside = [piece for piece in pieces if ruling.shared_width(piece) > 0]
    header = _header(rows_of(piece for piece in beside if piece.y < ruling.top), ruling, inside)
    rows = [*header, *inside]
    if not paired_share(rows):
        return ruling
    columns, bottom = columns_of(rows), ruling.bottom
    added: list[Piece] = []
    for row in rows_of(piece for piece in beside if piece.y > ruling.bottom):
        first = row[0]
        gap = (first.top - bottom) / first.size
        fits = all(
            _reach(piece, columns) < 2 and ruling.left - 5 < piece.left < piece.right < ruling.right + 5
            for piece in row
        )
        goes_on = (
            added and gap < 0.7 and (first.text[0].islower() or first.left > columns[0].right or first.text[0] == "(")
        )
        if (
            gap > 2
            or not fits
            or not (len(row) > 1 or goes_on)
            or CAPTION.match(first.text)
            or first.size < rows[-1].size * 0.85
        ):
            break
        added += row
        bottom = first.bottom
    added = [] if are_columns_of_prose(added) or (ruling.is_table and not ruling.has_rows) else added
    if not added and not (header and inside):
        return ruling
    whole = around([ruling, *header, *added])
    return _Ruling(whole.left, whole.top - 1, whole.right, whole.bottom + 1, is_table=True)


def _header(above: list[list[Piece]], ruling: _Ruling, inside: list[Piece]) -> list[Piece]:
    """The close lines of labels just above the ruling, if they stand over its columns."""
    header: list[Piece] = []
    top, reach, columns = ruling.top, 1.6, columns_of(inside)
    for row in reversed(above[-_MAX_HEADER_LINES:]):
        first = row[0]
        is_close = (
            top - first.bottom < first.size * reach
            and ruling.left - 5 < first.left
            and row[-1].right < ruling.right + 5
        )
        are_labels = all(
            len(piece.text) < 40 and not CAPTION.match(piece.text) and _reach(piece, columns) < 2 for piece in row
        )
        is_title = (
            len(row) == 1
            and first.left < ruling.left + 15
            and not any(piece.shared_height(first) > 0 for piece in header)
        )
        if not is_close or not are_labels or (is_title and header):
            break
        header += row
        top, reach = first.top, 0.8
    return header if columns_of(header) else []


def _with_tagged(rulings: list[_Ruling], pieces: list[Piece]) -> list[_Ruling]:
    tables: dict[int, list[Piece]] = defaultdict(list)
    for piece in pieces:
        if piece.face.tag.cell:
            tables[piece.face.tag.table].append(piece)
    for table in tables.values():
        tags = {(piece.face.tag.row, piece.face.tag.cell) for piece in table}
        if len(tags) > len({row for row, _ in tags}):
            text = around(table)
            own = [
                each
                for each in rulings
                if text.is_near(each, _INSET)
                and each.height < text.height + 80
                and text.shared_width(each) > each.width / 3
            ]
            rulings = [
                *(each for each in rulings if each not in own),
                _Ruling(*around([text, *own]).sides, is_table=True),
            ]
    return rulings


def _region(ruling: _Ruling, inside: list[Rect], page: Page) -> Rect | None:
    pieces = [thing for thing in inside if isinstance(thing, Piece)]
    if not pieces:
        return None
    ys = sorted({rule.y for rule in page.shapes.level if ruling.encloses(rule) and rule.width > ruling.width * 0.9})
    bands = [[thing for thing in inside if top < thing.y <= bottom] for top, bottom in pairwise([-1e9, *ys, 1e9])]
    paired = sum(bool(columns_of(band)) for band in bands)
    is_table = (
        ruling.is_table or (ruling.has_columns and (ruling.has_rows or not are_columns_of_prose(pieces))) or paired > 1
    )
    is_at_an_end = ruling.top < page.area.height * 0.2 or ruling.top > page.area.height * 0.85
    is_cut_row = ruling.has_columns and not ruling.has_rows and is_at_an_end
    if is_table and (paired or is_cut_row) and len(pieces) == len(inside):
        return read_table(ruling, pieces, page.shapes)
    is_backdrop = ruling.area > page.area.area * 0.7
    apart = chains(
        filter(None, bands), lambda one, other: around(other).top - around(one).bottom < pieces[0].size * 0.7
    )
    compartments = [[thing for band in each for thing in band] for each in apart]
    return Frame(*ruling.sides, compartments) if ruling.is_closed and not is_backdrop else None
