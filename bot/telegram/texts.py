"""The bot's own words in Telegram, as plain text. Words about a Reply are in bot/wording.py."""

from bot import wording
from bot.telegram.records import Kind
from engine.answering.reply import Reply, Role
from engine.choosing.destination import outside_destination
from engine.settings import EmergencySettings, Settings

COMMANDS = {
    "start": "What I am, with example questions",
    "help": "How to ask",
    "new": "Start a new conversation",
    "me": "What I know about you, to correct or drop",
    "role": "Patient or clinician wording",
    "topics": "What my documents cover",
    "privacy": "What is kept, and your consent",
    "forget": "Erase what is kept about you",
}

WELCOME = (
    "I answer medical questions by quoting the part of a document that applies to you, and I show why."
    " If my documents do not say, I tell you so."
)
NOT_A_DOCTOR = "I am a program, not a doctor: I cannot diagnose, and no person is watching this chat."
EXAMPLES = "Try asking"
HOW_TO_ASK = (
    "Write your question in English, with the details that matter: whom it is about, their age, how long it has"
    " lasted, and any medicine's name. If one fact decides the answer, I ask for it."
    " After an answer you can say “why?”, “more” or “that’s not what I asked”, and you can always ask for a person."
)
MARKS = "In an answer, ✓ is a condition that you meet, ✗ one that you do not, and ? one that I cannot tell."
UNKNOWN_COMMAND = "I do not know that command."
NEW = "That conversation is closed. What would you like to ask?"
FORGOTTEN = (
    "Erased: your conversation, your settings, and any questions that you let us keep."
    " To remove this chat from Telegram too, delete it in the app."
)

ROLES: dict[Role, str] = {"patient": "Patient wording", "clinician": "Clinician wording"}
ROLE_CHOICE = "Patient wording prefers leaflets. Clinician wording prefers prescribing information."
CLEARED = "You may see the documents that are kept for clinicians."

CONSENT_OFFER = (
    "May we keep your questions, so that the people who run this bot can review and correct its answers?"
    " It works the same either way, and /privacy lets you change your mind."
)
CONSENT_STANDS = "You have agreed that your questions may be kept for review."
CONSENT_GIVEN = "Thank you. Your questions from now on are kept for review. Use /privacy to withdraw at any time."
CONSENT_WITHDRAWN = "Your questions are no longer kept, and those that were have been erased."
GIVE_CONSENT = "Yes, keep them"
REFUSE_CONSENT = "No, thanks"
CONSENT_REFUSED = "Your questions will not be kept."
WITHDRAW_CONSENT = "Withdraw and erase them"

TOPICS = "Topics"
TOPICS_HINT = "Ask about any of these in your own words."
NO_TOPICS = "I have no topics to list."
MORE = "More…"

SHOW_TREE = "Show the tree"
TREE_CAPTION = "The highlighted path is the one that I took. The other branches may not apply to you."
HELPFUL = "👍 Helpful"
NOT_HELPFUL = "👎 Not this"
PASSAGE = "The whole passage, which may cover other cases too"

TAP_UNKNOWN = "This button has expired, or belongs to another chat. Please send your question again."
TAP_REPEATED = "Already done."
TAP_RATED = "Thank you."
TAP_OUTDATED = "That button belongs to an earlier question. Please send the question again, with that detail in it."
SOURCE_CHANGED = "The document behind that button has changed or gone. Please send your question again."

FAILED = "Sorry, something went wrong and I could not answer that. Please put it another way."
NO_LIBRARY = "Sorry, I have no documents to answer from at the moment."
UNSERVED: dict[Kind, str] = {
    "unreadable": "I cannot read pictures, stickers or files. Please type your question, or send a voice note.",
    "edit": "I do not follow edits. Please send the corrected question as a new message.",
    "group": "Health questions are private, so I do not answer in groups. Please message me directly.",
    "too_fast": "Sorry, that is more than I can take at once. Please wait a minute, then resend what I did not answer.",
    "full": "Sorry, I am too busy to take your message. Please send it again in a few minutes.",
    "closed": "Sorry, this bot is private. To ask for access, give the people who run it your Telegram id: {id}.",
}


def alert(reply: Reply, emergency: EmergencySettings) -> str:
    return f"⚠️ {wording.notice(reply, emergency)}" if reply.urgent else ""


def role_is(role: Role) -> str:
    return f"You get {ROLES[role].lower()}."


def not_cleared(user_id: int) -> str:
    return f"Documents kept for clinicians are open only to listed people. Your Telegram id is {user_id}."


def words_sent_out(settings: Settings) -> str:
    if destination := outside_destination(settings.large_model):
        return (
            f"To help choose an answer, what you write may be sent to a language model on another machine"
            f" ({destination}), without your Telegram name or id. That does not depend on your consent to review,"
            " and /forget cannot erase anything there."
        )
    return ""


def privacy(settings: Settings) -> list[str]:
    telegram, kept = settings.telegram, settings.privacy
    return [
        "Always logged, without your words or who you are: the path that answered, when, and any rating.",
        f"To answer you, I hold your messages encrypted: until they are answered ({telegram.inbox_hours:g} h at most),"
        f" and as a conversation until it has been quiet for {telegram.conversation_minutes:g} minutes."
        f" Buttons, and any sign that you may be at risk, are remembered for {telegram.inbox_hours:g} h;"
        " your choice of wording and your consent for a year.",
        "Voice notes are turned into text on this bot's own machine, and the sound is not kept.",
        f"Only if you agree, your questions and the facts in them are kept, encrypted, for {kept.text_days:g} days"
        f" ({kept.lesson_days:g} if one leads to a correction), for the people who run this bot to review."
        " Your name is never stored.",
        f"{words_sent_out(settings) or 'Nothing goes to any other service.'}"
        " Telegram itself carries and stores this chat, under its own policy.",
        "/forget erases all that is kept about you.",
        *([f"This bot is run by: {telegram.operator}"] if telegram.operator else []),
    ]
