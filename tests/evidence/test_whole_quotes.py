"""Schedules and lists are quoted whole, and nothing of another row comes with them."""

from engine.language.quantities import read_premise
from engine.question.options import described, partition
from tests.answering.talking import Chat, assert_answer, cautioned


def test_a_cell_of_steps_is_whole_and_has_only_its_own_rows_limit(consult):
    reply = consult("Velotrapine titration for migraine, 30 years old")
    assert_answer(reply, "Day 1: 7 mg\nDay 2: 14 mg\nDay 3: 21 mg")
    assert "90 mg" not in cautioned(reply)


def test_a_schedule_follows_its_lead_in(consult):
    answer = consult("How do I start marbofen?").answer
    assert all(words in answer for words in ("schedule is suggested", "2 mg t.i.d.", "4 mg t.i.d.", "8 mg t.i.d."))


def test_a_list_is_whole_for_someone_who_meets_no_item(engine):
    answer = Chat(engine).say("Can marbofen cause stomach bleeding?").answer
    assert all(words in answer for words in ("60 mg", "other drugs", "alcoholic"))


def test_someone_who_asks_how_long_is_not_asked_how_long(engine):
    reply = Chat(engine).say("How long do I have to take marbofen for?")
    assert not reply.follow_up


def test_hours_beside_weeks_are_not_rounded_to_no_years():
    options = partition([*read_premise("for less than 4 hours"), *read_premise("for more than 6 weeks")])
    assert described(options[1]) == "4 hours to 6 weeks"
