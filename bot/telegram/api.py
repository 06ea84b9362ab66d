"""The connection to the Bot API, and which of its failures are worth another try."""

import asyncio
from collections.abc import Awaitable, Callable
from datetime import timedelta
from itertools import count
from typing import TypeVar

from telegram import Bot
from telegram.error import BadRequest, Conflict, EndPointNotFound, InvalidToken, RetryAfter, TelegramError
from telegram.request import HTTPXRequest

from bot.telegram.logs import log
from engine.errors import DecTSupError
from engine.settings import TelegramSettings

T = TypeVar("T")

LONGEST_BACKOFF_SECONDS = 5.0
REJECTED = "Telegram rejected the token. Check telegram.token against the one that @BotFather shows."


def open_bot(settings: TelegramSettings) -> Bot:
    def request() -> HTTPXRequest:
        seconds = settings.timeout_seconds
        return HTTPXRequest(read_timeout=seconds, write_timeout=seconds, connect_timeout=seconds, pool_timeout=seconds)

    root = settings.api_url.rstrip("/")
    return Bot(
        settings.token or "", f"{root}/bot", f"{root}/file/bot", request=request(), get_updates_request=request()
    )


def backoff(error: TelegramError, failures: int) -> float:
    """The seconds to wait before trying a call again."""
    if not isinstance(error, RetryAfter):
        return min(0.25 * 2.0 ** min(failures, 10), LONGEST_BACKOFF_SECONDS)
    wait = error.retry_after
    return wait.total_seconds() if isinstance(wait, timedelta) else wait


async def insist(purpose: str, call: Callable[[], Awaitable[T]]) -> T:
    """Repeats a harmless call until Telegram takes it. `purpose` completes "Could not ..."."""
    attempts = count()
    while True:
        try:
            return await call()
        except (InvalidToken, EndPointNotFound):  # The second is how a raw call reports a revoked token.
            raise DecTSupError(REJECTED) from None
        except BadRequest as error:
            raise DecTSupError(f"Could not {purpose}. Telegram says: {error.message}.") from None
        except TelegramError as error:
            failures = next(attempts)
            if failures % 12 == 0:
                log.warning("Could not %s: %s. Trying again.", purpose, explain(error))
            await asyncio.sleep(backoff(error, failures))


def explain(error: TelegramError) -> str:
    """The error's own message is withheld, since it can hold the token."""
    if isinstance(error, Conflict):
        return "another program is polling with this token, or has set a webhook; stop it"
    return f"Telegram did not answer properly ({type(error).__name__}); if this lasts, check the network and api_url"
