"""The learned part of reading: which words ask, which name the subject, and which facts decide."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from functools import cached_property
from itertools import groupby
from typing import Literal, get_args

import numpy as np
from numpy.typing import NDArray

from engine.case.model import Aspect
from engine.documents.model import Span
from engine.library.compiled import Vectors
from engine.models.models import Models

Part = Literal["story", "subject", "deciding", "incidental", "denied", "past", "supposed", "others", "allergy"]
About = Literal["me", "other", "nobody"]

# The model's outputs for each token, in this order.
ASKING = ("tells", "asks")
PARTS: tuple[Part, ...] = get_args(Part)
ASPECTS: tuple[Aspect, ...] = get_args(Aspect)
ABOUTS: tuple[About, ...] = get_args(About)
HEADS = (ASKING, PARTS, ASPECTS, ABOUTS)

WORD = re.compile(r"[^\W_]+(?:(?:['’/+]|(?<=\d)[.,](?=\d))[^\W_]+)*|\S")
LAPSE = re.compile(r"[^.?!\n]{0,30}")
SURE_ASK = 0.75
MOST_SUBJECT_WORDS = 6
WINDOW = re.compile(r".{1,600}(?:$|(?<=[.?!\n])\s)|.{1,600}\s|.{1,600}", re.DOTALL)  # As much as the model reads.


@dataclass(frozen=True, eq=False)
class Tags:
    """Each array has one row of chances for each word."""

    text: str
    words: tuple[Span, ...]
    asking: Vectors
    parts: Vectors
    aspects: Vectors
    abouts: Vectors

    def chance(self, span: Span, *parts: Part) -> float:
        rows = self._rows(span)
        return float(self.parts[rows][:, [PARTS.index(part) for part in parts]].sum() / max(len(rows), 1))

    def chance_near(self, offset: int, part: Part) -> float:
        """That the first fact after an offset is such a part."""
        return next((self.chance(span, part) for span in self.facts(0.5) if span.end > offset), 0.0)

    def aspect(self, span: Span) -> Aspect:
        return ASPECTS[1 + int(self.aspects[self._rows(span)].sum(axis=0)[1:].argmax())]

    @property
    def about(self) -> About:
        return ABOUTS[int(self.abouts.sum(axis=0).argmax())]

    def chance_about(self, about: About) -> float:
        return float(self.abouts[:, ABOUTS.index(about)].sum() / max(len(self.words), 1))

    def asks(self) -> list[Span]:
        return list(self._asks)

    @cached_property
    def _asks(self) -> list[Span]:
        """A short lapse within a sentence does not end one. A doubtful word or two is none."""
        spans: list[Span] = []
        for span in self._runs(self.asking[:, 1] > 0.5):
            if spans and LAPSE.fullmatch(self.text, spans[-1].end, span.start):
                span = Span(spans.pop().start, span.end)
            spans.append(span)
        surest = [span for span in spans if self.asking[self._rows(span), 1].mean() > SURE_ASK]
        return surest or [s for s in spans if len(self._rows(s)) > 2 or self.text[s.end : s.end + 1] == "?"]

    def subjects(self) -> list[Span]:
        return list(self._runs(self.parts.argmax(axis=1) == PARTS.index("subject")))

    def facts(self, least: float) -> list[Span]:
        is_subject = self.parts.argmax(axis=1) == PARTS.index("subject")
        return list(self._runs((self.parts[:, 2:].sum(axis=1) > least) & ~is_subject))

    def _rows(self, span: Span) -> list[int]:
        return [row for row, word in enumerate(self.words) if word.overlaps(span)]

    def _runs(self, marked: NDArray[np.bool_]) -> Iterator[Span]:
        for is_marked, run in groupby(zip(marked.tolist(), self.words, strict=True), key=lambda pair: pair[0]):
            worded = [word for _, word in run if is_marked and self.text[word.start].isalnum()]
            if worded:
                yield Span(worded[0].start, worded[-1].end)


def context_of(about: About | None, subjects: Sequence[str], *, by_clinician: bool) -> str:
    """What the model is told beside the message: who writes, and whom and what the last message was about."""
    subject = " ".join(subjects).split()[:MOST_SUBJECT_WORDS]
    return " ".join(("clinician" if by_clinician else "patient", about or "new", *subject))


def tag(text: str, context: str, models: Models) -> Tags:
    words = tuple(Span(*word.span()) for word in WORD.finditer(text))
    starts, rows = [], []
    for window in WINDOW.finditer(text):
        offsets, odds = models.tag(context, window[0])
        starts += [window.start() + offset for offset in offsets]
        rows.append(odds)
    # A word takes the outputs of its first token.
    first = np.searchsorted(starts, [word.start for word in words]).clip(max=len(starts) - 1)
    odds = np.concatenate(rows)[first] if starts else np.zeros((len(words), sum(map(len, HEADS))), np.float32)
    heads = np.split(np.exp(odds - odds.max(initial=0)), np.cumsum([len(head) for head in HEADS])[:-1], axis=1)
    return Tags(text, words, *(head / head.sum(axis=1, keepdims=True) for head in heads))
