"""The commands and buttons about a person's own settings and data. None of them needs the engine."""

from dataclasses import replace

from bot import wording
from bot.telegram import texts, voice_texts
from bot.telegram.chat import Chat
from bot.telegram.inbox import Queue
from bot.telegram.layout import Line, Section, paragraphs
from bot.telegram.records import Button, Plan
from engine.journal.journal import Journal


def help_(chat: Chat) -> Plan:
    unknown = "" if chat.incoming.text in texts.COMMANDS else texts.UNKNOWN_COMMAND
    menu = Section([Line(f"/{name} – {purpose}") for name, purpose in texts.COMMANDS.items()])
    limits = f"{wording.DISCLAIMER} {wording.emergency_line(chat.settings.emergency)}"
    voice = voice_texts.limit(chat.settings.voice.max_seconds)
    return chat.say([*paragraphs(unknown, texts.HOW_TO_ASK, voice, texts.MARKS), menu, *paragraphs(limits)])


def new(chat: Chat) -> Plan:
    return chat.say(paragraphs(texts.NEW)) + Plan(writes=(chat.store.keep_memory(chat.id, None),))


def role(chat: Chat) -> Plan:
    access = texts.CLEARED if chat.cleared else texts.not_cleared(chat.id)
    choices = [Button(label, "role", (name,), "role") for name, label in texts.ROLES.items()]
    return chat.say(paragraphs(texts.role_is(chat.profile.role), texts.ROLE_CHOICE, access), choices)


def set_role(chat: Chat, name: str) -> Plan:
    profile = replace(chat.profile, role="clinician" if name == "clinician" else "patient")
    return chat.say(paragraphs(texts.role_is(profile.role))) + Plan(writes=(chat.store.keep_profile(chat.id, profile),))


def privacy(chat: Chat) -> Plan:
    question, buttons = consent_choice(chat)
    return chat.say(paragraphs(*texts.privacy(chat.settings)) + paragraphs(question, style="b"), buttons)


def consent_choice(chat: Chat) -> tuple[str, list[Button]]:
    if chat.profile.consent:
        return texts.CONSENT_STANDS, [Button(texts.WITHDRAW_CONSENT, "consent", ("no",))]
    choices = {"yes": texts.GIVE_CONSENT, "no": texts.REFUSE_CONSENT}
    return texts.CONSENT_OFFER, [Button(label, "consent", (value,), "consent") for value, label in choices.items()]


def set_consent(chat: Chat, journal: Journal, consent: bool) -> Plan:
    if not consent and not chat.profile.consent:
        return chat.say(paragraphs(texts.CONSENT_REFUSED))
    if not consent:
        journal.forget(chat.id)
    kept = Plan(writes=(chat.store.keep_profile(chat.id, replace(chat.profile, consent=consent)),))
    return chat.say(paragraphs(texts.CONSENT_GIVEN if consent else texts.CONSENT_WITHDRAWN)) + kept


def forget(chat: Chat, journal: Journal, messages: Queue) -> Plan:
    chat.store.erase(chat.id)
    messages.compact(chat.store.pseudonym(chat.id))
    journal.forget(chat.id)  # Last, because it ends by rewriting Redis's files.
    return chat.say(paragraphs(texts.FORGOTTEN))
