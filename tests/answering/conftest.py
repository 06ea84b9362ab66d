from functools import partial
from pathlib import Path

import pytest

from engine.api import Engine
from engine.settings import load_settings
from tests.answering.talking import Chat

DOCUMENTS = Path(__file__).parent / "documents"


@pytest.fixture(scope="package")
def engine(models, tmp_path_factory):
    """Its documents are invented, and are no medical advice."""
    with Engine(load_settings(home=tmp_path_factory.mktemp("answering")), models=models) as engine:
        for audience in ("everyone", "clinician"):
            assert not engine.add_documents(DOCUMENTS / audience, audience=audience).skipped
        yield engine


@pytest.fixture
def chat(engine):
    return partial(Chat, engine)


@pytest.fixture
def say(chat):
    return chat().say


@pytest.fixture
def consult(chat):
    return chat(role="clinician").say
