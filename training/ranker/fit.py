"""Fit the three small networks of engine/answering/ranking.py further, from the weights that they have.

Usage: python -m training.ranker.fit EXAMPLES.npz... --aside FOLD FOLD [--seen EXAMPLES.npz...] [--save]
The later two learn how far to trust the ranking model, so they need documents that it has not seen: the folds that
`adapt` left aside. It prints each of those folds' figures from the other's weights. Examples that the model has
`--seen` only hold the networks to what they did on such questions.
"""

import argparse
from collections import defaultdict
from dataclasses import dataclass
from pathlib import Path

import numpy as np
import torch
from safetensors.numpy import load_file, save_file
from torch.nn.functional import binary_cross_entropy_with_logits

from engine.answering.deciding import ASK_FROM
from engine.answering.ranking import WEIGHTS, final_signals, finalists, outcome_signals, perceptron
from engine.models.models import Models
from engine.settings import load_settings
from training.networks import PADDING, Array, Weights, fit, padded
from training.ranker.data import Example, load_examples

RATE = 3e-3


@dataclass(frozen=True, eq=False)
class Final:
    """An example's finalists."""

    example: Example
    rows: list[int]
    signals: Array

    @property
    def labels(self) -> Array:
        return self.example.labels[self.rows]

    def scores(self, weights: Weights) -> Array:
        return perceptron(weights, "final", self.signals)[:, 0]

    def outcome(self, weights: Weights) -> Array:
        return outcome_signals(self.signals, self.scores(weights), self.example.unknowns[self.rows])


def listwise(scores: torch.Tensor, labels: torch.Tensor) -> torch.Tensor:
    scores, present = scores[..., 0], labels != PADDING
    labels = labels.clamp(min=0)
    chance = (scores.masked_fill(~present, -1e4).softmax(dim=1) * labels.square()).sum(dim=1)
    alone = binary_cross_entropy_with_logits(scores[present], labels[present])
    return -(chance[labels.amax(dim=1) > 0.5] + 1e-6).log().sum() / len(labels) + 2 * alone


def fit_first(examples: list[Example], start: Weights) -> Weights:
    usable = [example for example in examples if example.teaches]
    signals, labels = padded([e.signals for e in usable]), padded([e.labels for e in usable], PADDING)
    return fit("first", signals, labels, listwise, hidden=64, epochs=6, decay=0.05, rate=2 * RATE, start=start)


def final_of(example: Example, weights: Weights, models: Models) -> Final:
    scores = perceptron(weights, "first", example.signals)[:, 0]
    pairs = [(example.question, path) for path in example.paths]
    rows = finalists(pairs, scores)
    return Final(
        example, rows, final_signals(example.signals[rows], scores[rows], models.rank([pairs[n] for n in rows]))
    )


def fit_last(unseen: list[Final], seen: list[Final], start: Weights) -> Weights:
    usable = [each for each in unseen if each.labels.max() > 0.5 or each.example.expect == "no_answer"]
    labels = [*(each.labels for each in usable), *(_chances(each.scores(start)) for each in seen)]
    signals = padded([each.signals for each in (*usable, *seen)])
    options = {"rate": RATE, "start": start}
    final = fit("final", signals, padded(labels, PADDING), listwise, hidden=96, epochs=6, decay=0.1, **options)
    targets = [
        *(_outcome_of(each, final) for each in unseen),
        *(_chances(perceptron(start, "outcome", each.outcome(start))) for each in seen),
    ]
    outcomes = np.array([each.outcome(final) for each in (*unseen, *seen)])
    loss = binary_cross_entropy_with_logits
    return final | fit("outcome", outcomes, np.float32(targets), loss, hidden=48, epochs=8, decay=0.15, **options)


def _chances(odds: Array) -> Array:
    return 1 / (1 + np.exp(-odds))


def _outcome_of(final: Final, weights: Weights) -> tuple[float, float]:
    """Whether its best path is right, and whether a missing fact decides."""
    if final.example.expect == "follow_up":
        return 0.5, 1
    return float(final.labels[final.scores(weights).argmax()] > 0.5), 0


def report(results: list[tuple[Final, Weights]], min_confidence: float) -> dict[str, float]:
    """The ranker's own figures, before the rules of engine/answering/deciding.py."""
    measures = defaultdict(list)
    for final, weights in results:
        example, is_right = final.example, final.labels[final.scores(weights).argmax()] > 0.6
        confidence, doubt = _chances(perceptron(weights, "outcome", final.outcome(weights)))
        asks = doubt >= ASK_FROM and example.unknowns[final.rows].any()
        answers = not asks and confidence >= min_confidence
        measures["wrong"].append(answers and not is_right)
        if example.expect == "answer":
            measures["retrieved"].append(example.labels.max() > 0.5)
            measures["finalist"].append(final.labels.max() > 0.5)
            measures["first"].append(is_right)
            measures["right"].append(answers and is_right)
        elif example.expect == "follow_up":
            measures["asked"].append(asks)
        else:
            measures["declined"].append(not (asks or answers))
    return {name: round(float(np.mean(values)), 3) for name, values in sorted(measures.items())}


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("examples", type=Path, nargs="+")
    parser.add_argument("--aside", type=int, nargs=2, required=True)
    parser.add_argument("--seen", type=Path, nargs="*", default=[])
    parser.add_argument("--save", action="store_true")
    arguments = parser.parse_args()
    settings, start = load_settings(), load_file(WEIGHTS)
    models, examples, seen = (
        Models(settings.models.folder),
        load_examples(arguments.examples),
        load_examples(arguments.seen),
    )
    first = fit_first([*(each for each in examples if each.fold not in arguments.aside), *seen], start)
    unseen = [final_of(example, first, models) for example in examples if example.fold in arguments.aside]
    held = [final_of(example, first, models) for example in seen[::3]]
    folds = {n: fit_last([each for each in unseen if each.example.fold != n], held, start) for n in arguments.aside}
    least = settings.answering.min_confidence
    print("before", report([(each, start) for each in unseen], least))
    print("after", report([(each, folds[each.example.fold]) for each in unseen], least))
    if arguments.save:
        save_file(fit_first([*examples, *seen], start) | fit_last(unseen, held, start), WEIGHTS)


if __name__ == "__main__":
    main()
