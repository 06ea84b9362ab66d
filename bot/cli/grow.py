"""`dectsup grow`: place the paths of the journal's new entries in the trees."""

import argparse
import sys
from typing import TYPE_CHECKING

import msgspec

from bot.cli.library import print_columns
from bot.cli.options import print_json
from bot.operator_wording import counted
from engine.settings import Settings

if TYPE_CHECKING:
    from bot.cli.main import Subparsers


def register(subparsers: "Subparsers") -> None:
    parser = subparsers.add_parser("grow", help="grow the trees from the questions asked since the last time")
    parser.add_argument("--paths", action="store_true", help="then list every grown path, in place of the counts")
    parser.add_argument(
        "--prepare", action="store_true", help="also compile the whole reserve, so that no question has to"
    )
    parser.add_argument("--json", action="store_true", help="print one JSON object a line")
    parser.set_defaults(run=run)


def run(arguments: argparse.Namespace, settings: Settings) -> None:
    from engine.growth.grow import grow
    from engine.growth.grown import grown_paths, quotes
    from engine.growth.preparing import prepare_all
    from engine.journal.journal import open_journal
    from engine.library.library import open_library

    journal = open_journal(settings)
    with journal.redis:
        growth = grow(settings, journal)
        if growth.waiting:
            print(f"{counted(growth.waiting, 'question')} must wait until the running import ends.", file=sys.stderr)
        if arguments.prepare:
            print("Compiling the reserve. If it is interrupted, it carries on from there.", file=sys.stderr)
            print(f"{counted(prepare_all(settings), 'reserve document')} prepared.", file=sys.stderr)
        if arguments.paths:
            library = open_library(settings)
            paths = [(grown, quotes(grown, library)) for grown in grown_paths(journal, library)]
            if arguments.json:
                for grown, texts in paths:
                    print_json(msgspec.to_builtins(grown) | {"texts": texts})
            else:
                rows = [(grown.entry, grown.tree, " → ".join(texts)) for grown, texts in paths]
                print_columns(("ENTRY", "TREE", "PATH"), rows)
        elif arguments.json:
            print_json(growth)
        else:
            print(
                f"{growth.covered:,} covered by the trees, {growth.extended:,} extended a tree, "
                f"{growth.new:,} began a new one, {growth.unanswered:,} unanswered, "
                f"{growth.obsolete:,} from text that is gone, {growth.rejected:,} marked unhelpful or corrected.\n"
                f"{growth.gaps:,} landed on an open branch, and a passage was found for {growth.supported:,}. "
                f"{counted(growth.compiled, 'reserve document')} joined the library, "
                f"with {counted(growth.trees, 'new tree')}."
            )
