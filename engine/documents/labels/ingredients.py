"""The generic names in the name of a substance or a mixture."""

import re
from collections.abc import Iterable
from pathlib import Path

import yaml

from engine.documents.drafts import tidy

WORDS = yaml.safe_load(Path(__file__).with_name("words.yaml").read_bytes())

_SALT = re.compile(rf"(?<!chloral) (?:{'|'.join(WORDS['salts'])}|(?!carbo)\w*hydrate)$")
_WATER = re.compile(r"\banhydrous\b|(?<!chloral) (?!carbo)\w*hydrate\b")
_MAKERS_MARK = re.compile(
    r"^[a-z]{3}-(?=[a-z]+mab\b)|(?<=[a-z]{4})-(?!alfa|beta|zinc)[a-z]{4}$"
)  # As in adalimumab-abcd.
_BETWEEN_NAMES = re.compile(r"\s*(?:[,;/&+]|\band\b|\bwith\b)\s*", re.IGNORECASE)
_MAX_NAME = 200


def generic_name(substance: str) -> str:
    """From "VALACYCLOVIR HYDROCHLORIDE" to "valacyclovir", but "potassium chloride" stays whole."""
    noun, *qualifiers = re.sub(r"\([^()]*\)|[®™*]", " ", substance[:_MAX_NAME].lower()).split(", ")
    name = tidy(_WATER.sub("", tidy(noun)))
    while (salt := _SALT.search(name)) and not _is_carrier(name[: salt.start()]):
        name = name[: salt.start()]
    kinds = (each for each in map(tidy, qualifiers) if not (_SALT.fullmatch(f" {each}") or "unspecified" in each))
    return tidy(" ".join((*kinds, _MAKERS_MARK.sub("", name))))


def generic_names(mixture: str) -> tuple[str, ...]:
    names = _BETWEEN_NAMES.split(re.sub(r"\([^()]*\)", " ", mixture))
    return unique(generic_name(name) for name in names if tidy(name).lower() not in ("usp", "bp"))


def is_salt(word: str) -> bool:
    return bool(_SALT.fullmatch(f" {word}"))


def unique(names: Iterable[str]) -> tuple[str, ...]:
    found: dict[str, str] = {}
    for name in filter(None, names):
        found.setdefault(name.lower(), name)
    return tuple(found.values())


def _is_carrier(name: str) -> bool:
    return name.partition(" ")[0] in WORDS["carriers"] and all(
        word in WORDS["carriers"] or is_salt(word) for word in name.split()
    )
