import pytest

from engine.answering.composing.quoting import quote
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


def test_a_cells_lines_are_branches_under_their_labels_and_a_strength_is_no_dose(paths_of):
    cell = "Severe<br>Adult 8 mg<br>1–5 years 2 × 3 mg<br>Life-threatening<br>Adult 16 mg<br>1–5 years 9 mg"
    paths = paths_of(f"| Form | Strength | Route | Dose |\n|---|---|---|---|\n| Vial | 4 mg/mL | IV | {cell} |\n")
    row = "Form … Vial … Strength … 4 mg/mL … Route … IV … Dose"
    assert len(paths) == 4 and not any(path.context for path in paths.values())
    ends = {tuple(p.node.text for p in path.premises[-2:]): path.decision.text for path in paths.values()}
    assert ends["Severe", "1–5 years"] == "1–5 years 2 × 3 mg" and ends["Life-threatening", "Adult"] == "Adult 16 mg"
    assert all({*row.split(" … ")} <= {*quoted.split(" … ")} for quoted in paths)


def test_each_label_in_a_paragraph_holds_until_the_next(paths_of):
    adult, child = paths_of("Adults: take 40 mg daily. Children under 12 years: take 10 mg daily.\n").values()
    assert [premise.node.text for premise in child.premises if premise.ranges] == ["Children under 12 years"]
    assert not adult.context and not child.context
    _, limit = paths_of("Adults: take 40 mg daily. Maximum: 80 mg daily.\n").values()
    assert "Adults" in [premise.node.text for premise in limit.premises]


@pytest.mark.parametrize(
    "markdown",
    [
        "For a first attack, give 20 mg daily. For a relapse, give 60 mg daily.\n",
        "| Height | Dose for women | Dose for men |\n|---|---|---|\n| Short | 20 mg | 60 mg |\n",
        "| Mild | Severe |\n|---|---|\n| Give 20 mg | Give 60 mg |\n",
    ],
)
def test_a_rival_dose_is_never_quoted_beside_a_branch(paths_of, markdown):
    doses = [path for quoted, path in paths_of(markdown).items() if ("20 mg" in quoted) != ("60 mg" in quoted)]
    assert len(doses) == 2 and not any(path.context for path in doses)


def test_a_limit_stays_beside_its_dose(paths_of):
    assert paths_of("Take 20 mg every 6 hours. Do not exceed 60 mg in 24 hours.\n")["Take 20 mg every 6 hours."].context


def test_a_heading_with_a_threshold_is_a_condition(paths_of):
    (path,) = paths_of("## Swelling of 10 mm or more\n\nRepeat the test.\n").values()
    assert [(bounds.measure, bounds.high) for bounds in path.premises[-1].ranges] == [("size", None)]


def test_all_of_your_conditions_is_no_count(paths_of):
    paths = paths_of("Tell your doctor about all of your conditions, including if you:\n\n- have gout\n- have asthma\n")
    assert [path.needs for path in paths.values()] == [1, 1]


def test_a_cell_with_labels_under_labels_is_not_cut(paths_of):
    paths = paths_of("| Route | Dose |\n|---|---|\n| Oral | Mild<br>Adult<br>5 mg<br>Severe<br>Adult<br>10 mg |\n")
    assert all("Severe" in quoted for quoted in paths if "10 mg" in quoted)


def test_a_remark_under_a_cells_lines_goes_with_each(paths_of):
    paths = paths_of("| Route | Dose |\n|---|---|\n| Oral | Adult 10 mg<br>Child 5 mg<br>Avoid in kidney failure |\n")
    assert [len(path.context) for path in paths.values()] == [1, 1]


def test_years_before_a_dose_are_an_age(paths_of):
    (path,) = paths_of("Up to 2 years: 50 mL after each feed.\n").values()
    assert {bounds.measure for premise in path.premises for bounds in premise.ranges} == {"age"}


def test_a_referral_that_is_not_urgent_is_routine():
    assert urgency_of("Non-urgent advice: See a GP if:") == 1
    assert urgency_of("Urgent advice: See a GP if:") == 2


def test_columns_for_different_people_are_no_row_headers(paths_of):
    paths = paths_of("| Adult | Child |\n|---|---|\n| Give 300 mg | Give 5 mg/kg |\n")
    assert list(paths) == ["Adult … Give 300 mg", "Child … Give 5 mg/kg"]


@pytest.mark.parametrize(("title", "measure"), [("Group", "age"), ("Time since the bite", "duration")])
def test_a_bare_time_in_a_column_of_people_is_an_age(paths_of, title, measure):
    paths = paths_of(f"| {title} | Dose |\n|---|---|\n| Under 6 months | 10 mg |\n| 1 to 11 years | 20 mg |\n")
    assert {r.measure for path in paths.values() for p in path.premises for r in p.ranges} == {measure}
