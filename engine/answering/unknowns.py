"""Find the facts that a path depends on and the person has not given."""

from collections.abc import Sequence
from dataclasses import dataclass

import numpy as np

from engine.answering.candidates import Candidate
from engine.answering.numbers import check
from engine.answering.signals import word_overlap
from engine.case.replies import CHOICE, WHETHER
from engine.language.quantities import PERSON_MEASURES, read_premise
from engine.language.ranges import Range
from engine.language.scope import polarity
from engine.language.terms import stem, words
from engine.library.compiled import Vectors
from engine.trees.model import Premise

SIGNAL_MEASURES = ("age", "weight", "clearance", "duration", "count", "temperature")
MOST_OPTION_CHARACTERS = 60


@dataclass(frozen=True)
class Unknown:
    measure: str
    rivals: tuple[Candidate, ...]  # Paths that another value would lead to.
    tested: bool  # It stands in a premise, not only in the decision.


def ranges_on(candidate: Candidate, measure: str) -> list[Range]:
    """The innermost ranges that a path puts on a measure, with numbers before words such as "child"."""
    groups = [*(premise.ranges for premise in reversed(candidate.conditions)), read_premise(candidate.words)]
    found = [[bounds for bounds in group if bounds.measure == measure] for group in groups]
    return next((group for group in found if any(bounds.unit for bounds in group)), next(filter(None, found), []))


def label_of(candidate: Candidate) -> Premise | None:
    """The short worded premise that sets a path apart from its siblings."""
    named = (p for p in candidate.path.premises if p.origin in ("row", "item") and not p.ranges)
    return next((premise for premise in named if len(premise.node.text) <= MOST_OPTION_CHARACTERS), None)


def unknowns_of(candidate: Candidate, pool: Sequence[Candidate]) -> list[Unknown]:
    """Innermost premise first."""
    question = candidate.source.question
    quantities = question.quantities
    tested = [m for _, verdict in reversed(candidate.verdicts) if verdict.status == "unknown" for m in verdict.missing]
    stated = [m for bounds in read_premise(candidate.words) for m in check([bounds], quantities).missing]
    given = {quantity.measure for quantity in quantities if quantity.unit}
    near = [other for other in (*candidate.siblings()[:40], *pool) if other.source is candidate.source]
    premises, found = set(candidate.path.premises), []
    for measure in dict.fromkeys(m for m in (*tested, *stated) if m not in given and m != "dose"):
        own = ranges_on(candidate, measure)
        rivals = {
            other.row: other
            for other in (near if measure in PERSON_MEASURES or candidate.path.choice >= 0 else ())
            if other.path.purpose == candidate.path.purpose
            and (theirs := ranges_on(other, measure))
            and not any(one.overlaps(another) for one in own for another in theirs)
            and not other.ruled_out
        }
        if not (measure in tested or rivals or measure in question.unmeasured or "enough" in question.intents):
            continue
        alike = sorted(rivals.values(), key=lambda other: -len(premises & set(other.path.premises)))
        found.append(Unknown(measure, tuple(alike), measure in tested))
    return [*found, *(_unknown_truth(candidate) or _unknown_choice(candidate))]


def _unknown_truth(candidate: Candidate) -> list[Unknown]:
    """ "If you have X" stands beside "if you do not have X", and the person has said neither."""
    own = candidate.conditions[-1] if candidate.conditions else None
    if own is None or own.ranges or own.exception or max(word_overlap(own, candidate.source)) > 0:
        return []
    subject, paths = candidate.subject_of(own), candidate.source.compiled.paths
    for row in range(max(0, candidate.row - 2), min(len(paths), candidate.row + 3)):
        other = Candidate(candidate.source, row)
        for theirs in other.conditions[-1:]:
            is_opposite = bool(polarity(theirs.node.text)[1]) != bool(polarity(own.node.text)[1])
            if is_opposite and subject and subject == other.subject_of(theirs) and not theirs.exception:
                named = " ".join(word for word in words(own.node.text) if stem(word) in subject)
                return [Unknown(f"{WHETHER} {named}", (other,), tested=True)]
    return []


def _unknown_choice(candidate: Candidate) -> list[Unknown]:
    own = label_of(candidate)
    if own is None or candidate.path.urgency or word_overlap(own, candidate.source)[0] > 0.3:
        return []
    labelled = ((label_of(other), other) for other in candidate.siblings()[:40] if not other.ruled_out)
    rivals = {
        label.node.text: other
        for label, other in labelled
        if label and label.node.text != own.node.text and other.path.decision.text != candidate.path.decision.text
    }
    return [Unknown(CHOICE, tuple(rivals.values()), tested=True)] if rivals else []


def unknown_signals(candidates: Sequence[Candidate], pool: Sequence[Candidate]) -> Vectors:
    """For each candidate and kind of fact: whether it is unknown, is a premise, has rivals, and was brought up."""
    kinds = (*SIGNAL_MEASURES, CHOICE, "other")
    signals = np.zeros((len(candidates), len(kinds), 4), np.float32)
    for row, candidate in enumerate(candidates):
        for unknown in unknowns_of(candidate, pool):
            kind = kinds.index(unknown.measure if unknown.measure in kinds else "other")
            is_mentioned = unknown.measure in candidate.source.question.unmeasured
            signals[row, kind] = (1, unknown.tested, min(len(unknown.rivals), 2) / 2, is_mentioned)
    return signals.reshape(len(candidates), -1)
