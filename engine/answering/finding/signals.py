"""The signals by which a path is ranked. Each is a number of about 0 to 1; their weights are learned."""

import math
from collections.abc import Iterator
from typing import get_args

import numpy as np
from numpy.typing import NDArray

from engine.answering.finding.candidates import Candidate
from engine.answering.finding.search import Search, traits_towards
from engine.answering.finding.sources import Source
from engine.answering.reply import Role
from engine.answering.walking.examiner import share
from engine.case.model import Aspect
from engine.concepts.vocabulary import concept
from engine.language.terms import STOP_WORDS, terms, words
from engine.library.compiled import Vectors
from engine.question.cues import SECTIONS
from engine.question.question import Question
from engine.trees.dimensions import DIMENSIONS
from engine.trees.mining.cues import purpose_of

# A path's last signals are its document's and its question's. They tell whether the library has an answer at all.
SETTING = slice(-56, None)
STATUSES = ("met", "not_met", "unknown")


def path_signals(source: Source, rows: NDArray[np.intp], search: Search, scores: Vectors, best: float) -> Vectors:
    """For some paths of one document. `scores` are the finder's for all of them, and `best` its highest anywhere."""
    index, question, total = source.index, source.question, scores.sum(axis=1)
    passages, beside = index.passage_of, np.pad(total, 1, constant_values=total.min())
    weights = {term: weight * index.rarity(term) for term, weight in search.weights.items() if term not in index.title}

    def in_passage(values: Vectors) -> Vectors:
        most = np.full(len(index.passage_terms), values.min())
        np.maximum.at(most, passages, values)
        return np.asarray(most[passages[rows]], np.float32)

    def among(wanted: dict[str, float]) -> Vectors:
        return index.keyword_scores(wanted)[rows] / (sum(wanted.values()) + 0.2)

    def likest(kept: list[bool]) -> Vectors:
        found: Vectors = source.clause_meaning[rows][:, kept].max(axis=1, initial=0)
        return found

    near = (total[rows], in_passage(total), beside[rows], beside[rows + 2], np.full(len(rows), total.max()))
    others = (n for n in source.met if question.medicines.intersection(concept(source.met[n].fact.concept).ingredients))
    columns = [
        *(np.maximum(each - best, -12) / 4 for each in near),
        *((scores[rows] - scores[total.argmax()]).T / 4),
        *(scores[rows, :3].T / 4),
        index.own[rows] @ question.vector,
        likest([clause.asks for clause in question.clauses]),
        likest([not clause.asks and not clause.is_denial for clause in question.clauses]),
        likest([clause.is_denial for clause in question.clauses]),
        among(weights),
        among(source.weights),
        among({term: source.weights[term] for term in question.focus & source.weights.keys()}),
        among({term: source.weights[term] for term in question.denied & source.weights.keys()}),
        among(dict.fromkeys(question.groups, 1)),
        source.meeting[rows].max(axis=1),
        in_passage(source.deciding),
        np.isin(rows, [row for name in others if not source.met[name].fact.value for row in index.naming[name]]),
        np.isin(index.purposes[rows], SECTIONS.get(question.aspect, ())),
        np.isin(index.acts[rows], ("dose", "limit")) * (question.aspect == "dose"),
        rows == np.searchsorted(passages, passages[rows]),
        1 / np.bincount(passages)[passages[rows]],
    ]
    whole = np.tile([*_document_signals(source, search)], (len(rows), 1))
    typed = np.array([_choice_signals(Candidate(source, row)) for row in rows.tolist()])
    parts = np.stack(columns, axis=1), traits_towards(source)[rows], index.forks.leanings(weights, rows), typed, whole
    return np.hstack(parts, dtype=np.float32)


def _choice_signals(candidate: Candidate) -> list[float]:
    index, examiner = candidate.source.index, candidate.source.examiner
    signals = [0.0] * (len(DIMENSIONS) * len(STATUSES))
    for choice in index.choices(candidate.row):
        status = examiner.chosen(choice, index.aspects[candidate.row]).status
        place = DIMENSIONS.index(choice.dimension) * len(STATUSES) + STATUSES.index(status)
        signals[place] = 1 if choice.premise else 0.6
    return signals


def question_signals(question: Question, role: Role) -> Iterator[float]:
    measures = {quantity.measure for quantity in question.quantities}
    yield from (question.aspect == aspect for aspect in get_args(Aspect))
    yield from (measure in measures for measure in ("age", "weight", "duration"))
    yield from (role == "clinician", question.about_child, question.about_self, bool(question.medicines))
    yield math.log1p(len(question.telling.split())) / 3
    yield from (question.has_strange_word, bool(question.unmeasured), question.is_vague)
    yield min(len(question.denied), 4) / 4
    yield not any(clause.asks for clause in question.clauses)


def _document_signals(source: Source, search: Search) -> Iterator[float]:
    question, index = source.question, source.index
    yield from source.signals[:5].tolist()
    present = {term for term in (*question.weights, *search.weights) if index.has(term)}
    yield from (share(question.weights, present), share(search.weights, present), share(search.weights, index.title))
    yield min(len(question.focus - present), 3) / 3
    yield max((weight for term, weight in search.weights.items() if term not in present), default=0) / 4
    yield any(not any(map(index.has, terms(medicine))) for medicine in question.medicines - source.medicines)
    yield from (bool(source.medicines), bool(question.subjects & source.medicines))
    yield bool(source.medicines) and not question.medicines
    yield any(passage.headings for passage in source.compiled.passages[-2:])
    subject, _, aspect = source.compiled.document.title.replace("(", ":").partition(":")
    for named in (terms(subject), terms(aspect)):
        yield sum(term in question.affirmed for term in named) / (len(named) + 0.1)
    yield bool(set(words(subject)) & set(words(" ".join(question.said))) - STOP_WORDS)
    yield from (purpose_of([aspect]) in SECTIONS.get(question.aspect, ()), not aspect)
