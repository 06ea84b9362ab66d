"""A main clause with all that depends on it, and where a premise inside it ends."""

from collections.abc import Iterator
from itertools import accumulate
from typing import TYPE_CHECKING

from engine.discourse.cues import CUES

if TYPE_CHECKING:
    from spacy import tokens

OPENING, CLOSING = frozenset("(["), frozenset(")]")
DASHES = frozenset({"-", "--", "–", "—"})
EDGE_MARKS = frozenset(",;:.!?…•*") | DASHES
FINITE = frozenset({"VBZ", "VBP", "VBD", "MD"})
SUBJECTS = frozenset({"nsubj", "nsubjpass", "csubj", "expl"})
AUXILIARIES = frozenset({"aux", "auxpass"})
RELATIVES = frozenset({"who", "whose", "whom", "which", "that"})
COORDINATORS = frozenset({"and", "or", "and/or", "nor"})


class Clause:
    """Positions count tokens from the clause's start. The parse is often wrong on medical text, so marks come first."""

    def __init__(self, span: "tokens.Span") -> None:
        self.span = span
        self.tokens = list(span)
        self.words = [token.lower_ for token in self.tokens]
        steps = ((word in OPENING) - (word in CLOSING) for word in self.words)
        self.depths = list(accumulate(steps, lambda depth, step: max(depth + step, 0), initial=0))

    def __len__(self) -> int:
        return len(self.words)

    def word(self, position: int) -> str:
        return self.words[position] if 0 <= position < len(self) else ""

    def position(self, token: "tokens.Token") -> int:
        return token.i - self.span.start

    def trim(self, start: int, end: int) -> range:
        """Leave out the punctuation and the connectors at both ends."""
        while start < end and (self._is_filler(start) or self.words[start] in CLOSING):
            start += 1
        while start < end and (self._is_filler(end - 1, trailing=True) or self.words[end - 1] in OPENING):
            end -= 1
        return range(start, end)

    def _is_filler(self, position: int, *, trailing: bool = False) -> bool:
        word = self.words[position]
        if trailing:
            return word in EDGE_MARKS or word.isspace() or word in COORDINATORS or word == "but"
        return word in EDGE_MARKS or word.isspace() or (word in CUES.connectors and self.word(position + 1) != "that")

    def is_pause(self, position: int) -> bool:
        """A colon or a dash that separates clauses, unlike those in "1:1000" and "10 - 30"."""
        word = self.words[position]
        if word == ":":
            return bool(self.tokens[position].whitespace_) or position == len(self) - 1
        if word not in DASHES or self.word(position - 1)[-1:].isdigit() and self.word(position + 1)[:1].isdigit():
            return False
        return word == "—" or bool(self.tokens[position].whitespace_ and self.tokens[position - 1].whitespace_)

    def level(self, start: int) -> Iterator[int]:
        """The positions from `start` on that are outside further brackets, up to the end of its own brackets."""
        for position in range(start, len(self)):
            if self.depths[position + 1] < self.depths[start]:
                return
            if self.depths[position] == self.depths[start]:
                yield position

    def front_end(self, start: int) -> int | None:
        """Where the main clause takes over from a premise that comes before it."""
        marks = []
        for position in self.level(start + 1):
            if self.is_pause(position) or self.words[position] == "then" and self.word(position - 1) != "and":
                marks.append(position)
                break
            if self.words[position] == ",":
                marks.append(position)
        for mark, after in zip(marks, [*marks[1:], len(self)], strict=False):
            if self.words[mark] != "," or self._opens_main_clause(mark + 1, after):
                return mark
        verb = self.main_verb_after(start)
        if marks and (verb is None or marks[0] < verb):
            return max(mark for mark in marks if verb is None or mark < verb) if verb else marks[-1]
        return self._subtree_end(start)

    def _opens_main_clause(self, start: int, end: int) -> bool:
        """The words between two commas start the main clause, and do not go on with a list."""
        first = self.word(start)
        if first in COORDINATORS | RELATIVES | {"such", "including", "like", "e.g.", "especially", "but", ""}:
            return False
        if first == "then" or CUES.conditions.length_at(self.words, start):
            return True
        piece = self.tokens[start:end]
        if self.tokens[start].tag_ in FINITE - {"VBP"} and first != "do":
            return False
        if not any(token.tag_ in FINITE or token.tag_ == "VB" for token in piece):
            return False
        if any(token.dep_ == "ROOT" or token.tag_ == "MD" for token in piece):
            return True
        return self.tokens[start].dep_ != "conj" and not self._list_goes_on(start, end)

    def _list_goes_on(self, start: int, end: int) -> bool:
        later = self.main_verb_after(end)
        return later is not None and ("or" in self.words[start:later] or self.word(end + 1) in COORDINATORS)

    def _subtree_end(self, start: int) -> int | None:
        token = self.tokens[start]
        head = token if token.dep_ == "prep" else token.head
        end = self.position(head.right_edge) + 1
        return end if start + 1 < end and self.trim(end, len(self)) else None

    def main_verb_after(self, start: int) -> int | None:
        """The position of the main verb or its first auxiliary, if that comes after `start`."""
        for token in self.tokens[start + 1 :]:
            if token.dep_ == "ROOT" and token.pos_ in {"VERB", "AUX"}:
                helpers = [self.position(child) for child in token.lefts if child.dep_ in AUXILIARIES]
                return next((position for position in helpers if position > start), self.position(token))
        return None

    def back_end(self, start: int) -> int:
        """Where a premise ends that follows its decision or interrupts it; `start` is just after its cue."""
        end = start
        for position in self.level(start):
            word = self.words[position]
            if position > start and (self.is_pause(position) or CUES.premise_ends.length_at(self.words, position)):
                break
            if word == "," and self.word(position + 1) in CUES.premise_ends_after_comma:
                break
            if word in OPENING and self.word(position + 1) == "see":
                break
            if word == "as" and self.word(position + 1) in {"it", "this", "they", "these", "there"}:
                break
            end = position + 1
            while end < len(self) and self.depths[end] > self.depths[start]:
                end += 1
        return end


def main_clauses(sentence: "tokens.Span") -> Iterator[Clause]:
    """Cut a sentence at semicolons, and where "but" or "and" starts a clause that stands by itself."""
    whole = Clause(sentence)
    start = 0
    for position in range(1, len(whole) - 1):
        if not whole.depths[position] and (whole.words[position] == ";" or _starts_clause(whole, start, position)):
            yield Clause(sentence[start:position])
            start = position
    yield Clause(sentence[start:]) if start else whole


def _starts_clause(whole: Clause, start: int, position: int) -> bool:
    word = whole.words[position]
    if word not in {"but", "and"}:
        return False
    has_verb = any(token.dep_ == "ROOT" and token.pos_ in {"VERB", "AUX"} for token in whole.tokens[:position])
    if not has_verb:
        return False
    governed = any(CUES.conditions.length_at(whole.words, before) for before in range(start, position))
    if CUES.conditions.length_at(whole.words, position + 1):
        end = whole.front_end(position + 1)
        return end is not None and whole.word(end) == ","
    # What follows a condition may be more of the condition, or more of what it governs.
    if governed:
        return False
    verbs = (verb for verb in whole.tokens[position].head.rights if verb.dep_ == "conj")
    verb = next((verb for verb in verbs if whole.position(verb) > position), None)
    if verb is None or verb.head.dep_ != "ROOT":
        return False
    return word == "but" and verb.pos_ in {"VERB", "AUX"} and whole.word(position - 1) == ","
