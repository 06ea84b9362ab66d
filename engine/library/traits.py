"""What kind of statement a path is, as numbers of about 0 to 1. None of it depends on the question."""

import math
import re
from collections.abc import Iterator
from typing import get_args

from engine.language.quantities import ADULT, PERSON_MEASURES
from engine.trees.acts import Act
from engine.trees.mining.cues import PURPOSES
from engine.trees.model import Path

REASSURANCE = re.compile(r"\b(?:usually|often|most|normally|on (?:its|their) own|yourself|at home|no need)\b", re.I)
POINTS_ELSEWHERE = re.compile(r"^(?:see|refer to|read)\b(?! (?:a|your))|\b(?:table \d|below|as follows)|:$", re.I)
REPORTS = re.compile(r"\b(?:were|was|stud(?:y|ies)|trials?|placebo)\b")
ADVISES = re.compile(r"\b(?:should|recommend\w*|suggests?|must)\b", re.I)
FIGURE = re.compile(r"\d")


def traits_of(path: Path, act: Act, text: str) -> Iterator[float]:
    conditions = [premise for premise in path.premises if premise.relation == "condition"]
    ranges = [bounds for premise in conditions for bounds in premise.ranges]
    ages, last = [bounds for bounds in ranges if bounds.measure == "age"], path.quote[-1].of(text)
    yield from (path.purpose == purpose for purpose in PURPOSES)
    yield from (act == each for each in get_args(Act))
    yield from (path.urgency == level for level in (1, 2, 3))
    yield from (any(p.origin == origin for p in conditions) for origin in ("item", "row", "clause", "heading"))
    yield from (any(premise.exception for premise in conditions), path.needs > 1, path.for_patients)
    yield from (any((bounds.measure in PERSON_MEASURES) == personal for bounds in ranges) for personal in (True, False))
    yield bool(ages) and all(age.high is not None and age.high <= ADULT for age in ages)
    yield bool(ages) and all((age.low or 0) >= ADULT for age in ages)
    yield from (bool(cue.search(last)) for cue in (REASSURANCE, POINTS_ELSEWHERE, REPORTS, ADVISES, FIGURE))
    yield math.log1p(len(last)) / 3 - 1
    yield min(len(path.context), 4) / 4
