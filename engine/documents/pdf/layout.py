"""Reading order: tell columns of text from side headings and from tables without rules."""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from itertools import pairwise

from engine.documents.drafts import ends_sentence
from engine.documents.geometry import Rect, around
from engine.documents.pdf.bands import (
    Rows,
    has_advice_labels,
    has_side_headings,
    is_loosely_set,
    is_stacked,
    labels_in,
    pieces_in,
    reads_as_table,
)
from engine.documents.pdf.columns import is_prose
from engine.documents.pdf.grid import Table, read_table
from engine.documents.pdf.paragraphs import Column, marker_of
from engine.documents.pdf.pieces import Piece, joined, lines_of, rows_of
from engine.documents.pdf.regions import Frame
from engine.documents.pdf.shapes import Shapes

Gap = tuple[float, float]
Part = Column | Table | Frame

_NARROWEST_GUTTER = 6.0
_MAX_COLUMNS_DEEP = 6


def in_reading_order(
    things: Sequence[Rect], left: float, right: float, shapes: Shapes, depth: int = 0
) -> Iterator[Part]:
    """A thing that is no piece, table or frame is the place of a figure."""
    rows = rows_of(things)
    plain: Rows = []
    number = 0
    while number < len(rows):
        band, gutter = _band(rows, number) if depth < _MAX_COLUMNS_DEEP else ([], 0.0)
        if not band:
            plain.append(rows[number])
            number += 1
            continue
        if has_advice_labels(band, gutter):
            while plain and _starts_its_first_row(plain[-1], pieces_in(band), gutter):
                band, number = [plain.pop(), *band], number - 1
            yield from _one_column(plain, left, right)
            yield from _under_their_labels(pieces_in(band), gutter, right)
        elif has_side_headings(band, gutter):
            yield from _one_column(plain, left, right)
            yield from _with_side_headings(band, gutter, shapes, depth)
        elif reads_as_table(band, gutter):
            pieces = pieces_in(band)
            while plain and _starts_its_first_row(plain[-1], pieces, gutter):
                pieces = [*pieces_in([plain.pop()]), *pieces]
            yield from _one_column(plain, left, right)
            yield read_table(around(pieces), pieces, Shapes(level=shapes.level, strikes=shapes.strikes))
        else:
            band = _down_to_a_rule(band, gutter, shapes)
            inside = [*_take_higher_start(plain, band, gutter), *(thing for row in band for thing in row)]
            yield from _one_column(plain, left, right)
            for side in ([each for each in inside if each.x < gutter], [each for each in inside if each.x >= gutter]):
                if side:
                    yield from in_reading_order(side, around(side).left, around(side).right, shapes, depth + 1)
        plain = []
        number += len(band)
    yield from _one_column(plain, left, right)


def _starts_its_first_row(row: list[Rect], table: list[Piece], gutter: float) -> bool:
    """A cell may begin higher than those to its left."""
    first = row[0]
    return isinstance(first, Piece) and first.left > gutter and table[0].top - first.bottom < first.size * 0.7


def _one_column(rows: Rows, left: float, right: float) -> Iterator[Part]:
    lines: list[Piece] = []
    doubt = ""
    for row in rows:
        pieces = pieces_in([row])
        lines += [joined(pieces)] if pieces else []
        is_apart = any(
            after.left - piece.right > 2 * piece.size and _is_figure(after) for piece, after in pairwise(pieces)
        )
        if is_apart and sum(map(_is_figure, pieces)) > 1:
            doubt = doubt or lines[-1].text
        for thing in row:
            if isinstance(thing, Table | Frame):
                yield from (Column(lines, left, right), thing)
                lines = []
    if len(lines) > 2 and sum(map(_is_figure, lines)) > len(lines) * 0.6:
        doubt = doubt or lines[0].text
    yield Column(lines, left, right, doubt)


def _is_figure(piece: Piece) -> bool:
    return len(piece.text) < 25 and piece.text.lstrip("<>≤≥ ")[:1].isdigit() and not marker_of(piece.text)


def _band(rows: Rows, start: int) -> tuple[Rows, float]:
    """The longest run of rows from `start` that a gutter divides, and where the gutter lies."""
    # The two sides' baselines need not agree, so the next row may show the gutter too.
    first = rows[start]
    beside = [thing for row in rows[start + 1 : start + 2] for thing in row if _is_beside(first[0], thing)]
    opening = sorted([*first, *beside], key=lambda thing: thing.left)
    best: tuple[Rows, float] = ([], 0.0)
    for before, after in zip(opening, opening[1:], strict=False):
        gap, end = (before.right, after.left), start
        while end < len(rows) and (narrowed := _narrow(gap, rows[end])):
            gap, end = narrowed, end + 1
        gutter = sum(gap) / 2
        on_right = [number for number in range(start, end) if rows[number][-1].left > gutter]
        if len(on_right) > 1 or (on_right and not all(isinstance(thing, Piece) for thing in opening)):
            floor = max(thing.bottom for number in on_right for thing in rows[number] if thing.left > gutter)
            last = max(number for number in range(start, end) if rows[number][0].top < floor or number in on_right)
            band = rows[start : last + 1]
            band += _overhang(band, rows[last + 1 : end], gutter, to_the_end=end == len(rows))
            if is_loosely_set(band) or is_stacked(band, gutter):
                continue
            best = max(best, (band, gutter), key=lambda each: (len(each[0]), _is_in_prose(*each)))
    return best


def _is_in_prose(band: Rows, gutter: float) -> bool:
    return is_prose([piece for piece in pieces_in(band) if piece.left > gutter])


def _is_beside(thing: Rect, lower: Rect) -> bool:
    return lower.top < thing.bottom + (6 if lower.right < thing.left else 3)


def _narrow(gap: Gap, row: list[Rect]) -> Gap | None:
    low, high = gap
    for thing in row:
        if thing.left < high and thing.right > low:
            low, high = max((low, thing.left), (thing.right, high), key=lambda side: side[1] - side[0])
    return (low, high) if high - low >= _NARROWEST_GUTTER else None


def _overhang(band: Rows, below: Rows, gutter: float, *, to_the_end: bool) -> Rows:
    """The rows by which the left side is longer than the right."""
    if not below or has_side_headings(band, gutter):
        return []
    is_table = reads_as_table(band, gutter)
    is_list = all(marker_of(piece.text) for piece in pieces_in(band))
    is_text = not is_table and not is_list
    if is_text and to_the_end:
        return below
    last = max(thing.bottom for thing in band[-1])
    for number, (line, *_) in enumerate(below):
        if not isinstance(line, Piece):
            return below[:number]
        is_apart = line.top - last > line.size
        if is_text and len(band) > 12:  # All but the heading or caption of what follows at full width.
            ends = (is_apart or line.is_bold) and not any(
                ends_sentence(each.text) or len(each.text) > 30 and not each.is_bold
                for each in pieces_in(below[number + 1 :])
            )
        else:
            ends = is_apart or line.is_bold
        if ends or (is_table and not line.text[:1].islower()) or (is_list and not marker_of(line.text)):
            return below[:number]
        last = line.bottom
    return below


def _down_to_a_rule(band: Rows, gutter: float, shapes: Shapes) -> Rows:
    """Columns start afresh under a rule that crosses them."""
    crossing = (rule.y for rule in shapes.level if rule.left + 30 < gutter < rule.right - 30)
    limit = min((y for y in crossing if y > band[min(2, len(band) - 1)][0].bottom), default=1e9)
    return [row for row in band if row[0].top < limit]


def _take_higher_start(plain: Rows, band: Rows, gutter: float) -> list[Rect]:
    """One column may start higher than the other."""
    taken: list[Rect] = []
    top = min(thing.top for thing in band[0])
    edge = min(thing.left for row in band for thing in row if thing.x >= gutter)
    while plain and top - max(thing.bottom for thing in plain[-1]) < 25:
        if not all(thing.right < gutter or thing.left > edge - 25 and thing.left > gutter for thing in plain[-1]):
            break
        top = min(thing.top for thing in plain[-1])
        taken += plain.pop()
    return taken


def _under_their_labels(pieces: list[Piece], gutter: float, right: float) -> Iterator[Column]:
    """A label may be level with the top of its list or with its middle, so the widest gap parts two lists."""
    labels = lines_of(piece for piece in pieces if piece.x < gutter)
    lines = lines_of(piece for piece in pieces if piece.x >= gutter)
    tops = [-1e9]
    for upper, lower in pairwise(labels):
        gaps = [
            (round((line.top - above.bottom) / 2), line.top)
            for above, line in pairwise(lines)
            if upper.bottom < line.top and above.bottom < lower.top
        ]
        tops.append(max(gaps, default=(0, lower.top))[1])
    for label, top, bottom in zip(labels, tops, [*tops[1:], 1e9], strict=True):
        own = [line for line in lines if top <= line.top < bottom]
        start = own[0].top if own else label.top
        over = replace(label, top=start - label.size * 1.2, bottom=start - label.size * 0.4)
        yield Column([over, *own], min((line.left for line in own), default=label.left), right)


def _with_side_headings(band: Rows, gutter: float, shapes: Shapes, depth: int) -> Iterator[Part]:
    labels = labels_in(band, gutter)
    named = {line.bottom for label in labels for line in label}
    text = [
        thing
        for row in band
        for thing in row
        if thing.x > gutter or thing.bottom not in named and not isinstance(thing, Piece)
    ]
    tops = [-1e9, *(label[0].top - 4 for label in labels[1:]), 1e9]
    for label, top, bottom in zip(labels, tops, tops[1:], strict=False):
        heading = replace(joined(label), style=label[0].style | {"bold"})
        yield Column([heading], heading.left, around(text).right)
        section = [thing for thing in text if top <= thing.top < bottom]
        yield from in_reading_order(section, around(text).left, around(text).right, shapes, depth + 1)
