"""Recognises messages that need no search: a greeting, thanks, or another language."""

import re
import unicodedata
from functools import cache
from pathlib import Path
from typing import Literal

from engine.language.lists import read

Smalltalk = Literal["greeting", "thanks", "language"]

FOLDER = Path(__file__).parent
ENOUGH_CHARACTERS = 600
WORD = re.compile(r"[^\W\d_]+")
REPEATS = re.compile(r"(.)\1+")


def smalltalk(text: str) -> Smalltalk | None:
    opening = unicodedata.normalize("NFKC", text[:ENOUGH_CHARACTERS]).casefold()
    words = WORD.findall(re.sub("['’]", "", opening))
    if _is_foreign(words):
        return "language"
    if len(text.strip()) > ENOUGH_CHARACTERS or re.search(r"\d", opening):
        return None
    # Squeezing repeated letters reads "hiii" and "helo" as greetings.
    said = REPEATS.sub(r"\1", " ".join(words or opening))
    found = {match.lastgroup for match in _courtesies().finditer(said)}
    if "other" in found:
        return None
    if "thanks" in found:
        return "thanks"
    return "greeting" if "greeting" in found else None


def _is_foreign(words: list[str]) -> bool:
    vocabulary = _vocabulary()
    english = sum(word in vocabulary["english"] for word in words)
    letters = "".join(words)
    other_script = sum(not unicodedata.name(letter, "").startswith("LATIN") for letter in letters if letter > "z")
    # A lone Greek letter is a unit or part of a name: "β blocker", "5 μg".
    if other_script >= 2 and other_script > (len(letters) / 2 if english else len(letters) / 4):
        return True
    sure = {word for word in words if word in vocabulary["foreign"]}
    hints = {word for word in words if word in vocabulary["shared"] or not word.isascii()} - sure
    if not sure and (len(hints) < 3 or all(word.isascii() for word in hints)):
        return False
    evidence = len(sure) + len(hints) / 2
    return evidence > english and evidence >= min(2, len(words) / 4)


@cache
def _vocabulary() -> dict[str, frozenset[str]]:
    lists = read(FOLDER / "languages.yaml", dict[str, str])
    return {name: frozenset(words.casefold().split()) for name, words in lists.items()}


@cache
def _courtesies() -> re.Pattern[str]:
    groups = []
    for kind, phrases in read(FOLDER / "courtesies.yaml", dict[str, list[str]]).items():
        squeezed = sorted((REPEATS.sub(r"\1", phrase) for phrase in phrases), key=len, reverse=True)
        groups.append(rf"(?P<{kind}>{'|'.join(map(re.escape, squeezed))})(?!\S)")
    return re.compile("|".join([*groups, r"(?P<other>\w+)"]))
