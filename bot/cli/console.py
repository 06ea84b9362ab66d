"""`dectsup console`: the operator's web page, and the HTTP API."""

import argparse
import getpass
from typing import TYPE_CHECKING

from engine.settings import Settings

if TYPE_CHECKING:
    from bot.cli.main import Subparsers


def register(subparsers: "Subparsers") -> None:
    parser = subparsers.add_parser("console", help="serve the review console and the HTTP API")
    parser.add_argument("--port", type=_port, help="in place of console.port; 0 takes any free one")
    parser.add_argument("--operator", metavar="NAME", help="whom the printed link signs in (default: your login name)")
    parser.set_defaults(run=run)


def run(arguments: argparse.Namespace, settings: Settings) -> None:
    from bot.console.server import serve
    from engine.api import Engine

    port = settings.console.port if arguments.port is None else arguments.port
    with Engine(settings, channel="api") as engine:
        engine.warm_up()
        serve(engine, port, arguments.operator or getpass.getuser())


def _port(text: str) -> int:
    if not text.isdecimal() or int(text) > 65_535:
        raise argparse.ArgumentTypeError(f"{text!r} is not a port from 0 to 65535")
    return int(text)
