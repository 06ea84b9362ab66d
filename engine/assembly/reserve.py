"""The paper's external documents: found by keywords alone.

One that has not been prepared is compiled when a question first reaches it, within a budget, and is then kept.
"""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from functools import cached_property

import numpy as np
from cachetools import LRUCache

from engine.answering.consultation import Consultation
from engine.answering.deciding import Decision
from engine.answering.finding.sources import Source, may_answer
from engine.assembly.joining import at_level, joined
from engine.concepts.vocabulary import concept
from engine.documents.model import Block, Document
from engine.language.terms import terms
from engine.library.compiled import Compiled
from engine.library.compiler import Compiler
from engine.library.library import Library
from engine.library.paths import index_of
from engine.library.prepared import Prepared
from engine.models.models import Models
from engine.names.names import subject_of
from engine.question.question import Question
from engine.trees.mining.cues import purpose_of
from engine.trees.mining.mined_path import size
from engine.trees.mining.outline import Group, groups

SUITS_FROM = 0.6  # The library's confidence at which the reserve is left alone.
CLEARLY_BETTER = 0.15
MOST_FOUND = 24
MOST_COMPILED = 3
MOST_CHARACTERS = 12_000  # To compile for one question. Of a longer document, only a part is compiled.
DOCUMENTS_IN_MEMORY = 32
NEAR_TITLE = 0.45
NEAR_WITH_A_WORD = 0.25  # Enough for a title that shares a word with the question.
TITLE_MARGIN = 0.2
NAMED_BONUS = HEADING_BONUS = 0.15
BARS = 100  # Who must not take a medicine is always among the passages.
PLACE_PENALTY = 0.005  # For each place down the keyword ranking.


class Reserve:
    def __init__(self, models: Models) -> None:
        self._models = models
        self._recent = LRUCache[object, Compiled](DOCUMENTS_IN_MEMORY)

    def warm_up(self, library: Library) -> None:
        if Prepared(library).is_lacking_any():
            self._compiler  # noqa: B018

    def improve(self, consultation: Consultation, question: Question, decision: Decision) -> Decision:
        """Where the library's passage does not suit, the reserve's replaces it or is added to it."""
        own, strays = decision.reply, _strays(decision)
        if own.kind == "follow_up" or (own.kind == "answer" and own.confidence >= SUITS_FROM and not strays):
            return decision
        if not (sources := self._sources(consultation, question)):
            return decision
        ranking = consultation.rank(sources)
        # A conversation cannot yet return to a reserve document, so its branches are shown and not asked about.
        found = consultation.decider().decide(ranking, (), may_ask=False)
        reply = at_level(found.reply, "reserve")
        if strays and found.answers and not _strays(found):
            own = replace(own, confidence=0)
        if reply.excerpts and own.kind == "no_answer" and reply.confidence > own.confidence:
            return replace(found, reply=reply)
        if reply.kind != "answer" or reply.confidence < max(consultation.min_confidence, own.confidence):
            return decision
        is_warning = _warns(decision)
        if own.kind == "no_answer" or (reply.confidence >= own.confidence + CLEARLY_BETTER and not is_warning):
            return replace(found, reply=reply)
        if is_warning and not _warns(found):
            return decision
        return replace(
            decision, reply=joined(decision.reply, reply), also=(*decision.also, *filter(None, [found.chosen]))
        )

    @cached_property
    def _compiler(self) -> Compiler:
        return Compiler(self._models)

    def _sources(self, consultation: Consultation, question: Question) -> list[Source]:
        telling = sorted(question.affirmed, key=lambda term: (-question.weights[term], term))
        hits = consultation.library.reserve(telling, MOST_FOUND, clinician_documents=consultation.clinician_documents)
        documents = [hit for hit in hits if may_answer(consultation.names.medicines_of(hit), question)]
        chosen = self._compiled(self._likeliest(documents, question), question, Prepared(consultation.library))
        compiled = [found for found in chosen if found.paths]
        if not compiled:
            return []
        keywords = np.array([_keyword_scores(found, question) for found in compiled], np.float32)
        keywords /= np.maximum(keywords.max(axis=0), 1.0)
        sources = []
        for found, scores in zip(compiled, keywords, strict=True):
            medicines = consultation.names.medicines_of(found.document)
            meanings = found.vectors[0] @ question.vector, (found.passage_vectors @ question.vector).max()
            named = not medicines.isdisjoint(question.medicines), _is_named(found.document, question)
            sources.append(Source(found, np.array([*scores, *meanings, *named], np.float32), medicines, question))
        return [source for source in sources if source.is_named or not source.is_medicine]

    def _compiled(self, documents: Sequence[Document], question: Question, prepared: Prepared) -> Iterator[Compiled]:
        """The short ones go first, and the rest share what is left of the budget."""
        room = MOST_CHARACTERS
        for number, document in enumerate(sorted(documents, key=lambda each: len(each.text))):
            key: object = prepared.key(document.id)
            if (found := self._recent.get(key) or prepared.load(document.id)) is None:
                part = _part_for(document, question, share := room // (len(documents) - number))
                room -= min(len(document.text), share)
                key = key if part is document else part
                found = self._recent.get(key) or self._compiler.compile(part)
                if part is document:
                    prepared.save(found)
            self._recent[key] = found
            yield found

    def _likeliest(self, documents: Sequence[Document], question: Question) -> list[Document]:
        """Titles are cheap to embed, and keep a stray keyword from costing a compilation."""
        if not documents:
            return []
        fits = self._models.embed([document.title for document in documents]) @ question.vector
        named = np.array([_is_named(document, question) for document in documents])
        shares_word = [not question.affirmed.isdisjoint(terms(document.title)) for document in documents]
        near = named | (fits >= np.where(shares_word, NEAR_WITH_A_WORD, NEAR_TITLE))
        headed = np.array(
            [is_near and _has_heading_for(d, question) for d, is_near in zip(documents, near, strict=True)]
        )
        fits = (fits + NAMED_BONUS * named + HEADING_BONUS * headed - PLACE_PENALTY * np.arange(len(fits))) * near
        leaders = np.argsort(-fits, kind="stable")[:MOST_COMPILED]
        return [documents[index] for index in leaders if near[index] and fits[index] >= fits.max() - TITLE_MARGIN]


def _has_heading_for(document: Document, question: Question) -> bool:
    """Of several documents on one subject, the one with a section on what is asked."""
    asked = question.focus - set(terms(document.title))
    headings = (block.span.of(document.text) for block in document.blocks if block.kind == "heading")
    return any(not asked.isdisjoint(terms(heading)) for heading in headings)


def _part_for(document: Document, question: Question, room: int) -> Document:
    """Its passages that bear most on the question and the person, under their headings. `grow` compiles the rest."""
    if len(document.text) <= room:
        return document
    weights = dict.fromkeys(question.stated, 1.0) | question.weights

    def worth(group: Group) -> float:
        headings = [heading.span.of(document.text) for heading in group.headings]
        found = set(terms(" ".join((*headings, group.span.of(document.text)))))
        return sum(weights[term] for term in found & weights.keys()) + BARS * (
            purpose_of(headings) == "contraindication"
        )

    kept = set[Block]()
    for group in sorted((each for each in groups(document) if size([each.span]) <= room), key=worth, reverse=True):
        if (cost := size([block.span for block in (*group.headings, *group.blocks) if block not in kept])) <= room:
            kept.update(group.headings, group.blocks)
            room -= cost
    return replace(document, blocks=tuple(block for block in document.blocks if block in kept))


def _strays(decision: Decision) -> bool:
    """The question names an illness, and the answer's document speaks neither of it nor of any other complaint told."""
    if not decision.answers or (source := decision.answers[0].source).is_named:
        return False
    asked = (subject.concept for ask in source.question.case.asks for subject in ask.subjects)
    kinds = {name: concept(name).kind for name in (*asked, *(fact.concept for fact in source.question.facts)) if name}
    spoken = (kinds.get(name) for name in (*source.index.naming, *source.own_concepts))
    return "illness" in kinds.values() and {"illness", "symptom"}.isdisjoint(spoken)


def _warns(decision: Decision) -> bool:
    """A referral or a contraindication is never replaced, nor softened by milder advice beside it."""
    return decision.chosen is not None and (decision.chosen.path.urgency > 0 or decision.chosen.act == "forbid")


def _is_named(document: Document, question: Question) -> bool:
    products = (document.product.name, *document.product.ingredients) if document.product else ()
    names = (frozenset(terms(name)) for name in (subject_of(document.title), *document.aliases, *products))
    return any(name and name <= question.affirmed for name in names)


def _keyword_scores(compiled: Compiled, question: Question) -> tuple[float, float, float]:
    """The question's weight in the title, the text and the best passage."""
    index, weights = index_of(compiled), {term: question.weights[term] for term in question.affirmed}
    passages = (sum(weights[term] for term in weights.keys() & (found | index.title)) for found in index.passage_terms)
    in_text = sum(weight for term, weight in weights.items() if index.has(term))
    return sum(weights[term] for term in weights.keys() & index.title), in_text, max(passages)
