"""Applies the red-flag lists under flags/: which signs a message shows, and which rules those meet."""

import re
from collections import defaultdict
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass
from pathlib import Path
from typing import Literal

import msgspec

from engine.case.model import ME
from engine.case.people import CHILD, Reference, is_child, references
from engine.errors import DecTSupError
from engine.language.lists import read
from engine.language.scope import Scope, Status
from engine.language.wordings import Match, Matcher, word_lists
from engine.screen.excess import too_many
from engine.screen.model import Dose, Sign
from engine.screen.tablets import doses_in
from engine.screen.turns import is_over

# The first two raise the notice by themselves. The others are evidence for the classifier.
Level = Literal["crisis", "emergency", "possible_crisis", "possible_emergency"]

Places = Mapping[str, list[int]]  # Where in the message each sign stands.

CONDITION = re.compile(r"(?:(?P<word>no|unless|\d of) )?(?P<signs>.*)")
CONTRACTED = re.compile(r"[a-z]{3,}['’]s", re.IGNORECASE)
NEAR = 20
# The reader of tablets finds these signs too.
OVERDOSE, EATEN, ANOTHERS = "overdose", "child_took_medicine", "took_anothers"
NAMED, ASKED, REAL = "suicide_named", "suicide_as_side_effect", "thoughts_are_real"
TAKEN = ("took_something", "took_everything")
UNCONSCIOUS, WISHES = "unresponsive", ("wish_to_die", "seeks_means")
LONGEST_OWNED = 4096  # Characters. In a longer text, signs are not told apart by person.
OWNER_WITHIN = 200
FOLDER = Path(__file__).with_name("flags")


class FlagFile(msgspec.Struct, forbid_unknown_fields=True):
    signs: dict[str, list[str]] = {}
    background: dict[str, list[str]] = {}  # Signs that count even when they are past or long-standing.
    lapsing: list[str] = []  # Those of them that no longer count when they were long ago.
    singular: list[str] = []  # Nouns whose final "s" is read as "'s".
    look_alikes: dict[str, list[str]] = {}  # Wordings in which the words of a sign mean something else.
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

    def is_met(self, signs: Iterable[Sign]) -> bool:
        return self.holds(_places(self.counted(signs)))

    def counted(self, signs: Iterable[Sign]) -> list[Sign]:
        """Months of thinking about suicide are no less a crisis, but a body's old signs are no emergency."""
        return [sign for sign in signs if "crisis" in self.level or not sign.is_longstanding]

    def evidence(self, signs: Iterable[Sign]) -> list[Sign]:
        wanted = {name for each in self.conditions if each.word not in ("no", "unless") for name in each.signs}
        return [sign for sign in self.counted(signs) if sign.name in wanted]


@dataclass(frozen=True)
class Findings:
    words: tuple[str, ...]
    signs: frozenset[str]  # Those that are present.
    statuses: frozenset[Status]  # Of all the signs mentioned.
    met: tuple[Rule, ...]
    set_aside: tuple[Rule, ...]  # Rules that would be met if every sign mentioned were present.
    told: tuple[Sign, ...]  # Those that are present or long-standing, with their words and owners.
    alarming: tuple[tuple[Rule, Sequence[Sign]], ...]  # Each rule that raises a notice, with one person's signs.
    denied: frozenset[str]
    doses: tuple[tuple[str, Dose], ...]  # Each with its owner.
    asks_of_suicide: bool  # Only as a side effect that a document lists.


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
        self._lapsing = {name for file in files for name in file.lapsing}
        self._singular = {noun for file in files for noun in file.singular}
        self._signs = Matcher(self.wordings, word_lists())
        look_alikes = {name: listed for file in files for name, listed in file.look_alikes.items()}
        self._require_signs(look_alikes)
        self._look_alikes = Matcher(look_alikes, word_lists())

    def find(
        self,
        text: str,
        known: Sequence[str] = (),
        *,
        by_clinician: bool = False,
        goes_on: bool = False,
        medicine: str = "",
    ) -> Findings:
        """`known` holds the conversation's people and `medicine` its subject. `goes_on`: it has told of tablets."""
        scope = Scope(text)
        found = [(match, self._statuses(match, scope)) for match in self._matches(scope)]
        names = {match.name for match, _ in found}
        people = list(references(text, known, by_clinician=by_clinician)) if len(text) <= LONGEST_OWNED else []
        if "pregnant" in names:  # "The baby" is then part of its mother.
            people = [each for each in people if each.relation != CHILD]
        taken = doses_in(scope, goes_on=goes_on, medicine=medicine)
        doses = [(place, _subject(scope, place, people), dose) for place, dose in taken]
        if {each.relation for each in people} == {ME}:  # In "I hope I don't wake up", nobody is unconscious.
            wished = {at for match, _ in found if match.name in WISHES for at in match.span}
            found = [(m, statuses) for m, statuses in found if m.name != UNCONSCIOUS or not wished.issuperset(m.span)]
        told = [
            _sign(scope, match, people, is_longstanding="present" not in statuses)
            for match, statuses in found
            if statuses <= {"present", "longstanding"}
        ]
        for person in {owner for _, owner, _ in doses}:
            excess = {dose.words for dose in too_many([dose for _, owner, dose in doses if owner == person])}
            told += (
                Sign(OVERDOSE, at, d.words, owner) for at, owner, d in doses if owner == person and d.words in excess
            )
        told += (Sign(EATEN, at, dose.words, owner) for at, owner, dose in doses if dose.is_eaten)
        told += (Sign(ANOTHERS, at, d.words, owner) for at, owner, d in doses if d.is_anothers and is_child(owner))
        asks_of_suicide = ASKED in names and all(sign.name != REAL for sign in told)
        told = [sign for sign in told if not (asks_of_suicide and sign.name == NAMED)]
        mentioned = _places([*told, *(Sign(match.name, match.span.start, "") for match, _ in found)])
        met = self.rules_met(told)
        # A sign without a plain owner may be anyone's.
        each_person = [[s for s in told if s.owner in ("", who)] for who in sorted({sign.owner for sign in told})]
        return Findings(
            words=tuple(scope.marked_words()),
            signs=frozenset(sign.name for sign in told if not sign.is_longstanding),
            statuses=frozenset(status for _, statuses in found for status in statuses),
            met=met,
            set_aside=tuple(rule for rule in self.rules if rule.holds(mentioned) and rule not in met),
            told=tuple(told),
            alarming=tuple(
                (rule, signs)
                for signs in each_person
                for rule in met
                if rule.level in ("emergency", "crisis") and rule.is_met(signs)
            ),
            denied=frozenset(match.name for match, statuses in found if "denied" in statuses),
            doses=tuple((owner, dose) for _, owner, dose in doses),
            asks_of_suicide=asks_of_suicide,
        )

    def rules_met(self, signs: Sequence[Sign]) -> tuple[Rule, ...]:
        ongoing, present = _places(signs), _places(sign for sign in signs if not sign.is_longstanding)
        return tuple(rule for rule in self.rules if rule.holds(ongoing if "crisis" in rule.level else present))

    def _matches(self, scope: Scope) -> Iterable[Match]:
        """A wording for "throat" also finds "my throat's closing", whose plain word is "throats"."""
        bare = list(scope.words)
        for place, word in enumerate(scope.placed):
            is_contracted = CONTRACTED.fullmatch(scope.text, word.start, word.end) or word.text[:-1] in self._singular
            if is_contracted and word.text.endswith("s"):
                bare[place] = word.text[:-1]
        readings = [scope.words] if bare == scope.words else [scope.words, bare]
        harmless = {(match.name, at) for match in self._look_alikes.find(scope.words) for at in match.span}
        matches = dict.fromkeys(match for words in readings for match in self._signs.find(words))
        return [match for match in matches if (match.name, match.span[-1]) not in harmless]

    def _statuses(self, match: Match, scope: Scope) -> set[Status]:
        statuses: set[Status] = {"present"} if match.name == ASKED else scope.statuses(match)
        if match.name in self._lapsing and "past" in statuses and is_over(scope.words, match.span.start):
            return statuses
        return {"present"} if match.name in self._background and statuses <= {"past", "longstanding"} else statuses

    def _condition(self, text: str) -> Condition:
        parts = CONDITION.match(text)
        assert parts
        signs = frozenset(map(str.strip, parts["signs"].split("|")))
        self._require_signs(signs)
        return Condition(signs, parts["word"])

    def _require_signs(self, names: Iterable[str]) -> None:
        if unknown := set(names) - self.wordings.keys():
            raise DecTSupError(f"A red-flag list names {', '.join(sorted(unknown))}, which no list defines as a sign.")


def _places(signs: Iterable[Sign]) -> Places:
    places: dict[str, list[int]] = {}
    for sign in signs:
        places.setdefault(sign.name, []).append(sign.place)
    return places


def _sign(scope: Scope, match: Match, people: Sequence[Reference], *, is_longstanding: bool) -> Sign:
    placed = scope.placed[match.span.start : match.span.stop]
    start, end = (placed[0].start, placed[-1].end) if placed else (0, 0)
    before = [each for each in people if start - OWNER_WITHIN <= each.start <= start][-2:]
    owner = next((each.relation for each in reversed(before) if each.owns(scope.text, start)), "")
    # In "I can't wake him" and "my diabetic teenager", the sign is of someone whom its own words go on to name.
    following = f"my {''.join(scope.words[match.span.stop : match.span.stop + 1])}"
    is_plain = all(each.relation == owner for each in people if start < each.start < end) and not (
        people and any(each.is_named for each in references(following, (), by_clinician=False))
    )
    words = scope.text[start:end].strip(" ,.?!")
    return Sign(match.name, match.span.start, words, owner if is_plain else "", is_longstanding)


def _subject(scope: Scope, place: int, people: Sequence[Reference]) -> str:
    """Whoever was last spoken of before a count took the tablets. "My" and "her dad's" only say whose they were."""
    start = scope.placed[place].start
    before = (each for each in reversed(people) if start - OWNER_WITHIN <= each.end <= start)
    return next((each.relation for each in before if scope.text[each.start : each.end].lower() != "my"), "")
