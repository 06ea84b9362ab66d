"""What the alignment of text shows: columns, and whether they hold prose or a table's entries."""

from collections.abc import Sequence
from itertools import pairwise
from statistics import median

from engine.documents.geometry import Rect, around
from engine.documents.pdf.pieces import Piece, rows_of


def columns_of(rects: Sequence[Rect]) -> list[Rect]:
    """From left to right. What reaches over several columns, as a shared header does, is in none."""
    beside = _side_by_side(rects)
    groups: list[tuple[Rect, list[Rect]]] = []
    for rect in sorted(beside, key=lambda each: each.width):
        under = [group for group in groups if group[0].shared_width(rect) > 0]
        if not any(_are_level(one[1], other[1]) for number, one in enumerate(under) for other in under[:number]):
            groups = [group for group in groups if all(group is not each for each in under)]
            members = [rect, *(each for group in under for each in group[1])]
            groups.append((around([rect, *(group[0] for group in under)]), members))
    result: list[list[Rect]] = []
    for _, members in sorted(groups, key=lambda group: group[0].left):
        # A header may stand to the left of its own figures, which are set to the right.
        if result and not _are_level(result[-1], members) and min(len(result[-1]), len(members)) == 1:
            result[-1] += members
        else:
            result.append(members)
    return list(map(around, result))


def _side_by_side(rects: Sequence[Rect]) -> list[Rect]:
    ordered = sorted(rects, key=lambda rect: rect.top)
    found: dict[Rect, None] = {}
    for number, rect in enumerate(ordered):
        for other in ordered[number + 1 : number + 30]:
            if other.top > rect.bottom:
                break
            if rect.shared_width(other) < 0:
                found[rect] = found[other] = None
    return list(found)


def _are_level(some: list[Rect], others: list[Rect]) -> bool:
    return any(one.top < other.bottom and other.top < one.bottom for one in some for other in others)


def is_prose(pieces: Sequence[Piece]) -> bool:
    """Long lines, many of which go on from the one above."""
    if len(pieces) < 2 or median(len(piece.text) for piece in pieces) < 22:
        return False
    runs_on = sum(below.text[0].islower() or below.text[0] == "•" for _, below in pairwise(pieces))
    return runs_on >= len(pieces) * 0.3


def are_columns_of_prose(pieces: Sequence[Piece]) -> bool:
    columns = [
        [piece for piece in pieces if column.shared_width(piece) > piece.width / 2] for column in columns_of(pieces)
    ]
    prose = [column for column in columns if is_prose(column) and len(column) > len(pieces) * 0.2]
    return len(prose) > 1 and sum(map(len, prose)) > len(pieces) * 0.7


def paired_share(pieces: Sequence[Piece]) -> float:
    """The share of lines that have text side by side."""
    rows = rows_of(pieces)
    return sum(len(row) > 1 for row in rows) / len(rows) if rows else 0
