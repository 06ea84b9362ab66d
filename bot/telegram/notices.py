"""Replies that need no engine: emergency notices, refusals and apologies."""

from dataclasses import replace

from bot.telegram import texts
from bot.telegram.chat import Chat
from bot.telegram.inbox import Queue
from bot.telegram.layout import paragraphs
from bot.telegram.records import Plan
from engine.answering.reply import Reply


def alert(messages: Queue, chat: Chat) -> Plan:
    incoming, store = chat.incoming, chat.store
    if incoming.unless_answered and not (
        messages.is_waiting(incoming.name) and store.claim_notice(chat.id, incoming.name, "alert")
    ):
        return Plan()
    notice = Reply("no_answer", incoming.urgent, raised_by=incoming.raised_by, role=chat.profile.role)
    return chat.say(paragraphs(texts.alert(notice, chat.settings.emergency), style="b")) if notice.urgent else Plan()


def once(chat: Chat, reply: Reply) -> Reply:
    """If an alert went ahead with the notice, the reply only reminds of it."""
    if reply.urgent is None or chat.store.claim_notice(chat.id, chat.incoming.name, "reply"):
        return reply
    # Earlier messages may have made a crisis of what the alert took for an emergency.
    alone = chat.screener.check(chat.incoming.text)
    return replace(reply, reminder=True) if alone and alone.urgency == reply.urgent else reply


def refusal(chat: Chat) -> Plan:
    return chat.decline(texts.UNSERVED[chat.incoming.kind].format(id=chat.id))


def apology(chat: Chat, text: str = texts.FAILED) -> Plan:
    """It stands in for a reply, so it owes any notice that the reply would have led with."""
    alarm = chat.screener.check(chat.incoming.text) if chat.incoming.kind == "text" else None
    if alarm is None:
        return chat.decline(text)
    notice = Reply("no_answer", alarm.urgency, raised_by=alarm.raised_by)
    said = chat.say(paragraphs(texts.alert(notice, chat.settings.emergency), style="b") + paragraphs(text))
    return said + Plan(writes=(chat.store.keep_crisis(chat.id),) if alarm.urgency == "crisis" else ())
