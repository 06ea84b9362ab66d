"""The rules, boxes and other shapes that can be seen on a page."""

from dataclasses import dataclass, field
from itertools import pairwise

from engine.documents.geometry import Point, Rect, chains, through
from engine.documents.pdf.objects import IMAGE, PATH, Drawn, Stroke, strokes_of
from engine.documents.pdf.sight import Sight

SNAP = 3.0  # Rules that are closer than this are one.
_THICKEST_RULE = 4.5
_MAX_PATHS = 3_000  # More are a drawing, whose outlines need not be traced.


@dataclass
class Shapes:
    level: list[Rect] = field(default_factory=list)  # Rules, and the edges of boxes and shading.
    upright: list[Rect] = field(default_factory=list)
    lines: list[Rect] = field(default_factory=list)  # The level rules that are no edges, and may mark text.
    boxes: list[Rect] = field(default_factory=list)
    others: list[Rect] = field(default_factory=list)  # Curves, arrows, discs and the like.
    diagonals: list[Rect] = field(default_factory=list)  # The long straight ones among those.
    dots: list[Rect] = field(default_factory=list)
    pictures: list[Rect] = field(default_factory=list)
    strikes: list[Rect] = field(default_factory=list)  # Where a letter was struck out, or cannot be seen.


def read_shapes(objects: list[Drawn], sight: Sight, page: Rect) -> Shapes:
    shapes = Shapes(pictures=[Rect(*each.sides) for each in objects if each.kind == IMAGE and page.holds(each)])
    paths = [each for each in objects if each.kind == PATH and page.is_near(each, 0)]
    for path in paths:
        if len(paths) > _MAX_PATHS and min(path.width, path.height) > _THICKEST_RULE and path.area < 100:
            shapes.others.append(Rect(*path.sides))
            continue
        for stroke in strokes_of(path):
            _add(stroke, shapes, sight, page)
    shapes.level = _seen(merged(shapes.level), sight)
    shapes.upright = _seen(_flipped(merged(_flipped(shapes.upright))), sight)
    shapes.lines = _seen(merged(shapes.lines, snap=0.4), sight, least=2.5)
    return shapes


def merged(rules: list[Rect], snap: float = SNAP) -> list[Rect]:
    """Level rules, with those that continue one another joined."""
    result: list[Rect] = []
    for row in chains(sorted(rules, key=lambda rule: rule.y), lambda one, other: other.y - one.y < snap * 0.6):
        start = len(result)
        for rule in sorted(row, key=lambda each: each.left):
            if len(result) > start and rule.left - (last := result[-1]).right < snap:
                top, bottom = min(last.top, rule.top), max(last.bottom, rule.bottom)
                result[-1] = Rect(last.left, top, max(last.right, rule.right), bottom)
            else:
                result.append(rule)
    return result


def _flipped(rects: list[Rect]) -> list[Rect]:
    return [Rect(rect.top, rect.left, rect.bottom, rect.right) for rect in rects]


def _seen(rules: list[Rect], sight: Sight, least: float = 5) -> list[Rect]:
    result = []
    for rule in rules:
        parts = sight.seen_parts(rule)
        for run in chains(parts, lambda one, other: one.is_near(other, _THICKEST_RULE)):  # Dashes and crossings.
            whole = Rect(run[0].left, run[0].top, run[-1].right, run[-1].bottom)
            if max(whole.width, whole.height) >= least:
                result.append(whole)
    return result


def _add(stroke: Stroke, shapes: Shapes, sight: Sight, page: Rect) -> None:
    box = through(stroke.points)
    thin, long = sorted((box.width, box.height))
    steps = list(pairwise(stroke.points))
    is_square = not stroke.is_curved and all(map(_is_straight, steps))
    if thin > 1.8 and long < 9 and long < thin * 1.3 and len(steps) > 3:
        shapes.dots.append(box)
    elif (
        thin < _THICKEST_RULE and long > 2 * thin and (is_square or long > 10 * thin or stroke.is_curved and long > 20)
    ):
        (shapes.level if box.width > box.height else shapes.upright).append(box)
        if box.width > box.height:
            shapes.lines.append(box)
    elif box.area > page.area * 0.85 or not sight.has_detail(
        Rect(box.left - 1, box.top - 1, box.right + 1, box.bottom + 1)
    ):
        return
    elif (is_square and len(steps) in (4, 5)) or (is_square and stroke.is_filled) or _is_rounded_box(stroke, box):
        shapes.boxes.append(box)
        shapes.level += [Rect(box.left, y, box.right, y) for y in (box.top, box.bottom)]
        shapes.upright += [Rect(x, box.top, x, box.bottom) for x in (box.left, box.right)]
    elif is_square:
        for side in map(through, steps):
            (shapes.level if side.width > side.height else shapes.upright).append(side)
    elif long > 2:
        shapes.others.append(box)
        if len(steps) == 1 and box.width > max(box.height, 12):
            (shapes.lines if box.height < 11 else shapes.diagonals).append(box)


def _is_straight(step: tuple[Point, Point]) -> bool:
    (x0, y0), (x1, y1) = step
    return min(abs(x1 - x0), abs(y1 - y0)) < 0.7


def _is_rounded_box(stroke: Stroke, box: Rect) -> bool:
    """Most of its top and of its bottom is one straight side."""
    sides = [through(step) for step in pairwise(stroke.points) if _is_straight(step)]
    long = [side for side in sides if side.width > box.width * 0.6]
    return stroke.is_curved and all(any(abs(side.y - y) < 1 for side in long) for y in (box.top, box.bottom))
