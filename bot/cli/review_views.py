"""How the review looks in the terminal."""

from collections.abc import Iterator, Sequence

from rich.console import Group, RenderableType
from rich.text import Text

from bot import wording
from bot.cli.rendering import listing, marked, plain, render_passages, render_reply, spaced
from engine.answering.reply import Reply
from engine.library.library import Library
from engine.review.branches import QuotedBranch
from engine.review.changes import Change
from engine.review.describing import Described
from engine.review.passages import Passage
from engine.review.preview import Changed, Preview
from engine.review.proposals import Proposal
from engine.review.queue import HEADINGS, Item
from engine.review.review import Gap
from engine.settings import EmergencySettings

QUOTE_CHARACTERS = 240
EMPTY_QUEUE = "Nothing is waiting for review."


def queue(items: Sequence[Item]) -> RenderableType:
    rows = [
        (
            str(item.id),
            HEADINGS[item.need],
            str(len(item.entries)),
            plain(item.entries[0].question or wording.WORDS_NOT_KEPT),
            plain(item.entries[0].document or ""),
        )
        for item in items
    ]
    return listing(("Entry", "Need", "Asked", "Question", "Document"), rows) if rows else EMPTY_QUEUE


def history(found: Sequence[Described]) -> RenderableType:
    rows = [
        (
            str(each.action.id),
            plain(f"{each.action.operator}\n{each.action.time.astimezone():%Y-%m-%d %H:%M}"),
            plain(each.summary),
            plain(each.status, "" if each.applies else "dim"),
        )
        for each in found
    ]
    return listing(("Action", "By", "What", "Now"), rows) if rows else "No actions yet."


def passages(found: Sequence[Passage]) -> RenderableType:
    rows = [
        (each.id, plain(each.title), plain(each.text), "withdrawn" if each.withdrawn else str(len(each.versions)))
        for each in found
    ]
    return listing(("Passage", "Subject", "Text", "Version"), rows) if rows else "No passage has been written."


def proposal(shown: Proposal) -> Group:
    heading = plain(f"Tapped {'once' if shown.count == 1 else f'{shown.count} times'} as the answer to", "yellow")
    return Group(marked(heading, [("•", plain(each, "bold")) for each in shown.wordings]), branch(shown.branch))


def change(shown: Change, decided: Described) -> Group:
    old, new = shown.old or "(not kept)", shown.new.shown if shown.new else "(nothing like it is left)"
    sides = listing(("The text then", "The text now"), [(plain(old), plain(new))])
    return Group(plain(decided.last_step, "yellow"), sides)


def preview(shown: Preview, emergency: EmergencySettings) -> Group:
    parts: list[RenderableType] = []
    for each in shown.own[:1]:
        parts += (
            Text("The new reply" if each.differs else "The reply stays", "bold cyan"),
            render_reply(each.after, emergency),
        )
    if rows := [_row(each) for each in (*shown.logged, *shown.cases)]:
        parts.append(listing(("Would also change", "From", "To"), rows))
    beyond = f" {shown.unchecked} more that are near were not." if shown.unchecked else ""
    if shown.checked:
        counted = f"Of {shown.checked} logged questions and saved cases asked again, {len(rows)} would change.{beyond}"
        parts.append(plain(counted, "dim"))
    parts += (plain(note, "yellow") for note in (*shown.notes, *filter(None, [shown.no_effect])))
    return spaced(parts)


def gaps(found: Sequence[Gap]) -> RenderableType:
    rows = [(str(gap.hits), branch(gap.branch)) for gap in found]
    return listing(("Hits", "Nothing covers the other side of"), rows) if rows else "No question has hit a gap."


def detail(item: Item, emergency: EmergencySettings, library: Library) -> Group:
    return spaced(list(_details(item, emergency, library)))


def numbered(heading: str, found: Sequence[QuotedBranch]) -> Group:
    return marked(Text(heading, "bold cyan"), [(f"{number})", branch(each)) for number, each in enumerate(found, 1)])


def branch(shown: QuotedBranch) -> Group:
    unseen = (premise for premise in shown.premises if premise not in shown.quote and premise not in shown.section)
    place = " › ".join(filter(None, (shown.title, shown.section, *unseen)))
    quote = plain(shown.quote)
    quote.truncate(QUOTE_CHARACTERS, overflow="ellipsis")
    return Group(plain(place, "dim"), quote)


def _details(item: Item, emergency: EmergencySettings, library: Library) -> Iterator[RenderableType]:
    entry = item.entries[0]
    yield plain(item.why, "yellow")
    rows = [(f"#{each.id}", plain(each.question or wording.WORDS_NOT_KEPT, "bold")) for each in item.entries]
    if entry.facts:
        rows.append(("facts", plain("; ".join(entry.facts))))
    when = f"{entry.time.astimezone():%Y-%m-%d %H:%M}"
    yield marked(plain(f"{when}, {entry.channel}, {entry.role}, confidence {entry.reply.confidence:.2f}", "dim"), rows)
    yield plain(entry.sent) if entry.sent else render_reply(entry.reply, emergency, library)
    if entry.reply.passages:
        yield render_passages(entry.reply)


def _row(changed: Changed) -> tuple[Text, Text, Text]:
    verdict = "" if changed.passes is None else " (passes)" if changed.passes else " (fails)"
    named = f"#{changed.id}" if changed.passes is None else f"Case {changed.id}{verdict}"
    style = "red" if changed.passed and not changed.passes else ""
    return plain(f"{named}: {changed.question}", style), _gist(changed.before), _gist(changed.after)


def _gist(reply: Reply) -> Text:
    asked = reply.follow_up.text if reply.follow_up else ""
    text = plain(reply.answer or asked or ("An excerpt" if reply.excerpts else "No answer"))
    text.truncate(QUOTE_CHARACTERS, overflow="ellipsis")
    return text
