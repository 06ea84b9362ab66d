"""Decides what each update is, and stores it. Telegram is told that an update has arrived only after this."""

import asyncio
import time
from collections.abc import Coroutine, Sequence
from contextlib import suppress
from dataclasses import dataclass, field, replace
from datetime import timedelta
from typing import Any

from telegram import Bot, CallbackQuery, ChatMember, Message, Update
from telegram.constants import ChatType
from telegram.error import TelegramError

from bot.telegram import texts
from bot.telegram.cards import read_tap
from bot.telegram.inbox import Inbox
from bot.telegram.metrics import Metrics
from bot.telegram.records import Incoming, Refusal
from bot.telegram.screen_queue import GRACE_SECONDS, ScreenQueue
from bot.telegram.store import Store, patiently
from engine.settings import TelegramSettings

# Someone taken off the allow-list keeps their rights over their data.
OPEN_COMMANDS = ("privacy", "forget")
# The same refusal goes to a chat at most once in so many seconds, so a flood cannot be turned into another.
QUIET_SECONDS: dict[Refusal, float] = {"closed": 2, "too_fast": 15, "full": 15, "group": 10}
UNADDRESSED_QUIET_SECONDS = 24 * 3600
SHORT_BACKLOG = 2  # With more waiting, an emergency notice goes ahead of its reply.
MOST_TOASTS = 10  # To one person at a time.


@dataclass
class _Batch:
    """What has come of the updates so far. Once a chat is turned away, the rest of its flood needs no call to Redis."""

    admitted: list[Incoming] = field(default_factory=list)
    unscreened: list[Incoming] = field(default_factory=list)
    left_to_engine: list[Incoming] = field(default_factory=list)
    toasts: list[tuple[CallbackQuery, str]] = field(default_factory=list)
    turned_away: dict[int, Refusal] = field(default_factory=dict)
    told: set[str] = field(default_factory=set)
    last_right: dict[int, str] = field(default_factory=dict)  # That a chat's last admitted message claimed.


class Intake:
    def __init__(
        self,
        bot: Bot,
        inbox: Inbox,
        store: Store,
        screen_queue: ScreenQueue,
        settings: TelegramSettings,
        metrics: Metrics,
    ) -> None:
        self._bot, self._inbox, self._store, self._screen_queue = bot, inbox, store, screen_queue
        self._settings, self._metrics = settings, metrics
        self._background: dict[asyncio.Task[None], int | None] = {}  # A toast has the id of the person who tapped.

    async def accept(self, updates: Sequence[Update]) -> None:
        """Returns once every update is safe in Redis, or needs nothing."""
        batch = await patiently(self._sort, updates)
        await self._screen_queue.add(batch.unscreened)
        if batch.admitted:
            await patiently(self._store.note_received, batch.admitted)
        for question in batch.left_to_engine:
            self._later(self._screen_if_delayed(question))
        for query, text in batch.toasts:
            if [*self._background.values()].count(query.from_user.id) < MOST_TOASTS:
                self._later(self._toast(query, text), query.from_user.id)

    def _later(self, work: Coroutine[Any, Any, None], user: int | None = None) -> None:
        task = asyncio.create_task(work)
        self._background[task] = user
        task.add_done_callback(self._background.pop)

    def _sort(self, updates: Sequence[Update]) -> _Batch:
        batch = _Batch()
        for update in updates:
            name = f"{self._bot.id}:{update.update_id}"
            if query := update.callback_query:
                batch.toasts.append((query, self._tap(batch, name, query)))
            elif update.message:
                self._message(batch, name, update.message)
            elif update.edited_message:
                self._edit(batch, name, update.edited_message)
            elif change := update.my_chat_member:
                blocked = change.new_chat_member.status in (ChatMember.BANNED, ChatMember.LEFT)
                self._store.apply(self._store.keep_blocked_at(change.chat.id, time.time() if blocked else None))
        return batch

    def _message(self, batch: _Batch, name: str, message: Message) -> None:
        written = _written(name, message)
        if not (written.text or message.effective_attachment):
            return  # A service message, such as a pin.
        if message.chat.type != ChatType.PRIVATE:
            self._in_group(batch, written, message)
            return
        incoming = _classified(written, message)
        command = incoming.text if incoming.kind == "command" else None
        queued = self._admit(batch, incoming, anyone=command in OPEN_COMMANDS, erases=command == "forget")
        if queued and written.text and command != "forget":
            batch.admitted.append(written)
        if queued and incoming.captioned and message.media_group_id:
            self._inbox.messages.skip(_album(message))
        engine_will_screen = queued and incoming.kind == "text"
        if engine_will_screen and self._inbox.messages.backlog()[0] <= SHORT_BACKLOG:
            batch.left_to_engine.append(written)
        elif command not in texts.COMMANDS or len(written.text.split()) > 1:
            batch.unscreened.append(replace(written, unless_answered=engine_will_screen))

    def _edit(self, batch: _Batch, name: str, message: Message) -> None:
        """Telegram also calls it an edit when a message gets a reaction, or a live location moves."""
        written = _written(name, message)
        is_edit = message.edit_date and written.text and not self._store.has_received(written)
        if is_edit and message.chat.type == ChatType.PRIVATE:
            batch.unscreened.append(written)
            if self._admit(batch, replace(written, kind="edit", text="")):
                batch.admitted.append(written)

    async def _screen_if_delayed(self, question: Incoming) -> None:
        await asyncio.sleep(GRACE_SECONDS)
        if await patiently(self._inbox.messages.is_waiting, question.name):
            await self._screen_queue.add([replace(question, unless_answered=True)])

    def _in_group(self, batch: _Batch, incoming: Incoming, message: Message) -> None:
        """A bot that is an administrator sees every message, and should not answer them all."""
        replied_to = message.reply_to_message and message.reply_to_message.from_user
        mention = f"@{self._bot.username}".lower()
        first_word = next(iter(incoming.text.split()), "")
        command = first_word.startswith("/") and "@" not in first_word
        if command or mention in incoming.text.lower() or (replied_to and replied_to.id == self._bot.id):
            self._refuse(batch, incoming, "group")
            batch.unscreened.append(incoming)
        else:
            self._refuse(batch, incoming, "group", UNADDRESSED_QUIET_SECONDS)

    def _tap(self, batch: _Batch, name: str, query: CallbackQuery) -> str:
        """Returns the toast."""
        user, data = query.from_user.id, query.data or ""
        tap = read_tap(self._store, user, data)
        if tap is None or query.message is None or query.message.chat.id != user:
            return texts.TAP_UNKNOWN
        if tap.repeated:
            return texts.TAP_REPEATED
        incoming = Incoming(name, "tap", user, query.message.message_id, time.time(), data)
        is_consent = tap.button.action == "consent"
        queued = self._admit(batch, incoming, anyone=is_consent, erases=is_consent and tap.button.value == ("no",))
        return texts.TAP_RATED if queued and tap.button.action == "rate" else ""

    async def _toast(self, query: CallbackQuery, text: str) -> None:
        with suppress(TelegramError):  # Such as "query is too old". The tap still counts.
            await self._bot.answer_callback_query(query.id, text or None)

    def _admit(self, batch: _Batch, incoming: Incoming, *, anyone: bool = False, erases: bool = False) -> bool:
        settings, store, chat_id = self._settings, self._store, incoming.chat_id
        if settings.allowed and not anyone and chat_id not in settings.allowed + settings.clinicians:
            self._refuse(batch, incoming, "closed")
            return False
        right = store.pseudonym(f"{chat_id}:{incoming.kind}") if erases else ""
        if right and batch.last_right.get(chat_id) == right:
            return True
        if chat_id in batch.turned_away and not right:
            self._refuse(batch, incoming, batch.turned_away[chat_id])
            return False
        admission = self._inbox.messages.add(
            incoming.name,
            store.pseudonym(chat_id),
            store.seal(replace(incoming, cleared=chat_id in settings.clinicians)),
            backlog=settings.backlog,
            per_minute=settings.messages_per_minute,
            right=right,
        )
        if admission == "queued" or admission == "duplicate":
            batch.last_right[chat_id] = right
            self._metrics.updates.labels(admission).inc()
            return True
        batch.turned_away[chat_id] = admission
        self._refuse(batch, incoming, admission)
        return False

    def _refuse(self, batch: _Batch, incoming: Incoming, refusal: Refusal, quiet_seconds: float | None = None) -> None:
        chat, quiet = self._store.pseudonym(incoming.chat_id), quiet_seconds or QUIET_SECONDS[refusal]
        name = f"{chat}:{refusal}:{quiet}"
        if name not in batch.told:
            batch.told.add(name)
            notice = self._store.seal(replace(incoming, kind=refusal, text="", file_id=""))
            self._inbox.refusals.add(name, chat, notice, seen_seconds=quiet)
        self._metrics.updates.labels(refusal).inc()


def _written(name: str, message: Message) -> Incoming:
    words = (message.text or message.caption or "").encode(errors="replace").decode()
    return Incoming(name, "text", message.chat_id, message.message_id, time.time(), words)


def _classified(written: Incoming, message: Message) -> Incoming:
    if written.text.startswith("/"):
        return replace(written, kind="command", text=written.text.split()[0][1:].partition("@")[0].lower())
    if voice := message.voice:
        seconds = voice.duration.total_seconds() if isinstance(voice.duration, timedelta) else voice.duration
        return replace(written, kind="voice", file_id=voice.file_id, seconds=seconds)
    if message.text:
        return written
    if written.text.strip():
        return replace(written, captioned=True)
    return replace(
        written, name=_album(message) if message.media_group_id else written.name, kind="unreadable", text=""
    )


def _album(message: Message) -> str:
    """Each picture comes as a message, and one reply does for them all."""
    return f"album:{message.media_group_id}"
