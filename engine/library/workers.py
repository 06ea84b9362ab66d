"""Compiles documents onto the shelf: a few in this process, many in one single-threaded process for each core."""

import multiprocessing
import os
import signal
import threading
from collections.abc import Callable, Generator, Iterator, Sequence
from concurrent.futures import BrokenExecutor, ProcessPoolExecutor, as_completed
from contextlib import contextmanager
from functools import cache
from pathlib import Path

from threadpoolctl import threadpool_limits

from engine.documents.model import Document
from engine.errors import DecTSupError
from engine.library import shelf
from engine.library.compiled import Compiled
from engine.library.folder import Folder

Compile = Callable[[Document], Compiled]
MOST_WORKERS = 3  # With the importing process, they stay within 3 GB.
CHARACTERS_WORTH_WORKERS = 200_000


def compile_all(
    folder: Folder, models: Path, documents: Sequence[Document], compile: Compile | None = None
) -> Generator[tuple[Document, str | None], None, None]:
    """Each document once it is done, with the reason if it failed."""
    cores = len(os.sched_getaffinity(0)) if hasattr(os, "sched_getaffinity") else os.cpu_count() or 1
    workers = min(cores, MOST_WORKERS, len(documents))
    if compile or workers < 2 or sum(len(document.text) for document in documents) < CHARACTERS_WORTH_WORKERS:
        for document in documents:
            yield document, _shelve(folder, document, compile or _compiler(models, 0), shelf.key_of(document))
        return
    with worker_pool(workers) as pool:
        # The longest go first, so that no worker is left alone with one at the end.
        longest_first = sorted(documents, key=lambda document: -len(document.text))
        jobs = {pool.submit(_work, folder, models, each, shelf.key_of(each)): each for each in longest_first}
        for job in as_completed(jobs):
            yield jobs[job], job.result()


@contextmanager
def worker_pool(workers: int) -> Iterator[ProcessPoolExecutor]:
    pool = ProcessPoolExecutor(workers, multiprocessing.get_context("spawn"), _start_worker)
    try:
        yield pool
    except BrokenExecutor:
        raise DecTSupError(
            "A worker process was killed, perhaps for lack of memory. The library is as it was. "
            "Run the command again: it carries on where it stopped."
        ) from None
    finally:
        pool.shutdown(cancel_futures=True)


def _shelve(folder: Folder, document: Document, compile: Compile, key: str) -> str | None:
    try:
        compiled = compile(document)
    except (DecTSupError, OSError, ImportError):
        raise
    except Exception as error:  # One odd document must not cost a long import.
        return f"it could not be analysed ({type(error).__name__}: {error})"
    shelf.save(folder, key, compiled)
    return None


@cache
def _compiler(models: Path, threads: int) -> Compile:
    from engine.library.compiler import Compiler
    from engine.models.models import Models

    return Compiler(Models(models, threads=threads)).compile


def _work(folder: Folder, models: Path, document: Document, key: str) -> str | None:
    return _shelve(folder, document, _compiler(models, 1), key)


def _start_worker() -> None:
    def leave_with_parent() -> None:
        parent = multiprocessing.parent_process()
        assert parent is not None
        parent.join()
        os._exit(1)

    threadpool_limits(1)
    signal.signal(signal.SIGINT, signal.SIG_DFL)
    threading.Thread(target=leave_with_parent, daemon=True).start()
