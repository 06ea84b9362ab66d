"""Make a page's tags and text say what its styles show: no hidden or struck text, and signs as they look."""

import re
from dataclasses import dataclass, field
from itertools import islice

from engine.documents.drafts import Box
from engine.documents.markup import HEADINGS, REMOVED_TEXT, Element, span_of
from engine.documents.model import ReadingWarning
from engine.documents.placing import place
from engine.documents.symbols import UNDERLINED_SIGNS, in_font
from engine.documents.web.css import Declarations, cascade
from engine.documents.web.elements import REMOVED, remove, text
from engine.documents.web.layout import join_rows, lay_out
from engine.documents.web.looks import Look, covers_parent, is_out_of_sight, look_of, own_style, shift
from engine.documents.web.panels import FOLDED

_INLINE = ("span", "font", "small", "a", "i", "em", "b", "strong")
_STRUCK = ("s", "del", "strike")
_FOR_SCREEN_READERS = re.compile(r"visually-?hidden|\bsr-only|screen-?reader|show-for-sr|assistive", re.IGNORECASE)
_MAX_LABEL_WORDS = 4
_MIN_HIDDEN_WORDS = 40  # Less is a label or a message. More may be a section that a script shows.
_PLAIN = Look()


def show_as_seen(root: Element, *, has_other_styles: bool) -> list[tuple[Element, ReadingWarning]]:
    """Gives back the elements that an operator should look at."""
    page = _Page(cascade(root), has_other_styles)
    cells = {cell: text(cell) for cell in root.iter("td", "th") if cell.find(".//table") is None}
    for table in root.xpath("//table[col or colgroup]"):
        _collapse_columns(table, page.styles)
    page.visit(root, _PLAIN)
    for cell, said in cells.items():
        if said and not text(cell):
            _mark_emptied(cell, said)
    return page.doubtful


def _collapse_columns(table: Element, styles: dict[Element, Declarations]) -> None:
    """Hand a column's collapse on to its cells, which are not inside it."""
    collapsed = [
        any(styles.get(each, {}).get("visibility") == "collapse" for each in (column, column.getparent()))
        for column in table.xpath("col | colgroup/col | colgroup[not(col)]")
        for _ in range(span_of(column, "span"))
    ]
    rows = [row.xpath("td | th") for row in table.xpath("tr | */tr")] if any(collapsed) else []
    boxes = tuple(tuple(Box("", span_of(cell, "rowspan"), span_of(cell, "colspan")) for cell in row) for row in rows)
    for row, places in zip(rows, place(boxes), strict=False):
        for cell, placed in zip(row, places, strict=False):
            if all(collapsed[placed.column : placed.column + placed.box.columns] or [False]):
                styles[cell] = styles.get(cell, {}) | {"opacity": "0"}


def _mark_emptied(cell: Element, said: str) -> None:
    """A cell that is not displayed gives up its place, unless that would leave one alone, like a title."""
    row = cell.getparent()
    if cell.tag == REMOVED and row is not None and len(list(islice(row.iterchildren("td", "th"), 2))) == 1:
        cell.tag = "td"
    cell.set(REMOVED_TEXT, said)


@dataclass
class _Page:
    styles: dict[Element, Declarations]
    has_other_styles: bool
    doubtful: list[tuple[Element, ReadingWarning]] = field(default_factory=list)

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
        elif (style and is_out_of_sight(style)) or self._is_covered(element):
            if len(text(element).split()) >= _MIN_HIDDEN_WORDS:
                self._doubt(element, "hidden text left out")
            (remove if style.get("display") == "none" else _empty)(element)
            return
        look = look_of(style, around, may_be_restyled=self.has_other_styles and "class" in element.attrib)
        if look.may_be_white_on_white and re.search(r"\d", element.text or ""):
            self._doubt(element, "white text that may be hidden")
        if look is not _PLAIN and (look.font or not look.shows_text):
            element.text = _seen(element.text, look)
            for child in element:
                child.tail = _seen(child.tail, look)
        for child in element:
            if isinstance(child.tag, str) and child.tag not in ("head", "script", "style"):
                self.visit(child, look)
        _restyle(element, style)
        if style or "role" in element.attrib:
            lay_out(element, style)
        if element.find("div") is not None:
            join_rows(element, self.styles)

    def _doubt(self, element: Element, why: str) -> None:
        self.doubtful.append((element, ReadingWarning("structure", f'{why}: "{text(element)[:60]}"')))

    def _is_covered(self, element: Element) -> bool:
        covers = (child for child in element if covers_parent(self.styles.get(child, {})) and not text(child))
        return "position" in self.styles.get(element, {}) and any(True for _ in covers)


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


def _restyle(element: Element, style: Declarations) -> None:
    if (element.tag == "u" or "underline" in style.get("text-decoration", "")) and not len(element):
        element.text = UNDERLINED_SIGNS.get(element.text or "", element.text)
    if element.tag == "bdo" and element.get("dir") == "rtl":
        element.text, element[:] = text(element)[::-1], []
    if not style:
        return
    _add_content(element, style)
    if element.tag in _INLINE:
        element.tag = shift(style) or element.tag
    is_bold = re.match("bold|[6-9]00", style.get("font-weight", ""))
    if emphasis := ["bold"] * bool(is_bold) + ["italics"] * (style.get("font-style") == "italic"):
        element.set("styleCode", " ".join(emphasis))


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
