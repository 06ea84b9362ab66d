"""The one way into Redis."""

import logging
import time
from collections.abc import Callable
from typing import Any

import redis
from redis.backoff import NoBackoff
from redis.retry import Retry

from engine.errors import DecTSupError
from engine.journal.embedded import EmbeddedConnection
from engine.settings import Settings

FORMAT = 1
TIMEOUT_SECONDS = 30  # Blocking reads must ask for less.
PATIENCE_SECONDS = 120
OLDEST_VERSION = 7
FULL = "Redis is full. Raise its maxmemory, or delete old entries with `dectsup trim`."
READ_ONLY = "That Redis is a read-only replica. Point redis.url at the primary."
_EVEN_IF_FULL = "#!lua flags=allow-oom\nreturn redis.call(ARGV[1], KEYS[1], unpack(ARGV, 2))"

logger = logging.getLogger(__name__)


def key(*parts: object) -> str:
    return ":".join(map(str, ("dectsup", *parts)))


def connect(settings: Settings) -> redis.Redis:
    """Return a thread-safe client whose replies are bytes. Without a URL it restarts the embedded server as needed."""
    try:
        client = redis.Redis.from_pool(_pool(settings))
        _wait_until(lambda: not client.info("persistence")["loading"])
        _refuse_unsuitable(client)
        write_even_if_full(client, "SETNX", key("format"), FORMAT)
        found = int(client.get(key("format")) or FORMAT)
    except (redis.RedisError, ValueError) as error:
        raise DecTSupError(explain(error, settings)) from None
    if found > FORMAT:
        client.close()
        raise DecTSupError(f"The data in Redis has format {found}, and this version reads {FORMAT}. Upgrade dectsup.")
    return client


def explain(error: Exception, settings: Settings) -> str:
    if isinstance(error, redis.OutOfMemoryError):
        return FULL
    if isinstance(error, redis.ReadOnlyError):
        return READ_ONLY
    fix = "Check redis.url, or unset it to use the embedded server" if settings.redis.url else "See its redis.log"
    return f"Cannot use Redis ({str(error).rstrip('.')}). {fix}."


def write_even_if_full(client: redis.Redis, command: str, name: str, *values: str | bytes | int) -> None:
    """For the few bytes without which a full server could be neither read nor erased."""
    client.eval(_EVEN_IF_FULL, 1, name, command, *values)


def check_writable(client: redis.Redis) -> None:
    """Raises what any write would, and changes nothing."""
    client.set(key("never-set"), "", xx=True)


def _refuse_unsuitable(client: redis.Redis) -> None:
    state = client.info()
    problem = None
    if int(str(state["redis_version"]).split(".")[0]) < OLDEST_VERSION:
        problem = f"Redis {state['redis_version']} is too old. Use version {OLDEST_VERSION} or later, or Valkey."
    elif state.get("cluster_enabled"):
        problem = "That Redis is a cluster. Use a single primary, with or without replicas."
    elif state.get("role") == "slave":
        problem = READ_ONLY
    if problem:
        client.close()
        raise DecTSupError(problem)


def compact(client: redis.Redis) -> None:
    """Rewrite Redis's files, so that what was deleted is gone from the disk too."""
    try:
        if client.info("persistence")["aof_enabled"]:
            _in_background(client, client.bgrewriteaof, "aof_last_bgrewrite_status")
        if client.config_get("save")["save"]:
            _in_background(client, client.bgsave, "rdb_last_bgsave_status")
    except redis.ResponseError as error:
        logger.warning(
            "Redis would not rewrite its files (%s). Erased text stays there, encrypted, till it does.", error
        )


def _in_background(client: redis.Redis, start: Callable[[], object], status: str) -> None:
    def idle() -> bool:
        state = client.info("persistence")
        return not any(
            state[job] for job in ("aof_rewrite_in_progress", "aof_rewrite_scheduled", "rdb_bgsave_in_progress")
        )

    # A rewrite that is under way began before the deletion, so it does not count.
    _wait_until(idle)
    try:
        start()
    except redis.ResponseError as error:
        if "in progress" not in str(error):
            raise
    _wait_until(idle)
    if client.info("persistence")[status] != "ok":
        raise DecTSupError("Redis could not rewrite its files. Check its disk space and its log.")


def _pool(settings: Settings) -> redis.ConnectionPool:
    options: dict[str, Any] = {"protocol": 2, "socket_timeout": TIMEOUT_SECONDS, "socket_connect_timeout": 5}
    if settings.redis.url:
        # After a failover, only a new connection finds the new primary. The refused write did nothing.
        failover = Retry(NoBackoff(), 1, (redis.ReadOnlyError,))
        return redis.ConnectionPool.from_url(settings.redis.url, retry=failover, **options)
    folder = settings.home / "redis"
    return redis.ConnectionPool(EmbeddedConnection, folder=folder, programs=settings.models.folder, **options)


def _wait_until(done: Callable[[], bool]) -> None:
    deadline = time.monotonic() + PATIENCE_SECONDS
    while not done():
        if time.monotonic() > deadline:
            raise DecTSupError(f"Redis was still busy with its files after {PATIENCE_SECONDS} s. Try again.")
        time.sleep(0.02)
