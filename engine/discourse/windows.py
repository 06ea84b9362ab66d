"""Tokens and sentences. A long block is cut into windows, so time grows in step with its length."""

from collections.abc import Iterable, Iterator
from itertools import groupby, pairwise
from typing import TYPE_CHECKING

import numpy as np

from engine.discourse.paragraph import span_of
from engine.discourse.sentences import sentence_starts
from engine.documents.model import Span

if TYPE_CHECKING:
    from spacy.language import Language
    from spacy.tokens import Doc

WINDOW = 400  # Tokens.
BATCH = 32  # Windows.

Sentences = tuple[Span, ...]


def analyse(pipeline: "Language", texts: Iterable[str]) -> Iterator[tuple[Sentences, list["Doc"]]]:
    """For each text, its sentences and its parsed windows. The windows' texts add up to the text."""

    def tokenised() -> Iterator[tuple["Doc", tuple[int, Sentences]]]:
        for number, text in enumerate(texts):
            sentences, windows = _tokenise(pipeline, text)
            yield from ((window, (number, sentences)) for window in windows)

    parsed = pipeline.pipe(tokenised(), as_tuples=True, batch_size=BATCH)
    for (_, sentences), windows in groupby(parsed, key=lambda pair: pair[1]):
        yield sentences, [window for window, _ in windows]


def _tokenise(pipeline: "Language", text: str) -> tuple[Sentences, list["Doc"]]:
    doc = pipeline.tokenizer(text)
    if not len(doc):
        return (), [doc]
    opens = np.isin(doc.to_array("IDX"), [0, *sentence_starts(text)])
    bounds = [*np.flatnonzero(opens).tolist(), len(doc)]
    sentences = tuple(span for start, end in pairwise(bounds) if (span := span_of(doc[start:end])).end)
    windows = []
    for start, end in pairwise(_cuts(bounds)):
        window = doc
        if end - start < len(doc):
            tokens = doc[start:end]
            window = type(doc)(doc.vocab, [token.text for token in tokens], [bool(t.whitespace_) for t in tokens])
        # Marking every other token as inside a sentence stops spaCy's parser from cutting sentences of its own.
        marks = np.where(opens[start:end], 1, -1).astype(np.int64)
        marks[0] = 1
        windows.append(window.from_array(["SENT_START"], marks.view(np.uint64)))  # type: ignore[arg-type]
    return sentences, windows


def _cuts(bounds: list[int]) -> list[int]:
    """Windows end where sentences do, unless one sentence is too long."""
    cuts = [0]
    for start, end in pairwise(bounds):
        if end - cuts[-1] > WINDOW:
            cuts.extend(cut for cut in range(start, end, WINDOW) if cut > cuts[-1])
    return [*cuts, bounds[-1]]
