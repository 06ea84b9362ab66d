"""`dectsup library fetch`: import from an official source."""

import argparse
import re
import sys
from collections.abc import Iterator
from concurrent.futures import ThreadPoolExecutor
from contextlib import contextmanager
from typing import TYPE_CHECKING

from bot.cli.importing import add_import_options, import_documents
from bot.cli.options import positive
from engine.documents.files import Skipped
from engine.documents.model import Document
from engine.errors import DecTSupError
from engine.settings import Settings

if TYPE_CHECKING:
    from bot.cli.main import Subparsers
    from engine.sources.dailymed import DailyMed, Listing
    from engine.sources.download import Downloader

PARALLEL_DOWNLOADS = 4


def register(subparsers: "Subparsers") -> None:
    parser = subparsers.add_parser("fetch", help="import from MedQuAD, MedlinePlus or DailyMed")
    sources = parser.add_subparsers(title="sources", metavar="SOURCE", required=True)
    medquad = sources.add_parser("medquad", help="16,400 answers from the US National Institutes of Health")
    medlineplus = sources.add_parser("medlineplus", help="the current English health topics")
    dailymed = sources.add_parser("dailymed", help="US drug labels, by name or set id")
    dailymed.add_argument("names", nargs="+", metavar="NAME", help="a brand or generic name, or a label's set id")
    dailymed.add_argument("--page", type=positive, default=1, help="the page of matches to show first")
    for source, run in ((medquad, _fetch_medquad), (medlineplus, _fetch_medlineplus), (dailymed, _fetch_labels)):
        add_import_options(source)
        source.set_defaults(run=run)


def _fetch_medquad(arguments: argparse.Namespace, settings: Settings) -> int:
    from engine.sources.archives import fetch_medquad

    with _downloader_with_bar(settings) as downloader:
        documents = fetch_medquad(settings.sources.medquad_url, downloader)
    return import_documents(settings, documents, reserve=arguments.reserve, audience=arguments.audience)


def _fetch_medlineplus(arguments: argparse.Namespace, settings: Settings) -> int:
    from engine.library.catalogue import list_documents
    from engine.library.importing import remove_documents
    from engine.sources.archives import fetch_medlineplus, withdrawn_topics

    with _downloader_with_bar(settings) as downloader:
        topics = list(fetch_medlineplus(settings.sources.medlineplus_url, downloader))
    status = import_documents(settings, topics, reserve=arguments.reserve, audience=arguments.audience)
    stored = {record.entry.origin: record.entry.id for record in list_documents(settings)}
    if status == 0 and (gone := [stored[origin] for origin in withdrawn_topics(stored, topics)]):
        remove_documents(settings, gone)
        _say(f"Removed, as MedlinePlus no longer has them: {', '.join(gone)}.")
    return status


@contextmanager
def _downloader_with_bar(settings: Settings) -> Iterator["Downloader"]:
    from rich.console import Console
    from rich.progress import BarColumn, DownloadColumn, Progress, TimeRemainingColumn

    from engine.sources.download import Downloader

    console = Console(stderr=True)
    columns = "Downloading", BarColumn(), DownloadColumn(), TimeRemainingColumn()
    with Progress(*columns, console=console, transient=True, disable=not console.is_terminal) as bar:
        task = bar.add_task("", total=None)
        yield Downloader(
            settings.sources.timeout_seconds, lambda done, total: bar.update(task, completed=done, total=total)
        )


def _fetch_labels(arguments: argparse.Namespace, settings: Settings) -> int:
    from engine.sources.dailymed import SET_ID, DailyMed
    from engine.sources.download import Downloader

    service = DailyMed(settings.sources.dailymed_url, Downloader(settings.sources.timeout_seconds))
    labels: list[Document | Skipped] = []
    for name in map(str.strip, arguments.names):
        try:
            labels += service.label(name) if SET_ID.fullmatch(name) else _choose(service, name, arguments.page)
        except DecTSupError as error:
            labels.append(Skipped(name or "an empty name", str(error)))
    return import_documents(settings, labels, reserve=arguments.reserve, audience=arguments.audience)


def _choose(service: "DailyMed", name: str, page: int) -> list[Document | Skipped]:
    """Labels differ by form and route, so the operator picks; only a sole match is taken unasked."""
    from engine.sources.dailymed import PAGE_SIZE

    if not name:
        raise DecTSupError("give a medicine's name or a set id")
    shown: dict[int, list[Document | Skipped]] = {}
    while True:
        matches = service.search(name, page)
        total, pages = matches.metadata.total_elements, matches.metadata.total_pages
        if not matches.data:
            raise DecTSupError(
                f"its last page is {pages}" if total else "DailyMed has no such name; check the spelling"
            )
        # The listing does not give the route, so each label shown is fetched.
        with ThreadPoolExecutor(PARALLEL_DOWNLOADS) as pool:
            labels = list(pool.map(service.label, (listing.setid for listing in matches.data)))
        _say(f"Labels for {name}: {total:,}. Page {page} of {pages}.")
        for number, (listing, label) in enumerate(zip(matches.data, labels, strict=True), (page - 1) * PAGE_SIZE + 1):
            shown[number] = label
            _say(f"{number:>4}  {_describe(listing, label[0])}")
        if total == 1:
            return labels[0]
        if numbers := _ask(set(shown), has_more=page < pages):
            return [document for number in numbers for document in shown[number]]
        page += 1


def _describe(listing: "Listing", label: Document | Skipped) -> str:
    if isinstance(label, Skipped):
        return f"{listing.title}\n      not available: {label.reason}"
    labeller = re.search(r"\[([^\[\]]*)\]\s*$", listing.title)
    details = (label.date, labeller and labeller[1], f"set id {listing.setid}")
    return f"{label.title}\n      {' · '.join(filter(None, details))}"


def _ask(choices: set[int], *, has_more: bool) -> list[int]:
    """The numbers chosen, or none for the next page."""
    while True:
        print(
            f"Numbers to import{', n for the next page' if has_more else ''}, or Enter for none: ", end="", flush=True
        )
        line = sys.stdin.readline()
        if not sys.stdin.isatty():
            print()
        words = line.replace(",", " ").lower().split()
        if not words:
            raise DecTSupError("no label was chosen; give one's set id, as `dectsup library fetch dailymed SET_ID`")
        if has_more and words == ["n"]:
            return []
        if set(words) <= set(map(str, choices)):
            return list(dict.fromkeys(map(int, words)))
        _say(f"Choose from {min(choices)} to {max(choices)}.")


def _say(text: str) -> None:
    from bot.cli.rendering import without_controls

    print(without_controls(text))
