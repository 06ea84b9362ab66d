"""The record of what operators decided. Nothing is deleted from it, and it holds none of an asker's words."""

from collections.abc import Iterable, Iterator
from contextlib import contextmanager, suppress
from dataclasses import dataclass, replace
from datetime import UTC, datetime
from typing import Any, Literal

import msgspec
from redis import Redis
from redis.exceptions import LockError

from engine.errors import DecTSupError
from engine.journal.connection import key
from engine.journal.words import CORRECTIONS_VERSION

Kind = Literal["approve", "point", "unanswerable", "retire", "word", "supply", "edit", "withdraw", "dismiss"]
OF_PASSAGES: tuple[Kind, ...] = ("supply", "edit", "withdraw")
LONGEST_TURN_SECONDS = 120

_ACTIONS, _LAST, _REVISION = key("review", "actions"), key("review", "last"), key("review", "revision")


@dataclass(frozen=True)
class Correction:
    """A decision, as an operator gives it. docs/review.md lists the fields that each kind takes."""

    kind: Kind
    entries: tuple[int, ...] = ()
    document: str | None = None
    path: str | None = None
    text: str = ""
    title: str = ""
    about: str | None = None
    wording: str = ""
    concept: str = ""


@dataclass(frozen=True)
class Relied:
    """Words that the operator saw in the reply that they vouched for."""

    document: str
    content: str  # The hash of the version that had them.
    text: str


@dataclass(frozen=True)
class Event:
    what: Literal["undo", "redo"]
    operator: str
    time: datetime


@dataclass(frozen=True)
class Action:
    id: int
    kind: Kind
    operator: str
    time: datetime
    entries: tuple[int, ...]  # The journal entries that it settles.
    document: str | None = None
    path: str | None = None
    undone_by: str | None = None
    undone_at: datetime | None = None
    text: str = ""  # The branch's quote as it was then, or the passage in Markdown.
    title: str = ""
    about: str | None = None
    wording: str = ""
    concept: str = ""
    relied: tuple[Relied, ...] = ()
    log: tuple[Event, ...] = ()
    revision: int = 0  # Of the whole record, when this last changed.

    @property
    def teaches(self) -> bool:
        """Approving a refusal teaches nothing, so that a document added later can still answer the question."""
        return self.kind in ("unanswerable", "supply") or (self.kind in ("approve", "point") and self.path is not None)

    def touches(self, other: "Action | Correction") -> bool:
        """Whoever makes the other decision ought to have seen this one."""
        kinds = {self.kind, other.kind}
        return bool(
            not set(self.entries).isdisjoint(other.entries)
            or ("retire" in kinds and self.path == other.path)
            or (not kinds.isdisjoint(OF_PASSAGES) and self.document and self.document == other.document)
            or (self.wording and self.wording.casefold() == " ".join(other.wording.casefold().split()))
        )

    def after(self, what: Literal["undo", "redo"], operator: str) -> "Action":
        event = Event(what, operator, datetime.now(UTC))
        by, at = (operator, event.time) if what == "undo" else (None, None)
        return replace(self, undone_by=by, undone_at=at, log=(*self.log, event))


class ActionLog:
    def __init__(self, redis: Redis) -> None:
        self._store: Any = redis

    def revision(self) -> int:
        return int(self._store.get(_REVISION) or 0)

    def next_id(self) -> int:
        return int(self._store.get(_LAST) or 0) + 1

    def all(self) -> list[Action]:
        """Oldest first."""
        actions = (msgspec.json.decode(record, type=Action) for record in self._store.hvals(_ACTIONS))
        return sorted(actions, key=lambda action: action.id)

    def in_force(self) -> list[Action]:
        """The last to be made or redone comes last."""
        return sorted((action for action in self.all() if not action.undone_by), key=lambda action: action.revision)

    def get(self, id: int) -> Action:
        if record := self._store.hget(_ACTIONS, id):
            return msgspec.json.decode(record, type=Action)
        raise DecTSupError(f"There is no action {id}. `dectsup review --history` lists them.")

    @contextmanager
    def turn(self) -> Iterator[None]:
        """Operators write one at a time, so that each sees all that the others decided."""
        lock = self._store.lock(key("review", "turn"), LONGEST_TURN_SECONDS, 0.02, blocking_timeout=30)
        if not lock.acquire():
            raise DecTSupError("Another operator's decision is still being saved. Try again in a moment.")
        try:
            yield
        finally:
            with suppress(LockError):  # It has run out.
                lock.release()

    def save(self, action: Action) -> Action:
        action = replace(action, revision=self.revision() + 1)
        batch = self._store.pipeline().hset(_ACTIONS, action.id, msgspec.json.encode(action))
        batch.set(_LAST, max(action.id, self.next_id() - 1)).incr(_REVISION).incr(CORRECTIONS_VERSION).execute()
        return action


def latest_by_entry(actions: Iterable[Action]) -> dict[int, Action]:
    """A later decision about an entry overrides an earlier one."""
    return {entry: action for action in actions for entry in action.entries}


def verdicts_by_entry(actions: Iterable[Action]) -> dict[int, Action]:
    """On what the right reply is. To retire a branch or to explain a word does not say."""
    return latest_by_entry(action for action in actions if action.kind not in ("retire", "word"))
