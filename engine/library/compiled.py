"""A document with all that can be worked out ahead of a question."""

from dataclasses import dataclass

import numpy as np
from numpy.typing import NDArray

from engine.documents.model import Document
from engine.trees.model import Passage, Path

Vectors = NDArray[np.float32]


@dataclass(frozen=True, eq=False)
class Compiled:
    document: Document
    passages: tuple[Passage, ...]
    paths: tuple[Path, ...]
    texts: tuple[str, ...]  # Each distinct text that has a row in `vectors`; the title is first.
    vectors: Vectors
    passage_vectors: Vectors
