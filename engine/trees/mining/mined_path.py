from collections.abc import Sequence
from dataclasses import dataclass, replace

from engine.documents.model import Span
from engine.trees.mining.rivals import are_parallel
from engine.trees.model import Node, Premise

ANSWER_CHARACTERS = 340  # About 55 words.


@dataclass(frozen=True)
class MinedPath:
    """A path within one passage, before its headings and identity are added."""

    decision: Node
    quote: tuple[Span, ...]
    premises: tuple[Premise, ...] = ()
    context: tuple[Span, ...] = ()
    choice: Span | None = None  # The lead-in or table that it shares with its siblings.
    needs: int = 1
    phrases: str = ""

    @property
    def conditions(self) -> set[Span]:
        """Its tested premises and its label."""
        return {p.node.span for p in self.premises if p.relation == "condition" or p.origin == "item"}

    @property
    def is_conditional(self) -> bool:
        return bool(self.conditions)

    def under(self, *premises: Premise) -> "MinedPath":
        spans = (p.node.span for p in premises if not any(within(p.node.span, span) for span in self.quote))
        return replace(self, premises=(*premises, *self.premises), quote=(*spans, *self.quote))


def within(inner: Span, outer: Span) -> bool:
    return outer.start <= inner.start and inner.end <= outer.end


def size(spans: Sequence[Span]) -> int:
    return sum(span.end - span.start for span in spans)


def with_neighbours(text: str, branch: MinedPath, *runs: Sequence[MinedPath]) -> MinedPath:
    """Fill the answer with what stands next to it, nearest first, up to the first rival branch in each run."""
    context = list(branch.context)
    for run in runs:
        for neighbour in run:
            added = [span for span in neighbour.quote if span not in (*branch.quote, *context)]
            is_rival = not neighbour.conditions <= branch.conditions
            is_rival = is_rival or are_parallel(branch.quote[-1].of(text), neighbour.quote[-1].of(text))
            if is_rival or size((*branch.quote, *context, *added)) > ANSWER_CHARACTERS:
                break
            context += added
    return replace(branch, context=tuple(context))
