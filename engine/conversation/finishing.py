"""What is added to every reply, whichever way it was made."""

from dataclasses import replace

from engine.answering.reply import MAX_QUESTION_CHARACTERS, Note, Offer, Reason, Role
from engine.conversation.known import recalled, summary
from engine.conversation.model import Turn
from engine.conversation.words import WORDS, cues_in
from engine.language.terms import words
from engine.screen.smalltalk import smalltalk
from engine.screen.turns import starts_afresh
from engine.screen.watch import Screened

MOST_WORDS_AFRESH = 6  # A longer message that starts afresh goes on to ask something.
NOT_URGENT = Offer(WORDS.buttons["not_urgent"], "not_urgent")


def is_afresh(text: str) -> bool:
    return len(text) <= MAX_QUESTION_CHARACTERS and starts_afresh(text)


def unanswerable(text: str) -> Reason | None:
    if len(text) > MAX_QUESTION_CHARACTERS:
        return "too_long"
    if not text:
        return "empty"
    if is_afresh(text) and len(words(text)) <= MOST_WORDS_AFRESH:
        return "greeting"
    return smalltalk(text) or (None if words(text) else "not_covered")


def finished(turn: Turn, text: str, screened: Screened, role: Role, *, is_sample: bool) -> Turn:
    """Under an urgent notice a patient is offered nothing else to do, but to take back what was only a guess."""
    reply, conversation, alarm = turn.reply, turn.conversation, screened.alarm
    crisis, thread = conversation.crisis, replace(conversation.thread, is_of_another=screened.is_of_another)
    is_diverted = crisis or (screened.is_held and role == "patient")
    wants_contact = turn.trace is not None and not is_diverted and "person" in cues_in(text)
    due: dict[Note, bool] = {
        "contact": wants_contact and reply.reason != "person",
        "also_emergency": crisis and alarm is not None and alarm.emergency is not None,
        "crisis_line": screened.asks_of_suicide and not crisis,
        "sample": is_sample,
    }
    known = summary(conversation) if wants_contact else (*reply.known, *recalled(reply, text, conversation.case))
    reply = replace(reply, role=role, known=known, notes=(*reply.notes, *(note for note in due if due[note])))
    if is_diverted and not reply.follow_up:
        reply, thread = replace(reply, offers=()), replace(thread, offers=())
    if screened.is_held and not crisis and all(r.raised.is_guess for r in screened.reports if r.raised):
        offers = (*reply.offers, NOT_URGENT) if role == "patient" and reply.kind == "no_answer" else reply.offers
        reply, thread = replace(reply, offers=offers), replace(thread, offers=offers)
    if crisis:
        reply = replace(reply, urgent="crisis")
    elif alarm:
        reply = replace(reply, urgent="emergency", raised_by=alarm.words, reminder=not screened.is_new)
    return replace(turn, reply=reply, conversation=replace(conversation, reports=screened.reports, thread=thread))
