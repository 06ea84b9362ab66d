"""The facts that are said back to a person: those noted, those relied on, and all that are held."""

import re
from collections.abc import Iterator
from dataclasses import replace

from engine.answering.reply import Known, Reply
from engine.case.model import Case, Fact, Person
from engine.case.subjects import is_complaint
from engine.conversation.model import Conversation
from engine.language.measures import name_for
from engine.language.quantities import PERSON_MEASURES
from engine.language.terms import terms

MOST_QUESTIONS, MOST_WORDS_ECHOED = 3, 10
QUOTED = re.compile(r"“(.+)”(?: \((.+)\))?", re.DOTALL)  # As the buttons of /me put it.


def is_background(fact: Fact) -> bool:
    """It tells who the person is, as against what troubles them now."""
    if fact.value:
        return fact.concept in (*PERSON_MEASURES, "gestation")
    return not is_complaint(fact) if fact.concept else fact.status == "allergy"


def told_in(before: Case, after: Case) -> list[Fact]:
    """What a message added about the person whom it is about."""
    earlier = replace(before, about=after.about).person.facts
    return [fact for fact in after.person.facts if not any(fact is other for other in earlier)]


def noted(conversation: Conversation, after: Case, text: str) -> tuple[Known, ...]:
    """What a message told, unless it asked something, opened a complaint or replied to our question."""
    if conversation.thread.question or any(ask.words and ask.words in text for ask in after.asks):
        return ()
    before = conversation.case
    adds = any(ask.words or ask.subjects for ask in before.asks) and (before.about, before.topic) == (
        after.about,
        after.topic,
    )
    told = Person(after.about, tuple(told_in(before, after)))
    # Words that name nothing are often a fragment, which would read as nonsense.
    facts = [fact for fact in _shown(told) if is_background(fact) or (adds and fact.concept)]
    if adds and not facts and len(text.split()) <= MOST_WORDS_ECHOED and "?" not in text:
        facts = [Fact("", text)]
    return tuple(dict.fromkeys(replace(_known(after.about, fact), is_new=True) for fact in facts))


def recalled(reply: Reply, text: str, case: Case) -> tuple[Known, ...]:
    """The words of earlier messages by which a premise or a caution was met or failed."""
    used = filter(None, (*(step.fact for step in reply.chain), *(quote.fact for quote in reply.cautions)))
    # A score's total lists the words for all of its items.
    earlier = (words for words in used if not all(part in text.casefold() for part in words.casefold().split(", ")))
    return tuple(Known(case.about, words) for words in dict.fromkeys(earlier))


def held(case: Case) -> tuple[Known, ...]:
    return tuple(dict.fromkeys(_known(person.relation, fact) for person in case.people for fact in _shown(person)))


def summary(conversation: Conversation) -> tuple[Known, ...]:
    """Of the person last asked about, for them to pass on."""
    case = conversation.case
    asked = [text for text in conversation.messages if len(text.split()) > 2][:MOST_QUESTIONS]
    facts = (fact for fact in _shown(case.person) if not any(fact.words in text for text in asked))
    return (*(Known(case.about, text, "asked") for text in asked), *(_known(case.about, fact) for fact in facts))


def to_forget(case: Case, text: str) -> list[tuple[str, Fact]]:
    """The facts that a message such as "forget the asthma" names, with whose they are."""
    facts = [(person.relation, fact) for person in case.people for fact in _shown(person)]
    if quoted := QUOTED.search(text):
        return [(whose, fact) for whose, fact in facts if fact.words == quoted[1] and quoted[2] in (None, whose)]
    named = set(terms(text)[1:])
    fitting = [(whose, fact) for whose, fact in facts if named and named <= {*terms(f"{fact.words} {fact.concept}")}]
    return [each for each in fitting if each[0] == case.about] or fitting


def forgetting(conversation: Conversation, text: str) -> Conversation:
    """The question goes too, since its words may hold the fact. Only taking back its cause ends an emergency."""
    gone, case = to_forget(conversation.case, text), conversation.case

    def kept(person: Person) -> Person:
        words = [fact.words for whose, fact in gone if whose == person.relation]
        holding = (f for f in person.facts if any(w == f.words or (f.is_story and w in f.words) for w in words))
        return Person(person.relation, tuple(sorted({*person.facts} - {*holding}, key=person.facts.index)))

    case = replace(case, people=tuple(map(kept, case.people)), asks=())
    return Conversation(crisis=conversation.crisis, case=case, reports=conversation.reports)


def _shown(person: Person) -> Iterator[Fact]:
    """Not the age that "my baby" implies."""
    told = (fact for fact in person.facts if not (fact.concept == "age" and fact.value and not fact.value.unit))
    return (fact for fact in told if not fact.is_story and fact.status != "supposed" and fact.words)


def _known(person: str, fact: Fact) -> Known:
    is_bare_number = fact.value and not any(map(str.isalpha, fact.words))
    return Known(person, fact.words, fact.status, name_for(fact.concept) if is_bare_number else "")
