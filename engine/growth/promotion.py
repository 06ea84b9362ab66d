"""Compiles reserve documents in a process of low priority, so that a serving one keeps its speed and its memory."""

import os
from collections.abc import Collection

from engine.library.workers import worker_pool
from engine.settings import Settings


class Busy(Exception):
    """An import holds the library."""


def promote(settings: Settings, documents: Collection[str]) -> list[str]:
    with worker_pool(1) as pool:
        return pool.submit(_promote, settings, documents).result()


def _promote(settings: Settings, documents: Collection[str]) -> list[str]:
    from engine.library.importing import compile_reserved

    def give_way() -> None:
        raise Busy

    os.nice(10)
    return compile_reserved(settings, documents, waiting=give_way)
