"""One turn of a conversation: screen the message, read the question, rank the paths, decide, and assemble."""

from collections.abc import Sequence
from dataclasses import replace
from functools import lru_cache, reduce
from pathlib import Path

from safetensors.numpy import load_file
from threadpoolctl import threadpool_limits

from engine.answering.baselines import search_and_read
from engine.answering.composing.assembly import assemble, leading_asks
from engine.answering.consultation import Consultation
from engine.answering.deciding import Decision
from engine.answering.finding.ranking import Ranking
from engine.answering.finding.sources import Source
from engine.answering.reply import (
    MAX_QUESTION_CHARACTERS,
    Considered,
    Conversation,
    Method,
    Note,
    Reason,
    Reply,
    Request,
    Turn,
)
from engine.answering.reserve import Reserve
from engine.answering.trace import Trace
from engine.answering.walking.taps import tapped
from engine.answering.walking.units import unit_question
from engine.case.cues import says_not_sure
from engine.case.model import Case, Fact
from engine.corrections.model import Corrections
from engine.corrections.routing import Routed, Router
from engine.corrections.wordings import with_wordings
from engine.language.terms import words
from engine.library.library import Library
from engine.library.paths import index_of
from engine.models.models import Models
from engine.question.names import Names
from engine.question.question import Question
from engine.safety.check import checked
from engine.screen.screen import Screen
from engine.screen.smalltalk import smalltalk
from engine.screen.turns import starts_afresh
from engine.screen.watch import Screened, Watch

WEIGHTS = Path(__file__).with_name("ranking.safetensors")
MOST_MESSAGES = 8
MOST_TOPICS = 3
NEAR_TOPIC, RELATED_TOPIC = 0.45, 0.28
MOST_CONSIDERED = 5
MOST_WORDS_AFRESH = 6  # A longer message that starts afresh goes on to ask something.


class Answerer:
    def __init__(self, models: Models, min_confidence: float) -> None:
        self._models, self._min_confidence = models, min_confidence
        # Our matrices are small, and idle BLAS threads spin on the cores that the models need.
        threadpool_limits(1, "blas")
        self._watch = Watch(Screen(models))
        self._names = lru_cache(1)(lambda library: Names(library, models))
        self._weights = load_file(WEIGHTS)
        self._reserve = Reserve(models)
        self._router = Router()

    def warm_up(self, library: Library) -> None:
        self._models.load_all()
        self._names(library)
        for compiled in library.longest():
            index_of(compiled).warm_up()

    def answer(
        self,
        library: Library,
        request: Request,
        conversation: Conversation,
        *,
        method: Method,
        clinician_documents: bool,
        corrections: Corrections,
    ) -> Turn:
        text = request.text.strip()
        is_afresh = len(text) <= MAX_QUESTION_CHARACTERS and starts_afresh(text)
        if is_afresh:
            conversation = Conversation(crisis=conversation.crisis)
        consultation = Consultation(
            library=library,
            names=with_wordings(self._names(library), corrections.wordings),
            models=self._models,
            weights=self._weights,
            min_confidence=self._min_confidence,
            role=request.role,
            clinician_documents=clinician_documents,
            retired=corrections.retired,
            corrections=corrections,
            crisis=conversation.crisis,
            follows_links=method == "lattice",
        )
        reason = "greeting" if is_afresh and len(words(text)) <= MOST_WORDS_AFRESH else _unanswerable(text)
        before, case = (conversation.case,) * 2 if reason else _read(consultation, text, conversation)
        is_reply = bool(conversation.waiting_for) and case.about == before.about
        screened = self._watch.read(
            conversation.reports, text, case, by_clinician=request.role == "clinician", is_reply=is_reply
        )
        alarm = screened.alarm
        if alarm and alarm.urgency == "crisis":
            reason, conversation = "crisis", replace(conversation, crisis=True)
        if reason:
            turn = Turn(Reply("no_answer", reason=reason), conversation, text[:MAX_QUESTION_CHARACTERS])
        else:
            emergency = alarm is not None and not screened.is_of_another
            turn = self._consult(consultation, text, conversation, method, before, case, emergency=emergency)
        reply = _with_notices(turn.reply, screened, crisis=conversation.crisis, is_sample=library.is_sample)
        remembered = replace(turn.conversation, reports=screened.reports)
        return replace(turn, reply=replace(reply, role=request.role), conversation=remembered)

    def _consult(
        self,
        consultation: Consultation,
        text: str,
        conversation: Conversation,
        method: Method,
        before: Case,
        case: Case,
        *,
        emergency: bool,
    ) -> Turn:
        may_ask = not emergency
        messages = (*(conversation.messages if case.topic == before.topic else ()), text)[-MOST_MESSAGES:]
        asked = conversation.asked if (case.about, case.topic) == (before.about, before.topic) else ()
        question = consultation.question(case, leading_asks(case))
        tap = tapped(consultation, conversation, text, question)
        sources = [] if tap else consultation.sources(question)
        steering = None
        if tap:
            ranking, decision = tap, consultation.decider().decide(tap, asked, may_ask=may_ask)
        elif sources and _is_near(sources[0]) and (doubt := unit_question(sources[0])):
            gives_up = Decision(Reply("no_answer", reason="not_covered"))
            ranking, decision = Ranking(), doubt if may_ask and not says_not_sure(text) else gives_up
        elif method in ("keywords", "syntax"):
            ranking, decision = Ranking(), search_and_read(consultation, sources, syntax=method == "syntax")
        else:
            routed = self._walk(consultation, question, sources, asked, may_ask=may_ask)
            ranking, decision, steering = routed.ranking, routed.decision, routed.steering
        if consultation.follows_links and not tap:
            decision = assemble(consultation, self._reserve, case, ranking, decision)
        decision = checked(consultation, question, decision, _likeliest(ranking, sources), emergency=emergency)
        reply = decision.reply
        if reply.kind == "no_answer" and not reply.excerpts:
            reply = _declined(reply, question, sources)
        about = decision.chosen.source if decision.chosen else next((s for s in sources if _is_near(s)), None)
        remembered = Conversation(
            messages,
            about.compiled.document.id if about else None,
            (*asked, decision.waiting_for) if decision.waiting_for else asked,
            decision.waiting_for,
            conversation.crisis,
            decision.buttons,
            reply.confidence,
            case,
        )
        pairs = zip(ranking.candidates[:MOST_CONSIDERED], ranking.chances, strict=False)
        considered = tuple(Considered(c.path.document, c.path.id, round(chance, 3)) for c, chance in pairs)
        trace, said = Trace(question, tuple(sources), ranking), "\n".join(messages)
        return Turn(
            reply, remembered, said, _described(case), considered, _open_branch(ranking), steering=steering, trace=trace
        )

    def _walk(
        self,
        consultation: Consultation,
        question: Question,
        sources: Sequence[Source],
        asked: Sequence[str],
        *,
        may_ask: bool,
    ) -> Routed:
        def decide(ranking: Ranking) -> Decision:
            return consultation.decider().decide(ranking, asked, may_ask=may_ask)

        routed = self._router.route(consultation, question, consultation.rank(sources), decide)
        if routed.is_steered:
            return routed
        return replace(routed, decision=self._reserve.improve(consultation, question, routed.decision))


def _read(consultation: Consultation, text: str, conversation: Conversation) -> tuple[Case, Case]:
    """The case before the message, and after it."""
    kept = conversation.case
    before = kept if kept.asks else reduce(consultation.read, conversation.messages, kept)
    is_unsure = bool(conversation.waiting_for and before.asks) and says_not_sure(text)
    return before, before if is_unsure else consultation.read(before, text, conversation.waiting_for)


def _with_notices(reply: Reply, screened: Screened, *, crisis: bool, is_sample: bool) -> Reply:
    due: dict[Note, bool] = {"crisis_line": screened.asks_of_suicide and not crisis, "sample": is_sample}
    reply = replace(reply, notes=(*reply.notes, *(note for note, is_due in due.items() if is_due)))
    if crisis or screened.alarm is None:
        return replace(reply, urgent="crisis" if crisis else None)
    return replace(reply, urgent="emergency", raised_by=screened.alarm.words, reminder=not screened.is_new)


def _unanswerable(text: str) -> Reason | None:
    if len(text) > MAX_QUESTION_CHARACTERS:
        return "too_long"
    if not text:
        return "empty"
    return smalltalk(text) or (None if words(text) else "not_covered")


def _described(case: Case) -> tuple[str, ...]:
    def described(fact: Fact) -> str:
        return f"{fact.concept or 'told'}{'' if fact.status == 'present' else f' ({fact.status})'}: {fact.words}"

    return tuple(described(fact) for fact in case.person.facts if not fact.is_story)


def _likeliest(ranking: Ranking, sources: Sequence[Source]) -> list[Source]:
    leading = (*(candidate.source for candidate in ranking.candidates[:1]), *sources[:1])
    return [source for source in leading if source.is_named or _is_near(source)][:1]


def _is_near(source: Source, least: float = NEAR_TOPIC) -> bool:
    return bool(source.signals[3:].max() >= least)


def _declined(reply: Reply, question: Question, sources: list[Source]) -> Reply:
    asked = question.subjects
    lacks_medicine = asked and not any(source.gives_dose_of(asked) or source.medicines & asked for source in sources)
    least = NEAR_TOPIC if lacks_medicine else RELATED_TOPIC
    topics = dict.fromkeys(source.compiled.document.title for source in sources if _is_near(source, least))
    return replace(
        reply, reason="unknown_medicine" if lacks_medicine else reply.reason, topics=(*topics,)[:MOST_TOPICS]
    )


def _open_branch(ranking: Ranking) -> str | None:
    """A closely matching path whose numbers the person fails, when no sibling covers them either."""
    failed = next((candidate for candidate in ranking.pool[:3] if candidate.ruled_out), None)
    if failed is None or any(
        v.status == "met" and not c.ruled_out for c in failed.siblings() for _, v in c.verdicts[-1:]
    ):
        return None
    return failed.path.id
