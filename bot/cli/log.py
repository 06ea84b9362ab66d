"""`dectsup log`: the journal, newest first."""

import argparse
import csv
import sys
from collections.abc import Iterable
from datetime import date, datetime, time, timedelta
from typing import TYPE_CHECKING, Any, get_args

import msgspec

from bot import wording
from bot.cli.options import positive, print_json
from engine.errors import DecTSupError
from engine.journal.entry import Entry, Outcome
from engine.settings import Settings

if TYPE_CHECKING:
    from bot.cli.main import Subparsers

SHOWN = 20
COLUMNS = (
    *("id", "time", "channel", "kind", "urgent", "reason", "helpful", "confidence", "milliseconds"),
    *("question", "answer", "document", "path", "chain", "excerpts", "typed", "sent", "large_model"),
)


def register(subparsers: "Subparsers") -> None:
    parser = subparsers.add_parser("log", help="show the journal of questions and their paths")
    parser.add_argument("--since", type=_day, metavar="DAY", help="the first day: YYYY-MM-DD, today or yesterday")
    parser.add_argument("--until", type=_day, metavar="DAY", help="the last day")
    parser.add_argument("--outcome", choices=get_args(Outcome), help="only entries that ended so")
    parser.add_argument("--document", metavar="ID", help="only replies that quote this document")
    parser.add_argument("--limit", type=positive, metavar="N", help=f"at most N (default: {SHOWN}; all for an export)")
    form = parser.add_mutually_exclusive_group()
    form.add_argument("--json", action="store_true", help="print one JSON object a line")
    form.add_argument("--csv", action="store_true", help="print CSV that is safe to open in a spreadsheet")
    form.add_argument(
        "--erase-words", action="store_true", help="erase the words of every question, and the lessons made of them"
    )
    parser.set_defaults(run=run)


def run(arguments: argparse.Namespace, settings: Settings) -> None:
    from engine.journal.journal import open_journal

    if arguments.erase_words:
        _erase_words(arguments, settings)
        return
    journal = open_journal(settings)
    with journal.redis:
        entries = journal.newest(
            outcome=arguments.outcome,
            document=arguments.document,
            since=arguments.since,
            until=arguments.until and arguments.until + timedelta(days=1),
            limit=arguments.limit or (None if arguments.json or arguments.csv else SHOWN),
        )
        if arguments.json:
            for entry in entries:
                print_json(_flat(entry))
        elif arguments.csv:
            _write_csv(entries)
        else:
            _show(list(entries), journal.last_id())


def _day(text: str) -> datetime:
    named = {"today": date.today(), "yesterday": date.today() - timedelta(days=1)}
    try:
        day = named.get(text) or date.fromisoformat(text)
    except ValueError:
        raise argparse.ArgumentTypeError(f"{text!r} is not a day: write YYYY-MM-DD, today or yesterday") from None
    return datetime.combine(min(max(day, date(1971, 1, 1)), date(9000, 1, 1)), time())


def _flat(entry: Entry) -> dict[str, Any]:
    fields = msgspec.to_builtins(entry)
    reply = fields.pop("reply")
    return {**fields, "document": entry.document, **reply}


def _trail(entry: Entry) -> str:
    return "  ".join(f"{wording.mark(step)} {step.text}" for step in entry.reply.chain)


def _excerpts(entry: Entry) -> str:
    return "\n".join(quote.text for quote in entry.reply.excerpts)


def _write_csv(entries: Iterable[Entry]) -> None:
    # Without the byte order mark, Excel does not read the file as UTF-8.
    with open(sys.stdout.fileno(), "w", encoding="utf-8-sig", newline="", closefd=False) as output:
        writer = csv.writer(output, quoting=csv.QUOTE_ALL)
        writer.writerow(COLUMNS)
        for entry in entries:
            fields = {**_flat(entry), "chain": _trail(entry), "excerpts": _excerpts(entry)}
            writer.writerow(_inert(fields[column]) for column in COLUMNS)


def _inert(value: object) -> object:
    """A spreadsheet runs a cell that starts like a formula, unless an apostrophe comes first."""
    if isinstance(value, str) and (value[:1].isspace() or value.startswith(tuple("=+-@＝＋－＠"))):
        return f"'{value}"
    return value


def _show(entries: list[Entry], total: int) -> None:
    from rich.console import Group

    from bot.cli.rendering import listing, plain, terminal

    table = listing(("Id", "When", "Outcome", "Question and path"), ())
    for entry in entries:
        reply = entry.reply
        rating = {True: "helpful", False: "unhelpful", None: None}[entry.helpful]
        outcome = filter(None, (reply.urgent, "excerpt" if reply.excerpts else reply.kind, reply.reason, rating))
        details = [plain(entry.question, "bold") if entry.question else plain(wording.WORDS_NOT_KEPT, "dim italic")]
        if entry.document:
            details.append(plain(f"{entry.document}: {_trail(entry) or reply.answer or _excerpts(entry)}"))
        if entry.large_model:
            details.append(plain(wording.DECIDED[entry.large_model], "dim"))
        table.add_row(
            str(entry.id),
            entry.time.astimezone().strftime("%Y-%m-%d%n%H:%M"),
            plain("\n".join(outcome), "red" if reply.urgent or entry.helpful is False else ""),
            Group(*details),
        )
    console = terminal()
    if entries:
        console.print(table, plain(f"{len(entries)} of {total} entries, newest first.", "dim"))
    else:
        console.print("No entries match." if total else "The journal is empty. Questions appear here once asked.")


def _erase_words(arguments: argparse.Namespace, settings: Settings) -> None:
    from engine.journal.connection import connect
    from engine.journal.words import erase_all

    if any((arguments.since, arguments.until, arguments.outcome, arguments.document, arguments.limit)):
        raise DecTSupError("--erase-words erases the words of every entry, so it takes no filters. Nothing was erased.")
    with connect(settings) as redis:
        print(f"Erased the words of {erase_all(redis)} questions. Their paths are kept.")
