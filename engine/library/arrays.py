"""A snapshot's arrays, mapped into memory so that workers share one copy."""

from collections.abc import Iterable
from dataclasses import dataclass
from pathlib import Path
from typing import Any

import msgspec
import numpy as np
from numpy.typing import NDArray

from engine.lattice.attributes import Attribute
from engine.lattice.context import Rows

NAMES = "names.msgpack"


@dataclass(frozen=True)
class Names:
    """What the row numbers of the arrays stand for."""

    terms: list[str]
    trees: list[str]
    attributes: tuple[Attribute, ...] = ()


class Arrays:
    def __init__(self, snapshot: Path) -> None:
        self._snapshot = snapshot
        names = msgspec.msgpack.decode((snapshot / NAMES).read_bytes(), type=Names)
        self.terms = {term: number for number, term in enumerate(names.terms)}
        self.trees = {tree: number for number, tree in enumerate(names.trees)}
        self.attributes = names.attributes

    def __getitem__(self, name: str) -> NDArray[Any]:
        return np.asarray(np.load(self._snapshot / f"{name}.npy", mmap_mode="r", allow_pickle=False))

    def rows(self, name: str) -> Rows:
        return Rows(self[f"{name}.starts"], self[f"{name}.members"])

    def numbers(self, terms: Iterable[str]) -> list[int]:
        """Of the distinct terms that the library knows."""
        return sorted({self.terms[term] for term in terms if term in self.terms})


def signs(vectors: NDArray[np.float32]) -> NDArray[np.uint64]:
    """One bit for each dimension. The bits that two vectors differ in estimate their angle (Charikar, 2002)."""
    return np.packbits(vectors > 0, axis=-1).view(np.uint64)
