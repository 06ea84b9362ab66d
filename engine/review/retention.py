"""Deletes old journal entries, but for those that an operator's decision rests on."""

from datetime import UTC, datetime, timedelta
from itertools import islice
from typing import Any

from engine.journal.actions import ActionLog
from engine.journal.connection import key
from engine.journal.journal import PAGE, Journal

_TIMES = key("journal", "times")
_HASHES = key("journal", "entries"), key("journal", "ratings")
_INDEXES = ("outcome", "document", "path")


def trim(journal: Journal, days: float) -> int:
    """Returns how many went. Daily totals and traffic counts stay. It only deletes, so a full Redis allows it."""
    store: Any = journal.redis
    before = datetime.now(UTC) - timedelta(days=days)
    decided = {entry for action in ActionLog(store).all() for entry in action.entries}
    old = [id for id in map(int, store.zrangebyscore(_TIMES, "-inf", f"({before.timestamp()}")) if id not in decided]
    if not old:
        return 0
    indexes = [name for kind in _INDEXES for name in store.scan_iter(key("journal", kind, "*"), 1000)]
    for index in (key("journal", "confidences"), *indexes):
        _remove_from(store, index, old)
    remaining = iter(old)
    while ids := list(islice(remaining, PAGE)):
        batch = store.pipeline(transaction=False).delete(*(key("words", id) for id in ids))
        for name in _HASHES:
            batch.hdel(name, *ids)
        batch.zrem(_TIMES, *ids).execute()  # Last, so that the next run finishes one that was interrupted.
    return len(old)


def _remove_from(store: Any, index: bytes | str, old: list[int]) -> None:
    """Most indexes are small, so it goes by their members."""
    members = [int(member) for member in store.zrange(index, 0, -1)]
    remaining = iter(set(members).intersection(old))
    while ids := list(islice(remaining, PAGE)):
        store.zrem(index, *ids)
