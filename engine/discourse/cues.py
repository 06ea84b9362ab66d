"""The cue words of cues.yaml, and how they are found among tokens."""

from collections.abc import Iterable, Sequence
from pathlib import Path
from typing import TypeVar

import msgspec

T = TypeVar("T")


class Phrases:
    """Cues of one or more words."""

    def __init__(self, phrases: Iterable[str]) -> None:
        self._longest_first = sorted((phrase.split() for phrase in phrases), key=len, reverse=True)
        self._first_words = {phrase[0] for phrase in self._longest_first}

    def length_at(self, words: Sequence[str], start: int) -> int:
        """How many words the longest cue at `start` has; 0 if there is none."""
        if start >= len(words) or words[start] not in self._first_words:
            return 0
        return next((len(cue) for cue in self._longest_first if words[start : start + len(cue)] == cue), 0)

    def ends_at(self, words: Sequence[str], end: int) -> bool:
        return any(words[max(end - len(cue), 0) : end] == cue for cue in self._longest_first)


class Cues(msgspec.Struct, frozen=True, forbid_unknown_fields=True):
    abbreviations: frozenset[str]
    final_abbreviations: frozenset[str]
    openers: frozenset[str]
    lettered: frozenset[str]
    conditions: Phrases
    times: Phrases
    exceptions: Phrases
    not_before_condition: Phrases
    untestable: frozenset[str]
    premise_ends: Phrases
    premise_ends_after_comma: frozenset[str]
    connectors: frozenset[str]
    people: frozenset[str]
    groups: frozenset[str]
    group_prepositions: frozenset[str]
    qualifiers: Phrases
    vague: frozenset[str]
    states: frozenset[str]
    clause_relations: dict[str, Phrases]
    opening_relations: dict[str, Phrases]


def read_rules(module_file: str, shape: type[T]) -> T:
    """Read the YAML file that has a module's name."""
    source = Path(module_file).with_suffix(".yaml").read_bytes()
    return msgspec.yaml.decode(source, type=shape, dec_hook=lambda kind, value: kind(value))


CUES = read_rules(__file__, Cues)
