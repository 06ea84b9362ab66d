"""Putting cases to an engine, without writing to its journal."""

import time
from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass
from statistics import fmean
from typing import get_args

from engine.answering.reply import Method, Reply, Request
from engine.conversation.model import Conversation
from engine.evaluation.cases import Case
from engine.evaluation.measures import Scores, flaw, judge
from engine.evaluation.stages import Stage, stage_lost
from engine.responder import Responder


@dataclass(frozen=True)
class Result:
    case: Case
    reply: Reply
    scores: Scores
    flaw: str | None
    milliseconds: tuple[float, ...]  # For each turn.
    lost: Stage | None = None  # Where a miss was lost.


def run_case(engine: Responder, case: Case, method: Method = "lattice") -> Result:
    conversation, milliseconds = Conversation(), []
    for text in case.turns:
        started = time.perf_counter()
        turn = engine.respond(Request(text, role=case.role), conversation, method=method)
        milliseconds.append(1000 * (time.perf_counter() - started))
        conversation = turn.conversation
    scores, why = judge(case, turn.reply), flaw(case, turn.reply)
    lost = stage_lost(case, turn, engine.library, is_answered=bool(scores.get("right"))) if why else None
    return Result(case, turn.reply, scores, why, tuple(milliseconds), lost)


def pass_rate(results: Sequence[Result]) -> float:
    return fmean(result.flaw is None for result in results)


def summarise(results: Sequence[Result]) -> dict[str, float]:
    """Each measure's mean over the cases that it applies to, with the share passed and the times."""
    names = sorted({name for result in results for name in result.scores})
    means = {name: fmean(result.scores[name] for result in results if name in result.scores) for name in names}
    lost = Counter(result.lost for result in results)
    times = sorted(turn for result in results for turn in result.milliseconds)
    return {
        "cases": len(results),
        **{name: round(mean, 3) for name, mean in {"passed": pass_rate(results), **means}.items()},
        **{f"lost/{stage}": lost[stage] for stage in get_args(Stage) if lost[stage]},
        **{f"p{rank}_ms": round(times[len(times) * rank // 100]) for rank in (50, 95)},
    }
