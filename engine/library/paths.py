"""The paths of one document, ready to be scored against a question."""

import math
from collections import defaultdict
from collections.abc import Iterable, Mapping
from functools import cache, cached_property
from weakref import WeakKeyDictionary

import numpy as np
from numpy.typing import NDArray

from engine.concepts.mentions import named_in
from engine.concepts.vocabulary import concept
from engine.language.abbreviations import abbreviations, spelt_out
from engine.language.ranges import Range
from engine.language.terms import terms
from engine.library.compiled import Compiled, Vectors, heading_of, path_vectors
from engine.library.traits import traits_of
from engine.trees.acts import act_of
from engine.trees.aspects import DOSE, aspects_of
from engine.trees.dimensions import Choice, choices_of
from engine.trees.forks import Forks
from engine.trees.scope import scope_of
from engine.trees.scores import scores_of

SATURATION, LENGTH_WEIGHT = 1.2, 0.5  # BM25's k1 and b.
USES = frozenset(terms("reduce reduction treat treatment prevent prophylaxis relief management"))


class PathIndex:
    def __init__(self, compiled: Compiled) -> None:
        text = compiled.document.text
        self._text, self._paths, self._passages = text, compiled.paths, compiled.passages
        self.abbreviations = abbreviations(text)
        pieces = cache(lambda piece: terms(spelt_out(piece, self.abbreviations)))
        self.title = frozenset(terms(" ".join((compiled.document.title, *compiled.document.aliases))))
        self.subjects = {mention.concept for mention in named_in(compiled.document.title)}
        self.whole, self.own = path_vectors(compiled)
        self.terms: list[frozenset[str]] = []
        self.passage_terms: list[set[str]] = [set() for _ in compiled.passages]
        self.passage_rows: dict[int, list[int]] = defaultdict(list)
        self.siblings: dict[int, list[int]] = defaultdict(list)
        self._ranges: dict[str, list[tuple[int, int, float, float]]] = defaultdict(list)  # By measure.
        self.measuring: dict[str, list[int]] = defaultdict(list)  # Paths with numeric premises, by measure.
        self._rows: dict[str, list[int]] = defaultdict(list)
        self.named: list[dict[str, str]] = []  # For each path, its words for each concept that it names.
        self.naming: dict[str, list[int]] = defaultdict(list)  # Paths, by concept.
        names = cache(lambda piece: {each.concept: piece[each.start : each.end] for each in named_in(piece)})
        headings = [pieces(heading_of(passage)) for passage in compiled.passages]
        for row, path in enumerate(compiled.paths):
            captions = [premise.node.span for premise in path.premises if premise.origin == "lead_in"]
            worded = (heading_of(compiled.passages[path.passage]), *(s.of(text) for s in (*captions, *path.quote)))
            self.named.append({name: wording for piece in worded for name, wording in names(piece).items()})
            for name in self.named[-1]:
                self.naming[name].append(row)
            found = frozenset(headings[path.passage]).union(*(pieces(s.of(text)) for s in (*captions, *path.quote)))
            for measure in {bounds.measure for premise in path.premises for bounds in premise.ranges if bounds.unit}:
                self.measuring[measure].append(row)
            for place, premise in enumerate(path.premises):
                for r in premise.ranges:
                    low, high = -math.inf if r.low is None else r.low, math.inf if r.high is None else r.high
                    self._ranges[r.measure].append((row, place, low, high))
            self.terms.append(found)
            self.passage_terms[path.passage] |= found
            self.passage_rows[path.passage].append(row)
            if path.choice >= 0:
                self.siblings[path.choice].append(row)
            for term in found:
                self._rows[term].append(row)
        self.purposes = np.array([path.purpose for path in compiled.paths])
        self.is_escalation = np.array([path.urgency > 0 for path in compiled.paths])
        self.passage_of = np.array([path.passage for path in compiled.paths])
        self.forks = Forks(compiled.paths, pieces)
        self.scores = scores_of(text, compiled.document.title, compiled.passages, compiled.paths)
        self.scope = scope_of(text, compiled.paths)
        product = compiled.document.product
        self._is_of_a_medicine = bool(product) or any(concept(name).ingredients for name in self.subjects)
        self._choices: dict[int, list[Choice]] = {}

    @cached_property
    def acts(self) -> NDArray[np.str_]:
        return np.array([act_of(path, self._text, self._passages[path.passage]) for path in self._paths])

    @cached_property
    def indications(self) -> frozenset[str]:
        """The concepts that its medicine is said to be for."""
        rows = np.flatnonzero((self.purposes == "indication") & np.isin(self.acts, ("inform", "warn")))
        # "To reduce the risk of stroke" and "for severe pain" only sound like warnings.
        uses = (row for row in rows if self.acts[row] == "inform" or not USES.isdisjoint(self.terms[row]))
        return frozenset(name for row in uses for name in self.named[row])

    @cached_property
    def aspects(self) -> list[str]:
        """The tree that each path is walked in."""
        found = (aspects_of(path, act, self._text) for path, act in zip(self._paths, self.acts.tolist(), strict=True))
        return [DOSE if DOSE in aspects else aspects[0] for aspects in found]

    @cached_property
    def traits(self) -> Vectors:
        rows = zip(self._paths, self.acts.tolist(), strict=True)
        return np.array([[*traits_of(path, act, self._text)] for path, act in rows], np.float32)

    def warm_up(self) -> None:
        """Work out now what a question would otherwise wait for."""
        self.choosing(DOSE, "")
        self.traits  # noqa: B018

    def choices(self, row: int) -> list[Choice]:
        if row not in self._choices:
            path, indications = self._paths[row], self.indications if self._is_of_a_medicine else None
            subjects = {upper for name in self.subjects for upper in concept(name).above}
            self._choices[row] = choices_of(path, path.quote[-1].of(self._text), subjects, indications)
        return self._choices[row]

    def choosing(self, aspect: str, dimension: str) -> dict[frozenset[str], list[int]]:
        """The paths of one tree that test a dimension, by the values that they are for."""
        if aspect not in self._choosing:
            found: dict[str, dict[frozenset[str], list[int]]] = defaultdict(lambda: defaultdict(list))
            for row in (row for row, own in enumerate(self.aspects) if own == aspect):
                for choice in self.choices(row):
                    found[choice.dimension][choice.values].append(row)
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


def index_of(compiled: Compiled) -> PathIndex:
    if compiled not in _INDEXES:
        _INDEXES[compiled] = PathIndex(compiled)
    return _INDEXES[compiled]
