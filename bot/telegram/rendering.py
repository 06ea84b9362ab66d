"""A Reply as the sections of a Telegram message, made to be read on a phone."""

from collections.abc import Iterator, Sequence
from dataclasses import astuple, replace

import msgspec

from bot import wording
from bot.showing.choices import choices_of
from bot.showing.lines import BULLETS
from bot.showing.view import Quoted, View, view_of
from bot.telegram import texts
from bot.telegram.layout import Line, Section, pack, paragraphs, shorten, without_markup
from bot.telegram.records import Button
from engine.answering.reply import NOT_SURE, FollowUp, Offer, Reply
from engine.library.library import Library
from engine.settings import EmergencySettings, PracticeSettings, Settings

WIDEST_LABEL = 34
WIDEST_OFFER = 44
MAX_OPTIONS, MAX_CHOICES = 30, 60
EXCLUSIVE = ("sign", "no_sign")
LONGEST_REPEATED_TITLE = 30  # A longer one stands at the top alone.


def sections(
    reply: Reply, emergency: EmergencySettings, library: Library | None = None, practice: PracticeSettings | None = None
) -> list[Section]:
    """The answer's passage is shown whole or not at all, and never at the cost of another message."""
    view = view_of(reply, library)
    contacts = wording.contacts(reply, emergency, practice)
    without = list(_sections(reply, view, emergency, contacts, []))
    if view.passage is None:
        return without
    whole = list(_sections(reply, view, emergency, contacts, [Line(texts.PASSAGE, "b"), Line(str(view.passage))]))
    return whole if len(pack(whole)) == len(pack(without)) else without


def summary(reply: Reply) -> list[Section]:
    """A message of its own, so that it can be forwarded."""
    told = _known(reply) if reply.reason != "known" else []
    return [*paragraphs(wording.SUMMARY, style="b"), *told] if told else []


def plain_text(reply: Reply, settings: Settings, library: Library) -> str:
    """All that is sent, for the journal."""
    shown = sections(reply, settings.emergency, library, settings.practice)
    labels = " ".join(f"[{button.label}]" for button in buttons(reply, 0))
    return "\n\n".join(filter(None, (*map(without_markup, (*pack(shown), *pack(summary(reply)))), labels)))


def offer_of(button: Button) -> Offer:
    return msgspec.convert(dict(zip(("text", "action", "document", "target"), button.value, strict=True)), Offer)


def buttons(reply: Reply, entry: int) -> list[Button]:
    found, choices = [], choices_of(reply)[:MAX_CHOICES]
    if reply.follow_up and choices[0].action == "option":
        options = _options(reply.follow_up)
        labels = _numbered(options) or options
        found += [Button(label, "option", (text,), "option") for label, text in zip(labels, options, strict=True)]
        found.append(Button(NOT_SURE, "option", (NOT_SURE,), "option"))
    for choice in (choice for choice in choices if choice.action != "option"):
        # One that names a passage is cut short, since the passage stands whole above it.
        label = shorten(choice.text[:1].upper() + choice.text[1:], WIDEST_OFFER)
        found.append(Button(label, "offer", astuple(choice), "option" if choice.action in EXCLUSIVE else ""))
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


def _question(reply: Reply, follow_up: FollowUp) -> Section:
    return Section([Line(follow_up.text, "b"), *map(Line, [] if reply.offers else _numbered(_options(follow_up)))])


def _known(reply: Reply) -> list[Section]:
    people = wording.known_by_person(reply).items()
    return [Section([Line(f"{BULLETS[0]} {fact}") for fact in facts], name) for name, facts in people]


def _sections(
    reply: Reply, view: View, emergency: EmergencySettings, contacts: list[str], passage: list[Line]
) -> Iterator[Section]:
    preface, notes, small_print = wording.notes_by_place(reply, emergency)
    has_quotes = bool(view.answer or view.branches or view.chain)
    yield from paragraphs(texts.alert(reply, emergency), style="b")
    is_parted = bool(view.met or (preface and view.answer))  # Its headings then stand right above it.
    yield Section([Line(view.subject, "b"), Line("" if is_parted else view.under, "i")])
    yield Section(_listed(view.met), f"❗ {wording.MET_CAUTIONS}")
    yield from paragraphs(preface, style="b" if view.branches else None)
    # After met cautions, the answer needs a heading of its own.
    heading = [Line(wording.ANSWER if view.answer and view.met else "", "b"), Line(view.under * is_parted, "i")]
    yield Section([*heading, Line(str(view.answer or ""))])
    yield from (Section(_headed(branch), quoted=True) for branch in view.branches)
    yield from (Section(_headed(signs)) for signs in view.signs)
    yield Section([Line(str(line)) for line in view.chain])
    yield Section(_listed(view.limits), wording.LIMITS)
    yield Section([Line(str(line)) for line in view.because], wording.because(line.mark for line in view.because))
    yield Section(_listed(view.also), wording.ALSO)
    yield Section(_listed(view.likely), wording.LIKELY_CAUTIONS)
    yield from paragraphs(*notes)
    yield Section([Line(f"{BULLETS[0]} {line}") for line in contacts])
    yield from _known(reply) if reply.reason == "known" else ()
    cautions = [Line(wording.CAUTIONS, "b"), *_listed(view.cautions)] if view.cautions else []
    yield Section(_parted([cautions, passage]), folded=has_quotes or bool(reply.follow_up))
    yield Section([*_sources(view), Line(small_print, "i")])
    if reply.follow_up:  # Last, so that it stands right above its buttons.
        yield _question(reply, reply.follow_up)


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
        yield Line(source.overdue_briefly, "i")
