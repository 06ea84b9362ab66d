"""Queues on Redis Streams that lose nothing and keep each chat in order.

Every chat has its own stream of messages, its lane. Only the oldest message of a lane has an entry in the shared stream
of turns, which the workers read as a consumer group; finishing a turn enters the lane's next message. So no two workers
ever hold the same chat, and a busy chat cannot starve the others.

Every operation is safe to repeat, since a dropped connection hides whether it ran.
"""

import time
from collections.abc import Collection, Sequence
from dataclasses import dataclass, replace
from itertools import starmap
from typing import Any, Literal

import redis

from bot.telegram.records import Write
from bot.telegram.store import PREFIX

Admission = Literal["queued", "duplicate", "too_fast", "full"]
GROUP = "workers"
# Telegram repeats an update for up to a day. Its numbering can restart, so there is no high-water mark.
SEEN_SECONDS = 25 * 3600
SET_ASIDE = f"{PREFIX}set-aside"
UNLIMITED = 2**31

_ADD = """
local seen, lane, turns, waiting, rate = unpack(KEYS)
local name, chat, payload, now, keep_ms, seen_ms, backlog, per_minute, right = unpack(ARGV)
if redis.call('EXISTS', seen) == 1 then return 'duplicate' end
local count = redis.call('INCR', rate)  -- A full server refuses a script at its first write, if that needs memory.
if count == 1 then redis.call('EXPIRE', rate, 60) end
redis.call('ZREMRANGEBYSCORE', waiting, 0, now - keep_ms / 1000)
local is_full = redis.call('ZCARD', waiting) >= tonumber(backlog)
local limit = count > tonumber(per_minute) and 'too_fast' or is_full and 'full'
if limit and right == '' then return limit end
local last = limit and redis.call('XREVRANGE', lane, '+', '-', 'COUNT', 1)[1]
if last and last[2][6] == right then return 'duplicate' end
local entry = redis.call('XADD', lane, '*', 'name', name, 'payload', payload, 'right', right)
if redis.call('XLEN', lane) == 1 then redis.call('XADD', turns, '*', 'chat', chat, 'entry', entry) end
redis.call('PEXPIRE', lane, keep_ms)
redis.call('ZADD', waiting, now, name)
redis.call('SET', seen, '', 'PX', seen_ms)
return 'queued'
"""
# Opens the scripts whose first key is the stream of turns and whose first arguments are the group and the consumer.
_HOLD = """
local function hold(turn)
  if #redis.call('XPENDING', KEYS[1], ARGV[1], turn, turn, 1, ARGV[2]) == 0 then return false end
  return #redis.call('XCLAIM', KEYS[1], ARGV[1], ARGV[2], 0, turn, 'JUSTID') == 1
end
"""
_TOUCH = _HOLD + "for i = 3, #ARGV do hold(ARGV[i]) end"
_NOTE = (
    _HOLD
    + """
if not hold(ARGV[3]) then return 0 end
redis.call('HSET', KEYS[2], ARGV[5], ARGV[6])
redis.call('PEXPIRE', KEYS[2], ARGV[4])
for i = 3, #KEYS do
  local value, keep_ms = ARGV[2 * i + 1], ARGV[2 * i + 2]
  if value == '' then redis.call('DEL', KEYS[i]) else redis.call('SET', KEYS[i], value, 'PX', keep_ms) end
end
return 1
"""
)
_FINISH = """
local turns, lane, waiting, progress = unpack(KEYS)
local group, turn, chat, entry, name = unpack(ARGV)
redis.call('XACK', turns, group, turn)
redis.call('XDEL', turns, turn)
redis.call('DEL', progress)
redis.call('ZREM', waiting, name)
if redis.call('XDEL', lane, entry) == 0 then return end
local following = redis.call('XRANGE', lane, '-', '+', 'COUNT', 1)[1]
if following then redis.call('XADD', turns, '*', 'chat', chat, 'entry', following[1]) else redis.call('DEL', lane) end
"""
_COMPACT = """
local entries, keep_ms = redis.call('XRANGE', KEYS[1], '-', '+'), redis.call('PTTL', KEYS[1])
redis.call('DEL', KEYS[1])
for _, entry in ipairs(entries) do redis.call('XADD', KEYS[1], entry[1], unpack(entry[2])) end
redis.call('PEXPIRE', KEYS[1], keep_ms)
"""


@dataclass(frozen=True)
class Job:
    """A turn in a worker's hands, with however far an earlier worker got."""

    turn: str
    chat: str  # A pseudonym.
    entry: str
    name: str
    payload: bytes | None  # None once it has expired.
    attempts: int
    plan: bytes | None
    sent: int


class Queue:
    def __init__(self, client: redis.Redis, name: str, consumer: str, keep_seconds: float) -> None:
        self.name = name
        self._redis: Any = client
        self._consumer = consumer
        self._keep_ms = int(keep_seconds * 1000)
        self._turns, self._waiting = self._key("turns"), self._key("waiting")
        self._add, self._touch, self._note, self._finish, self._compact = (
            client.register_script(script) for script in (_ADD, _TOUCH, _NOTE, _FINISH, _COMPACT)
        )

    def add(
        self,
        name: str,
        chat: str,
        payload: bytes,
        *,
        seen_seconds: float = SEEN_SECONDS,
        backlog: int = UNLIMITED,
        per_minute: int = UNLIMITED,
        right: str = "",
    ) -> Admission:
        """Queues a message, unless one of that name came in the last `seen_seconds` or a limit is reached.

        One that claims a `right`, such as erasure, passes the limits, unless the same claim is last in its lane.
        """
        keys = [self._key("seen", name), self._key("lane", chat), self._turns, self._waiting, self._key("rate", chat)]
        limits = [self._keep_ms, int(seen_seconds * 1000), backlog, per_minute]
        admission: Admission = self._add(keys, [name, chat, payload, time.time(), *limits, right]).decode()
        return admission

    def skip(self, name: str) -> None:
        self._redis.set(self._key("seen", name), "", ex=SEEN_SECONDS)

    def take(self, count: int, wait_seconds: float) -> list[Job]:
        arguments = ["GROUP", GROUP, self._consumer, "COUNT", count, "BLOCK", int(wait_seconds * 1000)]
        try:
            streams = self._redis.execute_command("XREADGROUP", *arguments, "STREAMS", self._turns, ">")
        except redis.ResponseError as error:
            if "NOGROUP" not in str(error):
                raise
            self.create()
            return []
        return [self._job(*turn) for _, turns in streams or () for turn in turns]

    def create(self) -> None:
        try:
            self._redis.xgroup_create(self._turns, GROUP, id="0", mkstream=True)
        except redis.ResponseError as error:
            if "BUSYGROUP" not in str(error):
                raise

    def take_over(self, count: int, idle_seconds: float) -> list[Job]:
        """The turns of workers that have gone silent. A first attempt is never recorded, so one is assumed."""
        self.create()
        jobs: list[Job] = []
        cursor = b"0-0"
        while len(jobs) < count:
            cursor, turns, *_ = self._redis.xautoclaim(
                self._turns, GROUP, self._consumer, int(idle_seconds * 1000), cursor, count - len(jobs)
            )
            jobs += [replace(job, attempts=max(1, job.attempts)) for job in starmap(self._job, turns)]
            if cursor == b"0-0":
                break
        return jobs

    def touch(self, turns: Collection[str]) -> None:
        """Shows that this worker is still at work on these turns."""
        self._touch([self._turns], [GROUP, self._consumer, *turns])

    def holds(self, job: Job) -> bool:
        return bool(self._redis.xpending_range(self._turns, GROUP, job.turn, job.turn, 1, self._consumer))

    def note(
        self, job: Job, field: Literal["attempts", "plan", "sent"], value: bytes | int, writes: Sequence[Write] = ()
    ) -> bool:
        """Records progress, and makes `writes` in the same step. False if another worker has taken the job over."""
        keys = [self._turns, self._key("job", job.turn), *(write.key for write in writes)]
        values = [part for write in writes for part in (write.value, int(write.seconds * 1000))]
        return bool(self._note(keys, [GROUP, self._consumer, job.turn, self._keep_ms, field, value, *values]))

    def finish(self, job: Job) -> None:
        keys = [self._turns, self._key("lane", job.chat), self._waiting, self._key("job", job.turn)]
        self._finish(keys, [GROUP, job.turn, job.chat, job.entry, job.name])

    def set_aside(self, job: Job, cause: str) -> None:
        """Leaves the operator a trace of a message that kept failing, without its words."""
        self._redis.xadd(SET_ASIDE, {"name": job.name, "cause": cause}, maxlen=1000)

    def compact(self, chat: str) -> None:
        """Rebuilds a lane, because a stream keeps the bytes of deleted entries while their neighbours live."""
        self._compact([self._key("lane", chat)])

    def is_waiting(self, name: str) -> bool:
        return self._redis.zscore(self._waiting, name) is not None

    def backlog(self) -> tuple[int, float]:
        """How many messages are unanswered, and the age in seconds of the oldest."""
        now = time.time()
        live = (self._waiting, now - self._keep_ms / 1000, "+inf")
        oldest = self._redis.zrangebyscore(*live, start=0, num=1, withscores=True)
        return self._redis.zcount(*live), now - oldest[0][1] if oldest else 0.0

    def _job(self, turn: bytes, fields: dict[bytes, bytes]) -> Job:
        chat, entry = fields[b"chat"].decode(), fields[b"entry"].decode()
        batch = self._redis.pipeline(transaction=False)
        batch.xrange(self._key("lane", chat), entry, entry).hgetall(self._key("job", turn.decode()))
        found, progress = batch.execute()
        message = found[0][1] if found else {}
        return Job(
            turn=turn.decode(),
            chat=chat,
            entry=entry,
            name=message.get(b"name", b"").decode(),
            payload=message.get(b"payload"),
            attempts=int(progress.get(b"attempts", 0)),
            plan=progress.get(b"plan"),
            sent=int(progress.get(b"sent", 0)),
        )

    def _key(self, *parts: str) -> str:
        return PREFIX + ":".join((self.name, *parts))


@dataclass(frozen=True)
class Inbox:
    """Three queues, so that neither questions nor refusals can hold up an emergency notice."""

    messages: Queue
    refusals: Queue
    alerts: Queue

    @classmethod
    def open(cls, client: redis.Redis, consumer: str, keep_seconds: float) -> "Inbox":
        return cls(*(Queue(client, name, consumer, keep_seconds) for name in ("messages", "refusals", "alerts")))

    @property
    def queues(self) -> tuple[Queue, ...]:
        return self.messages, self.refusals, self.alerts
