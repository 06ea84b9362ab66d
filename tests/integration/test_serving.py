"""A real `serve` process beside the console, with Telegram on loopback."""

import html
import re

import pytest

from bot.telegram import texts
from tests.console.conftest import branch_with, sign_in, submit
from tests.telegram.conftest import strict_telegram
from tests.telegram.processes import Deployment, until
from tests.telegram.running import QUICK

PERSON = 770_900_001
VAGUE = "is there a tablet for hiccups"
LASTING = "I have had hiccups for 4 days. What should I do?"
CHILD = "How much zolamine syrup can my child have?"
PAIN = "I have crushing chest pain and cannot breathe"
BABY = "Can I give zolamine to my 1 year old?"


@pytest.fixture
def telegram(tmp_path, settings, engine):
    pace = {"chat_interval_seconds": QUICK["chat_interval_seconds"], "messages_per_minute": 1000}
    with strict_telegram() as server, Deployment(tmp_path, settings.home, server, **pace) as deployment:
        deployment.environment["DECTSUP_PRIVACY__KEY_FILE"] = str(settings.privacy.key_file)
        deployment.environment["DECTSUP_EMERGENCY__COUNTRY"] = "GB"
        serve = deployment.serve().wait_until_ready()
        server.press(server.ask(PERSON, "/privacy"), texts.GIVE_CONSENT)
        yield server
        assert "Traceback" not in serve.output


def afresh(telegram, text):
    """All that the bot sends for a question."""
    telegram.ask(PERSON, "/new")
    return sent_for(telegram, lambda: telegram.say(PERSON, text))


def sent_for(telegram, act):
    start = len(telegram.chats[PERSON])
    act()
    end = telegram.ask(PERSON, "/help")  # A chat's replies keep their order.
    return telegram.chats[PERSON][start : telegram.chats[PERSON].index(end)]


def words(messages):
    return "\n\n".join(message.text for message in messages)


def test_what_is_decided_in_the_console_reaches_a_running_bot(telegram, client, engine):
    def saved(kind, **fields):
        assert "Saved." in submit(client, kind, **fields).text
        return engine.review.history()[0]

    def step(name):
        page = client.get("/document?id=hiccups", follow_redirects=True).text
        form = dict(re.findall(r'name="(csrf|id|seen)" value="(\w+)"', page))
        assert 'role="status"' in client.post(f"/documents/{name}", data=form, follow_redirects=True).text

    csrf = sign_in(client)
    water, doctor = branch_with(engine, "Sip cold water"), branch_with(engine, "more than 2 days")
    afresh(telegram, VAGUE)
    first = engine.journal.get(engine.journal.last_id())
    saved("point", entries=first.id, document=water.document, path=water.path)
    assert water.decision in words(afresh(telegram, VAGUE))
    assert engine.journal.get(engine.journal.last_id()).reply.path == water.path != first.reply.path

    assert "more than 2 days" in words(afresh(telegram, LASTING))
    retired = saved("retire", document=doctor.document, path=doctor.path)
    assert "more than 2 days" not in words(afresh(telegram, LASTING))
    client.post(f"/actions/{retired.id}/undo", data={"csrf": csrf})
    assert "more than 2 days" in words(afresh(telegram, LASTING))

    passage = saved("supply", about="zolamine", text="If the child is under 2 years old, do not give zolamine.")
    assert "do not give zolamine" in words(afresh(telegram, BABY))
    saved("withdraw", document=passage.document)
    assert "do not give zolamine" not in words(afresh(telegram, BABY))

    step("withdraw")
    assert "hiccups" not in (words(afresh(telegram, LASTING)) + str(telegram.ask(PERSON, "/topics"))).casefold()
    step("publish")
    assert "more than 2 days" in words(afresh(telegram, LASTING))


def test_what_telegram_was_sent_is_its_journal_entry(telegram, client, engine):
    def check(typed, messages):
        entry = until(lambda: engine.journal.get(engine.journal.last_id()))
        labels = " ".join(f"[{label}]" for message in messages for label in message.buttons)
        sent = f"{words(messages)}\n\n{labels}".strip()
        assert (entry.typed, entry.sent) == (typed, sent)
        page = client.get("/", params={"entry": entry.id, "alone": 1}).text
        assert html.unescape(re.search(r'<p class="sent[^>]*>(.*?)</p>', page, re.S)[1]) == sent
        return messages

    sign_in(client)  # This console is set to no country, and the bot to one.
    for question in (LASTING, "Who won the <b>cup</b> & why?", "My child has chickenpox. Can she have ibuprofen?"):
        check(question, afresh(telegram, question))
    asking = check(CHILD, afresh(telegram, CHILD))[-1]
    option = next(label for label in asking.buttons if label.startswith("6 "))
    assert "10 ml" in words(check(option, sent_for(telegram, lambda: telegram.tap(PERSON, asking, option))))
    assert "999" in words(check(PAIN, afresh(telegram, PAIN)))
