"""Which trees the lattice links. Each query gives every tree a strength, which is zero where there is no link."""

from collections.abc import Collection, Iterable, Iterator, Mapping, Sequence
from functools import cached_property

import numpy as np
from numpy.typing import NDArray

from engine.concepts.vocabulary import concept
from engine.language.terms import terms
from engine.lattice.attributes import WARNS, Attribute, Role, concepts_in, own_names, wide_kinds
from engine.lattice.context import Context, Numbers

Strengths = NDArray[np.float32]

STEP = 0.5  # What is left of a link after each step along the is-a order.
NEAREST_KIND = 0.25  # Beside 1 for a tree on the very subject.
SUBJECT_WEIGHT = 4.0  # Being about a concept counts for more than naming it.
ROLE_WEIGHTS: dict[Role, float] = {"subject": 1, "subject kind": 1, "named": 1, "named kind": 0.3, "measure": 0.5}


class Lattice:
    def __init__(self, context: Context, attributes: Sequence[Attribute]) -> None:
        self.context, self.attributes = context, attributes
        self._numbers = {attribute: number for number, attribute in enumerate(attributes)}
        self._size = len(context.attributes_of)

    def concepts_in(self, texts: Collection[str]) -> set[str]:
        """By the vocabulary, and by the library's own subjects."""
        own = {self._own_names[term] for term in terms(" ".join(texts)) if term in self._own_names}
        return own | concepts_in(*texts)

    def linked(self, tree: int, weights: Mapping[str, float]) -> Strengths:
        """The trees that bear on one of some concepts, where `tree` bears on it too."""
        strengths = self._nothing()
        for name, weight in weights.items():
            if (named := self._best(self._bearing_on(name, "named", "named kind")))[tree]:
                about = self._best(self._bearing_on(name, "subject", "subject kind"))
                strengths += weight * (named + SUBJECT_WEIGHT * about)
        return strengths

    def warning(self, own: Collection[str], others: Collection[str]) -> Strengths:
        """The trees on one of `own` that warn, and name one of `others` or something that it is a kind of."""
        naming = {name: self._best(self._above(name, "named")) for name in others}
        strengths = self._nothing()
        for subject in set(own):
            # Every tree names its own subject, so that is no link.
            links = [found for name, found in naming.items() if name != subject]
            strengths += self._about(subject) * (sum(links) if links else 1)
        return strengths * self._best([(self._trees(WARNS), 1.0)])

    def likeness(self, tree: int) -> Strengths:
        """The cosine of each tree's weighted attributes with those of `tree`, so that size alone is no merit."""
        own, holders = self.context.attributes_of[tree], self.context.objects_with
        shared = np.bincount(holders.joined(own), np.repeat(self.weights[own], holders.sizes(own)), self._size)
        return np.asarray(shared / np.sqrt(self._totals * self._totals[tree]), np.float32)

    @cached_property
    def weights(self) -> NDArray[np.float64]:
        """How much each attribute tells of a tree."""
        roles = np.array([ROLE_WEIGHTS.get(attribute.role, 0) for attribute in self.attributes])
        return np.asarray(roles * np.log1p(self._size / np.maximum(np.diff(self.context.objects_with.starts), 1)))

    @cached_property
    def _own_names(self) -> dict[str, str]:
        return own_names(self.attributes)

    @cached_property
    def _totals(self) -> NDArray[np.float64]:
        holders = self.context.objects_with
        return np.asarray(np.bincount(holders.members, np.repeat(self.weights, np.diff(holders.starts)), self._size))

    @cached_property
    def _subject_counts(self) -> Numbers:
        subjects = np.array([n for n, attribute in enumerate(self.attributes) if attribute.role == "subject"], int)
        return np.bincount(self.context.objects_with.joined(subjects), minlength=self._size)

    def _about(self, name: str) -> Strengths:
        """A tree on a combination is only partly about each ingredient."""
        shares = self._nothing()
        for upper, steps in concept(name).above.items():
            is_near = not steps or (steps == 1 and upper not in wide_kinds())
            if is_near and len(trees := self._trees(Attribute("subject", upper))):
                shares[trees] += NEAREST_KIND**steps / self._subject_counts[trees]
        return shares

    def _bearing_on(self, name: str, role: Role, role_of_kinds: Role) -> Iterator[tuple[Numbers, float]]:
        """Ibuprofen meets "NSAIDs" either way round. It does not meet naproxen."""
        yield from self._above(name, role)
        if len(below := self._trees(Attribute(role_of_kinds, name))):
            yield below, STEP * self._rarity(name)

    def _above(self, name: str, role: Role) -> Iterator[tuple[Numbers, float]]:
        for upper, steps in concept(name).above.items():
            if len(trees := self._trees(Attribute(role, upper))):
                yield trees, STEP**steps * self._rarity(upper)

    def _rarity(self, name: str) -> float:
        return float(np.log1p(self._size / len(self._trees(Attribute("named kind", name)))))

    def _trees(self, attribute: Attribute) -> Numbers:
        number = self._numbers.get(attribute)
        return np.empty(0, np.int32) if number is None else self.context.objects_with[number]

    def _best(self, links: Iterable[tuple[Numbers, float]]) -> Strengths:
        strengths = self._nothing()
        for trees, strength in sorted(links, key=lambda link: link[1]):
            strengths[trees] = strength
        return strengths

    def _nothing(self) -> Strengths:
        return np.zeros(self._size, np.float32)
