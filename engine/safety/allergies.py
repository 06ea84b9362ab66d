"""An allergy to the very medicine that a document is about, which the document need not name to forbid."""

from engine.answering.finding.candidates import Candidate
from engine.answering.finding.sources import Source
from engine.answering.reply import Role
from engine.case.model import Fact
from engine.concepts.vocabulary import ALLERGIES, TAKEN, concept
from engine.language.terms import terms


def allergy_to(source: Source) -> Fact | None:
    allergies = (fact for fact in source.question.facts if fact.status == "allergy" and source.is_medicine)
    return next((fact for fact in allergies if _is_to(fact, source)), None)


def forbidding_allergy(source: Source, role: Role) -> Candidate | None:
    """The statement "not if you are allergic to it", in the reader's wording if there is one."""
    index = source.index
    rows = sorted({row for name in ALLERGIES for row in index.naming.get(name, ()) if index.acts[row] == "forbid"})
    own = [Candidate(source, row) for row in rows if _is_of_itself(source, row)]
    return min(own, key=lambda each: each.path.for_patients != (role == "patient"), default=None)


def _is_to(fact: Fact, source: Source) -> bool:
    if not fact.concept:
        return not source.index.title.isdisjoint(terms(fact.words))
    return fact.concept in source.own_concepts or not source.medicines.isdisjoint(concept(fact.concept).ingredients)


def _is_of_itself(source: Source, row: int) -> bool:
    taken = {name for name in source.index.named[row] if concept(name).kind in TAKEN}
    return not taken or not taken.isdisjoint(source.own_concepts)
