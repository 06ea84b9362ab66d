"""The only place where the journal and the review keep people's words: encrypted, expiring, and erasable by owner."""

from collections.abc import Sequence
from dataclasses import dataclass
from datetime import timedelta

import msgspec
from redis import Redis
from redis.client import Pipeline

from engine.errors import DecTSupError
from engine.journal.connection import compact, key
from engine.journal.entry import Words
from engine.journal.vault import Vault
from engine.settings import PrivacySettings

GUIDANCE_VERSION = key("guidance", "version")  # Raised whenever what the answerer has been taught may have changed.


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
        self._redis.setnx(key("fingerprint"), fingerprint)
        if self._redis.get(key("fingerprint")) != fingerprint:
            raise DecTSupError(
                "This journal was written with another encryption key. Set privacy.key or privacy.key_file to that one."
                " If it is lost, `dectsup log --erase-words` drops all stored words and keeps the rest."
            )

    def keep(self, batch: Pipeline, entry: int, words: Words, owner: str | int | None) -> None:
        owned = _Owned(words, None if owner is None else self._vault.pseudonym(owner))
        self._put(batch, key("words", entry), owned, self._text_life)

    def keep_as_lesson(self, entry: int) -> None:
        """Keep an entry's words for as long as a lesson lasts, if they are still there."""
        name = key("words", entry)

        def extend(batch: Pipeline) -> None:
            if sealed := self._redis.get(name):
                batch.multi()
                self._put(batch, name, self._open(sealed), max(self._lesson_life, self._text_life))

        self._redis.transaction(extend, name)

    def get(self, entries: Sequence[int]) -> list[Words | None]:
        found = self._redis.mget([key("words", entry) for entry in entries]) if entries else []
        return [self._open(sealed).words if sealed else None for sealed in found]

    def erase(self, owner: str | int) -> int:
        index = key("owned", self._vault.pseudonym(owner))
        erased = 0
        while names := self._redis.srandmember(index, 1000):
            erased += self._redis.pipeline().delete(*names).srem(index, *names).execute()[0]
        self._finish_erasing()
        return erased

    def erase_all(self) -> int:
        erased = sum(self._redis.delete(name) for name in self._redis.scan_iter(key("words", "*"), 1000))
        self._redis.delete(key("fingerprint"), *self._redis.scan_iter(key("owned", "*"), 1000))
        self._finish_erasing()
        return erased

    def _finish_erasing(self) -> None:
        self._redis.incr(GUIDANCE_VERSION)
        compact(self._redis)

    def _put(self, batch: Pipeline, name: str, owned: _Owned, life: int) -> None:
        batch.set(name, self._vault.encrypt(msgspec.json.encode(owned)), px=life)
        if owned.owner:
            index = key("owned", owned.owner)
            batch.sadd(index, name).pexpire(index, life, nx=True).pexpire(index, life, gt=True)

    def _open(self, sealed: bytes | str) -> _Owned:
        assert isinstance(sealed, bytes)
        return msgspec.json.decode(self._vault.decrypt(sealed), type=_Owned)


def _milliseconds(days: float) -> int:
    return max(1, timedelta(days=days) // timedelta(milliseconds=1))
