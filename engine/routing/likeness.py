"""Whether a question makes the same ask of a branch as the one that was corrected."""

from dataclasses import dataclass
from functools import cached_property, reduce

import numpy as np
from numpy.typing import NDArray

from engine.answering.consultation import Consultation
from engine.answering.finding.search import Search, search_for
from engine.answering.finding.sources import Source
from engine.assembly.assembly import leading_asks
from engine.case.model import Case
from engine.library.compiled import Vectors, unit
from engine.question.question import Question

# From `python -m training.likeness`, in the order of `signals`.
WEIGHTS = np.array([11.5, 3.3, 4.6, 6.7, -13.8], np.float32)
SAME_FROM = -3.0
ALIKE_FROM = -6.0  # Enough for a question that has not drifted from the branch.
NO_DRIFT = -0.1
FLATTENING = 2.0  # Of the finder's log odds, so that its runners-up count too.
FAVOURITES = 5
FURTHEST = -12.0


@dataclass(frozen=True, eq=False)
class Asking:
    """A question, and where the finder takes it in the trees."""

    consultation: Consultation
    question: Question

    @classmethod
    def of(cls, consultation: Consultation, turns: tuple[str, ...]) -> "Asking":
        case = reduce(consultation.read, turns, Case())
        return cls(consultation, consultation.question(case, leading_asks(case)))

    @cached_property
    def vector(self) -> Vectors:
        vector: Vectors = self.consultation.models.embed([self.question.telling])[0]
        return vector

    @cached_property
    def search(self) -> Search:
        return search_for(self.question.telling, self.consultation.role, self.consultation.models)

    @cached_property
    def best(self) -> float:
        return max((float(self.scores(each).max()) for each in self.consultation.sources(self.question)), default=0)

    def source(self, document: str) -> Source | None:
        """As the search found it, if it did."""
        found = (each for each in self.consultation.sources(self.question) if each.compiled.document.id == document)
        return next(found, None) or self.consultation.document(self.question, document)

    def favourites(self) -> frozenset[str]:
        """The ids of the paths that the finder likes best."""
        found = ((self.scores(each), each.compiled.paths) for each in self.consultation.sources(self.question))
        best = [(scores[row], paths[row].id) for scores, paths in found for row in np.argsort(-scores)[:FAVOURITES]]
        return frozenset(id for _, id in sorted(best, reverse=True)[:FAVOURITES])

    def scores(self, source: Source) -> Vectors:
        scores: Vectors = self.search.scores(source).sum(axis=1)
        return scores

    def place(self, source: Source, row: int) -> "Place":
        scores = self.scores(source)
        spread = unit(np.exp((scores - scores.max()) / FLATTENING))
        lead = float(scores[row]) - max(self.best, float(scores.max()))
        return Place(self.vector, unit(self.search.vectors[1]), spread, lead)


@dataclass(frozen=True, eq=False)
class Place:
    """Where a question stands towards one branch."""

    meaning: Vectors
    sought: Vectors  # What the finder looks for in a branch's last piece.
    spread: Vectors  # Over the paths of the branch's document.
    lead: float  # Of the branch over the finder's favourite: zero or less.


def signals(asked: Place, taught: Place) -> Vectors:
    """A rewording means the same, seeks the same, goes astray in the same way, and is no further from the branch."""
    drift = np.clip(asked.lead - taught.lead, FURTHEST, 0) / 8
    likenesses = asked.meaning @ taught.meaning, asked.sought @ taught.sought, asked.spread @ taught.spread
    return np.array([*likenesses, drift, 1], np.float32)


def is_alike(found: Vectors) -> NDArray[np.bool_]:
    """Of one row of `signals` or many: a looser rewording, which the finder takes as near to the branch."""
    alike: NDArray[np.bool_] = (found @ WEIGHTS >= ALIKE_FROM) & (found[..., 3] > NO_DRIFT)
    return alike


def odds_of_same(asked: Place, taught: Place) -> float:
    """Log odds."""
    return float(signals(asked, taught) @ WEIGHTS)
