"""Which medicine an openFDA record is about. Its `openfda` object names it, but is often empty."""

import re
from collections import Counter
from collections.abc import Mapping
from dataclasses import replace
from itertools import takewhile

from engine.documents.labels.forms import FORM, form_in, is_whole, route_in, strengths_in
from engine.documents.labels.ingredients import WORDS, generic_name, generic_names, is_salt, unique
from engine.documents.labels.kits import split_by_time
from engine.documents.labels.products import Listing, listed_in_facts

Record = Mapping[str, list[str]]

_MAX_NAME_WORDS = 14
_OPENING = 1_500
_MAX_TEXT = 20_000
_ASIDE = re.compile(r"\([^()]*\)|equivalent to (?:approximately )?[\d.]+ ?\w+|[\d.]+% sodium chloride", re.IGNORECASE)
_BEFORE_VOLUME = re.compile(r"(?<=mg)(?: of)?(?: [a-z]{5,30}){1,2}(?= (?:per|in) [\d. ]*mL)")


def read_listings(record: Record, openfda: Record) -> list[Listing]:
    def text(*names: str) -> str:
        return " ".join(each for name in names for each in record.get(name, []))

    name, generic = _names(text("spl_product_data_elements"), _prose(record))
    if generic.lower() in ("", name.lower()):
        generic = _generic_in_brackets(name, record) or generic
    name, generic = (openfda.get("brand_name") or [name])[0], (openfda.get("generic_name") or [generic])[0]
    panel = text("package_label_principal_display_panel")
    supplied = text("dosage_forms_and_strengths") or text("how_supplied")
    accounts = [part for each in record.get("active_ingredient", []) for part in split_by_time(each)]
    facts = [listed_in_facts(name or generic, each) for each in accounts]
    facts = [listing for listing in facts if listing.ingredients]
    forms = (text("active_ingredient"), supplied, panel, text("description"), text("dosage_and_administration"))
    form = next(filter(None, (form_in(each[:_OPENING]) for each in forms)), "")
    further = _further_forms(form, text("dosage_forms_and_strengths"), panel)
    is_injected = further == ["injection"] and form in ("solution", "liquid", "powder")
    form = " or ".join(filter(None, further if is_injected else (form, *further)))
    said = " ".join(match[0] for each in (supplied, panel) if (match := FORM.search(each[:_OPENING])))
    uses = re.findall(
        r"\bfor ([a-z ,]{4,60}?) (?:use|administration|infusion|injection)", f"{supplied} {panel}".lower()
    )
    route = " or ".join(openfda.get("route", [])).lower() or route_in(" ".join((said, *uses[:1])), form)
    substances = unique(_as_prodrug(generic_name(each), generic) for each in openfda.get("substance_name", []))
    ingredients = tuple(sorted(substances, key=lambda each: f"{generic.lower()} {each}".find(each.partition(" ")[0])))
    if len({frozenset(listing.ingredients) for listing in facts}) > 1:
        return [replace(each, name=each.name or each.generic, form=each.form or form, route=route) for each in facts]
    ingredients = ingredients or (facts[0].ingredients if facts else generic_names(FORM.sub("", generic)))
    if all(name in supplied.lower() for name in ingredients):  # Its amounts follow this order.
        ingredients = tuple(sorted(ingredients, key=supplied.lower().find))
    strengths = unique(each for listing in facts for each in listing.strengths) or _strengths(
        supplied, panel, ingredients
    )
    brands = openfda.get("brand_name") or [name or generic or " and ".join(ingredients)]
    return [Listing(brand, ingredients, generic, strengths, form, route) for brand in brands if brand]


def _as_prodrug(substance: str, generic: str) -> str:
    """Where strength is measured by the active moiety, that is listed as the substance: phenytoin for fosphenytoin."""
    names = generic_names(FORM.sub("", generic))
    longer = (name for name in names if name.partition(" ")[0].endswith(substance))
    return substance if not substance or substance in " ".join(names).split() else next(longer, substance)


def _further_forms(first: str, supplied: str, panel: str) -> list[str]:
    """Those that are plainly products of their own, and are on a package too."""
    forms = {first.partition(" for ")[0].rpartition(" ")[2]: first}
    for match in FORM.finditer(supplied[:_MAX_TEXT]):
        noun = form_in(match["noun"])
        is_product = noun in ("tablet", "capsule", "injection") or "oral" in match["before"].lower()
        if is_product and match[0].lower().removesuffix("s") in panel.lower() and noun not in first:
            forms.setdefault(noun, form_in(match[0]))
    return list(forms.values())[1:]


def _strengths(supplied: str, panel: str, ingredients: tuple[str, ...]) -> tuple[str, ...]:
    """A repackager's text gives the maker's strengths, and its package only the one that it sells."""
    supplied, panel = (re.sub(r"(?<=\d),(?=\d{3})", "", text[:_MAX_TEXT]) for text in (supplied, panel))
    plain = _ASIDE.sub("", _BEFORE_VOLUME.sub("", supplied))
    stated, packed = (
        tuple(each for each in strengths_in(text) if is_whole(each, len(ingredients))) for text in (plain, panel)
    )
    found = tuple(each for each in stated if each in packed) or stated or packed[:1]
    return found or (_combined(plain, ingredients) if ingredients[1:] else ())


def _combined(text: str, ingredients: tuple[str, ...]) -> tuple[str, ...]:
    """From "5 mg of examplol and 10 mg of calmol", or from "examplol 5 mg and calmol 10 mg"."""
    for pattern in (r"({amount}) (?:of )?{name}", r"{name}[a-z ,]{{0,20}}?(?<!and)(?<!,) ({amount})"):
        found = [
            re.findall(pattern.format(amount=r"[\d.]+ ?(?:mg|mcg)", name=re.escape(name)), text.lower())
            for name in ingredients
        ]
        if all(found) and len(set(map(len, found))) == 1:
            return strengths_in(" and ".join("/".join(amounts) for amounts in zip(*found, strict=True)))
    return ()


def _generic_in_brackets(name: str, record: Record) -> str:
    """From "CALMEX® (examplol)", if the product data has that substance too."""
    elements = " ".join(record.get("spl_product_data_elements", [])).lower()
    text = " ".join(each[:_OPENING] for values in record.values() for each in values[:1])
    found = re.findall(rf"(?i:{re.escape(name)})[®™ ]*\( ?([a-z][a-z ,/-]{{4,80}})\)", text) if name else []
    return next((each for each in found if re.split("[ ,/]", each)[0] in elements.split()), "")


def _prose(record: Record) -> set[str]:
    """The words of the parts that name the medicine, but not what else its tablets are made of."""
    names = ("active_ingredient", "indications_and_usage", "mechanism_of_action", "clinical_pharmacology")
    texts = [each[:5_000] for name in names for each in record.get(name, [])]
    described = [re.split(r"(?i)inactive|excipient", each)[0][:600] for each in record.get("description", [])]
    return set(re.findall(r"\w+", " ".join(texts + described).lower()))


def _names(elements: str, prose: set[str]) -> tuple[str, str]:
    """The product data runs together its name, its generic name and then each substance, active or not."""
    words = elements.split()[:400]
    keys = [re.sub(r"-[a-z]{4}$|\W+$|^\W+", "", word.lower()) for word in words]
    counts = Counter(key for key in keys if not (is_salt(key) or key in WORDS["joining"] + WORDS["second_words"]))
    for size in range(1, min(_MAX_NAME_WORDS, len(keys) // 2) + 1):
        # A generic product's name is said twice. So is a kit's, but there the substance outnumbers the brand.
        said = [counts[key] for key in keys[:size] if key in counts]
        if keys[:size] == keys[size : 2 * size] and all(count <= said[0] for count in said):
            return " ".join(words[:size]), " ".join(words[size : 2 * size])

    def is_substance(place: int) -> bool:
        key = keys[place]
        again = [later for later in range(place + 1, len(keys)) if keys[later] == key]
        # The name itself comes again with each further strength.
        is_repeated = any(keys[later - place : later] != keys[:place] for later in again) or key == keys[0]
        return is_repeated and prose.issuperset(re.findall(r"\w+", key)) and key not in WORDS["joining"]

    opening = range(1, min(len(words), _MAX_NAME_WORDS))
    starts = [place for place in opening if is_substance(place) and not is_salt(keys[place])]
    start = next((place for place in starts if keys[place - 1] not in WORDS["joining"]), 0)
    while start > 1 and (keys[start - 1] in WORDS["carriers"] or words[start - 1].islower() > words[0].islower()):
        start -= 1

    def goes_on(place: int) -> bool:
        key = keys[place]
        is_joined = words[place - 1].endswith(",") or keys[place - 1] in ("and", "")
        is_alike = words[place].isupper() == words[start].isupper()
        is_more = key not in (keys[0], *keys[start:place]) and is_alike and (is_salt(key) or is_substance(place))
        return key in ("and", "") or is_joined or is_more

    end = start + 1 + len(list(takewhile(goes_on, range(start + 1, min(len(words), start + _MAX_NAME_WORDS)))))
    return (" ".join(words[:start]), " ".join(words[start:end])) if start else (" ".join(words[:1]), "")
