from functools import partial
from pathlib import Path

import pytest

from tests.answering.talking import Chat, engine_with

DOCUMENTS = Path(__file__).parent / "documents"


@pytest.fixture(scope="package")
def engine(models, tmp_path_factory):
    with engine_with(models, tmp_path_factory, DOCUMENTS / "everyone", DOCUMENTS / "clinician") as engine:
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
