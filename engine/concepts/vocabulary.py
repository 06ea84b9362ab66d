"""The concepts that questions and documents share, and their is-a order. docs/concepts.md describes the files."""

from collections.abc import Iterator, Mapping
from dataclasses import dataclass
from functools import cache
from pathlib import Path
from typing import Literal

import msgspec

from engine.errors import DecTSupError
from engine.language.lists import read

Kind = Literal["medicine", "class", "substance", "illness", "symptom", "state", "procedure", "activity"]

FOLDER = Path(__file__).parent
ALLERGIES = frozenset(("allergy", "allergic reaction"))
ANYWHERE = frozenset(("pain", "swelling", "lump", "redness", "inflammation", "tenderness", "infection"))
TAKEN: tuple[Kind, ...] = ("medicine", "class", "substance")
TREATED: tuple[Kind, ...] = ("illness", "symptom", "procedure")
_KINDS_OF_FILES: dict[str, Kind] = {
    "classes": "class",
    "substances": "substance",
    "states": "state",
    "procedures": "procedure",
    "activities": "activity",
}


class _Entry(msgspec.Struct, forbid_unknown_fields=True):
    parents: list[str] = msgspec.field(name="is", default=[])
    contains: list[str] = []
    also: list[str] = []
    brands: list[str] = []
    maybe: list[str] = []
    said: list[str] = []
    sign: dict[str, list[str]] = {}
    lasting: Literal["yes", ""] = ""
    symptom: Literal["yes", ""] = ""


@dataclass(frozen=True, slots=True)
class Concept:
    name: str
    kind: Kind
    above: Mapping[str, int]  # Itself and all that it is or contains, each with its distance.
    ingredients: tuple[str, ...] = ()  # Of a medicine.
    wordings: tuple[str, ...] = ()
    doubtful: tuple[str, ...] = ()  # Wordings that have an everyday sense too.
    lasting: bool = False  # It still matters when it is past.
    patterns: tuple[str, ...] = ()  # Each stands for many wordings.
    signs: tuple[tuple[str, str], ...] = ()  # Each with a part of the body.

    @property
    def is_general(self) -> bool:
        """It says nothing until one knows where, as "pain" does."""
        return self.name in ANYWHERE


@cache
def concepts() -> dict[str, Concept]:
    entries = dict(_entries())
    made: dict[str, Concept] = {}

    def make(name: str) -> Concept:
        if name not in entries:
            raise DecTSupError(f"The vocabulary refers to {name!r}, which no file under {FOLDER} defines.")
        if name not in made:
            kind, entry = entries[name]
            parents, parts = [*map(make, entry.parents)], [*map(make, entry.contains)]
            above = {name: 0}
            for upper in (*parents, *parts):
                for ancestor, distance in upper.above.items():
                    steps = distance + (upper in parents)
                    above[ancestor] = min(steps, above.get(ancestor, steps))
            is_symptom = entry.symptom or any(parent.kind == "symptom" for parent in parents)
            contained = tuple(ingredient for part in parts for ingredient in part.ingredients)
            wordings = name, *entry.also, *entry.brands
            # People leave out the "acid" of "mefenamic acid".
            short = (each.removesuffix(" acid") for each in wordings if kind == "medicine" and each.endswith("ic acid"))
            made[name] = Concept(
                name,
                "symptom" if is_symptom and kind == "illness" else kind,
                above,
                (contained or (name.lower(),)) if kind == "medicine" else (),
                (*wordings, *short),
                tuple(entry.maybe),
                bool(entry.lasting) or any(parent.lasting for parent in parents),
                tuple(entry.said),
                tuple((sign, site) for sign, sites in entry.sign.items() for site in sites),
            )
        return made[name]

    return {name: make(name) for name in entries}


def concept(name: str) -> Concept:
    """A name that the files lack is a medicine that only a document or the dictionary knows."""
    return concepts().get(name) or _medicine(name)


def _medicine(name: str) -> Concept:
    parts = name.split("/")
    above = {upper: steps for part in parts if part in concepts() for upper, steps in concepts()[part].above.items()}
    return Concept(name, "medicine", above | dict.fromkeys((name, *parts), 0), tuple(map(str.lower, parts)))


def _entries() -> Iterator[tuple[str, tuple[Kind, _Entry]]]:
    folders: dict[str, Kind] = {"medicines": "medicine", "conditions": "illness"}
    for folder, usual in folders.items():
        for file in sorted((FOLDER / folder).glob("*.yaml")):
            for name, entry in read(file, dict[str, _Entry]).items():
                yield name, (_KINDS_OF_FILES.get(file.stem, usual), entry)
