"""Replies that need no engine: emergency notices, refusals and apologies."""

from bot.telegram import texts
from bot.telegram.chat import Chat
from bot.telegram.inbox import Queue
from bot.telegram.layout import paragraphs
from bot.telegram.records import Plan


def alert(messages: Queue, chat: Chat) -> Plan:
    incoming = chat.incoming
    if incoming.urgent is None or (incoming.unless_answered and not messages.is_waiting(incoming.name)):
        return Plan()
    return chat.say(paragraphs(texts.alert(incoming.urgent, chat.settings.emergency), style="b"))


def refusal(chat: Chat) -> Plan:
    return chat.decline(texts.UNSERVED[chat.incoming.kind].format(id=chat.id))


def apology(chat: Chat, text: str = texts.FAILED) -> Plan:
    """It stands in for a reply, so it owes any notice that the reply would have led with."""
    urgent = chat.screener.check(chat.incoming.text) if chat.incoming.kind == "text" else None
    if urgent is None:
        return chat.decline(text)
    said = chat.say(paragraphs(texts.alert(urgent, chat.settings.emergency), style="b") + paragraphs(text))
    return said + Plan(writes=(chat.store.keep_crisis(chat.id),) if urgent == "crisis" else ())
