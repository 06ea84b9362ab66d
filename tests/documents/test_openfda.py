import json
import random
import re

import pytest

from engine.documents.model import Document
from tests.documents.labels import AS_RECORD, TABLE, record, response
from tests.documents.reading import check_spans, lines, read, results


def document_of(**fields):
    return read("a.json", response(record(spl_product_data_elements="Calmex examplol EXAMPLOL EXAMPLOL", **fields)))


def dosage(text, **fields):
    return lines(document_of(dosage_and_administration=f"2 DOSAGE AND ADMINISTRATION {text}", **fields))[1:]


def test_subheadings_are_found_but_references_and_amounts_are_not_taken_for_them():
    assert dosage(
        "2.1 Dosage in Gout Adults The dose is 2.2 Units [see Dosage ( 2.2 )] . Pediatric Patients In children, "
        "halve it. 2.2 Renal Impairment CALMEX Tablets are not for use. Discontinue CALMEX if it falls."
    ) == [
        *("## 2.1 Dosage in Gout Adults", "The dose is 2.2 Units [see Dosage (2.2)]."),
        *("### Pediatric Patients", "In children, halve it."),
        *("## 2.2 Renal Impairment", "CALMEX Tablets are not for use. Discontinue CALMEX if it falls."),
    ]


def test_a_subsection_with_a_field_of_its_own_is_read_once():
    inner = "Pediatric Use Safety in children is not known."
    document = document_of(pediatric_use=inner, precautions=f"PRECAUTIONS Take care. {inner} Keep it dry.")
    assert lines(document) == [
        *("# PRECAUTIONS", "Take care.", "## Pediatric Use", "Safety in children is not known."),
        *("# PRECAUTIONS", "Keep it dry."),
    ]
    assert document.blocks[2].section_type == "PEDIATRIC USE SECTION"


def test_a_list_without_bullets_ends_at_the_next_sentence():
    text = "CALMEX is not for patients with: Gout [see Warnings (5.1)] . Severe asthma. It may cause a rash."
    assert dosage(text) == [
        *("CALMEX is not for patients with:", "- Gout [see Warnings (5.1)].", "- Severe asthma."),
        "It may cause a rash.",
    ]


def test_nested_highlights_stay_with_their_condition():
    gout, pain = "Gout: Adults: 5 mg (2.1) Children: 2 mg (2.1)", "Pain: Adults: 9 mg (2.2)"
    assert dosage(f"{gout} {pain}") == [gout, pain]


def test_control_characters_and_hard_spaces_do_no_harm():
    assert dosage("Give\x00 5\u00a0mg\ud800 daily.") == ["Give 5 mg daily."]


def test_powers_are_raised_again():
    assert dosage("Give 5 mg/m 2 if above 50 x 10 9 /L.") == ["Give 5 mg/m² if above 50 x 10⁹/L."]


def test_invisible_characters_do_not_hide_the_copy_of_a_table():
    table = TABLE.format("\u200b")
    document = document_of(dosage_and_administration=re.sub("<.*?>", " ", table), dosage_and_administration_table=table)
    assert [block.kind for block in document.blocks] == ["heading", "table"] and not document.warnings


def test_amounts_follow_the_order_of_their_ingredients():
    supplied = "Tablets: 400 mg/100 mg. Each has 400 mg of examplol and 100 mg of calmol."
    openfda = {"brand_name": ["Duo"], "generic_name": ["CALMOL AND EXAMPLOL"]}
    document = read("a.json", response(record(dosage_forms_and_strengths=supplied, openfda=openfda)))
    assert document.title == "Duo (examplol and calmol) 400 mg/100 mg tablet, oral"


def test_a_table_whose_copy_differs_is_still_not_prose():
    copy = "Doses by weight. Under 40 kg 5 mg 40 kg or more 10 mg"
    document = document_of(dosage_and_administration=copy, dosage_and_administration_table=TABLE.format(""))
    assert [line for line in lines(document) if "kg" in line] == [
        "row | Under 40 kg | 5 mg",
        "row | 40 kg or more | 10 mg",
    ]


def test_a_flattened_table_that_has_no_markup_is_left_out_with_a_warning():
    text = "Dose by weight. Table 1: Doses Weight Dose 10 kg 5 mg 20 kg 10 mg 30 kg 15 mg 40 kg 20 mg"
    document = document_of(dosage_and_administration=text)
    assert "15 mg" not in document.text and "Dose by weight." in document.text
    assert [warning.kind for warning in document.warnings] == ["table"]


@pytest.mark.parametrize(
    ("elements", "name", "ingredients"),
    [
        ("Examplol Examplol EXAMPLOL EXAMPLOL TALC", "Examplol", ("examplol",)),
        ("Calmex XR examplol sodium TALC EXAMPLOL SODIUM EXAMPLOL", "Calmex XR", ("examplol",)),
        ("Duo examplol and calmol EXAMPLOL EXAMPLOL CALMOL CALMOL", "Duo", ("examplol", "calmol")),
        ("Virex valexamplol hydrochloride VALEXAMPLOL HYDROCHLORIDE EXAMPLOL", "Virex", ("valexamplol",)),
        ("Calmex examplol Calmex examplol EXAMPLOL EXAMPLOL Diluent water", "Calmex", ("examplol",)),
    ],
)
def test_the_product_is_found_without_the_openfda_object(elements, name, ingredients):
    uses = "Examplol, valexamplol and calmol are for gout."
    product = read("a.json", response(record(spl_product_data_elements=elements, indications_and_usage=uses))).product
    assert (product.name, product.ingredients) == (name, ingredients)


def test_drug_facts():
    document = document_of(
        active_ingredient="Active ingredients (in each 5 mL) Purpose Examplol HCl 10 mg Cough suppressant "
        "Potassium chloride 2.5 mg Salt",
        purpose="Purpose Cough",
        dosage_and_administration="Directions adults and children 12 years and over: 10 mL children under 12: none",
    )
    assert document.title == "Calmex (examplol and potassium chloride) 10 mg/2.5 mg per 5 mL"
    assert not document.product.prescription
    assert lines(document)[-3:] == [
        "# Directions",
        "adults and children 12 years and over: 10 mL",
        "children under 12: none",
    ]


@pytest.mark.parametrize("name", ["bulk.json", "bulk.jsonl"])
def test_each_of_many_records_is_a_document_and_a_bad_one_costs_only_itself(name):
    records = [AS_RECORD, {"set_id": "x"}, AS_RECORD | {"set_id": "other"}]
    first, bad, last = results(name, response(*records) if name == "bulk.json" else "\n".join(map(json.dumps, records)))
    assert (first.id, last.origin) == ("calmex", "other")
    assert bad.name.endswith(" 2") and not bad.harmless


@pytest.mark.parametrize("seed", range(30))
def test_restoring_structure_loses_no_word(seed):
    words = "The Adults dose is 5 mg. • ( 2.1 ) 2.1 2.2 Renal Impairment If with: [see Data ] 1. 2. CALMEX Take and"
    text = " ".join(random.Random(seed).choices(words.split(), k=120))
    (document,) = results("a.json", response(record(dosage_and_administration=f"2 DOSAGE AND ADMINISTRATION {text}")))
    assert isinstance(document, Document)
    check_spans(document)
    repeated = [block.span.of(document.text) for block in document.blocks if block.kind == "heading"]
    assert set(re.findall("[A-Za-z]+", text)) <= set(re.findall("[A-Za-z]+", " ".join([document.text, *repeated])))
    assert document.text.count("mg") >= text.count("mg")


def test_a_prodrug_that_is_listed_by_its_active_moiety_keeps_its_own_name():
    names = {"generic_name": ["FOSEXAMPLOL SODIUM AND CALMOL"], "substance_name": ["CALMOL", "EXAMPLOL"]}
    fields = {"set_id": "a", "openfda": names, "dosage_and_administration": ["Take 5 mg."]}
    assert read("a.json", json.dumps(fields)).product.ingredients == ("fosexamplol", "calmol")
