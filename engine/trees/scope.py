"""Whom a whole document is for, as its opening says. That governs every dose in it."""

import re
from collections.abc import Sequence
from dataclasses import dataclass

from engine.language.quantities import read_premise
from engine.language.ranges import Range
from engine.trees.model import Path

OPENING = 12  # Paths.
IS_FOR = re.compile(
    r"\b(?:this|these|the) (?:[\w-]+ ){0,3}?(?:guid\w+|protocol|pathway|polic\w+|document|leaflet|chart|procedure|"
    r"recommendations|advice|page|standing order)s? (?:only )?(?:appl(?:y|ies) (?:only )?to|covers?|"
    r"(?:is|are) (?:only )?(?:(?:intended|written|meant) )?(?:only )?for)\b(?P<whom>[^;]*)|"
    r"^(?:scope|applies to|population):(?P<listed>[^;]*)",
    re.I,
)
EXCLUSION = re.compile(r"\b(?:not|except|exclud\w+)\b.*", re.I)


@dataclass(frozen=True, slots=True)
class Scope:
    row: int  # Of the path that states it.
    ages: tuple[Range, ...]  # Alternatives.


def scope_of(text: str, paths: Sequence[Path]) -> Scope | None:
    for row, path in enumerate(paths[:OPENING]):
        if match := IS_FOR.search(" ".join(span.of(text) for span in path.quote)):
            whom = EXCLUSION.sub("", match["whom"] or match["listed"] or "")
            if ages := tuple(bounds for bounds in read_premise(whom) if bounds.measure == "age"):
                return Scope(row, ages)
    return None
