import pytest

from bot.showing.text import as_text
from engine.answering.reply import Offer
from tests.conversation.conftest import Talk, offered
from tests.showing.test_view import UK

NONE = "None of these"


@pytest.mark.parametrize("opening", ["my throat hurts", "sore throat", "I have a sore throat, what should I do?"])
def test_a_bare_complaint_starts_with_its_most_urgent_signs(say, opening):
    reply = say(opening)
    assert reply.passages[0].document == "sore-throat" and not reply.urgent
    assert reply.follow_up.options[0] == "you are struggling to breathe" and reply.follow_up.options[-1] == NONE
    assert reply.follow_up.quotes[0].text.startswith("Call emergency services if:")
    assert "a weak immune system" in " ".join(quote.text for quote in reply.cautions)


def test_the_walk_goes_down_the_levels_and_ends_in_self_care_without_reassuring(say):
    say("my throat hurts")
    assert "you have a weak immune system" in say(NONE).follow_up.options
    assert "you often get sore throats" in say("no").follow_up.options
    end = say("nope, none of those")
    assert "drink plenty of water" in end.answer and "does not rule anything out" in as_text(end, UK)


def test_a_routine_sign_gets_its_level_of_care_and_then_self_care(say):
    reply = say("my throat hurts", NONE, NONE, "you often get sore throats")
    assert reply.answer == "See a doctor if: … you often get sore throats" and not reply.urgent
    assert [step.fact for step in reply.chain if step.status == "met"] == ["you often get sore throats"]
    assert "drink plenty of water" in reply.also[0].text


def test_an_urgent_sign_gets_no_home_remedy_and_is_not_forgotten(say):
    reply = say("my throat hurts", NONE, "you have a weak immune system")
    assert reply.answer.startswith("Get medical help today") and not reply.also and not offered(reply, "aspect")
    later = say("what else can I do?")
    assert "weak immune system" in next(quote.text for quote in later.cautions if quote.met)


def test_a_sign_that_calls_an_ambulance_raises_an_emergency_that_stays(say):
    reply = say("my throat hurts", "you make a high-pitched sound when you breathe")
    assert reply.urgent == "emergency" and not reply.reminder and not reply.offers
    for later in (say("is that normal?"), say("", offer=Offer("Self-care", "aspect", "sore-throat", "self-care"))):
        assert later.urgent == "emergency" and "water" not in (later.answer or "")


def test_more_of_the_story_is_noted_and_leaves_the_question_standing(say):
    asked = say("my throat hurts", NONE).follow_up
    reply = say("I took some ibuprofen")
    assert reply.follow_up == asked and "ibuprofen" in reply.known[0].words


def test_neither_yes_nor_not_sure_is_taken_for_no(say):
    asked = say("my throat hurts").follow_up
    assert say("yes").follow_up == asked
    assert say("Not sure").reason == "person"
    assert "you have a weak immune system" in say(NONE).follow_up.options


def test_a_story_that_meets_a_branch_gets_that_branch(say):
    assert "more than 3 weeks" in say("I have had a cough for a month").answer


def test_a_new_medicine_opens_its_aspects_and_a_dose_asks_what_decides_it(say):
    menu = say("my son has just been put on paracetamol")
    assert menu.passages[0].document == "paracetamol" and "Dose" in menu.follow_up.options
    question = say("Dose")
    assert "old" in question.follow_up.text and not question.answer


def test_a_bare_fact_is_noted_and_counts_later(say):
    reply = say("I have a stomach ulcer")
    assert reply.reason == "noted" and as_text(reply, UK).startswith("Noted: “")
    assert "you said earlier: " in as_text(say("how much ibuprofen can I take?"), UK)


@pytest.mark.parametrize("text", ["my wifi is broken", "I like turtles"])
def test_what_is_no_complaint_starts_no_walk(say, text):
    assert say(text).reason == "not_covered"


def test_a_clinician_is_not_walked(engine):
    reply = Talk(engine, "clinician").say("sore throat")
    assert "Escalation" in reply.follow_up.options and not offered(reply, "sign", "person")


def test_routine_advice_does_not_stand_in_for_later_answers(say):
    say("my throat hurts", NONE, NONE, "you often get sore throats")
    assert "See a doctor" not in say("how do I treat it?").answer


def test_a_second_new_medicine_is_offered(say):
    assert offered(say("I've been given ibuprofen and cetirizine"), "topic")
