"""Which medicine an SPL label is about."""

import re
from collections.abc import Iterable

from engine.documents.drafts import tidy
from engine.documents.markup import Element
from engine.documents.model import Product

_HYDRATION = re.compile(r"\s+(?:anhydrous|\w*hydrate)$")
_PRODUCTS = ("manufacturedProduct", "manufacturedMedicine")


def read_product(root: Element) -> tuple[Product, str, tuple[str, ...]] | None:
    """The product, a title for its label, and all its names. A label may cover several strengths and forms."""
    listings = root.findall(".//subject/manufacturedProduct")
    products = [product for listing in listings for product in listing if product.tag in _PRODUCTS]
    names = _unique(_name(product.find("name")) for product in products)
    if not names:
        return None
    brands = _unique(tidy(product.findtext("name") or "") for product in products)
    generics = _unique(_name(product.find("asEntityWithGeneric/genericMedicine/name")) for product in products)
    parts = [part for product in products for part in _medicines(product, generics)]
    ingredients = _unique(_HYDRATION.sub("", name) for part in parts for name in _moieties(part))
    ingredients = ingredients or tuple(generic.lower() for generic in generics)
    forms = _unique(_form(code.get("displayName", "")) for part in parts for code in part.findall("formCode"))
    routes = _unique(
        route.get("displayName", "").lower()
        for part in parts
        for route in part.findall("../consumedIn/substanceAdministration/routeCode")
    )
    name = _capitalised(names[0])
    kind = root.find("code")
    over_the_counter = kind is not None and "OTC" in kind.get("displayName", "").upper()
    product = Product(name, ingredients, " or ".join(forms), " or ".join(routes), not over_the_counter)
    is_brand = not all(ingredient.split()[0] in name.lower() for ingredient in ingredients)
    title = f"{name} ({' and '.join(ingredients)})" if is_brand else name
    title = ", ".join(filter(None, (f"{title} {product.form}".strip(), product.route)))
    return product, title, _unique(map(_capitalised, (*names, *brands, *generics, *ingredients)))


def _medicines(product: Element, generics: tuple[str, ...]) -> list[Element]:
    """The product itself or, of a kit, the parts that it is named after rather than its swabs and diluents."""
    parts = product.findall("part/partProduct") + product.findall("part/partMedicine")
    named = " ".join(generics).lower()
    wanted = [part for part in parts if any(moiety.split()[0] in named for moiety in _moieties(part))]
    return wanted or parts or [product]


def _moieties(product: Element) -> list[str]:
    names = (_name(name).lower() for name in product.findall("*/*/activeMoiety/activeMoiety/name"))
    return [name for name in names if name]


def _name(element: Element | None) -> str:
    return "" if element is None else tidy(" ".join(map(str, element.itertext())))


def _form(name: str) -> str:
    """From "TABLET, FILM COATED" to "film coated tablet"."""
    noun, *qualifiers = name.lower().split(", ")
    return " ".join([noun, *qualifiers] if noun == "injection" else [*qualifiers, noun])


def _capitalised(name: str) -> str:
    return name.title() if name.isupper() else name[:1].upper() + name[1:]


def _unique(names: Iterable[str]) -> tuple[str, ...]:
    found: dict[str, str] = {}
    for name in filter(None, names):
        found.setdefault(name.lower(), name)
    return tuple(found.values())
