"""An import on the terminal: its options, its progress and its summary."""

import argparse
import sys
from collections import defaultdict
from collections.abc import Iterable, Iterator
from contextlib import contextmanager
from typing import TYPE_CHECKING, get_args

from bot.cli import reading
from bot.operator_wording import WARNINGS, counted
from engine.documents.model import Audience, Document, ReadingWarning, WarningKind
from engine.settings import Settings

if TYPE_CHECKING:
    from engine.documents.files import Skipped
    from engine.library.analysing import Progress, Stage
    from engine.library.importing import Summary

STAGES = {
    "reading": "Reading",
    "waiting": "Waiting for another import to finish",
    "resuming": "Resuming",
    "compiling": "Finding decisions",
    "reserving": "Indexing keywords",
    "indexing": "Building trees and indexes",
}
MOST_NAMED = 10
COMMON: dict[WarningKind, int] = {"no_decisions": 0, "review_date": MOST_NAMED}  # More than so many share a line.
MOST_LEFT_OUT = 100  # Named for one reason. MedQuAD has 31,000 records without an answer.


def add_import_options(parser: argparse.ArgumentParser) -> None:
    parser.add_argument(
        "--reserve", action="store_true", help="index keywords only, and build trees as questions reach each document"
    )
    parser.add_argument(
        "--audience",
        choices=get_args(Audience),
        help="who may be shown them on Telegram (default: everyone, or as when last added)",
    )


def import_documents(
    settings: Settings,
    documents: Iterable["Document | Skipped"],
    *,
    reserve: bool = False,
    audience: Audience | None = None,
    local: bool | None = None,
) -> int:
    """Imports with a progress bar, prints the summary and returns the exit status."""
    from bot.cli.rendering import without_controls
    from engine.library.importing import add_documents

    with progress_bar() as progress:
        summary = add_documents(
            settings, documents, reserve=reserve, audience=audience, local=local, progress=progress, whole_files=True
        )
    for skip in summary.skipped:
        if not skip.harmless:
            print(without_controls(f"Skipped {skip.name}: {skip.reason.rstrip('.')}."), file=sys.stderr)
    for line in _report(summary, reserve):
        print(without_controls(line))
    return int(summary.failed)


def _report(summary: "Summary", reserve: bool) -> Iterator[str]:
    changes = f"Added {counted(len(summary.added), 'document')}{' to the reserve' if reserve else ''}"
    others = {"replaced": summary.replaced, "unchanged": summary.unchanged}
    yield ", ".join([changes, *(f"{len(ids):,} {what}" for what, ids in others.items() if ids)]) + "."
    if summary.passages:
        counts = {"passage": summary.passages, "chain": summary.chains, "tree": summary.trees}
        yield f"They hold {', '.join(counted(number, noun) for noun, number in counts.items())}."
    if summary.removed:
        yield f"Removed, as no longer in their file: {_some(summary.removed)}."
    if summary.renamed:
        yield f"Given a suffix, as another source has the id: {_some(summary.renamed)}."
    left_out = defaultdict(list)
    for skip in summary.skipped:
        if skip.harmless:
            left_out[skip.reason].append(skip.name)
    for reason, names in left_out.items():
        yield f"Left out {len(names):,}: {reason} ({_some(names, MOST_LEFT_OUT)})."
    if failed := sum(not skip.harmless for skip in summary.skipped):
        yield f"{failed:,} could not be added."
    if summary.warnings:
        yield from _warnings(summary.warnings)


def _warnings(warnings: dict[str, tuple[ReadingWarning, ...]]) -> Iterator[str]:
    yield f"\nWarnings on {counted(len(warnings), 'document')}; `dectsup library show ID` has the details."
    # A large collection of plain facts, or of old pages, would otherwise bury the rest.
    common = {kind: [n for n, found in warnings.items() if {w.kind for w in found} == {kind}] for kind in COMMON}
    common = {kind: names for kind, names in common.items() if len(names) > COMMON[kind]}
    gathered = {name for names in common.values() for name in names}
    for name, found in warnings.items():
        if name not in gathered:
            yield from (name, *(f"  {line}" for line in reading.summarised(found)))
    for kind, names in common.items():
        yield from (_some(names), f"  {WARNINGS[kind]}")


def _some(ids: Iterable[str], most: int = MOST_NAMED) -> str:
    names = list(ids)
    more = f" and {len(names) - most:,} more" if len(names) > most else ""
    return ", ".join(names[:most]) + more


@contextmanager
def progress_bar() -> Iterator["Progress"]:
    """A bar on a terminal. Elsewhere, such as in a log, a line for each tenth of a stage that has a size."""
    from rich import progress
    from rich.console import Console

    console = Console(stderr=True)
    columns = "{task.description}", progress.BarColumn(), progress.TaskProgressColumn(), progress.TimeRemainingColumn()
    bar = progress.Progress(
        *columns, console=console, transient=True, speed_estimate_period=300, disable=not console.is_terminal
    )
    shown: tuple[str, int] = ("", 0)

    def show(stage: "Stage", done: int, total: int | None) -> None:
        nonlocal shown
        tenths = 10 * done // total if total else 0
        if stage != shown[0]:
            for old in bar.task_ids:
                bar.remove_task(old)
            bar.add_task(STAGES[stage], total=total)
        bar.update(bar.task_ids[0], completed=done)
        if bar.disable and (stage, tenths) != shown and (stage == "waiting" or 0 < tenths < 10):
            left = bar.tasks[0].time_remaining
            detail = f": {tenths * 10}%" if tenths else ""
            print(f"{STAGES[stage]}{detail}{f', about {left:.0f} s left' if left else ''}", file=sys.stderr)
        shown = stage, tenths

    with bar:
        yield show
