"""One turn of a conversation: screen the message, read the question, rank the paths, decide, and assemble."""

import re
from collections.abc import Sequence
from dataclasses import replace
from functools import lru_cache
from typing import TYPE_CHECKING

from safetensors.numpy import load_file
from threadpoolctl import threadpool_limits

from engine.answering.consultation import Consultation
from engine.answering.deciding import Decision
from engine.answering.finding.ranking import WEIGHTS, Ranking
from engine.answering.finding.sources import Source
from engine.answering.reply import MAX_QUESTION_CHARACTERS, Method, Offer, Reply, Request
from engine.answering.walking.units import unit_question
from engine.assembly.assembly import assemble, leading_asks
from engine.assembly.reserve import Reserve
from engine.case.cues import says_not_sure
from engine.case.model import Case
from engine.choosing.model import Consulted
from engine.choosing.overruling import after
from engine.conversation.branch_taps import tapped
from engine.conversation.context import in_context, moved_on
from engine.conversation.finishing import finished, is_afresh, unanswerable
from engine.conversation.heeding import heeded
from engine.conversation.model import Conversation, Thread, Turn
from engine.conversation.moves import move_in, offer_named
from engine.conversation.offers import is_near
from engine.conversation.opening import opened
from engine.conversation.remembering import asked_so_far, messages_with, read_into, remembered
from engine.conversation.taps import followed, screened_after
from engine.conversation.trace import Trace
from engine.corrections.model import Corrections
from engine.corrections.wordings import with_wordings
from engine.library.library import Library
from engine.library.paths import index_of
from engine.models.models import Models
from engine.names.names import Names
from engine.question.question import Question
from engine.routing.routing import Routed, Router
from engine.safety.check import checked
from engine.screen.screen import Screen
from engine.screen.watch import Screened, Watch, standing, without_guesses
from engine.turn.baselines import search_and_read

if TYPE_CHECKING:
    from engine.choosing.chooser import Chooser

_SPACES = re.compile(r"[^\S\n]+")  # Phones and pasted text double them, or make them hard. Line breaks part clauses.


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
        self._reserve.warm_up(library)
        for compiled in library.longest():
            index_of(compiled)

    def answer(
        self,
        library: Library,
        request: Request,
        conversation: Conversation,
        *,
        method: Method,
        clinician_documents: bool,
        corrections: Corrections,
        chooser: "Chooser | None",
    ) -> Turn:
        text = _SPACES.sub(" ", request.text).strip()
        if is_afresh(text):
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
            given=conversation.thread.seen,
            follows_links=method == "lattice",
        )
        offer = request.offer or offer_named(text, conversation.thread) or self._move(text, conversation)
        if offer and offer.action == "not_urgent":
            turn, screened = self._again(consultation, conversation, method, chooser)
        elif offer:
            turn = followed(consultation, conversation, offer)
            screened = screened_after(conversation, turn.conversation, request.role)
        else:
            turn, screened = self._message(consultation, text, conversation, method, chooser)
        return finished(turn, text, screened, request.role, is_sample=library.is_sample)

    def _move(self, text: str, conversation: Conversation) -> Offer | None:
        """ "I need to talk to someone" may be more than a request."""
        move = move_in(text, conversation)
        if move and move.action == "person":
            screened = self._watch.read(conversation.reports, text, conversation.case)
            return move if screened.reports == conversation.reports else None
        return move

    def _message(
        self,
        consultation: Consultation,
        text: str,
        conversation: Conversation,
        method: Method,
        chooser: "Chooser | None",
    ) -> tuple[Turn, Screened]:
        reason = unanswerable(text)
        before, case = (conversation.case,) * 2 if reason else read_into(consultation, text, conversation)
        is_reply = bool(conversation.waiting_for) and case.about == before.about
        by_clinician = consultation.role == "clinician"
        screened = self._watch.read(conversation.reports, text, case, by_clinician=by_clinician, is_reply=is_reply)
        if screened.alarm and screened.alarm.urgency == "crisis":
            reason, conversation = "crisis", replace(conversation, crisis=True)
        if reason:
            return Turn(Reply("no_answer", reason=reason), conversation, text[:MAX_QUESTION_CHARACTERS]), screened
        conversation = replace(conversation, case=before)
        chooser = None if screened.alarm and not by_clinician else chooser  # A patient's notice never waits for it.
        # A mere likeness to an emergency is no reason to keep a deciding question from a clinician.
        emergency = screened.is_held and not (by_clinician and screened.alarm and screened.alarm.is_guess)
        return self._consult(consultation, text, conversation, method, case, chooser, emergency=emergency), screened

    def _again(
        self, consultation: Consultation, before: Conversation, method: Method, chooser: "Chooser | None"
    ) -> tuple[Turn, Screened]:
        """Answer the last message as if no emergency had been guessed. One that a rule raised still holds."""
        reports = without_guesses(before.reports)
        screened, case = Screened(reports, standing(reports), is_new=False), before.case
        if not (case.asks and before.messages):
            return Turn(Reply("no_answer", reason="noted"), before), screened
        *earlier, text = before.messages
        conversation = replace(before, messages=tuple(earlier), thread=Thread())
        return self._consult(
            consultation, text, conversation, method, case, chooser, emergency=screened.is_held
        ), screened

    def _consult(
        self,
        consultation: Consultation,
        text: str,
        conversation: Conversation,
        method: Method,
        case: Case,
        chooser: "Chooser | None",
        *,
        emergency: bool,
    ) -> Turn:
        may_ask, asked = not emergency, asked_so_far(conversation, case)
        question = consultation.question(case, leading_asks(case))
        tap = tapped(consultation, conversation, text, question)
        sources = [] if tap else in_context(consultation, question, conversation)
        steering, consulted, may_open = None, None, False
        if tap:
            ranking, decision = tap, consultation.decider().decide(tap, asked, may_ask=may_ask)
        elif sources and is_near(sources[0]) and (doubt := unit_question(sources[0])):
            gives_up = Decision(Reply("no_answer", reason="not_covered"))
            ranking, decision = Ranking(), doubt if may_ask and not says_not_sure(text) else gives_up
        elif method in ("keywords", "syntax"):
            ranking, decision = Ranking(), search_and_read(consultation, sources, syntax=method == "syntax")
        else:
            messages = messages_with(text, conversation, case)
            routed, consulted = self._walk(consultation, question, sources, asked, chooser, messages, may_ask=may_ask)
            ranking, decision, steering = routed.ranking, routed.decision, routed.steering
            may_open = may_ask and not (routed.is_steered or consultation.crisis)
        proposed = decision
        if may_open:
            decision, ranking = moved_on(consultation, conversation, text, decision, ranking)
        if consultation.follows_links and not tap:
            decision = assemble(consultation, self._reserve, case, ranking, decision)
        decision = checked(consultation, question, decision, _likeliest(ranking, sources), emergency=emergency)
        trace = Trace(question, tuple(sources), ranking)
        if may_open:
            decision = opened(consultation, conversation, trace, decision)
        if not (tap or (steering and not steering.obstacle)):
            decision = heeded(consultation, conversation, text, question, decision, emergency=emergency)
        turn = remembered(consultation, conversation, text, trace, decision)
        return replace(turn, steering=steering, large_model=after(consulted, proposed, decision))

    def _walk(
        self,
        consultation: Consultation,
        question: Question,
        sources: Sequence[Source],
        asked: Sequence[str],
        chooser: "Chooser | None",
        messages: Sequence[str],
        *,
        may_ask: bool,
    ) -> tuple[Routed, Consulted | None]:
        def decide(ranking: Ranking) -> Decision:
            return consultation.decider().decide(ranking, asked, may_ask=may_ask)

        routed = self._router.route(consultation, question, consultation.rank(sources), decide)
        if routed.is_steered:
            return routed, None
        decision, consulted = routed.decision, None
        if chooser:
            decision, consulted = chooser.reconsider(
                consultation, routed.ranking, decision, messages, asked, may_ask=may_ask
            )
        if consulted != "answer":
            improved = self._reserve.improve(consultation, question, decision)
            decision, consulted = improved, after(consulted, decision, improved)
        return replace(routed, decision=decision), consulted


def _likeliest(ranking: Ranking, sources: Sequence[Source]) -> list[Source]:
    leading = (*(candidate.source for candidate in ranking.candidates[:1]), *sources[:1])
    return [source for source in leading if source.is_named or is_near(source)][:1]
