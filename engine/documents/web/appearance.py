"""Make a page's tags and text say what its styles show: no hidden or struck text, and signs as they look."""

import re
from dataclasses import dataclass, field

from engine.documents.markup import BOX, Element
from engine.documents.symbols import in_font
from engine.documents.web.css import Declarations, cascade
from engine.documents.web.elements import HEADINGS, remove, text
from engine.documents.web.looks import Look, is_out_of_sight, look_of, own_style, shift
from engine.documents.web.panels import FOLDED

_INLINE = ("span", "font", "small", "a", "i", "em", "b", "strong")
_STRUCK = ("s", "del", "strike")
_FOR_SCREEN_READERS = re.compile(r"visually-?hidden|\bsr-only|screen-?reader|show-for-sr|assistive", re.IGNORECASE)
_OR_EQUAL = {"<": "≤", ">": "≥", "+": "±"}
_ROLES = {"table": "table", "grid": "table", "row": "tr", "cell": "td", "gridcell": "td", "columnheader": "th"}
_DISPLAYS = {"table": "table", "table-row": "tr", "table-cell": "td"}
_MAX_LABEL_WORDS = 4


def show_as_seen(root: Element, *, has_other_styles: bool) -> list[tuple[Element, str]]:
    """Gives back the elements that were hidden, with the text that they had."""
    page = _Page(cascade(root), has_other_styles)
    page.visit(root, Look())
    return page.hidden


@dataclass
class _Page:
    styles: dict[Element, Declarations]
    has_other_styles: bool
    hidden: list[tuple[Element, str]] = field(default_factory=list)

    def visit(self, element: Element, around: Look) -> None:
        declared = self.styles.get(element, {})
        style = own_style(element, declared, around) if declared or element.attrib else {}
        if element.get(FOLDED) is not None or element.tag in ("html", "body"):  # A script or a tap shows these.
            style = {name: value for name, value in style.items() if name.startswith(("font", "color", "back", "--"))}
        elif element.tag in _STRUCK or "line-through" in style.get("text-decoration", ""):
            _empty(element)
            return
        elif _FOR_SCREEN_READERS.search(element.get("class", "")):
            if not _is_label(element):
                remove(element)
            return
        elif style and is_out_of_sight(style):
            self.hidden.append((element, text(element)))
            (remove if style.get("display") == "none" else _empty)(element)
            return
        look = look_of(style, around, may_be_restyled=self.has_other_styles and "class" in element.attrib)
        if look.font or not look.shows_text:
            element.text = _seen(element.text, look)
            for child in element:
                child.tail = _seen(child.tail, look)
        for child in element:
            if isinstance(child.tag, str) and child.tag not in ("head", "script", "style"):
                self.visit(child, look)
        _retag(element, style)


def _empty(element: Element) -> None:
    """It still takes up its place, which matters in a table."""
    for each in element.iter():
        each.text, each.tail = None, each.tail if each is element else None
        if each.tag == "img":
            remove(each)


def _seen(shown: str | None, look: Look) -> str | None:
    if not shown:
        return shown
    if not look.shows_text:
        return " " if any(map(str.isspace, shown)) else ""
    # A browser finds no micro sign or fixed space in a symbol font, and shows them from another.
    return "".join(part if part in "µ\u00a0" else in_font(part, look.font) for part in re.split("([µ\u00a0])", shown))


def _is_label(element: Element) -> bool:
    """Text for screen readers is kept where it says what others see as a colour or an icon, as "Urgent advice:"."""
    said, parent = text(element), element.getparent()
    if element.tag == "caption" or (parent is not None and parent.tag == "caption"):
        return True
    if len(said.split()) > _MAX_LABEL_WORDS or re.search(r"\d", said) or parent is None or parent.tag == "a":
        return False
    if element.tag in HEADINGS or next(element.iterancestors(*HEADINGS), None) is not None:
        return True
    if parent.tag in ("td", "th"):
        return text(parent) == said
    return said.endswith(":") and bool((element.tail or "").strip())


def _retag(element: Element, style: Declarations) -> None:
    role = element.get("role", "")
    if element.tag in ("div", "span", "p"):
        level = element.get("aria-level", "2")
        named = _ROLES.get(role) or _DISPLAYS.get(style.get("display", "")) or {"rowheader": "td"}.get(role)
        if role == "heading" and f"h{level}" in HEADINGS:
            element.tag = f"h{level}"
        elif named and _fits_table(element, named):
            element.tag = named
    if (element.tag == "u" or "underline" in style.get("text-decoration", "")) and not len(element):
        element.text = _OR_EQUAL.get(element.text or "", element.text)
    if not style:
        return
    _add_content(element, style)
    if element.tag in _INLINE and style.get("display") in ("block", "flex", "grid", "list-item"):
        element.tag = "div" if element.tag == "span" else element.tag
    elif element.tag in _INLINE:
        element.tag = shift(style) or element.tag
    elif element.tag == "div" and style.get("display") == "inline":
        element.tag = "span"
    if element.tag == "div" and re.search(
        "solid|dashed|double", style.get("border", "") + style.get("border-left", "")
    ):
        element.set(BOX, "")
    is_bold = re.match("bold|[6-9]00", style.get("font-weight", ""))
    emphasis = ["bold"] * bool(is_bold) + ["italics"] * (style.get("font-style") == "italic")
    if emphasis:
        element.set("styleCode", " ".join(emphasis))


def _fits_table(element: Element, tag: str) -> bool:
    """Those inside it have their tags already."""
    inner = {"table": ".//tr", "tr": "td"}.get(tag)
    return inner is None or element.find(inner) is not None or (tag == "tr" and element.find("th") is not None)


def _add_content(element: Element, style: Declarations) -> None:
    """Signs and units that a stylesheet writes, but not its bullets, arrows and icons."""
    before, after = (style.get(side, "") for side in ("::before", "::after"))
    if element.tag in ("span", "td", "li", "p") and re.search(r"[^\W_]|[<>≤≥±%°]", before) and before.isprintable():
        element.text = before + (element.text or "")
    if element.tag in ("span", "td", "li", "p") and re.search(r"[^\W_]|[%°]", after) and after.isprintable():
        if len(element):
            element[-1].tail = (element[-1].tail or "") + after
        else:
            element.text = (element.text or "") + after
