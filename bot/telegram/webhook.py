"""A webhook that answers 200 only once the update is stored."""

import asyncio
import hmac
import json
import time
from contextlib import suppress

from starlette.applications import Starlette
from starlette.requests import Request
from starlette.responses import Response
from starlette.routing import Route
from telegram import Bot, WebhookInfo
from telegram.error import TelegramError

from bot.telegram.intake import Intake
from bot.telegram.logs import log
from bot.telegram.monitoring import Health
from bot.telegram.updates import UPDATE_TYPES, read_update

SECRET_HEADER = "X-Telegram-Bot-Api-Secret-Token"
MAX_BODY_BYTES = 1_000_000
PATIENCE_SECONDS = 5
WATCH_SECONDS = 15
RECENT_SECONDS = 15 * 60


async def register(bot: Bot, url: str, secret: str) -> None:
    # Over several connections, one chat's messages could overtake each other.
    await bot.set_webhook(url, secret_token=secret, allowed_updates=UPDATE_TYPES, max_connections=1)


async def watch(bot: Bot, url: str, health: Health) -> None:
    """Only Telegram can tell a webhook that it cannot reach from one that nobody writes to."""
    try:
        while True:
            with suppress(TelegramError):
                info = await bot.get_webhook_info()
                error = delivery_error(info, health.last_delivery) if info.url == url else "The webhook was replaced."
                if error and error != health.webhook_error:
                    log.warning("%s", error)
                health.webhook_error = error
            await asyncio.sleep(WATCH_SECONDS)
    finally:
        health.webhook_error = None


def delivery_error(info: WebhookInfo, last_delivery: float = 0) -> str | None:
    """Telegram never clears its last error, so that counts only while it is recent and updates are waiting."""
    failed = info.last_error_date.timestamp() if info.last_error_date else 0
    if info.url and info.pending_update_count and failed > max(last_delivery, time.time() - RECENT_SECONDS):
        return f"Telegram cannot deliver to the webhook: {info.last_error_message}"
    return None


def application(bot: Bot, intake: Intake, secret: str, health: Health) -> Starlette:
    async def receive(request: Request) -> Response:
        if not hmac.compare_digest(request.headers.get(SECRET_HEADER, "").encode(), secret.encode()):
            return Response(status_code=403)
        body = b""
        async for chunk in request.stream():
            body += chunk
            if len(body) > MAX_BODY_BYTES:
                return Response(status_code=413)
        try:
            raw = json.loads(body)
        except ValueError:
            return Response(status_code=400)
        try:
            # An unreadable update is confirmed too, or Telegram would hold back those behind it.
            if update := read_update(raw, bot):
                await asyncio.wait_for(intake.accept([update]), PATIENCE_SECONDS)
        except TimeoutError:
            return Response(status_code=503)  # Redis is down or full. Telegram will deliver it again.
        health.last_delivery = time.time()
        return Response()

    # Any path will do, whatever a proxy in front makes of the public one.
    return Starlette(routes=[Route("/{path:path}", receive, methods=["POST"])])
