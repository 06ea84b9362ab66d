"""Rank candidate paths in two rounds, then judge whether to answer, ask or decline.

The weights come from training/ranker. docs/quality.md says how they were made and tested.
"""

from collections.abc import Sequence
from dataclasses import dataclass
from pathlib import Path

import numpy as np
from safetensors.numpy import load_file

from engine.answering.candidates import Candidate
from engine.answering.reply import Role
from engine.answering.signals import signals_of
from engine.answering.unknowns import unknown_signals
from engine.library.compiled import Vectors
from engine.models.models import Models

WEIGHTS = Path(__file__).with_name("ranking.safetensors")
MOST_FINALISTS = 12
FINALIST_CHARACTERS = 2600  # About 650 tokens for the ranking model, which takes most of a reply's time.
FINALIST_MARGIN = 5.0


@dataclass(frozen=True)
class Ranking:
    candidates: tuple[Candidate, ...] = ()  # The finalists, best first.
    chances: tuple[float, ...] = ()  # They sum to 1.
    confidence: float = 0.0  # The chance that the first is right.
    doubt: float = 0.0  # The chance that a missing fact decides the answer.
    pool: tuple[Candidate, ...] = ()  # All that were tested.


def perceptron(weights: dict[str, Vectors], name: str, inputs: Vectors) -> Vectors:
    hidden = np.maximum(inputs @ weights[f"{name}.hidden"] + weights[f"{name}.hidden_bias"], 0)
    outputs: Vectors = hidden @ weights[f"{name}.output"] + inputs @ weights[f"{name}.direct"] + weights[f"{name}.bias"]
    return outputs


def softmax(scores: Vectors) -> Vectors:
    odds: Vectors = np.exp(scores - scores.max())
    return odds / float(odds.sum())


def finalists(pairs: Sequence[tuple[str, str]], scores: Vectors) -> list[int]:
    kept: dict[str, int] = {}
    room = FINALIST_CHARACTERS
    for index in np.argsort(-scores, kind="stable").tolist():
        if len(kept) == MOST_FINALISTS or (
            len(kept) > 2 and (room < 0 or scores[index] < scores.max() - FINALIST_MARGIN)
        ):
            break
        question, path = pairs[index]
        if path not in kept:
            kept[path] = index
            room -= min(len(question) + len(path), 580)
    return list(kept.values())


def final_signals(signals: Vectors, first_scores: Vectors, relevance: Vectors) -> Vectors:
    scores = np.stack(
        [relevance / 4, (relevance - relevance.max()) / 4, (first_scores - first_scores.max()) / 4], axis=1
    )
    return np.hstack([signals, scores, softmax(relevance)[:, None]])


def outcome_signals(signals: Vectors, scores: Vectors, unknowns: Vectors) -> Vectors:
    """The best path's signals, with how clearly it won and what is unknown."""
    chances = softmax(scores)
    best = int(chances.argmax())
    spread = [chances[best], -chances @ np.log(chances + 1e-9) / 2, scores[best] / 8, chances @ signals[:, -4]]
    return np.concatenate([signals[best], spread, unknowns[best], chances @ unknowns, unknowns.max(axis=0)]).astype(
        np.float32
    )


class Ranker:
    def __init__(self, models: Models) -> None:
        self._models = models
        self._weights = load_file(WEIGHTS)

    def rank(self, pool: Sequence[Candidate], role: Role) -> Ranking:
        possible = [candidate for candidate in pool if not candidate.ruled_out]
        if not possible:
            return Ranking(pool=tuple(pool))
        signals = signals_of(possible, role)
        first_scores = perceptron(self._weights, "first", signals)[:, 0]
        pairs = [(candidate.source.question.gist, candidate.described) for candidate in possible]
        kept = finalists(pairs, first_scores)
        relevance = self._models.rank([pairs[index] for index in kept])
        signals = final_signals(signals[kept], first_scores[kept], relevance)
        scores = perceptron(self._weights, "final", signals)[:, 0]
        unknowns = unknown_signals([possible[index] for index in kept], possible)
        odds = np.exp(perceptron(self._weights, "outcome", outcome_signals(signals, scores, unknowns)))
        confidence, doubt = (odds / (1 + odds)).tolist()
        order = np.argsort(-scores, kind="stable")
        ranked = tuple(possible[kept[index]] for index in order)
        return Ranking(ranked, tuple(softmax(scores)[order].tolist()), confidence, doubt, tuple(pool))
