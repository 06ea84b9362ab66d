"""What each stage made of a turn, for `ask --explain` and `eval`. It holds the person's words, and is never stored."""

from dataclasses import dataclass

from engine.answering.finding.ranking import Ranking
from engine.answering.finding.sources import Source
from engine.question.question import Question


@dataclass(frozen=True, eq=False)
class Trace:
    question: Question
    sources: tuple[Source, ...]
    ranking: Ranking
