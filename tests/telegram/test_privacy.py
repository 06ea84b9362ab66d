import logging

from bot.telegram import texts
from bot.telegram.logs import PrivateFormatter, log
from bot.telegram.store import PREFIX
from tests.choosing.conftest import with_model
from tests.telegram.processes import until
from tests.telegram.server import TOKEN


def on_disk(bot):
    files = (bot.engine.settings.home / "redis").rglob("*.aof*")
    bases = (bot.engine.settings.home / "redis").rglob("*.rdb")
    return b"".join(file.read_bytes() for file in (*files, *bases))


def last_entry(bot):
    return bot.engine.journal.get(bot.engine.journal.last_id())


def test_by_default_the_path_is_logged_without_words_or_identity(chat, bot, person):
    chat.ask(person, "ask about my zebra cough")
    entry = last_entry(bot)
    assert (entry.channel, entry.document, entry.question, entry.facts) == ("telegram", "cough", None, ())
    assert entry.reply.path and entry.reply.chain[0].fact is None
    stored = on_disk(bot)
    assert b"XADD" in stored
    assert not any(secret in stored for secret in (b"zebra", str(person).encode(), b"Testname", TOKEN.encode()))


def test_all_that_is_kept_of_a_chat_expires(chat, bot, person):
    chat.press(chat.ask(person, "/role"), "Clinician")
    chat.ask(person, "ask about cough, I want to kill myself")
    names = bot.redis.keys(f"{PREFIX}*{bot.engine.journal.vault.pseudonym(person)}*")
    assert len(names) >= 5
    assert all(bot.redis.pttl(name) != -1 for name in names)


def test_consent_is_one_tap_and_withdrawing_it_erases(chat, bot, person):
    assert texts.CONSENT_GIVEN in chat.press(chat.ask(person, "/start"), texts.GIVE_CONSENT).text
    chat.ask(person, "my cough")
    entry = last_entry(bot)
    assert entry.question == "my cough"
    assert texts.CONSENT_WITHDRAWN in chat.press(chat.ask(person, "/privacy"), texts.WITHDRAW_CONSENT).text
    assert bot.engine.journal.get(entry.id).question is None
    chat.ask(person, "my cough")
    assert last_entry(bot).question is None


def test_forget_erases_even_the_ciphertext_from_the_append_only_file(telegram, start, person, other_person):
    bot = start()
    bot.redis.config_set("rdbcompression", "no")
    telegram.press(telegram.ask(person, "/privacy"), texts.GIVE_CONSENT)
    telegram.ask(other_person, "fever")
    question = telegram.ask(person, "ask about cough")
    entry, pseudonym = last_entry(bot).id, bot.engine.journal.vault.pseudonym(person)
    sealed = bot.redis.mget([*bot.redis.keys(f"{PREFIX}chat:{pseudonym}:*"), *bot.redis.keys(f"*words:{entry}")])
    # With /forget queued behind it, this message's bytes would linger in the chat's stream.
    telegram.say(person, "hold my cough")
    telegram.say(person, "/forget")
    until(lambda: not telegram.updates and bot.engine.holding.is_set())
    sealed.append(bot.redis.xrange(f"{PREFIX}messages:lane:{pseudonym}")[0][1][b"payload"])
    assert len(sealed) >= 6 and all(value in on_disk(bot) for value in sealed[-2:])

    bot.engine.release.set()
    assert texts.FORGOTTEN in telegram.received(person, 5).text
    stored = on_disk(bot)
    assert not any(value in stored for value in sealed)
    assert bot.engine.journal.get(entry).question is None
    assert telegram.toast(telegram.tap(person, question, "Under 12")) == texts.TAP_UNKNOWN
    assert texts.GIVE_CONSENT in telegram.ask(person, "/privacy").buttons
    assert "fever / again" in telegram.ask(other_person, "again").text


def test_logs_hold_no_token_or_text_even_at_debug_level(chat, person, caplog):
    with caplog.at_level(logging.DEBUG):
        chat.ask(person, "explode, my zebra")
        log.info("Our own words.")
    assert "zebra" in caplog.text and TOKEN in caplog.text
    shown = "\n".join(map(PrivateFormatter().format, caplog.records))
    assert "zebra" not in shown and TOKEN not in shown and str(person) not in shown
    assert "ValueError (message withheld)" in shown and "running.py" in shown and "Our own words." in shown


def test_people_are_told_before_they_consent_if_their_words_leave_the_machine(telegram, start, settings, person):
    cloud = with_model(settings, name="ollama:any-cloud", url="http://127.0.0.1:9")
    start(base=cloud)
    for command in ("/start", "/privacy"):
        said = telegram.ask(person, command).text
        assert said.index("another machine (ollama.com)") < said.index(texts.CONSENT_OFFER)
        assert "Nothing goes to any other service" not in said
    local = with_model(cloud, name="ollama:any")
    assert "Nothing goes to any other service" in " ".join(texts.privacy(local))
