"""Headings that have lost their style, and are known by their wording and their place."""

import re
from collections.abc import Iterable, Iterator
from dataclasses import replace
from pathlib import Path

import yaml

from engine.documents.drafts import Draft, Grid, Line, ends_sentence

_WORDS = yaml.safe_load(Path(__file__).with_suffix(".yaml").read_bytes())
_OPENING = re.compile(rf"(?:{'|'.join(_WORDS['openings'])}) ", re.IGNORECASE)
_OPENER = rf"(?:{'|'.join(_WORDS['sentence_openers'])})\b"
_STANDARD = re.compile(
    "|".join(
        heading.replace("-", "[- ]?").replace("NAME", rf"(?!{_OPENER})[A-Z][\w-]+(?: (?!{_OPENER})[A-Z][\w-]+){{0,2}}")
        + (rf"(?= {_OPENER}|$)" if heading.endswith("NAME") else "(?= [A-Z][a-z]|$)")
        for heading in _WORDS["standard"]
    )
)
_SMALL_WORDS = frozenset({"a", "an", "and", "at", "by", "for", "from", "in", "of", "on", "or", "the", "to", "with"})
_NOT_IN_A_HEADING = re.compile(r"[:=|]|\. |\d{4}")
_MAX_WORDS = 8


def style_unstyled_headings(drafts: Iterable[Draft]) -> list[Draft]:
    parted = list(_standard_headings(drafts))
    for number, (line, after) in enumerate(zip(parted, parted[1:], strict=False)):
        if (
            _is_unstyled(line)
            and isinstance(line, Line)
            and _is_heading(parted[number - 1] if number else None, line, after)
        ):
            parted[number] = _as_heading(line)
    return parted


def _is_unstyled(draft: Draft) -> bool:
    return isinstance(draft, Line) and draft.kind == "paragraph" and not draft.style


def _as_heading(line: Line) -> Line:
    return replace(line, style=frozenset({"plain"}), styled=len(line.text))


def _standard_headings(drafts: Iterable[Draft]) -> Iterator[Draft]:
    """Such a heading may have been run into the paragraph under it."""
    for draft in drafts:
        if isinstance(draft, Line) and _is_unstyled(draft) and (match := _STANDARD.match(draft.text)):
            yield _as_heading(replace(draft, text=match[0]))
            if rest := draft.text[match.end() :].strip():
                yield replace(draft, text=rest)
        else:
            yield draft


def _is_heading(before: Draft | None, line: Line, after: Draft) -> bool:
    """A short line in title case, or that opens an untitled section or a box, heads the prose or table after it."""
    if len(line.text) >= 120 or _NOT_IN_A_HEADING.search(line.text):
        return False
    if isinstance(before, Line) and before.kind == "paragraph" and not before.text.endswith((".", "]", ")")):
        return False
    words = re.findall(r"[^\W\d][\w’'-]*", line.text)
    is_titled = any(len(word) > 4 for word in words) and all(
        word[0].isupper() or word in _SMALL_WORDS for word in words
    )
    is_short = len(words) <= _MAX_WORDS
    edge = before.edge if isinstance(before, Line) and before.kind == "break" else None
    if isinstance(after, Grid):
        return not after.caption and (is_titled or (edge == "opens" and is_short))
    is_worded = is_short and bool(_OPENING.match(line.text)) and line.text[-1].isalpha()
    opens = edge == "" or (edge == "opens" and is_short and not re.search(r"\d", line.text))
    return after.kind == "paragraph" and ends_sentence(after.text) and (opens or is_titled or is_worded)
