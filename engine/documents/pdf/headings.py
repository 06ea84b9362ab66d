"""Which paragraphs are headings, and which lies under which."""

import re
from collections import Counter, defaultdict
from dataclasses import dataclass, replace
from itertools import zip_longest
from statistics import mode

from engine.documents.pdf.flow import Block
from engine.documents.pdf.habits import Habits
from engine.documents.pdf.looks import (
    Look,
    is_directly_over,
    look_of,
    shifts_of,
    small_heading_looks,
    weight_of,
    weights_of,
    without_slips,
)
from engine.documents.pdf.paragraphs import Paragraph, marker_of
from engine.documents.pdf.words import CAPTION, DOSE, has_word, is_left_open, words_of

_NUMBER = re.compile(r"(\d{1,2}(?:\.\d{1,2}|\.[a-z]\b|\.\(\d\))*)(?:[.)]? +|(?<=[a-z])\.)(?=[^\W\d]|[“\"])")
_MAX_WORDS = 28
_UNDECLARED = 99.0


@dataclass(frozen=True, slots=True)
class Bookmark:
    title: str
    page: int
    level: int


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
        if self.number and self.look.size == other.look.size and self.level == other.level:
            is_next = len(other.number) == 1 and int(other.number[0]) == int(self.number[0]) + 1
            if is_next or (other.number and self.look.style == other.look.style):
                return False
            if len(self.number) > 1 and self.look == other.look:
                return True
        if self.is_declared or other.is_declared:
            return self.level < other.level
        if abs(self.weight - other.weight) > 0.02 * self.weight:
            return self.weight > other.weight
        return bool(self.number) and not other.number and (len(self.number) > 1 or self.look.size < 13)


def rank_headings(blocks: list[Block], bookmarks: list[Bookmark], habits: Habits) -> dict[Paragraph, Rank]:
    paragraphs = [block for block in blocks if isinstance(block, Paragraph)]
    looks = {paragraph: look_of(paragraph, habits) for paragraph in paragraphs}
    pairs = [(block, after) for block, after in zip_longest(blocks, blocks[1:]) if isinstance(block, Paragraph)]
    short = [(paragraph, after) for paragraph, after in pairs if _has_the_shape(paragraph, after)]
    declared = _declared([paragraph for paragraph, _ in short], bookmarks)
    uses, short_uses = Counter(looks.values()), Counter(looks[paragraph] for paragraph, _ in short)
    small = small_heading_looks(short, looks, habits)
    found = {
        paragraph
        for paragraph, after in short
        if (paragraph in declared and not _is_a_plain_item(paragraph, after, habits))
        or (looks[paragraph] in small and _could_head(paragraph, after) and " = " not in paragraph.text)
        or _stands_out(paragraph, after, habits, short_uses[looks[paragraph]] > uses[looks[paragraph]] * 0.7)
    }
    found -= {after for each, after in pairs if each not in found and _ends_a_numbered_run(each, after, looks)}
    titles = {(heading.box, looks[heading]) for heading in found if heading.opens_box and heading.box}
    found.update(each for each, _ in short if (each.box, looks[each]) in titles and looks[each].colour != habits.colour)
    set_apart = {looks[heading] for heading in found if abs(heading.first.size - habits.size) > 0.6}
    found.update(each for each, after in pairs if looks[each] in set_apart and _is_a_title_with_a_stop(each, after))
    headings = without_slips({each: looks[each] for each in paragraphs if each in found or each.is_label})
    declared, usual = _consistent(declared, looks, short_uses, habits)
    largest = {level: max(look.size for look in usual if usual[look] >= level) for level in usual.values()}
    weights = weights_of(blocks, headings, habits)
    shifts = shifts_of(blocks, headings, weights)
    ranks = {}
    for heading, look in headings.items():
        number = _NUMBER.match(heading.text)
        outranked = [level - 0.5 for level, size in largest.items() if look.size > size * 1.3]
        rank = Rank(
            declared.get(heading) or usual.get(look) or min(outranked, default=_UNDECLARED),
            weights[look] * shifts.get(heading, 1),
            tuple(number[1].split(".")) if number else (),
            look,
        )
        is_large = look.size >= habits.size * (1.1 if look in usual else 1.3)
        if heading.is_label or (heading.box and heading not in declared and not is_large):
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
    common = [(level, weight_of(look, habits)) for look, level in usual.items() if len(levels[look]) > 9]
    for look, level in list(usual.items()):
        if len(levels[look]) < 3 and any(
            level < lower and weight_of(look, habits) < weight for lower, weight in common
        ):
            del usual[look]
    fixed = {
        look: level for look, level in usual.items() if levels[look].count(level) > max(20, len(levels[look]) * 0.9)
    }
    return {each: fixed.get(looks[each], level) for each, level in declared.items() if looks[each] in usual}, usual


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
        re.match(r"[\w“\"‘]", text)
        and re.search(r"[^\W\d]{2}", text)
        and (marker or _NUMBER.match(text) or not text.split()[0].islower())
    )
    return bool(is_worded) and text.lower() not in ("or", "and")


def _is_a_title_with_a_stop(paragraph: Paragraph, after: Block | None) -> bool:
    text = paragraph.text
    words = [word for word in text.split() if len(word) > 4]
    is_in_title_case = 1 < len(words) < 14 and all(word[0].isupper() for word in words) and not text.isupper()
    is_over_text = isinstance(after, Paragraph) and not after.first.is_bold and is_directly_over(paragraph, after)
    says_something = DOSE.search(text) or has_word(text, "verbs") or CAPTION.match(text) or marker_of(text)
    return text.endswith(".") and "bold" in paragraph.style and is_in_title_case and is_over_text and not says_something


def _ends_a_numbered_run(before: Paragraph, line: Block | None, looks: dict[Paragraph, Look]) -> bool:
    """The last entry of a list, which may lie directly over text as a heading does."""
    if not isinstance(line, Paragraph) or looks[before] != looks[line] or "bold" in line.style:
        return False
    one, other = _NUMBER.match(before.text), _NUMBER.match(line.text)
    return bool(one and other and "." in one[1] and one[1].split(".")[:-1] == other[1].split(".")[:-1])


def _is_a_plain_item(paragraph: Paragraph, after: Block | None, habits: Habits) -> bool:
    is_plain = not paragraph.style and paragraph.first.size < habits.size + 0.4
    return is_plain and isinstance(after, Paragraph) and _are_items_of_one_list(paragraph, after)


def _could_head(paragraph: Paragraph, after: Block | None) -> bool:
    text = paragraph.text
    if after is None or (text.endswith(":") and has_word(text, "verbs")):
        return False
    if len(text.split()) > 16 and not (text.endswith("?") or _has_a_dotted_number(text) or text.isupper()):
        return False
    return not (isinstance(after, Paragraph) and _are_items_of_one_list(paragraph, after))


def _has_a_dotted_number(text: str) -> bool:
    return bool((number := _NUMBER.match(text)) and "." in number[1] and not number[1].islower())


def _stands_out(paragraph: Paragraph, after: Block | None, habits: Habits, is_kept_for_short_lines: bool) -> bool:
    first, text, style = paragraph.first, paragraph.text, paragraph.style
    following = after if isinstance(after, Paragraph) else None
    is_like_the_next = (
        following is not None
        and abs(following.first.size - first.size) < 0.5
        and following.style == style
        and following.first.face.colour == first.face.colour
    )
    is_numbered = _has_a_dotted_number(text)
    if first.size > habits.size * 1.12 and (not is_like_the_next or is_kept_for_short_lines):
        return True
    if first.size < habits.size * 0.8 or not _could_head(paragraph, after):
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
