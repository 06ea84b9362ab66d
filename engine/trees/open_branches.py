"""The other side of each premise. It is a gap, never advice, until a passage is found that speaks of it."""

from collections.abc import Callable, Iterable, Iterator, Sequence
from dataclasses import dataclass, replace

from engine.language.ranges import TOLERANCE, Range
from engine.language.terms import terms
from engine.trees.forest import DECISION, TOPIC, Branch, Member, Tree, claim, conditions, is_negative, normal_form
from engine.trees.model import Premise

# The paths, in the tree's scope, of the documents that best match some words.
Search = Callable[[str], Iterable[Member]]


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


def negations(tree: Tree, search: Search = lambda _: ()) -> tuple[Negation, ...]:
    found: dict[tuple[str | None, str], Negation] = {}
    for parent, branch in tree.walk():
        if branch.step.relation not in (TOPIC, DECISION):
            pool = [*tree.members, *search(f"{branch.through[0].title} {branch.step.node.text}")]
            rivals = list(_rivals(branch, {member.path.id: member for member in pool}.values()))
            above = parent.id if parent else None
            for number, (label, support) in enumerate(_sides(branch.step, rivals)):
                found.setdefault((above, label), Negation(f"{branch.id}x{number}", branch.id, above, label, support))
    return tuple(found.values())


def _rivals(branch: Branch, pool: Iterable[Member]) -> Iterator[tuple[Premise, Member]]:
    """Premises on the same subject that are reached without assuming more than this branch does."""
    own = branch.through[0]
    subject = {term for member in branch.through for term in terms(member.title)}
    assumed = {(claim(premise), is_negative(premise)) for premise in conditions(own.path)}
    for member in pool:
        if member.title == own.title or subject.intersection(terms(member.title)):
            for premise in conditions(member.path):
                yield premise, member
                if (claim(premise), is_negative(premise)) not in assumed:
                    break


def _sides(step: Premise, rivals: Sequence[tuple[Premise, Member]]) -> Iterator[tuple[str, tuple[Member, ...]]]:
    if not step.ranges:
        said, negative = claim(step), is_negative(step)
        support = [member for premise, member in rivals if is_negative(premise) != negative and claim(premise) == said]
        yield normal_form(step.node, negative=not negative), tuple(support)
    for bounds in step.ranges:
        for side in (bounds,) if step.exception else bounds.complement():
            if side.high is not None and side.high <= 0:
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
    low = [] if bounds.low is None else [f"{'>' if bounds.low_open else '≥'} {bounds.low:.4g}"]
    high = [] if bounds.high is None else [f"{'<' if bounds.high_open else '≤'} {bounds.high:.4g}"]
    return f"{bounds.measure}({' and '.join(low + high)})"
