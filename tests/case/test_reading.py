from functools import reduce

import msgspec
import pytest

from engine.answering.reply import Request
from engine.case.model import Case
from engine.case.reading import read_message
from engine.conversation.model import Conversation
from engine.library.library import open_library
from engine.names.names import Names
from engine.settings import load_settings


@pytest.fixture(scope="module")
def read(models):
    names = Names(open_library(load_settings()), models)

    def read(conversation, **options):
        turns = conversation.split(" / ")
        return reduce(lambda case, text: read_message(case, text, names, models, **options), turns, Case())

    return read


def facts(case, relation=None):
    person = next(each for each in case.people if each.relation == (relation or case.about))
    return {fact.concept: fact.value.text if fact.value else fact.status for fact in person.facts}


def subjects(case):
    return [subject.concept for ask in case.asks for subject in ask.subjects]


def test_the_ask_is_told_apart_from_the_story_and_the_other_medicines(read):
    case = read(
        "we are driving to my sisters on friday. ive got gout and take zyloprim, plus lipitor. "
        "how much nurofen can i take? im 58"
    )
    assert [(ask.aspect, ask.words) for ask in case.asks] == [("dose", "how much nurofen can i take?")]
    assert (case.about, subjects(case)) == ("me", ["ibuprofen"])
    assert facts(case).items() >= {"gout": "present", "allopurinol": "present", "age": "58"}.items()


@pytest.mark.parametrize(
    ("message", "concept", "status", "words"),
    [
        ("I have asthma", "asthma", "present", "asthma"),
        ("I don't have asthma", "asthma", "denied", "don't have asthma"),
        ("no problems except a stomach ulcer", "peptic ulcer", "present", "stomach ulcer"),
        ("I had a stroke 3 years ago", "stroke", "past", "stroke"),
        ("I'm allergic to penicillin", "penicillin", "allergy", "penicillin"),
        ("I have a family history of diabetes", "diabetes", "family", "diabetes"),
        ("My mother has diabetes but I don't. Can I take ibuprofen?", "diabetes", "denied", "diabetes but I don't"),
    ],
)
def test_a_fact_has_its_status_and_the_persons_own_words(read, message, concept, status, words):
    (fact,) = (fact for fact in read(message).person.facts if fact.concept == concept)
    assert fact.status == status and words in fact.words and fact.words in message


@pytest.mark.parametrize(
    ("conversation", "about", "own", "other", "theirs"),
    [
        ("I'm 34, how much cetirizine can I give my son?", "son", None, "me", "34"),
        (
            "my 3 year old has a cold / now ive caught it, im 34 / how much ibuprofen can I take?",
            "me",
            "34",
            "child",
            "3 year old",
        ),
        (
            "how much calpol for my daughter, she is 6 / and for her brother, he's 18 months",
            "son",
            "18 months",
            "daughter",
            "6",
        ),
    ],
)
def test_each_person_has_their_own_age(read, conversation, about, own, other, theirs):
    case = read(conversation)
    assert (case.about, facts(case).get("age"), facts(case, other)["age"]) == (about, own, theirs)


def test_a_clinicians_next_patient_starts_with_no_facts(read):
    case = read("82F with CKD, ibuprofen dose? / 30M sprained ankle, ibuprofen dose?", by_clinician=True)
    assert facts(case)["age"] == "30M" and "chronic kidney disease" not in facts(case)


@pytest.mark.parametrize("question", ["How long for?", "and with alcohol?", "what's the most she can have"])
def test_a_short_question_takes_its_subject_and_person_from_the_case(read, question):
    case = read(f"how much ibuprofen can my mum take? she is 70 / {question}")
    assert (subjects(case), case.about, facts(case)["age"]) == (["ibuprofen"], "mother", "70")


def test_facts_outlast_a_topic_but_its_duration_does_not(read):
    case = read("I'm pregnant / I have had a cough for 3 weeks, what should I do? / how much ibuprofen can I take?")
    assert subjects(case) == ["ibuprofen"] and "pregnancy" in facts(case) and "duration" not in facts(case)


@pytest.mark.parametrize("correction", ["sorry, I meant 24 kg", "he is 24 kg, not 34 kg", "sorry I meant 24"])
def test_a_later_value_corrects_an_earlier_one(read, correction):
    case = read(f"paracetamol dose for my son, he weighs 34 kg / {correction}")
    held = [fact.value.low for fact in case.person.facts if fact.concept == "weight" and fact.status == "present"]
    assert (held, subjects(case)) == ([24], ["acetaminophen"])


def test_an_age_is_no_answer_to_a_question_about_the_liver(read):
    assert facts(read("I'm 7", waiting_for="child_pugh")) == {"age": "7"}


def test_a_conversation_stored_without_a_case_carries_on(sample_engine):
    stored = {"messages": ["how much paracetamol for my 2 year old"], "document": "paracetamol"}
    turn = sample_engine.respond(Request("how often?"), msgspec.convert(stored, Conversation))
    assert subjects(turn.conversation.case) == ["acetaminophen"] and facts(turn.conversation.case)["age"]
    assert msgspec.msgpack.decode(msgspec.msgpack.encode(turn.conversation), type=Conversation) == turn.conversation


def test_questions_are_journalled_as_typed(sample_engine):
    for text in ("Can I crush metformin tablets?", "how long does a cold last"):
        reply = sample_engine.ask(text, chat="one", keep_text=True)
    assert "7 to 10 days" in reply.answer
    assert next(sample_engine.journal.newest()).question == "how long does a cold last"
