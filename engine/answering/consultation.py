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
from engine.answering.reweighing import reweighed
from engine.case.model import Ask, Case
from engine.case.reading import read_message
from engine.language.doses import gives_dose
from engine.library.library import Library
from engine.models.models import Models
from engine.question.names import Names
from engine.question.question import Question, question_of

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
        facts = reweighed(sources[0]) if sources else question.facts
        if facts == question.facts:
            return question
        case = case.with_person(replace(case.person, facts=facts))
        return question_of(case, asks, self.library, self.names, self.models)

    def sources(self, question: Question) -> list[Source]:
        if question not in self._sources:
            shown = self.clinician_documents
            self._sources[question] = find_sources(question, self.library, self.names, clinician_documents=shown)
        return self._sources[question]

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
    def _sources(self) -> dict[Question, list[Source]]:
        return {}

    @cached_property
    def _examiners(self) -> dict[Question, Examiner]:
        return {}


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
