"""A product, its title and its other names, from what any format says of it."""

import re
from collections.abc import Iterable, Sequence
from dataclasses import dataclass, replace
from itertools import groupby

from engine.documents.labels.forms import FORM, STRENGTH, amount, form_in, route_in, strength, strengths_in
from engine.documents.labels.ingredients import WORDS, generic_name, generic_names, is_salt, unique
from engine.documents.model import Document, Product
from engine.errors import DecTSupError

_FACTS_HEADING = re.compile(
    r"[^()]{0,40}?active ingredients?(?:\(s\))?"
    r"(?:[^()\d]{0,40}\((?:in|per|each)(?:[^()]|\([^()]*\))*\))?:?(?: purposes?)?",
    re.IGNORECASE,
)
_NO_NAME = re.compile(r"\([^()]*\)|\.{2,}|…|,? USP\b|\b(?:solubilized|equal to|equivalent to)\b", re.IGNORECASE)
_MAX_LISTED = 3  # Strengths in a title. More are given as a range.


@dataclass(frozen=True, slots=True)
class Listing:
    """One medicine as a label lists it. A label may list several strengths and forms."""

    name: str
    ingredients: tuple[str, ...]
    generic: str = ""  # As the label writes it, with any salts.
    strengths: tuple[str, ...] = ()
    form: str = ""
    route: str = ""
    pack: str = ""  # The name of the kit that it is a part of.
    brand: str = ""  # Its name without a suffix such as "XR", where the label marks that.


@dataclass(frozen=True, slots=True)
class Active:
    substance: str
    amount: str = ""
    per: str = ""


def listed(name: str, generic: str, actives: Sequence[Active], *, form: str, route: str) -> Listing:
    """The ingredients follow the order of the generic name, and their amounts follow that of the ingredients."""
    named = [(generic_name(active.substance), active) for active in actives if generic_name(active.substance)]
    named.sort(key=lambda each: f"{generic.lower()} {each[0]}".find(each[0].partition(" ")[0]))
    pers = {active.per for _, active in named}
    whole = strength([active.amount for _, active in named], pers.pop()) if len(pers) == 1 else ""
    ingredients = unique(ingredient for ingredient, _ in named) or generic_names(FORM.sub("", generic))
    return Listing(name, ingredients, generic, (whole,) if whole else (), form, route)


def with_product(document: Document, listings: Sequence[Listing], *, prescription: bool) -> Document:
    ingredients = unique(name for listing in listings for name in listing.ingredients)
    names = unique(capitalised(name) for listing in listings for name in (listing.pack, listing.name, listing.brand))
    generics = unique(listing.generic for listing in listings)
    product = Product(
        name=names[0],
        ingredients=ingredients,
        form=" or ".join(unique(listing.form for listing in listings)),
        route=" or ".join(unique(route for listing in listings for route in listing.route.split(" or "))),
        prescription=prescription,
        brands=tuple(name for name in names if _is_brand(name, (*ingredients, *generics))),
        strengths=tuple(sorted(unique(each for listing in listings for each in listing.strengths), key=_size)),
    )
    aliases = unique(map(capitalised, (*names, *generics, *ingredients, *document.aliases)))
    return replace(document, title=_title(product), product=product, aliases=aliases)


def medicines_in(whole: Listing, parts: Iterable[Listing]) -> list[Listing]:
    """A product itself or, of a kit, the parts other than its swabs, diluents and inert tablets."""
    medicines = [
        replace(part, name=part.name or whole.name, route=part.route or whole.route, pack=whole.name)
        for part in parts
        if not set(part.ingredients) <= set(WORDS["accessories"])
    ]
    return [listing for listing in medicines or [whole] if listing.name]


def for_animals(name: str) -> DecTSupError:
    return DecTSupError(f"it is the label of {name}, a medicine for animals; add the label for people instead")


def capitalised(name: str) -> str:
    """From "TOPROL XL" to "Toprol XL"."""
    if not name.isupper():
        return name[:1].upper() + name[1:]
    return re.sub(r"[^\W\d_]+(?:['’]S)?", lambda word: _in_title(word[0]), name)


def _in_title(word: str) -> str:
    if word.lower() in WORDS["joining"]:
        return word.lower()
    return word if len(word) < 3 or word in ("ODT", "USP") or not re.search("[AEIOUY]", word) else word.capitalize()


def _is_brand(name: str, generics: tuple[str, ...]) -> bool:
    plain = {*_words(" ".join((*generics, *WORDS["qualifiers"], *WORDS["routes"]))), *WORDS["joining"]}
    return any(word not in plain and not is_salt(word) for word in _words(STRENGTH.sub("", FORM.sub("", name))))


def _words(text: str) -> list[str]:
    return re.findall(r"[^\W\d_]+", text.lower())


def _size(text: str) -> tuple[bool, list[float]]:
    numbers = re.findall(r"(\d+(?:\.\d+)?) ?(mcg|g\b)?", re.sub(r",(?=\d{3})", "", text).replace(",", "."))
    return "mL" in text, [float(number) * {"mcg": 1e-3, "g": 1e3}.get(unit, 1) for number, unit in numbers]


def _title(product: Product) -> str:
    name = product.name
    said = set(_words(name))
    if not all(said.issuperset(_words(ingredient)[:1]) for ingredient in product.ingredients):
        *others, last = product.ingredients
        name += f" ({' and '.join(filter(None, (', '.join(others), last)))})"
    kinds = [list(alike) for _, alike in groupby(product.strengths, key=lambda each: "mL" in each)]
    strengths = [", ".join(alike) if len(alike) <= _MAX_LISTED else f"{alike[0]} to {alike[-1]}" for alike in kinds]
    has_form = {word.removesuffix("s") for word in said}.issuperset(_words(product.form))
    parts = (name, ", ".join(each for each in strengths if each not in name), "" if has_form else product.form)
    return ", ".join(filter(None, (" ".join(filter(None, parts)), product.route)))


def listed_in_facts(name: str, text: str) -> Listing:
    """From "Active ingredients (in each 5 mL) Examplol HCl 10 mg (antihistamine) Calmol 5 mg"."""
    heading = _FACTS_HEADING.match(text)
    per = re.search(r"(\d[\d.]*) ?(ml)\b", heading[0], re.IGNORECASE) if heading else None
    rest = FORM.sub("", _NO_NAME.sub(" ", text[heading.end() if heading else 0 :][:2_000]))
    actives: list[Active] = []
    start = 0
    for match in STRENGTH.finditer(rest):
        words = re.findall(r"[^\W\d][\w-]*", rest[start : match.start()])
        # Each name opens with a capital, and may follow the purpose of the one before.
        first = max((n for n, word in enumerate(words) if word[0].isupper() and _opens_name(words, n)), default=0)
        if words and (not actives or any(word[0].isupper() for word in words)):
            quantity = strengths_in(match[0])[0]
            actives.append(Active(" ".join(words[first:]), quantity, amount(*per.groups()) if per else ""))
        start = match.end()
    form = form_in(heading[0]) if heading else ""
    return listed(name, " ".join(active.substance for active in actives), actives, form=form, route=route_in("", form))


def _opens_name(words: list[str], place: int) -> bool:
    word, before = words[place].lower(), words[place - 1].lower() if place else ""
    follows = is_salt(word) or word in WORDS["second_words"] or len(word) < 3
    return before not in WORDS["carriers"] and (not follows or (word in WORDS["carriers"] and place < len(words) - 1))
