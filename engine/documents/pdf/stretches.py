"""Gather glyphs into stretches: on one line, with no wide gap, whatever the order in which they were drawn."""

import re
from bisect import bisect_left, bisect_right
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from itertools import pairwise

from engine.documents.geometry import Rect, chains
from engine.documents.pdf.glyphs import Glyph

# Shares of the font size.
WORD_GAP = 0.14
_RUN_GAP = 0.45
_COLUMN_GAP = 0.95
_RISE = 0.18

CITATIONS = re.compile(r"\d{1,3}(?:(?:, ?|[–-])\d{1,3})*[,-]?")
BULLET_SHAPE = re.compile("[•·‣⁃∙▪■-◿❏-❒❖➢➣➤⚫⬛-⬩\U0001f780-\U0001f7ff]")


@dataclass(slots=True)
class _Run:
    glyphs: list[Glyph]
    baseline: float  # Of the line that it belongs to.
    size: float
    order: int

    @property
    def left(self) -> float:
        return self.glyphs[0].left

    @property
    def right(self) -> float:
        return self.glyphs[-1].right


def stretches_of(glyphs: list[Glyph], walls: Sequence[Rect]) -> Iterator[tuple[list[Glyph], float]]:
    """Each with its baseline."""
    runs = [_Run(run, run[0].baseline, run[0].face.size, order) for order, run in enumerate(chains(glyphs, _follows))]
    _put_on_their_lines(runs)
    runs.sort(key=lambda run: run.baseline)
    for line in chains(runs, lambda one, other: other.baseline - one.baseline < min(one.size, other.size) * _RISE):
        y = line[0].baseline - line[0].size / 3
        xs = sorted(wall.x for wall in walls if wall.top < y < wall.bottom)
        line.sort(key=lambda run: run.left)
        kept = [line[0], *(run for before, run in pairwise(line) if not _is_overprint(before, run))]
        for near in _with_stretched_spaces(chains(kept, _is_near)):
            letters = [glyph for run in near for glyph in run.glyphs]
            for part in _between(letters, xs) if xs else [letters]:
                if any(glyph.text for glyph in part):
                    yield part, max(near, key=lambda run: len(run.glyphs)).baseline


def _follows(last: Glyph, glyph: Glyph) -> bool:
    size = last.face.size
    if last.face is not glyph.face and (abs(glyph.face.size - size) > 0.3 or glyph.face.tag.cell != last.face.tag.cell):
        return False
    return (
        abs(glyph.baseline - last.baseline) < size * 0.1
        and last.left - 0.1 <= glyph.left < last.right + size * _RUN_GAP
    )


def _put_on_their_lines(runs: list[_Run]) -> None:
    """Raised and lowered text and dropped capitals have baselines of their own."""
    ordered = sorted(runs, key=lambda run: run.baseline)
    baselines = [run.baseline for run in ordered]
    for run in sorted(runs, key=lambda each: -each.size):
        if len(run.glyphs) > 30 and not CITATIONS.fullmatch("".join(glyph.text for glyph in run.glyphs)):
            continue
        near = ordered[
            bisect_left(baselines, run.baseline - run.size * 0.8) : bisect_right(
                baselines, run.baseline + run.size * 1.2
            )
        ]
        beside = [
            each
            for each in near
            if each is not run and each.left - each.size < run.right and run.left < each.right + each.size * 0.5
        ]
        if len(run.glyphs) == 1 and (run.glyphs[0].text.isupper() or run.glyphs[0].text.isdigit()):
            lines = [
                each
                for each in beside
                if each.size < run.size * 0.55 and each.left > run.left and each.baseline < run.baseline + 2
            ]
            if lines and lines[0].baseline < run.baseline - lines[0].size:
                run.baseline, run.size, run.glyphs[0].face = lines[0].baseline, lines[0].size, lines[0].glyphs[0].face
                lines[0].glyphs[0].after_space, run.glyphs[0].right = run.glyphs[0].text.isdigit(), lines[0].left
                continue
        hosts = [each for each in beside if _can_host(each, run)]
        if hosts:
            host = min(
                hosts,
                key=lambda each: (
                    max(each.left - run.right, run.left - each.right, 1) // 2,
                    abs(each.baseline - run.baseline),
                ),
            )
            for glyph in run.glyphs:
                glyph.raised = host.baseline - run.baseline > host.size * _RISE and not BULLET_SHAPE.match(glyph.text)
            run.baseline, run.size = host.baseline, host.size


def _can_host(host: _Run, run: _Run) -> bool:
    rise = (host.baseline - run.baseline) / host.size
    if min(host.right, run.right) - max(host.left, run.left) > run.size * 0.5:
        return False
    if run.size < host.size * 0.92:
        return -0.4 < rise < 0.7 and (run.size > host.size * 0.4 or len(run.glyphs) < 4)
    is_touching = abs(run.left - host.right) < host.size * 0.15
    return is_touching and 0.22 < rise < 0.6 and len(run.glyphs) < 4 and run.size < host.size * 1.05


def _is_overprint(before: _Run, run: _Run) -> bool:
    """Bold and shadows are sometimes made by printing twice."""
    is_close = abs(run.left - before.left) < min(run.size * 0.15, (run.right - run.left) / 2)
    return is_close and [glyph.text for glyph in before.glyphs] == [glyph.text for glyph in run.glyphs]


def _is_near(before: _Run, run: _Run) -> bool:
    first = run.glyphs[0]
    is_next = run.order == before.order + 1
    widest = 0.6 if not is_next else _COLUMN_GAP + 0.3 * first.after_space
    in_one_cell = (
        first.face.tag.cell == before.glyphs[-1].face.tag.cell
        or not first.face.tag.cell
        or not before.glyphs[-1].face.tag.cell
    )
    return in_one_cell and run.left - before.right < min(run.size, before.size) * widest


def _with_stretched_spaces(groups: list[list[_Run]]) -> list[list[_Run]]:
    """In a justified line, single words stand far apart, but all by the same gap."""

    def may_join(one: list[_Run], other: list[_Run]) -> bool:
        is_next = (
            other[0].order == one[-1].order + 1 and one[0].glyphs[0].face.tag.cell == other[0].glyphs[0].face.tag.cell
        )
        return is_next and _is_one_word(one) and _is_one_word(other)

    result: list[list[_Run]] = []
    for words in chains(groups, may_join):
        alike = chains(pairwise(words), lambda one, other: abs(_gap(*one) - _gap(*other)) < 0.06 * one[0][0].size)
        joins: set[int] = set()
        for pairs in alike:
            if len(pairs) > 1 and sum(after[0].glyphs[0].text.islower() for _, after in pairs) * 3 >= len(pairs):
                joins.update(id(after) for _, after in pairs)
        for word in words:
            if id(word) in joins:
                result[-1] = [*result[-1], *word]
            else:
                result.append(word)
    return result


def _gap(one: list[_Run], other: list[_Run]) -> float:
    return other[0].left - one[-1].right


def _is_one_word(runs: list[_Run]) -> bool:
    glyphs = [glyph for run in runs for glyph in run.glyphs]
    return not any(after.left - glyph.right > glyph.face.size * WORD_GAP for glyph, after in pairwise(glyphs))


def _between(glyphs: list[Glyph], xs: list[float]) -> list[list[Glyph]]:
    def is_same_side(one: Glyph, other: Glyph) -> bool:
        is_touching = other.left - one.right < one.face.size * WORD_GAP and one.face is other.face
        return is_touching or bisect_left(xs, (one.left + one.right) / 2) == bisect_left(
            xs, (other.left + other.right) / 2
        )

    return chains(glyphs, is_same_side)
