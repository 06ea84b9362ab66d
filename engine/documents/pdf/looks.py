"""How a heading is set, and how much that makes it stand out."""

from collections import Counter, defaultdict
from dataclasses import dataclass, replace
from itertools import pairwise
from statistics import mode

from engine.documents.pdf.flow import Block
from engine.documents.pdf.habits import Habits
from engine.documents.pdf.paragraphs import Paragraph
from engine.documents.pdf.words import is_advice_label

_DISPLAY = 3  # Titles of more than this times the body's size are sized to fit, not by rank.
_SMALLEST = 0.7  # Of the body's size.


@dataclass(frozen=True, slots=True)
class Look:
    size: float
    style: frozenset[str]
    colour: tuple[int, ...]
    is_capitals: bool
    is_centred: bool


def look_of(paragraph: Paragraph, habits: Habits) -> Look:
    first, column = paragraph.first, paragraph.column
    is_centred = (
        first.left > column.left + 2 * first.size
        and not is_advice_label(paragraph.text)  # "Don't" is never under "Do".
        and abs(first.x - (column.left + column.right) / 2) < (column.right - column.left) * 0.06
        and sum(abs(line.left - first.left) < 1 and line.width > first.width for line in column.lines) < 3
    )
    is_capitals = paragraph.text.isupper() and len(paragraph.text) > 5
    size = min(first.size, habits.size * _DISPLAY)
    return Look(round(size * 2) / 2, paragraph.style, first.face.colour, is_capitals, is_centred)


def weights_of(blocks: list[Block], looks: dict[Paragraph, Look], habits: Habits) -> dict[Look, float]:
    """Of two looks that stand out about as much, the one that is always set directly over the other ranks higher."""
    weights = {look: weight_of(look, habits) for look in looks.values()}
    in_order = [looks.get(block) if isinstance(block, Paragraph) else None for block in blocks]
    seen: set[Look] = set()
    for look in filter(None, in_order):  # Italics rank lower, unless they come first.
        upright = replace(look, style=look.style - {"italics"})
        if look not in seen and upright != look and upright in weights and upright not in seen:
            weights[look] = weights[upright] * 1.03
        seen.add(look)
    stacked = Counter((upper, lower) for upper, lower in pairwise(in_order) if upper and lower)
    for (upper, lower), count in stacked.items():
        if count > 1 and not stacked[lower, upper] and upper.size >= lower.size:
            weights[upper] = max(weights[upper], min(weights[lower] * 1.03, weights[upper] * 1.15))
    return weights


def weight_of(look: Look, habits: Habits) -> float:
    factors = {
        1.15: "bold" in look.style,
        1.1: look.is_centred,
        1.09: look.colour != habits.colour,
        1.08: look.is_capitals,
        1.03: "underline" in look.style,
        0.97: "italics" in look.style,
    }
    weight = look.size
    for factor, applies in factors.items():
        weight *= factor if applies else 1
    return weight


def is_directly_over(upper: Paragraph, lower: Block | None) -> bool:
    if not isinstance(lower, Paragraph) or lower.column is not upper.column:
        return False
    return lower.first.top - upper.lines[-1].bottom < upper.first.size * 1.6


def small_heading_looks(
    short: list[tuple[Paragraph, Block | None]], looks: dict[Paragraph, Look], habits: Habits
) -> set[Look]:
    """Headings in another typeface may be smaller than the text. Unlike notes, they lie directly over it."""
    over_text = defaultdict(list)
    for paragraph, after in short:
        if paragraph.style and _SMALLEST < paragraph.first.size / habits.size < 0.95:
            is_text = isinstance(after, Paragraph) and abs(after.first.size - habits.size) < 0.4
            over_text[looks[paragraph]].append(is_text and is_directly_over(paragraph, after))
    return {look for look, each in over_text.items() if sum(each) > max(1, len(each) / 4)}


def without_slips(looks: dict[Paragraph, Look]) -> dict[Paragraph, Look]:
    """A heading that comes again and again has the look that it mostly has, if that is of about its size."""
    by_text = defaultdict(list)
    for heading, look in looks.items():
        by_text[heading.text].append(look)
    usual = {text: mode(each) for text, each in by_text.items() if each.count(mode(each)) > max(5, len(each) / 2)}
    return {
        heading: common if abs((common := usual.get(heading.text, look)).size - look.size) <= 1 else look
        for heading, look in looks.items()
    }


def shifts_of(blocks: list[Block], looks: dict[Paragraph, Look], weights: dict[Look, float]) -> dict[Paragraph, float]:
    """What to multiply weights by, where a heading lies directly over a recurring one that is set like it.

    It ranks with the headings that usually lie over that one."""
    uses = Counter(heading.text.split()[0] for heading in looks)
    stacked = [
        (upper, lower)
        for upper, lower in pairwise(blocks)
        if isinstance(upper, Paragraph) and isinstance(lower, Paragraph) and upper in looks and lower in looks
        if is_directly_over(upper, lower) and uses[lower.text.split()[0]] > max(2, uses[upper.text.split()[0]])
    ]
    pairs = [(upper, lower) for upper, lower in stacked if looks[upper] == looks[lower]]
    under = Counter(lower.text.split()[0] for _, lower in pairs)

    def lift(slip: Paragraph, word: str) -> float:
        usual = mode(looks[upper] for upper, lower in reversed(stacked) if lower.text.split()[0] == word)
        return max(1.04, weights[usual] / weights[looks[slip]])

    return dict(
        (lower, 0.96) if under[word := lower.text.split()[0]] > 1 else (upper, lift(upper, word))
        for upper, lower in pairs
    )
