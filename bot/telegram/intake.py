"""Decides what each update is, and stores it. Telegram is told that an update has arrived only after this."""

import asyncio
import time
from collections.abc import Coroutine
from contextlib import suppress
from dataclasses import replace
from typing import Any

from telegram import Bot, CallbackQuery, ChatMember, Message, Update
from telegram.constants import ChatType, UpdateType
from telegram.error import TelegramError

from bot.telegram import texts
from bot.telegram.cards import read_tap
from bot.telegram.inbox import Inbox
from bot.telegram.logs import log
from bot.telegram.metrics import Metrics
from bot.telegram.records import Incoming, Kind, Refusal
from bot.telegram.screening import Screener
from bot.telegram.store import Store, patiently
from engine.settings import TelegramSettings

UPDATE_TYPES = (UpdateType.MESSAGE, UpdateType.EDITED_MESSAGE, UpdateType.CALLBACK_QUERY, UpdateType.MY_CHAT_MEMBER)
# Someone taken off the allow-list keeps their rights over their data.
OPEN_COMMANDS = ("privacy", "forget")
# The same notice goes to a chat at most once in so many seconds, so a flood cannot be turned into another.
QUIET_SECONDS: dict[Kind, float] = {"alert": 2, "closed": 2, "too_fast": 15, "full": 15, "group": 10}
UNADDRESSED_QUIET_SECONDS = 24 * 3600
# A reply leads with any emergency notice. It goes ahead instead if there is a queue, or the reply takes this long.
SHORT_BACKLOG = 2
GRACE_SECONDS = 0.5
MALFORMED = (ValueError, TypeError, KeyError, AttributeError)
BASICS = ("message_id", "date", "chat", "text", "caption")


def read_update(raw: Any, bot: Bot) -> Update | None:
    """A message with a part that the library cannot parse, as after a change at Telegram, is read without that part."""
    with suppress(*MALFORMED):
        return Update.de_json(raw, bot)
    with suppress(*MALFORMED):
        message = {"caption": " "} | {name: value for name, value in raw["message"].items() if name in BASICS}
        return Update.de_json({"update_id": raw["update_id"], "message": message}, bot)
    log.warning("Skipped an update that could not be read.")
    return None


class Intake:
    def __init__(
        self, bot: Bot, inbox: Inbox, store: Store, screener: Screener, settings: TelegramSettings, metrics: Metrics
    ) -> None:
        self._bot, self._inbox, self._store, self._screener = bot, inbox, store, screener
        self._settings, self._metrics = settings, metrics
        self._background: set[asyncio.Task[None]] = set()

    async def accept(self, update: Update) -> None:
        """Returns once the update is safe in Redis, or needs nothing."""
        name = f"{self._bot.id}:{update.update_id}"
        if query := update.callback_query:
            self._later(self._toast(query, await patiently(self._tap, name, query)))
        elif message := update.message or update.edited_message:
            if unscreened := await patiently(self._message, name, message, edited=update.message is None):
                self._later(self._screen_if_delayed(unscreened))
        elif change := update.my_chat_member:
            blocked = change.new_chat_member.status in (ChatMember.BANNED, ChatMember.LEFT)
            moment = time.time() if blocked else None
            await patiently(self._store.apply, self._store.keep_blocked_at(change.chat.id, moment))

    def _later(self, work: Coroutine[Any, Any, None]) -> None:
        task = asyncio.create_task(work)
        self._background.add(task)
        task.add_done_callback(self._background.discard)

    def _message(self, name: str, message: Message, *, edited: bool) -> Incoming | None:
        """Returns a question that is left for the engine to screen, because it should get there at once."""
        words = (message.text or message.caption or "").encode(errors="replace").decode()
        if not (words or message.effective_attachment):
            return None  # A service message, such as a pin.
        written = incoming = Incoming(name, "text", message.chat_id, message.message_id, time.time(), words)
        if message.chat.type != ChatType.PRIVATE:
            if not edited:
                self._in_group(written, message)
            return None
        if edited:
            incoming = replace(written, kind="edit", text="")
        elif not message.text:
            album = message.media_group_id and f"album:{message.media_group_id}"
            incoming = replace(written, name=album or name, kind="unreadable", text="")
        elif words.startswith("/"):
            incoming = replace(written, kind="command", text=words.split()[0][1:].partition("@")[0].lower())
        queued = self._admit(incoming, anyone=incoming.kind == "command" and incoming.text in OPEN_COMMANDS)
        engine_will_screen = queued and incoming.kind == "text"
        if engine_will_screen and self._inbox.messages.backlog()[0] <= SHORT_BACKLOG:
            return written
        self._screen(replace(written, unless_answered=engine_will_screen))
        return None

    async def _screen_if_delayed(self, question: Incoming) -> None:
        await asyncio.sleep(GRACE_SECONDS)
        if await patiently(self._inbox.messages.is_waiting, question.name):
            await patiently(self._screen, replace(question, unless_answered=True))

    def _in_group(self, incoming: Incoming, message: Message) -> None:
        """A bot that is an administrator sees every message, and should not answer them all."""
        replied_to = message.reply_to_message and message.reply_to_message.from_user
        mention = f"@{self._bot.username}".lower()
        first_word = next(iter(incoming.text.split()), "")
        command = first_word.startswith("/") and "@" not in first_word
        if command or mention in incoming.text.lower() or (replied_to and replied_to.id == self._bot.id):
            self._refuse(incoming, "group")
            self._screen(incoming)
        else:
            self._refuse(incoming, "group", UNADDRESSED_QUIET_SECONDS)

    def _tap(self, name: str, query: CallbackQuery) -> str:
        """Returns the toast."""
        user, data = query.from_user.id, query.data or ""
        tap = read_tap(self._store, user, data)
        if tap is None or query.message is None or query.message.chat.id != user:
            return texts.TAP_UNKNOWN
        if tap.repeated:
            return texts.TAP_REPEATED
        incoming = Incoming(name, "tap", user, query.message.message_id, time.time(), data)
        queued = self._admit(incoming, anyone=tap.button.action == "consent")
        return texts.TAP_RATED if queued and tap.button.action == "rate" else ""

    async def _toast(self, query: CallbackQuery, text: str) -> None:
        with suppress(TelegramError):  # Such as "query is too old". The tap still counts.
            await self._bot.answer_callback_query(query.id, text or None)

    def _admit(self, incoming: Incoming, *, anyone: bool) -> bool:
        settings = self._settings
        if settings.allowed and not anyone and incoming.chat_id not in settings.allowed + settings.clinicians:
            self._refuse(incoming, "closed")
            return False
        admission = self._inbox.messages.add(
            incoming.name,
            self._store.pseudonym(incoming.chat_id),
            self._store.seal(replace(incoming, cleared=incoming.chat_id in settings.clinicians)),
            backlog=settings.backlog,
            per_minute=settings.messages_per_minute,
        )
        if admission == "queued" or admission == "duplicate":
            self._metrics.updates.labels(admission).inc()
            return True
        self._refuse(incoming, admission)
        return False

    def _refuse(self, incoming: Incoming, refusal: Refusal, quiet_seconds: float | None = None) -> None:
        chat, quiet = self._store.pseudonym(incoming.chat_id), quiet_seconds or QUIET_SECONDS[refusal]
        notice = self._store.seal(replace(incoming, kind=refusal, text=""))
        self._inbox.refusals.add(f"{chat}:{refusal}:{quiet}", chat, notice, seen_seconds=quiet)
        self._metrics.updates.labels(refusal).inc()

    def _screen(self, written: Incoming) -> None:
        if alarm := self._screener.check(written.text):
            urgent, raised_by = alarm.urgency, alarm.raised_by
            if urgent == "crisis":
                self._store.apply(self._store.keep_crisis(written.chat_id))
            chat = self._store.pseudonym(written.chat_id)
            name = self._store.pseudonym(f"{chat}:{urgent}:{written.unless_answered}")
            notice = self._store.seal(replace(written, kind="alert", text="", urgent=urgent, raised_by=raised_by))
            self._inbox.alerts.add(name, chat, notice, seen_seconds=QUIET_SECONDS["alert"])
