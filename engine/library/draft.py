"""The next snapshot: a private copy of the current catalogue, edited and then published whole."""

import errno
import shutil
import sqlite3
import time
from collections.abc import Callable, Iterable, Iterator
from contextlib import contextmanager
from dataclasses import replace
from pathlib import Path
from typing import Any

import filelock
import msgspec

from engine.documents.model import Document
from engine.errors import DecTSupError
from engine.language.terms import terms
from engine.library.catalogue import BORROWED, FILE, SCHEMA, Catalogue, Entry, Record
from engine.library.compiled import Compiled
from engine.library.compiled_files import content_hash, key_of
from engine.library.digest import Digest, digest_of, title_terms
from engine.library.folder import PUBLISHED, Folder
from engine.library.index import write_index
from engine.library.moves import Moves
from engine.library.readings import packed, reading_of
from engine.library.recipes import is_todays, sign
from engine.trees.planting import plant

RESUMABLE_SECONDS = 7 * 24 * 3600


class Draft(Catalogue):
    def __init__(self, folder: Folder, path: Path, previous: Path | None) -> None:
        """After a snapshot that other code made, it starts empty."""
        self.outdated = Catalogue(previous) if previous and not is_todays(previous) else None
        if previous and not self.outdated:
            shutil.copyfile(previous / FILE, path / FILE)
        super().__init__(path, "mode=rwc")
        self.folder, self._path = folder, path
        self.moves = Moves.load(previous) if previous else Moves()
        # An unpublished file needs no journal. Secure deletion leaves no removed text in free pages.
        self._connection.executescript("PRAGMA journal_mode = OFF; PRAGMA synchronous = OFF; PRAGMA secure_delete = ON")
        if not previous or self.outdated:
            self._connection.executescript(SCHEMA)

    @property
    def changed(self) -> bool:
        return self._connection.in_transaction or self.outdated is not None

    def put(self, compiled: Compiled) -> None:
        document = compiled.document
        plantings = plant(document, compiled.passages, compiled.paths)
        chains = sum(planting.chains for planting in plantings)
        made = key_of(document), len(compiled.passages), chains
        digest = msgspec.msgpack.encode(digest_of(compiled, plantings))
        reading = packed(reading_of(compiled))
        record = Record(Entry.of(document), content_hash(document), *made)
        number = self._insert(record)
        self._rows("INSERT INTO digests VALUES (?, ?)", number, digest)
        self._rows("INSERT INTO readings VALUES (?, ?)", number, reading)
        for planting in plantings:
            ids = [*(path.id for path in planting.paths), *(BORROWED + path.id for path in planting.borrowed)]
            row = (planting.tree, planting.name, planting.scope, len(ids), planting.chains, msgspec.msgpack.encode(ids))
            self._rows("INSERT INTO parts VALUES (?, ?, ?, ?, ?, ?, ?)", number, *row)

    def put_in_reserve(self, document: Document) -> None:
        number = self._insert(Record(Entry.of(document), content_hash(document), None))
        self._rows("INSERT INTO reserve VALUES (?, ?)", number, msgspec.msgpack.encode(document))
        words = " ".join(title_terms(document)), " ".join(terms(document.text))
        self._rows("INSERT INTO reserve_terms (rowid, title, text) VALUES (?, ?, ?)", number, *words)

    def remove(self, document: str) -> None:
        for (number,) in self._rows("SELECT number FROM documents WHERE id = ?", document):
            self._rows("DELETE FROM reserve_terms WHERE rowid = ?", number)
            for table in ("documents", "digests", "readings", "parts", "reserve"):
                self._rows(f"DELETE FROM {table} WHERE number = ?", number)

    def amend(self, document: str, **fields: Any) -> None:
        """Changes fields of a record that play no part in the analysis."""
        if (record := self.record(document)) and (amended := replace(record, **fields)) != record:
            self._rows("UPDATE documents SET record = ? WHERE id = ?", msgspec.msgpack.encode(amended), document)

    def carry_over(self, earlier: Iterable[Record]) -> None:
        """The hash too: grown paths and conversations know a text by it, and a new field would change it."""
        for record in earlier:
            self.amend(record.entry.id, content=record.content, local=record.local, published=record.published)

    def finish(self) -> None:
        self.moves.save(self._path)
        sign(self._path)
        self._connection.commit()
        rows = self._connection.execute("SELECT digest FROM documents JOIN digests USING (number) ORDER BY id")
        write_index(self._path, [msgspec.msgpack.decode(digest, type=Digest) for (digest,) in rows])

    def _insert(self, record: Record) -> int:
        if earlier := self.record(record.entry.id):
            published = earlier.published if earlier.content == record.content else None
            record = replace(record, local=earlier.local, published=published)
        self.remove(record.entry.id)
        row = record.entry.id, record.key, record.entry.audience, msgspec.msgpack.encode(record)
        cursor = self._connection.execute("INSERT INTO documents VALUES (NULL, ?, ?, ?, ?)", row)
        assert cursor.lastrowid is not None
        return cursor.lastrowid


@contextmanager
def editing(folder: Folder, waiting: Callable[[], None] = lambda: None, *, upgrading: bool = False) -> Iterator[Draft]:
    """Publishes the draft if the block changes it and ends well. Editors take turns, and call `waiting` first."""
    folder.root.mkdir(parents=True, exist_ok=True)
    lock = filelock.FileLock(folder.root / "import.lock")
    try:
        lock.acquire(blocking=False)
    except filelock.Timeout:
        waiting()
        lock.acquire()
    try:
        yield from _edit(folder, upgrading)
    except (OSError, sqlite3.OperationalError) as error:
        if isinstance(error, OSError) and error.errno not in (errno.ENOSPC, errno.EDQUOT, errno.EFBIG, None):
            raise
        raise DecTSupError(
            f"Cannot write to {folder.root}: {error}. The library is as it was. "
            "Free some disk space and run the command again: it carries on where it stopped."
        ) from None
    except sqlite3.DatabaseError as error:
        raise folder.damaged(error) from None
    finally:
        lock.release()


def _edit(folder: Folder, upgrading: bool) -> Iterator[Draft]:
    previous = snapshot.path if (snapshot := folder.current()) else None
    del snapshot  # Holding it would stop the sweep from deleting it.
    path = folder.new_snapshot()
    try:
        draft = Draft(folder, path, previous)
        if draft.outdated and not upgrading:
            raise folder.foreign()
        yield draft
        if draft.changed:
            draft.finish()
            folder.publish(path)
    finally:
        folder.delete_if_unused(path)
    _sweep(folder)


def _sweep(folder: Folder) -> None:
    """Deletes the snapshots that nobody has open, and the compiled files that only they needed."""
    needed: set[str] = set()
    dropped: set[str] = set()
    for path in list(folder.snapshots.glob("*/")):
        keys = Catalogue(path).keys() if (path / PUBLISHED).exists() or folder.is_current(path) else set()
        (dropped if folder.delete_if_unused(path) else needed).update(keys)
    for file in folder.compiled.iterdir():
        # A file that no snapshot has listed belongs to an interrupted import, which can still resume from it.
        if file.name not in needed and (file.name in dropped or time.time() - file.stat().st_mtime > RESUMABLE_SECONDS):
            file.unlink()
