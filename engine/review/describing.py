"""Actions in words, for the history, for undoing, and for telling an operator what another decided."""

import textwrap
from collections.abc import Sequence
from dataclasses import dataclass

from engine.errors import DecTSupError
from engine.journal.actions import OF_PASSAGES, Action, verdicts_by_entry
from engine.journal.journal import Journal
from engine.library.library import Library
from engine.review.branches import branch_at
from engine.review.passages import completed
from engine.review.teaching import stands

IN_FORCE = "In force"
QUOTED_CHARACTERS = 70


class Stale(DecTSupError):
    """The decision was made without sight of these."""

    def __init__(self, message: str, actions: Sequence[Action]) -> None:
        super().__init__(message)
        self.actions = tuple(actions)


@dataclass(frozen=True)
class Described:
    action: Action
    summary: str  # It follows the operator's name.
    questions: tuple[str, ...]  # Those whose words are still kept.
    text: str  # The branch or the passage, as it was then.
    status: str

    @property
    def applies(self) -> bool:
        return self.status == IN_FORCE

    @property
    def last_step(self) -> str:
        """Who last did what, and when."""
        action, event = self.action, self.action.log[-1] if self.action.log else None
        when = f"{(event or action).time.astimezone():%Y-%m-%d %H:%M}"
        if event is None:
            return f"{action.operator} {self.summary} (decision {action.id}, {when})"
        verb = "undid" if event.what == "undo" else "redid"
        return f"{event.operator} {verb} decision {action.id} ({when}), in which {action.operator} {self.summary}"


def describe(action: Action, in_force: Sequence[Action], journal: Journal, library: Library) -> Described:
    action = completed(action, library)
    questions = tuple(dict.fromkeys(entry.question for entry in journal.get_many(action.entries) if entry.question))
    today = branch_at(library, action.document, action.path) if action.document and action.path else None
    text = action.text or (today.quote if today else "")
    entry = library.entry(action.document or "")
    title = action.title or (entry.title if entry else "a document that is gone")
    summary = _summary(action, _asked(action, questions), _quoted(text) if text else "a branch", title)
    return Described(action, summary, questions, text, _status(action, in_force, library, has_words=bool(questions)))


def _summary(action: Action, asked: str, text: str, title: str) -> str:
    return {
        "approve": f"approved {text} in {title} for {asked}" if action.path else f"approved the reply to {asked}",
        "point": f"pointed {asked} to {text} in {title}",
        "unanswerable": f"marked {asked} as not answerable",
        "retire": f"retired {text} in {title}",
        "word": f"said that “{action.wording}” means “{action.concept}”",
        "supply": f"wrote the passage {text} on {title}",
        "edit": f"changed a passage on {title} to {text}",
        "withdraw": f"withdrew the passage {text} on {title}",
        "dismiss": f"set aside {asked}",
    }[action.kind]


def _status(action: Action, in_force: Sequence[Action], library: Library, *, has_words: bool) -> str:
    if action.undone_by:
        return f"Undone by {action.undone_by}"
    if later := overruling(action, in_force):
        return f"{'Withdrawn' if later.kind == 'withdraw' else 'Replaced'} by decision {later.id} of {later.operator}"
    if action.kind in OF_PASSAGES:
        is_there = library.is_compiled(action.document or "")
        return IN_FORCE if is_there or action.kind == "withdraw" else "Removed from the library"
    if not stands(action, library):
        return "Its text has changed, so it no longer applies"
    if action.kind in ("retire", "word"):
        return IN_FORCE
    if not action.teaches:
        return "Settled, with nothing to teach"
    if not has_words:
        return "The question's words are not kept, so it no longer applies"
    retiring = (other for other in in_force if other.kind == "retire" and other.path == action.path)
    return next((f"Its branch was retired by decision {other.id}" for other in retiring), IN_FORCE)


def overruling(action: Action, in_force: Sequence[Action]) -> Action | None:
    """The later decision that has taken its place."""
    if action.kind in OF_PASSAGES or action.kind == "word":
        alike = (other for other in in_force if other.kind in (("word",) if action.kind == "word" else OF_PASSAGES))
        last = [o for o in alike if (o.document, o.wording.casefold()) == (action.document, action.wording.casefold())]
        return last[-1] if last and last[-1].id != action.id else None
    verdicts = verdicts_by_entry(in_force)
    found = [verdicts[entry] for entry in action.entries if entry in verdicts and action.kind != "retire"]
    return found[0] if found and all(other.id != action.id for other in found) else None


def _asked(action: Action, questions: Sequence[str]) -> str:
    first = _quoted(questions[0]) if questions else f"entry {next(iter(action.entries), '')}"
    return first if len(action.entries) < 2 else f"{first} and {len(action.entries) - 1} more"


def _quoted(text: str) -> str:
    return f"“{textwrap.shorten(text, QUOTED_CHARACTERS, placeholder=' …')}”"
