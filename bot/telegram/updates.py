"""Reads Telegram's updates, and gives every way of writing a message one plain text."""

from contextlib import suppress
from typing import Any

from telegram import Bot, Update
from telegram.constants import MessageLimit, UpdateType

from bot.telegram.logs import log

UPDATE_TYPES = (UpdateType.MESSAGE, UpdateType.EDITED_MESSAGE, UpdateType.CALLBACK_QUERY, UpdateType.MY_CHAT_MEMBER)
MALFORMED = (ValueError, TypeError, KeyError, AttributeError, RecursionError)
BASICS = ("message_id", "date", "chat", "text", "caption")
STRUCTURED = ("rich_message", "checklist")
INLINE_FIELDS = ("text", "expression", "alternative_text")
BLOCK_FIELDS = ("title", "summary", "blocks", "items", "tasks", "cells", "caption", "credit")
SCRIPT_MARKS = {"superscript": "^", "subscript": "_"}  # Or 10 to the 9 would read as 109.
LONGEST_TEXT = 4 * MessageLimit.MAX_TEXT_LENGTH  # Too long to answer, but still screened.


def read_update(raw: Any, bot: Bot) -> Update | None:
    """A message with a part that the library cannot parse, as after a change at Telegram, is read without that part."""
    with suppress(*MALFORMED):
        raw = raw | {kind: _as_text(raw[kind]) for kind in ("message", "edited_message") if kind in raw}
    with suppress(*MALFORMED):
        return Update.de_json(raw, bot)
    with suppress(*MALFORMED):
        message = {"caption": " "} | {name: value for name, value in raw["message"].items() if name in BASICS}
        return Update.de_json({"update_id": raw["update_id"], "message": message}, bot)
    log.warning("Skipped an update that could not be read.")
    return None


def _as_text(message: dict[str, Any]) -> dict[str, Any]:
    parts = [message[name] for name in STRUCTURED if name in message]
    if not parts:
        return message
    text = _lines(parts)[:LONGEST_TEXT]
    rest = {name: value for name, value in message.items() if name not in STRUCTURED}
    return rest | ({"text": text} if text else {"caption": " "})


def _lines(block: Any) -> str:
    """Goes by the names of fields and not by types, so that a new kind of block is read too."""
    if isinstance(block, list):
        is_row = all(isinstance(part, dict) and "align" in part for part in block)
        return (" " if is_row else "\n").join(filter(None, map(_lines, block)))
    if not isinstance(block, dict):
        return _inline(block)
    parts = [_inline(block), *(_lines(block[name]) for name in BLOCK_FIELDS if name in block)]
    return "\n".join(part.strip() for part in parts if part.strip())


def _inline(text: Any) -> str:
    if isinstance(text, list):
        return "".join(map(_inline, text))
    if not isinstance(text, dict):
        return text if isinstance(text, str) else ""
    if text.get("type") == "strikethrough":
        return " "
    return SCRIPT_MARKS.get(text.get("type", ""), "") + _inline([text.get(name) for name in INLINE_FIELDS])
