"""Sends questions through a loopback Telegram while the bot's processes and Redis are killed and calls fail.

    .venv/bin/python -m benchmarks.faults [--questions 2000] [--chats 200]

It runs one intake, two workers and a Redis server as real processes, with the real models and the sample library.
"""

import argparse
import json
import random
import sys
import tempfile
import time
from collections import Counter, defaultdict
from pathlib import Path

import psutil

from tests.telegram.processes import Deployment
from tests.telegram.server import Telegram

QUESTIONS = (
    "How long does a common cold last?",
    "I have had a cough for a month. Should I see a doctor?",
    "How much paracetamol can my 7 year old have?",
    "How do I treat a sprained ankle?",
    "What are the symptoms of hay fever?",
    "Can I take ibuprofen if I have asthma?",
    "What helps with heartburn?",
    "How much cetirizine should I give my child?",
    "What can I do about constipation?",
    "What is the capital of Peru?",
    "I have had a sore throat for 2 days. What should I do?",
)
FAULTS = {429: 0.02, 500: 0.01, 502: 0.01, "lost": 0.005, "unconfirmed": 0.005}
# When, as a share of the questions answered. The second worker and the intake then live on, to show their memory.
KILLS = ((0.08, "second worker"), (0.18, "intake"), (0.35, "redis"), (0.6, "first worker"))
MEMORY_FROM = 0.4
TIMEOUT_SECONDS = 3
IN_FLIGHT_SECONDS = 2  # A message that arrived this soon before a kill may not have been recorded as sent.
STALL_SECONDS = 180


def run(folder, home, questions, chats, fault_scale=1.0, **settings):
    chance, injected = random.Random(0), Counter()

    def fault(method, _):
        odds = [share * fault_scale for share in FAULTS.values()]
        (kind,) = chance.choices([*FAULTS, None], [*odds, 1 - sum(odds)])
        injected[str(kind)] += kind is not None
        return kind

    settings = {"timeout_seconds": TIMEOUT_SECONDS, "messages_per_minute": questions, **settings}
    with (
        Telegram(settings.get("chat_interval_seconds", 1), hang_seconds=TIMEOUT_SECONDS + 1) as telegram,
        Deployment(folder, home, telegram, **settings) as deployment,
    ):
        parts = {"redis": deployment.use_own_redis(), "intake": deployment.serve("--only", "intake")}
        parts |= {f"{nth} worker": deployment.serve("--demo", "--only", "worker") for nth in ("first", "second")}
        for part in parts.values():
            part.wait_until_ready()
        telegram.fault = fault
        started = time.monotonic()
        asked, kills, memory = _drive(telegram, parts, questions, chats)
        seconds = time.monotonic() - started
        journal = deployment.run("log", "--json", "--limit", str(2 * questions)).stdout.splitlines()
        return {
            "questions": questions,
            "chats": chats,
            "seconds": round(seconds),
            "killed": [name for name, _ in kills],
            "injected": dict(+injected),
            **_judge(telegram, asked, [moment for name, moment in kills if name != "redis"]),
            "journalled": len(journal),
            "rules broken": telegram.violations,
            "megabytes": {name: {"first": mb[0], "last": mb[-1], "most": max(mb)} for name, mb in memory.items()},
        }


def _drive(telegram, parts, questions, chats):
    """Keeps a backlog of two questions a chat, so that kills find the intake and the workers both at work."""
    asked, kills, memory, due = defaultdict(list), [], defaultdict(list), list(KILLS)
    sent, answered, progressed = 0, 0, time.monotonic()
    while answered < questions and time.monotonic() < progressed + STALL_SECONDS:
        while sent < min(questions, answered + 2 * chats):
            chat, turn = 1 + sent % chats, sent // chats
            asked[chat].append(telegram.say(chat, QUESTIONS[(chat + turn) % len(QUESTIONS)]))
            sent += 1
        if due and answered >= due[0][0] * questions:
            name = due.pop(0)[1]
            # A process that starts while Redis is down exits, and there is no supervisor here to start it again.
            for part in parts.values() if name == "redis" else ():
                part.wait_until_ready()
            parts[name].wait_until_ready().kill()
            kills.append((name, time.monotonic()))
            time.sleep(1)
            parts[name].start()
        if answered >= MEMORY_FROM * questions:
            for name in ("intake", "second worker", "redis"):
                if parts[name].ready:
                    memory[name].append(round(psutil.Process(parts[name].popen.pid).memory_info().rss / 2**20))
        time.sleep(0.1)
        now = len({message.reply_to for message in list(telegram.sent)} - {None})
        answered, progressed = now, time.monotonic() if now > answered else progressed
    time.sleep(TIMEOUT_SECONDS + 1)  # For any repeat that is still to come.
    return asked, kills, memory


def _judge(telegram, asked, kills):
    counts = dict.fromkeys(("lost", "out of order", "wrong chat", "differing", "repeats", "unexplained repeats"), 0)
    scripts = defaultdict(list)
    for chat, messages in telegram.chats.items():
        counts["wrong chat"] += sum(message.reply_to not in (None, *asked[chat]) for message in messages)
    for chat, ids in asked.items():
        firsts, previous = [], None
        for message in telegram.chats[chat]:
            if previous and (message.reply_to, message.html) == (previous.reply_to, previous.html):
                in_flight = any(-0.5 < kill - previous.at < IN_FLIGHT_SECONDS for kill in kills)
                counts["repeats"] += 1
                counts["unexplained repeats"] += previous.confirmed and not in_flight
            elif message.reply_to:
                firsts.append(message)
            previous = message
        order = [message.reply_to for message in firsts]
        counts["lost"] += len(set(ids) - set(order))
        counts["out of order"] += sum(later <= earlier for earlier, later in zip(order, order[1:], strict=False))
        scripts[chat % len(QUESTIONS), len(ids)].append(tuple(message.text for message in firsts))
    # Chats that asked the same things must hear the same. Crossed or twice-applied conversations would show here.
    counts["differing"] = sum(len(heard) - Counter(heard).most_common(1)[0][1] for heard in scripts.values())
    return counts


def failures(report):
    names = ("lost", "out of order", "wrong chat", "differing", "unexplained repeats", "rules broken")
    found = {name: report[name] for name in names if report[name]}
    return found | ({"journalled": report["journalled"]} if report["journalled"] != report["questions"] else {})


def main():
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    parser.add_argument("--questions", type=int, default=2000)
    parser.add_argument("--chats", type=int, default=200)
    arguments = parser.parse_args()
    with tempfile.TemporaryDirectory() as folder:
        report = run(Path(folder), Path(folder, "home"), arguments.questions, arguments.chats)
    print(json.dumps(report, indent=2))
    return bool(failures(report))


if __name__ == "__main__":
    sys.exit(main())
