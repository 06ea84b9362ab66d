"""Decides whether what a text names is so now, or is denied, past, long-standing, supposed or a figure of speech.

The screen, the reading of a case and the testing of premises all use it.
"""

import re
from bisect import bisect_left
from collections import defaultdict
from collections.abc import Iterable, Iterator
from functools import cache, lru_cache
from itertools import takewhile
from pathlib import Path
from typing import Literal

from engine.language.lists import read
from engine.language.terms import terms, words
from engine.language.wordings import Match, Matcher, word_lists
from engine.language.words import placed_words, variants_of

Status = Literal["present", "denied", "idiom", "supposed", "past", "longstanding"]

LONGEST_LIST = 30
DENIED_WORDS = 2
CLAUSE_WORDS = 14
FRAME_WORDS = 40
ITEM_WORDS = 4
ALTERNATIVES = ("or", "nor", "/")
DENIALS = ("denial", "denial_of_verb", "denial_of_list")
POSSESSIVE = re.compile(r"\b(?:my|his|her|our|their)\b", re.IGNORECASE)


@cache
def _listed() -> dict[str, list[str]]:
    return read(Path(__file__).with_name("scope.yaml"), dict[str, list[str]])


@cache
def _cues() -> Matcher:
    return Matcher(_listed(), word_lists())


@cache
def _denying_words() -> frozenset[str]:
    plain = frozenset(words(" ".join(_listed()["denying"])))
    return plain.union(variants_of(plain))


class Scope:
    def __init__(self, text: str) -> None:
        self.text, self.placed = text, placed_words(text)
        self.words = [*(word.text for word in self.placed), "."]  # A wording can ask for the end of a sentence.
        self._cues: dict[str, list[range]] = defaultdict(list)
        self._marked: dict[str, set[int]] = defaultdict(set)
        for cue in _cues().find(self.words):
            self._cues[cue.name].append(cue.span)
            self._marked[cue.name].update(cue.span)
        self._marked["look_alike"].update(cue[-1] for cue in self._cues["second_negative"])
        self._governed: dict[int, list[tuple[Status, range]]] = defaultdict(list)
        for status, span, positions in self._reaches():
            for position in positions:
                self._governed[position].append((status, span))

    def statuses(self, match: Match) -> set[Status]:
        """A cue inside the wording itself, as in "not breathing", does not count against it."""
        own = {position for part in match.parts for position in part}
        return {
            status
            for part in match.parts
            for status, cue in self._over(part.start, part[-1])
            if status == "idiom" or cue.start not in own
        } or {"present"}

    def status_at(self, start: int, end: int) -> tuple[Status, int]:
        """The status of the words between two offsets, and the offset of its cue, or else `start`."""
        first, last = (bisect_left(self.placed, offset + 1, key=lambda word: word.end) for offset in (start, end - 1))
        for status, cue in self._over(first, last):
            if not first <= cue.start <= last:
                return status, self.placed[cue.start].start
        return "present", start

    def is_denial_cue(self, offset: int) -> bool:
        position = bisect_left(self.placed, offset + 1, key=lambda word: word.end)
        is_cue = any(position in self._marked[kind] for kind in DENIALS)
        return is_cue and self.placed[position].start <= offset and position not in self._marked["look_alike"]

    def marked_words(self) -> list[str]:
        """The message, with the status of each word that a cue governs: "denied:fever"."""
        return [
            f"{self._governed[position][0][0]}:{word}" if position in self._governed else word
            for position, word in enumerate(self.words)
        ]

    def _over(self, first: int, last: int) -> list[tuple[Status, range]]:
        """What governs a phrase: whatever reaches its first word, and a denial that follows its last."""
        later = [(status, cue) for status, cue in self._governed.get(last, ()) if status == "denied" and cue[0] > last]
        return [*later, *self._governed.get(first, ())]

    def _reaches(self) -> Iterator[tuple[Status, range, Iterable[int]]]:
        for cue in () if self._cues["earnest"] else self._cues["idiom"]:
            yield "idiom", cue, cue
        for kind in DENIALS:
            for cue in self._real(kind):
                yield "denied", cue, self._denied(cue, kind)
        for cue in self._real("denial_after"):
            yield "denied", cue, self._before(cue, DENIED_WORDS + 1, "turn", "joint")
        for cue in self._real("denial_of_last"):
            yield "denied", cue, self._denied_before(cue)
        for cue in self._real("denial_within"):
            yield "denied", cue, cue[1:]
        for status in ("past", "longstanding"):
            for cue in self._real(f"{status}_before"):
                yield status, cue, self._after(cue, CLAUSE_WORDS, "turn", "now", "joint", "new_statement")
            for cue in self._real(f"{status}_around"):
                yield status, cue, self._clause(cue)
        for cue in self._real("supposition"):
            yield "supposed", cue, self._after(cue, CLAUSE_WORDS, "turn", "now", "report")
        for cue in self._real("frame"):
            yield (
                "supposed",
                cue,
                self._before(cue, FRAME_WORDS, "now", "report") + self._after(cue, FRAME_WORDS, "now", "report"),
            )

    def _real(self, kind: str) -> list[range]:
        return [cue for cue in self._cues[kind] if cue.start not in self._marked["look_alike"]]

    def _denied(self, cue: range, kind: str) -> list[int]:
        """A denial covers the head of the next phrase, or of each in a list that ends in "or"."""
        is_list = kind == "denial_of_list"
        ends = ("turn", "new_subject", "new_statement", "new_clause", *(() if is_list else ("and",)))
        stretch = self._after(cue, LONGEST_LIST, *ends)
        items = self._items(stretch)
        items[1:] = takewhile(lambda item: not self._is_reading(item), items[1:])
        joined = [number for number, item in enumerate(items[1:], 1) if self.words[item[0] - 1] != ","]
        # "No allergies, ibuprofen or paracetamol?" offers a choice.
        if joined[:1] != [1] and stretch and self._is_question_mark(stretch[-1] + 1):
            joined = []
        items = items[: joined[-1] + 1] if joined else items if is_list else items[:1]
        is_verb = kind == "denial_of_verb" and cue.stop not in self._marked["light"]
        if is_verb and items and len(items[0]) > 1:
            items = items[:1]
        most = 1 if is_verb else ITEM_WORDS if is_list or len(items) > 1 else DENIED_WORDS
        last = 1 if is_verb else ITEM_WORDS if is_list else DENIED_WORDS
        return [position for item in items for position in self._head(item, last if item is items[-1] else most)]

    def _items(self, stretch: list[int]) -> list[list[int]]:
        """The phrases between commas and conjunctions, for as long as they look like a list."""
        items: list[list[int]] = [[]]
        for position in stretch:
            if self.words[position] in (",", "and", *ALTERNATIVES):
                if not items[0] or sum(each not in self._marked["light"] for each in items[-1]) > ITEM_WORDS:
                    break
                items += [[]] if items[-1] else []
            elif not items[-1] and self.words[position - 1] in (",", "and") and position in self._marked["affirming"]:
                break
            else:
                items[-1].append(position)
        return [item for item in items if item]

    def _is_reading(self, item: list[int]) -> bool:
        """In "no confusion, BP 98/56" the number is a finding of its own."""
        return self.words[item[0] - 1] == "," and any(self.words[position][0].isdigit() for position in item)

    def _head(self, item: list[int], most: int) -> Iterator[int]:
        """So many words of substance. "My warfarin" is taken for granted, whatever is denied of it."""
        found = 0
        for position in item:
            is_light = position in self._marked["light"]
            ends = position in self._marked["preposition"] and (found or not is_light)
            if ends or found == most or (found and is_light) or self._is_owned(position):
                return
            found += not is_light
            yield position

    def _denied_before(self, cue: range) -> Iterator[int]:
        """The last word of substance, and those that "or" joins to it."""
        reach = self._before(cue, CLAUSE_WORDS, "turn", "joint")
        before = [position for position in reach if position not in self._marked["light_before"]]
        yield from before[:1]
        for joint, position in zip(before[1::2], before[2::2], strict=False):
            if self.words[joint] not in ALTERNATIVES:
                return
            yield position

    def _is_owned(self, position: int) -> bool:
        return bool(POSSESSIVE.search(self.text, self.placed[position - 1].end, self.placed[position].start))

    def _is_question_mark(self, position: int) -> bool:
        return position < len(self.placed) and self.text[self.placed[position].start] == "?"

    def _clause(self, cue: range) -> list[int]:
        """The clause around a time, or the one that follows a time which opens its sentence: "2 years ago, I"."""
        if all(self.words[position].isdigit() for position in self._before(cue, CLAUSE_WORDS, "turn")):
            return self._after(cue, CLAUSE_WORDS, "turn", "now", "and")
        later = self._after(cue, CLAUSE_WORDS, "turn", "now", "joint", "new_subject", "new_statement")
        return self._before(cue, CLAUSE_WORDS, "turn", "now", "joint") + later

    def _after(self, cue: range, most: int, *ends: str) -> list[int]:
        return self._walk(range(cue.stop, cue.stop + most), *ends)

    def _before(self, cue: range, most: int, *ends: str) -> list[int]:
        return self._walk(range(cue.start - 1, cue.start - 1 - most, -1), *ends)

    def _walk(self, positions: range, *ends: str) -> list[int]:
        reached = []
        for position in positions:
            if not 0 <= position < len(self.words) or any(position in self._marked[end] for end in ends):
                break
            reached.append(position)
        return reached


@lru_cache(maxsize=16_384)
def polarity(text: str) -> tuple[frozenset[str], frozenset[str]]:
    """The terms that a text affirms, and those that it denies."""
    if _denying_words().isdisjoint(words(text)):
        return frozenset(terms(text)), frozenset()
    scope, affirmed, denied = Scope(text), list[str](), list[str]()
    for word in re.finditer(r"[\w'’.]+", text):
        if not scope.is_denial_cue(word.start()):
            is_denied = scope.status_at(*word.span())[0] == "denied"
            (denied if is_denied else affirmed).extend(terms(word[0]))
    return frozenset(affirmed), frozenset(denied)
