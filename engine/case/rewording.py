"""A correction of one word: "sorry, oesophageal" after "oropharyngeal candidiasis"."""

import re
from collections.abc import Iterator
from dataclasses import replace

from engine.case.model import Case, Fact
from engine.case.replies import CORRECTION
from engine.concepts.mentions import named_in
from engine.concepts.vocabulary import concept
from engine.language.terms import terms

MOST_WORDS = 10
# "Severe?" or "and severe", after "moderate renal impairment".
ONE_WORD = re.compile(r"\w+\?|(?:and |or |if |what about )+\w+\??", re.IGNORECASE)
WORD = re.compile(r"[^\W\d]{3,}")


def reworded(case: Case, text: str) -> tuple[Case, str]:
    """The case without the mistaken fact, and what the person would have written at first."""
    corrects = CORRECTION.search(text) and "?" not in text and len(text.split()) <= MOST_WORDS
    if not (corrects or ONE_WORD.fullmatch(text)) or any(map(str.isdigit, text)):
        return case, text
    if any(not mention.doubtful for mention in named_in(text)):
        return case, text
    new = [word for word in WORD.findall(CORRECTION.sub("", text)) if terms(word)]
    for fact in reversed(case.person.facts):
        is_named_now = fact.concept and fact.topic == case.topic and not fact.value
        swapped = _swapped(fact, new, may_widen=bool(corrects) and len(new) == 1)
        if not (meant := next(swapped, "") if is_named_now else ""):
            continue
        ask = case.asks[0].words if case.asks else ""
        facts = tuple(each for each in case.person.facts if fact.words not in each.words)
        said = tuple(clause for clause in case.person.said if fact.words not in clause)
        case = replace(case.with_person(replace(case.person, facts=facts, said=said)), asks=())
        return case, ask.replace(fact.words, meant) if fact.words in ask else f"{meant}. {ask}".strip(". ")
    return case, text


def _swapped(fact: Fact, new: list[str], *, may_widen: bool) -> Iterator[str]:
    """Its words with one exchanged, where they then name another concept of the same kind."""
    for old, word in ((old, word) for word in new for old in WORD.finditer(fact.words)):
        words = fact.words[: old.start()] + word + fact.words[old.end() :]
        for mention in named_in(words):
            holds_it = mention.start <= old.start() < mention.end and mention.end - mention.start > len(word)
            is_akin = concept(mention.concept).kind == concept(fact.concept).kind
            # "Oesophageal candidiasis" may be known only as a candidiasis.
            is_wider = may_widen and mention.start > old.start() and mention.concept in concept(fact.concept).above
            if ((holds_it and is_akin) or is_wider) and mention.concept != fact.concept:
                yield words
