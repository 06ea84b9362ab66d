"""Runs the trained network. training/discourse/network.py defines its three parts."""

from pathlib import Path
from typing import TYPE_CHECKING

import numpy as np
from numpy.typing import NDArray

from engine.discourse.features import feature_ids, feature_keys
from engine.models.runtime import open_session

if TYPE_CHECKING:
    from spacy.tokens import Doc

WEIGHTS = Path(__file__).with_name("weights")

Floats = NDArray[np.float32]
Places = NDArray[np.int64]


class Network:
    def __init__(self) -> None:
        # The inputs are too small to gain from more than one thread.
        self._tokens, self._units, self._splits = (
            open_session(WEIGHTS / f"{part}.onnx", threads=1) for part in ("tokens", "units", "splits")
        )
        self._vocabulary = np.load(WEIGHTS / "vocabulary.npy")
        self.labels = (WEIGHTS / "labels.txt").read_text().splitlines()

    def read_tokens(self, doc: "Doc") -> tuple[Floats, Floats]:
        """For each token, its state and the log odds that a unit starts at it."""
        ids = feature_ids(feature_keys(doc), self._vocabulary)
        states, odds = self._tokens.run(None, {"ids": ids[None], "vectors": doc.tensor[None]})
        return states[0], odds[0]

    def read_units(self, states: Floats, starts: Places) -> Floats:
        ends = np.append(starts[1:], len(states))
        units: Floats = self._units.run(None, {"states": states, "starts": starts[None], "ends": ends[None]})[0][0]
        return units

    def score_cuts(self, units: Floats, sentences: Places, span: range, cuts: Places) -> tuple[Floats, Floats]:
        """For each way to cut a span of units in two, its score and the score of each label."""
        bounds = {"first": np.full_like(cuts, span.start), "middle": cuts, "end": np.full_like(cuts, span.stop)}
        [scores] = self._splits.run(None, {"units": units, "sentences": sentences, **bounds})
        return scores[:, 0], scores[:, 1:]
