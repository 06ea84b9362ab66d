"""The other side of each premise. It is a gap, never advice, until a passage is found that speaks of it."""

import re
import textwrap
from collections import defaultdict
from collections.abc import Callable, Iterable, Iterator, Sequence
from dataclasses import dataclass, replace
from math import remainder

from engine.language.doses import gives_dose
from engine.language.measures import SCORES, from_base
from engine.language.ranges import TOLERANCE, Range
from engine.language.terms import terms, words
from engine.trees.dimensions import INDICATION
from engine.trees.forest import Member, Tree, conditions, is_negative, normal_form
from engine.trees.model import Path, Premise
from engine.trees.steps import DECISION, TOPIC, Step

# The paths that pass a test, in the tree's scope, of the documents that best match each of some phrases.
Search = Callable[[Iterable[str], Callable[[Path], bool]], Iterable[Member]]
Side = tuple[str, str, tuple[Member, ...], tuple[Member, ...]]  # The last four fields of a Negation.
DAYS = {"years": 365.25, "months": 30.4375, "weeks": 7.0, "days": 1.0, "hours": 1 / 24}
NUMBER = re.compile(r"[<>≤≥]|\d+(?:\.\d+)?")
LONGEST_ECHO = 70  # Characters of a premise that its negation repeats.


@dataclass(frozen=True, slots=True)
class Negation:
    """The negated sibling of a premise."""

    id: str
    sibling: str  # The id of the branch that it negates.
    parent: str | None
    label: str  # In plain words.
    form: str  # As `entity(attribute)`.
    support: tuple[Member, ...]  # Empty while it is open.
    partly: tuple[Member, ...] = ()  # Of an open range: the paths that cover the rest of that side.

    @property
    def status(self) -> str:
        return "supported" if self.support else "open"


@dataclass(frozen=True, slots=True)
class Rival:
    """A premise of any path, which may be the other side of a branch."""

    premise: Premise
    member: Member
    assumes: frozenset[object]  # The steps before it.


def negations(tree: Tree, search: Search) -> tuple[Negation, ...]:
    tests = [branch for _, branch in tree.walk() if branch.role == "premise"]
    kinds = {(path.for_patients, path.purpose): path for path in (test.through[0].path for test in tests)}.values()
    searched = search(
        {f"{test.through[0].title} {test.step.text}": None for test in tests},
        lambda path: bool(conditions(path)) and any(_is_in_point(path, own) for own in kinds),
    )
    rivals = _by_claim({member.path.id: member for member in (*searched, *tree.members)}.values())
    in_tree = {member.path.id for member in tree.members}
    assumed: dict[str | None, frozenset[object]] = {None: frozenset()}
    found: dict[tuple[str | None, str], Negation] = {}
    for parent, branch in tree.walk():
        own, above = branch.through[0], parent.id if parent else None
        assumed[branch.id] = assumed[above] | {branch.step.key}
        if not _is_negatable(branch.step):
            continue
        relevant = [
            (rival.premise, rival.member)
            for about in _about(branch.step.premise)
            for rival in rivals[about]
            if rival.assumes <= assumed[above] and (rival.member.path.id in in_tree or _speaks_for(rival.member, own))
        ]
        for number, (label, form, *support) in enumerate(_sides(branch.step, relevant)):
            negation = Negation(f"{branch.id}x{number}", branch.id, above, label, form, *support)
            found.setdefault((above, label if branch.step.premise.ranges else branch.id), negation)
    return tuple(found.values())


def by_sibling(found: Iterable[Negation]) -> dict[str, list[Negation]]:
    grouped: dict[str, list[Negation]] = defaultdict(list)
    for negation in found:
        grouped[negation.sibling].append(negation)
    return grouped


def _is_negatable(step: Step) -> bool:
    """An indication's siblings are the other indications, whatever ages or durations its name holds."""
    is_indication = INDICATION in step.types and step.premise.origin in ("heading", "lead_in")
    return step.premise.relation not in (TOPIC, DECISION) and not is_indication


def _speaks_for(other: Member, own: Member) -> bool:
    """A path of another tree is on the same subject."""
    is_akin = set(terms(own.title)) <= set(terms(other.title)) and not gives_dose(other.quote)
    return (other.title == own.title or is_akin) and _is_in_point(other.path, own.path)


def _is_in_point(other: Path, own: Path) -> bool:
    """In a label, a trial's entry criteria say nothing of dosing."""
    return own.for_patients or other.purpose == own.purpose


def _by_claim(members: Iterable[Member]) -> dict[object, list[Rival]]:
    rivals: dict[object, list[Rival]] = defaultdict(list)
    for member in members:
        assumes: frozenset[object] = frozenset()
        for step in member.steps:
            for about in _about(step.premise) if _is_negatable(step) else ():
                rivals[about].append(Rival(step.premise, member, assumes))
            assumes |= {step.key}
    return rivals


def _about(premise: Premise) -> set[object]:
    """Its measures, or else what it says, whether it affirms or denies it."""
    node = premise.node
    claim = (node.entity, node.attribute) if node.entity else tuple(words(node.text)), *NUMBER.findall(node.text)
    return {bounds.measure for bounds in premise.ranges} or {claim}


def _sides(step: Step, rivals: Sequence[tuple[Premise, Member]]) -> Iterator[Side]:
    own = step.premise
    if step.items:
        label = "None of these" if step.needs == 1 else f"Fewer than {step.needs} of these"
        label = "Otherwise" if own.exception else label
        yield label, label.lower(), (), ()
    elif not own.ranges:
        negative = is_negative(own)
        support = tuple(member for premise, member in rivals if is_negative(premise) != negative)
        echo = textwrap.shorten(step.text, LONGEST_ECHO, placeholder=" …")
        yield f"Not “{echo}”", normal_form(own.node, negative=not negative), support, ()
    for bounds in own.ranges:
        for side in (bounds,) if own.exception else bounds.complement():
            if _is_seam(side):
                continue
            covering = [
                (other, member)
                for premise, member in rivals
                for other in _holds_for(premise)
                if other.measure == side.measure and other.overlaps(side)
            ]
            gaps = _uncovered(side, [other for other, _ in covering])
            members = tuple({member.path.id: member for _, member in covering}.values())
            yield from ((*_named(gap), (), members) for gap in gaps)
            if not gaps:
                yield *_named(side), members, ()


def _holds_for(premise: Premise) -> Iterator[Range]:
    for bounds in premise.ranges:
        yield from bounds.complement() if premise.exception else (bounds,)


def _uncovered(side: Range, others: Sequence[Range]) -> list[Range]:
    gaps = [side]
    for outsides in (other.complement() for other in dict.fromkeys(others)):
        gaps = [_both(gap, outside) for gap in gaps for outside in outsides if gap.overlaps(outside)]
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


def _named(bounds: Range) -> tuple[str, str]:
    """In plain words with the document's unit, and as a normal form."""

    def amount(value: float, unit: str) -> str:
        if bounds.measure not in ("age", "duration"):
            number = f"{from_base(bounds.measure, value, unit) if unit else value:.4g}"
            return number if unit in ("", "value", "words") else f"{number} {unit}"
        whole = (unit for unit, days in DAYS.items() if value >= days and abs(remainder(value, days)) < TOLERANCE)
        unit = next(whole, "days")
        return f"{value / DAYS[unit]:.4g} {unit.removesuffix('s') if value == DAYS[unit] else unit}"

    signs = (">" if bounds.low_open else "≥", bounds.low), ("<" if bounds.high_open else "≤", bounds.high)
    unit = "C" if bounds.measure == "temperature" else bounds.unit
    plain, bare = (
        " and ".join(f"{sign} {amount(value, each)}" for sign, value in signs if value is not None)
        for each in (unit, "")
    )
    name = SCORES.get(bounds.measure) or bounds.measure.replace("_", " ").capitalize()
    return f"{name} {plain}", f"{bounds.measure}({bare})"
