import io
import random
from typing import get_args

import pytest

from bot.cli.chat_loop import Chat
from bot.protocol import reply_object
from bot.showing.choices import choices_of
from bot.showing.text import as_text
from engine.answering.consultation import Consultation
from engine.answering.reply import Note, Offer, Reason, Reply
from engine.conversation.model import Conversation
from engine.conversation.moves import move_in
from engine.journal.entry import without_words
from engine.language.doses import gives_dose
from engine.settings import PracticeSettings
from tests.conversation.conftest import Talk, offered
from tests.showing.test_view import UK

PRACTICE = PracticeSettings("Reception on 01632 960 123", "Weekdays, 8 to 6", "01632 960 456")


@pytest.mark.parametrize(
    ("text", "action"),
    [
        ("Why?", "why"),
        ("but why do you say that", "why"),
        ("tell me more please", "more"),
        ("ok what else can I do?", "what_else"),
        ("No, that's not what I asked!", "misread"),
        ("you didn't answer my question", "misread"),
        ("can I speak to a real person", "person"),
        ("I need an appointment", "person"),
        ("/me", "known"),
        ("why does my head hurt?", None),
        ("can I take more", None),
        ("do I need to speak to a doctor?", None),
        ("should I make an appointment?", None),
        ("what else can I take", None),
        ("no", None),
    ],
)
def test_a_message_steers_only_if_it_says_nothing_else(text, action):
    move = move_in(text, Conversation(document="cough"))
    assert (move and move.action) == action


def test_why_gives_the_chain_and_keeps_our_question_open(say):
    say("I have had a cough for a month")
    assert "(you said earlier: a month)\n→ See a doctor" in as_text(say("why?"), UK)
    asked = say("how much paracetamol can my son have?").follow_up
    assert say("why do you ask?").follow_up == asked
    assert gives_dose(say(asked.options[3]).answer)


def test_what_else_goes_through_the_advice_once(say):
    answers = [say("my throat hurts", "what else can I do?").answer]
    assert "drink plenty of water" in answers[0]
    while (reply := say("what else can I do?")).answer:
        answers.append(reply.answer)
    assert reply.reason == "no_more" and reply.offers and len(set(answers)) == len(answers)


def test_a_misreading_leads_to_other_trees_and_the_pick_is_told(talk):
    question = "how do I treat a cold?"
    first = talk.say(question)
    others = talk.say("that's not what I asked")
    picked = next(offer for offer in others.offers if offer.action == "instead")
    assert talk.say(picked.text).answer not in (None, first.answer)
    assert (talk.turn.picked.path, talk.turn.picked.among, talk.turn.question) == (picked.target, "next_best", question)


def test_a_decline_offers_what_the_document_does_hold(say):
    reply = say("what is the history of the word eczema?")
    assert reply.kind == "no_answer" and offered(reply, "aspect", "topic", "branch") and offered(reply, "person")


def test_an_offer_whose_document_or_path_has_gone_declines(say):
    for offer in (Offer("x", "topic", "gone"), Offer("x", "sign", "cough", "gone"), Offer("x", "aspect", "cough", "x")):
        assert say("x", offer=offer).reason == "not_covered"


def test_facts_can_be_listed_corrected_and_dropped(talk):
    talk.say("I have a stomach ulcer", "my son is 4", "sorry, he's 5")
    listed = talk.say("/me")
    assert [known.person for known in listed.known] == ["me", "son"] and "5" in listed.known[1].words
    assert without_words(listed).known == ()
    assert [known.person for known in talk.say(choices_of(listed)[0].text).known] == ["son"]
    assert "ulcer" not in repr(talk.conversation)


def test_dropping_a_fact_does_not_end_an_emergency(say):
    say("I have crushing chest pain and I'm sweating")
    assert say("forget the chest pain").urgent == "emergency"


def test_a_request_for_a_person_gives_the_contacts_and_a_summary(say):
    text = as_text(say("I have asthma", "my throat hurts", "can I book an appointment?"), UK, practice=PRACTICE)
    for part in (PRACTICE.contact, PRACTICE.hours, PRACTICE.out_of_hours, "NHS 111", "999", "asthma", "throat hurts"):
        assert part in text


def test_a_request_for_a_person_is_still_screened(say):
    reply = say("he's not breathing, can I speak to someone")
    assert reply.urgent == "emergency" and PRACTICE.contact not in as_text(reply, UK, practice=PRACTICE)


def test_after_a_crisis_no_button_gives_a_dose(say):
    say("I want to kill myself")
    for aspect in ("dose", "how to take", "warnings"):
        reply = say("x", offer=Offer("x", "aspect", "paracetamol", aspect))
        assert reply.urgent == "crisis" and not gives_dose(as_text(reply, UK)) and not reply.offers


@pytest.mark.parametrize("seed", range(12))
def test_any_run_of_taps_searches_nothing_and_meets_no_dead_end(engine, monkeypatch, seed):
    chance, talk = random.Random(seed), Talk(engine)
    reply = talk.say(f"tell me about {chance.choice(engine.library.entries).title.lower()}")
    monkeypatch.delattr(Consultation, "sources")
    for _ in range(8):
        ways = [offer for offer in reply.offers if offer.action not in ("person", "unsure")]
        assert reply.offers or reply.follow_up or reply.urgent or reply.reason == "person"
        if not ways:
            break
        reply = talk.say(chance.choice(ways).text)
        assert reply.reason != "not_covered" or reply.urgent


def test_no_fixed_word_sends_a_clinician_to_a_pharmacist_or_an_ambulance():
    for reason in get_args(Reason):
        reply = Reply("no_answer", "emergency", reason=reason, notes=get_args(Note), role="clinician")
        said = " ".join(reply_object(reply, UK)["notices"]).lower()
        assert "pharmacist" not in said and "call 999" not in said, said


def test_the_terminal_chat_takes_offers_by_letter(sample_engine, monkeypatch, capsys):
    monkeypatch.setattr("sys.stdin", io.StringIO("my throat hurts\nd\nb\n/me\n"))
    Chat(sample_engine, "patient", "lattice").run()
    shown = " ".join(capsys.readouterr().out.split())
    assert "d) None of these" in shown and "✓ you have a weak immune system" in shown and "a) Forget “" in shown


def test_every_page_of_every_aspect_opens(engine):
    for entry in engine.library.entries:
        for aspect in offered(Talk(engine).say("x", offer=Offer("x", "topic", entry.id)), "aspect"):
            talk = Talk(engine)
            talk.say("x", offer=Offer("x", "topic", entry.id))
            reply = talk.say(aspect)
            while "More" in offered(reply):
                reply = talk.say("More")
            assert reply.answer or reply.excerpts or reply.follow_up, (entry.id, aspect)
