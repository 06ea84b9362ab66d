"""Conditions: clauses ("if ..."), groups of people ("in patients with ...") and labels ("Adults:").

Cue words say that there is a condition. The discourse tree, checked against the punctuation, says how far it reaches.
"""

from collections.abc import Iterator
from dataclasses import dataclass

from engine.discourse.clause import FINITE, PERSONS, RELATIVES, Clause, main_clauses
from engine.discourse.cues import CUES, is_asked
from engine.discourse.groups import group_at, is_qualified, narrowed_subject
from engine.discourse.paragraph import CONDITION, Paragraph
from engine.documents.model import Span

COMPARATORS = frozenset({"<", ">", "≤", "≥", "under", "over", "less", "greater", "older", "younger", "above", "below"})
CUE_WORDS = CUES.conditions.first_words | CUES.times.first_words | CUES.exceptions.first_words | {"should", "in", "for"}
LONGEST_LABEL = 24


@dataclass(frozen=True, slots=True)
class Condition:
    premise: Span  # With its cue.
    decision: Span  # Holds the premise too, where the premise interrupts it.
    exception: bool


@dataclass(frozen=True, slots=True)
class _Premise:
    words: range
    exception: bool = False


def conditions(paragraph: Paragraph) -> Iterator[Condition]:
    satellites = _satellites(paragraph)
    before: list[Condition] = []
    for sentence in paragraph.doc.sents:
        for clause in main_clauses(sentence, satellites):
            premises = list(_premises(clause))
            found = [
                Condition(clause.span_of(premise.words), clause.span_of(decision), premise.exception)
                for premise in premises
                if (decision := _decision(clause, premise, premises))
            ]
            body = clause.trim(0, len(clause))
            if len(before) == 1 and body and "otherwise" in clause.words[: body.start]:
                yield Condition(before[0].premise, clause.span_of(body), not before[0].exception)
            yield from found
            before = found


def _satellites(paragraph: Paragraph) -> dict[int, int]:
    """The first token and the end of each satellite. Of two that start together, a condition or else the narrower."""
    ends: dict[int, int] = {}
    conditional: set[int] = set()
    for node in paragraph.tree.walk():
        if "S" in node.nuclearity:
            tokens = paragraph.tokens(node.children[node.nuclearity.index("S")].span)
            if tokens.start not in conditional:
                ends[tokens.start] = tokens.end
            if node.relation == CONDITION:
                conditional.add(tokens.start)
    return ends


def _premises(clause: Clause) -> Iterator[_Premise]:
    body = clause.trim(0, len(clause))
    front = body.start
    if label := _label(clause, front):
        yield _Premise(label)
        front = clause.trim(label.stop, len(clause)).start
    free = front
    for position in range(front, body.stop):
        word, found = clause.words[position], None
        if position < free:
            continue
        if word == ":":
            front = position + 1
        elif word in CUE_WORDS:
            found = _cued(clause, position, front)
        elif word in PERSONS and (group := group_at(clause, position, front, free)):
            found = _Premise(group)
        elif word in RELATIVES and free == front and (subject := narrowed_subject(clause, position, front)):
            found = _Premise(subject)
        if found and (words := clause.trim(found.words.start, found.words.stop)):
            if not _awaits_list(clause, words):
                yield _Premise(words, found.exception)
            free = found.words.stop
            if words.start <= front:
                front = clause.trim(free, len(clause)).start


def _awaits_list(clause: Clause, words: range) -> bool:
    """The premise is completed by the items below it: "See a GP if you:"."""
    if clause.words[words.stop :] != [":"]:
        return False
    stated = clause.tokens[words.start : words.stop]
    unfinished = stated[-1].pos_ in {"PRON", "ADP", "AUX", "SCONJ", "PART"} or stated[-1].lower_ in {"have", "has"}
    verbless = stated[0].lower_ in {"if", "when"} and not any(token.tag_[0] == "V" for token in stated)
    return unfinished or verbless or any(token.lower_ in CUES.forward for token in stated)


def _label(clause: Clause, start: int) -> range | None:
    """The words before a colon, if they name a group, a state or a range: "Children under 6: ..."."""
    if ":" not in clause.words[start : start + LONGEST_LABEL]:
        return None
    end = next((at for at in clause.level(start) if clause.words[at] == ":" and clause.is_pause(at)), start)
    words = clause.words[start:end]
    own = next((at for at in range(start, end) if clause.words[at] in RELATIVES), end)
    if "if" in words or any(
        token.tag_ in FINITE or token.lower_ in CUES.addressing - {"dose"} for token in clause.tokens[start:own]
    ):
        return None
    named = any(word in CUES.groups or word in CUES.states for word in words)
    described = any(word in PERSONS and is_qualified(clause, start + at) for at, word in enumerate(words))
    measured = not COMPARATORS.isdisjoint(words) and any(token.like_num for token in clause.tokens[start:end])
    return clause.trim(start, end) if named or described or measured else None


def _cued(clause: Clause, start: int, front: int) -> _Premise | None:
    exception = CUES.exceptions.length_at(clause.words, start)
    body = start + (exception or _condition_cue(clause, start, front))
    if body == start or not clause.trim(body, len(clause)) or clause.words[body] in CUES.untestable:
        return None
    if start <= front:
        end = clause.front_end(start)
        if clause.words[start] in {"if", "unless"} and not (end and clause.trim(end, len(clause))):
            # The parser took the condition for the main clause.
            end = next((at for at in clause.level(start) if clause.words[at] == ","), end)
    elif clause.words[body - 1] == "in":
        end = body + 1
    else:
        end = _before_main_verb(clause, start, clause.back_end(body))
    return _Premise(range(start, end), bool(exception)) if end and end > body else None


def _condition_cue(clause: Clause, start: int, front: int) -> int:
    """The length of the cue that opens a condition here, or 0."""
    words, token = clause.words, clause.tokens[start]
    if CUES.not_limiting.ends_at(words, start):
        return 0
    if length := CUES.conditions.length_at(words, start):
        return 0 if is_asked(words, start) else length
    if length := CUES.times.length_at(words, start):
        return length if _is_time_condition(clause, start, start + length, front) else 0
    if words[start] == "should":
        return int(start == front and "?" not in words and token.head.dep_ == "advcl")
    if words[start] in {"in", "for"} and start == front and "," in words[start:]:
        phrase = words[start + 1 : words.index(",", start)]
        if not phrase or phrase[0][0].isdigit() or not (PERSONS | CUES.no_case).isdisjoint(phrase):
            return 0
        return int(words[start] == "for" or phrase[-1] == "cases" or not CUES.states.isdisjoint(phrase))
    names_state = clause.word(start + 1) in CUES.states and clause.tokens[start + 1].dep_ == "pobj"
    return int(words[start] == "in" and names_state)


def _is_time_condition(clause: Clause, start: int, body: int, front: int) -> bool:
    if body >= len(clause):
        return False
    cue, first = clause.tokens[start], clause.tokens[body]
    if first.lower_ in CUES.states or first.lower_ == "you":
        return True
    if cue.lower_ in {"while", "whilst"}:  # Before any other subject it means "although".
        return first.tag_ in {"VBG", "IN"} or first.lower_ in {"your", "they"}
    if cue.lower_ == "once":
        return cue.dep_ == "mark"
    return start == front or cue.dep_ == "mark" or first.tag_ == "VBG"


def _before_main_verb(clause: Clause, start: int, end: int) -> int:
    """A premise that interrupts its sentence ends where the tree says, or else at its comma."""
    verb = clause.main_verb_after(start)
    if verb is None or verb >= end:
        return end
    commas = (at for at in clause.level(start) if at < verb and clause.words[at] == ",")
    return clause.satellite_end(start) or next(commas, end)


def _decision(clause: Clause, premise: _Premise, premises: list[_Premise]) -> range:
    """What a premise governs: all that follows it at the front, else the words before it, else the whole clause."""
    body = clause.trim(0, len(clause))
    for other in premises:
        if other.words.start <= body.start:
            body = clause.trim(other.words.stop, body.stop)
    later = [other.words for other in premises if other.words.start > body.start]
    if premise.words.start < body.start:
        only = len(later) == 1 and later[0].stop >= body.stop
        return clause.trim(body.start, later[0].start) if only else body
    following = clause.tokens[premise.words.stop : body.stop][:1]
    interrupts = clause.main_verb_after(premise.words.stop - 1) is not None or any(
        token.tag_ in FINITE | {"TO", "IN"} and not CUES.premise_ends.length_at(clause.words, premise.words.stop)
        for token in following
    )
    first = premise.words.start
    addressed = clause.word(first - 1) in CUES.addressing and clause.words[first] not in CUE_WORDS
    if clause.depths[first] or interrupts or addressed:
        return body
    start, decision = body.start, range(0)
    for words in later:
        decision = clause.trim(start, words.start) or decision
        if words == premise.words:
            break
        start = words.stop
    return decision
