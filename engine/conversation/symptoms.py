"""A symptom that is told in the course of a conversation, and what the library says of it."""

from collections.abc import Iterator
from dataclasses import dataclass
from functools import cached_property

import numpy as np

from engine.answering.consultation import Consultation
from engine.answering.finding.candidates import Candidate
from engine.answering.finding.search import Search, search_for
from engine.answering.finding.sources import Source
from engine.case.asks import IS_IT_THE_CAUSE, without
from engine.case.model import Fact
from engine.case.subjects import is_complaint
from engine.concepts.mentions import named_in
from engine.concepts.vocabulary import concept
from engine.conversation.known import told_in
from engine.conversation.model import Conversation
from engine.conversation.words import cues_in
from engine.language.quantities import ADULT, read_premise
from engine.library.compiled import Vectors
from engine.question.question import WHAT_TO_DO, Clause, Question, clause_of
from engine.safety.urgency import ROUTINE, URGENT

# A fit is in the finder's log odds. docs/conversation.md says on which cases these were chosen.
MEANING_WEIGHT, NAMED_BONUS, LEVEL_BONUS, LAY_BONUS = 10, 2.0, 1.5, 1.0
NEAREST, MAY_FIT, FITS = 7.0, 9.5, 11.5
FOREIGN_COST, MILD_COST = 2.0, 4.0
NEAR_THE_SYMPTOM, ON_THE_SYMPTOM, DISTANCE_COST = 0.35, 0.5, 20  # By the likeness of a page's title.
BEARS_ON_IT = 0.4  # The likeness of a statement.
MOST_PAGES, MOST_MEDICINES, MOST_ROWS = 2, 3, 32
NOT_OF_SYMPTOMS = ("overdose", "studies", "interaction", "pregnancy", "storage", "indication")


@dataclass(frozen=True)
class Sign:
    """A reason to get help."""

    statement: Candidate
    level: int  # Of urgency.
    fit: float

    @property
    def fits(self) -> bool:
        return self.fit >= FITS

    @property
    def may_fit(self) -> bool:
        return self.fit >= MAY_FIT

    @property
    def is_grave(self) -> bool:
        return self.may_fit and self.level >= URGENT

    @property
    def worth(self) -> tuple[bool, bool, float]:
        is_lay = self.statement.path.for_patients
        return self.fits, self.may_fit, self.fit + LEVEL_BONUS * self.level + LAY_BONUS * is_lay


@dataclass(frozen=True)
class Report:
    """What one message told of the person's troubles, apart from all that came before."""

    consultation: Consultation
    question: Question
    document: str | None  # The one that the conversation was about.
    facts: tuple[Fact, ...]
    words: str

    @cached_property
    def symptoms(self) -> set[str]:
        """Those that the vocabulary names, with their nearest kinds. Mere "pain" names no one's jaw ache."""
        above = (concept(fact.concept).above for fact in self.facts if fact.concept)
        return {name for each in above for name, steps in each.items() if steps <= 1 and not concept(name).is_general}

    @property
    def is_bodily(self) -> bool:
        return any(map(is_complaint, self.facts)) or "bodily" in cues_in(self.words)

    @cached_property
    def own(self) -> list[Source]:
        """The conversation's document, and those of the person's medicines."""
        names, entries = self.consultation.names, self.consultation.library.entries
        had = (fact.concept for fact in reversed(self.question.facts) if fact.concept and not fact.value)
        taken = dict.fromkeys(name for each in had for name in concept(each).ingredients if name in self.question.taken)
        plainest = (sorted(names.documents_about(name), key=lambda p: len(names.medicines[p]))[:1] for name in taken)
        medicines = [entries[place].id for places in plainest for place in places][:MOST_MEDICINES]
        theirs = (each for each in self._sources(*medicines) if not each.is_untaken_mixture)
        return list({each.compiled: each for each in (*self._sources(self.document or ""), *theirs)}.values())

    def sign(self) -> Sign | None:
        """The gravest of the likeliest. Another page has a say only with urgent advice that may fit."""
        signs = [sign for source in self.own for sign in self._signs_in(source, 0)]
        seen = {source.compiled for source in self.own}
        for source, cost in self._pages():
            signs += (s for s in self._signs_in(source, cost) if s.is_grave) if source.compiled not in seen else ()
        return max(signs, key=lambda sign: sign.worth, default=None)

    def side_effect(self) -> Candidate | None:
        """Where the document of a medicine of theirs lists it."""
        medicines = (source for source in self.own if source.is_medicine)
        naming = (
            Candidate(s, row) for s in medicines for name in self.symptoms for row in s.index.naming.get(name, ())
        )
        listed = (each for each in naming if each.path.purpose == "side_effect" and not each.is_cell)
        apt = [each for each in listed if self._names_it(each) and self.consultation.allowed(each)]
        return max(apt, key=lambda each: (each.path.for_patients, self._likeness(each), -each.row), default=None)

    def is_spoken_of(self, statement: Candidate) -> bool:
        is_named = not self.symptoms.isdisjoint(statement.source.index.named[statement.row])
        is_its_page = not self.symptoms.isdisjoint(statement.source.index.subjects)
        return is_named or is_its_page or self._likeness(statement) >= BEARS_ON_IT

    @cached_property
    def _is_mild(self) -> bool:
        cues = cues_in(self.words)
        return "mild" in cues and "grave" not in cues

    @cached_property
    def _told(self) -> Clause:
        return clause_of(Fact("", self.words), self.consultation.names)

    @cached_property
    def _vectors(self) -> Vectors:
        """Of the whole, and then of each fact."""
        parts = (clause_of(fact, self.consultation.names).text for fact in self.facts if not fact.is_story)
        return self.consultation.models.embed([self._told.text, *parts])

    @cached_property
    def _search(self) -> Search:
        return search_for(f"{WHAT_TO_DO} {self._told.text}", self.consultation.role, self.consultation.models)

    def _likeness(self, statement: Candidate) -> float:
        return float(statement.source.index.own[statement.row] @ self._vectors[0])

    def _sources(self, *documents: str) -> list[Source]:
        return [*filter(None, (self.consultation.document(self.question, each) for each in dict.fromkeys(documents)))]

    def _pages(self) -> Iterator[tuple[Source, float]]:
        """A page's signs are for people who have its complaint, so they cost more the less its title is like theirs."""
        library = self.consultation.library
        signals = library.signals([*self._told.affirmed], self._vectors[0])
        titled = np.flatnonzero(signals.title_meaning >= NEAR_THE_SYMPTOM)
        order = titled[np.argsort(-(signals.title_meaning + signals.passage_meaning)[titled], kind="stable")]
        pages = (library.entries[place] for place in order if not self.consultation.names.medicines[place])
        apt = [page.id for page in pages if self.question.about_child or not _is_on_children(page.title)]
        for source in self._sources(*apt[:MOST_PAGES]):
            likeness = float(signals.title_meaning[library.position(source.compiled.document.id)])
            yield source, FOREIGN_COST + DISTANCE_COST * max(ON_THE_SYMPTOM - likeness, 0)

    def _signs_in(self, source: Source, cost: float) -> Iterator[Sign]:
        meaning = source.index.own @ self._vectors.T
        fits = self._search.scores(source)[:, :3].sum(axis=1) + MEANING_WEIGHT * (meaning[:, 0] + meaning.max(1)) / 2
        cost += MILD_COST * (self._is_mild and not source.is_medicine)  # All of a page's signs are like its complaint.
        fits = np.where(np.isin(source.index.purposes, NOT_OF_SYMPTOMS), -np.inf, fits - cost)
        # A leaflet has so few urgent signs that the nearest is worth showing, however far.
        least = -np.inf if source.compiled.paths[0].for_patients else MAY_FIT if self._is_mild else NEAREST
        for row in np.argsort(-fits, kind="stable")[:MOST_ROWS].tolist():
            statement = Candidate(source, row)
            fit = float(fits[row]) + NAMED_BONUS * self._names_it(statement)
            level = _level_of(statement) if fit > least else 0
            is_due = level >= (ROUTINE if fit >= MAY_FIT else URGENT)
            if is_due and not statement.is_denied and self.consultation.allowed(statement):
                yield Sign(statement, level, fit)

    def _names_it(self, statement: Candidate) -> bool:
        pieces = (statement.last_piece, *(premise.node.text for premise in statement.conditions[-1:]))
        return any(mention.concept in self.symptoms for piece in pieces for mention in named_in(piece))


def report_in(consultation: Consultation, before: Conversation, text: str, question: Question) -> Report | None:
    """None for a first message, whose search was not held to an earlier subject."""
    case, told = question.case, told_in(before.case, question.case)
    if case.asks[0].words == IS_IT_THE_CAUSE and case.asks != before.case.asks:  # The symptom came before the medicine.
        told = [fact for fact in before.case.person.facts if fact.topic == case.topic]
        text = ". ".join(before.messages)
    facts = tuple(fact for fact in told if is_complaint(fact) or (fact.status == "present" and not fact.concept))
    if not (before.case.asks and facts):
        return None
    unhad = [fact.words for fact in told if fact.status != "present"]
    bare_asks = [ask.words for ask in case.asks if not any(fact.words in ask.words for fact in facts)]
    document = before.document if before.case.about == case.about else None
    return Report(consultation, question, document, facts, without(text, (*unhad, *bare_asks)))


def _is_on_children(title: str) -> bool:
    ages = [bounds for bounds in read_premise(title) if bounds.measure == "age"]
    return bool(ages) and all((age.high or ADULT + 1) <= ADULT for age in ages)


def _level_of(statement: Candidate) -> int:
    """A label for prescribers sends nobody for help in so many words. It stops the medicine, or has patients report."""
    urgency = statement.path.urgency
    cues = cues_in(statement.words) if urgency or statement.source.is_medicine else set()
    if "beforehand" in cues or (urgency == ROUTINE and statement.path.purpose == "self_care"):
        return 0
    if not statement.source.is_medicine:
        return urgency
    stops = "stopping" in cues and bool(statement.conditions or "at_once" in cues)
    if stops or statement.path.purpose == "boxed_warning" or {"reporting", "at_once"} <= cues:
        return max(urgency, URGENT)
    return max(urgency, ROUTINE * ("reporting" in cues))
