"""Builds the tree of one window from the top down. The network proposes; sentences and cue words overrule it."""

from dataclasses import dataclass
from itertools import pairwise
from typing import TYPE_CHECKING

import numpy as np
from numpy.typing import NDArray

from engine.discourse.clause import LEAD_IN
from engine.discourse.cues import CUES, is_asked
from engine.discourse.network import Floats, Network, Places
from engine.discourse.paragraph import CONDITION, Tree, span_of
from engine.documents.model import Span

if TYPE_CHECKING:
    from spacy.tokens import Doc


@dataclass(slots=True)
class _Branch:
    cut: int  # The first unit of the right child.
    probabilities: Floats  # Of each label.
    label: int
    cued: bool = False


def build_tree(network: Network, doc: "Doc", offset: int) -> Tree:
    """`doc` holds at least one word, and starts `offset` characters into its paragraph."""
    words = [token.lower_ for token in doc]
    opens = doc.to_array("SENT_START") == 1
    states, odds = network.read_tokens(doc)
    starts = _unit_starts(doc, words, (odds > 0) | opens)
    bounds = list(pairwise([*starts.tolist(), len(doc)]))
    spans = [span_of(doc[start:end]) for start, end in bounds]
    branches: dict[range, _Branch] = {}
    if len(starts) > 1:
        sentences = np.cumsum(opens)[np.append(starts[1:], len(doc)) - 1]
        branches = _split(network, network.read_units(states, starts), sentences)
        for unit, (start, end) in enumerate(bounds):
            if relation := _cued_relation(words, start, end):
                _relabel(branches, unit, relation, network.labels, sentences)
    trees = {range(at, at + 1): Tree(Span(span.start + offset, span.end + offset)) for at, span in enumerate(spans)}
    for units, branch in reversed(branches.items()):
        left, right = trees[range(units.start, branch.cut)], trees[range(branch.cut, units.stop)]
        nuclearity, relation = network.labels[branch.label].split()
        confidence = 1.0 if branch.cued else float(branch.probabilities[branch.label])
        trees[units] = Tree(Span(left.span.start, right.span.end), relation, nuclearity, (left, right), confidence)
    return trees[range(len(starts))]


def _unit_starts(doc: "Doc", words: list[str], proposed: NDArray[np.bool_]) -> Places:
    """Add a boundary before a conditional clause that has none, and drop units of white space alone."""
    for position in range(1, len(words) - 1):
        cued = CUES.clause_relations[CONDITION].length_at(words, position)
        if cued and not proposed[max(position - LEAD_IN, 0) : position + 1].any() and not is_asked(words, position):
            proposed[position] = True
    starts = np.flatnonzero(proposed)
    has_words = np.add.reduceat(doc.to_array("IS_SPACE") == 0, starts) > 0
    return starts[has_words]


def _split(network: Network, units: Floats, sentences: Places) -> dict[range, _Branch]:
    """The best cut of each span, parents first. A span is cut between sentences for as long as it has several."""
    branches = {}
    waiting = [range(len(units))]
    while waiting:
        span = waiting.pop()
        cuts = np.arange(span.start + 1, span.stop)
        if sentences[span.start] != sentences[span.stop - 1]:
            cuts = cuts[sentences[cuts] != sentences[cuts - 1]]
        cut_scores, label_scores = network.score_cuts(units, sentences, span, cuts)
        best = cut_scores.argmax()
        cut, scores = int(cuts[best]), label_scores[best]
        probabilities = np.exp(scores - np.logaddexp.reduce(scores))
        branches[span] = _Branch(cut, probabilities, int(scores.argmax()))
        waiting += [half for half in (range(span.start, cut), range(cut, span.stop)) if len(half) > 1]
    return branches


def _cued_relation(words: list[str], start: int, end: int) -> str | None:
    for position in range(start, min(start + LEAD_IN + 1, end)):
        for relation, cues in CUES.clause_relations.items():
            if cues.length_at(words, position):
                return None if is_asked(words, position) else relation
        # In "if A or if B" the second cue only repeats the first.
        word = words[position]
        if word == "or" or (word.isalnum() and word not in CUES.connectors and word not in CUES.stresses):
            break
    return None


def _relabel(branches: dict[range, _Branch], unit: int, relation: str, labels: list[str], sentences: Places) -> None:
    """Of the spans that start at `unit`, make the one that the network finds likeliest a satellite in `relation`."""
    options = [
        (branch, labels.index(f"{'SN' if span.start == unit else 'NS'} {relation}"))
        for span, branch in branches.items()
        if unit in (span.start, branch.cut) and sentences[span.start] == sentences[span.stop - 1]
    ]
    if options:
        branch, label = max(options, key=lambda option: option[0].probabilities[option[1]])
        branch.label, branch.cued = label, True
