"""How a document is set, and so how its broken words are to be mended."""

import re
from collections import Counter
from collections.abc import Iterable
from dataclasses import dataclass
from itertools import pairwise

from engine.documents.drafts import tidy
from engine.documents.pdf.pieces import Piece

DASHES = re.compile(r"^[-–_ ]{4,}|[-–_ ]{4,}$")


@dataclass(frozen=True, slots=True)
class Habits:
    size: float
    colour: tuple[int, ...]
    leadings: dict[int, float]  # By size: from one line of a paragraph to the next, as a share of the size.
    words: frozenset[str]
    breaks_words: bool  # At the ends of lines.


def habits_of(pages: Iterable[list[Piece]]) -> Habits:
    sizes: Counter[float] = Counter()
    colours: Counter[tuple[int, ...]] = Counter()
    leadings: Counter[tuple[int, float]] = Counter()
    words: set[str] = set()
    hyphens = lines = 0
    for pieces in pages:
        for number, piece in enumerate(pieces):
            hyphens, lines = hyphens + piece.text.endswith("-"), lines + 1
            sizes[round(piece.size, 1)] += len(piece.text)
            colours[piece.face.colour] += len(piece.text)
            words.update(re.findall(r"\w+(?:-\w+)*", piece.text.lower())[piece.text[0].islower() :])
            above = (each for each in reversed(pieces[max(0, number - 4) : number]) if abs(each.left - piece.left) < 25)
            if (
                piece.text[0].islower()
                and (before := next(above, None))
                and len(before.text) > 25
                and piece.text[1:2] not in (".", ")")
            ):
                leadings[round(piece.size), round((piece.bottom - before.bottom) / piece.size, 1)] += 1
    return Habits(
        max(sizes, key=sizes.__getitem__, default=10),
        max(colours, key=colours.__getitem__, default=()),
        {size: leading for (size, leading), _ in reversed(leadings.most_common()) if leading < 2.5},
        frozenset(words),
        hyphens > lines * 0.04,
    )


def text_of(lines: list[Piece], habits: Habits) -> str:
    parts = [lines[0].text]
    for above, line in pairwise(lines):
        broken, rest = re.search(r"(\w+)[-–/]$", above.text[-40:]), re.match(r"\w+", line.text)
        if (
            not broken
            or not rest
            or (rest[0] in ("and", "or", "to") and f"{broken[1]}{rest[0]}".lower() not in habits.words)
        ):
            parts.append("" if _is_unbroken(above.text, line.text) else " ")
        elif above.text[-1] == "-" and _is_one_word(broken[1], rest[0], habits):
            parts[-1] = parts[-1][:-1]
        parts.append(line.text)
    return tidy(DASHES.sub("", "".join(parts)))


def _is_unbroken(above: str, line: str) -> bool:
    """A line may end inside a web address, or after a minus sign."""
    is_address = line[0].islower() and re.search(r"://\S*[./]$", above[-120:])
    return bool(is_address or (line[0].isdigit() and re.search(r"\b(?:was|were|is|of|and|to|by|at) [-−]$", above[-8:])))


def _is_one_word(start: str, rest: str, habits: Habits) -> bool:
    """Whether a hyphen is there only to break the line, going by the document's other words."""
    if not (start.isalpha() and rest.isalpha()):
        return False
    start, is_lower, rest = start.lower(), rest.islower() and not start.isupper(), rest.lower()
    if f"{start}-{rest}" in habits.words:
        return False
    return start + rest in habits.words or (is_lower and rest not in habits.words and habits.breaks_words)
