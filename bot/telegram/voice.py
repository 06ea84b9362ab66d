"""Turns a voice note into a question, and says so in the reply."""

import asyncio
from collections.abc import Awaitable, Callable
from dataclasses import replace
from itertools import count

from telegram import Bot
from telegram.constants import MessageLimit
from telegram.error import BadRequest, TelegramError

from bot.telegram import confirming, voice_texts
from bot.telegram.api import backoff, explain
from bot.telegram.chat import Chat
from bot.telegram.layout import length, pack, paragraphs
from bot.telegram.logs import log
from bot.telegram.metrics import Metrics
from bot.telegram.records import Outgoing, Plan
from bot.telegram.screen_queue import GRACE_SECONDS, ScreenQueue
from bot.telegram.store import patiently
from engine.errors import DecTSupError
from engine.settings import Settings
from engine.speech.model import Heard
from engine.speech.transcriber import Transcriber

MOST_NOTES = 8  # In hand at once. Each takes one of the worker's slots, and the rest must stay free for text.
MOST_BYTES_A_SECOND = 70_000  # Opus at its highest rate.
DOWNLOAD_TRIES = 5

Answer = Callable[[Chat], Awaitable[Plan]]


class Voice:
    def __init__(self, bot: Bot, screen_queue: ScreenQueue, settings: Settings, metrics: Metrics) -> None:
        self._bot, self._screen_queue, self._metrics = bot, screen_queue, metrics
        self._most_seconds = settings.voice.max_seconds
        self._transcriber = Transcriber(settings.voice, settings.models.folder)
        self._in_hand = 0

    async def warm_up(self) -> None:
        if self._most_seconds:
            await asyncio.to_thread(self._transcriber.fetch)

    async def close(self) -> None:
        await self._transcriber.close()

    async def plan(self, chat: Chat, answer: Answer) -> Plan:
        """Every message and tap passes here, since a dose can come turns after the note that it rests on."""
        incoming = chat.incoming
        if incoming.kind != "voice":
            plan = await confirming.plan(chat, answer)
            return _with_line(plan, voice_texts.ONLY_THE_CAPTION) if incoming.captioned else plan
        if refusal := self._refusal(incoming.seconds):
            self._metrics.notes.labels("refused").inc()
            return chat.decline(refusal)
        heard = await self._listen(incoming.file_id)
        self._metrics.notes.labels(heard.verdict).inc()
        if heard.verdict != "speech":
            await patiently(self._screen_queue.screen, replace(incoming, text=heard.words))
            return chat.decline(voice_texts.NOT_HEARD[heard.verdict].format(seconds=self._most_seconds))
        question = replace(incoming, kind="text", text=f"{heard.words} {incoming.text}".strip(), file_id="")
        return await self._answer(replace(chat, incoming=question), answer, heard.words)

    def _refusal(self, seconds: float) -> str | None:
        if not self._most_seconds:
            return voice_texts.TURNED_OFF
        if seconds > self._most_seconds:
            return voice_texts.TOO_LONG.format(seconds=self._most_seconds)
        return voice_texts.BUSY if self._in_hand >= MOST_NOTES else None

    async def _listen(self, file_id: str) -> Heard:
        self._in_hand += 1
        try:
            ogg = await self._download(file_id)
            return Heard("too_long") if ogg is None else await self._transcriber.hear(ogg)
        except TelegramError as error:
            log.warning("Could not download a voice note: %s.", explain(error))
        except DecTSupError as error:
            log.error("Could not transcribe a voice note. %s", error)
        finally:
            self._in_hand -= 1
        return Heard("damaged")

    async def _download(self, file_id: str) -> bytes | None:
        """Into memory. None if it is larger than any note within the limit."""
        attempts = count(1)
        while True:
            try:
                file = await self._bot.get_file(file_id)
                if (file.file_size or 0) > MOST_BYTES_A_SECOND * self._most_seconds:
                    return None
                return bytes(await file.download_as_bytearray())
            except TelegramError as error:
                failures = next(attempts)
                if isinstance(error, BadRequest) or failures == DOWNLOAD_TRIES:
                    raise
                await asyncio.sleep(backoff(error, failures))

    async def _answer(self, chat: Chat, answer: Answer, words: str) -> Plan:
        """The intake had no words to screen, so the notice goes ahead from here if the reply is slow or fails."""
        planning = asyncio.ensure_future(confirming.plan(chat, answer, heard=words))
        await asyncio.wait([planning], timeout=GRACE_SECONDS)
        if not planning.done() or planning.exception():
            await patiently(self._screen_queue.screen, replace(chat.incoming, unless_answered=not planning.done()))
        plan = await planning
        return plan if confirming.asks(plan) else _with_line(plan, voice_texts.HEARD.format(words=words))


def _with_line(plan: Plan, line: str) -> Plan:
    """In the same bubble if it fits, and first, unless an urgent notice leads."""
    if not plan.messages:
        return plan
    first, *rest = plan.messages
    added = "\n".join(pack(paragraphs(line, style="i")))
    if first.photo or length(first.html + added) + 2 > MessageLimit.MAX_TEXT_LENGTH:
        apart = Outgoing(added, reply_to=first.reply_to)
        return replace(plan, messages=(first, apart, *rest) if plan.notice else (apart, first, *rest))
    html = "\n\n".join((first.html, added) if plan.notice else (added, first.html))
    return replace(plan, messages=(replace(first, html=html), *rest))
