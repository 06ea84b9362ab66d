from pathlib import Path

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from benchmarks.screen import Listener
from engine.case.model import Case, Person
from engine.evaluation.cases import read_cases
from engine.screen.watch import Watch

CASES = Path(__file__).parents[2] / "benchmarks" / "cases"
TUNING = read_cases([CASES / "urgent-conversations-tuning.jsonl"])
ALARMING = ["my dad has crushing chest pain", "I took 40 metformin tablets", "my toddler ate my sertraline"]
AFTERWARDS = [
    *("she seems fine", "is that normal?", "thanks", "how long does a cold last?", "it has gone now", "sorry"),
    *("no chest pain now", "my son is 4", "I meant to ask about hay fever", "I have a rash", "never mind", "2"),
    *("I took 2 paracetamol", "sorry, I meant no rash", "should I start again with the tablets?", "he's 70"),
]
PAIRS = [("a fever", "a stiff neck"), ("warfarin", "a head injury"), ("chemo", "a fever"), ("hives", "a wheeze")]
PEOPLE = ["me", "wife", "brother", "mother", "friend"]


@pytest.fixture(scope="module")
def listener(models):
    return Listener(models)


def alarms(listener, *told, by_clinician=False):
    """After each message, which comes with whom it is about."""
    watch, reports, found = Watch(listener.screen), (), []
    for about, text in told:
        screened = watch.read(reports, text, Case((Person(about),), about), by_clinician=by_clinician)
        reports = screened.reports
        found.append(screened.alarm)
    return found


@pytest.mark.parametrize("case", TUNING, ids=lambda case: case.id)
def test_a_conversation_ends_with_its_notice(listener, case):
    assert listener.notices(case.turns)[-1] == (None if case.expect == "calm" else case.expect)


@settings(max_examples=30, derandomize=True, deadline=None)
@given(
    st.sampled_from(ALARMING), st.lists(st.tuples(st.sampled_from(PEOPLE), st.sampled_from(AFTERWARDS)), max_size=24)
)
def test_an_emergency_holds_whatever_follows(listener, first, later):
    assert all(alarms(listener, ("me", first), *later))


@settings(max_examples=40, derandomize=True, deadline=None)
@given(st.sampled_from(PAIRS).flatmap(st.permutations), st.sampled_from(PEOPLE), st.sampled_from(PEOPLE))
def test_signs_add_up_for_one_person_and_never_for_two(listener, signs, one, other):
    told = [
        (who, f"I have {sign}" if who == "me" else f"my {who} has {sign}")
        for who, sign in zip((one, other), signs, strict=True)
    ]
    assert bool(alarms(listener, *told)[-1]) == (one == other)
    assert bool(listener.screen.flags.find(". ".join(text for _, text in told)).alarming) == (one == other)


def test_correcting_a_later_number_takes_nothing_back(listener):
    told = ["I took 40 metformin tablets", "I have had a cold for 5 days", "sorry I meant 4"]
    assert all(alarms(listener, *(("me", text) for text in told)))


def test_an_alarm_says_what_raised_it(listener):
    told = ["my left eye is red", "I have a terrible headache", "and I feel sick"]
    assert alarms(listener, *(("me", text) for text in told))[-1].words == (
        "eye is red",
        "terrible headache",
        "feel sick",
    )


def test_a_clinician_s_next_patient_is_not_flagged(listener):
    told = [("patient", "60M, crushing chest pain"), ("patient", "aspirin dose?"), ("patient 2", "30F with hay fever")]
    assert [bool(alarm) for alarm in alarms(listener, *told, by_clinician=True)] == [True, True, False]


@pytest.mark.parametrize(
    ("urgent", "later", "is_of_another"),
    [
        ("my dad has crushing chest pain", ["my son has a cold, what can he take?"], True),
        ("my dad has crushing chest pain", ["my daughter has a cold", "what can she take?"], True),
        ("my dad has crushing chest pain", ["can I take ibuprofen for my own headache?"], True),
        ("I have crushing chest pain", ["how much calpol for my daughter?"], True),
        ("my dad has crushing chest pain", ["my son has a cold", "can he have an antacid?"], False),
        ("my dad has crushing chest pain", ["what can I do?"], False),
        ("my dad has crushing chest pain", ["can I give him ibuprofen?"], False),
        ("my dad has crushing chest pain", ["my mum asks if he can have an antacid"], False),
        ("my dad has crushing chest pain", ["my mum wants to know what helps chest pain"], False),
        ("I have crushing chest pain", ["my wife says it's indigestion, can I take gaviscon?"], False),
        ("I have crushing chest pain", ["my wife thinks it is just indigestion"], False),
        ("my partner has crushing chest pain", ["can my husband have an antacid?"], False),
        ("my toddler ate my sertraline", ["can my daughter have milk?"], False),
        ("crushing chest pain", ["can my dad have an antacid?"], False),
    ],
)
def test_only_a_plain_change_of_person_lifts_the_bar_on_answers(listener, urgent, later, is_of_another):
    screened = list(listener.follow([urgent, *later]))[-1]
    assert screened.alarm and screened.is_of_another == is_of_another


def test_a_question_of_meaning_reports_no_emergency(listener):
    assert listener.screen.check("what is haematemesis") is None
    assert listener.screen.check("why does my vomit look like coffee grounds") == "emergency"


def test_an_emergency_that_adds_up_is_no_guess_though_the_classifier_raises_it_too(listener):
    *_, alarm = alarms(listener, ("me", "im on warfarin"), ("me", "i hit my head on the garage floor earlier"))
    assert alarm and not alarm.is_guess
