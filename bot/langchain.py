"""The engine as a LangChain retriever, and as a tool for agents."""

import asyncio
import threading
from typing import Any, Literal

from langchain_core.callbacks import CallbackManagerForRetrieverRun
from langchain_core.documents import Document
from langchain_core.retrievers import BaseRetriever
from langchain_core.runnables import RunnableConfig
from langchain_core.tools import ArgsSchema, BaseTool
from langsmith import tracing_context
from pydantic import BaseModel, ConfigDict, Field

from bot import wording
from bot.protocol import reply_object
from bot.showing.text import as_text
from engine.answering.reply import Reply, Role
from engine.api import Engine

_ONE_AT_A_TIME = threading.Lock()  # `batch` and agents call from several threads.


class _Asker(BaseModel):
    model_config = ConfigDict(arbitrary_types_allowed=True)

    engine: Engine = Field(default_factory=lambda: Engine(channel="langchain"), exclude=True)
    role: Role = "patient"
    clinician_documents: bool = False
    keep_text: bool = False

    def _ask(self, question: str, chat: str | None = None) -> Reply:
        with _ONE_AT_A_TIME:
            return self.engine.ask(
                question,
                chat=chat,
                role=self.role,
                keep_text=self.keep_text,
                clinician_documents=self.clinician_documents,
            )


class DecTSupRetriever(_Asker, BaseRetriever):
    """Any urgent notice, then the passages of cautions that the person meets, then the answer's own and the rest.

    An excerpt's passages follow a notice that says so, since a chain may read nothing but the documents' text.
    """

    k: int = Field(default=4, ge=1)

    # With LANGSMITH_TRACING set, LangChain would upload every question.
    def invoke(self, *arguments: Any, **options: Any) -> list[Document]:
        with tracing_context(enabled=False):
            return super().invoke(*arguments, **options)

    async def ainvoke(self, *arguments: Any, **options: Any) -> list[Document]:
        with tracing_context(enabled=False):
            return await super().ainvoke(*arguments, **options)

    def _get_relevant_documents(
        self, query: str, *, run_manager: CallbackManagerForRetrieverRun, k: int | None = None
    ) -> list[Document]:
        if k is not None and k < 1:
            raise ValueError(f"k must be 1 or more, not {k}.")
        reply = self._ask(query)
        about = reply_object(reply, self.engine.settings.emergency, self.engine.library)
        met = {quote.passage for quote in wording.met_cautions(reply)}
        kept = sorted(enumerate(about.pop("passages")), key=lambda pair: (pair[0] != 0, pair[0] not in met))
        passages = sorted(kept[: k or self.k], key=lambda pair: pair[0] not in met)
        notices = about["notices"][: bool(reply.urgent) + bool(reply.excerpts)]
        return [Document(notice, metadata={**about, "passage": None}) for notice in notices] + [
            Document(
                cited.pop("text"),
                id=f"{cited['document']}#char={cited['start']},{cited['end']}",
                metadata={**about, **cited, "passage": number},
            )
            for number, cited in passages
        ]

    async def _aget_relevant_documents(self, query: str, *, run_manager: Any, k: int | None = None) -> list[Document]:
        return await asyncio.to_thread(self._get_relevant_documents, query, run_manager=run_manager.get_sync(), k=k)


class _Question(BaseModel):
    question: str = Field(
        description="The person's own words, with any age, weight, duration, lab value and medicine that they gave."
    )


class DecTSupTool(_Asker, BaseTool):
    """Gives the reply as text, with its JSON as the artifact. Calls in one agent thread form a conversation."""

    name: str = "ask_medical_library"
    description: str = (
        "Answers a question about a symptom, a condition or a medicine by quoting the branch of a library document"
        " that applies to the person. It may ask for a missing fact, show an excerpt when it cannot tell which branch"
        " applies, or decline. Pass on its notices, quotes and cautions unchanged. Do not choose among an excerpt's"
        " branches, and do not answer from memory when it declines."
    )
    args_schema: ArgsSchema | None = _Question
    response_format: Literal["content", "content_and_artifact"] = "content_and_artifact"
    return_direct: bool = True  # So that no model rewords a dose or drops a notice.

    def run(self, *arguments: Any, **options: Any) -> Any:
        with tracing_context(enabled=False):
            return super().run(*arguments, **options)

    async def arun(self, *arguments: Any, **options: Any) -> Any:
        with tracing_context(enabled=False):
            return await super().arun(*arguments, **options)

    def _run(self, question: str, config: RunnableConfig) -> tuple[str, dict[str, Any]]:
        # The application names the conversation: a model could name someone else's.
        thread = (config or {}).get("configurable", {}).get("thread_id")
        reply, emergency = self._ask(question, None if thread is None else str(thread)), self.engine.settings.emergency
        library = self.engine.library
        practice = self.engine.settings.practice
        return as_text(reply, emergency, library, practice), reply_object(reply, emergency, library, practice)
