"""Read the body of HTML, or the narrative of SPL, which is HTML under other names."""

import re
from collections.abc import Iterator
from dataclasses import dataclass, field, replace

from lxml import etree, html

from engine.documents.drafts import Box, Draft, Grid, Line, Style, ends_sentence, opening_style, tidy
from engine.documents.files import MAX_NESTING, check_limit
from engine.documents.lists import BULLET
from engine.documents.superscripts import tagged
from engine.documents.tables import place, width_of
from engine.errors import DecTSupError

Element = etree._Element

_STYLES = {"b": "bold", "strong": "bold", "i": "italics", "em": "italics", "u": "underline"}
_LISTS = {"ul", "ol", "list", "menu"}
_ITEMS = {"li", "item"}
_IMAGES = {"img", "renderMultiMedia"}
_IGNORED = {"script", "style", "head", "template", "svg", "del", "s", "strike", *_IMAGES}
_BLOCKS = {
    *("p", "paragraph", "div", "section", "article", "main", "aside", "header", "footer", "blockquote", "pre", "hr"),
    *("dl", "dt", "details", "summary", "figure", "figcaption", "address", "caption", "tr", "td", "th", "center"),
}
_SUBSCRIPT = str.maketrans("0123456789", "₀₁₂₃₄₅₆₇₈₉")
_MAX_SPAN = 1_000


def parse_html(text: str) -> Element:
    parser = html.HTMLParser(encoding="utf-8", remove_comments=True, remove_pis=True, huge_tree=True)
    try:
        root: Element = html.document_fromstring(text.encode(errors="ignore"), parser=parser)
    except etree.ParserError as error:
        raise DecTSupError("it holds no text; check that it is the right file") from error
    check_nesting(root)
    return root


def check_nesting(root: Element) -> None:
    depth = 0
    for event, _ in etree.iterwalk(root, events=("start", "end")):
        depth += 1 if event == "start" else -1
        check_limit(depth, MAX_NESTING, "levels of nesting")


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
            yield draft.text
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
        text = tidy("".join(run for run, _ in self.runs))
        if text:
            style, styled = opening_style(self.runs)
            self.drafts.append(Line("paragraph", text, style=style, styled=styled, after_break=self.after_break))
        self.runs = []
        self.after_break = line_break and bool(text)

    def _visit(self, element: Element, style: Style) -> None:
        tag = element.tag
        if not isinstance(tag, str) or tag in _IGNORED:
            return
        if tag == "br":
            self.flush(line_break=True)
        elif tag == "sup":
            self.runs.append((tagged(raw_text(element)), style))
        elif tag == "sub":
            text = raw_text(element)
            self.runs.append((text.translate(_SUBSCRIPT) if self._follows_digit() else text, style))
        elif re.fullmatch("h[1-6]", tag):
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

    def _follows_digit(self) -> bool:
        return bool(self.runs) and self.runs[-1][0].rstrip()[-1:].isdigit()

    def _add(self, drafts: list[Draft]) -> None:
        self.flush()
        self.drafts += drafts


def raw_text(element: Element) -> str:
    return etree.tostring(element, method="text", encoding="unicode", with_tail=False)


def _style(element: Element) -> Style:
    names = [_STYLES.get(str(element.tag), ""), *element.get("styleCode", "").lower().split()]
    return frozenset(names).intersection(_STYLES.values())


def _list(element: Element, leaflet: bool) -> list[Draft]:
    numbered = element.tag == "ol" or element.get("listType") == "ordered"
    items = [child for child in element if isinstance(child.tag, str)] if element.tag in _LISTS else [element]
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


def _belongs_to_item(line: Line, closes_list: bool) -> bool:
    """More text in an item goes under it, unless it is a heading or the last word on the whole list."""
    return line.kind == "paragraph" and bool(BULLET.match(line.text) or not (closes_list or _is_label(line)))


def _is_label(line: Line) -> bool:
    return 0 < line.styled == len(line.text) and not line.after_break and line.text[-1] not in ".]"


def _deeper(draft: Draft) -> Draft:
    return replace(draft, level=draft.level + 1) if isinstance(draft, Line) and draft.kind == "item" else draft


def _table(table: Element, leaflet: bool) -> list[Draft]:
    rows: list[tuple[Box, ...]] = []
    contents: list[list[Draft]] = []
    notes: list[Draft] = []
    for row in (row for part in table for row in ([part] if part.tag == "tr" else part.findall("tr"))):
        part = row.getparent()
        cells = [(cell, read_markup(cell, leaflet=leaflet)) for cell in row if cell.tag in ("td", "th")]
        if part is not None and part.tag == "tfoot" and sum(bool(drafts) for _, drafts in cells) < 2:
            notes += [draft for _, drafts in cells for draft in drafts]
            continue
        in_head = part is not None and part.tag == "thead"
        rows.append(tuple(_box(cell, drafts, in_head) for cell, drafts in cells))
        contents += [drafts for _, drafts in cells]
    caption = text_of(table.find("caption"))
    if _is_layout(table, rows, contents, leaflet):
        return [Line("paragraph", caption), *(draft for drafts in contents for draft in drafts), *notes]
    return [Grid(tuple(rows), caption, tuple(_texts(notes)))]


def _box(cell: Element, drafts: list[Draft], in_head: bool) -> Box:
    lines = [draft for draft in drafts if isinstance(draft, Line)]
    bold = "bold" in _style(cell) or bool(lines and "bold" in lines[0].style and lines[0].styled == len(lines[0].text))
    header = in_head or cell.tag == "th"
    return Box("\n".join(_texts(drafts)), _span(cell, "rowspan"), _span(cell, "colspan"), header, bold)


def _span(cell: Element, name: str) -> int:
    value = cell.get(name, "").strip()
    return min(max(int(value), 1), _MAX_SPAN) if re.fullmatch(r"[0-9]{1,9}", value) else 1


def _is_layout(table: Element, rows: list[tuple[Box, ...]], contents: list[list[Draft]], leaflet: bool) -> bool:
    if table.get("role") == "presentation" or table.find(".//table") is not None:
        return True
    filled = [sum(bool(box.text) for box in row) for row in rows]
    if sum(map(bool, filled)) < 2 or max(filled) < 2:
        return True
    width = width_of(place(tuple(rows)))
    boxes = [box for row in rows for box in row]
    lists = [any(isinstance(draft, Line) and draft.kind == "item" for draft in drafts) for drafts in contents]
    if leaflet:
        has_prose = any(box.columns == width and ends_sentence(box.text) for box in boxes[:-1])
        return any(lists) or has_prose or any(True for _ in table.iter(*_IMAGES))
    across = [has_list and box.columns == width for box, has_list in zip(boxes, lists, strict=True)]
    return any(across[:-1]) and sum(count > 1 for count in filled) <= sum(across)
