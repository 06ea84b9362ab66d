"""Lists as authors type them: bullets in the text, and sublists that are not indented."""

import re
from collections.abc import Iterable, Iterator
from dataclasses import replace
from itertools import islice, tee

from engine.documents.drafts import Draft, Grid, Line, boxed
from engine.documents.lead_ins import count_governed, leads_in, limits_doses

BULLET = re.compile(
    r"(?:(?P<bullet>[•·●▪■◦○‣⁃∙□❑➢➤⮚►▶◆◼⬥⧫❖✓✔\ue000-\uf8ff])\s*|(?P<dash>[-–—*+]|~(?!\s+[\d.])|o(?= ))\s+(?!or\b)"
    r"|(?P<number>\d{1,2}[.)]|\(\d{1,2}\))\s+)(?=\S)"
)
INNER_BULLETS = "◦○o"
_NEXT_IN_LINE = re.compile(r" [•●▪■] ")


def find_lists(drafts: Iterable[Draft]) -> Iterator[Draft]:
    return _end_lists(list(_number_levels(_nest_under_lead_ins(list(_typed_bullets(drafts))))))


def _typed_bullets(drafts: Iterable[Draft]) -> Iterator[Draft]:
    outer = ""
    for draft in drafts:
        if isinstance(draft, Grid) or draft.kind == "heading":
            outer = ""
            yield draft
            continue
        match = BULLET.match(draft.text)
        if match and draft.kind == "paragraph":
            sign = "1" if match["number"] else match["bullet"] or match["dash"]
            outer = outer or sign
            inner = sign != outer and (sign in f"{INNER_BULLETS}–-" or outer == "1")
            draft = replace(draft, kind="item", text=draft.text[match.end() :], level=1 + inner, ordered=sign == "1")
        else:
            outer = ""
            if match and not match["dash"]:
                draft = replace(draft, text=draft.text[match.end() :])
        if draft.kind == "item" and not draft.ordered:
            yield from (replace(draft, text=text) for text in _NEXT_IN_LINE.split(draft.text))
        else:
            yield draft


def _look(item: Line) -> tuple[bool, bool, bool]:
    return item.ordered, item.text[0].isupper(), "bold" in item.style


def _nest_under_lead_ins(drafts: list[Draft]) -> Iterator[Draft]:
    """Items at the same depth as one that ends in a colon are its sublist, until one looks like it again."""
    at = 0
    while at < len(drafts):
        parent, at = drafts[at], at + 1
        yield parent
        if isinstance(parent, Line) and parent.kind == "item" and leads_in(parent.text):
            children = _governed(parent, _children(parent, _branches(drafts, at, parent.level)))
            yield from (replace(child, level=child.level + 1) for child in children)
            at += len(children)


def _branches(drafts: list[Draft], at: int, level: int) -> Iterator[list[Line]]:
    """The items of one level from `at` on, each with those under it."""
    branch: list[Line] = []
    for number in range(at, len(drafts)):
        item = drafts[number]
        if isinstance(item, Grid) or item.kind != "item" or item.level < level or (item.level > level and not branch):
            break
        if item.level == level and branch:
            yield branch
            branch = []
        branch.append(item)
    if branch:
        yield branch


def _children(parent: Line, branches: Iterator[list[Line]]) -> Iterator[list[Line]]:
    looks_alike = None
    for branch in branches:
        item = branch[0]
        is_lesser = any(above and not here for above, here in zip(_look(parent), _look(item), strict=True))
        if looks_alike is None:
            looks_alike = limits_doses(parent.text) and (
                not is_lesser or item.text[0].isdigit() or item.text[0] in "<≤"
            )
        if not is_lesser and (not looks_alike or leads_in(item.text)):
            return
        yield branch


def _governed(lead_in: Line, branches: Iterator[list[Line]]) -> list[Line]:
    if limits_doses(lead_in.text):
        branches, ahead = tee(branches)
        branches = islice(branches, count_governed(lead_in.text, (branch[0].text for branch in ahead)))
    return [item for branch in branches for item in branch]


def _end_lists(drafts: list[Draft]) -> Iterator[Draft]:
    """Items that the paragraph before their list does not govern become paragraphs, out of its reach."""
    at = 0
    while at < len(drafts):
        lead_in, at = drafts[at], at + 1
        if isinstance(lead_in, Grid) or lead_in.kind != "paragraph" or not limits_doses(lead_in.text):
            yield lead_in
            continue
        items = [item for branch in _branches(drafts, at, 1) for item in branch]
        own = _governed(lead_in, _branches(drafts, at, 1))
        yield from boxed([lead_in, *own]) if len(own) < len(items) else [lead_in, *own]
        for item in items[len(own) :]:
            yield replace(item, kind="item" if item.level > 1 else "paragraph", level=item.level - 1, ordered=False)
        at += len(items)


def _number_levels(drafts: Iterable[Draft]) -> Iterator[Draft]:
    """Number the levels of each list from 1, without gaps."""
    levels: list[int] = []
    for draft in drafts:
        if isinstance(draft, Line) and draft.kind == "item":
            while levels and levels[-1] >= draft.level:
                levels.pop()
            levels.append(draft.level)
            yield replace(draft, level=len(levels))
        else:
            levels = []
            yield draft
