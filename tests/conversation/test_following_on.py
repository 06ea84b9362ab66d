"""A later message stays with its subject, and is not drowned by what came before."""

import pytest

from tests.answering.talking import shown


@pytest.mark.parametrize("message", ["the pollen is dreadful today, can i take a second", "and what about in an OD"])
def test_a_word_that_is_no_medicine_does_not_end_the_medicine(talk, message):
    talk.say("does cetirizine make you drowsy?", message)
    assert [subject.concept for subject in talk.conversation.case.asks[0].subjects] == ["cetirizine"]


def test_a_medicine_that_nobody_knows_does(talk):
    assert "10 mg" not in shown(talk.say("does cetirizine make you drowsy?", "how much zorblaxine can i take?"))


def test_a_list_of_signs_that_they_did_not_tell_of_can_be_denied(talk):
    reply = talk.say("it stings to wee and my kidneys feel tender")
    assert "emergency department" in reply.answer
    assert "you are pregnant" in talk.say("None of these").follow_up.options
