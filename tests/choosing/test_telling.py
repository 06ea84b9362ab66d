"""Operators and people are told where words go, and who decided."""

import json
import os

import pytest

from bot import wording
from bot.cli.doctor import _large_model
from engine.choosing.destination import outside_destination
from engine.errors import DecTSupError
from engine.settings import load_settings
from tests.choosing.conftest import picking, with_model
from tests.cli.conftest import dectsup  # noqa: F401


@pytest.fixture(autouse=True)
def _no_proxy(monkeypatch):
    for name in [name for name in os.environ if name.lower().endswith("_proxy")]:
        monkeypatch.delenv(name)


@pytest.mark.parametrize(
    ("name", "url", "destination"),
    [
        (None, "https://models.example.org", None),
        ("ollama:llama3.3", None, None),
        ("openai:any", "http://localhost:8080/v1", None),
        ("openai:any", "http://[::1]:8080/v1", None),
        ("openai:any", "http://192.0.2.7:8080/v1", "192.0.2.7"),
        ("openai:any", "http://127.0.0.1.example.org/v1", "127.0.0.1.example.org"),
        ("openai:any", None, "openai"),
        ("ollama:gpt-oss:120b-cloud", None, "ollama.com"),
        ("bedrock:any", "http://localhost", "bedrock, localhost"),
    ],
)
def test_where_words_go(settings, name, url, destination):
    assert outside_destination(with_model(settings, name=name, url=url).large_model) == destination


def test_a_proxy_takes_words_off_the_machine(settings, monkeypatch):
    local = with_model(settings, name="ollama:any").large_model
    monkeypatch.setenv("http_proxy", "http://user:secret@proxy.example.org:3128")
    assert outside_destination(local) == "proxy.example.org"
    monkeypatch.setenv("no_proxy", "127.0.0.1")
    assert outside_destination(local) is None


@pytest.mark.parametrize(
    ("key", "value"), [("NAME", "llama3"), ("URL", "localhost:8080"), ("URL", "http://[x"), ("TIMEOUT_SECONDS", "0")]
)
def test_bad_settings_are_refused(monkeypatch, key, value):
    monkeypatch.setenv(f"DECTSUP_LARGE_MODEL__{key}", value)
    with pytest.raises(DecTSupError, match=f"Bad setting large_model.{key.lower()}"):
        load_settings()


def test_doctor(settings, server):
    assert list(_large_model(settings)) == []
    local = with_model(settings, name="ollama:any", url=server.url)
    [(verdict, detail)] = _large_model(local)
    assert verdict == "warning" and "easy choice wrong" in detail
    server.reply = picking("Mondays")
    assert list(_large_model(local)) == [("ok", "ollama:any replies, on this machine.")]
    (verdict, detail), _ = _large_model(with_model(local, name="ollama:any-cloud"))
    assert verdict == "warning" and "words go to ollama.com" in detail
    server.reply = lambda ballot: 404
    with pytest.raises(DecTSupError, match="HTTP 404"):
        list(_large_model(local))


def test_explain_and_the_log_say_who_decided(dectsup, server, monkeypatch):  # noqa: F811
    question = "How long does a cold last?"
    assert "large model" not in dectsup("ask", "--explain", question).out
    for key, value in {"NAME": "openai:any", "URL": server.url, "SURE_FROM": "1"}.items():
        monkeypatch.setenv(f"DECTSUP_LARGE_MODEL__{key}", value)
    assert wording.DECIDED["none"] in dectsup("ask", "--explain", question).out
    assert wording.DECIDED["none"] in dectsup("log").out
    assert [json.loads(line)["large_model"] for line in dectsup("log", "--json").out.splitlines()] == ["none", None]
