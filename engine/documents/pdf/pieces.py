"""From glyphs to pieces of text: runs on one baseline, with no wide gap."""

import re
from bisect import bisect_left, bisect_right
from collections import Counter
from collections.abc import Iterable, Sequence
from dataclasses import dataclass, replace
from itertools import groupby, pairwise
from statistics import median

from engine.documents.drafts import Style
from engine.documents.pdf.geometry import R, Rect, chains
from engine.documents.pdf.glyphs import Face, Glyph
from engine.documents.superscripts import tagged
from engine.documents.symbols import UNREADABLE

# Shares of the font size.
_WORD_GAP = 0.14
_RUN_GAP = 0.45
_COLUMN_GAP = 0.95
_RISE = 0.18
_HEIGHT = 0.8

_SHAPE = re.compile("[•·‣⁃∙▪■-◿❏-❒❖➢➣➤⚫⬛-⬩\U0001f780-\U0001f7ff]")
_LABEL = re.compile(r"\(?(?:\d{1,2}[a-z]?|[A-Za-z]|[ivx]{2,4})[.)]|\d{1,2}(?:\.\d{1,2})+\.?|[•o*–—✓✔-]")


@dataclass(frozen=True, slots=True, eq=False)
class Piece(Rect):
    """Its bottom is its baseline."""

    text: str  # With raised text written as `[^2]`.
    face: Face  # Of most of its letters.
    style: Style  # What all its words share.
    first_word: float  # How wide that is.
    is_turned: bool = False

    @property
    def size(self) -> float:
        return self.face.size

    @property
    def is_bold(self) -> bool:
        return "bold" in self.style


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


def pieces_of(glyphs: list[Glyph], walls: Sequence[Rect]) -> list[Piece]:
    """No piece reaches across one of the upright rules in `walls`."""
    runs = [_Run(run, run[0].baseline, run[0].face.size, order) for order, run in enumerate(chains(glyphs, _follows))]
    _put_on_their_lines(runs)
    runs.sort(key=lambda run: run.baseline)
    pieces = []
    for line in chains(runs, lambda one, other: other.baseline - one.baseline < min(one.size, other.size) * _RISE):
        y = line[0].baseline - line[0].size / 3
        xs = sorted(wall.x for wall in walls if wall.top < y < wall.bottom)
        line.sort(key=lambda run: run.left)
        kept = [line[0], *(run for before, run in pairwise(line) if not _is_overprint(before, run))]
        for near in chains(kept, _is_near):
            letters = [glyph for run in near for glyph in run.glyphs]
            for part in _between(letters, xs) if xs else [letters]:
                if any(glyph.text for glyph in part):
                    pieces.append(_piece(part, max(near, key=lambda run: len(run.glyphs)).baseline))
    return [piece for row in rows_of(pieces) for piece in _with_labels(row, walls)]


def rows_of(rects: Iterable[R]) -> list[list[R]]:
    """From top to bottom, each from left to right. A box or table shares a row with what is level with its top."""
    rows: list[list[R]] = []
    for rect in sorted(rects, key=_line_of):
        first = rows[-1][0] if rows else None
        if first and _line_of(rect) - _line_of(first) < min(rect.height, first.height, 12) * 0.55:
            rows[-1].append(rect)
        else:
            rows.append([rect])
    return [sorted(row, key=lambda each: each.left) for row in rows]


def joined(row: Sequence[Piece]) -> Piece:
    if len(row) == 1:
        return row[0]
    main = max(row, key=lambda piece: len(piece.text))
    style = main.style.intersection(*(piece.style for piece in row if re.search(r"\w\w", piece.text)))
    text, right = " ".join(piece.text for piece in row), max(piece.right for piece in row)
    return replace(main, text=text, style=style, left=row[0].left, right=right, first_word=row[0].first_word)


def lines_of(pieces: Iterable[Piece]) -> list[Piece]:
    return [joined(row) for row in rows_of(pieces)]


def _line_of(rect: Rect) -> float:
    return rect.bottom if isinstance(rect, Piece) and not rect.is_turned else rect.top + 6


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
        if len(run.glyphs) > 30:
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
                glyph.raised = host.baseline - run.baseline > host.size * _RISE and not _SHAPE.match(glyph.text)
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


def _between(glyphs: list[Glyph], xs: list[float]) -> list[list[Glyph]]:
    def is_same_side(one: Glyph, other: Glyph) -> bool:
        is_touching = other.left - one.right < one.face.size * _WORD_GAP
        return is_touching or bisect_left(xs, (one.left + one.right) / 2) == bisect_left(xs, other.right)

    return chains(glyphs, is_same_side)


def _piece(glyphs: list[Glyph], baseline: float) -> Piece:
    letters = [glyph for glyph in glyphs if glyph.text.isalnum() and not glyph.raised] or glyphs
    faces = {id(glyph.face): glyph.face for glyph in letters}
    counts = Counter(id(glyph.face) for glyph in letters)
    face = faces[counts.most_common(1)[0][0]]
    if all(not glyph.text.islower() for glyph in letters):  # Small capitals count by their initials.
        face = max(faces.values(), key=lambda each: round(each.size))
    style = face.style.intersection(*(each.style for each in faces.values() if not each.font.has_signs))
    if all(glyph.underlined for glyph in letters):
        style |= {"underline"}
    gaps = [0.0, *(glyph.left - before.right for before, glyph in pairwise(glyphs))]
    is_lettering = len(letters) > 4 and sum(glyph.text.isalpha() for glyph in letters) > len(glyphs) * 0.7
    least = face.size * _WORD_GAP + (max(median(gaps), 0) if is_lettering else 0)
    spaced = [gap > least or (glyph.after_space and gap > -face.size) for gap, glyph in zip(gaps, glyphs, strict=True)]
    spaced[0] = False
    texts = [" " * space + glyph.text for space, glyph in zip(spaced, glyphs, strict=True)]
    if _is_bullet(glyphs, len(glyphs) == 1 or spaced[1]):
        texts[0], glyphs[0].raised = "• ", False
    parts = []
    for raised, group in groupby(zip(glyphs, texts, strict=True), key=lambda each: each[0].raised):
        text = "".join(each for _, each in group)
        parts.append(" " * text.startswith(" ") + tagged(text.strip()) if raised else text)
    left, right = glyphs[0].left, max(glyph.right for glyph in glyphs)
    word_end = glyphs[spaced.index(True) - 1].right if True in spaced else right
    text = " ".join("".join(parts).split())
    return Piece(left, baseline - face.size * _HEIGHT, right, baseline, text, face, style, word_end - left)


def _is_bullet(glyphs: list[Glyph], stands_apart: bool) -> bool:
    first = glyphs[0]
    if _SHAPE.match(first.text):
        return first.text != "·" or stands_apart
    before_words = len(glyphs) > 1 and stands_apart and glyphs[1].text.isalpha()
    return before_words and _is_ornament(first.text, first.face)


def _is_ornament(text: str, face: Face) -> bool:
    return text == UNREADABLE or (len(text) == 1 and "ding" in face.font.name.lower() and text not in "✓✔✗✘🗶🗴☑☒↑↓🡩🡫")


def _with_labels(row: list[Piece], walls: Sequence[Rect]) -> list[Piece]:
    """Join a bullet or number to the text after it."""
    result = [row[0]]
    for piece in row[1:]:
        last = result[-1]
        is_ornament = _is_ornament(last.text, last.face) and piece.text[0].isalpha()
        is_figure = last.text[0].isdigit() and last.text[-1].isdigit() or last.text in "*–—✓✔-"
        is_label = (is_ornament or _LABEL.fullmatch(last.text)) and not (
            is_figure and not re.match(r"[^\W\d]{2}", piece.text)
        )
        is_label = is_label or (
            last.text.isdigit()
            and last.size > 11.5
            and last.face.style == piece.face.style
            and piece.text[0].isupper()
            and piece.left - last.right < 1.7 * piece.size
        )
        is_close = piece.left - last.right < piece.size * (2.5 if is_figure else 4) and last.face.tag.cell in (
            0,
            piece.face.tag.cell,
        )
        if (
            is_label
            and is_close
            and piece.text != "•"
            and not any(last.x < wall.x < piece.left + 1 and wall.top < piece.y < wall.bottom for wall in walls)
        ):
            result[-1] = joined([replace(last, text="•") if is_ornament else last, piece])
        else:
            result.append(piece)
    return result
