"""Divide a table's text into cells, by its rules, its tags and its alignment."""

import re
from bisect import bisect
from collections import Counter, defaultdict
from dataclasses import dataclass, replace
from itertools import pairwise
from statistics import fmean

from engine.documents.geometry import Rect, around, chains
from engine.documents.pdf.cells import NARROWEST, Cell, Unit, Walls
from engine.documents.pdf.columns import columns_of, paired_share
from engine.documents.pdf.pieces import Piece, rows_of
from engine.documents.pdf.rows import row_starts
from engine.documents.pdf.shapes import Shapes
from engine.documents.pdf.words import is_left_open

_SHORTEST_RULE = 20  # Anything shorter, within a table, is an underline or part of an arrow.


@dataclass(frozen=True, slots=True, eq=False)
class Table(Rect):
    rows: list[list[Cell]]  # A row leaves out the places that a cell above spans.
    is_doubtful: bool
    is_garbled: bool


def read_table(area: Rect, pieces: list[Piece], shapes: Shapes) -> Table:
    level = [rule for rule in shapes.level if area.is_near(rule, 2) and area.shared_width(rule) > NARROWEST]
    level = [rule for rule in level if rule.width > _SHORTEST_RULE or rule.left < area.left + NARROWEST]
    upright = [rule for rule in shapes.upright if area.is_near(rule, 2) and area.shared_height(rule) > NARROWEST]
    units = _units(pieces)
    is_tagged = sum(bool(piece.face.tag.cell) for piece in pieces) * 2 > len(pieces)
    ruled_xs = _borders([rule.x for rule in upright], area.left, area.right)
    xs = sorted([*ruled_xs, *_gutters(units, ruled_xs, is_sure=is_tagged or len(ruled_xs) == 2)])
    level = [
        rule
        for rule in level
        if any(rule.shared_width(Rect(low, 0, high, 0)) > (high - low) * 0.5 for low, high in pairwise(xs))
    ]
    ruled_ys = _borders([rule.y for rule in level], area.top, area.bottom)
    ys, is_guessed = list(ruled_ys), False
    row_tops = {
        piece.face.tag.row: piece.top
        for piece in sorted(pieces, key=lambda each: -each.top)
        if piece.face.tag.row and piece.face.tag.row_span == 1
    }
    for top, bottom in pairwise(ruled_ys):
        band = [piece for piece in pieces if top < piece.y <= bottom]
        if any(piece.face.tag.row for piece in band):
            starts = _tagged_starts(band, row_tops, top)
        else:
            is_ruled = (
                len(band) <= len(pieces) * 0.5
                or (len(ruled_xs) > 2 and len(rows_of(band)) < 5)
                or len(ruled_ys) > 6
                or (len(ruled_ys) > 2 and paired_share(band) < 0.25)
            )
            starts = row_starts(band, xs, is_ruled=is_ruled)
            is_guessed = is_guessed or (not is_ruled and len(starts) + 1 < len(rows_of(band)))
            is_guessed = is_guessed or (is_ruled and _are_ragged(band, starts, xs))
            units += _between_rows(band, starts, xs) if is_ruled else []
        ys += starts
        units += _shared_entries(band, starts, xs, Rect(area.left, top, area.right, bottom)) if not is_tagged else []
    units = [_over_its_rule(unit, units, level, area) for unit in units] if len(ruled_xs) == 2 else units
    rows = Walls(xs, sorted(ys), set(ruled_ys), level, upright, units).cells(list(filter(area.holds, shapes.strikes)))
    crowded = [cell for row in rows for cell in row if _is_crowded(cell)]
    filled = sum(bool(cell.pieces) for row in rows for cell in row)
    is_crossed = any(
        piece.left + 3 < rule.x < piece.right - 3 and rule.top < piece.y < rule.bottom
        for piece in pieces
        for rule in upright
    )
    # A graph's grid is mostly empty, with nothing at the start of its rows.
    is_graph = (
        not is_tagged
        and len(rows) > 1
        and filled * 2 < sum(map(len, rows))
        and sum(bool(row and row[0].pieces) for row in rows) * 2 < len(rows)
    )
    is_doubtful = is_guessed or is_crossed or bool(crowded) or (not is_tagged and _has_several_grids(upright, ruled_xs))
    return Table(
        *area.sides, rows, is_doubtful or _splits_a_sentence(rows), is_graph or len(crowded) > max(2, filled * 0.15)
    )


def _splits_a_sentence(rows: list[list[Cell]]) -> bool:
    """Whether a row's only text breaks off, and goes on in the next row."""
    filled = [[cell.pieces for cell in row if cell.pieces] for row in rows]
    return any(
        len(above) == 1 and below and is_left_open(above[0][-1].text) and below[0][0].text[0].islower()
        for above, below in pairwise(filled)
    )


def _has_several_grids(upright: list[Rect], xs: list[float]) -> bool:
    """Tables that share a frame have borders that never stand side by side."""
    borders = ([rule for rule in upright if abs(rule.x - x) < NARROWEST] for x in xs[1:-1])
    spans = [around(rules) for rules in borders if rules and around(rules).height > 40]
    return bool(spans) and min(span.bottom for span in spans) < max(span.top for span in spans)


def _units(pieces: list[Piece]) -> list[Unit]:
    cells: dict[int, list[Piece]] = defaultdict(list)
    for number, piece in enumerate(pieces):
        cells[piece.face.tag.cell or -number - 1].append(piece)
    tops = sorted({piece.face.tag.row: 0 for piece in pieces if piece.face.tag.row})
    units = []
    for cell in cells.values():
        tag, parts = cell[0].face.tag, cell
        box = around(cell)
        if tag.row_span > 1 and tag.row in tops:
            spanned = tops[tops.index(tag.row) :][: tag.row_span]
            parts = [
                *cell,
                *(piece for piece in pieces if piece.face.tag.row in spanned and piece.face.tag.row_span == 1),
            ]
        units.append(Unit(box.left, around(parts).top, box.right, around(parts).bottom, cell))
    return units


def _borders(places: list[float], low: float, high: float) -> list[float]:
    inner = sorted(place for place in places if low + NARROWEST < place < high - NARROWEST)
    return [low, *map(fmean, chains(inner, lambda one, other: other - one < NARROWEST)), high]


def _gutters(units: list[Unit], ruled: list[float], *, is_sure: bool) -> list[float]:
    """The borders that only white space shows. Between upright rules, many lines must show them."""
    gutters = []
    for low, high in pairwise(ruled):
        inside = [unit for unit in units if low - 2 < unit.left and unit.right < high + 2]
        pieces = [piece for unit in inside for piece in unit.pieces]
        if is_sure or (len(pieces) > 5 and paired_share(pieces) > 0.5):
            gutters += [column.left - 1 for column in columns_of(inside)[1:]]
    return gutters


def _tagged_starts(band: list[Piece], row_tops: dict[int, float], top: float) -> list[float]:
    """Between two rules, the rows that begin after the first."""
    starts = sorted({row_tops[row] for piece in band if row_tops.get(row := piece.face.tag.row, -1) > top - 4})
    has_untagged_header = any(piece.bottom < starts[0] for piece in band if starts and not piece.face.tag.row)
    return starts if has_untagged_header else starts[1:]


def _are_ragged(band: list[Piece], starts: list[float], xs: list[float]) -> bool:
    """Whether values that were stacked in one ruled row fail to come out one to a row."""
    counts = Counter(
        (bisect(starts, piece.y), bisect(xs, piece.x))
        for piece in band
        if piece.x > xs[1] and not piece.text[0].isalpha()
    )
    by_column = Counter(column for _, column in counts)
    return bool(starts) and (len(set(by_column.values())) > 1 or any(count > 1 for count in counts.values()))


def _between_rows(band: list[Piece], starts: list[float], xs: list[float]) -> list[Unit]:
    """An entry that is set midway between two rows of stacked values, to their right, goes with both."""
    lone = [row[0] for row in rows_of(band) if len(row) == 1 and row[0].left > xs[-2] and row[0].text[0].isupper()]
    return [
        Unit(piece.left, piece.top, piece.right, start + piece.size, [])
        for piece in (lone if len(xs) > 3 else ())
        for start in starts
        if piece.y < start < piece.bottom + piece.size * 0.8
    ]


def _shared_entries(band: list[Piece], starts: list[float], xs: list[float], area: Rect) -> list[Unit]:
    """Between two rules, a first column that has one entry for several rows gives it to them all."""
    first = [piece for piece in band if piece.right < xs[1] + 2]
    beside = {bisect(starts, piece.y) for piece in band if piece.left > xs[1] - 2}
    if (
        not first
        or len(beside) < 2
        or len(xs) < 4
        or len(rows_of(first)) >= len(beside) + (len(first) > 1 and first[1].text[0].islower())
    ):
        return []
    is_one = all(
        below.top - above.bottom < above.size * 0.7 and below.text[0].islower() for above, below in pairwise(first)
    )
    is_placed = bisect(starts, first[0].y) == 0 or abs(around(first).y - area.y) < first[0].size
    return [Unit(first[0].left, area.top + 3, first[0].right, area.bottom - 3, [])] if is_one and is_placed else []


def _over_its_rule(unit: Unit, units: list[Unit], level: list[Rect], area: Rect) -> Unit:
    """A header with a short rule under it spans the columns that the rule does."""
    for rule in level:
        is_under = 0 < rule.y - unit.bottom < 8 and rule.width < area.width * 0.85 and rule.left < unit.x < rule.right
        if is_under and sum(other.shared_height(unit) > 0 and rule.shared_width(other) > 0 for other in units) == 1:
            return replace(unit, left=min(rule.left + 8, unit.left), right=max(rule.right - 8, unit.right))
    return unit


def _is_crowded(cell: Cell) -> bool:
    """Figures side by side in one cell belong to columns that were not found."""
    return any(sum(bool(re.match(r"\W{0,2}\d", piece.text)) for piece in row) > 1 for row in rows_of(cell.pieces))
