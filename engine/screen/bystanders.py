"""Tells a question about someone else from one about the person whose emergency stands."""

from collections.abc import Sequence

from engine.case.cues import cues_in
from engine.case.model import ME, Case
from engine.case.people import CHILD, SOMEONE, is_child, kind_of, references, sex_of
from engine.language.terms import terms
from engine.screen.model import Report
from engine.screen.turns import turns_in

SPOUSES = frozenset({"partner", "wife", "husband"})


def is_of_another(text: str, case: Case, alarming: Sequence[Report], *, is_reply: bool) -> bool:
    """In doubt it is the same person: "what can I do?" and a "he" that fits both are no change of subject."""
    about, urgent = case.about or ME, {report.person for report in alarming}
    if any(_may_be_one(about, person) for person in urgent) or any(map(_is_of_nobody, alarming)):
        return False
    others = [each for each in references(text, case.relations, by_clinician=False) if each.relation != ME]
    raising = {term for report in alarming if report.raised for said in report.raised.words for term in terms(said)}
    if "hearsay" in turns_in(text) or len(raising.intersection(terms(text))) > 1:
        return False
    if is_reply and not others:
        return True
    if about == ME:
        return not others and not {"own_dose", "own_sake"}.isdisjoint(cues_in(text))
    if not others or any(each.relation != about for each in others):
        return False
    is_told_by_sex = all(sex_of(person) not in ("", sex_of(about)) for person in urgent - {ME})
    return others[0].is_named or (is_told_by_sex and bool(sex_of(about) or urgent == {ME}))


def _may_be_one(one: str, other: str) -> bool:
    kinds = {kind_of(one), kind_of(other)}
    if one == other or ME in kinds:
        return one == other
    is_one_child = CHILD in (one, other) and is_child(one) and is_child(other) and " " not in one + other
    return SOMEONE in kinds or kinds <= SPOUSES or is_one_child


def _is_of_nobody(report: Report) -> bool:
    """A bare "not breathing" is put down to the writer, but may be about anyone."""
    return report.person == ME and {each.relation for each in references(report.text, (), by_clinician=False)} != {ME}
