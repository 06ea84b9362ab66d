"""What is remembered about each chat: under a pseudonym, encrypted, and expiring."""

import asyncio
from collections.abc import Callable, Iterable
from itertools import count
from typing import Any, Literal, ParamSpec, TypeVar

import msgspec
import redis

from bot.telegram.logs import log
from bot.telegram.records import Card, Incoming, Memory, Profile, Write
from engine.journal.connection import key
from engine.journal.vault import Vault
from engine.settings import TelegramSettings

P = ParamSpec("P")
T = TypeVar("T")

PREFIX = key("{telegram}", "")  # The braces keep these keys, which scripts use together, in one hash slot.
PROFILE_SECONDS = 365 * 24 * 3600
RETRY_SECONDS = 0.25


async def patiently(call: Callable[P, T], *args: P.args, **kwargs: P.kwargs) -> T:
    """Runs a repeatable call to Redis off the event loop, and waits out a server that is down or full."""
    failures = count()
    while True:
        try:
            return await asyncio.to_thread(call, *args, **kwargs)
        except redis.RedisError as error:
            await wait_for_redis(error, next(failures))


async def wait_for_redis(error: redis.RedisError, failures: int) -> None:
    """Says so after a second, and then once a minute."""
    if failures % 240 == 4:
        log.warning("Waiting for Redis, which is down, full or read-only (%s).", type(error).__name__)
    await asyncio.sleep(RETRY_SECONDS)


class Store:
    def __init__(self, client: redis.Redis, vault: Vault, settings: TelegramSettings) -> None:
        self._redis: Any = client
        self._vault = vault
        self._conversation_seconds = settings.conversation_minutes * 60
        self._inbox_seconds = settings.inbox_hours * 3600

    def pseudonym(self, identity: int | str) -> str:
        return self._vault.pseudonym(identity)

    def seal(self, value: object) -> bytes:
        return self._vault.encrypt(msgspec.msgpack.encode(value))

    def unseal(self, sealed: bytes, kind: type[T]) -> T:
        return msgspec.msgpack.decode(self._vault.decrypt(sealed), type=kind)

    def profile(self, chat_id: int) -> Profile:
        return self.read(chat_id, "profile", Profile) or Profile()

    def keep_profile(self, chat_id: int, profile: Profile) -> Write:
        return self._write(chat_id, "profile", None if profile == Profile() else profile, PROFILE_SECONDS)

    def memory(self, chat_id: int) -> Memory:
        return self.read(chat_id, "memory", Memory) or Memory()

    def keep_memory(self, chat_id: int, memory: Memory | None) -> Write:
        return self.keep_with_conversation(chat_id, "memory", memory)

    def keep_with_conversation(self, chat_id: int, name: str, value: object) -> Write:
        return self._write(chat_id, name, value, self._conversation_seconds)

    def card(self, chat_id: int, card_id: str) -> Card | None:
        """Cards are filed under their chat, so another person's tap finds none."""
        return self.read(chat_id, f"card:{card_id}", Card)

    def keep_card(self, chat_id: int, card_id: str, card: Card) -> Write:
        return self._write(chat_id, f"card:{card_id}", card, self._inbox_seconds)

    def in_crisis(self, chat_id: int) -> bool:
        """Kept apart from the conversation, so that it outlasts /new. Its key's name gives nothing away."""
        return bool(self.read(chat_id, self.pseudonym(f"crisis:{chat_id}"), bool))

    def keep_crisis(self, chat_id: int) -> Write:
        return self._write(chat_id, self.pseudonym(f"crisis:{chat_id}"), True, self._inbox_seconds)

    def claim_notice(self, chat_id: int, update: str, sender: Literal["alert", "reply"]) -> bool:
        """Whether the full notice for an update is this sender's. The first to ask has it, however often it asks."""
        name = self.pseudonym(f"notice:{update}")
        self._redis.set(self.key(chat_id, name), self.seal(sender), nx=True, px=int(self._inbox_seconds * 1000))
        return self.read(chat_id, name, str) in (sender, None)

    def note_received(self, messages: Iterable[Incoming]) -> None:
        """Keeps a keyed hash of each, by which a real edit can be told from a reaction."""
        batch = self._redis.pipeline(transaction=False)
        for message in messages:
            batch.set(self._receipt(message), self.seal(True), px=int(self._inbox_seconds * 1000))
        batch.execute()

    def has_received(self, message: Incoming) -> bool:
        return bool(self._redis.exists(self._receipt(message)))

    def blocked_at(self, chat_id: int) -> float:
        return self.read(chat_id, "blocked", float) or 0.0

    def keep_blocked_at(self, chat_id: int, moment: float | None) -> Write:
        return self._write(chat_id, "blocked", moment, self._inbox_seconds)

    def apply(self, write: Write) -> None:
        if write.value:
            self._redis.set(write.key, write.value, px=int(write.seconds * 1000))
        else:
            self._redis.delete(write.key)

    def erase(self, chat_id: int) -> None:
        for name in self._redis.scan_iter(self.key(chat_id, "*"), count=5000):
            self._redis.delete(name)

    def read(self, chat_id: int, name: str, kind: type[T]) -> T | None:
        sealed = self._redis.get(self.key(chat_id, name))
        return self.unseal(sealed, kind) if sealed else None

    def _receipt(self, message: Incoming) -> str:
        return self.key(message.chat_id, self.pseudonym(f"words:{message.message_id}:{message.text}"))

    def _write(self, chat_id: int, name: str, value: object, seconds: float) -> Write:
        return Write(self.key(chat_id, name), b"" if value is None else self.seal(value), seconds)

    def key(self, chat_id: int, name: str) -> str:
        """`erase` deletes every such key."""
        return f"{PREFIX}chat:{self.pseudonym(chat_id)}:{name}"
