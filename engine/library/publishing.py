"""Drafts, and their way into the library and out of it, each step under an operator's name.

Drafts lie beside the snapshots and in none of them, so nothing that answers a question can reach one.
"""

import time
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from dataclasses import dataclass, replace
from pathlib import Path, PurePosixPath
from uuid import uuid4

import filelock
import msgspec

from engine.documents.files import File, Skipped
from engine.documents.model import Audience, Details, Document
from engine.documents.reading import read_file
from engine.errors import DecTSupError
from engine.library import compiled_files
from engine.library.analysing import analyse, quietly
from engine.library.catalogue import Entry, Publication, Record, list_documents
from engine.library.changes import plan
from engine.library.draft import editing
from engine.library.edits import with_edits
from engine.library.folder import Folder, write_whole
from engine.library.history import Event, Kind, events, note
from engine.library.importing import edit_document, stored_document
from engine.library.library import Library
from engine.library.recipes import fingerprint, is_outdated
from engine.library.trial import Trial, shelve
from engine.library.workers import Workers
from engine.settings import Settings
from engine.trees.planting import plant

MOST_DOCUMENTS = 20  # In one upload.
DONE: dict[Kind, str] = {
    "upload": "uploaded a draft of",
    "edit": "edited",
    "publish": "published",
    "withdraw": "withdrew",
    "discard": "discarded a draft of",
}


@dataclass(frozen=True)
class Held:
    """A draft, as the record that it would have in the library."""

    record: Record
    operator: str
    time: float
    replaces: str | None  # The hash of the library's version when this one was made.


@dataclass(frozen=True)
class _Stored:
    held: Held
    document: Document


@dataclass(frozen=True)
class Choices:
    """All that an operator may set on a document."""

    details: Details
    audience: Audience
    local: bool

    @classmethod
    def of(cls, record: Record) -> "Choices":
        return cls(record.entry.edits, record.entry.audience, record.local)


def version_of(record: Record) -> str:
    """What a page saw. A change that names another version is refused."""
    return fingerprint(record.content, Choices.of(record))


class Publisher:
    def __init__(self, settings: Settings) -> None:
        self._settings, self._library = settings, Folder.of(settings)
        self._drafts = Folder(self._library.root / "drafts")

    def drafts(self) -> list[Held]:
        """Newest first."""
        found = (self._read(file) for file in self._drafts.root.glob("*.msgpack"))
        return sorted((stored.held for stored in found if stored), key=lambda held: -held.time)

    def draft(self, id: str) -> tuple[Held, Document] | None:
        return (stored.held, stored.document) if (stored := self._read(self._file(id))) else None

    def events(self, id: str | None = None) -> list[Event]:
        return events(self._library, id)

    def upload(self, name: str, data: bytes, *, operator: str, replaces: str | None = None) -> list[Held | Skipped]:
        """Reads a file into drafts. Its name alone never makes it a version of another document: `replaces` does."""
        name = PurePosixPath(name.replace("\\", "/")).name
        if not data:
            raise DecTSupError(f"{name} is empty." if name else "Choose a file to upload.")
        documents, skipped = _read_upload(File(name, f"upload:{uuid4().hex}/{name}", data))
        with self._turn():
            published, held = _by_id(list_documents(self._settings)), _by_id([d.record for d in self.drafts()])
            if replaces:
                documents = [_as_version_of(published.get(replaces), documents)]
            changes = plan(list((held | published).values()), documents, reserve=True, audience=None)
            for id, document in changes.wanted.items():
                if id in held:
                    raise DecTSupError(f"There is a draft of “{held[id].entry.title}”. Publish or discard that first.")
                if id in published and published[id].content == compiled_files.content_hash(document):
                    changes.unchanged.add(id)
            for id in sorted(changes.unchanged):
                place = "library" if id in published else "drafts"
                skipped.append(Skipped(name, f"“{(held | published)[id].entry.title}” in the {place} has these words"))
            fresh = [document for id, document in changes.wanted.items() if id not in changes.unchanged]
            made = [self._hold(document, published.get(document.id), operator) for document in fresh]
            for draft in made:
                self._note("upload", operator, draft.record, name)
            return [*made, *skipped, *changes.skipped]

    def edit_draft(self, id: str, choices: Choices, *, seen: str, operator: str) -> None:
        with self._turn():
            held, document = self.seen_draft(id, seen)
            earlier = shelve(self._settings, self._drafts, document).key
            document = replace(with_edits(document, choices.details), audience=choices.audience)
            if document.title == held.record.entry.title:  # Of these fields, only the title goes into the analysis.
                compiled = replace(compiled_files.load(self._drafts, earlier), document=document)
                compiled_files.save(self._drafts, compiled_files.key_of(document), compiled)
            record = self._record(document, choices.local)
            self._save(replace(held, record=record), document)
            self._note_edit(operator, held.record, record, "Draft. ")

    def edit(self, id: str, choices: Choices, *, seen: str, operator: str) -> None:
        with self._turn():
            before, _ = self.seen_document(id, seen)
            if choices != Choices.of(before):
                settings = self._settings
                edit_document(settings, id, lambda _: choices.details, local=choices.local, audience=choices.audience)
                self._note_edit(operator, before, stored_document(settings, id)[0])

    def trial(self, id: str, library: Library) -> Library:
        """The library as it would be with this draft published."""
        with self._turn():
            held, document = self.seen_draft(id, None)
            return Trial(self._settings, library, [document], local={id: held.record.local}, analyses=self._drafts)

    def publish(self, id: str, *, seen: str, operator: str) -> None:
        with self._turn():
            held, document = self.seen_draft(id, seen)
            key = shelve(self._settings, self._drafts, document).key
            with editing(self._library) as next_library:
                now = next_library.record(id)
                if now and now.content != held.replaces:
                    raise DecTSupError(
                        f"The library's “{now.entry.title}” has changed since this draft was made, so nothing was "
                        "published. Compare the two, then discard this draft and upload it again."
                    )
                write_whole(self._library.compiled / key, (self._drafts.compiled / key).read_bytes())
                workers = Workers(self._library, self._settings.models.folder)
                for failure in analyse(next_library, workers, [document], [now] if now else [], quietly):
                    raise DecTSupError(f"Cannot publish “{document.title}”: {failure.reason}.")
                next_library.amend(id, local=held.record.local, published=Publication(operator, time.time()))
            self._file(id).unlink()
            self._note("publish", operator, held.record, "A new version" if now else "")

    def withdraw(self, id: str, *, seen: str, operator: str) -> None:
        """It goes back to the drafts, from where it can be published again."""
        with self._turn():
            record, document = self.seen_document(id, seen)
            if self.draft(id):
                raise DecTSupError(f"There is a draft of “{document.title}”. Publish or discard that first.")
            self._hold(document, record, operator)
            with editing(self._library) as next_library:
                next_library.remove(id)
            self._note("withdraw", operator, record)

    def discard(self, id: str, *, seen: str, operator: str) -> None:
        with self._turn():
            held, _ = self.seen_draft(id, seen)
            self._file(id).unlink()
            self._note("discard", operator, held.record)

    @contextmanager
    def _turn(self) -> Iterator[None]:
        if is_outdated(self._library):  # A console that outlives an upgrade must not analyse the library back.
            raise self._library.foreign()
        self._drafts.compiled.mkdir(parents=True, exist_ok=True)
        with filelock.FileLock(self._drafts.root / "lock"):
            try:
                yield
            finally:
                self._sweep()

    def _sweep(self) -> None:
        """No text stays on the disk once its draft has gone."""
        found = filter(None, map(self._read, self._drafts.root.glob("*.msgpack")))
        needed = {compiled_files.key_of(stored.document) for stored in found}
        for file in self._drafts.compiled.iterdir():
            if file.name not in needed:
                file.unlink()

    def _hold(self, document: Document, published: Record | None, operator: str) -> Held:
        record = self._record(document, bool(published and published.local))
        held = Held(record, operator, time.time(), published.content if published else None)
        self._save(held, document)
        return held

    def _record(self, document: Document, local: bool) -> Record:
        key = shelve(self._settings, self._drafts, document).key
        compiled = compiled_files.load(self._drafts, key)
        chains = sum(planting.chains for planting in plant(document, compiled.passages, compiled.paths))
        return Record(
            Entry.of(document), compiled_files.content_hash(document), key, len(compiled.passages), chains, local
        )

    def seen_draft(self, id: str, seen: str | None) -> tuple[Held, Document]:
        found = self.draft(id)
        if found is None or seen not in (None, version_of(found[0].record)):
            raise self._stale(id)
        return found

    def seen_document(self, id: str, seen: str) -> tuple[Record, Document]:
        record = _by_id(list_documents(self._settings)).get(id)
        if record is None or version_of(record) != seen:
            raise self._stale(id)
        return stored_document(self._settings, id)

    def _stale(self, id: str) -> DecTSupError:
        last = next(iter(self.events(id)), None)
        latest = f" The last step here: {last.operator} {DONE[last.kind]} “{last.title}”." if last else ""
        return DecTSupError(f"That document has changed since you opened the page, so nothing was done.{latest}")

    def _note_edit(self, operator: str, before: Record, after: Record, opening: str = "") -> None:
        old, new = _shown(before), _shown(after)
        if changed := [f"{name}: {old[name]} → {new[name]}" for name in new if old[name] != new[name]]:
            self._note("edit", operator, after, opening + "; ".join(changed))

    def _note(self, kind: Kind, operator: str, record: Record, detail: str = "") -> None:
        note(self._library, Event(kind, operator, record.entry.id, record.entry.title, detail))

    def _file(self, id: str) -> Path:
        return self._drafts.root / f"{fingerprint(id)}.msgpack"

    def _save(self, held: Held, document: Document) -> None:
        write_whole(self._file(document.id), msgspec.msgpack.encode(_Stored(held, document)))

    def _read(self, file: Path) -> _Stored | None:
        try:
            return msgspec.msgpack.decode(file.read_bytes(), type=_Stored)
        except FileNotFoundError:
            return None
        except msgspec.DecodeError as error:
            raise DecTSupError(f"The draft in {file} is damaged ({error}). Delete it, and upload it again.") from None


def _read_upload(file: File) -> tuple[list[Document], list[Skipped]]:
    documents: list[Document] = []
    skipped: list[Skipped] = []
    for result in read_file(file):
        if isinstance(result, Skipped):
            skipped.append(result)
        elif len(documents) < MOST_DOCUMENTS:
            documents.append(result)
        else:
            raise DecTSupError(
                f"{file.name} holds more than {MOST_DOCUMENTS} documents. Add it with `dectsup library add`."
            )
    if not documents:
        first = skipped[0] if skipped else Skipped(file.name, "it holds no documents")
        raise DecTSupError(f"Cannot read {first.name}: {first.reason.rstrip('.')}.")
    return documents, skipped


def _as_version_of(record: Record | None, documents: Sequence[Document]) -> Document:
    if record is None:
        raise DecTSupError("That document has left the library. Upload the file as a new document.")
    if len(documents) > 1:
        raise DecTSupError(f"That file holds {len(documents)} documents, and a new version must be one.")
    return replace(documents[0], id=record.entry.id, origin=record.entry.origin)


def _by_id(records: Sequence[Record]) -> dict[str, Record]:
    return {record.entry.id: record for record in records}


def _shown(record: Record) -> dict[str, str]:
    entry = record.entry
    return {
        "Title": entry.title,
        "Other names": ", ".join(entry.aliases) or "none",
        "Date": entry.date or "none",
        "Review date": entry.review_date or "none",
        "Audience": entry.audience,
        "Local": "yes" if record.local else "no",
    }
