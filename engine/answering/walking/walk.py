"""The ranker finds the place in a tree, and the tested premises choose the branch there."""

from collections.abc import Callable, Iterator
from itertools import chain

import numpy as np

from engine.answering.composing.schedules import schedule_at
from engine.answering.finding.candidates import Candidate
from engine.answering.finding.ranking import Ranking
from engine.answering.walking.examiner import GENERIC, RELATED
from engine.concepts.mentions import named_in
from engine.concepts.vocabulary import ALLERGIES, TAKEN, concept
from engine.language.quantities import PERSON_MEASURES
from engine.language.terms import terms
from engine.trees.dimensions import MEDICINE
from engine.trees.model import Origin, Premise

SEEKING_ADVICE = ("none", "get_help", "treatment")
LASTING = frozenset(
    terms("ill last lasted symptoms still gone continue clear up improve better go away havent hasnt doesnt no after")
)


def walk(ranking: Ranking, allowed: Callable[[Candidate], bool]) -> Candidate:
    """The general rule gives way to a narrower branch that is met, and that to an exception or a call for help."""
    best = next(chain(_on_overdose(ranking), _banded(ranking), _scheduled(ranking)), ranking.candidates[0])
    for step in (_named_row, _general, _narrower, _exceptions, _more_urgent):
        best = next((other for other in step(best) if allowed(other) and not other.is_denied), best)
    return best


def _met(candidate: Candidate) -> set[Premise]:
    return {premise for premise in candidate.path.premises if candidate.verdict(premise).status == "met"}


def _on_overdose(ranking: Ranking) -> Iterator[Candidate]:
    """Someone who has taken too much must not be told to carry on, as after a missed dose."""
    best = ranking.candidates[0]
    trees = best.source.index.aspects
    if best.source.question.aspect == "overdose" and trees[best.row] == "missed dose":
        yield from (
            other for other in ranking.candidates if other.source is best.source and trees[other.row] == "overdose"
        )


def _banded(ranking: Ranking) -> Iterator[Candidate]:
    """Someone who gave a score's items wants what its total leads to, and not the items back."""
    best = ranking.candidates[0]
    added = {
        score.measure for score in best.source.examiner.totals if any(item.row == best.row for item in score.items)
    }
    for other in ranking.candidates if added else ():
        met = {r.measure for premise, verdict in other.verdicts if verdict.status == "met" for r in premise.ranges}
        if other.source is best.source and added & met:
            yield other


def _scheduled(ranking: Ranking) -> Iterator[Candidate]:
    """The steps of a schedule share their chance, so a lone dose can outrank each of them."""
    best = ranking.candidates[0]
    chances = {c.row: p for c, p in zip(ranking.candidates, ranking.chances, strict=True) if c.source is best.source}
    for other in (other for other in ranking.candidates[:3] if other.source is best.source and other.gives_dose):
        if sum(chances.get(step.row, 0) for step in schedule_at(other)) > chances[best.row]:
            yield other


def _named_row(best: Candidate) -> Iterator[Candidate]:
    """ "Bipolar depression" fits every row on bipolar disorder, but is the very name of one."""
    source, column = best.source, _labels(best, "column")

    def named(cell: Candidate) -> set[str]:
        concepts = (mention.concept for label in _labels(cell, "row") for mention in named_in(label))
        return {name for name in concepts if concept(name).kind == "illness"}

    if best.gives_dose and (own := named(best)):
        cells = (Candidate(source, row) for row in source.index.passage_rows[best.path.passage])
        yield from (
            c
            for c in cells
            if _labels(c, "column") == column and own <= source.met.keys() and own < named(c) <= source.met.keys()
        )


def _labels(cell: Candidate, origin: Origin) -> list[str]:
    return [premise.node.text for premise in cell.path.premises if premise.origin == origin]


def _general(best: Candidate) -> Iterator[Candidate]:
    """The rule beside an exception that nothing shows to hold."""
    special = next((p for p in best.conditions[-1:] if not p.ranges and not p.exception), None)
    if special is None or best.verdict(special).status == "met" or best.source.examiner.overlap(special)[0] > RELATED:
        return
    for other in (other for other in best.beside() if other.path.passage == best.path.passage):
        waives_it = any(p.exception and other.subject_of(p) == best.subject_of(special) for p in other.conditions)
        is_first_line = special.origin == "column" and other.conditions == best.conditions[:-1] and other.gives_dose
        if waives_it or (is_first_line and best.gives_dose):
            yield other


def _narrower(best: Candidate) -> Iterator[Candidate]:
    """Branches that keep all of its premises, and add a test of their own that the person meets."""
    for other in best.beside():
        is_alike = other.path.passage == best.path.passage and other.gives_dose == best.gives_dose
        is_opposite = is_alike and _test_the_same(best, other) and other.status == "met"
        if is_opposite or (best.gives_dose and other.gives_dose and _is_special_case(other, best)):
            yield other


def _test_the_same(best: Candidate, other: Candidate) -> bool:
    """As "if you have X" and "if you do not have X" do."""
    tested = (p for p in best.open_conditions if PERSON_MEASURES.isdisjoint(bounds.measure for bounds in p.ranges))
    failed = (premise for premise in tested if best.verdict(premise).status == "not_met")
    return any(
        best.subject_of(premise) & other.subject_of(theirs) for premise in failed for theirs in other.conditions[-1:]
    )


def _is_special_case(other: Candidate, best: Candidate) -> bool:
    if other.path.needs > 1:
        return not best.conditions and other.status == "met"
    added = [premise for premise in other.conditions if premise not in best.conditions]
    # "If eGFR is below 20, give 2 mg/kg instead" keeps the condition of the sentence before it.
    keeps = set(best.conditions) <= set(other.conditions) or "instead" in other.last_piece
    if not added or not keeps or not _met(other).issuperset(added):
        return False
    is_close = other.path.passage == best.path.passage and (other.is_cell or other.row == best.row + 1)
    return is_close and not any(premise.exception for premise in added)


def _exceptions(best: Candidate) -> Iterator[Candidate]:
    """ "In pregnancy, do not give doxycycline" under a table overrules the cell that gives it."""
    source = best.source
    given = {value for choice, _ in best.choices if choice.dimension == MEDICINE for value in choice.values}
    for other in best.beside() if best.gives_dose and given else ():
        named = [concept(mention.concept) for mention in named_in(other.words)]
        bars_it = other.act == "forbid" and any(given.intersection(each.ingredients) for each in named)
        whom = {each.name for each in named if each.kind not in TAKEN} - source.own_concepts - ALLERGIES
        is_met = any(source.met[name].fact.status == "present" for name in whom & source.met.keys())
        if bars_it and other.row > best.row and is_met:
            yield other


def _more_urgent(best: Candidate) -> Iterator[Candidate]:
    """Someone who asks what to do, and meets a reason to get help, is told so rather than something milder."""
    source = best.source
    if not (best.path.urgency or source.question.aspect in SEEKING_ADVICE) or not best.path.for_patients:
        return
    calls = (Candidate(source, int(row)) for row in np.flatnonzero(source.index.is_escalation))
    graver = [other for other in calls if other.path.urgency > best.path.urgency and other.path.for_patients]
    for other in sorted(graver, key=lambda other: -other.path.urgency):
        if other.conditions and other.status == "met" and _is_told_in_full(other, other.conditions[-1]):
            yield other


def _is_told_in_full(candidate: Candidate, premise: Premise) -> bool:
    """A shared number or word is not enough to overrule the ranker."""
    source, words = candidate.source, premise.node.text
    if not premise.ranges:
        return source.examiner.overlap(premise)[0] >= 0.8
    for bounds in premise.ranges:
        words = words.replace(bounds.text, "")
    unsaid = (
        set(terms(words)) - GENERIC - LASTING - source.question.stated - source.question.groups - source.index.title
    )
    return any(bounds.unit for bounds in premise.ranges) and not unsaid
