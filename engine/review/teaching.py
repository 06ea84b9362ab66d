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
        retired = library.moves.with_heirs(action.path for action in actions if action.kind == "retire" and action.path)
        taught = sorted(lessons_by_entry(actions).items(), key=lambda pair: pair[1].id)
        lessons = {}
        for (_, action), words in zip(taught, self._journal.words.get([entry for entry, _ in taught]), strict=True):
            path = action.document and action.path and library.path_now(action.document, action.path)
            if words and stands(action, library) and path not in retired:
                # For one and the same question, the latest decision wins.
                lessons[words.question.casefold()] = Lesson(words.question, action.document, path)
        return Guidance(tuple(lessons.values()), retired)


def stands(action: Action, library: "Library") -> bool:
    """A lesson needs the one path that says what its own said. A retirement holds on any that quotes its words."""
    if not (action.document and action.path):
        return True
    find = library.paths_from if action.kind == "retire" else library.path_now
    return bool(find(action.document, action.path))
