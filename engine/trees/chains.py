"""Decision chains: the steps from premise to decision that a paragraph makes. Steps that share a node form a chain."""

from collections.abc import Iterator
from dataclasses import dataclass, replace
from typing import TYPE_CHECKING, Literal

import msgspec

from engine.discourse.clause import trim
from engine.discourse.conditions import conditions
from engine.discourse.cues import Phrases, read_rules
from engine.discourse.paragraph import Paragraph, Tree, span_of
from engine.documents.model import Span
from engine.trees.model import Node
from engine.trees.normal_form import node_of

if TYPE_CHECKING:
    from spacy.tokens import Token


class Reading(msgspec.Struct, frozen=True, forbid_unknown_fields=True):
    relation: str
    premise: Literal["satellite", "nucleus", "first"]


class Rules(msgspec.Struct, frozen=True, forbid_unknown_fields=True):
    readings: dict[str, Reading]
    requirements: Phrases
    least_confidence: float
    verbs: dict[str, frozenset[str]]
    prepositions: dict[str, str]
    pointers: frozenset[str]
    agents: frozenset[str]
    denials: frozenset[str]
    phrases: dict[str, Phrases]
    front_phrases: dict[str, Phrases]


RULES = read_rules(__file__, Rules)
OBJECTS = frozenset({"dobj", "ccomp", "xcomp", "prep"})
STEP_VERBS = {verb: relation for relation, verbs in RULES.verbs.items() for verb in verbs}


@dataclass(frozen=True, slots=True)
class Link:
    premise: Node
    decision: Node
    relation: str
    exception: bool = False  # "Unless", "except": the decision holds when the premise is not so.


@dataclass(frozen=True, slots=True, order=True)
class _Step:
    premise: Span
    decision: Span
    relation: str
    exception: bool = False


def links(paragraph: Paragraph) -> tuple[Link, ...]:
    """Every step, in the order of the premises."""
    tested = [_Step(found.premise, found.decision, "condition", found.exception) for found in conditions(paragraph)]
    conditional = {offset for step in tested for offset in range(step.premise.start, step.premise.end)}
    steps: dict[tuple[int, int], _Step] = {}
    for step in (*_tree_steps(paragraph), *_phrase_steps(paragraph), *_verb_steps(paragraph)):
        premise, decision = _trimmed(paragraph, step.premise), _trimmed(paragraph, step.decision)
        # A step inside a condition is supposed, not stated.
        supposed = any({span.start, span.end - 1} <= conditional for span in (premise, decision))
        if premise.end and " " in decision.of(paragraph.text) and not supposed:
            steps.setdefault((premise.start, decision.start), _Step(premise, decision, step.relation))
    ordered = sorted({*tested, *_chained(list(steps.values()))})
    spans = {span for step in ordered for span in (step.premise, step.decision)}
    nodes = {span: node_of(paragraph, span) for span in spans}
    return tuple(Link(nodes[step.premise], nodes[step.decision], step.relation, step.exception) for step in ordered)


def _chained(steps: list[_Step]) -> Iterator[_Step]:
    """A premise that is itself a step, "A brings B", goes on from that step's decision: A, then B, then C."""
    closing = {step.decision.end: step for step in steps if step.premise < step.decision}
    for step in steps:
        inner = closing.get(step.premise.end)
        continues = inner is not None and step.premise < step.decision and step.premise.start <= inner.premise.start
        yield replace(step, premise=inner.decision) if inner and continues else step


def _tree_steps(paragraph: Paragraph) -> Iterator[_Step]:
    for node in paragraph.tree.walk():
        if (reading := RULES.readings.get(node.relation)) and node.confidence >= RULES.least_confidence:
            side = 0 if reading.premise == "first" else node.nuclearity.index(reading.premise[0].upper())
            premise, decision = (_gist(paragraph, node.children[at]) for at in (side, 1 - side))
            if reading.relation == "purpose" and _is_requirement(paragraph, decision):
                yield _Step(decision, premise, "enablement")
            else:
                yield _Step(premise, decision, reading.relation)


def _is_requirement(paragraph: Paragraph, span: Span) -> bool:
    words = [token.lower_ for token in paragraph.tokens(span)]
    return "not" not in words and any(RULES.requirements.length_at(words, at) for at in range(len(words)))


def _gist(paragraph: Paragraph, tree: Tree) -> Span:
    """The most central part of a tree that lies within one sentence."""
    while tree.children and tree.span.end > paragraph.sentence_at(tree.span.start).end:
        tree = tree.nucleus
    return tree.span


def _phrase_steps(paragraph: Paragraph) -> Iterator[_Step]:
    doc = paragraph.doc
    words = [token.lower_ for token in doc]
    for anywhere, phrases in ((True, RULES.phrases), (False, RULES.front_phrases)):
        for relation, cues in phrases.items():
            for start in (at for at, word in enumerate(words) if word in cues.first_words):
                cue = doc[start : start + cues.length_at(words, start)]
                end = max((token.right_edge.i + 1 for token in cue if token.dep_ != "ROOT"), default=0)
                if end <= cue.end:
                    continue
                premise, sentence = span_of(doc[start:end]), paragraph.sentence_at(cue.start_char)
                if premise.start == sentence.start:
                    yield _Step(premise, Span(premise.end, sentence.end), relation)
                elif anywhere:
                    yield _Step(premise, Span(paragraph.edu_at(doc[start - 1].idx).start, premise.start), relation)


def _verb_steps(paragraph: Paragraph) -> Iterator[_Step]:
    doc = paragraph.doc
    for verb in doc:
        if (relation := STEP_VERBS.get(verb.lemma_)) and (subject := _acting_subject(verb)) is not None:
            if subject.right_edge.i > verb.i:
                continue
            last = max(child.right_edge.idx for child in verb.rights if child.dep_ in OBJECTS)
            predicate = Span(doc[subject.right_edge.i + 1].idx, paragraph.edu_at(last).end)
            if subject.lower_ in RULES.pointers:
                yield _Step(_antecedent(paragraph, subject), predicate, relation)
            else:
                yield _Step(span_of(doc[subject.left_edge.i : subject.right_edge.i + 1]), predicate, relation)


def _acting_subject(verb: "Token") -> "Token | None":
    """The thing that brings something about, where the verb has both a subject and an effect."""
    effects = [child for child in verb.rights if child.dep_ in OBJECTS]
    needed = RULES.prepositions.get(verb.lemma_)
    if not any(child.lower_ == needed if needed else child.dep_ != "prep" for child in effects):
        return None
    subject = next((child for child in verb.lefts if child.dep_ in {"nsubj", "csubj"}), None)
    if subject is None or subject.lemma_.lower() in RULES.agents or subject.left_edge.lower_ in RULES.denials:
        return None
    if subject.pos_ == "PRON" and subject.lower_ not in RULES.pointers:
        return None
    # Not in "there is no proof that it causes ...".
    return subject if verb.dep_ == "ROOT" or subject.lower_ == "which" else None


def _antecedent(paragraph: Paragraph, pointer: "Token") -> Span:
    """What "this" or ", which" stands for: the sentence before, or the sentence so far. Empty if that is unclear."""
    sentence = paragraph.sentence_at(pointer.idx)
    if pointer.idx == sentence.start:
        return paragraph.sentence_at(sentence.start - 1) if sentence != paragraph.sentences[0] else Span(0, 0)
    return Span(sentence.start, pointer.idx) if pointer.nbor(-1).text == "," else Span(0, 0)


def _trimmed(paragraph: Paragraph, span: Span) -> Span:
    tokens = paragraph.tokens(span)
    words = trim([token.lower_ for token in tokens], 0, len(tokens))
    return span_of(tokens[words.start : words.stop])
