"""The places where a document's paths part: sibling headings, rows, columns, labels and conditions."""

from collections import Counter, defaultdict
from collections.abc import Callable, Iterable, Mapping, Sequence

import numpy as np
from numpy.typing import NDArray

from engine.documents.model import Span
from engine.trees.cells import IN_TABLE
from engine.trees.model import Path

MOST_STEPS = 8
LEAST_WEIGHT = 0.3  # Keeps one weak word from settling a fork.


class Forks:
    def __init__(self, paths: Sequence[Path], terms: Callable[[str], Iterable[str]]) -> None:
        steps: dict[Span, int] = {}
        forks: dict[object, int] = {}
        fork_of, worded = [0], [frozenset[str]()]  # Step 0 pads the short paths.
        self._steps = np.zeros((len(paths), MOST_STEPS), np.int32)
        for row, path in enumerate(paths):
            heading, depths = None, Counter[str]()
            for place, premise in enumerate(path.premises):
                depths[premise.origin] += 1
                if premise.node.span not in steps:
                    steps[premise.node.span] = len(worded)
                    table = path.passage if premise.origin in IN_TABLE else None
                    key = heading, table, premise.origin, premise.origin == "clause" or depths[premise.origin]
                    fork_of.append(forks.setdefault(key, len(forks) + 1))
                    worded.append(frozenset(terms(premise.node.text)))
                heading = premise.node.span if premise.origin == "heading" else heading
                self._steps[row, place % MOST_STEPS] = steps[premise.node.span]
        self._fork_of = np.array(fork_of)
        sizes = Counter(fork_of)
        counts = Counter((fork, term) for fork, found in zip(fork_of, worded, strict=True) for term in found)
        self._holding: dict[str, list[int]] = defaultdict(list)
        for step, (fork, found) in enumerate(zip(fork_of, worded, strict=True)):
            for term in found:
                if counts[fork, term] < sizes[fork]:  # A word that all the siblings have tells nothing.
                    self._holding[term].append(step)

    def leanings(self, weights: Mapping[str, float], rows: NDArray[np.intp]) -> NDArray[np.float32]:
        """For each path, at its forks: how well the person's words favour it, and how far they favour a sibling."""
        scores = np.zeros(len(self._fork_of), np.float32)
        for term, weight in weights.items():
            scores[self._holding.get(term, [])] += weight
        best = np.zeros(self._fork_of.max() + 1, np.float32)
        np.maximum.at(best, self._fork_of, scores)
        own, rival = scores[self._steps[rows]], best[self._fork_of[self._steps[rows]]]
        behind = (rival - own) / (rival + LEAST_WEIGHT)
        ahead = own / (own + LEAST_WEIGHT) * (own == rival)
        innermost = np.maximum((self._steps[rows] > 0).sum(axis=1) - 1, 0)
        last = np.arange(len(rows)), innermost
        columns = ahead.max(1), ahead.sum(1) / 2, ahead[last], behind.max(1), behind.sum(1) / 2, behind[last]
        return np.stack(columns, axis=1)
