"""The only place where the journal and the review keep people's words: encrypted, expiring, and erasable by owner."""

from collections.abc import Sequence
from dataclasses import dataclass
from datetime import UTC, datetime, timedelta

import msgspec
from redis import Redis
from redis.client import Pipeline

from engine.errors import DecTSupError
from engine.journal.connection import compact, key, write_even_if_full
from engine.journal.entry import Entry, Words
from engine.journal.vault import Vault
from engine.settings import PrivacySettings

MILLISECOND = timedelta(milliseconds=1)
CORRECTIONS_VERSION = key("guidance", "version")  # Raised whenever the edits in force may have changed.


@dataclass(frozen=True)
class _Owned:
    words: Words
    owner: str | None  # A pseudonym.


class WordStore:
    def __init__(self, redis: Redis, vault: Vault, privacy: PrivacySettings) -> None:
        self._redis, self._vault = redis, vault
        self._text_life = _milliseconds(privacy.text_days)
        self._lesson_life = _milliseconds(privacy.lesson_days)

    def check_key(self) -> None:
        """With another key, pseudonyms would differ, and `erase` would silently miss a person's words."""
        fingerprint = self._vault.pseudonym("fingerprint").encode()
        write_even_if_full(self._redis, "SETNX", key("fingerprint"), fingerprint)
        if self._redis.get(key("fingerprint")) != fingerprint:
            raise DecTSupError(
                "This journal was written with another encryption key. Set privacy.key or privacy.key_file to that one."
                " If it is lost, `dectsup log --erase-words` drops all stored words and keeps the rest."
            )

    def keep(self, batch: Pipeline, entry: int, words: Words, owner: str | int | None) -> None:
        name, pseudonym = key("words", entry), None if owner is None else self._vault.pseudonym(owner)
        batch.set(name, self._vault.encrypt(msgspec.json.encode(_Owned(words, pseudonym))), px=self._text_life)
        self._index(batch, name, pseudonym, self._text_life)

    def set_life(self, entry: Entry, *, lesson: bool) -> None:
        """Make an entry's words, if they are still there, last as long as a lesson's or as an ordinary question's."""
        name = key("words", entry.id)
        life = max(self._lesson_life if lesson else 0, self._text_life)
        left = life - (datetime.now(UTC) - entry.time) // MILLISECOND
        if sealed := self._redis.get(name):
            batch = self._redis.pipeline()
            batch.pexpire(name, left)
            self._index(batch, name, self._open(sealed).owner, life)
            batch.execute()

    def get(self, entries: Sequence[int]) -> list[Words | None]:
        found = self._redis.mget([key("words", entry) for entry in entries]) if entries else []
        return [self._open(sealed).words if sealed else None for sealed in found]

    def erase(self, owner: str | int) -> int:
        index = key("owned", self._vault.pseudonym(owner))
        erased = 0
        while names := self._redis.srandmember(index, 1000):
            erased += self._redis.delete(*names)
            self._redis.srem(index, *names)
        _finish_erasing(self._redis)
        return erased

    def _index(self, batch: Pipeline, name: str, pseudonym: str | None, life: int) -> None:
        """An owner's index lasts as long as the longest-lived of their words."""
        if pseudonym:
            index = key("owned", pseudonym)
            batch.sadd(index, name)
            batch.pexpire(index, life, nx=True)
            batch.pexpire(index, life, gt=True)

    def _open(self, sealed: bytes | str) -> _Owned:
        assert isinstance(sealed, bytes)
        return msgspec.json.decode(self._vault.decrypt(sealed), type=_Owned)


def erase_all(redis: Redis) -> int:
    """This needs no key, and frees the journal to take a new one."""
    erased = sum(redis.delete(name) for name in redis.scan_iter(key("words", "*"), 1000))
    redis.delete(key("fingerprint"), *redis.scan_iter(key("owned", "*"), 1000))
    _finish_erasing(redis)
    return erased


def _finish_erasing(redis: Redis) -> None:
    write_even_if_full(redis, "INCR", CORRECTIONS_VERSION)
    compact(redis)


def _milliseconds(days: float) -> int:
    return max(1, timedelta(days=days) // MILLISECOND)
