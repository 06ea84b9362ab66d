"""A home folder of format 1 is committed beside this file. Every later version must still open it whole."""

import shutil
from pathlib import Path

import pytest

from engine.api import Engine
from engine.growth.grow import Growth, grow
from engine.growth.grown import grown_paths, quotes
from engine.journal.journal import open_journal
from engine.library.catalogue import list_documents
from engine.library.folder import Folder
from engine.library.importing import stored_document
from engine.library.library import open_library
from engine.library.recipes import is_outdated
from engine.library.upgrading import upgrade
from engine.models.models import Models
from engine.settings import load_settings
from tests.library.building import add, document

HOME = Path(__file__).with_name("home_format_1")
KEY = "the key of the stored test home, which guards nothing"


@pytest.fixture
def stored(settings, monkeypatch):
    shutil.copytree(HOME, settings.home, dirs_exist_ok=True)
    monkeypatch.setenv("DECTSUP_PRIVACY__KEY", KEY)
    return load_settings()


def test_its_documents_indexes_trees_and_reserve_open(stored):
    library = open_library(stored)
    assert [(entry.id, entry.audience) for entry in library.entries] == [("fever", "everyone"), ("ward", "clinician")]
    fever = library.compiled("fever")
    signals = library.signals(["babi"], fever.passage_vectors[0])
    assert (signals.text_keywords.argmax(), signals.passage_meaning[0]) == (0, pytest.approx(1, abs=0.01))
    members = [member for tree in library.trees() for member in library.tree(tree.id).members]
    assert {member.path for member in members} == {*fever.paths, *library.compiled("ward").paths}
    assert [found.id for found in library.reserve(["toe"], 3)] == ["gout"]
    assert add(stored, document("mumps", "Stay at home")).added == ("mumps",)
    assert len(open_library(stored).entries) == 3


@pytest.mark.parametrize("upgraded", [False, True])
def test_its_journal_and_grown_paths_open(stored, upgraded):
    if upgraded:
        assert upgrade(stored)
    journal, library = open_journal(stored), open_library(stored)
    with journal.redis:
        assert [entry.reply.kind for entry in journal.after(0)] == ["answer", "no_answer"]
        assert "3 months" in journal.get(1).reply.passages[0].text
        (grown,) = grown_paths(journal, library)
        assert "3 months" in " ".join(quotes(grown, library))
        assert grow(stored, journal) == Growth()


def test_it_still_answers_and_keeps_the_words_that_were_stored(stored, models):
    with Engine(stored, models=models) as engine:
        assert engine.journal.get(2).question == "What is the capital of Peru?"
        assert "more than 5 days" in engine.ask("I have had a fever for a week. What should I do?").answer
        assert not is_outdated(Folder.of(stored))


def test_it_is_analysed_again_from_its_stored_text_with_its_stored_vectors(stored, monkeypatch):
    def documents():
        return [stored_document(stored, record.entry.id)[1] for record in list_documents(stored)]

    before, old = documents(), open_library(stored)
    known = {text for entry in old.entries for text in old.compiled(entry.id).texts}
    embedded, embed = [], Models.embed
    monkeypatch.setattr(Models, "embed", lambda self, texts: embedded.extend(texts) or embed(self, texts))
    assert upgrade(stored)
    library = open_library(stored)
    assert documents() == before
    assert known.isdisjoint(embedded)
    assert [entry.id for entry in library.entries] == ["fever", "ward"]
    assert [found.id for found in library.reserve(["toe"], 3)] == ["gout"]
    assert all(library.tree(library.tree_now(tree.id)) for tree in old.trees())
