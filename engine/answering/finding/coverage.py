"""Whether a document is for what was asked: this form of the medicine, this illness, and the other things named."""

import re
from collections.abc import Collection, Iterator

from engine.answering.finding.candidates import Candidate
from engine.answering.finding.sources import Source
from engine.case.model import Fact
from engine.concepts.vocabulary import TAKEN, TREATED, concept
from engine.question.question import DECIDING
from engine.question.values import ON_GIVING
from engine.trees.aspects import DOSE
from engine.trees.dimensions import worded_values

SWALLOWED_WHOLE = frozenset(("tablet", "capsule"))  # People call either by the other's name.


def is_other_form(best: Candidate) -> bool:
    """They ask how to give "cipro ear drops", and this is the tablets' label."""
    source, question, product = best.source, best.source.question, best.source.compiled.document.product
    if product is None or not (question.aspect == "dose" or (question.aspect in ON_GIVING and best.gives_dose)):
        return False
    own = set(_routes_in(f"{product.form}, {product.route}"))
    if not own or not any(map(_routes_in, _around_its_name(source))):
        return False
    own.update(*source.index.choosing(DOSE, "route"), SWALLOWED_WHOLE if own & SWALLOWED_WHOLE else ())
    return "route" in question.values and own.isdisjoint(question.values["route"])


def is_beside_the_point(best: Candidate) -> bool:
    """They ask about no aspect that we know, such as parking, and mostly in words that the document lacks."""
    source, question = best.source, best.source.question
    weights = {term: question.weights[term] for term in question.focus - source.index.title}
    lacking = sum(weight for term, weight in weights.items() if not source.index.has(term))
    is_apart = source.index.terms[best.row].isdisjoint(weights) and lacking > sum(weights.values()) / 2
    return question.aspect == "other" and is_apart


def _routes_in(text: str) -> frozenset[str]:
    return worded_values(text).get("route", frozenset())


def _around_its_name(source: Source) -> Iterator[str]:
    """In "on IV heparin, how much apixaban?" the route is another medicine's."""
    case = source.question.case
    said = ". ".join((*case.person.said, *(ask.words for ask in case.asks)))
    for subject in (subject for ask in case.asks for subject in ask.subjects if subject.concept):
        if source.medicines.intersection(concept(subject.concept).ingredients):
            yield from re.findall(rf"(?:\w+ )?{re.escape(subject.words)}(?: \w+){{0,2}}", said)


def coverage_signals(best: Candidate) -> Iterator[float]:
    """What the question names, and neither the document nor the branch does."""
    source, index, question = best.source, best.source.index, best.source.question
    facts = [fact for fact in question.facts if _may_decide(fact, source)]
    asked = [fact for fact in facts if any(fact.words in ask.words for ask in question.case.asks)]
    nearby = {name for row in index.passage_rows[best.path.passage] for name in index.named[row]}
    for told in (asked, facts):
        for kinds in (TAKEN, TREATED):
            named = {fact.concept for fact in told if concept(fact.concept).kind in kinds}
            for spoken_of in (index.naming.keys(), nearby):
                yield any(_is_foreign(name, spoken_of) for name in named)
    illnesses = {fact.concept for fact in facts if concept(fact.concept).kind in TREATED}
    is_unlisted = bool(illnesses and index.indications) and all(_is_foreign(n, index.indications) for n in illnesses)
    yield is_unlisted and question.aspect in ON_GIVING
    yield is_unlisted and best.gives_dose


def _may_decide(fact: Fact, source: Source) -> bool:
    is_named = bool(fact.concept) and not fact.value and fact.status in ("present", "supposed")
    return is_named and fact.weight >= DECIDING and not source.is_own_subject(fact)


def _is_foreign(name: str, spoken_of: Collection[str]) -> bool:
    """Neither it, nor what it is directly a kind of, nor a kind of it."""
    near = {upper for upper, steps in concept(name).above.items() if steps <= 1}
    return near.isdisjoint(spoken_of) and not any(name in concept(other).above for other in spoken_of)
