"""Where paths and trees went when their ids changed, so that what names an old id still leads somewhere.

It holds ids only, so no removed text stays on the disk.
"""

from collections import defaultdict
from collections.abc import Callable, Iterable, Iterator, Mapping
from dataclasses import dataclass, field
from functools import cached_property
from pathlib import Path
from typing import Self

import msgspec

FILE = "moves.msgpack"


@dataclass
class Moves:
    successors: dict[str, str] = field(default_factory=dict)  # The one path that says all that a lost path said.
    heirs: dict[str, list[str]] = field(default_factory=dict)  # Every newer path that quotes a path's own words.
    trees: dict[str, str] = field(default_factory=dict)  # The tree that took most of a lost tree's paths.

    @classmethod
    def load(cls, snapshot: Path) -> Self:
        file = snapshot / FILE
        return msgspec.msgpack.decode(file.read_bytes(), type=cls) if file.exists() else cls()

    def save(self, snapshot: Path) -> None:
        (snapshot / FILE).write_bytes(msgspec.msgpack.encode(self))

    def add(self, later: "Moves") -> None:
        self.successors |= later.successors
        self.heirs |= {path: sorted({*self.heirs.get(path, ()), *heirs}) for path, heirs in later.heirs.items()}
        self.trees |= later.trees

    def with_heirs(self, paths: Iterable[str]) -> frozenset[str]:
        found = newest = frozenset(paths)
        while newest := frozenset(heir for path in newest for heir in self.heirs.get(path, ())) - found:
            found |= newest
        return found

    def ids_of(self, path: str) -> list[str]:
        """Its own id, then those that it had before."""
        ids = [path]
        for id in ids:
            ids += [earlier for earlier in self._predecessors.get(id, ()) if earlier not in ids]
        return ids

    @cached_property
    def _predecessors(self) -> dict[str, list[str]]:
        found = defaultdict(list)
        for path, successor in self.successors.items():
            found[successor].append(path)
        return found


def follow(id: str, moved: Mapping[str, str], exists: Callable[[str], object]) -> str | None:
    """The id itself, or else the first that exists of those that it became."""
    return next(filter(exists, _trail(id, moved)), None)


def _trail(id: str, moved: Mapping[str, str]) -> Iterator[str]:
    seen = set()
    while id not in seen:
        yield id
        seen.add(id)
        id = moved.get(id, id)
