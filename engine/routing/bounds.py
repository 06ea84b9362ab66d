"""How far a routing reaches. However alike two questions read, it stays with its subject and age, under referrals."""

from bisect import bisect_right
from collections.abc import Iterator
from dataclasses import replace

import numpy as np

from engine.answering.deciding import Decision
from engine.answering.finding.candidates import Candidate
from engine.answering.finding.ranking import Ranking
from engine.answering.walking.examiner import RELATED
from engine.concepts.vocabulary import concept
from engine.corrections.model import Obstacle
from engine.language.quantities import ADULT, YEAR, read_premise
from engine.question.question import Question
from engine.trees.model import Premise
from engine.trees.verdicts import check

AGE_BANDS = (YEAR / 4, YEAR, 6 * YEAR, 12 * YEAR, ADULT)  # Where each begins.
MOST_RIVALS = 3


def obstacle(
    branch: Candidate, taught: Question, ranking: Ranking, decision: Decision, *, declines: bool
) -> Obstacle | None:
    """`ranking` and `decision` are what the question gets uncorrected. For a decline, `branch` is only its place."""
    then = _towards(branch, taught)
    if _is_other_subject(branch, taught):
        return "subject"
    if _is_other_age(branch, then):
        return "age"
    if not declines and (branch.is_denied or (branch.status == "not_met" and then.status != "not_met")):
        return "premise"
    given = (*decision.answers, *decision.excerpts[:1])
    rivals = [
        each for each in (*given, *ranking.candidates[:MOST_RIVALS]) if declines or each.path.id != branch.path.id
    ]
    for rival in (*rivals, *_referrals(branch)):
        if _is_graver(rival, None if declines else branch) and _stands(rival, taught, is_given=rival in given):
            return "referral"
    is_narrower = any(_thresholds_met(rival) - _thresholds_met(_towards(rival, taught)) for rival in given)
    return "narrower" if is_narrower and (declines or not _thresholds_met(branch)) else None


def _towards(candidate: Candidate, question: Question) -> Candidate:
    return Candidate(replace(candidate.source, question=question), candidate.row)


def _thresholds_met(candidate: Candidate) -> set[Premise]:
    met = (premise for premise, verdict in candidate.verdicts if verdict.status == "met")
    return {premise for premise in met if any(bounds.unit for bounds in premise.ranges)}


def _is_other_subject(branch: Candidate, taught: Question) -> bool:
    source, asked = branch.source, branch.source.question
    for one, other in ((asked, taught), (taught, asked)):
        denied = {fact.concept for fact in one.facts if fact.status == "denied" and not fact.value}
        if (
            one.medicines - other.medicines - other.taken - source.medicines
            or (denied - one.met.keys()) & other.met.keys()
        ):
            return True
    ours, theirs = _complaints(asked), _complaints(taught)
    if theirs <= asked.met.keys() and (theirs or taught.subjects):  # Any more is a fact, for the walk to test.
        return False
    known = source.own_concepts | source.index.naming.keys()
    if any(name not in taught.met and (theirs | known).isdisjoint(concept(name).above) for name in ours):
        return True
    # Some other itch is not itchy eyes, and nor is an itchy scalp, which the document knows only as an itch.
    wider = (ours - theirs) | {upper for name in ours - theirs - known for upper in concept(name).above}
    narrowed = () if asked.subjects else theirs - source.own_concepts - asked.met.keys()
    return any(not wider.isdisjoint(concept(name).above) for name in narrowed)


def _complaints(question: Question) -> set[str]:
    """Those that it asks about."""
    named = (subject.concept for ask in question.case.asks for subject in ask.subjects if subject.concept)
    return {name for name in named if concept(name).kind in ("illness", "symptom")}


def _is_other_age(now: Candidate, then: Candidate) -> bool:
    """Where the branch tests the age, the walk decides."""
    asked, taught = now.source.question, then.source.question
    if any(bounds.measure == "age" and bounds.unit for premise in now.conditions for bounds in premise.ranges):
        return False
    if asked.about_child != taught.about_child:
        return True
    ours, theirs = _bands(asked), _bands(taught)
    if not (ours and theirs):
        return asked.about_child and (bool(theirs) or any(band < AGE_BANDS.index(YEAR) + 1 for band in ours))
    text = now.source.compiled.document.text
    said = " ".join(span.of(text) for span in (*now.path.quote, *now.path.context))
    limits = [bounds for bounds in read_premise(said) if bounds.measure == "age"]
    return ours != theirs or any(
        check([limit], asked.quantities).status != check([limit], taught.quantities).status for limit in limits
    )


def _bands(question: Question) -> set[int]:
    ages = (each for each in question.quantities if each.measure == "age" and each.unit)
    return {bisect_right(AGE_BANDS, age.low or 0) for age in ages}


def _referrals(branch: Candidate) -> Iterator[Candidate]:
    return (Candidate(branch.source, int(row)) for row in np.flatnonzero(branch.source.index.is_escalation))


def _is_graver(rival: Candidate, branch: Candidate | None) -> bool:
    if branch is None:
        return bool(rival.path.urgency) or rival.act == "forbid"
    return rival.path.urgency > branch.path.urgency or (rival.act == "forbid" and branch.gives_dose)


def _stands(rival: Candidate, taught: Question, *, is_given: bool) -> bool:
    """The person meets it, or tells more of it than the question that the operator saw."""
    then = _towards(rival, taught)
    if rival.status == "met" and (is_given or then.status != "met"):
        return True
    ours, theirs = rival.source.examiner, then.source.examiner
    return is_given and any(ours.overlap(p)[0] > theirs.overlap(p)[0] + RELATED for p in rival.conditions)
