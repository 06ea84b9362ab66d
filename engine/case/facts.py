"""The facts of one message: each concept, value or other telling phrase, with its status."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace

from engine.case.model import Fact, Standing
from engine.case.tagging import Tags
from engine.concepts.mentions import Mention
from engine.concepts.vocabulary import TAKEN, concept
from engine.documents.model import Span
from engine.language.quantities import is_plausible, read_quantities
from engine.language.ranges import Range
from engine.language.scope import Scope
from engine.language.terms import terms

LIKELY_FACT = 0.3
SURE = 0.6
SECONDED, UNSECONDED = 0.05, 0.8  # How sure the model must be of a time or a doubt, with a cue and without.
ALLERGY_BEFORE = re.compile(
    r"(?:allerg|anaphyla|hypersensitiv|intoleran|reaction)\w*(?::| to| with) [^.;]{0,40}$", re.I
)
REACTION = re.compile(  # A nasty taste is no allergy.
    r"all?erg|anaph|sensitiv|toler|react|rash|hives|urticar|s?w[eo]ll|puff|itch|wheez|breath|throat|blister|edema|epi.?pen"
    r"|\b(?:came|come|comes|broke|break|breaks) (?:out|up)|can.?t (?:have|take)|\bADRs?\b|SJS",
    re.I,
)
FOR_ALLERGY = re.compile(r" allergy (?:tab|pill|cap|med|relief|syrup|liquid|spray|drop)", re.I)
ALLERGY_AFTER = re.compile(r"[- ](?:\w+ )?(?:allerg|anaphyla|hypersensitiv|intoleran)", re.I)
NEW_STATEMENT = re.compile(r"\b(?:on|takes?|taking|but|can|is|so|now|i|im|gave|given|prescribed|started)\b", re.I)
CLAUSE = re.compile(r"\w.*?(?=[,.;?!](?!\d)|\n| (?:and|but|because|so|plus) |$)")
FAMILY = re.compile(r"\b(?:fhx?|f/h|family (?:history|hx))\b[^.;]{0,30}$", re.I)


@dataclass(frozen=True, slots=True)
class Told:
    """A fact with its place in the message, before its owner is known."""

    fact: Fact
    span: Span


def facts_told(tags: Tags, mentions: Sequence[Mention]) -> list[Told]:
    text, scope = tags.text, Scope(tags.text)
    phrases = sorted((*tags.facts(LIKELY_FACT), *tags.subjects()))
    named = [
        (mention.concept, None, span)
        for mention in mentions
        if (span := Span(mention.start, mention.end)) and not (mention.doubtful and tags.chance(span, "story") > SURE)
    ]
    values = [(value.measure, value, span) for value, span in _values(text)]
    # In "urea 9" and "potassium 5.9" the name is a blood test's, and no medicine's.
    tests = {measure for measure, *_ in values}
    named = [each for each in named if not (each[0] in tests and concept(each[0]).kind in TAKEN)]
    found: list[tuple[str, Range | None, Span]] = [*named, *values]
    found += [
        ("", None, span) for span in phrases if terms(span.of(text)) and not any(span.overlaps(s) for *_, s in found)
    ]
    told = []
    for name, value, span in sorted(found, key=lambda each: each[2]):
        around = [span, *(phrase for phrase in phrases if phrase.overlaps(span))]
        whole = Span(min(each.start for each in around), max(each.end for each in around))
        status, cue = _status(name, value, span, tags, scope)
        start = min(cue, whole.start) if status == "denied" else whole.start
        weight = 1 - tags.chance(span, "incidental", "story", "others")
        told.append(Told(Fact(name, text[start : whole.end], status, value, max(round(weight, 2), 0.01)), span))
    return [*_with_allergies_joined(told), *_story(tags, scope, [*phrases, *(span for *_, span in found)])]


def _story(tags: Tags, scope: Scope, known: Sequence[Span]) -> Iterator[Told]:
    taken = [*known, *(asks := tags.asks())]
    for clause in CLAUSE.finditer(tags.text):
        span = Span(*clause.span())
        rest = (word for word in tags.words if word.overlaps(span) and not any(word.overlaps(each) for each in taken))
        unread = [word for word in rest if any(map(str.isalpha, terms(word.of(tags.text))))]
        if len(unread) > 1 and scope.status_at(unread[-1].start, unread[-1].end)[0] != "denied":
            span = Span(unread[0].start, unread[-1].end) if any(span.overlaps(ask) for ask in asks) else span
            yield Told(Fact("", span.of(tags.text), weight=0), span)


def clauses_told(tags: Tags) -> Iterator[Told]:
    """All but the asks, so that the search loses nothing that was not understood."""
    text = tags.text
    for ask in tags.asks():
        text = f"{text[: ask.start]}{'.' * (ask.end - ask.start)}{text[ask.end :]}"
    return (Told(Fact("", c[0].strip(), weight=0), Span(*c.span())) for c in CLAUSE.finditer(text) if terms(c[0]))


def _values(text: str) -> Iterator[tuple[Range, Span]]:
    seen: dict[str, int] = {}
    for value in filter(is_plausible, read_quantities(text)):
        whole_word = re.compile(rf"(?<![\d.,]){re.escape(value.text)}(?!\d)")
        match = whole_word.search(text, seen.get(value.text, 0)) or whole_word.search(text)
        start = match.start() if match else max(text.find(value.text), 0)
        seen[value.text] = start + len(value.text)
        yield value, Span(start, start + len(value.text))


def _status(name: str, value: Range | None, span: Span, tags: Tags, scope: Scope) -> tuple[Standing, int]:
    """With the offset of its cue. Only the shared reader may deny a fact; the model may add a time or a doubt."""
    status, cue = scope.status_at(span.start, span.end)
    before = tags.text[max(0, span.start - 60) : span.start]
    if FAMILY.search(before):
        return "family", cue
    if status == "denied":
        return status, cue
    if value is None and (not name or concept(name).kind in TAKEN):
        listed = (allergy := ALLERGY_BEFORE.search(before)) and not NEW_STATEMENT.search(allergy[0])
        is_named_so = name and (listed or ALLERGY_AFTER.match(tags.text, span.end))
        is_told_so = tags.chance(span, "allergy") > SURE and REACTION.search(tags.text)
        if (is_named_so or is_told_so) and not FOR_ALLERGY.match(tags.text, span.end):
            return "allergy", cue
    if value is not None:  # "Started 2 months ago" is a duration, and no past one.
        return "past" if status == "past" and value.measure != "duration" else "present", cue
    doubts: tuple[Standing, ...] = ("past", "supposed")
    for doubt in doubts:
        chance = tags.chance(span, doubt)  # type: ignore[arg-type]
        if chance > (SECONDED if status == doubt else UNSECONDED):
            return doubt, cue
    return "present", cue


def _with_allergies_joined(told: list[Told]) -> list[Told]:
    """In "allergic to penicillin" there is one fact, and in "no penicillin allergy" one denial."""
    allergies = [each for each in told if each.fact.concept == "allergy" and each.fact.status != "denied"]
    causes = [each for each in told if each.fact.status == "allergy"]
    spent = {each for each in allergies for cause in causes if abs(each.span.start - cause.span.start) < 40}
    return [
        replace(each, fact=replace(each.fact, weight=1.0)) if each in causes else each
        for each in told
        if each not in spent
    ]
