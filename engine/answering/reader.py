"""The transformer reader. It only points: what is quoted is always the whole path that it pointed into."""

from bisect import bisect_right
from collections.abc import Sequence
from dataclasses import replace
from itertools import accumulate

from engine.answering.candidates import Candidate
from engine.answering.ranking import Ranking
from engine.documents.model import Span
from engine.models.models import Models

MOST_READ = 3
NEARLY_TIED = 0.6  # Of the best path's chance.
SURE_FROM = 2.0  # The reader's log odds that there is an answer.


def read_among(candidates: Sequence[Candidate], models: Models) -> tuple[Candidate, float]:
    """The path that holds the reader's answer, with its log odds. A shared lead-in counts for the earliest given."""
    owners: dict[tuple[str, Span], Candidate] = {}
    for candidate in candidates:
        for span in candidate.path.quote:
            owners.setdefault((candidate.path.document, span), candidate)
    places = sorted(owners)
    pieces = [span.of(owners[document, span].source.compiled.document.text) for document, span in places]
    found, odds = models.read(candidates[0].source.question.gist, "\n".join(pieces))
    ends = list(accumulate(len(piece) + 1 for piece in pieces))
    return owners[places[bisect_right(ends, (found.start + found.end) // 2)]], odds


def with_tie_broken(ranking: Ranking, models: Models) -> Ranking:
    """Where no premise can tell a document's best few paths apart, the reader does."""
    pairs = zip(ranking.candidates[:MOST_READ], ranking.chances, strict=False)
    tied = [candidate for candidate, chance in pairs if chance >= NEARLY_TIED * ranking.chances[0]]
    if len(tied) < 2 or any(c.conditions or c.path.urgency or c.source is not tied[0].source for c in tied):
        return ranking
    picked, odds = read_among(tied, models)
    return led_by(ranking, picked) if odds >= SURE_FROM else ranking


def led_by(ranking: Ranking, first: Candidate) -> Ranking:
    return replace(ranking, candidates=(first, *(other for other in ranking.candidates if other is not first)))
