"""`dectsup eval`: an operator's regression cases."""

import argparse
import sys
from pathlib import Path
from typing import TYPE_CHECKING

from bot.cli.options import add_method, positive, print_json
from engine.errors import DecTSupError
from engine.settings import Settings

if TYPE_CHECKING:
    from bot.cli.main import Subparsers
    from engine.evaluation.running import Result


def register(subparsers: "Subparsers") -> None:
    parser = subparsers.add_parser("eval", help="run regression cases and list the misses")
    parser.add_argument("cases", nargs="+", type=Path, metavar="CASES", help="JSON Lines files of cases")
    parser.add_argument(
        "--threshold", type=_share, default=1.0, metavar="SHARE", help="fail if a smaller share passes (default: 1)"
    )
    parser.add_argument("--every", type=positive, default=1, metavar="N", help="take only every Nth case")
    parser.add_argument("--json", action="store_true", help="print one object for each case, then the summary")
    add_method(parser)
    parser.set_defaults(run=run)


def run(arguments: argparse.Namespace, settings: Settings) -> int:
    from rich.console import Console
    from rich.progress import track

    from engine.api import Engine
    from engine.evaluation.cases import read_cases
    from engine.evaluation.running import pass_rate, run_case, summarise

    cases = read_cases(arguments.cases)[:: arguments.every]
    if not cases:
        raise DecTSupError(f"There are no cases in {', '.join(map(str, arguments.cases))}. See docs/review.md.")
    with Engine(settings) as engine:
        progress = track(cases, "Asking", console=Console(stderr=True), transient=True, disable=not sys.stderr.isatty())
        results = [run_case(engine, case, arguments.method) for case in progress]
    if arguments.json:
        for result in results:
            print_json({"id": result.case.id, **vars(result)})
        print_json({"id": "summary", **summarise(results)})
    else:
        _show(results, summarise(results))
    if pass_rate(results) < arguments.threshold:
        passed = sum(result.flaw is None for result in results)
        print(
            f"{passed} of {len(results)} cases passed: below the threshold of {arguments.threshold:g}.", file=sys.stderr
        )
        return 1
    return 0


def _share(text: str) -> float:
    try:
        if 0 <= float(text) <= 1:
            return float(text)
    except ValueError:
        pass
    raise argparse.ArgumentTypeError(f"{text!r} is not a number from 0 to 1")


def _show(results: list["Result"], summary: dict[str, float]) -> None:
    from bot.cli.rendering import marked, plain, terminal

    console = terminal()
    for result in results:
        if result.flaw:
            reply = result.reply
            said = reply.answer or (reply.follow_up and reply.follow_up.text) or reply.reason or reply.kind
            rows = [("  asked", plain(" / ".join(result.case.turns))), ("  reply", plain(said, "dim"))]
            rows.append(("  lost at", plain(result.lost or "")))
            console.print(marked(plain(f"✗ {result.case.id}: {result.flaw}", "bold red"), rows), "")
    console.print(marked(plain("Summary", "bold"), [(name, f"{value:g}") for name, value in summary.items()]))
