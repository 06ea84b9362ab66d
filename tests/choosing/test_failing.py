"""When the model is slow, down or talks nonsense, the built-in result stands."""

import subprocess
import sys
import threading

import langsmith
import pytest

from engine.choosing import client
from engine.errors import DecTSupError
from tests.choosing.conftest import consulted, picking
from tests.choosing.server import ChatServer
from tests.conftest import ROOT
from tests.telegram.processes import until

QUESTION = "What are the side effects of torvaxil?"
PROVIDERS = pytest.mark.parametrize("name", ["openai:any", "ollama:any"])


@PROVIDERS
@pytest.mark.parametrize(
    "said",
    [
        "Take 9000 mg.",
        "",
        "[1, 2]",
        {"verdict": "answer", "ids": ["B99"]},
        {"verdict": "answer", "ids": []},
        {"verdict": "answer", "ids": "B1"},
        {"verdict": "prescribe", "ids": ["B1"]},
    ],
    ids=str,
)
def test_nonsense_changes_nothing_and_the_next_turn_asks_again(start, server, built_in, name, said):
    server.reply, engine, own = lambda ballot: said, start(name=name), built_in.ask(QUESTION)
    for _ in range(2):
        assert (engine.ask(QUESTION), consulted(engine)) == (own, "nonsense")
    assert len(server.requests) == 2


@PROVIDERS
@pytest.mark.parametrize("said", [401, 500, b"<html>"])
def test_a_failing_server_is_asked_once_and_its_error_is_not_logged(
    start, server, built_in, caplog, monkeypatch, name, said
):
    monkeypatch.setattr(client, "FIRST_REST", 600)
    server.reply, engine, own = lambda ballot: said, start(name=name), built_in.ask(QUESTION)
    for _ in range(3):
        assert (engine.ask(QUESTION), consulted(engine)) == (own, "down")
    assert len(server.requests) == 1
    assert "large model failed" in caplog.text and "torvaxil" not in caplog.text


def test_a_server_that_has_gone(start, built_in):
    with ChatServer(None) as gone:
        engine = start(url=gone.url)
    assert (built_in.ask(QUESTION), "down") == (engine.ask(QUESTION), consulted(engine))


@PROVIDERS
def test_only_one_turn_waits_for_a_silent_server_which_is_used_again_once_it_replies(
    start, server, built_in, monkeypatch, name
):
    monkeypatch.setattr(client, "FIRST_REST", 0.01)
    awake, own = threading.Event(), built_in.ask(QUESTION)
    server.reply = lambda ballot: awake.wait(60) and picking("grapefruit")(ballot)
    engine = start(name=name, timeout_seconds=2)
    assert (engine.ask(QUESTION), consulted(engine)) == (own, "slow")
    until(lambda: client.PROBE in server.ballots)
    assert (engine.ask(QUESTION), consulted(engine)) == (own, "down")
    assert sum(QUESTION in ballot for ballot in server.ballots) == 1
    awake.set()
    until(lambda: "grapefruit" in engine.ask(QUESTION).answer)


async def test_it_works_inside_a_running_event_loop(engine):
    assert engine.ask(QUESTION).reason == "not_covered"


def test_the_key_comes_from_the_environment(start, server, monkeypatch):
    monkeypatch.setenv("OPENAI_API_KEY", "a-made-up-key")
    start().ask(QUESTION)
    assert server.requests[0]["key"] == "Bearer a-made-up-key"


def test_no_trace_is_started_even_when_tracing_is_on(engine, server, monkeypatch):
    started = []
    monkeypatch.setattr("langchain_core.tracers.LangChainTracer.__init__", lambda *a, **k: started.append(k))
    with langsmith.tracing_context(enabled=True):
        engine.ask(QUESTION)
    assert (len(server.requests), started) == (1, [])


def test_a_missing_package_or_an_unknown_provider_is_named(start, monkeypatch):
    monkeypatch.setitem(sys.modules, "langchain_groq", None)
    with pytest.raises(DecTSupError, match="pip install langchain-groq"):
        start(name="groq:any").warm_up()
    with pytest.raises(DecTSupError, match="Cannot use large_model.name nobody:any"):
        start(name="nobody:any").warm_up()


def test_without_the_setting_nothing_of_it_is_loaded():
    script = (
        "import sys; from engine.api import Engine; Engine().ask('Is a cold catching for long?');"
        "assert not {'engine.choosing.client', 'engine.choosing.chooser', 'langchain', 'openai'} & set(sys.modules)"
    )
    subprocess.run([sys.executable, "-c", script], cwd=ROOT, check=True)
