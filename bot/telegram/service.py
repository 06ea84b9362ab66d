"""One `serve` process: puts the parts together, runs them, and drains them on a signal."""

import asyncio
import secrets
import signal
import sys
from collections.abc import Callable, Coroutine
from concurrent.futures import ThreadPoolExecutor
from contextlib import suppress
from functools import partial
from typing import Any, Literal

from telegram import BotCommandScopeAllPrivateChats

from bot.telegram import monitoring, notices, texts, webhook
from bot.telegram.api import insist, open_bot
from bot.telegram.chat import Chat
from bot.telegram.dialogue import Dialogue
from bot.telegram.inbox import Inbox
from bot.telegram.intake import Intake
from bot.telegram.lease import while_leading
from bot.telegram.listening import bind, listen
from bot.telegram.logs import log
from bot.telegram.metrics import Metrics
from bot.telegram.pacing import Pacer
from bot.telegram.polling import poll
from bot.telegram.records import Plan
from bot.telegram.screen_queue import ScreenQueue
from bot.telegram.screening import Screener
from bot.telegram.sender import Sender
from bot.telegram.store import Store, patiently
from bot.telegram.voice import Voice
from bot.telegram.worker import Tools, Worker
from engine.api import Engine
from engine.errors import DecTSupError
from engine.growth.grow import grow
from engine.growth.preparing import prepare_next
from engine.review.retention import trim

Part = Literal["intake", "worker"]

THREADS = 16
DRAIN_SECONDS = 20
FINISH_SECONDS = 8
TRIM_SECONDS = 3600
TYPING_WAIT_SECONDS = 0.25
# After each call to Redis or Telegram, a thread waits this long for a busy engine to give up the interpreter's lock.
# At Python's 5 ms, one long question held up the intake, and the notices behind it, for a second.
SWITCH_SECONDS = 0.0002


class Service:
    def __init__(self, engine: Engine, *, only: Part | None = None, demo: bool = False) -> None:
        self._engine, self._settings = engine, engine.settings.telegram
        self._receives, self._answers = only != "worker", only != "intake"
        self._redis, self._name = engine.journal.redis, secrets.token_hex(8)
        self._bot, self._health, self._metrics = open_bot(self._settings), monitoring.Health(), Metrics()
        keep_seconds = self._settings.inbox_hours * 3600
        self._store = Store(self._redis, engine.journal.vault, self._settings)
        self._inbox = Inbox.open(self._redis, self._name, keep_seconds)
        self._sender = Sender(self._bot, Pacer(self._redis, self._settings), self._store, self._metrics, keep_seconds)
        self._dialogue = Dialogue(engine, self._inbox.messages, self._metrics, demo=demo)
        self._screener = Screener(engine.models)
        self._screen_queue = ScreenQueue(self._redis, self._store, self._screener, self._inbox.alerts, keep_seconds)
        self._voice = Voice(self._bot, self._screen_queue, engine.settings, self._metrics)
        tools = Tools(engine.settings, self._store, self._screener, self._sender, self._metrics)
        self._workers = [
            Worker(self._inbox.alerts, self._plan_alert, tools),
            Worker(self._inbox.refusals, self._plan_refusal, tools),
            *([Worker(self._inbox.messages, self._plan_reply, tools)] if self._answers else []),
        ]
        self.stop = asyncio.Event()

    async def run_until_signalled(self) -> None:
        sys.setswitchinterval(SWITCH_SECONDS)
        for number in (signal.SIGTERM, signal.SIGINT):
            asyncio.get_running_loop().add_signal_handler(number, self.stop.set)
        await self.run()

    async def run(self) -> None:
        """Returns once `stop` is set and the work in hand is done."""
        asyncio.get_running_loop().set_default_executor(ThreadPoolExecutor(THREADS))
        try:
            async with asyncio.TaskGroup() as tasks:
                monitor = tasks.create_task(self._monitor())
                working: list[asyncio.Task[None]] = []
                receiving = tasks.create_task(self._start(lambda work: working.append(tasks.create_task(work))))
                await self.stop.wait()
                self._health.state = "stopping"
                receiving.cancel()
                await self._drain(working)
                monitor.cancel()
        except* DecTSupError as errors:
            raise _first(errors) from None
        finally:
            self._dialogue.close()
            await self._voice.close()
            await self._bot.shutdown()

    async def _start(self, launch: Callable[[Coroutine[Any, Any, None]], None]) -> None:
        await insist("reach Telegram", self._bot.initialize)
        log.info("Loading the models.")
        if self._answers:
            await self._dialogue.warm_up()
            await self._voice.warm_up()
        await asyncio.to_thread(self._screener.load)
        for queue in self._inbox.queues:
            await patiently(queue.create)
        for worker in self._workers:
            launch(worker.run())
        self._health.state = "ok"
        log.info("Ready: https://t.me/%s", self._bot.username)
        if self._receives:
            await self._receive()

    async def _receive(self) -> None:
        settings = self._settings
        intake = Intake(self._bot, self._inbox, self._store, self._screen_queue, settings, self._metrics)
        secret = settings.webhook_secret or self._store.pseudonym("webhook")

        async def lead() -> None:
            """Telegram allows one poller, so the others stand by."""
            menu = partial(self._bot.set_my_commands, list(texts.COMMANDS.items()), BotCommandScopeAllPrivateChats())
            async with asyncio.TaskGroup() as duties:
                duties.create_task(insist("set the command menu", menu))
                duties.create_task(self._grow())
                duties.create_task(self._trim())
                if url := settings.webhook_url:
                    await insist("set the webhook", partial(webhook.register, self._bot, url, secret))
                    await webhook.watch(self._bot, url, self._health)
                else:
                    await poll(self._bot, intake, self._health, settings.timeout_seconds)

        async with asyncio.TaskGroup() as tasks:
            tasks.create_task(self._screen_queue.run())
            if settings.webhook_url:
                try:
                    listener = bind(settings.webhook_host, settings.webhook_port)
                except OSError as error:
                    fix = "Change telegram.webhook_port, or start further processes with --only worker"
                    raise DecTSupError(f"Cannot listen for the webhook: {error.strerror}. {fix}.") from None
                tasks.create_task(listen(webhook.application(self._bot, intake, secret, self._health), listener))
            await while_leading(self._redis, self._name, settings.takeover_seconds / 2, lead)

    async def _grow(self) -> None:
        while self._settings.grow_seconds:
            await asyncio.sleep(self._settings.grow_seconds)
            try:
                await asyncio.to_thread(grow, self._engine.settings, self._engine.journal)
                await asyncio.to_thread(prepare_next, self._engine.settings)
            except Exception as error:  # Answering matters more, and the next round takes up the same entries.
                log.error("The trees could not grow. `dectsup grow` shows why.", exc_info=error)

    async def _trim(self) -> None:
        while days := self._engine.settings.privacy.journal_days:
            await patiently(trim, self._engine.journal, days)
            await asyncio.sleep(TRIM_SECONDS)

    async def _monitor(self) -> None:
        if port := self._settings.monitor_port:
            try:
                listener = bind(self._settings.monitor_host, port)
            except OSError as error:  # Usually a second process on the same machine.
                log.warning("No /health or /metrics here: %s. Change telegram.monitor_port.", error.strerror)
                return
            pages = monitoring.application(self._health, self._metrics, self._inbox.messages, self._redis)
            await listen(pages, listener)

    async def _drain(self, working: list[asyncio.Task[None]]) -> None:
        """Whatever is left when time runs out stays in Redis for the next worker."""
        if not working:
            return
        log.info("Finishing the messages in hand.")
        with suppress(TimeoutError):
            async with asyncio.timeout(DRAIN_SECONDS):
                while self._receives and self._answers and (await patiently(self._inbox.messages.backlog))[0]:
                    await asyncio.sleep(0.1)
        for worker in self._workers:
            worker.stop()
        _, unfinished = await asyncio.wait(working, timeout=FINISH_SECONDS)
        for task in unfinished:
            task.cancel()

    async def _plan_reply(self, chat: Chat, count_attempt: Callable[[], object]) -> Plan:
        answer = partial(self._dialogue.plan, count_attempt=count_attempt)
        if chat.incoming.kind not in ("text", "voice"):
            return await self._voice.plan(chat, answer)
        typing = asyncio.create_task(self._sender.show_typing(chat.id))
        try:
            return await self._voice.plan(chat, answer)
        finally:
            # Arriving after the reply, it would show for five seconds more.
            await asyncio.wait([typing], timeout=TYPING_WAIT_SECONDS)

    async def _plan_alert(self, chat: Chat, _: object) -> Plan:
        return await asyncio.to_thread(notices.alert, self._inbox.messages, chat)

    async def _plan_refusal(self, chat: Chat, _: object) -> Plan:
        return notices.refusal(chat)


def _first(error: BaseException) -> BaseException:
    return _first(error.exceptions[0]) if isinstance(error, BaseExceptionGroup) else error
