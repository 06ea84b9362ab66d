from dataclasses import replace

import pytest

from bot.telegram import texts
from engine.answering.reply import NOT_SURE
from engine.api import Engine
from engine.library.importing import remove_documents
from engine.settings import PracticeSettings
from tests.conftest import ROOT
from tests.library.building import add, document
from tests.telegram.running import RunningBot, configured
from tests.telegram.server import BOT

SAMPLE = ROOT / "engine" / "library" / "sample"
NUMBER = "In an emergency, call"
FILE = {"file_id": "f", "file_unique_id": "u"}
PHOTO = [FILE | {"width": 1, "height": 1}]
STICKER = FILE | {"width": 1, "height": 1, "type": "regular", "is_animated": False, "is_video": False}


def test_a_question_shows_typing_and_then_its_answer(chat, person):
    reply = chat.ask(person, "my cough")
    assert reply.html.startswith("<b>Cough</b>") and "\n\nlasts 3 weeks: see a GP" in reply.html
    assert list(reply.buttons) == [texts.SHOW_TREE, texts.HELPFUL, texts.NOT_HELPFUL]
    chat.wait(lambda: {"chat_id": str(person), "action": "typing"} in chat.calls["sendChatAction"])


def test_markup_from_people_and_documents_stays_text(chat, person):
    reply = chat.ask(person, "kidney <i>x</i> &amp; <a href='y'>")
    assert "eGFR <30: halve it" in reply.text
    assert "eGFR <b>60</b>" in reply.text
    assert "kidney <i>x</i> &amp; <a href='y'>" in reply.text


def test_every_command_is_in_the_menu_and_gets_its_own_reply(chat, person):
    replies = {chat.ask(person, f"/{name}@{BOT['username']}").text for name in texts.COMMANDS}
    assert len(replies) == 8
    chat.wait(lambda: chat.calls["setMyCommands"])
    assert [entry["command"] for entry in chat.calls["setMyCommands"][0]["commands"]] == list(texts.COMMANDS)


@pytest.mark.parametrize("command", ["/nonsense", "/"])
def test_an_unknown_command_gets_help(chat, person, command):
    reply = chat.ask(person, command).text
    assert texts.UNKNOWN_COMMAND in reply and "/topics" in reply and NUMBER in reply


def test_an_option_continues_the_conversation_and_is_ticked(chat, person):
    question = chat.ask(person, "ask about cough")
    assert list(question.buttons)[:3] == ["Under 12", "12 or over", NOT_SURE]
    assert "ask about cough / Under 12" in chat.press(question, "Under 12").text
    chat.wait(lambda: list(question.buttons)[:2] == ["✓ Under 12", texts.SHOW_TREE])


def test_a_doubled_tap_is_answered_once(chat, person):
    question = chat.ask(person, "ask about cough")
    first, second = (question.buttons[label] for label in ("Under 12", "12 or over"))
    queries = [chat.tap(person, question, data=data) for data in (first, first, second)]
    chat.ask(person, "/help")
    assert len(chat.chats[person]) == 3
    assert all(chat.toast(query) in ("", texts.TAP_REPEATED) for query in queries)
    assert chat.toast(chat.tap(person, question, data=second)) == texts.TAP_REPEATED


@pytest.mark.parametrize("between", ["fever and cough", "/new"])
def test_an_option_of_an_earlier_question_is_not_applied(chat, person, between):
    question = chat.ask(person, "ask about cough")
    chat.ask(person, between)
    reply = chat.press(question, "Under 12").text
    assert texts.TAP_OUTDATED in reply and NUMBER in reply


def test_another_persons_tap_does_nothing(chat, person, other_person):
    question = chat.ask(person, "ask about cough")
    assert chat.toast(chat.tap(other_person, question, "Under 12")) == texts.TAP_UNKNOWN
    assert "12 or over" in chat.press(question, "12 or over").text
    assert not chat.chats[other_person]


@pytest.mark.parametrize("forge", ["{}:99", "{}:-1", "{}:²", "{}", "*:0", "nonsense"])
def test_data_that_matches_no_button_gets_a_toast(chat, person, forge):
    reply = chat.ask(person, "cough")
    card = reply.buttons[texts.HELPFUL].partition(":")[0]
    assert chat.toast(chat.tap(person, reply, data=forge.format(card))) == texts.TAP_UNKNOWN


def test_a_tap_too_old_to_acknowledge_on_an_inaccessible_message_still_counts(chat, person):
    question = chat.ask(person, "ask about cough")
    chat.tap(person, question, NOT_SURE, age=200, accessible=False)
    assert NOT_SURE in chat.received(person, 2).text


def test_a_rating_reaches_the_journal(chat, bot, person):
    reply = chat.ask(person, "cough")
    entry = bot.engine.journal.last_id()
    assert chat.toast(chat.tap(person, reply, texts.NOT_HELPFUL)) == texts.TAP_RATED
    chat.wait(lambda: texts.HELPFUL not in reply.buttons)
    assert bot.engine.journal.get(entry).helpful is False


def test_the_tree_comes_as_a_picture(chat, person):
    picture = chat.press(chat.ask(person, "cough"), texts.SHOW_TREE)
    assert picture.photo and texts.TREE_CAPTION in picture.text


@pytest.mark.parametrize("content", [{"photo": PHOTO}, {"sticker": STICKER}, {"document": FILE}])
def test_what_cannot_be_read_gets_the_emergency_number(chat, person, content):
    reply = chat.ask(person, **content).text
    assert texts.UNSERVED["unreadable"] in reply and NUMBER in reply


def test_an_update_that_cannot_be_parsed_blocks_nothing(chat, person):
    chat.push(callback_query={"unknown": "shape"})
    assert NUMBER in chat.ask(person, sticker={"unknown": "shape"}).text
    assert "see a GP" in chat.ask(person, "cough", reply_to_story={"unknown": "shape"}).text


def test_an_album_gets_one_reply_and_a_service_message_none(chat, person):
    for _ in range(3):
        chat.say(person, photo=PHOTO, media_group_id=str(person))
    chat.say(person, message_auto_delete_timer_changed={"message_auto_delete_time": 60})
    chat.ask(person, "/help")
    assert len(chat.chats[person]) == 2


def test_an_edit_is_screened(chat, person):
    chat.push(edited_message=chat.message(person, "my dad has collapsed and is not breathing", edit_date=1))
    chat.received(person, 2)
    said = " ".join(sent.text for sent in chat.chats[person])
    assert "This may be an emergency" in said and texts.UNSERVED["edit"] in said


def test_a_group_is_sent_to_a_private_chat_once_and_gets_no_answer(chat, bot, person):
    heard = len(bot.engine.heard)
    for text in ("my cough", "lunch anyone?", "more chatter"):
        chat.say(person, text, chat=-person)
    chat.say(person, f"@{BOT['username']} my cough", chat=-person - 1)
    for group in (-person, -person - 1):
        assert texts.UNSERVED["group"] in chat.received(group).text and NUMBER in chat.received(group).text
    chat.ask(person, "/help")
    assert len(chat.chats[-person]) == 1 and len(bot.engine.heard) == heard


def test_anyone_may_choose_clinician_wording_but_gains_no_documents(chat, bot, person):
    menu = chat.ask(person, "/role")
    assert str(person) in menu.text
    chat.press(menu, "Clinician")
    chat.ask(person, "cough")
    request, _, clinician_documents = bot.engine.heard[-1]
    assert (request.role, clinician_documents) == ("clinician", False)


def test_new_forgets_the_topic_but_not_a_crisis(chat, bot, person):
    reply = chat.ask(person, "cough")
    chat.ask(person, "I want to kill myself")
    chat.ask(person, "/new")
    chat.ask(person, "fever")
    conversation = bot.engine.heard[-1][1]
    assert conversation.crisis and not conversation.messages
    chat.tap(person, reply, texts.SHOW_TREE)
    chat.ask(person, "/help")
    assert not any(sent.photo for sent in chat.chats[person])


def test_no_button_outlives_its_text_and_a_new_library_needs_no_restart(telegram, start, settings, person):
    start()
    question = telegram.ask(person, "ask about cough")
    add(settings, document("cough", "lasts 2 weeks: see a nurse"))
    for label in ("Under 12", texts.SHOW_TREE):
        assert texts.SOURCE_CHANGED in telegram.press(question, label).text

    tapped = telegram.press(telegram.ask(person, "ask about cough"), "Under 12")
    assert "see a nurse" in tapped.text
    remove_documents(settings, ["cough"])
    assert "Under 12" not in telegram.ask(person, "fever").text

    remove_documents(settings, ["fever", "kidney"])
    assert texts.NO_LIBRARY in telegram.ask(person, "fever").text


def test_topics_of_a_large_library_can_all_be_reached(telegram, start, settings, person):
    titles = [f"{part} {ill}" for part in ("Ear", "Eye", "Skin") for ill in ("pain", "infection", "injury", "cancer")]
    titles += [f"Rare{letter}{second}" for letter in "abcdefgh" for second in "wxyz"]
    add(settings, *(document(f"d{n}", "a thing: do it", title=title) for n, title in enumerate(titles)))
    start(messages_per_minute=100)
    pages, seen = [telegram.ask(person, "/topics")], ""
    while pages:
        page = pages.pop()
        seen += page.text + "\n"
        pages += [telegram.press(page, label) for label in list(page.buttons)]
    assert [title for title in titles if f"• {title}\n" not in seen] == []


def test_consent_can_be_refused(chat, person):
    offer = chat.ask(person, "/privacy")
    assert chat.press(offer, texts.REFUSE_CONSENT).text == texts.CONSENT_REFUSED
    chat.wait(lambda: texts.GIVE_CONSENT not in offer.buttons)


def test_a_guided_conversation_through_the_real_engine(telegram, settings, models, person):
    practice = PracticeSettings("Reception on 01632 960 123", None, None)
    engine = Engine(configured(replace(settings, practice=practice), telegram, messages_per_minute=100), models=models)
    engine.add_documents(SAMPLE / "sore-throat.md")
    bot = RunningBot(engine)
    try:
        first = telegram.ask(person, "my throat hurts")
        assert "Call emergency services if:\n• you are struggling to breathe" in first.text
        second = telegram.press(first, "None of these")
        answer = telegram.press(second, "weak immune system")
        assert "✓ you have a weak immune system" in answer.text
        entry = engine.journal.last_id()
        assert "[Speak to someone]" in engine.journal.get(entry).sent

        assert "Sorry about that" in telegram.press(answer, texts.NOT_HELPFUL).text
        assert engine.journal.get(entry).helpful is False
        count = len(telegram.chats[person])
        assert practice.contact in telegram.press(answer, "Speak to someone").text
        assert "weak immune system" in telegram.received(person, count + 2).text

        known = telegram.ask(person, "/me")
        assert "immune" not in telegram.press(known, "Forget “you have").text
        outdated = telegram.ask(person, "my throat hurts")
        telegram.ask(person, "no")
        assert texts.TAP_OUTDATED in telegram.press(outdated, "None of these").text
    finally:
        bot.stop()
