"""Options and output that several commands share."""

import argparse
import json
from typing import get_args

import msgspec

from engine.answering.reply import Method, Role


def add_method(parser: argparse.ArgumentParser) -> None:
    parser.add_argument(
        "--method", choices=get_args(Method), default="lattice", help="how to search (default: lattice)"
    )


def add_role(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("--role", choices=get_args(Role), default="patient", help="who is asking (default: patient)")


def positive(text: str) -> int:
    if not text.isdecimal() or int(text) < 1:
        raise argparse.ArgumentTypeError(f"{text!r} is not a whole number of 1 or more")
    return int(text)


def print_json(value: object) -> None:
    """One flushed line of ASCII, which survives any locale and any reader's idea of a line break."""
    print(json.dumps(msgspec.to_builtins(value)), flush=True)
