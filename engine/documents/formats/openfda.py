"""openFDA's drug labels: SPL's sections as fields of flattened text, with their tables beside them."""

import re
from collections.abc import Iterator, Mapping
from dataclasses import replace

from engine.documents.drafts import tidy
from engine.documents.files import File, Skipped
from engine.documents.labels.flat_product import Record, read_listings
from engine.documents.labels.flat_sections import Sections
from engine.documents.labels.kits import OWNER, medicines_of
from engine.documents.labels.label import Label, compact_date, read_label
from engine.documents.labels.sections import KINDS
from engine.documents.metadata import slug
from engine.documents.model import Document
from engine.errors import DecTSupError

_NOT_SECTIONS = {"set_id", "id", "version", "effective_time", "openfda"}
_NOT_IN_XML = re.compile("[\x00-\x1f\ufffe\uffff]")
_LAST = "spl_unclassified_section"


def labels_in(data: object) -> list[object]:
    """The records of an API response, a bulk download, a list or a bare record. Empty for any other JSON."""
    records = data.get("results", [data]) if isinstance(data, dict) else data
    return records if isinstance(records, list) and any(map(is_label, records)) else []


def is_label(record: object) -> bool:
    if not isinstance(record, dict) or "text" in record:
        return False
    is_identified = any(key in record for key in ("set_id", "effective_time", "openfda", "spl_product_data_elements"))
    return is_identified and any(key in KINDS for key in record)


def read_labels(records: list[object], file: File) -> Iterator[Document | Skipped]:
    if len(records) == 1:
        yield from read_record(records[0], file, alone=True)
        return
    for number, record in enumerate(records, 1):
        try:
            yield from read_record(record, file)
        except DecTSupError as error:
            yield Skipped(f"{file.name}, record {number}", str(error))


def read_record(record: object, file: File, *, alone: bool = False) -> Iterator[Document]:
    """One that is `alone` in its file takes the file's name as its id, and any other its product's."""
    if not isinstance(record, dict) or not is_label(record):
        raise DecTSupError("it holds no section of a drug label; download it again")
    label = _label(record)
    name = (slug(label.listings[0].name) if label.listings and not alone else "") or file.path.stem
    origin = file.origin if alone else f"{file.origin}#{record.get('id', name)}"
    return (replace(each, source="openFDA") for each in read_label(label, id=name, origin=origin))


def _texts(fields: object) -> dict[str, list[str]]:
    found = {}
    for name, value in fields.items() if isinstance(fields, dict) else ():
        values = value if isinstance(value, list) else [value]
        texts = (_NOT_IN_XML.sub(" ", str(each)) for each in values if isinstance(each, str | int))
        found[name] = list(filter(None, map(tidy, texts)))
    return {name: values for name, values in found.items() if values}


def _label(fields: Mapping[str, object]) -> Label:
    record, openfda = _texts(fields), _texts(fields.get("openfda"))
    listings = read_listings(record, openfda)
    called = " ".join(f"{listing.name} {listing.generic}" for listing in listings)
    order = {name: place for place, name in enumerate(KINDS)}
    # Other tools add fields of their own, but only a section is a list.
    names = [name for name in record if name in KINDS or isinstance(fields[name], list)]
    names = [name for name in names if name not in _NOT_SECTIONS and not name.endswith("_table")]
    sections = Sections(record, sorted(names, key=lambda name: order.get(name, order[_LAST])), called)
    if len(listings) == len(medicines_of(listings)) > 1:
        for section, (name, number) in sections.values.items():
            if len(record[name]) == len(listings):  # A pack's fields give one value for each of its medicines.
                section.set(OWNER, str(number))
    set_id, version, date = (record.get(name, [""])[0] for name in ("set_id", "version", "effective_time"))
    return Label(
        sections.body,
        listings,
        _category(record, openfda),
        set_id=set_id,
        version=version,
        date=compact_date(date),
        warnings=sections.warnings,
    )


def _category(record: Record, openfda: Record) -> str:
    panel = " ".join(record.get("package_label_principal_display_panel", [])).lower()
    if "veterinary_indications" in record or "order of a licensed veterinarian" in panel:
        return "ANIMAL"
    has_drug_facts = "purpose" in record or "keep_out_of_reach_of_children" in record
    return openfda.get("product_type", ["OTC" if has_drug_facts and "rx only" not in panel else ""])[0]
