"""Whom a message speaks of, and which of the conversation's people that is."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from pathlib import Path

from engine.case.model import ME
from engine.language.terms import words
from engine.language.vocabulary import load_yaml

PATIENT, SOMEONE, CHILD = "patient", "someone", "child"

_DATA = load_yaml(Path(__file__).with_name("people.yaml"))
_LISTED = _DATA["children"] | _DATA["others"]
_RELATIONS = {name: relation for relation, (_, *names) in _LISTED.items() for name in (relation, *names)}
_SEXES = {relation: sex for relation, (sex, *_) in _LISTED.items()}
_PRONOUNS = {word: kind for kind, listed in _DATA["pronouns"].items() for word in listed}
_NOUN = "|".join(sorted(_RELATIONS, key=len, reverse=True))
_AGED = r"(?:\d{1,2}|[a-z]{3,9})[- ]?(?:(?:year|yr|month|mo|week|wk|day)s?[- ]?old|yo|y/o)"
_REFERENCE = re.compile(
    rf"\b(?:(?P<owner>my|our|his|her|their|the|a|an|another|new|next|different|other)\s+"
    rf"(?P<described>(?:(?:{'|'.join(_DATA['describing'])}|{_AGED}|\d+)[- ]){{0,4}})"
    rf"(?:(?P<noun>{_NOUN})|(?P<aged>{_AGED}))"
    rf"|(?P<bare>{_NOUN}))(?:['’]?s)?(?:[- ]in[- ]law)?\b(?![- ](?:pugh|aspirin))"
    r"|\b(?P<pronoun>[a-z]{1,7}(?:['’][a-z]{1,2})?)\b",
    re.IGNORECASE,
)
_ADULT_AGE = re.compile(r"(?:1[89]|[2-9]\d)[- ]?y", re.IGNORECASE)
_ONLY_SPEAKS = re.compile(rf" (?:{'|'.join(_DATA['speaking'])})\b", re.IGNORECASE)
_IS_ONESELF = re.compile(r"\bi(?:['’]?m| am) $", re.IGNORECASE)
_LINKING = frozenset(_DATA["linking"])


@dataclass(frozen=True, slots=True)
class Reference:
    relation: str  # Of one of the conversation's people.
    start: int
    end: int
    is_named: bool  # By more than a pronoun.

    def owns(self, text: str, start: int) -> bool:
        """What stands at `start` is plainly said of this person, as in "my son has" and "my 2 year old"."""
        between = text[self.end : start]
        return self.start <= start and not re.search(r"[.?!\n]", between) and _LINKING.issuperset(words(between))


def kind_of(relation: str) -> str:
    """A second son is "son 2"."""
    return relation.partition(" ")[0]


def is_child(relation: str) -> bool:
    return kind_of(relation) in _DATA["children"]


def sex_of(relation: str) -> str:
    return str(_SEXES.get(kind_of(relation), ""))


def references(
    text: str, known: Sequence[str], facts: Sequence[int] = (), *, by_clinician: bool
) -> Iterator[Reference]:
    """`known` holds the relations of the people so far, the last spoken of last, and `facts` the offsets of those
    in the text. A pronoun is of the last person who had a fact, if any did."""
    others = [relation for relation in known if relation != ME]
    for match in _REFERENCE.finditer(text):
        if match["pronoun"]:
            kind = _PRONOUNS.get("".join(words(match[0])))
            if kind is None or (kind == ME and (by_clinician or _ONLY_SPEAKS.match(text, match.end()))):
                continue
            relation = ME if kind == ME else _antecedent(kind, others, by_clinician=by_clinician)
        elif match["aged"] and _IS_ONESELF.search(text, 0, match.start()):
            continue
        else:
            relation = _named(match, others, by_clinician=by_clinician)
        yield (reference := Reference(relation, match.start(), match.end(), not match["pronoun"]))
        if relation != ME and (relation not in others or any(reference.owns(text, start) for start in facts)):
            others = [other for other in others if other != relation]
            in_passing = not any(reference.owns(text, start) for start in facts) and any(
                start < match.start() for start in facts
            )
            others.insert(0 if in_passing and not set(others) <= set(known) else len(others), relation)


def _antecedent(sex: str, others: Sequence[str], *, by_clinician: bool) -> str:
    if by_clinician:
        return next((other for other in reversed(others) if kind_of(other) == PATIENT), PATIENT)
    return next((other for other in reversed(others) if sex_of(other) in (sex, "")), SOMEONE)


def _named(match: re.Match[str], others: Sequence[str], *, by_clinician: bool) -> str:
    noun, opening = (match["noun"] or match["bare"] or "").lower(), words(f"{match['owner']} {match['described']}")
    kind = _RELATIONS.get(noun) or (SOMEONE if _ADULT_AGE.match(match["aged"]) else CHILD)
    if by_clinician and kind in (CHILD, SOMEONE) or (by_clinician and noun in ("boy", "girl")):
        kind = PATIENT
    elif opening[0] in ("his", "her", "their") and kind in ("brother", "sister") and any(map(is_child, others[-1:])):
        return another("son" if kind == "brother" else "daughter", others)
    if not set(opening).isdisjoint(_DATA["another"]):
        return another(kind, others)
    # "My 2 year old" and "my daughter" are one child until something says otherwise.
    alike = (
        other
        for other in reversed(others)
        if kind_of(other) in (kind, SOMEONE) or (CHILD in (kind, kind_of(other)) and is_child(kind) and is_child(other))
    )
    return next(alike, kind)


def another(kind: str, known: Sequence[str]) -> str:
    taken = sum(kind_of(other) == kind for other in known)
    numbers = (int(other.partition(" ")[2] or 1) for other in known if kind_of(other) == kind)
    return f"{kind} {max(numbers) + 1}" if taken else kind
