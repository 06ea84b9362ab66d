"""Made-up documents, mined and planted, and read as a clinician would read their trees."""

import pytest
from lxml import etree

from engine.documents.reading import read_paths
from engine.library.importing import add_documents
from engine.library.library import open_library
from engine.settings import load_settings
from engine.trees.drawing import draw

LABEL = """# Zorvexan

## 1 INDICATIONS AND USAGE

Zorvexan is indicated for atrial fibrillation and for deep vein thrombosis (DVT).

## 2 DOSAGE AND ADMINISTRATION

### Treatment of Atrial Fibrillation

The usual dose is 8 mg twice daily.

The dose is 4 mg twice daily in patients with at least two of the following:

- age 75 years or more
- body weight 55 kg or less
- serum creatinine 1.8 mg/dL or more

### Treatment of DVT

The usual dose is 16 mg twice daily.

| Body weight (kg) | Days 1-5 | From day 6 |
|---|---|---|
| 10 to less than 20 | 3 mg twice daily | 1 mg twice daily |
| 20 or more | 6 mg twice daily | 2 mg twice daily |

Zorvexan is not recommended in children who weigh less than 10 kg.

### Missed Dose

If a dose is missed, take it on the same day.

## 6 ADVERSE REACTIONS

### Treatment of Deep Vein Thrombosis

Nausea followed 16 mg twice daily in 3% of people.

## 8 USE IN SPECIFIC POPULATIONS

### Treatment of Deep Vein Thrombosis

No dose adjustment is needed in renal impairment.

### Pregnancy

In rabbits, 900 mg/kg caused no harm.
"""
LEAFLET = """# Tickly throat

## Treating it yourself

To soothe it you can:

- rest
- suck a mint (not suitable for babies)

Stir 2 teaspoons of honey into warm water.

## See a doctor if:

- it has lasted more than 2 weeks
- you have earache

See a doctor urgently if you cannot swallow.
"""
PROTOCOL = """# Marsh fever

This protocol applies to adults aged 18 and over.

## Severity

Score 1 point for each of the following:

- Confusion
- Pulse above 120 per minute
- Age 70 years or more

## Treatment

| Score | Treatment |
|---|---|
| 0 to 1 | Doxycycline 100 mg daily |
| 2 to 3 | Ceftriaxone 2 g IV daily |

Do not give doxycycline in pregnancy.
"""


@pytest.fixture(scope="module")
def trees(tmp_path_factory):
    folder = tmp_path_factory.mktemp("documents")
    for number, text in enumerate((LABEL, LEAFLET, PROTOCOL)):
        (folder / f"{number}.md").write_text(text)
    settings = load_settings(tmp_path_factory.mktemp("home"))
    add_documents(settings, read_paths([folder]))
    library = open_library(settings)
    return {listing.name: library.tree(listing.id) for listing in library.trees()}


def routes(tree):
    return {tuple(" ".join(step.lines) for step in member.steps) for member in tree.members}


def route_to(tree, words):
    (found,) = (route for route in routes(tree) if words in route[-1])
    return found


def test_a_label_has_one_plainly_named_tree_for_each_aspect(trees):
    aspects = {name.removeprefix("Zorvexan: ") for name in trees if name.startswith("Zorvexan")}
    assert aspects == {"what it is for", "dose", "missed dose", "side effects", "studies", "special populations"}
    assert not any(word in str(routes(trees["Zorvexan: dose"])) for word in ("rabbits", "Nausea", "missed"))


def test_each_indication_has_its_own_box_and_gathers_every_section(trees):
    tree = trees["Zorvexan: dose"]
    assert [(branch.step.text, branch.step.types) for branch in tree.branches] == [
        ("Treatment of Atrial Fibrillation", ("indication",)),
        ("Treatment of DVT", ("indication",)),
    ]
    assert "No dose adjustment" in " ".join(member.quote for member in tree.branches[1].through)


def test_at_least_two_of_is_one_test(trees):
    (group,) = (branch for _, branch in trees["Zorvexan: dose"].walk() if branch.step.items)
    assert (group.step.text, len(group.step.items)) == ("If at least 2 of these:", 3)
    assert ["4 mg" in child.step.text for child in group.children] == [True]


def test_a_cell_keeps_its_headers_and_units_in_every_picture(trees):
    tree = trees["Zorvexan: dose"]
    cell = "Treatment of DVT", "Body weight (kg): 10 to less than 20", "Days 1-5: 3 mg twice daily"
    assert route_to(tree, "3 mg") == cell
    assert route_to(tree, "not recommended")[0] == "Treatment of DVT"
    taken = next(member.path.id for member in tree.members if member.steps[-1].text == cell[-1])
    shown = " ".join(text.text for text in etree.fromstring(draw(tree, "svg", taken=taken)).iter("{*}text"))
    assert all(part in shown for part in cell)


def test_all_reasons_to_get_help_are_in_one_tree(trees):
    assert routes(trees["Tickly throat: when to get help"]) == {
        ("If any of these: • it has lasted more than 2 weeks • you have earache", "See a doctor if:"),
        ("if you cannot swallow", "See a doctor urgently"),
    }


def test_whom_advice_is_not_for_is_no_test_and_a_recipe_is_no_dose(trees):
    route = route_to(trees["Tickly throat: self-care"], "mint")
    assert route[-2:] == ("To soothe it you can", "suck a mint (not suitable for babies)")
    assert "Tickly throat: dose" not in trees


def test_a_dose_tree_holds_its_scope_its_score_and_the_exception_under_its_table(trees):
    tree = trees["Marsh fever: dose"]
    assert tree.scope == "This protocol applies to adults aged 18 and over."
    assert tree.branches[0].step.items[1] == "Pulse above 120 per minute: 1 point"
    assert route_to(tree, "Ceftriaxone")[-2] == "Score: 2 to 3"
    assert "pregnancy" in " ".join(route_to(tree, "Do not give"))
