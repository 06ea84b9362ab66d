"""Screens the messages that the engine will not reach at once, and queues their emergency notices.

The intake only stores them, because screening takes far longer than receiving. Chats then take turns, so that one
person's flood delays anyone else by a single message. Within a chat, the newest goes first.
"""

import asyncio
import time
from collections.abc import Sequence
from contextlib import suppress
from dataclasses import replace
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
IDLE_SECONDS = 1
_TURNS = f"{PREFIX}unscreened"  # The chats' lists, by when each was last served.

_DONE = """
local turns, messages = unpack(KEYS)
redis.call('LREM', messages, 1, ARGV[1])
if redis.call('EXISTS', messages) == 1 then redis.call('ZADD', turns, ARGV[2], messages)
else redis.call('ZREM', turns, messages) end
"""


class Lookout:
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
            if not await patiently(self._screen_next):
                with suppress(TimeoutError):  # Another process may have died and left some.
                    await asyncio.wait_for(self._news.wait(), IDLE_SECONDS)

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
            batch.lpush(name, *(self._store.seal(message) for message in messages if message.chat_id == chat_id))
            batch.ltrim(name, 0, MOST_OF_ONE_CHAT - 1).pexpire(name, self._keep_ms).zadd(_TURNS, {name: 0}, nx=True)
        batch.execute()

    def _screen_next(self) -> bool:
        """A message leaves its list only once it is screened, so a crash loses none."""
        waiting = self._redis.zrange(_TURNS, 0, 0)
        if not waiting:
            return False
        sealed = self._redis.lindex(waiting[0], 0) or b""
        with suppress(DecTSupError, msgspec.DecodeError):  # Expired, forgotten or damaged.
            self.screen(self._store.unseal(sealed, Incoming))
        self._done([_TURNS, waiting[0]], [sealed, time.time()])
        return True
