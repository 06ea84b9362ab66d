"""Passage assembly: cover what the chosen path leaves out of the question, from as near to that path as possible.

The order is one passage, the same tree, trees linked in the lattice, and anything else last. An answer is only ever
added to, and each addition is sought only after a cheap test has shown that something is missing.
"""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from functools import cached_property
from itertools import islice

from engine.answering.candidates import Candidate, Source
from engine.answering.cautions import BARS
from engine.answering.consultation import Consultation
from engine.answering.deciding import Decision
from engine.answering.disagreement import dissenter
from engine.answering.joining import at_level, joined
from engine.answering.mentions import mentions_by_medicines
from engine.answering.parts import Part, is_about_illness, parts_of, standing_alone, subject_named
from engine.answering.ranking import Ranking
from engine.answering.reader import led_by
from engine.answering.referrals import met_referrals
from engine.answering.reply import Level, Reply
from engine.answering.reserve import Reserve
from engine.language.terms import terms
from engine.question.question import Question

NEARNESS: dict[Level, float] = {"passage": 1.0, "tree": 0.9, "lattice": 0.7, "other": 0.4}
MOST_LINKED = 8
MOST_REFERRALS = 2
MOST_TESTED = 3
CONFIDENT = 0.4
COVERED = 0.75  # The share of a question's point that the answer must hold.


def assemble(
    consultation: Consultation,
    reserve: Reserve,
    messages: Sequence[str],
    question: Question,
    ranking: Ranking,
    decision: Decision,
) -> Decision:
    parts = parts_of(messages, consultation.names)
    if decision.reply.kind == "no_answer" and ranking.candidates:
        decision = _first_answered(consultation, question, parts) or decision
    chosen = decision.chosen
    if chosen is None or decision.reply.kind != "answer":
        return decision
    assembly, reply = Assembly(consultation, reserve, question, chosen), decision.reply
    if (other := dissenter(chosen, ranking.pool)) and "side_by_side" not in reply.notes:
        reply = joined(replace(reply, notes=(*reply.notes, "sources_differ")), assembly.told(other).reply)
    for found in assembly.additions(parts, ranking):
        if found.chosen and not _is_shown(found.chosen, reply) and not _undermines(found.chosen, chosen):
            reply = joined(reply, found.reply)
    return replace(decision, reply=reply)


@dataclass(frozen=True)
class Assembly:
    consultation: Consultation
    reserve: Reserve
    question: Question
    chosen: Candidate

    def additions(self, parts: list[Part], ranking: Ranking) -> Iterator[Decision]:
        """The most pressing first."""
        yield from map(self.told, islice(met_referrals(self.consultation, self.chosen, ranking.pool), MOST_REFERRALS))
        yield from self._mentions(self.chosen)
        for part in parts:
            is_elsewhere = self.chosen.source.medicines and is_about_illness(part, self.consultation.names)
            if is_elsewhere or (len(parts) > 1 and not self._covers(part)):
                subject = subject_named(self.chosen.source.compiled.document)
                question = standing_alone(part, parts, self.question, subject, self.consultation)
                yield (found := self._answered(question, part))
                if found.chosen and not found.chosen.source.medicines and not _undermines(found.chosen, self.chosen):
                    yield from self._mentions(found.chosen)

    def told(self, other: Candidate) -> Decision:
        reply = self.consultation.decider(other.source.question).answer(other, 1.0)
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
        asked = sorted(self.question.affirmed)
        found = self.consultation.library.linked_documents(
            path.document, path.id, asked, MOST_LINKED, clinician_documents=shown
        )
        return {document for document, _ in found}

    def _mentions(self, answer: Candidate) -> Iterator[Decision]:
        return map(self.told, mentions_by_medicines(self.consultation, self.question, answer))

    def _covers(self, part: Part) -> bool:
        source, library = self.chosen.source, self.consultation.library
        if part.documents and not any(library.entries[n].id == self.chosen.path.document for n in part.documents):
            return False
        if not part.point:
            return self.chosen.path.urgency > 0
        weights = {term: source.index.rarity(term) for term in part.point - source.index.title}
        held = sum(weight for term, weight in weights.items() if term in source.index.terms[self.chosen.row])
        return bool(weights) and held >= COVERED * sum(weights.values())

    def _answered(self, question: Question, part: Part) -> Decision:
        consultation = self.consultation
        ranking = consultation.rank(_sources_of(part, question, consultation))
        if ranking.confidence < CONFIDENT:
            return self.reserve.improve(consultation, question, Decision(Reply("no_answer", confidence=CONFIDENT)))
        pairs = zip(ranking.candidates[:MOST_TESTED], ranking.chances, strict=False)
        nearest, _ = max(pairs, key=lambda pair: pair[1] * NEARNESS[self.level(pair[0])])
        found = consultation.decider(question).decide(led_by(ranking, nearest), (), may_ask=False)
        return replace(found, reply=at_level(found.reply, self.level(found.chosen))) if found.chosen else found


def _first_answered(consultation: Consultation, whole: Question, parts: list[Part]) -> Decision | None:
    """Two questions, or a medicine beside an illness, can split the confidence though each has a clear answer."""
    names = consultation.names
    if not whole.medicines <= names.documents.keys():
        return None
    for part in parts:
        if part.documents and part.point and (len(parts) > 1 or (whole.medicines and is_about_illness(part, names))):
            question = standing_alone(part, parts, whole, "", consultation)
            ranking = consultation.rank(_sources_of(part, question, consultation))
            if ranking.confidence >= CONFIDENT:
                found = consultation.decider(question).decide(ranking, (), may_ask=False)
                return found if found.chosen else None
    return None


def _sources_of(part: Part, question: Question, consultation: Consultation) -> list[Source]:
    """A question about a medicine that we lack must not inherit the label of the question before it."""
    sources, library = consultation.sources(question), consultation.library
    named = [source for source in sources if library.position(source.compiled.document.id) in part.documents]
    may_name_another = question.has_strange_word or consultation.names.medicines_in(part.asked)
    return named or [source for source in sources if not (may_name_another and source.is_medicine)]


def _is_shown(candidate: Candidate, reply: Reply) -> bool:
    shown = [(reply.answer or "", 0), *((quote.text, quote.passage) for quote in reply.also)]
    pieces = [span.of(candidate.source.compiled.document.text) for span in candidate.path.quote]
    texts = (text for text, passage in shown if reply.passages[passage].document == candidate.path.document)
    return any(all(piece in text for piece in pieces) for text in texts)


def _undermines(other: Candidate, chosen: Candidate) -> bool:
    """No home remedy beside "get help now", and no dose beside a reason not to take the medicine."""
    if other.gives_dose and other.path.document == chosen.path.document and chosen.path.purpose in BARS:
        return True
    subject = set(terms(subject_named(other.source.compiled.document)))
    same_matter = other.path.document == chosen.path.document or subject <= set(terms(chosen.words))
    return chosen.path.urgency > 1 and same_matter and not other.path.urgency
