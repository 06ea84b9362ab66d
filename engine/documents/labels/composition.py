"""What a leaflet says its medicine contains: "The active substance is ...", "Each tablet contains ..."."""

import re
from dataclasses import dataclass

from engine.documents.labels.forms import STRENGTH, is_whole, strengths_in
from engine.documents.labels.ingredients import unique

_ACTIVE = re.compile(
    r"\bactive (?:substance|ingredient)s?\b(?: ?\([^()]{1,80}\))?(?: (?:in|of) [^.:\n]{1,80}?)?(?: (?:is|are):?|:)\s",
    re.IGNORECASE,
)
_EACH_CONTAINS = re.compile(r"\b(?:each|one|every|1) [^.\n]{0,60}?contains?:?\s", re.IGNORECASE)
_END = re.compile(
    r"\.(?!\d)|\b(?:(?:the )?other ingredients?|(?:the )?inactive|excipients?|each|which)\b", re.IGNORECASE
)
_BETWEEN = re.compile(r",(?!\d)|[;\n]|\b(?:and|plus)\b", re.IGNORECASE)
_NO_NAME = re.compile(
    r".*\b(?:equivalent|corresponding) to\b|\b(?:as|per|in|for)\b.*|\b[wv]/[wv]\b|[|*]|\bph\.? ?eur\b"
    r"|\b(?:of|or|called|either|(?:milli|micro)grams|(?:the )?active (?:substance|ingredient)s?)\b",
    re.IGNORECASE,
)
_MAX_NAME_WORDS = 5


@dataclass(frozen=True, slots=True)
class Composition:
    generic: str = ""
    strengths: tuple[str, ...] = ()


def active_substances(text: str) -> list[str]:
    """The names that each statement of the active substances gives, joined by "and"."""
    return [names for match in _ACTIVE.finditer(text) if (names := _names(_statement(text, match.end())))]


def composition(text: str) -> Composition:
    """Of text that is only about what the medicine contains."""
    said = [_statement(text, match.end()) for each in (_ACTIVE, _EACH_CONTAINS) for match in each.finditer(text)]
    said = said or ["\n".join(line for line in _statement(text, 0, lines=True).split("\n") if STRENGTH.search(line))]
    generic = next(filter(None, map(_names, said)), "")
    count = len(generic.split(" and "))
    own = (strengths_in(each) for each in said if generic.lower()[:6] in each.lower())
    found = [each for amounts in own for each in (amounts if count == 1 else ["/".join(amounts)])]
    return Composition(generic, unique(each for each in found if each and is_whole(each, count)))


def _statement(text: str, start: int, *, lines: bool = False) -> str:
    """To the end of the sentence or, after a colon that ends its line, of the list."""
    rest = _END.split(re.sub(r"\([^()]*\)", " ", text[start : start + 600]))[0]
    return rest if lines or text[start - 1] == "\n" else rest.partition("\n")[0]


def _names(statement: str) -> str:
    parts = (_NO_NAME.sub(" ", STRENGTH.sub(" ", part)).strip(" :").split() for part in _BETWEEN.split(statement))
    return " and ".join(unique(" ".join(words) for words in parts if words[:1] and _is_name(words)))


def _is_name(words: list[str]) -> bool:
    return len(words) <= _MAX_NAME_WORDS and words[0][0].isalpha()
