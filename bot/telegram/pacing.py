"""Keeps all workers together inside Telegram's flood limits."""

from typing import Any

import redis
from telegram.constants import FloodLimit

from bot.telegram.store import PREFIX
from engine.settings import TelegramSettings

# A short window spreads the sends out, so that network delays cannot bunch a second's worth together.
WINDOW_MS = 200
FLIGHT_MS = 2000  # The longest that a send which has not returned keeps others out of its chat.
GROUP_SECONDS = 60 / FloodLimit.MESSAGES_PER_MINUTE_PER_GROUP
# Ordinary messages wake this much later than an emergency notice that waits for the same moment.
HEAD_START_SECONDS = 0.02

_ASK = """
local chat, recent = unpack(KEYS)
local interval, allowance, window, flight = tonumber(ARGV[1]), tonumber(ARGV[2]), tonumber(ARGV[3]), tonumber(ARGV[4])
local wait = redis.call('PTTL', chat)
if interval > 0 and wait > 0 then return math.min(wait, interval) end
local clock = redis.call('TIME')
local now = clock[1] * 1000 + math.floor(clock[2] / 1000)
local earlier = tonumber(redis.call('LINDEX', recent, allowance - 1))
if earlier and earlier <= now and now < earlier + window then return earlier + window - now end
redis.call('LTRIM', recent, 0, 2 * allowance)
redis.call('LPUSH', recent, now)
if interval > 0 then redis.call('SET', chat, '', 'PX', interval + flight) end
return 0
"""


class Pacer:
    def __init__(self, client: redis.Redis, settings: TelegramSettings) -> None:
        self._ask: Any = client.register_script(_ASK)
        self._redis = client
        self._allowance = settings.sends_per_second * WINDOW_MS // 1000
        self._private_seconds = settings.chat_interval_seconds

    def interval(self, chat_id: int) -> float:
        return GROUP_SECONDS if chat_id < 0 else self._private_seconds

    def ask(self, chat: str, interval: float, *, urgent: bool) -> float:
        """Takes a place to send and returns 0, or returns the seconds to wait before asking again."""
        allowance = self._allowance + (max(1, self._allowance // 5) if urgent else 0)
        keys = [f"{PREFIX}pace:{chat}", f"{PREFIX}pace"]
        wait: float = self._ask(keys, [int(interval * 1000), allowance, WINDOW_MS, FLIGHT_MS]) / 1000
        return wait + HEAD_START_SECONDS if wait and not urgent else wait

    def pause(self, chat: str, seconds: float) -> None:
        """Ends a send. The chat is free again `seconds` from now."""
        if seconds:
            self._redis.set(f"{PREFIX}pace:{chat}", "", px=max(1, int(seconds * 1000)))
