"""Decides the reply to each message and tap. It sends nothing, and whatever it does itself is safe to do again."""

import asyncio
import faulthandler
import sys
import time
from collections.abc import Callable, Iterable
from concurrent.futures import ThreadPoolExecutor
from dataclasses import replace
from functools import partial

from bot.telegram import account, browsing, notices, rendering, texts
from bot.telegram.cards import Tap, keyboard, read_tap
from bot.telegram.chat import Chat
from bot.telegram.inbox import Queue
from bot.telegram.layout import pack
from bot.telegram.metrics import Metrics
from bot.telegram.records import Memory, Outgoing, Plan
from engine.answering.reply import Offer, Request
from engine.api import Engine
from engine.conversation.model import Conversation
from engine.journal.entry import outcome_of

# A message that holds the engine this long ends the process, which counts as one of that message's attempts.
STUCK_SECONDS = 180
LASTING = ("topic", "aspect", "signs", "person", "forget")  # Offers that mean the same however long ago they were made.


class Dialogue:
    def __init__(self, engine: Engine, messages: Queue, metrics: Metrics, *, demo: bool) -> None:
        self._engine, self._messages, self._metrics, self._demo = engine, messages, metrics, demo
        self._examples = browsing.Examples(engine)
        self._engine_thread = ThreadPoolExecutor(1, "engine")

    async def warm_up(self) -> None:
        def load() -> None:
            self._engine.warm_up()
            self._examples.of("patient", False)

        await asyncio.get_running_loop().run_in_executor(self._engine_thread, load)

    def close(self) -> None:
        self._engine_thread.shutdown(cancel_futures=True)

    async def plan(self, chat: Chat, count_attempt: Callable[[], object]) -> Plan:
        """The engine takes one message at a time. Other work, such as a slow erasure, runs beside it."""
        incoming = chat.incoming
        if incoming.kind == "tap":
            tap = await asyncio.to_thread(read_tap, chat.store, chat.id, incoming.text)
            if tap is None:
                return chat.decline(texts.TAP_UNKNOWN)
            if tap.repeated:
                return Plan()
            is_thumbs_down = tap.button.action == "rate" and tap.button.value[1] == "no"
            if tap.button.action in ("rate", "role", "consent") and not is_thumbs_down:
                return await asyncio.to_thread(self._account_tap, chat, tap) + _settle(chat, tap)
            reply = await self._with_engine(chat, count_attempt, partial(self._library_tap, chat, tap))
            return reply + _settle(chat, tap)
        if incoming.kind == "text":
            return await self._with_engine(chat, count_attempt, partial(self._question, chat))
        if incoming.kind != "command":
            return notices.refusal(chat)
        if incoming.text in ("start", "topics", "me"):
            return await self._with_engine(chat, count_attempt, partial(self._library_command, chat))
        return await asyncio.to_thread(self._account_command, chat)

    async def _with_engine(self, chat: Chat, count_attempt: Callable[[], object], work: Callable[[], Plan]) -> Plan:
        def run() -> Plan:
            count_attempt()
            faulthandler.dump_traceback_later(STUCK_SECONDS, exit=True, file=sys.__stderr__ or 2)
            try:
                # The library can be emptied while the bot runs, and the engine then falls back on the sample.
                if self._engine.library.is_sample and not self._demo:
                    return notices.apology(chat, texts.NO_LIBRARY)
                return work()
            finally:
                faulthandler.cancel_dump_traceback_later()

        return await asyncio.get_running_loop().run_in_executor(self._engine_thread, run)

    def _account_command(self, chat: Chat) -> Plan:
        if chat.incoming.text == "forget":
            return account.forget(chat, self._engine.journal, self._messages)
        commands = {"new": account.new, "role": account.role, "privacy": account.privacy}
        return commands.get(chat.incoming.text, account.help_)(chat)

    def _library_command(self, chat: Chat) -> Plan:
        library = self._engine.library
        if chat.incoming.text == "topics":
            return browsing.topics(chat, library)
        if chat.incoming.text == "me":
            return self._answer(chat, "/me", self._memory(chat))
        examples = self._examples.of(chat.profile.role, chat.cleared)
        return browsing.start(chat, examples, self._versions(examples.values()), sample=library.is_sample)

    def _account_tap(self, chat: Chat, tap: Tap) -> Plan:
        value = tap.button.value
        if tap.button.action == "role":
            return account.set_role(chat, value[0])
        if tap.button.action == "consent":
            return account.set_consent(chat, self._engine.journal, value[0] == "yes")
        self._engine.journal.rate(int(value[0]), value[1] == "yes")
        return Plan()

    def _thumbs_down(self, chat: Chat, entry: int) -> Plan:
        """On the last reply, it leads to the next best trees."""
        self._engine.journal.rate(entry, helpful=False)
        memory, offer = self._memory(chat), Offer(texts.NOT_HELPFUL, "misread")
        return self._answer(chat, offer.text, memory, offer) if entry == memory.entry else Plan()

    def _library_tap(self, chat: Chat, tap: Tap) -> Plan:
        action, value = tap.button.action, tap.button.value
        if action == "rate":
            return self._thumbs_down(chat, int(value[0]))
        if action == "topic":
            return browsing.topics(chat, self._engine.library, int(value[0]), value[1:])
        if not self._current(chat, tap.card.sources):
            return chat.decline(texts.SOURCE_CHANGED)
        if action == "tree":
            return browsing.picture(chat, self._engine, *value)
        if action == "ask":
            return self._answer(chat, value[0], _dangers_of(self._memory(chat)))
        memory = self._memory(chat)
        offer = rendering.offer_of(tap.button) if action == "offer" else None
        if offer and offer.action in LASTING:
            return self._answer(chat, offer.text, memory, offer)
        if not (offer in memory.conversation.thread.offers if offer else memory.asking == tap.card_id):
            return chat.decline(texts.TAP_OUTDATED)
        return self._answer(chat, value[0], replace(memory, sources=memory.sources | tap.card.sources), offer)

    def _question(self, chat: Chat) -> Plan:
        return self._answer(chat, chat.incoming.text, self._memory(chat))

    def _answer(self, chat: Chat, text: str, memory: Memory, offer: Offer | None = None) -> Plan:
        store, profile = chat.store, chat.profile
        before = replace(memory.conversation, crisis=memory.conversation.crisis or store.in_crisis(chat.id))
        started = time.perf_counter()
        turn = self._engine.respond(
            Request(text, role=profile.role, offer=offer), before, clinician_documents=chat.cleared
        )
        seconds = time.perf_counter() - started
        reply, after = turn.reply, turn.conversation
        shown, settings, library = notices.once(chat, reply), chat.settings, self._engine.library
        entry = self._engine.journal.record(
            turn,
            channel="telegram",
            keep_text=profile.consent,
            milliseconds=1000 * seconds,
            owner=chat.id,
            key=chat.incoming.name,
            role=profile.role,
            typed=text,
            render=lambda each: rendering.plain_text(replace(each, reminder=shown.reminder), settings, library),
        )
        if reply.reason == "misread":
            self._engine.journal.rate(memory.entry, helpful=False)
        self._metrics.engine.observe(seconds)
        self._metrics.replies.labels(outcome_of(reply)).inc()

        asking = chat.card_id if reply.follow_up else memory.asking if after == before else None
        is_an_aside = not (turn.trace or reply.passages)
        kept = Memory(after, asking, memory.sources, memory.entry if is_an_aside else entry)
        writes = [store.keep_memory(chat.id, kept)]
        if reply.urgent == "crisis" or (after.crisis and not before.crisis):
            writes.append(store.keep_crisis(chat.id))
        documents = [cited.document for cited in reply.passages] + ([after.document] if after.document else [])
        documents += (each.document for each in reply.offers if each.document)
        sections = rendering.sections(shown, settings.emergency, library, settings.practice)
        plan = chat.say(sections, rendering.buttons(reply, entry), self._versions(documents))
        summary = tuple(map(Outgoing, pack(rendering.summary(shown))))
        return plan + Plan(summary, tuple(writes), texts.alert(shown, settings.emergency))

    def _memory(self, chat: Chat) -> Memory:
        """A tapped option is a document's own words, so a conversation that holds one ends when that text goes."""
        memory = chat.store.memory(chat.id)
        return memory if self._current(chat, memory.sources) else _dangers_of(memory)

    def _versions(self, documents: Iterable[str]) -> dict[str, str]:
        return {document: self._engine.library.fingerprint(document) or "" for document in documents}

    def _current(self, chat: Chat, sources: dict[str, str]) -> bool:
        library = self._engine.library
        return all(
            library.fingerprint(document) == version and (chat.cleared or library.audience(document) == "everyone")
            for document, version in sources.items()
        )


def _dangers_of(memory: Memory) -> Memory:
    """What outlasts a conversation that the person did not close themselves."""
    before = memory.conversation
    return Memory(Conversation(crisis=before.crisis, case=before.case.known_facts(), reports=before.reports))


def _settle(chat: Chat, tap: Tap) -> Plan:
    card = tap.card_after
    edit = Outgoing(keyboard=keyboard(tap.card_id, card), edits=chat.incoming.message_id)
    return Plan((edit,), (chat.store.keep_card(chat.id, tap.card_id, card),))
