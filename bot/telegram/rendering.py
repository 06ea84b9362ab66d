"""A Reply as the sections of a Telegram message, made to be read on a phone."""

from collections.abc import Iterator
from dataclasses import replace
from itertools import accumulate

from bot import wording
from bot.highlights import shown_passages
from bot.telegram import texts
from bot.telegram.layout import LONGEST_LINE, Line, Section, length, paragraphs, shorten
from bot.telegram.records import Button
from engine.answering.reply import NOT_SURE, Citation, FollowUp, Quote, Reply
from engine.settings import EmergencySettings

JOIN = " … "
INDENT = "   – "
OPEN_CHARACTERS = 420  # About ten lines on a phone. What runs past this is folded, or set out as a list.
WIDEST_LABEL = 34
MAX_OPTIONS = 30


def sections(reply: Reply, emergency: EmergencySettings) -> list[Section]:
    notes = dict(zip(reply.notes, wording.notes(reply, emergency), strict=True))
    small_print = notes.pop("sample", "")
    return [
        *paragraphs(texts.alert(reply, emergency), style="b"),
        Section([_quoted(reply, quote) for quote in wording.met_cautions(reply)], wording.MET_CAUTIONS),
        *paragraphs(wording.no_answer(reply, emergency) if reply.kind == "no_answer" else ""),
        *paragraphs(_answer(reply), style="b"),
        Section([_quoted(reply, quote) for quote in reply.also], wording.ALSO),
        *paragraphs(*notes.values()),
        _chain(reply),
        *_cautions(reply),
        Section(list(_sources(reply))),
        Section(list(_passages(reply)) if reply.answer else [], wording.PASSAGES, folded=True),
        *paragraphs(small_print, style="i"),
        # Last, so that it stands right above its buttons.
        *([_question(reply.follow_up)] if reply.follow_up else []),
    ]


def buttons(reply: Reply, entry: int) -> list[Button]:
    found = []
    if reply.follow_up:
        options = _options(reply.follow_up)
        labels = _numbered(options) or options
        found += [Button(label, "option", (text,), "option") for label, text in zip(labels, options, strict=True)]
        found.append(Button(NOT_SURE, "option", (NOT_SURE,), "option"))
    if reply.path and reply.passages:
        found.append(Button(texts.SHOW_TREE, "tree", (reply.passages[0].document, reply.path)))
    if reply.kind == "answer" or (reply.reason in ("not_covered", "unknown_medicine") and not reply.urgent):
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


def _chain(reply: Reply) -> Section:
    lines = [Line(f"{wording.mark(step)} {step.text}", aside=wording.fact(step)) for step in reply.chain]
    return Section(lines, wording.WHY, folded=sum(len(line.text) for line in lines) > OPEN_CHARACTERS)


def _answer(reply: Reply) -> str:
    answer = reply.answer or ""
    return _as_list(answer, reply.passages[0]) if len(answer) > OPEN_CHARACTERS else answer


def _cautions(reply: Reply) -> list[Section]:
    """The first, which the engine ranks highest, stand open; a long tail is folded."""
    lines = [_quoted(reply, quote) for quote in wording.other_cautions(reply)]
    shown = max(1, sum(size <= OPEN_CHARACTERS for size in accumulate(len(line.text) for line in lines)))
    return [Section(lines[:shown], wording.CAUTIONS), Section(lines[shown:], texts.MORE_CAUTIONS, folded=True)]


def _quoted(reply: Reply, quote: Quote) -> Line:
    """A quote from another document than the answer's says which, and a met caution what the person said."""
    cited = reply.passages[quote.passage]
    other = cited.document != reply.passages[0].document
    aside = "; ".join(filter(None, (wording.fact(quote), cited.title if other else "")))
    return Line(f"• {_as_list(quote.text, cited)}", aside=aside)


def _as_list(quote: str, cited: Citation) -> str:
    """Pieces that were items under a lead-in are set out as a list again."""
    lines = set(cited.text.splitlines())
    first, *pieces = quote.split(JOIN)
    text, previous, listing = first, first, False
    for piece in pieces:
        listing = listing or previous.endswith(":")
        text += (f"\n{INDENT}" if listing and piece in lines else JOIN) + piece
        previous = piece
    return text


def _sources(reply: Reply) -> Iterator[Line]:
    first_of_each = {cited.document: cited for cited in reversed(reply.passages)}
    for document in dict.fromkeys(cited.document for cited in reply.passages):
        cited = first_of_each[document]
        place = wording.source(replace(cited, section=shorten(cited.section, 80)))
        yield Line(f"{wording.SOURCE}: {place}", link=cited.url)


def _passages(reply: Reply) -> Iterator[Line]:
    """A passage is shown whole or not at all: part of a table or list could mislead."""
    for cited in {(cited.document, cited.text): cited for cited in shown_passages(reply).values()}.values():
        place = shorten(cited.section or cited.title, 120)
        body = cited.text.removeprefix(f"{place}\n")
        if length(whole := f"▸ {place}\n{body}") > LONGEST_LINE:
            yield Line(f"▸ {place}", aside=texts.PASSAGE_TOO_LONG)
        else:
            yield Line(whole)
