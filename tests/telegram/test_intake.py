"""Floods, the right to erasure, and Telegram's rarer kinds of message."""

import threading
import time

import pytest

from bot.telegram import texts
from bot.telegram.screening import Screener
from tests.telegram.processes import until

EMERGENCY = "my dad has collapsed and is not breathing"
NOTICE = "This may be an emergency"


def has(telegram, person, words):
    return any(words in sent.text for sent in telegram.chats[person])


@pytest.mark.parametrize("sender", [1, 2], ids=["their own", "another's"])
def test_an_emergency_passes_a_flood_that_is_still_screened_in_full(telegram, start, monkeypatch, sender):
    check, screened, received = Screener.check, [], threading.Event()

    def counted(self, words):
        assert received.wait(60)
        screened.append(words)
        return None if words.startswith("flood") else check(self, words)

    monkeypatch.setattr(Screener, "check", counted)
    bot = start(only="intake")
    with telegram.changed:
        for number in range(300):
            telegram.say(1, f"flood {number}")
        telegram.say(sender, EMERGENCY)
    until(lambda: not telegram.updates)  # So receiving never waits for the screen.
    received.set()
    telegram.wait(lambda: has(telegram, sender, NOTICE))
    assert screened.index(EMERGENCY) <= 1
    until(lambda: len(set(screened)) == 301)
    until(lambda: not bot.redis.keys("*unscreened"))


def test_a_message_left_unscreened_by_a_stop_gets_its_notice_after_the_restart(telegram, start, monkeypatch):
    with monkeypatch.context() as patch:
        patch.setattr("bot.telegram.screen_queue.ScreenQueue._screen_next", lambda _: 1)
        bot = start(only="intake", allowed=(1,))
        assert "private" in telegram.ask(2, EMERGENCY).text
        until(lambda: not telegram.updates)
        bot.stop()
    start(only="intake")
    telegram.wait(lambda: has(telegram, 2, NOTICE))


@pytest.mark.parametrize("limit", [{"messages_per_minute": 2}, {"backlog": 2}])
def test_forget_is_obeyed_past_any_limit_and_a_flood_of_it_counts_once(telegram, start, person, limit):
    bot = start(**limit)
    for text in ("cough, hold", "fever", "turned away", *["/forget"] * 30):
        telegram.say(person, text)
    until(lambda: bot.engine.holding.is_set() and not telegram.updates)
    assert bot.service._inbox.messages.backlog()[0] == 3
    bot.engine.release.set()
    telegram.wait(lambda: has(telegram, person, texts.FORGOTTEN))
    until(lambda: bot.service._inbox.messages.backlog()[0] == 0)
    assert not bot.service._store.memory(person).conversation.messages
    assert texts.FORGOTTEN in telegram.ask(person, "/forget").text


def test_consent_can_be_withdrawn_past_the_rate_limit(telegram, start, person):
    bot = start(messages_per_minute=3)
    telegram.press(telegram.ask(person, "/privacy"), texts.GIVE_CONSENT)
    offer = telegram.ask(person, "/privacy")
    assert texts.UNSERVED["too_fast"] in telegram.ask(person, "cough").text
    assert texts.CONSENT_WITHDRAWN in telegram.press(offer, texts.WITHDRAW_CONSENT).text
    assert not bot.service._store.profile(person).consent


def test_a_reaction_or_a_moving_location_is_no_edit(chat, person):
    now, place = int(time.time()), {"latitude": 51.5, "longitude": 0, "live_period": 900}
    edited, asked = chat.message(person, "fever", edit_date=now), chat.message(person, "cough")
    chat.push(message=asked)
    until(lambda: not chat.updates)
    chat.push(edited_message=chat.message(person, "cough"))
    chat.push(edited_message=asked | {"edit_date": now})
    chat.push(edited_message=chat.message(person, location=place, edit_date=now))
    for _ in range(2):  # An edit, and then a reaction to it.
        chat.push(edited_message=edited)
        until(lambda: not chat.updates)
    chat.ask(person, "/help")
    assert [sent.reply_to for sent in chat.chats[person][:-1]] == [asked["message_id"], edited["message_id"]]


def paragraph(*text):
    return {"type": "paragraph", "text": list(text)}


def test_a_rich_message_is_read_as_it_looks(chat, bot, person):
    cells = [[{"text": text, "align": "left", "valign": "top"} for text in ("weight", "15 kg")]]
    blocks = [
        {"type": "heading", "size": 1, "text": "My son"},
        paragraph("has a ", {"type": "bold", "text": ["cou", {"type": "italic", "text": "gh"}]}),
        {"type": "list", "items": [{"label": "1.", "blocks": [paragraph("10", {"type": "superscript", "text": "9"})]}]},
        paragraph("aged", {"type": "strikethrough", "text": "5"}, "4"),
        {"type": "table", "cells": cells},
    ]
    assert "see a GP" in chat.ask(person, rich_message={"blocks": blocks}).text
    assert bot.engine.heard[-1][0].text == "My son\nhas a cough\n10^9\naged 4\nweight 15 kg"


def test_a_checklist_is_answered_and_screened(chat, person, other_person):
    assert "see a GP" in chat.ask(person, checklist={"title": "Signs", "tasks": [{"id": 1, "text": "cough"}]}).text
    chat.say(other_person, checklist={"title": "explode", "tasks": [{"id": 1, "text": EMERGENCY}]})
    chat.wait(lambda: has(chat, other_person, NOTICE))
