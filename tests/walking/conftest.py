from pathlib import Path

import pytest

from tests.answering.talking import Chat, engine_with


@pytest.fixture(scope="package")
def engine(models, tmp_path_factory):
    with engine_with(models, tmp_path_factory, Path(__file__).parent / "documents") as engine:
        yield engine


@pytest.fixture
def consult(engine):
    return Chat(engine, role="clinician").say
