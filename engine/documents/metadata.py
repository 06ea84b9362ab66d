"""The fields that front matter, a JSON record or a LangChain document may set."""

import datetime
import re
from collections.abc import Mapping
from dataclasses import replace

from engine.documents.dates import read_sure_date
from engine.documents.drafts import tidy
from engine.documents.model import Document
from engine.errors import DecTSupError


def with_plain_keys(fields: Mapping[str, object]) -> dict[str, object]:
    """As people type them: an "Audience" that went unread would show a clinicians' document to everyone."""
    return {"_".join(re.split(r"[\s_-]+", key.strip().lower())): value for key, value in fields.items()}


def with_metadata(document: Document, fields: Mapping[str, object]) -> Document:
    aliases = fields.get("aliases") or []
    names = [aliases] if isinstance(aliases, str) else aliases
    if not isinstance(names, list | tuple) or not all(isinstance(name, str) for name in names):
        raise DecTSupError('"aliases" must be a list of names')
    audience = text_field(fields, "audience").lower() or document.audience
    if audience not in ("everyone", "clinician"):
        raise DecTSupError(f'"audience" is {audience!r}; use everyone or clinician')
    return replace(
        document,
        title=text_field(fields, "title") or document.title,
        source=text_field(fields, "source") or document.source,
        url=web_address(text_field(fields, "url")),
        date=iso_date(text_field(fields, "date"), '"date"') or document.date,
        review_date=iso_date(text_field(fields, "review_date"), '"review_date"') or document.review_date,
        licence=text_field(fields, "licence") or text_field(fields, "license") or None,
        aliases=tuple(dict.fromkeys(filter(None, map(tidy, (*names, *document.aliases))))),
        audience="clinician" if audience == "clinician" else "everyone",
    )


def text_field(fields: Mapping[str, object], key: str) -> str:
    value = fields.get(key)
    if value is not None and not isinstance(value, str | int | float | datetime.date):
        raise DecTSupError(f'"{key}" must be text')
    return "" if value is None else tidy(str(value))


def web_address(text: str) -> str | None:
    """Replies show it as a link, so anything but http and https is dropped."""
    return text.replace(" ", "%20") if re.match(r"https?://[\w.-]+(?:[:/?#]|$)", text, re.IGNORECASE) else None


def slug(name: str) -> str:
    return "-".join(re.findall(r"\w+", name.lower().replace("'", "")))


def iso_date(text: str, name: str) -> str | None:
    """A day, a month or a year."""
    try:
        return (read_sure_date(text) or datetime.datetime.fromisoformat(text).date().isoformat()) if text else None
    except ValueError as error:
        raise DecTSupError(f"{name} is {text!r}; write it as year-month-day, such as 2025-01-31") from error
