"""Compile a document: mine its paths and embed their pieces."""

from collections.abc import Mapping

import numpy as np

from engine.discourse.parser import Parser
from engine.documents.model import Document
from engine.library.compiled import Compiled, Vectors, heading_of, path_vectors, unit
from engine.models.models import Models
from engine.trees.mining.miner import mine

TITLE_WEIGHT = 0.4


class Compiler:
    def __init__(self, models: Models) -> None:
        self._models = models
        self._parser = Parser(models.folder)

    def compile(self, document: Document, known: Mapping[str, Vectors] | None = None) -> Compiled:
        """`known` has the vectors of texts that need no embedding."""
        passages, paths = mine(document, self._parser)
        pieces = (span.of(document.text) for path in paths for span in path.quote)
        texts = tuple(dict.fromkeys((document.title, *map(heading_of, passages), *pieces)))
        rows = dict(known or {})
        if missing := [text for text in texts if text not in rows]:
            rows.update(zip(missing, self._models.embed(missing), strict=True))
        vectors = np.stack([rows[text] for text in texts])
        sums: Vectors = np.zeros((len(passages), vectors.shape[1]), np.float32)
        compiled = Compiled(document, passages, paths, texts, vectors, sums)
        np.add.at(sums, [path.passage for path in paths], path_vectors(compiled)[0])
        return Compiled(document, passages, paths, texts, vectors, unit(unit(sums) + TITLE_WEIGHT * vectors[0]))
