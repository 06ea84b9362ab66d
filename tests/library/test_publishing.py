import io
import zipfile
from dataclasses import replace

import pytest

from engine.documents.model import Details
from engine.errors import DecTSupError
from engine.library import publishing
from engine.library.folder import Folder
from engine.library.importing import stored_document
from engine.library.library import open_library
from engine.library.publishing import Choices, Publisher, version_of
from engine.library.trial import Trial
from tests.library.building import add, document

GOUT = b"# Gout\n\nIf your toe is swollen, take 5 mg of zorbatine.\n"


@pytest.fixture
def publisher(settings):
    add(settings, document("cough", "If it lasts: see a doctor"))
    return Publisher(settings)


def upload(publisher, data=GOUT, name="gout.md", **options):
    (held,) = publisher.upload(name, data, operator="Nurse", **options)
    return held


def publish(publisher, held):
    publisher.publish(held.record.entry.id, seen=version_of(held.record), operator="Lead")


def text(library):
    return library.compiled("gout").document.text


def on_disk(settings, words):
    return any(words in file.read_bytes() for file in Folder.of(settings).root.rglob("*") if file.is_file())


def test_a_draft_is_in_a_trial_alone_until_it_is_published(publisher, settings):
    library = open_library(settings)
    held = upload(publisher)
    publisher.edit_draft(
        "gout", Choices(Details("Acute gout"), "clinician", True), seen=version_of(held.record), operator="Nurse"
    )
    trial = publisher.trial("gout", library)
    assert ([entry.title for entry in trial.entries], trial.local) == (["Cough", "Acute gout"], {"gout"})
    assert trial.compiled("cough") is library.compiled("cough") and "zorbatine" in text(trial)
    assert not library.stale() and open_library(settings).entry("gout") is None

    publish(publisher, publisher.drafts()[0])
    assert trial.stale() and not publisher.drafts()
    library = open_library(settings)
    assert (library.entries, library.local, library.trees()) == (trial.entries, trial.local, trial.trees())
    assert stored_document(settings, "gout")[0].published.operator == "Lead"
    assert [event.kind for event in publisher.events("gout")] == ["publish", "edit", "upload"]
    assert "Title: Gout → Acute gout" in publisher.events()[1].detail


def test_the_published_version_answers_while_the_next_is_a_draft(publisher, settings):
    publish(publisher, upload(publisher))
    seen = version_of(stored_document(settings, "gout")[0])
    publisher.edit("gout", Choices(Details("Acute gout"), "clinician", True), seen=seen, operator="Lead")
    held = upload(publisher, GOUT.replace(b"5 mg", b"6 mg"), "C:\\new\\final.md", replaces="gout")
    assert "5 mg" in text(open_library(settings)) and "6 mg" in text(publisher.trial("gout", open_library(settings)))
    publish(publisher, held)
    library = open_library(settings)
    assert "6 mg" in text(library)
    assert (library.entry("gout").title, library.audience("gout"), library.local) == (
        "Acute gout",
        "clinician",
        {"gout"},
    )


def test_a_file_name_alone_replaces_nothing_and_the_same_words_are_not_held_twice(publisher, settings):
    publish(publisher, upload(publisher))
    assert "in the library has these words" in upload(publisher).reason
    other = GOUT.replace(b"Gout", b"Bunions")
    assert (upload(publisher, other).record.entry.id, publisher.drafts()[0].replaces) == ("gout-2", None)
    with pytest.raises(DecTSupError, match="There is a draft of “Bunions”"):
        upload(publisher, other)


def test_a_step_taken_on_an_old_page_is_refused_with_who_did_what(publisher, settings):
    held = upload(publisher)
    choices = replace(Choices.of(held.record), local=True)
    publisher.edit_draft("gout", choices, seen=version_of(held.record), operator="Pharmacist")
    with pytest.raises(DecTSupError, match="Pharmacist edited “Gout”"):
        publish(publisher, held)
    add(settings, document("gout", "Rest the toe"))
    with pytest.raises(DecTSupError, match="has changed since this draft"):
        publish(publisher, publisher.drafts()[0])
    assert text(open_library(settings)) == "Rest the toe" and publisher.drafts()


def test_a_withdrawn_document_is_a_draft_again_and_a_discarded_one_leaves_no_text(publisher, settings):
    publish(publisher, held := upload(publisher))
    publisher.withdraw("gout", seen=version_of(held.record), operator="Lead")
    assert open_library(settings).entry("gout") is None
    publish(publisher, publisher.drafts()[0])
    assert "zorbatine" in text(open_library(settings))
    publisher.withdraw("gout", seen=version_of(held.record), operator="Lead")
    assert on_disk(settings, b"zorbatine")
    publisher.discard("gout", seen=version_of(held.record), operator="Lead")
    assert not on_disk(settings, b"zorbatine")


def test_a_bad_upload_is_refused_by_name_and_leaves_no_draft(publisher, monkeypatch):
    packed = io.BytesIO()
    with zipfile.ZipFile(packed, "w") as archive:
        archive.writestr("a.md", GOUT)
        archive.writestr("b.md", GOUT + b"\nRest.")
    monkeypatch.setattr(publishing, "MOST_DOCUMENTS", 1)
    for name, data, reason in (
        ("a.md", b"", "a.md is empty"),
        ("a.doc", b"text", "a.doc: its format cannot be read"),
        ("a.pdf", b"text", "Cannot read a.pdf"),
        ("a.zip", packed.getvalue(), "holds more than 1"),
    ):
        with pytest.raises(DecTSupError, match=reason):
            upload(publisher, data, name)
    assert not publisher.drafts()


def test_a_trial_can_leave_documents_out(publisher, settings):
    add(settings, document("rash", "If it spreads: see a doctor"))
    trial = Trial(settings, open_library(settings), without=["cough"])
    assert [entry.id for entry in trial.entries] == ["rash"]
    assert {name for tree in trial.trees() for name in tree.documents} == {"rash"}
