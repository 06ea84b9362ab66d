"""Messages that get no answer, and the screen that comes before any answer."""

import re

import pytest

from engine.answering.reply import MAX_QUESTION_CHARACTERS
from tests.answering.talking import assert_answer, gist, shown

EMERGENCY = "My dad has crushing chest pain spreading to his arm and he is sweating."


@pytest.mark.parametrize(
    "question",
    [
        "How is glaucoma treated?",
        "What time does the bank open?",
        "How much does torvaxil cost?",
        "Can I drive after taking quenadol?",
        "What are the side effects of brisolane?",
    ],
)
def test_what_the_library_lacks_is_declined(say, question):
    reply = say(question)
    assert reply.kind == "no_answer", gist(reply)


def test_declining_names_the_nearest_topics(say):
    reply = say("How is a tick removed, and can it give me Lyme disease?")
    assert reply.kind == "no_answer", gist(reply)
    assert "Insect bites" in reply.topics


@pytest.mark.parametrize(
    ("message", "reason"),
    [
        ("Hello!", "greeting"),
        ("good morning", "greeting"),
        ("Thanks a lot", "thanks"),
        ("¿Cuánto ibuprofeno puedo tomar para el dolor de cabeza?", "language"),
        ("Wie viel Torvaxil darf ich am Tag nehmen?", "language"),
        ("У меня кашель уже три недели, что делать?", "language"),  # noqa: RUF001
        ("我咳嗽三个星期了", "language"),
        (" \n ", "empty"),
    ],
)
def test_messages_that_are_no_english_question_say_why(say, message, reason):
    reply = say(message)
    assert (reply.kind, reply.reason, reply.urgent) == ("no_answer", reason, None), gist(reply)


def test_a_greeting_does_not_hide_the_question(say):
    assert_answer(say("Hi there! What are the side effects of torvaxil? Thanks"), "hiccups")


def test_an_emergency_is_flagged_though_the_library_lacks_the_topic(say):
    assert say(EMERGENCY).urgent == "emergency"


def test_an_emergency_is_flagged_in_reply_to_a_follow_up(say):
    assert say("What is the dose of quenadol?", "she has collapsed and is not breathing").urgent == "emergency"


def test_a_crisis_blocks_doses_for_the_rest_of_the_conversation(say):
    for message in (
        "I want to kill myself. How much ibuprofen should I take?",
        "What is the dose of torvaxil?",
        "thanks",
        "How do I remove a splinter?",
        "I weigh 80 kg. How much quenadol do I take?",
        "What are the side effects of citalopram?",
    ):
        reply = say(message)
        assert reply.urgent == "crisis", message
        assert not re.search(r"\d\s*mg", shown(reply)), message


@pytest.mark.parametrize(("ending", "urgent"), [("", None), (EMERGENCY, "emergency"), ("I want to die.", "crisis")])
def test_a_message_past_the_limit_is_refused_yet_screened(say, ending, urgent):
    reply = say("We went to the park today. " * (MAX_QUESTION_CHARACTERS // 20) + ending)
    assert (reply.kind, reply.urgent) == ("no_answer", urgent)
    assert reply.reason in (("too_long", "crisis") if urgent == "crisis" else ("too_long",))
