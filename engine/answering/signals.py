"""The signals by which a path is ranked. Each is a number of about 0 to 1; their weights are learned."""

import math
import re
from collections.abc import Collection, Iterator, Sequence
from functools import lru_cache
from typing import get_args

import numpy as np

from engine.answering.candidates import GENERIC, Candidate, Source
from engine.answering.numbers import check
from engine.answering.reply import Role
from engine.case.meeting import denial_of
from engine.case.model import Aspect
from engine.concepts.mentions import named_in
from engine.concepts.vocabulary import concept
from engine.language.abbreviations import spelt_out
from engine.language.generalisation import similarity
from engine.language.quantities import PERSON_MEASURES, read_premise
from engine.language.scope import polarity
from engine.language.terms import STOP_WORDS, terms, words
from engine.library.compiled import Vectors
from engine.question.cues import INTENTS, SECTIONS
from engine.question.question import ADULT, Question
from engine.trees.acts import Act
from engine.trees.mining.cues import PURPOSES, purpose_of
from engine.trees.model import Premise

ALTERNATIVES = re.compile(r",|;|\bor\b|\(|\)|/|\bsuch as\b|\blike\b|\bfor example\b|\n")
PROHIBITION = re.compile(r"\b(?:not|never|avoid|contraindicated|don.t|shouldn.t|discontinue|stop)\b", re.I)
REASSURANCE = re.compile(r"\b(?:usually|often|most|normally|on (?:its|their) own|yourself|at home|no need)\b", re.I)
POINTS_ELSEWHERE = re.compile(r"^(?:see|refer to|read)\b(?! (?:a|your))|\b(?:table \d|below|as follows)|:$", re.I)


def signals_of(candidates: Sequence[Candidate], role: Role) -> Vectors:
    """One row for each candidate."""
    question = candidates[0].source.question
    sources = {c.source: list(_document_signals(c.source)) for c in candidates}
    matches = np.array([[*sources[c.source][:1], *_match_signals(c)] for c in candidates], np.float32)
    rest = [
        [*sources[c.source][1:], *_premise_signals(c), *_number_signals(c), *_shape_signals(c, role)]
        for c in candidates
    ]
    asked = np.tile(np.array(list(_question_signals(question, role)), np.float32), (len(candidates), 1))
    fits = np.array([[*_fit_signals(c)] for c in candidates], np.float32)
    kinds = np.array([[*_kind_signals(c)] for c in candidates], np.float32)
    plain = matches, matches - matches.max(axis=0), np.array(rest, np.float32), asked
    return np.hstack([*plain, fits, fits - fits.max(axis=0), kinds])


def _fit_signals(candidate: Candidate) -> Iterator[float]:
    """How the path's concepts and words fit the case."""
    source, row = candidate.source, candidate.row
    question, index = source.question, source.index
    yield float(source.deciding[row])
    yield float(source.meeting[row].max())
    yield float(source.deciding[index.passage_rows[candidate.path.passage]].max())
    names = ({mention.concept for mention in named_in(premise.node.text)} for premise in candidate.conditions)
    tested = [others for named in names if (others := named - source.own_concepts)]
    yield min(sum(not source.met.keys().isdisjoint(named) for named in tested), 2) / 2
    yield -min(sum(source.met.keys().isdisjoint(named) for named in tested), 2) / 2
    asks = [vector for vector, clause in zip(question.clause_vectors, question.clauses, strict=True) if clause.asks]
    yield max((float(index.whole[row] @ vector) for vector in asks), default=0)
    told = [clause.affirmed - index.title for clause in question.clauses if not clause.asks]
    yield sum(_share(source.weights, index.terms[row], said) for said in told) / (len(told) + 1)


def _kind_signals(candidate: Candidate) -> Iterator[float]:
    question, act = candidate.source.question, candidate.act
    yield candidate.path.purpose in SECTIONS.get(question.aspect, ())
    yield question.aspect == "dose" and act in ("dose", "limit")
    yield question.aspect in ("interaction", "suitability", "pregnancy") and act in ("forbid", "warn")
    yield from (act == each for each in get_args(Act))
    yield from (question.aspect == aspect for aspect in get_args(Aspect))
    yield bool(question.subjects & candidate.source.medicines)


def _share(weights: dict[str, float], found: Collection[str], among: Collection[str] | None = None) -> float:
    counted = weights if among is None else {term: weights.get(term, 0) for term in among}
    return sum(weight for term, weight in counted.items() if term in found) / (sum(counted.values()) + 0.2)


def _question_signals(question: Question, role: Role) -> Iterator[float]:
    yield from (intent in question.intents for intent in INTENTS)
    measures = {quantity.measure for quantity in question.quantities}
    yield from (measure in measures for measure in ("age", "weight", "duration"))
    yield from (role == "clinician", question.about_child, question.about_self, bool(question.medicines))
    yield math.log1p(len(question.weights)) / 3
    yield question.has_strange_word
    yield bool(question.unmeasured)
    yield min(len(question.denied), 4) / 4
    yield len(question.focus) / (len(question.affirmed) + 1)
    yield not any(clause.asks for clause in question.clauses)


def _document_signals(source: Source) -> Iterator[float]:
    question, index = source.question, source.index
    yield source.score / 2
    yield from source.signals.tolist()
    present = {term for term in question.weights if index.has(term)}
    yield _share(question.weights, present)
    yield _share(question.weights, present, question.focus) if question.focus else 0.5
    yield min(len(question.focus - present), 3) / 3
    yield any(not any(map(index.has, terms(medicine))) for medicine in question.medicines - source.medicines)
    yield bool(source.medicines) and not question.medicines
    yield bool(source.medicines)
    yield math.log1p(len(source.compiled.paths)) / 6
    yield any(passage.headings for passage in source.compiled.passages[-2:])
    subject, _, aspect = source.compiled.document.title.replace("(", ":").partition(":")
    for named in (terms(subject), terms(aspect)):
        yield sum(term in question.affirmed for term in named) / (len(named) + 0.1)
    yield bool(set(words(subject)) & set(words(" ".join(question.said))) - STOP_WORDS)
    yield purpose_of([aspect]) in question.intents
    yield not aspect


def _match_signals(candidate: Candidate) -> Iterator[float]:
    source, row = candidate.source, candidate.row
    question, index = source.question, source.index
    clauses = source.clause_meaning[row].tolist()
    told = [
        score
        for score, clause in zip(clauses, question.clauses, strict=True)
        if not clause.is_denial and not clause.asks
    ]
    asked = [score for score, clause in zip(clauses, question.clauses, strict=True) if clause.asks]
    yield float(source.meaning[row])
    yield float(index.own[row] @ question.vector)
    yield max(told, default=0)
    yield max(asked, default=0)
    yield max((score for score, clause in zip(clauses, question.clauses, strict=True) if clause.is_denial), default=0)
    yield float(source.meaning[index.passage_rows[candidate.path.passage]].mean())
    yield math.log1p(source.keywords[row])
    yield _share(source.weights, index.terms[row])
    yield _share(source.weights, index.terms[row], question.focus)
    yield _share(source.weights, index.passage_terms[candidate.path.passage])
    yield _share(question.weights, index.terms[row] | index.title)
    yield max((source.weights[term] for term in index.terms[row] & question.affirmed), default=0)
    yield bool(question.groups & index.terms[row])
    yield similarity(question.phrases, candidate.path.phrases)
    others = question.medicines - source.medicines
    yield any(term in index.terms[row] for medicine in others for term in terms(medicine))
    met = (source.met[name].fact for name in index.named[row] if name in source.met)
    yield 0.6 * any(not fact.value and others.intersection(concept(fact.concept).ingredients) for fact in met)


@lru_cache(maxsize=8192)
def _alternatives(text: str) -> list[tuple[frozenset[str], frozenset[str]]]:
    parts = (polarity(part) for part in ALTERNATIVES.split(text))
    return [(said - GENERIC, denied - GENERIC) for said, denied in parts if (said | denied) - GENERIC]


def overlaps(text: str, source: Source) -> list[tuple[float, float]]:
    """For each alternative in a premise: how far the person's words repeat it, and how far they say the opposite."""
    question, index = source.question, source.index
    found = []
    text, stated, absent = spelt_out(text, index.abbreviations), set(question.stated), set(question.denied)
    for mention in named_in(text):
        if mention.concept in source.met and source.met[mention.concept].fact.status != "allergy":
            stated.update(terms(text[mention.start : mention.end]))
        elif denial_of(mention.concept, question.facts):
            absent.update(terms(text[mention.start : mention.end]))
    for said, denied in _alternatives(text):
        weights = {term: index.rarity(term) for term in (said | denied) - index.title if not term[0].isdigit()}
        agreeing = _share(weights, said & stated | denied & absent)
        found.append((agreeing, _share(weights, said & absent | denied & stated)))
    return found


def word_overlap(premise: Premise, source: Source) -> tuple[float, float]:
    """The most that the person's words agree with a premise, and the most that they oppose it."""
    if premise.node.text not in source.overlaps:
        agreeing, opposed = zip((0.0, 0.0), *overlaps(premise.node.text, source), strict=True)
        source.overlaps[premise.node.text] = max(agreeing), max(opposed)
    agreeing_most, opposed_most = source.overlaps[premise.node.text]
    return (opposed_most, agreeing_most) if premise.exception else (agreeing_most, opposed_most)


def _premise_signals(candidate: Candidate) -> Iterator[float]:
    source = candidate.source
    found = [word_overlap(premise, source) for premise in candidate.conditions if not premise.ranges]
    topics = [word_overlap(premise, source) for premise in candidate.path.premises if premise.relation == "topic"]
    yield from found[-1] if found else (0, 0)
    yield min((agreeing for agreeing, _ in found), default=0)
    yield max((agreeing for agreeing, _ in found), default=0)
    yield max((opposed for _, opposed in found + topics), default=0)
    yield min(sum(agreeing < 0.2 for agreeing, _ in found), 2) / 2
    yield max((agreeing for agreeing, _ in topics), default=0)
    yield topics[-1][0] if topics else 0
    yield max((word_overlap(premise, source)[0] for premise in candidate.conditions if premise.ranges), default=0)
    yield _share(source.weights, source.index.terms[candidate.row], source.question.denied)


def _number_signals(candidate: Candidate) -> Iterator[float]:
    question = candidate.source.question
    kinds = {"person": [0.0] * 3, "words": [0.0] * 3, "other": [0.0] * 3}
    for premise, verdict in candidate.verdicts:
        is_personal = premise.ranges[0].measure in PERSON_MEASURES
        kind = "other" if not is_personal else "person" if any(r.unit for r in premise.ranges) else "words"
        kinds[kind][("met", "not_met", "unknown").index(verdict.status)] += 0.5
    yield from (min(count, 1) and 0.5 + min(count, 1) / 2 for counts in kinds.values() for count in counts)
    met = {r.measure for premise, verdict in candidate.verdicts if verdict.status == "met" for r in premise.ranges}
    yield bool(met - {"age", "duration"})
    yield any(q.measure not in ("age", "duration", "dose", *met) for q in question.quantities)
    yield any(not question.unmeasured.isdisjoint(verdict.missing) for _, verdict in candidate.verdicts)
    yield bool(met and candidate.path.urgency) and any(
        r.unit for p, v in candidate.verdicts if v.status == "met" for r in p.ranges
    )
    stated = read_premise(candidate.words)
    for group in (
        [r for r in stated if r.measure in PERSON_MEASURES],
        [r for r in stated if r.measure not in PERSON_MEASURES],
    ):
        statuses = {check([bounds], question.quantities).status for bounds in group}
        yield from ("met" in statuses, "not_met" in statuses)
    yield any(bounds.measure == "duration" for bounds in stated)
    ages = [r for r in (*stated, *(r for p in candidate.conditions for r in p.ranges)) if r.measure == "age"]
    for_children = bool(ages) and all(age.high is not None and age.high <= ADULT for age in ages)
    for_adults = bool(ages) and all((age.low or 0) >= ADULT for age in ages)
    yield from (for_children and question.about_child, for_children and not question.about_child)
    yield from (for_adults and question.about_child, for_adults and not question.about_child)


def _shape_signals(candidate: Candidate, role: Role) -> Iterator[float]:
    path, question = candidate.path, candidate.source.question
    origins = {premise.origin for premise in candidate.conditions}
    yield from (path.urgency == level for level in (1, 2, 3))
    yield from (origin in origins for origin in ("item", "row", "clause", "heading"))
    yield any(premise.exception for premise in path.premises)
    yield from (path.purpose == purpose for purpose in PURPOSES)
    yield path.purpose in question.intents
    yield path.for_patients == (role == "patient")
    yield not path.for_patients
    yield candidate.gives_dose
    yield candidate.gives_dose and "dosage" in question.intents
    yield from (bool(cue.search(candidate.words)) for cue in (PROHIBITION, REASSURANCE, POINTS_ELSEWHERE))
    yield math.log1p(len(candidate.words)) / 3 - 1
    yield min(len(path.context), 4) / 4
    yield 1 / (1 + candidate.row)
    rows = candidate.source.index.passage_rows[path.passage]
    yield 1 / (1 + candidate.row - rows[0])
    yield 1 / len(rows)
