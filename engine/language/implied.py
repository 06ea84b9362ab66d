"""Quantities that words imply without a number: "toddler", "Child-Pugh B", "since yesterday"."""

import re
from collections.abc import Collection, Iterator

from engine.language.measures import DATA, YEAR
from engine.language.notation import folded
from engine.language.ranges import Range
from engine.language.vocabulary import any_of

AGE_WORDS = [(low, high, any_of([forms])) for low, high, forms in DATA["ages"]]
PHRASES = [(measure, low, high, any_of([forms])) for measure, low, high, forms in DATA["phrases"] + DATA["grades"]]
ANY_IMPLIED = any_of(row[-1] for name in ("phrases", "grades", "ages") for row in DATA[name])


def implied(text: str, stated: Collection[str]) -> Iterator[Range]:
    """What the words imply of the measures that no number states."""
    plain = folded(text)
    if not ANY_IMPLIED.search(plain):
        return
    phrases = (
        Range(measure, low, high, text=text[match.start() : match.end()], unit="words")
        for measure, low, high, pattern in PHRASES
        if (match := pattern.search(plain))
    )
    for quantity in (*phrases, *age_groups(text)):
        if quantity.measure not in stated or (quantity.high is None and _is_listed(folded(quantity.text), plain)):
            yield quantity


def age_groups(text: str) -> Iterator[Range]:
    """The ages that words such as "toddler" imply."""
    plain = folded(text)
    for low, high, pattern in AGE_WORDS:
        if match := pattern.search(plain):
            words = text[match.start() : match.end()]
            yield Range("age", low * YEAR, high and high * YEAR, high_open=bool(high), text=words)


def _is_listed(group: str, text: str) -> bool:
    """In "adults and children over 6" the number narrows only the children."""
    return bool(
        re.search(rf"{re.escape(group)}(?: patients)?(?: and| or|,) |\b(?:and|or) {re.escape(group)}\b(?! [a\d])", text)
    )
