"""`dectsup serve`: the Telegram bot."""

import argparse
import re
from typing import TYPE_CHECKING

from engine.errors import DecTSupError
from engine.settings import Settings

if TYPE_CHECKING:
    from bot.cli.main import Subparsers

HOW_TO_GET_A_TOKEN = (
    "In Telegram, send /newbot to @BotFather, then set DECTSUP_TELEGRAM__TOKEN to the token that it gives you."
)
EMPTY_LIBRARY = (
    "The library is empty. Add documents with `dectsup library add PATH`,"
    " or try the model-written sample with `dectsup serve --demo`."
)


def register(subparsers: "Subparsers") -> None:
    parser = subparsers.add_parser("serve", help="run the Telegram bot")
    parser.add_argument("--demo", action="store_true", help="answer from the sample while the library is empty")
    parser.add_argument(
        "--only", choices=("intake", "worker"), help="only receive messages, or only answer them (default: both)"
    )
    parser.set_defaults(run=run)


def check_token(settings: Settings) -> None:
    if not settings.telegram.token:
        raise DecTSupError(f"There is no Telegram token. {HOW_TO_GET_A_TOKEN}")
    if not re.fullmatch(r"\d+:[\w-]+", settings.telegram.token, re.ASCII):
        raise DecTSupError(f"The Telegram token should look like 123456:ABC-def, with no spaces. {HOW_TO_GET_A_TOKEN}")


def run(arguments: argparse.Namespace, settings: Settings) -> None:
    from engine.library.catalogue import is_empty

    check_token(settings)
    if not arguments.demo and arguments.only != "intake" and is_empty(settings):
        raise DecTSupError(EMPTY_LIBRARY)

    import asyncio

    from bot.telegram import logs
    from bot.telegram.service import Service
    from engine.api import Engine
    from engine.library.upgrading import upgrade

    if arguments.only != "intake":
        upgrade(settings)
    logs.configure()
    with Engine(settings) as engine:
        asyncio.run(Service(engine, only=arguments.only, demo=arguments.demo).run_until_signalled())
