"""What the indexes need of one document, kept so that a new snapshot reads no document again."""

from collections import Counter
from collections.abc import Hashable, Iterable, Sequence
from dataclasses import dataclass
from functools import partial
from typing import TypeVar

import numpy as np

from engine.documents.model import Document
from engine.language.terms import terms
from engine.lattice.attributes import Attribute, attributes_of, words_of
from engine.library.compiled import Compiled
from engine.library.compiled_files import pack
from engine.trees.planting import Planting

# Sets of terms are packed as int32 positions in `Digest.terms`, and attributes likewise.
Packed = bytes
Name = TypeVar("Name", bound=Hashable)


@dataclass(frozen=True, slots=True)
class Counts:
    """The term counts of some texts, as the three arrays of a sparse matrix."""

    sizes: Packed
    terms: Packed
    counts: Packed


@dataclass(frozen=True, slots=True)
class Digest:
    terms: list[str]
    title: Counts
    text: Counts
    passages: Counts
    title_vector: bytes
    passage_vectors: bytes
    attributes: list[Attribute]
    trees: list[str]
    tree_attributes: Counts  # These two have one row for each of `trees`.
    tree_terms: Counts


def title_terms(document: Document) -> list[str]:
    """Each name counts once, however often the title, aliases and product repeat it."""
    product = (document.product.name, *document.product.ingredients) if document.product else ()
    return list(dict.fromkeys(terms(" ".join((document.title, *document.aliases, *product)))))


def digest_of(compiled: Compiled, plantings: Sequence[Planting]) -> Digest:
    document = compiled.document
    vocabulary: dict[str, int] = {}
    attributes: dict[Attribute, int] = {}
    count = partial(_counts, vocabulary)
    title = title_terms(document)
    passages = [title + terms(" ".join((*p.headings, p.span.of(document.text)))) for p in compiled.passages]
    pieces = (words_of((*each.paths, *each.borrowed), document.text) for each in plantings)
    return Digest(
        title=count([title]),
        text=count([title + terms(document.text)]),
        # A document with no passage stands in as its own, so that each has a best passage.
        passages=count(passages or [title]),
        title_vector=pack(compiled.vectors[:1]),
        passage_vectors=pack(compiled.passage_vectors if passages else compiled.vectors[:1]),
        trees=[planting.tree for planting in plantings],
        tree_attributes=_counts(
            attributes, (attributes_of(each, compiled.document, compiled.passages) for each in plantings)
        ),
        tree_terms=count(sorted(set(terms(" ".join(tree)))) for tree in pieces),
        attributes=list(attributes),
        terms=list(vocabulary),
    )


def _counts(numbers: dict[Name, int], texts: Iterable[Iterable[Name]]) -> Counts:
    """Adds to `numbers` the names that it lacks."""
    rows = [Counter(text) for text in texts]
    positions = [numbers.setdefault(name, len(numbers)) for row in rows for name in row]
    arrays = [len(row) for row in rows], positions, [n for row in rows for n in row.values()]
    return Counts(*(np.array(array, "<i4").tobytes() for array in arrays))
