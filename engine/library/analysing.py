"""Puts documents into a draft, compiling those that are not on disk, and notes where their old paths went."""

import sqlite3
from collections.abc import Callable, Generator, Sequence
from contextlib import closing
from typing import Literal

from engine.documents.files import Skipped
from engine.documents.model import Document
from engine.errors import DecTSupError
from engine.library import compiled_files
from engine.library.catalogue import Record
from engine.library.draft import Draft
from engine.library.tracing import path_moves
from engine.library.workers import Job, Workers, failure_of

Stage = Literal["reading", "waiting", "resuming", "compiling", "reserving", "indexing"]
# Told the stage, how much of it is done, and its size if that is known.
Progress = Callable[[Stage, int, int | None], None]


def quietly(stage: Stage, done: int, total: int | None) -> None:
    pass


def analyse(
    draft: Draft, workers: Workers, documents: Sequence[Document], stored: Sequence[Record], progress: Progress
) -> list[Skipped]:
    """Returns those that failed. `stored` has the records that the documents replace."""
    earlier = {record.entry.id: record.key for record in stored}
    jobs = [Job(document, compiled_files.key_of(document), earlier.get(document.id)) for document in documents]
    with closing(_shelved(workers, jobs, progress)) as results:
        outcomes = [(job, failure or put(draft, job)) for job, failure in results]
    return [Skipped(job.document.id, failure) for job, failure in outcomes if failure]


def put(draft: Draft, job: Job) -> str | None:
    """Takes a document from disk into the draft. Returns the reason if that fails."""
    compiled = compiled_files.load(draft.folder, job.key)
    try:
        draft.put(compiled)
    except (DecTSupError, OSError, ImportError, sqlite3.Error):
        raise
    except Exception as error:
        return failure_of(error)
    if job.earlier != job.key and (earlier := compiled_files.earlier(draft.folder, job.earlier)):
        draft.moves.add(path_moves(earlier, compiled))
    return None


def _shelved(
    workers: Workers, jobs: Sequence[Job], progress: Progress
) -> Generator[tuple[Job, str | None], None, None]:
    # What an interrupted run compiled is still on disk, as is all that an upgrade of the trees alone needs.
    ready = {job.key: job for job in jobs if (workers.folder.compiled / job.key).exists()}
    fresh = [job for job in jobs if job.key not in ready]
    for count, job in enumerate(ready.values()):
        progress("resuming", count, len(ready))
        yield job, None
    done, total = 0, sum(len(job.document.text) for job in fresh)
    progress("compiling", done, total)
    with closing(workers.compile_all(fresh)) as results:
        for job, failure in results:
            yield job, failure
            done += len(job.document.text)
            progress("compiling", done, total)
