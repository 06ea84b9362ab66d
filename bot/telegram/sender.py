"""Gets one message to its chat, at Telegram's pace and through its failures."""

import asyncio
import time
from collections.abc import Callable
from contextlib import suppress
from itertools import count
from typing import Literal

from telegram import Bot, InlineKeyboardButton, InlineKeyboardMarkup, LinkPreviewOptions, ReplyParameters
from telegram.constants import ChatAction, ParseMode
from telegram.error import BadRequest, ChatMigrated, Forbidden, InvalidToken, RetryAfter, TelegramError

from bot.telegram.api import REJECTED, backoff, explain
from bot.telegram.logs import log
from bot.telegram.metrics import Metrics
from bot.telegram.pacing import Pacer
from bot.telegram.records import Incoming, Outgoing
from bot.telegram.store import Store, patiently
from engine.errors import DecTSupError

Outcome = Literal["sent", "refused", "unreachable", "taken_over"]
NO_PREVIEW = LinkPreviewOptions(is_disabled=True)


class Sender:
    def __init__(self, bot: Bot, pacer: Pacer, store: Store, metrics: Metrics, keep_seconds: float) -> None:
        self._bot, self._pacer, self._store, self._metrics = bot, pacer, store, metrics
        self._keep_seconds = keep_seconds

    async def send(self, incoming: Incoming, message: Outgoing, still_mine: Callable[[], bool]) -> Outcome:
        chat = self._store.pseudonym(incoming.chat_id)
        interval = 0 if message.edits else self._pacer.interval(incoming.chat_id)

        def clearance() -> Outcome | float:
            if not still_mine():
                return "taken_over"
            expired = time.time() > incoming.received + self._keep_seconds
            if expired or self._store.blocked_at(incoming.chat_id) >= incoming.received:
                return "unreachable"
            return self._pacer.ask(chat, interval, urgent=incoming.kind == "alert")

        attempts = count()
        while True:
            wait = await patiently(clearance)
            if isinstance(wait, str):
                return wait
            if not wait:
                try:
                    outcome = await self._try(incoming.chat_id, message)
                except TelegramError as error:
                    # A time-out hides whether the message arrived. Sending it twice beats losing it.
                    failures = next(attempts)
                    wait = backoff(error, failures)
                    self._metrics.sends.labels("flooded" if isinstance(error, RetryAfter) else "failed").inc()
                    if failures % 12 == 3:
                        log.warning("Could not send a message: %s. Trying again.", explain(error))
                    await patiently(self._pacer.pause, chat, wait if isinstance(error, RetryAfter) else interval)
                else:
                    self._metrics.sends.labels(outcome).inc()
                    await patiently(self._pacer.pause, chat, interval)  # The gap counts from the message's arrival.
                    return outcome
            await asyncio.sleep(wait)

    async def show_typing(self, chat_id: int) -> None:
        with suppress(TelegramError):
            await self._bot.send_chat_action(chat_id, ChatAction.TYPING)

    async def _try(self, chat_id: int, message: Outgoing) -> Outcome:
        try:
            await self._call(chat_id, message)
        except InvalidToken:
            raise DecTSupError(REJECTED) from None
        except (Forbidden, ChatMigrated):
            await patiently(self._store.apply, self._store.keep_blocked_at(chat_id, time.time()))
            return "unreachable"
        except BadRequest:
            # An edit only tidies buttons, so it is no loss if they are unchanged or their message is gone.
            return "sent" if message.edits else "refused"
        return "sent"

    async def _call(self, chat_id: int, message: Outgoing) -> None:
        rows = [[InlineKeyboardButton(label, callback_data=data) for label, data in row] for row in message.keyboard]
        markup = InlineKeyboardMarkup(rows) if rows else None
        if message.edits:
            await self._bot.edit_message_reply_markup(chat_id, message.edits, reply_markup=markup)
        elif message.photo:
            await self._bot.send_photo(chat_id, message.photo, caption=message.html, parse_mode=ParseMode.HTML)
        else:
            await self._bot.send_message(
                chat_id,
                message.html,
                parse_mode=ParseMode.HTML,
                reply_markup=markup,
                link_preview_options=NO_PREVIEW,
                reply_parameters=(
                    ReplyParameters(message.reply_to, allow_sending_without_reply=True) if message.reply_to else None
                ),
            )
