"""A schedule is mined line by line, as "Day 1: 50 mg" and "Day 2: 100 mg", but is only ever quoted whole."""

import re
from dataclasses import replace
from itertools import takewhile

from engine.answering.finding.candidates import Candidate
from engine.documents.model import Span
from engine.trees.cells import IN_TABLE
from engine.trees.model import Path

STEP = re.compile(r"(?:days?|weeks?|step) \d|(?:then )?\d[^:,]{2,30} for \w+ (?:days?|weeks?)\W*$", re.I)


def schedule_at(candidate: Candidate) -> list[Candidate]:
    """The steps that it is one of, or that it leads into, with their lead-in."""
    near = {other.row: other for other in (candidate, *candidate.beside())}
    near = {row: each for row, each in near.items() if each.conditions == candidate.conditions}
    steps = {row for row, each in near.items() if each.gives_dose and STEP.match(each.last_piece)}
    leads = {row for row, each in near.items() if each.last_piece.endswith(":") and row + 1 in steps}
    steps = {row for row in steps if _cell(near[row]) == _cell(candidate)}
    start = candidate.row + (candidate.row + 1 in leads)
    after = [*takewhile(steps.__contains__, range(start + 1, max(near) + 1))] if start in steps | leads else []
    before = [*takewhile(steps.__contains__, range(start, -1, -1))]
    rows = sorted({*before, *after})
    return [near[row] for row in (*(leads & {rows[0] - 1}), *rows)] if rows[1:] else []


def with_schedule(candidate: Candidate, path: Path) -> Path:
    spans = [step.path.quote[-1] for step in schedule_at(candidate)]
    quote = (*path.quote[:-1], Span(spans[0].start, spans[-1].end)) if spans and candidate.is_cell else path.quote
    return replace(path, quote=quote, context=(*path.context, *spans))


def _cell(candidate: Candidate) -> list[Span]:
    return [premise.node.span for premise in candidate.path.premises if premise.origin in IN_TABLE]
