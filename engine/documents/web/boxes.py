"""Mark the boxes of a page, such as care cards, admonitions and drug boxes, and the titles that are not headings."""

import re

from engine.documents.markup import BOX, HEADINGS, TITLE, Element
from engine.documents.web.elements import NAMES, names, text, words_of

_BOXES = ("aside", "details", "fieldset", "blockquote", "section")
_ROLES = ("note", "alert", "tabpanel")
_TITLES = ("div", "p", "header", "span", "strong", "b")
_NOT_IN_A_TITLE = ("table", "ul", "ol", "dl", *HEADINGS)
_STEP = re.compile(r"step \d", re.IGNORECASE)  # It goes on until the next.
_MAX_TITLE_WORDS = 30


def mark_boxes(parent: Element, *, holds_title: frozenset[Element]) -> None:
    """Nothing that `holds_title` of the page is a box."""
    for element in parent:
        if element.tag in ("table", "ul", "ol", *HEADINGS) or not isinstance(element.tag, str):
            continue
        depth = _title_depth(element, parent, is_in_box=parent not in holds_title)
        if depth is not None:
            element.set(TITLE, str(depth))
            for part in element.iterchildren("span"):
                part.tail = part.tail or " " if part.get("class") else part.tail
            box = next((each for each in element.iterancestors() if _has_more_than(each, element)), parent)
            if box not in holds_title and box.tag != "span" and not _STEP.match(text(element)):
                box.set(BOX, "")
            continue
        if element in holds_title:
            element.attrib.pop(BOX, "")
        elif _is_box(element):
            element.set(BOX, "")
        mark_boxes(element, holds_title=holds_title)


def _is_box(element: Element) -> bool:
    words = names(element)
    if words & NAMES["title"]:
        return False
    if element.tag == "section" and not words & NAMES["box"]:
        following = element.getnext()
        return following is None or following.tag != "section"  # Pages cut one topic into several in a row.
    is_named = element.tag == "div" and bool(words_of(element.get("class", "")) & NAMES["box"])
    return element.tag in _BOXES or element.get("role") in _ROLES or is_named


def _has_more_than(ancestor: Element, title: Element) -> bool:
    if names(ancestor) & (NAMES["title"] | NAMES["box_title"]):
        return False
    return len(ancestor) > 1 or bool((ancestor.text or "").strip() or (title.tail or "").strip())


def _title_depth(element: Element, parent: Element, *, is_in_box: bool) -> int | None:
    is_own_kind = element.tag in ("summary", "legend")
    if not is_own_kind:
        last_words = {_last_word(name) for name in f"{element.get('class', '')} {element.get('id', '')}".split()}
        titles = NAMES["title"] | NAMES["subtitle"] | (NAMES["box_title"] if is_in_box else frozenset())
        if element.tag not in _TITLES or not last_words & titles:
            return None
        if element.tag in ("span", "strong", "b") and not _stands_alone(element, parent):
            return None
    said = text(element)
    if not said or len(said.split()) > _MAX_TITLE_WORDS or next(element.iter(*_NOT_IN_A_TITLE), None) is not None:
        return None
    if is_own_kind:
        return 0
    return None if said.endswith(".") else int(bool(last_words & NAMES["subtitle"]))


def _last_word(name: str) -> str:
    """Of "card__heading--large", "heading"."""
    words = re.findall(r"[A-Z]?[a-z]+", name.partition("--")[0])
    return words[-1].lower() if words else ""


def _stands_alone(element: Element, parent: Element) -> bool:
    """It opens a box, and a block follows it."""
    following = element.getnext()
    opens = parent.tag != "p" and element.getprevious() is None and not (parent.text or "").strip()
    is_apart = following is not None and following.tag in ("p", "div", "ul", "ol", "table")
    return opens and is_apart and not (element.tail or "").strip()
