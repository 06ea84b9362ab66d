"""Catches what the rules have no wording for: kernel regression over a message's meaning, words and signs."""

import zlib
from collections.abc import Iterable, Mapping
from dataclasses import dataclass
from itertools import pairwise
from pathlib import Path

import numpy as np
from numpy.typing import NDArray
from safetensors.numpy import load_file

from engine.screen.model import Urgency
from engine.screen.redflags import Findings

WEIGHTS = Path(__file__).with_name("classifier.safetensors")
CLASSES: tuple[Urgency, ...] = ("emergency", "crisis")
BUCKETS = 1 << 16
SHARPNESS = 1.5
WORD_WEIGHT = 0.7
SIGN_WEIGHT = 0.15
SIGNAL_WEIGHT = 0.3

Floats = NDArray[np.float32]


@dataclass(frozen=True)
class Classifier:
    anchors: Floats  # The sentence vectors of the training messages.
    anchor_weights: Floats
    feature_weights: Floats

    @classmethod
    def load(cls) -> "Classifier":
        return cls(**{name: array.astype(np.float32) for name, array in load_file(WEIGHTS).items()})

    def scores(self, vector: Floats, features: Mapping[int, float]) -> Floats:
        """One score for each of CLASSES: near 1 if the message belongs to it, near 0 if not."""
        values = np.array(list(features.values()), dtype=np.float32)
        return likeness(vector, self.anchors) @ self.anchor_weights + values @ self.feature_weights[list(features)]


def likeness(vectors: Floats, anchors: Floats) -> Floats:
    """The Gaussian kernel, for vectors of unit length."""
    return np.exp(np.float32(SHARPNESS) * (vectors @ anchors.T - 1))


def features(findings: Findings) -> dict[int, float]:
    # Rules that raise the notice by themselves are left out, so that training does not lean on them.
    signals = [f"status {status}" for status in findings.statuses]
    signals += [f"met {rule.level}" for rule in findings.met if rule.level not in CLASSES]
    signals += [f"set aside {rule.level}" for rule in findings.set_aside]
    phrases = _buckets([*findings.words, *map("_".join, pairwise(findings.words))])
    return (
        dict.fromkeys(phrases, WORD_WEIGHT / len(phrases) ** 0.5)
        | dict.fromkeys(_buckets(f"sign {name}" for name in findings.signs), SIGN_WEIGHT)
        | dict.fromkeys(_buckets(signals), SIGNAL_WEIGHT)
    )


def _buckets(names: Iterable[str]) -> list[int]:
    return sorted({zlib.crc32(name.encode()) % BUCKETS for name in names})
