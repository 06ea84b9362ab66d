"""Structured Product Labeling: the XML of the drug labels on DailyMed."""

from collections.abc import Iterator

from lxml import etree

from engine.documents.files import File
from engine.documents.formats.spl_product import read_listings
from engine.documents.labels.label import Label, compact_date, read_label
from engine.documents.labels.sections import attribute
from engine.documents.markup import Element, text_of
from engine.documents.model import Document

# LOINC codes of documents, whose names are optional.
_CATEGORIES = {"34390-5": "HUMAN OTC DRUG LABEL", "50577-6": "OTC ANIMAL DRUG LABEL", "50578-4": "ANIMAL DRUG LABEL"}


def read(root: Element, file: File) -> Iterator[Document]:
    for element in root.iter("{*}*"):
        element.tag = str(element.tag).rpartition("}")[2]
    body = root.find("component/structuredBody")
    label = Label(
        etree.Element("structuredBody") if body is None else body,
        read_listings(root),
        category=_CATEGORIES.get(attribute(root, "code", "code")) or attribute(root, "code", "displayName"),
        title=text_of(root.find("title")),
        set_id=attribute(root, "setId", "root"),
        version=attribute(root, "versionNumber", "value"),
        date=compact_date(attribute(root, "effectiveTime", "value")),
    )
    return read_label(label, id=file.path.stem, origin=file.origin)
