"""Fit the weights in engine/routing/likeness.py, and print what each bar would let through.

python -m training.likeness HOME

Each tuning paraphrase is paired with the case that it rewords. The rivals are pairs of near questions with different
answers.
"""

import argparse
import json
from collections.abc import Iterator
from pathlib import Path
from tempfile import NamedTemporaryFile

import numpy as np
from scipy.optimize import minimize
from scipy.special import expit

from engine.evaluation.measures import words
from engine.routing.likeness import SAME_FROM, WEIGHTS, Asking, is_alike, signals
from training.asking import Labelled, questions

CASES = Path(__file__).parent / "data" / "answers"
PARAPHRASES = CASES.parent / "paraphrases.jsonl"
FILES = ("labels", "leaflets", "labels-more", "leaflets-indirect")
EVERY = 4  # Of the cases that have no paraphrase.
NEAR = 0.4
PENALTY = 0.025


def cases() -> list[Labelled]:
    lines = (line for name in FILES for line in (CASES / f"{name}.jsonl").read_text().splitlines())
    known = {case["id"]: case for case in map(json.loads, lines) if case.get("expect") == "answer"}
    pairs = [*map(json.loads, PARAPHRASES.read_text().splitlines())]
    reworded = [known[pair["of"]] | {"turns": [pair["text"]]} for pair in pairs]
    originals = {pair["of"]: known[pair["of"]] for pair in pairs} | dict(list(known.items())[::EVERY])
    return [*reworded, *originals.values()]


def right_rows(case: Labelled, asking: Asking) -> set[int]:
    compiled = asking.consultation.library.compiled(case["document"])
    quotes = (" ".join(words(" ".join(s.of(compiled.document.text) for s in path.quote))) for path in compiled.paths)
    return {row for row, quote in enumerate(quotes) if any(" ".join(words(each)) in quote for each in case["accept"])}


def examples(home: Path) -> Iterator[tuple[np.ndarray, bool]]:
    with NamedTemporaryFile("w") as file:
        print(*map(json.dumps, cases()), sep="\n", file=file, flush=True)
        read = [(case, Asking(*rest)) for case, *rest in questions(home, Path(file.name))]
    rows = [right_rows(case, asking) for case, asking in read]
    vectors = np.array([asking.vector for _, asking in read])
    for taught, (case, asking) in enumerate(read):
        if not rows[taught] or not (source := asking.source(case["document"])):
            continue
        row = max(rows[taught], key=asking.scores(source).__getitem__)
        place = asking.place(source, row)
        for asked, (other, later) in enumerate(read):
            is_same = other["id"] == case["id"]
            is_alike = other["document"] == case["document"] and rows[asked] & rows[taught]
            is_rival = not is_alike and vectors[asked] @ vectors[taught] >= NEAR
            if asked != taught and (is_same or is_rival) and (theirs := later.source(case["document"])):
                yield signals(later.place(theirs, row), place), is_same


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    parser.add_argument("home", type=Path, help="with the labels and leaflets")
    rows, same = map(np.array, zip(*examples(parser.parse_args().home), strict=True))

    def loss(weights: np.ndarray) -> tuple[float, np.ndarray]:
        odds, held = rows @ weights, np.append(weights[:-1], 0)
        gradient = rows.T @ (expit(odds) - same) + 2 * PENALTY * held
        return np.logaddexp(0, odds).sum() - odds @ same + PENALTY * held @ held, gradient

    weights = minimize(loss, np.zeros(rows.shape[1]), jac=True).x
    print("weights", weights.round(1).tolist(), "from", same.sum(), "rewordings and", (~same).sum(), "rivals")
    for bar in (-4, -3.5, -3, -2.5, -2, -1, 0):
        passed = rows @ weights >= bar
        print(f"bar {bar}: {passed[same].mean():.3f} of rewordings, {passed[~same].mean():.4f} of rivals")
    passed = (rows @ WEIGHTS >= SAME_FROM) | is_alike(rows)
    print(f"in use, at most: {passed[same].mean():.3f} of rewordings, {passed[~same].mean():.4f} of rivals")


if __name__ == "__main__":
    main()
