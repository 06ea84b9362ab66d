"""The other side of each premise. It is a gap, never advice, until a passage is found that speaks of it."""

from collections import defaultdict
from collections.abc import Callable, Iterable, Iterator, Sequence
from dataclasses import dataclass, replace
from math import remainder

from engine.language.ranges import TOLERANCE, Range
from engine.language.terms import terms
from engine.trees.forest import DECISION, TOPIC, Member, Tree, claim, conditions, is_negative, normal_form
from engine.trees.model import Premise

# The paths, in the tree's scope, of the documents that best match each of some phrases.
Search = Callable[[Iterable[str]], Iterable[Member]]
DAYS = {"years": 365.25, "months": 30.4375, "weeks": 7.0, "days": 1.0, "hours": 1 / 24}


@dataclass(frozen=True, slots=True)
class Negation:
    """The negated sibling of a premise."""

    id: str
    sibling: str  # The id of the branch that it negates.
    parent: str | None
    label: str
    support: tuple[Member, ...]  # Empty while it is open.

    @property
    def status(self) -> str:
        return "supported" if self.support else "open"


@dataclass(frozen=True, slots=True)
class Rival:
    """A premise of any path, which may be the other side of a branch."""

    premise: Premise
    member: Member
    assumes: frozenset[object]  # The premises before it.


def negations(tree: Tree, search: Search) -> tuple[Negation, ...]:
    premises = [(parent, branch) for parent, branch in tree.walk() if branch.step.relation not in (TOPIC, DECISION)]
    searched = search({f"{branch.through[0].title} {branch.step.node.text}": None for _, branch in premises})
    rivals = _by_claim({member.path.id: member for member in (*tree.members, *searched)}.values())
    in_tree = {member.path.id for member in tree.members}
    found: dict[tuple[str | None, str], Negation] = {}
    for parent, branch in premises:
        step, own, above = branch.step, branch.through[0], parent.id if parent else None
        assumed = {_stance(premise) for premise in conditions(own.path)}
        subject = {term for member in branch.through for term in terms(member.title)}
        relevant = [
            (rival.premise, rival.member)
            for about in _about(step)
            for rival in rivals[about]
            if rival.assumes <= assumed
            and (rival.member.title == own.title or subject.intersection(terms(rival.member.title)))
            # In a label, a trial's entry criteria say nothing of dosing.
            and (
                rival.member.path.id in in_tree
                or own.path.for_patients
                or rival.member.path.purpose == own.path.purpose
            )
        ]
        for number, (label, support) in enumerate(_sides(step, relevant)):
            found.setdefault((above, label), Negation(f"{branch.id}x{number}", branch.id, above, label, support))
    return tuple(found.values())


def _by_claim(members: Iterable[Member]) -> dict[object, list[Rival]]:
    rivals: dict[object, list[Rival]] = defaultdict(list)
    for member in members:
        assumes: frozenset[object] = frozenset()
        for premise in conditions(member.path):
            for about in _about(premise):
                rivals[about].append(Rival(premise, member, assumes))
            assumes |= {_stance(premise)}
    return rivals


def _about(premise: Premise) -> set[object]:
    return {bounds.measure for bounds in premise.ranges} or {claim(premise)}


def _stance(premise: Premise) -> object:
    return claim(premise), is_negative(premise)


def _sides(step: Premise, rivals: Sequence[tuple[Premise, Member]]) -> Iterator[tuple[str, tuple[Member, ...]]]:
    if not step.ranges:
        negative = is_negative(step)
        support = [member for premise, member in rivals if is_negative(premise) != negative]
        yield normal_form(step.node, negative=not negative), tuple(support)
    for bounds in step.ranges:
        for side in (bounds,) if step.exception else bounds.complement():
            if _is_seam(side):
                continue
            covering = [
                (other, member)
                for premise, member in rivals
                for other in _holds_for(premise)
                if other.measure == side.measure and other.overlaps(side)
            ]
            gaps = _uncovered(side, [other for other, _ in covering])
            yield from ((_label(gap), ()) for gap in gaps)
            if not gaps:
                yield _label(side), tuple({member.path.id: member for _, member in covering}.values())


def _holds_for(premise: Premise) -> Iterator[Range]:
    for bounds in premise.ranges:
        yield from bounds.complement() if premise.exception else (bounds,)


def _uncovered(side: Range, others: Sequence[Range]) -> list[Range]:
    gaps = [side]
    for other in others:
        gaps = [_both(gap, outside) for gap in gaps for outside in other.complement() if gap.overlaps(outside)]
    return [gap for gap in gaps if not _is_seam(gap)]


def _both(one: Range, other: Range) -> Range:
    if other.low is not None and (one.low is None or (other.low, other.low_open) > (one.low, one.low_open)):
        one = replace(one, low=other.low, low_open=other.low_open)
    if other.high is not None and (one.high is None or (other.high, one.high_open) < (one.high, other.high_open)):
        one = replace(one, high=other.high, high_open=other.high_open)
    return one


def _is_seam(gap: Range) -> bool:
    """Rows of "30 to 59" and "60 or more" leave nothing out, and nothing lies below zero."""
    if gap.high is None or gap.low is None:
        return gap.high is not None and gap.high <= 0
    return gap.low_open and gap.high_open and gap.high - gap.low <= 1 + TOLERANCE


def _label(bounds: Range) -> str:
    def end(sign: str, value: float | None) -> list[str]:
        if value is None:
            return []
        if bounds.measure not in ("age", "duration"):
            return [f"{sign} {value:.4g}"]
        whole = (unit for unit, days in DAYS.items() if value >= days and abs(remainder(value, days)) < TOLERANCE)
        unit = next(whole, "days")
        return [f"{sign} {value / DAYS[unit]:.4g} {unit.removesuffix('s') if value == DAYS[unit] else unit}"]

    ends = end(">" if bounds.low_open else "≥", bounds.low) + end("<" if bounds.high_open else "≤", bounds.high)
    return f"{bounds.measure}({' and '.join(ends)})"
