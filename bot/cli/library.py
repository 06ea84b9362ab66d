"""`dectsup library`: add, fetch, list, show, edit and remove documents."""

import argparse
import sys
from collections.abc import Iterable
from pathlib import Path
from typing import TYPE_CHECKING

import msgspec

from bot.cli import fetch, reading
from bot.cli.importing import add_import_options, import_documents, progress_bar
from bot.cli.options import print_json
from bot.operator_wording import counted
from engine.settings import Settings

if TYPE_CHECKING:
    from bot.cli.main import Subparsers


def register(subparsers: "Subparsers") -> None:
    parser = subparsers.add_parser("library", help="add, fetch, list, show, edit and remove documents")
    commands = parser.add_subparsers(title="commands", metavar="COMMAND", required=True)
    add = commands.add_parser("add", help="import files, folders or zip files")
    add.add_argument("paths", nargs="+", type=Path, metavar="PATH")
    add_import_options(add)
    add.add_argument("--local", action=argparse.BooleanOptionalAction, help=reading.LOCAL_HELP)
    add.set_defaults(run=_add)
    fetch.register(commands)
    listing = commands.add_parser("list", help="show the documents")
    listing.add_argument("--json", action="store_true", help="print one JSON object a line")
    listing.set_defaults(run=_list)
    reading.register(commands)
    remove = commands.add_parser("remove", help="take documents out, with all that was made from them")
    remove.add_argument("ids", nargs="+", metavar="ID")
    remove.set_defaults(run=_remove)
    upgrade = commands.add_parser("upgrade", help="analyse the stored documents again, if another version did it last")
    upgrade.set_defaults(run=_upgrade)


def _add(arguments: argparse.Namespace, settings: Settings) -> int:
    from engine.documents.reading import read_paths

    documents = read_paths(arguments.paths)
    options = {name: getattr(arguments, name) for name in ("reserve", "audience", "local")}
    return import_documents(settings, documents, **options)


def _list(arguments: argparse.Namespace, settings: Settings) -> None:
    from engine.library.catalogue import list_documents
    from engine.library.warnings import warnings_of

    records = list_documents(settings)
    if not records:
        print(
            "The library is empty, so answers come from the bundled sample. Use `dectsup library add PATH`.",
            file=sys.stderr,
        )
    elif arguments.json:
        for record in records:
            counts = {"reserve": not record.key, "passages": record.passages, "chains": record.chains}
            shown = {"local": record.local, "warnings": reading.warning_objects(warnings_of(record))}
            print_json(msgspec.to_builtins(record.entry) | counts | shown)
    else:
        rows = []
        for record in records:
            entry = record.entry
            notes = [entry.date, "" if record.key else "reserve", "clinicians" if entry.audience == "clinician" else ""]
            notes.append("local" if record.local else "")
            warned = counted(len(warnings), "warning") if (warnings := warnings_of(record)) else ""
            title = " · ".join(filter(None, (entry.title, *notes, warned)))
            rows.append((entry.id, record.passages, record.chains, title))
        print_columns(("ID", "PASSAGES", "CHAINS", "TITLE"), rows)


def _remove(arguments: argparse.Namespace, settings: Settings) -> None:
    from engine.library.importing import remove_documents

    with progress_bar() as progress:
        remove_documents(settings, arguments.ids, progress=progress)
    print(f"Removed {counted(len(set(arguments.ids)), 'document')}.")


def _upgrade(arguments: argparse.Namespace, settings: Settings) -> None:
    from engine.library.upgrading import upgrade

    if not upgrade(settings):
        print("The library is up to date.", file=sys.stderr)


def print_columns(headings: tuple[str, ...], rows: Iterable[tuple[str | int, ...]]) -> None:
    """Plain columns that never cut an id short, and stay quick with thousands of rows."""
    table = [headings, *rows]
    widths = [min(max(len(str(row[column])) for row in table), 40) for column in range(len(headings))]
    for row in table:
        line = "  ".join(f"{cell:{width}}" for cell, width in zip(row, widths, strict=True)).rstrip()
        print(line if line.isprintable() else "".join(c if c.isprintable() else " " for c in line))
