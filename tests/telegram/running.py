"""The real bot in a thread, and an engine whose replies a test can foresee."""

import asyncio
import threading
import traceback
from concurrent.futures import Future
from dataclasses import replace

from bot.telegram.service import Service
from engine.answering.reply import Citation, FollowUp, Reply, Step
from engine.api import Engine
from engine.conversation.model import Conversation, Turn
from tests.telegram.server import TOKEN

QUICK = {"chat_interval_seconds": 0.02, "timeout_seconds": 1.5, "takeover_seconds": 2, "monitor_port": None}


def configured(settings, telegram, **changes):
    changes = {"token": TOKEN, "api_url": telegram.url, **QUICK, **changes}
    return replace(settings, telegram=replace(settings.telegram, **changes))


class ScriptedEngine(Engine):
    """Quotes the first path of the document that a conversation names, and shows what it was told as the fact.

    "ask" draws a follow-up, "explode" an exception, and "hold" keeps the engine busy until `release` is set.
    """

    def __init__(self, settings, models):
        super().__init__(settings, models=models)
        self.release, self.holding, self.heard = threading.Event(), threading.Event(), []

    def warm_up(self):
        self.models.load_all()

    def respond(self, request, conversation, *, method="lattice", clinician_documents=True, large_model=True):
        self.heard.append((request, conversation, clinician_documents))
        if "explode" in request.text:
            raise ValueError(f"cannot read {request.text}")
        if "hold" in request.text:
            self.holding.set()
            assert self.release.wait(60)
        messages = (*conversation.messages, request.text)
        said = " / ".join(messages)
        named = [entry.id for entry in self.library.entries if entry.id in said]
        if "kill myself" in request.text:
            return Turn(Reply("no_answer", "crisis", reason="crisis"), replace(conversation, crisis=True), said)
        if not named:
            return Turn(Reply("no_answer", reason="not_covered"), conversation, said)
        compiled = self.library.compiled(named[0])
        path, document = compiled.paths[0], compiled.document
        reply = Reply(
            "answer",
            answer=path.quote[0].of(document.text),
            chain=(Step("premise", path.premises[0].node.text, 0, "condition", "met", said),),
            passages=(Citation(document.id, document.title, "", document.text, 0, len(document.text)),),
            follow_up=FollowUp("Which applies?", ("Under 12", "12 or over")) if "ask" in request.text else None,
            path=path.id,
        )
        return Turn(reply, Conversation(messages, document.id, crisis=conversation.crisis), said, (said,))


class RunningBot:
    def __init__(self, engine, **options):
        self.engine, self.service, self.ended = engine, Service(engine, **options), Future()
        self.redis, self._loop = engine.journal.redis, Future()
        threading.Thread(target=self._run, daemon=True).start()

    def _run(self):
        async def main():
            self._loop.set_result(asyncio.get_running_loop())
            await self.service.run()

        try:
            self.ended.set_result(asyncio.run(main()))
        except BaseException as error:
            traceback.print_exc()
            self.ended.set_exception(error)

    def signal(self):
        self._loop.result().call_soon_threadsafe(self.service.stop.set)

    def stop(self):
        if not self.ended.done():
            self.signal()
            self.ended.result(60)
        self.engine.close()
