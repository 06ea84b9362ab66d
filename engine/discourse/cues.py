"""The cue words of cues.yaml, and how they are found among tokens."""

from collections.abc import Iterable
from pathlib import Path
from typing import TypeVar

import msgspec

T = TypeVar("T")
LET_KNOW_GAP = 10


class Phrases:
    """Cues of one or more words."""

    def __init__(self, phrases: Iterable[str]) -> None:
        self._by_first: dict[str, list[list[str]]] = {}
        self._by_last: dict[str, list[list[str]]] = {}
        for cue in sorted((phrase.split() for phrase in phrases), key=len, reverse=True):
            self._by_first.setdefault(cue[0], []).append(cue)
            self._by_last.setdefault(cue[-1], []).append(cue)
        self.first_words = frozenset(self._by_first)

    def length_at(self, words: list[str], start: int) -> int:
        """How many words the longest cue at `start` has; 0 if there is none."""
        if start >= len(words) or words[start] not in self._by_first:
            return 0
        return next((len(cue) for cue in self._by_first[words[start]] if words[start : start + len(cue)] == cue), 0)

    def ends_at(self, words: list[str], end: int) -> bool:
        cues = self._by_last.get(words[end - 1], []) if end > 0 else []
        return any(words[max(end - len(cue), 0) : end] == cue for cue in cues)


class Cues(msgspec.Struct, frozen=True, forbid_unknown_fields=True):
    abbreviations: frozenset[str]
    final_abbreviations: frozenset[str]
    openers: frozenset[str]
    lettered: frozenset[str]
    conditions: Phrases
    times: Phrases
    exceptions: Phrases
    asking: Phrases
    question_words: frozenset[str]
    not_limiting: Phrases
    stresses: frozenset[str]
    untestable: frozenset[str]
    no_case: frozenset[str]
    forward: frozenset[str]
    premise_ends: Phrases
    premise_ends_after_comma: frozenset[str]
    connectors: frozenset[str]
    people: frozenset[str]
    groups: frozenset[str]
    group_prepositions: frozenset[str]
    group_leads: Phrases
    addressing: frozenset[str]
    calls: frozenset[str]
    instructions: frozenset[str]
    qualifiers: Phrases
    vague: frozenset[str]
    states: frozenset[str]
    clause_relations: dict[str, Phrases]


def read_rules(module_file: str, shape: type[T]) -> T:
    """Read the YAML file that has a module's name."""
    source = Path(module_file).with_suffix(".yaml").read_bytes()
    return msgspec.yaml.decode(source, type=shape, dec_hook=lambda kind, value: kind(value))


CUES = read_rules(__file__, Cues)


def is_asked(words: list[str], cue: int) -> bool:
    """The cue opens a question and no condition: "check if", "when to stop"; but not in "let your doctor know if"."""
    if words[cue] not in {"if", "when"}:
        return False
    if not CUES.question_words.isdisjoint(words[cue + 1 : cue + 2]):
        return True
    tells = words[cue - 1] == "know" and "let" in words[max(cue - LET_KNOW_GAP, 0) : cue]
    return CUES.asking.ends_at(words, cue) and not tells
