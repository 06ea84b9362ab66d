from pathlib import Path

import pytest

from engine.api import Engine
from engine.settings import load_settings
from tests.answering.talking import Chat


@pytest.fixture(scope="package")
def engine(models, tmp_path_factory):
    """Its documents are invented, and are no medical advice."""
    with Engine(load_settings(home=tmp_path_factory.mktemp("evidence")), models=models) as engine:
        assert not engine.add_documents(Path(__file__).parent / "documents").skipped
        yield engine


@pytest.fixture
def consult(engine):
    return Chat(engine, role="clinician").say
