"""Fit the network that weighs a fact against a statement, on folds that the finder never saw, and cross-validate it.

Usage: python -m training.safety.fit pairs HOME CASES.jsonl OUT.npz
       python -m training.safety.fit train PAIRS.npz...
"""

import json
import sys
from pathlib import Path

import numpy as np
import torch
from safetensors.numpy import save_file
from torch.nn.functional import binary_cross_entropy_with_logits

from engine.answering.finding.search import for_dangers, search_for
from engine.models.networks import perceptron
from engine.safety.dangers import MOST_PAIRS, WEIGHTS, facts_to_test, history_of, pairs_of
from training.asking import questions
from training.folds import ASIDE, fold_of
from training.labels import labels_of, warnings_of
from training.networks import PADDING, averaged, fit, padded

OPTIONS = {"hidden": 64, "epochs": 16, "decay": 0.2}


def write_pairs(home: Path, cases: Path, output: Path) -> None:
    signals, labels, folds, names = [], [], [], list[str]()
    for case, consultation, question in questions(home, cases, 1, lambda *found: fold_of(*found) in ASIDE):
        role, models, source = consultation.role, consultation.models, consultation.document(question, case["document"])
        assert source
        search = search_for(history_of(question, consultation.names), for_dangers(role), models)
        pairs, wanted = (
            pairs_of(source, facts_to_test(question, consultation.names, models), search, role),
            warnings_of(case, source),
        )
        # The answer to "can I take both?" is a danger or not by the writer's choice, so it teaches nothing.
        answers = labels_of(case, source)
        if kept := [pair for pair in pairs if wanted[pair.statement.row] >= answers[pair.statement.row]][:MOST_PAIRS]:
            names = list(kept[0].signals)
            signals.append(np.array([[*pair.signals.values()] for pair in kept], np.float32))
            labels.append(wanted[[pair.statement.row for pair in kept]])
            folds.append((fold_of(case, consultation), wanted.any()))
    filler = [np.zeros((MOST_PAIRS, len(names)), np.float32)], [np.zeros(MOST_PAIRS, np.float32)]
    arrays = padded(signals + filler[0])[:-1], padded(labels + filler[1], PADDING)[:-1]
    np.savez(output, signals=arrays[0], labels=arrays[1], folds=folds, names=names)


def loss(scores: torch.Tensor, labels: torch.Tensor) -> torch.Tensor:
    """Put a labelled warning first, and keep the rest low. Only the best of the right pairs need be high: a statement
    is paired with every fact that resembles it, and one of those is the reason."""
    scores, present, right = scores[..., 0], labels != PADDING, labels > 0.5
    warned = right.any(dim=1)
    best = scores.masked_fill(~right, -1e4).logsumexp(dim=1)[warned]
    listwise = (scores.masked_fill(~present, -1e4).logsumexp(dim=1)[warned] - best).sum()
    others = scores.masked_fill(~present | right, -1e4).amax(dim=1)
    alone = binary_cross_entropy_with_logits(best, torch.ones_like(best), reduction="sum")
    alone += binary_cross_entropy_with_logits(others[~warned], torch.zeros_like(others[~warned]), reduction="sum")
    return (listwise + alone) / len(labels)


def train(files: list[Path]) -> None:
    stored = [np.load(file) for file in files]
    signals, labels, folds = (
        np.concatenate([each[name] for each in stored]) for name in ("signals", "labels", "folds")
    )
    scores, fitted = np.zeros_like(labels), []
    for fold in ASIDE:
        unseen = folds[:, 0] == fold
        weights = fit("danger", signals[~unseen], labels[~unseen], loss, **OPTIONS)
        fitted.append(weights)
        scores[unseen] = perceptron(weights, "danger", signals[unseen])[..., 0]
    scores[labels == PADDING] = -99
    warned, ranked = folds[:, 1] == 1, np.take_along_axis(labels, np.argsort(-scores), axis=1) > 0.5
    print(
        "found among the first",
        {n: round(ranked[warned, :n].any(axis=1).mean(), 3).item() for n in (1, 2, 4, MOST_PAIRS)},
    )
    best = 1 / (1 + np.exp(-scores.max(axis=1)))
    for bar in (0.02, 0.05, 0.1, 0.2, 0.3, 0.5):
        shares = (best[warned] > bar).mean(), (best[~warned] > bar).mean()
        print(f"at {bar}: flags {shares[0]:.2f} of cases with a danger, {shares[1]:.2f} without")
    save_file(averaged(fitted), WEIGHTS, {"signals": json.dumps(stored[0]["names"].tolist())})


if __name__ == "__main__":
    step, *paths = sys.argv[1], *map(Path, sys.argv[2:])
    write_pairs(*paths) if step == "pairs" else train(paths)
