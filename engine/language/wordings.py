"""Finds wordings in a message, in time linear in its length. docs/screen.md explains the notation."""

import re
from collections import defaultdict
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, field
from functools import cache
from pathlib import Path

from engine.errors import DecTSupError
from engine.language.lists import read
from engine.language.words import words

PIECE = re.compile(r"\([^()]*\)|~|\$\w+|[^()~$]+")
PATTERN_WORD = re.compile(r"([a-z]+\*|[\d.]+\.\.[\d.]+)")
LONGEST_STEM = 16


@cache
def word_lists() -> dict[str, str]:
    return read(Path(__file__).with_name("word_lists.yaml"), dict[str, str])


@dataclass(frozen=True)
class Gap:
    longest: int
    barriers: frozenset[str] = frozenset()


ADJACENT = Gap(0)
PHRASE = Gap(5, frozenset({".", ",", "and", "but"}))
SENTENCE = Gap(12, frozenset({"."}))
EITHER_ORDER = {" + ": PHRASE, " & ": SENTENCE}

# A slot is a set of alternative phrases, known by the text that defines it.
Steps = tuple[tuple[Gap, str], ...]
Hits = dict[str, dict[int, list[int]]]


@dataclass(frozen=True)
class Match:
    name: str
    parts: tuple[range, ...]  # The positions of the words that filled each slot.

    @property
    def span(self) -> range:
        return range(self.parts[0].start, self.parts[-1].stop)


@dataclass
class _Trie:
    slots: list[str] = field(default_factory=list)
    following: dict[str, "_Trie"] = field(default_factory=dict)


class Matcher:
    def __init__(self, wordings: Mapping[str, Sequence[str]], lists: Mapping[str, str]) -> None:
        self._lists = lists
        self._phrases = _Trie()
        self._slots: set[str] = set()
        self._stems: set[str] = set()
        self._ranges: dict[str, tuple[float, ...]] = {}
        self._by_first_slot: dict[str, list[tuple[str, Steps]]] = defaultdict(list)
        for name, listed in wordings.items():
            for wording in listed:
                for steps in self._orders(wording):
                    self._by_first_slot[steps[0][1]].append((name, steps))

    def find(self, message: Sequence[str]) -> Iterator[Match]:
        hits = self._hits(message)
        for first, starts in hits.items():
            for name, steps in self._by_first_slot.get(first, ()):
                if all(slot in hits for _, slot in steps):
                    for start in starts:
                        if parts := _follow(steps, start, message, hits):
                            yield Match(name, parts)

    def _hits(self, message: Sequence[str]) -> Hits:
        """For each slot, where its phrases start and end."""
        forms = {word: self._forms(word) for word in set(message)}
        hits: Hits = {}
        for start in range(len(message)):
            nodes, end = [self._phrases], start
            while nodes and end < len(message):
                nodes = [n.following[form] for n in nodes for form in forms[message[end]] if form in n.following]
                end += 1
                for slot in (slot for node in nodes for slot in node.slots):
                    hits.setdefault(slot, {}).setdefault(start, []).insert(0, end)
        return hits

    def _forms(self, word: str) -> list[str]:
        """The word, with the stems or ranges that stand for it."""
        if word[0].isdigit():
            number = float(word)
            return [word, *(name for name, (low, high) in self._ranges.items() if low <= number <= high)]
        stems = (f"{word[:length]}*" for length in range(1, min(len(word), LONGEST_STEM) + 1))
        return [word, *self._stems.intersection(stems)]

    def _orders(self, wording: str) -> list[Steps]:
        for operator, gap in EITHER_ORDER.items():
            if operator in wording:
                left, right = wording.split(operator)
                return [self._steps(a, ADJACENT) + self._steps(b, gap) for a, b in ((left, right), (right, left))]
        return [self._steps(wording, ADJACENT)]

    def _steps(self, wording: str, gap: Gap) -> Steps:
        steps = []
        for piece in filter(None, map(str.strip, PIECE.findall(wording))):
            if piece == "~":
                gap = PHRASE
                continue
            if piece not in self._slots:
                self._slots.add(piece)
                self._add(piece, piece.strip("()"))
            steps.append((gap, piece))
            gap = ADJACENT
        return tuple(steps)

    def _add(self, slot: str, alternatives: str) -> None:
        for phrase in map(str.strip, alternatives.split("|")):
            if phrase[:1] == "$" and phrase[1:] in self._lists:
                self._add(slot, self._lists[phrase[1:]])
                continue
            forms = self._phrase_forms(phrase)
            if not forms or set(phrase) & set("$~+&("):
                raise DecTSupError(
                    f"The screen cannot read {phrase!r} in {slot!r}. See docs/screen.md for the notation."
                )
            node = self._phrases
            for form in forms:
                node = node.following.setdefault(form, _Trie())
            node.slots.append(slot)

    def _phrase_forms(self, phrase: str) -> list[str]:
        forms: list[str] = []
        for piece in filter(None, PATTERN_WORD.split(phrase)):
            if piece.endswith("*"):
                self._stems.add(piece)
            elif ".." in piece:
                self._ranges[piece] = tuple(map(float, piece.split("..")))
            forms += [piece] if piece in self._stems or piece in self._ranges else words(piece)
        return forms


def _follow(steps: Steps, position: int, message: Sequence[str], hits: Hits) -> tuple[range, ...] | None:
    """The nearest way to fill the slots from `position` on."""
    if not steps:
        return ()
    gap, slot = steps[0]
    for start in range(position, min(position + gap.longest + 1, len(message))):
        for end in hits[slot].get(start, ()):
            if (rest := _follow(steps[1:], end, message, hits)) is not None:
                return (range(start, end), *rest)
        if message[start] in gap.barriers:
            break
    return None
