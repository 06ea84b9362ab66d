"""Which way a switch of medicines goes. Both ways have the same words, so no ranker tells them apart."""

import re

from engine.concepts.mentions import named_in
from engine.concepts.vocabulary import concept
from engine.question.question import Question

SWITCH = re.compile(
    r"\b(?:switch|convert|transition|chang)\w*(?: \w+){0,2}? from ([^,.;:]{3,40}?) to (\S+(?: \S+)?)", re.I
)
ONE_TO_ANOTHER = re.compile(r"(\S+) (?:over )?to (\S+)")


def goes_the_other_way(statement: str, question: Question) -> bool:
    """They said "from B to A", or else they take B and only ask about A."""
    switch = SWITCH.search(statement)
    old, new = map(_medicines, switch.groups()) if switch else (set(), set())
    if not (old and new):
        return False
    said = " ".join((*question.case.person.said, *(ask.words for ask in question.case.asks)))
    ways = [(a, b) for pair in ONE_TO_ANOTHER.findall(said) for a, b in [map(_medicines, pair)] if a and b]
    if ways:
        return bool(ways[-1][0] & new and ways[-1][1] & old)
    status = {
        name: f.status for f in question.facts if f.concept and not f.value for name in concept(f.concept).ingredients
    }
    return {*map(status.get, new)} == {"present"} and {*map(status.get, old)} == {"supposed"}


def _medicines(text: str) -> set[str]:
    return {name for mention in named_in(text) for name in concept(mention.concept).ingredients}
