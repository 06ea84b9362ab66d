"""The box for trying a question. A trial stays out of the journal, and so of the charts, unless it is sent there."""

import time
from collections.abc import Iterable
from dataclasses import replace
from functools import lru_cache
from typing import Annotated

from fastapi import APIRouter, Form, Response

from bot.console.access import Chat, Exchange, Notice
from bot.console.services import SignedIn, Visit
from bot.console.templating import link
from bot.protocol import require_question
from bot.showing.text import text_for
from engine.answering.reply import Request, Role
from engine.conversation.model import Conversation
from engine.errors import DecTSupError
from engine.library.library import Library
from engine.library.publishing import Publisher, version_of

router = APIRouter(prefix="/try")


@router.get("")
def show(visit: SignedIn, draft: str | None = None) -> Response:
    """A reply that the library or a correction may have overtaken is asked for again."""
    session, drafts = visit.session, visit.services.publisher.drafts()
    chat = session.chat if draft in (None, session.chat.draft) else Chat(session.chat.role, draft or "")
    if chat.draft and all(held.record.entry.id != chat.draft for held in drafts):
        chat = replace(chat, draft="")
    library = None
    try:
        library = _library(visit, chat.draft) if chat.exchanges else None
        if library and chat.state != _state(visit, library):
            texts = [exchange.text for exchange in chat.exchanges]
            chat = replace(_answered(visit, replace(chat, exchanges=()), texts), earlier=chat.exchanges[-1])
    except DecTSupError as error:
        chat, session.notice = Chat(chat.role), Notice(str(error), problem=True)
    session.chat = chat
    return visit.page("try.html", chat=chat, drafts=drafts, tried=library)


@router.post("")
def ask(
    visit: SignedIn,
    text: Annotated[str, Form()] = "",
    role: Annotated[Role, Form()] = "patient",
    draft: Annotated[str, Form()] = "",
    continues: Annotated[bool, Form()] = False,
) -> Response:
    chat = Chat(role, draft, visit.session.chat.exchanges if continues else ())
    with visit.attempt("/try", text=text):
        visit.session.chat = _answered(visit, chat, [require_question(text)])
    return visit.go("/try")


@router.post("/review")
def send_to_review(visit: SignedIn) -> Response:
    chat = visit.session.chat
    if not chat.exchanges or chat.draft:
        return visit.go("/try")
    last, engine = chat.exchanges[-1], visit.engine
    entry = engine.journal.record(
        last.turn,
        channel="console",
        keep_text=True,
        milliseconds=last.milliseconds,
        role=chat.role,
        typed=last.text,
        render=text_for(engine),
    )
    return visit.go(link("/", entry=entry, alone=1))


def _answered(visit: Visit, chat: Chat, texts: Iterable[str]) -> Chat:
    library, exchanges = _library(visit, chat.draft), list(chat.exchanges)
    state = _state(visit, library)

    def answer(text: str) -> Exchange:
        started, conversation = time.perf_counter(), exchanges[-1].turn.conversation if exchanges else Conversation()
        turn = visit.engine.respond(Request(text, role=chat.role), conversation, library=library)
        return Exchange(text, turn, 1000 * (time.perf_counter() - started))

    for text in texts:
        exchanges.append(visit.services.answering.submit(answer, text).result())
    return replace(chat, exchanges=tuple(exchanges), state=state)


def _library(visit: Visit, draft: str) -> Library:
    library, publisher = visit.engine.library, visit.services.publisher
    if not draft:
        return library
    found = publisher.draft(draft)
    return _trial(publisher, library, draft, found and version_of(found[0].record))


@lru_cache(2)
def _trial(publisher: Publisher, library: Library, draft: str, version: str | None) -> Library:
    return publisher.trial(draft, library)


def _state(visit: Visit, library: Library) -> object:
    return library.snapshot.path, visit.seen
