"""A label's page saved from DailyMed. The page is made from SPL, and is turned back into it."""

import re
from collections import Counter
from collections.abc import Iterator
from copy import deepcopy

from lxml import etree

from engine.documents.dates import read_date
from engine.documents.drafts import tidy
from engine.documents.files import File
from engine.documents.labels.forms import FORM, amount, coded_form
from engine.documents.labels.label import Label, read_label
from engine.documents.labels.products import Active, Listing, listed, medicines_in
from engine.documents.labels.sections import KINDS, UNCLASSIFIED, attribute, name_of, new_section, plain_name
from engine.documents.markup import HEADINGS, Element, raw_text
from engine.documents.model import Document

_TAGS = {"p": "paragraph", "ul": "list", "ol": "list", "dl": "list", "li": "item", "dd": "item", "span": "content"}
_SET_ID = re.compile(rb"set_?id(?:=|:\s*)([0-9a-f]{8}(?:-[0-9a-f]{4}){3}-[0-9a-f]{12})", re.IGNORECASE)
_BOXED = KINDS["boxed_warning"].code


def is_label_page(root: Element) -> bool:
    return root.find(".//div[@data-sectioncode]") is not None


def read_page(root: Element, file: File) -> Iterator[Document]:
    etree.strip_elements(root, "script", "style", with_tail=False)
    for control in _of_class(root, "close-toggle"):
        control.clear(keep_tail=True)
    set_ids = Counter(_SET_ID.findall(file.data)).most_common(1)
    current = (re.fullmatch(r"(\d+) \(current\)", _text(cell)) for cell in root.iterfind(".//table[@class]//td"))
    label = Label(
        etree.Element("structuredBody"),
        _listings(root) or _listed_in_heading(root),
        category=_text(root.find(".//*[@id='category']")) or " ".join(_values(root, "Product Type")[:1]),
        title=_text(root.find(".//title")).removeprefix("DailyMed - "),
        set_id=set_ids[0][0].decode() if set_ids else "",
        version=next((match[1] for match in current if match), ""),
        date=_date(root),
    )
    _inline_footnotes(root)
    highlights = _take_highlights(root)
    for division in [each for each in root.iter("div") if _code(each) and not any(map(_code, each.iterancestors()))]:
        text = highlights.pop(_code(division), None)
        section = _section(division, label.body)
        if text is not None:
            etree.SubElement(etree.SubElement(section, "excerpt"), "highlight").append(text)
    for code, text in highlights.items():
        new_section(code, parent=label.body).append(text)
    return read_label(label, id=file.path.stem, origin=file.origin)


def _text(element: Element | None) -> str:
    return "" if element is None else tidy(raw_text(element))


def _classes(element: Element) -> list[str]:
    return element.get("class", "").split()


def _of_class(root: Element, name: str) -> list[Element]:
    return [element for element in root.iterfind(".//*[@class]") if name in _classes(element)]


def _date(root: Element) -> str | None:
    """Older pages write January 2015 as 01/15."""
    stated = (_text(each) for name in ("date", "EffectiveDate") for each in _of_class(root, name))
    dates = (re.sub(r"^(?:Updated|Revised):? ", "", text) for text in stated)
    return next(filter(None, (read_date(re.sub(r"^(\d\d)/(\d\d)$", r"\1/20\2", date)) for date in dates)), None)


def _code(element: Element) -> str:
    is_boxed = element.tag == "div" and "Warning" in _classes(element)
    return element.get("data-sectioncode") or (_BOXED if is_boxed else "")


def _section(division: Element, parent: Element) -> Element:
    section = new_section(_code(division), parent=parent)
    opening = next((child for child in division if child.tag in HEADINGS or _text(child)), None)
    title = section.find("title")
    if opening is not None and title is not None and opening.tag in HEADINGS and _text(opening):
        title.append(_as_spl(opening, "content"))
    elif title is not None and (link := division.find("../a[@href]")) is not None and parent.tag != "section":
        # For a section without a title, the page shows the name of its kind.
        if _text(link) not in (name_of(section), name_of(section).removesuffix(" SECTION")):
            title.text = _text(link)
        elif attribute(section, "code", "code") not in (_BOXED, KINDS[UNCLASSIFIED].code):
            title.text = plain_name(name_of(section)).upper()
    for child in [child for child in division if _code(child)]:
        _section(child, section)
    section.insert(2, _as_spl(division, "text"))
    return section


def _take_highlights(root: Element) -> dict[str, Element]:
    """The page gathers them at its top. SPL keeps each with its section."""
    codes = {title.upper(): kind.code for kind in KINDS.values() for title in kind.titles[:1]}
    found = {}
    for highlights in root.findall(".//div[@id='Highlights']"):
        for part in list(highlights.iter("div")):
            title = part.find("h1") if "HighlightSection" in _classes(part) else None
            if code := _code(part) or codes.get(_text(title).upper()):
                if title is not None:
                    part.remove(title)
                found[code] = _as_spl(part, "text")
        highlights.clear()
    return found


def _inline_footnotes(root: Element) -> None:
    marks: dict[str, list[Element]] = {}
    for link in root.iterfind(".//a[@href]"):
        marks.setdefault(link.get("href", "").rpartition("#")[2], []).append(link)
    for notes in [each for each in root.iter("dl") if "Footnote" in _classes(each)]:
        for term, note in zip(notes.findall("dt"), notes.findall("dd"), strict=False):
            if (name := attribute(term, "a", "name")) and name in marks:
                for mark in marks[name]:
                    mark.clear(keep_tail=True)
                    mark.tag, mark.text = "footnote", note.text
                    mark.extend(map(deepcopy, note))
                notes.remove(term)
                notes.remove(note)


def _as_spl(source: Element, tag: str) -> Element:
    """Moves the element out of the page."""
    if (parent := source.getparent()) is not None:
        parent.remove(source)
    for term in list(source.iter("dt")):
        if (item := term.getnext()) is not None and item.tag == "dd":
            term.tag, term.tail, item.text = "caption", item.text, None
            item.insert(0, term)
    for element in source.iter(etree.Element):
        classes, was = _classes(element), str(element.tag)
        element.set("styleCode", " ".join(classes + ["Bold"] * (was in HEADINGS and element is not source)))
        element.attrib.pop("class", "")
        if was == "ol":
            element.set("listType", "ordered")
        if raised := next((name.lower() for name in classes if name in ("Sup", "Sub")), ""):
            element.tag = raised
        else:
            others = {"a": "linkHtml", "img": "renderMultiMedia"} | dict.fromkeys(HEADINGS, "paragraph")
            element.tag = _TAGS.get(was) or others.get(was, was)
    source.tag, source.tail = tag, None
    return source


def _values(root: Element, label: str) -> list[str]:
    return [_text(cell.getnext()) for cell in root.iter("td") if "formLabel" in _classes(cell) and _text(cell) == label]


def _listings(root: Element) -> list[Listing]:
    """From "Ingredients and appearance". A product's rows follow its title, and "Part 1 of 2" comes before a part's."""
    packs: list[list[list[Element]]] = []
    is_part = False
    for row in root.iter("tr"):
        if (cell := row.find("td")) is not None and "contentTableTitle" in _classes(cell):
            if re.fullmatch(r"Part \d+ of \d+", _text(cell)):
                is_part = bool(packs)
                continue
            packs += [] if is_part else [[]]
            packs[-1].append([])
            is_part = False
        if packs and row.find(".//table") is None:
            packs[-1][-1].append(row)
    return [listing for whole, *parts in packs for listing in medicines_in(_listing(whole), map(_listing, parts))]


def _listing(rows: list[Element]) -> Listing:
    actives = []
    for row in rows:
        cells = row.findall("td")
        if len(cells) > 1 and "formItem" in _classes(cells[0]) and _text(row.find("../tr")).startswith("Active Ingr"):
            quantities = [each.partition(" ") for each in _text(cells[-1]).split(" in ")[:2]]
            substance = _text(cells[0].find("strong")) or _text(cells[0])
            actives.append(Active(substance, *(amount(number, unit) for number, _, unit in quantities)))
    routes = [route for row in rows for route in _values(row, "Route of Administration")]
    name, rest = (_text(rows[0].find(f".//{tag}")) if rows else "" for tag in ("strong", "span"))
    return _named(name, rest, actives, " or ".join(routes).lower().replace(", ", " or "))


def _listed_in_heading(root: Element) -> list[Listing]:
    """From "CALMEX- examplol sodium tablet, film coated"."""
    headings = (tidy(each.text or "").partition("- ") for each in _of_class(root, "long-title")[:1])
    return [_named(name.strip(), rest, [], "") for name, _, rest in headings if name and rest]


def _named(name: str, generic_and_form: str, actives: list[Active], route: str) -> Listing:
    """The form is the last one that no comma or "for" ties to an earlier one."""
    text = generic_and_form.removesuffix(" kit")
    starts = [match.start("noun") for match in FORM.finditer(text)]
    free = [start for start in starts if not re.search(r"(?:[,/]|\bfor) $", text[:start])]
    start = (free or starts or [len(text)])[-1]
    return listed(name, text[:start].strip(), actives, form=coded_form(text[start:]), route=route)
