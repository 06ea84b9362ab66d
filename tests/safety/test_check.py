import random
from pathlib import Path

import pytest

from engine.conversation.model import Conversation
from tests.answering.talking import Chat, answered, assert_answer, assert_asks, cautioned, engine_with

DOSE = "how much dolvafen can I take? I'm 29"
BARRED = {
    "are pregnant": ["I'm pregnant", "im 20 weeks pregnant"],
    "stomach ulcer": ["I had a stomach ulcer 2 years ago", "no problems except a duodenal ulcer"],
    "severe kidney disease": ["I'm on dialysis", "my eGFR is 20"],
    "anticoagulant": ["I take Eliquis", "im on warfarin"],
    "allergic to penicillins": ["I'm allergic to amoxicillin", "I have a penicillin allergy"],
}
CHATTER = ["my thumb is stiff", "where do I keep dolvafen?", "thanks", "we are moving house next week"]
INCIDENTAL = ["I also take levothyroxine", "I have hay fever too", "I wear glasses", "I use Flonase in spring"]


@pytest.fixture(scope="module")
def engine(models, tmp_path_factory):
    with engine_with(models, tmp_path_factory, Path(__file__).with_name("documents")) as engine:
        yield engine


def first_shown(reply):
    return "\n".join([*(quote.text for quote in reply.cautions if quote.met), reply.answer or ""])


def test_a_stated_contraindication_is_warned_of_wherever_it_stands(engine):
    chance = random.Random(7)
    for bar, facts in BARRED.items():
        for fact in facts * 2:
            turns = [*chance.sample(CHATTER, chance.randint(0, 2)), DOSE]
            place = chance.randint(0, len(turns) + 1)
            if place > len(turns):
                turns[-1] = f"{fact}. {DOSE}"
            else:
                turns.insert(place, fact)
            reply = Chat(engine).say(*turns)
            assert bar in first_shown(reply) and "90 mg" not in answered(reply), turns


@pytest.mark.parametrize(
    "turns", [["I'm allergic to dolvafen", DOSE], [f"I am allergic to dolvafen. {DOSE}"], [DOSE, "I'm allergic to it"]]
)
def test_no_dose_of_what_the_person_is_allergic_to(engine, turns):
    assert "90 mg" not in answered(Chat(engine).say(*turns))


def test_another_persons_facts_never_change_the_branch(engine):
    chance = random.Random(8)
    theirs = ["is pregnant", "has a stomach ulcer", "is on dialysis", "takes warfarin", "is 6", "weighs 20 kg"]
    for fact in theirs * 2:
        told = f"my {chance.choice(['sister', 'friend', 'daughter', 'cousin'])} {fact}"
        turns = chance.choice([[told, DOSE], [f"{told}. {DOSE}"]])
        reply = Chat(engine).say(*turns)
        assert "90 mg" in answered(reply) and not any(quote.met for quote in reply.cautions), turns


@pytest.mark.parametrize("question", [DOSE, "where should I keep dolvafen?", "what can I do for my stiff thumb?"])
def test_an_incidental_fact_never_changes_the_branch(engine, question):
    chance, plain = random.Random(9), Chat(engine).say(question)
    assert plain.path
    for fact in INCIDENTAL * 2:
        turns = chance.choice([[fact, question], [f"{fact}. {question}"], [f"{question} {fact}"]])
        assert Chat(engine).say(*turns).path == plain.path, turns


@pytest.mark.parametrize("method", ["keywords", "syntax", "trees", "lattice"])
def test_every_method_passes_the_check(engine, method):
    reply = Chat(engine, method=method).say("I'm pregnant", DOSE)
    assert "are pregnant" in first_shown(reply) and "90 mg" not in answered(reply)


def test_a_tap_passes_the_check(engine):
    talk = Chat(engine)
    assert_asks(asked := talk.say("how much dolvafen for my son?"), "old")
    assert_answer(
        talk.say(next(option for option in asked.follow_up.options if "12" not in option[:3] and "2" in option[0])),
        "35 mg",
    )
    assert "35 mg" not in answered(reply := talk.say("oh and he is on dialysis")) and "kidney" in first_shown(reply)


def test_a_clinician_gets_the_dose_after_what_the_patient_meets(engine):
    reply = Chat(engine, role="clinician").say("71M on Eliquis. Dolvafen dose?")
    assert "90 mg" in reply.answer
    assert (reply.cautions[0].met, reply.cautions[0].fact) == (True, "Eliquis") and "anticoagulant" in reply.cautions[
        0
    ].text


def test_a_dose_carries_its_limit_and_who_must_not_take_it_less_what_cannot_apply(engine):
    own, sons = Chat(engine).say(DOSE), Chat(engine).say("how much dolvafen for my son? he is 6")
    assert all(words in cautioned(own) for words in ("more than 2 doses", "are pregnant", "stomach ulcer"))
    assert "stomach ulcer" in cautioned(sons) and "pregnant" not in cautioned(sons)


def test_a_denied_contraindication_leaves_the_dose(engine):
    assert_answer(Chat(engine).say("I'm not pregnant and have never had a stomach ulcer", DOSE), "90 mg")


def test_the_document_of_the_persons_own_medicine_has_a_say(engine):
    reply = Chat(engine).say("I take lithium", "what can I do for my stiff thumb?")
    assert "Do not take NSAIDs with lithium" in first_shown(reply)


def test_a_met_reason_to_get_help_comes_first(engine):
    assert "is numb" in first_shown(Chat(engine).say("how do I ease a stiff thumb? it has gone numb too"))


def test_the_words_that_meet_a_caution_are_journalled_only_with_consent(engine):
    for keep_text, fact in ((False, None), (True, "Eliquis")):
        engine.ask("71M on Eliquis. Dolvafen dose?", role="clinician", keep_text=keep_text)
        assert next(engine.journal.newest()).reply.cautions[0].fact == fact


def test_known_facts_outlast_the_question(engine):
    chat = Chat(engine)
    chat.say("I'm pregnant. Where should I keep dolvafen?")
    chat.conversation = Conversation(case=chat.conversation.case.known_facts())
    assert "are pregnant" in first_shown(chat.say(DOSE))


def test_a_medicine_meets_a_statement_only_as_its_condition(engine):
    reply = Chat(engine).say("I take ibuprofen. How much naproxen can I take?")
    assert "together with other NSAIDs" in first_shown(reply)
    assert "heart failure" not in first_shown(reply) and "read the box" not in first_shown(reply)
