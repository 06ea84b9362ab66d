"""A Reply as the sections of a Telegram message, made to be read on a phone."""

from collections.abc import Iterator, Sequence
from dataclasses import replace

from bot import wording
from bot.showing.lines import BULLETS
from bot.showing.view import Quoted, View, view_of
from bot.telegram import texts
from bot.telegram.layout import Line, Section, pack, paragraphs
from bot.telegram.records import Button
from engine.answering.reply import NOT_SURE, FollowUp, Reply
from engine.library.library import Library
from engine.settings import EmergencySettings

WIDEST_LABEL = 34
MAX_OPTIONS = 30
LONGEST_REPEATED_TITLE = 30  # A longer one stands at the top alone.


def sections(reply: Reply, emergency: EmergencySettings, library: Library | None = None) -> list[Section]:
    """The answer's passage is shown whole or not at all, and never at the cost of another message."""
    view = view_of(reply, library)
    without = list(_sections(reply, view, emergency, []))
    if view.passage is None:
        return without
    whole = list(_sections(reply, view, emergency, [Line(texts.PASSAGE, "b"), Line(str(view.passage))]))
    return whole if len(pack(whole)) == len(pack(without)) else without


def buttons(reply: Reply, entry: int) -> list[Button]:
    found = []
    if reply.follow_up:
        options = _options(reply.follow_up)
        labels = _numbered(options) or options
        found += [Button(label, "option", (text,), "option") for label, text in zip(labels, options, strict=True)]
        found.append(Button(NOT_SURE, "option", (NOT_SURE,), "option"))
    if reply.path and reply.passages:
        found.append(Button(texts.SHOW_TREE, "tree", (reply.passages[0].document, reply.path)))
    if reply.kind == "answer" or (reply.reason in ("not_covered", "unsure", "unknown_medicine") and not reply.urgent):
        found.append(Button(texts.HELPFUL, "rate", (str(entry), "yes"), "rate"))
        found.append(Button(texts.NOT_HELPFUL, "rate", (str(entry), "no"), "rate"))
    return found


def _options(follow_up: FollowUp) -> list[str]:
    return [option for option in follow_up.options if option.strip() and option != NOT_SURE][:MAX_OPTIONS]


def _numbered(options: list[str]) -> list[str]:
    """Options too wide for a button are spelled out in the message, under numbers that the buttons repeat."""
    wide = any(len(option) > WIDEST_LABEL for option in options)
    return [f"{number}. {option}" for number, option in enumerate(options, 1)] if wide else []


def _question(follow_up: FollowUp) -> Section:
    return Section([Line(follow_up.text, "b"), *map(Line, _numbered(_options(follow_up)))])


def _sections(reply: Reply, view: View, emergency: EmergencySettings, passage: list[Line]) -> Iterator[Section]:
    preface, notes, small_print = wording.notes_by_place(reply, emergency)
    has_quotes = bool(view.answer or view.branches)
    yield from paragraphs(texts.alert(reply, emergency), style="b")
    yield Section([Line(view.subject, "b"), Line("" if view.met else view.under, "i")])
    yield Section(_listed(view.met), f"❗ {wording.MET_CAUTIONS}")
    yield from paragraphs(preface, style="b" if view.branches else None)
    # After met cautions, the answer needs a heading of its own.
    heading = [Line(wording.ANSWER if view.answer else "", "b"), Line(view.under, "i")] if view.met else []
    yield Section([*heading, Line(str(view.answer or ""))])
    yield from (Section(_headed(branch), quoted=True) for branch in view.branches)
    yield Section(_listed(view.limits), wording.LIMITS)
    yield Section([Line(str(line)) for line in view.because], wording.because(line.mark for line in view.because))
    yield Section(_listed(view.also), wording.ALSO)
    yield from paragraphs(*notes)
    cautions = [Line(wording.CAUTIONS, "b"), *_listed(view.cautions)] if view.cautions else []
    yield Section(_parted([cautions, passage]), folded=has_quotes or bool(reply.follow_up))
    yield Section([*_sources(view), Line(small_print, "i")])
    if reply.follow_up:  # Last, so that it stands right above its buttons.
        yield _question(reply.follow_up)


def _headed(quote: Quoted) -> list[Line]:
    return [Line(quote.under, "i"), Line(str(quote), aside=quote.aside)]


def _listed(quotes: Sequence[Quoted]) -> list[Line]:
    """Under bullets, or parted by blank lines if any has several lines."""
    if len(quotes) > 1 and all(len(quote.lines) == 1 and not quote.under for quote in quotes):
        return [Line(f"{BULLETS[0]} {quote}", aside=quote.aside) for quote in quotes]
    return _parted([_headed(quote) for quote in quotes])


def _parted(groups: Sequence[Sequence[Line]]) -> list[Line]:
    lines: list[Line] = []
    for group in groups:
        if written := [line for line in group if line.text]:
            lines += [replace(written[0], text="\n" * bool(lines) + written[0].text), *written[1:]]
    return lines


def _sources(view: View) -> Iterator[Line]:
    for number, source in enumerate(view.sources):
        titled = bool(number) or len(source.cited.title) <= LONGEST_REPEATED_TITLE
        yield Line(f"{wording.SOURCE}: {wording.credit(source.cited, titled=titled)}", link=source.cited.url)
        yield Line(source.overdue, "b")
