"""Structured Product Labeling: the XML of the drug labels on DailyMed."""

import re
from collections.abc import Iterator
from dataclasses import replace
from urllib.parse import quote

from lxml import etree

from engine.documents.builder import build
from engine.documents.drafts import Draft, Line, tidy
from engine.documents.files import File
from engine.documents.footnotes import place_footnotes
from engine.documents.formats.spl_product import read_product
from engine.documents.markup import Element, read_markup, text_of
from engine.documents.model import Document

# LOINC codes of sections.
_UNCLASSIFIED = "42229-5"
_LEFT_OUT = {"48780-1", "51945-4", "43683-2"}  # Product data, package label, list of recent changes.
_FOR_PATIENTS = {"42231-1", "42230-3", "59845-8", "38056-8"}  # Medication guide, inserts, instructions for use.
_INLINE = ("content", "linkHtml", "sup", "sub", "footnote", "footnoteRef")


def read_label(root: Element, file: File) -> Document:
    for element in root.iter("{*}*"):
        element.tag = etree.QName(element).localname
    _restore_spaces(root)
    _lift_bullets(root)
    _move_footnotes(root)
    product, title, aliases = read_product(root) or (None, text_of(root.find("title")) or file.path.stem, ())
    sections = root.findall("component/structuredBody/component/section")
    drafts = [draft for section in sections for draft in _read_section(section, 1, 0, leaflet=False)]
    set_id = _attribute(root, "setId", "root").lower()
    version = _attribute(root, "versionNumber", "value")
    date = re.match(r"(\d{4})(\d\d)(\d\d)", _attribute(root, "effectiveTime", "value"))
    return replace(
        build(drafts, id=file.path.stem, title=title, origin=set_id or file.origin, source="DailyMed"),
        url=f"https://dailymed.nlm.nih.gov/dailymed/drugInfo.cfm?setid={quote(set_id)}" if set_id else None,
        date="-".join(date.groups()) if date else None,
        licence="FDA drug labelling, published by the US National Library of Medicine",
        version=int(version) if re.fullmatch(r"[0-9]{1,9}", version) else 0,
        aliases=aliases,
        product=product,
    )


def _attribute(parent: Element, tag: str, name: str) -> str:
    element = parent.find(tag)
    return "" if element is None else element.get(name, "")


def _read_section(section: Element, level: int, untitled: int, *, leaflet: bool) -> Iterator[Draft]:
    """`untitled` counts the sections without a heading that lie between this one and the last that has one."""
    code, kind = _attribute(section, "code", "code"), _attribute(section, "code", "displayName").upper()
    if code in _LEFT_OUT:
        return
    leaflet = leaflet or code in _FOR_PATIENTS
    title = re.sub(r"^([\d.]+)(?=[A-Z][a-z])", r"\1 ", text_of(section.find("title")))
    is_coded = bool(kind) and code != _UNCLASSIFIED
    if is_coded or level == 1 or (title and not untitled):
        yield Line("heading", title or (_name_of(kind) if is_coded else "Other information"), level, section_type=kind)
        level, untitled = level + 1, 0
    else:
        style = frozenset({"title"})
        yield Line("paragraph", title, untitled, style=style, styled=len(title)) if title else Line("break", "")
        untitled += 1
    for text in (*section.findall("excerpt/highlight/text"), *section.findall("text")):
        yield from read_markup(text, leaflet=leaflet)
        if text is not section.find("text"):
            yield Line("break", "")
    for child in section.findall("component/section"):
        yield from _read_section(child, level, untitled, leaflet=leaflet)


def _name_of(kind: str) -> str:
    name = re.sub(r"^(?:SPL |OTC - )| SECTION$", "", kind).replace("MEDGUIDE", "MEDICATION GUIDE")
    return name.capitalize()


def _restore_spaces(root: Element) -> None:
    """Some labelling tools drop the space after inline markup, and break the line before it."""
    for element in root.iter(*_INLINE):
        inner = "".join(map(str, element.itertext()))
        _close_up(element, inner)
        tail = element.tail or ""
        if tail[:1].isalnum() or tail[:1] in ("(", "[", "“"):
            splits_word = element.tag == "content" and re.search(r"(?<![^\s(])[^\W\d]$", inner) and tail[0].islower()
            is_formula = element.tag == "sub" and re.match(r"(?:[A-Z][a-z]?){1,4}(?![a-z])", tail)
            is_operator = inner.strip()[-1:] in ("", "-", "/", "(", "[", "<", ">")
            if not (splits_word or is_formula or is_operator):
                element.tail = f" {tail}"
        # An underlined "<" or ">" is the typist's way to write "or equal to".
        if "underline" in element.get("styleCode", "") and len(element) == 0:
            element.text = {"<": "≤", ">": "≥", "+": "±"}.get(inner.strip(), element.text)


def _close_up(element: Element, inner: str) -> None:
    """Remove the line break before raised text and after a lone first letter."""
    previous, parent = element.getprevious(), element.getparent()
    if parent is None:
        return
    before = (parent.text if previous is None else previous.tail) or ""
    is_raised = element.tag in ("sup", "sub") and before.strip() and not before.rstrip().endswith((".", ";"))
    after_letter = previous is not None and not before.strip() and re.fullmatch("[B-HJ-Z]", previous.text or "")
    if is_raised or (after_letter and inner[:1].islower()):
        if previous is None:
            parent.text = before.rstrip()
        else:
            previous.tail = before.rstrip()


def _lift_bullets(root: Element) -> None:
    for caption in root.findall(".//item/caption"):
        sign, item = tidy("".join(map(str, caption.itertext()))), caption.getparent()
        if item is not None and (len(sign) <= 4 or re.fullmatch(r"step \d+[.:]?", sign, re.IGNORECASE)):
            item.set("sign", sign)
            caption.clear(keep_tail=True)


def _move_footnotes(root: Element) -> None:
    texts = {note: text_of(note) for note in root.iter("footnote")}
    by_id = {note.get("ID"): text for note, text in texts.items()}
    marks = root.iter("footnote", "footnoteRef")
    references = [(mark, texts.get(mark) or by_id.get(mark.get("IDREF", ""), "")) for mark in marks]
    place_footnotes(references, outside_tables=("text",))
