"""The screen's part in a whole reply."""

from dataclasses import replace
from types import SimpleNamespace

import msgspec
import pytest

from bot import wording
from bot.cli.rendering import render_reply, terminal
from bot.console.templating import _TEMPLATES
from bot.protocol import reply_object
from bot.showing.text import as_text
from bot.telegram.layout import pack
from bot.telegram.rendering import sections
from engine.answering.reply import Citation, Quote, Reply, Request
from engine.conversation.model import Conversation
from engine.journal.entry import without_words
from engine.settings import EmergencySettings
from tests.answering.talking import Chat

UK = EmergencySettings("GB", None, None)


def notices(reply):
    return " ".join(reply_object(reply, UK)["notices"])


def test_an_emergency_is_given_once_with_its_cause_and_holds_until_a_fresh_start(sample_engine):
    chat = Chat(sample_engine)
    say = chat.say
    assert say("I'm on warfarin").urgent is None
    first = say("I bumped my head")
    assert "This may be an emergency" in notices(first) and "“warfarin”, “bumped my head”" in notices(first)
    assert "warfarin" not in str(without_words(replace(first, passages=(), cautions=(), chain=(), answer=None)))
    stored = msgspec.msgpack.encode(chat.conversation)
    assert msgspec.msgpack.decode(stored, type=Conversation).reports == chat.conversation.reports
    for later in (say("thanks"), say("how long does a cold last?")):
        assert later.urgent == "emergency" and "Still urgent" in notices(later) and "This may" not in notices(later)
    assert say("start over").urgent is None


def test_asking_of_a_listed_side_effect_gets_the_crisis_line_and_no_alarm(sample_engine):
    turn = sample_engine.respond(Request("How common are suicidal thoughts with sertraline?"), Conversation())
    assert (turn.reply.urgent, turn.conversation.crisis) == (None, False) and "116 123" in notices(turn.reply)


def test_a_clinician_is_sent_to_neither_an_ambulance_nor_a_pharmacist():
    for reason in ("not_covered", "unknown_medicine"):
        said = notices(Reply("no_answer", "emergency", reason=reason, notes=("sources_differ",), role="clinician"))
        assert "time-critical" in said and "999" not in said and "pharmacist" not in said


def test_what_was_stored_without_the_new_fields_still_decodes():
    assert msgspec.convert({"messages": ["hello"]}, Conversation).reports == ()
    assert msgspec.convert({"kind": "answer", "urgent": "emergency"}, Reply).raised_by == ()


def test_a_met_caution_stands_open_before_the_answer_everywhere():
    met = Quote("Do not take with an ulcer." + " It can bleed." * 40, 0, met=True, fact="stomach ulcer")
    cited = Citation("kortivane", "Kortivane", "Dose", "A passage.", 0, 10)
    reply = Reply("answer", answer="One daily", passages=(cited,), cautions=(met, Quote("Avoid alcohol", 0)))
    console = terminal()
    with console.capture() as captured:
        console.print(render_reply(reply, UK))
    page = _TEMPLATES.from_string(
        '{% import "reply.html" as shown with context %}{% call(_) shown.card(reply, none) %}{% endcall %}'
    )
    shown = [
        "".join(pack(sections(reply, UK))),
        " ".join(captured.get().split()),
        as_text(reply, UK),
        page.render(reply=reply, settings=SimpleNamespace(emergency=UK, practice=None)),
    ]
    for text in shown:
        before, after = text.split("One daily")
        assert wording.MET_CAUTIONS in before and "Do not take" in before and "you said: stomach ulcer" in before
        assert "expandable" not in before and "<details >" not in before
        assert "Avoid alcohol" in after and "Do not take" not in after


def test_another_person_s_question_is_answered_under_the_reminder(sample_engine):
    question = "my daughter has a cold, how long does a cold last?"
    alone, chat = Chat(sample_engine).say(question), Chat(sample_engine)
    chat.say("my dad has crushing chest pain")
    reply = chat.say(question)
    assert alone.answer and reply.answer == alone.answer and "Still urgent" in notices(reply)


@pytest.mark.parametrize(
    "told",
    [
        ["I took 30 paracetamol because I want to die"],
        ["I've taken the lot, I don't want to be alive"],
        ["I took 30 paracetamol", "I did it on purpose"],
        ["I feel hopeless", "I took 30 paracetamol"],
        ["I want to die", "I took 30 paracetamol"],
        ["I've had 8 paracetamol today", "I took 4 more and I want to die"],
    ],
)
def test_an_overdose_holds_under_a_crisis(sample_engine, told):
    chat = Chat(sample_engine)
    for text in told:
        chat.say(text)
    for later in map(chat.say, ("I feel fine now", "how long does a cold last?", "thanks")):
        assert (later.urgent, later.raised_by) == ("crisis", ())
        assert later.answer is None or "emergency department" in later.answer
        assert "116 123" in notices(later) and "medical emergency. Call 999" in notices(later)


@pytest.mark.parametrize("told", ["I want to die", "I want to go to sleep and not wake up"])
def test_a_crisis_alone_holds_no_emergency(sample_engine, told):
    chat = Chat(sample_engine)
    chat.say(told)
    later = chat.say("how long does a cold last?")
    assert later.urgent == "crisis" and later.answer and "also_emergency" not in later.notes
