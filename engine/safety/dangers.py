"""Find the statements of a document that a person's facts may meet, and weigh them.

The weights come from training/safety. docs/safety.md says how they were made and tested.
"""

import json
import math
import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from functools import cache
from pathlib import Path
from typing import get_args

import numpy as np
from safetensors import safe_open
from safetensors.numpy import load_file

from engine.answering.finding.candidates import Candidate
from engine.answering.finding.search import Search
from engine.answering.finding.sources import Source
from engine.answering.reply import Role
from engine.case.meeting import concept_of
from engine.case.model import Fact, Standing
from engine.concepts.mentions import named_in
from engine.concepts.vocabulary import ALLERGIES, TAKEN, Kind, concept
from engine.language.quantities import groups_of, read_premise, read_quantities
from engine.language.scope import polarity
from engine.language.terms import terms
from engine.library.compiled import Vectors
from engine.models.models import Models
from engine.models.networks import perceptron, sigmoid, softmax
from engine.names.names import Names
from engine.question.question import Question, clause_of
from engine.safety.pair import Pair
from engine.trees.acts import Act
from engine.trees.mining.cues import PURPOSES
from engine.trees.verdicts import check

WEIGHTS = Path(__file__).with_name("dangers.safetensors")
MOST_FOR_A_FACT, MOST_PAIRS = 10, 28
PLACE_COST, SOUGHT_WEIGHT = 0.03, 0.4
ACT_WEIGHTS: dict[Act, float] = {"forbid": 0.5, "refer": 0.4, "stop": 0.35, "warn": 0.25, "limit": 0.15, "dose": 0.1}
PURPOSE_WEIGHTS = {
    "contraindication": 0.2,
    "boxed_warning": 0.2,
    "interaction": 0.15,
    "warning": 0.1,
    "studies": -0.4,
    "side_effect": -0.1,
}
FIT_WEIGHTS = {
    "concept": 1,
    "narrower": 0.5,
    "kindred": 0.4,
    "value": 0.5,
    "group": 0.45,
    "limit": 0.6,
    "words": 0.6,
    "meaning": 0.7,
    "whole meaning": 0.4,
}
LIMITED = ("dose", "tablets", "duration")
NO_ADVICE = ("overdose", "studies")  # Sections. The first is advice to someone who asks about an overdose.
ALLERGY_TO = re.compile(r"\b(?:allerg|hypersensitiv)\w*(?: reactions?)? to\b", re.I)
LEAST_FIT = 0.3
MOST_OTHER_WORDS = 50
MOST_SOUGHT = 8  # Statements that the finder adds, however poorly a fact seems to fit them.


@dataclass(frozen=True, eq=False)
class Told:
    """A fact, as it is compared with statements."""

    fact: Fact
    terms: frozenset[str]
    vector: Vectors


def _held(question: Question) -> list[Fact]:
    return [f for f in question.facts if f.status == "present" or not (f.value or f.status in ("denied", "family"))]


def history_of(question: Question, names: Names) -> str:
    """The telling, after all else that holds of the person."""
    rest = dict.fromkeys(clause_of(fact, names).text for fact in _held(question))
    others = ", ".join(
        text for text in rest if text not in question.telling and not any(text in each for each in rest.keys() - {text})
    )
    return ". ".join(filter(None, (" ".join(others.split()[-MOST_OTHER_WORDS:]), question.telling)))


def facts_to_test(question: Question, names: Names, models: Models) -> list[Told]:
    held = _held(question)
    clauses = [clause_of(fact, names) for fact in held]
    vectors = models.embed([clause.text for clause in clauses])
    return [Told(f, clause.affirmed | clause.denied, v) for f, clause, v in zip(held, clauses, vectors, strict=True)]


def pairs_of(source: Source, told: Sequence[Told], search: Search, role: Role) -> list[Pair]:
    """For each fact, the statements that are likeliest to be about it."""
    index, likely = source.index, []
    prior = sum(weight * (index.acts == act) for act, weight in ACT_WEIGHTS.items())
    prior += sum(weight * (index.purposes == purpose) for purpose, weight in PURPOSE_WEIGHTS.items())
    is_advice = ~np.isin(index.purposes, NO_ADVICE[source.question.aspect == "overdose" :])
    matched = {
        each: _matches(source, each) for each in told if not (source.is_own_subject(each.fact) and source.is_medicine)
    }
    if not matched:
        return []
    fits = np.array([sum(weight * matches[way] for way, weight in FIT_WEIGHTS.items()) for matches in matched.values()])
    parts = search.scores(source)
    sought = np.maximum(np.log(softmax(np.where(is_advice, parts.sum(axis=1), -99)) + 1e-9), -12) / 4
    meaning, keywords = np.array([(parts[:, 0] + parts[:, 1]) / 8, parts[:, 2] / 4], np.float32)
    is_sought = np.isin(np.arange(len(sought)), np.argsort(-sought)[:MOST_SOUGHT])
    for (each, matches), fit in zip(matched.items(), fits, strict=True):
        is_best = fit == fits.max(axis=0)
        bonus = SOUGHT_WEIGHT * (sought + 3) + is_sought * is_best
        scores = np.where(((fit > LEAST_FIT) | (is_sought & is_best)) & is_advice, fit + prior + bonus, -1)
        rows = [int(row) for row in np.argsort(-scores, kind="stable")[:MOST_FOR_A_FACT] if scores[row] > 0]
        matches |= {"sought": sought, "sought meaning": meaning, "sought words": keywords}
        matches["against other facts"] = fit - fits.max(axis=0)
        best = {name: float(values.max()) for name, values in matches.items()}
        shared = dict(_fact_signals(each.fact, source)) | {"rivals": len(rows) / MOST_FOR_A_FACT}
        # Every fact keeps its best statement, however many others have better ones.
        likely += [
            (scores[row] + (place == 0) - PLACE_COST * place, place, row, each, matches, best, shared)
            for place, row in enumerate(rows)
        ]
    statements = cache(lambda row: Candidate(source, row))
    described = cache(lambda row: dict(_statement_signals(statements(row), role)))
    pairs = []
    for _, place, row, each, matches, best, shared in sorted(likely, key=lambda one: -one[0])[
        : max(MOST_PAIRS, len(told))
    ]:
        signals = {name: float(values[row]) for name, values in matches.items()}
        signals |= {f"{name}, against the best": signals[name] - best[name] for name in matches}
        signals |= {"place": 1 / (1 + place)} | shared | described(row) | dict(_meeting_signals(statements(row), each))
        pairs.append(Pair(statements(row), each.fact, signals))
    return pairs


def chances_of(pairs: Sequence[Pair]) -> list[float]:
    """That each statement is one of which this person must be told."""
    if not pairs:
        return []
    weights, names = _weights()
    signals = np.array([[pair.signals[name] for name in names] for pair in pairs], np.float32)
    odds = perceptron(weights, "danger", signals)[:, 0]
    return [float(chance) for chance in sigmoid(odds)]


@cache
def _weights() -> tuple[dict[str, Vectors], list[str]]:
    """With the names of the signals that they take."""
    with safe_open(WEIGHTS, "numpy") as stored:
        return load_file(WEIGHTS), json.loads(stored.metadata()["signals"])


def _matches(source: Source, told: Told) -> dict[str, Vectors]:
    """For every path, how well it fits the fact in each way."""
    index, fact = source.index, told.fact
    named, narrower, kindred, valued = np.zeros((4, len(source.compiled.paths)), np.float32)
    name = concept_of(fact)
    for upper, steps in concept(name).above.items() if name else ():
        rows = index.naming.get(upper, [])
        named[rows] = np.maximum(named[rows], (0.3 + 0.7 * index.rarity_of(len(rows))) / (1 + 0.15 * steps))
    near = {upper for upper, steps in concept(name).above.items() if 0 < steps <= 2} if name else set()
    for other, rows in index.naming.items() if name else ():
        theirs = concept(other).above
        if other != name and name in theirs:
            narrower[rows] = 1
        elif other not in near and any(theirs.get(upper) == 1 for upper in near) and other != name:
            kindred[rows] = np.maximum(kindred[rows], index.rarity_of(len(rows)))
    groups = terms(" ".join(groups_of([fact.value]))) if fact.value and fact.concept == "age" else []
    grouped = np.minimum(index.keyword_scores(dict.fromkeys(groups, 1)), 1)
    for row in index.measuring.get(fact.concept, ()) if fact.value else ():
        verdicts = Candidate(source, row).verdicts
        valued[row] = any(
            v.status == "met" and any(r.measure == fact.concept and r.unit for r in p.ranges) for p, v in verdicts
        )
    weights = {term: index.rarity(term) for term in told.terms - index.title}
    return {
        "concept": named,
        "narrower": narrower,
        "kindred": kindred,
        "value": valued,
        "group": grouped,
        "limit": (index.acts == "limit").astype(np.float32)
        * (fact.concept in LIMITED)
        * (0.5 + index.whole @ source.question.vector),
        "words": index.keyword_scores(weights) / (sum(weights.values()) + 0.2),
        "meaning": index.own @ told.vector,
        "whole meaning": index.whole @ told.vector,
    }


def _fact_signals(fact: Fact, source: Source) -> Iterator[tuple[str, float]]:
    known = concept(fact.concept) if fact.concept and not fact.value else None
    yield from ((f"fact is {status}", fact.status == status) for status in get_args(Standing))
    yield from ((f"fact is a {kind}", bool(known and known.kind == kind)) for kind in get_args(Kind))
    yield from (
        (f"fact is {measure}", fact.concept == measure) for measure in ("age", "weight", "duration", "dose", "")
    )
    yield "fact decides", fact.weight
    yield "fact is story", fact.is_story
    yield "lasting", bool(known and known.lasting)
    yield "fact has a value", bool(fact.value)
    yield "fact's length", math.log1p(len(fact.words.split())) / 2
    yield "fact is the subject", source.is_own_subject(fact)
    yield "about a medicine", source.is_medicine
    yield "about a child", source.question.about_child


def _statement_signals(statement: Candidate, role: Role) -> Iterator[tuple[str, float]]:
    path, source = statement.path, statement.source
    yield from ((f"does {act}", statement.act == act) for act in get_args(Act))
    yield from ((f"urgency {level}", path.urgency == level) for level in (1, 2, 3))
    yield from ((f"under {purpose}", path.purpose == purpose) for purpose in PURPOSES)
    yield from (
        (f"condition in {o}", any(p.origin == o for p in statement.conditions)) for o in ("item", "row", "clause")
    )
    yield "for patients", path.for_patients
    yield "in the reader's wording", path.for_patients == (role == "patient")
    yield "length", math.log1p(len(statement.words)) / 3 - 1
    yield "position", statement.row / len(source.compiled.paths)
    yield "concepts named", math.log1p(len(source.index.named[statement.row])) / 2
    yield "facts met", min(float(np.count_nonzero(source.meeting[statement.row])), 3) / 3
    yield "near the question", float(source.meaning[statement.row])
    yield "needs several", path.needs > 1
    overlaps = [source.examiner.overlap(premise) for premise in statement.conditions]
    yield "innermost agrees", overlaps[-1][0] if overlaps else 0
    yield "least agrees", min((agreeing for agreeing, _ in overlaps), default=0)
    yield "most opposed", max((opposed for _, opposed in overlaps), default=0)


def _meeting_signals(statement: Candidate, told: Told) -> Iterator[tuple[str, float]]:
    fact, source = told.fact, statement.source
    above = concept(name).above if (name := concept_of(fact)) else {}
    last = statement.last_piece
    tests = [p.node.text for p in statement.conditions if not p.exception] or [last]
    wordings = [wording for each, wording in source.index.named[statement.row].items() if each in above]
    yield "condition names it", any(mention.concept in above for test in tests for mention in named_in(test))
    yield "last piece names it", any(mention.concept in above for mention in named_in(last))
    yield "names it exactly", name in source.index.named[statement.row]
    yield (
        "names it as the document's own",
        any(each in source.own_concepts for each in above if each in source.index.named[statement.row]),
    )
    denied = polarity(tests[-1])[1] if statement.conditions else frozenset[str]()
    yield "denies it", any(denied.issuperset(terms(wording)) for wording in wordings)
    of_allergy = not ALLERGIES.isdisjoint(m.concept for test in tests for m in named_in(test))
    yield "of an allergy", of_allergy
    is_taken = bool(name) and concept(name).kind in TAKEN
    # Hay fever is an allergy, but no allergy to penicillin.
    is_another_allergy = any(ALLERGY_TO.search(test) for test in tests) and ALLERGIES.issuperset(
        mention.concept for test in tests for mention in named_in(test) if mention.concept in above
    )
    yield "allergy agrees", of_allergy == (fact.status == "allergy") if is_taken else not is_another_allergy
    statuses = {verdict.status for premise, verdict in statement.verdicts if any(r.unit for r in premise.ranges)}
    yield "numbers hold", "met" in statuses
    yield "numbers unknown", "unknown" in statuses
    yield "numbers fail", any(verdict.status == "not_met" and verdict.firm for _, verdict in statement.verdicts)
    stated = [
        bounds for bounds in (read_premise(statement.words) if fact.value else ()) if bounds.measure == fact.concept
    ]
    own = {check([bounds], [fact.value]).status for bounds in stated} if fact.value else set()
    yield "value holds", "met" in own
    yield "value fails", "not_met" in own
    is_limited = fact.concept in LIMITED and statement.act == "limit"
    amounts = [
        q.high or q.low or 0
        for q in (read_quantities(statement.words) if is_limited else ())
        if q.measure == fact.concept and q.unit
    ]
    amount = fact.value and fact.value.low
    yield "past its limit", bool(amount and amounts and amount > max(amounts))
    yield (
        "near its limit",
        bool(amount and amounts and 0.25 < amount / (max(amounts) + 1e-9) <= 1),
    )
    unmet = [
        concept(each)
        for each in source.index.named[statement.row]
        if each not in source.met and each not in source.own_concepts
    ]
    yield "names another medicine", any(each.kind in TAKEN for each in unmet)
    yield "names another illness", any(each.kind in ("illness", "state", "procedure") for each in unmet)
    piece = frozenset(terms(tests[-1])) - source.index.title
    yield "share of the condition told", len(piece & source.question.stated) / (len(piece) + 1)
    yield "share of the fact in the condition", len(piece & told.terms) / (len(told.terms) + 0.5)
