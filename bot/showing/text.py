"""A reply as plain text, for a program that passes it on."""

from collections.abc import Callable, Iterable, Sequence
from typing import TYPE_CHECKING

from bot import wording
from bot.showing.view import Quoted, view_of
from engine.answering.reply import Reply
from engine.settings import EmergencySettings, PracticeSettings

if TYPE_CHECKING:
    from engine.api import Engine
    from engine.library.library import Library


def as_text(
    reply: Reply,
    emergency: EmergencySettings,
    library: "Library | None" = None,
    practice: PracticeSettings | None = None,
) -> str:
    view = view_of(reply, library)
    preface, notes, small_print = wording.notes_by_place(reply, emergency)
    parts = [
        wording.notice(reply, emergency),
        _joined((view.subject, view.under)),
        _headed(wording.MET_CAUTIONS, view.met),
        preface,
        str(view.answer or ""),
        *map(_quote, view.branches),
        *map(_quote, view.signs),
        _joined(map(str, view.chain)),
        _headed(wording.LIMITS, view.limits),
        _headed(
            wording.because(line.mark for line in view.because), [Quoted((*view.because,))] if view.because else []
        ),
        _headed(wording.ALSO, view.also),
        _headed(wording.LIKELY_CAUTIONS, view.likely),
        _headed(wording.CAUTIONS, view.cautions),
        _joined(f"{wording.SOURCE}: {wording.credit(source.cited)}" for source in view.sources),
        _joined((*notes, *(source.overdue for source in view.sources), small_print)),
        _joined(wording.contacts(reply, emergency, practice)),
        known_text(reply),
    ]
    options = reply.follow_up.options if reply.follow_up else ()
    texts = dict.fromkeys((*options, *(offer.text for offer in reply.offers)))
    heading = reply.follow_up.text if reply.follow_up else f"{wording.NEXT}:" * bool(texts)
    return _joined((*parts, _joined((heading, *(f"- {text}" for text in texts)))), "\n\n")


def text_for(engine: "Engine") -> Callable[[Reply], str]:
    """For the journal's record of what was sent."""
    return lambda reply: as_text(reply, engine.settings.emergency, engine.library, engine.settings.practice)


def known_text(reply: Reply) -> str:
    people = wording.known_by_person(reply)
    return _joined(line for name, facts in people.items() for line in (f"{name}:", *(f"• {fact}" for fact in facts)))


def _headed(heading: str, quotes: Sequence[Quoted]) -> str:
    return f"{heading}:\n" + _joined(map(_quote, quotes), "\n\n") if quotes else ""


def _quote(quote: Quoted) -> str:
    return _joined((quote.under, str(quote) + (f" ({quote.aside})" if quote.aside else "")))


def _joined(parts: Iterable[str], gap: str = "\n") -> str:
    return gap.join(filter(None, parts))
