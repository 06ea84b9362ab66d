"""Passage assembly: answer each further question of a message, from as near to the chosen path as possible.

The order is one passage, the same tree, trees linked in the lattice, and anything else last. An answer is only ever
added to, and each addition is sought only after a cheap test has shown that something is missing.
"""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from functools import cached_property

import numpy as np

from engine.answering.consultation import Consultation
from engine.answering.deciding import Decision
from engine.answering.finding.candidates import Candidate
from engine.answering.finding.ranking import Ranking
from engine.answering.reply import Level, Note, Reply
from engine.assembly.disagreement import differs, dissenter
from engine.assembly.joining import at_level, joined
from engine.assembly.reserve import Reserve
from engine.case.model import Ask, Case
from engine.language.terms import terms
from engine.question.question import Question

NEARNESS: dict[Level, float] = {"passage": 1.0, "tree": 0.9, "lattice": 0.7, "other": 0.4}
MOST_LINKED = 8
COVERED = 0.75  # The share of a question's point that the answer must hold.


def leading_asks(case: Case) -> tuple[Ask, ...]:
    """The first ask, with those that only put it in other words."""
    first = case.asks[0]
    return tuple(ask for ask in case.asks if (ask.subjects, ask.aspect) == (first.subjects, first.aspect))


def assemble(
    consultation: Consultation, reserve: Reserve, case: Case, ranking: Ranking, decision: Decision
) -> Decision:
    further = [ask for ask in case.asks if ask not in leading_asks(case)]
    while decision.reply.reason == "not_covered" and further:
        question = consultation.question(case, [further.pop(0)])
        ranking = consultation.rank(consultation.sources(question))
        found = consultation.decider().decide(ranking, (), may_ask=False)
        decision = found if found.chosen else decision
    chosen = decision.chosen
    if chosen is None or decision.reply.kind != "answer":
        return decision
    assembly, reply, also = Assembly(consultation, reserve, chosen), decision.reply, decision.also
    national = ranking.national if ranking.national and differs(chosen, ranking.national) else None
    if (other := national or dissenter(chosen, ranking.pool)) and "side_by_side" not in reply.notes:
        note: Note = "local_first" if national else "sources_differ"
        reply = joined(replace(reply, notes=(*reply.notes, note)), assembly.told(other).reply)
        also += (other,)
    for found in assembly.additions(case, further):
        if found.chosen and not _is_shown(found.chosen, reply) and not _undermines(found.chosen, chosen):
            reply, also = joined(reply, found.reply), (*also, found.chosen, *found.also)
    return replace(decision, reply=reply, also=also)


@dataclass(frozen=True)
class Assembly:
    consultation: Consultation
    reserve: Reserve
    chosen: Candidate

    def additions(self, case: Case, asks: Sequence[Ask]) -> Iterator[Decision]:
        questions = (self.consultation.question(case, [ask]) for ask in asks if not self._covers(ask, case))
        return map(self._answered, questions)

    def told(self, other: Candidate) -> Decision:
        reply = self.consultation.decider().answer(other, 1.0)
        return Decision(at_level(reply, self.level(other)), other)

    def level(self, other: Candidate) -> Level:
        own, path, library = self.chosen.path, other.path, self.consultation.library
        if not library.is_compiled(path.document):
            return "reserve"
        if (path.document, path.passage) == (own.document, own.passage):
            return "passage"
        if library.tree_id(path.document, path.id) == library.tree_id(own.document, own.id):
            return "tree"
        # A document's trees all have its subject as an attribute, so they lie under one concept.
        return "lattice" if path.document == own.document or path.document in self._linked else "other"

    @cached_property
    def _linked(self) -> set[str]:
        path, shown = self.chosen.path, self.consultation.clinician_documents
        asked = [name for name, (nearest, *_) in self.chosen.source.question.met.items() if not nearest.steps]
        found = self.consultation.library.linked_documents(
            path.document, path.id, asked, MOST_LINKED, clinician_documents=shown
        )
        return {document for document, _ in found}

    def _covers(self, ask: Ask, case: Case) -> bool:
        index = self.chosen.source.index
        if ask.subjects != case.asks[0].subjects:
            return False
        weights = {term: index.rarity(term) for term in set(terms(ask.words)) - index.title}
        held = sum(weight for term, weight in weights.items() if term in index.terms[self.chosen.row])
        return held >= COVERED * sum(weights.values())

    def _answered(self, question: Question) -> Decision:
        consultation = self.consultation
        ranking = consultation.rank(consultation.sources(question))
        nearness = np.log([NEARNESS[self.level(other)] for other in ranking.candidates], dtype=np.float32)
        found = consultation.decider().decide(ranking.weighted(nearness), (), may_ask=False)
        if not found.chosen:
            return self.reserve.improve(consultation, question, found)
        return replace(found, reply=at_level(found.reply, self.level(found.chosen)))


def _is_shown(candidate: Candidate, reply: Reply) -> bool:
    shown = [(reply.answer or "", 0), *((quote.text, quote.passage) for quote in reply.also)]
    pieces = [span.of(candidate.source.compiled.document.text) for span in candidate.path.quote]
    texts = (text for text, passage in shown if reply.passages[passage].document == candidate.path.document)
    return any(all(piece in text for piece in pieces) for text in texts)


def _undermines(other: Candidate, chosen: Candidate) -> bool:
    """No home remedy beside "get help now", and no dose beside a reason not to take the medicine."""
    if other.path.document != chosen.path.document:
        return False
    return (other.gives_dose and chosen.act == "forbid") or (chosen.path.urgency > 1 and not other.path.urgency)
