"""The JSON form of a request and of a reply, for every client that is a program."""

import codecs
from dataclasses import dataclass
from typing import TYPE_CHECKING, Any

import msgspec

from bot import wording
from bot.showing.sources import sources_of
from bot.showing.text import known_text
from engine.answering.reply import Reply, Request, Role
from engine.errors import DecTSupError
from engine.settings import EmergencySettings, PracticeSettings

if TYPE_CHECKING:
    from engine.library.library import Library


@dataclass(frozen=True)
class _Incoming:
    text: str
    chat: str | int | None = None
    role: Role | None = None


def read_request(data: bytes, role: Role = "patient") -> Request:
    """`role` applies when the request names none."""
    try:
        incoming = msgspec.json.decode(data.removeprefix(codecs.BOM_UTF8), type=_Incoming)
    except (msgspec.DecodeError, UnicodeDecodeError, RecursionError) as error:
        raise DecTSupError(
            f'Cannot read the request ({error}). Send one JSON object with "text", and optionally "chat" and "role"'
            " (patient or clinician)."
        ) from None
    chat = None if incoming.chat is None else str(incoming.chat)
    return Request(require_question(incoming.text), chat, incoming.role or role)


def require_question(text: str) -> str:
    if not text.strip():
        raise DecTSupError(wording.REASONS["empty"])
    return text


def reply_object(
    reply: Reply,
    emergency: EmergencySettings,
    library: "Library | None" = None,
    practice: PracticeSettings | None = None,
) -> dict[str, Any]:
    """The reply's fields, and in `notices` the fixed text that a client must show with it, the urgent notice first."""
    notices = [
        wording.notice(reply, emergency),
        wording.remembered(reply),
        wording.no_answer(reply, emergency) if reply.kind == "no_answer" else "",
        *wording.notes(reply, emergency),
        *wording.contacts(reply, emergency, practice),
        known_text(reply),
        *(source.overdue for source in sources_of(reply, library)),
    ]
    return {**msgspec.to_builtins(reply), "notices": [notice for notice in notices if notice]}


def error_object(message: str) -> dict[str, Any]:
    return {"kind": "error", "message": message}
