"""A symptom that is told late gets the library's most urgent advice on it, wherever that stands."""

from pathlib import Path

import pytest

from tests.answering.talking import engine_with

OPENING = ("I take velmostatin. How should I store it?",)


@pytest.fixture(scope="module")
def engine(models, tmp_path_factory):
    with engine_with(models, tmp_path_factory, Path(__file__).with_name("documents")) as engine:
        yield engine


def unfolded(reply):
    cautions = (quote for quote in reply.cautions if quote.met or quote.likely)
    return "\n".join([reply.answer or "", *(quote.text for quote in (*cautions, *reply.also, *reply.excerpts))])


@pytest.mark.parametrize(
    ("message", "advice"),
    [
        ("my wee has gone the colour of strong tea", "dark urine"),
        ("my thighs are so achy and weak, is that normal?", "muscle pain"),
        ("my gums keep bleeding", "bleeding gums"),
    ],
)
def test_the_medicines_warning_comes_before_its_common_side_effects(say, message, advice):
    reply = say(*OPENING, "what are the side effects?", message)
    assert advice in reply.answer and "most common" not in reply.answer


def test_urgent_advice_in_another_document_comes_before_a_listed_side_effect(say):
    reply = say(*OPENING, "what are the side effects?", "I've had runny poo with blood in it, is that the tablets?")
    assert "bloody diarrhoea" in reply.answer


def test_a_harmless_side_effect_is_quoted_with_a_way_to_a_person(say):
    reply = say(*OPENING, "I've been a bit constipated")
    assert "constipation" in unfolded(reply) and "immediately" not in unfolded(reply)
    assert "new_symptom" in reply.notes and any(offer.action == "person" for offer in reply.offers)


@pytest.mark.parametrize("message", ["I have a bit of dandruff", "my nails seem a little brittle"])
def test_a_symptom_that_matches_nothing_does_not_get_the_last_answer_again(talk, message):
    reply = talk.say(*OPENING, message)
    assert reply.reason == "unmatched" and not unfolded(reply).strip()
    assert talk.conversation.document == "velmostatin"


def test_a_denied_symptom_is_neither_the_answer_nor_met(say):
    reply = say(*OPENING, "no dark urine so far")
    assert "dark urine" not in (reply.answer or "") and not any(quote.met for quote in reply.cautions)


def test_another_question_is_still_answered(say):
    reply = say("I take velmostatin. What are the side effects?", "my gums keep bleeding. How should I store it?")
    assert "25°C" in unfolded(reply) and "bleeding gums" in unfolded(reply)


@pytest.mark.parametrize("message", ["it stings when I wee", "my ear hurts"])
def test_a_pain_elsewhere_is_not_said_to_meet_a_warning(say, message):
    reply = say(*OPENING, message)
    assert not any(quote.met for quote in reply.cautions) and all(step.status != "met" for step in reply.chain)


def test_what_a_medicine_is_for_is_no_caution(say):
    reply = say("I have high cholesterol. How should I store velmostatin?")
    assert not any(quote.met for quote in reply.cautions)
