"""The growth algorithm: each answered question's path is covered, extends a tree, or begins a new one.

Only library text takes part, never the words of a question. A batch and the cursor that follows it are written in
one Redis transaction, so a kill loses nothing and no entry is counted twice.
"""

from collections import Counter
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass
from functools import partial
from itertools import islice
from typing import Any

import msgspec

from engine.growth.grown import PATHS, path_taken, stored_paths
from engine.growth.promotion import Busy, promote
from engine.journal.connection import key
from engine.journal.entry import Entry
from engine.journal.journal import Journal
from engine.language.terms import terms
from engine.library.library import Library, open_library
from engine.settings import Settings
from engine.trees.forest import conditions

BATCH = 500
CURSOR = key("growth", "cursor")


@dataclass(frozen=True)
class Growth:
    covered: int = 0
    extended: int = 0
    new: int = 0
    unanswered: int = 0
    obsolete: int = 0  # Answered from text that has since been removed or replaced.
    gaps: int = 0  # Of all the above, those that landed on an open branch.
    compiled: int = 0  # Documents that came out of the reserve.
    waiting: int = 0  # Entries left for next time, because an import holds the library.


def grow(settings: Settings, journal: Journal) -> Growth:
    """Safe to call at any time, from any thread or machine. With no new entries it costs two reads from Redis."""
    totals: Counter[str] = Counter()
    last = journal.last_id()
    while (cursor := _cursor(journal)) < last:
        entries = list(islice(journal.after(cursor), BATCH))
        library = open_library(settings)
        if wanted := _wanted_from_reserve(entries, library):
            try:
                totals["compiled"] += len(promote(settings, wanted))
            except Busy:
                return Growth(**totals, waiting=last - cursor)
            library = open_library(settings)
        store: Any = journal.redis
        place = partial(_place, journal, library, entries, cursor)
        totals.update(store.transaction(place, CURSOR, value_from_callable=True))
    return Growth(**totals)


def _place(journal: Journal, library: Library, entries: Sequence[Entry], cursor: int, batch: Any) -> Counter[str]:
    counts: Counter[str] = Counter()
    if _cursor(journal) != cursor:  # Another process took this batch.
        return counts
    batch.multi()
    paths, trees = set(), set()
    for known in stored_paths(journal):
        if now := known.now(library):
            paths.add(now.id)
            trees.add(now.tree)
        elif not known.is_live(library):
            batch.hdel(PATHS, known.id)
    for entry in entries:
        counts["gaps"] += bool(entry.open_branch)
        if entry.reply.kind != "answer" or not entry.reply.passages:
            counts["unanswered"] += 1
        elif grown := path_taken(entry, library):
            outcome = "covered" if grown.id in paths else "extended" if grown.tree in trees else "new"
            counts[outcome] += 1
            if outcome != "covered":
                paths.add(grown.id)
                trees.add(grown.tree)
                batch.hset(PATHS, grown.id, msgspec.json.encode(grown))
                journal.mark_grown(entry.id)
        else:
            counts["obsolete"] += 1
    batch.set(CURSOR, entries[-1].id if entries else cursor + BATCH)
    return counts


def _wanted_from_reserve(entries: Iterable[Entry], library: Library) -> set[str]:
    wanted: set[str] = set()
    for entry in entries:
        wanted.update(cited.document for cited in entry.reply.passages)
        wanted.update(_possible_support(entry, library))
    return {document for document in wanted if library.entry(document) and not library.is_compiled(document)}


def _possible_support(entry: Entry, library: Library) -> Iterator[str]:
    """The reserve's best document for an open branch that a question landed on, if it is on the same subject."""
    for document in {c.document for c in entry.considered if c.path == entry.open_branch}:
        if library.is_compiled(document):
            compiled = library.compiled(document)
            subject = terms(compiled.document.title)
            said = [p.node.text for path in compiled.paths if path.id == entry.open_branch for p in conditions(path)]
            found = library.reserve(subject + terms(" ".join(said)), 1)
            yield from (other.id for other in found if set(terms(other.title)) == set(subject))


def _cursor(journal: Journal) -> int:
    stored: Any = journal.redis.get(CURSOR)
    return int(stored or 0)
