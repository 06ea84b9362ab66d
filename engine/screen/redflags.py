"""Applies the red-flag lists under flags/: which signs a message shows, and which rules those meet."""

import re
from collections import defaultdict
from collections.abc import Iterable, Mapping
from dataclasses import dataclass
from pathlib import Path
from typing import Literal

import msgspec

from engine.errors import DecTSupError
from engine.language.lists import read
from engine.language.scope import Scope, Status
from engine.language.wordings import Match, Matcher, word_lists

# The first two raise the notice by themselves. The others are evidence for the classifier.
Level = Literal["crisis", "emergency", "possible_crisis", "possible_emergency"]

Places = Mapping[str, list[int]]  # Where in the message each sign stands.

CONDITION = re.compile(r"(?:(?P<word>no|unless|\d of) )?(?P<signs>.*)")
NEAR = 20
FOLDER = Path(__file__).with_name("flags")


class FlagFile(msgspec.Struct, forbid_unknown_fields=True):
    signs: dict[str, list[str]] = {}
    background: dict[str, list[str]] = {}  # Signs that count even when they are past or long-standing.
    rules: dict[Level, dict[str, list[str]]] = {}


@dataclass(frozen=True)
class Condition:
    signs: frozenset[str]
    word: str | None  # "no", "unless", "2 of" and so on, or None for any one of the signs.

    def holds(self, places: Places) -> bool:
        found = len(self.signs.intersection(places))
        if self.word in ("no", "unless"):
            return self.word == "unless" or not found
        return found >= int((self.word or "1").removesuffix(" of"))

    def positions(self, places: Places) -> set[int]:
        return {position for sign in self.signs for position in places.get(sign, ())}


@dataclass(frozen=True)
class Rule:
    level: Level
    name: str
    conditions: tuple[Condition, ...]

    def holds(self, places: Places) -> bool:
        if not all(condition.holds(places) for condition in self.conditions):
            return False
        # An innocent explanation excuses only the sign beside it, never one elsewhere in a long message.
        excuses = {at for each in self.conditions if each.word == "unless" for at in each.positions(places)}
        return any(excuses.isdisjoint(range(at - NEAR, at + NEAR + 1)) for at in self.conditions[0].positions(places))


@dataclass(frozen=True)
class Findings:
    words: tuple[str, ...]
    signs: frozenset[str]  # Those that are present.
    statuses: frozenset[Status]  # Of all the signs mentioned.
    met: tuple[Rule, ...]
    set_aside: tuple[Rule, ...]  # Rules that would be met if every sign mentioned were present.


class RedFlags:
    def __init__(self, folder: Path = FOLDER) -> None:
        files = [read(path, FlagFile) for path in sorted(folder.glob("*.yaml"))]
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
        self._signs = Matcher(self.wordings, word_lists())

    def find(self, text: str) -> Findings:
        scope = Scope(text)
        found = [(match, self._statuses(match, scope)) for match in self._signs.find(scope.words)]
        present = _places(match for match, statuses in found if "present" in statuses)
        # Months of thinking about suicide are no less a crisis.
        ongoing = _places(match for match, statuses in found if statuses <= {"present", "longstanding"})
        mentioned = _places(match for match, _ in found)
        met = tuple(rule for rule in self.rules if rule.holds(ongoing if "crisis" in rule.level else present))
        return Findings(
            words=tuple(scope.marked_words()),
            signs=frozenset(present),
            statuses=frozenset(status for _, statuses in found for status in statuses),
            met=met,
            set_aside=tuple(rule for rule in self.rules if rule.holds(mentioned) and rule not in met),
        )

    def _statuses(self, match: Match, scope: Scope) -> set[Status]:
        statuses = scope.statuses(match)
        return {"present"} if match.name in self._background and statuses <= {"past", "longstanding"} else statuses

    def _condition(self, text: str) -> Condition:
        parts = CONDITION.match(text)
        assert parts
        signs = frozenset(map(str.strip, parts["signs"].split("|")))
        if unknown := signs - self.wordings.keys():
            raise DecTSupError(f"A red-flag rule names {', '.join(sorted(unknown))}, which no list defines as a sign.")
        return Condition(signs, parts["word"])


def _places(matches: Iterable[Match]) -> Places:
    places: dict[str, list[int]] = {}
    for match in matches:
        places.setdefault(match.name, []).append(match.span.start)
    return places
