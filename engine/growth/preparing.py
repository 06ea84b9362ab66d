"""Compiles reserve documents ahead of the questions that will need them, in a process of low priority."""

import os
from collections.abc import Sequence
from contextlib import suppress
from itertools import accumulate

from engine.library.folder import Folder
from engine.library.library import open_library
from engine.library.prepared import Prepared, Reserved
from engine.library.recipes import is_outdated
from engine.library.workers import worker_pool
from engine.settings import Settings

BYTES_A_ROUND = 200_000  # About ten seconds' work, which a stopping service waits for.

_finished: dict[object, bytes] = {}  # By library folder: the stamp of the snapshot that needs no more.
_failed: set[str] = set()


def prepare_next(settings: Settings) -> int:
    """One round of a service's background work, the longest first. Returns how many were compiled."""
    folder = Folder.of(settings)
    if _finished.get(folder.root) == (stamp := folder.stamp()):
        return 0
    lacking = _lacking(settings)
    before = accumulate((size for _, size in lacking), initial=0)
    if not lacking:
        _finished[folder.root] = stamp
    return prepare(settings, [id for (id, _), done in zip(lacking, before, strict=False) if done < BYTES_A_ROUND])


def prepare_all(settings: Settings) -> int:
    return prepare(settings, [id for id, _ in _lacking(settings)])


def _lacking(settings: Settings) -> list[tuple[str, int]]:
    if not Folder.of(settings).stamp() or is_outdated(Folder.of(settings)):
        return []
    library = open_library(settings)
    (prepared := Prepared(library)).sweep()
    sizes = Reserved(library.snapshot.path).longest_first()
    return [(id, size) for id, size in sizes if not prepared.has(id) and prepared.key(id) not in _failed]


def prepare(settings: Settings, documents: Sequence[str]) -> int:
    if not documents:
        return 0
    with worker_pool(1) as pool:
        failed = pool.submit(_compile, settings, documents).result()
    _failed.update(failed)
    return len(documents) - len(failed)


def _compile(settings: Settings, documents: Sequence[str]) -> list[str]:
    """Returns the keys of those that could not be compiled or saved."""
    from engine.library.compiler import Compiler
    from engine.models.models import Models

    os.nice(10)
    library, compiler = open_library(settings), Compiler(Models(settings.models.folder, threads=1))
    prepared, reserved = Prepared(library), Reserved(library.snapshot.path)
    for document in filter(None, map(reserved.reserved, documents)):
        with suppress(Exception):  # One odd document must not hold up the rest for ever.
            prepared.save(compiler.compile(document))
    return [prepared.key(id) for id in documents if not prepared.has(id)]
