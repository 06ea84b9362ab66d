import shutil
from pathlib import Path

import pytest

from engine.api import Engine
from engine.journal.actions import Correction
from engine.settings import load_settings
from tests.assembly.conftest import DOCUMENTS, SAMPLE

LEAFLETS = ("cough", "sore-throat", "hay-fever", "paracetamol", "sprains")


@pytest.fixture(scope="package")
def home(models, tmp_path_factory):
    folder = tmp_path_factory.mktemp("corrections")
    with Engine(load_settings(home=folder), models=models) as built:
        built.add_documents([Path(__file__).with_name("documents"), *(SAMPLE / f"{name}.md" for name in LEAFLETS)])
        built.add_documents(DOCUMENTS / "library/velmarin.md", audience="clinician")
    return folder


@pytest.fixture
def engine(home, settings, models):
    shutil.copytree(home / "library", settings.home / "library")
    with Engine(settings, models=models) as opened:
        yield opened


def logged(engine, question, **options):
    engine.ask(question, keep_text=True, **options)
    return (engine.journal.last_id(),)


def path_with(engine, document, words):
    compiled = engine.library.compiled(document)
    return next(path.id for path in compiled.paths if words in path.quote[-1].of(compiled.document.text))


def pointing(engine, question, document, words, **options):
    return Correction("point", logged(engine, question, **options), document, path_with(engine, document, words))


def decide(engine, correction, operator="One", **options):
    return engine.review.decide(correction, operator=operator, **options)


def teach(engine, question, document, words, **options):
    return decide(engine, pointing(engine, question, document, words, **options))
