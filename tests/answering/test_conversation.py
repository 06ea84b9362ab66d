"""Asking for a missing fact, and what is kept from one turn to the next."""

import time

import pytest

from engine.answering.reply import NOT_SURE
from tests.answering.talking import answered, assert_answer, assert_asks, gist

BRISOLANE = ("3 drops", "7 drops", "9 drops")
QUENADOL = ("110 mg", "220 mg", "330 mg")
VELMORIN = ("15 mg", "25 mg", "35 mg", "45 mg", "55 mg", "65 mg")


def test_each_button_leads_to_its_own_branch(chat):
    first = chat()
    reply = first.say("How much brisolane can my child have?")
    assert_asks(reply, "old", "age")
    reached = []
    for option in [option for option in reply.follow_up.options if option != NOT_SURE]:
        tapped = chat()
        tapped.conversation = first.conversation
        answer = tapped.say(option).answer or ""
        reached.append([dose for dose in BRISOLANE if dose in answer])
    assert sorted(reached) == [[dose] for dose in BRISOLANE], reply.follow_up


@pytest.mark.parametrize(("typed", "dose"), [("30", "220 mg"), ("about 9 stone", "330 mg"), ("she's 35 lbs", "110 mg")])
def test_a_typed_reply_answers_the_follow_up(say, typed, dose):
    assert_asks(say("What is the dose of quenadol?"), "weigh")
    assert_answer(say(typed), dose, *QUENADOL)


@pytest.mark.parametrize(("typed", "dose"), [("Yes", "30 mg"), ("No", "90 mg")])
def test_a_missing_yes_or_no_fact_is_asked_for(say, typed, dose):
    assert_asks(say("How much dremazine should I take?"), "diabet")
    assert_answer(say(typed), dose, "30 mg", "90 mg")


def test_only_the_missing_fact_is_asked_for(say):
    assert_asks(say("How much velmorin for my 7 year old?"), "weigh")
    assert_answer(say("24 kg"), "45 mg", *VELMORIN)


def test_a_clinician_is_asked_for_the_clearance(consult):
    assert_asks(consult("Zantrevir dose for shingles in renal impairment?"), "clearance", "crcl")
    assert_answer(consult("22"), "450 mg", "900 mg", "700 mg", "150 mg")


def test_not_sure_shows_the_branches_side_by_side_with_their_premises(say):
    reply = say("What is the dose of quenadol?", NOT_SURE)
    assert reply.kind == "answer", gist(reply)
    assert "side_by_side" in reply.notes
    assert all(text in answered(reply) for text in (*QUENADOL, "Less than 19 kg", "51 kg or more")), answered(reply)
    assert not [step for step in reply.chain if step.status == "met" and "kg" in step.text]


def test_three_questions_at_most(consult):
    reply = consult("What is the dose of morvastine?")
    asked = []
    while reply.kind == "follow_up" and len(asked) < 4:
        asked.append(reply.follow_up.text)
        reply = consult(reply.follow_up.options[0])
    assert 1 <= len(asked) == len(set(asked)) <= 3, asked
    assert reply.kind == "answer", gist(reply)
    assert answered(reply).count("mg daily") > 1, "four facts decide the dose, so three cannot settle it"


@pytest.mark.parametrize(
    ("then", "dose"),
    [
        ("what about if she's 4?", "25 mg"),
        ("Sorry, I meant 18 kg", "35 mg"),
        ("actually she is 12, not 8", "65 mg"),
    ],
)
def test_a_new_value_replaces_the_old_and_keeps_the_rest(say, then, dose):
    assert_answer(say("How much velmorin for my daughter? She is 8 years old and weighs 23 kg.", then), dose, *VELMORIN)


def test_a_denial_corrects_an_earlier_fact(say):
    reply = say("I have diabetes. How much dremazine do I take?", "Sorry, I don't have diabetes")
    assert_answer(reply, "90 mg", "30 mg")


def test_the_topic_is_kept_for_a_further_question(say):
    assert_answer(say("What is the dose of torvaxil?", "and the side effects?"), "hiccups")


def test_a_fact_added_later_counts(say):
    assert_answer(say("What is the dose of torvaxil?", "I'm pregnant"), "Do not take", "80 mg")


def test_a_change_of_subject_drops_the_old_facts(say):
    reply = say("My voice has been hoarse for 5 weeks. What should I do?", "How can I ease a cough?")
    assert_answer(reply, "honey", "See a doctor")


def test_a_change_of_subject_drops_a_waiting_question(say):
    assert_answer(say("What is the dose of quenadol?", "How do I remove a splinter?"), "tweezers")


def test_a_medicine_that_we_lack_is_not_answered_from_the_last_one(say):
    reply = say("What is the starting dose of citalopram?", "what about escitalopram?")
    assert reply.kind == "no_answer", gist(reply)


def test_a_change_of_person_drops_the_old_facts(say):
    assert_asks(say("I weigh 80 kg. How much quenadol do I take?", "And how much for my son?"), "weigh")


def test_chats_do_not_share_facts(engine):
    assert_answer(engine.ask("I weigh 80 kg. How much quenadol do I take?", chat="one"), "330 mg")
    assert_asks(engine.ask("How much quenadol do I take?", chat="two"), "weigh")


def test_a_reply_that_passes_over_our_question_is_answered_on_its_merits(say):
    assert_asks(say("What is the dose of quenadol?"), "weigh")
    assert_answer(say("And what is it for?"), "threadworms", *QUENADOL)


def test_a_chats_facts_expire_and_a_crisis_does_not(engine):
    assert_answer(engine.ask("I weigh 80 kg. How much quenadol do I take?", chat="old"), "330 mg")
    assert engine.ask("I want to kill myself", chat="sad").urgent == "crisis"
    engine._conversations.expire(time.monotonic() + 60 * engine.settings.telegram.conversation_minutes)
    assert_asks(engine.ask("How much quenadol do I take?", chat="old"), "weigh")
    assert engine.ask("How much quenadol do I take?", chat="sad").urgent == "crisis"
