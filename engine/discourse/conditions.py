"""Cue rules for conditions: clauses ("if ..."), groups of people ("in patients with ...") and labels ("Adults:")."""

from collections.abc import Iterator
from dataclasses import dataclass, replace
from typing import TYPE_CHECKING

from engine.discourse.clause import AUXILIARIES, COORDINATORS, FINITE, RELATIVES, SUBJECTS, Clause, main_clauses
from engine.discourse.cues import CUES
from engine.discourse.paragraph import span_of
from engine.documents.model import Span

if TYPE_CHECKING:
    from spacy import tokens

PERSONS = CUES.people | CUES.groups
MODIFIERS = frozenset({"amod", "compound", "nmod", "det", "advmod", "npadvmod", "nummod", "poss"})
COMPARATORS = frozenset({"<", ">", "≤", "≥", "under", "over", "less", "greater", "older", "younger", "above", "below"})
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


def conditions(sentence: "tokens.Span") -> Iterator[Condition]:
    for clause in main_clauses(sentence):
        premises = list(_premises(clause))
        for premise in premises:
            if decision := _decision(clause, premise, premises):
                spans = (span_of(clause.span[words.start : words.stop]) for words in (premise.words, decision))
                yield Condition(next(spans), next(spans), premise.exception)


def _premises(clause: Clause) -> Iterator[_Premise]:
    front = position = clause.trim(0, len(clause)).start
    if label := _label(clause, front):
        yield _Premise(label)
        front = position = clause.trim(label.stop, len(clause)).start
    taken = position
    while position < len(clause):
        if clause.words[position] == ":":
            front = position + 1
        found = _cued(clause, position, front) or _group(clause, position, front, taken)
        if found is None:
            position += 1
            continue
        words = clause.trim(found.words.start, found.words.stop)
        if words:
            yield replace(found, words=words)
        taken = position = max(found.words.stop, position + 1)
        if found.words.start <= front:
            front = clause.trim(position, len(clause)).start


def _label(clause: Clause, start: int) -> range | None:
    """The words before a colon, if they name a group, a state or a range: "Children under 6: ..."."""
    end = next((at for at in clause.level(start) if clause.words[at] == ":" and clause.is_pause(at)), None)
    if end is None or end - start > LONGEST_LABEL:
        return None
    words = clause.words[start:end]
    own = words[: next((at for at, word in enumerate(words) if word in RELATIVES), len(words))]
    if any(token.tag_ in FINITE for token in clause.tokens[start : start + len(own)]) or "if" in words:
        return None
    named = any(word in CUES.groups or word in CUES.states for word in words)
    described = any(word in PERSONS and _is_qualified(clause, start + at) for at, word in enumerate(words))
    measured = not COMPARATORS.isdisjoint(words) and any(token.like_num for token in clause.tokens[start:end])
    return range(start, end) if named or described or measured else None


def _cued(clause: Clause, start: int, front: int) -> _Premise | None:
    exception = CUES.exceptions.length_at(clause.words, start)
    length = exception or _condition_cue(clause, start, front)
    if not length or start + length >= len(clause):
        return None
    body = start + length
    if start <= front:
        end = clause.front_end(start)
    else:
        end = clause.back_end(body)
        end = _before_main_verb(clause, body, end) if clause.word(start - 1) == "," else end
        end = _before_next_branch(clause, body, end)
    if end is None or all(clause.words[at] in CUES.untestable for at in clause.trim(body, end)):
        return None
    return _Premise(range(start, end), bool(exception))


def _condition_cue(clause: Clause, start: int, front: int) -> int:
    """The length of the cue that opens a condition here, or 0."""
    words, token = clause.words, clause.tokens[start]
    if length := CUES.conditions.length_at(words, start):
        asks = clause.word(start + 1) in {"to", "should", "do", "does", "is", "are", "can", "will", "and"}
        tells = clause.word(start - 1) == "know" and "let" in words[:start]
        return 0 if asks or (CUES.not_before_condition.ends_at(words, start) and not tells) else length
    if length := CUES.times.length_at(words, start):
        return length if _is_time_condition(clause, start, start + length, front) else 0
    if words[start] == "should" and start == front and "?" not in words:
        return int(token.head.dep_ == "advcl")
    if words[start] in {"in", "for"} and start == front and "," in words[start:]:
        phrase = words[start + 1 : words.index(",", start)]
        if not PERSONS.isdisjoint(phrase) or any(word[0].isdigit() for word in phrase[:2]):
            return 0
        return int(words[start] == "for" or not CUES.states.isdisjoint(phrase) or _names_cases(phrase))
    return int(words[start] == "in" and clause.word(start + 1) in CUES.states and token.dep_ == "prep")


def _names_cases(phrase: list[str]) -> bool:
    return phrase[-1:] == ["cases"] and not CUES.vague.union({"rare"}).intersection(phrase)


def _is_time_condition(clause: Clause, start: int, body: int, front: int) -> bool:
    if body >= len(clause) or CUES.not_before_condition.ends_at(clause.words, start):
        return False
    cue, first = clause.tokens[start], clause.tokens[body]
    if first.lower_ in CUES.states or first.lower_ in {"pregnant", "you"}:
        return True
    if cue.lower_ in {"while", "whilst"}:  # Before any other subject it means "although".
        return first.tag_ in {"VBG", "IN"} or first.lower_ in {"your", "they"}
    if cue.lower_ == "once":
        return cue.dep_ == "mark"
    return start == front or cue.dep_ == "mark" or first.tag_ == "VBG"


def _before_main_verb(clause: Clause, body: int, end: int) -> int:
    verb = clause.main_verb_after(body)
    if verb is None or verb >= end:
        return end
    return next((at for at in clause.level(body) if at < verb and clause.words[at] == ","), end)


def _before_next_branch(clause: Clause, body: int, end: int) -> int:
    """Stop before the second half of "5 mg if A, or 10 mg if B", but not of "if A or if B"."""
    joint = None
    for position in clause.level(body):
        if position >= end:
            break
        word, following = clause.words[position], clause.word(position + 1)
        if word in COORDINATORS or word == ",":
            joint = position
        opens = word in {"if", "when"} or (
            word in {"in", "for"} and not PERSONS.isdisjoint(clause.words[position:][:3])
        )
        if opens and joint is not None and following:
            between = clause.trim(joint, position)
            if between and (clause.tokens[between.start].like_num or clause.tokens[between.start].tag_ == "VB"):
                return joint
    return end


def _group(clause: Clause, noun: int, front: int, taken: int) -> _Premise | None:
    """A group of people, as the subject, the object or after a preposition."""
    token = clause.tokens[noun]
    if token.lower_ not in PERSONS or clause.word(noun + 1) in {"'s", "’s", "-"}:
        return None
    if clause.word(noun + 1) in PERSONS or (token.dep_ in MODIFIERS and token.head.i > token.i):
        return None
    start = _group_start(clause, noun, taken)
    before = clause.tokens[start:noun]
    qualified = _is_qualified(clause, noun)
    narrowed = any(word.dep_ in {"amod", "compound", "nmod"} and word.lower_ not in CUES.vague for word in before)
    if not (qualified or narrowed or token.lower_ in CUES.groups):
        return None
    counted = any(word.dep_ == "nummod" and word.head == token for word in before)
    if counted or (not qualified and any(word.tag_ == "PRP$" or word.lower_ in {"the", "a"} for word in before)):
        return _Premise(range(start - 1, noun + 1)) if clause.words[start - 1 : noun + 1][-3:] == THE_ELDERLY else None
    introduced = start > taken and clause.word(start - 1) in CUES.group_prepositions
    if introduced and CUES.not_before_condition.ends_at(clause.words, start - 1) and clause.word(start - 2) != "is":
        return None
    if introduced and start - 1 <= front:
        end = clause.front_end(start - 1)
    elif introduced or start <= front or token.dep_ in SUBJECTS or (token.dep_ == "dobj" and qualified):
        end = _group_end(clause, noun, bounded=introduced)
    else:
        return None
    return _Premise(range(start - introduced, end)) if end and end > noun else None


THE_ELDERLY = ["in", "the", "elderly"]


def _group_start(clause: Clause, noun: int, taken: int) -> int:
    token = clause.tokens[noun]
    modifiers = [clause.position(child.left_edge) for child in token.lefts if child.dep_ in MODIFIERS]
    return max(min(modifiers, default=noun), taken)


def _is_qualified(clause: Clause, noun: int) -> bool:
    after = noun + 1
    if after >= len(clause):
        return False
    token = clause.tokens[after]
    if token.lower_ == "(":
        return _is_qualified(clause, after)
    participle = token.tag_ in {"VBG", "VBN"} and token.dep_ != "ROOT"
    return (
        bool(CUES.qualifiers.length_at(clause.words, after)) or participle or token.like_num or token.text[0] in "<>≤≥"
    )


def _group_end(clause: Clause, noun: int, *, bounded: bool) -> int:
    """Take in "and adolescents" and the description. After a preposition it runs on until something bounds it."""
    while clause.word(noun + 1) in COORDINATORS | {","}:
        ahead = range(noun + 2, min(noun + 5, len(clause)))
        other = next((at for at in ahead if clause.words[at] in PERSONS and clause.word(at + 1) not in PERSONS), None)
        if other is None or any(word.pos_ in {"ADP", "NUM", "AUX"} for word in clause.tokens[noun + 1 : other]):
            break
        noun = other
    if not _is_qualified(clause, noun):
        return noun + 1
    end = _before_next_branch(clause, noun + 1, clause.back_end(noun + 1))
    verb = _verb_after_group(clause, noun, end)
    if verb is not None:
        return verb
    if bounded:
        return end
    purpose = (at for at in range(noun + 2, end) if clause.tokens[at].tag_ == "TO" or clause.words[at] == "for")
    return next((at for at in purpose if not clause.tokens[min(at + 1, end - 1)].like_num), end)


def _verb_after_group(clause: Clause, noun: int, end: int) -> int | None:
    """The first finite verb that does not belong to a relative clause of the description."""
    relative = False
    for position in clause.level(noun + 1):
        if position >= end:
            break
        token = clause.tokens[position]
        if token.lower_ in RELATIVES or token.lower_ in {"if", "when"}:
            relative = True
        elif token.tag_ in FINITE or token.lower_ in {"should", "must"}:
            verb = token.head if token.dep_ in AUXILIARIES else token
            joined = clause.word(position - 1) in COORDINATORS or verb.dep_ == "conj" and token.tag_ != "MD"
            described = token.tag_ == "VBD" and verb.dep_ != "ROOT"
            if not relative and not joined and not described:
                return position
            relative = False
    return None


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
    verb = clause.main_verb_after(premise.words.stop - 1)
    if clause.depths[premise.words.start] or (verb is not None and len(later) == 1):
        return body
    start, decision = body.start, range(0)
    for words in later:
        decision = clause.trim(start, words.start) or decision
        if words == premise.words:
            break
        start = words.stop
    return decision
