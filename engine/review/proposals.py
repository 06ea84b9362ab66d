"""Wordings that people have proposed for a branch, by tapping it. None counts until an operator approves it."""

from collections import defaultdict
from collections.abc import Sequence
from dataclasses import dataclass

from engine.journal.actions import Correction
from engine.journal.entry import Entry
from engine.library.library import Library
from engine.review.branches import QuotedBranch, branch_at
from engine.review.queue import by_meaning, particulars
from engine.review.vectors import Embed

SAME_ASK = 0.6  # Lower than for the queue, since people have put them on one branch.


@dataclass(frozen=True)
class Proposal:
    branch: QuotedBranch
    entries: tuple[Entry, ...]  # Newest first.

    @property
    def ids(self) -> tuple[int, ...]:
        return tuple(entry.id for entry in self.entries)

    @property
    def count(self) -> int:
        return len(self.entries)

    @property
    def wordings(self) -> tuple[str, ...]:
        return tuple(dict.fromkeys(entry.question or "" for entry in self.entries))

    @property
    def correction(self) -> Correction:
        return Correction("point", self.ids, self.branch.document, self.branch.path)


def proposals_of(entries: Sequence[Entry], library: Library, retired: frozenset[str], embed: Embed) -> list[Proposal]:
    """The most often made come first. Someone who then marked the branch unhelpful took their proposal back."""
    alike: dict[tuple[QuotedBranch, object], list[Entry]] = defaultdict(list)
    for entry in entries:
        if entry.picked and entry.question and entry.helpful is not False:
            branch = branch_at(library, entry.picked.document, entry.picked.path)
            if branch and branch.path not in retired:
                alike[branch, particulars(entry)].append(entry)
    found = (Proposal(key[0], tuple(g)) for key, same in alike.items() for g in by_meaning(same, embed, SAME_ASK))
    return sorted(found, key=lambda proposal: (-proposal.count, -proposal.ids[0]))
