"""Prints the four methods and the corrected trees side by side, with 95% bootstrap intervals.

python -m benchmarks.ablation [HOME [--only NAME...]] [--cases HOME FILE]... [--limit N] [--markdown]

The first HOME holds the shared labels and leaflets, and each --cases names another with a case file. The corrected
trees are `lattice` after its misses on `decisions` were corrected, so on that file they have seen the questions, and
`paraphrases` is their fair test. Libraries are copied, and nothing is written to the homes.
"""

import argparse
import random
from collections.abc import Callable, Iterator, Sequence
from pathlib import Path
from typing import get_args

import numpy as np
import yaml
from numpy.typing import NDArray
from rich import box
from rich.console import Console
from rich.table import Table

from benchmarks.corrections import CASES, SHARED, correct, engine_on_copy, paraphrased
from engine.answering.reply import Method
from engine.evaluation.cases import Case, read_cases
from engine.evaluation.running import Result, run_case

CORRECTED = "corrected"
SYSTEMS = (*get_args(Method), CORRECTED)
MEASURES = ("right", "grade", "wrong", "warned", "asked", "declined")
GAINS = (("syntax", "keywords"), ("trees", "keywords"), ("lattice", "trees"), (CORRECTED, "lattice"))
FILES = {
    **{name: SHARED / f"{name}.jsonl" for name in ("decisions", "offtopic")},
    **{name: CASES / f"{name}.jsonl" for name in ("paraphrases", "multi-passage", "multi-passage-tuning")},
}
CLASSED = ("decisions", "multi-passage")
RESAMPLES = 2000

Array = NDArray[np.float64]
Runs = dict[str, dict[str, list[Result]]]  # By case file, then by system.


def cases_named(name: str) -> list[Case]:
    if name == "paraphrases":
        return paraphrased(cases_named("decisions"), FILES[name])
    return read_cases([FILES[name]])


def run(home: Path, files: dict[str, list[Case]]) -> Runs:
    with engine_on_copy(home) as engine:
        runs: Runs = {
            name: {method: [run_case(engine, case, method) for case in cases] for method in get_args(Method)}
            for name, cases in files.items()
        }
        if "decisions" in runs:
            correct(engine, runs["decisions"]["lattice"])
            for name, cases in files.items():
                runs[name][CORRECTED] = [run_case(engine, case) for case in cases]
    return runs


def estimate(values: Array, statistic: Callable[[Array], Array] = lambda means: means) -> str:
    """`statistic` of the mean over cases, with its percentile interval."""
    if not len(values):
        return "-"
    draws = np.random.default_rng(0).integers(len(values), size=(RESAMPLES, len(values)))
    low, high = np.percentile(statistic(values[draws].mean(axis=1)), (2.5, 97.5))
    return f"{statistic(values.mean(axis=0)):.2f} ({low:.2f} to {high:.2f})"


def f1(means: Array) -> Array:
    """Precision is right of those answered, and recall is right of all; the last axis holds right and answered."""
    scores: Array = 2 * means[..., 0] / (1 + means[..., 1])
    return scores


def scores(results: Sequence[Result], measure: str) -> Array:
    return np.array([result.scores[measure] for result in results if measure in result.scores], float)


def measure_rows(runs: Runs) -> Iterator[list[str]]:
    for name, systems in runs.items():
        for measure in MEASURES:
            if count := len(scores(systems["lattice"], measure)):
                yield [name, measure, str(count), *(estimate(scores(systems.get(s, ()), measure)) for s in SYSTEMS)]


def gain_rows(runs: Runs) -> Iterator[list[str]]:
    """Paired: both systems are resampled on the same cases."""
    for name, systems in runs.items():
        for measure in ("right", "grade", "warned"):
            found = {system: scores(results, measure) for system, results in systems.items()}
            if len(found["lattice"]):
                yield [name, measure, *(estimate(found[a] - found[b]) if a in found else "-" for a, b in GAINS)]


def class_rows(runs: Runs) -> Iterator[list[str]]:
    classes: dict[str, list[str]] = yaml.safe_load(Path(__file__).with_name("disease_classes.yaml").read_bytes())
    classes["all ten"] = [document for documents in classes.values() for document in documents]
    for name, documents in classes.items():
        outcomes = [
            [
                (result.scores["right"], result.reply.kind == "answer")
                for file in CLASSED
                for result in runs.get(file, {}).get(system, ())
                if "right" in result.scores and result.case.document in documents
            ]
            for system in SYSTEMS
        ]
        if outcomes[0]:
            yield [name, str(len(outcomes[0])), *(estimate(np.array(found, float), f1) for found in outcomes)]


def show(title: str, header: Sequence[str], rows: Iterator[list[str]], *, markdown: bool) -> None:
    if markdown:
        lines = (header, ["---"] * len(header), *rows)
        print(f"{title}\n", *(f"| {' | '.join(line)} |" for line in lines), "", sep="\n")
    else:
        table = Table(*header, title=title, box=box.SIMPLE)
        for row in rows:
            table.add_row(*row)
        Console(width=160).print(table)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    parser.add_argument("home", type=Path, nargs="?")
    parser.add_argument("--cases", type=Path, nargs=2, action="append", default=[], metavar=("HOME", "FILE"))
    parser.add_argument("--only", nargs="+", choices=[*FILES], default=[*FILES], help="of the case files for HOME")
    parser.add_argument("--limit", type=int, help="a seeded sample of this many cases from each file")
    parser.add_argument("--markdown", action="store_true")
    arguments = parser.parse_args()

    def sample(cases: list[Case]) -> list[Case]:
        return random.Random(0).sample(cases, min(arguments.limit or len(cases), len(cases)))

    runs = run(arguments.home, {name: sample(cases_named(name)) for name in arguments.only}) if arguments.home else {}
    for home, file in arguments.cases:
        runs |= run(home, {file.stem: sample(read_cases([file]))})
    markdown, gains = arguments.markdown, (f"{a} over {b}" for a, b in GAINS)
    show("Each measure:", ("Cases", "Measure", "n", *SYSTEMS), measure_rows(runs), markdown=markdown)
    show("What each stage adds:", ("Cases", "Measure", *gains), gain_rows(runs), markdown=markdown)
    if runs.keys() & CLASSED:
        title = f"F1 of correct answers, on {' and '.join(CLASSED)}:"
        show(title, ("Class", "n", *SYSTEMS), class_rows(runs), markdown=markdown)


if __name__ == "__main__":
    main()
