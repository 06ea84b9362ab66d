"""Tables that are typed as paragraphs, with tabs between their columns."""

import re
from copy import deepcopy
from itertools import groupby

from lxml import etree

from engine.documents.markup import Element, raw_text, text_of

_LEAST_ROWS = 3
_TABS = re.compile(r"\t\s*")
_EDGE = "␉"  # Stands for a tab while white space is tidied.


def find_tabbed_tables(body: Element) -> None:
    for width, alike in groupby(list(body), key=_width):
        rows = list(alike)
        # A bullet or a number before the first tab makes a list.
        if width < 2 or len(rows) < _LEAST_ROWS or not re.match(r"[^\t]*[^\W\d]{3}", raw_text(rows[0]).strip()):
            continue
        table = etree.Element("table")
        rows[0].addprevious(table)
        for paragraph in rows:
            row = etree.SubElement(table, "tr")
            for text in _cells(paragraph):
                etree.SubElement(row, "td").text = text
            body.remove(paragraph)


def _width(element: Element) -> int:
    is_one_line = element.tag == "p" and next(element.iterdescendants("br", "p"), None) is None
    return len(_TABS.split(raw_text(element).strip())) if is_one_line else 0


def _cells(paragraph: Element) -> list[str]:
    marked = deepcopy(paragraph)
    for each in marked.iter():
        each.text = (each.text or "").replace("\t", _EDGE)
    return list(filter(None, map(str.strip, text_of(marked).split(_EDGE))))
