"""Screens the messages that the engine will not reach at once, and queues their emergency notices.

The intake only stores them, because screening takes far longer than receiving. Chats then take turns, so that one
person's flood delays anyone else by a single message. Within a chat, the newest goes first, and a chat rests between
turns, so that its flood cannot take the processor from the intake and the engine.
"""

import asyncio
import time
from collections.abc import Sequence
from contextlib import suppress
from dataclasses import replace
from math import inf
from typing import Any

import msgspec
import redis

from bot.telegram.inbox import Queue
from bot.telegram.records import Incoming
from bot.telegram.screening import Screener
from bot.telegram.store import PREFIX, Store, patiently
from engine.errors import DecTSupError

# A reply leads with any emergency notice. The notice goes ahead instead if the reply takes this long.
GRACE_SECONDS = 0.5
QUIET_SECONDS = 2  # The same notice goes to a chat at most this often, so a flood cannot be turned into another.
MOST_OF_ONE_CHAT = 2000
BURST = 20  # A chat that sends more at once rests first, since others may be behind it in the intake.
IDLE_SECONDS = 1  # Another process may have died and left some.
REST, LONGEST_REST_SECONDS = 4, 0.3  # So many times as long as its last message took.
_TURNS = f"{PREFIX}unscreened"  # The chats' lists, by when each may next be served.

_DONE = """
local turns, messages = unpack(KEYS)
redis.call('LREM', messages, 1, ARGV[1])
if redis.call('EXISTS', messages) == 1 then redis.call('ZADD', turns, ARGV[2], messages)
else redis.call('ZREM', turns, messages) end
"""


class ScreenQueue:
    def __init__(
        self, client: redis.Redis, store: Store, screener: Screener, alerts: Queue, keep_seconds: float
    ) -> None:
        self._redis: Any = client
        self._store, self._screener, self._alerts = store, screener, alerts
        self._keep_ms = int(keep_seconds * 1000)
        self._done = client.register_script(_DONE)
        self._news = asyncio.Event()

    async def add(self, messages: Sequence[Incoming]) -> None:
        """Returns once they are safe in Redis."""
        if written := [message for message in messages if message.text.strip()]:
            await patiently(self._add, written)
            self._news.set()

    async def run(self) -> None:
        while True:
            self._news.clear()
            if wait := await patiently(self._screen_next):
                with suppress(TimeoutError):
                    await asyncio.wait_for(self._news.wait(), wait)

    def screen(self, message: Incoming) -> None:
        if alarm := self._screener.check(message.text):
            store, urgent = self._store, alarm.urgency
            if urgent == "crisis":
                store.apply(store.keep_crisis(message.chat_id))
            chat = store.pseudonym(message.chat_id)
            name = store.pseudonym(f"{chat}:{urgent}:{message.unless_answered}")
            notice = replace(message, kind="alert", text="", urgent=urgent, raised_by=alarm.raised_by)
            self._alerts.add(name, chat, store.seal(notice), seen_seconds=QUIET_SECONDS)

    def _add(self, messages: Sequence[Incoming]) -> None:
        batch = self._redis.pipeline()
        for chat_id in {message.chat_id for message in messages}:
            name = self._store.key(chat_id, "unscreened")
            sealed = [self._store.seal(message) for message in messages if message.chat_id == chat_id]
            due = time.time() + LONGEST_REST_SECONDS if len(sealed) > BURST else 0
            batch.lpush(name, *sealed).ltrim(name, 0, MOST_OF_ONE_CHAT - 1).pexpire(name, self._keep_ms)
            batch.zadd(_TURNS, {name: due}, gt=True)
        batch.execute()

    def _screen_next(self) -> float:
        """Returns the seconds to wait. A message leaves its list only once it is screened, so a crash loses none."""
        started = time.time()
        messages, due = next(iter(self._redis.zrange(_TURNS, 0, 0, withscores=True)), (b"", inf))
        if due > started:
            return min(due - started, IDLE_SECONDS)
        sealed = self._redis.lindex(messages, 0) or b""
        with suppress(DecTSupError, msgspec.DecodeError):  # Expired, forgotten or damaged.
            self.screen(self._store.unseal(sealed, Incoming))
        now = time.time()
        self._done([_TURNS, messages], [sealed, now + min(REST * (now - started), LONGEST_REST_SECONDS)])
        return 0
