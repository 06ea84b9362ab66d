"""Applies the red-flag lists under flags/: which signs a message shows, and which rules those meet."""

import re
from collections import defaultdict
from collections.abc import Set
from dataclasses import dataclass
from pathlib import Path
from typing import Literal

import msgspec

from engine.errors import DecTSupError
from engine.screen.lists import FOLDER, read
from engine.screen.scope import Scope, Status
from engine.screen.wordings import Matcher
from engine.screen.words import words

# The first two raise the notice by themselves. The others are evidence for the classifier.
Level = Literal["crisis", "emergency", "possible_crisis", "possible_emergency"]

CONDITION = re.compile(r"(?:(?P<unless>unless )|(?P<least>\d) of )?(?P<signs>.*)")


class FlagFile(msgspec.Struct, forbid_unknown_fields=True):
    signs: dict[str, list[str]] = {}
    background: dict[str, list[str]] = {}  # Signs that count even when they are long-standing.
    rules: dict[Level, dict[str, list[str]]] = {}


@dataclass(frozen=True)
class Condition:
    signs: frozenset[str]
    least: int
    wanted: bool

    def holds(self, present: Set[str]) -> bool:
        return (len(self.signs & present) >= self.least) == self.wanted


@dataclass(frozen=True)
class Rule:
    level: Level
    name: str
    conditions: tuple[Condition, ...]

    def holds(self, present: Set[str]) -> bool:
        return all(condition.holds(present) for condition in self.conditions)


@dataclass(frozen=True)
class Findings:
    words: tuple[str, ...]
    signs: dict[Status, frozenset[str]]
    met: tuple[Rule, ...]
    set_aside: tuple[Rule, ...]  # Rules that would be met if every sign mentioned were present.


class RedFlags:
    def __init__(self, folder: Path = FOLDER / "flags") -> None:
        files = [read(path, FlagFile) for path in sorted(folder.glob("*.yaml"))]
        lists = read(FOLDER / "vocabulary.yaml", dict[str, str])
        self.wordings: dict[str, list[str]] = defaultdict(list)
        for file in files:
            for name, listed in (file.signs | file.background).items():
                self.wordings[name] += listed
        self.rules = tuple(
            Rule(level, name, tuple(map(self._condition, line.split(" + "))))
            for file in files
            for level, named in file.rules.items()
            for name, lines in named.items()
            for line in lines
        )
        self._background = {name for file in files for name in file.background}
        self._signs = Matcher(self.wordings, lists)
        self._cues = Matcher(read(FOLDER / "scope.yaml", dict[str, list[str]]), lists)

    def find(self, text: str) -> Findings:
        message = [*words(text), "."]  # A wording can ask for the end of a sentence.
        scope = Scope(message, self._cues.find(message))
        signs: dict[Status, set[str]] = defaultdict(set)
        for match in self._signs.find(message):
            statuses = scope.statuses(match)
            if statuses == {"past"} and match.name in self._background:
                statuses = {"present"}
            for status in statuses:
                signs[status].add(match.name)
        mentioned = set().union(*signs.values())
        met = tuple(rule for rule in self.rules if rule.holds(signs["present"]))
        set_aside = tuple(rule for rule in self.rules if rule.holds(mentioned) and not rule.holds(signs["present"]))
        by_status = {status: frozenset(names) for status, names in signs.items() if names}
        return Findings(tuple(scope.marked_words()), by_status, met, set_aside)

    def _condition(self, text: str) -> Condition:
        parts = CONDITION.match(text)
        assert parts
        signs = frozenset(map(str.strip, parts["signs"].split("|")))
        if unknown := signs - self.wordings.keys():
            raise DecTSupError(f"A red-flag rule names {', '.join(sorted(unknown))}, which no list defines as a sign.")
        return Condition(signs, int(parts["least"] or 1), wanted=not parts["unless"])
