"""Whom a message's question is about, and whose each of its facts is."""

import re
from collections.abc import Sequence
from dataclasses import replace

from engine.case.cues import cues_in
from engine.case.facts import Told
from engine.case.model import ME, Case, Fact, Standing
from engine.case.people import PATIENT, SOMEONE, Reference, is_child, kind_of
from engine.case.replies import CORRECTION
from engine.case.tagging import Tags

SURE = 0.9
# The clause stands for the one before it, as in "my mother has it but I don't".
ECHO = re.compile(
    r",? (?:but|and so|though) (?:i|he|she) ?(?:do|does|have|has|am|is|['’]m)(?P<no>n['’]?t| not)?\b(?! ?\w)", re.I
)


def person_asked_about(case: Case, tags: Tags, spoken_of: Sequence[Reference], *, by_clinician: bool) -> str:
    if by_clinician:
        patients = [each.relation for each in spoken_of if kind_of(each.relation) == PATIENT]
        return patients[-1] if patients else case.about if kind_of(case.about) == PATIENT else PATIENT
    others = [each for each in spoken_of if each.relation != ME]
    speaks_of_self = len(others) < len(spoken_of)
    in_ask = [each for each in others if any(ask.start <= each.start < ask.end for ask in tags.asks())]
    if not in_ask and any("own_dose" in cues_in(ask.of(tags.text)) for ask in tags.asks()):
        return ME
    asks_of_self = any(r.relation == ME and ask.start <= r.start < ask.end for r in spoken_of for ask in tags.asks())
    if in_ask and not asks_of_self and in_ask[-1].relation in case.relations:  # "What's the most she can have?"
        return in_ask[-1].relation
    is_mine = [
        any(each.relation == ME and each.owns(tags.text, f.start) for each in spoken_of) for f in tags.facts(0.5)
    ]
    if is_mine and all(is_mine) and not others and case.about in ("", ME):
        return ME
    first_named = next((each.start for each in others if each.is_named), 0)
    is_aside = CORRECTION.search(tags.text) and re.search(r"\d", tags.text[:first_named]) and not tags.asks()
    if is_aside and case.about:  # "Sorry, 4. Her brother is 6."
        return case.about
    is_bystander = all(
        not is_child(each.relation) and not any(each.owns(tags.text, fact.start) for fact in tags.facts(0.5))
        for each in others
    )
    if case.about == ME and is_bystander and not in_ask and tags.chance_about("me") > SURE:  # "Wife says it's worse."
        return ME
    if tags.about == "other" or (others and not speaks_of_self and any(each.is_named for each in others)):
        theirs = [each for each in others if tags.chance_near(each.end, "others") < 0.5]
        earlier = [person.relation for person in case.people if person.relation != ME]
        if chosen := in_ask[-1:] or theirs[:1] or others[:1]:
            return chosen[0].relation
        return case.about if case.about not in ("", ME) else earlier[-1] if earlier else SOMEONE
    if case.about in ("", ME):
        return ME
    # "What should I do?" is still about the child.
    is_own = "own_sake" in cues_in(tags.text) or any(is_mine) or tags.subjects()
    return ME if tags.about == "me" and speaks_of_self and is_own else case.about


def owned(told: Sequence[Told], tags: Tags, spoken_of: Sequence[Reference], about: str) -> list[tuple[str, Fact]]:
    """A fact is of the person who is plainly said to have it. Otherwise the model says whether it is someone else's."""
    found = [(_owner(each, tags, spoken_of, about), each) for each in told]
    for echo in ECHO.finditer(tags.text):
        speaker = next((r.relation for r in spoken_of if echo.start() < r.start < echo.end()), about)
        start = max(tags.text.rfind(stop, 0, echo.start()) for stop in ".?!") + 1
        for each in [e for e in told if start <= e.span.start < echo.start() and not (e.fact.value or e.fact.is_story)]:
            status: Standing = "denied" if echo["no"] else "present"
            echoed = replace(each.fact, words=tags.text[each.span.start : echo.end()], status=status, weight=1.0)
            found = [*(pair for pair in found if pair != (speaker, each)), (speaker, Told(echoed, each.span))]
    return [(owner, each.fact) for owner, each in found]


def _owner(told: Told, tags: Tags, spoken_of: Sequence[Reference], about: str) -> str:
    start = told.span.start
    before = [reference for reference in spoken_of if reference.start <= start]
    plain = next((each.relation for each in reversed(before[-2:]) if each.owns(tags.text, start)), None)
    nearest = sorted(spoken_of, key=lambda each: (each.start > start, abs(each.start - start)))
    other = next((each.relation for each in nearest if each.relation != about), about)
    return plain or (other if tags.chance(told.span, "others") > 0.5 else about)
