"""Tabs, accordions and other panels that a reader unfolds. Each is content, under the words on its control."""

import re
from collections.abc import Iterator
from itertools import islice, takewhile

from lxml import etree

from engine.documents.markup import BOX, HEADINGS, TITLE, Element
from engine.documents.web.elements import NAMES, TEXTS, names, neighbour, phrase, remove, text

FOLDED = "data-read-folded"

_PANELS = ("div", "section", "article", "tabitem", "dd")
_POINTERS = ("aria-controls", "data-target", "data-bs-target", "data-tab")
_TOGGLES = ("aria-expanded", "data-toggle", "data-bs-toggle", "onclick")
_MAX_TITLE = 200


def unfold(root: Element) -> None:
    by_id = {element.get("id", ""): element for element in root.iterfind(".//*[@id]")}
    controls = {panel: control for control, panel in _pointing(root, by_id)}
    for panel in list(root.iter(*_PANELS)):
        if panel not in controls and _is_panel(panel):
            labelled = by_id.get(panel.get("aria-labelledby", "-"))
            control = _control_before(panel) if labelled is None else labelled
            panel.set(FOLDED, "")
            if control is not None:
                controls[panel] = control
    controls = dict(_in_order(root)) | controls
    titles = {panel: text(control) for panel, control in controls.items()}
    for panel, control in controls.items():
        panel.set(FOLDED, "")
        _move_title(control, panel, titles[panel])
    for panel in root.iter("tabitem", "tab", "accordion", "admonition"):  # Components in Markdown.
        add_title(panel, panel.get("label") or panel.get("title") or panel.get("value") or "")


def add_title(panel: Element, title: str) -> None:
    panel.set(BOX, "")
    if title:
        heading = etree.Element("p", {TITLE: "0"})
        heading.text, heading.tail, panel.text = title, panel.text, None
        panel.insert(0, heading)


def _pointing(root: Element, by_id: dict[str, Element]) -> Iterator[tuple[Element, Element]]:
    """Each control that names its panel."""
    for control in root.iter("a", "button", "li", "div", "span", "label", "dt", *HEADINGS):
        targets = [control.get(name, "") for name in _POINTERS]
        targets += re.findall(r"""['"]#?([\w-]+)['"]""", control.get("onclick", ""))
        link = control.get("href", "")
        if link.startswith("#") and (panel := by_id.get(link[1:])) is not None:
            targets += [link] if _is_toggle(control) or _is_panel(panel) else []
        panel = next((by_id[key] for target in targets if (key := target.lstrip("#")) and key in by_id), None)
        if panel is not None and panel is not control and panel not in control.iterancestors():
            is_dialog = "dialog" in panel.get("role", "") or "modal" in names(panel)
            yield from [] if is_dialog else [(control, panel)]


def _is_toggle(element: Element) -> bool:
    return element.get("role") == "tab" or any(name in element.attrib for name in _TOGGLES)


def _is_panel(element: Element) -> bool:
    if element.get("role") == "tabpanel" or element.get("hidden") == "until-found" or names(element) & NAMES["folded"]:
        return True
    parent = element.getparent()
    is_named = bool(names(element) & {"panel", "content", "body", "answer"})
    in_widget = parent is not None and bool(names(parent) & {"faq", *NAMES["folded"]})
    return (is_named and in_widget) or _control_before(element) is not None


def _control_before(panel: Element) -> Element | None:
    before = neighbour(panel, before=True)
    if before is None:
        return None
    if before.tag == "label" and before.get("for"):
        previous = before.getprevious()
        return before if previous is not None and previous.get("type") in ("checkbox", "radio") else None
    is_named = before.tag in ("button", "dt", *HEADINGS) and bool(names(before) & {"question", *NAMES["folded"]})
    holds_toggle = len(before) == 1 and before[0].tag == "button" and "aria-expanded" in before[0].attrib
    return before if is_named or holds_toggle or (_is_toggle(before) and before.get("role") != "tab") else None


def _in_order(root: Element) -> Iterator[tuple[Element, Element]]:
    """A row of tabs that is followed by as many panels."""
    for row in root.iter("ul", "div", "nav"):
        if row.get("role") == "tablist" or names(row) & {"tab", "tabs", "tabbed"}:
            tabs = [tab for tab in row if tab.tag in ("li", "button", "label", "a") or tab.get("role") == "tab"]
            holder = row.getnext()
            if len(tabs) < 2 or holder is None:
                continue
            for found in (holder, takewhile(_is_like_a_panel, row.itersiblings())):
                panels = list(islice(filter(_is_like_a_panel, found), len(tabs) + 1))
                if len(panels) == len(tabs):
                    yield from zip(panels, tabs, strict=True)
                    break


def _is_like_a_panel(element: Element) -> bool:
    return element.tag in _PANELS and _is_panel(element)


def _move_title(control: Element, panel: Element, title: str) -> None:
    is_heading = next(control.iter(*HEADINGS), next(control.iterancestors(*HEADINGS), None)) is not None
    if is_heading or len(title) > _MAX_TITLE or panel in control.iterdescendants():
        for button in control.iter("button"):
            button.tag = "span"
        return
    first = next(panel.iter(*HEADINGS), None)
    is_repeated = first is not None and text(first) == title
    parent = control.getparent()
    if control.tag == "a" and parent is not None and parent.tag == "p" and text(parent) != title:
        return  # A link in a sentence.
    remove(control)
    if not is_repeated and phrase(title) not in TEXTS["unfold"] and panel.tag in _PANELS:
        add_title(panel, title.strip("+−▼▲▸▾ "))
