"""The concepts next to a tree's own, put into words."""

from collections.abc import Iterable
from dataclasses import dataclass
from functools import lru_cache
from itertools import islice

from engine.language.terms import stem, words
from engine.lattice.context import Concept
from engine.library.catalogue import TreeListing
from engine.library.library import Library
from engine.trees.forest import Tree

CONCEPTS_A_SIDE = 4
WORDS_SHOWN = 5
TREES_SHOWN = 4


@dataclass(frozen=True)
class Described:
    words: tuple[str, ...]  # The rarest of its attributes.
    attributes: int
    trees: tuple[TreeListing, ...]  # Some of its trees, other than the one in view.
    more_trees: int


@dataclass(frozen=True)
class Around:
    broader: tuple[Described, ...]
    own: Described
    narrower: tuple[Described, ...]


def concepts_around(library: Library, tree: Tree) -> Around:
    lattice, number = library.lattice, library.tree_numbers[tree.id]
    terms, listings = _names(library)
    said = " ".join((tree.name, tree.scope, *(f"{m.title} {' '.join(m.headings)} {m.quote}" for m in tree.members)))
    spellings = {stem(word): word for word in reversed(words(" ".join(dict.fromkeys(said.split()))))}

    def described(concept: Concept) -> Described:
        rarest = sorted((terms[attribute] for attribute in concept.intent), key=library.idf, reverse=True)
        shown = [spellings.get(term, term) for term in rarest if term.isalpha()][:WORDS_SHOWN]
        others = [listings[other] for other in concept.extent if other != number]
        return Described(tuple(shown), len(rarest), tuple(others[:TREES_SHOWN]), max(len(others) - TREES_SHOWN, 0))

    def nearest(concepts: Iterable[Concept]) -> tuple[Described, ...]:
        telling = (concept for concept in concepts if len(concept.extent) and len(concept.intent))
        return tuple(map(described, islice(telling, CONCEPTS_A_SIDE)))

    own = lattice.concept(lattice.attributes_of[number].tolist())
    return Around(nearest(lattice.upper_neighbours(own)), described(own), nearest(lattice.lower_neighbours(own)))


@lru_cache(1)
def _names(library: Library) -> tuple[list[str], dict[int, TreeListing]]:
    """What the lattice's attribute and object numbers stand for."""
    return list(library.term_numbers), {library.tree_numbers[listing.id]: listing for listing in library.trees()}
