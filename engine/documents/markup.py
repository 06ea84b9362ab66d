"""Read the body of HTML, or the narrative of SPL, which is HTML under other names."""

import re
from collections.abc import Iterator
from dataclasses import dataclass, field, replace
from functools import lru_cache

from lxml import etree, html

from engine.documents.columns import Panel, Row, is_layout, read_layout
from engine.documents.drafts import Box, Draft, Grid, Line, Style, boxed, opening_style, tidy, title_line
from engine.documents.files import MAX_NESTING, check_limit
from engine.documents.lists import BULLET
from engine.documents.plain import read_plain
from engine.documents.superscripts import tagged
from engine.documents.typewriting import STRUCK, unstruck
from engine.errors import DecTSupError

Element = etree._Element

# Attributes by which a reader marks an element as a box, or as a title in a box, whose value is its depth from 0.
BOX, TITLE = "data-read-box", "data-read-title"
REMOVED_TEXT = "data-read-removed"  # On a cell: what it said before its struck and hidden text was taken out.
HEADINGS = ("h1", "h2", "h3", "h4", "h5", "h6")

_STYLES = {"b": "bold", "strong": "bold", "i": "italics", "em": "italics", "u": "underline"}
_LISTS = {"ul", "ol", "list", "menu"}
_ITEMS = {"li", "item"}
_IMAGES = {"img", "renderMultiMedia"}
_IGNORED = {"script", "style", "head", "template", "svg", "del", "s", "strike", *_IMAGES}
_BLOCKS = {
    *("p", "paragraph", "div", "section", "article", "main", "aside", "header", "footer", "blockquote", "pre", "hr"),
    *("dl", "dt", "details", "summary", "figure", "figcaption", "address", "caption", "tr", "td", "th", "center"),
    *("form", "fieldset", "legend", "hgroup"),
}
_SUBSCRIPT = str.maketrans("0123456789", "₀₁₂₃₄₅₆₇₈₉")
_NUMERATOR = re.compile(r"\[\^(\d+)\][/⁄]")
# The parser lets these in, typed or as references, but text that holds them cannot be put back into the tree.
_CONTROLS = re.compile(
    r"[\x01-\x08\x0b\x0c\x0e-\x1f\ufffe\uffff]|&#0*(?:[1-8]|1[124-9]|2\d|3[01]|6553[45])(?!\d);?"
    r"|&#(?i:x0*(?:[1-8bcef]|1[\da-f]|fff[ef])(?![\da-f]));?"
)
_MAX_SPAN = 1_000


def parse_html(text: str) -> Element:
    parser = html.HTMLParser(encoding="utf-8", remove_comments=True, remove_pis=True, huge_tree=True)
    try:
        root: Element = html.document_fromstring(_CONTROLS.sub(" ", text).encode(errors="ignore"), parser=parser)
    except etree.ParserError as error:
        raise DecTSupError("it holds no text; check that it is the right file") from error
    check_nesting(root)
    return root


def check_nesting(root: Element) -> None:
    if root.xpath("/".join("*" * MAX_NESTING)):
        check_limit(MAX_NESTING + 1, MAX_NESTING, "levels of nesting")


def text_of(element: Element | None) -> str:
    return "" if element is None else " ".join(_texts(read_markup(element)))


def read_markup(element: Element, *, leaflet: bool = False) -> list[Draft]:
    """The blocks inside an element. In a `leaflet`, tables are more likely to be page layout than data."""
    flow = _Flow(leaflet)
    flow.enter(element, frozenset())
    flow.flush()
    return flow.drafts


def _texts(drafts: list[Draft]) -> Iterator[str]:
    for draft in drafts:
        if isinstance(draft, Line):
            yield from [draft.text] if draft.kind != "break" else []
        else:
            yield from (" ".join(box.text for box in row) for row in draft.rows)


@dataclass
class _Flow:
    leaflet: bool
    drafts: list[Draft] = field(default_factory=list)
    runs: list[tuple[str, Style]] = field(default_factory=list)
    after_break: bool = False

    def enter(self, element: Element, style: Style) -> None:
        self.runs.append((element.text or "", style))
        for child in element:
            self._visit(child, style)
            self.runs.append((child.tail or "", style))

    def flush(self, *, line_break: bool = False) -> None:
        text = "".join([run for run, _ in self.runs])
        text = text.strip() and tidy(unstruck(text))
        if text:
            style, styled = opening_style(self.runs)
            self.drafts.append(Line("paragraph", text, style=style, styled=styled, after_break=self.after_break))
        self.runs = []
        self.after_break = line_break and bool(text)

    def _visit(self, element: Element, style: Style) -> None:
        tag = element.tag
        if not isinstance(tag, str) or tag in _IGNORED:
            return
        if element.get(TITLE) in ("0", "1"):
            self._add([title_line(text_of(element), int(element.get(TITLE, "")))])
        elif element.get(BOX) is not None and tag not in ("table", *_LISTS):
            self._add(boxed(read_markup(element, leaflet=self.leaflet)))
        elif tag == "pre" and all(child.tag == "code" and not len(child) for child in element):
            self._add(_preformatted(element))
        elif tag == "br":
            self.flush(line_break=True)
        elif tag == "sup":
            self.runs.append((tagged(raw_text(element)), style))
        elif tag == "sub":
            self._add_lowered(raw_text(element), style)
        elif tag in HEADINGS:
            self._add([Line("heading", text_of(element), int(tag[1]))])
        elif tag in _LISTS or tag in _ITEMS or tag == "dd":
            self._add(_list(element, self.leaflet))
        elif tag == "table":
            self._add(_table(element, self.leaflet))
        elif tag in _BLOCKS:
            self.flush()
            self.enter(element, style | _style(element))
            self.flush()
        else:
            self.enter(element, style | _style(element))

    def _add_lowered(self, text: str, style: Style) -> None:
        before = "".join(run for run, _ in self.runs[-2:])
        if text.strip().isdigit() and (fraction := _NUMERATOR.fullmatch(before)):
            self.runs[-2:] = [(f" {fraction[1]}/{text}", style)]
        else:
            self.runs.append((text.translate(_SUBSCRIPT) if before.rstrip()[-1:].isdigit() else text, style))

    def _add(self, drafts: list[Draft]) -> None:
        self.flush()
        self.drafts += drafts


def raw_text(element: Element) -> str:
    return etree.tostring(element, method="text", encoding="unicode", with_tail=False)


def _preformatted(element: Element) -> list[Draft]:
    """Its short lines are not headings of the document around it."""
    return [
        replace(draft, kind="paragraph", level=0) if isinstance(draft, Line) and draft.kind == "heading" else draft
        for draft in read_plain(raw_text(element))
    ]


def _style(element: Element) -> Style:
    return _named_style(str(element.tag), element.get("styleCode", ""))


@lru_cache(maxsize=1_024)
def _named_style(tag: str, code: str) -> Style:
    return frozenset([_STYLES.get(tag, ""), *code.lower().split()]).intersection(_STYLES.values())


def _list(element: Element, leaflet: bool) -> list[Draft]:
    numbered = element.tag == "ol" or element.get("listType") == "ordered"
    items = list(_items(element)) if element.tag in _LISTS else [element]
    drafts: list[Draft] = []
    for item in items:
        if item.tag in _LISTS:
            drafts += map(_deeper, _list(item, leaflet))
            continue
        if item.tag == "caption":
            drafts += read_markup(item)
            continue
        sign = item.get("sign")  # SPL's own bullet; when blank, the item is only indented text.
        body = [draft for draft in read_markup(item, leaflet=leaflet) if isinstance(draft, Grid) or draft.text]
        if not body:
            continue
        first = body[0]
        if isinstance(first, Line) and first.kind == "paragraph":
            leads_in = first.text.endswith((":", "?")) or _is_label(first)
            if sign == "" and not BULLET.match(first.text) and len(body) == 1 and (leads_in or not drafts):
                drafts += body
                continue
            ordered = numbered if sign is None else bool(re.search(r"\d|\w[.)]", sign))
            drafts.append(replace(first, kind="item", level=2 if sign == "" and not leads_in else 1, ordered=ordered))
            body = body[1:]
        closes_list = item is items[-1]
        for draft in body:
            if isinstance(draft, Line) and _belongs_to_item(draft, closes_list):
                drafts.append(replace(draft, kind="item", level=2))
            else:
                drafts.append(_deeper(draft))
    return drafts


def _items(parent: Element) -> Iterator[Element]:
    """With those that are wrapped in something else, and text that is wrapped in nothing."""
    yield from _stray(parent.text)
    for child in parent:
        if child.tag not in (*_ITEMS, *_LISTS) and child.find("li") is not None:
            yield from _items(child)
        elif isinstance(child.tag, str) and child.tag not in _IGNORED:
            yield child
        yield from _stray(child.tail)


def _stray(text: str | None) -> Iterator[Element]:
    if text and text.strip():
        item = etree.Element("li")
        item.text = tidy(text)
        yield item


def _belongs_to_item(line: Line, closes_list: bool) -> bool:
    """More text in an item goes under it, unless it is a heading or the last word on the whole list."""
    return line.kind == "paragraph" and bool(BULLET.match(line.text) or not (closes_list or _is_label(line)))


def _is_label(line: Line) -> bool:
    return 0 < line.styled == len(line.text) and not line.after_break and line.text[-1] not in ".]"


def _deeper(draft: Draft) -> Draft:
    return replace(draft, level=draft.level + 1) if isinstance(draft, Line) and draft.kind == "item" else draft


def _table(table: Element, leaflet: bool) -> list[Draft]:
    rows: list[Row] = []
    notes: list[Draft] = []
    for row, part in _rows(table, "table"):
        cells = [(cell, read_markup(cell, leaflet=leaflet)) for cell in row if cell.tag in ("td", "th")]
        if part == "tfoot" and sum(bool(drafts) for _, drafts in cells) < 2:
            notes += [draft for _, drafts in cells for draft in drafts]
        else:
            rows.append([Panel(_box(cell, drafts, part == "thead"), drafts) for cell, drafts in cells])
    caption = text_of(table.find("caption"))
    is_presentation = table.get("role") == "presentation"
    holds_layout = next(table.iterdescendants("table", *(_IMAGES if leaflet else ())), None) is not None
    if is_presentation or holds_layout or is_layout(rows, leaflet=leaflet):
        return [*read_layout(rows, caption, keep_data=not (leaflet or is_presentation)), *notes]
    return [Grid(tuple(tuple(panel.box for panel in row) for row in rows), caption, tuple(_texts(notes)))]


def _rows(parent: Element, part: str) -> Iterator[tuple[Element, str]]:
    """Each row and the part of the table that it is in, whatever it is wrapped in."""
    for child in parent:
        if child.tag == "tr":
            yield child, part
        if child.tag not in ("td", "th", "table", "caption"):
            yield from _rows(child, str(child.tag) if child.tag in ("thead", "tfoot") else part)


def _box(cell: Element, drafts: list[Draft], in_head: bool) -> Box:
    lines = [draft for draft in drafts if isinstance(draft, Line) and draft.text]
    bold = "bold" in _style(cell) or bool(lines and "bold" in lines[0].style and lines[0].styled == len(lines[0].text))
    header = in_head or cell.tag == "th"
    text = "\n".join(_texts(drafts))
    removed = "" if text else cell.get(REMOVED_TEXT) or "".join(each[0] for each in STRUCK.findall(raw_text(cell)))
    return Box(text, span_of(cell, "rowspan"), span_of(cell, "colspan"), header, bold, removed)


def span_of(cell: Element, name: str) -> int:
    value = cell.get(name, "").strip()
    return min(max(int(value), 1), _MAX_SPAN) if value and re.fullmatch(r"[0-9]{1,9}", value) else 1
