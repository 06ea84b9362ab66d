"""Questions' vectors, remembered so that the queue can be grouped again after every keystroke."""

import hashlib
import threading
from collections import OrderedDict
from collections.abc import Callable, Sequence

import numpy as np

from engine.library.compiled import Vectors

Embed = Callable[[Sequence[str]], Vectors]
VECTORS_KEPT = 2000


class Remembering:
    """It holds no words, so the queue reads them afresh each time and /forget applies at once."""

    def __init__(self, embed: Embed) -> None:
        self._embed, self._lock = embed, threading.Lock()
        self._vectors: OrderedDict[bytes, Vectors] = OrderedDict()

    def __call__(self, texts: Sequence[str]) -> Vectors:
        keys = [hashlib.sha256(text.encode()).digest() for text in texts]
        with self._lock:
            if new := {key: text for key, text in zip(keys, texts, strict=True) if key not in self._vectors}:
                self._vectors.update(zip(new, self._embed(list(new.values())), strict=True))
            vectors = np.stack([self._vectors[key] for key in keys])
            while len(self._vectors) > VECTORS_KEPT:
                self._vectors.popitem(last=False)
        return vectors
