"""Branches from running text: one for each sentence, with the premises that its discourse tree gives it."""

import re
from bisect import bisect_left
from collections.abc import Iterable, Iterator
from dataclasses import replace
from functools import cache
from itertools import pairwise

from engine.discourse.parser import Parser
from engine.documents.model import Span
from engine.language.doses import gives_dose
from engine.language.generalisation import phrases
from engine.language.quantities import read_premise
from engine.trees.chains import Link, links
from engine.trees.mining.cues import POINTER, SPECIAL_CASE
from engine.trees.mining.mined_path import MinedPath, with_neighbours, within
from engine.trees.mining.rivals import are_rivals, person_ranges
from engine.trees.model import Node, Origin, Premise
from engine.trees.normal_form import node_of

WORDED = re.compile(r"[^\W\d_]{3}")
LABEL = re.compile(r"[^:.;]{2,70}(?:\(\d[\d., ]*\))?(?=: ?\S| [-–] \d[\d.]* ?m)")
BARE_AGE = re.compile(
    r"(?:up to|under|over|from|[<>≤≥])?[\d\s–-]+(?:(?:to|months?) [\d\s]*)*years?(?: (?:or|and) \w+)?", re.I
)
PIECE = re.compile(r"[^;\n\s](?:\([^()]*\)|[^;\n])*")
SUBJECT_BEFORE = re.compile(r"(?:[^\W\d_]+ ){0,2}$")
REFERENCE = re.compile(r"\[see [^\]]{0,600}\]|\(see [^)]{0,600}\)", re.I)
MOST_STEPS = 4
NEIGHBOURS = 6
REACH = 2_000  # Characters between a sentence and a premise of its chain.


def _has_limit(text: str) -> bool:
    """As "Reaction of 10 mm or more" has, but not "Week 2"."""
    found = (
        bounds
        for bounds in read_premise(text)
        if bounds.unit and bounds.measure not in ("dose", "duration", "count", "tablets")
    )
    return any(bounds.low != bounds.high for bounds in found)


def _moved(span: Span, offset: int) -> Span:
    return Span(span.start + offset, span.end + offset)


class Prose:
    """The parsed blocks of one document. Each distinct text is parsed once."""

    def __init__(self, text: str, spans: Iterable[Span], parser: Parser) -> None:
        self.text = text
        worded = dict.fromkeys(span.of(text) for span in spans if WORDED.search(span.of(text)))
        parsed = dict(zip(worded, parser.parse(worded), strict=True))
        self._paragraph = cache(lambda block: parsed.get(block.of(text)))
        self._alone: dict[Span, list[MinedPath]] = {}

    def node(self, block: Span, part: Span | None = None) -> Node:
        part = part or block
        if (paragraph := self._paragraph(block)) is None:
            return Node(part, part.of(self.text))
        return replace(node_of(paragraph, _moved(part, -block.start)), span=part)

    def premise(self, node: Node, relation: str, origin: Origin, header: str = "") -> Premise:
        """A topic that names an age, a weight or the like is a condition."""
        is_special = origin in ("column", "item") and SPECIAL_CASE.search(node.text)
        has_limit = origin == "heading" and _has_limit(node.text)
        if relation == "topic" and (is_special or has_limit or person_ranges(node.text, header)):
            relation = "condition"
        return Premise(
            node, relation, origin, ranges=read_premise(node.text, header) if relation == "condition" else ()
        )

    def phrases(self, block: Span, part: Span | None = None) -> str:
        paragraph = self._paragraph(block)
        return phrases(paragraph.tokens(_moved(part or block, -block.start))) if paragraph else ""

    def sentences(self, block: Span) -> list[Span]:
        paragraph = self._paragraph(block)
        return [_moved(span, block.start) for span in paragraph.sentences] if paragraph else [block]

    def is_instruction(self, block: Span) -> bool:
        paragraph = self._paragraph(block)
        return paragraph is not None and any(token.tag_ == "VB" for token in paragraph.doc[:3])

    def branches(self, block: Span) -> list[MinedPath]:
        """One for each sentence, with its neighbours as context."""
        if block not in self._alone:
            self._alone[block] = list(self._statements(block))
        alone = self._alone[block]
        return [
            with_neighbours(self.text, branch, alone[index + 1 : index + NEIGHBOURS], alone[max(0, index - 1) : index])
            for index, branch in enumerate(alone)
        ]

    def _statements(self, block: Span) -> Iterator[MinedPath]:
        steps = self._links(block)
        starts = [link.premise.span.start for link in steps]
        label = self.label(block, block)
        previous: MinedPath | None = None
        for sentence in self.sentences(block):
            pieces = self._pieces(sentence)
            opening: list[Premise] = []
            for piece in pieces:
                near = steps[bisect_left(starts, piece.start - REACH) : bisect_left(starts, piece.end + REACH)]
                branch = self._statement(block, piece, near)
                if len(pieces) > 1:
                    shared = [p for p in opening if not p.ranges and p.relation == "condition"]
                    branch = replace(branch.under(*shared), choice=sentence)
                    opening = (
                        opening
                        if piece != pieces[0]
                        else [p for p in branch.premises if p.node.span.start == piece.start]
                    )
                if previous and len(pieces) == 1 and POINTER.search(piece.of(self.text)):
                    branch = replace(branch, quote=(*previous.quote[-2:], *branch.quote))
                # In "Adults: ... Children: ..." each label holds until the next.
                if label and (own := self.label(block, piece)) and (own.ranges or not label.ranges):
                    label = own
                if label and not any(within(premise.node.span, label.node.span) for premise in branch.premises):
                    branch = branch.under(label)
                yield (previous := branch)

    def _links(self, block: Span) -> list[Link]:
        paragraph = self._paragraph(block)

        def moved(node: Node) -> Node:
            return replace(node, span=_moved(node.span, block.start))

        found = links(paragraph) if paragraph else ()
        referring = {at for match in REFERENCE.finditer(block.of(self.text)) for at in range(*match.span())}
        return [
            replace(link, premise=moved(link.premise), decision=moved(link.decision))
            for link in found
            if not {link.premise.span.start, link.premise.span.end - 1} <= referring
        ]

    def label(self, block: Span, part: Span) -> Premise | None:
        """The "Adults" of "Adults: take 2 tablets", which governs the rest of the block."""
        match = LABEL.match(part.of(self.text))
        if not match or len(match[0].split()) > 10 or re.search(r"\b(?:includes?|are|is|if)\b", match[0]):
            return None
        header = "Age" if BARE_AGE.fullmatch(match[0]) and gives_dose(part.of(self.text)) else ""
        return self.premise(self.node(block, Span(part.start, part.start + match.end())), "topic", "item", header)

    def _pieces(self, sentence: Span) -> list[Span]:
        """A sentence is cut at semicolons only where its parts are rival branches."""
        found = list(PIECE.finditer(sentence.of(self.text)))
        if len(found) < 2 or not are_rivals([match[0] for match in found]):
            return [sentence]
        starts = [0, *(match.start() for match in found[1:] if person_ranges(match[0]))]
        ends = [len(sentence.of(self.text)[:end].rstrip("; \n")) for end in (*starts[1:], None)]
        return [_moved(Span(start, end), sentence.start) for start, end in zip(starts, ends, strict=True)]

    def _statement(self, block: Span, piece: Span, steps: list[Link]) -> MinedPath:
        own = [link for link in steps if piece.start <= link.decision.span.start < piece.end]
        conditions = [link for link in own if link.relation == "condition"]
        chain = self._chain([link for link in own if link.relation != "condition"], steps)
        premises = [
            replace(self.premise(link.premise, link.relation, "clause"), exception=link.exception)
            for link in sorted((*conditions, *chain), key=lambda link: link.premise.span)
        ]
        premises += self._range_premises(block, piece, [link.premise.span for link in conditions])
        decisions = {link.decision for link in conditions or chain[-1:]}
        whole = len(decisions) != 1 or not within(next(iter(decisions)).span, piece)
        decision = self.node(block, piece) if whole else decisions.pop()
        outside = [link.premise.span for link in conditions if not within(link.premise.span, piece)]
        distinct = {premise.node.span: premise for premise in reversed(premises) if premise.node.span != decision.span}
        ordered = tuple(distinct[span] for span in sorted(distinct))
        return MinedPath(decision, (*outside, piece), ordered, phrases=self.phrases(block, piece))

    def _chain(self, own: list[Link], steps: list[Link]) -> list[Link]:
        """The steps to a sentence's last decision, after the steps that lead to their premises."""
        last = max((link.decision.span.start for link in own), default=0)
        chain = [link for link in own if link.decision.span.start == last][:MOST_STEPS]
        earlier = [link for link in reversed(steps) if link.relation != "condition"]
        while len(chain) < MOST_STEPS:
            leading = (
                e for e in earlier if e not in chain and any(within(e.decision.span, c.premise.span) for c in chain)
            )
            if (link := next(leading, None)) is None:
                break
            chain.insert(0, link)
        return chain

    def range_premises(self, node: Node) -> Iterator[Premise]:
        return self._range_premises(node.span, node.span, [])

    def _range_premises(self, block: Span, piece: Span, known: list[Span]) -> Iterator[Premise]:
        """An age or weight is a condition wherever it stands, as in "25 mg (ages 6 to 12)"."""
        text = piece.of(self.text)
        ranges = [found for found in person_ranges(text) if found.unit]
        places = sorted({(start := text.find(found.text), start + len(found.text)) for found in ranges})
        for (_, free), (start, end) in pairwise([(0, 0), *places]):
            if start >= free and not any(within(_moved(Span(start, end), piece.start), span) for span in known):
                subject = SUBJECT_BEFORE.search(text, free, start)
                node = self.node(block, _moved(Span(subject.start() if subject else start, end), piece.start))
                stated = tuple(found for found in ranges if found.text == text[start:end])
                yield Premise(node, "condition", "clause", ranges=stated)
