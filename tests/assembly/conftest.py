import shutil
from dataclasses import replace
from pathlib import Path

import pytest

import engine.library
from engine.answering.reply import Request
from engine.api import Engine
from engine.conversation.model import Conversation
from engine.settings import load_settings

DOCUMENTS = Path(__file__).parent / "documents"  # Invented, and no medical advice.
SAMPLE = Path(engine.library.__file__).with_name("sample")
LEAFLETS = ("cough", "constipation", "sore-throat", "hay-fever", "paracetamol", "sprains")


@pytest.fixture(scope="package")
def home(models, tmp_path_factory):
    folder = tmp_path_factory.mktemp("assembly")
    with Engine(load_settings(home=folder), models=models) as built:
        built.add_documents([DOCUMENTS / "library/warfarin.md", *(SAMPLE / f"{name}.md" for name in LEAFLETS)])
        built.add_documents(DOCUMENTS / "library/velmarin.md", audience="clinician")
    return folder


@pytest.fixture(scope="package")
def fixed(home, models):
    """For tests that change nothing."""
    with Engine(load_settings(home=home), models=models) as opened:
        yield opened


@pytest.fixture
def own(home, settings, models):
    """With a copy of the library, and a journal of its own."""
    shutil.copytree(home / "library", settings.home / "library")
    with Engine(settings, models=models) as opened:
        yield opened


def ask(engine, text, *, role="patient", crisis=False, clinician_documents=True, **options):
    """Every reply is checked for valid passage numbers and verbatim quotes."""
    request, conversation = Request(text, role=role), replace(Conversation(), crisis=crisis)
    reply = engine.respond(request, conversation, clinician_documents=clinician_documents, **options).reply
    for part in (*reply.chain, *reply.also, *reply.cautions):
        assert all(piece in reply.passages[part.passage].text for piece in part.text.split(" … "))
    assert not reply.answer or all(piece in reply.passages[0].text for piece in reply.answer.split(" … "))
    assert len({(cited.document, cited.start, cited.end) for cited in reply.passages}) == len(reply.passages)
    return reply


def shown(reply):
    return " ".join([reply.answer or "", *(quote.text for quote in reply.also)])
