"""Turns operators' decisions, and what has grown, into the edits that the answerer follows."""

import time
from collections.abc import Iterator, Sequence
from typing import TYPE_CHECKING

from engine.corrections.model import Corrections, Routing, Written
from engine.journal.actions import OF_PASSAGES, Action, ActionLog, Relied, verdicts_by_entry
from engine.journal.journal import Journal
from engine.journal.words import CORRECTIONS_VERSION

if TYPE_CHECKING:
    from engine.library.library import Library

REFRESH_SECONDS = 600  # Words expire without a change of version.


class Teacher:
    def __init__(self, journal: Journal) -> None:
        self._journal = journal
        self._cached: tuple[object, Corrections] = None, Corrections()

    def corrections(self, library: "Library") -> Corrections:
        """Costs one Redis read while nothing has changed, and then returns the same object."""
        journal, (known, corrections) = self._journal, self._cached
        state = journal.redis.get(CORRECTIONS_VERSION), library, time.monotonic() // REFRESH_SECONDS
        if known != state:
            corrections = corrections_of(ActionLog(journal.redis).in_force(), journal, library)
            self._cached = state, corrections
        return corrections


def corrections_of(actions: Sequence[Action], journal: Journal, library: "Library") -> Corrections:
    """`actions` are those in force, oldest first."""
    from engine.growth.grown import grafts_of, grown_paths

    retired = retired_by(actions, library)
    wordings = {action.wording.casefold(): action.concept for action in actions if action.kind == "word"}
    # For one and the same question, the latest decision wins.
    routings = {(" ".join(each.turns).casefold(), each.role): each for each in _routings(actions, journal, library)}
    live = tuple(routing for routing in routings.values() if routing.path not in retired)
    grafts = grafts_of(grown_paths(journal, library, actions))
    return Corrections(live, retired, tuple(wordings.items()), _passages(actions, library), grafts)


def stands(action: Action, library: "Library") -> bool:
    """A routing needs the one path that says what its own said, and all that was shown with it. A retirement holds
    on any path that quotes its words."""
    if action.kind == "supply":
        return library.is_compiled(action.document or "")
    if not (action.document and action.path):
        return True
    find = library.paths_from if action.kind == "retire" else library.path_now
    return bool(find(action.document, action.path)) and all(is_still_said(each, library) for each in action.relied)


def is_still_said(relied: Relied, library: "Library") -> bool:
    if library.fingerprint(relied.document) == relied.content:
        return True
    text = library.compiled(relied.document).document.text if library.is_compiled(relied.document) else ""
    return all(piece in text for piece in relied.text.split(" … "))


def subject_document(action: Action, library: "Library") -> str | None:
    """The document that a passage was written for. Format 1 kept only its title."""
    if action.about or action.title:
        return action.about
    own = library.entry(action.document or "")
    namesakes = (entry for entry in library.entries if own and (entry.title, entry.product) == (own.title, own.product))
    return next((entry.id for entry in namesakes if not entry.source.startswith("Written by ")), None)


def _routings(actions: Sequence[Action], journal: Journal, library: "Library") -> Iterator[Routing]:
    verdicts = {id: action for id, action in verdicts_by_entry(actions).items() if action.teaches}
    order = sorted(verdicts, key=lambda id: (verdicts[id].revision, verdicts[id].id))
    for entry in journal.get_many(order):
        action = verdicts[entry.id]
        if entry.messages and stands(action, library):
            path = None if action.kind == "supply" else library.path_now(action.document or "", action.path or "")
            yield Routing(action.id, entry.messages, entry.role, action.document, path)


def retired_by(actions: Sequence[Action], library: "Library") -> frozenset[str]:
    """With every path that has the very same quote, as those of a sentence with two conditions have."""
    retirements = [action for action in actions if action.kind == "retire" and action.path]
    retired = set(library.moves.with_heirs(action.path or "" for action in retirements))
    for document in filter(library.is_compiled, {action.document or "" for action in retirements}):
        paths = library.compiled(document).paths
        quotes = {path.quote for path in paths if path.id in retired}
        retired.update(path.id for path in paths if path.quote in quotes)
    return frozenset(retired)


def _passages(actions: Sequence[Action], library: "Library") -> dict[str, Written]:
    latest = {action.document or "": action for action in actions if action.kind in OF_PASSAGES}
    return {
        name: Written(action.id, subject_document(action, library))
        for name, action in latest.items()
        if library.is_compiled(name)
    }
