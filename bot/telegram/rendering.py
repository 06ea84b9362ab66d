"""A Reply as the sections of a Telegram message, made to be read on a phone."""

from collections.abc import Iterator
from dataclasses import replace
from itertools import groupby

from bot import wording
from bot.telegram import texts
from bot.telegram.layout import LONGEST_LINE, Line, Section, length, paragraphs, shorten
from bot.telegram.records import Button
from engine.answering.reply import NOT_SURE, FollowUp, Quote, Reply
from engine.settings import EmergencySettings

JOIN = " … "
# About the characters that may stand open before the rest is folded away.
OPEN_CHAIN = 420
OPEN_CAUTIONS = 420
ITEMS_UNDER_A_LEAD_IN = 8
WIDEST_LABEL = 34
MAX_OPTIONS = 30


def sections(reply: Reply, emergency: EmergencySettings) -> list[Section]:
    notices = [note for note in reply.notes if note != "sample"]
    small_print = [note for note in reply.notes if note == "sample"]
    return [
        *paragraphs(texts.alert(reply.urgent, emergency) if reply.urgent else "", style="b"),
        *paragraphs(wording.no_answer(reply, emergency) if reply.kind == "no_answer" else ""),
        *paragraphs(reply.answer or "", style="b"),
        Section([_quoted(reply, quote, f"• {quote.text}") for quote in reply.also], wording.ALSO),
        *paragraphs(*(wording.NOTES[note] for note in notices)),
        _chain(reply),
        *_cautions(reply),
        Section(list(_sources(reply))),
        Section(list(_passages(reply)), wording.PASSAGES, folded=True),
        *paragraphs(*(wording.NOTES[note] for note in small_print), style="i"),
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
    if reply.kind == "answer" or reply.reason in ("not_covered", "unknown_medicine"):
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
    return Section(lines, wording.WHY, folded=sum(len(line.text) for line in lines) > OPEN_CHAIN)


def _cautions(reply: Reply) -> list[Section]:
    """The first, which the engine ranks highest, stand open; a long tail is folded."""
    lines = list(_under_lead_ins(reply))
    shown, size = 0, 0
    for line in lines:
        size += len(line.text)
        if shown and size > OPEN_CAUTIONS:
            break
        shown += 1
    return [Section(lines[:shown], wording.CAUTIONS), Section(lines[shown:], texts.MORE_CAUTIONS, folded=True)]


def _under_lead_ins(reply: Reply) -> Iterator[Line]:
    """Cautions that open with the same words say them once. Each line keeps its lead-in, wherever it is placed."""
    for (lead_in, _), group in groupby(reply.cautions, lambda quote: (quote.text.rpartition(JOIN)[0], quote.passage)):
        quotes = list(group)
        for start in range(0, len(quotes), ITEMS_UNDER_A_LEAD_IN):
            batch = quotes[start : start + ITEMS_UNDER_A_LEAD_IN]
            listed = "\n".join([lead_in, *(f"• {quote.text.rpartition(JOIN)[2]}" for quote in batch)])
            if lead_in and len(batch) > 1 and length(listed) <= LONGEST_LINE:
                yield _quoted(reply, batch[0], listed)
            else:
                yield from (_quoted(reply, quote, f"• {quote.text}") for quote in batch)


def _quoted(reply: Reply, quote: Quote, text: str) -> Line:
    """A quote from another document than the answer's says which."""
    cited = reply.passages[quote.passage]
    return Line(text, aside=cited.title if cited.document != reply.passages[0].document else "")


def _sources(reply: Reply) -> Iterator[Line]:
    first_of_each = {cited.document: cited for cited in reversed(reply.passages)}
    for document in dict.fromkeys(cited.document for cited in reply.passages):
        cited = first_of_each[document]
        place = wording.source(replace(cited, section=shorten(cited.section, 80)))
        yield Line(f"{wording.SOURCE}: {place}", link=cited.url)


def _passages(reply: Reply) -> Iterator[Line]:
    """A passage is shown whole or not at all: part of a table or list could mislead."""
    for cited in {(cited.document, cited.text): cited for cited in reply.passages}.values():
        place = shorten(cited.section or cited.title, 120)
        whole = f"[{place}]\n{cited.text}"
        yield Line(whole) if length(whole) <= LONGEST_LINE else Line(f"[{place}]", aside=texts.PASSAGE_TOO_LONG)
