"""Compiles documents on disk: a few in this process, many in one single-threaded process for each core."""

import multiprocessing
import os
import signal
import threading
from collections.abc import Callable, Generator, Iterator, Sequence
from concurrent.futures import BrokenExecutor, ProcessPoolExecutor, as_completed
from contextlib import contextmanager
from dataclasses import dataclass
from functools import cache, partial
from pathlib import Path
from typing import TYPE_CHECKING

from threadpoolctl import threadpool_limits

from engine.documents.model import Document
from engine.errors import DecTSupError
from engine.library import compiled_files
from engine.library.compiled import Compiled
from engine.library.folder import Folder
from engine.models.cores import usable_cores

if TYPE_CHECKING:
    from engine.library.compiler import Compiler

Compile = Callable[[Document], Compiled]
MOST_WORKERS = 3  # With the importing process, they stay within 3 GB.
CHARACTERS_WORTH_WORKERS = 200_000


@dataclass(frozen=True)
class Job:
    document: Document
    key: str
    earlier: str | None  # The key of the analysis that it replaces.


@dataclass(frozen=True)
class Workers:
    folder: Folder
    models: Path
    compile: Compile | None = None  # In place of the real compiler.
    processes: bool = True

    def compile_all(self, jobs: Sequence[Job]) -> Generator[tuple[Job, str | None], None, None]:
        """Each job once it is done, with the reason if it failed."""
        count = min(usable_cores(), MOST_WORKERS, len(jobs)) if self.processes and not self.compile else 1
        if count < 2 or sum(len(job.document.text) for job in jobs) < CHARACTERS_WORTH_WORKERS:
            for job in jobs:
                yield job, self._shelve(job, 0)
            return
        with worker_pool(count) as pool:
            # The longest go first, so that no worker is left alone with one at the end.
            longest_first = sorted(jobs, key=lambda job: -len(job.document.text))
            running = {pool.submit(self._shelve, job, 1): job for job in longest_first}
            for done in as_completed(running):
                yield running[done], done.result()

    def _shelve(self, job: Job, threads: int) -> str | None:
        compile = self.compile or self._compiler_for(job, threads)
        try:
            compiled = compile(job.document)
        except (DecTSupError, OSError, ImportError):
            raise
        except Exception as error:  # One odd document must not cost a long import.
            return failure_of(error)
        compiled_files.save(self.folder, job.key, compiled)
        return None

    def _compiler_for(self, job: Job, threads: int) -> Compile:
        earlier = compiled_files.earlier(self.folder, job.earlier)
        return partial(_compiler(self.models, threads).compile, known=earlier.known_vectors() if earlier else None)


def failure_of(error: Exception) -> str:
    return f"it could not be analysed ({type(error).__name__}: {error})"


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


@cache
def _compiler(models: Path, threads: int) -> "Compiler":
    from engine.library.compiler import Compiler
    from engine.models.models import Models

    return Compiler(Models(models, threads=threads))


def _start_worker() -> None:
    def leave_with_parent() -> None:
        parent = multiprocessing.parent_process()
        assert parent is not None
        parent.join()
        os._exit(1)

    threadpool_limits(1)
    signal.signal(signal.SIGINT, signal.SIG_DFL)
    threading.Thread(target=leave_with_parent, daemon=True).start()
