"""Where a table's rows begin, when no rule shows it."""

import re
from bisect import bisect
from itertools import pairwise

from engine.documents.geometry import chains
from engine.documents.pdf.paragraphs import marker_of
from engine.documents.pdf.pieces import Piece, joined, rows_of
from engine.documents.pdf.words import is_left_open

Entries = dict[int, Piece]  # One line of a table, by column.

_VALUE = re.compile(r"[<>≤≥~±+−–-]? ?\.?\d")


def row_starts(pieces: list[Piece], xs: list[float], *, is_ruled: bool) -> list[float]:
    """The heights at which to part these pieces. Where rules part the other rows, only stacked values are parted."""
    lines = [_entries(row, xs) for row in rows_of(pieces)]
    if len(lines) < 2:
        return []
    if is_ruled:
        return [_top(line) for line in _stacked(lines, xs)]
    gaps = [_top(below) - _bottom(above) for above, below in pairwise(lines)]
    size = pieces[0].size
    tight = max(min(gaps), size * 0.3) + size * 0.25
    groups = chains(lines, lambda above, below: _top(below) - _bottom(above) < min(tight, size * 0.85))
    capitals = {
        column
        for column in range(len(xs))
        if _opens_in_capitals([group[0] for group in groups] if len(groups) > 2 else lines, column)
    }
    starts = []
    for group in groups:
        starts.append(group[0])
        has_one_label_midway = len(groups) > 1 and len(group[0]) == 1 and 0 not in group[0] and 0 not in group[-1]
        if has_one_label_midway or (len(groups) > 2 and len(group) < len(lines) / 2):
            starts += _stacked(group, xs)
        else:
            starts += [line for above, line in pairwise(group) if _opens_row(above, line, capitals)]
    return [_top(line) for line in starts[1:]]


def _entries(row: list[Piece], xs: list[float]) -> Entries:
    cells = chains(row, lambda one, other: bisect(xs, one.left + 2) == bisect(xs, other.left + 2))
    return {min(max(bisect(xs, cell[0].left + 2), 1), len(xs) - 1) - 1: joined(cell) for cell in cells}


def _top(line: Entries) -> float:
    return min(piece.top for piece in line.values())


def _bottom(line: Entries) -> float:
    return max(piece.bottom for piece in line.values())


def _opens_in_capitals(lines: list[Entries], column: int) -> bool:
    full = max(map(len, lines))
    texts = [line[column].text for line in lines if column in line and len(line) == full]
    return sum(text[0].islower() for text in texts) * 2 <= len(texts)


def _goes_on(above: Piece | None, piece: Piece, *, in_capitals: bool) -> bool:
    return above is not None and (
        is_left_open(above.text) or piece.text[0] == "(" or (in_capitals and piece.text[0].islower())
    )


def _opens_row(above: Entries, line: Entries, capitals: set[int]) -> bool:
    fresh = [
        column
        for column, piece in line.items()
        if not _goes_on(above.get(column), piece, in_capitals=column in capitals)
    ]
    if len(line) == 1:
        return fresh == [0] and (
            0 not in above or line[0].is_bold != above[0].is_bold or (len(above) > 1 and 0 in capitals)
        )
    is_value = any(_VALUE.match(line[column].text) for column in fresh)
    return min(line) in fresh and (len(fresh) > 1 or 0 in fresh) and (0 in line or is_value)


def _stacked(lines: list[Entries], xs: list[float]) -> list[Entries]:
    """The later lines of a row that is really several, as in a list of names beside a list of doses."""
    if any(marker_of(piece.text) for line in lines for piece in line.values()):
        return []
    for column in range(1, len(xs) - 1):
        valued = [line for line in lines if column in line]
        values = [line[column] for line in valued]
        if len(values) < 2 or sum(bool(_VALUE.match(value.text)) for value in values) < max(2, len(values) * 0.7):
            continue
        if any(_goes_on(above, value, in_capitals=True) for above, value in pairwise(values)) or _wraps(
            values, xs, column
        ):
            continue
        for before in range(column):
            names = [line[before] for line in valued if before in line]
            if len(names) == len(values) and not _wraps(names, xs, before):
                return valued[1:] if valued[0] is lines[0] or len(lines[0]) > 1 else valued
    return []


def _wraps(pieces: list[Piece], xs: list[float], column: int) -> bool:
    """Whether most of these lines end where they do for lack of room, or go on in their words."""
    room = xs[column + 1] - xs[column] - 10
    capitals = not pieces[0].text[0].islower()
    ends = [
        _goes_on(above, piece, in_capitals=capitals)
        or (" " in above.text and above.width + piece.first_word + piece.size / 3 > room)
        for above, piece in pairwise(pieces)
    ]
    return sum(ends) * 3 > len(ends) * 2
