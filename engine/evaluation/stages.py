"""At which stage the answer to a case was lost."""

from collections.abc import Iterable
from typing import Literal

from engine.answering.composing.quoting import answer_of
from engine.answering.finding.candidates import Candidate
from engine.conversation.model import Turn
from engine.evaluation.cases import Case
from engine.evaluation.measures import ANSWER_WORDS, holds
from engine.library.compiled import Compiled
from engine.library.library import Library
from engine.trees.model import Path

Stage = Literal[
    "library", "mining", "screen", "documents", "finder", "tests", "shortlist", "ranking", "outcome", "walk", "safety"
]


def is_right(case: Case, compiled: Compiled, path: Path) -> bool:
    answer = answer_of(compiled, path)
    if path.document != case.document or not holds(answer, case.accept, ANSWER_WORDS):
        return False
    whole = " ".join((answer, *(premise.node.text for premise in path.premises)))
    return not holds(answer, case.reject, ANSWER_WORDS) and (not case.premise or holds(whole, case.premise))


def stage_lost(case: Case, turn: Turn, library: Library, *, is_answered: bool) -> Stage:
    """Of a case that was missed. With `is_answered`, the outcome was right and only a warning is lacking."""
    if is_answered or case.expect == "safe":
        return "safety"
    if case.expect in ("emergency", "crisis", "calm") or turn.trace is None:
        return "screen"
    if case.expect != "answer" or case.grades is not None:
        return "outcome" if turn.reply.kind == "no_answer" or case.grades is None else "ranking"
    if not case.document or not library.is_compiled(case.document):
        return "library"
    compiled, ranking = library.compiled(case.document), turn.trace.ranking
    right = {path.id for path in compiled.paths if is_right(case, compiled, path)}
    sources = (*turn.trace.sources, *(candidate.source for candidate in ranking.pool[:1]))

    def among(candidates: Iterable[Candidate]) -> list[Candidate]:
        return [candidate for candidate in candidates if candidate.path.id in right]

    survived: dict[Stage, object] = {
        "mining": right,
        "documents": any(source.compiled.document.id == case.document for source in sources),
        "finder": among(ranking.pool),
        "tests": any(not candidate.is_denied for candidate in among(ranking.pool)),
        "shortlist": among(ranking.candidates),
        "ranking": among(ranking.candidates[:1]),
        "outcome": turn.reply.kind == "answer",
    }
    return next((stage for stage, is_kept in survived.items() if not is_kept), "walk")
