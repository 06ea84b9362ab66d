"""Turns operators' decisions into the guidance that the answerer follows."""

import time
from typing import TYPE_CHECKING

from engine.answering.guidance import Guidance, Lesson
from engine.journal.journal import Journal
from engine.review.actions import Action, ActionLog, lessons_by_entry

if TYPE_CHECKING:
    from engine.library.library import Library

REFRESH_SECONDS = 600  # Words expire without a change of version.


class Teacher:
    def __init__(self, journal: Journal) -> None:
        self._journal, self._actions = journal, ActionLog(journal.redis)
        self._cached: tuple[object, Guidance] = None, Guidance()

    def guidance(self, library: "Library") -> Guidance:
        """Costs one Redis read while nothing has changed, and then returns the same object."""
        state = self._actions.version(), library, time.monotonic() // REFRESH_SECONDS
        if self._cached[0] != state:
            self._cached = state, self._build(library)
        return self._cached[1]

    def _build(self, library: "Library") -> Guidance:
        actions = self._actions.in_force()
        retired = frozenset(action.path for action in actions if action.kind == "retire" and action.path)
        taught = sorted(lessons_by_entry(actions).items(), key=lambda pair: pair[1].id)
        lessons = {}
        for (_, action), words in zip(taught, self._journal.words.get([entry for entry, _ in taught]), strict=True):
            if words and stands(action, library) and action.path not in retired:
                # For one and the same question, the latest decision wins.
                lessons[words.question.casefold()] = Lesson(words.question, action.document, action.path)
        return Guidance(tuple(lessons.values()), retired)


def stands(action: Action, library: "Library") -> bool:
    """A path's id comes from its words, so it leaves the library when its source text changes."""
    return not (action.document and action.path) or library.tree_id(action.document, action.path) is not None
