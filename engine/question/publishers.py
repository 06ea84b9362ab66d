"""Whose guidance a question asks for: "What does our protocol say?", "According to NICE, …"."""

import re
from collections.abc import Sequence
from functools import lru_cache
from pathlib import Path

from engine.documents.model import Document
from engine.language.terms import words
from engine.language.vocabulary import load_yaml

LOCAL = "local"
NEAR = 3  # Words.
OPENING = 1500  # Characters, in which a document says whose it is.
_DATA = load_yaml(Path(__file__).with_name("publishers.yaml"))
_PUBLISHERS: dict[str, list[str]] = _DATA["publishers"]


def publishers_asked_for(text: str) -> frozenset[str]:
    """Their initials, and LOCAL for the library's own guidance."""
    said = words(text)
    is_ours = any(
        word in _DATA["ours"] and any(later in _DATA["guidance"] for later in said[place + 1 : place + 1 + NEAR])
        for place, word in enumerate(said)
    )
    asks = any(_has(said, cue) for cue in _DATA["asking"])
    return (_named_in(text) if asks else frozenset()) | ({LOCAL} if is_ours else set())


def publishers_of(document: Document) -> frozenset[str]:
    place = " ".join((document.source, document.url or "")).upper()
    return _named_in(f"{document.title} {place} {document.text[:OPENING]}")


@lru_cache(maxsize=1024)
def _named_in(text: str) -> frozenset[str]:
    capitals, said = set(re.findall(r"\b[A-Z]{3,}\b", text)), words(text)
    return frozenset(
        short for short, names in _PUBLISHERS.items() if short in capitals or any(_has(said, name) for name in names)
    )


def _has(said: Sequence[str], phrase: str) -> bool:
    return f" {' '.join(words(phrase))} " in f" {' '.join(said)} "
