"""The cautions that go with an answer whoever asks: a dose's limits, who must not take it, and when to get help."""

from collections import defaultdict
from collections.abc import Callable, Iterable, Sequence

import numpy as np

from engine.answering.finding.candidates import Candidate
from engine.answering.finding.sources import Source
from engine.answering.reply import Role
from engine.answering.walking.evidence import evident
from engine.case.people import sex_of
from engine.concepts.mentions import named_in
from engine.concepts.vocabulary import concept
from engine.language.quantities import YEAR
from engine.question.question import Question
from engine.trees.dimensions import INDICATION

Group = Sequence[Candidate]  # Paths of one passage, which are shown together as the list that they came from.

MOST_LISTS = 5
MOST_LIMITS = 2
LIMIT_REACH = 12  # Paths on either side of a dose.
OF_WOMEN = ("pregnancy", "breastfeeding", "trying to conceive", "able to become pregnant")
OF_ADULTS = ("alcohol", "driving", "operating machinery")
CHILDHOOD_ENDS, FERTILITY_ENDS = 10 * YEAR, 60 * YEAR


def standing_cautions(
    answer: Candidate, role: Role, allowed: Callable[[Candidate], bool], source: Source | None = None
) -> list[Group]:
    """From the answer's document, or from another `source` on its subject."""
    source = source or answer.source

    def may_apply(rows: Iterable[int]) -> list[Candidate]:
        others = (Candidate(source, int(row)) for row in rows)
        return [other for other in others if allowed(other) and not cannot_apply(other)]

    index, groups = source.index, list[Group]()
    if (answer.gives_dose or answer.path.purpose == "dosage") and answer.act != "forbid":
        groups += _limits(answer, may_apply(np.flatnonzero(index.acts == "limit")))
        groups += _bars(may_apply(np.flatnonzero((index.acts == "forbid") | (index.purposes == "boxed_warning"))), role)
    if all(path.for_patients for path in source.compiled.paths[:1]):
        groups += _referrals(answer, may_apply(np.flatnonzero(index.is_escalation)))
    said = {*answer.path.quote, *answer.path.context} if source is answer.source else set()
    return [group for group in groups if not all(said.issuperset(other.path.quote) for other in group)]


def cannot_apply(caution: Candidate) -> bool:
    question = caution.source.question
    if caution.ruled_out or any(
        v.status == "not_met" and v.firm for p, v in caution.verdicts if p in caution.conditions[-1:]
    ):
        return True
    for premise in caution.conditions[-1:]:
        named = [concept(mention.concept) for mention in named_in(premise.node.text)]
        if named and not premise.exception and all(not _excluded(question).isdisjoint(each.above) for each in named):
            return True
    return False


def _excluded(question: Question) -> set[str]:
    """The concepts that this person has denied, or that their age or sex rules out."""
    ages = [age for age in question.quantities if age.measure == "age"]
    is_young = bool(ages) and all(age.high is not None and age.high <= CHILDHOOD_ENDS for age in ages)
    is_old = bool(ages) and all((age.low or 0) >= FERTILITY_ENDS for age in ages)
    denied = {fact.concept for fact in question.facts if fact.status == "denied"} - question.met.keys()
    cannot_bear = is_young or is_old or sex_of(question.case.about) == "male"
    return {*denied, *(OF_WOMEN if cannot_bear else ()), *(OF_ADULTS if is_young else ())}


def _limits(dose: Candidate, limits: list[Candidate]) -> list[Group]:
    """Those beside the dose that hang on no condition of their own, or on one that the person meets."""

    def holds(limit: Candidate) -> bool:
        # Beside "Depression, adults", being an adult does not bring in the row "Mania, adults".
        of_an_illness = [c.premise for c in limit.source.index.choices(limit.row) if c.dimension == INDICATION]
        is_other_row = limit.is_cell and limit.path.passage == dose.path.passage
        tested = (premise for premise, _ in limit.verdicts if not (is_other_row and premise in of_an_illness))
        met = [premise for premise in tested if evident(limit, premise).status == "met"]
        return all(premise in dose.conditions or premise in met for premise in limit.conditions)

    passages = dose.source.compiled.passages

    def is_beside(limit: Candidate) -> bool:
        headings = passages[limit.path.passage].headings
        is_over = passages[dose.path.passage].headings[: len(headings)] == headings
        return is_over and abs(limit.row - dose.row) <= LIMIT_REACH

    near = (
        limit
        for limit in sorted(limits, key=lambda limit: abs(limit.row - dose.row))
        if limit.source is not dose.source or (is_beside(limit) and holds(limit))
    )
    return [[limit] for limit in list(near)[:MOST_LIMITS]]


def _bars(bars: list[Candidate], role: Role) -> list[Group]:
    """Labels say these things up to three times; one telling is enough, in the reader's own wording if there is one."""
    barred = [bar for bar in bars if bar.act == "forbid" and bar.path.purpose == "contraindication"]
    listed = [bar for bar in bars if bar.act == "forbid" and any(p.origin == "item" for p in bar.conditions)]
    barred = sorted({*barred, *listed}, key=lambda bar: bar.row) or [
        bar for bar in bars if bar.conditions and bar.path.for_patients
    ]
    own = [bar for bar in barred if bar.path.for_patients == (role == "patient")] or barred
    groups = _grouped(bar for bar in own if bar.conditions or not bar.path.for_patients)
    boxed = _grouped(bar for bar in bars if bar.path.purpose == "boxed_warning" and "boxed warning" not in bar.words)
    is_summary = len(groups) > 1 and len(groups[0]) > 1 and len(groups[1]) > 1 and not groups[0][0].path.for_patients
    return [*(group[:2] for group in boxed[:1]), *groups[is_summary:][:MOST_LISTS]]


def _referrals(answer: Candidate, referrals: list[Candidate]) -> list[Group]:
    open_ones = (
        other
        for other in referrals
        if (other.conditions or other.path.urgency > 1)
        and (other.path.urgency > answer.path.urgency or not answer.conditions or not answer.path.urgency)
    )
    ordered = sorted(_grouped(open_ones), key=lambda group: (-max(c.path.urgency for c in group), len(group) == 1))
    return [group for index, group in enumerate(ordered) if index < MOST_LISTS or len(group) > 1]


def _grouped(candidates: Iterable[Candidate]) -> list[Group]:
    groups: dict[int, list[Candidate]] = defaultdict(list)
    for candidate in candidates:
        groups[candidate.path.passage].append(candidate)
    return list(groups.values())
