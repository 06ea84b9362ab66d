"""All that one turn may draw on, and the limits that it must keep, so that every route to an answer obeys them."""

import re
from collections.abc import Collection, Sequence
from dataclasses import dataclass, replace
from functools import cached_property

import numpy as np

from engine.answering.candidates import (
    DOCUMENT_WEIGHTS,
    Candidate,
    Source,
    find_candidates,
    find_sources,
    may_answer,
)
from engine.answering.deciding import Decider
from engine.answering.entailment import Examiner, check_words
from engine.answering.quoting import Citations
from engine.answering.ranking import Ranker, Ranking
from engine.answering.reply import Role
from engine.case.model import Ask, Case, Fact
from engine.case.reading import read_message
from engine.concepts.vocabulary import ALLERGIES, concept
from engine.language.doses import gives_dose
from engine.language.quantities import PERSON_MEASURES
from engine.library.library import Library
from engine.models.models import Models
from engine.question.names import Names
from engine.question.question import DECIDING, Question, is_brief, question_of

ON_SUITING = ("interaction", "suitability", "pregnancy", "cause", "side_effects", "none")
MAYBE_DECIDING, SET_ASIDE = 0.03, 0.01
LEAST_LIKENESS = 0.2
OVERDOSE = re.compile(r"overdos|\bdos(?:e|es|age|ing)\b|lethal|fatal|toxic", re.I)


@dataclass(frozen=True)
class Consultation:
    library: Library
    names: Names
    models: Models
    ranker: Ranker
    min_confidence: float
    role: Role
    clinician_documents: bool
    retired: Collection[str]
    crisis: bool

    def read(self, case: Case, text: str, waiting_for: str | None = None) -> Case:
        by_clinician = self.role == "clinician"
        return read_message(case, text, self.names, self.models, by_clinician=by_clinician, waiting_for=waiting_for)

    def question(self, case: Case, asks: Sequence[Ask]) -> Question:
        """The likeliest document has the last word on what is incidental."""
        question = question_of(case, asks, self.library, self.names, self.models)
        sources = self.sources(question)[:1] if question.facts else []
        facts = _reweighed(sources[0]) if sources else question.facts
        if facts == question.facts:
            return question
        case = case.with_person(replace(case.person, facts=facts))
        return question_of(case, asks, self.library, self.names, self.models)

    def sources(self, question: Question) -> list[Source]:
        return find_sources(question, self.library, self.names, clinician_documents=self.clinician_documents)

    def document(self, question: Question, document: str) -> Source | None:
        """One document, however poorly it matches, unless it is hidden."""
        library = self.library
        if not library.is_compiled(document) or not (
            self.clinician_documents or library.audience(document) == "everyone"
        ):
            return None
        compiled, medicines = library.compiled(document), self.names.medicines[library.position(document)]
        return Source(compiled, np.zeros_like(DOCUMENT_WEIGHTS), medicines, question) if compiled.paths else None

    def source(self, question: Question, document: str) -> Source | None:
        """The same, unless it is about a medicine that was not named."""
        source = self.document(question, document)
        if source is None or not may_answer(source.medicines, question):
            return None
        is_subject = self.library.position(document) in self.names.subjects_in(question.affirmed)
        return source if source.medicines & question.medicines or is_subject or not source.is_medicine else None

    def allowed(self, candidate: Candidate) -> bool:
        return candidate.path.id not in self.retired and not (self.crisis and _has_dose_text(candidate))

    def rank(self, sources: Sequence[Source]) -> Ranking:
        candidates = (found for found in find_candidates(sources) if self.allowed(found) and not _is_waived(found))
        return self.ranker.rank([*candidates], self.role)

    def examiner(self, question: Question) -> Examiner:
        if question not in self._examiners:
            self._examiners[question] = Examiner(self.models)
        return self._examiners[question]

    def decider(self, question: Question) -> Decider:
        """For one reply, whose passages it numbers from 0."""
        return Decider(self.examiner(question), Citations(), self.role, self.allowed, self.min_confidence)

    @cached_property
    def _examiners(self) -> dict[Question, Examiner]:
        return {}


def _reweighed(source: Source) -> tuple[Fact, ...]:
    """The person's facts. A clause of their story goes with the facts in it, if all of those are set aside."""
    facts = source.question.facts
    aside = [fact for fact in facts if _is_aside(fact, source)]

    def is_kept(clause: Fact) -> bool:
        inside = [fact for fact in facts if (fact.concept or fact.value) and fact.words in clause.words]
        return not (clause.is_story and inside and all(fact in aside for fact in inside))

    return tuple(
        replace(fact, weight=SET_ASIDE) if fact in aside else _promoted(fact, source) for fact in filter(is_kept, facts)
    )


def _promoted(fact: Fact, source: Source) -> Fact:
    """An illness that the document names may decide after all, and so may a value that its doses depend on."""
    if fact.value and source.question.aspect == "dose" and fact.concept in PERSON_MEASURES and fact.weight < DECIDING:
        acts = source.index.acts[source.index.measuring.get(fact.concept, [])]
        return replace(fact, weight=DECIDING) if "dose" in acts and is_brief(source.question.case) else fact
    if not (
        _is_named_now(fact, source) and MAYBE_DECIDING <= fact.weight < DECIDING and is_brief(source.question.case)
    ):
        return fact
    is_named = any(met.fact == fact and met.steps <= 1 for met in source.met.values())
    return replace(fact, weight=DECIDING) if is_named and not concept(fact.concept).ingredients else fact


def _is_aside(fact: Fact, source: Source) -> bool:
    """A medicine or lasting illness that the document never speaks of, unless the ask is whether that suits."""
    question = source.question
    if question.aspect in ON_SUITING:
        return False
    if not _is_named_now(fact, source):
        return question.aspect == "dose" and _is_far(fact, source)
    ingredients, asks = concept(fact.concept).ingredients, question.case.asks
    is_another = ingredients and question.subjects.isdisjoint(ingredients) and any(ask.subjects for ask in asks)
    is_spoken_of = any(met.fact == fact for met in source.met.values())
    return bool(is_another and not is_spoken_of) or _is_unrelated_illness(fact, source)


def _is_far(fact: Fact, source: Source) -> bool:
    """Words that name no concept, and are like nothing in the document."""
    question = source.question
    if fact.concept or fact.is_story or fact.words not in question.said or not source.is_named:
        return False
    return bool((source.index.own @ question.clause_vectors[question.said.index(fact.words)]).max() < LEAST_LIKENESS)


def _is_named_now(fact: Fact, source: Source) -> bool:
    return bool(fact.concept) and not fact.value and fact.topic == source.question.case.topic


def _is_unrelated_illness(fact: Fact, source: Source) -> bool:
    known, asks = concept(fact.concept), source.question.case.asks
    is_standing = (known.kind == "illness" and known.lasting) or (known.kind == "state" and not source.is_medicine)
    if not (is_standing and (source.is_medicine or source.is_named)) or any(fact.words in ask.words for ask in asks):
        return False
    # Nearly every medicine's document speaks of allergy.
    named = source.index.naming.keys() - ALLERGIES
    return not any(name in known.above or known.name in concept(name).above for name in named)


def _is_waived(candidate: Candidate) -> bool:
    """A contraindication that the person plainly denies, which would draw the search by its very words."""
    items = [premise for premise in candidate.conditions[-1:] if premise.origin == "item" and not premise.ranges]
    is_barred = candidate.act == "forbid"
    return is_barred and any(check_words(candidate, item).status == "not_met" for item in items)


def _has_dose_text(candidate: Candidate) -> bool:
    """Its whole passage is shown with it, so all of that counts."""
    compiled, path = candidate.source.compiled, candidate.path
    passage = compiled.passages[path.passage]
    shown = " ".join((*passage.headings, *(span.of(compiled.document.text) for span in (passage.span, *path.context))))
    return path.purpose in ("dosage", "overdose") or bool(gives_dose(shown) or OVERDOSE.search(shown))
