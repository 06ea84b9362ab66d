"""The medicines and complaints that one message names as its subject."""

import re
from collections.abc import Iterable, Sequence

from engine.case.cues import cues_in
from engine.case.facts import Told
from engine.case.model import Ask, Aspect, Case, Fact, Subject
from engine.case.tagging import Tags
from engine.concepts.mentions import finder
from engine.concepts.vocabulary import concept
from engine.documents.model import Span
from engine.language.terms import terms

ONLY_OF_MEDICINES: tuple[Aspect, ...] = ("missed_dose", "stopping", "side_effects", "storage")
ON_MEDICINES: tuple[Aspect, ...] = (*ONLY_OF_MEDICINES, "dose", "how_to_take", "overdose", "interaction")
ON_COMPLAINTS: tuple[Aspect, ...] = ("treatment", "self_care")
ON_ILLNESSES: tuple[Aspect, ...] = (*ON_COMPLAINTS, "outlook", "cause", "symptoms", "prevention", "diagnosis")
IT = re.compile(r"\b(?:it|this|that|they|them|these)\b", re.I)
MAYBE_SUBJECT = 0.15


def is_medicine(subject: Subject) -> bool:
    return bool(subject.concept) and concept(subject.concept).kind == "medicine"


def is_complaint(fact: Fact) -> bool:
    named = concept(fact.concept) if fact.concept and not fact.value and fact.status == "present" else None
    return named is not None and (named.kind == "symptom" or (named.kind == "illness" and not named.lasting))


def same_subject(one: Subject, other: Subject) -> bool:
    if one.concept and other.concept:
        first, second = concept(one.concept), concept(other.concept)
        return first.name in second.above or second.name in first.above
    return not set(terms(one.words)).isdisjoint(terms(other.words))


def marked_subjects(tags: Tags, told: Sequence[Told], titled: Sequence[Span]) -> list[tuple[Span, Subject]]:
    """`titled` are the words that only the library knows, as a document's subject."""
    found = []
    for span in (*tags.subjects(), *(span for span in titled if not is_within(span, tags.subjects()))):
        inside = (each.fact for each in told if each.span.overlaps(span))
        names = [fact.concept for fact in inside if fact.concept and fact.value is None]
        medicines = [name for name in names if concept(name).kind == "medicine"]
        found += [(span, Subject(name, span.of(tags.text))) for name in medicines or names[:1] or [""]]
    asked = [(span, subject) for span, subject in found if is_within(span, tags.asks())]
    if any(is_medicine(subject) for _, subject in asked):
        return found
    # "What eases a sore throat? I take warfarin" is about the throat.
    if asked and all(tags.aspect(ask) in ON_COMPLAINTS for ask in tags.asks()):
        return asked
    # Among several medicines the model may waver, and the library will show which of them it can speak for.
    cues = cues_in(tags.text)
    dosing = [ask for ask in tags.asks() if is_exchange(cues) or tags.aspect(ask) == "dose"]
    for each in told:
        subject = Subject("" if each.fact.value else each.fact.concept, each.span.of(tags.text))
        least = 0 if is_within(each.span, dosing) else MAYBE_SUBJECT / (1 + 2 * is_within(each.span, tags.asks()))
        if is_medicine(subject) and tags.chance(each.span, "subject") >= least:
            found.append((each.span, subject))
    return found


def asked_about(tags: Tags) -> list[tuple[Span, Subject]]:
    """The model leans to the standing subject, but "how long does a cold last?" has its own."""
    text = tags.text
    asks = [ask for ask in tags.asks() if not IT.search(ask.of(text)) and "together" not in cues_in(ask.of(text))]
    for mention in finder().find(text) if asks else ():
        span = Span(mention.start, mention.end)
        aspect = next((tags.aspect(ask) for ask in asks if is_within(span, [ask])), None)
        is_noun = not mention.doubtful or (text.endswith(" a ", 0, span.start) and aspect not in ON_COMPLAINTS)
        is_taken = concept(mention.concept).kind in ("medicine", "class") and aspect in ON_MEDICINES
        is_had = is_complaint(Fact(mention.concept, "")) and aspect in ON_ILLNESSES
        if is_noun and aspect != "interaction" and (is_taken or is_had):
            return [(span, Subject(mention.concept, span.of(text)))]
    return []


def told_of(
    told: Sequence[Told], before: Ask, case: Case, cues: set[str], *, is_new_person: bool
) -> list[tuple[Span, Subject]]:
    """The subject of a message in which the model found none: "Apparently I snore", or "I meant ibuprofen"."""
    was_medicine = any(map(is_medicine, before.subjects))
    is_first = not (before.words or before.subjects) or (is_new_person and not was_medicine and "borrowing" not in cues)
    # With two medicines in the question, the one that is corrected may be the other.
    is_meant = "meaning" in cues and was_medicine and len({each.concept for each in medicines_told(case)}) == 1
    pairs = ((each, Subject(each.fact.concept, each.fact.words)) for each in told)
    return [
        (each.span, subject)
        for each, subject in pairs
        if (is_first and is_complaint(each.fact))
        or (is_meant and not each.fact.value and is_medicine(subject) and each.fact.status != "denied")
    ][:1]


def is_exchange(cues: set[str]) -> bool:
    """As in "what about escitalopram?", whose own aspect cannot be told."""
    return "borrowing" in cues and "together" not in cues


def medicines_told(case: Case) -> tuple[Subject, ...]:
    facts = (*(fact for person in case.people for fact in person.facts), *case.person.facts)
    told = (Subject(fact.concept, fact.words) for fact in facts if not fact.value and fact.status != "denied")
    return tuple(filter(is_medicine, told))


def is_within(span: Span, others: Iterable[Span]) -> bool:
    return any(other.start <= span.start < other.end for other in others)
