"""Know a medicine's leaflet or label by its fixed wording, in a format that has no fields for its product."""

import re
from collections.abc import Callable, Iterable
from dataclasses import dataclass, replace

from engine.documents.dates import read_date
from engine.documents.labels.composition import active_substances, composition
from engine.documents.labels.forms import FORM, STRENGTH, form_in, is_whole, route_in, strengths_in
from engine.documents.labels.ingredients import generic_names
from engine.documents.labels.products import Listing, for_animals, listed_in_facts, with_product
from engine.documents.labels.sections import KINDS
from engine.documents.metadata import slug
from engine.documents.model import Document
from engine.documents.titles import names_a_subject

_OPENING = 5_000  # Characters. A document that merely quotes a label does so later.
_MAX_TEXT = 400_000
_FLAGS = re.IGNORECASE | re.MULTILINE
_LINE = r"^(?:\d{1,2}\.? ?)?"
_WHAT_IT_IS = re.compile(
    rf"{_LINE}What (?:is )?(.{{2,80}}?)(?: is| are)?,? and what (?:it is|is it|they are) \w+ for\b", _FLAGS
)
_WHAT_IT_IS_FOR = re.compile(rf"{_LINE}What (.{{2,80}}?) (?:is|are) (?:used )?for$", _FLAGS)
_HOW_TO_TAKE = re.compile(
    rf"{_LINE}How (?:to (?:take|use|give)|.{{2,80}} (?:is|are|be) (?:given|used|administered))", _FLAGS
)
_IS_LEAFLET = re.compile(r"package leaflet|information leaflet|(?:all of )?this leaflet|contents of the pack", _FLAGS)
_NAME_SECTION = re.compile(
    rf"{_LINE}name of (?:the )?(?:veterinary )?medicin\w+(?: product)?\s(.{{3,600}}?)\s(?:2\.? ?)?qualitative and",
    _FLAGS | re.DOTALL,
)
_HIGHLIGHTS = re.compile(r"highlights do not include all the information needed to use\s(.{2,120}?)\ssafely", _FLAGS)
_FACTS = re.compile(r"^Active ingredient.{0,800}?(?=^Uses?\b)", _FLAGS | re.DOTALL)
_FOR_ANIMALS = re.compile(
    rf"{_LINE}(?:[\d.]+ )?target species\b|order of a licensed veterinarian|for animal treatment only", _FLAGS
)
_SET_ID = re.compile(r"^Set id: ([0-9a-f]{8}(?:-[0-9a-f]{4}){3}-[0-9a-f]{12})\sVersion: ([0-9]{1,9})", _FLAGS)
_NO_NAME = re.compile(r"(?:this|the|your|these) (?:medicine|product|tablet|vaccine)s?", re.IGNORECASE)


@dataclass(frozen=True, slots=True)
class _Found:
    listing: Listing
    prescription: bool = True
    kind: str = ""  # Tells a product's leaflet from its other documents, in their titles.
    for_patients: bool = False
    date: str | None = None


def with_leaflet_product(document: Document) -> Document:
    """Unchanged, unless the document is the leaflet or label of one product."""
    is_file_name = slug(document.title) == slug(document.id.replace("_", " "))
    title = "" if is_file_name and document.title.lower() not in document.text[:_OPENING].lower() else document.title
    text = re.sub("[®™]", "", f"{title}\n{document.text[:_MAX_TEXT]}")
    readers: tuple[Callable[[str], _Found | None], ...] = (_summary, _prescribing, _drug_facts, _leaflet, _guide)
    if not (found := next(filter(None, (read(text) for read in readers)), None)) or not found.listing.name:
        return document
    if _FOR_ANIMALS.search(text):
        raise for_animals(found.listing.name)
    named = with_product(
        replace(document, date=document.date or found.date), [found.listing], prescription=found.prescription
    )
    if found.for_patients:
        kind = KINDS["spl_patient_package_insert"].name
        blocks = (replace(each, section_type=kind) if each.kind == "heading" else each for each in named.blocks)
        named = replace(named, blocks=tuple(blocks))
    if set_id := _SET_ID.search(text):
        named = replace(named, origin=set_id[1].lower(), version=int(set_id[2]))
    return replace(named, title=f"{named.title}: {found.kind}") if found.kind else named


def _summary(text: str) -> _Found | None:
    """A summary of product characteristics."""
    sections = list(_NAME_SECTION.finditer(text))
    if not sections or sections[0].start() > _OPENING or not _is_one([section[1] for section in sections]):
        return None
    names = " ".join(section[1] for section in sections)
    stated, _, rest = re.sub("(?i)pharmaceutical form", "\0", text[sections[0].end() :][:3_000]).partition("\0")
    contains = composition(re.split("(?i)excipient", stated.partition("\n")[2])[0])
    listing = _listing(_bare(names), contains.generic, names, (strengths_in(names), contains.strengths), rest[:200])
    is_free = re.search(
        r"not subject to medical prescription|^legal (?:category|status)\W{1,3}(?:P|GSL)$", text, _FLAGS
    )
    return _Found(listing, not is_free, "summary of product characteristics")


def _leaflet(text: str) -> _Found | None:
    headings = list(_WHAT_IT_IS.finditer(text)) or list(_WHAT_IT_IS_FOR.finditer(text))
    if not headings or headings[0].start() > _OPENING or not (_HOW_TO_TAKE.search(text) and _IS_LEAFLET.search(text)):
        return None
    name = _bare(headings[0][1])
    opening = re.split(r"(?i)read (?:all of )?this leaflet", text[: headings[0].start()])[0]
    if _NO_NAME.fullmatch(name):
        name = next((_bare(line) for line in opening.split("\n") if FORM.search(line) or STRENGTH.search(line)), "")
    actives = active_substances(text)
    if not name or not _is_one([heading[1] for heading in headings]) or len(set(map(generic_names, actives))) > 2:
        return None
    # The pack's contents are given last, and are where the leaflet is most exact.
    starts = [
        match.start() for match in re.finditer(rf"{_LINE}what (?:(?! is | are ).){{2,80}} contains?\b", text, _FLAGS)
    ]
    contents = text[starts[0] if starts else max(0, text.lower().rfind("the active ")) :][:4_000]
    contains = composition(re.split("(?i)looks? like", contents)[0])
    generic = contains.generic or next(iter(actives), "")
    if not generic:  # A leaflet on a class of medicines has the same headings.
        return None
    name = _bare(_as_written(name, text))
    called = re.findall(rf"{re.escape(name)}[^.,\n]{{0,12}} (\d[^,\n]{{0,60}})", contents, re.IGNORECASE)
    beside_name = " ; ".join(" ".join(part.split()[:4]) for part in called)
    strengths = (strengths_in(opening), strengths_in(beside_name), contains.strengths)
    described = next((part for part in (opening, *called) if FORM.search(part)), contents)
    is_free = re.search(
        r"available without (?:a )?prescription|exactly as described in this leaflet", text, re.IGNORECASE
    )
    prescription = "prescribed for you" in text[:_OPENING] or not is_free
    listing = _listing(name, generic, " ".join(match[0] for match in [FORM.search(described)] if match), strengths)
    return _Found(listing, prescription, "package leaflet", for_patients=True)


def _prescribing(text: str) -> _Found | None:
    """US prescribing information, which names its product on a line such as "CALMEX (examplol) tablets"."""
    opening, highlights = text[:_OPENING], list(_HIGHLIGHTS.finditer(text))
    needed = ("indications (?:and|&) usage", "dosage (?:and|&) administration", "contraindications")
    found = [len(re.findall(rf"{_LINE}{heading}:?$", text, _FLAGS)) for heading in needed]
    if highlights:
        if highlights[0].start() > _OPENING or not _is_one([each[1] for each in highlights]):
            return None
        opening = text[highlights[0].end() :][:1_000]
        first = re.escape(highlights[0][1].split()[0])
        lines = re.findall(rf"(?:^|(?<=\. )){first}\b.*?(?= Initial U|$)", opening, _FLAGS) or [highlights[0][1]]
    elif all(found) and max(found) < 3 and re.search(rf"{_LINE}how supplied", text, _FLAGS):
        top = re.split(rf"{_LINE}description:?$", opening, flags=_FLAGS)[0]
        lines = [line for line in _top_lines(top) if FORM.search(line)]
    else:
        return None
    if not lines:
        return None
    supplied = re.search(
        rf"{_LINE}(?:dosage forms (?:and|&) strengths|how supplied):?\n(.{{1,600}})", text, _FLAGS | re.DOTALL
    )
    stated = re.split(rf"{_LINE}contraindications", supplied[1], flags=_FLAGS)[0] if supplied else ""
    revised = re.search(r"\bRevised: (.{4,20})", text) if highlights else None  # Later ones date its patient leaflets.
    listing = _named_on(lines[0], strengths_in(re.sub(r"\([^()]*\)|(?<=\d),(?=\d{3})", "", stated)))
    return _Found(listing, date=read_date(revised[1]) if revised else None)


def _drug_facts(text: str) -> _Found | None:
    panels = list(_FACTS.finditer(text))
    if not panels or panels[0].start() > 1_000 or not re.search(r"^Directions\b", text, _FLAGS):
        return None
    listings = [listed_in_facts("", " ".join(panel[0].split())) for panel in panels]
    ingredients = {listing.ingredients for listing in listings}
    if len(ingredients) > 1 or not listings[0].ingredients or "drug facts" not in text[:_OPENING].lower():
        return None
    name = _bare(re.split(r" [-–|] ", re.sub(r"(?i)\b(?:otc|drug facts|label\w*)\b", "", text.partition("\n")[0]))[0])
    generic = " and ".join(listings[0].ingredients)
    return _Found(replace(listings[0], name=name if names_a_subject(name) else generic), prescription=False)


def _guide(text: str) -> _Found | None:
    """A US medication guide or patient insert on its own."""
    if not re.search(r"medication guide|patient information", text[:300], _FLAGS):
        return None
    actives = set(active_substances(text))
    names = re.findall(r"^What are the ingredients in (.{2,80}?)\?", text, _FLAGS)
    if len(names) != 1 or len(actives) != 1:
        return None
    listing = _listing(_bare(names[0]), actives.pop(), text[: min(400, text.find("What "))], ())
    return _Found(listing, kind="medication guide", for_patients=True)


def _top_lines(top: str) -> list[str]:
    """A name, its generic name and its form may each have a line."""
    lines = top.split("\n")[:6]
    return [*lines, " ".join(lines[1:4])]


def _named_on(line: str, strengths: tuple[str, ...]) -> Listing:
    """From "CALMEX (examplol) tablets", "CALMEX- examplol tablet" or "Examplol Tablets"."""
    branded = re.match(r"(.{2,60}?)(?: ?\(([a-z][^()]{3,120})\)| ?- ([a-z].*))", line)
    name = _bare(branded[1] if branded else line)
    return _listing(name, _bare(branded[2] or branded[3]) if branded else name, line, (strengths,))


def _listing(name: str, generic: str, described: str, strengths: Iterable[tuple[str, ...]], more: str = "") -> Listing:
    """Of several accounts of its strengths, the first that covers all its ingredients is taken."""
    form, ingredients = form_in(described) or form_in(more), generic_names(generic)
    whole = (tuple(each for each in account if is_whole(each, len(ingredients))) for account in strengths)
    return Listing(name, ingredients, generic, next(filter(None, whole), ()), form, route_in(described, form))


def _bare(name: str) -> str:
    """Without its strength, its form and whatever follows them."""
    ends = (match.start() for pattern in (STRENGTH, FORM) if (match := pattern.search(name, 1)))
    return " ".join(re.split(r"[(\n]", name[: min(ends, default=len(name))])[0].split()).strip(" ,:-–")


def _as_written(name: str, text: str) -> str:
    """A heading may have it in lower case or cut short, but what the medicine contains is said of its whole name."""
    whole = re.search(rf"(?i:\b{re.escape(name)})(?: [A-Z]\w+){{0,3}}(?= contains\b)", text)
    return whole[0] if whole and (len(whole[0]) > len(name) or name.islower()) else name


def _is_one(names: list[str]) -> bool:
    return len({name.split()[0].lower() for name in names if name.split()}) == 1
