"""Times the journal's reads once it is large. Run: python -m benchmarks.journal_scale [ENTRIES]"""

import json
import random
import subprocess
import sys
import time
from collections.abc import Callable
from dataclasses import replace
from statistics import median
from tempfile import TemporaryDirectory

from engine.answering.reply import Citation, Reply, Step
from engine.api import Engine
from engine.conversation.model import Considered, Conversation, Turn
from engine.settings import load_settings

SENTENCE = "If the symptom lasts for more than three weeks, or gets worse, see a doctor. "


def synthetic_turn(chance: random.Random) -> Turn:
    document, path = f"document-{chance.randrange(200)}", f"{chance.randrange(5000):016x}"
    considered = tuple(Considered(document, path, chance.random()) for _ in range(5))
    if chance.random() < 0.2:
        return Turn(Reply("no_answer", reason="not_covered"), Conversation(), considered=considered)
    chain = (Step("premise", SENTENCE[:45], 0, "condition", "met"), Step("decision", SENTENCE[-14:], 0))
    cited = Citation(document, document, "Getting help", path + SENTENCE * 8, 0, 0)
    reply = Reply("answer", None, SENTENCE, chain, (cited,), confidence=chance.uniform(0.5, 1), path=path)
    return Turn(reply, Conversation(), considered=considered)


def milliseconds(job: Callable[[], object]) -> float:
    times = []
    for _ in range(5):
        started = time.perf_counter()
        job()
        times.append(1000 * (time.perf_counter() - started))
    return round(median(times), 1)


def main(count: int) -> None:
    chance = random.Random(0)
    with TemporaryDirectory() as home:
        settings = load_settings(home)
        with Engine(replace(settings, redis=replace(settings.redis, url=None))) as engine:
            journal = engine.journal

            def record() -> int:
                return journal.record(synthetic_turn(chance), channel="benchmark", keep_text=False, milliseconds=1)

            journal.redis.config_set("appendfsync", "no")  # Only while filling.
            for _ in range(count):
                record()
            journal.redis.config_set("appendfsync", "always")
            log = [sys.executable, "-m", "bot.cli.main", "--home", home, "log"]
            jobs = {
                "record_ms": record,
                "page_ms": lambda: list(journal.newest(limit=50)),
                "filtered_page_ms": lambda: list(journal.newest(outcome="answer", document="document-7", limit=50)),
                "days_ms": lambda: journal.days(90),
                "queue_ms": engine.review.queue,
                "forget_ms": lambda: journal.forget("someone"),
                "log_command_ms": lambda: subprocess.run(log, check=True, capture_output=True),
            }
            figures = {name: milliseconds(job) for name, job in jobs.items()}
            print(json.dumps({"entries": count, "redis_mb": journal.redis.info()["used_memory"] >> 20, **figures}))


if __name__ == "__main__":
    main(int(sys.argv[1]) if sys.argv[1:] else 100_000)
