"""The pages that look back: charts, gaps, the journal, and the history of decisions."""

from bisect import bisect_right
from collections import Counter
from collections.abc import Sequence
from dataclasses import replace
from datetime import date, datetime, time, timedelta
from typing import Annotated, Literal

from fastapi import APIRouter, Query, Response

from bot.console.charts import Series, chart
from bot.console.services import SignedIn
from bot.console.templating import OUTCOMES
from bot.operator_wording import counted
from engine.api import Engine
from engine.growth.grow import grow
from engine.growth.grown import grown_paths
from engine.journal.entry import Day, Outcome
from engine.review.counts import latest_at_gap

router = APIRouter()
PAGE, DECISIONS_A_PAGE = 50, 20
SPANS = (7, 30, 90)


@router.get("/activity")
def activity(visit: SignedIn, days: Annotated[int, Query(ge=2, le=366)] = 30) -> Response:
    counts = visit.engine.journal.days(days)
    dates, grown = [day.date for day in counts], _grown_by(visit.engine, counts)
    questions = sum(day.questions for day in counts)

    def each_question(name: str, scale: int) -> tuple[float | None, list[float | None]]:
        overall = scale * sum(getattr(day, name) for day in counts) / questions if questions else None
        return overall, [scale * getattr(day, name) / day.questions if day.questions else None for day in counts]

    (rate, rates), (wait, waits) = each_question("answer", 100), each_question("milliseconds", 1)
    apart = [replace(day, no_answer=day.no_answer - day.excerpt) for day in counts]
    kinds = ("answer", "follow_up", "excerpt", "no_answer")
    volume = [Series(OUTCOMES[kind], [getattr(day, kind) for day in apart], kind) for kind in kinds]
    charts = [
        chart("Questions", questions, "", dates, volume, bars=True),
        chart("Answer rate", rate, "%", dates, [Series("Answered", rates)], ceiling=100),
        chart("Mean time to reply", wait, " ms", dates, [Series("Mean", waits)]),
        chart("Paths grown from questions", grown[-1], "", dates, [Series("In all", grown)]),
    ]
    urgent = sum(day.emergency + day.crisis for day in counts)
    return visit.page("activity.html", charts=charts, days=days, spans=SPANS, urgent=urgent)


@router.post("/grow")
def grow_now(visit: SignedIn) -> Response:
    with visit.attempt("/activity"):
        growth = grow(visit.engine.settings, visit.engine.journal)
    branches = growth.extended + growth.supported
    notice = f"{counted(growth.trees, 'new tree')}, {branches:,} extended, {growth.covered:,} already covered."
    return visit.go("/activity", notice + " The rest must wait for an import to end." * bool(growth.waiting))


@router.get("/gaps")
def gaps(visit: SignedIn) -> Response:
    engine, library = visit.engine, visit.engine.library
    found = [
        (gap, library.tree_id(branch.document, branch.path), latest_at_gap(engine.journal, library, branch.path))
        for gap in engine.review.gaps(PAGE)
        for branch in [gap.branch]
    ]
    return visit.page("gaps.html", gaps=found)


@router.get("/journal")
def journal(
    visit: SignedIn,
    outcome: Outcome | Literal[""] = "",
    document: str = "",
    path: str = "",
    since: date | Literal[""] = "",
    until: date | Literal[""] = "",
    before: int | None = None,
) -> Response:
    """Both days are included."""
    journal = visit.engine.journal
    start, end = _midnight(since, 0) if since else None, _midnight(until, 1) if until else None
    found = journal.newest(
        outcome=outcome or None, document=document, path=path, since=start, until=end, before=before, limit=PAGE + 1
    )
    entries, titles = list(found), journal.documents()
    if document and document not in titles:
        titles[document] = entry.title if (entry := visit.engine.library.entry(document)) else document
    filters = {"outcome": outcome, "document": document, "path": path, "since": since, "until": until}
    return visit.page(
        "journal.html", entries=entries[:PAGE], more=len(entries) > PAGE, titles=_told_apart(titles), **filters
    )


@router.get("/history")
def history(visit: SignedIn, before: int | None = None) -> Response:
    review = visit.engine.review
    actions = [action for action in review.history() if before is None or action.id < before]
    decisions = review.describe_all(actions[:DECISIONS_A_PAGE])
    return visit.page("history.html", decisions=decisions, events=None, more=len(actions) > DECISIONS_A_PAGE)


@router.get("/history/documents")
def document_history(visit: SignedIn, page: Annotated[int, Query(ge=1)] = 1) -> Response:
    found = visit.services.publisher.events()[(page - 1) * PAGE :]
    return visit.page("history.html", events=found[:PAGE], page=page, more=len(found) > PAGE)


def _grown_by(engine: Engine, days: Sequence[Day]) -> list[int]:
    """How many paths had been grown by the end of each day."""
    causes = [grown.entry for grown in grown_paths(engine.journal, engine.library)]
    ends = [_midnight(day.date, 1) for day in days]
    return [bisect_right(causes, last) for last in engine.journal.last_before(ends)]


def _midnight(day: date, days_later: int) -> datetime:
    within_reach = min(max(day, date(1971, 1, 1)), date(9000, 1, 1))  # A date field lets any year be typed.
    return datetime.combine(within_reach + timedelta(days_later), time()).astimezone()


def _told_apart(titles: dict[str, str]) -> dict[str, str]:
    uses = Counter(titles.values())
    return {id: f"{title} ({id})" if uses[title] > 1 else title for id, title in titles.items()}
