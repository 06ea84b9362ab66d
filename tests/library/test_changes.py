import json
from dataclasses import replace

import pytest

from bot.cli.importing import import_documents
from engine.documents.reading import Skipped, read_paths
from engine.errors import DecTSupError
from engine.library.catalogue import list_documents
from engine.library.importing import remove_documents
from engine.library.library import open_library
from tests.library.building import add, compile, document, library_of

COUGH = document("cough", "Rest and drink fluids")
RASH = document("rash", "Keep the skin cool")


def ids(settings):
    return [record.entry.id for record in list_documents(settings)]


def refuse(source):
    raise DecTSupError(f"{source.id} was compiled")


def test_unchanged_documents_are_skipped_and_changed_ones_replaced(settings):
    library = library_of(settings, COUGH, RASH)
    assert add(settings, COUGH, RASH, compile=refuse).unchanged == ("cough", "rash")
    assert not library.stale()
    summary = add(settings, document("cough", "Try honey"), RASH)
    assert (summary.added, summary.replaced, summary.unchanged) == ((), ("cough",), ("rash",))
    assert library.stale()
    assert open_library(settings).compiled("cough").document.text == "Try honey"


def test_two_sources_with_one_stem_keep_their_own_ids(settings):
    other = document("cough", "Try honey", origin="elsewhere")
    assert add(settings, COUGH, other).renamed == {"cough-2": "cough"}
    assert add(settings, other, COUGH, compile=refuse).unchanged == ("cough", "cough-2")
    library = library_of(settings, document("cough", "Try lemon", origin="elsewhere"))
    assert [library.compiled(id).document.text for id in ids(settings)] == [COUGH.text, "Try lemon"]
    assert library.compiled("cough-2").paths[0].document == "cough-2"


def test_a_moved_file_is_the_same_document_and_a_copy_is_left_out(settings):
    add(settings, COUGH)
    add(settings, replace(COUGH, origin="moved"))
    add(settings, document("cough", "Try honey", origin="moved"))
    summary = add(settings, RASH, replace(RASH, origin="copy"))
    assert (ids(settings), summary.failed, len(summary.skipped)) == (["cough", "rash"], False, 1)


@pytest.mark.parametrize("together", [True, False])
@pytest.mark.parametrize("versions", [(3, 4), (4, 3)])
def test_the_newest_version_of_a_label_wins(settings, versions, together):
    labels = [document(f"label{n}", f"Version {n}", origin="set-id", version=n) for n in versions]
    for batch in [labels] if together else [[label] for label in labels]:
        add(settings, *batch)
    (entry,) = (library := open_library(settings)).entries
    assert library.compiled(entry.id).document.text == "Version 4"


@pytest.mark.parametrize("versions", [(3, 4), (4, 3), (4, 4), (2, 3, 4)])
def test_every_version_that_is_left_out_is_named(settings, versions):
    labels = [document(f"label{n}", f"Text {n}", origin="set-id", version=v) for n, v in enumerate(versions)]
    for _ in ("first", "again"):
        summary = add(settings, *labels)
        kept = open_library(settings).compiled("label0").document.text
        assert [skip.name for skip in summary.skipped] == [label.id for label in labels if label.text != kept]
        assert not summary.failed


def test_the_report_names_all_that_was_left_out(settings, capsys):
    older = [document(f"old{n}", "Take one", origin="set-id", version=1) for n in range(12)]
    first, newest = (document(f"v{n}", f"Take {n}", origin="set-id", version=n) for n in (2, 3))
    assert import_documents(settings, [first, newest, *older], reserve=True) == 0
    report = capsys.readouterr().out
    assert "Left out 1: displaced by v3, another version in this import, which is stored as v2 (v2)." in report
    assert f"({', '.join(label.id for label in older)})." in report


def test_a_clinician_document_stays_so_until_told_otherwise(settings):
    add(settings, COUGH, audience="clinician")
    assert library_of(settings, document("cough", "Try honey")).audience("cough") == "clinician"
    library = library_of(settings, COUGH, audience="everyone")
    assert library.audience("cough") == library.compiled("cough").document.audience == "everyone"


def test_a_document_leaves_the_reserve_when_added_in_full_and_does_not_go_back(settings):
    add(settings, COUGH, RASH, reserve=True)
    add(settings, COUGH)
    library = library_of(settings, COUGH, RASH, reserve=True)
    assert [entry.id for entry in library.entries] == ["cough"]
    assert library.reserve(["cough", "rash"], 5) == [RASH]


def test_one_bad_document_does_not_cost_the_others(settings):
    summary = add(
        settings, Skipped("x.pdf", "a scan"), COUGH, RASH, compile=lambda d: compile(d) if d == RASH else 1 / 0
    )
    assert (summary.added, summary.failed) == (("rash",), True)
    assert [skip.name for skip in summary.skipped] == ["x.pdf", "cough"]


def test_records_that_left_their_file_leave_the_library(settings, tmp_path):
    file = tmp_path / "faq.jsonl"

    def save(*names, fault=""):
        file.write_text("".join(json.dumps({"id": n, "title": n, "text": f"On {n}"}) + "\n" for n in names) + fault)
        return add(settings, *read_paths([file]), whole_files=True)

    save("one", "two", "three")
    assert save("one", "three", fault='{"id": "two"').removed == ()
    assert save("one", "three").removed == ("two",)
    assert ids(settings) == ["one", "three"]


def test_a_pack_that_was_stored_whole_gives_way_to_its_parts(settings, tmp_path):
    file = tmp_path / "pack.xml"
    file.touch()
    add(settings, document("pack", "Take by day and by night", origin=str(file)))
    parts = [document(f"pack-{part}", f"Take by {part}", origin=f"{file}#{part}") for part in ("day", "night")]
    assert add(settings, *parts, whole_files=True).removed == ("pack",)
    assert ids(settings) == ["pack-day", "pack-night"]


def test_a_hash_in_a_folders_name_removes_nothing(settings, tmp_path):
    folder = tmp_path / "ward.a#2"
    folder.mkdir()
    for name in ("one", "two"):
        (folder / f"{name}.md").write_text(f"# {name}\n\nOn {name}.")
        add(settings, *read_paths([folder / f"{name}.md"]), whole_files=True)
    assert ids(settings) == ["one", "two"]


@pytest.mark.parametrize("reserve", [False, True])
def test_removed_text_leaves_the_disk(settings, reserve):
    add(settings, document("cough", "Withdrawn Advice"), RASH, reserve=reserve)
    remove_documents(settings, ["cough"])
    assert ids(settings) == ["rash"]
    assert not [f for f in settings.home.rglob("*") if f.is_file() and b"Withdrawn Advice" in f.read_bytes()]
    assert open_library(settings).reserve(["withdrawn"], 5) == []


def test_an_unknown_id_removes_nothing(settings):
    add(settings, COUGH, RASH)
    with pytest.raises(DecTSupError, match="Did you mean cough"):
        remove_documents(settings, ["rash", "couhg"])
    assert ids(settings) == ["cough", "rash"]
