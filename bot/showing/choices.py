"""All that can be tapped under a reply."""

from bot import wording
from engine.answering.reply import NOT_SURE, Offer, Reply


def choices_of(reply: Reply) -> list[Offer]:
    """Sending a choice's text takes it."""
    offered = {offer.text for offer in reply.offers}
    options = [text for text in reply.follow_up.options if text.strip()] if reply.follow_up else []
    is_about_a_fact = reply.follow_up is not None and offered.isdisjoint(options)
    texts = dict.fromkeys((*options, NOT_SURE)) if is_about_a_fact else ()
    return [*(Offer(text, "option") for text in texts), *reply.offers, *_forgetting(reply)]


def _forgetting(reply: Reply) -> list[Offer]:
    known = reply.known if reply.reason == "known" else ()
    has_several = len({each.person for each in known}) > 1
    texts = (f"{wording.FORGET} “{each.words}”" + f" ({each.person})" * has_several for each in known)
    return [Offer(text, "forget") for text in dict.fromkeys(texts)]
