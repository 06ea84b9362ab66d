"""Times the console's pages over a large journal, and the HTTP API against the engine's own time.

Run: python -m benchmarks.console HOME [--entries N] [--questions N] [--cases FILE...]
"""

import argparse
import json
import random
import re
import shutil
import subprocess
import sys
import time
from collections.abc import Iterator, Sequence
from concurrent.futures import ThreadPoolExecutor
from contextlib import contextmanager
from dataclasses import replace
from datetime import UTC, datetime, timedelta
from pathlib import Path
from statistics import median, quantiles
from tempfile import TemporaryDirectory

import httpx

from bot.console.templating import link
from engine.answering.reply import Request
from engine.api import Engine
from engine.conversation.model import Conversation
from engine.evaluation.cases import read_cases
from engine.growth.grow import grow
from engine.journal.actions import Correction
from engine.settings import load_settings

ANSWERS = Path(__file__).parents[1] / "training" / "data" / "answers"
DAYS, CONSENTING, UNHELPFUL = 90, 0.5, 0.03
REPEATS, CALLERS, DECISIONS = 5, 8, 500


def fill(engine: Engine, requests: Sequence[Request], count: int) -> None:
    """Real replies, repeated. Each kept question gets a tail of its own, so that none is embedded for another."""
    turns = [engine.respond(request, Conversation()) for request in requests]
    chance, journal, now = random.Random(0), engine.journal, datetime.now(UTC)
    journal.redis.config_set("appendfsync", "no")  # Only while filling.
    for number in range(count):
        turn = chance.choice(turns)
        turn = replace(turn, question=f"{turn.question} {''.join(chance.choices('abcdefghij', k=6))}")
        when, keep = now - timedelta(DAYS * (1 - number / count)), chance.random() < CONSENTING
        entry = journal.record(turn, channel="benchmark", keep_text=keep, milliseconds=100, time=when)
        if chance.random() < UNHELPFUL:
            journal.rate(entry, False)
    for entry in chance.sample(range(1, count + 1), min(DECISIONS, count)):
        engine.review.decide(Correction("approve", (entry,)), operator="Timer", anyway=True)
    grow(engine.settings, journal)
    journal.redis.config_set("appendfsync", "always")


@contextmanager
def console(home: str) -> Iterator[httpx.Client]:
    command = [sys.executable, "-m", "bot.cli.main", "--home", home, "console", "--port", "0", "--operator", "Timer"]
    with subprocess.Popen(command, stdout=subprocess.PIPE, text=True) as server:
        try:
            login, _, _, key = (server.stdout.readline().split()[-1] for _ in range(4))
            headers = {"Authorization": f"Bearer {key}"}
            with httpx.Client(base_url=login.partition("/login")[0], headers=headers, timeout=300) as client:
                client.get(login)
                client.post("/v1/ask", json={"text": "How long does a cough last?"})  # Waits for the models.
                yield client
        finally:
            server.terminate()


def timed(client: httpx.Client, method: str, address: str, **options: object) -> float:
    started = time.perf_counter()
    client.request(method, address, follow_redirects=True, **options).raise_for_status()
    return 1000 * (time.perf_counter() - started)


def page_times(engine: Engine, client: httpx.Client) -> dict[str, dict[str, int]]:
    library, waiting = engine.library, engine.review.waiting()
    trees = sorted(library.trees(), key=lambda tree: tree.paths)
    compiled = (entry for entry in library.entries if library.is_compiled(entry.id))
    longest = max(compiled, key=lambda entry: len(library.compiled(entry.id).document.text))
    answered = next(engine.journal.newest(outcome="answer")).id
    pages = {
        **{f"queue: {need}": link("/", need=need) for need, ids in waiting.items() if ids},
        "search": link("/", find="dose for a child"),
        "proposals": "/proposals",
        "gaps": "/gaps",
        "documents": "/documents",
        "longest document": link("/document", id=longest.id),
        "trees": "/trees",
        "finding a tree": link("/trees", find=f"{longest.title.split()[0]} dosing"),
        "median tree": f"/trees/{trees[len(trees) // 2].id}",
        f"largest tree ({trees[-1].paths} paths)": f"/trees/{trees[-1].id}",
        "its open branches": link(f"/trees/{trees[-1].id}", gaps=1),
        "activity": f"/activity?days={DAYS}",
        "journal": "/journal",
        "journal, filtered": link("/journal", document=longest.id, outcome="unhelpful"),
        "history": "/history",
        "history of documents": "/history/documents",
        "an entry": link("/", entry=answered),
        "its source": link("/source", entry=answered),
        "writing a passage": link("/write", entries=answered),
        "explaining a wording": link("/wording", entries=answered, means="fever"),
        "try": "/try",
        "API": "/docs",
    }
    times = {name: [timed(client, "GET", address) for _ in range(1 + REPEATS)] for name, address in pages.items()}
    csrf = re.search(r'name="csrf" value="(\w+)"', client.get("/").text)[1]
    need = max(waiting, key=lambda name: len(waiting[name]))
    forms = [{"csrf": csrf, "entries": id, "onward": link("/", need=need)} for id in waiting[need][: 1 + REPEATS]]
    times["approve, and the next item"] = [timed(client, "POST", "/actions/approve", data=form) for form in forms]
    return {name: {"first": round(first), "later": round(median(later))} for name, (first, *later) in times.items()}


def api_times(engine: Engine, client: httpx.Client, one_by_one: Sequence[Request], at_once: Sequence[Request]) -> dict:
    """The overhead is the round trip less the engine's time as journalled, so it includes the journal's write."""

    def ask(request: Request) -> float:
        return timed(client, "POST", "/v1/ask", json={"text": request.text, "role": request.role})

    cursor = engine.journal.last_id()
    trips = [ask(request) for request in one_by_one]
    own = [entry.milliseconds for entry in engine.journal.after(cursor)]
    overheads = [trip - inside for trip, inside in zip(trips, own, strict=True)]
    started = time.perf_counter()
    with ThreadPoolExecutor(CALLERS) as callers:
        list(callers.map(ask, at_once))
    return {
        "engine_median_ms": median(own),
        "overhead_median_ms": round(median(overheads), 1),
        "overhead_p95_ms": round(quantiles(overheads, n=20, method="inclusive")[-1], 1),
        "questions_a_second": round(len(at_once) / (time.perf_counter() - started), 1),
    }


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("home", type=Path, help="with the labels and leaflets; it is not changed")
    parser.add_argument("--entries", type=int, default=100_000)
    parser.add_argument("--questions", type=int, default=200, help="how many different questions are answered")
    parser.add_argument("--cases", type=Path, nargs="+", default=[ANSWERS / "labels.jsonl", ANSWERS / "leaflets.jsonl"])
    options = parser.parse_args()
    cases = random.Random(0).sample(read_cases(options.cases), options.questions)
    requests, half = [Request(case.turns[0], role=case.role) for case in cases], options.questions // 2
    with TemporaryDirectory() as home:
        settings = load_settings(home)
        if settings.redis.url or settings.console.token or settings.console.api_key or settings.console.url:
            sys.exit("Unset DECTSUP_REDIS__URL and DECTSUP_CONSOLE__*: this fills a journal, and needs its own.")
        shutil.copytree(options.home / "library", Path(home, "library"))
        with Engine(settings) as engine:
            fill(engine, requests, options.entries)
            with console(home) as client:
                api = api_times(engine, client, requests[:half], requests[half:])
                print(json.dumps({"entries": options.entries, **api, "page_ms": page_times(engine, client)}, indent=1))


if __name__ == "__main__":
    main()
