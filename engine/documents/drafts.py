"""What readers make of a format, before the shared steps settle its outline, tables and offsets."""

import re
from dataclasses import dataclass
from typing import Literal

Style = frozenset[str]  # Of "bold", "italics", "underline", "title" and "plain".

_INVISIBLE = re.compile(
    "[\u200e\u200f\u202a-\u202d\u2066-\u2069\x00-\x08\x0e-\x1b\x7f-\x84\x86-\x9f\u00ad\u200b\u2060\ufeff\ud800-\udfff]"
)
# Ligatures, and the private codes under which Word stores the signs of its Symbol font.
_SPELLED_OUT = str.maketrans(
    {"ﬀ": "ff", "ﬁ": "fi", "ﬂ": "fl", "ﬃ": "ffi", "ﬄ": "ffl"}
    | dict(zip("\uf0a3\uf0b3\uf06d\uf0b1\uf0b0\uf0b4\uf03c\uf03e", "≤≥µ±°×<>", strict=True))
)
_TO_CHANGE = re.compile(f"{_INVISIBLE.pattern[:-1]}{''.join(map(chr, _SPELLED_OUT))}]")
_SENTENCE_END = re.compile(r"[.!?:][\"'”’)\]]*$")


@dataclass(frozen=True, slots=True)
class Line:
    """A block of text, with raised text written as `[^2]`. A break ends the subheadings open before it."""

    kind: Literal["heading", "paragraph", "item", "break"]
    text: str
    level: int = 0  # Also, for a paragraph styled as a title, how deep it lies among untitled sections.
    ordered: bool = False
    page: int | None = None
    section_type: str = ""
    style: Style = frozenset()  # Of the opening words.
    styled: int = 0  # How many characters have that style.
    after_break: bool = False  # Only a line break parts it from the line before.
    edge: Literal["", "opens", "closes"] = ""  # A break that is the edge of a box ends only the headings inside it.


@dataclass(frozen=True, slots=True)
class Box:
    text: str
    rows: int = 1
    columns: int = 1
    header: bool = False
    bold: bool = False
    removed: str = ""  # What it said, if all of that is struck or hidden.
    page: int | None = None


@dataclass(frozen=True, slots=True)
class Grid:
    """A table as HTML lays it out: a row leaves out the places that a box above spans."""

    rows: tuple[tuple[Box, ...], ...]
    caption: str = ""
    notes: tuple[str, ...] = ()
    page: int | None = None
    is_headless: bool = False  # Its first row is known to be a row like the others.


Draft = Line | Grid


def title_line(text: str, depth: int = 0) -> Line:
    return Line("paragraph", tidy(text), depth, style=frozenset({"title"}), styled=len(text))


def boxed(drafts: list[Draft]) -> list[Draft]:
    """A box with only one block is a banner or a frame, and holds nothing in."""
    return [Line("break", "", edge="opens"), *drafts, Line("break", "", edge="closes")] if len(drafts) > 1 else drafts


def tidy(text: str) -> str:
    """One line with single spaces and no invisible characters."""
    if not (text.isascii() and text.isprintable()) and _TO_CHANGE.search(text):
        text = _INVISIBLE.sub("", text).translate(_SPELLED_OUT)
    return " ".join(text.split()).replace("( ", "(").replace(" )", ")").replace("[ ", "[").replace(" ]", "]")


def ends_sentence(text: str) -> bool:
    return bool(_SENTENCE_END.search(text[-8:]))


def opening_style(runs: list[tuple[str, Style]]) -> tuple[Style, int]:
    """The style that the opening words share, and their length. Punctuation and raised text may have any style."""
    shared: Style | None = None
    end = 0
    for number, (text, style) in enumerate(runs):
        if any(map(str.isalnum, text)) and not text.startswith("[^"):
            narrowed = style if shared is None else shared & style
            if not narrowed:
                break
            shared = narrowed
        end = number + 1
    return (shared, len(tidy("".join(text for text, _ in runs[:end])))) if shared else (frozenset(), 0)


def is_item(draft: Draft | None) -> bool:
    return isinstance(draft, Line) and draft.kind == "item"
