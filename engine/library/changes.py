"""Decides what an import changes: which documents are new, replaced or unchanged, and the id of each."""

import itertools
import os
from collections import defaultdict
from collections.abc import Iterable, Sequence
from dataclasses import dataclass, field, replace
from pathlib import Path

from engine.documents.files import Skipped
from engine.documents.model import Audience, Document
from engine.library.catalogue import Entry, Record
from engine.library.compiled_files import content_hash, key_of
from engine.library.edits import with_edits

OLDER = "an older version of a document that the library has"
COPY = "a copy of another document in this import"
DISPLACED = "displaced by {other}, another version in this import, which is stored as {id}"


@dataclass
class Changes:
    wanted: dict[str, Document] = field(default_factory=dict)  # By their final ids.
    unchanged: set[str] = field(default_factory=set)
    skipped: list[Skipped] = field(default_factory=list)
    renamed: dict[str, str] = field(default_factory=dict)  # The id given, and the one that was taken.


def plan(
    stored: Sequence[Record], documents: Iterable[Document], *, reserve: bool, audience: Audience | None
) -> Changes:
    changes = Changes()
    before = {record.entry.id: record for record in stored}
    now = dict(before)
    by_origin = {record.entry.origin: record.entry.id for record in stored}
    by_content = defaultdict(list)
    taken: dict[str, str] = {}  # For each id, the name under which its document came in this import.
    for record in stored:
        by_content[record.content].append(record.entry.id)
    for read in documents:
        document, content = replace(read, origin=read.origin or read.id), content_hash(read)
        # The same file in another place is the same document.
        copies = (name for name in by_content[content] if now[name].content == content)
        name = by_origin.get(document.origin) or next((n for n in copies if _is_id_for(n, document.id)), None)
        if name is None:
            name = next(n for n in _ids_for(document.id) if n not in now)
            if name != document.id:
                changes.renamed[name] = document.id
        elif document.version < now[name].entry.version:
            changes.skipped.append(Skipped(document.id, OLDER, harmless=True))
            continue
        elif now[name].entry.origin != document.origin:
            if name in taken:
                changes.skipped.append(Skipped(document.id, COPY, harmless=True))
                continue
            by_origin.pop(now[name].entry.origin, None)
        elif name in taken:
            reason = COPY if now[name].content == content else DISPLACED.format(other=document.id, id=name)
            changes.skipped.append(Skipped(taken[name], reason, harmless=True))
        taken[name] = document.id
        # Adding a restricted document again must not open it to everyone unless that is asked for.
        restricted = name in before and before[name].entry.audience != "everyone"
        document = replace(document, id=name, audience=audience or ("clinician" if restricted else document.audience))
        if name in before:
            document = with_edits(document, before[name].entry.edits)
        now[name], by_origin[document.origin] = Record(Entry.of(document), content, None), name
        by_content[content].append(name)
        if name in before and _is_current(before[name], now[name], document, reserve):
            changes.unchanged.add(name)
            changes.wanted.pop(name, None)
        else:
            changes.unchanged.discard(name)
            changes.wanted[name] = document
    return changes


def withdrawn(stored: Sequence[Record], read: Sequence[Document], skipped: Sequence[Skipped]) -> list[str]:
    """Stored records of a file that was read again, without fault, and no longer has them."""
    origins = {document.origin for document in read}
    faulty = [skip.name for skip in skipped if not skip.harmless]
    files = {origin[:end] for origin in origins for end, character in enumerate(origin) if character == "#"}
    whole = tuple(
        f"{file}#"
        for file in files
        if Path(file).suffix and os.path.isfile(file) and not any(Path(file).name in name for name in faulty)  # noqa: PTH113
    )
    # One that is now read as several parts, as a pack of two medicines is, goes too.
    gone = (r.entry for r in stored if r.entry.origin.startswith(whole) or r.entry.origin in files)
    return [entry.id for entry in gone if entry.origin not in origins]


def _is_current(stored: Record, offered: Record, document: Document, reserve: bool) -> bool:
    if reserve:
        return (stored.entry, stored.content) == (offered.entry, offered.content)
    return stored.key == key_of(document)


def _ids_for(stem: str) -> Iterable[str]:
    return itertools.chain([stem], (f"{stem}-{number}" for number in itertools.count(2)))


def _is_id_for(name: str, stem: str) -> bool:
    return name == stem or (name.startswith(f"{stem}-") and name.removeprefix(f"{stem}-").isdigit())
