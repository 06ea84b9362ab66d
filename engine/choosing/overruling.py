"""The journal credits the large model only with a reply that rests on its choice."""

from engine.answering.deciding import Decision
from engine.choosing.model import VERDICTS, Consulted


def after(consulted: Consulted | None, before: Decision, now: Decision) -> Consulted | None:
    """What came of asking it, once a later stage has made `now` of `before`."""
    is_kept = (before.reply.kind, before.chosen, before.excerpts) == (now.reply.kind, now.chosen, now.excerpts)
    return "overruled" if consulted in VERDICTS and not is_kept else consulted
