"""The `dectsup` command.

Each command module has `register(subparsers)`, which adds its parsers and sets `run`, a function of the parsed
arguments and the settings that may return an exit status. Heavy imports wait until `run`.
"""

import argparse
import io
import os
import sys
from collections.abc import Sequence
from importlib import import_module
from pathlib import Path
from typing import TYPE_CHECKING, TypeAlias

from engine.errors import DecTSupError
from engine.settings import load_settings

if TYPE_CHECKING:
    Subparsers: TypeAlias = argparse._SubParsersAction[argparse.ArgumentParser]

COMMANDS = ("chat", "ask", "library", "serve", "log", "trim", "review", "grow", "tree", "console", "eval", "doctor")
NEED_TODAYS_ANALYSIS = ("chat", "ask", "review", "grow", "tree", "console", "eval")  # `serve` has checks to make first.
NOT_ON_WINDOWS = "It needs Redis and Unix file locks, which Windows lacks. Run it in WSL 2 or with Docker."
INTERRUPTED, PIPE_CLOSED = 130, 141  # As a shell reports SIGINT and SIGPIPE.


def build_parser() -> argparse.ArgumentParser:
    parser = argparse.ArgumentParser(
        prog="dectsup", description="Answers medical questions by quoting documents, and shows the decision chain."
    )
    parser.add_argument("--home", type=Path, metavar="DIR", help="the data folder (default: ~/.local/share/dectsup)")
    parser.add_argument("--config", type=Path, metavar="FILE", help="settings that differ from the defaults")
    subparsers = parser.add_subparsers(title="commands", dest="command", metavar="COMMAND")
    for name in COMMANDS:
        import_module(f"bot.cli.{name}").register(subparsers)
    return parser


def main(argv: Sequence[str] | None = None) -> int:
    if sys.platform == "win32":
        print(f"dectsup: {NOT_ON_WINDOWS}", file=sys.stderr)
        return 1
    argv = sys.argv[1:] if argv is None else argv
    for stream in (sys.stdin, sys.stdout):
        if isinstance(stream, io.TextIOWrapper):
            stream.reconfigure(errors="backslashreplace")  # A terminal in another encoding must not end the command.
    parser = build_parser()
    arguments = parser.parse_args(argv)
    if arguments.command is None:
        arguments = parser.parse_args([*argv, "chat"])
    try:
        settings = load_settings(arguments.home, arguments.config)
        if arguments.command in NEED_TODAYS_ANALYSIS:
            from engine.library.upgrading import upgrade

            upgrade(settings)
        status: int = arguments.run(arguments, settings) or 0
        sys.stdout.flush()
    except KeyboardInterrupt:
        return INTERRUPTED
    except BrokenPipeError:
        # The reader, such as `head`, has seen enough. This stops Python complaining as it flushes on exit.
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
        return PIPE_CLOSED
    except _fixable() as error:
        print(f"dectsup: {_explained(error)}", file=sys.stderr)
        return 1
    return status


def _fixable() -> tuple[type[Exception], ...]:
    from redis import RedisError  # Slow to import, and only needed once something has failed.

    return DecTSupError, OSError, RedisError


def _explained(error: Exception) -> str:
    from redis import OutOfMemoryError

    from engine.journal.connection import FULL

    return FULL if isinstance(error, OutOfMemoryError) else str(error)


if __name__ == "__main__":
    sys.exit(main())
