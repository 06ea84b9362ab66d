"""Lists as authors type them: bullets in the text, and sublists that are not indented."""

import re
from collections.abc import Iterable, Iterator
from dataclasses import replace

from engine.documents.drafts import Draft, Grid, Line

BULLET = re.compile(
    r"(?:(?P<bullet>[•·●▪■◦○‣⁃∙□❑➢►▶✓\ue000-\uf8ff])\s*|(?P<dash>[-–—*+~]|o(?= ))\s+(?!or\b)"
    r"|(?P<number>\d{1,2}[.)]|\(\d{1,2}\))\s+)(?=\S)"
)
INNER_BULLETS = "◦○o"
_NEXT_IN_LINE = re.compile(r" [•●▪■] ")


def find_lists(drafts: Iterable[Draft]) -> Iterator[Draft]:
    return _number_levels(_nest_under_lead_ins(_typed_bullets(drafts)))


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


def _nest_under_lead_ins(drafts: Iterable[Draft]) -> Iterator[Draft]:
    """Items at the same depth as one that ends in a colon are its sublist, until one looks like it again."""
    parent: Line | None = None
    inside = False
    for draft in drafts:
        if not isinstance(draft, Line) or draft.kind != "item":
            parent = None
        elif parent and (inside if draft.level > parent.level else _is_child(draft, parent)):
            inside, draft = True, replace(draft, level=draft.level + 1)
        else:
            parent, inside = draft if draft.text.endswith(":") else None, False
        yield draft


def _is_child(item: Line, parent: Line) -> bool:
    is_lesser = any(above and not here for above, here in zip(_look(parent), _look(item), strict=True))
    return item.level == parent.level and is_lesser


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
