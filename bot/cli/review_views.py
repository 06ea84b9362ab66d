"""How the review looks in the terminal."""

from collections.abc import Iterator, Sequence

from rich.console import Group, RenderableType
from rich.text import Text

from bot import wording
from bot.cli.rendering import listing, marked, plain, render_passages, render_reply, spaced
from engine.library.library import Library
from engine.review.actions import Action
from engine.review.branches import Branch
from engine.review.queue import Item
from engine.review.review import Gap
from engine.settings import EmergencySettings

QUOTE_CHARACTERS = 240
EMPTY_QUEUE = "Nothing is waiting for review."


def queue(items: Sequence[Item]) -> RenderableType:
    rows = [
        (
            str(item.id),
            wording.NEEDS[item.need],
            str(len(item.entries)),
            plain(item.entries[0].question or wording.WORDS_NOT_KEPT),
            plain(item.entries[0].document or ""),
        )
        for item in items
    ]
    return listing(("Entry", "Need", "Asked", "Question", "Document"), rows) if rows else EMPTY_QUEUE


def history(actions: Sequence[Action]) -> RenderableType:
    rows = [
        (
            str(action.id),
            plain(f"{action.operator}\n{action.time.astimezone():%Y-%m-%d %H:%M}"),
            action.kind,
            ", ".join(map(str, action.entries)),
            plain(action.document or ""),
            plain(f"{action.undone_by}\n{action.undone_at.astimezone():%Y-%m-%d %H:%M}" if action.undone_at else ""),
        )
        for action in actions
    ]
    return listing(("Action", "By", "What", "Entries", "Document", "Undone by"), rows) if rows else "No actions yet."


def gaps(found: Sequence[Gap]) -> RenderableType:
    rows = [(str(gap.hits), branch(gap.branch)) for gap in found]
    return listing(("Hits", "Nothing covers the other side of"), rows) if rows else "No question has hit a gap."


def detail(item: Item, emergency: EmergencySettings, library: Library) -> Group:
    return spaced(list(_details(item, emergency, library)))


def numbered(heading: str, found: Sequence[Branch]) -> Group:
    return marked(Text(heading, "bold cyan"), [(f"{number})", branch(each)) for number, each in enumerate(found, 1)])


def branch(shown: Branch) -> Group:
    unseen = (premise for premise in shown.premises if premise not in shown.quote and premise not in shown.section)
    place = " › ".join(filter(None, (shown.title, shown.section, *unseen)))
    quote = plain(shown.quote)
    quote.truncate(QUOTE_CHARACTERS, overflow="ellipsis")
    return Group(plain(place, "dim"), quote)


def _details(item: Item, emergency: EmergencySettings, library: Library) -> Iterator[RenderableType]:
    entry = item.entries[0]
    rows = [(f"#{each.id}", plain(each.question or wording.WORDS_NOT_KEPT, "bold")) for each in item.entries]
    if entry.facts:
        rows.append(("facts", plain("; ".join(entry.facts))))
    when = f"{entry.time.astimezone():%Y-%m-%d %H:%M}"
    yield marked(plain(f"{when}, {entry.channel}, {entry.role}, confidence {entry.reply.confidence:.2f}", "dim"), rows)
    yield render_reply(entry.reply, emergency, library)
    if entry.reply.passages:
        yield render_passages(entry.reply)
