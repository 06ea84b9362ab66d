"""A formal context and the neighbours of its concepts, found on demand so that the lattice is never built whole."""

from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass
from typing import Any

import numpy as np
from numpy.typing import NDArray

Numbers = NDArray[np.integer[Any]]


@dataclass(frozen=True, eq=False)
class Rows:
    """Sets of numbers, laid end to end."""

    starts: Numbers
    members: Numbers

    @classmethod
    def of_pairs(cls, rows: Numbers, members: Numbers, length: int) -> "Rows":
        """Each row keeps its members in the order given."""
        order = np.argsort(rows, kind="stable")
        return cls(np.searchsorted(rows[order], np.arange(length + 1)), members[order])

    def __len__(self) -> int:
        return len(self.starts) - 1

    def __getitem__(self, row: int) -> Numbers:
        return self.members[self.starts[row] : self.starts[row + 1]]

    def sizes(self, rows: Numbers) -> Numbers:
        return self.starts[rows + 1] - self.starts[rows]

    def joined(self, rows: Numbers) -> Numbers:
        sizes = self.sizes(rows)
        shifts = np.repeat(self.starts[rows + 1] - sizes.cumsum(), sizes)
        positions: Numbers = shifts + np.arange(len(shifts))
        return self.members[positions]


@dataclass(frozen=True, eq=False)
class Concept:
    extent: Numbers  # Objects, in ascending order.
    intent: Numbers  # The attributes that they all have.


@dataclass(frozen=True, eq=False)
class Context:
    attributes_of: Rows
    objects_with: Rows

    @classmethod
    def of(cls, objects: Sequence[set[int]], attributes: int) -> "Context":
        holders = np.repeat(np.arange(len(objects)), [len(held) for held in objects])
        held = np.array([attribute for held in objects for attribute in sorted(held)], np.int64)
        return cls(Rows.of_pairs(holders, held, len(objects)), Rows.of_pairs(held, holders, attributes))

    def concept(self, attributes: Iterable[int] = ()) -> Concept:
        """The most general concept with these attributes; with none, the top of the lattice."""
        extent = self._dual()._shared(np.array(sorted(set(attributes)), np.int32))
        return Concept(extent, self._shared(extent))

    def lower_neighbours(self, concept: Concept) -> Iterator[Concept]:
        """Lindig's algorithm ("Fast concept analysis", 2000), largest extent first.

        Each attribute outside the intent generates a concept. That is a neighbour unless its closure brings in an
        attribute which generates a larger one. The test is made for all attributes at once.
        """
        # Objects with few attributes come first: they leave the fewest pairs to test.
        objects = concept.extent[np.argsort(self.attributes_of.sizes(concept.extent), kind="stable")]
        attributes = self.attributes_of.joined(objects)
        holders = np.repeat(np.arange(len(objects)), self.attributes_of.sizes(objects))
        support = np.bincount(attributes, minlength=len(self.objects_with))
        if not (outside := (support > 0) & (support < len(objects))).any():
            if len(concept.intent) < len(support):
                yield Concept(np.empty(0, np.int32), np.arange(len(support)))
            return
        # Attributes with the same holders generate the same concept, and one of them stands for all.
        candidates, marks = np.flatnonzero(outside), np.zeros(len(support), np.uint64)
        np.add.at(marks, attributes, np.random.default_rng(0).bit_generator.random_raw(len(objects))[holders])
        _, first, groups = np.unique(marks[candidates], return_index=True, return_inverse=True)
        generators = Rows.of_pairs(groups, candidates, len(first))
        numbers = np.full(len(support), -1)
        numbers[candidates[first]] = np.arange(len(first))
        standing = np.flatnonzero(numbers[attributes] >= 0)
        sizes = support[candidates[first]]
        maximal = _maximal(holders[standing], numbers[attributes[standing]], sizes, len(objects))
        inside = np.zeros(len(self.attributes_of), bool)
        inside[objects] = True
        for group in maximal[np.argsort(-sizes[maximal], kind="stable")].tolist():
            added = generators[group]
            extent, intent = self.objects_with[added[0]], np.concatenate((concept.intent, added))
            intent.sort()
            yield Concept(extent[inside[extent]], intent)

    def upper_neighbours(self, concept: Concept) -> Iterator[Concept]:
        for dual in self._dual().lower_neighbours(Concept(concept.intent, concept.extent)):
            yield Concept(dual.intent, dual.extent)

    def _dual(self) -> "Context":
        return Context(self.objects_with, self.attributes_of)

    def _shared(self, objects: Numbers) -> Numbers:
        counts = np.bincount(self.attributes_of.joined(objects), minlength=len(self.objects_with))
        return np.flatnonzero(counts == len(objects))


def _maximal(objects: Numbers, sets: Numbers, sizes: Numbers, width: int) -> Numbers:
    """Of some distinct sets, given as (object, set) pairs in order of object, those that lie within no other."""
    bits = np.zeros((len(sizes), -(-width // 64)), np.uint64)
    bit = np.uint64(1) << (np.arange(width) % 64).astype(np.uint64)
    np.add.at(bits.reshape(-1), sets * bits.shape[1] + objects // 64, bit[objects])
    first, last = np.full(len(sizes), width), np.zeros(len(sizes), np.int64)
    np.minimum.at(first, sets, objects)
    np.maximum.at(last, sets, objects)
    # A superset is larger, and has the set's first and last objects. Few pairs are left to compare in full.
    sets_of = Rows(np.searchsorted(objects, np.arange(width + 1)), sets)
    inner, outer = np.repeat(np.arange(len(sizes)), sets_of.sizes(first)), sets_of.joined(first)
    ends = last[inner]
    likely = np.flatnonzero(bits.reshape(-1)[outer * bits.shape[1] + ends // 64] & bit[ends] != 0)
    inner, outer = inner[likely], outer[likely]
    larger = sizes[outer] > sizes[inner]
    within = np.zeros(len(sizes), bool)
    within[inner[larger & (sizes[inner] <= 2)]] = True
    inner, outer = inner[doubtful := larger & (sizes[inner] > 2)], outer[doubtful]
    within[inner[~(bits[inner] & ~bits[outer]).any(axis=1)]] = True
    return np.flatnonzero(~within)
