"""`dectsup review`: the queue of replies that need an operator."""

import argparse
import getpass
from pathlib import Path
from typing import TYPE_CHECKING

from bot.cli.options import positive, print_json
from engine.errors import DecTSupError
from engine.settings import Settings

if TYPE_CHECKING:
    from bot.cli.main import Subparsers


def register(subparsers: "Subparsers") -> None:
    parser = subparsers.add_parser("review", help="go through doubtful replies and correct them")
    view = parser.add_mutually_exclusive_group()
    view.add_argument("--list", action="store_true", help="only list the queue")
    view.add_argument("--gaps", action="store_true", help="list the open branches that questions hit most")
    view.add_argument("--history", action="store_true", help="list the actions taken")
    view.add_argument("--proposals", action="store_true", help="go through the wordings that people's taps propose")
    view.add_argument("--passages", action="store_true", help="list the passages that operators wrote")
    view.add_argument("--edit", metavar="PASSAGE", help="type a passage's new text")
    view.add_argument("--withdraw", metavar="PASSAGE", help="take a passage out of the library")
    view.add_argument("--undo", type=positive, metavar="ACTION", help="undo an action of the history")
    view.add_argument("--redo", type=positive, metavar="ACTION", help="put an undone action back in force")
    view.add_argument("--entry", type=positive, metavar="ID", help="review one entry of the log, queued or not")
    parser.add_argument("--json", action="store_true", help="print one JSON object a line, and ask nothing")
    parser.add_argument("--operator", metavar="NAME", help="whose actions these are (default: your login name)")
    parser.add_argument(
        "--cases", type=Path, metavar="FILE", help="where cases are saved (default: cases.jsonl in the home folder)"
    )
    parser.set_defaults(run=run)


def run(arguments: argparse.Namespace, settings: Settings) -> None:
    from bot.cli import review_views as views
    from bot.cli.rendering import terminal
    from bot.cli.review_loop import Sitting
    from engine.api import Engine

    with Engine(settings) as engine:
        review, operator = engine.review, arguments.operator or getpass.getuser()
        sitting = Sitting(engine, operator, arguments.cases or settings.home / "cases.jsonl")
        if arguments.json and (arguments.edit or arguments.withdraw):
            raise DecTSupError("--edit and --withdraw show a preview first, so they cannot be used with --json.")
        if arguments.history or arguments.undo or arguments.redo:
            reverse, id = (review.undo, arguments.undo) if arguments.undo else (review.redo, arguments.redo)
            found = review.describe_all([reverse(id, operator=operator)] if id else review.history())
            rows = [{**vars(each.action), "summary": each.summary, "status": each.status} for each in found]
            view = views.history(found)
        elif arguments.passages:
            passages = review.passages()
            rows, view = [vars(passage) for passage in passages], views.passages(passages)
        elif arguments.proposals and arguments.json:
            rows = [
                {"branch": p.branch, "entries": p.ids, "count": p.count, "wordings": p.wordings}
                for p in review.proposals()
            ]
        elif arguments.proposals:
            sitting.go_through_proposals()
            return
        elif arguments.edit or arguments.withdraw:
            sitting.revise(arguments.edit or arguments.withdraw, withdraw=not arguments.edit)
            return
        elif arguments.gaps:
            gaps = review.gaps()
            rows, view = [{"id": gap.branch.path, **vars(gap)} for gap in gaps], views.gaps(gaps)
        elif arguments.list or arguments.json:
            items = [review.item(arguments.entry)] if arguments.entry else review.queue()
            rows, view = [{"id": item.id, **vars(item)} for item in items], views.queue(items)
        else:
            sitting.run(arguments.entry)
            return
    if arguments.json:
        for row in rows:
            print_json(row)
    else:
        terminal().print(view)
