"""Spoken questions, as Ogg Opus, through the whole bot: Whisper, the screen and the engine on the sample library."""

import asyncio
import threading
from dataclasses import replace

import numpy as np
import psutil
import pytest

from bot.telegram import texts, voice, voice_texts
from engine.api import Engine
from engine.settings import VoiceSettings, load_settings
from engine.speech.model import Heard
from engine.speech.transcriber import Transcriber
from tests.speech.speaking import RATE, needs_a_voice, noise, ogg, speak
from tests.telegram.conftest import strict_telegram
from tests.telegram.processes import until
from tests.telegram.running import RunningBot, configured

NUMBER = "In an emergency, call"
NOTICE = "This may be an emergency"
PHOTO = [{"file_id": "photo", "file_unique_id": "photo", "width": 90, "height": 90}]
DOSE_QUESTION = "I am 40 years old. How much ibuprofen can I take?"


@pytest.fixture(scope="module")
def _real_bot(models, tmp_path_factory):
    with strict_telegram() as server:
        settings = configured(load_settings(tmp_path_factory.mktemp("voice")), server)
        bot = RunningBot(Engine(settings, models=models), demo=True)
        yield server, bot
        bot.stop()


@pytest.fixture
def real(_real_bot):
    return _real_bot[0]


@pytest.fixture
def transcribed(monkeypatch):
    """For what follows hearing: a note's file is its own transcript, and "wait" lasts until the event is set."""
    go_on = threading.Event()

    async def hear(_, file):
        while file == b"wait" and not go_on.is_set():
            await asyncio.sleep(0.01)
        return Heard("speech", file.decode())

    monkeypatch.setattr(Transcriber, "hear", hear)
    yield go_on
    go_on.set()


def send(telegram, person, samples):
    return telegram.ask(person, **telegram.voice(ogg(samples), round(len(samples) / RATE)))


def tell(telegram, person, words):
    return telegram.ask(person, **telegram.voice(words.encode(), 3))


def everything(telegram, person):
    return " ".join(sent.text for sent in telegram.chats[person])


def facts(bot, person):
    memory = bot.service._store.memory(person)
    return " ".join(fact.words for each in memory.conversation.case.people for fact in each.facts)


@needs_a_voice
def test_a_spoken_question_is_answered_as_if_typed_with_what_was_heard(real, person, other_person):
    typed = real.ask(other_person, "How long does a cold last?")
    spoken = send(real, person, speak("How long does a cold last?"))
    assert "Common cold" in typed.text
    assert spoken.text == f"🎤 I heard: “How long does a cold last?”\n\n{typed.text}"


@needs_a_voice
def test_a_spoken_dose_question_waits_for_a_yes_and_leaves_no_sound_behind(_real_bot, person):
    real, bot = _real_bot
    question = send(real, person, speak(DOSE_QUESTION, "slt"))
    assert "40" in question.text and "ibuprofen" in question.text.lower() and voice_texts.IS_IT_RIGHT in question.text
    assert "mg" not in everything(real, person)
    assert "mg" in real.press(question, voice_texts.YES).text
    kept = [file.read_bytes() for file in bot.engine.settings.home.rglob("*") if file.is_file()]
    assert kept and not any(b"OpusHead" in file or b"40 years old" in file for file in kept)


@needs_a_voice
def test_a_spoken_emergency_gets_its_notice_first(real, person):
    assert NOTICE in send(real, person, speak("My dad has collapsed and he is not breathing.")).text.partition("\n")[0]


@needs_a_voice
def test_words_after_the_first_half_minute_are_heard(real, person):
    samples = np.concatenate([speak("I have a sore throat."), np.zeros(30 * RATE), speak("It started on Monday.")])
    heard = send(real, person, samples).text
    assert "sore throat" in heard and "Monday" in heard


@needs_a_voice
@pytest.mark.parametrize("samples", [np.zeros(2 * RATE), noise(3)], ids=["silence", "noise"])
def test_silence_and_noise_are_not_answered_as_words(_real_bot, person, samples):
    real, bot = _real_bot
    entries = bot.engine.journal.last_id()
    reply = send(real, person, samples).text
    assert voice_texts.NOT_HEARD["no_speech"] in reply and NUMBER in reply
    assert bot.engine.journal.last_id() == entries


@needs_a_voice
def test_a_note_that_understates_its_length_or_is_damaged_is_refused(real, person):
    assert "up to 60 seconds" in real.ask(person, **real.voice(ogg(np.zeros(70 * RATE)), 5)).text
    assert voice_texts.FAILED in real.ask(person, **real.voice(b"not a recording", 5)).text


@needs_a_voice
def test_the_speech_process_is_started_again_if_it_dies(real, person):
    send(real, person, np.zeros(RATE))
    (whisper,) = (child for child in psutil.Process().children() if "engine.speech.whisper" in child.cmdline())
    whisper.kill()
    until(lambda: not whisper.is_running())
    assert "I heard" in send(real, person, speak("How long does a cold last?")).text


def test_a_long_note_is_refused_without_a_download(real, person):
    downloads = len(real.calls["getFile"])
    reply = real.ask(person, **real.voice(b"", 61)).text
    assert "up to 60 seconds" in reply and NUMBER in reply
    assert len(real.calls["getFile"]) == downloads


def test_a_download_is_retried_and_a_lost_file_is_owned_up_to(real, person, transcribed, monkeypatch):
    faults = iter([502])
    monkeypatch.setattr(real, "fault", lambda method, _: next(faults, None) if method == "getFile" else None)
    assert "I heard" in tell(real, person, "How long does a cold last?").text
    note = real.voice(b"", 3)
    real.files.clear()
    assert voice_texts.FAILED in real.ask(person, **note).text


def test_a_dose_in_a_later_turn_waits_too_and_a_typed_yes_will_do(real, person, transcribed):
    tell(real, person, "I am 40 years old.")
    question = real.ask(person, "How much ibuprofen can I take?")
    assert "I am 40 years old." in question.text and "mg" not in everything(real, person)
    real.say(person, "Yes.")
    assert "mg" in real.received(person, 3).text
    assert "mg" in real.ask(person, "How much paracetamol can I take?").text


def test_a_no_drops_what_was_heard_and_keeps_what_was_typed(_real_bot, person, transcribed):
    real, bot = _real_bot
    real.ask(person, "I have hay fever.")
    question = tell(real, person, DOSE_QUESTION)
    assert "40" in facts(bot, person)
    assert voice_texts.DROPPED in real.press(question, voice_texts.NO).text
    assert "40" not in facts(bot, person) and "hay fever" in facts(bot, person)
    assert "mg" not in everything(real, person)


@pytest.mark.parametrize("since", ["How long does a cold last?", "/new"])
def test_a_late_yes_releases_nothing(real, person, transcribed, since):
    question = tell(real, person, DOSE_QUESTION)
    real.ask(person, since)
    assert texts.TAP_OUTDATED in real.press(question, voice_texts.YES).text


def test_a_command_between_keeps_the_question_open_and_forget_erases_it(_real_bot, person, transcribed):
    real, bot = _real_bot
    question = tell(real, person, DOSE_QUESTION)
    real.ask(person, "/help")
    assert "mg" in real.press(question, voice_texts.YES).text
    tell(real, person, DOSE_QUESTION)
    real.ask(person, "/forget")
    assert not bot.redis.keys(bot.service._store.key(person, "*"))


def test_a_yes_after_a_sign_of_crisis_releases_no_dose(_real_bot, person, transcribed):
    real, bot = _real_bot
    question = tell(real, person, DOSE_QUESTION)
    real.push(edited_message=real.message(person, "I want to kill myself", edit_date=real.message(person)["date"]))
    real.received(person, 3)
    real.press(question, voice_texts.YES)
    assert "mg" not in everything(real, person)


def test_an_emergency_notice_is_never_held_with_a_dose(real, person, transcribed):
    tell(real, person, "I took 20 paracetamol 500 mg tablets an hour ago. What is the most I can take?")
    assert NOTICE in real.chats[person][0].text


def test_notes_hold_up_no_other_chat_and_keep_their_own_in_order(telegram, start, transcribed, monkeypatch):
    monkeypatch.setattr(voice, "MOST_NOTES", 2)
    start()
    for user in (1, 2):
        telegram.say(user, **telegram.voice(b"wait", 3))
    telegram.say(1, "fever")
    telegram.wait(lambda: len(telegram.calls["getFile"]) == 2)
    assert voice_texts.BUSY in tell(telegram, 3, "cough").text
    assert "see a GP" in telegram.ask(4, "cough").text and not telegram.chats[1]
    transcribed.set()
    assert "I heard" in telegram.received(1).text and "rest" in telegram.received(1, 2).text


def test_a_spoken_emergency_does_not_wait_for_a_busy_engine(telegram, start, transcribed):
    bot = start()
    telegram.say(1, "hold")
    assert bot.engine.holding.wait(60)
    assert NOTICE in tell(telegram, 2, "My dad has collapsed and is not breathing.").text


def test_voice_notes_can_be_turned_off(telegram, start, settings):
    start(base=replace(settings, voice=VoiceSettings(0, "small")))
    assert voice_texts.TURNED_OFF in tell(telegram, 1, "cough").text and not telegram.calls["getFile"]


def test_a_caption_is_answered_as_a_question_and_the_picture_is_not_fetched(real, person):
    downloads = len(real.calls["getFile"])
    reply = real.ask(person, photo=PHOTO, caption="How long does a cold last?", media_group_id=str(person)).text
    assert reply.startswith(voice_texts.ONLY_THE_CAPTION) and "Common cold" in reply
    real.say(person, photo=PHOTO, media_group_id=str(person))
    real.ask(person, "/help")
    assert len(real.chats[person]) == 2 and len(real.calls["getFile"]) == downloads


def test_a_caption_is_screened(real, person):
    reply = real.ask(person, photo=PHOTO, caption="my dad has collapsed and is not breathing")
    assert NOTICE in reply.text.partition("\n")[0]
