"""Give tags to the tables, lists and gaps that a page makes with styles and roles alone."""

import re

from lxml import etree

from engine.documents.markup import BOX, HEADINGS, Element
from engine.documents.web.css import Declarations
from engine.documents.web.elements import names, remove, text

_ROLES = {
    "table": "table",
    "grid": "table",
    "row": "tr",
    "columnheader": "th",
    "cell": "td",
    "gridcell": "td",
    "rowheader": "td",
}
_DISPLAYS = {"table": "table", "table-row": "tr", "table-cell": "td"}
_GAPS = ("margin", "margin-left", "margin-right", "padding", "padding-left", "padding-right", "float", "width")
_MAX_TITLE_WORDS = 12


def lay_out(element: Element, style: Declarations) -> None:
    """Those inside it must have been laid out already."""
    display = style.get("display", "")
    if "flex" in display or "grid" in display:
        for child in element:
            child.tail = f" {child.tail or ''}"
    if element.tag not in ("div", "span", "p"):
        return
    role, heading = element.get("role", ""), f"h{element.get('aria-level', '2')}"
    tag = _ROLES.get(role) or _DISPLAYS.get(display, "")
    if role == "heading" and heading in HEADINGS:
        element.tag = heading
    elif tag in ("td", "th") or (tag and len(element.xpath(".//tr" if tag == "table" else "td | th"))):
        element.tag = tag
    elif level := re.search(r"level(\d)", style.get("mso-list", "")):
        _make_item(element, int(level[1]))
    elif element.tag == "span":
        _lay_out_span(element, style)
    elif display == "inline":
        element.tag = "span"
    elif element.tag == "div":
        _make_grid(element, style)
        if re.search("solid|dashed|double", style.get("border", "") + style.get("border-left", "")):
            element.set(BOX, "")


def join_rows(parent: Element, styles: dict[Element, Declarations]) -> None:
    """A row of titles side by side, and the rows like it below, are a table."""
    table, width = None, 0
    for row in list(parent):
        is_row = row.tag == "div" and ("row" in names(row) or styles.get(row, {}).get("display") in ("flex", "grid"))
        cells = _children(row) if is_row else []
        if table is None or len(cells) != width:
            following = row.getnext()
            opens = len(cells) > 1 and following is not None and len(following) == len(cells) and _are_titles(cells)
            table, width = (etree.Element("table"), len(cells)) if opens else (None, 0)
            if table is None:
                continue
            row.addprevious(table)
        _add_row(table, cells)


def _lay_out_span(span: Element, style: Declarations) -> None:
    if style.get("display") in ("block", "flex", "grid", "list-item"):
        span.tag = "div"
    elif style.get("display") == "inline-block" or any(
        re.search("[1-9]|left|right", style.get(gap, "")) for gap in _GAPS
    ):
        if not (span.tail or " ")[0].isspace() and not (span.tail or "")[0].isalnum():
            return
        span.text, span.tail = f" {span.text or ''}", f" {span.tail or ''}"


def _make_item(paragraph: Element, level: int) -> None:
    """Word saves a list as paragraphs, each with its level and a typed bullet."""
    sign = next((span for span in paragraph.iter("span") if "mso-list:ignore" in span.get("style", "").lower()), None)
    is_numbered = sign is not None and bool(re.search(r"\d|\w[.)]", text(sign)))
    if sign is not None:
        remove(sign)
    content, words = list(paragraph), paragraph.text
    paragraph.text, holder = None, paragraph
    for _ in range(level - 1):
        holder.tag = "ul"
        holder = etree.SubElement(holder, "ul")
    holder.tag = "ol" if is_numbered else "ul"
    item = etree.SubElement(holder, "li")
    item.text = words
    item.extend(content)


def _make_grid(grid: Element, style: Declarations) -> None:
    columns = re.sub(r"minmax\([^()]*\)", "x", style.get("grid-template-columns", ""))
    repeat = re.fullmatch(r"repeat\( ?(\d\d?) ?,[^()]*\)", columns)
    width = int(repeat[1]) if repeat else len(columns.split())
    cells = _children(grid) if width > 1 else []
    if len(cells) > width and not len(cells) % width and _are_titles(cells[:width]):
        table = etree.SubElement(grid, "table")
        for start in range(0, len(cells), width):
            _add_row(table, cells[start : start + width])


def _children(row: Element) -> list[Element]:
    return [child for child in row if child.tag in ("div", "span", "p", "b", "strong", "ul", "ol", *HEADINGS)]


def _are_titles(cells: list[Element]) -> bool:
    said = [text(cell) for cell in cells]
    is_short = all(len(each.split()) <= _MAX_TITLE_WORDS and not each.endswith((".", ":")) for each in said)
    return is_short and all(said[1:]) and all(_is_set_off(cell) for cell in cells if text(cell))


def _is_set_off(cell: Element) -> bool:
    return any(
        (
            each.tag in ("b", "strong", *HEADINGS)
            or "bold" in each.get("styleCode", "")
            or names(each) & {"head", "header"}
        )
        and text(each) == text(cell)
        for each in cell.iter("*")
    )


def _add_row(table: Element, cells: list[Element]) -> None:
    tag = "th" if table.find("tr") is None else "td"
    row = etree.SubElement(table, "tr")
    for cell in cells:
        etree.SubElement(row, tag).append(cell)
