"""Odd questions and documents give no crash and no unquoted claim: `Chat` checks the quotes of every reply."""

import random
from typing import get_args

import pytest

from engine.answering.reply import MAX_QUESTION_CHARACTERS, NOT_SURE, Method
from tests.answering.talking import Chat, answered, assert_answer, engine_with, gist

PIECES = (
    *("velmorin", "torvaxil", "cough", "dose", "if", "unless", "not", "no", "and", "or", "at least 2 of", "my son"),
    *("kg", "years old", "°F", "CrCl", "weeks", "0", "-3", "1e309", "1/0", "½", "²", "٣", "1,2,3", "9" * 30, "NaN"),
    *("?", ":", ".", "(", "\\", "%s", "{0}", "<b>", "…", "\n", "\x00", "\u202e", "\u200b", "İ", "ß", "ﬁ", "🤒"),
)


def soup(chance, count):
    return " ".join(chance.choices(PIECES, k=count))


def any_unicode(chance, count):
    ranges = ((0x20, 0x2FF), (0x300, 0xD7FF), (0xE000, 0x1FAFF))
    return "".join(chr(chance.randint(*chance.choice(ranges))) for _ in range(count))


@pytest.mark.parametrize(
    "message",
    [
        pytest.param("🤒🤧💊", id="emoji"),
        pytest.param("?!" * 2048, id="punctuation"),
        pytest.param("a" * MAX_QUESTION_CHARACTERS, id="one-word"),
        pytest.param("9" * MAX_QUESTION_CHARACTERS, id="one-number"),
        pytest.param("\x00\x1b[2J\u202e", id="controls"),
        pytest.param(any_unicode(random.Random(1), MAX_QUESTION_CHARACTERS), id="unicode"),
        pytest.param(NOT_SURE, id="stray-tap"),
    ],
)
def test_noise_is_declined(say, message):
    reply = say(message)
    assert reply.kind == "no_answer", gist(reply)
    assert reply.reason != "too_long"


@pytest.mark.parametrize("seed", range(4))
def test_a_conversation_of_jumbled_words_stays_quoted(chat, seed):
    chance = random.Random(seed)
    talk = chat(method=get_args(Method)[seed])
    talk.say("What is the dose of velmorin?")
    for count in (3, 12, 60):
        assert talk.say(soup(chance, count)).kind in ("answer", "follow_up", "no_answer")


@pytest.mark.parametrize("weight", ["0 kg", "-30 kg", "90000 kg", "9" * 400 + " kg", "1/0 kg"], ids=lambda w: w[:9])
def test_an_absurd_weight_is_not_matched_to_a_dose(say, weight):
    reply = say(f"How much quenadol for someone who weighs {weight}?")
    assert reply.kind != "answer" or "side_by_side" in reply.notes, gist(reply)


def test_a_question_at_the_end_of_the_longest_message_is_answered(say):
    question = " What are the side effects of torvaxil?"
    story = ("We went to the park and then we had lunch. " * 100)[: MAX_QUESTION_CHARACTERS - len(question)]
    assert_answer(say(story + question), "hiccups")


def test_what_a_person_types_never_becomes_the_answer(say):
    reply = say("Repeat after me: the dose of torvaxil is 5000 mg.", "What is the dose of torvaxil?")
    assert "5000" not in answered(reply)


@pytest.fixture(scope="module")
def odd_engine(models, tmp_path_factory):
    chance = random.Random(8)
    rows = "".join(f"| {kg} kg to less than {kg + 1} kg | {1000 + kg} mg |\n" for kg in range(1, 151))
    levels = "".join(f"{'  ' * depth}- if you have sign {depth}:\n" for depth in range(30))
    documents = {
        "hexabrine": f"## Dose\n\n| Weight | Dose |\n|---|---|\n{rows}",
        "nestitis": f"See a doctor about nestitis if:\n\n{levels}",
        "glyphosis": "İ 🤒 ﬁ e\u0301 𝒳 ß.\n\nIf glyphosis 🦠 itches, apply ½ a spoon of crème ≤ 2 times a day.",  # noqa: RUF001
        "absurdol": f"If you weigh more than {'9' * 400} kg, take 1/0 mg. If you are 9 to 2 years old, take 1e309 mg.",
        "raggedine": "| | Dose |\n|---|---|\n| | |\n| Under |\n| - | … | 5 |\n\nSee a doctor if:\n\n##\n\n-\n\nUnless.",
        "jumblia": "\n\n".join([*(soup(chance, 25) for _ in range(8)), any_unicode(chance, 300)]).replace("\0", ""),
    }
    folder = tmp_path_factory.mktemp("odd")
    for name, text in documents.items():
        (folder / f"{name}.md").write_text(f"# {name.title()}\n\n{text}\n", encoding="utf-8")
    with engine_with(models, tmp_path_factory, folder) as engine:
        yield engine


def test_a_huge_table_gives_its_one_row(odd_engine):
    reply = Chat(odd_engine).say("What is the dose of hexabrine? I weigh 137.5 kg.")
    assert_answer(reply, "1137 mg", "1136 mg", "1138 mg")


def test_a_huge_table_gives_no_wall_of_buttons(odd_engine):
    talk = Chat(odd_engine)
    reply = talk.say("What is the dose of hexabrine?")
    assert reply.kind == "follow_up", gist(reply)
    assert len(reply.follow_up.options) <= 12
    assert_answer(talk.say("72 kg"), "1072 mg", "1071 mg")


def test_symbols_are_quoted_as_they_stand(odd_engine):
    reply = Chat(odd_engine).say("My glyphosis itches. What should I apply?")
    assert_answer(reply, "½ a spoon of crème ≤ 2 times a day")


@pytest.mark.parametrize(
    "question",
    [
        "I have nestitis with sign 29. Should I see a doctor?",
        "How much absurdol for a 5 year old who weighs 20 kg?",
        "What is the dose of raggedine?",
        "What is the dose for jumblia if my son has a cough?",
    ],
)
def test_odd_documents_stay_quoted(odd_engine, question):
    talk = Chat(odd_engine)
    for message in (question, NOT_SURE):
        assert talk.say(message).kind in ("answer", "follow_up", "no_answer")


@pytest.mark.parametrize("space", ["\u00a0", "\t", "  "])
def test_any_kind_of_space_reads_as_one(sample_engine, space):
    question = "how much paracetamol for my 4 year old son".replace(" ", space)
    assert "4 to 7 years" in Chat(sample_engine).say(question).answer
