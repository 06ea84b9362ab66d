"""Find the facts that a path depends on and the person has not given."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from itertools import islice

from engine.answering.finding.candidates import Candidate
from engine.answering.walking.examiner import GENERIC, RELATED
from engine.case.replies import CHOICE, WHETHER
from engine.concepts.vocabulary import concept
from engine.language.quantities import PERSON_MEASURES, read_premise, read_quantities
from engine.language.ranges import Range
from engine.language.scope import polarity
from engine.language.terms import stem, terms, words
from engine.trees.aspects import DOSE
from engine.trees.dimensions import DATA, INDICATION, Choice
from engine.trees.model import Premise
from engine.trees.verdicts import check

MOST_OPTION_CHARACTERS = 60
NEAR_RIVALS, MOST_NEIGHBOURS = 32, 4
REPORTS = ("studies", "interaction", "side_effect", "overdose")  # Their doses are what was tried, and no branches.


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
    quantities = candidate.source.examiner.quantities
    tested = [m for _, verdict in reversed(candidate.verdicts) if verdict.status == "unknown" for m in verdict.missing]
    stated = [m for bounds in read_premise(candidate.words) for m in check([bounds], quantities).missing]
    given = {quantity.measure for quantity in question.quantities if quantity.unit}
    # "Severe" is enough for the row "Severe (score 3 to 5)".
    graded = [c.premise for c, verdict in candidate.choices if c.dimension == "severity" and verdict.status == "met"]
    given |= {
        bounds.measure for premise in filter(None, graded) for bounds in premise.ranges if bounds.unit == "points"
    }
    near = [other for other in (*candidate.siblings()[:40], *pool[:NEAR_RIVALS]) if other.source is candidate.source]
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
            and (other.gives_dose or not candidate.gives_dose or other.path.passage == candidate.path.passage)
        }
        if not (measure in tested or rivals or measure in question.unmeasured or question.is_vague):
            continue
        alike = sorted(rivals.values(), key=lambda other: -len(premises & set(other.path.premises)))
        found.append(Unknown(measure, tuple(alike), measure in tested))
    typed = list(_unknown_values(candidate, pool))
    return [*found, *typed, *(_unknown_truth(candidate) or ([] if typed else _unknown_choice(candidate)))]


def choice_on(candidate: Candidate, dimension: str) -> Choice:
    return next(choice for choice in candidate.source.index.choices(candidate.row) if choice.dimension == dimension)


def _unknown_values(candidate: Candidate, pool: Sequence[Candidate]) -> Iterator[Unknown]:
    """The tree has branches for other illnesses, routes or severities, which say something else."""
    source, aspect = candidate.source, candidate.source.index.aspects[candidate.row]
    places = {other.row: place for place, other in enumerate(pool) if other.source is source}
    for choice, verdict in candidate.choices if aspect == DOSE or candidate.is_cell else ():
        # A decision's own words name a route, or treatment, in passing too often.
        is_test = choice.premise or choice.dimension not in ("use", "route")
        is_echoed = (
            choice.premise and choice.dimension == INDICATION and source.examiner.overlap(choice.premise)[0] > RELATED
        )
        if choice.dimension in DATA.questions and is_test and not (verdict.is_decided or is_echoed):
            offered = source.index.choosing(aspect, choice.dimension)
            rows = (row for values in offered if _are_apart(values, choice) for row in offered[values])
            others = (Candidate(source, row) for row in sorted(rows, key=lambda row: places.get(row, len(pool) + row)))
            rivals = [other for other in islice(others, NEAR_RIVALS) if _is_rival(other, candidate)]
            if choice.dimension == INDICATION and not source.is_medicine:  # Elsewhere a guideline doses other things.
                rivals = [other for other in rivals if other.path.passage == candidate.path.passage]
            rivals = [other for other in rivals if choice_on(other, choice.dimension).premise] or rivals
            if rivals:
                yield Unknown(f"{CHOICE} {choice.dimension}", tuple(rivals), tested=choice.premise is not None)


def _is_rival(other: Candidate, candidate: Candidate) -> bool:
    differs = other.last_piece != candidate.last_piece and not (other.gives_dose and _doses(other) == _doses(candidate))
    is_report = other.path.purpose in REPORTS and other.path.purpose != candidate.path.purpose
    return differs and other.gives_dose == candidate.gives_dose and not (other.ruled_out or is_report)


def _doses(candidate: Candidate) -> object:
    return {(each.measure, each.low, each.high) for each in read_quantities(candidate.last_piece)} or candidate.row


def _are_apart(values: frozenset[str], choice: Choice) -> bool:
    """One illness is no alternative to another that it is a kind of."""
    if choice.dimension != INDICATION:
        return values.isdisjoint(choice.values)
    return not any(
        one in concept(other).above or other in concept(one).above for one in values for other in choice.values
    )


def _unknown_truth(candidate: Candidate) -> list[Unknown]:
    """ "If you have X" stands beside "if you do not have X", and the person has said neither."""
    own = candidate.conditions[-1] if candidate.conditions else None
    if own is None or own.ranges or own.exception or max(candidate.source.examiner.overlap(own)) > 0:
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
    """Branches beside it have other labels, and the person's words favour none of them."""
    own, source = label_of(candidate), candidate.source
    if own is None or candidate.path.urgency:
        return []
    near = candidate.siblings()[:40] or [other for other in candidate.beside() if other.gives_dose][:MOST_NEIGHBOURS]
    labelled = ((label_of(other), other) for other in near if _is_rival(other, candidate))
    rivals = {label.node.text: other for label, other in labelled if label and label.node.text != own.node.text}
    labels = [set(terms(text)) - GENERIC for text in (own.node.text, *rivals)]
    telling = set.union(*labels) - set.intersection(*labels) - source.index.title
    is_open = rivals and telling.isdisjoint(source.question.stated)
    return [Unknown(CHOICE, tuple(rivals.values()), tested=True)] if is_open else []
