"""The two systems without trees: BM25 finds passages, syntax may re-rank them, and the reader picks the sentence.

They get the same shortlist of documents as the trees, and no premise takes part in their choice.
 The pick is then quoted and cautioned like any other answer.
"""

from bisect import bisect_right
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass
from itertools import accumulate

from engine.answering.consultation import Consultation
from engine.answering.deciding import Decision
from engine.answering.finding.candidates import Candidate
from engine.answering.finding.sources import Source
from engine.answering.reply import Reply
from engine.documents.model import Span
from engine.language.generalisation import phrases, similarity
from engine.models.models import Models
from engine.models.syntax import load_pipeline

MOST_RERANKED = 12
MOST_READ = 4
WINDOW_WORDS = 110  # With the question, this fills the reader's input.
SYNTAX_WEIGHT = 0.25  # These two stand beside 1 each for the keywords of the document and of the passage.
READER_WEIGHT = 0.02
NEARLY_BEST = 0.7  # The reader chooses among the sentences with this share of the best one's keywords.
LEAST_SHARE = 0.15  # Of the question's weight, in the title and the passage.


@dataclass(frozen=True)
class Window:
    """A passage, or a stretch of a long one."""

    candidates: tuple[Candidate, ...]  # Most keywords first.
    score: float

    @property
    def likeliest(self) -> list[Candidate]:
        keywords = self.candidates[0].source.keywords
        return [c for c in self.candidates if keywords[c.row] >= NEARLY_BEST * keywords[self.candidates[0].row]]

    def likeness(self, asked: str) -> float:
        """To a question's parsed phrases, by syntactic generalisation."""
        return max(similarity(asked, c.path.phrases) for c in self.candidates)

    @property
    def share(self) -> float:
        source = self.candidates[0].source
        found, weights = source.index.title | _terms(self.candidates), source.question.weights
        return sum(weight for term, weight in weights.items() if term in found) / (sum(weights.values()) or 1)


def search_and_read(consultation: Consultation, sources: Sequence[Source], *, syntax: bool) -> Decision:
    windows = retrieve(consultation, sources)
    if syntax and windows:
        asked = phrases(load_pipeline(consultation.models.folder)(sources[0].question.gist))
        rescored = (Window(each.candidates, each.score + SYNTAX_WEIGHT * each.likeness(asked)) for each in windows)
        windows = sorted(rescored, key=lambda window: -window.score)
    if not windows or max(window.share for window in windows) < LEAST_SHARE:
        return Decision(Reply("no_answer", reason="not_covered"))
    read = [(window, *read_among(window.likeliest, consultation.models)) for window in windows[:MOST_READ]]
    window, best, _ = max(read, key=lambda reading: reading[0].score + READER_WEIGHT * reading[2])
    return Decision(consultation.decider().answer(best, window.share), best)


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


def retrieve(consultation: Consultation, sources: Sequence[Source]) -> list[Window]:
    """Best first."""
    scored = []
    for source in sources:
        fit = float(source.signals[:3].mean())  # BM25 of its title, its text and its best passage.
        for stretch in _stretches(source, consultation):
            whole = sum(source.weights.get(term, 0) for term in _terms(stretch))
            ordered = tuple(sorted(stretch, key=lambda candidate: -source.keywords[candidate.row]))
            scored.append((ordered, fit, whole + float(source.keywords[ordered[0].row])))
    most = max((keywords for *_, keywords in scored), default=0) + 1
    windows = (Window(candidates, fit + keywords / most) for candidates, fit, keywords in scored)
    return sorted(windows, key=lambda window: -window.score)[:MOST_RERANKED]


def _stretches(source: Source, consultation: Consultation) -> Iterator[list[Candidate]]:
    for rows in source.index.passage_rows.values():
        stretch: list[Candidate] = []
        words = 0
        for candidate in filter(consultation.allowed, (Candidate(source, row) for row in rows)):
            length = len(candidate.last_piece.split())
            if stretch and words + length > WINDOW_WORDS:
                yield stretch
                stretch, words = [], 0
            stretch.append(candidate)
            words += length
        if stretch:
            yield stretch


def _terms(candidates: Iterable[Candidate]) -> frozenset[str]:
    return frozenset().union(*(candidate.source.index.terms[candidate.row] for candidate in candidates))
