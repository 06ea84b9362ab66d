"""Later messages lean on earlier ones, and are not drowned by them."""

from dataclasses import replace

import pytest

from engine.answering.reply import Offer
from engine.screen.model import Alarm, Report
from tests.conversation.conftest import offered


def test_a_correction_stays_with_the_child_though_it_names_another(say):
    reply = say("how much paracetamol can my daughter have? she is 9", "sorry 4, her brother is 9")
    assert "4 to 7 years" in reply.answer


def test_a_question_during_the_walk_stays_on_its_leaflet(say):
    assert "within a week" in say("my throat hurts", "no", "how long will it last?").answer
    assert say("what can I take for it?").passages[0].document == "sore-throat"


def test_advice_to_see_someone_stays_above_the_next_answer(say):
    reply = say("I've had a cough for a month", "what can I do at home to ease it?")
    assert "warm drink" in reply.answer
    assert reply.cautions[0].met and "more than 3 weeks" in reply.cautions[0].text


def test_asking_about_alcohol_is_not_drinking_it(say, talk):
    say("can I drink alcohol with paracetamol?")
    assert {fact.status for fact in talk.conversation.case.person.facts} == {"supposed"}


def test_their_own_trouble_after_a_general_question_starts_the_walk(say):
    reply = say("what causes headaches?", "mine has been going on for 2 weeks and is getting worse")
    assert reply.kind == "follow_up" and reply.passages[0].document == "headache"


def test_a_story_gets_the_warning_signs_before_any_reassurance(say):
    reply = say("I have a sore throat and my nose is running, it started yesterday")
    assert "sign" in {offer.action for offer in reply.offers}


def test_taking_some_of_a_medicine_is_no_emergency(say):
    assert say("my throat hurts", "ive had some paracetamol").urgent is None


@pytest.mark.parametrize(
    ("told", "urgent"),
    [
        ("ive had about 18 of the 500s since this morning", "emergency"),
        ("ive had 12 since this morning", "emergency"),
        ("ive been having 3 every 4 hours since yesterday morning", "emergency"),
        ("ive been taking 2 every 4 hours", None),
        ("ive had 2 today", None),
        ("ive had 12 coffees today", None),
    ],
)
def test_a_bare_count_is_of_the_medicine_that_is_spoken_of(say, told, urgent):
    assert say("question about paracetamol", told).urgent == urgent


def test_a_correction_of_one_word_changes_the_complaint(say):
    assert say("my ear hurts", "sorry I mean my throat").passages[0].document == "sore-throat"


def guessed(talk):
    """As the classifier would have left it."""
    alarm = Alarm("emergency", ("cough",), is_guess=True)
    talk.conversation = replace(talk.conversation, reports=(Report("me", "cough", alone=alarm, raised=alarm),))


def test_a_guessed_emergency_can_be_taken_back(talk):
    talk.say("I have a cough")
    guessed(talk)
    held = talk.say("how long will it last?")
    assert held.urgent == "emergency" and offered(held) == ["You misread me"]
    reply = talk.say("You misread me")
    assert reply.urgent is None and "weeks" in reply.answer


def test_an_emergency_that_a_rule_raised_has_no_such_button(talk):
    assert not talk.say("my dad has crushing chest pain").offers
    assert talk.say("You misread me", offer=Offer("You misread me", "not_urgent")).urgent == "emergency"


def test_a_referral_shows_the_signs_of_an_emergency_unfolded(say):
    likely = [quote.text for quote in say("I've had a cough for a month").cautions if quote.likely]
    assert len(likely) == 1 and likely[0].startswith("Call emergency services")


def test_a_short_question_about_an_illness_stays_with_the_medicine(say):
    reply = say("how much ibuprofen can an adult take?", "any concern with asthma?")
    assert reply.passages[0].document == "ibuprofen"


def test_an_unknown_medicine_is_not_taken_for_the_last_one(say):
    reply = say("how much ibuprofen can an adult take?", "zorblaxin tablets dose?")
    assert reply.answer is None and not reply.excerpts


def test_allergy_tablets_are_no_allergy(say):
    assert "10 mg" in say("how many cetirizine allergy tablets can I take? I am 30").answer


def test_a_medicine_that_is_only_told_of_is_checked_against_the_others(say):
    reply = say("I take ibuprofen", "been given amoxicillin", "sorry its warfarin")
    assert "warfarin" in " ".join([reply.answer or "", *(quote.text for quote in reply.cautions if quote.met)])


def test_weeks_of_pregnancy_are_noted(say):
    assert say("im 32 weeks pregnant").reason == "noted"


def test_a_side_effect_is_no_allergy(say, talk):
    say("ibuprofen giving me a horrible metal taste")
    assert "allergy" not in {fact.status for fact in talk.conversation.case.person.facts}


def test_she_is_still_the_child_after_the_parent_speaks_of_themselves(say):
    reply = say("my daughter is 5", "she has earache", "ive got some paracetamol", "whats the most she can have")
    assert "4 to 7 years" in reply.answer


def test_tablets_since_this_morning_need_no_verb(say):
    told = "i already have. 12 of the 500mg tablets since this morning"
    assert say("can you take paracetamol with food", told).urgent == "emergency"


@pytest.mark.parametrize(
    "message",
    [
        "anything i can do myself",
        "anything i shouldnt do",
        "would it put my travel insurance up",
        "will it mess with my sugars im type 2",
    ],
)
def test_an_everyday_follow_up_raises_no_notice(say, message):
    assert say("how long does a cough last?", message).urgent is None


def test_the_age_that_is_asked_about_is_not_asked_back(say):
    assert say("from what age can cetirizine be given?").kind != "follow_up"


@pytest.mark.parametrize("message", ["sorry i meant ibuprofen", "how do i store my insulin", "what about codeine?"])
def test_another_medicine_does_not_get_the_last_ones_answer(say, message):
    reply = say("how much paracetamol can i take? I am 40", message)
    assert reply.kind != "answer" or reply.passages[0].document != "paracetamol"


def test_a_symptom_that_is_denied_does_not_bring_its_page(say):
    reply = say("I have been tired for 6 weeks, no cough")
    assert "cough" not in {cited.document for cited in reply.passages}
