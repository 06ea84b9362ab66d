"""The word lists that help to read a PDF."""

import re
from pathlib import Path

import yaml

_LISTS: dict[str, list[str]] = yaml.safe_load(Path(__file__).with_name("words.yaml").read_bytes())

DOSE = re.compile(r"\d\s*(?:mg|mcg|[µμ]g|micrograms?|g|ml|iu|units?|tablets?|drops?)\b", re.IGNORECASE)
CAPTION = re.compile(
    r"(?i:(?P<figure>fig(?:ure|\.)?|algorithm|chart)|table)\s*(?:[A-Z]{0,4}[-.]?\d|[IVX]+\b|[.:])"
    r"(?!(?:[\w-]|\.\d)*,? [a-z])"  # "Table 2 shows" opens a sentence.
)
_CONNECTIVES = frozenset(_LISTS["connectives"])


def found_in(text: str, name: str) -> list[str]:
    """The entries of a list that occur anywhere in the text."""
    lower = text.lower()
    return [entry for entry in _LISTS[name] if entry in lower]


def has_word(text: str, name: str) -> bool:
    return not set(words_of(text)).isdisjoint(_LISTS[name])


def is_listed(text: str, name: str) -> bool:
    return text.lower().replace("’", "'") in _LISTS[name]


def is_advice_label(text: str) -> bool:
    """A "Do" or "Don't" by itself. Out of its place, it would reverse the advice."""
    return text[:1].isupper() and is_listed(text.rstrip(":…."), "advice labels")


def words_of(text: str) -> list[str]:
    return re.findall(r"[^\W_]+", text.lower())


def without_citation(text: str) -> str:
    """Without a raised number after its last word."""
    return re.sub(r"(?<=[a-z]{4})\[\^[\d,–-]+\]$", "", text)


def is_left_open(text: str) -> bool:
    """Whether it ends in a way that no phrase can end."""
    return bool(re.search(r"(?:[,/(&<>≤≥=+]|\w[-–])$", text[-2:])) or text.rpartition(" ")[2] in _CONNECTIVES
