"""Lays plain text out as Telegram HTML, in as few messages as its limits allow.

This is the only place that writes markup, and it escapes all that it is given.
"""

import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from html import escape, unescape
from itertools import groupby
from typing import Literal

from telegram.constants import MessageLimit

LONGEST_LINE = 3600  # Leaves room for a heading and an aside.
LONGEST_ASIDE = 200
MAX_RAW_BYTES = 32_768
MAX_ENTITIES = MessageLimit.MESSAGE_ENTITIES - 20  # Telegram adds its own, for links and numbers that it spots.
BREAKS = ("\n", " … ", ". ", " ")
_LINK = re.compile(r"https?://[\w.-]+\.\w[!-~]{0,1000}", re.ASCII)


@dataclass(frozen=True)
class Line:
    """A quote, or anything else that must stay in one message."""

    text: str
    style: Literal["b", "i"] | None = None
    aside: str = ""
    link: str | None = None


@dataclass(frozen=True, eq=False)
class Section:
    lines: Sequence[Line]
    heading: str = ""
    folded: bool = False
    quoted: bool = False  # Set off by a bar, and open.


def paragraphs(*texts: str, style: Literal["b", "i"] | None = None) -> list[Section]:
    return [Section([Line(text, style)]) for text in texts]


def pack(sections: Sequence[Section]) -> list[str]:
    messages: list[list[tuple[Section, Line]]] = []
    for section in sections:
        for line in section.lines:
            for text in _cut(line.text):
                placed = (section, replace(line, text=text))
                if messages and _fits(_html([*messages[-1], placed])):
                    messages[-1].append(placed)
                else:
                    messages.append([placed])
    return [_html(message) for message in messages]


def without_markup(html: str) -> str:
    return unescape(re.sub("<[^>]*>", "", html))


def length(text: str) -> int:
    """In UTF-16 units, the stricter of the two ways that Telegram is said to count."""
    return len(text.encode("utf-16-le")) // 2


def shorten(text: str, limit: int) -> str:
    text = " ".join(text.split())
    return text if len(text) <= limit else text[: limit - 1].rstrip() + "…"


def _cut(text: str) -> Iterator[str]:
    """The whole text if any message could hold it. If not, its parts, cut between quoted pieces where possible."""
    while length(text) > LONGEST_LINE:
        head = text.encode("utf-16-le")[: 2 * LONGEST_LINE].decode("utf-16-le", "ignore")
        end = next((head.rindex(mark) + len(mark) for mark in BREAKS if mark in head), len(head))
        yield from _cut(text[:end])
        text = text[end:]
    if text.strip():
        yield text


def _fits(html: str) -> bool:
    return (
        length(without_markup(html)) <= MessageLimit.MAX_TEXT_LENGTH
        and html.count("</") <= MAX_ENTITIES
        and len(html.encode()) <= MAX_RAW_BYTES
    )


def _html(placed: Sequence[tuple[Section, Line]]) -> str:
    html = ""
    for section, group in groupby(placed, key=lambda pair: pair[0]):
        heading = [f"<b>{_plain(section.heading)}</b>"] if section.heading else []
        body = "\n".join([*heading, *(_line(line) for _, line in group)])
        # A quote block draws its own margin.
        opening = "<blockquote expandable>" if section.folded else "<blockquote>" if section.quoted else ""
        html += f"\n{opening}{body}</blockquote>" if opening else f"\n\n{body}"
    return html.lstrip("\n").replace("</blockquote>\n\n", "</blockquote>\n")


def _line(line: Line) -> str:
    html = _plain(line.text)
    if line.link and _LINK.fullmatch(line.link):
        html = f'<a href="{escape(line.link)}">{html}</a>'
    if line.style:
        html = f"<{line.style}>{html}</{line.style}>"
    return f"{html} <i>({_plain(shorten(line.aside, LONGEST_ASIDE))})</i>" if line.aside else html


def _plain(text: str) -> str:
    return escape(text, quote=False)
