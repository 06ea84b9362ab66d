"""How a message starts afresh, or takes back what an earlier one told."""

import re
from collections.abc import Collection, Sequence
from functools import cache
from pathlib import Path
from typing import NamedTuple

from engine.language.lists import read
from engine.language.scope import polarity
from engine.language.terms import terms
from engine.language.wordings import Matcher, word_lists
from engine.language.words import placed_words, words
from engine.screen.model import Report

BARE_CORRECTION = 6  # "4 not 40" needs no apology in so few words.
SENTENCE_WITHIN = 20
REJECTED = re.compile(r"\bnot (?:my|his|her|the) (\w+)\W*$", re.IGNORECASE)  # "My hand, not my head".
PERSONAL = re.compile(r"\b(?:i|im|ive|my|me|he|hes|his|him|she|shes|her|the|this)\b", re.IGNORECASE)
NOUN = re.compile(r"[- ]?([a-z]+)", re.IGNORECASE)


class _Number(NamedTuple):
    value: str
    noun: str  # The stem of the word after it.
    start: int
    end: int
    noun_end: int
    is_rejected: bool


@cache
def _matcher() -> Matcher:
    return Matcher(read(Path(__file__).with_name("turns.yaml"), dict[str, list[str]]), word_lists())


def turns_in(text: str) -> set[str]:
    return {match.name for match in _matcher().find([".", *words(text), "."])}


def starts_afresh(text: str) -> bool:
    return "afresh" in turns_in(text)


def is_over(said: Sequence[str], position: int) -> bool:
    """The sentence around a word tells of long ago, and of nothing that lasts."""
    before = " ".join(said[max(0, position - SENTENCE_WITHIN) : position]).rpartition(" . ")[2]
    after = " ".join(said[position : position + SENTENCE_WITHIN]).partition(" . ")[0]
    cues = turns_in(f"{before} {after}")
    return "long_ago" in cues and "lasting" not in cues


def asks_only_meaning(text: str) -> bool:
    is_one_clause = not {".", ","}.intersection(words(text.rstrip("?.! ")))
    return is_one_clause and not PERSONAL.search(text) and "defining" in turns_in(text)


def with_number_corrected(earlier: str, correction: str, cues: Collection[str]) -> str | None:
    """After "4 not 40", or "I meant 4" where only one number of the earlier message can be meant."""
    said, theirs = _numbers(correction), _numbers(earlier)
    right, wrong = [each for each in said if not each.is_rejected], [each for each in said if each.is_rejected]
    is_bare = bool(wrong) and ("correcting" in cues or len(words(correction)) <= BARE_CORRECTION)
    if len(right) != 1 or not (is_bare or "meaning" in cues) or right[0].noun == "more":
        return None
    (new,) = right
    if new.noun == "mg" and (same := [each for each in theirs if each.value == new.value and each.noun != "mg"]):
        return f"{earlier[: same[0].end]} mg{earlier[same[0].end :]}"
    if wrong:
        theirs = [each for each in theirs if each.value == wrong[0].value]
    elif new.noun:
        theirs = [each for each in theirs if each.noun == new.noun or (new.noun == "tablet" and len(theirs) == 1)]
    if len(theirs) != 1:
        # It may mean any of them, but surely not a number of an older message.
        return earlier if theirs else None
    (old,) = theirs
    if wrong and new.noun and wrong[0].noun and wrong[0].noun == old.noun:  # "3 years, not 3 weeks".
        return earlier[: old.start] + correction[new.start : new.noun_end] + earlier[old.noun_end :]
    return earlier[: old.start] + new.value + earlier[old.end :]


def without_denied(report: Report, correction: str, denied_signs: Collection[str]) -> str | None:
    """The earlier message without the signs that the correction denies."""
    denied = polarity(correction)[1]
    gone = [s.words for s in report.signs if s.name in denied_signs or (denied and denied >= set(terms(s.words)))]
    if rejected := REJECTED.search(correction):
        gone += [sign.words for sign in report.signs if rejected[1].lower() in words(sign.words)]
    text = report.text
    for said in sorted(gone, key=len, reverse=True):
        text = text.replace(said, "")
    return text if gone else None


def _numbers(text: str) -> list[_Number]:
    placed, found = placed_words(text), []
    for position, word in enumerate(placed):
        if word.text[0].isdigit():
            after = NOUN.match(text, word.end)
            noun = "".join(terms(after[1])) if after and after[1].lower() not in ("not", "sorry", "instead") else ""
            is_rejected = position > 0 and placed[position - 1].text in ("not", "of")
            found.append(
                _Number(word.text, noun, word.start, word.end, after.end() if after else word.end, is_rejected)
            )
    return found
