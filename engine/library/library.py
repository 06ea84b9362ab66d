"""A read-only snapshot of the library. It keeps working while imports publish newer ones."""

import math
import sqlite3
import threading
from collections.abc import Callable, Collection, Iterable, Iterator, Sequence
from functools import cached_property, lru_cache, partial
from itertools import groupby
from typing import Literal

import numpy as np
from cachetools import LRUCache, cached

from engine.documents.model import Audience, Document
from engine.language.terms import terms as terms_of
from engine.lattice.attributes import words_of
from engine.lattice.context import Context
from engine.lattice.links import Lattice, Strengths
from engine.lattice.topics import Subject, Topic, topic_tree
from engine.library import compiled_files
from engine.library.arrays import Arrays
from engine.library.catalogue import Catalogue, Entry, Part, Record, TreeListing
from engine.library.compiled import Compiled
from engine.library.folder import Folder, Snapshot
from engine.library.moves import Moves, follow
from engine.library.paths import attach_reading
from engine.library.recipes import is_outdated, is_todays
from engine.library.samples import sample_folder
from engine.library.signals import Matcher, Scores, Signals
from engine.settings import Settings
from engine.trees.forest import Member, Tree
from engine.trees.model import Path
from engine.trees.open_branches import Negation, negations
from engine.trees.steps import Outline

PATHS_IN_MEMORY = 25_000  # About 200 MB, with their vectors and indexes.
DOCUMENTS_SEARCHED_FOR_SUPPORT = 3
OUTLINES_KEPT = 8
PATH_CONCEPT_WEIGHT = 0.3  # Beside 1 for a concept of the question.


class Library:
    def __init__(self, folder: Folder, snapshot: Snapshot, home: Folder, stamp: bytes) -> None:
        self.is_sample = folder is not home
        self.snapshot, self._home, self._stamp = snapshot, home, stamp
        self._catalogue = Catalogue(snapshot.path)
        self._records = {record.entry.id: record for record in self._catalogue.records()}
        self.entries = tuple(record.entry for record in self._records.values() if record.key)
        self._positions = {entry.id: position for position, entry in enumerate(self.entries)}
        recent: LRUCache[object, Compiled] = LRUCache(
            PATHS_IN_MEMORY, lambda compiled: min(len(compiled.paths) + 10, PATHS_IN_MEMORY)
        )
        self._load = cached(recent, lock=threading.Lock())(
            partial(_load, folder, self._catalogue if is_todays(snapshot.path) else None)
        )
        self._outline = lru_cache(OUTLINES_KEPT)(_outline)
        self._arrays = arrays = Arrays(snapshot.path)
        self._matcher = Matcher(arrays)
        self._idf = arrays["idf"]
        self._tree_documents = arrays.rows("tree_documents")
        self._topics: dict[bool, tuple[Topic, ...]] = {}
        self._trees: dict[bool, list[TreeListing]] = {}
        context = Context(arrays.rows("tree_attributes"), arrays.rows("attribute_trees"))
        self.lattice = Lattice(context, arrays.attributes)
        self.tree_numbers = arrays.trees  # The lattice's objects.
        self._is_for_everyone = np.array([entry.audience == "everyone" for entry in self.entries], bool)
        self.local = frozenset(id for id, record in self._records.items() if record.local)  # They take precedence.

    def stale(self) -> bool:
        return self._home.stamp() != self._stamp

    def entry(self, document: str) -> Entry | None:
        """Of a compiled or a reserve document."""
        return record.entry if (record := self._records.get(document)) else None

    @property
    def records(self) -> Collection[Record]:
        return self._records.values()

    def record(self, document: str) -> Record | None:
        return self._records.get(document)

    def position(self, document: str) -> int:
        return self._positions[document]

    def audience(self, document: str) -> Audience:
        return self._records[document].entry.audience

    def fingerprint(self, document: str) -> str | None:
        """A hash of a document's words, which tells whether something made from it is still current."""
        return record.content if (record := self._records.get(document)) else None

    def is_compiled(self, document: str) -> bool:
        return document in self._positions

    def compiled(self, document: str) -> Compiled:
        if not (key := self._records[document].key):
            raise KeyError(document)
        compiled: Compiled = self._load(document, key)
        return compiled

    def longest(self) -> Iterator[Compiled]:
        """The documents that are slowest to load, as many as stay in memory."""
        room = PATHS_IN_MEMORY * 0.8
        for record in sorted(self._records.values(), key=lambda record: -record.passages):
            if record.key and room > 0:
                yield (compiled := self.compiled(record.entry.id))
                room -= len(compiled.paths) + 10

    def idf(self, term: str) -> float:
        """A term that no document has is the rarest of all."""
        number = self._arrays.terms.get(term)
        return math.log(2 * len(self.entries) + 2) if number is None else float(self._idf[number])

    def signals(self, terms: Sequence[str], vector: Scores) -> Signals:
        return self._matcher.signals(self._arrays.numbers(terms), vector)

    def reserve(self, terms: Sequence[str], limit: int, *, clinician_documents: bool = True) -> list[Document]:
        """The reserve documents that best match the terms, best first."""
        if len(self._records) == len(self.entries):
            return []
        return self._catalogue.search_reserve(terms, limit, clinician_documents=clinician_documents)

    def trees(self, *, clinician_documents: bool = True) -> list[TreeListing]:
        if clinician_documents not in self._trees:
            self._trees[clinician_documents] = self._catalogue.trees(clinician_documents=clinician_documents)
        return list(self._trees[clinician_documents])

    @cached_property
    def moves(self) -> Moves:
        return Moves.load(self.snapshot.path)

    def path_now(self, document: str, path_id: str) -> str | None:
        """Today's id of a path that an earlier analysis may have named. None if no one path says the same."""
        return follow(path_id, self.moves.successors, partial(self._catalogue.part_with, document))

    def paths_from(self, document: str, path_id: str) -> list[str]:
        """Today's paths that quote the words of one that an earlier analysis may have named."""
        return sorted(path for path in self.moves.with_heirs([path_id]) if self._catalogue.part_with(document, path))

    def tree_now(self, tree_id: str) -> str | None:
        return follow(tree_id, self.moves.trees, self.tree_numbers.__contains__)

    def tree_id(self, document: str, path_id: str) -> str | None:
        return part.tree if (part := self._catalogue.part_with(document, path_id)) else None

    def paths_in(self, tree_id: str) -> list[str]:
        """In the order of the tree's members."""
        parts = self._catalogue.parts_of_tree(tree_id)
        return [path.id for part in parts for path in self.compiled(part.document).paths if part.holds(path.id)]

    def tree(self, tree_id: str, *, clinician_documents: bool = True, retired: Collection[str] = ()) -> Tree | None:
        parts = [p for p in self._catalogue.parts_of_tree(tree_id) if self._shown(p.document, clinician_documents)]
        members = tuple(self._members(parts, lambda path: path.id not in retired))
        return Tree(tree_id, min(part.name for part in parts), parts[0].scope, members) if members else None

    def tree_of(
        self, document: str, path_id: str, *, clinician_documents: bool = True, retired: Collection[str] = ()
    ) -> Tree | None:
        """None if the path is gone, retired or not for this reader."""
        tree_id = self.tree_id(document, path_id)
        if tree_id is None or path_id in retired or not self._shown(document, clinician_documents):
            return None
        return self.tree(tree_id, clinician_documents=clinician_documents, retired=retired)

    def negations(self, tree: Tree) -> tuple[Negation, ...]:
        """The negated sibling of each premise, supported or open. For operators only."""

        def search(texts: Iterable[str], is_wanted: Callable[[Path], bool]) -> Iterator[Member]:
            found: dict[str, None] = {}
            for text in texts:
                scores = self._matcher.texts.scores(self._arrays.numbers(terms_of(text)))
                found |= dict.fromkeys(self._leaders(scores, DOCUMENTS_SEARCHED_FOR_SUPPORT))
            for document in found:
                parts = self._catalogue.parts_in_scope(document, tree.scope)
                yield from self._members((part for part in parts if part.tree != tree.id), is_wanted)

        return negations(tree, search)

    def linked_documents(
        self, document: str, path_id: str, concepts: Collection[str], limit: int, *, clinician_documents: bool = True
    ) -> list[tuple[str, Literal["tree", "lattice"]]]:
        """Other documents with paths in this path's tree, then with trees that share a concept of the question or
        the path. Where both kinds abound, each gets half of the places."""
        tree_id = self.tree_id(document, path_id)
        if tree_id is None:
            return []
        tree, compiled = self.tree_numbers[tree_id], self.compiled(document)
        said = words_of((path for path in compiled.paths if path.id == path_id), compiled.document.text)
        weights = dict.fromkeys(self.lattice.concepts_in(said), PATH_CONCEPT_WEIGHT) | dict.fromkeys(concepts, 1.0)
        linked = self._by_document(self.lattice.linked(tree, weights))
        fit = (1 + linked) * (self._is_for_everyone | clinician_documents)
        fit[self.position(document)] = 0
        in_tree = np.zeros(len(fit), bool)
        in_tree[self._tree_documents[tree]] = True
        near, far = self._leaders(fit * in_tree, limit), self._leaders(fit * (~in_tree & (linked > 0)), limit)
        near = near[: limit - min(len(far), limit // 2)]
        return [*((found, "tree") for found in near), *((found, "lattice") for found in far[: limit - len(near)])]

    def warning_documents(
        self, own: Collection[str], others: Collection[str], limit: int, *, clinician_documents: bool = True
    ) -> list[str]:
        """Those on one of a person's `own` concepts that warn of one of the `others`, or of anything if there are
        none. The best come first."""
        strengths = self._by_document(self.lattice.warning(own, others))
        return self._leaders(strengths * (self._is_for_everyone | clinician_documents), limit)

    def topics(self, *, clinician_documents: bool = True) -> tuple[Topic, ...]:
        if clinician_documents not in self._topics:
            subjects = {
                entry.id: Subject(entry.title, _topic_words(entry))
                for entry in self.entries
                if self._shown(entry.id, clinician_documents)
            }
            self._topics[clinician_documents] = topic_tree(subjects)
        return self._topics[clinician_documents]

    def _shown(self, document: str, clinician_documents: bool) -> bool:
        return clinician_documents or self.audience(document) == "everyone"

    def _by_document(self, strengths: Strengths) -> Scores:
        """Each document is as strong as its strongest tree."""
        trees, holders = np.flatnonzero(strengths), self._tree_documents
        best = np.zeros(len(self.entries), np.float32)
        np.maximum.at(best, holders.joined(trees), np.repeat(strengths[trees], holders.sizes(trees)))
        return best

    def _leaders(self, scores: Scores, limit: int) -> list[str]:
        found = np.flatnonzero(scores)
        return [self.entries[position].id for position in found[np.argsort(-scores[found], kind="stable")[:limit]]]

    def _members(self, parts: Iterable[Part], is_wanted: Callable[[Path], bool]) -> Iterator[Member]:
        for document, own in groupby(parts, lambda part: part.document):
            compiled = self.compiled(document)
            for part in own:
                for path in (path for path in compiled.paths if part.holds(path.id) and is_wanted(path)):
                    quote = " … ".join(span.of(compiled.document.text) for span in path.quote)
                    steps = self._outline(compiled).steps(path, part.name.rpartition(": ")[2])
                    yield Member(path, compiled.document.title, compiled.passages[path.passage].headings, quote, steps)


def _load(folder: Folder, readings: Catalogue | None, document: str, key: str) -> Compiled:
    """A snapshot that other code made has no `readings` that can be used."""
    compiled = compiled_files.load(folder, key)
    if readings:
        attach_reading(compiled, readings.reading(document))
    return compiled


def _outline(compiled: Compiled) -> Outline:
    return Outline(compiled.document, compiled.passages, compiled.paths)


def _topic_words(entry: Entry) -> str:
    """A medicine goes by the first word of each ingredient, since the rest names its salt."""
    if not entry.product:
        return entry.title
    names = entry.product.ingredients or (entry.product.name,)
    return " ".join(["medicines", *(name.partition(" ")[0] for name in names)])


def open_library(settings: Settings) -> Library:
    """The current snapshot as it is stored, or the bundled sample while the library is empty. See `upgrade`."""
    home = folder = Folder.of(settings)
    stamp = home.stamp()
    try:
        snapshot = home.current()
        if snapshot is None or Catalogue(snapshot.path).is_empty():
            folder = sample_folder(settings)
            snapshot = folder.current()
        assert snapshot is not None
        return Library(folder, snapshot, home, stamp)
    except (sqlite3.DatabaseError, FileNotFoundError, EOFError, ValueError) as error:
        raise (folder.foreign() if is_outdated(folder) else folder.damaged(error)) from None
