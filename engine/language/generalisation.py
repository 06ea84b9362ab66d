"""Syntactic generalisation: what two parsed phrases have in common.

Phrases of the same kind are aligned word by word, in order. Two words generalise to their lemma where that is equal,
and otherwise to their part of speech, which is worth far less.
"""

from collections.abc import Iterable
from functools import lru_cache
from typing import TYPE_CHECKING, NamedTuple

if TYPE_CHECKING:
    from spacy.tokens import Token

CLASSES = {"NOUN": "n", "PROPN": "n", "VERB": "v", "ADJ": "a", "NUM": "d", "ADV": "r", "ADP": "p"}
WEIGHTS = {"n": 1.0, "v": 0.8, "a": 0.6, "d": 0.5, "x": 0.5, "r": 0.3, "p": 0.2}
PART_OF_SPEECH_ONLY = 0.1
OTHER_KIND = 0.7  # A noun phrase against a verb phrase: "missed dose" and "miss a dose".
INSIDE_NOUN_PHRASE = frozenset({"compound", "amod", "nummod", "nmod", "quantmod", "advmod", "npadvmod"})
MOST_WORDS = 8
MOST_PHRASES = 40

Word = tuple[str, str]  # Class and lemma.


class Phrase(NamedTuple):
    verbal: bool
    words: tuple[Word, ...]
    lemmas: frozenset[str]
    weight: float


def phrases(tokens: Iterable["Token"]) -> str:
    """The noun and verb phrases, as in "vtake ntablet|pwith nfood": each word is its class and its lemma."""
    words = {token.i: token for token in tokens if token.pos_ in CLASSES or token.dep_ == "neg"}
    groups: dict[int, list[str]] = {}
    for token in words.values():
        word = "xnot" if token.dep_ == "neg" else CLASSES[token.pos_] + "".join(token.lemma_.lower().split())
        groups.setdefault(_phrase_head(token, words), []).append(word.replace("|", ""))
    distinct = dict.fromkeys(" ".join(group[-MOST_WORDS:]) for group in groups.values())
    return "|".join(list(distinct)[:MOST_PHRASES])


def _phrase_head(token: "Token", words: dict[int, "Token"]) -> int:
    """A modifier joins its noun, a preposition its object, and an object, particle or negation its verb."""
    if token.pos_ == "ADP":
        token = next((child for child in token.rights if child.dep_ == "pobj" and child.i in words), token)
    while token.head.i in words and (token.dep_ in INSIDE_NOUN_PHRASE or token.dep_ in {"dobj", "acomp", "prt", "neg"}):
        token = token.head
    return token.i


def similarity(question_phrases: str, path_phrases: str) -> float:
    """The share of the question's weight that survives generalisation with the path's best-fitting phrases."""
    asked, offered = _decode(question_phrases), _decode(path_phrases)
    total = sum(phrase.weight for phrase in asked)
    if not total:
        return 0.0
    # Parts of speech alone would match everything, so only phrases that share a lemma are aligned.
    kept = sum(
        max((_generalise(one, other) for other in offered if not one.lemmas.isdisjoint(other.lemmas)), default=0.0)
        for one in asked
    )
    return min(kept / total, 1.0)


def _generalise(one: Phrase, other: Phrase) -> float:
    """The weight of the heaviest common subsequence."""
    best = [0.0] * (len(other.words) + 1)
    for kind, lemma in one.words:
        diagonal = 0.0
        for column, (other_kind, other_lemma) in enumerate(other.words, 1):
            share = 1.0 if lemma == other_lemma else PART_OF_SPEECH_ONLY if kind == other_kind else 0.0
            diagonal, best[column] = best[column], max(best[column], best[column - 1], diagonal + share * WEIGHTS[kind])
    return best[-1] * (1.0 if one.verbal == other.verbal else OTHER_KIND)


@lru_cache(maxsize=2048)
def _decode(encoded: str) -> tuple[Phrase, ...]:
    decoded = []
    for phrase in filter(None, encoded.split("|")):
        words = tuple((word[0], word[1:]) for word in phrase.split())
        lemmas = frozenset([lemma for kind, lemma in words if kind not in "px"] or [lemma for _, lemma in words])
        verbal = any(kind == "v" for kind, _ in words)
        decoded.append(Phrase(verbal, words, lemmas, sum(WEIGHTS[kind] for kind, _ in words)))
    return tuple(decoded)
