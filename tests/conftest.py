import os
from pathlib import Path

import pytest

from engine.settings import load_settings

ROOT = Path(__file__).parents[1]
SHARED = ROOT.parent / "shared"


def isolate(patch, folder):
    """Point every setting that names a person's data at `folder`. Only the downloaded models stay shared."""
    for name in list(os.environ):
        if name.startswith("DECTSUP_") and name != "DECTSUP_MODELS__FOLDER":
            patch.delenv(name)
    patch.setenv("DECTSUP_HOME", str(folder / "home"))
    patch.setenv("DECTSUP_PRIVACY__KEY_FILE", str(folder / "key"))
    for name in ("TELEGRAM__API_URL", "SOURCES__MEDQUAD_URL", "SOURCES__MEDLINEPLUS_URL", "SOURCES__DAILYMED_URL"):
        patch.setenv(f"DECTSUP_{name}", "http://127.0.0.1:9")


@pytest.fixture(scope="session", autouse=True)
def _isolated_session(tmp_path_factory):
    with pytest.MonkeyPatch.context() as patch:
        isolate(patch, tmp_path_factory.mktemp("session"))
        yield


@pytest.fixture(autouse=True)
def _isolated_test(_isolated_session, monkeypatch, tmp_path_factory):
    # Only the home changes: the key stays the session's, so fixtures of any scope can read each other's journals.
    monkeypatch.setenv("DECTSUP_HOME", str(tmp_path_factory.mktemp("home")))


@pytest.fixture
def settings():
    return load_settings()


@pytest.fixture
def journal(settings):
    from engine.journal.journal import open_journal

    opened = open_journal(settings)
    yield opened
    opened.redis.close()


@pytest.fixture(scope="session")
def shared():
    if not SHARED.is_dir():
        pytest.skip("needs the data in ../shared")
    return SHARED


@pytest.fixture(scope="session")
def models(_isolated_session):
    from engine.models.models import Models

    return Models(load_settings().models.folder)


@pytest.fixture
def sample_engine(settings, models):
    """An engine with this test's own home and journal. The sample library is compiled once, beside the models."""
    from engine.api import Engine

    with Engine(settings, models=models) as engine:
        yield engine
