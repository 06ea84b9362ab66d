"""Footnotes that are elements of their own, as in SPL and Word."""

from itertools import count

from lxml import etree

from engine.documents.drafts import tidy
from engine.documents.markup import Element

_MARKS = ("*", "†", "‡", "§", "¶", "#")


def place_footnotes(references: list[tuple[Element, str]], *, outside_tables: tuple[str, ...]) -> None:
    """Replace each reference by a mark, and add its text to its table or to the nearest of `outside_tables`."""
    marks: dict[Element, dict[str, str]] = {}
    for element, text in references:
        owners = (*element.iterancestors("table"), *element.iterancestors(*outside_tables))
        element.clear(keep_tail=True)
        element.tag = "span"
        if not owners or not text:
            continue
        owner = owners[0]
        given = marks.setdefault(owner, {})
        if text not in given:
            used = {*given.values(), *(tidy(sup.text or "") for sup in owner.iter("sup"))}
            given[text] = next(mark for mark in map(_mark, count()) if mark not in used)
            holder = owner
            for tag in ("tfoot", "tr", "td") if owner.tag == "table" else ("p",):
                holder = etree.SubElement(holder, tag)
            holder.text = f"[^{given[text]}] {text}"
        element.text = f"[^{given[text]}]"


def _mark(number: int) -> str:
    times, place = divmod(number, len(_MARKS))
    return _MARKS[place] * (times + 1) if times < 3 else str(number + 1)
