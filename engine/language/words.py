"""Turns a message into plain words, so that one wording covers many ways of typing it."""

import re
import unicodedata
from collections.abc import Collection, Iterator
from functools import cache, lru_cache
from pathlib import Path
from typing import NamedTuple

from engine.language.lists import read

TOKEN = re.compile(r"[0-9]+(?:,[0-9]{3}\b)*(?:\.[0-9]+|,[0-9](?![0-9]))?|[-+]ve\b|[a-z]+|[.,:/%]|(?<= )-(?= )")
UNSEEN = re.compile("['’‘`\u00ad\u0300-\u036f\u200b-\u200d\ufeff]")
THOUSANDS = re.compile(r"(?<=\d),(?=\d{3})")
PUNCTUATION = str.maketrans("?!;\n—", "...,,")
LONGEST_VARIANT = 3


class Word(NamedTuple):
    text: str
    start: int  # Offsets of what was typed.
    end: int


def words(text: str) -> list[str]:
    return [word.text for word in placed_words(text)]


def placed_words(text: str) -> list[Word]:
    letters = [_plain(character) for character in text]
    origins = [offset for offset, plain in enumerate(letters) for _ in plain]
    found = list(TOKEN.finditer("".join(letters)))
    tokens = [_token(match[0]) for match in found]
    spellings = _spellings()
    placed: list[Word] = []
    position = 0
    while position < len(tokens):
        variants = (tuple(tokens[position : position + length]) for length in range(LONGEST_VARIANT, 1, -1))
        variant = next((variant for variant in variants if variant in spellings), (tokens[position],))
        start, end = origins[found[position].start()], origins[found[position + len(variant) - 1].end() - 1] + 1
        placed += (Word(word, start, end) for word in spellings.get(variant, variant))
        position += len(variant)
    return placed


def variants_of(plain: Collection[str]) -> Iterator[str]:
    """The last word of each other way to type one of these words."""
    return (variant[-1].lstrip("-+") for variant, read in _spellings().items() if any(word in plain for word in read))


@lru_cache(maxsize=4096)
def _plain(character: str) -> str:
    return UNSEEN.sub("", unicodedata.normalize("NFKD", character)).casefold().translate(PUNCTUATION)


def _token(typed: str) -> str:
    if typed[0].isdigit():
        return THOUSANDS.sub("", typed).replace(",", ".")
    return "," if typed == "-" else typed


@cache
def _spellings() -> dict[tuple[str, ...], tuple[str, ...]]:
    listed = read(Path(__file__).with_name("spellings.yaml"), dict[str, list[str]])
    return {tuple(TOKEN.findall(variant)): tuple(plain.split()) for plain in listed for variant in listed[plain]}
