import pytest

from tests.answering.talking import Chat, answered, assert_answer, assert_asks, cautioned


@pytest.mark.parametrize(
    ("conversation", "warning"),
    [
        ("I'm pregnant / how much ibuprofen can I take? I'm 29", "pregnan"),
        ("no problems except a stomach ulcer, how much ibuprofen / I'm 50", "ulcer"),
    ],
)
def test_a_met_contraindication_takes_the_place_of_the_dose(sample_engine, conversation, warning):
    reply = Chat(sample_engine).say(*conversation.split(" / "))
    assert warning in reply.answer and " mg" not in answered(reply)


def test_a_dose_comes_with_who_must_not_take_it(sample_engine):
    assert "ulcer" in cautioned(Chat(sample_engine).say("How much ibuprofen can I take? I'm 40"))


def test_a_parents_age_does_not_pick_the_childs_dose(sample_engine):
    assert_asks(Chat(sample_engine).say("I'm 34, how much cetirizine can I give my son?"), "how old")


def test_a_childs_limit_is_not_the_adults(sample_engine):
    reply = Chat(sample_engine).say("how much paracetamol for my 2 year old", "what's the most she can have in a day")
    assert_answer(reply, "24 hours", "3,000 mg", "4,000 mg")


def test_a_value_in_doubt_is_asked_about(sample_engine):
    assert_asks(Chat(sample_engine).say("my sugar is 15", "what should I do?"), "mmol")


def test_a_value_in_doubt_is_not_journalled(sample_engine):
    assert "15 mmol/L" in sample_engine.ask("my sugar is 15, what should I do?").follow_up.options
    assert next(sample_engine.journal.newest()).reply.follow_up.options == ()


@pytest.mark.parametrize(("told", "warning"), [("I take warfarin", "blood thinner"), ("I'm pregnant", "are pregnant")])
def test_a_suggested_medicine_is_checked_in_its_own_document(sample_engine, told, warning):
    reply = Chat(sample_engine).say(told, "What helps a sore throat?")
    assert "ibuprofen" in reply.answer
    assert any(quote.met and warning in quote.text for quote in reply.cautions)
