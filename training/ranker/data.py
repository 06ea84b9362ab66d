"""Examples on disk."""

import json
from collections.abc import Iterable
from dataclasses import dataclass
from pathlib import Path

import numpy as np
from numpy.typing import NDArray

FOLDS = 5  # By document: no document is on both sides of a split.
ARRAYS = ("labels", "signals", "unknowns")
TEXTS = ("case", "kind", "expect", "fold", "question", "paths")


@dataclass(frozen=True, eq=False)
class Example:
    case: str
    kind: str
    expect: str
    fold: int
    question: str
    paths: list[str]
    labels: NDArray[np.float32]  # Each array has one row for each path.
    signals: NDArray[np.float32]
    unknowns: NDArray[np.float32]

    @property
    def teaches(self) -> bool:
        """It has a right path among its candidates, or should have none."""
        return self.expect == "no_answer" or bool(self.labels.max() > 0.5)


def save_examples(examples: list[Example], file: Path) -> None:
    texts = json.dumps([[getattr(example, name) for name in TEXTS] for example in examples]).encode()
    arrays = {name: np.concatenate([getattr(example, name) for example in examples]) for name in ARRAYS}
    np.savez(file, texts=np.frombuffer(texts, np.uint8), **arrays)  # type: ignore[arg-type]


def load_examples(files: Iterable[Path]) -> list[Example]:
    examples = []
    for file in files:
        with np.load(file) as stored:
            texts = json.loads(stored["texts"].tobytes())
            ends = np.cumsum([len(row[-1]) for row in texts])[:-1]
            arrays = zip(*(np.split(stored[name], ends) for name in ARRAYS), strict=True)
            examples += [Example(*row, *rows) for row, rows in zip(texts, arrays, strict=True)]
    return examples
