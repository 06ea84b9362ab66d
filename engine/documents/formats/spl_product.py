"""Which medicines an SPL label lists."""

from dataclasses import replace

from engine.documents.drafts import tidy
from engine.documents.labels.forms import amount, coded_form
from engine.documents.labels.ingredients import unique
from engine.documents.labels.products import Active, Listing, listed, medicines_in
from engine.documents.labels.sections import attribute
from engine.documents.markup import Element

_PRODUCTS = ("manufacturedProduct", "manufacturedMedicine")


def read_listings(root: Element) -> list[Listing]:
    listings = []
    for product in (each for each in root.iterfind(".//subject/manufacturedProduct/*") if each.tag in _PRODUCTS):
        parts = map(_listing, product.findall("part/partProduct") + product.findall("part/partMedicine"))
        listings += medicines_in(_listing(product), parts)
    return listings


def _listing(product: Element) -> Listing:
    actives = [
        _active(each)
        for each in product
        if each.tag == "activeIngredient" or (each.tag == "ingredient" and _is_active(each))
    ]
    routes = product.findall("../consumedIn/substanceAdministration/routeCode")
    listing = listed(
        _name(product.find("name")),
        _name(product.find("asEntityWithGeneric/genericMedicine/name")),
        actives,
        form=coded_form(attribute(product, "formCode", "displayName")),
        route=" or ".join(unique(route.get("displayName", "").lower() for route in routes)),
    )
    return replace(listing, brand=tidy(product.findtext("name") or ""))


def _is_active(ingredient: Element) -> bool:
    code = ingredient.get("classCode")
    return code.startswith("ACT") if code else ingredient.find("*/activeMoiety") is not None


def _active(ingredient: Element) -> Active:
    quantity, per = (
        amount(attribute(ingredient, path, "value"), attribute(ingredient, path, "unit") or "1")
        for path in ("quantity/numerator", "quantity/denominator")
    )
    return Active(_name(ingredient.find("*/name")), quantity, per)


def _name(element: Element | None) -> str:
    return "" if element is None else tidy(" ".join(map(str, element.itertext())))
