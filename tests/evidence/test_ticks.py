"""A premise or a caution is marked met only with words that show it."""

import pytest

from tests.answering.talking import Chat, cautioned


def step(reply, words):
    return next(each for each in reply.chain if words in each.text)


def met(reply):
    return "\n".join(quote.text for quote in reply.cautions if quote.met)


def test_an_age_does_not_tick_a_heading_that_only_speaks_of_a_child(engine):
    reply = Chat(engine).say("What does moss rash look like at the start? My son is 5 years old.")
    assert step(reply, "Check if your child").status is None


def test_a_sign_is_credited_to_the_words_for_it_and_not_to_the_age(engine):
    limping = step(Chat(engine).say("My 5 year old has moss rash and is limping. What should I do?"), "limping")
    assert (limping.status, limping.fact) == ("met", "limping")


@pytest.mark.parametrize(
    ("question", "premise"),
    [
        ("My 5 year old has moss rash with yellow crusts. Should he see a GP?", "yellow"),
        ("I take paracetamol for moss rash. Should I see a GP?", "paracetamol"),
    ],
)
def test_one_loose_word_ticks_nothing(engine, question, premise):
    reply = Chat(engine).say(question)
    assert premise in f"{reply.answer} {cautioned(reply)}"
    assert not [each for each in reply.chain if premise in each.text and each.status == "met"]
    assert premise not in met(reply)


@pytest.mark.parametrize(
    ("question", "premise"),
    [
        ("My 5 year old has moss rash and yellow vomit. Should he see a GP?", "yellow"),
        ("Paracetamol has not worked for my moss rash. Should I see a GP?", "paracetamol"),
    ],
)
def test_the_whole_of_a_premise_ticks_it(engine, question, premise):
    assert step(Chat(engine).say(question), premise).status == "met"


def test_asking_about_a_medicine_is_not_taking_a_second_one(engine):
    assert "other drugs" not in met(Chat(engine).say("How do I start marbofen?"))
    assert "other drugs" not in met(Chat(engine).say("Can marbofen cause stomach bleeding?"))


def test_a_row_is_credited_to_its_illness(consult):
    assert "migraine" in step(consult("Velotrapine titration for migraine, 30 years old"), "Migraine").fact


@pytest.mark.parametrize(
    ("part", "whole", "warning"),
    [
        ("a 6 year old", "a 6 year old with eGFR 20", "eGFR less than 30"),
        ("an adult with CrCl 35", "an adult with CrCl 35 on ketoconazole", "ketoconazole"),
        ("an adult with migraine", "an adult with migraine and heart failure", "heart failure"),
    ],
)
def test_a_caution_is_not_met_by_a_part_of_its_case(engine, part, whole, warning):
    ask = "How long until steady state of velotrapine in {}?".format
    assert warning not in met(Chat(engine, role="clinician").say(ask(part)))
    reply = Chat(engine, role="clinician").say(ask(whole))
    assert warning in f"{met(reply)} {reply.answer}"


def test_a_remark_is_not_put_first(engine):
    reply = Chat(engine).say("I use evening primrose oil. Does it help moss rash?", "Where do moss rash spots start?")
    assert "green spots" in reply.answer
    assert "primrose" not in met(reply)


def test_the_adjustment_for_their_clearance_comes_first(consult):
    reply = consult("Velotrapine dose for schizophrenia in an adult?", "CrCl 35")
    assert "40%" in f"{met(reply)} {reply.answer}"
