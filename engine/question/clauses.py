"""Cut a message into clauses, and find what each one denies."""

import re
from dataclasses import dataclass
from functools import lru_cache

from engine.language.terms import terms
from engine.question.cues import CUES, has, plain

SENTENCE_END = re.compile(r"(?<=[.!;])\s+|(?<=\?)\s+(?!(?:no|none|yes)\b(?:[.,]|$))|\n+| [-–] ", re.I)
CLAUSE_START = re.compile(
    r",\s+|\s+(?=(?:but|and (?:now|i|im|ive|he|hes|she|shes|my|his|her|it|its|they|also|what|how|can|is))\b)"
    r"|\s+(?=(?:what (?:should|do|can)|should i|can i|do i need|is (?:it|that) (?:ok|safe|normal))\b)",
    re.I,
)
OPEN_QUESTION = re.compile(r"\b(?:what|which|how|when|where|why|who)(?: \w+){0,3}$", re.I)
LIST_ITEM_WORDS = 3
CUE_TERMS = frozenset(terms("no not never without nor neither nothing denies denied nil negative isnt hasnt havent"))


@dataclass(frozen=True)
class Clause:
    text: str
    affirmed: frozenset[str]
    denied: frozenset[str]
    asks: bool
    past: bool

    @classmethod
    def of(cls, text: str) -> "Clause":
        return cls(text, *polarity(text), has("asking", text) or text.endswith("?"), has("past", text))

    @property
    def is_denial(self) -> bool:
        return len(self.denied) > len(self.affirmed)


def sentences(text: str) -> list[str]:
    return [sentence.strip() for sentence in SENTENCE_END.split(text) if sentence.strip()]


def clauses(text: str) -> list[Clause]:
    return [Clause.of(part) for sentence in sentences(text) for part in _joined_lists(_parts(sentence))]


def _parts(sentence: str) -> list[str]:
    parts: list[str] = []
    for part in filter(str.strip, CLAUSE_START.split(sentence)):
        if parts and OPEN_QUESTION.search(parts[-1]) and re.match(r"(?i)should|can|do|is", part):
            parts[-1] += f" {part}"
        else:
            parts.append(part)
    return parts


def _joined_lists(parts: list[str]) -> list[str]:
    """Keep "no fever, rash or cough" together, but not "no fever, bad cough"."""
    joined: list[str] = []
    index = 0
    while index < len(parts):
        end = index + 1
        if denial := CUES["denials"].search(plain(parts[index])):
            while end < len(parts) and len(parts[end].split()) <= LIST_ITEM_WORDS and " or " not in f" {parts[end]}":
                end += 1
            closes = end < len(parts) and re.match(r"(?:\S+ ){0,3}n?or ", parts[end])
            end = end + 1 if closes else end if denial[0].lower().startswith(("den", "neg")) else index + 1
        joined.append(", ".join(parts[index:end]))
        index = end
    return joined


@lru_cache(maxsize=8192)
def polarity(text: str) -> tuple[frozenset[str], frozenset[str]]:
    """The terms that a clause affirms, and those that it denies."""
    rest, denied = plain(text), []
    if closing := CUES["closing_denials"].search(rest) or re.search(r"[:?=] ?(?:no|none)\W*$", rest, re.I):
        return frozenset(terms(rest[closing.end() :])), frozenset(terms(rest[: closing.start()])) - CUE_TERMS
    affirmed = []
    while denial := CUES["denials"].search(rest):
        affirmed += terms(rest[: denial.start()])
        rest = rest[denial.end() :]
        # "Nothing wrong with my thyroid" and "not allergic to it" run on past their first word.
        stop = CUES["denial_ends"].search(rest, len(" ".join(rest.split(" ")[:3])))
        end = min(stop.start() if stop else len(rest), len(re.split(r"[.;:(]", rest)[0]))
        denied += terms(rest[:end])
        rest = rest[end:]
    return frozenset(affirmed + terms(rest)), frozenset(denied) - CUE_TERMS
