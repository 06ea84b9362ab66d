"""The paths of one document, ready to be scored against a question."""

import math
import sys
from collections import defaultdict
from collections.abc import Iterable, Mapping
from functools import cached_property
from weakref import WeakKeyDictionary

import numpy as np
from numpy.typing import NDArray

from engine.language.ranges import Range
from engine.language.terms import terms
from engine.library.compiled import Compiled, Vectors, path_vectors
from engine.library.readings import Reading, reading_of, unpacked
from engine.trees.dimensions import Choice
from engine.trees.forks import Forks
from engine.trees.scope import scope_of
from engine.trees.scores import scores_of

SATURATION, LENGTH_WEIGHT = 1.2, 0.5  # BM25's k1 and b.


class PathIndex:
    def __init__(self, compiled: Compiled, reading: Reading) -> None:
        text, self._paths = compiled.document.text, compiled.paths
        self.abbreviations = reading.abbreviations
        self.subjects, self.indications = reading.subjects, reading.indications
        self.title = frozenset(terms(" ".join((compiled.document.title, *compiled.document.aliases))))
        self.whole, self.own = path_vectors(compiled)
        self.terms = [frozenset(map(sys.intern, read.terms)) for read in reading.paths]
        self.named = [read.named for read in reading.paths]
        self.acts = np.array([read.act for read in reading.paths], np.str_)
        self.aspects = [read.aspect for read in reading.paths]
        self.traits: Vectors = np.array([np.frombuffer(read.traits, "<f4") for read in reading.paths], np.float32)
        self.passage_terms: list[set[str]] = [set() for _ in compiled.passages]
        self.passage_rows: dict[int, list[int]] = defaultdict(list)
        self.siblings: dict[int, list[int]] = defaultdict(list)
        self._ranges: dict[str, list[tuple[int, int, float, float]]] = defaultdict(list)  # By measure.
        self.measuring: dict[str, list[int]] = defaultdict(list)  # Paths with numeric premises, by measure.
        self._rows: dict[str, list[int]] = defaultdict(list)
        self.naming: dict[str, list[int]] = defaultdict(list)  # Paths, by concept.
        for row, (path, found) in enumerate(zip(compiled.paths, self.terms, strict=True)):
            for name in self.named[row]:
                self.naming[name].append(row)
            for measure in {bounds.measure for premise in path.premises for bounds in premise.ranges if bounds.unit}:
                self.measuring[measure].append(row)
            for place, premise in enumerate(path.premises):
                for r in premise.ranges:
                    low, high = -math.inf if r.low is None else r.low, math.inf if r.high is None else r.high
                    self._ranges[r.measure].append((row, place, low, high))
            self.passage_terms[path.passage] |= found
            self.passage_rows[path.passage].append(row)
            if path.choice >= 0:
                self.siblings[path.choice].append(row)
            for term in found:
                self._rows[term].append(row)
        self.purposes = np.array([path.purpose for path in compiled.paths])
        self.is_escalation = np.array([path.urgency > 0 for path in compiled.paths])
        self.passage_of = np.array([path.passage for path in compiled.paths])
        self.scores = scores_of(text, compiled.document.title, compiled.passages, compiled.paths)
        self.scope = scope_of(text, compiled.paths)
        self._choices, self._premise_terms = reading.choices, reading.premise_terms

    @cached_property
    def forks(self) -> Forks:
        return Forks(self._paths, self._premise_terms.__getitem__)

    def choices(self, row: int) -> list[Choice]:
        premises = self._paths[row].premises
        return [
            Choice(dimension, values, None if place is None else premises[place])
            for dimension, values, place in self._choices[row]
        ]

    def choosing(self, aspect: str, dimension: str) -> dict[frozenset[str], list[int]]:
        """The paths of one tree that test a dimension, by the values that they are for."""
        if aspect not in self._choosing:
            found: dict[str, dict[frozenset[str], list[int]]] = defaultdict(lambda: defaultdict(list))
            for row in (row for row, own in enumerate(self.aspects) if own == aspect):
                for tested, values, _ in self._choices[row]:
                    found[tested][values].append(row)
            self._choosing[aspect] = found
        return self._choosing[aspect].get(dimension, {})

    @cached_property
    def _choosing(self) -> dict[str, dict[str, dict[frozenset[str], list[int]]]]:
        return {}

    @cached_property
    def _bounds(self) -> dict[str, NDArray[np.float64]]:
        return {measure: np.array(ranges).T for measure, ranges in self._ranges.items()}

    def fitting(self, quantities: Iterable[Range]) -> Vectors:
        """For each path, whether it has ranges that take in a given value, and whether it has a premise that does not.

        This is quick and rough. The paths that stay in the running are tested exactly.
        """
        fits = np.zeros((len(self._paths), 2), np.float32)
        for value in (value for value in quantities if value.measure in self._bounds):
            rows, places, low, high = self._bounds[value.measure]
            inside = (low <= (math.inf if value.high is None else value.high)) & (high >= (value.low or 0))
            premises = (rows * 64 + places).astype(int)
            fits[rows[inside].astype(int), 0] += 0.5
            fits[np.setdiff1d(premises, premises[inside]) // 64, 1] = 1
        return fits

    @cached_property
    def _dampening(self) -> Vectors:
        lengths = np.array([len(found) for found in self.terms], np.float32)
        relative = 1 - LENGTH_WEIGHT + LENGTH_WEIGHT * lengths / max(lengths.mean(), 1)
        dampening: Vectors = ((SATURATION + 1) / (1 + SATURATION * relative)).astype(np.float32)
        return dampening

    def has(self, term: str) -> bool:
        return term in self._rows or term in self.title

    def rarity(self, term: str) -> float:
        """From 0 to 1: how well a term tells this document's paths apart."""
        return self.rarity_of(len(self._rows.get(term, ())))

    def rarity_of(self, count: int) -> float:
        paths = len(self.terms) + 20
        return math.log(paths / (count + 0.5)) / math.log(2 * paths)

    def keyword_scores(self, weights: Mapping[str, float]) -> Vectors:
        scores = np.zeros(len(self.terms), np.float32)
        for term, weight in weights.items():
            scores[self._rows.get(term, [])] += weight
        return scores * self._dampening


_INDEXES: WeakKeyDictionary[Compiled, PathIndex] = WeakKeyDictionary()
_STORED: WeakKeyDictionary[Compiled, bytes] = WeakKeyDictionary()


def attach_reading(compiled: Compiled, stored: bytes) -> None:
    """Spares `index_of` from reading the document's words."""
    _STORED[compiled] = stored


def index_of(compiled: Compiled) -> PathIndex:
    if compiled not in _INDEXES:
        stored = _STORED.pop(compiled, None)
        _INDEXES[compiled] = PathIndex(compiled, unpacked(stored) if stored else reading_of(compiled))
    return _INDEXES[compiled]
