import pytest

from engine.answering.quoting import quote
from engine.discourse.parser import Parser
from engine.documents.files import File
from engine.documents.reading import read_file
from engine.trees.mining.cues import urgency_of
from engine.trees.mining.miner import mine


@pytest.fixture(scope="module")
def paths_of(models):
    parser = Parser(models.folder)

    def paths_of(markdown):
        (document,) = read_file(File("leaflet.md", "leaflet.md", f"# Leaflet\n\n{markdown}".encode()))
        return {quote(document.text, path.quote): path for path in mine(document, parser)[1]}

    return paths_of


def test_an_urgent_heading_governs_a_list_with_a_lead_in_of_its_own(paths_of):
    paths = paths_of("## Call 999\n\nIf you have a lump and:\n\n- it feels hot\n- it is hard\n")
    path = paths["Call 999 … If you have a lump and: … it is hard"]
    assert (path.decision.text, path.urgency, path.premises[-1].node.text) == ("Call 999", 3, "it is hard")


def test_an_item_is_never_cut_from_its_dont(paths_of):
    assert "Don't … scratch it" in paths_of("## Don't\n\n- scratch it\n- share towels\n")


def test_rival_branches_in_one_sentence_become_paths_of_their_own(paths_of):
    paths = paths_of("Children under 6 years take 5 mg; children 6 to 11 years take 10 mg.")
    assert [("5 mg" in text, "10 mg" in text) for text in paths] == [(True, False), (False, True)]


def test_a_leading_condition_is_found_when_the_decision_has_two_verbs(paths_of):
    (path,) = paths_of("If your voice has been hoarse for 2 weeks or less, rest it and breathe in steam.").values()
    assert [bounds.high for premise in path.premises for bounds in premise.ranges] == [14]


def test_chains_keep_their_modalities(paths_of):
    text = (
        "Diet and weight loss may bring normal blood sugar without medicine, but symptoms can return even in remission."
    )
    (path,) = paths_of(text).values()
    nodes = [*(premise.node for premise in path.premises), path.decision]
    assert [node.entity for node in nodes if node.modality == "may"] == ["blood sugar", "symptom"]
    assert ("blood sugar", "normal") in {(node.entity, node.attribute) for node in nodes}
    assert any("remission" in node.text for node in nodes[:-1])


def test_an_item_that_is_only_an_if_is_a_condition_of_its_lead_in(paths_of):
    path = paths_of("## See a GP\n\n- if it has not cleared up after 2 weeks\n")[
        "See a GP … if it has not cleared up after 2 weeks"
    ]
    assert (path.decision.text, path.premises[-1].ranges[0].low) == ("See a GP", 14)


def test_a_title_above_a_repeated_header_governs_its_rows(paths_of):
    doses = [("Adults", "9 mg"), ("Children", "2 mg")]
    parts = (f"<tr><td colspan=2>{who}<tr><th>Use<th>Dose<tr><td>Pain<td>{dose}" for who, dose in doses)
    paths = paths_of(f"<table>{''.join(parts)}</table>")
    assert list(paths) == [f"{who} … Use … Dose … Pain … {dose}" for who, dose in doses]


@pytest.mark.parametrize(
    ("decision", "urgency"),
    [
        ("Go to hospital immediately", 3),
        ("Take the child to the nearest hospital at once", 3),
        ("Refer immediately", 3),
        ("Arrange immediate transfer", 3),
        ("Refer the patient urgently", 2),
        ("Needs same-day specialist assessment", 2),
        ("You do not need to go to hospital immediately", 0),
        ("Do not refer immediately", 0),
        ("Take the immediate-release tablet with food", 0),
        ("Transfer the solution immediately to the bag", 0),
    ],
)
def test_a_guideline_s_words_for_urgent_referral(decision, urgency):
    assert urgency_of(decision) == urgency
