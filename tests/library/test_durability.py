import gc
import json
import signal
import subprocess
import sys
import threading

import pytest

from engine.errors import DecTSupError
from engine.library.catalogue import is_empty
from engine.library.folder import FORMAT, Folder
from engine.library.importing import remove_documents
from engine.library.library import open_library
from tests.conftest import ROOT
from tests.library.building import add, compile, document, library_of

COUGH = document("cough", "Rest and drink fluids")
MORE = [document(name, f"About {name} " * 20) for name in ("gout", "mumps", "rash")]
IMPORT = """
import os, resource, signal
from engine.library import folder
from engine.settings import load_settings
from engine.trees import planting
from tests.library.building import add, compile
from tests.library.test_durability import MORE
planting._medicines = lambda text: []  # Slow to load, and beside the point here.
die = lambda *_: os.kill(os.getpid(), signal.SIGKILL)
{fault}
add(load_settings(), *MORE, compile=compile)
"""


def interrupted(fault):
    command = [sys.executable, "-B", "-c", IMPORT.format(fault=fault)]
    return subprocess.run(command, cwd=ROOT, capture_output=True, text=True)


def finish(settings):
    """Checks that the old library is whole, imports again, and returns what had to be compiled."""
    library = open_library(settings)
    assert [library.compiled(entry.id).document for entry in library.entries] == [COUGH]
    del library
    compiled = []
    add(settings, *MORE, compile=lambda source: compiled.append(source.id) or compile(source))
    assert len(open_library(settings).entries) == 4
    assert len(list(Folder.of(settings).snapshots.iterdir())) == 1
    return compiled


@pytest.mark.parametrize(
    ("fault", "left"),
    [
        ("compile = lambda d, real=compile: die() if d.id == 'rash' else real(d)", ["rash"]),
        ("folder.Folder.publish = die", []),
    ],
)
def test_a_killed_import_leaves_the_library_whole_and_resumes(settings, fault, left):
    add(settings, COUGH)
    assert interrupted(fault).returncode == -signal.SIGKILL
    assert finish(settings) == left


@pytest.mark.parametrize("room", [1000, 0])
def test_a_full_disk_leaves_the_library_whole(settings, room):
    add(settings, COUGH)
    limit = f"resource.setrlimit(resource.RLIMIT_FSIZE, ({room}, {room}))"
    # With some room the disk fills while compiling; with none, when the indexes are written.
    when = "d.id == 'mumps'" if room else "d.id == 'rash'"
    late = f"from engine.library.draft import Draft; put = Draft.put; Draft.put = lambda s, c: (put(s, c), (d := c.document) and {when} and {limit})"  # noqa: E501
    assert "Free some disk space" in interrupted(late).stderr.splitlines()[-1]
    assert finish(settings) == (["rash"] if room else [])


def test_two_imports_at_once_both_land(settings):
    waiting = threading.Event()
    second = threading.Thread(
        target=add,
        args=(settings, *MORE),
        kwargs={"progress": lambda stage, *_: stage == "waiting" and waiting.set()},
    )

    def compile_while_the_other_starts(source):
        second.start()
        assert waiting.wait(60)
        return compile(source)

    add(settings, COUGH, compile=compile_while_the_other_starts)
    second.join()
    assert [entry.id for entry in open_library(settings).entries] == ["cough", "gout", "mumps", "rash"]


def test_an_open_snapshot_outlives_its_replacement_and_is_then_swept(settings):
    old = library_of(settings, COUGH, MORE[0])
    remove_documents(settings, ["cough"])
    add(settings, MORE[1])
    assert old.stale()
    assert old.tree_of("cough", old.compiled("cough").paths[0].id).name == "Cough: overview"
    del old
    gc.collect()
    add(settings, MORE[2])
    folder = Folder.of(settings)
    assert (len(list(folder.snapshots.iterdir())), len(list(folder.compiled.iterdir()))) == (1, 3)


@pytest.mark.parametrize("use", [open_library, is_empty, lambda settings: add(settings, *MORE)])
def test_a_newer_format_is_refused_and_left_alone(settings, use):
    add(settings, COUGH)
    (settings.home / "library" / "current.json").write_text(json.dumps({"format": FORMAT + 1}))
    with pytest.raises(DecTSupError, match="Upgrade DecTSup"):
        use(settings)
    assert len(list(Folder.of(settings).snapshots.iterdir())) == 1


@pytest.mark.parametrize("file", ["catalogue.sqlite", "names.msgpack", "idf.npy", "../../current.json"])
def test_damage_is_named(settings, file):
    add(settings, COUGH)
    (Folder.of(settings).current().path / file).write_bytes(b"damaged " * 100)
    with pytest.raises(DecTSupError, match="damaged"):
        open_library(settings)
