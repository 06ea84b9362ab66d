"""What is drawn on and beside letters: strikes, underlines, highlights, bullets and signs."""

from bisect import bisect_left, bisect_right
from collections.abc import Iterator
from dataclasses import replace
from itertools import groupby

from engine.documents.geometry import Rect, chains
from engine.documents.pdf.glyphs import Glyph
from engine.documents.pdf.shapes import Shapes
from engine.documents.symbols import UNDERLINED_SIGNS, UNREADABLE


class _Letters:
    def __init__(self, glyphs: list[Glyph]) -> None:
        self._glyphs = sorted(glyphs, key=lambda glyph: glyph.baseline)
        self._baselines = [glyph.baseline for glyph in self._glyphs]

    def at(self, y: float, low: float, high: float, left: float, right: float) -> list[Glyph]:
        """From left to right, those that have `y` between `low` and `high` ems above their baseline."""
        near = self._glyphs[
            bisect_left(self._baselines, y + 40 * min(low, 0)) : bisect_right(self._baselines, y + 40 * max(high, 0))
        ]
        found = (
            glyph
            for glyph in near
            if low < (glyph.baseline - y) / glyph.face.size < high and left <= (glyph.left + glyph.right) / 2 <= right
        )
        return sorted(found, key=lambda glyph: glyph.left)


def apply_marks(glyphs: list[Glyph], shapes: Shapes, crossed_out: list[Rect]) -> int:
    """Change the glyphs as the marks do, and take those marks from the shapes. Returns how many were struck out."""
    letters = _Letters(glyphs)
    struck = [glyph for place in crossed_out for glyph in letters.at(place.y, -0.1, 0.7, place.left, place.right)]
    struck += _typed_over(glyphs, letters)
    marks: list[Rect] = []
    for line in shapes.lines:
        if crossed := letters.at(line.y, 0.13, 0.55, line.left, line.right):
            struck += crossed
            marks.append(line)
        elif _underline(letters.at(line.y, -0.33, 0.05, line.left, line.right), line):
            marks.append(line)
    for glyph in struck:
        glyph.text = ""  # It keeps its room, so that its line is not taken for two columns.
        shapes.strikes.append(Rect(glyph.left, glyph.baseline - glyph.face.size / 2, glyph.right, glyph.baseline))
    highlights = [
        box for box in shapes.boxes if box.height < 30 and _hugs(box, letters.at(box.y, 0, 0.7, box.left, box.right))
    ]
    marks += highlights
    shapes.boxes = [box for box in shapes.boxes if box not in highlights]
    shapes.level = [rule for rule in shapes.level if not any(mark.encloses(rule) for mark in marks)]
    shapes.upright = [rule for rule in shapes.upright if not any(mark.encloses(rule) for mark in highlights)]
    shapes.dots = [dot for dot in shapes.dots if not _as_glyph(dot, "•", letters, glyphs)]
    for kind in (shapes.pictures, shapes.others):
        kind[:] = [
            shape
            for shape in kind
            if max(shape.width, shape.height) > 14 or not _as_glyph(shape, UNREADABLE, letters, glyphs)
        ]
    return len(struck)


def _typed_over(glyphs: list[Glyph], letters: _Letters) -> Iterator[Glyph]:
    """Letters with a row of dashes on top of them, and those dashes."""
    for is_dash, run in groupby(glyphs, lambda glyph: glyph.text in ("-", "–", "—")):
        for dashes in chains(run, lambda one, other: abs(other.left - one.right) < 1) if is_dash else ():
            first, last = dashes[0], dashes[-1]
            under = letters.at(first.baseline, -0.1, 0.1, first.left, last.right) if len(dashes) > 1 else []
            if sum(glyph.text.isalnum() for glyph in under) > 1:
                yield from under


def _underline(above: list[Glyph], line: Rect) -> bool:
    if not _hugs(line, above, slack=0.45):
        return False
    for glyph in above:
        glyph.underlined = True
    if len(above) == 1:
        above[0].text = UNDERLINED_SIGNS.get(above[0].text, above[0].text)
    return True


def _hugs(shape: Rect, row: list[Glyph], slack: float = 0.12) -> bool:
    """Whether it is as long as the words, with no gap between columns among them."""
    if not row:
        return False
    size = row[0].face.size
    is_whole = all(after.left - glyph.right < 3 * size for glyph, after in zip(row, row[1:], strict=False))
    return is_whole and row[0].left - shape.left < size * slack and shape.right - row[-1].right < size * (slack + 0.3)


def _as_glyph(shape: Rect, text: str, letters: _Letters, glyphs: list[Glyph]) -> bool:
    """A small shape just before a line is its bullet. Before a figure or unit, it may be a sign that we cannot name."""
    row = letters.at(shape.y, 0, 0.75, shape.left - 12, shape.right + 30)
    first = next((glyph for glyph in row if glyph.left > shape.x), None)
    if not first or any(glyph.left < shape.x < glyph.right for glyph in row):
        return False
    gap = (first.left - shape.right) / first.face.size
    if first is not row[0]:
        is_sign = text == UNREADABLE and gap < 0.6 and (first.text.isdigit() or (gap < 0.2 and first.text.islower()))
        if not is_sign:
            return False
    elif gap > 2:
        return False
    elif not first.text.isdigit() and gap > 0.2:
        text = "•"
    glyphs.append(replace(first, text=text, left=shape.left, right=shape.right, underlined=False))
    return True
