"""How well each document matches a question, by keywords and by meaning."""

from collections.abc import Sequence
from dataclasses import dataclass

import numpy as np
from numpy.typing import NDArray

from engine.library.arrays import Arrays, signs

Scores = NDArray[np.float32]
SHORTLIST = 48


@dataclass(frozen=True, eq=False)
class Signals:
    """One value for each entry of the library."""

    title_keywords: Scores
    text_keywords: Scores
    passage_keywords: Scores
    title_meaning: Scores
    passage_meaning: Scores


class Keywords:
    """The BM25 scores of a set of texts."""

    def __init__(self, arrays: Arrays, name: str, size: int) -> None:
        self._texts, self._weights, self._size = arrays.rows(name), arrays[f"{name}.weights"], size

    def scores(self, terms: Sequence[int]) -> Scores:
        scores = np.zeros(self._size, np.float32)
        for term in terms:
            scores[self._texts[term]] += self._weights[self._texts.starts[term] : self._texts.starts[term + 1]]
        return scores


class Matcher:
    def __init__(self, arrays: Arrays) -> None:
        self._starts = arrays["passage_starts"]
        self._title_vectors = arrays["title_vectors"]
        self._vectors = arrays["passage_vectors"]
        self._signs = arrays["passage_signs"]
        self.titles = Keywords(arrays, "title", len(self._title_vectors))
        self.texts = Keywords(arrays, "text", len(self._title_vectors))
        self._passages = Keywords(arrays, "passages", len(self._vectors))

    def signals(self, terms: Sequence[int], vector: Scores) -> Signals:
        titles, texts = self.titles.scores(terms), self.texts.scores(terms)
        passages = np.maximum.reduceat(self._passages.scores(terms), self._starts[:-1])
        title_meaning = np.vecdot(self._title_vectors, vector)
        meaning = self._passage_meaning(vector, (titles, texts, passages, title_meaning))
        return Signals(titles, texts, passages, title_meaning, meaning)

    def _passage_meaning(self, vector: Scores, others: Sequence[Scores]) -> Scores:
        """Exact for the documents that lead on any signal. The rest get an estimate, no higher than the leaders'."""
        differing = np.bitwise_count(self._signs ^ signs(vector)[:, None]).sum(axis=0, dtype=np.uint16)
        angles = np.minimum.reduceat(differing, self._starts[:-1]).astype(np.float32) * (np.pi / len(vector))
        estimates: Scores = np.cos(angles)
        leaders = _best(estimates)
        shortlist = np.unique(np.concatenate([leaders, *(best[s[best] > 0] for s in others for best in [_best(s)])]))
        exact = np.zeros_like(estimates)
        for document in shortlist:
            exact[document] = np.vecdot(
                self._vectors[self._starts[document] : self._starts[document + 1]], vector
            ).max()
        meaning: Scores = np.minimum(estimates, exact[leaders].min(initial=1))
        meaning[shortlist] = exact[shortlist]
        return meaning


def _best(scores: Scores) -> NDArray[np.intp]:
    return np.argpartition(-scores, SHORTLIST)[:SHORTLIST] if len(scores) > SHORTLIST else np.arange(len(scores))
