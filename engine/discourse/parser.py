"""From text to discourse trees."""

from collections.abc import Iterable, Iterator
from itertools import pairwise
from pathlib import Path
from typing import TYPE_CHECKING

import numpy as np

from engine.discourse.cues import CUES
from engine.discourse.paragraph import Paragraph, Tree, span_of
from engine.discourse.sentences import sentence_starts
from engine.documents.model import Span
from engine.models.syntax import load_pipeline

if TYPE_CHECKING:
    from spacy.tokens import Doc


class Parser:
    def __init__(self, folder: Path) -> None:
        self._pipeline = load_pipeline(folder)

    def parse(self, texts: Iterable[str]) -> Iterator[Paragraph]:
        """Parse each block: a paragraph, a list item, a heading or a cell."""
        for doc in self._pipeline.pipe(map(self._tokenise, texts), batch_size=64):
            sentences = tuple(span for sentence in doc.sents if (span := span_of(sentence)).end)
            words = [token.lower_ for token in doc]
            labels = {}
            for position in range(len(doc)):
                for relation, cues in CUES.clause_relations.items():
                    if cues.length_at(words, position) and doc[position].dep_ == "mark":
                        labels[position] = f"NS {relation}"
                for label, cues in CUES.opening_relations.items():
                    if cues.length_at(words, position) and (doc[position].is_sent_start or words[position - 1] == ","):
                        labels[position] = label
            trees = []
            for sentence in doc.sents:
                cuts = [sentence.start, *(at for at in range(sentence.start + 1, sentence.end) if at in labels)]
                units = [(at, Tree(span_of(doc[at:end]))) for at, end in pairwise([*cuts, sentence.end])]
                trees.append((sentence.start, _join(units, labels)))
            tree = _join(trees, labels) if sentences else Tree(Span(0, 0))
            edus = tuple(node.span for node in tree.walk() if not node.children and node.span.end)
            yield Paragraph(doc.text, doc, sentences, edus, tree)

    def _tokenise(self, text: str) -> "Doc":
        doc = self._pipeline.make_doc(text)
        starts = set(sentence_starts(text))
        marks = [1 if token.i == 0 or token.idx in starts else -1 for token in doc]
        return doc.from_array(["SENT_START"], np.array(marks, dtype=np.int64).view(np.uint64)) if marks else doc


def _join(units: list[tuple[int, Tree]], labels: dict[int, str]) -> Tree:
    start, tree = units[-1]
    for before, left in reversed(units[:-1]):
        nuclearity, relation = labels.get(start, "NS elaboration-additional").split()
        start, tree = before, Tree(Span(left.span.start, tree.span.end), relation, nuclearity, (left, tree))
    return tree
