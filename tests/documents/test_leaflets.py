import pytest

from engine.documents.model import Product
from tests.documents.reading import read, refusal

LEAFLET = """# Package leaflet: Information for the user

Calmex 5 mg and 10 mg film-coated tablets

examplol

Read all of this leaflet first. This medicine has been prescribed for you only.

## 1. What Calmex is and what it is used for

It eases gout.

## 3. How to take Calmex

Take 20 mg a day. Name any other medicine, even one bought without a prescription.

## 6. Contents of the pack

### What Calmex contains

- The active substance is examplol (as sodium salt). Each tablet contains 5 mg or 10 mg.
- The other ingredients are talc and starch.
"""
SUMMARY = """# SUMMARY OF PRODUCT CHARACTERISTICS

## 1. NAME OF THE MEDICINAL PRODUCT

Calmex 2,5 mg/ml oral solution

## 2. QUALITATIVE AND QUANTITATIVE COMPOSITION

Each ml contains 2,5 mg of examplol hydrochloride. Excipient: each ml contains 9 mg sorbitol.

## 3. PHARMACEUTICAL FORM

Oral solution.
"""
HIGHLIGHTS = """HIGHLIGHTS OF PRESCRIBING INFORMATION

These highlights do not include all the information needed to use CALMEX safely and effectively.

CALMEX® (examplol and calmol) injection, for intravenous use

## DOSAGE FORMS AND STRENGTHS

Injection: 5 mg/10 mg per mL (3)

## CONTRAINDICATIONS

Above 90 mg. Revised: 3/2024
"""
OLDER_LABEL = "# Examplol Sodium Capsules, USP\n\n" + "".join(
    f"## {heading}\n\n{text}\n\n"
    for heading, text in {
        "DESCRIPTION": "A powder.",
        "INDICATIONS AND USAGE": "Gout.",
        "CONTRAINDICATIONS": "None.",
        "DOSAGE AND ADMINISTRATION": "Give 100 mg.",
        "HOW SUPPLIED": "Capsules of 50 mg.",
    }.items()
)
DRUG_FACTS = """# Drug Facts

## Active ingredient (in each caplet)

Examplol 200 mg

## Uses

Gout.

## Directions

Take 1 caplet.
"""
GUIDE = """# Medication Guide

CALMEX (examplol) tablets

## What is CALMEX?

It eases gout.

## What are the ingredients in CALMEX?

Active ingredient: examplol sodium
"""


@pytest.mark.parametrize(
    ("text", "title"),
    [
        (LEAFLET, "Calmex (examplol) 5 mg, 10 mg film coated tablet, oral: package leaflet"),
        (SUMMARY, "Calmex (examplol) 2,5 mg/mL solution, oral: summary of product characteristics"),
        (HIGHLIGHTS, "Calmex (examplol and calmol) 5 mg/10 mg per mL injection, intravenous"),
        (OLDER_LABEL, "Examplol Sodium 50 mg capsule, oral"),
        (DRUG_FACTS, "Examplol 200 mg caplet, oral"),
        (GUIDE, "Calmex (examplol) tablet, oral: medication guide"),
    ],
    ids=["leaflet", "summary", "highlights", "older label", "drug facts", "guide"],
)
def test_a_document_about_one_product_is_named_after_it(text, title):
    document = read("39.md", text)
    assert (document.id, document.title) == ("39", title)
    assert document.product.prescription == (text is not DRUG_FACTS)
    assert "Examplol" in document.aliases


def test_a_leaflet_knows_its_product_and_its_readers():
    document = read("a.md", LEAFLET)
    assert document.product == Product(
        "Calmex", ("examplol",), "film coated tablet", "oral", True, ("Calmex",), ("5 mg", "10 mg")
    )
    assert all("PATIENT" in block.section_type for block in document.blocks if block.kind == "heading")


@pytest.mark.parametrize(
    ("contents", "strength"),
    [
        (
            "The active substances are:\n\n- examplol 8 mg\n- calmol 0.5 mg\n\nThe other ingredients are talc.",
            "8 mg/0.5 mg",
        ),
        (
            "Each tablet contains 8 mg of examplol phosphate and 500 mg of calmol as the active substances.",
            "8 mg/500 mg",
        ),
        ("Each tablet contains examplate sodium equivalent to 8 mg examplol and 2 mg calmol.", "8 mg/2 mg"),
        ("The active ingredients (which make it work) are examplol 1% w/v and calmol 2% w/v.", "1%/2%"),
    ],
)
def test_the_ways_of_stating_what_a_medicine_contains(contents, strength):
    text = LEAFLET.replace("5 mg and 10 mg ", "").partition("- The active")[0] + contents
    product = read("a.md", text).product
    assert (product.ingredients, product.strengths) == (("examplol", "calmol"), (strength,))


def test_a_leaflet_may_say_that_no_prescription_is_needed():
    text = LEAFLET.replace("has been prescribed for you only", "is available without prescription")
    assert not read("a.md", text).product.prescription


def test_front_matter_still_sets_the_title():
    document = read("a.md", f"---\ntitle: Our gout tablets\n---\n{LEAFLET}")
    assert document.title == "Our gout tablets" and "Examplol" in document.aliases


@pytest.mark.parametrize(
    "text",
    [
        LEAFLET + LEAFLET.replace("Calmex", "Dozex").replace("examplol", "dozamine"),
        SUMMARY + SUMMARY.replace("Calmex", "Dozex"),
        DRUG_FACTS + DRUG_FACTS.replace("Examplol", "Dozamine"),
        "# Gout\n\n" + "Rest the joint. " * 400 + f"\n\n{HIGHLIGHTS}",
        "# Steroids\n\nRead this leaflet.\n\n## What steroids are for\n\nGout.\n\n## How to take them\n\nDaily.",
        "# Gout\n\nCalmex 5 mg tablets may help. The active ingredient is examplol.",
    ],
    ids=["two leaflets", "two summaries", "two panels", "a quoted label", "a class", "a condition"],
)
def test_other_documents_have_no_product(text):
    assert read("a.md", text).product is None


def test_a_veterinary_summary_is_refused_by_name():
    text = SUMMARY.replace("MEDICINAL", "VETERINARY MEDICINAL") + "\n## 4.1 Target species\n\nDogs."
    assert "Calmex, a medicine for animals" in refusal("a.md", text)
