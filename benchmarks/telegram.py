"""What Telegram adds to the engine's time, and how many questions a second one and two workers answer.

    .venv/bin/python -m benchmarks.telegram [--library PATH...] [--cases FILE] [--questions 300]

The bot runs as real processes against a loopback Telegram, with its default settings and the embedded Redis.
"""

import argparse
import itertools
import json
import statistics
import tempfile
import time
from pathlib import Path

import psutil

from benchmarks.faults import QUESTIONS
from tests.telegram.processes import Deployment
from tests.telegram.server import Telegram

WARM_UP = 10


def overhead(telegram, deployment, questions, people):
    """From Telegram having the message to Telegram having the reply, less the engine's time in the journal."""
    totals = []
    for question in questions:
        time.sleep(0.05)  # Stays under the pace of sending, which is not what is measured here.
        started = time.monotonic()
        totals.append(1000 * (telegram.ask(next(people), question).at - started))
    lines = deployment.run("log", "--json", "--limit", str(len(questions))).stdout.splitlines()
    engine = [entry["milliseconds"] for entry in sorted(map(json.loads, lines), key=lambda entry: entry["id"])]
    extra = [total - own for total, own in zip(totals, engine, strict=True)]
    return {
        "engine ms, median": statistics.median(engine),
        "overhead ms, median": round(statistics.median(extra), 1),
        "overhead ms, p95": round(statistics.quantiles(extra, n=20)[-1], 1),
    }


def throughput(telegram, questions, people):
    started = time.monotonic()
    chats = [next(people) for _ in questions]
    for chat, question in zip(chats, questions, strict=True):
        telegram.say(chat, question)
    last = max(telegram.received(chat).at for chat in chats)
    return round(len(questions) / (last - started), 1)


def main():
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    parser.add_argument("--library", nargs="*", type=Path, default=[], help="documents to add (default: the sample)")
    parser.add_argument("--cases", type=Path, help="cases whose first turns are asked")
    parser.add_argument("--questions", type=int, default=300)
    arguments = parser.parse_args()
    cases = arguments.cases.read_text().splitlines() if arguments.cases else ()
    pool = itertools.cycle([json.loads(line)["turns"][0] for line in cases] or QUESTIONS)
    people = itertools.count(1)

    def questions(count=arguments.questions):
        return list(itertools.islice(pool, count))

    with (
        tempfile.TemporaryDirectory() as folder,
        Telegram() as telegram,
        Deployment(Path(folder), Path(folder, "home"), telegram) as deployment,
    ):
        if arguments.library:
            deployment.run("library", "add", *(str(path.resolve()) for path in arguments.library)).check_returncode()
        first = deployment.serve("--demo").wait_until_ready()
        throughput(telegram, questions(WARM_UP), people)
        report = overhead(telegram, deployment, questions(arguments.questions // 3), people)
        report["questions a second, one worker"] = throughput(telegram, questions(), people)
        report["megabytes"] = round(psutil.Process(first.popen.pid).memory_info().rss / 2**20)
        deployment.serve("--demo", "--only", "worker").wait_until_ready()
        throughput(telegram, questions(4 * WARM_UP), people)
        report["questions a second, two workers"] = throughput(telegram, questions(), people)
    print(json.dumps(report, indent=2))


if __name__ == "__main__":
    main()
