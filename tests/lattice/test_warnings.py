import pytest

from engine.documents.model import Product
from tests.library.building import add, document, library_of


def label(id, *lines, ingredients=()):
    return document(id, *lines, product=Product(id, ingredients or (id,)))


@pytest.fixture
def library(settings):
    add(settings, label("lithium", "Avoid ibuprofen"), audience="clinician")
    return library_of(
        settings,
        label("warfarin", "Avoid NSAIDs"),
        label("apixaban", "Avoid naproxen"),
        label("digoxin", "The box is like that of ibuprofen"),
        label("zorvex", "Avoid quillamine"),
        label("quillamine", "Swallow whole"),
        label("duo", "Avoid alcohol", ingredients=("oxycodone", "acetaminophen")),
        label("solo", "Avoid alcohol", ingredients=("paracetamol",)),
        document("headache", "Avoid codeine"),
        document("thumb", "Avoid codeine", title="Thumb pain"),
        document("cuts", "Avoid warfarin with ibuprofen"),
    )


@pytest.mark.parametrize(
    ("own", "others", "found"),
    [
        pytest.param(["warfarin"], ["ibuprofen"], ["warfarin"], id="its class, and only on the subject"),
        pytest.param(["apixaban"], ["ibuprofen"], [], id="not a sibling"),
        pytest.param(["digoxin"], ["ibuprofen"], [], id="not a tree that only informs"),
        pytest.param(["warfarin", "lithium"], ["ibuprofen"], ["lithium", "warfarin"], id="the nearer first"),
        pytest.param(["warfarin", "digoxin"], [], ["warfarin"], id="any warning"),
        pytest.param(["warfarin"], ["warfarin", "gout"], [], id="a subject is no link to itself"),
        pytest.param(["migraine"], ["codeine"], ["headache"], id="the nearest kind"),
        pytest.param(["headache"], ["codeine"], ["headache"], id="not so wide a kind as pain"),
        pytest.param(["acetaminophen"], ["alcohol"], ["solo", "duo"], id="a combination last"),
        pytest.param(["Percocet"], ["alcohol"], ["duo", "solo"], id="each ingredient"),
        pytest.param(["zorvex"], ["quillamine"], ["zorvex"], id="medicines that only the library knows"),
        pytest.param([], ["ibuprofen"], [], id="nothing of their own"),
        pytest.param(["", "unheard of"], [""], [], id="unknown names"),
    ],
)
def test_the_documents_that_warn_a_person(library, own, others, found):
    assert library.warning_documents(own, others, 5) == found


def test_the_limit_counts_only_what_the_reader_may_see(library):
    own = ["warfarin", "lithium"]
    assert library.warning_documents(own, ["ibuprofen"], 1) == ["lithium"]
    assert library.warning_documents(own, ["ibuprofen"], 1, clinician_documents=False) == ["warfarin"]
