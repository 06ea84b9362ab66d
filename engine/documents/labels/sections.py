"""The sections of a US label. Every format of label is first put into SPL's elements, so that all read alike."""

import re
from collections.abc import Iterator
from dataclasses import dataclass
from pathlib import Path

import yaml
from lxml import etree

from engine.documents.drafts import Draft, Line
from engine.documents.markup import Element, read_markup, text_of


@dataclass(frozen=True, slots=True)
class Kind:
    code: str
    name: str
    field: str
    titles: tuple[str, ...]


def plain_name(name: str) -> str:
    """From "OTC - PURPOSE SECTION" to "Purpose"."""
    return re.sub(r"^(?:SPL |OTC - )| (?:SUB)?SECTION$", "", name).replace("MEDGUIDE", "MEDICATION GUIDE").capitalize()


KINDS = {
    field: Kind(code, name, field, (plain_name(name).replace("&", "and"), *titles))
    for code, name, field, *titles in yaml.safe_load(Path(__file__).with_name("sections.yaml").read_bytes())
}
_BY_CODE = {kind.code: kind for kind in KINDS.values()}
UNCLASSIFIED = "spl_unclassified_section"
RESUMES = "resumes"  # An attribute of an untitled section that goes on with its parent, after a subsection.
_LEFT_OUT = {"spl_product_data_elements", "package_label_principal_display_panel", "recent_major_changes", "references"}
_FOR_PATIENTS = {"spl_medguide", "spl_patient_package_insert", "instructions_for_use", "supplemental_patient_material"}
_LEFT_OUT_TITLE = re.compile(r"[\d. ]*references?:?|.{0,20}principal display panel.*", re.IGNORECASE)


def new_section(code: str, title: str = "", parent: Element | None = None) -> Element:
    section = etree.Element("section")
    etree.SubElement(section, "code", code=code)
    etree.SubElement(section, "title").text = title
    if parent is not None:
        etree.SubElement(parent, "component").append(section)
    return section


def attribute(parent: Element, tag: str, name: str) -> str:
    element = parent.find(tag)
    return "" if element is None else element.get(name, "")


def field_of(section: Element) -> str:
    """Its kind, by openFDA's name for it, which is easier to read than its code."""
    kind = _BY_CODE.get(attribute(section, "code", "code"))
    return kind.field if kind else ""


def name_of(section: Element) -> str:
    kind = KINDS.get(field_of(section))
    return attribute(section, "code", "displayName").upper() or (kind.name if kind else "")


def remove_left_out(body: Element) -> None:
    """Some labels nest their last sections under the references or the package label. Those stay."""
    for section in reversed(list(body.iter("section"))):
        is_left_out = field_of(section) in _LEFT_OUT or _LEFT_OUT_TITLE.fullmatch(text_of(section.find("title")))
        if is_left_out and (holder := section.getparent()) is not None:
            for child in section.findall("component/section"):
                if field_of(child) not in ("", UNCLASSIFIED):
                    section.addprevious(child)
            holder.remove(section)


def read_section(section: Element, level: int = 1, untitled: int = 0, *, leaflet: bool = False) -> Iterator[Draft]:
    """`untitled` counts the sections without a heading that lie between this one and the last that has one."""
    kind = name_of(section)
    leaflet = leaflet or field_of(section) in _FOR_PATIENTS
    title = re.sub(r"^([\d.]+)(?=[A-Z][a-z])", r"\1 ", text_of(section.find("title")))
    is_coded = bool(kind) and field_of(section) != UNCLASSIFIED
    heading = None
    if is_coded or level == 1 or (title and not untitled):
        heading = Line(
            "heading", title or (plain_name(kind) if is_coded else "Other information"), level, section_type=kind
        )
        yield heading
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
        if heading and child.get(RESUMES) and child.find("text/*") is not None:
            yield heading
        yield from read_section(child, level, untitled, leaflet=leaflet)
