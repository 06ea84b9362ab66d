import pytest

from engine.documents.model import Product
from tests.library.building import add, document, library_of

HEADACHE = "headache lasting: take some zorvex"
SIDE_EFFECT = "Effects include mild constipation"


@pytest.fixture
def library(settings):
    label = document("zorvex", SIDE_EFFECT, product=Product("Zorvex", form="tablet"))
    add(settings, label, audience="clinician")
    return library_of(
        settings,
        document("headache", HEADACHE),
        document("flu", "headache sudden: lie down", title="Headache"),
        document("constipation", "Eat fibre"),
        document("verruca", "Patience helps"),
    )


def test_the_same_tree_comes_before_the_label_of_a_medicine_that_is_mentioned(library):
    linked = library.linked_documents("headache", f"headache/{HEADACHE}", ["headache"], 5)
    assert linked == [("flu", "tree"), ("zorvex", "lattice")]
    assert library.linked_documents("headache", f"headache/{HEADACHE}", [], 1) == [("flu", "tree")]


def test_a_side_effect_leads_to_its_leaflet(library):
    assert library.linked_documents("zorvex", f"zorvex/{SIDE_EFFECT}", [], 5) == [("constipation", "lattice")]


def test_a_concept_of_the_question_links_nothing_unless_both_trees_have_it(library):
    assert library.linked_documents("verruca", "verruca/Patience helps", ["constipation"], 5) == []
    assert library.linked_documents("verruca", "gone", ["constipation"], 5) == []


def test_a_medicine_meets_its_class_but_not_its_siblings(settings):
    labels = [document(name, "Swallow whole", product=Product(name)) for name in ("ibuprofen", "naproxen")]
    library = library_of(settings, *labels, document("gout", "NSAIDs help"), document("sprain", "Advil helps"))
    assert library.linked_documents("sprain", "sprain/Advil helps", [], 5) == [
        ("ibuprofen", "lattice"),
        ("gout", "lattice"),
    ]
    assert library.linked_documents("gout", "gout/NSAIDs help", ["naproxen"], 1) == [("naproxen", "lattice")]


def test_clinician_documents_are_left_out_on_request(library):
    assert library.linked_documents("headache", f"headache/{HEADACHE}", [], 5, clinician_documents=False) == [
        ("flu", "tree")
    ]
    assert "Zorvex" in repr(library.topics())
    assert "zorvex" not in repr(library.topics(clinician_documents=False)).lower()


def test_topics_group_by_concept_and_hold_each_document_once(settings):
    titles = ["Ear infections", "Nail infection", "Ear wax", "Chest infection", "Back pain", "Knee pain"]
    titles += ["Gout", "Mumps", "Flu"]
    topics = library_of(settings, *(document(f"d{n}", "Rest", title=title) for n, title in enumerate(titles))).topics()
    assert [(topic.name, [child.name for child in topic.children]) for topic in topics[:2]] == [
        ("Infections", ["Chest infection", "Ear infections", "Nail infection"]),
        ("Pain", ["Back pain", "Knee pain"]),
    ]
    assert sorted(id for topic in topics for id in topic.documents) == [f"d{n}" for n in range(len(titles))]
