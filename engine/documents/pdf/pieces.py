"""Pieces of text: the words of a stretch of glyphs, with their place and their type."""

import re
from collections import Counter
from collections.abc import Iterable, Sequence
from dataclasses import dataclass, replace
from itertools import groupby, pairwise
from statistics import median

from engine.documents.drafts import Style
from engine.documents.geometry import R, Rect
from engine.documents.pdf.glyphs import Face, Glyph
from engine.documents.pdf.stretches import BULLET_SHAPE, CITATIONS, WORD_GAP, stretches_of
from engine.documents.pdf.words import CAPTION
from engine.documents.superscripts import tagged
from engine.documents.symbols import UNREADABLE

_HEIGHT = 0.8  # Of the font size.

_FRACTION = re.compile(r"\[\^(\d{1,2})\] ?⁄")
_CAPTION_LABEL = re.compile(r"(?i:table|figure) [\w.-]+[.:]")
_CITATION = re.compile(r"(?<=[a-z])\(\d[\d,–-]*\)$")  # It may be in any style.
_NOTE_MARK = re.compile(r"\[\^[^\]]{1,3}\]")
_LABEL = re.compile(r"\(?(?:\d{1,2}[a-z]?|[A-Za-z]|[ivx]{2,4})[.)]|\d{1,2}(?:\.\d{1,2})+\.?|[•o*–—✓✔-]")


@dataclass(frozen=True, slots=True, eq=False)
class Piece(Rect):
    """Its bottom is its baseline."""

    text: str  # With raised text written as `[^2]`.
    face: Face  # Of most of its letters.
    style: Style  # What all its words share.
    first_word: float  # How wide that is.
    is_turned: bool = False
    is_link: bool = False

    @property
    def size(self) -> float:
        return self.face.size

    @property
    def is_bold(self) -> bool:
        return "bold" in self.style


def pieces_of(glyphs: list[Glyph], walls: Sequence[Rect]) -> list[Piece]:
    """No piece reaches across one of the upright rules in `walls`."""
    pieces = [_piece(stretch, baseline) for stretch, baseline in stretches_of(glyphs, walls)]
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


def as_raised(text: str) -> str:
    """A run of citations may be too long for one mark."""
    is_too_long = tagged(text) == text and CITATIONS.fullmatch(text)
    return " ".join(map(tagged, re.findall(r"[\d–-]+,?", text))) if is_too_long else tagged(text)


def _line_of(rect: Rect) -> float:
    return rect.bottom if isinstance(rect, Piece) and not rect.is_turned else rect.top + 6


def _piece(glyphs: list[Glyph], baseline: float) -> Piece:
    letters = [glyph for glyph in glyphs if glyph.text.isalnum() and not glyph.raised] or glyphs
    faces = {id(glyph.face): glyph.face for glyph in letters}
    counts = Counter(id(glyph.face) for glyph in letters)
    face = faces[counts.most_common(1)[0][0]]
    if all(not glyph.text.islower() for glyph in letters):  # Small capitals count by their initials.
        face = max(faces.values(), key=lambda each: round(each.size))
    cited = _CITATION.search("".join(glyph.text[:1] or " " for glyph in glyphs[-20:]))
    worded = {id(glyph.face) for glyph in glyphs[: -len(cited[0])] if glyph.text.isalnum()} if cited else faces
    style = face.style.intersection(
        *(each.style for key, each in faces.items() if key in worded and not each.font.has_signs)
    )
    if all(glyph.underlined for glyph in letters):
        style |= {"underline"}
    gaps = [0.0, *(glyph.left - before.right for before, glyph in pairwise(glyphs))]
    alphabetic = "".join(glyph.text for glyph in letters if glyph.text.isalpha())
    is_in_capitals = len(alphabetic) > 7 and alphabetic.isupper()
    is_lettering = len(letters) > 4 and (len(alphabetic) > len(glyphs) * 0.7 or is_in_capitals)
    least = face.size * WORD_GAP + (max(median(gaps), 0) * 1.6 if is_lettering else 0)
    is_spaced_out = least > face.size * WORD_GAP * 2
    spaced = [
        gap > least or (glyph.after_space and (not is_spaced_out or gap > least * 0.75))
        for gap, glyph in zip(gaps, glyphs, strict=True)
    ]
    spaced[0] = False
    texts = [" " * space + glyph.text for space, glyph in zip(spaced, glyphs, strict=True)]
    if _is_bullet(glyphs, len(glyphs) == 1 or spaced[1]):
        texts[0], glyphs[0].raised = "• ", False
    parts = []
    for raised, group in groupby(zip(glyphs, texts, strict=True), key=lambda each: each[0].raised):
        text = "".join(each for _, each in group)
        parts.append(" " * text.startswith(" ") + as_raised(text.strip()) if raised else text)
    left, right = glyphs[0].left, max(glyph.right for glyph in glyphs)
    word_end = glyphs[spaced.index(True) - 1].right if True in spaced else right
    text = " ".join(_FRACTION.sub(r" \1/", "".join(parts)).split())
    return Piece(left, baseline - face.size * _HEIGHT, right, baseline, text, face, style, word_end - left)


def _is_bullet(glyphs: list[Glyph], stands_apart: bool) -> bool:
    first = glyphs[0]
    if BULLET_SHAPE.match(first.text):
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
        is_walled = any(last.x < wall.x < piece.left + 1 and wall.top < piece.y < wall.bottom for wall in walls)
        is_in_one_cell = last.face.tag.cell in (0, piece.face.tag.cell) and not is_walled
        gap = (piece.left - last.right) / piece.size
        if _is_badge(last, piece, gap) or (is_in_one_cell and ((is_ornament and gap < 4) or _labels(last, piece, gap))):
            result[-1] = joined([replace(last, text="•") if is_ornament else last, piece])
        else:
            result.append(piece)
    return result


def _is_badge(label: Piece, piece: Piece, gap: float) -> bool:
    """A heading's letter or number on a coloured square."""
    return len(label.text) == 1 and label.face.colour != piece.face.colour and piece.text.isupper() and gap < 2


def _labels(label: Piece, piece: Piece, gap: float) -> bool:
    if label.text.isdigit():
        is_display = label.size > 11.5 or (label.is_bold and len(piece.text) > 30)
        return is_display and label.style == piece.style and piece.text[0].isupper() and gap < 1.7
    if _CAPTION_LABEL.fullmatch(label.text):
        return label.style == piece.style and not CAPTION.match(piece.text) and gap < 6
    if _NOTE_MARK.fullmatch(label.text):
        return gap < 1.5 and piece.text[0].isalpha()
    if not _LABEL.fullmatch(label.text) or piece.text == "•":
        return False
    could_be_a_value = label.text[-1].isdigit() or label.text in "*–—✓✔-"
    return gap < 2.5 and bool(re.match(r"[^\W\d]{2}", piece.text)) if could_be_a_value else gap < 4
