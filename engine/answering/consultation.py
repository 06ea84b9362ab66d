"""All that one turn may draw on, and the limits that it must keep, so that every route to an answer obeys them."""

import re
from collections.abc import Collection, Iterator, Sequence
from dataclasses import dataclass, field, replace
from functools import cached_property, partial

import numpy as np

from engine.answering.composing.quoting import Citations, cited_span
from engine.answering.deciding import Decider
from engine.answering.finding.candidates import Candidate
from engine.answering.finding.editing import edited, suits
from engine.answering.finding.ranking import Ranking, rank
from engine.answering.finding.reweighing import is_displaced, reweighed
from engine.answering.finding.sources import DOCUMENT_WEIGHTS, Source, find_sources, may_answer
from engine.answering.reply import Role
from engine.case.asks import OnTopic, without
from engine.case.model import Ask, Case
from engine.case.reading import read_message
from engine.corrections.model import Corrections
from engine.language.doses import gives_dose
from engine.library.compiled import Vectors
from engine.library.library import Library
from engine.models.models import Models
from engine.models.networks import Weights
from engine.names.names import Names
from engine.question.question import Question, question_of

OVERDOSE = re.compile(r"overdos|\bdos(?:e|es|age|ing)\b|lethal|fatal|toxic", re.I)


@dataclass(frozen=True)
class Consultation:
    library: Library
    names: Names
    models: Models
    weights: Weights
    min_confidence: float
    role: Role
    clinician_documents: bool
    retired: Collection[str]
    crisis: bool
    given: Collection[str] = ()  # The paths that this conversation has had as answers.
    follows_links: bool = True  # To other documents, through the lattice.
    corrections: Corrections = field(default_factory=Corrections)

    def read(self, case: Case, text: str, waiting_for: str | None = None, is_on_topic: OnTopic | None = None) -> Case:
        read = partial(read_message, case, text, self.names, self.models, by_clinician=self.role == "clinician")
        return read(waiting_for=waiting_for, is_on_topic=is_on_topic)

    def question(self, case: Case, asks: Sequence[Ask]) -> Question:
        """The likeliest document has the last word on what is incidental."""
        question = question_of(case, asks, self.library, self.names, self.models)
        sources = self.sources(question)[:1] if question.facts else []
        facts = reweighed(sources[0]) if sources else question.facts
        if facts == question.facts:
            return question
        displaced = [fact.words for fact in question.facts if is_displaced(fact, sources[0])]
        asks = [_without(ask, displaced) for ask in asks]
        case = case.with_person(replace(case.person, facts=facts))
        return question_of(case, asks, self.library, self.names, self.models)

    def sources(self, question: Question) -> list[Source]:
        if question not in self._sources:
            shown = self.clinician_documents
            found = find_sources(question, self.library, self.names, clinician_documents=shown)
            self._sources[question] = own = [edited(source, self.corrections) for source in found]
            own += self._joined_to(own[0]) if own else ()
        return self._sources[question]

    def document(self, question: Question, document: str) -> Source | None:
        """One document, however poorly it matches, unless it is hidden."""
        source = self._unedited(question, document, np.zeros_like(DOCUMENT_WEIGHTS))
        return source and edited(source, self.corrections)

    def kin(self, source: Source) -> list[Source]:
        """A document and the passages that were written for it have one set of cautions."""
        others = (self.document(source.question, name) for name in self.corrections.kin(source.compiled.document.id))
        return [source, *filter(None, others)]

    def source(self, question: Question, document: str) -> Source | None:
        """The same, unless it is about a medicine that was not named."""
        source = self.document(question, document)
        if source is None or not may_answer(source.medicines, question):
            return None
        is_subject = self.library.position(document) in self.names.subjects_in(question.affirmed)
        return source if source.medicines & question.medicines or is_subject or not source.is_medicine else None

    def allowed(self, candidate: Candidate) -> bool:
        if candidate.path.document in self.corrections.passages and not suits(candidate):
            return False
        return candidate.path.id not in self.retired and not (self.crisis and _has_dose_text(candidate))

    def rank(self, sources: Sequence[Source]) -> Ranking:
        return rank(sources, self.role, self.allowed, self.models, self.weights)

    def decider(self) -> Decider:
        return Decider(Citations(), self.role, self.allowed, self.weights, self.min_confidence)

    def _unedited(self, question: Question, document: str, signals: Vectors) -> Source | None:
        library = self.library
        if not library.is_compiled(document) or not (
            self.clinician_documents or library.audience(document) == "everyone"
        ):
            return None
        compiled, medicines = library.compiled(document), self.names.medicines[library.position(document)]
        return Source(compiled, signals, medicines, question) if compiled.paths else None

    def _joined_to(self, host: Source) -> Iterator[Source]:
        """Written passages and grafted branches are found with the trees that they have joined."""
        question, name = host.question, host.compiled.document.id
        joined = {**self.corrections.grafts.get(name, {}), **dict.fromkeys(self.corrections.kin(name))}
        found = {source.compiled.document.id for source in self._sources[question]}
        for document in sorted(joined.keys() - found):
            source = self._unedited(question, document, host.signals)
            if source and may_answer(source.medicines, question):
                yield edited(source, self.corrections, joined[document])

    @cached_property
    def _sources(self) -> dict[Question, list[Source]]:
        return {}


def _without(ask: Ask, parts: Sequence[str]) -> Ask:
    return replace(ask, words=without(ask.words, parts), subjects=(*(s for s in ask.subjects if s.words not in parts),))


def _has_dose_text(candidate: Candidate) -> bool:
    """Its whole passage is shown with it, so all of that counts."""
    compiled, path = candidate.source.compiled, candidate.path
    passage = compiled.passages[path.passage]
    shown = " ".join((*passage.headings, cited_span(compiled, path).of(compiled.document.text)))
    return path.purpose in ("dosage", "overdose") or speaks_of_doses(shown)


def speaks_of_doses(text: str) -> bool:
    return bool(gives_dose(text) or OVERDOSE.search(text))
