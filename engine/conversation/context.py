"""What the conversation so far says about where to look, and when it must not."""

from dataclasses import replace

import numpy as np

from engine.answering.composing.statements import excerpted
from engine.answering.consultation import Consultation
from engine.answering.deciding import MOST_EXCERPTS, Decision
from engine.answering.finding.ranking import Ranking
from engine.answering.finding.sources import Source
from engine.case.asks import is_complaint
from engine.concepts.vocabulary import concept
from engine.conversation.model import Conversation
from engine.language.quantities import PERSON_MEASURES
from engine.language.terms import terms
from engine.question.question import SET_ASIDE, Question, question_of

AS_SUBJECT = np.array([0, 0, 0, 0, 0, 0, 1], np.float32)  # In a source's signals.


def in_context(sources: list[Source], question: Question, before: Conversation) -> list[Source]:
    """A complaint's leaflet stays the subject until another is named. It speaks for a medicine that has no document."""
    case, asked = question.case, question.subjects
    is_new = any(is_complaint(fact) and fact not in before.case.person.facts for fact in question.facts)
    if is_new or case.about != before.case.about or any(each.medicines & asked for each in sources):
        return sources
    own = [each for each in sources if each.compiled.document.id == before.document and not each.is_medicine]
    if asked:
        return [each for each in own if _names_any(each, asked)] or sources
    subjects = terms(" ".join(subject.words for ask in case.asks for subject in ask.subjects))
    goes_on = case.topic == before.case.topic or all(each.index.has(term) for each in own for term in subjects)
    if own and goes_on and before.thread.seen and not any(each.is_named for each in sources):
        return [replace(own[0], signals=np.maximum(own[0].signals, AS_SUBJECT))]
    return sources


def moved_on(
    consultation: Consultation, before: Conversation, found: Decision, ranking: Ranking
) -> tuple[Decision, Ranking]:
    """A new question that gets an old answer may have been drowned by the story, so it is asked again by itself."""
    again = next(iter(found.answers), None)
    if again is None or again.path.id not in consultation.given:
        return found, ranking
    ask = again.source.question.case.asks[0]
    if ask.words in ("", *(each.words for each in before.case.asks)):
        return found, ranking
    if again.path.urgency and ask.aspect != "get_help":  # The safety check keeps that advice above the new answer.
        referrals = (path.id for path in again.source.compiled.paths if path.urgency)
        consultation = replace(consultation, retired={*consultation.retired, *referrals})
    second = consultation.rank([replace(again.source, question=_by_itself(consultation, again.source, before))])
    if not second.candidates or second.candidates[0].row == again.row:
        return found, ranking
    decision = consultation.decider().decide(second, before.asked, may_ask=False)
    if not (decision.answers or decision.excerpts):
        decision = consultation.decider().excerpt([*excerpted(second)][:MOST_EXCERPTS], decision.reply.confidence)
    return decision, second


def _by_itself(consultation: Consultation, source: Source, before: Conversation) -> Question:
    """What was told earlier still tests premises, but no longer steers the search."""
    case, told = source.question.case, before.case.person
    old = {fact.words for fact in told.facts if fact.concept not in PERSON_MEASURES}
    facts = (replace(f, weight=min(f.weight, SET_ASIDE)) if f.words in old else f for f in case.person.facts)
    said = (clause for clause in case.person.said if clause not in told.said)
    case = case.with_person(replace(case.person, facts=tuple(facts), said=tuple(said)))
    subjects = (each for each in case.asks[0].subjects if source.is_medicine or each.words not in old)
    ask = replace(case.asks[0], subjects=tuple(subjects))
    return question_of(case, [ask], consultation.library, consultation.names, consultation.models)


def _names_any(source: Source, medicines: frozenset[str]) -> bool:
    return any(medicines.intersection(concept(name).ingredients) for name in source.index.naming)
