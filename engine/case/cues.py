"""The cues of cues.yaml that a text holds."""

from functools import cache
from pathlib import Path

from engine.language.lists import read
from engine.language.wordings import Matcher, word_lists
from engine.language.words import words

MOST_WORDS_UNSURE = 5


@cache
def _matcher() -> Matcher:
    return Matcher(read(Path(__file__).with_name("cues.yaml"), dict[str, list[str]]), word_lists())


def cues_in(text: str) -> set[str]:
    return {match.name for match in _matcher().find([*words(text), "."])}


def says_not_sure(text: str) -> bool:
    return len(text.split()) <= MOST_WORDS_UNSURE and "not_sure" in cues_in(text)
