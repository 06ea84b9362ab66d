import errno
import subprocess
import sys
import threading
from dataclasses import replace

import filelock
import pytest

from bot.cli.main import main
from engine.api import Engine
from engine.documents.model import Details
from engine.errors import DecTSupError
from engine.growth.promotion import Busy, promote
from engine.library import compiled_files, draft, upgrading
from engine.library.catalogue import list_documents
from engine.library.folder import Folder
from engine.library.importing import edit_document, stored_document
from engine.library.library import open_library
from engine.library.recipes import COMPILER_FILES, PLANTER_FILES, is_outdated
from tests.conftest import ROOT
from tests.library.building import add, compile, document, new_version, upgraded
from tests.library.test_changes import refuse

COUGH, RASH = document("cough", "fever high: see a doctor"), document("rash", "Keep the skin cool")


@pytest.fixture(autouse=True)
def _library(settings):
    add(settings, COUGH)
    add(settings, RASH, audience="clinician")


def noting(compiled):
    return lambda source: compiled.append(source.id) or compile(source)


def test_every_document_is_analysed_again_once_and_keeps_what_was_set(settings, monkeypatch):
    def stored():
        found = [stored_document(settings, name) for name in ("cough", "gout", "rash")]
        return [(record.content, bool(record.key), record.local, source) for record, source in found]

    add(settings, document("gout", "Raise the toe"), reserve=True)
    edit_document(settings, "cough", lambda _: Details(aliases=("tickle",), review_date="2040"), local=True)
    before, compiled = stored(), []
    new_version(monkeypatch)
    monkeypatch.setattr(draft, "content_hash", lambda source: "as when a document gains a field")
    assert upgraded(settings, noting(compiled))
    assert not upgraded(settings, refuse)
    assert (compiled, stored()) == (["cough", "rash"], before)
    assert [found.id for found in open_library(settings).reserve(["toe"], 3)] == ["gout"]
    assert len(list(Folder.of(settings).compiled.iterdir())) == 2


def test_a_change_to_the_trees_alone_compiles_nothing(settings, monkeypatch):
    (old,) = [tree.id for tree in open_library(settings).trees() if "cough" in tree.documents]
    plant = draft.plant
    for version in ("a", "b"):
        new_version(monkeypatch, trees_only=True)
        monkeypatch.setattr(
            draft, "plant", lambda *given, v=version: [replace(p, tree=v + p.tree) for p in plant(*given)]
        )
        assert upgraded(settings, refuse)
    library = open_library(settings)
    assert (library.tree_now(old), library.tree_now("unknown")) == (f"b{old}", None)
    assert main(["tree", "show", old]) == 0


def test_an_interrupted_upgrade_leaves_the_library_whole_and_resumes(settings, monkeypatch):
    new_version(monkeypatch)
    library, compiled = open_library(settings), []
    with pytest.raises(DecTSupError, match="rash was compiled"):
        upgraded(settings, lambda source: refuse(source) if source.id == "rash" else compile(source))
    assert not library.stale() and library.compiled("cough").document == COUGH
    assert upgraded(settings, noting(compiled))
    assert compiled == ["rash"]


def test_of_two_that_start_together_one_does_the_work(settings, monkeypatch):
    new_version(monkeypatch)
    waiting, outcomes = threading.Event(), []
    monkeypatch.setattr(upgrading, "_say", lambda line: line == upgrading.WAITING and waiting.set())
    second = threading.Thread(target=lambda: outcomes.append(upgraded(settings, refuse)))

    def compile_while_the_other_starts(source):
        if source.id == "cough":
            second.start()
        assert waiting.wait(60)
        return compile(source)

    assert upgraded(settings, compile_while_the_other_starts)
    second.join()
    assert outcomes == [False]


def test_a_document_that_the_new_code_fails_on_is_named_and_kept(settings, monkeypatch, capsys):
    paths = open_library(settings).compiled("cough").paths
    new_version(monkeypatch)
    assert upgraded(settings, lambda source: 1 / 0 if source.id == "cough" else compile(source))
    assert open_library(settings).compiled("cough").paths == paths
    assert "cough: it could not be analysed (ZeroDivisionError" in capsys.readouterr().err

    new_version(monkeypatch, trees_only=True)
    plant = draft.plant
    monkeypatch.setattr(draft, "plant", lambda source, *rest: 1 / 0 if source.id == "cough" else plant(source, *rest))
    assert upgraded(settings, refuse)
    assert open_library(settings).reserve(["fever"], 3) == [COUGH]
    assert "now in the reserve" in capsys.readouterr().err


def test_a_missing_file_stops_the_upgrade_and_loses_no_document(settings, monkeypatch):
    (Folder.of(settings).compiled / compiled_files.key_of(COUGH)).unlink()
    new_version(monkeypatch)
    with pytest.raises(DecTSupError, match="damaged"):
        upgraded(settings)
    assert len(list_documents(settings)) == 2


@pytest.mark.parametrize("code", [errno.EROFS, errno.EACCES])
def test_a_read_only_home_says_what_to_do(settings, monkeypatch, capsys, code):
    def deny(*_, **__):
        raise OSError(code, "Not writable")

    monkeypatch.setattr(filelock.FileLock, "acquire", deny)
    assert main(["tree", "list"]) == 0
    new_version(monkeypatch)
    assert (main(["library", "list"]), main(["library", "show", "cough"]), main(["tree", "list"])) == (0, 0, 1)
    assert "Run `dectsup library upgrade` once where the home folder is writable" in capsys.readouterr().err


def test_an_engine_upgrades_as_it_starts_and_never_while_it_runs(settings, monkeypatch):
    folder = Folder.of(settings)
    with Engine(settings) as running, Engine(settings) as starting:
        assert len(running.library.entries) == 2
        with monkeypatch.context() as newer:
            new_version(newer, trees_only=True)
            open_library(settings)
            assert is_outdated(folder)
            assert starting.library and not is_outdated(folder)
        stamp = folder.stamp()
        assert len(running.library.entries) == 2
        with pytest.raises(Busy):
            promote(settings, ["gout"])
        with pytest.raises(DecTSupError, match="Restart"):
            running.review.supply("Rest.", operator="One", title="Rest")
        assert folder.stamp() == stamp


def test_the_recipe_names_every_module_that_compiling_uses():
    script = "import sys, engine.library.compiler; print(*(m for m in sys.modules if m.startswith('engine.')))"
    used = subprocess.run([sys.executable, "-c", script], cwd=ROOT, capture_output=True, text=True, check=True).stdout
    files = {
        ROOT / f"{module.replace('.', '/')}.py" for module in used.split() if not module.startswith("engine.models")
    }
    named = {file for pattern in COMPILER_FILES for file in (ROOT / "engine").glob(pattern)}
    assert {file.relative_to(ROOT).as_posix() for file in files - named if file.exists()} <= {
        "engine/documents/model.py",
        "engine/errors.py",
    }


def test_the_vocabulary_decides_the_lattice_but_not_the_mining():
    engine = ROOT / "engine"
    mined, planted = ({f for each in files for f in engine.glob(each)} for files in (COMPILER_FILES, PLANTER_FILES))
    assert {*engine.glob("concepts/**/*.yaml"), *engine.glob("lattice/*.py")} <= planted - mined


def test_vectors_of_another_embedder_are_not_reused(settings):
    earlier = compiled_files.earlier(Folder.of(settings), compiled_files.key_of(COUGH))
    assert list(earlier.known_vectors()) == ["Cough"]
    assert replace(earlier, embedder="another").known_vectors() == {}
