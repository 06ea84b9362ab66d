"""A webhook that answers 200 only once the update is stored."""

import asyncio
import hmac
import json

from starlette.applications import Starlette
from starlette.requests import Request
from starlette.responses import Response
from starlette.routing import Route
from telegram import Bot

from bot.telegram.intake import Intake
from bot.telegram.updates import UPDATE_TYPES, read_update

SECRET_HEADER = "X-Telegram-Bot-Api-Secret-Token"
MAX_BODY_BYTES = 1_000_000
PATIENCE_SECONDS = 5


async def register(bot: Bot, url: str, secret: str) -> None:
    # Over several connections, one chat's messages could overtake each other.
    await bot.set_webhook(url, secret_token=secret, allowed_updates=UPDATE_TYPES, max_connections=1)


def application(bot: Bot, intake: Intake, secret: str) -> Starlette:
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
        return Response()

    # Any path will do, whatever a proxy in front makes of the public one.
    return Starlette(routes=[Route("/{path:path}", receive, methods=["POST"])])
