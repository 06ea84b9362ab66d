"""Training examples as plain arrays, so that training needs torch and nothing of spaCy."""

from dataclasses import dataclass, fields
from pathlib import Path

import numpy as np
from numpy.typing import NDArray
from safetensors.numpy import load_file, save_file


@dataclass(frozen=True, slots=True)
class Example:
    """One window of a paragraph."""

    ids: NDArray[np.int16]  # Token by feature.
    vectors: NDArray[np.float16]  # spaCy's vector for each token.
    roles: NDArray[np.int16]  # GUM's dependency relation for each token, or -1: a second task, to learn syntax.
    starts: NDArray[np.int16]  # The first token of each unit.
    sentences: NDArray[np.int16]  # The sentence that each unit starts in.
    splits: NDArray[np.int16]  # For each branch: first unit, first unit on the right, one past the last unit, label.


def save_examples(examples: list[Example], path: Path) -> None:
    arrays = {}
    for field in fields(Example):
        parts = [getattr(example, field.name) for example in examples]
        arrays[field.name] = np.concatenate(parts)
        arrays[f"{field.name}_ends"] = np.cumsum([len(part) for part in parts])
    save_file(arrays, path)


def load_examples(path: Path) -> list[Example]:
    arrays = load_file(path)
    columns = (np.split(arrays[field.name], arrays[f"{field.name}_ends"][:-1]) for field in fields(Example))
    return [Example(*row) for row in zip(*columns, strict=True)]
