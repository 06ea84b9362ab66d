"""Cue rules for a group of people that a statement is limited to: "in patients with ...", "children under 6"."""

from engine.discourse.clause import AUXILIARIES, COORDINATORS, FINITE, PERSONS, RELATIVES, SUBJECTS, Clause
from engine.discourse.cues import CUES

MODIFIERS = frozenset({"amod", "compound", "nmod", "det", "advmod", "npadvmod", "nummod", "poss"})
NARROWING = frozenset({"amod", "compound", "nmod"})


def group_at(clause: Clause, noun: int, front: int, free: int) -> range | None:
    """The group whose noun is here. The clause proper starts at `front`, and words before `free` are taken."""
    token = clause.tokens[noun]
    if clause.word(noun + 1) in PERSONS | {"'s", "’s", "-"} or (token.dep_ in MODIFIERS and token.head.i > token.i):
        return None
    start = _start(clause, noun, free)
    preposition = start > free and clause.word(start - 1) in CUES.group_prepositions
    qualified = is_qualified(clause, noun)
    if not _names_group(clause, start, noun, qualified) or CUES.not_limiting.ends_at(clause.words, start - preposition):
        return None
    if preposition and start - 1 <= front:
        end = clause.front_end(start - 1)
    elif preposition or CUES.group_leads.ends_at(clause.words, start) or start <= front or token.dep_ in SUBJECTS:
        end = _end(clause, noun)
    elif qualified and clause.word(start - 1) in CUES.addressing:
        end = _before_instruction(clause, noun, _end(clause, noun))
    else:
        return None
    return range(start - preposition, end) if end and end > noun else None


def narrowed_subject(clause: Clause, relative: int, front: int) -> range | None:
    """Any subject with "who", or with "that" where something is then called for: "A mole that bleeds should ..."."""
    noun = clause.tokens[relative].head.head
    if clause.word(relative - 1) == "," or noun.dep_ not in SUBJECTS or clause.position(noun.left_edge) > front:
        return None
    if not front <= clause.position(noun) < relative or clause.tokens[relative].head.dep_ != "relcl":
        return None
    verb = _own_verb(clause, relative - 1, len(clause))
    if verb is None or not (clause.words[relative] == "who" or CUES.calls.intersection(clause.words[verb : verb + 2])):
        return None
    return range(front, verb)


def is_qualified(clause: Clause, noun: int) -> bool:
    after = noun + 1 + (clause.word(noun + 1) == "(")
    if after >= len(clause):
        return False
    token = clause.tokens[after]
    participle = (
        token.tag_ in {"VBG", "VBN"} and token.dep_ != "ROOT" and token.lower_ not in {"regarding", "including"}
    )
    measured = token.like_num or token.text[0] in "<>≤≥"
    return bool(CUES.qualifiers.length_at(clause.words, after)) or participle or measured


def _start(clause: Clause, noun: int, free: int) -> int:
    edges = (clause.position(child.left_edge) for child in clause.tokens[noun].lefts if child.dep_ in MODIFIERS)
    start = max(min(edges, default=noun), free)
    return start + 1 if clause.words[start] in CUES.addressing else start


def _names_group(clause: Clause, start: int, noun: int, qualified: bool) -> bool:
    """Not so "patients", "300 patients with ...", "some children" and "your child"."""
    token, before = clause.tokens[noun], clause.tokens[start:noun]
    if any(word.dep_ == "nummod" and word.head == token for word in before):
        return False
    if qualified or token.lower_ == "elderly":
        return True
    if any(word.tag_ == "PRP$" or word.lower_ == "the" or word.lower_ in CUES.vague - {"all"} for word in before):
        return False
    if token.tag_ in {"NN", "JJ"} and not before:
        return False
    return token.lower_ in CUES.groups or any(word.dep_ in NARROWING and word.is_alpha for word in before)


def _end(clause: Clause, noun: int) -> int:
    """Take in "and adolescents", and a description up to the statement's own verb."""
    while clause.word(noun + 1) in COORDINATORS | {","}:
        ahead = range(noun + 2, min(noun + 5, len(clause)))
        other = next((at for at in ahead if clause.words[at] in PERSONS and clause.word(at + 1) not in PERSONS), None)
        if other is None or any(
            word.pos_ in {"ADP", "NUM", "AUX", "SCONJ", "VERB"} for word in clause.tokens[noun + 1 : other]
        ):
            break
        noun = other
    if not is_qualified(clause, noun):
        return noun + 1
    end = clause.back_end(noun + 1)
    verb = _own_verb(clause, noun, end)
    if verb is None:
        return end
    # In "Because of the risk in children with X, advise ..." the statement starts before its verb.
    commas = [at for at in clause.level(noun + 1) if at < verb and clause.words[at] == ","]
    if commas and (
        commas[-1] + 1 == verb or clause.tokens[noun].dep_ not in SUBJECTS and _has_subject(clause, commas[-1], verb)
    ):
        return commas[-1]
    return (
        verb - 1
        if clause.tokens[verb - 1].tag_ == "RB" and clause.tokens[verb - 1].head.i > clause.tokens[verb - 1].i
        else verb
    )


def _has_subject(clause: Clause, start: int, end: int) -> bool:
    return any(token.dep_ in SUBJECTS for token in clause.tokens[start:end])


def _own_verb(clause: Clause, noun: int, end: int) -> int | None:
    """The first finite verb that does not belong to a relative clause of the description."""
    relative = had_relative = False
    for position in clause.level(noun + 1):
        if position >= end:
            break
        token = clause.tokens[position]
        if token.lower_ in RELATIVES | {"if", "when"}:
            relative = had_relative = True
        elif token.tag_ in FINITE or (token.tag_ == "VB" and token.dep_ == "ROOT" and not relative):
            verb = token.head if token.dep_ in AUXILIARIES else token
            joined = clause.word(position - 1) in COORDINATORS | {"but"} or (
                clause.word(position - 1) == "," and verb.dep_ == "conj"
            )
            described = token.tag_ == "VBD" and verb.dep_ != "ROOT" and token.pos_ != "AUX"
            if not (relative or (joined and had_relative) or described):
                return position
            relative = False
    return None


def _before_instruction(clause: Clause, noun: int, end: int) -> int:
    """End the group of "Advise patients with X to ..." and "Monitor patients with X for ..."."""
    for position in range(noun + 3, end - 1):
        word, following = clause.words[position], clause.tokens[position + 1]
        previous = clause.tokens[position - 1]
        described = following.like_num or previous.lower_ == "risk" or previous.tag_ == "VBN"
        if word in {"for", "about", "that", "not", "closely"} and not described:
            return position
        if word == "to" and following.tag_ == "VB" or word == "of" and following.lower_ == "the":
            return position
    return end
