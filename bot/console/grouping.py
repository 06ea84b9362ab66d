"""The queue, one need at a time, fast enough to be worked out again after every keystroke."""

import hashlib
import threading
from collections import OrderedDict
from collections.abc import Sequence
from typing import TYPE_CHECKING, cast

import numpy as np

from engine.api import Engine
from engine.library.compiled import Vectors
from engine.review.queue import ENTRIES_PER_NEED, Item, Need, grouped

if TYPE_CHECKING:
    from engine.models.models import Models

VECTORS_KEPT = 10 * ENTRIES_PER_NEED


class Grouper:
    """Only vectors are remembered. Words are read afresh each time, so that /forget applies at once."""

    def __init__(self, engine: Engine) -> None:
        self._engine, self._lock = engine, threading.Lock()
        self._vectors: OrderedDict[bytes, Vectors] = OrderedDict()

    def items(self, need: Need, ids: Sequence[int]) -> list[Item]:
        return grouped(need, self._engine.journal.get_many(ids[:ENTRIES_PER_NEED]), cast("Models", self))

    def embed(self, texts: Sequence[str]) -> Vectors:
        keys = [hashlib.sha256(text.encode()).digest() for text in texts]
        with self._lock:
            if new := {key: text for key, text in zip(keys, texts, strict=True) if key not in self._vectors}:
                self._vectors.update(zip(new, self._engine.models.embed(list(new.values())), strict=True))
            vectors = np.stack([self._vectors[key] for key in keys])
            while len(self._vectors) > VECTORS_KEPT:
                self._vectors.popitem(last=False)
        return vectors
