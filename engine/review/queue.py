"""Which entries need an operator, in what order, and which of them one decision can settle."""

import re
from collections import defaultdict
from collections.abc import Collection, Hashable, Iterator, Sequence
from dataclasses import dataclass
from typing import Literal, get_args

from engine.journal.entry import Entry
from engine.journal.journal import Journal
from engine.review.vectors import Embed

Need = Literal["urgent", "unhelpful", "source_changed", "declined", "low_confidence", "grown"]  # Most pressing first.

ENTRIES_PER_NEED = 200  # Older ones come up as these are settled.
SAME_MEANING = 0.8
# Embeddings barely notice these, and yet they decide the branch.
_DECISIVE = re.compile(r"\d+(?:\.\d+)?|\b(?:no|not|never|without)\b|n['’]t\b")


@dataclass(frozen=True)
class Item:
    need: Need | None  # None for an entry that an operator picked from outside the queue.
    entries: tuple[Entry, ...]  # Newest first. They all took the same path, or none.

    @property
    def id(self) -> int:
        return self.entries[0].id

    @property
    def ids(self) -> tuple[int, ...]:
        return tuple(entry.id for entry in self.entries)


def waiting(
    journal: Journal, low_confidence: float, settled: Collection[int], reopened: Collection[int]
) -> dict[Need, list[int]]:
    """Each entry's id under its most pressing need, newest first."""
    candidates: dict[Need, Sequence[int]] = {
        "urgent": sorted(journal.tagged("emergency") + journal.tagged("crisis"), reverse=True),
        "unhelpful": journal.tagged("unhelpful"),
        "source_changed": sorted(reopened, reverse=True),
        "declined": journal.tagged("declined"),
        "low_confidence": journal.unsure(low_confidence),
        "grown": journal.tagged("grown"),
    }
    seen, found = set(settled), {}
    for need in get_args(Need):
        # The reopened are among the settled, so they come back under no other need.
        found[need] = [id for id in candidates[need] if need == "source_changed" or id not in seen]
        seen.update(found[need])
    return found


def grouped(need: Need, entries: Sequence[Entry], embed: Embed) -> list[Item]:
    """The largest groups come first, then the newest."""
    alike: dict[Hashable, list[Entry]] = defaultdict(list)
    for entry in entries:
        alike[_likeness(entry)].append(entry)
    items = [Item(need, tuple(group)) for same in alike.values() for group in _by_meaning(same, embed)]
    return sorted(items, key=lambda item: (-len(item.entries), -item.id))


def _likeness(entry: Entry) -> Hashable:
    reply = entry.reply
    outcome = reply.kind, reply.urgent, reply.reason, reply.path
    nearest = entry.considered[0] if entry.considered else None
    if entry.question is None:
        return outcome, entry.open_branch or (nearest and nearest.path)
    return outcome, nearest and nearest.document, frozenset(_DECISIVE.findall(entry.question.casefold()))


def _by_meaning(entries: list[Entry], embed: Embed) -> Iterator[list[Entry]]:
    if len(entries) == 1 or entries[0].question is None:
        yield entries
        return
    vectors = embed([entry.question or "" for entry in entries])
    left = list(range(len(entries)))
    while left:
        close = [left[0], *(number for number in left[1:] if vectors[number] @ vectors[left[0]] >= SAME_MEANING)]
        yield [entries[number] for number in close]
        left = [number for number in left if number not in close]
