"""Rank the paths in three rounds: the finder, a small network, and then the ranking model with another network.

The weights come from training/ranker. docs/quality.md says how they were made and tested.
"""

from collections.abc import Callable, Sequence
from dataclasses import dataclass, field, replace
from functools import cached_property
from pathlib import Path

import numpy as np

from engine.answering.finding.candidates import Candidate
from engine.answering.finding.search import search_for
from engine.answering.finding.signals import SETTING, path_signals, question_signals
from engine.answering.finding.sources import Source
from engine.answering.reply import Role
from engine.library.compiled import Vectors
from engine.models.models import Models
from engine.models.networks import Weights, perceptron, softmax

Allowed = Callable[[Candidate], bool]
WEIGHTS = Path(__file__).parents[1] / "ranking.safetensors"
SCORES = slice(-6, None)  # Of the final signals: all that the last round weighs.
MOST_SHORTLISTED = 96
FEWEST_FINALISTS, MOST_FINALISTS = 4, 10  # More were no better on documents kept aside.
FINALIST_CHARACTERS = 3800  # About 900 tokens for the ranking model, which takes most of a reply's time.
LOCAL_PLACES, LOCAL_MARGIN = 24, 0.5  # How far down a local path is still looked at, and how much less relevant.
FINALIST_MARGIN = 5.5  # So a clear question is quick, and the time goes where there is doubt.


class Shortlist:
    """The paths that the finder likes best, in its order."""

    def __init__(self, sources: Sequence[Source], role: Role, models: Models) -> None:
        self._role, self._search = role, search_for(sources[0].question.telling, role, models)
        self._scores = {source: self._search.scores(source) for source in sources}
        rows = [np.flatnonzero(source.answering) for source in sources]
        totals = np.concatenate(
            [self._scores[source][own].sum(axis=1) for source, own in zip(sources, rows, strict=True)]
        )
        owners, every = np.repeat(range(len(sources)), [*map(len, rows)]), np.concatenate(rows)
        order = np.argsort(-totals, kind="stable")[:MOST_SHORTLISTED]
        self.candidates = tuple(Candidate(sources[owners[place]], int(every[place])) for place in order)
        self.scores: Vectors = totals[order]

    @cached_property
    def signals(self) -> Vectors:
        found: dict[Candidate, Vectors] = {}
        for source, scores in self._scores.items():
            if own := [candidate for candidate in self.candidates if candidate.source is source]:
                rows = np.array([candidate.row for candidate in own])
                found |= zip(own, path_signals(source, rows, self._search, scores, self.scores[0]), strict=True)
        asked = [*question_signals(self.candidates[0].source.question, self._role)]
        return np.hstack([[found[each] for each in self.candidates], np.tile(asked, (len(found), 1))], dtype=np.float32)


@dataclass(frozen=True, eq=False)
class Ranking:
    candidates: tuple[Candidate, ...] = ()  # The finalists, best first.
    scores: Vectors = field(default_factory=lambda: np.zeros(0, np.float32))  # Each one's log odds of being right.
    signals: Vectors | None = None  # None where a tap or an operator has chosen.
    pool: tuple[Candidate, ...] = ()  # The whole shortlist, best first.
    given: tuple[float, float] = (0, 0)  # Without signals: the confidence, and the chance that a fact is missing.
    national: Candidate | None = None  # What local guidance was preferred to.

    @property
    def relevance(self) -> float:
        """The ranking model's best score, which means the same in any ranking."""
        return -np.inf if self.signals is None else float(self.signals[:, -1].max())

    @property
    def chances(self) -> list[float]:
        """They sum to 1."""
        return [float(chance) for chance in softmax(self.scores)] if self.candidates else []

    def weighted(self, odds: Vectors) -> "Ranking":
        """In a new order, with these log odds added."""
        order = np.argsort(-(self.scores + odds), kind="stable")
        signals = None if self.signals is None else self.signals[order]
        ordered = tuple(self.candidates[place] for place in order)
        return replace(self, candidates=ordered, scores=(self.scores + odds)[order], signals=signals)


def settled(candidate: Candidate, pool: Sequence[Candidate], confidence: float, *, lacks_fact: bool) -> Ranking:
    return Ranking((candidate,), np.zeros(1, np.float32), None, tuple(pool), (confidence, lacks_fact))


def finalists(listed: Shortlist, scores: Vectors, allowed: Allowed) -> list[int]:
    """Typed tests rule paths out here, so the ranking model only chooses among those that may apply."""
    kept: dict[str, int] = {}
    room = FINALIST_CHARACTERS
    for place in np.argsort(-scores, kind="stable").tolist():
        candidate = listed.candidates[place]
        is_far = bool(kept) and scores[place] < scores[next(iter(kept.values()))] - FINALIST_MARGIN
        if len(kept) == MOST_FINALISTS or (len(kept) >= FEWEST_FINALISTS and (room < 0 or is_far)):
            break
        if allowed(candidate) and not candidate.is_denied and candidate.described not in kept:
            kept[candidate.described] = place
            room -= min(len(candidate.source.question.telling) + len(candidate.described), 700)
    return list(kept.values())


def final_signals(listed: Shortlist, first: Vectors, kept: list[int], models: Models) -> Vectors:
    """For each finalist, its setting and then its SCORES."""
    candidates = [listed.candidates[place] for place in kept]
    relevance = models.rank([(each.source.question.telling, each.described) for each in candidates])
    meanings = np.array([each.source.index.whole[each.row] for each in candidates])
    # A point that the document makes in several places is likelier to be the answer.
    echoes = np.clip(meanings @ meanings.T - np.eye(len(kept)) - 0.5, 0, 1) @ softmax(relevance)
    gaps = first[kept] - first[kept].max(), relevance - relevance.max()
    scores = np.stack([first[kept] / 4, gaps[0] / 4, 4 * echoes, gaps[1] / 4, softmax(relevance), relevance / 4], 1)
    return np.hstack([listed.signals[kept, SETTING], scores], dtype=np.float32)


def rank(sources: Sequence[Source], role: Role, allowed: Allowed, models: Models, weights: Weights) -> Ranking:
    """Local guidance that speaks to the question is ranked alone."""
    ranking = _ranked(sources, role, allowed, models, weights)
    if len({each.source.is_local for each in (*ranking.candidates, *ranking.pool[:LOCAL_PLACES])}) < 2:
        return ranking
    local, national = (
        _ranked([source for source in sources if source.is_local == wanted], role, allowed, models, weights)
        for wanted in (True, False)
    )
    if local.relevance < min(national.relevance - LOCAL_MARGIN, 0):
        return ranking
    is_rival = national.relevance > min(local.relevance - LOCAL_MARGIN, 0)
    return replace(local, national=national.candidates[0]) if is_rival else local


def _ranked(sources: Sequence[Source], role: Role, allowed: Allowed, models: Models, weights: Weights) -> Ranking:
    listed = Shortlist(sources, role, models) if sources else None
    if not listed or not listed.candidates:
        return Ranking()
    first = perceptron(weights, "first", listed.signals)[:, 0]
    pool = tuple(filter(allowed, (listed.candidates[place] for place in np.argsort(-first, kind="stable"))))
    if not (kept := finalists(listed, first, allowed)):
        return Ranking(pool=pool)
    signals = final_signals(listed, first, kept, models)
    scores = perceptron(weights, "final", signals[:, SCORES])[:, 0]
    return Ranking(tuple(listed.candidates[place] for place in kept), 0 * scores, signals, pool).weighted(scores)
