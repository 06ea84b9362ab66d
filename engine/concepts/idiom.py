"""The notation that lets one pattern stand for many wordings. docs/concepts.md describes it."""

from functools import cache
from pathlib import Path

import msgspec

from engine.errors import DecTSupError
from engine.language.lists import read

FILE = Path(__file__).with_name("idiom.yaml")


class Idiom(msgspec.Struct, forbid_unknown_fields=True):
    words: dict[str, list[str]]
    signs: dict[str, list[str]]
    figures: list[str]


@cache
def idiom() -> Idiom:
    return read(FILE, Idiom)


def choices(place: str) -> list[str]:
    """What may stand at one place of a pattern, such as "$side|around|"."""
    return [word for each in place.split("|") for word in (_listed(idiom().words, each[1:]) if "$" in each else [each])]


def patterns_of(sign: str, part: str) -> list[str]:
    return [frame.replace("_", part) for frame in _listed(idiom().signs, sign)]


def _listed(lists: dict[str, list[str]], name: str) -> list[str]:
    if name not in lists:
        raise DecTSupError(f"The vocabulary refers to {name!r}, which {FILE} does not define.")
    return lists[name]
