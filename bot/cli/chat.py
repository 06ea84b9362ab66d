"""`dectsup chat`: a conversation in the terminal."""

import argparse
from typing import TYPE_CHECKING

from bot.cli.options import add_method, add_role
from engine.settings import Settings

if TYPE_CHECKING:
    from bot.cli.main import Subparsers


def register(subparsers: "Subparsers") -> None:
    parser = subparsers.add_parser("chat", help="talk in the terminal (the default)")
    add_role(parser)
    add_method(parser)
    parser.set_defaults(run=run)


def run(arguments: argparse.Namespace, settings: Settings) -> None:
    from bot.cli.chat_loop import Chat
    from engine.api import Engine

    with Engine(settings, channel="terminal") as engine:
        Chat(engine, arguments.role, arguments.method).run()
