"""A US drug label in any format, as one document or, for a pack of different medicines, one for each."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from urllib.parse import quote

from lxml import etree

from engine.documents.builder import build
from engine.documents.drafts import Draft
from engine.documents.labels.kits import medicines_of, separate
from engine.documents.labels.narrative import mend_narrative
from engine.documents.labels.products import Listing, capitalised, for_animals, with_product
from engine.documents.labels.sections import field_of, read_section, remove_left_out
from engine.documents.markup import Element
from engine.documents.metadata import slug
from engine.documents.model import Document, ReadingWarning
from engine.documents.pictures import picture_warnings


@dataclass(frozen=True, slots=True)
class Label:
    body: Element  # Holds `component/section`, as SPL's structuredBody does.
    listings: Sequence[Listing]
    category: str  # Such as "HUMAN OTC DRUG LABEL".
    title: str = ""  # Serves when no product is listed.
    set_id: str = ""
    version: str = ""
    date: str | None = None
    warnings: Sequence[ReadingWarning] = ()


def read_label(label: Label, *, id: str, origin: str) -> Iterator[Document]:
    """`origin` serves when the label has no set id."""
    if re.search("ANIMAL|VETERINARY", label.category.upper()):
        raise for_animals(capitalised(label.listings[0].name) if label.listings else label.title or id)
    mend_narrative(label.body)
    remove_left_out(label.body)
    label = replace(label, warnings=(*label.warnings, *_pictures(label.body)))
    origin = label.set_id.lower() or origin
    sections = label.body.findall("component/section")
    medicines = medicines_of(label.listings)
    if parts := separate(sections, medicines, over_the_counter=_is_over_the_counter(label)):
        for part in parts:
            name = slug(" ".join(part.listings[0].ingredients))
            own = replace(label, listings=part.listings, warnings=(*label.warnings, *part.warnings))
            yield _document(own, part.drafts, f"{id}-{slug(part.name)}", f"{origin}#{name}")
    else:
        yield _document(label, [draft for section in sections for draft in read_section(section)], id, origin)


def compact_date(text: str) -> str | None:
    """From 20250131 to 2025-01-31."""
    date = re.match(r"(\d{4})(0[1-9]|1[0-2])([0-3]\d)?", text)
    return "-".join(filter(None, date.groups())) if date else None


def _is_over_the_counter(label: Label) -> bool:
    return bool(re.search("OTC|SUPPLEMENT|COSMETIC", label.category.upper()))


def _document(label: Label, drafts: list[Draft], id: str, origin: str) -> Document:
    set_id = label.set_id.lower()
    document = replace(
        build(drafts, id=id, title=label.title or id, origin=origin, source="DailyMed", warnings=label.warnings),
        url=f"https://dailymed.nlm.nih.gov/dailymed/drugInfo.cfm?setid={quote(set_id)}" if set_id else None,
        date=label.date,
        licence="FDA drug labelling, published by the US National Library of Medicine",
        version=int(label.version) if re.fullmatch(r"[0-9]{1,9}", label.version) else 0,
    )
    if not label.listings:
        return document
    return with_product(document, label.listings, prescription=not _is_over_the_counter(label))


def _pictures(body: Element) -> list[ReadingWarning]:
    for section in body.iter("section"):
        if field_of(section) == "description":  # Its pictures are chemical structures, whatever they are called.
            etree.strip_elements(section, "renderMultiMedia", with_tail=False)
    return picture_warnings(body)
