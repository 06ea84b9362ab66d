"""The journal's counts for each path, with those made under the ids that it had in earlier analyses."""

from collections import Counter
from collections.abc import Collection, Sequence

from engine.journal.entry import Entry
from engine.journal.journal import Journal
from engine.library.library import Library


def gap_hits(journal: Journal, library: Library, without: Collection[str | None] = ()) -> Counter[tuple[str, str]]:
    """By document and path."""
    hits: Counter[tuple[str, str]] = Counter()
    left_out = set()
    for document, path, count in journal.gaps():
        place = document, library.path_now(document, path) or path
        hits[place] += count
        if path in without:
            left_out.add(place)
    return Counter({place: count for place, count in hits.items() if place not in left_out})


def traffic(journal: Journal, library: Library, paths: Sequence[str]) -> dict[str, int]:
    ids = {path: library.moves.ids_of(path) for path in paths}
    counts = journal.traffic([id for known in ids.values() for id in known])
    return {path: sum(counts[id] for id in known) for path, known in ids.items()}


def latest_at_gap(journal: Journal, library: Library, path: str) -> Entry | None:
    return next(filter(None, map(journal.latest_at_gap, library.moves.ids_of(path))), None)
