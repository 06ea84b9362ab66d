import itertools
from contextlib import contextmanager

import pytest

from bot.telegram import worker
from engine.settings import load_settings
from tests.library.building import add, document
from tests.telegram.running import QUICK, RunningBot, ScriptedEngine, configured
from tests.telegram.server import Telegram

_PEOPLE = itertools.count(770_000_001)


def stock(settings, **options):
    add(
        settings,
        document("cough", "lasts 3 weeks: see a GP", "blood: get help now"),
        document("kidney", "eGFR <30: halve it", "eGFR <b>60</b>: usual amount"),
        document("fever", "high temperature: rest"),
        **options,
    )


@contextmanager
def strict_telegram():
    with Telegram(QUICK["chat_interval_seconds"], hang_seconds=QUICK["timeout_seconds"] + 0.5) as server:
        yield server
    assert server.violations == []


@pytest.fixture
def person():
    return next(_PEOPLE)


@pytest.fixture
def other_person():
    return next(_PEOPLE)


@pytest.fixture
def telegram():
    with strict_telegram() as server:
        yield server


@pytest.fixture
def start(telegram, settings, models, monkeypatch):
    """Starts a bot of the test's own. Keyword arguments are Telegram settings."""
    monkeypatch.setattr(worker, "WAIT_SECONDS", 0.1)  # Only so that stopping is quick.
    stock(settings)
    bots = []

    def start_bot(*, only=None, base=settings, **changes):
        bots.append(RunningBot(ScriptedEngine(configured(base, telegram, **changes), models), only=only))
        return bots[-1]

    yield start_bot
    for bot in bots:
        bot.engine.release.set()
        bot.stop()


@pytest.fixture(scope="package")
def _shared_bot(models, tmp_path_factory):
    settings = load_settings(tmp_path_factory.mktemp("bot"))
    stock(settings)
    with strict_telegram() as server:
        bot = RunningBot(ScriptedEngine(configured(settings, server), models))
        yield server, bot
        bot.stop()


@pytest.fixture
def chat(_shared_bot):
    """Telegram, with a bot that many tests share. Each test has its own people."""
    server = _shared_bot[0]
    yield server
    server.fault = lambda method, parameters: None
    violations, server.violations = server.violations, []
    assert violations == []


@pytest.fixture
def bot(_shared_bot):
    return _shared_bot[1]
