"""A test is settled only by words that settle it."""

import pytest

from engine.answering.reply import NOT_SURE
from engine.conversation.model import Conversation
from tests.answering.talking import Chat, answered, assert_answer, assert_asks, shown


@pytest.mark.parametrize(
    "question",
    [
        "My doctor said he would start me on somnadrel. What is the dose?",
        "I had a fever of 101 F last week. What is the dose of somnadrel?",
    ],
)
def test_sex_is_not_read_from_another_persons_pronoun_or_a_temperature(engine, question):
    assert_asks(Chat(engine).say(question), "woman")


def test_sex_is_read_from_a_relation_or_ward_shorthand(engine, consult):
    assert_answer(Chat(engine).say("What is the dose of somnadrel for my wife?"), "6 mg", "11 mg")
    assert_answer(consult("58M. Somnadrel dose?"), "11 mg", "6 mg")


@pytest.mark.parametrize(
    ("question", "stem"),
    [
        ("Severe vomiting with marsh fever. Doxycycline dose?", "severe"),
        ("Gentamicin dose for marsh fever? Already on IV fluids", "given"),
    ],
)
def test_a_word_about_something_else_picks_no_row(consult, question, stem):
    assert_asks(consult(question), stem)


def test_not_sure_shows_the_rivals_under_other_headings(consult):
    reply = consult("What is the dose of orbexaban?", NOT_SURE)
    assert "side_by_side" in reply.notes
    assert all(text in answered(reply) for text in ("Atrial fibrillation", "14 mg", "Deep vein thrombosis", "22 mg"))


def test_an_item_is_met_by_either_alternative_and_not_by_another_complaints_duration(consult):
    reply = consult(
        "Bog leg in a 50 year old with heart failure and calf swelling, no cancer, cough for 5 days. BOGS action?"
    )
    assert_answer(reply, "ultrasound", "stocking")
    assert [step.status for step in reply.chain[:4]] == ["unknown", "met", "met", "not_met"]


def test_no_cell_answers_someone_outside_the_scope(consult):
    assert "Send home" not in answered(consult("8 year old with marsh fever, FENS score 1. Where to treat?"))


def test_a_citation_never_grows_over_a_dose_in_a_crisis(engine):
    talk = Chat(engine)
    talk.conversation = Conversation(crisis=True)
    assert "500 mg" not in shown(talk.say("what eases stiffness in bog leg?"))


def test_a_patient_is_told_to_confirm_a_protocols_dose(engine):
    assert "confirm_dose" in Chat(engine).say("What is the doxycycline dose for mild marsh fever?").notes


def test_a_remark_does_not_stand_in_for_a_dose_that_needs_an_age(sample_engine):
    assert_asks(Chat(sample_engine).say("How much paracetamol can I give my child?"), "old")
