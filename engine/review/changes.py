"""What became of the words that a decision rested on."""

from dataclasses import dataclass

from engine.journal.actions import Action
from engine.library.library import Library
from engine.review.branches import QuotedBranch, reworded
from engine.review.teaching import is_still_said


@dataclass(frozen=True)
class Change:
    action: Action
    old: str  # Empty for a decision of format 1, which kept no text.
    new: QuotedBranch | None  # None if nothing like it is left.


def change_of(action: Action, library: Library) -> Change:
    """For an action that no longer stands."""
    old = [
        relied.text for number, relied in enumerate(action.relied) if not number or not is_still_said(relied, library)
    ]
    new = reworded(library, action.document or "", action.path, action.text) if action.path else None
    return Change(action, "\n".join(old) or action.text, new)
