"""Picks one process, among all that share a Redis, for work that must not be done twice."""

import asyncio
from collections.abc import Callable, Coroutine
from contextlib import suppress
from typing import Any

import redis

from bot.telegram.store import PREFIX, patiently

_HOLD = """
local holder = redis.call('GET', KEYS[1])
if holder and holder ~= ARGV[1] then return 0 end
redis.call('SET', KEYS[1], ARGV[1], 'PX', ARGV[2])
return 1
"""


async def while_leading(
    client: redis.Redis, consumer: str, seconds: float, work: Callable[[], Coroutine[Any, Any, None]]
) -> None:
    """Runs `work` whenever this process has the lease, which passes on `seconds` after its holder falls silent."""
    hold, keys = client.register_script(_HOLD), [f"{PREFIX}leader"]
    working = None
    try:
        async with asyncio.TaskGroup() as tasks:
            while True:
                if await patiently(hold, keys, [consumer, int(seconds * 1000)]):
                    working = working or tasks.create_task(work())
                elif working:
                    working.cancel()
                    working = None
                await asyncio.sleep(seconds / 5)
    finally:
        with suppress(redis.RedisError):
            await asyncio.to_thread(hold, keys, [consumer, 1])
