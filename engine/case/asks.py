"""What a message asks and of which subject, with what it leaves unsaid taken from the case."""

import re
from collections.abc import Callable, Iterable, Sequence
from dataclasses import replace

from engine.case.cues import cues_in
from engine.case.facts import Told
from engine.case.model import Ask, Aspect, Case, Fact, Subject
from engine.case.people import Reference
from engine.case.subjects import (
    ON_MEDICINES,
    ONLY_OF_MEDICINES,
    asked_about,
    is_complaint,
    is_exchange,
    is_medicine,
    is_within,
    marked_subjects,
    medicines_told,
    same_subject,
    told_of,
)
from engine.case.tagging import Tags
from engine.concepts.vocabulary import concept
from engine.documents.model import Span
from engine.language.terms import terms, words

MISHAPS: tuple[Aspect, ...] = ("missed_dose", "stopping", "overdose")
NEXT_QUESTION = re.compile(
    r"(?<=\?)\s+|,?\s+(?:and also|and|also),? (?=(?:whats?|how|when|where|why|which|who|can|should|will|is|does|do)\b)",
    re.I,
)
# Someone who tells of their own trouble after such a question wants to know what to do, and not the same answer again.
IN_GENERAL: tuple[Aspect, ...] = ("cause", "symptoms", "outlook", "purpose", "side_effects", "prevention")
PRACTICAL: tuple[Aspect, ...] = ("storage", "how_to_take", "missed_dose", "interaction", "monitoring")
IS_IT_THE_CAUSE = "Could it be the medicine, and should I tell the doctor?"
MOST_ASKS, MOST_TERMS_OF_A_DETAIL, MOST_WORDS_LEANING = 3, 2, 8
OnTopic = Callable[[Subject], bool]
FILLERS = frozenset(terms("instead same now then one other"))


def asks_of(
    case: Case,
    tags: Tags,
    titled: Sequence[Span],
    told: Sequence[Told],
    spoken_of: Sequence[Reference],
    *,
    is_walking: bool,
    is_new_person: bool,
    by_clinician: bool,
    is_on_topic: OnTopic | None,
    is_uncommon: Callable[[str], bool],
) -> tuple[tuple[Ask, ...], bool]:
    """The asks that stand after this message, and whether they open a new topic."""
    text, cues = tags.text, cues_in(tags.text)
    named = marked_subjects(tags, told, titled)
    before = case.asks[-1] if case.asks and "new_topic" not in cues else Ask("none", (), "")
    spans = [piece for span in tags.asks() for piece in _questions(text, span)][-MOST_ASKS:]
    if not named:
        named = asked_about(tags) if spans else told_of(told, before, case, cues, is_new_person=is_new_person)
    if is_walking and not spans and "starting" not in cues:  # "I've had some paracetamol" is part of the story.
        named = [(span, each) for span, each in named if each.concept and is_complaint(Fact(each.concept, each.words))]
    if before.words and not spans and len(terms(text)) <= MOST_TERMS_OF_A_DETAIL:  # "Toenail" says which kind.
        named = [(span, each) for span, each in named if each.concept or span in titled]
    leans = before.subjects and len(text.split()) <= MOST_WORDS_LEANING
    if leans and is_on_topic and all(not is_medicine(each) and is_on_topic(each) for _, each in named):
        named = [(span, each) for span, each in named if span in titled]  # "Any concern with COPD?" is of the medicine.
    is_repeated = bool(spans and before.words) and all(_borrows(text, s, told, spoken_of, before.words) for s in spans)
    aspects = {before.aspect} if is_repeated and is_exchange(cues) else {tags.aspect(span) for span in spans}
    if aspects and aspects <= {*ON_MEDICINES} - {"interaction"} and medicines_told(case):
        # In "the pollen is bad, can I take another?" the pollen is no new subject.
        named = [(span, each) for span, each in named if span in titled or _may_be_taken(each, is_uncommon)]
    subjects = _standing_subjects(before, _distinct(subject for _, subject in named), aspects, cues)
    is_partner = aspects <= {"suitability", "treatment"} and "borrowing" not in cues
    if is_on_topic and is_partner and any(map(is_medicine, before.subjects)):
        # "Was going to give cipro", where the last document warns of it and no other is about it.
        subjects = before.subjects if any(is_medicine(each) and is_on_topic(each) for each in subjects) else subjects
    if not spans and "suspecting" in cues and _is_suspected(subjects, case, before):
        return (Ask("get_help", subjects, IS_IT_THE_CAUSE),), False
    opens = (bool(before.subjects) and subjects != before.subjects) or "new_topic" in cues
    is_next = is_new_person and by_clinician
    is_trouble = any(_is_trouble(each.fact, before.aspect, is_next_patient=is_next) for each in told)
    only_tells = not (opens or is_trouble) or not cues.isdisjoint(("borrowing", "meaning"))
    if is_repeated or (only_tells and before.words and not spans):
        asked = without(before.words, (subject.words for subject in before.subjects)) if opens else before.words
        return (Ask(before.aspect, subjects, asked),), opens
    # Questions that each name their own subject are apart. Otherwise they share the message's.
    are_apart = len(spans) > 1 and (len(aspects) > 1 or all(is_within(span, spans) for span, _ in named))
    asks = (
        Ask(tags.aspect(span), (_own_subjects(span, named) if are_apart else ()) or subjects, span.of(text))
        for span in spans
    )
    return tuple(_of_the_last_medicine(ask, case, names_another=bool(named)) for ask in asks) or (
        Ask("none", subjects, ""),
    ), opens


def _may_be_taken(subject: Subject, is_uncommon: Callable[[str], bool]) -> bool:
    """It is a medicine, or may be one that no vocabulary has."""
    if subject.concept:
        return concept(subject.concept).kind in ("medicine", "class")
    return any(map(is_uncommon, words(subject.words)))


def _is_suspected(subjects: Sequence[Subject], case: Case, before: Ask) -> bool:
    """ "The only new thing is ramipril", after a cough, does not leave the cough behind."""
    was_of_a_medicine = any(map(is_medicine, before.subjects)) or before.aspect in ON_MEDICINES
    troubles = (f for f in case.person.facts if f.topic == case.topic and (is_complaint(f) or not f.concept))
    return any(map(is_medicine, subjects)) and not was_of_a_medicine and any(troubles)


def _is_trouble(fact: Fact, asked: Aspect, *, is_next_patient: bool) -> bool:
    """After a practical question, words that name nothing are likelier to be a detail of it."""
    if asked in PRACTICAL or is_next_patient:
        return is_complaint(fact) and concept(fact.concept).kind == "symptom"
    is_unnamed = not fact.concept and not fact.is_story and fact.status == "present"
    is_their_own = fact.concept == "duration" and asked in ("cause", "symptoms")
    return asked in IN_GENERAL and (is_complaint(fact) or is_unnamed or is_their_own)


def _standing_subjects(
    before: Ask, named: tuple[Subject, ...], aspects: set[Aspect], cues: set[str]
) -> tuple[Subject, ...]:
    if not named or any(same_subject(one, other) for one in named for other in before.subjects):
        return before.subjects
    was_medicine = any(map(is_medicine, before.subjects))
    # "Oh and I have asthma" and "and with alcohol?" name something new, but stay with the subject.
    only_adds = "adding" in cues and "borrowing" not in cues and (not aspects or (was_medicine and "together" in cues))
    if before.subjects and only_adds:
        return before.subjects
    is_half_of_a_pair = (
        was_medicine
        and len(named) == 1
        and (aspects == {"interaction"} or (aspects == {"suitability"} and "together" in cues))
    )
    return (*named, *before.subjects) if is_half_of_a_pair else named


def without(text: str, parts: Iterable[str]) -> str:
    for part in sorted(parts, key=len, reverse=True):
        text = text.replace(part, "")
    return " ".join(text.split())


def _distinct(subjects: Iterable[Subject]) -> tuple[Subject, ...]:
    first: dict[str, Subject] = {}
    for subject in subjects:
        first.setdefault(subject.concept or subject.words.lower(), subject)
    return tuple(first.values())


def _questions(text: str, span: Span) -> list[Span]:
    cuts = list(NEXT_QUESTION.finditer(text, span.start, span.end))
    starts, ends = (span.start, *(cut.end() for cut in cuts)), (*(cut.start() for cut in cuts), span.end)
    return [
        Span(start, end + (text[end : end + 1] == "?")) for start, end in zip(starts, ends, strict=True) if start < end
    ]


def _own_subjects(span: Span, named: Sequence[tuple[Span, Subject]]) -> tuple[Subject, ...]:
    """Of one question among several: those in it, or else the last before it."""
    inside = _distinct(subject for place, subject in named if span.start <= place.start < span.end)
    return inside or tuple(subject for place, subject in named if place.start < span.start)[-1:]


def _borrows(text: str, ask: Span, told: Sequence[Told], spoken_of: Sequence[Reference], before: str) -> bool:
    """ "And for his sister?" asks the last question again."""
    people = [Span(each.start, each.end) for each in spoken_of if each.is_named and ask.start <= each.start < ask.end]
    said = (*(each.span for each in told if not each.fact.is_story), *people)
    parts = [span.of(text) for span in said if span.end - span.start > 2]
    rest = set(terms(without(ask.of(text), (*parts, *(each.fact.words for each in told if each.fact.value))))) - FILLERS
    cues = cues_in(text[max(0, ask.start - 4) : ask.end])
    if rest:
        return "adding" in cues and bool(people) and rest <= {"much", *terms(before)}
    return "together" not in cues and ("borrowing" in cues or "asking" not in cues)


def _of_the_last_medicine(ask: Ask, case: Case, *, names_another: bool) -> Ask:
    """ "Should I keep giving it?" is about the medicine, though a rash was spoken of since."""
    if not all(subject.concept for subject in ask.subjects):
        return ask  # Its subject may be a medicine that no vocabulary has.
    if ask.aspect not in (ONLY_OF_MEDICINES if names_another else ON_MEDICINES) or any(map(is_medicine, ask.subjects)):
        return ask
    classes = [subject for subject in ask.subjects if concept(subject.concept).kind == "class"]
    told = [each for each in medicines_told(case) if all(same_subject(each, other) for other in classes)]
    return replace(ask, subjects=tuple(told[-1:]) or ask.subjects)
