"""Find the documents that a question may be about."""

from dataclasses import dataclass
from functools import cached_property

import numpy as np
from numpy.typing import NDArray

from engine.answering.walking.examiner import Examiner
from engine.case.asks import MISHAPS
from engine.case.meeting import Meeting, is_contradicted
from engine.case.model import Fact
from engine.concepts.mentions import named_in
from engine.concepts.vocabulary import concept
from engine.language.quantities import read_premise
from engine.language.terms import terms
from engine.library.compiled import Compiled, Vectors
from engine.library.library import Library
from engine.library.paths import PathIndex, index_of
from engine.names.mixtures import rarest_of
from engine.names.names import Names
from engine.question.publishers import LOCAL, publishers_of
from engine.question.question import DECIDING, Question
from engine.trees.verdicts import check

FEWEST_DOCUMENTS, FEW_DOCUMENTS, MOST_DOCUMENTS, MANY_PATHS = 3, 7, 16, 700
MANY_MEDICINES = 5  # A document that doses so many is a handbook.
DOCUMENT_MARGIN = 0.45
STEP_COST = 0.25  # For each step up the is-a order.
# Title keywords, text keywords, passage keywords, title meaning, passage meaning, named medicine, named subject.
DOCUMENT_WEIGHTS = np.array([0.15, 0.2, 0.25, 0.5, 0.8, 0.45, 0.12], np.float32)
OF_THEIR_OWN_SECTION = ("side_effects", "storage", "missed_dose")
DOSING = ("dose", "limit")


@dataclass(frozen=True, eq=False)
class Source:
    """A document, as it stands towards one question."""

    compiled: Compiled
    signals: Vectors  # In the order of DOCUMENT_WEIGHTS.
    medicines: frozenset[str]
    question: Question
    is_local: bool = False

    @cached_property
    def index(self) -> PathIndex:
        return index_of(self.compiled)

    @cached_property
    def examiner(self) -> Examiner:
        return Examiner(self.index, self.question, self.met)

    @cached_property
    def score(self) -> float:
        return float(self.signals @ DOCUMENT_WEIGHTS)

    @property
    def is_named(self) -> bool:
        return bool(self.signals[5:].any())

    @property
    def is_asked_for(self) -> bool:
        wanted = self.question.publishers
        return not wanted or (self.is_local and LOCAL in wanted) or bool(wanted & publishers_of(self.compiled.document))

    @cached_property
    def is_medicine(self) -> bool:
        """One that no dictionary knows is recognised by its dosing section, under a title that names nothing else."""
        if self.medicines or self.index.subjects or "dosage" not in self.index.purposes:
            return bool(self.medicines)
        dosed = (rows for name, rows in self.index.naming.items() if concept(name).kind == "medicine")
        return sum("dose" in self.index.acts[rows] for rows in dosed) < MANY_MEDICINES

    @property
    def is_untaken_mixture(self) -> bool:
        """Someone on paracetamol is not on "oxycodone and paracetamol". Someone on oxycodone may be."""
        is_mixture = self.compiled.document.product and len(self.medicines) > 1
        return bool(is_mixture) and rarest_of(self.medicines).isdisjoint(self.question.taken | self.question.subjects)

    @cached_property
    def weights(self) -> dict[str, float]:
        """Once the document is chosen, the words of its title no longer tell anything."""
        index, question = self.index, self.question
        stated = {
            term: index.rarity(term) * (0.2 if term in index.title else 1) * (0.4 if term in question.denied else 1)
            for term in question.weights
        }
        return {term: 0.5 * index.rarity(term) for term in question.groups - index.title} | stated

    @cached_property
    def met(self) -> dict[str, Meeting]:
        """The concepts of the document that the person meets, other than by taking its own medicine."""
        found = {}
        for name in self.question.met.keys() & self.index.naming.keys():
            others = (meeting for meeting in self.question.met[name] if not self.is_own_subject(meeting.fact))
            if meeting := next(others, None):
                found[name] = meeting
        return dict(sorted(found.items()))

    @cached_property
    def own_concepts(self) -> frozenset[str]:
        """Its subject, with all that that is."""
        named = (*self.index.subjects, *(mention.concept for name in self.medicines for mention in named_in(name)))
        return frozenset(upper for name in named for upper in concept(name).above)

    @cached_property
    def answering(self) -> NDArray[np.bool_]:
        """The paths that may answer. Of another medicine than the one asked about, only those that speak of it."""
        question, rows = self.question, np.zeros(len(self.compiled.paths), bool)
        if not (self.medicines and question.subjects) or self.medicines & question.subjects:
            return ~(self._is_introduction & (question.aspect in OF_THEIR_OWN_SECTION))
        for name in self.met:
            facts = (meeting.fact for meeting in question.met[name] if not meeting.fact.value)
            if any(question.subjects.intersection(concept(fact.concept).ingredients) for fact in facts):
                naming = np.array(self.index.naming[name])
                # "SSRIs" in one SSRI's dosing instructions does not make them another's.
                is_dosing = np.isin(self.index.acts[naming], DOSING) | (question.aspect == "dose")
                rows[naming] |= (name not in self.own_concepts) | ~is_dosing
        return rows

    @property
    def _is_introduction(self) -> NDArray[np.bool_]:
        """The opening line of a medicine's document says only what it is."""
        passages = self.compiled.passages
        is_one = self.is_medicine and passages[0].headings != passages[-1].headings and self.index.acts[0] == "inform"
        return np.arange(len(self.compiled.paths)) < is_one

    def gives_dose_of(self, medicines: frozenset[str]) -> bool:
        naming = (rows for name, rows in self.index.naming.items() if medicines & {*concept(name).ingredients})
        return any(np.isin(self.index.acts[rows], DOSING).any() for rows in naming)

    def is_own_subject(self, fact: Fact) -> bool:
        if fact.value or not fact.concept or fact.status == "allergy":
            return False
        ingredients = concept(fact.concept).ingredients
        if ingredients and self.medicines:
            return self.medicines.issuperset(ingredients)
        return fact.concept in self.index.subjects

    @cached_property
    def meeting(self) -> Vectors:
        """For each path and each fact, how well the path's concepts fit the fact."""
        facts = self.question.facts
        fits = np.zeros((len(self.compiled.paths), len(facts) + 1), np.float32)
        for name, met in self.met.items():
            rows, column = self.index.naming[name], facts.index(met.fact)
            fit = self.index.rarity_of(len(rows)) / (1 + STEP_COST * met.steps)
            fits[rows, column] = np.maximum(fits[rows, column], fit)
        return fits

    @cached_property
    def deciding(self) -> Vectors:
        """For each path, the fit of the facts that bear on this question."""
        topic = self.question.case.topic
        weights = [
            fact.weight * (fact.weight >= DECIDING) * (1 if fact.topic == topic else 0.5)
            for fact in self.question.facts
        ]
        return self.meeting @ np.array([*weights, 0], np.float32)

    @cached_property
    def keywords(self) -> Vectors:
        return self.index.keyword_scores(self.weights)

    @cached_property
    def meaning(self) -> Vectors:
        return self.index.whole @ self.question.vector

    @cached_property
    def clause_meaning(self) -> Vectors:
        """For each path, its last piece against each clause of the question."""
        return self.index.own @ self.question.clause_vectors.T


def find_sources(question: Question, library: Library, names: Names, *, clinician_documents: bool) -> list[Source]:
    if not library.entries:
        return []
    found = library.signals([*question.affirmed] or [*question.denied], question.vector)
    signals = np.zeros((len(library.entries), len(DOCUMENT_WEIGHTS)), np.float32)
    for column, scores in enumerate((found.title_keywords, found.text_keywords, found.passage_keywords)):
        signals[:, column] = scores / max(scores.max(), 1.0)
    signals[:, 3], signals[:, 4] = found.title_meaning, found.passage_meaning
    for medicines, share in (
        (question.taken, 0.5 * bool(question.subjects)),
        (question.medicines, 0.5 if question.subjects else 1),
        (question.subjects, 1),
    ):
        signals[[position for name in medicines for position in names.documents_about(name)], 5] = share
    signals[names.subjects_in(question.affirmed), 6] = 1
    illnesses = {subject.concept for ask in question.case.asks for subject in ask.subjects if subject.concept}
    signals[[position for name in illnesses for position in names.documents_on(name)], 6] = 1
    scores = signals @ DOCUMENT_WEIGHTS
    told_apart = names.told_apart(question.affirmed)
    sources: list[Source] = []
    opened, named = 0, set[str]()
    for position in np.argsort(-scores, kind="stable"):
        entry = library.entries[position]
        is_enough = len(sources) >= FEW_DOCUMENTS and sum(len(source.compiled.paths) for source in sources) > MANY_PATHS
        margin = DOCUMENT_MARGIN * (2 if len(sources) < FEWEST_DOCUMENTS else 1)
        if is_enough or opened == MOST_DOCUMENTS or (sources and scores[position] < sources[0].score - margin):
            break
        is_apt = told_apart.get(position, may_answer(names.medicines[position], question))
        if (clinician_documents or entry.audience == "everyone") and is_apt:
            compiled = library.compiled(entry.id)
            subjects = index_of(compiled).subjects - illnesses
            if compiled.paths and not any(is_contradicted(name, question.facts) for name in subjects):
                is_local, opened = entry.id in library.local, opened + 1
                source = Source(compiled, signals[position], names.medicines[position], question, is_local)
                named |= source.index.title if source.is_medicine and source.is_named else set()
                if source.is_named or not (_is_other_medicine(source, named) or _is_for_another_age(source)):
                    sources.append(source)
    sources = [source for source in sources if source.is_named or not _is_other_medicine(source, named)]
    is_had = any(source.medicines == question.subjects for source in sources if source.medicines)
    sources = [source for source in sources if not _is_other_mixture(source, is_had=is_had)]
    asked_for = [source for source in sources if source.is_asked_for]
    return asked_for if asked_for and asked_for[0].score > sources[0].score - DOCUMENT_MARGIN else sources


def _is_for_another_age(source: Source) -> bool:
    """ "Reflux in babies" is not about a teenager who has been sick. One that states its scope stays, to say so."""
    ages = [bounds for bounds in read_premise(source.compiled.document.title) if bounds.measure == "age"]
    verdict = check(ages, source.question.quantities)
    return bool(ages) and verdict.status == "not_met" and verdict.firm and not source.index.scope


def _is_other_mixture(source: Source, *, is_had: bool) -> bool:
    """It has an ingredient that nobody spoke of. `is_had`: the library has the very product that was asked about."""
    question = source.question
    has_more = source.medicines & question.subjects and source.medicines - question.subjects - question.taken
    return bool((is_had and has_more) or (source.medicines & question.taken and source.is_untaken_mixture))


def _is_other_medicine(source: Source, named: set[str]) -> bool:
    """The same rule for a medicine that no dictionary knows, whose document is recognised by its dosing section."""
    question = source.question
    wanted = {term for medicine in question.medicines for term in terms(medicine)} | (named & question.affirmed)
    lacks_it = not any(map(source.index.has, wanted)) if wanted else not all(map(source.index.has, question.uncommon))
    names_it = any(question.medicines.intersection(concept(name).ingredients) for name in source.met)
    return source.is_medicine and lacks_it and not names_it


def may_answer(medicines: frozenset[str], question: Question) -> bool:
    """An answer about one medicine never comes from the document of another that the person does not take."""
    if not medicines or medicines & question.medicines or (question.subjects and medicines & question.taken):
        return True
    is_open = not question.medicines and not (question.taken and question.aspect in MISHAPS)
    return is_open and not any(question.denied.issuperset(terms(name)) for name in medicines)
