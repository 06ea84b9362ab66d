"""Compiles reserve documents in a process of low priority, so that a serving one keeps its speed and its memory."""

import os
from collections.abc import Collection

from engine.library.folder import Folder
from engine.library.recipes import is_outdated
from engine.library.workers import worker_pool
from engine.settings import Settings


class Busy(Exception):
    """An import holds the library, or another version has analysed it."""


def promote(settings: Settings, documents: Collection[str]) -> list[str]:
    if is_outdated(Folder.of(settings)):
        raise Busy
    with worker_pool(1) as pool:
        return pool.submit(_promote, settings, documents).result()


def _promote(settings: Settings, documents: Collection[str]) -> list[str]:
    from engine.library.importing import compile_reserved

    def give_way() -> None:
        raise Busy

    os.nice(10)
    return compile_reserved(settings, documents, waiting=give_way)
