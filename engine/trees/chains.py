"""Decision chains: the steps from premise to decision that a paragraph makes. Steps that share a node form a chain."""

from bisect import bisect_right
from collections.abc import Iterator
from dataclasses import dataclass
from typing import TYPE_CHECKING, Literal

import msgspec

from engine.discourse.clause import AUXILIARIES, Clause
from engine.discourse.conditions import conditions
from engine.discourse.cues import CUES, Phrases, read_rules
from engine.discourse.paragraph import Paragraph, Tree, span_of
from engine.documents.model import Span
from engine.trees.model import Node
from engine.trees.normal_form import node_of

if TYPE_CHECKING:
    from spacy import tokens


class Reading(msgspec.Struct, frozen=True, forbid_unknown_fields=True):
    relation: str
    premise: Literal["satellite", "nucleus", "first"]


class Rules(msgspec.Struct, frozen=True, forbid_unknown_fields=True):
    readings: dict[str, Reading]
    verbs: dict[str, frozenset[str]]
    pointers: frozenset[str]
    concessions: Phrases


RULES = read_rules(__file__, Rules)
STEP_VERBS = {verb: relation for relation, verbs in RULES.verbs.items() for verb in verbs}


@dataclass(frozen=True, slots=True)
class Link:
    premise: Node
    decision: Node
    relation: str
    exception: bool = False  # "Unless", "except": the decision holds when the premise is not so.


@dataclass(frozen=True, slots=True)
class _Step:
    premise: Span
    decision: Span
    relation: str
    exception: bool = False


def links(paragraph: Paragraph) -> tuple[Link, ...]:
    """Every step, in the order of the premises."""
    steps = [*_condition_steps(paragraph), *_tree_steps(paragraph)]
    nodes = {span: node_of(paragraph, span) for span in {span for s in steps for span in (s.premise, s.decision)}}
    steps.sort(key=lambda step: (step.premise, step.decision))
    return tuple(Link(nodes[step.premise], nodes[step.decision], step.relation, step.exception) for step in steps)


def _condition_steps(paragraph: Paragraph) -> Iterator[_Step]:
    for sentence in paragraph.doc.sents:
        for found in conditions(sentence):
            yield _Step(found.premise, found.decision, "condition", found.exception)


def _tree_steps(paragraph: Paragraph) -> Iterator[_Step]:
    for node in paragraph.tree.walk():
        reading = RULES.readings.get(node.relation)
        if reading is None or reading.relation == "condition":
            continue
        first = {"first": 0, "nucleus": node.nuclearity.index("N"), "satellite": node.nuclearity.find("S")}
        at = first[reading.premise]
        premise, decision = (_trimmed(paragraph, _gist(paragraph, node.children[side])) for side in (at, 1 - at))
        if premise.end and decision.end:
            yield _Step(premise, decision, reading.relation)


def _gist(paragraph: Paragraph, tree: Tree) -> Span:
    """The most central part of a tree that lies within one sentence."""
    while tree.children and tree.span.end > _sentence_at(paragraph, tree.span.start).end:
        tree = tree.nucleus
    return tree.span


def _sentence_at(paragraph: Paragraph, offset: int) -> Span:
    return paragraph.sentences[bisect_right(paragraph.sentences, offset, key=lambda span: span.start) - 1]


def _trimmed(paragraph: Paragraph, span: Span) -> Span:
    clause = Clause(paragraph.tokens(span))
    words = clause.trim(0, len(clause))
    return span_of(clause.span[words.start : words.stop])
