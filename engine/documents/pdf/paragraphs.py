"""Join a PDF's lines into headings, paragraphs and items."""

import re
from collections import Counter
from dataclasses import dataclass, replace

from engine.documents.drafts import Line, Style, ends_sentence, opening_style, tidy
from engine.documents.lists import BULLET
from engine.documents.pdf.layout import Column
from engine.documents.pdf.pages import Page
from engine.documents.pdf.pieces import Piece
from engine.documents.superscripts import split_note

_SECTION_NUMBER = re.compile(r"(\d{1,2}(?:\.\d{1,2})*)\.? +[A-Z]")
_DASHES = re.compile(r"^[-–_ ]{4,}|[-–_ ]{4,}$")
_MAX_HEADING_WORDS = 25
_BODY_LEVEL = 1_000  # Larger type has a lower level; headings in body type come after this.


@dataclass(frozen=True, slots=True)
class Habits:
    """How one document is set."""

    size: float
    leading: float  # From one line of a paragraph to the next, as a share of the size.
    words: frozenset[str]


@dataclass(frozen=True, slots=True)
class Placed:
    piece: Piece
    column: Column
    page: int | None
    margin: float  # Where lines wrap.


def habits_of(pages: list[Page]) -> Habits:
    sizes: Counter[float] = Counter()
    leadings: Counter[float] = Counter()
    for page in pages:
        for number, piece in enumerate(page.pieces):
            sizes[round(piece.size, 1)] += len(piece.text)
            above = (
                each for each in reversed(page.pieces[max(0, number - 4) : number]) if abs(each.left - piece.left) < 25
            )
            if piece.text[:1].islower() and piece.size and (before := next(above, None)) and len(before.text) > 25:
                leadings[round((piece.bottom - before.bottom) / piece.size, 1)] += 1
    words = frozenset(
        word for page in pages for piece in page.pieces for word in re.findall(r"\w+", piece.text.lower())
    )
    return Habits(
        max(sizes, key=sizes.__getitem__, default=10), max(leadings, key=leadings.__getitem__, default=1.3), words
    )


def place(column: Column, page: int | None, habits: Habits) -> list[Placed]:
    """A box or an indented quote wraps short of its column, so each block of close lines has its own margin."""
    blocks: list[list[Piece]] = []
    for line in column.lines:
        if not blocks or is_apart(blocks[-1][-1], line, habits):
            blocks.append([])
        blocks[-1].append(line)
    least = column.right - (column.right - column.left) * 0.1
    margins = [max(least, *(line.right for line in block)) for block in blocks]
    return [Placed(line, column, page, margin) for block, margin in zip(blocks, margins, strict=True) for line in block]


def is_apart(above: Piece, line: Piece, habits: Habits) -> bool:
    return line.bottom - above.bottom > line.size * (max(habits.leading, 1.2) + 0.2)


def continues(first: Placed, last: Placed, placed: Placed, habits: Habits) -> bool:
    """Whether a line goes on with the paragraph that runs from `first` to `last`."""
    above, line = last.piece, placed.piece
    text = line.text
    if abs(above.size - line.size) > 0.6 or text.startswith("[^") or _DASHES.search(text) or _DASHES.search(above.text):
        return False
    word = (line.right - line.left) * (len(text.split()[0]) + 2) / len(text)
    is_full = above.right + word >= last.margin
    bullet = BULLET.match(text)
    if split_note(text)[0] and split_note(first.piece.text)[0]:
        return False
    if bullet and (bullet["bullet"] or not is_full or ends_sentence(above.text) or BULLET.match(first.piece.text)):
        return False
    if placed.column is not last.column:
        if BULLET.match(first.piece.text) and line.left < placed.column.left + 3 and not text[0].islower():
            return False
        return is_full and not ends_sentence(above.text) and (above.is_bold == line.is_bold or text[0].islower())
    if is_apart(above, line, habits):
        return False
    if BULLET.match(first.piece.text):
        hangs = line.left > first.piece.left + 3
        if hangs or last is not first and last.piece.left > first.piece.left + 3:
            return hangs
    if above.is_bold != line.is_bold and not text[0].islower():
        if line.is_bold and "bold" not in above.runs[-1][1]:
            return False
        return is_full and not ends_sentence(above.text) and not (above.is_bold and last is first)
    is_centred = (
        line.left > last.column.left + 3 * line.size and abs(line.left + line.right - above.left - above.right) < 8
    )
    is_long = above.right - last.column.left > (last.margin - last.column.left) * 0.85
    runs_on = is_long and not ends_sentence(above.text) and (text[0].islower() or is_centred)
    return runs_on or (is_full and not above.text.endswith(":"))


def as_line(lines: list[Placed], habits: Habits) -> Line:
    runs = _unwrapped([placed.piece for placed in lines], habits)
    first = lines[0]
    text = tidy("".join(run for run, _ in runs))
    style, styled = opening_style(runs)
    line = Line("paragraph", text, page=first.page, style=style, styled=styled)
    bare = _DASHES.sub("", text)
    if level := _heading_level(bare, first.piece, "bold" in style and styled == len(text), habits):
        return Line("heading", bare, level, page=first.page)
    if (bullet := BULLET.match(text)) and bullet["dash"] != "*":  # An asterisk may mark a note.
        indent = 1 + round(max(first.piece.left - first.column.left, 0) / 6)
        return replace(line, kind="item", text=text[bullet.end() :], level=indent, ordered=bool(bullet["number"]))
    return line if bare == text else Line("paragraph", bare, page=first.page)


def _unwrapped(pieces: list[Piece], habits: Habits) -> list[tuple[str, Style]]:
    runs = list(pieces[0].runs)
    for above, piece in zip(pieces, pieces[1:], strict=False):
        broken, rest = re.search(r"(\w+)([-\u00ad])$", above.text[-40:]), re.match(r"\w*", piece.text)
        if not broken or not rest:
            runs.append((" ", frozenset()))
        elif broken[1].isalpha() and f"{broken[1]}{rest[0]}".lower() in habits.words:
            runs[-1] = (runs[-1][0][:-1], runs[-1][1])  # Elsewhere the word has no hyphen.
        runs += piece.runs
    return runs


def _heading_level(text: str, first: Piece, is_bold: bool, habits: Habits) -> int:
    if len(text.split()) > _MAX_HEADING_WORDS or text.endswith((".", ",")) or not re.match(r"[\w“\"]", text):
        return 0
    if first.size > habits.size * 1.08 and (is_bold or first.size > habits.size * 1.15):
        return max(_BODY_LEVEL - round(first.size * 2), 2)
    if is_bold and (number := _SECTION_NUMBER.match(text)) and not text.endswith(":"):
        return _BODY_LEVEL + number[1].count(".")
    return _BODY_LEVEL if is_bold and text.isupper() and len(text) > 3 and not text.startswith("TABLE") else 0
