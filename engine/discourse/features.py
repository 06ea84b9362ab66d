"""What the network is told about each token. Changing this means training it again."""

from typing import TYPE_CHECKING

import numpy as np
from numpy.typing import NDArray

if TYPE_CHECKING:
    from spacy.tokens import Doc

ATTRIBUTES: list[int | str] = ["LOWER", "SUFFIX", "SHAPE", "SPACY", "SENT_START", "TAG", "DEP", "HEAD"]
DISTANCES = np.array([-15, -7, -3, -1, 0, 1, 2, 4, 8, 16])
MIX = np.uint64(1_000_003)


def feature_keys(doc: "Doc") -> NDArray[np.uint64]:
    """One row of hashed features for each token: its word, its place in the parse, and the phrases that it bounds."""
    lower, suffix, shape, space, opens, tag, role, head = doc.to_array(ATTRIBUTES).T
    positions = np.arange(len(doc))
    offset = head.astype(np.int64)
    heads = positions + offset
    started, ended = _widest_phrases(doc)
    columns = [
        lower,
        suffix,
        shape * MIX + space,
        opens,
        tag,
        role,
        _bucket(offset),
        tag[heads] * MIX + role[heads],
        role[started] * MIX + (offset[started] > 0),
        role[started] * MIX + tag[started],
        role[started] * MIX + _bucket(started - positions),
        role[started] * MIX + tag[heads[started]],
        role[ended] * MIX + (offset[ended] > 0),
        role[ended] * MIX + _bucket(ended - positions),
    ]
    keys: NDArray[np.uint64] = np.stack(columns, axis=1)
    return keys * MIX + np.arange(len(columns), dtype=np.uint64)


def feature_ids(keys: NDArray[np.uint64], vocabulary: NDArray[np.uint64]) -> NDArray[np.int64]:
    """Each key's place in the sorted vocabulary, from 1; 0 if it is not there."""
    places = np.minimum(np.searchsorted(vocabulary, keys), len(vocabulary) - 1)
    return np.where(vocabulary[places] == keys, places + 1, 0)


def _bucket(offsets: NDArray[np.int64]) -> NDArray[np.uint64]:
    return np.digitize(offsets, DISTANCES).astype(np.uint64)


def _widest_phrases(doc: "Doc") -> tuple[NDArray[np.int64], NDArray[np.int64]]:
    """For each token, the head of the widest phrase that starts at it, and of the widest that ends at it."""
    started, ended = list(range(len(doc))), list(range(len(doc)))
    for token in doc:
        # Heads that share a left edge are met narrowest first, and those that share a right edge widest first.
        started[token.left_edge.i] = token.i
        last = token.right_edge.i
        ended[last] = min(ended[last], token.i)
    return np.array(started), np.array(ended)
