"""Footnotes that are elements of their own, as in SPL and Word."""

from collections.abc import Iterator
from itertools import chain, count

from lxml import etree

from engine.documents.drafts import tidy
from engine.documents.markup import Element

_MARKS = ("*", "†", "‡", "§", "¶", "#")


def place_footnotes(references: list[tuple[Element, str]], *, outside_tables: tuple[str, ...]) -> None:
    """Replace each reference by a mark, and add its text to its table or to the nearest of `outside_tables`."""
    marks: dict[Element, dict[str, str]] = {}
    unused: dict[Element, Iterator[str]] = {}
    for element, text in references:
        owners = (*element.iterancestors("table"), *element.iterancestors(*outside_tables))
        element.clear(keep_tail=True)
        element.tag = "span"
        if not owners or not text:
            continue
        owner = owners[0]
        given = marks.setdefault(owner, {})
        if text not in given:
            given[text] = next(unused.setdefault(owner, _unused_marks(owner)))
            holder = owner
            for tag in ("tfoot", "tr", "td") if owner.tag == "table" else ("p",):
                holder = etree.SubElement(holder, tag)
            holder.text = f"[^{given[text]}] {text}"
        element.text = f"[^{given[text]}]"


def _unused_marks(owner: Element) -> Iterator[str]:
    typed = {tidy(sup.text or "") for sup in owner.iter("sup")}
    symbols = (mark * times for times in (1, 2, 3) for mark in _MARKS)
    yield from (mark for mark in chain(symbols, map(str, count(1))) if mark not in typed)
