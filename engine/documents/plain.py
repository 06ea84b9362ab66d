"""Find paragraphs, lists and headings in text that has only line breaks to show them."""

import re
from collections.abc import Iterable, Iterator
from dataclasses import replace
from itertools import groupby

from engine.documents.drafts import Box, Draft, Grid, Line, ends_sentence, tidy
from engine.documents.lists import BULLET, INNER_BULLETS
from engine.documents.typewriting import as_printed, unstruck, without_grids

_UNDERLINE = re.compile(r"\s*(?:={3,}|-{3,}|_{3,}|\*{3,})\s*")
_TABLE_RULE = re.compile(r"\s*+(?=.*(?:\||-\s+-))[-|+: ]{5,}")
_GAP = re.compile(r"(?<=[^\s.?!:]) {2,}+(?![-•] )")
_HASHES = re.compile(r"(#{1,6}) +(?=\S)")
_CAPITAL = re.compile(r"(?<=[a-z)])([.!?])? (?=([A-Z][A-Za-z]*))")
_OPEN_END = re.compile(r"(?:[,;]|\b(?:a|an|the|of|to|and|or|with|in|than|for|if|by|at|on|is|are|not|your?))$")
_NAME_AND_VALUE = re.compile(r": |(?:[.…_] ?){5}")
_AWAITS_FIGURE = re.compile(
    r"(?<!and)(?<!or)(?<!&) (?:over|under|above|below|than|up to|least|most|aged|every|[<>≤≥])$"
)
_BROKEN_WORD = re.compile(r"\w-$")
_WRAP_WIDTHS = range(36, 133)
_MAX_HEADING_WORDS = 10
_MAX_ITEM_WORDS = 14


def read_plain(text: str) -> list[Draft]:
    lines = without_grids(as_printed(text).splitlines())
    longest = max((len(line.rstrip()) for line in lines if "\t" not in line.strip()), default=0)
    width = longest if longest in _WRAP_WIDTHS else None
    groups = [list(_read_group(group, width)) for group in _groups(lines)]
    _find_numbered_headings(groups)
    drafts = find_unmarked(groups)
    return [piece for draft in drafts for piece in _unflatten(draft)]


def find_unmarked(groups: list[list[Draft]]) -> list[Draft]:
    """Headings and items among groups of unstyled lines, which blank lines divide."""
    drafts: list[Draft] = []
    for number, group in enumerate(groups):
        _find_unmarked(group, is_last=number == len(groups) - 1, before=drafts[-1] if drafts else None)
        drafts += group
    return drafts


def under_heading(drafts: Iterable[Draft], level: int) -> list[Draft]:
    """The same drafts, with their headings all just below `level`."""
    return [
        replace(draft, level=level + 1) if isinstance(draft, Line) and draft.kind == "heading" else draft
        for draft in drafts
    ]


def _groups(lines: list[str]) -> Iterator[list[str]]:
    group: list[str] = []
    for line in [*lines, ""]:
        if tidy(line):
            group.append(line.rstrip())
        elif group:
            yield group
            group = []


def _read_group(lines: list[str], width: int | None) -> Iterator[Draft]:
    prose: list[str] = []
    lines = [line for line in lines if not _TABLE_RULE.fullmatch(line)]
    for shape, group in [((1,), iter(lines))] if _is_set_right(lines) else groupby(lines, key=_columns):
        run = list(group)
        if shape and len(run) > 1 and not BULLET.match(run[-1].strip()):
            yield from _read_prose(prose, width)
            yield Grid(tuple(tuple(_box(cell) for cell in _cells(line)) for line in run))
            prose = []
        else:
            prose += run
    yield from _read_prose(prose, width)


def _is_set_right(lines: list[str]) -> bool:
    """Whether they are a table whose figures end, and do not start, in the same places."""
    if len(lines) < 3 or not all("  " in line.strip() for line in lines):
        return False
    rows = [_cells(line) for line in lines]
    ends = {(*(gap.start() for gap in _GAP.finditer(line)), len(line))[1:] for line in lines[1:]}
    return len(ends) == 1 and all(len(row) == len(rows[0]) > 1 for row in rows)


def _box(cell: str) -> Box:
    text = tidy(unstruck(cell))
    return Box(text, removed="" if text else tidy(cell))


def _cells(line: str) -> list[str]:
    row = line.strip()
    return row.split("\t") if "\t" in row else row.strip("|").split("|") if row[0] == "|" else _GAP.split(row)


def _columns(line: str) -> tuple[int, ...]:
    """What the rows of a table share: a number of cells, or if spaces part them, the places where they start."""
    row = line.strip()
    if "\t" in row or row[0] == "|":
        return (-len(cells),) if len(cells := _cells(line)) > 1 else ()
    return tuple(gap.end() for gap in _GAP.finditer(line)) if "  " in row else ()


def _read_prose(lines: list[str], width: int | None) -> Iterator[Draft]:
    head: Line | None = None
    words: list[str] = []
    before = ""
    for line in filter(tidy, map(unstruck, lines)):
        text, indent = tidy(line), len(line.expandtabs(4)) - len(line.expandtabs(4).lstrip())
        bullet, hashes, rule = BULLET.match(text), _HASHES.match(text), _UNDERLINE.fullmatch(line)
        if bullet and head and _splits_range(before, text) and not BULLET.match(tidy(before)):
            bullet = None
        if head and rule and head.kind == "paragraph" and len(words) == 1 and not ends_sentence(before):
            head = replace(head, kind="heading", level=1 if "=" in line else 2)
        elif head and not (bullet or hashes or rule) and _continues(head, before, text, indent, width):
            if _BROKEN_WORD.search(before[-2:]) and not re.match(r"(?:and|or|to)\b", text):
                words[-1] += text
            else:
                words.append(text)
        elif not rule:
            if head:
                yield replace(head, text=" ".join(words))
            if hashes:
                head, words = Line("heading", "", len(hashes[1])), [text[hashes.end() :]]
            elif bullet:
                inner = bullet[0].strip() in INNER_BULLETS
                head = Line("item", "", 1 + indent + inner, ordered=bool(bullet["number"]))
                words = [text[bullet.end() :]]
            else:
                head, words = Line("paragraph", ""), [text]
        before = line
    if head:
        yield replace(head, text=" ".join(words))


def is_unfinished(line: str) -> bool:
    return bool(_OPEN_END.search(line.rstrip()[-6:]))


def _splits_range(before: str, text: str) -> bool:
    """A long line that is wrapped inside "5 - 10 mg"."""
    return len(before) > _WRAP_WIDTHS[0] and before[-1].isdigit() and bool(re.match(r"[-–] \d", text))


def _continues(head: Line, before: str, text: str, indent: int, width: int | None) -> bool:
    """Whether the break before a line is only a hard wrap."""
    if head.kind == "heading":
        return False
    if (head.kind == "item" and indent >= head.level) or _splits_range(before, text):
        return True
    if before.endswith(":"):
        return False
    if text[0].isdigit() and _AWAITS_FIGURE.search(before[-12:]):
        return True
    is_full = width is not None and len(before) + len(text.split()[0]) >= width * 0.85
    if ends_sentence(before):
        return is_full and head.kind == "paragraph" and width is not None and width >= 60
    return is_full or (len(before) > 30 and (text[0].islower() or is_unfinished(before)))


def _find_numbered_headings(groups: list[list[Draft]]) -> None:
    """Short numbered lines that each stand alone, over other text, open sections. Steps follow a lead-in."""
    numbered = [place for place, group in enumerate(groups) if group and _is_step(group[0])]
    found = [
        (place, replace(line, kind="heading", level=2, ordered=False))
        for place in numbered
        if isinstance(line := groups[place][0], Line)
        and len(groups[place]) == 1
        and not line.text.endswith((".", "!", ":"))
        and len(line.text.split()) <= _MAX_ITEM_WORDS
        and not _NAME_AND_VALUE.search(line.text)
        and any(not _is_step(each) for group in groups[place + 1 : place + 2] for each in group[:1])
        and not any(_is_step(each) or _leads_in(each) for group in groups[place - 1 : place] for each in group[-1:])
    ]
    if len(found) > 1 and found[0][0] == numbered[0]:
        for place, heading in found:
            groups[place] = [heading]


def _is_step(draft: Draft) -> bool:
    return isinstance(draft, Line) and draft.ordered and bool(draft.text)


def _leads_in(draft: Draft) -> bool:
    return isinstance(draft, Line) and draft.text.endswith(":")


def _is_fragment(draft: Draft) -> bool:
    if not isinstance(draft, Line) or draft.kind != "paragraph":
        return False
    is_short = len(draft.text.split()) <= _MAX_ITEM_WORDS or draft.text[:1].islower()
    return is_short and not draft.text.endswith((".", "!", ":", ".)", '."'))


def _find_unmarked(group: list[Draft], *, is_last: bool, before: Draft | None) -> None:
    """Short lines are items after a lead-in; a short line on its own above other text is a heading."""
    for number, draft in enumerate(group):
        following = group[number + 1] if number + 1 < len(group) else None
        if isinstance(draft, Line) and _is_fragment(draft):
            in_run = following is not None and _is_fragment(following)
            after_lead_in = isinstance(before, Line) and before.text.endswith(":")
            after_item = isinstance(before, Line) and before.kind == "item" and not before.level
            after_item = after_item and (number > 0 or not (following or _is_titled(draft.text)))
            if after_lead_in or after_item or (in_run and not draft.text.endswith("?") and len(group) - number > 2):
                group[number] = replace(draft, kind="item")
            elif (following or not is_last) and _reads_as_heading(draft.text):
                group[number] = replace(draft, kind="heading", level=1 if before is None else 7)
        before = group[number]


def _is_titled(text: str) -> bool:
    words = [word for word in text.split() if len(word) > 4]
    return text.endswith("?") or (len(words) > 1 and not any(word[0].islower() for word in words))


def _reads_as_heading(text: str) -> bool:
    short = len(text.split()) <= _MAX_HEADING_WORDS or text.endswith("?")
    return short and text[0].isupper() and not _NAME_AND_VALUE.search(text) and not is_unfinished(text)


def _unflatten(draft: Draft) -> Iterator[Draft]:
    """Restore a list that was run into its paragraph, as in "Call if: - you are faint - you bleed"."""
    if not isinstance(draft, Line) or draft.kind != "paragraph" or not re.search(r":\s?[-•]\s", draft.text):
        yield draft
        return
    lead_in, *rest = re.split(r"(?<=:)\s?[-•]\s+", draft.text)
    yield replace(draft, text=lead_in)
    common = set(re.findall(r"\b[a-z]+\b", draft.text))
    for run in rest:
        # A dash inside a range such as "5 - 10 mg" is no bullet, nor one before a small letter among capitals.
        *items, last = re.split(r"\s[-•]\s+(?=[A-Z])|(?<!\d)\s[-•]\s+" + r"(?![a-z])" * run[:1].isupper(), run)
        end = _end_of_item(last, common)
        yield from (Line("item", item, 1) for item in (*items, last[:end]))
        yield Line("paragraph", last[end:].strip())


def _end_of_item(text: str, common: set[str]) -> int:
    """Where the last item stops: at a new sentence, or at a capital on a word that is no name."""
    for match in _CAPITAL.finditer(text):
        if match[1] or (
            match[2].lower() in common
            and len(match[2]) > 1
            and not is_unfinished(text[max(match.start() - 6, 0) : match.start()])
        ):
            return match.end(1) if match[1] else match.start()
    return len(text)
