"""What the indexes need of one document, kept so that a new snapshot reads no document again."""

from collections import Counter
from collections.abc import Iterable, Sequence
from dataclasses import dataclass

import numpy as np

from engine.documents.model import Document
from engine.language.terms import terms
from engine.library.compiled import Compiled
from engine.library.shelf import pack
from engine.trees.planting import Planting, subject_of

# Sets of terms are packed as int32 positions in `Digest.terms`.
Packed = bytes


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
    subject: Counts
    trees: list[str]
    entities: Counts  # These three have one row for each of `trees`.
    attributes: Counts
    mentions: Counts


def title_terms(document: Document) -> list[str]:
    """Each name counts once, however often the title, aliases and product repeat it."""
    product = (document.product.name, *document.product.ingredients) if document.product else ()
    return list(dict.fromkeys(terms(" ".join((document.title, *document.aliases, *product)))))


def digest_of(compiled: Compiled, plantings: Sequence[Planting]) -> Digest:
    document = compiled.document
    vocabulary: dict[str, int] = {}

    def count(texts: Iterable[Iterable[str]]) -> Counts:
        rows = [Counter(text) for text in texts]
        positions = [vocabulary.setdefault(term, len(vocabulary)) for row in rows for term in row]
        arrays = [len(row) for row in rows], positions, [n for row in rows for n in row.values()]
        return Counts(*(np.array(array, "<i4").tobytes() for array in arrays))

    title = title_terms(document)
    passages = [title + terms(" ".join((*p.headings, p.span.of(document.text)))) for p in compiled.passages]
    subject = terms(subject_of(document))
    nodes = [
        {node for path in planting.paths for node in (path.decision, *(premise.node for premise in path.premises))}
        for planting in plantings
    ]
    return Digest(
        title=count([title]),
        text=count([title + terms(document.text)]),
        # A document with no passage stands in as its own, so that each has a best passage.
        passages=count(passages or [title]),
        title_vector=pack(compiled.vectors[:1]),
        passage_vectors=pack(compiled.passage_vectors if passages else compiled.vectors[:1]),
        subject=count([subject]),
        trees=[planting.tree for planting in plantings],
        entities=count(subject + _words(node.entity for node in tree) for tree in nodes),
        attributes=count(_words(node.attribute for node in tree) for tree in nodes),
        mentions=count(_words(node.text for node in tree) for tree in nodes),
        terms=list(vocabulary),
    )


def _words(texts: Iterable[str]) -> list[str]:
    return sorted({term for term in terms(" ".join(texts)) if not term[0].isdigit()})
