"""Find the paths that are worth testing: first the documents, then the best paths within them."""

import re
from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass, field
from functools import cached_property, lru_cache
from typing import cast

import numpy as np
from numpy.typing import NDArray

from engine.answering.index import PathIndex, index_of
from engine.answering.numbers import Verdict, check, check_path, rules_out
from engine.case.meeting import Meeting, is_contradicted
from engine.case.model import Fact
from engine.concepts.mentions import named_in
from engine.concepts.vocabulary import concept
from engine.language.abbreviations import SHORT_FORM, spelt_out
from engine.language.doses import gives_dose
from engine.language.quantities import read_premise
from engine.language.terms import terms
from engine.library.compiled import Compiled, Vectors, heading_of
from engine.library.library import Library
from engine.question.cues import SECTIONS
from engine.question.names import Names
from engine.question.question import DECIDING, Question
from engine.trees.acts import Act
from engine.trees.model import Path, Premise

FEW_DOCUMENTS, MOST_DOCUMENTS, MANY_PATHS = 7, 16, 400
DOCUMENT_MARGIN = 0.45
MOST_PATHS = 56
RETESTED_PATHS = 160
STEP_COST = 0.25  # For each step up the is-a order.
# Title keywords, text keywords, passage keywords, title meaning, passage meaning, named medicine, named subject.
DOCUMENT_WEIGHTS = np.array([0.15, 0.2, 0.25, 0.5, 0.8, 0.45, 0.12], np.float32)
CROSS_REFERENCE = re.compile(r" ?(?:\[see [^\]]*\]|\(\d+(?:\.\d+)?(?:, ?\d+(?:\.\d+)?)*\))", re.I)
GENERIC = frozenset(terms("patients people child children person use taking following feel any other time not unless"))


_gives_dose = lru_cache(16_384)(gives_dose)


@dataclass(frozen=True, eq=False)
class Source:
    """A document, as it stands towards one question."""

    compiled: Compiled
    signals: Vectors  # In the order of DOCUMENT_WEIGHTS.
    medicines: frozenset[str]
    question: Question
    overlaps: dict[str, tuple[float, float]] = field(default_factory=dict)  # Kept by `word_overlap`.

    @cached_property
    def index(self) -> PathIndex:
        return index_of(self.compiled)

    @cached_property
    def score(self) -> float:
        return float(self.signals @ DOCUMENT_WEIGHTS)

    @property
    def is_named(self) -> bool:
        return bool(self.signals[5:].any())

    @cached_property
    def is_medicine(self) -> bool:
        return bool(self.medicines) or bool((self.index.purposes == "dosage").any())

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
            return ~rows
        for name in self.met:
            if any(
                question.subjects.intersection(concept(m.fact.concept).ingredients)
                for m in question.met[name]
                if not m.fact.value
            ):
                naming = self.index.naming[name]
                # "SSRIs" in one SSRI's dosing instructions does not make them another's.
                rows[
                    [row for row in naming if name not in self.own_concepts or not Candidate(self, row).gives_dose]
                ] = True
        return rows

    def gives_dose_of(self, medicines: frozenset[str]) -> bool:
        rows = (
            row
            for name, rows in self.index.naming.items()
            if medicines.intersection(concept(name).ingredients)
            for row in rows
        )
        return any(Candidate(self, row).gives_dose for row in rows)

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


@dataclass(frozen=True, eq=False)
class Candidate:
    source: Source
    row: int

    @cached_property
    def path(self) -> Path:
        return self.source.compiled.paths[self.row]

    @cached_property
    def words(self) -> str:
        return " ".join(" ".join(span.of(self.source.compiled.document.text) for span in self.path.quote).split())

    @property
    def last_piece(self) -> str:
        return self.path.quote[-1].of(self.source.compiled.document.text)

    @cached_property
    def described(self) -> str:
        """The whole path as the ranking model reads it."""
        compiled = self.source.compiled
        heading = heading_of(compiled.passages[self.path.passage])
        product = compiled.document.product
        subject = " ".join(product.ingredients or (product.name,)) if product else compiled.document.title
        outer = [part for part in heading.split(": ") if part.rstrip(":") not in self.words]
        labels = [p.node.text for p in self.path.premises if p.origin == "lead_in" and p.node.text not in self.words]
        place = " ".join(": ".join(outer).split()[-14:] + " ".join(labels[-1:]).split()[:10])
        said = spelt_out(CROSS_REFERENCE.sub("", self.words), self.source.index.abbreviations)
        if len(SHORT_FORM.findall(place)) < 3:
            place = spelt_out(place, self.source.index.abbreviations)
        return f"{self._numbers_mark}{subject}: {self._with_facts(f'{place}. {said}')}"

    def _with_facts(self, text: str) -> str:
        """The model does not know that Zestril is an ACE inhibitor, so the person's word stands beside the path's."""
        question, met = self.source.question, self.source.met
        for name, wording in self.source.index.named[self.row].items():
            fact = met[name].fact if name in met else None
            if (
                fact
                and fact.weight >= DECIDING
                and fact.words in " ".join(question.said)
                and wording not in question.gist
            ):
                own = fact.words if fact.value else fact.concept.replace("/", " ")
                text = text if own.lower() in text.lower() else text.replace(wording, f"{wording} {own}", 1)
        return text

    @property
    def act(self) -> Act:
        return cast(Act, str(self.source.index.acts[self.row]))

    @property
    def _numbers_mark(self) -> str:
        """The model cannot compare numbers, so it is told how they came out."""
        tested = {verdict.status for premise, verdict in self.verdicts if any(r.unit for r in premise.ranges)}
        quantities = self.source.question.quantities
        stated = {check([bounds], quantities).status for bounds in read_premise(self.words) if bounds.unit}
        if not tested:
            return "near. " if "met" in stated else "far. " if "not_met" in stated else ""
        return "false. " if self.ruled_out or tested == {"not_met"} else "true. " if "met" in tested else "unknown. "

    @cached_property
    def conditions(self) -> list[Premise]:
        return [premise for premise in self.path.premises if premise.relation == "condition"]

    @cached_property
    def verdicts(self) -> list[tuple[Premise, Verdict]]:
        return check_path(self.path, self.source.question.quantities)

    @cached_property
    def open_conditions(self) -> list[Premise]:
        """Less those whose rival in the same sentence is met, as "in adults" is beside "in children"."""
        tested = [premise for premise, _ in self.verdicts]
        return [premise for premise in self.conditions if not premise.ranges or premise in tested]

    def subject_of(self, premise: Premise) -> set[str]:
        """What a premise tests: its measures, or else its words."""
        return {bounds.measure for bounds in premise.ranges} or set(
            terms(premise.node.text)
        ) - self.source.index.title - GENERIC

    @property
    def gives_dose(self) -> bool:
        return _gives_dose(self.words)

    @cached_property
    def ruled_out(self) -> bool:
        """A limit such as "not for children under 6" may still answer someone of 10. A dose or a referral may not."""
        acts = self.gives_dose or self.path.urgency > 0
        return any(
            rules_out(self.path, self.words, premise, verdict) and (acts or premise.origin != "clause")
            for premise, verdict in self.verdicts
        )

    def siblings(self) -> list["Candidate"]:
        return [Candidate(self.source, row) for row in self.source.index.choices.get(self.path.choice, ())]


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
    for position in np.argsort(-scores, kind="stable"):
        entry = library.entries[position]
        is_enough = len(sources) >= FEW_DOCUMENTS and sum(len(source.compiled.paths) for source in sources) > MANY_PATHS
        if (
            is_enough
            or len(sources) == MOST_DOCUMENTS
            or (sources and scores[position] < sources[0].score - DOCUMENT_MARGIN)
        ):
            break
        is_apt = told_apart.get(position, may_answer(names.medicines[position], question))
        if (clinician_documents or entry.audience == "everyone") and is_apt:
            compiled = library.compiled(entry.id)
            subjects = index_of(compiled).subjects - illnesses
            if compiled.paths and not any(is_contradicted(name, question.facts) for name in subjects):
                sources.append(Source(compiled, signals[position], names.medicines[position], question))
    named = {word for source in sources if source.is_medicine and source.is_named for word in source.index.title}
    return [source for source in sources if source.is_named or not _is_other_medicine(source, named)]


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
    return not question.medicines and not any(question.denied.issuperset(terms(name)) for name in medicines)


def find_candidates(sources: Sequence[Source]) -> list[Candidate]:
    """Best first, by keywords, meaning and met numbers. No one passage may crowd out the rest."""
    scored = []
    for source in sources:
        scores = _first_scores(source)
        best = np.argsort(-scores * source.answering, kind="stable")[:RETESTED_PATHS]
        scored += [(float(scores[row]), Candidate(source, int(row))) for row in best if source.answering[row]]
    scored.sort(key=lambda pair: -pair[0])
    retested = [(score + _numbers_bonus(candidate), candidate) for score, candidate in scored[:RETESTED_PATHS]]
    crowds: Counter[object] = Counter()
    spread = []
    for score, candidate in sorted(retested, key=lambda pair: -pair[0]):
        crowd = "ruled out" if candidate.ruled_out else (candidate.source, candidate.path.passage)
        spread.append((score - (0.1 if candidate.ruled_out else 0.012) * crowds[crowd], candidate))
        crowds[crowd] += 1
    return [candidate for _, candidate in sorted(spread, key=lambda pair: -pair[0])[:MOST_PATHS]]


def _first_scores(source: Source) -> Vectors:
    index, question = source.index, source.question
    scores: Vectors = source.meaning + 0.5 * source.clause_meaning.max(axis=1) + 0.6 * source.score
    scores += 0.55 * source.keywords / (1.5 + source.keywords.max())
    scores += 0.4 * source.deciding
    scores += 0.12 * np.isin(index.purposes, [*question.intents, *SECTIONS.get(question.aspect, ())]) - 0.2 * (
        index.purposes == "studies"
    )
    scores += 0.1 * index.is_escalation + 0.04 * np.isin(index.purposes, ("self_care", "dosage", "contraindication"))
    measures = {quantity.measure for quantity in question.quantities} | question.unmeasured
    scores[[row for measure in measures for row in index.measuring.get(measure, ())]] += 0.15
    return scores


def _numbers_bonus(candidate: Candidate) -> float:
    met = (premise for premise, verdict in candidate.verdicts if verdict.status == "met")
    return 0.15 * any(bounds.unit for premise in met for bounds in premise.ranges)
