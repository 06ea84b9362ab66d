"""Reading order: tell columns of text from tables without rules."""

from collections.abc import Iterator
from dataclasses import dataclass
from statistics import median

from engine.documents.drafts import Box, Grid, ends_sentence, tidy
from engine.documents.lists import BULLET
from engine.documents.pdf.pieces import Piece, joined, rows_of

Rows = list[list[Piece]]
Gap = tuple[float, float]

_NARROWEST_GUTTER = 7.0
_MAX_COLUMNS_DEEP = 6


@dataclass(frozen=True, slots=True)
class Column:
    """Lines that are read from top to bottom. A line without text is the place of a ruled table."""

    lines: tuple[Piece, ...]
    left: float
    right: float


def in_reading_order(pieces: list[Piece], left: float, right: float, depth: int = 0) -> Iterator[Column | Grid]:
    rows = _rows(pieces)
    lines: list[Piece] = []
    number = 0
    while number < len(rows):
        band, gutter = _band(rows, number) if depth < _MAX_COLUMNS_DEEP else ([], 0.0)
        if not band:
            row = rows[number]
            lines += [joined(row)] if all(piece.runs for piece in row) else row
            number += 1
            continue
        grid = _as_table(band)
        inside = [piece for row in band for piece in row]
        if grid:
            yield from (Column(tuple(lines), left, right), grid)
        else:
            # The right column may start a little higher than the left.
            while lines and lines[-1].left > gutter and inside[0].top - lines[-1].bottom < 2 * lines[-1].size:
                inside.insert(0, lines.pop())
            yield Column(tuple(lines), left, right)
            for side in ([p for p in inside if p.left < gutter], [p for p in inside if p.left >= gutter]):
                yield from in_reading_order(side, min(p.left for p in side), max(p.right for p in side), depth + 1)
        lines = []
        number += len(band)
    yield Column(tuple(lines), left, right)


def _rows(pieces: list[Piece]) -> Rows:
    return sorted(rows_of(pieces), key=lambda row: min(piece.top for piece in row))


def _band(rows: Rows, start: int) -> tuple[Rows, float]:
    """The longest run of rows from `start` that a gutter divides, and where the gutter lies."""
    # The two sides' baselines need not agree, so the next row may show the gutter too.
    first = rows[start]
    beside = [piece for row in rows[start + 1 : start + 2] for piece in row if _is_beside(first[0], piece)]
    opening = sorted([*first, *beside], key=lambda piece: piece.left)
    best: tuple[Rows, float] = ([], 0.0)
    for before, after in zip(opening, opening[1:], strict=False):
        gap, end = (before.right, after.left), start
        while end < len(rows) and (narrowed := _narrow(gap, rows[end])):
            gap, end = narrowed, end + 1
        gutter = sum(gap) / 2
        on_right = [number for number in range(start, end) if rows[number][-1].left > gutter]
        if len(on_right) > 1:
            band = rows[start : on_right[-1] + 1]
            band += _overhang(band, rows[on_right[-1] + 1 : end], to_the_end=end == len(rows))
            best = max(best, (band, gutter), key=lambda each: len(each[0]))
    return best


def _is_beside(piece: Piece, lower: Piece) -> bool:
    return lower.top < piece.bottom + (piece.size / 2 if lower.right < piece.left else 0)


def _narrow(gap: Gap, row: list[Piece]) -> Gap | None:
    low, high = gap
    for piece in row:
        if piece.left < high and piece.right > low:
            low, high = max((low, piece.left), (piece.right, high), key=lambda side: side[1] - side[0])
    return (low, high) if high - low >= _NARROWEST_GUTTER else None


def _overhang(band: Rows, below: Rows, *, to_the_end: bool) -> Rows:
    """The rows by which the left side is longer than the right."""
    is_table = _as_table(band) is not None
    is_list = all(BULLET.match(piece.text) for row in band for piece in row)
    if to_the_end and not is_table and not is_list:
        return below
    last = band[-1][0]
    for number, row in enumerate(below):
        line = row[0]
        is_apart = line.top - last.bottom > line.size or line.is_bold
        if is_apart or (is_table and not line.text[:1].islower()) or (is_list and not BULLET.match(line.text)):
            return below[:number]
        last = line
    return below


def _as_table(band: Rows) -> Grid | None:
    """In a table, the first column is short phrases, and each has a neighbour on its own baseline."""
    pieces = sorted((piece for row in band for piece in row), key=lambda piece: piece.left)
    if not all(piece.runs for piece in pieces):
        return None
    starts, reach = [pieces[0].left], pieces[0].right
    for piece in pieces:
        if piece.left - reach >= _NARROWEST_GUTTER:
            starts.append(piece.left)
        reach = max(reach, piece.right)
    leading = [row for row in band if len(starts) > 1 and row[0].left < starts[1]]
    paired = [row for row in leading if len(row) > 1 and abs(row[0].bottom - row[1].bottom) < 1.5]
    texts = [row[0].text for row in leading]
    if len(paired) < max(2, len(leading) / 2) or any(map(BULLET.match, texts)):
        return None
    words = median(len(text.split()) for text in texts)
    runs_on = sum(text[:1].islower() for text in texts)
    if words > 7 or sum(map(ends_sentence, texts)) * 4 > len(texts) or (words > 4 and runs_on * 4 > len(texts)):
        return None
    return _grid(band, starts, wraps=runs_on * 2 < len(texts))


def _grid(band: Rows, starts: list[float], *, wraps: bool) -> Grid:
    rows: list[list[list[Piece]]] = []
    for row in band:
        first = row[0]
        if not rows or (first.left < starts[1] and not (wraps and first.text[:1].islower())):
            rows.append([[] for _ in starts])
        for piece in row:
            rows[-1][sum(start <= piece.left for start in starts) - 1].append(piece)
    return Grid(
        tuple(
            tuple(Box(tidy(" ".join(p.text for p in cell)), bold=bool(cell) and cell[0].is_bold) for cell in row)
            for row in rows
        )
    )
