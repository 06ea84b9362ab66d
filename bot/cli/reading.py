"""`dectsup library show` and `set`: how a document was read, and the operator's corrections to that."""

import argparse
from collections import defaultdict
from collections.abc import Iterator, Sequence
from dataclasses import replace
from typing import TYPE_CHECKING, Any

import msgspec

from bot.cli.options import print_json
from bot.operator_wording import WARNINGS, warning_message
from engine.documents.model import Block, Document, ReadingWarning, Table, WarningKind
from engine.errors import DecTSupError
from engine.settings import Settings

if TYPE_CHECKING:
    from rich.console import RenderableType

    from bot.cli.main import Subparsers

MOST_DETAILS = 3
LOCAL_HELP = "your own guidance, which takes precedence over other documents (default: as it was)"


def register(commands: "Subparsers") -> None:
    show = commands.add_parser("show", help="print a document as it was read, with its warnings")
    show.add_argument("id", metavar="ID")
    show.add_argument("--json", action="store_true", help="print one JSON object")
    show.set_defaults(run=_show)
    edit = commands.add_parser(
        "set",
        help="give a document a title, aliases, dates or precedence",
        epilog="They outlast new versions of the file. An empty value goes back to what the file says.",
    )
    edit.add_argument("id", metavar="ID")
    edit.add_argument("--title")
    edit.add_argument("--alias", action="append", metavar="NAME", help="another name for its subject; may be repeated")
    edit.add_argument("--date", metavar="DATE", help="when it was issued")
    edit.add_argument("--review-date", metavar="DATE", help="such as 2030-01-31, 2030-01 or 2030")
    edit.add_argument("--local", action=argparse.BooleanOptionalAction, help=LOCAL_HELP)
    edit.set_defaults(run=_set)


def summarised(warnings: Sequence[ReadingWarning]) -> Iterator[str]:
    """One line for each kind, with every page."""
    kinds: dict[WarningKind, list[ReadingWarning]] = defaultdict(list)
    for warning in warnings:
        kinds[warning.kind].append(warning)
    for kind, alike in kinds.items():
        pages = list(dict.fromkeys(str(warning.page) for warning in alike if warning.page))
        details = list(dict.fromkeys(warning.detail for warning in alike if warning.detail))
        place = f" on page{'s' * (len(pages) > 1)} {', '.join(pages)}" if pages else ""
        more = [f"and {len(details) - MOST_DETAILS} more"] if len(details) > MOST_DETAILS else []
        yield ": ".join(filter(None, (WARNINGS[kind] + place, "; ".join(details[:MOST_DETAILS] + more))))


def warning_objects(warnings: Sequence[ReadingWarning]) -> list[dict[str, Any]]:
    return [msgspec.to_builtins(warning) | {"message": warning_message(warning)} for warning in warnings]


def _show(arguments: argparse.Namespace, settings: Settings) -> None:
    from bot.cli.rendering import marked, plain, terminal
    from engine.library.importing import stored_document
    from engine.library.warnings import warnings_of

    record, document = stored_document(settings, arguments.id)
    warnings = warnings_of(record)
    if arguments.json:
        fields = msgspec.to_builtins(document)
        blocks = [
            shown | {"text": block.span.of(document.text)}
            for shown, block in zip(fields["blocks"], document.blocks, strict=True)
        ]
        print_json(fields | {"blocks": blocks, "local": record.local, "warnings": warning_objects(warnings)})
        return
    console = terminal()
    rows = [*_fields(document), *([("Local", "yes")] if record.local else [])]
    console.print(marked(plain(document.title, "bold"), [(name, plain(value)) for name, value in rows]))
    if warnings:
        console.print(
            "", marked(plain("Warnings", "bold yellow"), [("!", plain(warning_message(each))) for each in warnings])
        )
    page = None
    for before, block in zip((None, *document.blocks), document.blocks, strict=False):
        if not (before and block.kind == "item" and before.kind != "heading"):
            console.print()
        if block.page not in (None, page):
            console.print(plain(f"[page {(page := block.page)}]", "dim"))
        for part in _block(block, document.text):
            console.print(part, soft_wrap=block.table is None)


def _fields(document: Document) -> Iterator[tuple[str, str]]:
    fields = {
        "Id": document.id,
        "Source": document.source,
        "Link": document.url,
        "Date": document.date,
        "Review date": document.review_date,
        "Audience": document.audience,
        "Aliases": ", ".join(document.aliases),
    }
    if product := document.product:
        fields |= {
            "Generic name": ", ".join(product.ingredients),
            "Brands": ", ".join(product.brands),
            "Strength": ", ".join(product.strengths),
            "Form": product.form,
            "Route": product.route,
        }
    edited = (name.replace("_", " ") for name, value in msgspec.to_builtins(document.edits).items() if value)
    fields["Set by an operator"] = ", ".join(edited)
    return ((name, value) for name, value in fields.items() if value)


def _block(block: Block, text: str) -> Iterator["RenderableType"]:
    from bot.cli.rendering import plain

    if block.table:
        yield from _table(block.table, text)
    elif block.kind == "heading":
        yield plain(f"{'#' * block.level} {block.span.of(text)}", "bold cyan")
    else:
        bullet = "  " * (block.level - 1) + ("1. " if block.ordered else "- ") if block.kind == "item" else ""
        yield plain(bullet + block.span.of(text))


def _table(table: Table, text: str) -> Iterator["RenderableType"]:
    """A cell that spans is repeated in each place that it governs, and header cells are marked."""
    from rich import box
    from rich.table import Table as Grid

    from bot.cli.rendering import plain

    places = {
        (cell.row + down, cell.column + across): plain(
            "# " * cell.header + cell.span.of(text) + "".join(f" [{mark}]" for mark in cell.marks), "bold" * cell.header
        )
        for cell in table.cells
        for down in range(cell.rows)
        for across in range(cell.columns)
    }
    height, width = (max(place[axis] for place in places) + 1 for axis in (0, 1))
    grid = Grid(box=box.SQUARE, show_header=False, show_lines=True, border_style="dim")
    for row in range(height):
        grid.add_row(*(places.get((row, column), "") for column in range(width)))
    yield from [plain(table.caption.of(text), "italic")] if table.caption else []
    yield grid
    yield from (plain(f"[{note.mark}] " * bool(note.mark) + note.span.of(text)) for note in table.footnotes)


def _set(arguments: argparse.Namespace, settings: Settings) -> None:
    from bot.cli.rendering import without_controls
    from engine.documents.drafts import tidy
    from engine.documents.metadata import iso_date
    from engine.library.importing import edit_document, stored_document

    changes: dict[str, Any] = {}
    if arguments.title is not None:
        changes["title"] = tidy(arguments.title)
    if arguments.alias is not None:
        changes["aliases"] = tuple(dict.fromkeys(filter(None, map(tidy, arguments.alias))))
    if arguments.review_date is not None:
        changes["review_date"] = iso_date(arguments.review_date.strip(), "--review-date")
    if arguments.date is not None:
        changes["date"] = iso_date(arguments.date.strip(), "--date") or msgspec.UNSET
    if not changes and arguments.local is None:
        raise DecTSupError("Give --title, --alias, --date, --review-date, --local or --no-local.")
    edit_document(settings, arguments.id, lambda edits: replace(edits, **changes), local=arguments.local)
    record, document = stored_document(settings, arguments.id)
    fields = {"Title": document.title, "Aliases": ", ".join(document.aliases), "Review date": document.review_date}
    fields |= {"Date": document.date, "Local": "yes" if record.local else "no"}
    for name, value in fields.items():
        print(without_controls(f"{name}: {value or 'none'}"))
