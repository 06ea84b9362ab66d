"""A medicine's form, route and strengths, written alike whether they come from codes or from prose."""

import re
from collections.abc import Iterable

from engine.documents.labels.ingredients import WORDS, unique


def _any_of(phrases: Iterable[str]) -> str:
    return "|".join(re.escape(phrase).replace(r"\ ", r"[\s‑-]+") for phrase in sorted(phrases, key=len, reverse=True))


_ROUTES = {word: route for route, words in WORDS["routes"].items() for word in words}
_ROUTE = re.compile(rf"\b(?:{_any_of(_ROUTES)})\b", re.IGNORECASE)
_NOUN = rf"(?:{_any_of(WORDS['plurals'])}|(?:{_any_of(WORDS['forms'])})s?)\b(?![\s‑-]+(?:coat|filled|shaped))"
FORM = re.compile(
    rf"\b(?P<before>(?:(?:{_any_of([*WORDS['qualifiers'], *_ROUTES])}),? ){{0,4}})(?P<noun>{_NOUN})"
    rf"(?P<purpose>(?: for (?:oral )?(?:concentrate|solution|suspension|injection|infusion)\b){{0,3}})",
    re.IGNORECASE,
)
_QUALIFIER = re.compile(_any_of(WORDS["qualifiers"]), re.IGNORECASE)
_NUMBER = r"(?:\d{1,3}(?:,\d{3}){1,3}|\d{1,9})(?:[.,]\d{1,6})?"
_AMOUNT = rf"{_NUMBER} ?(?:{_any_of(unit for unit in WORDS['units'] if unit not in ('ml', 'u'))})(?![a-z])"
STRENGTH = re.compile(
    rf"(?<![\w.,/])(?P<amounts>(?:{_NUMBER} ?/ ?){{0,3}}{_AMOUNT}(?: ?/ ?{_AMOUNT}){{0,4}})"
    rf"(?: ?(?:/|per|in) ?(?P<volume>{_NUMBER})? ?(?P<per>ml|g|hours?|hr?|actuation|dose)\b)?",
    re.IGNORECASE,
)


def coded_form(name: str) -> str:
    """From "TABLET, FILM COATED" to "film coated tablet"."""
    noun, *qualifiers = name.lower().replace("/ ", " ").split(", ")
    after = [each for each in qualifiers if noun == "injection" or each.startswith("for ")]
    return " ".join([*(each for each in qualifiers if each not in after), noun, *after])


def form_in(text: str) -> str:
    """The first form that is named."""
    if not (match := FORM.search(text)):
        return ""
    noun = match["noun"].lower()
    noun = WORDS["plurals"].get(noun) or (noun if noun == "drops" else noun.removesuffix("s"))
    words = " ".join((*_QUALIFIER.findall(match["before"]), noun, match["purpose"]))
    return " ".join(re.findall(r"\w+", words.lower()))


def route_in(text: str, form: str) -> str:
    """The routes that a product's name or its line "for oral use" gives."""
    routes = unique(_ROUTES.get(" ".join(re.findall(r"\w+", word.lower())), "") for word in _ROUTE.findall(text))
    return " or ".join(routes) or ("oral" if form.rpartition(" ")[2] in WORDS["swallowed"] else "")


def strengths_in(text: str) -> tuple[str, ...]:
    return unique(
        strength(
            [amount(*parts) for parts in re.findall(rf"({_NUMBER}) ?([^/]*)", match["amounts"])],
            amount(match["volume"] or "1", match["per"]) if match["per"] else "",
        )
        for match in STRENGTH.finditer(text)
    )


def is_whole(text: str, ingredients: int) -> bool:
    """It has an amount for each ingredient, and is not the weight of a tube."""
    amounts = re.sub(r"(?:/| per )[\d. ]*(?:mL|g|h\w*|actuation|dose)$", "", text).split("/")
    return len(amounts) == max(ingredients, 1) and not re.fullmatch(r"\d\d+ g", text)


def amount(number: str, unit: str) -> str:
    """Empty for a count, such as the one tablet that holds a strength."""
    unit = unit.strip()
    if not number or unit == "1":
        return ""
    if re.fullmatch(r"\d*\.\d+", number):
        number = f"0{number}".rstrip("0").rstrip(".").removeprefix("0" * (number[0] != "."))
    return f"{number} {WORDS['units'].get(unit.lower(), unit.strip('[]'))}".replace(" %", "%").strip()


def strength(amounts: list[str], per: str) -> str:
    """One amount for each ingredient: "5 mg", "5 mg/mL", "5 mg/325 mg" or "5 mg/325 mg per 15 mL"."""
    whole = "/".join(amounts) if all(amounts) else ""
    if not whole or not per:
        return whole
    return f"{whole}{' per ' if len(amounts) > 1 else '/'}{per.removeprefix('1 ')}"
