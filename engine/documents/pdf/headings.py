"""Which paragraphs are headings, and which lies under which."""

import re
from collections import Counter, defaultdict
from dataclasses import dataclass, replace
from itertools import pairwise, zip_longest
from statistics import mode

from engine.documents.pdf.flow import Block
from engine.documents.pdf.habits import Habits
from engine.documents.pdf.paragraphs import Paragraph, marker_of
from engine.documents.pdf.words import CAPTION, DOSE, has_word, is_left_open, words_of

_NUMBER = re.compile(r"(\d{1,2}(?:\.\d{1,2})*)[.)]? +(?=[^\W\d]|[“\"])")
_MAX_WORDS = 28
_UNDECLARED = 99.0
_DISPLAY = 3  # Titles of more than this times the body's size are sized to fit, not by rank.


@dataclass(frozen=True, slots=True)
class Bookmark:
    title: str
    page: int
    level: int


@dataclass(frozen=True, slots=True)
class Look:
    size: float
    style: frozenset[str]
    colour: tuple[int, ...]
    is_capitals: bool
    is_centred: bool


@dataclass(frozen=True, slots=True)
class Rank:
    level: float  # As the tags or bookmarks declare it, for this heading or for those that look like it.
    weight: float  # How much it stands out.
    number: tuple[str, ...]
    look: Look

    @property
    def is_declared(self) -> bool:
        return self.level != _UNDECLARED

    def governs(self, other: "Rank") -> bool:
        if self.number and len(other.number) > 1 and (len(self.number) > 1 or self.number[0] == other.number[0]):
            return other.number[: len(self.number)] == self.number != other.number
        if (
            self.number
            and other.number
            and self.look.size == other.look.size
            and self.level == other.level
            and self.look.style == other.look.style
        ):
            return False
        if self.is_declared or other.is_declared:
            return self.level < other.level
        if abs(self.weight - other.weight) > 0.02 * self.weight:
            return self.weight > other.weight
        return bool(self.number) and not other.number and (len(self.number) > 1 or self.look.size < 13)


def rank_headings(blocks: list[Block], bookmarks: list[Bookmark], habits: Habits) -> dict[Paragraph, Rank]:
    paragraphs = [block for block in blocks if isinstance(block, Paragraph)]
    looks = {paragraph: _look(paragraph, habits) for paragraph in paragraphs}
    pairs = [(block, after) for block, after in zip_longest(blocks, blocks[1:]) if isinstance(block, Paragraph)]
    shaped = {paragraph for paragraph, after in pairs if _has_the_shape(paragraph, after)}
    declared = _declared([each for each in paragraphs if each in shaped], bookmarks)
    uses, short_uses = Counter(looks.values()), Counter(looks[each] for each in shaped)
    headings = [
        block
        for block, after in zip(blocks, [*blocks[1:], None], strict=True)
        if isinstance(block, Paragraph)
        and (
            block.is_label
            or block in declared
            or (
                block in shaped
                and _stands_out(block, after, habits, short_uses[looks[block]] > uses[looks[block]] * 0.7)
            )
        )
    ]
    declared, usual = _consistent(declared, looks, short_uses, habits)
    largest = {level: max(look.size for look in usual if usual[look] >= level) for level in usual.values()}
    weights = _weights(blocks, {heading: looks[heading] for heading in headings}, habits)
    ranks = {}
    for heading in headings:
        look, number = looks[heading], _NUMBER.match(heading.text)
        outranked = [level - 0.5 for level, size in largest.items() if look.size > size * 1.3]
        rank = Rank(
            declared.get(heading) or usual.get(look) or min(outranked, default=_UNDECLARED),
            weights[look],
            tuple(number[1].split(".")) if number else (),
            look,
        )
        if heading.is_label or (heading.box and heading not in declared and look.size < habits.size * 1.3):
            rank = replace(
                rank,
                level=_UNDECLARED,
                number=rank.number if len(rank.number) > 1 else (),
                weight=rank.weight * (1.2 if heading.is_label else 1),
            )
        ranks[heading] = rank
    return ranks


def _consistent(
    declared: dict[Paragraph, int], looks: dict[Paragraph, Look], uses: Counter[Look], habits: Habits
) -> tuple[dict[Paragraph, int], dict[Look, int]]:
    """The levels without the author's slips, and the level that each look usually has."""
    levels = defaultdict(list)
    for heading, level in declared.items():
        if level:
            levels[looks[heading]].append(level)
    usual = {look: mode(each) for look, each in levels.items() if len(each) * 3 >= uses[look]}
    common = [(level, _weight(look, habits)) for look, level in usual.items() if len(levels[look]) > 9]
    for look, level in list(usual.items()):
        if len(levels[look]) < 3 and any(level < lower and _weight(look, habits) < weight for lower, weight in common):
            del usual[look]
    return {heading: level for heading, level in declared.items() if looks[heading] in usual}, usual


def _look(paragraph: Paragraph, habits: Habits) -> Look:
    first, column = paragraph.first, paragraph.column
    is_centred = (
        first.left > column.left + 2 * first.size
        and abs(first.x - (column.left + column.right) / 2) < (column.right - column.left) * 0.06
    )
    is_capitals = paragraph.text.isupper() and len(paragraph.text) > 5
    size = min(first.size, habits.size * _DISPLAY)
    return Look(round(size * 2) / 2, paragraph.style, first.face.colour, is_capitals, is_centred)


def _weights(blocks: list[Block], looks: dict[Paragraph, Look], habits: Habits) -> dict[Look, float]:
    """Of two looks that stand out about as much, the one that is always set directly over the other ranks higher."""
    weights = {look: _weight(look, habits) for look in looks.values()}
    in_order = [looks.get(block) if isinstance(block, Paragraph) else None for block in blocks]
    stacked = Counter((upper, lower) for upper, lower in pairwise(in_order) if upper and lower)
    for (upper, lower), count in stacked.items():
        if count > 1 and not stacked[lower, upper] and upper.size >= lower.size:
            weights[upper] = max(weights[upper], min(weights[lower] * 1.03, weights[upper] * 1.15))
    return weights


def _weight(look: Look, habits: Habits) -> float:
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


def _has_the_shape(paragraph: Paragraph, after: Block | None) -> bool:
    text, marker = paragraph.text, marker_of(paragraph.text)
    allowance = 1 if "bold" not in paragraph.style else 2 if text.endswith("?") else 1.5
    if len(text.split()) > _MAX_WORDS * allowance or CAPTION.match(text):
        return False
    if (marker and (marker["bullet"] or marker["dash"])) or text.endswith((".", ",", ";", "!", ".)")):
        return False
    next_line = after.first if isinstance(after, Paragraph) else None
    opens_a_list = next_line and marker_of(next_line.text)
    runs_on = (
        next_line and not opens_a_list and next_line.text.split()[0].islower() and next_line.style == paragraph.style
    )
    is_a_topic = "," not in text and has_word(" ".join(text.split()[: 1 + bool(marker)]), "heading openers")
    gives_a_dose = DOSE.search(text) and (has_word(text, "verbs") or ": " in text) and not is_a_topic
    if ((gives_a_dose or (is_left_open(text) and not is_a_topic)) and not opens_a_list) or (
        runs_on and paragraph.style
    ):
        return False
    is_worded = (
        re.match(r"[\w“\"‘]", text) and re.search(r"[^\W\d]{2}", text) and (marker or not text.split()[0].islower())
    )
    return bool(is_worded) and text.lower() not in ("or", "and")


def _stands_out(paragraph: Paragraph, after: Block | None, habits: Habits, is_kept_for_short_lines: bool) -> bool:
    first, text, style = paragraph.first, paragraph.text, paragraph.style
    following = after if isinstance(after, Paragraph) else None
    is_like_the_next = (
        following is not None
        and abs(following.first.size - first.size) < 0.5
        and following.style == style
        and following.first.face.colour == first.face.colour
    )
    is_numbered = bool((number := _NUMBER.match(text)) and "." in number[1])
    if first.size > habits.size * 1.12 and (not is_like_the_next or is_kept_for_short_lines):
        return True
    if after is None or first.size < habits.size * 0.8 or (text.endswith(":") and has_word(text, "verbs")):
        return False
    if len(text.split()) > 16 and not (text.endswith("?") or is_numbered or text.isupper()):
        return False
    if following and _are_items_of_one_list(paragraph, following):
        return False
    if first.is_link or (style == {"underline"} and first.face.colour != habits.colour):
        return False  # A link.
    if "bold" in style:
        return not (following and following.first.size > first.size * 1.3)
    if (
        (paragraph.box and "underline" not in style and not paragraph.opens_box)
        or is_like_the_next
        or (marker_of(text) and not is_kept_for_short_lines)
    ):
        return is_numbered and is_kept_for_short_lines and first.face.colour != habits.colour
    is_plain = not style and first.face.colour == habits.colour and abs(first.size - habits.size) < 0.4
    if is_plain:
        return (
            len(text.split()) < 10
            and not DOSE.search(text)
            and (is_numbered or (text.isupper() and len(text) > 8 and not marker_of(text)))
        )
    is_nearer_below = (
        not following
        or following.column is not paragraph.column
        or following.first.top - paragraph.lines[-1].bottom < first.size * 1.8
    )
    return (
        (is_kept_for_short_lines or "underline" in style)
        and is_nearer_below
        and first.size > habits.size * 0.93
        and not DOSE.search(text)
        and ": " not in text
    )


def _are_items_of_one_list(one: Paragraph, other: Paragraph) -> bool:
    first, second = marker_of(one.text), marker_of(other.text)
    return bool(first and second and first.lastgroup == second.lastgroup) and abs(one.first.left - other.first.left) < 3


def _declared(paragraphs: list[Paragraph], bookmarks: list[Bookmark]) -> dict[Paragraph, int]:
    """The headings that tags or bookmarks name, with their levels; 0 if those make no sense."""
    tagged = {each: level for each in paragraphs if (level := each.first.face.tag.heading)}
    on_page = defaultdict(list)
    for paragraph in paragraphs:
        on_page[paragraph.page].append(paragraph)
    marked: dict[Paragraph, int] = {}
    for bookmark in bookmarks:
        name = _name(bookmark.title)
        named = [each for each in on_page[bookmark.page] if name and _name(each.text) == name and each not in marked]
        if named:
            marked[max(named, key=lambda each: round(each.first.size))] = bookmark.level
    is_stale = len(marked) < len(bookmarks) * 0.4
    sources = [
        source if _makes_sense(source) else dict.fromkeys(source, 0) for source in ({} if is_stale else marked, tagged)
    ]
    best = max(reversed(sources), key=lambda source: sum(map(bool, source.values())))
    return dict.fromkeys([*sources[0], *sources[1]], 0) | best


def _name(text: str) -> str:
    return "".join(words_of(re.sub(r"^[\d. ]+|\[\^[^\]]*\]", "", text)))


def _makes_sense(levels: dict[Paragraph, int]) -> bool:
    """Sections that are numbered alike are at one level, and there is more than one level."""
    by_depth = defaultdict(list)
    for heading, level in levels.items():
        if (number := _NUMBER.match(heading.text)) and "." in number[1]:
            by_depth[number[1].count(".")].append(level)
    odd = sum(len(each) - each.count(mode(each)) for each in by_depth.values())
    return odd <= sum(map(len, by_depth.values())) * 0.25 and len(set(levels.values())) > 1
