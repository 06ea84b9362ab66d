"""The engine as other code calls it."""

import gc
import time
from collections.abc import Callable, Iterable
from dataclasses import replace
from functools import cached_property
from itertools import chain
from pathlib import Path
from typing import TYPE_CHECKING, Self, get_args

from cachetools import LRUCache, TTLCache

from engine.answering.reply import Method, Reply, Request, Role
from engine.conversation.model import Conversation, Turn
from engine.corrections.model import Corrections
from engine.documents.model import Audience, Document
from engine.errors import DecTSupError
from engine.journal.journal import Journal, open_journal
from engine.journal.quoted import branches_quoted
from engine.review.teaching import Teacher
from engine.settings import Settings, load_settings

if TYPE_CHECKING:
    from langchain_core.documents import Document as LangChainDocument

    from engine.choosing.chooser import Chooser
    from engine.library.importing import Summary
    from engine.library.library import Library
    from engine.models.models import Models
    from engine.review.review import Review
    from engine.turn.answerer import Answerer

MAX_CONVERSATIONS = 10_000


class Engine:
    """Each part is loaded on first use."""

    def __init__(self, settings: Settings | None = None, *, models: "Models | None" = None, channel: str = "python"):
        self.settings = settings or load_settings()
        self._channel = channel
        self._library: Library | None = None
        lifetime = 60 * self.settings.telegram.conversation_minutes
        self._conversations: TTLCache[str, Conversation] = TTLCache(MAX_CONVERSATIONS, lifetime)
        self._in_crisis = LRUCache[str, bool](MAX_CONVERSATIONS)  # That outlasts the person's words.
        self._last_entries: TTLCache[str, int] = TTLCache(MAX_CONVERSATIONS, lifetime)
        if models:
            self.models = models

    @cached_property
    def models(self) -> "Models":
        from engine.models.models import Models

        return Models(self.settings.models.folder)

    @cached_property
    def journal(self) -> Journal:
        return open_journal(self.settings)

    @property
    def library(self) -> "Library":
        """The current snapshot, reopened when the library changes. One from another version is first analysed again."""
        from engine.library.library import open_library
        from engine.library.upgrading import upgrade

        if self._library is None:  # Never later, when someone is waiting for an answer.
            upgrade(self.settings, processes=False)
            self._library = open_library(self.settings)
        elif self._library.stale():
            self._library = open_library(self.settings)
            gc.unfreeze()
            gc.collect()  # Caches hold old snapshots in cycles, and each keeps its files open and on disk.
        return self._library

    @property
    def corrections(self) -> Corrections:
        """The edits to the trees that are in force."""
        return self._teacher.corrections(self.library)

    @cached_property
    def review(self) -> "Review":
        from engine.review.review import Review

        return Review(self)

    @cached_property
    def chooser(self) -> "Chooser | None":
        if not self.settings.large_model.name:
            return None
        from engine.choosing.chooser import Chooser

        return Chooser(self.settings.large_model)

    def warm_up(self) -> None:
        """Load ahead what the first questions would wait for. Worth it in a process that answers many.

        It ends with `gc.freeze`, since a collection that visits all of that holds a reply up for half a second.
        """
        _ = self.chooser  # A bad setting is reported now, and not at the first question.
        self._answerer.warm_up(self.library)
        gc.collect()
        gc.freeze()

    def respond(
        self,
        request: Request,
        conversation: Conversation,
        *,
        method: Method = "lattice",
        clinician_documents: bool | None = None,
        library: "Library | None" = None,
        corrections: Corrections | None = None,
        large_model: bool = True,
    ) -> Turn:
        """Answer one turn. Nothing is remembered or journalled. Unless `clinician_documents` says, the role decides.

        Without `large_model`, the one in the settings is not asked.
        """
        library = library or self.library
        turn = self._answerer.answer(
            library,
            request,
            conversation,
            method=method,
            clinician_documents=request.role == "clinician" if clinician_documents is None else clinician_documents,
            corrections=corrections or self._teacher.corrections(library),
            chooser=self.chooser if large_model else None,
        )
        return replace(turn, quoted=branches_quoted(turn.reply, library))

    def ask(
        self,
        text: str,
        *,
        chat: str | None = None,
        role: Role = "patient",
        method: Method = "lattice",
        keep_text: bool = False,
        clinician_documents: bool | None = None,
    ) -> Reply:
        """Answer a question, and journal its path. Questions with the same `chat` form a conversation."""
        return self.take_turn(Request(text, chat, role), method, keep_text, clinician_documents).reply

    def take_turn(
        self,
        request: Request,
        method: Method,
        keep_text: bool,
        clinician_documents: bool | None,
        *,
        render: Callable[[Reply], str] | None = None,
    ) -> Turn:
        """As `ask` does, but it returns the whole turn, with its trace. `render` gives the text that will be sent."""
        text, chat, role = request.text, request.chat, request.role
        for value, choices in ((role, get_args(Role)), (method, get_args(Method))):
            if value not in choices:
                raise DecTSupError(f"{value!r} is not one of: {', '.join(choices)}.")
        started = time.perf_counter()
        text = text.encode(errors="replace").decode()  # A terminal in another encoding yields lone surrogates.
        earlier = (
            Conversation()
            if chat is None
            else self._conversations.get(chat, Conversation(crisis=chat in self._in_crisis))
        )
        turn = self.respond(
            replace(request, text=text), earlier, method=method, clinician_documents=clinician_documents
        )
        if chat is not None:
            self._conversations[chat] = turn.conversation
            if turn.conversation.crisis:
                self._in_crisis[chat] = True
        milliseconds = 1000 * (time.perf_counter() - started)
        entry = self.journal.record(
            turn,
            channel=self._channel,
            owner=chat,
            keep_text=keep_text,
            milliseconds=milliseconds,
            role=role,
            typed=text,
            render=render,
        )
        if chat is not None and turn.reply.reason == "misread":
            self.journal.rate(self._last_entries.get(chat, 0), helpful=False)
        elif chat is not None and (turn.trace or turn.reply.passages):
            self._last_entries[chat] = entry
        return turn

    def add_documents(
        self,
        sources: "str | Path | Iterable[str | Path | Document | LangChainDocument]",
        *,
        reserve: bool = False,
        audience: Audience | None = None,
    ) -> "Summary":
        """Add files, folders, or the output of any LangChain loader. The summary lists what was skipped."""
        from engine.documents.langchain import from_langchain
        from engine.documents.reading import read_paths
        from engine.library.importing import add_documents

        given = [sources] if isinstance(sources, str | Path) else list(sources)
        documents = chain(
            read_paths(source for source in given if isinstance(source, str | Path)),
            (source for source in given if isinstance(source, Document)),
            from_langchain(source for source in given if not isinstance(source, str | Path | Document)),
        )
        return add_documents(self.settings, documents, reserve=reserve, audience=audience)

    def close(self) -> None:
        if "journal" in vars(self):
            self.journal.redis.close()
        if chooser := vars(self).pop("chooser", None):
            chooser.close()

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        self.close()

    @cached_property
    def _teacher(self) -> Teacher:
        return Teacher(self.journal)

    @cached_property
    def _answerer(self) -> "Answerer":
        from engine.turn.answerer import Answerer

        return Answerer(self.models, self.settings.answering.min_confidence)
