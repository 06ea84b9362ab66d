"""How often the ranker puts a right path first, and among its first three, whatever the reply then does.

Usage: python -m benchmarks.ranking HOME CASES.jsonl
"""

import sys
from pathlib import Path

import msgspec

from engine.answering.reply import Request
from engine.api import Engine
from engine.conversation.model import Conversation
from engine.evaluation.cases import Case
from engine.evaluation.stages import is_right
from engine.settings import load_settings


def verdicts(engine: Engine, case: Case) -> list[bool]:
    conversation = Conversation()
    for text in case.turns:
        turn = engine.respond(Request(text, role=case.role), conversation, clinician_documents=True)
        conversation = turn.conversation
    ranked = turn.trace.ranking.candidates[:3] if turn.trace else ()
    return [is_right(case, each.source.compiled, each.path) for each in ranked]


def main(home: str, file: str) -> None:
    cases = [msgspec.json.decode(line, type=Case) for line in Path(file).read_bytes().splitlines()]
    with Engine(load_settings(home=Path(home))) as engine:
        found = {number: verdicts(engine, case) for number, case in enumerate(cases, 1) if case.expect == "answer"}
    for half, remainder in (("odd", 1), ("even", 0)):
        own = [each for number, each in found.items() if number % 2 == remainder]
        first, three = (sum(any(each[:most]) for each in own) / len(own) for most in (1, 3))
        print(f"{half} lines: {len(own)} cases, first {first:.3f}, among three {three:.3f}")


if __name__ == "__main__":
    main(*sys.argv[1:])
