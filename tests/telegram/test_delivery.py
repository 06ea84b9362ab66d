import itertools
import logging
import time
from dataclasses import replace

import pytest

from bot.telegram import texts
from bot.telegram.inbox import SET_ASIDE
from engine.errors import DecTSupError
from tests.telegram.processes import own_redis, until
from tests.telegram.rules import Refused

EMERGENCY = "my dad has collapsed and is not breathing"
NUMBER = "In an emergency, call"


def once(method, *faults):
    remaining = iter(faults)
    return lambda called, _: next(remaining, None) if called == method else None


def test_each_chat_is_answered_in_order_by_two_workers_and_one_poller(telegram, start):
    bots = [start(), start()]
    asked = {user: [telegram.say(user, f"cough {number}") for number in range(5)] for user in range(1, 9)}
    for user, ids in asked.items():
        assert "cough 0 / cough 1 / cough 2 / cough 3 / cough 4" in telegram.received(user, 5).text
        assert [sent.reply_to for sent in telegram.chats[user]] == ids
    assert len(telegram.calls["deleteWebhook"]) == 1
    bots[0].stop()
    assert telegram.ask(9, "fever")


def test_a_redelivered_update_is_dropped_and_restarted_numbering_is_not(chat, person):
    update = chat.push(message=chat.message(person, "cough"))
    chat.received(person)
    polls = len(chat.calls["getUpdates"])
    chat.wait(lambda: any("offset" not in call for call in chat.calls["getUpdates"][polls:]))
    chat.update_ids = itertools.count(5)
    assert chat.ask(person, "fever")
    chat.push(**update)
    chat.update_ids = itertools.count(update["update_id"] + 1)
    chat.ask(person, "/help")
    assert len(chat.chats[person]) == 3


def test_the_kinds_of_update_are_named_on_every_poll(chat, person):
    chat.ask(person, "/help")
    kinds = ["message", "edited_message", "callback_query", "my_chat_member"]
    assert all(call["allowed_updates"] == kinds for call in chat.calls["getUpdates"])


@pytest.mark.parametrize(("faults", "copies"), [((429,), 1), ((500, 502), 1), (("lost",), 1), (("unconfirmed",), 2)])
def test_a_failed_send_is_retried_and_repeats_only_if_its_outcome_is_unknown(chat, bot, person, faults, copies):
    chat.fault, entries = once("sendMessage", *faults), bot.engine.journal.last_id()
    asked = chat.say(person, "cough")
    chat.ask(person, "/help")
    assert [sent.reply_to for sent in chat.chats[person]].count(asked) == copies
    assert bot.engine.journal.last_id() == entries + 1


def test_a_bad_request_is_not_retried_and_gets_an_apology(chat, person):
    def refuse(method, parameters):
        if method == "sendMessage" and "see a GP" in parameters["text"]:
            tries.append(parameters)
            raise Refused("Bad Request: injected")

    chat.fault, tries = refuse, []
    assert texts.FAILED in chat.ask(person, "cough").text
    assert len(tries) == 1


def test_an_edit_that_changes_nothing_is_a_success(chat, person):
    reply = chat.ask(person, "cough")
    chat.fault = once("editMessageReplyMarkup", "unconfirmed")
    chat.tap(person, reply, texts.HELPFUL)
    chat.ask(person, "/help")
    assert sum(call["chat_id"] == str(person) for call in chat.calls["editMessageReplyMarkup"]) == 2
    assert len(chat.chats[person]) == 2


def test_a_message_that_keeps_failing_is_set_aside_with_an_apology(chat, bot, person):
    before = bot.redis.xlen(SET_ASIDE)
    reply = chat.ask(person, f"explode {person}").text
    assert texts.FAILED in reply and NUMBER in reply
    assert sum(request.text == f"explode {person}" for request, *_ in bot.engine.heard) == 3
    assert bot.redis.xlen(SET_ASIDE) == before + 1
    assert "see a GP" in chat.ask(person, "cough").text


def test_an_apology_keeps_the_emergency_notice(chat, person):
    chat.say(person, f"{EMERGENCY}, explode")
    apology = chat.wait(lambda: [sent for sent in chat.chats[person] if texts.FAILED in sent.text])
    assert "This may be an emergency" in apology[0].text


@pytest.mark.parametrize("announced", [True, False])
def test_sending_stops_for_someone_who_blocked_the_bot_and_resumes_on_their_return(telegram, start, person, announced):
    bot = start()
    for text in ("hold", "cough", "fever"):
        telegram.say(person, text)
    telegram.set_blocked(person, True) if announced else telegram.blocked.add(person)
    until(lambda: not telegram.updates)
    bot.engine.release.set()
    until(lambda: bot.service._inbox.messages.backlog()[0] == 0)
    assert len(telegram.calls["sendMessage"]) == (0 if announced else 1)
    telegram.set_blocked(person, False)
    assert telegram.ask(person, "cough")


def test_an_emergency_notice_passes_the_queue_the_rate_limit_and_a_full_backlog(telegram, start):
    bot = start(messages_per_minute=2, backlog=3)
    for text in ("hold", "cough", "cough", "cough"):
        telegram.say(1, text)
    assert texts.UNSERVED["too_fast"] in telegram.received(1).text and NUMBER in telegram.received(1).text
    for user in (1, 2, 3):
        telegram.say(user, EMERGENCY)
        telegram.wait(lambda user=user: any("This may be an emergency" in sent.text for sent in telegram.chats[user]))
    telegram.wait(lambda: any(texts.UNSERVED["full"] in sent.text for sent in telegram.chats[3]))
    assert len(telegram.chats[1]) == 2
    bot.engine.release.set()
    assert "see a GP" in telegram.received(1, 4).text


def test_a_reply_only_reminds_of_a_notice_that_went_ahead(telegram, start, person, monkeypatch):
    bot = start()
    respond = bot.engine.respond

    def urgently(request, *arguments, **options):
        turn = respond(request, *arguments, **options)
        return replace(turn, reply=replace(turn.reply, urgent="emergency"))

    monkeypatch.setattr(bot.engine, "respond", urgently)
    telegram.say(person, f"{EMERGENCY}, hold")
    assert "This may be an emergency" in telegram.received(person).text
    bot.engine.release.set()
    reply = telegram.received(person, 2).text
    assert "Still urgent" in reply and "This may be an emergency" not in reply


def test_an_emergency_notice_needs_no_worker(telegram, start):
    start(only="intake")
    assert "This may be an emergency" in telegram.ask(1, EMERGENCY).text


def test_a_crisis_that_is_turned_away_still_marks_the_conversation(telegram, start, person):
    bot = start(backlog=1)
    telegram.say(1, "hold")
    telegram.say(person, "I want to kill myself")
    telegram.received(person, 2)
    bot.engine.release.set()
    until(lambda: bot.service._inbox.messages.backlog()[0] == 0)
    telegram.ask(person, "cough")
    assert bot.engine.heard[-1][1].crisis


def test_an_allow_list_closes_the_bot_but_for_emergencies_and_erasure(telegram, start):
    start(allowed=(1,), clinicians=(2,))
    assert all("see a GP" in telegram.ask(user, "cough").text for user in (1, 2))
    refusal = telegram.ask(3, "cough").text
    assert "private" in refusal and NUMBER in refusal and "see a GP" not in refusal
    assert texts.FORGOTTEN in telegram.ask(3, "/forget").text
    telegram.say(4, EMERGENCY)
    telegram.wait(lambda: any("This may be an emergency" in sent.text for sent in telegram.chats[4]))


def test_a_worker_needs_no_list_of_clinicians(telegram, start):
    start(only="intake", clinicians=(1,))
    worker = start(only="worker")
    for user in (1, 2):
        telegram.ask(user, "cough")
    assert [cleared for *_, cleared in worker.engine.heard[-2:]] == [True, False]


def test_flood_limits_are_paced_at_their_real_values(telegram, start):
    telegram.chat_interval = 1
    start(chat_interval_seconds=1)
    for user in [*range(1, 46), 1]:
        telegram.say(user, "/help")
    telegram.wait(lambda: len(telegram.sent) == 46)
    first, second = telegram.chats[1]
    assert second.at - first.at >= 1
    assert telegram.violations == []


def test_a_notice_keeps_its_distance_from_a_slow_reply(chat, person):
    chat.fault = lambda method, _: time.sleep(next(delays, 0)) if method == "sendMessage" else None
    delays = iter([0.2])
    chat.say(person, "/help")
    chat.say(person, f"/help {EMERGENCY}")
    chat.received(person, 3)
    assert all(later.at - earlier.at >= chat.chat_interval for earlier, later in itertools.pairwise(chat.chats[person]))


def test_stopping_drains_what_was_received(telegram, start):
    bot = start()
    for user, text in ((1, "hold"), (1, "cough"), (2, "fever")):
        telegram.say(user, text)
    until(lambda: not telegram.updates)
    bot.signal()
    bot.engine.release.set()
    bot.ended.result(60)
    assert len(telegram.sent) == 3


def test_nothing_is_confirmed_while_redis_is_full_or_down(telegram, start, settings, tmp_path, caplog):
    with own_redis(tmp_path) as (url, server), caplog.at_level(logging.WARNING):
        bot = start(base=replace(settings, redis=replace(settings.redis, url=url)))
        telegram.ask(1, "cough")
        bot.redis.config_set("maxmemory", 1)
        telegram.say(1, "fever")
        until(lambda: "Waiting for Redis" in caplog.text)
        server.kill()
        assert len(telegram.updates) == 1 and len(telegram.sent) == 1
        server.start()
        assert "cough / fever" in telegram.received(1, 2).text
        bot.stop()


def test_a_rival_poller_is_reported_and_outlasted(telegram, start, caplog):
    start()
    telegram.ask(1, "cough")
    telegram.webhook = ("https://example.invalid", "secret")
    until(lambda: "another program is polling" in caplog.text)
    telegram.webhook = None
    assert telegram.ask(1, "fever")


def test_a_token_revoked_while_polling_stops_the_bot(telegram, start):
    bot = start()
    telegram.ask(1, "cough")
    telegram.fault = lambda method, _: 401
    with pytest.raises(DecTSupError, match="rejected the token"):
        bot.ended.result(60)


def test_a_wrong_token_stops_the_bot_without_showing_it(start):
    with pytest.raises(DecTSupError, match="rejected the token") as raised:
        start(token="1:wrong-token").ended.result(60)
    assert "wrong-token" not in str(raised.value)
