"""Find the facts that a path depends on and the person has not given."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from itertools import islice

from engine.answering.finding.candidates import Candidate
from engine.answering.walking.examiner import GENERIC, RELATED
from engine.case.replies import CHOICE, WHETHER
from engine.concepts.mentions import named_in
from engine.concepts.vocabulary import concept
from engine.language.quantities import PERSON_MEASURES, read_premise, read_quantities
from engine.language.ranges import Range
from engine.language.scope import polarity
from engine.language.terms import stem, terms, words
from engine.trees.aspects import DOSE
from engine.trees.dimensions import DATA, INDICATION, Choice, worded_values
from engine.trees.model import Premise
from engine.trees.verdicts import check

MOST_OPTION_CHARACTERS = 60
PARALLEL = 0.5  # The least likeness of two decisions.
OF_A_DOSE = frozenset(terms("dose dosage dosing regimen maximum max amount volume rate"))
NEAR_RIVALS, LIKELY_RIVALS, MOST_NEIGHBOURS = 32, 10, 4
REPORTS = ("studies", "interaction", "side_effect", "overdose")  # Their doses are what was tried, and no branches.


@dataclass(frozen=True)
class Unknown:
    measure: str
    rivals: tuple[Candidate, ...]  # Paths that another value would lead to.
    tested: bool  # It stands in a premise, not only in the decision.
    depth: int | None = None  # Of a worded choice: which of each branch's premises is its label.


def ranges_on(candidate: Candidate, measure: str) -> list[Range]:
    """The innermost ranges that a path puts on a measure, with numbers before words such as "child"."""
    groups = [*(premise.ranges for premise in reversed(candidate.conditions)), read_premise(candidate.words)]
    found = [[bounds for bounds in group if bounds.measure == measure] for group in groups]
    return next((group for group in found if any(bounds.unit for bounds in group)), next(filter(None, found), []))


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
    return [*found, *typed, *(_unknown_truth(candidate) or ([] if typed else _unknown_choice(candidate, pool)))]


def choice_on(candidate: Candidate, dimension: str) -> Choice:
    return next(choice for choice in candidate.source.index.choices(candidate.row) if choice.dimension == dimension)


def _unknown_values(candidate: Candidate, pool: Sequence[Candidate]) -> Iterator[Unknown]:
    """The tree has branches for other illnesses, routes or severities, which say something else."""
    source, aspect = candidate.source, candidate.source.index.aspects[candidate.row]
    for choice, verdict in candidate.choices if aspect == DOSE or candidate.is_cell else ():
        # A decision's own words name a route, or treatment, in passing too often.
        is_test = choice.dimension in DATA.questions and (choice.premise or choice.dimension not in ("use", "route"))
        is_echoed = (
            choice.premise and choice.dimension == INDICATION and source.examiner.overlap(choice.premise)[0] > RELATED
        )
        is_told = verdict.is_decided or is_echoed or _is_told_of_its_subject(choice, candidate)
        if is_test and not is_told and (rivals := _for_other_values(choice, candidate, pool)):
            yield Unknown(f"{CHOICE} {choice.dimension}", tuple(rivals), tested=choice.premise is not None)


def _for_other_values(choice: Choice, candidate: Candidate, pool: Sequence[Candidate]) -> list[Candidate]:
    """The likeliest first. A heading over both branches, such as "Pain relief", is no alternative to either."""
    source = candidate.source
    places = {other.row: place for place, other in enumerate(pool) if other.source is source}
    offered = source.index.choosing(source.index.aspects[candidate.row], choice.dimension)
    rows = (row for values in offered if _are_apart(values, choice) for row in offered[values])
    others = (Candidate(source, row) for row in sorted(rows, key=lambda row: places.get(row, len(pool) + row)))
    rivals = [
        other
        for other in islice(others, NEAR_RIVALS)
        if _is_rival(other, candidate)
        and choice.premise not in other.path.premises
        and choice_on(other, choice.dimension).premise not in candidate.path.premises
    ]
    if choice.dimension == INDICATION and not source.is_medicine:  # Elsewhere a guideline doses other things.
        rivals = [other for other in rivals if other.path.passage == candidate.path.passage]
    return [other for other in rivals if choice_on(other, choice.dimension).premise] or rivals


def _is_told_of_its_subject(choice: Choice, candidate: Candidate) -> bool:
    """ "Severe vomiting" grades no illness, but it does grade what a page or a row on vomiting is about."""
    source = candidate.source
    subjects = source.index.subjects | {
        each.concept for each in named_in(choice.premise.node.text if choice.premise else "")
    }
    told = (
        worded_values(fact.words)
        for fact in source.question.facts
        if fact.concept in subjects and fact.status == "present"
    )
    return any(choice.values & values.get(choice.dimension, frozenset()) for values in told)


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


def _unknown_choice(candidate: Candidate, pool: Sequence[Candidate]) -> list[Unknown]:
    """It parts from a like branch at a worded premise, and the person's words favour neither."""
    if candidate.path.urgency:
        return []
    likely = [other for other in pool[:LIKELY_RIVALS] if other.source is candidate.source]
    listed = candidate.siblings()[:40] or [other for other in candidate.beside() if other.gives_dose][:MOST_NEIGHBOURS]
    for depth, own in reversed(list(enumerate(candidate.path.premises))):
        if not _is_label(own) or candidate.verdict(own).is_decided:
            continue
        rivals: dict[str, Candidate] = {}
        for other in (*likely, *(listed if own.origin in ("row", "item") else ())):
            if _parts_at(depth, candidate, other) and _is_rival(other, candidate) and not other.is_denied:
                rivals.setdefault(other.path.premises[depth].node.text, other)
        if rivals:
            return [Unknown(CHOICE, tuple(rivals.values()), tested=True, depth=depth)]
    return []


def _is_label(premise: Premise) -> bool:
    """The columns "Usual dose" and "Maximum dose" say two things of one case."""
    is_aspect = premise.origin == "column" and premise.relation == "topic" and OF_A_DOSE & {*terms(premise.node.text)}
    return not (premise.ranges or premise.exception or is_aspect) and len(premise.node.text) <= MOST_OPTION_CHARACTERS


def _parts_at(depth: int, candidate: Candidate, other: Candidate) -> bool:
    """Their premises are the same up to there. In a table, so are those after it."""
    ours, theirs = ([premise.node.text for premise in each.path.premises] for each in (candidate, other))
    if (
        len(theirs) <= depth
        or ours[:depth] != theirs[:depth]
        or (candidate.is_cell and ours[depth + 1 :] != theirs[depth + 1 :])
    ):
        return False
    own, rival = candidate.path.premises[depth], other.path.premises[depth]
    own_terms, rival_terms = (
        set(terms(each[depth])) - GENERIC - candidate.source.index.title for each in (ours, theirs)
    )
    telling = own_terms ^ rival_terms
    is_like = _is_label(rival) and (rival.origin, rival.relation) == (own.origin, own.relation)
    if not (is_like and telling and telling.isdisjoint(candidate.source.question.stated)):
        return False
    if own.origin in ("row", "item"):
        return True
    # Other premises abound in text that does not branch on them, so the two must decide the same kind of thing.
    meanings = candidate.source.index.own
    is_parallel = (
        other.path.purpose == candidate.path.purpose and meanings[other.row] @ meanings[candidate.row] > PARALLEL
    )
    is_named_alike = own.origin == "column" or bool(own_terms & rival_terms)
    return is_parallel and (own.relation == "condition" or (candidate.gives_dose and depth > 0 and is_named_alike))
