"""Test the ranges of premises against a person's quantities."""

import re
from collections import defaultdict
from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass, replace

from engine.language.measures import DATA, SCORE, as_multiple, is_listed
from engine.language.quantities import PERSON_MEASURES, YEAR
from engine.language.ranges import Range
from engine.trees.cells import IN_TABLE
from engine.trees.model import Path, Premise, Status

OR_CLAUSE = re.compile(r"\b(?:or|and) (?:in|for|if|when|those|patients)\b", re.I)
OPPOSITE: dict[Status, Status] = {"met": "not_met", "not_met": "met", "unknown": "unknown"}
UNITLESS = ("points", "value")
LOW_PRESSURE = 110  # A systolic threshold up to this is one for low blood pressure.
OR = re.compile(r"\b(?:or|any|at least|either|and (?:for |in )?(?:those|patients|people))\b", re.I)


@dataclass(frozen=True, slots=True)
class Verdict:
    status: Status
    fact: str | None = None
    missing: tuple[str, ...] = ()  # Measures that the person has not given.
    firm: bool = False  # Settled by stated numbers, with no other way to meet the premise.

    @property
    def is_decided(self) -> bool:
        return self.status != "unknown"


def either(statuses: Iterable[Status]) -> Status:
    found = set(statuses)
    return "met" if "met" in found else "unknown" if "unknown" in found or not found else "not_met"


def both(statuses: Iterable[Status]) -> Status:
    found = set(statuses)
    return "not_met" if "not_met" in found else "unknown" if "unknown" in found or not found else "met"


def compare(bounds: Range, fact: Range) -> Status:
    return "met" if bounds.covers(fact) else "unknown" if bounds.overlaps(fact) else "not_met"


def check(ranges: Sequence[Range], quantities: Sequence[Range], text: str = "") -> Verdict:
    """Ranges of one measure are alternatives. Different measures must all hold, unless `text` joins them by "or"."""
    facts = {bounds.measure: _facts_for(bounds, quantities) for bounds in ranges}
    kept = _in_persons_units(ranges, facts)
    lower_numbers = {bounds.text: bounds for bounds in kept if bounds.measure == "diastolic"}
    pairs = {b.text: (b, lower_numbers[b.text]) for b in kept if b.measure == "systolic" and b.text in lower_numbers}
    rows: dict[str, list[Status]] = defaultdict(list)
    for bounds in kept:
        if bounds.text not in pairs or bounds.measure not in ("systolic", "diastolic"):
            rows[bounds.measure].append(_status(bounds, facts))
        elif bounds.measure == "systolic":
            rows["systolic"].append(_pressure_status(*pairs[bounds.text], facts))
    table = list(rows.values())
    for bounds in sorted(ranges, key=lambda bounds: -len(bounds.text)):
        text = text.replace(bounds.text, "")
    has_alternatives = bool(OR.search(text))
    if len(table) > 1 and len({len(row) for row in table}) == 1 and len(table[0]) > 1:
        # "Over 38C (under 3 months), over 39C (3 to 6 months)": the ranges go in pairs.
        status = either(map(both, zip(*table, strict=True)))
    else:
        status = (either if has_alternatives else both)(map(either, table))
    used = [fact for found in facts.values() for fact in found]
    missing = tuple(
        "diastolic" if name == "systolic" and pairs and facts[name] and not facts["diastolic"] else name
        for name, row in rows.items()
        if either(row) == "unknown"
    )
    firm = not has_alternatives and all(_is_firm(bounds, facts[bounds.measure]) for bounds in ranges)
    return Verdict(status, ", ".join(dict.fromkeys(fact.text for fact in used)) or None, missing, firm)


def _facts_for(bounds: Range, quantities: Sequence[Range]) -> list[Range]:
    facts = [fact for fact in quantities if fact.measure == bounds.measure]
    if not facts and bounds.unit == "x ULN":
        facts = [fact for fact in map(as_multiple, quantities) if fact and fact.measure == bounds.measure]
    if not facts and bounds.unit == "points" and bounds.measure not in PERSON_MEASURES:
        return [fact for fact in quantities if fact.measure == SCORE]
    if bounds.measure in DATA["highest"]:
        return sorted(facts, key=lambda fact: fact.low or 0)[-1:]
    if not is_listed(bounds.measure) and bounds.unit not in UNITLESS:
        # Nothing says how the units of a measure that a document brought convert.
        return [fact for fact in facts if fact.unit in (bounds.unit, *UNITLESS)]
    return facts


def _status(bounds: Range, facts: dict[str, list[Range]]) -> Status:
    return either(compare(bounds, fact) for fact in facts[bounds.measure])


def _pressure_status(systolic: Range, diastolic: Range, facts: dict[str, list[Range]]) -> Status:
    """Either number makes a blood pressure high, or low; it takes both to make it neither."""
    edges = []
    if systolic.low is not None:
        above = (_status(replace(bounds, high=None), facts) for bounds in (systolic, diastolic))
        edges.append((either if systolic.low > LOW_PRESSURE else both)(above))
    if systolic.high is not None:
        below = (_status(replace(bounds, low=None), facts) for bounds in (systolic, diastolic))
        edges.append((both if systolic.high > LOW_PRESSURE else either)(below))
    return both(edges)


def _in_persons_units(ranges: Sequence[Range], facts: dict[str, list[Range]]) -> list[Range]:
    """Of "30 kg (66 lbs)", whose two bounds differ slightly, keep the one in the unit that the person used."""
    kept: dict[object, Range] = {}
    for index, bounds in enumerate(ranges):
        is_converted = any(
            (other.measure, other.text) == (bounds.measure, bounds.text) and other.unit != bounds.unit
            for other in ranges
        )
        key = (bounds.measure, bounds.text) if is_converted else index
        if key not in kept or any(fact.unit == bounds.unit for fact in facts[bounds.measure]):
            kept[key] = bounds
    return list(kept.values())


def _is_firm(bounds: Range, facts: list[Range]) -> bool:
    """Words such as "toddler" have no sharp edge, but an adult is not a child."""
    if bounds.unit:
        return bounds.unit != "words" or bounds.measure == "child_pugh"
    margin = 6 * YEAR
    widened = Range("age", (bounds.low or 0) - margin, bounds.high and min(bounds.high + margin, 18 * YEAR))
    return all(not widened.overlaps(fact) or bounds.overlaps(fact) for fact in facts)


def check_premise(premise: Premise, quantities: tuple[Range, ...]) -> Verdict | None:
    if not premise.ranges:
        return None
    verdict = check(premise.ranges, quantities, premise.node.text)
    if premise.exception:
        return Verdict(OPPOSITE[verdict.status], verdict.fact, verdict.missing)
    return verdict


def check_path(path: Path, verdict_on: Callable[[Premise], Verdict | None]) -> list[tuple[Premise, Verdict]]:
    """The verdict on each premise with ranges, less those that are rivals of a met clause in the same sentence."""
    verdicts = [(premise, found) for premise in path.premises if premise.ranges and (found := verdict_on(premise))]
    met = {r.measure for p, found in verdicts if p.origin == "clause" and found.status == "met" for r in p.ranges}
    return [
        (premise, found)
        for premise, found in verdicts
        if premise.origin != "clause" or found.status == "met" or met.isdisjoint(r.measure for r in premise.ranges)
    ]


def rules_out(path: Path, words: str, premise: Premise, verdict: Verdict) -> bool:
    """The path is for someone else. A message can hold several durations, so only an escalation fails on one."""
    measures = {bounds.measure for bounds in premise.ranges}
    decisive = measures <= PERSON_MEASURES or premise.origin in IN_TABLE or path.urgency > 0
    clauses = [p for p in path.premises if p.origin == "clause" and p.relation == "condition"]
    is_one_of_several = (
        premise.origin == "clause" and any(not other.ranges for other in clauses) and bool(OR_CLAUSE.search(words))
    )
    return verdict.status == "not_met" and verdict.firm and decisive and not is_one_of_several
