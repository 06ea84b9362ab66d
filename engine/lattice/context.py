"""A formal context and the neighbours of its concepts, found on demand so that the lattice is never built whole."""

from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass
from typing import Any

import numpy as np
from numpy.typing import NDArray

Numbers = NDArray[np.integer[Any]]  # Always ascending.


@dataclass(frozen=True, eq=False)
class Rows:
    """Sets of numbers, laid end to end."""

    starts: Numbers
    members: Numbers

    @classmethod
    def of(cls, sets: Sequence[Iterable[int]]) -> "Rows":
        rows = [sorted(row) for row in sets]
        return cls(np.cumsum([0, *map(len, rows)]), np.array([member for row in rows for member in row], np.int32))

    def __len__(self) -> int:
        return len(self.starts) - 1

    def __getitem__(self, row: int) -> Numbers:
        return self.members[self.starts[row] : self.starts[row + 1]]

    def sizes(self, rows: Numbers) -> Numbers:
        return self.starts[rows + 1] - self.starts[rows]

    def joined(self, rows: Numbers) -> Numbers:
        sizes = self.sizes(rows)
        shifts = np.repeat(self.starts[rows + 1] - sizes.cumsum(), sizes)
        return self.members[shifts + np.arange(len(shifts))]

    def tally(self, rows: Numbers) -> tuple[Numbers, Numbers]:
        """The members of any of the rows, and how many of the rows hold each."""
        return np.unique(self.joined(rows), return_counts=True)


@dataclass(frozen=True, eq=False)
class Concept:
    extent: Numbers  # Objects.
    intent: Numbers  # The attributes that they all have.


@dataclass(frozen=True, eq=False)
class Context:
    attributes_of: Rows
    objects_with: Rows

    @classmethod
    def of(cls, objects: Sequence[set[int]], attributes: int) -> "Context":
        holders: list[list[int]] = [[] for _ in range(attributes)]
        for number, held in enumerate(objects):
            for attribute in held:
                holders[attribute].append(number)
        return cls(Rows.of(objects), Rows.of(holders))

    def concept(self, attributes: Iterable[int] = ()) -> Concept:
        """The most general concept with these attributes; with none, the top of the lattice."""
        extent = self._dual()._shared(np.array(sorted(set(attributes)), np.int32))
        return Concept(extent, self._shared(extent))

    def lower_neighbours(self, concept: Concept) -> Iterator[Concept]:
        """Lindig's algorithm ("Fast concept analysis", 2000), largest extent first.

        Each attribute outside the intent generates a concept, which is a neighbour if none lies between. Trying the
        commonest first makes Lindig's test of minimality cheap: a neighbour rules out every attribute that
        generates it or anything below it, so only neighbours are ever closed.
        """
        candidates, support = self.attributes_of.tally(concept.extent)
        possible = np.zeros(len(self.objects_with), np.int32)
        possible[candidates] = np.where(support < len(concept.extent), support, 0)
        if not possible.any() and len(concept.intent) < len(self.objects_with):
            yield Concept(np.empty(0, np.int32), np.arange(len(self.objects_with)))
        inside = np.zeros(len(self.attributes_of), bool)
        inside[concept.extent] = True
        for attribute in candidates[np.argsort(-support, kind="stable")].tolist():
            if possible[attribute]:
                holders = self.objects_with[attribute]
                extent = holders[inside[holders]]
                held, counts = self.attributes_of.tally(extent)
                possible[held[counts == possible[held]]] = 0
                yield Concept(extent, held[counts == len(extent)])

    def upper_neighbours(self, concept: Concept) -> Iterator[Concept]:
        for dual in self._dual().lower_neighbours(Concept(concept.intent, concept.extent)):
            yield Concept(dual.intent, dual.extent)

    def _dual(self) -> "Context":
        return Context(self.objects_with, self.attributes_of)

    def _shared(self, objects: Numbers) -> Numbers:
        counts = np.bincount(self.attributes_of.joined(objects), minlength=len(self.objects_with))
        return np.flatnonzero(counts == len(objects))
