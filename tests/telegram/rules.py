"""What Telegram refuses, written from its documentation and independently of the bot's own code."""

import json
import re
import struct
from functools import cache
from html import unescape
from pathlib import Path

SPEC = Path(__file__).parents[3] / "shared" / "facts" / "telegram-api.json"
TOKENS = re.compile(r'<(/?)([a-z]+)((?: [a-z]+(?:="[^"<>]*")?)*)>|&(?:lt|gt|amp|quot|#\d+|#x[0-9a-fA-F]+);|[<>&]')
TAGS = {"b", "i", "u", "s", "a", "code", "pre", "blockquote"}


class Refused(Exception):
    def __init__(self, description, status=400, **parameters):
        self.description, self.status, self.parameters = description, status, parameters


def require(condition, description):
    if not condition:
        raise Refused(f"Bad Request: {description}")


def visible(html):
    """The text that a person sees, if the markup is well formed."""
    require(len(html.encode()) <= 32_768, "text is too long")
    stack, entities = [], 0
    for token in TOKENS.finditer(html):
        closing, tag, attributes = token.groups()
        require(len(token[0]) > 1, f"can't parse entities: bare {token[0]} at {token.start()}")
        if closing:
            require(stack and stack.pop() == tag, f"can't parse entities: unmatched end tag {tag}")
        elif tag:
            require(tag in TAGS and tag not in stack, f"can't parse entities: unsupported start tag {tag}")
            require(tag != "a" or re.fullmatch(r' href="https?://\S+"', attributes), "wrong HTTP URL")
            stack.append(tag)
            entities += 1
    require(not stack, "can't parse entities: can't find end tag")
    require(entities <= 100, "entities past 100 would be ignored")
    return unescape(re.sub(r"<[^>]*>", "", html))


def check_text(text, parse_mode, limit):
    shown = visible(text) if parse_mode == "HTML" else text
    require(shown.strip(), "message text is empty")
    require(len(shown.encode("utf-16-le")) // 2 <= limit, "message is too long")
    return shown


def check_keyboard(markup):
    rows = (markup or {}).get("inline_keyboard", [])
    require(all(1 <= len(row) <= 8 for row in rows) and sum(map(len, rows)) <= 100, "too many buttons")
    for button in (button for row in rows for button in row):
        require(button["text"].strip(), "text buttons must have a label")
        require(1 <= len(button.get("callback_data", "").encode()) <= 64, "BUTTON_DATA_INVALID")
    return rows


def check_photo(data):
    require(data.startswith(b"\x89PNG") and len(data) <= 10_000_000, "IMAGE_PROCESS_FAILED")
    width, height = struct.unpack(">II", data[16:24])
    require(width + height <= 10_000 and max(width, height) <= 20 * min(width, height), "PHOTO_INVALID_DIMENSIONS")


def check_fields(method, parameters):
    """Where the machine-readable API is at hand, no field may be missing or unknown."""
    if _methods():
        fields = {field["name"]: field["required"] for field in _methods()[method].get("fields", [])}
        require(parameters.keys() <= fields.keys(), f"unknown fields {parameters.keys() - fields.keys()}")
        require(all(name in parameters for name, needed in fields.items() if needed), "a required field is missing")


@cache
def _methods():
    return json.loads(SPEC.read_bytes())["methods"] if SPEC.exists() else {}
