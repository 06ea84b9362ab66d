import numpy as np
import pytest

from engine.documents.model import Product
from engine.library import paths
from engine.library.library import open_library
from engine.library.paths import index_of
from tests.library.building import add, compile, document, library_of, new_version

LINES = (
    "Zorvex treats panic disorder (PD)",
    "severe renal impairment: weight 10..20: take 5 mg once daily",
    "asthma: it is contraindicated, even for PD",
)
LABEL = document("label", *LINES, product=Product("Zorvex", ("zorvexamine",)))


@pytest.fixture(autouse=True)
def _without_vectors(monkeypatch):
    """These small libraries have none for their paths."""
    monkeypatch.setattr(paths, "path_vectors", lambda _: (None, None))


def contents(index):
    choices = [index.choices(row) for row in range(len(index.terms))]
    return index.abbreviations, index.terms, index.named, index.acts.tolist(), index.aspects, choices


def test_a_stored_document_is_indexed_without_reading_its_words(settings, monkeypatch):
    library, fresh = library_of(settings, LABEL), index_of(compile(LABEL))
    monkeypatch.setattr(paths, "reading_of", lambda _: pytest.fail("It was read again."))
    stored = index_of(library.compiled("label"))
    assert contents(stored) == contents(fresh)
    assert np.array_equal(stored.traits, fresh.traits)
    assert stored.acts.tolist() == ["inform", "dose", "forbid"]
    assert stored.choices(1)[0].premise.node.text == "severe renal impairment"


def test_a_new_version_of_a_document_is_read_again(settings):
    add(settings, LABEL)
    library = library_of(settings, document("label", "Avoid alcohol"))
    assert list(index_of(library.compiled("label")).naming) == ["alcohol"]


def test_what_other_code_read_is_not_used(settings, monkeypatch):
    add(settings, LABEL)
    new_version(monkeypatch, trees_only=True)
    monkeypatch.setattr(paths, "unpacked", lambda _: pytest.fail("The old reading was used."))
    assert index_of(open_library(settings).compiled("label")).has("asthma")
