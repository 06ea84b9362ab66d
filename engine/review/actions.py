"""The record of what operators decided. Nothing is deleted from it, and it holds none of an asker's words."""

from collections.abc import Iterable
from dataclasses import dataclass, replace
from datetime import UTC, datetime
from typing import Any, Literal

import msgspec
from redis import Redis

from engine.errors import DecTSupError
from engine.journal.connection import key
from engine.journal.words import GUIDANCE_VERSION

Kind = Literal["approve", "point", "unanswerable", "retire", "supply"]

_ACTIONS, _LAST = key("review", "actions"), key("review", "last")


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

    @property
    def teaches(self) -> bool:
        """Approving a refusal teaches nothing, so that a document added later can still answer the question."""
        return self.kind == "unanswerable" or (self.kind != "retire" and self.path is not None)


class ActionLog:
    def __init__(self, redis: Redis) -> None:
        self._store: Any = redis

    def version(self) -> bytes | None:
        version: bytes | None = self._store.get(GUIDANCE_VERSION)
        return version

    def all(self) -> list[Action]:
        """Oldest first."""
        actions = (msgspec.json.decode(record, type=Action) for record in self._store.hvals(_ACTIONS))
        return sorted(actions, key=lambda action: action.id)

    def in_force(self) -> list[Action]:
        return [action for action in self.all() if not action.undone_by]

    def get(self, id: int) -> Action:
        if record := self._store.hget(_ACTIONS, id):
            return msgspec.json.decode(record, type=Action)
        raise DecTSupError(f"There is no action {id}. `dectsup review --history` lists them.")

    def add(self, kind: Kind, operator: str, entries: Iterable[int], document: str | None, path: str | None) -> Action:
        action = Action(self._store.incr(_LAST), kind, operator, datetime.now(UTC), tuple(entries), document, path)
        return self._save(action)

    def undo(self, action: Action, operator: str) -> Action:
        return self._save(replace(action, undone_by=operator, undone_at=datetime.now(UTC)))

    def _save(self, action: Action) -> Action:
        self._store.pipeline().hset(_ACTIONS, action.id, msgspec.json.encode(action)).incr(GUIDANCE_VERSION).execute()
        return action


def latest_by_entry(actions: Iterable[Action]) -> dict[int, Action]:
    """A later decision about an entry overrides an earlier one."""
    return {entry: action for action in actions for entry in action.entries}


def lessons_by_entry(actions: Iterable[Action]) -> dict[int, Action]:
    """Retiring a chain does not take back what was taught about the question."""
    latest = latest_by_entry(action for action in actions if action.kind != "retire")
    return {entry: action for entry, action in latest.items() if action.teaches}
