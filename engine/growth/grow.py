"""The growth algorithm: each answered question's path is covered by the trees, extends one, or begins a new one.

Only library text takes part, never the words of a question. A batch and the cursor that follows it are written in
one Redis transaction, so a kill loses nothing and no entry is counted twice.
"""

from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass
from functools import partial
from itertools import islice
from typing import Any

import msgspec

from engine.growth.grafting import joined_to, namesakes_of, path_in, reserve_for, support_for
from engine.growth.grown import PATHS, Grown, Verdicts, grown_paths, stored_paths
from engine.growth.preparing import prepare
from engine.growth.promotion import Busy, promote
from engine.journal.actions import ActionLog
from engine.journal.connection import key
from engine.journal.entry import Entry
from engine.journal.journal import Journal
from engine.journal.quoted import is_there
from engine.journal.words import CORRECTIONS_VERSION
from engine.library.library import Library, open_library
from engine.library.prepared import Prepared
from engine.settings import Settings
from engine.trees.model import Path

BATCH = 500
CURSOR = key("growth", "cursor")


@dataclass(frozen=True)
class Growth:
    """The first six count entries, each once."""

    covered: int = 0
    extended: int = 0
    new: int = 0
    unanswered: int = 0
    obsolete: int = 0  # Answered from text that has since been removed or replaced.
    rejected: int = 0  # Marked unhelpful, or corrected.
    gaps: int = 0  # Of all the above, those that landed on an open branch.
    supported: int = 0  # Open branches for which a passage was found.
    compiled: int = 0  # Documents that came out of the reserve.
    trees: int = 0  # That the library has gained by them.
    waiting: int = 0  # Entries left for next time, because an import holds the library.


def grow(settings: Settings, journal: Journal) -> Growth:
    """Safe to call at any time, from any thread or machine. With no new entries it costs two reads from Redis."""
    totals: Counter[str] = Counter()
    last, library = journal.last_id(), None
    while (cursor := _cursor(journal)) < last:
        entries = list(islice(journal.after(cursor), BATCH))
        library = before = library if library and not library.stale() else open_library(settings)
        verdicts = Verdicts(ActionLog(journal.redis).in_force(), library)
        if wanted := _wanted_from_reserve(entries, verdicts, library):
            try:
                totals["compiled"] += len(promote(settings, wanted))
            except Busy:
                return Growth(**totals, waiting=last - cursor)
            library = open_library(settings)
            totals["trees"] += len(library.tree_numbers) - len(before.tree_numbers)
            namesakes = {other for document in wanted for other in namesakes_of(document, library)}
            prepare(settings, sorted(other for other in namesakes if not Prepared(library).has(other)))
        Prepared(library).sweep()
        store: Any = journal.redis
        place = partial(_place, _Placing(journal, before, library, verdicts), entries, cursor, last)
        totals.update(store.transaction(place, CURSOR, value_from_callable=True))
    return Growth(**totals)


class _Placing:
    """One batch. `before` is the library without the documents that the batch brought from the reserve."""

    def __init__(self, journal: Journal, before: Library, library: Library, verdicts: Verdicts) -> None:
        self.journal, self.library, self._before, self._verdicts = journal, library, before, verdicts
        known = grown_paths(journal, library)
        self._known, self._trees = {grown.id for grown in known}, {grown.tree for grown in known}
        causes = journal.get_many([grown.entry for grown in stored_paths(journal)])
        self.rejected = {entry.id for entry in causes if verdicts.rejects(entry)}  # Their entries may be trimmed.
        self._searched: set[str] = set()
        self.counts: Counter[str] = Counter()
        self.grown: list[Grown] = []

    def add(self, entry: Entry) -> None:
        self.counts[self._outcome(entry)] += 1
        self.counts["gaps"] += bool(entry.open_branch)
        if (gap := _gap_of(entry, self.library)) and gap.id not in self._searched:
            self._searched.add(gap.id)
            if support := list(support_for(gap, self.library)):
                self.counts["supported"] += self._keep(
                    Grown.of(entry.id, [gap, *support], self.library, fills_gap=True)
                )

    def _outcome(self, entry: Entry) -> str:
        reply, library = entry.reply, self.library
        if reply.kind != "answer" or not reply.passages:
            return "unanswered"
        if self._verdicts.rejects(entry):
            return "rejected"
        if not is_there(reply.passages[0], library):
            return "obsolete"
        if (path := _path_taken(entry, library)) is None:
            return "covered"
        grown = Grown.of(entry.id, [path, *joined_to(path, entry, library)], library)
        is_new_tree = grown.tree not in self._trees and grown.tree not in self._before.tree_numbers
        is_from_outside = grown.sources[1:] or reply.passages[0].level == "reserve"
        if not (is_from_outside and self._keep(grown)):
            return "covered"
        return "new" if is_new_tree else "extended"

    def _keep(self, grown: Grown) -> bool:
        """Returns whether it is new."""
        if grown.id in self._known:
            return False
        self._known.add(grown.id)
        self._trees.add(grown.tree)
        self.grown.append(grown)
        return True


def _place(placing: _Placing, entries: Sequence[Entry], cursor: int, last: int, batch: Any) -> Counter[str]:
    journal = placing.journal
    if _cursor(journal) != cursor:  # Another process took this batch.
        return Counter()
    for entry in entries:
        placing.add(entry)
    batch.multi()
    for known in stored_paths(journal):
        if not known.is_live(placing.library) or known.entry in placing.rejected and not known.fills_gap:
            batch.hdel(PATHS, known.id)
    for grown in placing.grown:
        batch.hset(PATHS, grown.id, msgspec.json.encode(grown)).incr(CORRECTIONS_VERSION)
        journal.mark_grown(grown.entry)
    batch.set(CURSOR, entries[-1].id if entries else last)
    return placing.counts


def _wanted_from_reserve(entries: Sequence[Entry], verdicts: Verdicts, library: Library) -> set[str]:
    wanted = {document for entry in entries if not verdicts.rejects(entry) for document in entry.documents}
    gaps = {gap.id: gap for entry in entries if (gap := _gap_of(entry, library))}
    wanted.update(document for gap in gaps.values() for document in reserve_for(gap, library))
    return {document for document in wanted if library.entry(document) and not library.is_compiled(document)}


def _gap_of(entry: Entry, library: Library) -> Path | None:
    return path_in(library, entry.gap_document or "", entry.open_branch)


def _path_taken(entry: Entry, library: Library) -> Path | None:
    """A part of a long document may have been mined to other ids: then it is the one that shares most words."""
    reply, cited = entry.reply, entry.reply.passages[0]
    if named := path_in(library, cited.document, reply.path):
        return named
    said, paths = set((reply.answer or "").split()), library.compiled(cited.document).paths
    inside = (p for p in paths if p.decision.span.start < cited.end and cited.start < p.decision.span.end)
    return max(inside, key=lambda path: len(said.intersection(path.decision.text.split())), default=None)


def _cursor(journal: Journal) -> int:
    stored: Any = journal.redis.get(CURSOR)
    return int(stored or 0)
