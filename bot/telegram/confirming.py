"""Holds back any reply with a dose in it until the person has confirmed what was heard of their voice notes.

It judges the finished reply, so no route to a dose can get round it.
"""

import asyncio
import re
from collections.abc import Awaitable, Callable
from dataclasses import dataclass, replace
from html import unescape

from bot import wording
from bot.telegram import texts, voice_texts
from bot.telegram.cards import Tap, keyboard, read_tap
from bot.telegram.chat import Chat
from bot.telegram.layout import paragraphs
from bot.telegram.records import Button, Memory, Outgoing, Plan, Write
from engine.case.model import Fact
from engine.conversation.model import Conversation
from engine.language.doses import gives_dose

BUTTONS = (Button(voice_texts.YES, "heard", ("yes",), "heard"), Button(voice_texts.NO, "heard", ("no",), "heard"))
NOT_ABOUT_THE_CASE = ("rate", "role", "consent")
NAME = "unconfirmed"


@dataclass(frozen=True)
class Unconfirmed:
    notes: tuple[str, ...] = ()
    known: tuple[Fact, ...] = ()  # The facts from before the first of them.
    held: tuple[Outgoing, ...] = ()
    card_id: str = ""  # Of the buttons that release what is held.


async def plan(chat: Chat, answer: Callable[[Chat], Awaitable[Plan]], heard: str = "") -> Plan:
    incoming = chat.incoming
    if incoming.kind == "command" and incoming.text in ("new", "forget"):
        return await answer(chat) + Plan(writes=(_keep(chat, None),))
    pending, tap = await asyncio.to_thread(_read, chat)
    if tap and tap.button.action == "heard":
        return await asyncio.to_thread(_tapped, chat, pending, tap)
    said = " ".join(re.findall(r"[\w']+", incoming.text.lower().replace("’", "'")))
    if incoming.kind == "text" and pending.held and said in voice_texts.YESES + voice_texts.NOS:
        return await asyncio.to_thread(_release if said in voice_texts.YESES else _drop, chat, pending)
    if heard:
        known = pending.known if pending.notes else _facts(await asyncio.to_thread(chat.store.memory, chat.id))
        pending = Unconfirmed((*pending.notes, heard), known)
    reply = await answer(chat)
    if not pending.notes:
        return reply
    is_aside = tap.button.action in NOT_ABOUT_THE_CASE if tap else incoming.kind != "text"
    if is_aside or not reply.messages:  # Written again, so that it never expires before the conversation does.
        return reply + Plan(writes=(_keep(chat, pending),))
    if any(map(_shows_dose, reply.messages)):
        return _hold(chat, pending, reply)
    return reply + Plan(writes=(_keep(chat, Unconfirmed(pending.notes, pending.known)),))


def asks(plan: Plan) -> bool:
    return any(label == voice_texts.YES for message in plan.messages for row in message.keyboard for label, _ in row)


def _read(chat: Chat) -> tuple[Unconfirmed, Tap | None]:
    tap = read_tap(chat.store, chat.id, chat.incoming.text) if chat.incoming.kind == "tap" else None
    return chat.store.read(chat.id, NAME, Unconfirmed) or Unconfirmed(), tap


def _keep(chat: Chat, pending: Unconfirmed | None) -> Write:
    return chat.store.keep_with_conversation(chat.id, NAME, pending)


def _shows_dose(message: Outgoing) -> bool:
    """A picture of a tree may."""
    shown = [unescape(re.sub("<[^>]*>", "", message.html)), *(label for row in message.keyboard for label, _ in row)]
    return not message.edits and (bool(message.photo) or any(map(gives_dose, shown)))


def _hold(chat: Chat, pending: Unconfirmed, reply: Plan) -> Plan:
    """The conversation moves on as if the reply had gone, so that a fact in the note counts whatever is asked next."""
    asker = replace(chat, incoming=replace(chat.incoming, name=f"{chat.incoming.name}:heard"))  # For a card of its own.
    question = asker.say(
        [
            *paragraphs(reply.notice, style="b"),
            *paragraphs(voice_texts.CHECK),
            *paragraphs(*(voice_texts.HEARD.format(words=words) for words in pending.notes), style="i"),
            *paragraphs("" if reply.notice else wording.emergency_line(chat.settings.emergency)),
            *paragraphs(voice_texts.IS_IT_RIGHT, style="b"),
        ],
        BUTTONS,
    )
    held = tuple(message for message in reply.messages if not message.edits)
    edits = tuple(message for message in reply.messages if message.edits)
    kept = _keep(chat, replace(pending, held=held, card_id=asker.card_id))
    return question + replace(reply, messages=edits, writes=(*reply.writes, kept))


def _tapped(chat: Chat, pending: Unconfirmed, tap: Tap) -> Plan:
    """A late "No" still counts. A late "Yes" would release the answer to an earlier question."""
    if tap.repeated:
        return Plan()
    is_yes = tap.button.value == ("yes",)
    if not pending.notes or (is_yes and pending.card_id != tap.card_id):
        return chat.decline(texts.TAP_OUTDATED)
    tick = Outgoing(keyboard=keyboard(tap.card_id, tap.card_after), edits=chat.incoming.message_id)
    settled = Plan((tick,), (chat.store.keep_card(chat.id, tap.card_id, tap.card_after),))
    return (_release if is_yes else _drop)(chat, pending) + settled


def _release(chat: Chat, pending: Unconfirmed) -> Plan:
    confirmed = Plan(writes=(_keep(chat, None),))
    if chat.store.in_crisis(chat.id):  # Such as by an edit since.
        return chat.say(paragraphs(wording.urgent_notice("crisis", chat.settings.emergency), style="b")) + confirmed
    return Plan(pending.held) + confirmed


def _drop(chat: Chat, pending: Unconfirmed) -> Plan:
    """What was typed stays, and so does an emergency."""
    memory = chat.store.memory(chat.id)
    before, case = memory.conversation, memory.conversation.case.known_facts()
    heard = " ".join(pending.notes).lower()

    def stays(fact: Fact) -> bool:
        return fact.words.lower() not in heard or any(_is_same(fact, known) for known in pending.known)

    people = tuple(replace(person, facts=tuple(filter(stays, person.facts))) for person in case.people)
    after = Conversation(crisis=before.crisis, case=replace(case, people=people), reports=before.reports)
    writes = chat.store.keep_memory(chat.id, Memory(after)), _keep(chat, None)
    return chat.decline(voice_texts.DROPPED) + Plan(writes=writes)


def _facts(memory: Memory) -> tuple[Fact, ...]:
    return tuple(fact for person in memory.conversation.case.people for fact in person.facts)


def _is_same(one: Fact, other: Fact) -> bool:
    return (one.concept, one.status, one.value) == (other.concept, other.status, other.value)
