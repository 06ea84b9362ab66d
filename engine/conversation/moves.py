"""Whether a message takes up an offer, or only steers the conversation: "why?", "more", "that's not what I asked"."""

from engine.answering.reply import Offer
from engine.concepts.mentions import named_in
from engine.conversation.known import to_forget
from engine.conversation.model import Conversation, Thread
from engine.conversation.words import cues_in, moves_in

LONGEST_MOVE = 200  # Characters.
MOST_WORDS = 10  # A longer request for a person has a story too.


def offer_named(text: str, thread: Thread) -> Offer | None:
    return next((offer for offer in thread.offers if offer.text.casefold() == text.casefold()), None)


def move_in(text: str, conversation: Conversation) -> Offer | None:
    if len(text) > LONGEST_MOVE:
        return None
    cues = cues_in(text)
    if "forget" in cues and to_forget(conversation.case, text):
        return Offer(text, "forget")
    if "person" in cues and len(text.split()) <= MOST_WORDS and all(each.doubtful for each in named_in(text)):
        return Offer(text, "person")
    meant = (_meant(move, text, conversation) for move in moves_in(text))
    return next(filter(None, meant), None)


def _meant(move: str, text: str, conversation: Conversation) -> Offer | None:
    thread, document = conversation.thread, conversation.document or ""
    match move:
        case "known" | "misread" | "why":
            return Offer(text, move, document)
        case "more" | "what_else":
            return Offer(text, move, document) if document else None
        case "ok":
            return Offer(text, move)
        case "sign" if thread.no_sign:
            signs = [offer for offer in thread.offers if offer.action == "sign"]
            return signs[0] if len(signs) == 1 else Offer(text, "which", document)
        case "no_sign":
            return thread.no_sign
        case "unsure" if thread.no_sign:
            return Offer(text, move, document)
    return None
