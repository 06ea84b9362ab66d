import shutil

import pytest

from engine.api import Engine
from engine.documents.reading import read_paths
from engine.library.importing import add_documents
from engine.settings import load_settings
from tests.cli.conftest import dectsup  # noqa: F401 - a fixture

LEAFLETS = {
    "zolamine": """# Zolamine syrup

## Dosage

| Age | Dose |
|---|---|
| 2 to 5 years | 5 ml twice a day |
| 6 to 11 years | 10 ml twice a day |

## Storage

Keep the bottle in the fridge. If the syrup turns cloudy, throw it away.
""",
    "hiccups": """# Hiccups

## Getting help

If hiccups last more than 2 days, see a doctor.

## Self care

Sip cold water slowly.
""",
}


def add(settings, folder, leaflets):
    for name, text in leaflets.items():
        (folder / f"{name}.md").write_text(text)
    assert not add_documents(settings, read_paths(folder / f"{name}.md" for name in leaflets)).failed


@pytest.fixture(scope="session")
def sources(tmp_path_factory):
    folder = tmp_path_factory.mktemp("leaflets")
    add(load_settings(folder / "home"), folder, LEAFLETS)
    return folder


@pytest.fixture
def engine(sources, settings, models):
    shutil.copytree(sources / "home", settings.home, dirs_exist_ok=True)
    with Engine(settings, models=models) as opened:
        yield opened


@pytest.fixture
def worker(engine, settings, models):
    """Another engine on the same library and Redis."""
    with Engine(settings, models=models) as opened:
        yield opened


@pytest.fixture
def toddler(engine):
    return next(found for found in engine.review.search("zolamine dose 2 to 5 years") if "5 ml" in found.decision)
