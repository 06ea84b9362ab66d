"""/health and /metrics."""

import time
from collections.abc import Iterator
from contextlib import contextmanager, suppress

import redis
from prometheus_client import CONTENT_TYPE_LATEST, generate_latest
from starlette.applications import Starlette
from starlette.requests import Request
from starlette.responses import JSONResponse, Response
from starlette.routing import Route

from bot.telegram.inbox import Queue
from bot.telegram.metrics import Metrics
from engine.journal.connection import check_writable

SILENCE_SECONDS = 90
REDIS_FAULTS: dict[type, str] = {redis.OutOfMemoryError: "Redis is full", redis.ReadOnlyError: "Redis is read-only"}


class Health:
    def __init__(self) -> None:
        self.state = "starting"
        self.webhook_error: str | None = None
        self.last_delivery = 0.0
        self._last_poll: float | None = None

    @contextmanager
    def polling(self) -> Iterator[None]:
        self.heard_from_telegram()
        try:
            yield
        finally:
            self._last_poll = None

    def heard_from_telegram(self) -> None:
        self._last_poll = time.monotonic()

    def status(self) -> str:
        silent = self._last_poll is not None and time.monotonic() - self._last_poll > SILENCE_SECONDS
        return "cannot receive updates" if silent else self.webhook_error or self.state


def application(health: Health, metrics: Metrics, messages: Queue, client: redis.Redis) -> Starlette:
    def report(_: Request) -> Response:
        try:
            check_writable(client)
            waiting, age = messages.backlog()
        except redis.RedisError as error:
            return JSONResponse({"status": REDIS_FAULTS.get(type(error), "cannot reach Redis")}, 503)
        status = health.status()
        body = {"status": status, "backlog": waiting, "oldest_seconds": round(age, 1)}
        return JSONResponse(body, 200 if status == "ok" else 503)

    def scrape(_: Request) -> Response:
        with suppress(redis.RedisError):
            waiting, age = messages.backlog()
            metrics.backlog.set(waiting)
            metrics.oldest.set(age)
        return Response(generate_latest(metrics.registry), media_type=CONTENT_TYPE_LATEST)

    return Starlette(routes=[Route("/health", report), Route("/metrics", scrape)])
