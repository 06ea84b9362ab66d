"""Decides whether what a text names is so now, or is denied, past, long-standing, supposed or a figure of speech.

The screen, the reading of a case and the testing of premises all use it.
"""

import re
from bisect import bisect_left
from collections import defaultdict
from collections.abc import Iterable, Iterator
from functools import cache, lru_cache
from pathlib import Path
from typing import Literal

from engine.language.lists import read
from engine.language.terms import terms
from engine.language.wordings import Match, Matcher, word_lists
from engine.language.words import placed_words

Status = Literal["present", "denied", "idiom", "supposed", "past", "longstanding"]

LONGEST_LIST = 30
DENIED_WORDS = 2
CLAUSE_WORDS = 14
FRAME_WORDS = 40


@cache
def _cues() -> Matcher:
    return Matcher(read(Path(__file__).with_name("scope.yaml"), dict[str, list[str]]), word_lists())


class Scope:
    def __init__(self, text: str) -> None:
        self.placed = placed_words(text)
        self.words = [*(word.text for word in self.placed), "."]  # A wording can ask for the end of a sentence.
        self._cues: dict[str, list[range]] = defaultdict(list)
        self._marked: dict[str, set[int]] = defaultdict(set)
        for cue in _cues().find(self.words):
            self._cues[cue.name].append(cue.span)
            self._marked[cue.name].update(cue.span)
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
            for status, cue in self._governed.get(part.start, ())
            if status == "idiom" or cue.start not in own
        } or {"present"}

    def status_at(self, start: int, end: int) -> tuple[Status, int]:
        """The status of the words between two offsets, and the offset of its cue, or else `start`."""
        first, last = (bisect_left(self.placed, offset + 1, key=lambda word: word.end) for offset in (start, end - 1))
        for status, cue in self._governed.get(first, ()):
            if not first <= cue.start <= last:
                return status, self.placed[cue.start].start
        return "present", start

    def is_denial_cue(self, offset: int) -> bool:
        position = bisect_left(self.placed, offset + 1, key=lambda word: word.end)
        is_cue = any(position in self._marked[kind] for kind in ("denial", "denial_of_list"))
        return is_cue and self.placed[position].start <= offset and position not in self._marked["look_alike"]

    def marked_words(self) -> list[str]:
        """The message, with the status of each word that a cue governs: "denied:fever"."""
        return [
            f"{self._governed[position][0][0]}:{word}" if position in self._governed else word
            for position, word in enumerate(self.words)
        ]

    def _reaches(self) -> Iterator[tuple[Status, range, Iterable[int]]]:
        for cue in () if self._cues["earnest"] else self._cues["idiom"]:
            yield "idiom", cue, cue
        for cue in self._real("denial"):
            yield "denied", cue, self._denied(cue.stop)
        for cue in self._real("denial_of_list"):
            yield "denied", cue, self._after(cue, LONGEST_LIST, "turn", "new_subject", "new_statement")
        for cue in self._real("denial_after"):
            yield "denied", cue, self._before(cue, DENIED_WORDS + 1, "turn", "joint")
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

    def _denied(self, start: int) -> list[int]:
        """A denial covers the next two words of substance, or a whole list that ends in "or"."""
        stretch = self._walk(range(start, start + LONGEST_LIST), "turn", "new_subject", "new_statement", "and")
        last_or = max((position for position in stretch if self.words[position] in ("or", "nor", "/")), default=0)
        denied, left = [], DENIED_WORDS
        for position in stretch:
            if position > last_or:
                if not left or self.words[position] == ",":
                    break
                left -= position not in self._marked["light"]
            denied.append(position)
        return denied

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
    scope, affirmed, denied = Scope(text), list[str](), list[str]()
    for word in re.finditer(r"[\w'’.]+", text):
        if not scope.is_denial_cue(word.start()):
            is_denied = scope.status_at(*word.span())[0] == "denied"
            (denied if is_denied else affirmed).extend(terms(word[0]))
    return frozenset(affirmed), frozenset(denied)
