"""The concepts next to a tree's own, put into words."""

from collections.abc import Collection, Iterable
from dataclasses import dataclass
from functools import lru_cache
from heapq import nlargest

import numpy as np

from engine.lattice.attributes import Attribute
from engine.lattice.context import Concept
from engine.library.catalogue import TreeListing
from engine.library.library import Library
from engine.trees.forest import Tree

CONCEPTS_A_SIDE = 4
WORDS_SHOWN = 5
TREES_SHOWN = 4


@dataclass(frozen=True)
class Described:
    words: tuple[str, ...]  # The most telling of its attributes.
    attributes: int
    trees: tuple[TreeListing, ...]  # Some of its trees, other than the one in view.
    more_trees: int


@dataclass(frozen=True)
class Around:
    broader: tuple[Described, ...]
    own: Described
    narrower: tuple[Described, ...]


def concepts_around(library: Library, tree: Tree) -> Around:
    lattice, number, listings = library.lattice, library.tree_numbers[tree.id], _listings(library)
    context, likeness = lattice.context, lattice.likeness(number)
    own = context.concept(context.attributes_of[number].tolist())

    def described(concept: Concept, known: Collection[int]) -> Described:
        telling = concept.intent[np.argsort(-lattice.weights[concept.intent], kind="stable")]
        words = _words([lattice.attributes[attribute] for attribute in telling])
        others = [other for other in concept.extent.tolist() if other not in known]
        shown = tuple(listings[other] for other in nlargest(TREES_SHOWN, others, key=likeness.__getitem__))
        return Described(tuple(words[:WORDS_SHOWN]), len(words), shown, len(others) - len(shown))

    def nearest(concepts: Iterable[Concept], known: list[int]) -> tuple[Described, ...]:
        """By the likest of their trees, apart from the `known` ones that they all hold."""
        fresh = likeness.copy()
        fresh[known] = 0
        telling = (concept for concept in concepts if fresh[concept.extent].any())
        best = nlargest(CONCEPTS_A_SIDE, telling, key=lambda concept: fresh[concept.extent].max())
        return tuple(described(concept, set(known)) for concept in best)

    broader = nearest(context.upper_neighbours(own), own.extent.tolist())
    return Around(broader, described(own, [number]), nearest(context.lower_neighbours(own), []))


def _words(attributes: list[Attribute]) -> list[str]:
    """Each concept once. A subject comes first, and a kind that is only implied comes last."""
    order = {"subject": 0, "named": 1, "measure": 1, "subject kind": 2, "named kind": 2}
    shown = sorted((each for each in attributes if each.role in order), key=lambda each: order[each.role])
    return list(dict.fromkeys(each.name.replace("_", " ") for each in shown))


@lru_cache(1)
def _listings(library: Library) -> dict[int, TreeListing]:
    return {library.tree_numbers[listing.id]: listing for listing in library.trees()}
