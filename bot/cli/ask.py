"""`dectsup ask`: one question, or a stream of them from another program."""

import argparse
import logging
import sys
from dataclasses import replace
from typing import TYPE_CHECKING, Any

from bot import wording
from bot.cli.options import add_method, add_role, print_json
from bot.protocol import error_object, read_request, reply_object, require_question
from bot.showing.text import text_for
from engine.errors import DecTSupError
from engine.settings import Settings

if TYPE_CHECKING:
    from bot.cli.main import Subparsers
    from engine.api import Engine

logger = logging.getLogger(__name__)


def register(subparsers: "Subparsers") -> None:
    parser = subparsers.add_parser("ask", help="answer one question")
    parser.add_argument("question", nargs="*", metavar="QUESTION")
    form = parser.add_mutually_exclusive_group()
    form.add_argument("--json", action="store_true", help="print the reply as JSON")
    form.add_argument("--jsonl", action="store_true", help="read one JSON request a line, and print one reply a line")
    form.add_argument("--passages", action="store_true", help="also show the whole chain and the supporting passages")
    form.add_argument("--explain", action="store_true", help="first show the case, the trees found and each verdict")
    add_role(parser)
    add_method(parser)
    parser.set_defaults(run=run)


def run(arguments: argparse.Namespace, settings: Settings) -> None:
    from engine.api import Engine

    if arguments.jsonl and arguments.question:
        raise DecTSupError("--jsonl reads its questions from standard input. For one question, use --json.")
    with Engine(settings, channel="terminal") as engine:
        if arguments.jsonl:
            engine.warm_up()
            for line in sys.stdin.buffer:
                print_json(_serve(engine, line, arguments))
        else:
            _answer(engine, require_question(" ".join(arguments.question)), arguments)


def _answer(engine: "Engine", question: str, arguments: argparse.Namespace) -> None:
    from bot.outage import notice_on_failure
    from engine.answering.reply import Request

    request, settings = Request(question, role=arguments.role), engine.settings
    with notice_on_failure(engine, request):
        turn = engine.take_turn(request, arguments.method, True, None, render=text_for(engine))
    reply = turn.reply
    if arguments.json:
        print_json(reply_object(reply, settings.emergency, engine.library, settings.practice))
        return
    from bot.cli.explaining import render_trace
    from bot.cli.rendering import plain, render_passages, render_reply, terminal

    console = terminal()
    if arguments.explain and turn.trace:
        console.print(*render_trace(turn.trace, engine.library), "")
    if arguments.explain and settings.large_model.name:
        console.print(plain(f"{wording.DECIDED[turn.large_model]}\n", "bold"))
    shown = reply if reply.follow_up else replace(reply, offers=())  # There is no next turn in which to take one.
    console.print(render_reply(shown, settings.emergency, engine.library, settings.practice))
    if reply.follow_up:
        console.print(plain("Ask again with that included, or talk it through in `dectsup chat`.", "dim"))
    if arguments.passages:
        console.print(render_passages(reply))


def _serve(engine: "Engine", line: bytes, arguments: argparse.Namespace) -> dict[str, Any]:
    from bot.outage import notice_on_failure

    try:
        request = read_request(line, arguments.role)
        with notice_on_failure(engine, request):
            reply = engine.take_turn(request, arguments.method, True, None, render=text_for(engine)).reply
    except DecTSupError as error:
        return error_object(str(error))
    except Exception as error:  # The client waits for a line, and its later questions may be fine.
        logger.exception("A request failed")
        return error_object(f"The request failed with {type(error).__name__}. Standard error has the details.")
    return reply_object(reply, engine.settings.emergency, engine.library, engine.settings.practice)
