"""The measures that are known, their units, and how each is asked for."""

import re
from collections.abc import Collection
from dataclasses import dataclass, field, replace
from pathlib import Path

from engine.language.notation import UNITS, Unit, listed
from engine.language.ranges import Range
from engine.language.vocabulary import load_yaml

DATA = load_yaml(Path(__file__).with_name("measures.yaml"))
YEAR = 365.25
SCORE = "score"  # The measure of a score whose name is not given.


@dataclass(frozen=True)
class Measure:
    """See measures.yaml for what the fields mean."""

    id: str
    names: str = ""
    kind: str = ""
    units: dict[str, float] = field(default_factory=dict)
    offsets: dict[str, float] = field(default_factory=dict)
    bare: dict[str, tuple[float, float]] = field(default_factory=dict)
    whole: str = ""
    multiples: tuple[str, float, float] | None = None
    share: str = ""  # The measure for percentages of it.

    def taking(self, unit: Unit) -> str | None:
        """The measure that an amount in this unit is of, when it follows this one's name."""
        if unit.name == "x ULN":
            return self.multiples[0] if self.multiples else None
        if unit.name == "%" and self.share:
            return self.share
        if not self.names:
            return self.id if unit.kind == "laboratory" or unit.name in ("points", "%", "mmHg") else None
        return self.id if unit.kind == self.kind or unit.name in self.units or unit.name in self.bare else None

    def likely_units(self, numbers: Collection[float]) -> list[str]:
        return [
            unit
            for unit, (low, high) in self.bare.items()
            if low <= max(numbers) <= high and (unit != self.whole or all(number % 1 == 0 for number in numbers))
        ]


def key_of(name: str) -> str:
    return re.sub(r"[\W_]", "", name.lower().translate(str.maketrans("₂₃", "23")))


SCORES = {key_of(name): name for name in DATA["scores"]}
MEASURES = {name: Measure(name, **fields) for name, fields in DATA["measures"].items()} | {
    key: Measure(key, f"{name}, {DATA['scores'][name]}", bare={"points": (0, 60)}) for key, name in SCORES.items()
}
NAMES = {key_of(name): measure for measure in MEASURES.values() for name in listed(measure.names)}
DERIVED = {
    derived: measure
    for measure in MEASURES.values()
    for derived in (measure.share, measure.multiples and measure.multiples[0])
    if derived
}


def question_for(measure: str) -> str:
    """How to ask for any measure, listed or brought by a document."""
    questions: dict[str, str] = DATA["questions"]
    if measure in SCORES:
        return questions["named_score"].format(SCORES[measure])
    name = measure.title() if measure.isalpha() and len(measure) > 4 else measure.upper()
    return questions.get(measure) or questions["named_measure"].format(name)


def name_for(measure: str) -> str:
    """Words that mark the number after them as this measure."""
    if measure in DATA["prefixes"]:
        return str(DATA["prefixes"][measure])
    known = MEASURES.get(measure) or DERIVED.get(measure)
    return listed(known.names)[0] if known else f"{measure} score"


def is_listed(measure: str) -> bool:
    return measure in DATA["questions"] or measure in SCORES


def is_name(word: str) -> bool:
    return word in NAMES


def is_part_of_name(before: str, digits: str, after: str) -> bool:
    """The 65 of "CURB 65 of 2". "NEWS 2" with no other number is a value."""
    word = before.rstrip(" -").rpartition(" ")[2]
    if not (word.isalpha() and digits.isdecimal()) or word + digits not in NAMES:
        return False
    return not before.endswith(" ") or bool(re.match(r"[ a-z:=<>≥≤]{1,14}\d", after)) or int(digits) > 60


def to_base(measure: str, number: float, unit: str) -> float:
    if measure == "temperature":
        return (number - 32) / 1.8 if unit == "F" or (unit != "C" and number > 50) else number
    size, offset = _scale(measure, unit)
    return number * size + offset


def from_base(measure: str, value: float, unit: str) -> float:
    size, offset = _scale(measure, unit)
    return (value - offset) / size


def _scale(measure: str, unit: str) -> tuple[float, float]:
    known = MEASURES.get(measure)
    if known and unit in known.units:
        return known.units[unit], known.offsets.get(unit, 0)
    if measure == "weight" and unit == "g":
        return 0.001, 0
    return UNITS[unit].size if unit in UNITS else 1, 0


def as_multiple(result: Range) -> Range | None:
    """A result in multiples of the upper limit of normal: a span, since laboratories differ in their limits."""
    known = MEASURES.get(result.measure)
    if not known or not known.multiples:
        return None
    measure, least, greatest = known.multiples
    low, high = result.low and result.low / greatest, result.high and result.high / least
    return replace(result, measure=measure, low=low, high=high, unit="")
