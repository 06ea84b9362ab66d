"""The real engine: whole `serve` processes, and the bot in a thread on real documents."""

import json
import signal

import pytest

from benchmarks import faults
from bot import wording
from bot.cli.main import main
from bot.telegram import texts
from engine.api import Engine
from engine.documents.reading import read_paths
from engine.library.importing import add_documents
from engine.library.samples import LEAFLETS
from tests.telegram.conftest import stock
from tests.telegram.processes import Deployment, own_redis, until
from tests.telegram.running import RunningBot, configured
from tests.telegram.server import TOKEN

QUESTION = "I have had a cough for a month. Should I see a doctor?"


def test_a_question_survives_kill_9_is_answered_and_logged(tmp_path, settings, telegram, sample_engine):
    with Deployment(tmp_path, settings.home, telegram, takeover_seconds=2) as deployment:
        deployment.environment["DECTSUP_PRIVACY__KEY_FILE"] = str(settings.privacy.key_file)
        telegram.fault = lambda method, _: 502 if method == "sendMessage" else None
        telegram.say(1, QUESTION)
        serve = deployment.serve("--demo").wait_until_ready()
        until(lambda: sample_engine.journal.last_id() and not telegram.updates)
        serve.kill()
        telegram.fault = lambda method, _: None
        serve.start()
        reply = telegram.received(1)
        assert reply.html.startswith("<b>") and "3 weeks" in reply.text
        assert all(part in reply.text for part in ("Cough\n", "✓", "Source: Cough", wording.NOTES["sample"]))

        (entry,) = map(json.loads, deployment.run("log", "--json").stdout.splitlines())
        assert entry["channel"] == "telegram" and "a month" not in json.dumps(entry)
        serve.popen.send_signal(signal.SIGTERM)
        assert serve.popen.wait(60) == 0
        assert not any(secret in serve.output for secret in (TOKEN, "cough", "Traceback", "ERROR"))


def test_the_short_fault_run_loses_nothing(tmp_path, settings, sample_engine):
    report = faults.run(tmp_path, settings.home, 48, 12, 3, takeover_seconds=4, chat_interval_seconds=0.2)
    assert faults.failures(report) == {}
    assert len(report["killed"]) == 4 and report["injected"]


def test_documents_for_clinicians_reach_only_listed_ids_by_any_route(telegram, settings, models):
    add_documents(settings, read_paths([LEAFLETS / "cough.md", LEAFLETS / "hay-fever.md"]))
    add_documents(settings, read_paths([LEAFLETS / "cetirizine.md"]), audience="clinician")
    listed, other = 1, 2
    bot = RunningBot(Engine(configured(settings, telegram, clinicians=(listed,)), models=models))
    try:
        for user in (listed, other):
            telegram.press(telegram.ask(user, "/role"), "Clinician")
            telegram.ask(user, "/topics")
            welcome = telegram.ask(user, "/start")
            examples = [label for label in welcome.buttons if label.endswith(("?", "…"))]
            assert len(examples) == 3
            assert all("Source: " in telegram.press(welcome, label).text for label in examples)
            telegram.ask(user, "/new")
            dose = telegram.ask(user, "What is the dose of cetirizine for a 4 year old?")
            assert ("Source: Cetirizine" in dose.text) == (user == listed)
            if user == listed:
                assert telegram.press(dose, texts.SHOW_TREE).photo
        assert "Cetirizine" in telegram.chats[listed][2].text
        assert not any("Cetirizine" in sent.text or "2.5 mg" in sent.text for sent in telegram.chats[other])
    finally:
        bot.stop()


def test_a_button_dies_when_its_document_is_closed_to_its_owner(telegram, start, settings):
    start()
    question = telegram.ask(1, "ask about cough")
    stock(settings, audience="clinician")
    assert all(texts.SOURCE_CHANGED in telegram.press(question, label).text for label in ("Under", texts.SHOW_TREE))


@pytest.mark.parametrize(
    ("token", "advice"), [("", "@BotFather"), ("not a token", "should look like"), (TOKEN, "serve --demo")]
)
def test_serve_refuses_to_start_and_names_the_fix(monkeypatch, capsys, token, advice):
    monkeypatch.setenv("DECTSUP_TELEGRAM__TOKEN", token)
    assert main(["serve"]) == 1
    (line,) = capsys.readouterr().err.splitlines()
    assert advice in line


def doctor(capsys):
    status = main(["doctor"])
    lines = capsys.readouterr().out.splitlines()
    assert TOKEN not in "".join(lines) and len({line.split()[1] for line in lines}) == 5
    return status, [line.split()[1] for line in lines if line.startswith("failed")]


def test_doctor_passes_a_sound_setup_and_names_each_fault(telegram, settings, monkeypatch, capsys, tmp_path):
    monkeypatch.setenv("DECTSUP_TELEGRAM__API_URL", telegram.url)
    monkeypatch.setenv("DECTSUP_TELEGRAM__TOKEN", TOKEN)
    stock(settings)
    assert doctor(capsys) == (0, [])
    assert not telegram.calls["getUpdates"]

    with own_redis(tmp_path, "--appendonly", "no", "--maxmemory-policy", "allkeys-lru") as (url, _):
        monkeypatch.setenv("DECTSUP_REDIS__URL", url)
        monkeypatch.setenv("DECTSUP_TELEGRAM__TOKEN", "1:wrong")
        monkeypatch.setenv("DECTSUP_HOME", str(tmp_path))
        monkeypatch.setenv("DECTSUP_PRIVACY__KEY_FILE", str(tmp_path / "key"))
        assert doctor(capsys) == (1, ["configuration", "library", "redis", "redis", "token"])
