"""Which concepts a person's facts meet: Zestril meets "ACE inhibitors", and a clearance of 20 "kidney disease"."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from pathlib import Path

from engine.case.model import Fact
from engine.concepts import vocabulary
from engine.concepts.vocabulary import concept
from engine.language.ranges import Range
from engine.language.vocabulary import load_yaml

_IMPLIED = {
    direction: [(Range(measure, low, high, high_open=True), name) for measure, low, high, name in rows]
    for direction, rows in load_yaml(Path(vocabulary.__file__).with_name("implied.yaml")).items()
}


@dataclass(frozen=True, slots=True)
class Meeting:
    fact: Fact
    steps: int  # Up the is-a order, from the fact to the concept.


def concept_of(fact: Fact) -> str:
    """A value may imply one."""
    if fact.value is None:
        return fact.concept
    fitting = (
        name for bounds, name in _IMPLIED["values"] if bounds.measure == fact.concept and bounds.covers(fact.value)
    )
    return next(fitting, "")


def measure_behind(name: str) -> str | None:
    return next((bounds.measure for bounds, implied in _IMPLIED["values"] if implied == name), None)


def is_contradicted(name: str, facts: Sequence[Fact]) -> bool:
    """A value shows something else, as a high blood sugar is no low one. Or it is a symptom that they deny."""
    if concept(name).kind == "symptom" and {fact.status for fact in facts if fact.concept == name} == {"denied"}:
        return True
    shown = (
        concept_of(fact)
        for fact in facts
        if fact.value and fact.status == "present" and fact.concept == measure_behind(name)
    )
    return any(other and name not in concept(other).above for other in shown)


def concepts_met(facts: Sequence[Fact]) -> dict[str, list[Meeting]]:
    """The nearest fact comes first."""
    met: dict[str, list[Meeting]] = {}
    for fact in facts:
        if fact.status not in ("denied", "family") and (name := concept_of(fact)):
            for upper, steps in concept(name).above.items():
                met.setdefault(upper, []).append(Meeting(fact, steps))
    return {name: sorted(found, key=lambda meeting: meeting.steps) for name, found in met.items()}


def denial_of(name: str, facts: Sequence[Fact]) -> Fact | None:
    """To deny kidney disease is to deny every kind of it."""
    above = concept(name).above
    return next((fact for fact in facts if fact.status == "denied" and fact.concept in above), None)


def values_of(facts: Sequence[Fact]) -> Iterator[Range]:
    """Those that hold now. Someone on dialysis has a clearance, though they give none."""
    present = [fact for fact in facts if fact.status == "present"]
    given = {fact.concept for fact in present if fact.value}
    yield from (fact.value for fact in present if fact.value)
    for bounds, name in _IMPLIED["grades"]:
        fact = next((f for f in present if f.concept and not f.value and name in concept(f.concept).above), None)
        if fact and bounds.measure not in given:
            given.add(bounds.measure)
            yield Range(bounds.measure, bounds.low, bounds.high, high_open=True, text=fact.words, unit="words")
