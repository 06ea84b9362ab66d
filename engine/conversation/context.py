"""What the conversation so far says about where to look, and when it must not."""

from collections.abc import Collection
from dataclasses import replace

import numpy as np

from engine.answering.composing.statements import excerpted, shown
from engine.answering.consultation import Consultation
from engine.answering.deciding import MOST_EXCERPTS, Decision
from engine.answering.finding.candidates import Candidate
from engine.answering.finding.ranking import Ranking
from engine.answering.finding.sources import Source
from engine.case.asks import without
from engine.case.meeting import concept_of
from engine.case.model import Ask, Subject
from engine.case.replies import CORRECTION
from engine.case.subjects import is_complaint, is_medicine
from engine.concepts.vocabulary import TAKEN, concept
from engine.conversation.known import told_in
from engine.conversation.model import Conversation
from engine.conversation.words import cues_in
from engine.language.quantities import PERSON_MEASURES
from engine.language.terms import terms, words
from engine.library.paths import index_of
from engine.question.question import SET_ASIDE, Question, question_of

AS_SUBJECT = np.array([0, 0, 0, 0, 0, 0, 1], np.float32)  # In a source's signals.
DOSING = ("dose", "limit")
SAME_ADVICE = 0.75  # A label says most things twice.
SURE = 0.75  # Without the story a search is easily misled, so it must be surer than an answer need be.
SURER = 0.05


def is_on_topic(consultation: Consultation, before: Conversation, subject: Subject) -> bool:
    """The last reply's document speaks of it, and it is no complaint, or subject of another document."""
    if not (before.document and consultation.library.is_compiled(before.document)):
        return False
    index = index_of(consultation.library.compiled(before.document))
    if is_medicine(subject):
        has_its_own = any(map(consultation.names.documents_about, concept(subject.concept).ingredients))
        return subject.concept in index.naming and not has_its_own
    if not subject.concept or concept(subject.concept).kind not in (*TAKEN, "illness", "symptom"):
        is_plain = not any(map(consultation.names.is_uncommon, words(subject.words)))  # It may be a medicine's name.
        return is_plain and any(map(index.has, terms(subject.words)[-1:]))
    known, has_medicine = (
        concept(subject.concept),
        any(is_medicine(s) for ask in before.case.asks for s in ask.subjects),
    )
    is_background = known.kind == "illness" and known.lasting and not consultation.names.documents_on(known.name)
    return has_medicine and is_background and not index.naming.keys().isdisjoint(known.above)


def in_context(consultation: Consultation, question: Question, before: Conversation) -> list[Source]:
    """A complaint's leaflet stays the subject until another is named. It speaks for a medicine that has no document."""
    case, asked, sources = question.case, question.subjects, consultation.sources(question)
    is_new = any(is_complaint(fact) and fact not in before.case.person.facts for fact in question.facts)
    is_of_another = case.about != before.case.about and (asked or case.topic != before.case.topic)
    found = (each for each in sources if each.compiled.document.id == before.document)
    last = next(found, None) or consultation.document(question, before.document or "")
    if last and last.medicines & asked and not is_new:
        return [each for each in sources if each.is_medicine and each.is_named] or sources
    if is_new or is_of_another or any(each.medicines & asked for each in sources):
        return sources
    own = [last] if last and not last.is_medicine else []
    if asked:
        return [each for each in own if _names_any(each, asked)] or sources
    subjects = terms(" ".join(subject.words for ask in case.asks for subject in ask.subjects))
    goes_on = case.topic == before.case.topic or all(each.index.has(term) for each in own for term in subjects)
    is_settled = before.thread.seen or any(each.is_named for each in own)
    if own and goes_on and is_settled and not any(each.is_named and each is not last for each in sources):
        return [replace(own[0], signals=np.maximum(own[0].signals, AS_SUBJECT))]
    return sources


def moved_on(
    consultation: Consultation, before: Conversation, text: str, found: Decision, ranking: Ranking
) -> tuple[Decision, Ranking]:
    """The story so far may drown a later message. If that gets an old or a doubtful reply, it is tried by itself."""
    again = next(iter(found.answers or found.excerpts or ranking.candidates), None)
    if again is None or not before.case.asks or found.reply.follow_up:
        return found, ranking
    case = again.source.question.case
    is_borrowed = case.asks[0].words in ("", *(each.words for each in before.case.asks))
    if is_borrowed:
        other = _for_the_new_fact(consultation, before, again) if found.answers else None
        return other or _for_the_news(consultation, before, text, found, again.source) or (found, ranking)
    paths, vectors = again.source.compiled.paths, again.source.index.own
    alike = [paths[row].id for row in np.flatnonzero(vectors @ vectors[again.row] > SAME_ADVICE)]
    given = {again.path.id, *(alike if case.asks[0].aspect != "dose" else ())}.intersection(consultation.given)
    is_old = bool(found.answers and given)
    if not is_old and (found.reply.confidence >= SURE or case.topic != before.case.topic):
        return found, ranking
    if is_old and again.path.urgency and case.asks[0].aspect != "get_help":  # The safety check keeps it in view.
        referrals = (path.id for path in paths if path.urgency)
        consultation = replace(consultation, retired={*consultation.retired, *referrals})
    second = consultation.rank([replace(again.source, question=_by_itself(consultation, again.source, before))])
    if not second.candidates or (is_old and second.candidates[0].path.id in (again.path.id, *alike)):
        return found, ranking
    decision = consultation.decider().decide(second, before.asked, may_ask=False)
    is_sure = is_old or (decision.answers and decision.reply.confidence >= SURE)
    is_surer = (decision.answers or decision.excerpts) and decision.reply.confidence >= found.reply.confidence + SURER
    if not (is_sure or is_surer):
        return found, ranking
    # The better of two tries is less sure than it seems, so it turns no doubt into an answer.
    if not (decision.answers and (is_sure or found.answers)):
        decision = consultation.decider().excerpt([*excerpted(second)][:MOST_EXCERPTS], decision.reply.confidence)
    return decision, second


def _for_the_new_fact(
    consultation: Consultation, before: Conversation, old: Candidate
) -> tuple[Decision, Ranking] | None:
    """ "And in liver disease?" must not get the same dose again, if the document has one for liver disease."""
    source, known = old.source, {concept_of(fact) for fact in before.case.person.facts}
    tested = {bounds.measure for premise in old.path.premises for bounds in premise.ranges if bounds.unit}
    new = {
        name for name, met in source.met.items() if concept_of(met.fact) not in known and met.fact.concept not in tested
    }
    new -= source.own_concepts
    if not (before.thread.seen and old.act in DOSING) or not new or not new.isdisjoint(source.index.named[old.row]):
        return None
    rows = {row for name in new for row in source.index.naming.get(name, ()) if source.index.acts[row] in DOSING}
    earlier = known.intersection(source.index.named[old.row]) - source.own_concepts
    rows = {row for row in rows if earlier.isdisjoint(source.index.named[row])} or rows
    if not rows:
        return None
    others = (path.id for row, path in enumerate(source.compiled.paths) if row not in rows)
    narrowed = replace(consultation, retired={*consultation.retired, *others})
    ranking = narrowed.rank([replace(source, question=_by_itself(consultation, source, before, earlier))])
    doses = [each for each in ranking.candidates if each.status != "not_met"]
    if not doses:
        return None
    decision = narrowed.decider().decide(ranking, before.asked, may_ask=False)
    if not decision.answers or decision.reply.confidence < consultation.min_confidence:
        decision = narrowed.decider().excerpt([(each, shown([each])) for each in doses[:2]], decision.reply.confidence)
    return decision, ranking


def _for_the_news(
    consultation: Consultation, before: Conversation, text: str, found: Decision, source: Source
) -> tuple[Decision, Ranking] | None:
    """ "It whistles" changes no earlier answer, so it is put to the document as a matter of its own."""
    case = source.question.case
    told = [fact for fact in told_in(before.case, case) if fact.status == "present"]
    if consultation.role == "patient" and (any(map(is_complaint, told)) or "bodily" in cues_in(text)):
        return None  # A symptom is heeded by itself.
    is_old = all(each.path.id in consultation.given for each in found.answers)
    is_detail = any(fact.value and fact.concept in PERSON_MEASURES for fact in told) or CORRECTION.search(text)
    if is_detail or not (is_old and told and before.thread.shown) or case.about != before.case.about:
        return None
    alone = replace(
        source, question=_by_itself(consultation, source, before, ask=replace(case.asks[0], aspect="none", words=text))
    )
    ranking = consultation.rank([alone])
    decision = consultation.decider().decide(ranking, before.asked, may_ask=False)
    is_new = decision.answers and decision.answers[0].path.id not in consultation.given
    return (decision, ranking) if is_new and not decision.answers[0].gives_dose else None


def _by_itself(
    consultation: Consultation, source: Source, before: Conversation, less: Collection[str] = (), ask: Ask | None = None
) -> Question:
    """What was told earlier still tests premises, but no longer steers the search. The ask loses `less`."""
    case, told = source.question.case, before.case.person
    ask = ask or case.asks[0]
    old = {fact.words for fact in told.facts if fact.concept not in PERSON_MEASURES}
    facts = (replace(f, weight=min(f.weight, SET_ASIDE)) if f.words in old else f for f in case.person.facts)
    said = (clause for clause in case.person.said if clause not in told.said and clause not in ask.words)
    case = case.with_person(replace(case.person, facts=tuple(facts), said=tuple(said)))
    subjects = (each for each in ask.subjects if source.is_medicine or each.words not in old)
    asked = without(ask.words, (fact.words for fact in told.facts if fact.concept in less))
    ask = replace(ask, words=asked, subjects=tuple(each for each in subjects if each.concept not in less))
    return question_of(case, [ask], consultation.library, consultation.names, consultation.models)


def _names_any(source: Source, medicines: frozenset[str]) -> bool:
    return any(medicines.intersection(concept(name).ingredients) for name in source.index.naming)
