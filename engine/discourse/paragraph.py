"""A parsed block of text. Every span is a pair of character offsets into that text."""

from bisect import bisect_left, bisect_right
from collections.abc import Iterator
from dataclasses import dataclass
from functools import cached_property
from typing import TYPE_CHECKING

from engine.documents.model import Span

if TYPE_CHECKING:
    from spacy import tokens

CONDITION = "contingency-condition"


@dataclass(frozen=True, slots=True)
class Tree:
    """A binary discourse tree. A leaf is an elementary discourse unit (EDU), and has only a span."""

    span: Span
    relation: str = ""  # As the GUM corpus names it, such as "contingency-condition".
    nuclearity: str = ""  # "NS", "SN" or "NN": which of the two children are nuclei, and which a satellite.
    children: tuple["Tree", ...] = ()
    confidence: float = 1.0  # The probability of the label, as the network sees it; 1 where a cue word gave it.

    @property
    def nucleus(self) -> "Tree":
        """The more central child; the first of two equals."""
        return self.children[self.nuclearity.index("N")]

    def walk(self) -> Iterator["Tree"]:
        """Every node, parents first, in reading order."""
        waiting = [self]
        while waiting:
            node = waiting.pop()
            yield node
            waiting.extend(reversed(node.children))


@dataclass(frozen=True)
class Paragraph:
    text: str
    doc: "tokens.Doc"
    sentences: tuple[Span, ...]
    edus: tuple[Span, ...]
    tree: Tree  # A leaf with an empty span, if the text is blank.

    def tokens(self, span: Span) -> "tokens.Span":
        """The tokens that start within `span`."""
        return self.doc[bisect_left(self._offsets, span.start) : bisect_left(self._offsets, span.end)]

    def sentence_at(self, offset: int) -> Span:
        return _span_at(self.sentences, offset)

    def edu_at(self, offset: int) -> Span:
        return _span_at(self.edus, offset)

    @cached_property
    def _offsets(self) -> list[int]:
        return [token.idx for token in self.doc]


def _span_at(spans: tuple[Span, ...], offset: int) -> Span:
    return spans[max(bisect_right(spans, offset, key=lambda span: span.start) - 1, 0)]


def span_of(tokens: "tokens.Span") -> Span:
    """The characters of some tokens, less the white space around them."""
    start, end = 0, len(tokens)
    while start < end and tokens[start].is_space:
        start += 1
    while start < end and tokens[end - 1].is_space:
        end -= 1
    return Span(tokens[start].idx, tokens[end - 1].idx + len(tokens[end - 1])) if start < end else Span(0, 0)
