"""A snapshot's SQLite file: which documents it holds, their parts of trees, and the reserve."""

import sqlite3
import threading
import weakref
from collections.abc import Sequence
from dataclasses import dataclass
from pathlib import Path
from typing import Any

import msgspec

from engine.documents.model import Audience, Details, Document, Product, ReadingWarning
from engine.library.folder import Folder
from engine.settings import Settings

FILE = "catalogue.sqlite"
SCHEMA = """
CREATE TABLE documents (number INTEGER PRIMARY KEY, id TEXT UNIQUE, key TEXT, audience TEXT, record BLOB);
CREATE TABLE digests (number INTEGER PRIMARY KEY, digest BLOB);
CREATE TABLE readings (number INTEGER PRIMARY KEY, reading BLOB);
CREATE TABLE parts (number INTEGER, tree TEXT, name TEXT, scope TEXT, size INTEGER, chains INTEGER, paths BLOB);
CREATE INDEX parts_by_document ON parts (number);
CREATE INDEX parts_by_tree ON parts (tree);
CREATE TABLE reserve (number INTEGER PRIMARY KEY, document BLOB);
CREATE VIRTUAL TABLE reserve_terms USING fts5 (title, text, tokenize = "ascii tokenchars '.'");
"""
RESERVE_TITLE_WEIGHT = 10.0
MOST_RESERVE_TERMS = 64
BORROWED = "+"  # Before the id of a path whose home is another tree.


@dataclass(frozen=True, slots=True)
class Entry:
    """A document without its text and blocks."""

    id: str
    title: str
    origin: str
    source: str
    url: str | None
    date: str | None
    licence: str | None
    version: int
    aliases: tuple[str, ...]
    product: Product | None
    audience: Audience
    sample: bool
    review_date: str | None = None
    warnings: tuple[ReadingWarning, ...] = ()
    edits: Details = Details()

    @classmethod
    def of(cls, document: Document) -> "Entry":
        return msgspec.convert(document, cls, from_attributes=True)


@dataclass(frozen=True, slots=True)
class Publication:
    operator: str
    time: float


@dataclass(frozen=True, slots=True)
class Record:
    entry: Entry
    content: str  # A hash of its words and layout, wherever they came from.
    key: str | None  # The name of its compiled file; a reserve document has none.
    passages: int = 0
    chains: int = 0
    local: bool = False  # The practice's own guidance, which takes precedence. It outlasts new versions.
    published: Publication | None = None  # Who published these words from a draft.


@dataclass(frozen=True, slots=True)
class TreeListing:
    id: str
    name: str
    scope: str
    paths: int
    chains: int
    documents: tuple[str, ...]


@dataclass(frozen=True, slots=True)
class Part:
    """The paths that one document gives to one tree."""

    document: str
    tree: str
    name: str
    scope: str
    paths: frozenset[str]

    def holds(self, path: str) -> bool:
        return path in self.paths or BORROWED + path in self.paths


class Catalogue:
    """Reads a catalogue. Threads may share it."""

    def __init__(self, snapshot: Path, mode: str = "immutable=1") -> None:
        self._connection = sqlite3.connect(f"{(snapshot / FILE).as_uri()}?{mode}", uri=True, check_same_thread=False)
        self._lock = threading.Lock()
        weakref.finalize(self, self._connection.close)

    def records(self) -> list[Record]:
        decode = msgspec.msgpack.Decoder(Record).decode
        return [decode(record) for (record,) in self._rows("SELECT record FROM documents ORDER BY id")]

    def record(self, document: str) -> Record | None:
        rows = self._rows("SELECT record FROM documents WHERE id = ?", document)
        return msgspec.msgpack.decode(rows[0][0], type=Record) if rows else None

    def is_empty(self) -> bool:
        return not self._rows("SELECT 1 FROM documents LIMIT 1")

    def keys(self) -> set[str]:
        return {key for (key,) in self._rows("SELECT key FROM documents WHERE key IS NOT NULL")}

    def reading(self, document: str) -> bytes:
        """Of a compiled document."""
        ((stored,),) = self._rows("SELECT reading FROM readings JOIN documents USING (number) WHERE id = ?", document)
        return bytes(stored)

    def trees(self, *, clinician_documents: bool = True) -> list[TreeListing]:
        """The trees with the most chains come first."""
        rows = self._rows(
            """SELECT tree, min(name), min(scope), sum(size), sum(chains), json_group_array(id)
            FROM parts JOIN documents USING (number) WHERE ? OR audience = 'everyone'
            GROUP BY tree ORDER BY sum(chains) DESC, tree""",
            clinician_documents,
        )
        return [
            TreeListing(tree, name, scope, paths, chains, tuple(sorted(msgspec.json.decode(documents))))
            for tree, name, scope, paths, chains, documents in rows
        ]

    def parts_of_tree(self, tree: str) -> list[Part]:
        return self._parts("tree = ?", tree)

    def parts_in_scope(self, document: str, scope: str) -> list[Part]:
        return self._parts("id = ? AND scope = ?", document, scope)

    def part_with(self, document: str, path: str) -> Part | None:
        parts = self._parts("id = ? AND instr(paths, ?)", document, path.encode())
        return next((part for part in parts if path in part.paths), None)

    def search_reserve(self, terms: Sequence[str], limit: int, *, clinician_documents: bool) -> list[Document]:
        quoted = ['"{}"'.format(term.replace('"', '""')) for term in dict.fromkeys(terms)][:MOST_RESERVE_TERMS]
        if not quoted:
            return []
        rows = self._rows(
            """SELECT id FROM reserve_terms JOIN documents ON number = reserve_terms.rowid
            WHERE reserve_terms MATCH ? AND (? OR audience = 'everyone')
            ORDER BY bm25(reserve_terms, ?, 1) LIMIT ?""",
            " OR ".join(quoted),
            clinician_documents,
            RESERVE_TITLE_WEIGHT,
            limit,
        )
        return [document for (found,) in rows if (document := self.reserved(found))]

    def reserved(self, document: str) -> Document | None:
        rows = self._rows("SELECT document FROM reserve JOIN documents USING (number) WHERE id = ?", document)
        return msgspec.msgpack.decode(rows[0][0], type=Document) if rows else None

    def _parts(self, condition: str, *values: object) -> list[Part]:
        query = f"SELECT id, tree, name, scope, paths FROM parts JOIN documents USING (number) WHERE {condition}"
        return [
            Part(document, tree, name, scope, msgspec.msgpack.decode(paths, type=frozenset[str]))
            for document, tree, name, scope, paths in self._rows(f"{query} ORDER BY id, tree", *values)
        ]

    def _rows(self, query: str, *values: object) -> list[Any]:
        with self._lock:
            return self._connection.execute(query, values).fetchall()


def list_documents(settings: Settings) -> list[Record]:
    folder = Folder.of(settings)
    snapshot = folder.current()
    try:
        return Catalogue(snapshot.path).records() if snapshot else []
    except sqlite3.DatabaseError as error:
        raise folder.damaged(error) from None


def is_empty(settings: Settings) -> bool:
    return not list_documents(settings)
