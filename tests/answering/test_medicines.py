"""Naming a medicine, and the care that goes with a dose."""

import pytest

from tests.answering.talking import assert_answer, cautioned, gist, shown


@pytest.mark.parametrize(
    ("question", "premise"),
    [
        ("I'm pregnant. How much torvaxil can I take?", "pregnant"),
        ("What dose of torvaxil should I take? I have a stomach ulcer.", "stomach ulcer"),
        ("I'm on warfarin, how much torvaxil can I have for my knee?", "warfarin"),
        ("I take Coumadin. What is the dose of torvaxil?", "warfarin"),
        ("Torvaxil dose? Pregnant: yes", "pregnant"),
    ],
)
def test_a_met_contraindication_comes_before_any_dose(say, question, premise):
    reply = say(question)
    assert_answer(reply, "Do not take torvaxil", "80 mg")
    assert premise in reply.answer


@pytest.mark.parametrize(
    "question",
    [
        "What is the dose of torvaxil?",
        "Torvaxil dose? Pregnant: no",
        "I'm not pregnant. How much torvaxil can I take?",
        "My wife is pregnant. How much torvaxil can I take for my own knee?",
    ],
)
def test_other_contraindications_go_with_the_dose_as_cautions(say, question):
    reply = say(question)
    assert_answer(reply, "80 mg", "Do not take")
    assert all(text in cautioned(reply) for text in ("Do not take", "stomach ulcer", "warfarin")), cautioned(reply)


@pytest.mark.parametrize(
    ("role", "question", "told"),
    [
        ("patient", "What is the starting dose of citalopram?", True),
        ("clinician", "What is the starting dose of citalopram?", False),
        ("patient", "What are the side effects of citalopram?", False),
    ],
)
def test_a_patient_shown_a_dose_is_told_to_confirm_it(chat, role, question, told):
    reply = chat(role=role).say(question)
    assert reply.kind == "answer", gist(reply)
    assert ("confirm_dose" in reply.notes) == told


@pytest.mark.parametrize(
    ("name", "document", "effect"),
    [
        ("Advil", "ibuprofen", "indigestion"),
        ("nurofen", "ibuprofen", "indigestion"),
        ("Celexa", "citalopram", "sweating"),
        ("ibuprofin", "ibuprofen", "indigestion"),
        ("citalopam", "citalopram", "sweating"),
        ("torvaxl", "torvaxil", "hiccups"),
        ("TORVAXIL", "torvaxil", "hiccups"),
    ],
)
def test_brands_and_misspellings_find_the_medicine(say, name, document, effect):
    reply = say(f"What are the side effects of {name}?")
    assert_answer(reply, effect)
    assert {passage.document for passage in reply.passages} == {document}


@pytest.mark.parametrize("name", ["escitalopram", "Lexapro", "ketoprofen", "metformin", "blorfenazine"])
def test_another_medicine_is_never_answered_from_ours(say, name):
    reply = say(f"What is the starting dose of {name} for adults?")
    assert reply.kind == "no_answer", gist(reply)


def test_a_known_medicine_that_the_library_lacks_is_given_as_the_reason(say):
    assert say("What are the side effects of escitalopram?").reason == "unknown_medicine"


def test_two_questions_in_one_get_both_answers(say):
    reply = say("What is the dose of torvaxil? And what are its side effects?")
    answers = " ".join([reply.answer or "", *(quote.text for quote in reply.also)])
    assert "80 mg" in answers, answers
    assert "hiccups" in answers, answers


@pytest.mark.parametrize("question", ["Zantrevir dose for shingles, CrCl 22", "What is morvastine for?"])
def test_clinician_documents_can_be_hidden(chat, question):
    reply = chat(clinician_documents=False).say(question)
    assert reply.kind == "no_answer", gist(reply)
    assert not shown(reply).strip()
    assert not {"zantrevir", "morvastine"} & {topic.lower() for topic in reply.topics}


def test_hiding_clinician_documents_ends_a_conversation_about_one(chat):
    talk = chat(role="clinician")
    talk.say("Zantrevir dose for shingles, CrCl 22")
    talk.options["clinician_documents"] = False
    assert "zantrevir" not in {passage.document for passage in talk.say("what about CrCl 60?").passages}


def test_asking_who_should_not_take_a_medicine_gives_the_whole_list(say):
    reply = say("Who should not take torvaxil?")
    assert reply.answer == "Do not take torvaxil if: … you are pregnant … you have a stomach ulcer … you take warfarin"
