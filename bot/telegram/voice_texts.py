"""The bot's own words about voice notes and captions."""

from engine.speech.model import Verdict

HEARD = "🎤 I heard: “{words}”"
ONLY_THE_CAPTION = "I cannot see pictures or open files, so this goes by your words alone."

TOO_LONG = "I can listen to voice notes of up to {seconds} seconds. Please send a shorter one, or type your question."
TURNED_OFF = "I cannot listen to voice notes. Please type your question."
BUSY = "Sorry, I have too many voice notes to listen to just now. Please type your question."
FAILED = "Sorry, I could not play that voice note. Please send it again, or type your question."
NOT_HEARD: dict[Verdict, str] = {
    "no_speech": "I could not hear anyone speaking in that voice note. Please try again, or type your question.",
    "unclear": "I could not make out all of that voice note. Please try again somewhere quiet, or type your question.",
    "foreign": "I understand only English, and that voice note did not sound like it. Please type it in English.",
    "too_long": TOO_LONG,
    "damaged": FAILED,
}

CHECK = "Before I show a dose, please check what I heard."
IS_IT_RIGHT = "Are the medicine and every number right?"
YES, NO = "Yes, that is right", "No"
DROPPED = "Sorry. I have dropped all that I heard there. Please type your question, with the medicine and the details."
# What people write or say in place of a tap.
YESES = ("yes", "yes it is", "yes that is right", "yes that's right", "that's right", "correct", "yeah", "yep")
NOS = ("no", "nope", "wrong", "that's wrong", "no that's wrong", "not right")


def limit(seconds: int) -> str:
    return f"You can also send a voice note of up to {seconds} seconds." if seconds else ""
