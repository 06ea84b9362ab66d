"""A reviewed question as a regression case."""

from dataclasses import replace

from engine.errors import DecTSupError
from engine.evaluation.cases import Case
from engine.evaluation.measures import words
from engine.journal.actions import Action
from engine.journal.entry import Entry
from engine.review.branches import QuotedBranch

FRAGMENT_WORDS = 12


def case_of(entry: Entry, action: Action, branch: QuotedBranch | None, turns: tuple[str, ...]) -> Case:
    """`branch` is the one that the action names."""
    case = Case(f"review-{entry.id}", turns, "reviewed", entry.role, "no_answer")
    reply = entry.reply
    if branch:
        # The innermost premise tells siblings apart, unless it is a mere column heading beside a row with a threshold.
        thresholds = [text for text in branch.premises if any(map(str.isdigit, text))]
        premise = tuple(map(_fragment, (thresholds or branch.premises)[-1:]))
        return replace(
            case, expect="answer", document=branch.document, accept=(_fragment(branch.decision),), premise=premise
        )
    if action.kind == "unanswerable":
        return case
    if reply.urgent:
        return replace(case, expect=reply.urgent)
    if reply.kind == "follow_up" and reply.follow_up:
        return replace(case, expect="follow_up", asks=(reply.follow_up.text.rstrip("?"),))
    if reply.excerpts:
        raise DecTSupError(f"Entry {entry.id} got an excerpt. Point it to the branch that applies first.")
    if reply.kind == "answer":
        raise DecTSupError(f"The answer of entry {entry.id} has no path in the library. Point it to a branch first.")
    return case


def _fragment(text: str) -> str:
    return text if len(words(text)) <= FRAGMENT_WORDS else " ".join(text.split()[:FRAGMENT_WORDS])
