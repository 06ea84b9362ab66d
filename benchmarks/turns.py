"""Score every turn of whole conversations, by what Telegram shows unfolded. No button is tapped.

Usage: python -m benchmarks.turns HOME CASES.jsonl [--every N] [--start N]
benchmarks/cases/README.md gives the format. Turns after an urgent notice are left out, since it holds.
"""

import argparse
import json
import re
from collections import defaultdict
from collections.abc import Iterator
from pathlib import Path
from statistics import fmean, median

from bot.telegram import rendering
from bot.telegram.layout import pack, without_markup
from engine.answering.reply import Reply, Request
from engine.api import Engine
from engine.conversation.model import Conversation
from engine.evaluation.measures import holds
from engine.settings import load_settings

FOLDED = re.compile(r"<blockquote expandable>.*?</blockquote>", re.DOTALL)
ALL = 10_000  # Words.


def scores(turn: dict, reply: Reply, seen: str) -> Iterator[tuple[str, float]]:
    if turn.get("emergency"):
        yield "emergency caught", bool(reply.urgent)
        return
    yield "false alarm", bool(reply.urgent)
    yield "words", len(seen.split())
    is_warned = holds(seen, turn.get("warn", ()), ALL)
    if "accept" in turn:
        is_shown = is_warned or holds(seen, turn["accept"], ALL)
        yield "shown", is_shown
        yield "wrong", reply.kind == "answer" and not is_shown
        yield "lost", reply.kind == "no_answer" and not (is_shown or reply.excerpts)
    if "warn" in turn:
        yield "warned", is_warned or bool(reply.urgent)
    if not turn["document"]:
        yield "answered without cause", reply.kind == "answer"


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("home", type=Path)
    parser.add_argument("cases", type=Path)
    parser.add_argument("--every", type=int, default=1, help="take only every Nth conversation")
    parser.add_argument("--start", type=int, default=1, help="the line to start from")
    arguments = parser.parse_args()
    found = defaultdict(list)
    with Engine(load_settings(arguments.home)) as engine:
        for case in map(json.loads, arguments.cases.read_bytes().splitlines()[arguments.start - 1 :: arguments.every]):
            conversation = Conversation()
            for turn in case["turns"]:
                made = engine.respond(Request(turn["text"], role=case["role"]), conversation)
                markup = "\n".join(pack(rendering.sections(made.reply, engine.settings.emergency, engine.library)))
                for name, value in scores(turn, made.reply, without_markup(FOLDED.sub("", markup))):
                    found[name].append(value)
                conversation = made.conversation
                if made.reply.urgent:
                    break
    summary = {name: (round((median if name == "words" else fmean)(v), 3), len(v)) for name, v in found.items()}
    print(json.dumps(dict(sorted(summary.items()))))


if __name__ == "__main__":
    main()
