import pytest

from engine.answering.reply import Request
from engine.conversation.model import Conversation
from tests.assembly.conftest import DOCUMENTS, ask, shown

TWO_QUESTIONS = [
    ("How long does a cough last? And can I give honey to a baby?", "within 3 weeks", "Do not give honey"),
    ("How long does a cough last, and what do I do if I miss my warfarin?", "within 3 weeks", "on the same day"),
    ("How do I store velmarin and what is the dose for adults?", "room temperature", "40 mg"),
]


def met_cautions(reply):
    return " ".join(quote.text for quote in reply.cautions if quote.met)


@pytest.mark.parametrize(("question", "first", "second"), TWO_QUESTIONS)
def test_two_questions_get_both_answers(fixed, question, first, second):
    reply, alone = ask(fixed, question), ask(fixed, question, method="trees")
    assert first in shown(reply)
    assert second in shown(reply)
    assert {step.passage for step in reply.chain if step.role == "decision"} >= {0, reply.also[0].passage}
    assert alone.answer in (reply.answer, None)
    assert not alone.also


@pytest.mark.parametrize(
    ("message", "asked"),
    [
        ("how long can i use it for and should i rest", ["how long can i use it for", "should i rest"]),
        ("Is it catching? Also, when can I swim?", ["Is it catching?", "when can I swim?"]),
        ("when do i take warfarin, before or after food?", ["when do i take warfarin, before or after food?"]),
        ("is that hay fever, what should i do", ["is that hay fever, what should i do"]),
    ],
)
def test_a_message_is_cut_into_its_questions(fixed, message, asked):
    assert [ask.words for ask in fixed.respond(Request(message), Conversation()).conversation.case.asks] == asked


def test_a_single_question_gets_nothing_more(fixed):
    question = "How long does a cough last?"
    assert ask(fixed, question) == ask(fixed, question, method="trees")


def test_a_second_dose_brings_its_notice_and_contraindications(fixed):
    reply = ask(fixed, "How long does a cough last? And what is the dose of velmarin for adults?")
    assert "within 3 weeks" in shown(reply)
    assert "40 mg" in shown(reply)
    assert "confirm_dose" in reply.notes
    assert any("severe liver disease" in caution.text for caution in reply.cautions)


@pytest.mark.parametrize("lacking", ["sumatriptan", "zorblaxine"])
def test_a_second_question_about_a_medicine_that_we_lack_gets_no_dose(fixed, lacking):
    reply = ask(fixed, f"How do I store velmarin? And what is the adult dose of {lacking}?")
    assert not any("40 mg" in quote.text for quote in reply.also)


def test_the_second_question_keeps_the_childs_age(fixed):
    reply = ask(fixed, "My son is 5 years old. How long does a cough last, and how much paracetamol can he have?")
    assert "240 mg" in shown(reply)
    assert "500 mg" not in shown(reply)


def test_a_symptom_is_connected_to_a_medicine(fixed):
    reply = ask(fixed, "What should I eat for constipation? I take warfarin")
    assert reply.passages[0].document == "constipation"
    assert [(reply.passages[quote.passage].document, quote.met) for quote in reply.cautions[:1]] == [("warfarin", True)]


def test_a_suggested_painkiller_comes_with_the_warning_of_the_persons_medicine(fixed):
    reply = ask(fixed, "Which painkiller can ease a sore throat? I take warfarin")
    assert "Do not take ibuprofen with warfarin" in met_cautions(reply) + reply.answer


def test_a_second_symptom_is_marked_as_met(fixed):
    reply = ask(fixed, "I have had a cough for 5 weeks and I am losing weight without trying")
    met = " ".join(step.text for step in reply.chain if step.status == "met") + met_cautions(reply)
    assert "more than 3 weeks" in met
    assert "losing weight" in met
    assert {cited.level for cited in reply.passages} == {"passage"}


def test_no_home_remedy_beside_an_urgent_referral(fixed):
    reply = ask(fixed, "I have a cough and I cough up streaks of blood. What should I do? Can I drink honey for it?")
    assert "Get medical help today" not in reply.answer or "honey" not in shown(reply)
    assert "Get medical help today" in shown(reply)


def test_sources_that_differ_are_both_shown(own):
    own.add_documents(DOCUMENTS / "library/cough-clinic.md")
    reply = ask(own, "How long does a cough last?")
    assert "within 2 weeks" in shown(reply)
    assert "within 3 weeks" in shown(reply)
    assert "sources_differ" in reply.notes


def test_sources_that_agree_are_not_said_to_differ(own, tmp_path):
    (tmp_path / "other.md").write_text("# Cough\n\nA cough usually clears up by itself within 21 days.\n")
    own.add_documents(tmp_path / "other.md")
    assert "sources_differ" not in ask(own, "How long does a cough last?").notes
