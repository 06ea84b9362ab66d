"""Analyses a library again from its stored text, when other code than today's made its paths, trees or indexes."""

import errno
import sys
import time
from contextlib import suppress
from dataclasses import replace

import msgspec

from engine.documents.files import Skipped
from engine.documents.model import Document
from engine.errors import DecTSupError
from engine.library import compiled_files
from engine.library.analysing import Stage, analyse, put
from engine.library.catalogue import BORROWED, Catalogue
from engine.library.draft import Draft, editing
from engine.library.folder import Folder
from engine.library.recipes import is_outdated
from engine.library.tracing import tree_moves
from engine.library.workers import Job, Workers
from engine.settings import Settings

WAITING = "Waiting for another process to finish with the library."
DOING = {"resuming": "Building trees", "compiling": "Finding decisions"}


def upgrade(settings: Settings, *, processes: bool = True) -> bool:
    """Returns whether there was work to do. With `processes`, the calling script needs a `__main__` guard."""
    return upgrade_with(Workers(Folder.of(settings), settings.models.folder, processes=processes))


def upgrade_with(workers: Workers) -> bool:
    folder = workers.folder
    if not is_outdated(folder):
        return False
    try:
        with editing(folder, lambda: _say(WAITING), upgrading=True) as draft:
            if draft.outdated is None:  # Another process has done it meanwhile.
                return False
            failures = _rebuild(draft, draft.outdated, workers)
    except OSError as error:
        if error.errno not in (errno.EACCES, errno.EPERM, errno.EROFS):
            raise
        raise DecTSupError(
            f"The library in {folder.root} was analysed by another version of DecTSup, and must be analysed again, "
            f"but {error.filename or 'it'} cannot be written ({error.strerror}). "
            "Run `dectsup library upgrade` once where the home folder is writable, or on a copy of it."
        ) from None
    for failure in failures:
        _say(f"{failure.name}: {failure.reason}.")
    _say("The library is up to date.")
    return True


def _rebuild(draft: Draft, outdated: Catalogue, workers: Workers) -> list[Skipped]:
    records = outdated.records()
    _say(
        f"Another version of DecTSup analysed this library. Analysing it again (documents: {len(records):,}). "
        "This happens once, and carries on from where it is interrupted."
    )
    documents = {}
    for record in records:
        document = outdated.reserved(record.entry.id) or compiled_files.document(draft.folder, record.key or "")
        if record.key:
            documents[document.id] = document
        else:
            draft.put_in_reserve(document)
    failures = analyse(draft, workers, list(documents.values()), records, _Lines())
    keys = {record.entry.id: record.key or "" for record in records}
    failures = [_keep(draft, documents[failure.name], keys[failure.name], failure) for failure in failures]
    draft.carry_over(records)
    draft.moves.add(tree_moves(_trees_by_path(outdated), _trees_by_path(draft), draft.moves))
    return failures


def _keep(draft: Draft, document: Document, earlier: str, failure: Skipped) -> Skipped:
    """A document that today's code fails on is not lost."""
    job = Job(document, compiled_files.key_of(document), None)
    with suppress(DecTSupError):  # Its old paths no longer load.
        compiled_files.save(draft.folder, job.key, compiled_files.load(draft.folder, earlier))
        if put(draft, job) is None:
            return replace(failure, reason=f"{failure.reason}, and keeps its old paths")
    draft.put_in_reserve(document)
    return replace(failure, reason=f"{failure.reason}, and is now in the reserve")


def _trees_by_path(catalogue: Catalogue) -> dict[str, str]:
    # Only the columns that every version has.
    rows = catalogue._rows("SELECT tree, paths FROM parts")
    return {path: tree for tree, paths in rows for path in msgspec.msgpack.decode(paths) if path[0] != BORROWED}


class _Lines:
    """A line for each tenth of a stage, since the output may be a server's log."""

    def __init__(self) -> None:
        self._stage, self._tenths, self._started = "", 0, 0.0

    def __call__(self, stage: Stage, done: int, total: int | None) -> None:
        if stage != self._stage:
            self._stage, self._tenths, self._started = stage, 0, time.monotonic()
        if total and self._tenths < (tenths := 10 * done // total) < 10:
            self._tenths, left = tenths, (time.monotonic() - self._started) * (total - done) / done
            _say(f"{DOING[stage]}: {tenths * 10}%, about {left:.0f} s left")


def _say(line: str) -> None:
    print(line, file=sys.stderr)
