"""`dectsup trim`: deletes old journal entries."""

import argparse
from typing import TYPE_CHECKING

from engine.errors import DecTSupError
from engine.settings import Settings

if TYPE_CHECKING:
    from bot.cli.main import Subparsers


def register(subparsers: "Subparsers") -> None:
    parser = subparsers.add_parser("trim", help="delete old journal entries, but for those that corrections rest on")
    parser.add_argument("--days", type=_days, help="how many days to keep (default: privacy.journal_days)")
    parser.set_defaults(run=run)


def run(arguments: argparse.Namespace, settings: Settings) -> None:
    from engine.journal.connection import compact
    from engine.journal.journal import open_journal
    from engine.review.retention import trim

    days = arguments.days or settings.privacy.journal_days
    if days is None:
        raise DecTSupError("Say how many days to keep, with --days or privacy.journal_days. Nothing was deleted.")
    journal = open_journal(settings)
    with journal.redis:
        print(f"Entries deleted: {trim(journal, days):,}.")
        compact(journal.redis)


def _days(text: str) -> int:
    if not text.isdecimal() or not 1 <= int(text) <= 36_500:
        raise argparse.ArgumentTypeError(f"{text!r} is not a number of days from 1 to 36500")
    return int(text)
