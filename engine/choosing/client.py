"""The call to the large model: it has a deadline, can return only ids, and is not made while the server is failing."""

import asyncio
import logging
import os
import threading
from collections.abc import Collection
from typing import Any

import msgspec
from langchain.chat_models import init_chat_model
from langchain_core.language_models import BaseChatModel
from langsmith import tracing_context

from engine.choosing.ballot import INSTRUCTIONS
from engine.choosing.destination import url_of
from engine.choosing.model import MOST_CHOSEN, VERDICTS, Choice, Failure
from engine.errors import DecTSupError
from engine.settings import LargeModelSettings

logger = logging.getLogger(__name__)

FIRST_REST, LONGEST_REST = 5.0, 600.0  # Seconds.
PROBE = "Messages from a patient:\n> When are you open?\n\nBranches:\n# The clinic\nB1 We are open on Mondays."


class LargeModel:
    def __init__(self, settings: LargeModelSettings) -> None:
        self._model, self._seconds = _chat_model(settings), settings.timeout_seconds
        self._is_down, self._rest = False, FIRST_REST
        self._recovery: asyncio.Task[None] | None = None
        # Only a coroutine can be cut off whatever the provider, and the caller's thread may run a loop of its own.
        self._loop = asyncio.new_event_loop()
        self._thread = threading.Thread(target=self._loop.run_forever, name="large-model", daemon=True)
        self._thread.start()

    def choose(self, ballot: str, ids: Collection[str]) -> Choice | Failure:
        if self._is_down:
            return "down"
        return asyncio.run_coroutine_threadsafe(self._choose(ballot, ids), self._loop).result()

    def check(self) -> bool:
        """Whether it gets an easy choice right. It raises if the server gives no reply."""
        try:
            choice = asyncio.run_coroutine_threadsafe(self._call(PROBE, ["B1"]), self._loop).result()
        except Exception as error:
            raise DecTSupError(f"No reply: {self._cause(error)}. Check large_model.name and .url.") from None
        return choice == Choice("answer", ("B1",))

    def close(self) -> None:
        asyncio.run_coroutine_threadsafe(self._end_recovery(), self._loop).result()
        self._loop.call_soon_threadsafe(self._loop.stop)
        self._thread.join()
        self._loop.close()

    async def _choose(self, ballot: str, ids: Collection[str]) -> Choice | Failure:
        try:
            choice = await self._call(ballot, ids)
        except Exception as error:  # The providers' errors share no base class.
            if not self._is_down:
                logger.warning("The large model failed (%s). Answering without it for now.", self._cause(error))
                self._is_down, self._recovery = True, asyncio.create_task(self._recover())
            return "slow" if isinstance(error, TimeoutError) else "down"
        self._rest = FIRST_REST
        return choice or "nonsense"

    async def _recover(self) -> None:
        """Nobody waits for these tries. Only a real ballot shortens the rest, as a slow server may pass the probe."""
        while self._is_down:
            await asyncio.sleep(self._rest)
            self._rest = min(2 * self._rest, LONGEST_REST)
            try:
                await self._call(PROBE, ["B1"])
            except Exception:
                continue
            self._is_down = False

    async def _end_recovery(self) -> None:
        if self._recovery:
            self._recovery.cancel()
            await asyncio.wait([self._recovery])

    async def _call(self, ballot: str, ids: Collection[str]) -> Choice | None:
        asked = self._model.with_structured_output(_schema(ids), include_raw=True)
        with tracing_context(enabled=False):  # With LANGSMITH_TRACING set, LangChain would upload the ballot.
            async with asyncio.timeout(self._seconds):
                said: Any = await asked.ainvoke([("system", INSTRUCTIONS), ("human", ballot)])
        try:
            choice = msgspec.convert(said["parsed"], Choice)
        except msgspec.ValidationError:
            return None
        return choice if all(name in ids for name in choice.ids) else None

    def _cause(self, error: Exception) -> str:
        """Never its text, in which a server may repeat the person's words."""
        if isinstance(error, TimeoutError):
            return f"it took more than {self._seconds:g} s"
        status = getattr(error, "status_code", None)
        return f"HTTP {status}" if status else type(error).__name__


def _chat_model(settings: LargeModelSettings) -> BaseChatModel:
    options: dict[str, Any] = {"temperature": 0, "max_retries": 0}
    if url := url_of(settings):
        options["base_url"] = url
        if settings.provider == "openai":  # Its client insists on a key, which a clinic's own server may not have.
            options["api_key"] = os.environ.get("OPENAI_API_KEY") or "none"
    try:
        model: BaseChatModel = init_chat_model(settings.name or "", **options)
    except ImportError as error:
        raise DecTSupError(f"large_model.name needs another package. {error}. See docs/large-model.md.") from None
    except Exception as error:
        cause = str(error).strip().partition("\n")[0]
        raise DecTSupError(f"Cannot use large_model.name {settings.name}: {cause}") from None
    return model


def _schema(ids: Collection[str]) -> dict[str, Any]:
    """A server that enforces it can say nothing else. Not all do, so the reply is checked too."""
    return {
        "title": "choice",
        "description": "The verdict, and the ids that it names.",
        "type": "object",
        "properties": {
            "verdict": {"type": "string", "enum": list(VERDICTS)},
            "ids": {"type": "array", "items": {"type": "string", "enum": list(ids)}, "maxItems": MOST_CHOSEN},
        },
        "required": ["verdict", "ids"],
        "additionalProperties": False,
    }
