import pytest

from engine.documents.model import Product
from tests.library.building import add, document, library_of

HIGH = "sugar high: drink water"


def tree_of(library, source, line, **options):
    return library.tree_of(source, f"{source}/{line}", **options)


def sides(library, source, line):
    return {negation.form: negation.status for negation in library.negations(tree_of(library, source, line))}


def test_chains_on_one_subject_merge_across_passages_and_documents(settings):
    one = document("diabetes", HIGH, "sugar low: eat sweets")
    two = document("travel", "Sugar high: ketones present: get help", title="Diabetes")
    tree = tree_of(library_of(settings, one, two), "diabetes", HIGH)
    high, low = tree.branches
    assert high.wordings == ("sugar high", "Sugar high")
    assert [child.wordings for child in high.children] == [("drink water",), ("ketones present",)]
    (edge,) = low.children[0].edges
    assert (edge.entity, edge.phrase, edge.relation) == ("sugar", "low", "condition")
    assert edge.units == ("sugar low", "eat sweets")
    assert all(e.entity and e.phrase and e.relation and all(e.units) for _, b in tree.walk() for e in b.edges)


def test_nodes_that_differ_in_a_number_or_a_negation_stay_apart(settings):
    lines = ["fever lasting 3 days: rest", "fever lasting 7 days: get help", "no fever lasting 3 days: go out"]
    lines += ["fever lasting 3 days with a rash: lie down", "fever lasting > 3 days: stay in"]
    assert len(tree_of(library_of(settings, document("flu", *lines)), "flu", lines[0]).branches) == 5


@pytest.mark.parametrize(
    ("one", "two"),
    [
        ({"product": Product("Citalopram")}, {"product": Product("Escitalopram")}),
        ({"product": Product("Zorvex", form="tablet")}, {"product": Product("Zorvex", form="injection")}),
        ({"title": "Paracetamol"}, {"title": "Ibuprofen"}),
        ({"title": "Zorvex cream"}, {"title": "Zorvex tablets"}),
        ({"title": "Diabetes in children"}, {"title": "Diabetes in adults"}),
        ({"title": "Diabetes (in children)"}, {"title": "Diabetes (in pregnancy)"}),
    ],
)
def test_medicines_forms_and_populations_never_merge(settings, one, two):
    documents = [document(id, HIGH, **fields) for id, fields in (("one", one), ("two", two))]
    library = library_of(settings, *documents)
    assert [member.path.document for member in tree_of(library, "one", HIGH).members] == ["one"]


def test_clinician_documents_and_retired_paths_are_left_out_on_request(settings):
    add(settings, document("protocol", "sugar low: give glucagon", title="Diabetes"), audience="clinician")
    library = library_of(settings, document("diabetes", HIGH))
    assert len(tree_of(library, "diabetes", HIGH).members) == 2
    assert len(tree_of(library, "diabetes", HIGH, clinician_documents=False).members) == 1
    assert tree_of(library, "protocol", "sugar low: give glucagon", clinician_documents=False) is None
    assert tree_of(library, "diabetes", HIGH, retired={f"diabetes/{HIGH}"}) is None
    assert [tree.documents for tree in library.trees(clinician_documents=False)] == [("diabetes",)]


def test_a_negated_sibling_is_open_until_a_passage_on_the_subject_supports_it(settings):
    library = library_of(settings, document("diabetes", HIGH, "no sugar low: carry on"))
    assert sides(library, "diabetes", HIGH) == {"not sugar(high)": "open", "sugar(low)": "open"}
    library = library_of(settings, document("baking", "no sugar high: add more"))
    assert sides(library, "diabetes", HIGH)["not sugar(high)"] == "open"
    library = library_of(settings, document("care", "no sugar high: keep testing", title="Diabetes care"))
    assert sides(library, "diabetes", HIGH)["not sugar(high)"] == "supported"


def test_support_is_searched_for_in_other_trees_but_must_assume_no_more(settings):
    chain = "sugar high: ketones present: get help"
    library = library_of(settings, document("diabetes", chain, "thirst strong: no ketones present: drink"))
    assert sides(library, "diabetes", chain)["not ketones(present)"] == "open"
    library = library_of(settings, document("tests", "no ketones present: test tomorrow", title="Diabetes tests"))
    assert sides(library, "diabetes", chain)["not ketones(present)"] == "supported"


@pytest.mark.parametrize(
    ("rows", "gaps"),
    [
        (["2..5"], {"weight(< 2)", "weight(> 5)"}),
        (["2..5", "6.."], {"weight(< 2)"}),
        (["0..5", "12.."], {"weight(> 5 and < 12)"}),
        (["..5", "6..11", "12.."], set()),
    ],
)
def test_a_range_leaves_open_what_no_sibling_covers(settings, rows, gaps):
    lines = [f"weight {row}: advice {number}" for number, row in enumerate(rows)]
    found = sides(library_of(settings, document("fever", *lines)), "fever", lines[0])
    assert {label for label, status in found.items() if status == "open"} == gaps


def test_chains_on_different_subjects_do_not_merge(settings):
    line = "symptom lasting: get help"
    library = library_of(settings, document("flu", line), document("gout", line))
    assert [tree.name for tree in library.trees()] == ["Flu: overview", "Gout: overview"]


def test_a_title_that_names_an_aspect_joins_its_subjects_tree(settings):
    titles = ["Gout (Symptoms)", "What are the symptoms of gout?", "Gout: causes"]
    library = library_of(settings, *(document(f"d{n}", f"Line {n}", title=title) for n, title in enumerate(titles)))
    assert {tree.name: tree.documents for tree in library.trees()} == {
        "Gout: symptoms": ("d0", "d1"),
        "Gout: causes": ("d2",),
    }
