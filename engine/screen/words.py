"""Turns a message into plain words, so that one wording covers many ways of typing it."""

import re
import unicodedata
from functools import cache

from engine.screen.lists import FOLDER, read

TOKEN = re.compile(r"[0-9]+(?:\.[0-9]+)?|[a-z]+|[.,:/%]")
UNSEEN = re.compile("['’‘`\u00ad\u0300-\u036f\u200b-\u200d\ufeff]")
THOUSANDS = re.compile(r"(?<=\d),(?=\d{3}\b)")
DECIMAL_COMMA = re.compile(r"(?<=\d),(?=\d(?!\d))")
PUNCTUATION = str.maketrans("?!;\n—", "...,,")
LONGEST_VARIANT = 3


def words(text: str) -> list[str]:
    text = UNSEEN.sub("", unicodedata.normalize("NFKD", text)).casefold()
    text = DECIMAL_COMMA.sub(".", THOUSANDS.sub("", text))
    tokens = TOKEN.findall(text.translate(PUNCTUATION).replace(" - ", ","))
    spellings = _spellings()
    plain: list[str] = []
    position = 0
    while position < len(tokens):
        variants = (tuple(tokens[position : position + length]) for length in range(LONGEST_VARIANT, 1, -1))
        variant = next((variant for variant in variants if variant in spellings), (tokens[position],))
        plain += spellings.get(variant, variant)
        position += len(variant)
    return plain


@cache
def _spellings() -> dict[tuple[str, ...], tuple[str, ...]]:
    listed = read(FOLDER / "spellings.yaml", dict[str, list[str]])
    return {tuple(TOKEN.findall(variant)): tuple(plain.split()) for plain in listed for variant in listed[plain]}
