"""Works through one queue: plans each reply once, sends it, and only then acknowledges."""

import asyncio
import time
from collections.abc import Awaitable, Callable
from dataclasses import dataclass, replace
from functools import partial
from itertools import count

import msgspec
import redis

from bot.telegram import notices
from bot.telegram.chat import Chat
from bot.telegram.inbox import Job, Queue
from bot.telegram.logs import log
from bot.telegram.metrics import Metrics
from bot.telegram.records import Incoming, Outgoing, Plan
from bot.telegram.screening import Screener
from bot.telegram.sender import Sender
from bot.telegram.store import Store, patiently, wait_for_redis
from engine.errors import DecTSupError
from engine.settings import Settings

MAX_ATTEMPTS = 3
SLOTS = 32  # Chats in hand at once. Most of them are waiting on Telegram, not on the engine.
WAIT_SECONDS = 0.5

# Makes a chat's plan. It calls its second argument just before the work that might crash the process.
Planner = Callable[[Chat, Callable[[], object]], Awaitable[Plan]]


@dataclass(frozen=True)
class Tools:
    settings: Settings
    store: Store
    screener: Screener
    sender: Sender
    metrics: Metrics


class Worker:
    def __init__(self, queue: Queue, planner: Planner, tools: Tools) -> None:
        self._queue, self._planner, self._tools = queue, planner, tools
        self._takeover = tools.settings.telegram.takeover_seconds
        self._active: dict[str, asyncio.Task[None]] = {}
        self._next_takeover = 0.0
        self._stopping = False

    def stop(self) -> None:
        """`run` takes nothing more, and returns when what is in hand is done."""
        self._stopping = True

    async def run(self) -> None:
        async with asyncio.TaskGroup() as tasks:
            heartbeat = tasks.create_task(self._beat())
            while not self._stopping:
                if len(self._active) >= SLOTS:
                    await asyncio.wait(self._active.values(), return_when=asyncio.FIRST_COMPLETED)
                    continue
                for job in await patiently(self._take, SLOTS - len(self._active)):
                    if job.turn not in self._active:
                        self._active[job.turn] = tasks.create_task(self._work(job))
            await asyncio.gather(*self._active.values())
            heartbeat.cancel()

    def _take(self, most: int) -> list[Job]:
        try:
            if time.monotonic() >= self._next_takeover:
                self._next_takeover = time.monotonic() + self._takeover / 5
                if jobs := self._queue.take_over(most, self._takeover):
                    self._tools.metrics.takeovers.inc(len(jobs))
                    return jobs
            return self._queue.take(most, WAIT_SECONDS)
        except redis.RedisError:
            # After an outage every worker looks silent. Give the living time to show otherwise.
            self._next_takeover = time.monotonic() + self._takeover
            raise

    async def _beat(self) -> None:
        while True:
            await asyncio.sleep(self._takeover / 5)
            if self._active:
                await patiently(self._queue.touch, list(self._active))

    async def _work(self, job: Job) -> None:
        try:
            if chat := await self._open(job):
                planned = await self._plan(job, chat)
                if planned is None or not await self._deliver(job, chat, planned):
                    return
                self._tools.metrics.latency.observe(time.time() - chat.incoming.received)
            await patiently(self._queue.finish, job)
        finally:
            del self._active[job.turn]

    async def _open(self, job: Job) -> Chat | None:
        if job.payload is None:
            return None
        tools = self._tools
        try:
            return Chat(tools.store.unseal(job.payload, Incoming), tools.store, tools.screener, tools.settings)
        except (DecTSupError, msgspec.DecodeError):
            await self._set_aside(job, "it is damaged")
            return None

    async def _plan(self, job: Job, chat: Chat) -> tuple[Outgoing, ...] | None:
        """The messages to send, once they are safely stored. None if another worker has the job now."""
        if job.plan:
            return chat.store.unseal(job.plan, tuple[Outgoing, ...])
        plan = await self._attempt(job, chat)
        stored = await patiently(self._queue.note, job, "plan", chat.store.seal(plan.messages), plan.writes)
        return plan.messages if stored else None

    async def _attempt(self, job: Job, chat: Chat) -> Plan:
        cause, outages = "its worker died", count()
        while job.attempts < MAX_ATTEMPTS:
            try:
                return await self._planner(chat, partial(self._count_attempt, job))
            except redis.RedisError as error:
                await wait_for_redis(error, next(outages))  # No fault of the message's.
            except Exception as error:
                log.error("Could not answer a message.", exc_info=error)
                job, cause = replace(job, attempts=job.attempts + 1), type(error).__name__
        await self._set_aside(job, cause)
        return notices.apology(chat)

    def _count_attempt(self, job: Job) -> None:
        if job.attempts:
            self._queue.note(job, "attempts", job.attempts + 1)

    async def _deliver(self, job: Job, chat: Chat, messages: tuple[Outgoing, ...]) -> bool:
        """Whether the job is still this worker's to finish."""
        send = partial(self._tools.sender.send, chat.incoming, still_mine=partial(self._queue.holds, job))
        for number in range(job.sent, len(messages)):
            outcome = await send(messages[number])
            if outcome == "refused":
                await self._set_aside(job, "Telegram refused the reply")
                return await send(notices.apology(chat).messages[0]) != "taken_over"
            if outcome != "sent":
                return outcome != "taken_over"
            if number + 1 < len(messages) and not await patiently(self._queue.note, job, "sent", number + 1):
                return False
        return True

    async def _set_aside(self, job: Job, cause: str) -> None:
        log.error("Set a message aside: %s.", cause)
        self._tools.metrics.set_aside.inc()
        await patiently(self._queue.set_aside, job, cause)
