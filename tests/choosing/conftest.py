import re
from contextlib import ExitStack
from dataclasses import replace

import pytest

from engine.api import Engine
from tests.answering.conftest import DOCUMENTS
from tests.answering.talking import engine_with
from tests.choosing.server import ChatServer


def picking(words, verdict="answer"):
    """A model that always names the line with these words."""
    return lambda ballot: {
        "verdict": verdict,
        "ids": re.findall(rf"^ *([BQ]\d+) .*{re.escape(words)}", ballot, re.MULTILINE)[:1],
    }


def with_model(settings, **changes):
    return replace(settings, large_model=replace(settings.large_model, **changes))


@pytest.fixture(scope="package")
def built_in(models, tmp_path_factory):
    """An engine without a large model."""
    with engine_with(models, tmp_path_factory, DOCUMENTS / "everyone", DOCUMENTS / "clinician") as engine:
        yield engine


@pytest.fixture
def server():
    with ChatServer(lambda ballot: {"verdict": "none", "ids": []}) as server:
        yield server


@pytest.fixture
def start(built_in, server):
    """Starts an engine on the same library, which is always in doubt unless it is told otherwise."""
    usual = {"name": "openai:any", "url": f"{server.url}/v1", "sure_from": 1}
    with ExitStack() as stack:

        def start_engine(**changes):
            engine = Engine(with_model(built_in.settings, **usual | changes), models=built_in.models)
            engine._answerer = built_in._answerer  # Only so that it loads once.
            return stack.enter_context(engine)

        yield start_engine


@pytest.fixture
def engine(start):
    return start()


def consulted(engine):
    """What the journal says of the last reply."""
    return engine.journal.get(engine.journal.last_id()).large_model
