"""A reply as plain text, for a program that passes it on."""

from collections.abc import Iterable, Sequence
from typing import TYPE_CHECKING

from bot import wording
from bot.showing.view import Quoted, view_of
from engine.answering.reply import Reply
from engine.settings import EmergencySettings

if TYPE_CHECKING:
    from engine.library.library import Library


def as_text(reply: Reply, emergency: EmergencySettings, library: "Library | None" = None) -> str:
    view = view_of(reply, library)
    preface, notes, small_print = wording.notes_by_place(reply, emergency)
    parts = [
        wording.notice(reply, emergency),
        _joined((view.subject, view.under)),
        _headed(wording.MET_CAUTIONS, view.met),
        preface,
        str(view.answer or ""),
        *map(_quote, view.branches),
        _headed(wording.LIMITS, view.limits),
        _headed(
            wording.because(line.mark for line in view.because), [Quoted((*view.because,))] if view.because else []
        ),
        _headed(wording.ALSO, view.also),
        _headed(wording.CAUTIONS, view.cautions),
        _joined(f"{wording.SOURCE}: {wording.credit(source.cited)}" for source in view.sources),
        _joined((*notes, *(source.overdue for source in view.sources), small_print)),
    ]
    if reply.follow_up:
        parts.append(_joined((reply.follow_up.text, *(f"- {option}" for option in reply.follow_up.options))))
    return _joined(parts, "\n\n")


def _headed(heading: str, quotes: Sequence[Quoted]) -> str:
    return f"{heading}:\n" + _joined(map(_quote, quotes), "\n\n") if quotes else ""


def _quote(quote: Quoted) -> str:
    return _joined((quote.under, str(quote) + (f" ({quote.aside})" if quote.aside else "")))


def _joined(parts: Iterable[str], gap: str = "\n") -> str:
    return gap.join(filter(None, parts))
