"""Plans, mishaps and remarks that come after the first question. The documents are invented."""

from pathlib import Path

import pytest

from tests.answering.talking import engine_with, shown
from tests.conversation.conftest import Talk
from tests.conversation.test_symptoms import unfolded

OPENING = "how should I store my dabigatran?"


@pytest.fixture(scope="module")
def engine(models, tmp_path_factory):
    with engine_with(models, tmp_path_factory, Path(__file__).with_name("later")) as engine:
        yield engine


@pytest.fixture
def consult(engine):
    return Talk(engine, "clinician").say


@pytest.mark.parametrize(
    "plan", ["thinking of coming off it", "can I stop it for a few days?", "im going to stop taking them"]
)
def test_a_plan_to_stop_gets_the_warning_against_it(say, plan):
    assert "not to stop dabigatran" in unfolded(say(OPENING, plan))


@pytest.mark.parametrize("mishap", ["i took it twice by mistake", "oops ive had a double dose, will dialysis fix it?"])
def test_too_much_gets_the_advice_on_an_overdose(say, mishap):
    assert "nearest emergency room" in unfolded(say(OPENING, mishap))


def test_a_remark_is_a_matter_of_its_own(say):
    assert "thrown away" in unfolded(say(OPENING, "the capsules have gone soft"))


def test_a_medicine_told_after_a_complaint_is_looked_up_with_it(say):
    assert "bleeding gums" in unfolded(say("my gums keep bleeding", "the only new thing is dabigatran"))


def test_a_bare_number_corrects_the_value_that_it_names(consult):
    reply = consult("dabigatran dose, CrCl 22?", "misread, 42 not 22")
    assert "150 mg" in reply.answer and "75 mg" not in reply.answer


def test_a_medicine_that_the_label_warns_of_does_not_become_the_subject(consult):
    reply = consult("dabigatran dose, CrCl 60?", "was going to give ketoconazole", "how is it stored?")
    assert "25°C" in unfolded(reply)


@pytest.mark.parametrize(
    ("question", "right", "wrong"),
    [
        ("switching from warfarin to dabigatran, when do I start?", "INR is below 2", "3 days before"),
        ("switching from dabigatran to warfarin, when do I start?", "3 days before", "INR is below 2"),
    ],
)
def test_a_switch_is_never_given_the_other_way_round(consult, question, right, wrong):
    text = unfolded(consult(question))
    assert right in text and wrong not in text


def test_the_row_that_is_named_in_full_gives_the_dose(consult):
    assert "50 mg at bedtime" in consult("quetiapine starting dose for bipolar depression").answer


def test_any_operation_is_not_a_heart_bypass(say):
    reply = say("I had a knee operation. How should I store my dabigatran?")
    assert not [quote for quote in reply.cautions if quote.met] and "25°C" in reply.answer


def test_one_common_ingredient_does_not_open_a_mixtures_label(say):
    reply = say("how much paracetamol can I take?")
    assert reply.reason == "unknown_medicine" and "every 6 hours" not in shown(reply)


def test_a_mixture_is_known_by_its_rarer_ingredient(say):
    reply = say("I have had some paracetamol today. How often can I take oxycodone?")
    assert "every 6 hours" in unfolded(reply)
    assert not [quote for quote in reply.cautions if quote.met and "MAOIs" in quote.text]


def test_running_out_for_days_counts_as_stopping(say):
    assert "not to stop dabigatran" in unfolded(say(OPENING, "i ran out and have missed it for 4 days"))


def test_the_rule_for_a_missed_dose_is_quoted_whole(say):
    answer = say("I missed my dabigatran this morning, what do I do?").answer
    assert "as soon as you remember" in answer and "skip the missed dose" in answer


def test_hay_fever_is_no_allergy_to_the_medicine(say):
    reply = say("I have hayfever. Can I take dabigatran?")
    assert not [quote for quote in reply.cautions if quote.met]
    assert not [step for step in reply.chain if step.status == "met" and "allergic" in step.text]
