"""A document with all that can be worked out ahead of a question."""

import re
from dataclasses import dataclass

import numpy as np
from numpy.typing import NDArray

from engine.documents.model import Document
from engine.trees.model import Passage, Path

Vectors = NDArray[np.float32]

SECTION_NUMBER = re.compile(r"^\d+(?:\.\d+)* ?(?=[A-Z])")
HEADING_WEIGHT = 0.45
GOVERNING_WEIGHT = 0.6


@dataclass(frozen=True, eq=False)
class Compiled:
    document: Document
    passages: tuple[Passage, ...]
    paths: tuple[Path, ...]
    texts: tuple[str, ...]  # Each distinct text that has a row in `vectors`; the title is first.
    vectors: Vectors
    passage_vectors: Vectors


def heading_of(passage: Passage) -> str:
    return ": ".join(SECTION_NUMBER.sub("", heading) for heading in passage.headings[-2:])


def unit(vectors: Vectors) -> Vectors:
    scaled: Vectors = vectors / np.maximum(np.linalg.norm(vectors, axis=-1, keepdims=True), 1e-6)
    return scaled


def path_vectors(compiled: Compiled) -> tuple[Vectors, Vectors]:
    """Each path's meaning as a whole, and that of its last piece alone.

    Summing the pieces lets a lead-in or a header be embedded once, however many paths it governs.
    """
    rows = {text: row for row, text in enumerate(compiled.texts)}
    headings = [rows[heading_of(passage)] for passage in compiled.passages]
    pieces = [[rows[span.of(compiled.document.text)] for span in path.quote] for path in compiled.paths]
    vectors = compiled.vectors
    own = vectors[[piece[-1] for piece in pieces]]
    whole = own + HEADING_WEIGHT * vectors[[headings[path.passage] for path in compiled.paths]]
    for row, piece in enumerate(pieces):
        if len(piece) > 1:
            whole[row] += vectors[piece[:-1]].sum(axis=0) * (GOVERNING_WEIGHT / (len(piece) - 1) ** 0.5)
    for row, path in enumerate(compiled.paths):
        # A cell says little alone: it is found by its row.
        if headers := [rows[p.node.text] for p in path.premises if p.origin == "row" and p.node.text in rows]:
            own[row] = 0.6 * own[row] + vectors[headers].sum(axis=0)
            whole[row] += vectors[headers].mean(axis=0)
    return unit(whole), unit(own)
