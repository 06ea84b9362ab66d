"""The large model's ceiling: record its ballots, have them answered elsewhere, and replay the answers.

    .venv/bin/python -m benchmarks.choosing FOLDER --labels HOME --pages HOME --guidelines HOME

Each home holds the library of that name in ../shared/corpora/dev. A loopback server stands in for the model. It
answers from FOLDER/answers.txt, whose lines are a ballot's key, a verdict and ids, such as `3fa9c1 answer B7 B9`.
Ballots without an answer get nonsense, so the built-in result stands, and are written to FOLDER/unanswered.txt.
A later turn's ballot can depend on an earlier answer, so repeat until none is left. The first run gives the figures
without a model. The ballots hold others' text: keep FOLDER out of the repository.
"""

import argparse
import hashlib
import json
import os
import subprocess
import sys
from collections import Counter
from pathlib import Path
from statistics import fmean

from engine.choosing.ballot import INSTRUCTIONS
from tests.choosing.server import ChatServer

EVAL = Path(__file__).parents[2] / "shared" / "eval"
LIBRARIES = {"dev-labels": "labels", "dev-labels-busy": "labels", "dev-pages": "pages", "dev-guidelines": "guidelines"}
MEASURES = ("right", "wrong", "helped", "warned", "asked", "declined")


class Replay:
    def __init__(self, file):
        lines = [line.split() for line in file.read_text().splitlines() if line.strip()] if file.exists() else []
        self.answers = {key: {"verdict": verdict, "ids": ids} for key, verdict, *ids in lines}
        self.unanswered, self.verdicts = {}, Counter()

    def __call__(self, ballot):
        key = hashlib.sha256(ballot.encode()).hexdigest()[:6]
        answer = self.answers.get(key)
        if answer is None:
            self.unanswered[key] = ballot
        self.verdicts[answer["verdict"] if answer else "unanswered"] += 1
        return answer or "No answer was recorded."


def score(cases, home, url, replies):
    """The scores of each case, in the file's order."""
    model = {"NAME": "openai:replay", "URL": f"{url}/v1"}
    environment = os.environ | {f"DECTSUP_LARGE_MODEL__{key}": value for key, value in model.items()}
    scorer = [sys.executable, EVAL / "run.py", EVAL / "cases" / f"{cases}.jsonl", "--replies", replies]
    program = [sys.executable, "-m", "bot.cli.main", "--home", home, "ask", "--jsonl"]
    subprocess.run([*scorer, "--", *program], env=environment, check=True, stdout=subprocess.DEVNULL)
    return [json.loads(line)["scores"] for line in replies.read_bytes().splitlines()]


def report(name, scores):
    values = {measure: [each[measure] for each in scores if measure in each] for measure in MEASURES}
    print(f"{name:<18}", *(f"{m} {fmean(own):.3f} ({len(own)})" for m, own in values.items() if own), flush=True)


def main():
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawTextHelpFormatter)
    parser.add_argument("folder", type=Path)
    for library in dict.fromkeys(LIBRARIES.values()):
        parser.add_argument(f"--{library}", type=Path, required=True, metavar="HOME")
    options = parser.parse_args()
    options.folder.mkdir(parents=True, exist_ok=True)
    replay, files = Replay(options.folder / "answers.txt"), []
    with ChatServer(replay) as server:
        for cases, library in LIBRARIES.items():
            files.append(score(cases, getattr(options, library), server.url, options.folder / f"{cases}.jsonl"))
            report(cases, files[-1])
            ballots = (f"=== {key}\n{ballot}" for key, ballot in replay.unanswered.items())
            (options.folder / "unanswered.txt").write_text("\n\n".join((INSTRUCTIONS, *ballots)) + "\n")
    for name, lines in {"odd lines": slice(0, None, 2), "even lines": slice(1, None, 2), "all": slice(None)}.items():
        report(name, [scores for file in files for scores in file[lines]])
    print("ballots", dict(replay.verdicts))


if __name__ == "__main__":
    main()
