"""Plots the share of answers that add a path against the questions asked, on a copy of a library.

python -m benchmarks.growth HOME [--questions 1000] [--plot docs/growth.svg]
"""

import argparse
import json
import random
import shutil
import tempfile
from dataclasses import asdict
from pathlib import Path

from matplotlib import rc_context
from matplotlib.figure import Figure
from matplotlib.ticker import PercentFormatter

from engine.api import Engine
from engine.evaluation.cases import read_cases
from engine.growth.grow import Growth, grow
from engine.settings import load_settings

CASES = Path(__file__).with_name("cases")
POINTS = 10


def simulate(engine: Engine, questions: int) -> dict[int, Growth]:
    """Each question is asked once, in a seeded order, so no path is covered by a mere repeat."""
    cases = read_cases(sorted(CASES.glob("train-*.jsonl")))
    answerable = [case for case in cases if case.expect == "answer" and engine.library.entry(case.document or "")]
    asked = list({case.turns[0]: case.role for case in answerable if len(case.turns) == 1}.items())
    random.Random(0).shuffle(asked)
    asked = asked[:questions]
    step, batches = max(len(asked) // POINTS, 1), {}
    for number, (text, role) in enumerate(asked, 1):
        engine.ask(text, role=role)
        if number % step == 0:
            batches[number] = grow(engine.settings, engine.journal)
            print(json.dumps({"asked": number, **asdict(batches[number])}), flush=True)
    return batches


def plot(batches: dict[int, Growth], file: Path) -> None:
    answered = {asked: max(each.covered + each.extended + each.new, 1) for asked, each in batches.items()}
    figure = Figure(figsize=(6.4, 3.4), layout="constrained")
    axes = figure.subplots()
    paths = [(each.extended + each.new) / answered[asked] for asked, each in batches.items()]
    axes.plot(list(batches), paths, "o-", label="a new path")
    axes.plot(list(batches), [each.new / answered[asked] for asked, each in batches.items()], "s--", label="a new tree")
    axes.set(xlabel="Questions asked", ylabel="Share of each batch's answers", ylim=(0, 1.03), xlim=(0, None))
    axes.yaxis.set_major_formatter(PercentFormatter(1))
    axes.spines[["top", "right"]].set_visible(False)
    axes.legend(frameon=False)
    with rc_context({"svg.fonttype": "none", "svg.hashsalt": "growth"}):
        figure.savefig(file, metadata={"Date": None})


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("home", type=Path, help="a home folder with the labels and leaflets; it is not changed")
    parser.add_argument("--questions", type=int, default=2000, help="at most this many")
    parser.add_argument("--plot", type=Path, default=Path("docs/growth.svg"))
    arguments = parser.parse_args()
    with tempfile.TemporaryDirectory(ignore_cleanup_errors=True) as scratch:
        shutil.copytree(arguments.home / "library", Path(scratch, "library"))
        settings = load_settings(scratch)
        if settings.redis.url:
            raise SystemExit("Unset the Redis URL: this benchmark needs a journal of its own.")
        with Engine(settings) as engine:
            plot(simulate(engine, arguments.questions), arguments.plot)


if __name__ == "__main__":
    main()
