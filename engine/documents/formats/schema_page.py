"""A web page as a schema.org record, such as the MedicalWebPage that the NHS website's content service gives."""

import re
from collections.abc import Iterator
from dataclasses import replace
from html import escape
from typing import Any, TypeGuard

from engine.documents.files import MAX_NESTING, File, check_limit
from engine.documents.markup import TITLE, parse_html
from engine.documents.metadata import web_address
from engine.documents.model import Document
from engine.documents.web.facts import read_fields
from engine.documents.web.page import build_page, read_page

Record = dict[str, Any]

_PAGES = re.compile(r"(?:WebPage|FAQPage|Article)\b")
_PARTS = ("mainEntityOfPage", "hasPart", "mainEntity", "acceptedAnswer")
_LINKS = ("link", "keylinks", "toptasks", "related")
_HAS_TAGS = re.compile(r"</\w+>|<br\b")


def is_page(data: object) -> TypeGuard[Record]:
    return (
        isinstance(data, dict)
        and "schema.org" in str(data.get("@context"))
        and bool(_PAGES.search(str(data.get("@type"))))
    )


def read_record(record: Record, file: File) -> Document:
    facts = read_fields(record)
    # `hasPart` repeats some of the page, and may add sections of the pages under it.
    own = "".join(_part(part, 0) for part in _records(record.get("mainEntityOfPage")))
    parts = _records(record.get("hasPart"))
    if own:
        parts = [part for part in parts if _subpage(part, record)]
    main = "".join(_part(part, 0) for part in _records(record.get("mainEntity")))
    body = _html(_text(record, "text", "articleBody")) + own + main + "".join(_by_topic(parts, record))
    page = read_page(parse_html(f"<body><h1>{escape(facts.title)}</h1>{body}"), is_whole=False)
    document = build_page(page if body else replace(page, drafts=[]), facts, file)
    publisher = next(iter(_records(record.get("publisher") or record.get("author"))), {})
    return replace(
        document,
        source=_text(publisher, "name") or document.source,
        licence=web_address(_text(record, "license")),
        aliases=tuple(filter(None, (_text(about, "alternateName") for about in _records(record.get("about"))))),
    )


def _records(value: object) -> list[Record]:
    return [each for each in (value if isinstance(value, list) else [value]) if isinstance(each, dict)]


def _text(record: Record, *names: str) -> str:
    return next((value.strip() for name in names if isinstance(value := record.get(name), str) and value.strip()), "")


def _html(text: str) -> str:
    return text if _HAS_TAGS.search(text) else "".join(f"<p>{escape(line)}</p>" for line in text.splitlines())


def _subpage(part: Record, page: Record) -> list[str]:
    """The steps from the page's address down to the part's."""
    address, base = _text(part, "url").partition("#")[0], _text(page, "url")
    return (
        address.removeprefix(base).strip("/").split("/")
        if base and address.startswith(base) and address != base
        else []
    )


def _by_topic(parts: list[Record], page: Record) -> Iterator[str]:
    """A page may gather several topics, each with its "Side effects", which only their addresses tell apart."""
    topics: dict[str, list[Record]] = {}
    divided = {steps[0] for part in parts if len(steps := _subpage(part, page)) > 1}
    for part in parts:
        topics.setdefault(next(iter(_subpage(part, page)), "") if divided else "", []).append(part)
    for topic, own in sorted(topics.items(), key=lambda pair: bool(pair[0])):
        yield f"<h2>{escape(topic.replace('-', ' ').capitalize())}</h2>"
        yield from (_part(part, int(bool(topic))) for part in own)


def _part(part: Record, shift: int, depth: int = 0) -> str:
    """As the site shows it: a section is headed by an h2, and all headings are lowered by `shift`."""
    check_limit(depth, MAX_NESTING, "levels of nesting")
    kind, text = part.get("@type"), _text(part, "text", "mainEntity")
    if kind == "ImageObject":
        return f'<img alt="{escape(_text(part, "name"))}">{_html(_text(part, "caption"))}'
    if kind == "VideoObject" or part.get("name") in _LINKS:
        return ""
    title = _text(part, "headline", "subjectOf")
    if kind == "Question":
        title, text = text or _text(part, "name"), ""
    inner = next(filter(None, (_records(part.get(name)) for name in _PARTS)), [])
    if inner and not title and not _HAS_TAGS.search(text):
        title, text = text, ""
    body = _lowered(_html(text), shift)
    body += "".join(_part(each, shift + (kind == "Question"), depth + 1) for each in inner)
    if not body:
        return ""
    is_callout = _text(part, "identifier")[:1].isalpha() or part.get("name", "markdown") != "markdown"
    if depth and is_callout:
        return f'<aside><p {TITLE}="0">{escape(title)}</p>{body}</aside>' if title else f"<aside>{body}</aside>"
    return _lowered(f"<h2>{escape(title)}</h2>", shift + bool(depth)) + body


def _lowered(markup: str, shift: int) -> str:
    return re.sub(r"(?<=[</])h([1-6])(?=[ >])", lambda tag: f"h{min(max(int(tag[1]), 2) + shift, 6)}", markup)
