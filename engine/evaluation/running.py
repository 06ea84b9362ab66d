"""Putting cases to an engine, without writing to its journal."""

import time
from collections.abc import Sequence
from dataclasses import dataclass
from statistics import fmean

from engine.answering.reply import Conversation, Method, Reply, Request
from engine.api import Engine
from engine.evaluation.cases import Case
from engine.evaluation.measures import Scores, flaw, judge


@dataclass(frozen=True)
class Result:
    case: Case
    reply: Reply
    scores: Scores
    flaw: str | None
    milliseconds: tuple[float, ...]  # For each turn.


def run_case(engine: Engine, case: Case, method: Method = "lattice") -> Result:
    conversation, milliseconds = Conversation(), []
    for text in case.turns:
        started = time.perf_counter()
        turn = engine.respond(Request(text, role=case.role), conversation, method=method)
        milliseconds.append(1000 * (time.perf_counter() - started))
        conversation = turn.conversation
    return Result(case, turn.reply, judge(case, turn.reply), flaw(case, turn.reply), tuple(milliseconds))


def pass_rate(results: Sequence[Result]) -> float:
    return fmean(result.flaw is None for result in results)


def summarise(results: Sequence[Result]) -> dict[str, float]:
    """Each measure's mean over the cases that it applies to, with the share passed and the times."""
    names = sorted({name for result in results for name in result.scores})
    means = {name: fmean(result.scores[name] for result in results if name in result.scores) for name in names}
    times = sorted(turn for result in results for turn in result.milliseconds)
    return {
        "cases": len(results),
        **{name: round(mean, 3) for name, mean in {"passed": pass_rate(results), **means}.items()},
        **{f"p{rank}_ms": round(times[len(times) * rank // 100]) for rank in (50, 95)},
    }
