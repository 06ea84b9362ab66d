"""The normal form `entity(attribute)` of a phrase, on which nodes merge: "your sugar is normal" is sugar(normal)."""

from typing import TYPE_CHECKING

import msgspec

from engine.discourse.cues import Phrases, read_rules
from engine.discourse.paragraph import Paragraph
from engine.documents.model import Span
from engine.trees.model import Node

if TYPE_CHECKING:
    from spacy.tokens import Token


class Rules(msgspec.Struct, frozen=True, forbid_unknown_fields=True):
    modalities: dict[str, Phrases]
    negations: frozenset[str]
    persons: frozenset[str]
    units: frozenset[str]
    carriers: frozenset[str]
    light_verbs: frozenset[str]
    empty_adjectives: frozenset[str]


RULES = read_rules(__file__, Rules)
NOUNS = frozenset({"NOUN", "PROPN"})
ARGUMENTS = ("nsubjpass", "dobj", "nsubj", "attr")
COMPLEMENTS = frozenset({"acomp", "oprd"})
COMPARISONS = frozenset({"under", "over", "above", "below", "less", "more", "least", "older", "younger", *"<>≤≥"})


def node_of(paragraph: Paragraph, span: Span) -> Node:
    tokens = [token for token in paragraph.tokens(span) if not token.is_space]
    text = span.of(paragraph.text)
    if not tokens:
        return Node(span, text)
    phrase = _Phrase(tokens)
    noun = phrase.entity()
    entity = phrase.name(noun)
    attribute = " ".join(word for word in phrase.attribute(noun) if word != entity)
    return Node(span, text, entity, attribute, phrase.negated(noun), phrase.modality())


def _lemma(token: "Token") -> str:
    return token.lemma_.lower()


def _is_noun(token: "Token") -> bool:
    return token.pos_ in NOUNS and token.text[0].isalpha() and _lemma(token) not in RULES.units


def _measures(token: "Token") -> bool:
    return token.like_num or token.lower_ in COMPARISONS or _lemma(token) in RULES.units


class _Phrase:
    """The part of a dependency tree that lies within a span."""

    def __init__(self, tokens: list["Token"]) -> None:
        self.tokens = tokens
        self.inside = range(tokens[0].i, tokens[-1].i + 1)
        tops = [token for token in tokens if token.head.i not in self.inside or token.head.i == token.i]
        head = max(tops or tokens, key=lambda top: (top.is_alpha, top.right_edge.i - top.left_edge.i))
        while head.pos_ in {"ADP", "SCONJ", "ADV"} and (inner := self.children(head, "pobj", "pcomp", "prep", "advcl")):
            head = inner[0]
        for noun in self.children(head, "attr"):
            if _lemma(noun) in RULES.carriers:  # "There is a chance that symptoms return" is about symptoms.
                head = next(iter(self.children(noun, "acl", "ccomp", "relcl")), head)
        self.head = head

    def children(self, token: "Token", *roles: str) -> list["Token"]:
        return [child for child in token.children if child.dep_ in roles and child.i in self.inside]

    def entity(self) -> "Token | None":
        """The noun that the phrase is about."""
        head = self.head
        arguments = [child for role in ARGUMENTS for child in self.children(head, role)]
        nouns = [token for token in (head, *arguments, *self.tokens) if _is_noun(token)]
        things = [noun for noun in nouns if _lemma(noun) not in RULES.persons]
        if not things:
            return None if head.pos_ in {"VERB", "AUX"} or not nouns else nouns[0]
        noun = things[0]
        while noun.dep_ == "compound" and noun.head in things:
            noun = noun.head
        if _lemma(noun) in RULES.carriers:
            objects = [child for prep in self.children(noun, "prep") for child in self.children(prep, "pobj")]
            carried = [token for token in (*self.children(noun, "compound")[-1:], *objects) if _is_noun(token)]
            return carried[0] if carried else noun
        return noun

    def name(self, noun: "Token | None") -> str:
        """The noun with the nouns before it, as heart failure is not kidney failure; else the state or the action."""
        if noun is None:
            return _lemma([*self.children(self.head, *COMPLEMENTS), self.head][0])
        parts = [child for child in self.children(noun, "compound") if _is_noun(child) and child.i < noun.i]
        return " ".join(_lemma(token) for token in (*parts, noun))

    def attribute(self, noun: "Token | None") -> list[str]:
        """What is said of the entity: its adjectives or else what is done to it, and then its numbers."""
        said = self.children(self.head, *COMPLEMENTS)
        if noun is not None:
            carrier = [noun.head] if _lemma(noun.head) in RULES.carriers else []
            said += [child for named in (noun, *carrier) for child in self.children(named, "amod")]
        adjectives = dict.fromkeys(_lemma(token) for token in said if token.is_alpha)
        words = [word for word in adjectives if word not in RULES.empty_adjectives]
        if not words and self.head.pos_ == "VERB" and self.head.is_alpha and _lemma(self.head) not in RULES.light_verbs:
            words = [_lemma(self.head)]
        if any(token.like_num for token in self.tokens):
            words += [
                _lemma(token) if _lemma(token) in RULES.units else token.lower_
                for token in self.tokens
                if _measures(token)
            ]
        return words

    def negated(self, noun: "Token | None") -> bool:
        """The main verb or the entity is denied. A denial in a side remark does not count."""
        governors = {self.head.i, *(child.i for child in self.children(self.head, "acomp", "attr", "dobj", "nsubj"))}
        path = [noun, *noun.ancestors] if noun is not None else []
        governors.update(token.i for token in path if token.i in self.inside)
        return (
            any(
                token.lower_ in RULES.negations
                and (token.i in governors or (token.head.i in governors and token.lower_ != "without"))
                for token in self.tokens
            )
            or self.tokens[0].lower_ in RULES.negations
        )

    def modality(self) -> str | None:
        words = [token.lower_ for token in self.tokens]
        for modality, cues in RULES.modalities.items():
            places = (at for at, word in enumerate(words) if word in cues.first_words and cues.length_at(words, at))
            if any(self.tokens[at].pos_ != "PROPN" and words[at : at + 2] != ["can", "not"] for at in places):
                return modality
        return None
