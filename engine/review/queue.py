"""Which entries need an operator, in what order, and which of them one decision can settle."""

import re
from collections import defaultdict
from collections.abc import Collection, Hashable, Iterator, Mapping, Sequence
from dataclasses import dataclass
from typing import Literal, get_args

from engine.case.people import is_child, references
from engine.concepts.mentions import finder
from engine.concepts.vocabulary import TAKEN, concept
from engine.journal.actions import Action
from engine.journal.entry import Entry
from engine.journal.journal import Journal
from engine.language.quantities import ADULT, read_quantities
from engine.review.vectors import Embed

Need = Literal["urgent", "unhelpful", "source_changed", "declined", "corrected", "low_confidence", "grown", "sampled"]
HEADINGS: dict[Need | None, str] = {
    "urgent": "Emergency or crisis",
    "unhelpful": "Marked unhelpful",
    "source_changed": "Source text changed",
    "declined": "Declined or unsure",
    "corrected": "Steered by a correction",
    "low_confidence": "Low confidence",
    "grown": "Newly grown path",
    "sampled": "Spot check",
    None: "Not in the queue",
}

ENTRIES_PER_NEED = 200  # Older ones come up as these are settled.
SAMPLE_EVERY, MOST_SAMPLED = 20, 1000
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

    @property
    def why(self) -> str:
        entry = self.entries[0]
        reply = entry.reply
        unanswered = (
            "An excerpt was shown, as no one branch was sure enough." if reply.excerpts else "It got no answer."
        )
        return {
            "urgent": f"It raised the {reply.urgent} notice. Check that the notice was called for.",
            "unhelpful": "The person marked the reply as unhelpful.",
            "source_changed": "It was reviewed, and the text that the decision rested on has since changed.",
            "declined": unanswered,
            "corrected": f"It was taken for a rewording of the question in decision {entry.correction}.",
            "low_confidence": f"It was answered with a confidence of only {reply.confidence:.2f}.",
            "grown": "Its path added a branch or a tree to the library.",
            "sampled": f"One confident answer in {SAMPLE_EVERY} is checked, as nothing else finds a confident error. "
            f"This one had a confidence of {reply.confidence:.2f}.",
            None: "It is not waiting for review.",
        }[self.need]


def waiting(
    journal: Journal, low_confidence: float, settled: Collection[int], reopened: Collection[int]
) -> dict[Need, list[int]]:
    """Each entry's id under its most pressing need, which is the first in `Need`, newest first."""
    candidates: dict[Need, Sequence[int]] = {
        "urgent": sorted(journal.tagged("emergency") + journal.tagged("crisis"), reverse=True),
        "unhelpful": journal.tagged("unhelpful"),
        "source_changed": sorted(reopened, reverse=True),
        "declined": journal.tagged("declined"),
        "corrected": journal.tagged("corrected"),
        "low_confidence": journal.unsure(low_confidence),
        "grown": journal.tagged("grown"),
        "sampled": journal.sampled(low_confidence, SAMPLE_EVERY, MOST_SAMPLED),
    }
    seen, found = set(settled), {}
    for need in get_args(Need):
        # The reopened are among the settled, so they come back under no other need.
        found[need] = [id for id in candidates[need] if need == "source_changed" or id not in seen]
        seen.update(found[need])
    return found


def grouped(need: Need, entries: Sequence[Entry], embed: Embed, decided: Mapping[int, Action]) -> list[Item]:
    """The largest groups come first, then the newest. Those that come back do so by the action that `decided` them."""
    alike: dict[Hashable, list[Entry]] = defaultdict(list)
    for entry in entries:
        alike[_likeness(entry), decided.get(entry.id)].append(entry)
    items = [Item(need, tuple(group)) for same in alike.values() for group in by_meaning(same, embed, SAME_MEANING)]
    return sorted(items, key=lambda item: (-len(item.entries), -item.id))


def _likeness(entry: Entry) -> Hashable:
    reply = entry.reply
    outcome = reply.kind, reply.urgent, reply.reason, reply.path
    nearest = entry.considered[0] if entry.considered else None
    if entry.question is None:
        return outcome, entry.open_branch or (nearest and nearest.path)
    return outcome, nearest and nearest.document, particulars(entry)


def particulars(entry: Entry) -> Hashable:
    """What sets apart questions that read alike: who asks, of whom, of which medicines, and with what numbers."""
    text = entry.question or ""
    people = references(text, (), by_clinician=False)
    ages = (quantity for quantity in read_quantities(text) if quantity.measure == "age")
    of_child = any(is_child(each.relation) for each in people) or any((age.low or 0) < ADULT for age in ages)
    named = frozenset(m.concept for m in finder().find(text) if concept(m.concept).kind in (*TAKEN, "state"))
    return entry.role, of_child, named, frozenset(_DECISIVE.findall(text.casefold()))


def by_meaning(entries: list[Entry], embed: Embed, least: float) -> Iterator[list[Entry]]:
    if len(entries) == 1 or entries[0].question is None:
        yield entries
        return
    vectors = embed([entry.question or "" for entry in entries])
    left = list(range(len(entries)))
    while left:
        close = [left[0], *(number for number in left[1:] if vectors[number] @ vectors[left[0]] >= least)]
        yield [entries[number] for number in close]
        left = [number for number in left if number not in close]
