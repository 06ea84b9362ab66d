"""Fit the three small networks: two that rank paths, and one that judges the outcome.

Usage: python -m training.ranker.fit HOME:CASES.jsonl[:EVERY]...
They learn how far to trust the finder and the ranking model, so they use only the folds that those never saw. Each
in turn gives the next its scores out of fold, and the figures that are printed are out of fold too.
"""

import sys
from collections import defaultdict
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from functools import partial
from pathlib import Path

import numpy as np
import torch
from safetensors.numpy import save_file
from torch.nn.functional import binary_cross_entropy_with_logits

from engine.answering.composing.statements import excerpted
from engine.answering.consultation import Consultation
from engine.answering.deciding import MOST_EXCERPTS, Walked, walked
from engine.answering.finding.ranking import SCORES, WEIGHTS, Ranking, Shortlist, final_signals, finalists
from engine.evaluation.measures import SCREEN_WORDS, holds
from engine.models.networks import perceptron, sigmoid
from training.asking import Labelled, questions
from training.folds import ASIDE, FOLDS, fold_of
from training.labels import asks_aptly, is_right, labels_among, labels_of
from training.networks import PADDING, Array, Loss, Weights, averaged, fit, padded

OPTIONS = {
    "first": {"hidden": 48, "epochs": 8, "decay": 0.15, "rate": 8e-3},
    "final": {"hidden": 16, "epochs": 10, "decay": 0.1, "rate": 1e-2},
    "outcome": {"hidden": 64, "epochs": 20, "decay": 0.15, "rate": 8e-3},
}
DRAWS = {"outcome": 3}  # With one, chance decides many of the answers that lie near the bar.


@dataclass(frozen=True, eq=False)
class Asked:
    case: Labelled
    group: str
    fold: int
    consultation: Consultation
    listed: Shortlist
    labels: Array


def read(home: str, cases: str, every: str = "1") -> Iterator[Asked]:
    for case, consultation, question in questions(Path(home), Path(cases), int(every), lambda *c: fold_of(*c) in ASIDE):
        sources = consultation.sources(question)
        own = consultation.document(question, case["document"]) if case.get("accept") else None
        # Such a case is mostly at fault itself, as when one sentence holds both its `accept` and its `reject`.
        is_unmatched = own and labels_of(case, own).max() < 0.5
        if (
            sources
            and not is_unmatched
            and (listed := Shortlist(sources, consultation.role, consultation.models)).candidates
        ):
            fold = fold_of(case, consultation)
            yield Asked(case, Path(cases).stem, fold, consultation, listed, labels_among(case, listed.candidates))


def listwise(scores: torch.Tensor, labels: torch.Tensor) -> torch.Tensor:
    """Put a right path first, and make each score mean something alone."""
    scores, present = scores[..., 0], labels != PADDING
    labels = labels.clamp(min=0)
    chance = (scores.masked_fill(~present, -1e4).softmax(dim=1) * labels.square()).sum(dim=1)
    alone = binary_cross_entropy_with_logits(scores[present], labels[present])
    return -(chance[labels.amax(dim=1) > 0.5] + 1e-6).log().sum() / len(labels) + 2 * alone


def cross_fitted(name: str, asked: Sequence[Asked], inputs: Array, targets: Array, loss: Loss) -> tuple[Weights, Array]:
    """The mean of some networks for each fold, and each case's outputs from those that did not see it."""
    folds, networks, outputs = np.array([each.fold for each in asked]), [], {}
    for fold in ASIDE:
        learned = partial(fit, name, inputs[folds != fold], targets[folds != fold], loss, **OPTIONS[name])  # type: ignore[arg-type]
        networks.append(averaged([learned(seed=fold + FOLDS * draw) for draw in range(DRAWS.get(name, 1))]))
        outputs |= dict(
            zip(np.flatnonzero(folds == fold), perceptron(networks[-1], name, inputs[folds == fold]), strict=True)
        )
    return averaged(networks), np.array([outputs[place] for place in range(len(asked))])


def ranked(name: str, asked: Sequence[Asked], signals: list[Array], labels: list[Array]) -> tuple[Weights, list[Array]]:
    weights, scores = cross_fitted(name, asked, padded(signals), padded(labels, PADDING), listwise)
    scores = [each[: len(own), 0] for each, own in zip(scores, labels, strict=True)]
    orders = (own[np.argsort(-each)] > 0.6 for each, own in zip(scores, labels, strict=True))
    found = ({f"top {n}": order[:n].any() for n in (1, 3, 12, 96)} for order in orders)
    report(
        name, [(a.group, each) for a, each in zip(asked, found, strict=True) if "accept" in a.case and a.case["accept"]]
    )
    return weights, scores


def targets_of(asked: Asked, ranking: Ranking, end: Walked) -> list[float]:
    """Whether the answer is right by the scorer, a fact is lacking, and an excerpt would help."""
    case, decider = asked.case, asked.consultation.decider
    best, *beside = end.statements
    if "grades" in case:
        grade = case["grades"].get(best.path.document, 0)
        return [min(grade / 2.5, 1), 0, grade > 0]
    if case["expect"] != "answer":
        split = end.forced or end.split
        return [
            0,
            case["expect"] == "follow_up" and bool(split and asks_aptly(case, split)),
            case["expect"] == "follow_up",
        ]
    is_its = best.path.document in (case["document"], *case.get("also", ()))
    reply = decider().answer(best, 1, beside=beside)
    chain = " ".join(step.text for step in reply.chain if step.status != "not_met")
    right = is_its and is_right(case, reply.answer or "", chain)
    excerpts = " ".join(
        each.text for each in decider().excerpt([*excerpted(ranking)][:MOST_EXCERPTS], 1).reply.excerpts
    )
    return [right, 0, right or (is_its and holds(excerpts, [*case["accept"], *case.get("same", ())], SCREEN_WORDS))]


def report(stage: str, results: Sequence[tuple[str, dict[str, float]]]) -> None:
    measures: dict[str, dict[str, list[float]]] = defaultdict(lambda: defaultdict(list))
    for group, found in results:
        for name, value in found.items():
            measures[group][name].append(value)
    for group, found_all in sorted(measures.items()):
        print(stage, group, {name: round(float(np.mean(values)), 3) for name, values in found_all.items()})


def rankings_of(asked: Sequence[Asked]) -> tuple[Weights, list[tuple[Asked, Ranking]]]:
    first, scores = ranked("first", asked, [each.listed.signals for each in asked], [each.labels for each in asked])
    found = ((a, own, finalists(a.listed, own, a.consultation.allowed)) for a, own in zip(asked, scores, strict=True))
    kept = [(a, own, places) for a, own, places in found if places]
    signals = [final_signals(a.listed, own, places, a.consultation.models) for a, own, places in kept]
    final, scores = ranked(
        "final",
        [a for a, *_ in kept],
        [each[:, SCORES] for each in signals],
        [a.labels[places] for a, _, places in kept],
    )
    rankings = []
    for (each, own, places), inputs, last in zip(kept, signals, scores, strict=True):
        candidates = each.listed.candidates
        pool = tuple(candidates[place] for place in np.argsort(-own))
        rankings.append((each, Ranking(tuple(candidates[p] for p in places), 0 * last, inputs, pool).weighted(last)))
    return first | final, rankings


def judged(rankings: Sequence[tuple[Asked, Ranking]]) -> Weights:
    asked, ends = [each for each, _ in rankings], [walked(ranking, a.consultation.allowed) for a, ranking in rankings]
    targets = np.array([targets_of(*pair, end) for pair, end in zip(rankings, ends, strict=True)], np.float32)
    signals = np.array([end.signals for end in ends])
    weights, odds = cross_fitted("outcome", asked, signals, targets, binary_cross_entropy_with_logits)
    for bar in (0.5, 0.6, 0.7):
        pairs = zip(asked, sigmoid(odds)[:, 0] >= bar, targets[:, 0] > 0.5, strict=True)
        report(
            f"at {bar}", [(a.group, {"right": sure and right, "wrong": sure and not right}) for a, sure, right in pairs]
        )
    return weights


if __name__ == "__main__":
    ranking_weights, found_rankings = rankings_of([each for spec in sys.argv[1:] for each in read(*spec.split(":"))])
    save_file(ranking_weights | judged(found_rankings), WEIGHTS)
