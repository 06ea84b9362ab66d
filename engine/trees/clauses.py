"""Which conditions of a sentence get a box of their own. Where cutting could change its sense, it stays whole."""

import re
from collections.abc import Sequence
from dataclasses import dataclass
from itertools import pairwise

from engine.documents.model import Span
from engine.trees.mining.lists import AT_LEAST
from engine.trees.mining.mined_path import within
from engine.trees.model import Premise

AFTER_OPENING = re.compile(r"\s*(?:[,:](?!\d)|\n|[-–] )\s*")
BETWEEN_ITEMS = re.compile(r"[\s,:;]*(?:(?:or|and) )?(?:\w+ ){0,2}")
ANOTHER_CASE = re.compile(r"[;\n]|, (?:and|or|but|while|whereas)\b")
GOES_ON = re.compile(r",? (?:or|and)\b")
BREAK = re.compile(r"[,;(\n]")
DENIAL = re.compile(r"\b(?:not?|never|except|excluding|unless|other than)\b|n['’]t\b", re.I)
OPENS_CONDITION = re.compile(r"if\b|(?:in|for) (?:\w+ )?patients\b", re.I)
ENDING = re.compile(r"(?:[\s.]|\[\s*see [^\]]*\]|\(\s?\d+\.\d[\d., ]*\))*", re.I)
LIST_GOES_ON = re.compile(r"[^,]* or [^,]*,")
MAY_GOVERN_PART = re.compile(r"\d|\b(?:or|and|but|then)\b")
ANYONE = re.compile(r"(?:(?:in|for) (?:patients|people) with|if(?: you have)?) ", re.I)
COUNTS = {"two": 2, "three": 3}


@dataclass(frozen=True, slots=True)
class Cut:
    tests: tuple[Premise, ...]
    rest: Span  # What the last box says.
    items: tuple[Premise, ...] = ()  # Of the last test, if that is "at least 2 of".
    needs: int = 1


def cut(text: str, sentence: Span, decision: Span, conditions: Sequence[Premise]) -> Cut:
    """`conditions` lie in the sentence, in order."""
    if counted := _counted(text, sentence, conditions):
        return counted
    tests: list[Premise] = []
    start, left = sentence.start, list(conditions)
    while left and left[0].node.span.start == start and not _has_rival(text, left[0], left[1:]):
        after = AFTER_OPENING.match(text, left[0].node.span.end, sentence.end)
        if not after or after.end() == sentence.end or GOES_ON.match(text, left[0].node.span.end):
            break
        if left[0].origin == "clause" and len(left) == 1 and LIST_GOES_ON.match(text, after.end(), sentence.end):
            break
        tests.append(left.pop(0))
        start = after.end()
    rest = Span(start, sentence.end)
    if len(left) != 1 or left[0].node.span.start < start or left[0].origin != "clause":
        return Cut(tuple(tests), rest)
    own = left[0].node.span
    before, after_it = text[start : own.start], text[own.end : sentence.end]
    # An age that the parser did not set apart may be one that is shut out: "(not suitable for babies)".
    is_doubtful = within(own, decision) and (DENIAL.search(before) or GOES_ON.match(after_it))
    if BREAK.search(before) or is_doubtful or ANOTHER_CASE.search(after_it):
        return Cut(tuple(tests), rest)
    closes = before and OPENS_CONDITION.match(own.of(text)) and ENDING.fullmatch(after_it)
    if closes and not MAY_GOVERN_PART.search(before) and decision.end <= own.start:
        rest = Span(start, start + len(before.rstrip()))
    return Cut((*tests, left[0]), rest)


def needed(at_least: re.Match[str]) -> int:
    count = (at_least[1] or at_least[2]).lower()
    return COUNTS.get(count) or int(count)


def _has_rival(text: str, opening: Premise, others: Sequence[Premise]) -> bool:
    """The sentence goes on to other people, whom its opening does not govern."""
    return any(ANOTHER_CASE.search(text, opening.node.span.end + 1, other.node.span.end) for other in others)


def _counted(text: str, sentence: Span, conditions: Sequence[Premise]) -> Cut | None:
    """ "With at least 2 of: A, B or C, take half" is one test, if each of its items was found."""
    if len(conditions) < 3 or not (match := AT_LEAST.search(conditions[0].node.text)) or match[3]:
        return None
    spans = [premise.node.span for premise in conditions]
    gaps = (text[one.end : other.start] for one, other in pairwise(spans))
    if not all(map(BETWEEN_ITEMS.fullmatch, gaps)) or GOES_ON.match(text, spans[-1].end):
        return Cut((), sentence)
    is_for_anyone = spans[0].start == sentence.start and ANYONE.fullmatch(match.string, 0, match.start())
    after = is_for_anyone and AFTER_OPENING.match(text, spans[-1].end, sentence.end)
    rest = Span(after.end(), sentence.end) if after else sentence
    return Cut((conditions[0],), rest, tuple(conditions[1:]), needed(match))
