"""Fit the three small networks of engine/answering/ranking.py, and cross-validate them by document.

Usage: python -m training.ranker.fit SCORES_FOLDER EXAMPLES.npz... [--save]
Each stage learns from the earlier stages' out-of-fold scores, so it sees them as they are on unseen documents.
"""

import argparse
from collections import defaultdict
from collections.abc import Callable, Sequence
from pathlib import Path
from typing import Any

import numpy as np
import torch
from safetensors.numpy import save_file
from torch.nn.functional import binary_cross_entropy_with_logits, dropout

from engine.answering.deciding import ASK_FROM
from engine.answering.ranking import WEIGHTS, final_signals, finalists, outcome_signals, perceptron
from engine.settings import load_settings
from training.ranker.data import FOLDS, Example, load_examples, pair_key

Array = Any
Weights = dict[str, Array]
Loss = Callable[[torch.Tensor, torch.Tensor], torch.Tensor]
BATCH, PADDING = 64, -1.0


def fit(name: str, inputs: Array, targets: Array, loss: Loss, *, hidden: int, epochs: int, decay: float) -> Weights:
    """One hidden layer beside a linear one. Dropping half of the hidden units makes it an ensemble of sorts."""
    torch.manual_seed(0)
    rows, labels = torch.from_numpy(inputs), torch.from_numpy(targets)
    width, outputs = rows.shape[-1], 1 if rows.dim() == 3 else labels.shape[-1]
    shapes = {"hidden": (width, hidden), "hidden_bias": (hidden,), "output": (hidden, outputs)}
    weights = {part: (torch.randn(shape) * 0.08).requires_grad_() for part, shape in shapes.items()}
    weights |= {
        "direct": torch.zeros(width, outputs, requires_grad=True),
        "bias": torch.zeros(outputs, requires_grad=True),
    }
    optimiser = torch.optim.AdamW(weights.values(), weight_decay=decay)
    batches = [batch for _ in range(epochs) for batch in torch.randperm(len(rows)).split(BATCH)]
    schedule = torch.optim.lr_scheduler.OneCycleLR(optimiser, 1e-2, len(batches), pct_start=0.1)
    for batch in batches:
        chosen = rows[batch]
        units = (chosen @ weights["hidden"] + weights["hidden_bias"]).relu()
        kept = dropout(torch.ones(len(batch), *[1] * (rows.dim() - 2), hidden), 0.4)
        loss(
            (units * kept) @ weights["output"] + chosen @ weights["direct"] + weights["bias"], labels[batch]
        ).backward()  # type: ignore[no-untyped-call]
        optimiser.step()
        schedule.step()
        optimiser.zero_grad()
    return {f"{name}.{part}": values.detach().numpy() for part, values in weights.items()}


def listwise(scores: torch.Tensor, labels: torch.Tensor) -> torch.Tensor:
    scores, present = scores[..., 0], labels != PADDING
    labels = labels.clamp(min=0)
    chance = (scores.masked_fill(~present, -1e4).softmax(dim=1) * labels.square()).sum(dim=1)
    alone = binary_cross_entropy_with_logits(scores[present], labels[present])
    return -(chance[labels.amax(dim=1) > 0.5] + 1e-6).log().sum() / len(labels) + 2 * alone


def padded(arrays: Sequence[Array], value: float = 0) -> Array:
    whole = np.full((len(arrays), max(map(len, arrays)), *arrays[0].shape[1:]), value, np.float32)
    for row, array in enumerate(arrays):
        whole[row, : len(array)] = array
    return whole


def out_of_fold(
    name: str, examples: list[Example], inputs: Array, targets: Array, usable: Array, loss: Loss, **options: Any
) -> tuple[Weights, Array]:
    """Weights from all usable examples, and each example's output from weights that never saw its document."""
    folds = np.array([example.fold for example in examples])
    usable = usable & np.array([example.is_training for example in examples])
    final = fit(name, inputs[usable], targets[usable], loss, **options)
    outputs = perceptron(final, name, inputs)
    for fold in range(FOLDS):
        seen = usable & (folds != fold)
        weights = fit(name, inputs[seen], targets[seen], loss, **options)
        outputs[folds == fold] = perceptron(weights, name, inputs[folds == fold])
    return final, outputs


def relevance_of(folder: Path) -> dict[int, float]:
    scores: dict[int, float] = {}
    for fold in range(FOLDS):
        with np.load(folder / f"scores-{fold}.npz") as stored:
            scores.update(zip(stored["keys"].tolist(), stored["scores"].tolist(), strict=True))
    return scores


def train(examples: list[Example], relevance: dict[int, float]) -> tuple[Weights, list[dict[str, Any]]]:
    labels = padded([example.labels for example in examples], PADDING)
    expected = np.array([example.expect for example in examples])
    usable = (labels.max(axis=1) > 0.5) | (expected == "no_answer")
    signals = padded([example.signals for example in examples])
    first, scores = out_of_fold("first", examples, signals, labels, usable, listwise, hidden=64, epochs=6, decay=0.05)
    kept, rows = [], []
    for example, scored in zip(examples, scores[..., 0], strict=True):
        pairs = [(example.question, path) for path in example.paths]
        kept.append(chosen := finalists(pairs, scored[: len(pairs)]))
        relevant = np.array([relevance.get(pair_key(*pairs[index]), -6) for index in chosen], np.float32)
        rows.append(final_signals(example.signals[chosen], scored[chosen], relevant))
    labels = padded([example.labels[chosen] for example, chosen in zip(examples, kept, strict=True)], PADDING)
    final, scores = out_of_fold(
        "final", examples, padded(rows), labels, usable, listwise, hidden=96, epochs=8, decay=0.1
    )
    scored = [values[: len(chosen), 0] for values, chosen in zip(scores, kept, strict=True)]
    outcomes = np.array(
        [
            outcome_signals(*parts[:2], e.unknowns[parts[2]])
            for e, *parts in zip(examples, rows, scored, kept, strict=True)
        ]
    )
    earned = np.array([label[values.argmax()] for label, values in zip(labels, scored, strict=True)])
    # The best sentence of the right record is worth showing, if less surely than the labelled one.
    worth = np.where(earned > 0.5, 1, np.where(earned > 0, 0.8, 0))
    targets = np.stack([np.where(expected == "follow_up", 0.5, worth), expected == "follow_up"], axis=1).astype(
        np.float32
    )
    everything = np.ones(len(examples), bool)
    options = {"hidden": 48, "epochs": 14, "decay": 0.15}
    outcome, logits = out_of_fold(
        "outcome", examples, outcomes, targets, everything, binary_cross_entropy_with_logits, **options
    )
    results = [
        {
            "example": example,
            "earned": float(value),
            "confidence": chances[0],
            "doubt": chances[1],
            "order": [chosen[i] for i in np.argsort(-values)],
        }
        for example, value, chances, chosen, values in zip(
            examples, earned, 1 / (1 + np.exp(-logits)), kept, scored, strict=True
        )
    ]
    return first | final | outcome, results


def report(results: list[dict[str, Any]], min_confidence: float) -> dict[str, float]:
    """The ranker's own figures, before the rules of engine/answering/deciding.py."""
    measures = defaultdict(list)
    for result in results:
        example, is_right = result["example"], result["earned"] > 0.6
        asks = result["doubt"] >= ASK_FROM and example.unknowns[result["order"][:6]].any()
        answers = not asks and result["confidence"] >= min_confidence
        measures["wrong"].append(answers and not is_right)
        if example.expect == "answer":
            measures["retrieved"].append(example.labels.max() > 0.5)
            measures["finalist"].append(example.labels[result["order"]].max() > 0.5)
            measures["first"].append(is_right)
            measures["right"].append(answers and is_right)
        else:
            measures["asked" if example.expect == "follow_up" else "declined"].append(
                asks if example.expect == "follow_up" else not (asks or answers)
            )
    return {name: round(float(np.mean(values)), 3) for name, values in sorted(measures.items())}


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("scores", type=Path)
    parser.add_argument("examples", type=Path, nargs="+")
    parser.add_argument("--save", action="store_true")
    arguments = parser.parse_args()
    sets = {file.stem: load_examples([file]) for file in arguments.examples}
    weights, results = train([example for found in sets.values() for example in found], relevance_of(arguments.scores))
    for name, found in sets.items():
        own, results = results[: len(found)], results[len(found) :]
        print(name, len(own), report(own, load_settings().answering.min_confidence))
    if arguments.save:
        save_file(weights, WEIGHTS)


if __name__ == "__main__":
    main()
