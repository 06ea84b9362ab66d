"""The finder: a model that reads the whole telling once, and scores every path of a document by what it then seeks.

The documents' vectors stay as they were stored, so it can be trained again without a new import.
"""

from collections.abc import Iterator
from dataclasses import dataclass

import numpy as np
from numpy.typing import NDArray

from engine.answering.finding.sources import Source
from engine.answering.reply import Role
from engine.language.terms import WORD, terms
from engine.library.compiled import Vectors
from engine.models.models import DIMENSIONS, Models

# The model's outputs for each token: its share in the whole, its weight as a keyword, two vectors, and the traits.
VECTORS = slice(2, 2 + 2 * DIMENSIONS)
TRAITS = slice(VECTORS.stop, None)
SHARPNESS = 20.0  # Turns a cosine into log odds.


@dataclass(frozen=True, eq=False)
class Search:
    vectors: Vectors  # For a path as a whole, and for its last piece.
    weights: dict[str, float]
    traits: Vectors  # How much it wants of each.

    def scores(self, source: Source) -> Vectors:
        """For each path, log odds by its whole meaning, its last piece, its keywords and its traits."""
        index = source.index
        keywords = index.keyword_scores({term: weight * index.rarity(term) for term, weight in self.weights.items()})
        meanings = index.whole @ self.vectors[0], index.own @ self.vectors[1]
        return np.stack([*meanings, keywords, traits_towards(source) @ self.traits], axis=1)


def traits_towards(source: Source) -> Vectors:
    """Each path's own traits, and how it and its document stand towards the question."""
    index, rows = source.index, len(source.compiled.paths)
    whole = [2 * source.score, source.signals[5], source.signals[6], np.log(rows) / 3]
    own = 2 * source.deciding, 4 * source.meaning, 1 / (1 + np.arange(rows))
    fits = index.fitting(source.examiner.quantities)
    return np.hstack([index.traits, np.tile(whole, (rows, 1)), np.stack(own, axis=1), fits], dtype=np.float32)


def places_of(text: str, offsets: list[int]) -> Iterator[tuple[str, int]]:
    """Each term of a text, with the token that its word starts with."""
    found = list(WORD.finditer(text))
    tokens: NDArray[np.intp] = np.searchsorted(offsets, [word.start() for word in found])
    for word, token in zip(found, tokens.tolist(), strict=True):
        yield from ((term, token) for term in terms(word[0]) if token < len(offsets))


def for_dangers(role: Role) -> str:
    """The purpose with which it seeks what the person must be warned of, rather than what they asked for."""
    return f"warning {role}"


def search_for(telling: str, purpose: str, models: Models) -> Search:
    """`purpose` is the asker's role, or what `for_dangers` makes of it."""
    offsets, outputs = models.seek(purpose, telling)
    if not offsets:
        offsets, outputs = models.seek(purpose, "?")
    shares = np.exp(outputs[:, 0] - outputs[:, 0].max())
    whole = shares @ outputs / shares.sum()
    vectors = whole[VECTORS].reshape(2, -1)
    weights: dict[str, float] = {}
    for term, token in places_of(telling, offsets):
        weights[term] = max(weights.get(term, 0), float(np.logaddexp(0, outputs[token, 1])))
    return Search(SHARPNESS / 2 * vectors / np.linalg.norm(vectors, axis=1, keepdims=True), weights, whole[TRAITS])
