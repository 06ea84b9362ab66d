import json
import subprocess
import sys

from bot.cli.main import main
from engine.documents.reading import read_paths
from engine.library import workers
from engine.library.importing import add_documents, remove_documents
from engine.library.library import open_library
from tests.conftest import ROOT
from tests.library.building import add, document

LEAFLET = "# Gout\n\nIf your toe is swollen, see a doctor.\n"


def lines(capsys):
    return [json.loads(line) for line in capsys.readouterr().out.splitlines()]


def test_add_list_show_and_remove(tmp_path, capsys):
    (tmp_path / "gout.md").write_text(LEAFLET)
    assert main(["library", "add", str(tmp_path / "gout.md"), str(tmp_path / "no.md"), "--audience", "clinician"]) == 1
    output = capsys.readouterr()
    assert "Added 1 document.\nThey hold 1 passage, 1 chain, 1 tree." in output.out
    assert "no.md" in output.err
    main(["library", "list", "--json"])
    assert [(line["id"], line["audience"]) for line in lines(capsys)] == [("gout", "clinician")]
    main(["tree", "list", "--json"])
    (tree,) = lines(capsys)
    assert main(["tree", "show", tree["id"][:-3]]) == 0
    assert "see a doctor" in capsys.readouterr().out
    assert main(["tree", "export", "nothing"]) == 1
    assert main(["library", "remove", "gout"]) == 0
    capsys.readouterr()
    main(["library", "list", "--json"])
    assert lines(capsys) == []


def test_a_chain_and_its_concession_are_in_one_tree_with_their_modalities(settings, tmp_path):
    (tmp_path / "diabetes.md").write_text(
        "# Diabetes\n\nIf you change your diet and lose weight, you may reach normal blood sugar without medicine. "
        "However, symptoms can return even if you are in remission."
    )
    add_documents(settings, read_paths([tmp_path]))
    (listing,) = (library := open_library(settings)).trees()
    ends = [branch.step.premise.node for _, branch in library.tree(listing.id).walk() if branch.ending]
    assert [(node.entity.split()[-1], node.modality) for node in ends] == [("sugar", "may"), ("symptom", "may")]


def test_the_sample_is_in_use_only_while_the_library_is_empty(settings):
    sample = open_library(settings)
    assert sample.is_sample
    assert len(sample.entries) >= 20
    assert all(sample.compiled(entry.id).document.sample for entry in sample.entries)
    add(settings, document("gout", "Rest the toe"))
    assert sample.stale()
    assert [entry.id for entry in open_library(settings).entries] == ["gout"]
    remove_documents(settings, ["gout"])
    assert open_library(settings).is_sample


def test_worker_processes_compile_a_big_import(settings, tmp_path, monkeypatch):
    monkeypatch.setattr(workers, "CHARACTERS_WORTH_WORKERS", 0)
    for name in ("one", "two"):
        (tmp_path / f"{name}.md").write_text(LEAFLET)
    summary = add_documents(settings, read_paths([tmp_path]))
    assert (summary.added, summary.chains, summary.trees) == (("one", "two"), 2, 1)


def test_listing_loads_nothing_heavy(settings):
    add(settings, document("gout", "Rest the toe"))
    script = "import sys; from bot.cli.main import main; main(['library', 'list']); print(*sys.modules)"
    words = subprocess.run([sys.executable, "-c", script], cwd=ROOT, capture_output=True, text=True).stdout.split()
    assert "gout" in words
    assert not {"numpy", "scipy", "spacy", "torch", "onnxruntime"} & set(words)
