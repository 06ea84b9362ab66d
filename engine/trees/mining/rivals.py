"""Tell whether two neighbouring statements are for different cases, so that neither is quoted with the other."""

import re
from collections.abc import Sequence
from functools import lru_cache
from itertools import combinations
from os.path import commonprefix

from engine.language.doses import gives_dose
from engine.language.quantities import PERSON_MEASURES, read_premise
from engine.language.ranges import Range

# It opens by saying whom or what it is for.
RESTRICTED = re.compile(
    r"\W*(?:(?:if|for|in|with|without|when|where|below|above|over|under|within|those|patients|people|adults?|child|"
    r"children|infants?|women|men)\b(?! (?:example|addition|general|instance|most|all)\b)|[^.:;]{2,50}(?::| [—–] ))",
    re.I,
)
LIMIT = re.compile(r"\bmax|\bexceed|\bno more than|\bmore than \d[^.]* (?:in|a|per) (?:24|day)", re.I)
SAME_OPENING = 4  # Words.
FIGURE = re.compile(r"\d+(?:\.\d+)?(?![\d.,]*\s?[)\]])")


def person_ranges(text: str, header: str = "") -> list[Range]:
    return [found for found in read_premise(text, header) if found.measure in PERSON_MEASURES]


def are_rivals(texts: Sequence[str]) -> bool:
    """Two of the texts are about people who cannot be the same."""
    return any(
        one.measure == other.measure and not one.overlaps(other)
        for first, second in combinations(map(person_ranges, texts[:20]), 2)
        for one in first
        for other in second
    )


@lru_cache(maxsize=1024)
def _traits(text: str) -> tuple[bool, bool, bool]:
    """Whether it is restricted, has a figure, and gives a dose that is no limit."""
    has_figure = bool(FIGURE.search(text))
    return bool(RESTRICTED.match(text)), has_figure, has_figure and gives_dose(text) and not LIMIT.search(text[:40])


def are_parallel(own: str, other: str) -> bool:
    (is_restricted, has_figure, doses), (restricts, other_figure, other_doses) = _traits(own), _traits(other)
    if not (has_figure and other_figure):
        return False
    shared = len(commonprefix([own.lower().split(), other.lower().split()]))
    if (is_restricted and restricts) or shared >= SAME_OPENING:
        return True
    return doses and other_doses and (restricts or shared > 1 or are_rivals([own, other]))
