"""Read a message into the case: it adds to what was told, or corrects it."""

import re
from collections.abc import Iterable, Sequence
from dataclasses import replace

from engine.case.asks import OnTopic, asks_of, without
from engine.case.cues import cues_in
from engine.case.facts import Told, clauses_told, facts_told
from engine.case.model import ME, Ask, Case, Fact, Person
from engine.case.owners import owned, person_asked_about
from engine.case.people import PATIENT, another, references
from engine.case.replies import CORRECTION, SIGNS, reply_to, with_measures_named
from engine.case.rewording import reworded
from engine.case.subjects import is_medicine
from engine.case.tagging import About, Tags, context_of, tag
from engine.concepts.vocabulary import ALLERGIES, concept
from engine.documents.model import Span
from engine.models.models import Models
from engine.names.names import Names

MOST_FACTS, MOST_CLAUSES, MOST_PEOPLE = 48, 24, 8
AGE_AND_SEX = re.compile(r"\b\d{1,3} ?(?:yo|y/o|y)? ?[MF]\b|\b\d{1,2} ?(?:yo|y/o)\b")
NEXT_PATIENT = re.compile(r"(?:separate|different|another|next|new) pt\b|separate patient", re.IGNORECASE)
TO_IT = re.compile(r"\w+(?: reactions?)? to (?:it|them|that|this|these|those)\b", re.IGNORECASE)
THEIR_OWN = re.compile(r"\b(?:my|his|her|on|taking) $", re.IGNORECASE)


def read_message(
    case: Case,
    text: str,
    names: Names,
    models: Models,
    *,
    by_clinician: bool = False,
    waiting_for: str | None = None,
    is_on_topic: OnTopic | None = None,
) -> Case:
    """`waiting_for` is the measure or choice that the last reply asked for. A subject that `is_on_topic` opens none."""
    if waiting_for and (fact := reply_to(waiting_for, text)):
        return _with_facts(case, [(case.about, fact)], corrects=True)
    case, text = reworded(case, with_measures_named(text, case.person.facts))
    before: About | None = None if not case.about else "me" if case.about == ME else "other"
    standing = [subject.words for ask in case.asks[-1:] for subject in ask.subjects]
    context = context_of(before, standing, by_clinician=by_clinician)
    tags, last_about = tag(text, context, models), case.about
    told = facts_told(tags, names.mentions(text))
    if by_clinician and _is_next_patient(case, text, told):
        case = replace(case, about=another(PATIENT, [person.relation for person in case.people]))
    spoken_of = list(
        references(
            text,
            case.relations,
            [each.span.start for each in told if not each.fact.is_story],
            by_clinician=by_clinician,
        )
    )
    about = person_asked_about(case, tags, spoken_of, by_clinician=by_clinician)
    earlier, case = case, replace(case, about=about)
    titled, is_walking = names.own_subjects(text), waiting_for == SIGNS
    asks, opens = asks_of(
        case,
        tags,
        titled,
        told,
        spoken_of,
        is_walking=is_walking,
        is_new_person=about != last_about,
        by_clinician=by_clinician,
        is_on_topic=is_on_topic,
        is_uncommon=names.is_uncommon,
    )
    if len(asks) > 1:  # The model learned one aspect for a message, so each ask is read by itself.
        asks = tuple(
            replace(ask, aspect=tag(ask.words, context, models).aspect(Span(0, len(ask.words)))) for ask in asks
        )
    case = replace(case, asks=asks, topic=case.topic + opens)
    told = [named for each in told for named in _with_cause(_as_asked(each, tags), text, asks[0])]
    facts = owned(told, tags, spoken_of, about)
    case = _with_facts(case, facts, corrects=bool(CORRECTION.search(text)))
    case = _with_clauses(case, owned([*clauses_told(tags)], tags, spoken_of, about), opens=opens)
    if asks[0].words in text:
        return case
    # A question that is asked again must not bring along the last person, or a value that has been corrected.
    gone = [fact.words for fact in earlier.person.facts if fact not in case.person.facts]
    if about != earlier.about:
        last = asks[0].words
        gone += [last[r.start : r.end] for r in references(last, (), by_clinician=by_clinician) if r.is_named]
    return replace(case, asks=(replace(asks[0], words=without(asks[0].words, gone)),))


def with_fact(case: Case, fact: Fact) -> Case:
    return _with_facts(case, [(case.about, fact)], corrects=False)


def turned_to(case: Case, ask: Ask, *, opens: bool) -> Case:
    """As a tap on a subject or an aspect leaves it. To ask about a medicine is to suppose that it is taken."""
    case = replace(case, asks=(ask,), topic=case.topic + opens)
    told = {fact.concept for fact in case.person.facts if fact.topic == case.topic or fact.status != "supposed"}
    new = (each for each in ask.subjects if is_medicine(each) and each.concept not in told)
    case = _with_facts(case, [(case.about, Fact(s.concept, s.words, "supposed")) for s in new], corrects=False)
    return _with_clauses(case, [], opens=opens)


def _is_next_patient(case: Case, text: str, told: Sequence[Told]) -> bool:
    """A clinician opens a new case with its age and sex."""
    ages = [
        {f.value.low for f in facts if f.value and f.concept == "age" and f.value.unit}
        for facts in (case.person.facts, (each.fact for each in told))
    ]
    has_new_age = AGE_AND_SEX.search(text) and all(ages) and ages[0].isdisjoint(ages[1]) and not CORRECTION.search(text)
    return bool(has_new_age or (NEXT_PATIENT.match(text) and case.person.facts))


def _as_asked(told: Told, tags: Tags) -> Told:
    """To ask about a medicine, or about an illness in general, is not to have it."""
    fact, start = told.fact, told.span.start
    if fact.value or fact.status != "present":
        return told
    before, kind = tags.text[:start], concept(fact.concept).kind if fact.concept else None
    is_asked = any(span.start <= start < span.end for span in tags.asks()) and not THEIR_OWN.search(before)
    is_subject = any(span.start <= start < span.end for span in tags.subjects())
    is_question = any("asking" in cues_in(span.of(tags.text)) for span in tags.asks()) or "?" in tags.text
    is_general = (kind == "substance" and is_question) or (
        is_subject and (kind == "medicine" or tags.about == "nobody")
    )
    is_supposed = (is_asked and is_general) or (kind in ("illness", "procedure") and "for_another" in cues_in(before))
    return replace(told, fact=replace(fact, status="supposed")) if is_supposed else told


def _with_cause(told: Told, text: str, ask: Ask) -> list[Told]:
    """In "I'm allergic to it", the allergy is to the medicine under discussion."""
    cause = TO_IT.match(text, told.span.start)
    if not cause or told.fact.concept not in ALLERGIES or told.fact.status == "denied":
        return [told]
    medicines = [subject for subject in ask.subjects if is_medicine(subject) or not subject.concept]
    return [Told(Fact(each.concept, each.words, "allergy"), told.span) for each in medicines] or [told]


def _with_facts(case: Case, facts: Iterable[tuple[str, Fact]], *, corrects: bool) -> Case:
    told: dict[str, list[Fact]] = {}
    for owner, fact in facts:
        own = told.setdefault(owner, [])
        own[:] = [
            other
            for other in own
            if not (fact.value and (corrects or fact.concept == "weight") and _replaces(fact, other))
        ]
        own.append(replace(fact, topic=case.topic))
    for owner in dict.fromkeys((*(owner for owner in told if owner != case.about), case.about)):
        new = told.get(owner, [])
        person = replace(case, about=owner).person
        taken_back = {fact.concept for fact in new if corrects and fact.status == "denied" and not fact.value} - {""}
        lasting = (fact for fact in person.facts if _lasts(fact, case.topic) and fact.concept not in taken_back)
        kept = (fact for fact in lasting if not any(_replaces(later, fact) for later in new))
        held = [*kept, *new]
        # What has no name is let go first.
        spare = sorted(held, key=lambda fact: (not fact.is_story, bool(fact.concept)))[: max(len(held) - MOST_FACTS, 0)]
        case = case.with_person(replace(person, facts=tuple(fact for fact in held if fact not in spare)))
    return replace(case, people=case.people[-MOST_PEOPLE:])


def _with_clauses(case: Case, clauses: Sequence[tuple[str, Fact]], *, opens: bool) -> Case:
    def with_own(person: Person) -> Person:
        own = (clause.words for owner, clause in clauses if owner == person.relation and clause.is_story)
        return replace(person, said=(*(() if opens else person.said), *own)[-MOST_CLAUSES:])

    return replace(case, people=tuple(map(with_own, case.people)))


def _replaces(later: Fact, earlier: Fact) -> bool:
    if later.concept != earlier.concept or (not later.concept and later.words != earlier.words):
        return False
    if later.value and earlier.value:
        if later.status != "present":
            return later.value.covers(earlier.value)
        return bool(later.value.unit) or not earlier.value.unit or not later.value.overlaps(earlier.value)
    # An illness that is over was still had, and to ask about a medicine does not end an allergy to it.
    return earlier.status == later.status or (
        earlier.status in ("present", "denied", "supposed") and later.status in ("present", "denied", "past")
    )


def _lasts(fact: Fact, topic: int) -> bool:
    """How long, how often and how much belong to one complaint or medicine."""
    return fact.topic == topic or fact.concept not in ("duration", "count", "size", "dose", "tablets")
