"""The paths that questions have walked. Each points into the library and holds no text, so it cannot outlive it."""

from dataclasses import dataclass, replace
from typing import Any

import msgspec

from engine.answering.reply import Citation
from engine.documents.model import Span
from engine.journal.connection import key
from engine.journal.entry import Entry
from engine.journal.journal import Journal
from engine.library.library import Library
from engine.library.recipes import fingerprint
from engine.trees.model import Path

PATHS = key("growth", "paths")


@dataclass(frozen=True)
class Source:
    document: str
    content: str  # The hash of the version that was quoted.
    span: Span


@dataclass(frozen=True)
class Grown:
    id: str
    entry: int  # The journal entry that caused it.
    tree: str
    path: str
    sources: tuple[Source, ...]  # The path's own passage, then those of other documents that the answer joined to it.

    def is_live(self, library: Library) -> bool:
        return all(
            library.is_compiled(s.document) and library.fingerprint(s.document) == s.content for s in self.sources
        )

    def now(self, library: Library) -> "Grown | None":
        """Under the ids that its path and tree have today. If the path was split, it is the first part."""
        document = self.sources[0].document
        if not self.is_live(library):
            return None
        path = library.path_now(document, self.path) or next(iter(library.paths_from(document, self.path)), None)
        if path is None or (tree := library.tree_id(document, path)) is None:
            return None
        return replace(self, id=fingerprint(path, self.sources[1:]), tree=tree, path=path)


def path_taken(entry: Entry, library: Library) -> Grown | None:
    """None if the library no longer has the words that were quoted."""
    reply = entry.reply
    own = reply.passages[0]
    numbers = {step.passage for step in reply.chain} | {quote.passage for quote in reply.also}
    used = [reply.passages[number] for number in sorted(numbers)]
    cited = [own, *(other for other in used if other.document != own.document)]
    if not all(_is_there(citation, library) for citation in cited):
        return None
    path = _path(entry, library)
    if path is None or (tree := library.tree_id(own.document, path.id)) is None:
        return None
    sources = tuple(Source(c.document, library.fingerprint(c.document) or "", Span(c.start, c.end)) for c in cited)
    return Grown(fingerprint(path.id, sources[1:]), entry.id, tree, path.id, sources)


def stored_paths(journal: Journal) -> list[Grown]:
    stored: Any = journal.redis.hvals(PATHS)
    return sorted((msgspec.json.decode(record, type=Grown) for record in stored), key=lambda grown: grown.entry)


def grown_paths(journal: Journal, library: Library) -> list[Grown]:
    """Oldest first."""
    return [now for grown in stored_paths(journal) if (now := grown.now(library))]


def quotes(grown: Grown, library: Library) -> list[str]:
    own, *joined = grown.sources
    paths = [path for path in library.compiled(own.document).paths if path.id == grown.path]
    nodes = [node for path in paths for node in (*(premise.node for premise in path.premises), path.decision)]
    return [*(node.text for node in nodes), *(s.span.of(library.compiled(s.document).document.text) for s in joined)]


def _is_there(cited: Citation, library: Library) -> bool:
    if not library.is_compiled(cited.document):
        return False
    return library.compiled(cited.document).document.text[cited.start : cited.end] == cited.text


def _path(entry: Entry, library: Library) -> Path | None:
    """An answer that the reader picked out names no path: it gets the one in its passage that shares most words."""
    reply, cited = entry.reply, entry.reply.passages[0]
    paths = library.compiled(cited.document).paths
    taken = reply.path and library.path_now(cited.document, reply.path)
    if named := [path for path in paths if path.id == taken]:
        return named[0]
    said = set((reply.answer or "").split())
    inside = [path for path in paths if path.decision.span.start < cited.end and cited.start < path.decision.span.end]
    return max(inside, key=lambda path: len(said.intersection(path.decision.text.split())), default=None)
