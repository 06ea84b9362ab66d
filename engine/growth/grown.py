"""The branches that have grown. Each points into the library and holds no text, so it cannot outlive it."""

from collections import defaultdict
from collections.abc import Iterable, Sequence
from dataclasses import dataclass, replace
from typing import Any

import msgspec

from engine.documents.model import Span
from engine.journal.actions import Action, ActionLog, latest_by_entry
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
    path: str = ""  # Format 1 did not keep it, so what that joined is listed but not walked.


@dataclass(frozen=True)
class Grown:
    id: str
    entry: int  # The journal entry that caused it.
    tree: str
    path: str
    sources: tuple[Source, ...]  # The path's own, then those of other documents that are grafted beside it.
    fills_gap: bool = False  # The grafts support its open branch, so they owe nothing to the entry's reply.

    @classmethod
    def of(cls, entry: int, paths: Sequence[Path], library: Library, *, fills_gap: bool = False) -> "Grown":
        """The first of `paths` is the host."""
        host = paths[0]
        sources = tuple(Source(p.document, library.fingerprint(p.document) or "", p.quote[-1], p.id) for p in paths)
        tree = library.tree_id(host.document, host.id) or ""
        return cls(fingerprint(host.id, sources[1:]), entry, tree, host.id, sources, fills_gap)

    def is_live(self, library: Library) -> bool:
        return all(
            library.is_compiled(s.document) and library.fingerprint(s.document) == s.content for s in self.sources
        )

    def now(self, library: Library) -> "Grown | None":
        """Under the ids that its paths and tree have today. If the path was split, it is the first part."""
        document = self.sources[0].document
        if not self.is_live(library):
            return None
        path = library.path_now(document, self.path) or next(iter(library.paths_from(document, self.path)), None)
        if path is None or (tree := library.tree_id(document, path)) is None:
            return None
        sources = tuple(replace(s, path=s.path and (library.path_now(s.document, s.path) or "")) for s in self.sources)
        return replace(self, id=fingerprint(path, sources[1:]), tree=tree, path=path, sources=sources)


class Verdicts:
    """Which replies people and operators have rejected."""

    def __init__(self, actions: Sequence[Action], library: Library) -> None:
        self._latest = latest_by_entry(action for action in actions if action.kind != "dismiss")
        self._retired = library.moves.with_heirs(a.path for a in actions if a.kind == "retire" and a.path)

    def rejects(self, entry: Entry) -> bool:
        """An operator's word counts for more than the person's."""
        if entry.reply.path in self._retired:
            return True
        if action := self._latest.get(entry.id):
            return action.kind != "approve" and not (action.kind == "point" and action.path == entry.reply.path)
        return entry.helpful is False


def stored_paths(journal: Journal) -> list[Grown]:
    stored: Any = journal.redis.hvals(PATHS)
    return sorted((msgspec.json.decode(record, type=Grown) for record in stored), key=lambda grown: grown.entry)


def grown_paths(journal: Journal, library: Library, actions: Sequence[Action] | None = None) -> list[Grown]:
    """Oldest first, less those whose reply has since been rejected. `actions` stand in for those in force."""
    stored = stored_paths(journal)
    verdicts = Verdicts(ActionLog(journal.redis).in_force() if actions is None else actions, library)
    rejected = {entry.id for entry in journal.get_many([grown.entry for grown in stored]) if verdicts.rejects(entry)}
    standing = (grown for grown in stored if grown.fills_gap or grown.entry not in rejected)
    return [now for grown in standing if (now := grown.now(library))]


def grafts_of(found: Iterable[Grown]) -> dict[str, dict[str, frozenset[str]]]:
    """The grafted paths, by their host's document and their own."""
    grafts: dict[str, dict[str, frozenset[str]]] = defaultdict(dict)
    for host, *joined in (grown.sources for grown in found):
        for source in (source for source in joined if source.path):
            own = grafts[host.document]
            own[source.document] = own.get(source.document, frozenset()) | {source.path}
    return dict(grafts)


def quotes(grown: Grown, library: Library) -> list[str]:
    own, *joined = grown.sources
    paths = [path for path in library.compiled(own.document).paths if path.id == grown.path]
    nodes = [node for path in paths for node in (*(premise.node for premise in path.premises), path.decision)]
    return [*(node.text for node in nodes), *(s.span.of(library.compiled(s.document).document.text) for s in joined)]
