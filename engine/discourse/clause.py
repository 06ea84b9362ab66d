"""A main clause with all that depends on it, and where a premise inside it ends."""

import re
from collections.abc import Iterator, Mapping
from itertools import accumulate, pairwise, takewhile
from typing import TYPE_CHECKING

from engine.discourse.cues import CUES
from engine.discourse.paragraph import span_of
from engine.documents.model import Span

if TYPE_CHECKING:
    from spacy import tokens

LEAD_IN = 2  # A unit may start this many words before its cue: "but only if".
REFERENCE = re.compile(r"see .*|\d\d?(?:\.\d\d?)?(?: , \d\d?(?:\.\d\d?)?)*")
PERSONS = CUES.people | CUES.groups
OPENING, CLOSING = frozenset("(["), frozenset(")]")
DASHES = frozenset({"-", "--", "–", "—"})
EDGE_MARKS = frozenset(",;:.!?…•*") | DASHES
FINITE = frozenset({"VBZ", "VBP", "VBD", "MD"})
SUBJECTS = frozenset({"nsubj", "nsubjpass", "csubj", "expl"})
AUXILIARIES = frozenset({"aux", "auxpass"})
RELATIVES = frozenset({"who", "whose", "whom", "which", "that"})
COORDINATORS = frozenset({"and", "or", "and/or", "nor"})
CONTINUING = COORDINATORS | RELATIVES | {"such", "including", "like", "e.g.", "especially", "but", ""}


def trim(words: list[str], start: int, end: int) -> range:
    """Leave out the marks and the connectors at both ends, and a closing cross-reference."""
    while start < end and (_is_mark(words[start], CLOSING) or words[start] in CUES.connectors):
        if words[start : start + 2] == ["so", "that"] or words[start : start + 2] == ["so", "long"]:
            break
        start += 1
    while start < end:
        if _is_mark(words[end - 1], OPENING) or words[end - 1] in COORDINATORS | {"but"}:
            end -= 1
        elif (reference := _reference_start(words, start, end)) is not None:
            end = reference
        else:
            break
    return range(start, end)


def _reference_start(words: list[str], start: int, end: int) -> int | None:
    """Where a "[see ...]" or a "(5.2, 5.3)" starts that ends at `end`."""
    if words[end - 1] not in CLOSING:
        return None
    bracket = "[" if words[end - 1] == "]" else "("
    opening = next((at for at in range(end - 2, start - 1, -1) if words[at] == bracket), None)
    return opening if opening is not None and REFERENCE.fullmatch(" ".join(words[opening + 1 : end - 1])) else None


def _is_mark(word: str, brackets: frozenset[str]) -> bool:
    return word in EDGE_MARKS or word in brackets or word.isspace()


class Clause:
    """Positions count tokens from the clause's start. The parse is often wrong on medical text, so marks come first."""

    def __init__(self, span: "tokens.Span", satellites: Mapping[int, int]) -> None:
        """`satellites` gives, by the token that it starts at, where each satellite of the discourse tree ends."""
        self.span = span
        self._satellites = satellites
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

    def span_of(self, words: range) -> Span:
        return span_of(self.span[words.start : words.stop])

    def trim(self, start: int, end: int) -> range:
        return trim(self.words, start, end)

    def satellite_end(self, start: int) -> int | None:
        """Where the discourse tree ends a satellite that starts here or just before, less its closing marks."""
        for first in range(start, max(start - LEAD_IN, 0) - 1, -1):
            if end := self._satellites.get(self.span.start + first):
                end = self.trim(start, min(end - self.span.start, len(self))).stop
                return end if end > start + 1 else None
        return None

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
        if (listed := self._verb_list_end(marks)) is not None:
            return listed
        parsed = self.satellite_end(start)
        if parsed is not None and self.trim(parsed, len(self)) and self._may_end_front(parsed, marks):
            return parsed
        for mark, after in zip(marks, [*marks[1:], len(self)], strict=False):
            if self.words[mark] != "," or self._opens_main_clause(mark + 1, after):
                return mark
        verb = self.main_verb_after(start)
        if marks and (verb is None or marks[0] < verb):
            return max(mark for mark in marks if verb is None or mark < verb) if verb else marks[-1]
        return self._subtree_end(start)

    def _verb_list_end(self, marks: list[int]) -> int | None:
        """The comma after the last of "if you have a fever, feel sick, or vomit, ...", which parsers cut short."""
        for mark, following in pairwise(marks):
            if self.word(mark + 1) in {"or", "and/or"} and self.word(following + 1) not in CONTINUING:
                return following if self.tokens[following + 1].tag_ in {"VB", "VBP", "PRP", "PRP$"} else None
            if any(token.dep_ in SUBJECTS or token.tag_ == "MD" for token in self.tokens[mark:following]):
                break
            if self.word(mark + 1) in CUES.addressing | CUES.instructions:
                break
        return None

    def _may_end_front(self, end: int, marks: list[int]) -> bool:
        """The tree is believed unless the words that follow go on with the premise, or a likelier comma exists."""
        after = end + (self.word(end) == ",")
        if self.word(after) in CONTINUING or self.tokens[after].tag_ in {"VBZ", "VBD"} and self.word(after) != "does":
            return False
        if end in marks:
            return not self._list_goes_on(after, next((mark for mark in marks if mark > end), len(self)))
        return not marks or self.tokens[after].tag_ == "PRP" and self.word(after) != "it" and end < marks[0]

    def _opens_main_clause(self, start: int, end: int) -> bool:
        """The words between two commas start the main clause, and do not go on with a list."""
        first = self.word(start)
        if first in CONTINUING:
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
        parsed = self.satellite_end(start - 1)
        for position in self.level(start):
            word = self.words[position]
            if position > start and (self.is_pause(position) or CUES.premise_ends.length_at(self.words, position)):
                break
            if word == "," and self.word(position + 1) in CUES.premise_ends_after_comma:
                break
            if word == "," and self.word(position + 1) == "and" and self._ends_at_and(position, start, parsed):
                break
            if word in OPENING and self.word(position + 1) == "see":
                break
            if word == "as" and self.word(position + 1) in {"it", "this", "they", "these", "there"}:
                break
            end = position + 1
            while end < len(self) and self.depths[end] > self.depths[start]:
                end += 1
        return self._before_next_branch(start, end)

    def _before_next_branch(self, start: int, end: int) -> int:
        """Stop before the second half of "5 mg if A, or 10 mg if B", but not of "if A or if B"."""
        joint = None
        for position in takewhile(lambda at: at < end, self.level(start)):
            word = self.words[position]
            if word in COORDINATORS or word == ",":
                joint = position
            opens_group = word in {"in", "for"} and not PERSONS.isdisjoint(self.words[position : position + 3])
            if (
                joint is not None
                and (word in {"if", "when"} or opens_group)
                and (between := self.trim(joint, position))
            ):
                first = self.tokens[between.start]
                if first.like_num or first.tag_ == "VB":
                    return joint
        return end

    def _ends_at_and(self, comma: int, start: int, parsed: int | None) -> bool:
        """After ", and" comes a new statement, and not more of the premise."""
        if CUES.conditions.length_at(self.words, comma + 2):
            return False
        if any(token.tag_ in FINITE for token in self.tokens[start:comma]):
            commands = (
                self.word(comma + 2) and self.tokens[comma + 2].tag_ == "VB" and "you" not in self.words[start:comma]
            )
            return comma == parsed or bool(commands)
        return any(token.dep_ in SUBJECTS for token in self.tokens[comma:])


def main_clauses(sentence: "tokens.Span", satellites: Mapping[int, int]) -> Iterator[Clause]:
    """Cut a sentence at semicolons, and where "but" or "and" starts a clause that stands by itself."""
    whole = Clause(sentence, satellites)
    start = 0
    for position in range(1, len(whole) - 1):
        if not whole.depths[position] and (whole.words[position] == ";" or _starts_clause(whole, start, position)):
            yield Clause(sentence[start:position], satellites)
            start = position
    yield Clause(sentence[start:], satellites) if start else whole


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
