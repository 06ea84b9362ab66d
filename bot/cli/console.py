"""`dectsup console`: the operator's web page, its accounts, and the HTTP API."""

import argparse
from typing import TYPE_CHECKING

from engine.settings import Settings

if TYPE_CHECKING:
    from bot.cli.main import Subparsers


def register(subparsers: "Subparsers") -> None:
    parser = subparsers.add_parser("console", help="serve the review console and the HTTP API")
    parser.add_argument("--port", type=_port, help="in place of console.port; 0 takes any free one")
    parser.add_argument("--operator", metavar="NAME", help="whom the printed link signs in (default: it asks)")
    parser.set_defaults(run=run)
    accounts = parser.add_subparsers(title="commands", metavar="[COMMAND]").add_parser(
        "accounts",
        help="list, add and remove operators' accounts",
        epilog="Once there is an account, the shared login token opens nothing.",
    )
    change = accounts.add_mutually_exclusive_group()
    change.add_argument("--add", metavar="NAME", help="print a login token for this operator, in place of any earlier")
    change.add_argument("--remove", metavar="NAME", help="close the account, and end its sessions")
    accounts.set_defaults(run=_accounts)


def run(arguments: argparse.Namespace, settings: Settings) -> None:
    from bot.console.accounts import operator_name
    from bot.console.server import serve
    from engine.api import Engine

    port = settings.console.port if arguments.port is None else arguments.port
    operator = None if arguments.operator is None else operator_name(arguments.operator)
    with Engine(settings, channel="api") as engine:
        serve(engine, port, operator)


def _accounts(arguments: argparse.Namespace, settings: Settings) -> None:
    from bot.console.accounts import Accounts
    from engine.journal.connection import connect

    with connect(settings) as redis:
        accounts = Accounts(redis)
        if arguments.add is not None:
            print(f"Login token, shown only now: {accounts.add(arguments.add)}")
            return
        if arguments.remove is not None:
            accounts.remove(arguments.remove)
        lines = [f"{account.name} (added {account.added.astimezone():%-d %b %Y})" for account in accounts.all()]
        print("\n".join(lines) or "There are no accounts, so operators sign in with the shared token and a name.")


def _port(text: str) -> int:
    if not text.isdecimal() or int(text) > 65_535:
        raise argparse.ArgumentTypeError(f"{text!r} is not a port from 0 to 65535")
    return int(text)
