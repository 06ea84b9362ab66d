import pytest

from engine.documents.model import Span
from engine.trees.chains import links
from engine.trees.normal_form import node_of


def steps(paragraph, relation):
    return [(link.premise.text, link.decision.text) for link in links(paragraph) if link.relation == relation]


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        (
            "If you have a fever, feel sick, or vomit, see a GP.",
            [("If you have a fever, feel sick, or vomit", "see a GP")],
        ),
        ("If the wait is too long you can pay for it.", [("If the wait is too long", "you can pay for it")]),
        (
            "Call us if the rash spreads or if you can't breathe, as this may be serious.",
            [("if the rash spreads or if you can't breathe", "Call us")],
        ),
        (
            "Give 5 mg if the patient weighs under 60 kg, or 10 mg if the patient is heavier.",
            [("if the patient weighs under 60 kg", "Give 5 mg"), ("if the patient is heavier", "10 mg")],
        ),
        ("Let your doctor know if you are pregnant.", [("if you are pregnant", "Let your doctor know")]),
        ("Do not drive while taking this medicine.", [("while taking this medicine", "Do not drive")]),
        (
            "In patients with renal impairment (CrCl < 30 mL/min), the dose is 2.5 mg.",
            [("In patients with renal impairment (CrCl < 30 mL/min)", "the dose is 2.5 mg")],
        ),
        ("For children under 6, ask a doctor.", [("For children under 6", "ask a doctor")]),
        ("Don't give aspirin to children under 16.", [("to children under 16", "Don't give aspirin")]),
        (
            "It is contraindicated in patients taking nitrates [see Warnings (5.1)].",
            [("in patients taking nitrates", "It is contraindicated")],
        ),
        ("Avoid use in patients with asthma. (5.6)", [("in patients with asthma", "Avoid use")]),
        (
            "It should be avoided in patients with cirrhosis and may not suit women who are pregnant.",
            [("in patients with cirrhosis", "It should be avoided")],
        ),
        (
            "Patients with hepatic impairment should start at 5 mg.",
            [("Patients with hepatic impairment", "should start at 5 mg")],
        ),
        ("A mole that bleeds should be checked.", [("A mole that bleeds", "should be checked")]),
        (
            "The dose in patients with heart failure is 5 mg.",
            [("in patients with heart failure", "The dose in patients with heart failure is 5 mg")],
        ),
        (
            "The dose is 10 mg in adults and 5 mg in children.",
            [("in adults", "The dose is 10 mg"), ("in children", "5 mg")],
        ),
        (
            "Adults: 2 tablets; children 6 to 12 years: 1 tablet.",
            [("Adults", "2 tablets"), ("children 6 to 12 years", "1 tablet")],
        ),
    ],
)
def test_conditions(parse, text, expected):
    assert steps(parse(text), "condition") == expected


@pytest.mark.parametrize(
    "text",
    [
        "Check if you have sinusitis",
        "It is not known if it harms a baby.",
        "Finish the course even if you feel better.",
        "Repeat the dose if necessary.",
        "Take one tablet once a day after meals.",
        "While most cases are mild, some are not.",
        "For more information, read the leaflet.",
        "Advise patients not to drive.",
        "Some children have a few spots.",
        "It can cause falls, especially in older people.",
        "See a GP if you:",
        "Get help if you have any of the following symptoms:",
    ],
)
def test_look_alikes_are_no_conditions(parse, text):
    assert steps(parse(text), "condition") == []


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ("Take it daily unless you are pregnant.", [("unless you are pregnant", "Take it daily", True)]),
        ("Give any vaccine, except for live vaccines.", [("except for live vaccines", "Give any vaccine", True)]),
        (
            "If the pain is mild, rest at home. Otherwise, see a GP.",
            [("If the pain is mild", "rest at home", False), ("If the pain is mild", "see a GP", True)],
        ),
    ],
)
def test_exceptions(parse, text, expected):
    assert [(link.premise.text, link.decision.text, link.exception) for link in links(parse(text))] == expected


@pytest.mark.parametrize(
    ("text", "relation", "premise", "decision"),
    [
        ("To ease the pain, take a tablet.", "purpose", "To ease the pain", "take a tablet"),
        ("To buy it, you must be over 18.", "enablement", "you must be over 18", "To buy it"),
        ("A splint helps the wrist heal.", "enablement", "A splint", "helps the wrist heal"),
        ("You can ease it by resting the foot.", "means", "by resting the foot", "You can ease it"),
        ("The skin itches because it is dry.", "cause", "because it is dry", "The skin itches"),
        ("The lining swells, making it hard to breathe.", "result", "The lining swells", "making it hard to breathe"),
        ("Although it is rare, it can be serious.", "concession", "Although it is rare", "it can be serious"),
        ("Colds start slowly, whereas flu is fast.", "contrast", "whereas flu is fast", "Colds start slowly"),
        ("Boil the water and then let it cool.", "sequence", "Boil the water", "let it cool"),
    ],
)
def test_each_relation_reads_as_premise_and_decision(parse, text, relation, premise, decision):
    assert (premise, decision) in steps(parse(text), relation)


@pytest.mark.parametrize("text", ["No treatment can stop the disease.", "There is no proof that sugar causes acne."])
def test_a_denied_cause_is_no_step(parse, text):
    assert steps(parse(text), "cause") == []


def test_a_chain_runs_over_sentences(parse):
    first, second = links(parse("A cold can cause swelling. This can lead to an infection."))
    assert (first.premise.text, second.decision.text) == ("A cold", "can lead to an infection")
    assert first.decision == second.premise


@pytest.mark.parametrize(
    "text",
    [
        "Diet and weight loss may bring normal blood sugar without medicine, "
        "but symptoms can return even in remission.",
        "Through diet and weight loss, you may reach normal blood sugar levels without medicine. "
        "Even if you are in remission, there is a chance that symptoms will return.",
    ],
)
def test_both_chains_keep_their_modalities(parse, text):
    found = {
        (link.premise.entity, f"{link.decision.entity}({link.decision.attribute})", link.decision.modality)
        for link in links(parse(text))
    }
    assert found >= {("diet", "blood sugar(normal)", "may"), ("remission", "symptom(return)", "may")}


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ("Your sugar is normal", ("sugar", "normal", False, None)),
        ("normal sugar levels", ("sugar", "normal", False, None)),
        ("Your sugar is not normal", ("sugar", "normal", True, None)),
        ("in patients with heart failure", ("heart failure", "", False, None)),
        ("in patients with kidney failure", ("kidney failure", "", False, None)),
        ("in patients without diabetes", ("diabetes", "", True, None)),
        ("for children under 6 years", ("child", "under 6 year", False, None)),
        ("if you are pregnant", ("pregnant", "", False, None)),
        ("You must not take aspirin", ("aspirin", "take", True, "must")),
        ("You should see a doctor", ("doctor", "see", False, "should")),
    ],
)
def test_normal_form(parse, text, expected):
    node = node_of(parse(text), Span(0, len(text)))
    assert (node.entity, node.attribute, node.negated, node.modality) == expected
