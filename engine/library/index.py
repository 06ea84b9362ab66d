"""Builds a snapshot's arrays from the digests of its documents: keywords, vectors and the lattice's context."""

from collections.abc import Mapping, Sequence
from pathlib import Path
from typing import Any

import msgspec
import numpy as np
from numpy.typing import NDArray
from scipy import sparse

from engine.lattice.attributes import Attribute, own_names
from engine.library.arrays import NAMES, Names, signs
from engine.library.compiled_files import unpack
from engine.library.digest import Counts, Digest, Name

K1 = 1.2
LENGTH_WEIGHT = 0.75


def write_index(snapshot: Path, digests: Sequence[Digest]) -> None:
    vocabulary = _numbering([digest.terms for digest in digests])
    trees = _numbering([digest.trees for digest in digests])
    attributes = _numbering([digest.attributes for digest in digests])
    columns = [np.array([vocabulary[term] for term in digest.terms], np.int32) for digest in digests]
    (snapshot / NAMES).write_bytes(msgspec.msgpack.encode(Names(list(vocabulary), list(trees), tuple(attributes))))

    def stack(field: str) -> Any:
        return _stack([getattr(digest, field) for digest in digests], columns, len(vocabulary))

    def save(name: str, array: NDArray[Any]) -> None:
        np.save(snapshot / f"{name}.npy", array, allow_pickle=False)

    def save_rows(name: str, matrix: Any) -> None:
        rows = matrix.tocsr().sorted_indices()
        save(f"{name}.starts", rows.indptr.astype(np.int64))
        save(f"{name}.members", rows.indices.astype(np.int32))
        if rows.dtype != bool:
            save(f"{name}.weights", rows.data.astype(np.float32))

    texts = stack("text")
    save("idf", _idf(texts))
    for field, counts in (("title", stack("title")), ("text", texts), ("passages", stack("passages"))):
        save_rows(field, _bm25(counts).T)

    vectors = unpack(b"".join(digest.passage_vectors for digest in digests))
    save("passage_vectors", vectors)
    save("passage_signs", np.ascontiguousarray(signs(vectors).T))
    save("passage_starts", np.cumsum([0, *(len(_integers(digest.passages.sizes)) for digest in digests)]))
    save("title_vectors", unpack(b"".join(digest.title_vector for digest in digests)))

    # Each document gives a part to some trees. `merge` adds the parts of a tree together.
    part_trees = np.array([trees[tree] for digest in digests for tree in digest.trees], np.int32)
    part_documents = np.repeat(np.arange(len(digests)), [len(digest.trees) for digest in digests])
    ones = np.ones(len(part_trees))
    merge = sparse.csr_array((ones, (part_trees, np.arange(len(ones)))), (len(trees), len(ones)))
    numbers = [np.array([attributes[each] for each in digest.attributes], np.int32) for digest in digests]
    held = _stack([digest.tree_attributes for digest in digests], numbers, len(attributes))
    context = merge @ (held + stack("tree_terms") @ _naming(attributes, vocabulary)) > 0
    save_rows("tree_attributes", context)
    save_rows("attribute_trees", context.T)
    save_rows("tree_documents", sparse.csr_array((ones, (part_trees, part_documents)), (len(trees), len(digests))) > 0)


def _naming(attributes: Mapping[Attribute, int], vocabulary: Mapping[str, int]) -> Any:
    """From terms to attributes. A document's digest cannot know what the others are about."""
    names = sparse.dok_array((len(vocabulary), len(attributes)), dtype=np.float32)
    for term, name in own_names(attributes).items():
        for named in (Attribute("named", name), Attribute("named kind", name)) if term in vocabulary else ():
            names[vocabulary[term], attributes[named]] = 1
    return names.tocsr()


def _numbering(groups: Sequence[Sequence[Name]]) -> dict[Name, int]:
    return {name: number for number, name in enumerate(dict.fromkeys(name for group in groups for name in group))}


def _stack(parts: Sequence[Counts], columns: Sequence[NDArray[np.int32]], width: int) -> Any:
    sizes = _integers(b"".join(part.sizes for part in parts))
    counts = _integers(b"".join(part.counts for part in parts)).astype(np.float32)
    terms = [own[_integers(part.terms)] for part, own in zip(parts, columns, strict=True)]
    starts = np.concatenate([[0], np.cumsum(sizes)])
    return sparse.csr_array((counts, np.concatenate([np.empty(0, np.int32), *terms]), starts), (len(sizes), width))


def _integers(packed: bytes) -> NDArray[np.int32]:
    return np.frombuffer(packed, "<i4")


def _idf(counts: Any) -> NDArray[np.float32]:
    holders = np.bincount(counts.indices, minlength=counts.shape[1])
    return np.asarray(np.log1p((counts.shape[0] - holders + 0.5) / (holders + 0.5)), np.float32)


def _bm25(counts: Any) -> Any:
    """Lucene's BM25 (Kamphuis et al., 2020), worked out ahead for each term of each text."""
    if not counts.nnz:
        return counts
    lengths = counts.sum(axis=1)
    damping = np.repeat(K1 * (1 - LENGTH_WEIGHT + LENGTH_WEIGHT * lengths / lengths.mean()), np.diff(counts.indptr))
    weights = _idf(counts)[counts.indices] * counts.data / (counts.data + damping)
    return sparse.csr_array((weights, counts.indices, counts.indptr), counts.shape)
