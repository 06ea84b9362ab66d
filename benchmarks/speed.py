"""Reply time, start-up and memory, beside the Haystack peer, one program at a time.

Usage: python -m benchmarks.speed HOME CASES.jsonl [--large-home HOME] [--peer PYTHON STORE.json] [--every N]
Times are taken from outside each program, after one warm-up question. Nothing caches answers.
"""

import argparse
import json
import statistics
import subprocess
import sys
import time
from collections.abc import Sequence
from pathlib import Path

import psutil

PEER = Path(__file__).parents[2] / "shared" / "eval" / "peer.py"
WARM_UP = "How long does a cold last?"
COLD_RUNS = 5


def dectsup(home: Path, *arguments: str) -> list[str]:
    return [sys.executable, "-m", "bot.cli.main", "--home", str(home), *arguments]


def percentiles(seconds: Sequence[float]) -> dict[str, int]:
    ordered = sorted(seconds)
    return {"n": len(ordered)} | {f"p{p}_ms": round(1000 * ordered[len(ordered) * p // 100]) for p in (50, 95)}


def converse(command: list[str], cases: Sequence[dict]) -> dict[str, object]:
    """Every turn of every case; where the reply has options, or else offers, also a tap on the middle one."""
    replies, taps = [], []
    with subprocess.Popen(command, stdin=subprocess.PIPE, stdout=subprocess.PIPE, encoding="utf-8") as program:

        def send(chat: str, role: str, text: str, times: list[float]) -> dict:
            started = time.perf_counter()
            print(json.dumps({"chat": chat, "role": role, "text": text}), file=program.stdin, flush=True)
            reply = json.loads(program.stdout.readline())
            times.append(time.perf_counter() - started)
            return reply

        send("warm-up", "patient", WARM_UP, [])
        for number, case in enumerate(cases):
            chat, role = str(number), case.get("role", "patient")
            for text in case.get("turns") or [case["text"]]:
                reply = send(chat, role, text, replies)
            offers = [offer["text"] for offer in reply.get("offers", ())]
            if options := (reply.get("follow_up") or {}).get("options") or offers:
                send(chat, role, options[len(options) // 2], taps)
        memory = psutil.Process(program.pid).memory_info().rss
    return percentiles(replies) | {"memory_mb": round(memory / 1e6)} | ({"taps": percentiles(taps)} if taps else {})


def cold(command: list[str]) -> float:
    def once() -> float:
        started = time.perf_counter()
        subprocess.run(command, stdout=subprocess.DEVNULL, check=True)
        return time.perf_counter() - started

    return round(statistics.median(once() for _ in range(COLD_RUNS)), 2)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("home", type=Path)
    parser.add_argument("cases", type=Path)
    parser.add_argument("--large-home", type=Path, help="the same library with MedQuAD added")
    parser.add_argument("--peer", nargs=2, metavar=("PYTHON", "STORE"), help="the peer's interpreter and its index")
    parser.add_argument("--every", type=int, default=1, help="take only every Nth case")
    arguments = parser.parse_args()
    cases = [json.loads(line) for line in arguments.cases.read_bytes().splitlines()][:: arguments.every]
    homes = {"dectsup": arguments.home} | ({"dectsup, large": arguments.large_home} if arguments.large_home else {})
    programs = {name: dectsup(home, "ask", "--jsonl") for name, home in homes.items()}
    if arguments.peer:
        peer = [arguments.peer[0], str(PEER), "ask", arguments.peer[1]]
        programs |= {"peer, lean": [*peer, "--lean"], "peer, full": peer}
    for name, command in programs.items():
        print(name, json.dumps(converse(command, cases)), flush=True)
    for name, home in homes.items():
        commands = (("ask", WARM_UP), ("--help",), ("log",), ("library", "list"))
        print(name, "cold, s", json.dumps({words[0]: cold(dectsup(home, *words)) for words in commands}), flush=True)


if __name__ == "__main__":
    main()
