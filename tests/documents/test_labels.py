import json

import pytest

from engine.documents.labels.ingredients import generic_name
from engine.documents.model import Product
from tests.documents import labels
from tests.documents.labels import ACTIVE, DOSAGE, OTC, WARNINGS, kit, medicine, record, response, spl
from tests.documents.reading import lines, read, refusal, results
from tests.documents.samples import SET_ID, medlineplus, section


@pytest.mark.parametrize(
    ("name", "data"),
    [
        ("a.xml", labels.AS_SPL),
        ("a.html", labels.AS_PAGE),
        ("a.json", response(labels.AS_RECORD)),
        ("a.json", json.dumps(labels.AS_RECORD)),
        ("a.json", json.dumps([labels.AS_RECORD])),
    ],
    ids=["SPL", "page", "response", "record", "list"],
)
def test_a_label_reads_alike_from_every_format(name, data):
    document = read(name, data)
    assert document.title == "Calmex (examplol) 5 mg tablet, oral"
    assert document.product == Product("Calmex", ("examplol",), "tablet", "oral", True, ("Calmex",), ("5 mg",))
    assert document.aliases == ("Calmex", "Examplol sodium", "Examplol")
    assert (document.id, document.origin, document.version, document.date) == ("a", SET_ID, 3, "2025-01-31")
    assert document.blocks[0].section_type == "DOSAGE & ADMINISTRATION SECTION"
    assert document.warnings == ()
    assert lines(document) == [
        *("# 2 DOSAGE AND ADMINISTRATION", "Start with 5 mg daily (2.1)"),
        *("## 2.1 Recommended Dosage", "The dose is at most 3 mg/m².", "caption: Table 1: Doses"),
        *("head | Weight | Dose", "row | Under 40 kg | 5 mg (*)", "row | 40 kg or more | 10 mg", "note *: With food."),
        *("## 2.2 Stopping Treatment", "Stop CALMEX if there is:", "- a rash", "- a fever"),
    ]


@pytest.mark.parametrize(
    ("substance", "expected"),
    [
        ("EXAMPLOL HYDROCHLORIDE MONOHYDRATE", "examplol"),
        ("ANHYDROUS EXAMPLOL", "examplol"),
        ("Examplol Calcium Propylene Glycol Solvate", "examplol"),
        ("examplumab-abcd", "examplumab"),
        ("EXAMPLOL ETEXILATE MESYLATE", "examplol etexilate"),
        ("POTASSIUM CHLORIDE", "potassium chloride"),
        ("MAGNESIUM SULFATE HEPTAHYDRATE", "magnesium sulfate"),
        ("DIMETHYL FUMARATE", "dimethyl fumarate"),
        ("CHLORAL HYDRATE", "chloral hydrate"),
        ("ESTROGENS, CONJUGATED", "conjugated estrogens"),
    ],
)
def test_a_salt_is_dropped_unless_it_is_the_medicine(substance, expected):
    assert generic_name(substance) == expected


def test_a_prodrug_is_not_its_active_moiety():
    document = read("a.xml", spl(medicine("Virex", ("VALEXAMPLOVIR HYDROCHLORIDE", 500, "EXAMPLOVIR"))))
    assert document.product.ingredients == ("valexamplovir",)
    assert "Examplovir" not in document.aliases


def test_strengths_tell_labels_apart_and_follow_their_ingredients():
    products = (medicine("Duo", ("CALMOL", 325), ("EXAMPLOL", mg), generic="examplol and calmol") for mg in (".50", 10))
    assert [read("a.xml", spl(product)).title for product in products] == [
        "Duo (examplol and calmol) 0.5 mg/325 mg tablet, oral",
        "Duo (examplol and calmol) 10 mg/325 mg tablet, oral",
    ]


@pytest.mark.parametrize(
    ("name", "data"),
    [
        ("a.xml", labels.AS_SPL.replace("HUMAN PRESCRIPTION", "OTC ANIMAL")),
        ("a.xml", labels.AS_SPL.replace('displayName="HUMAN PRESCRIPTION DRUG LABEL"', 'code="50578-4"')),
        ("a.html", labels.AS_PAGE.replace("HUMAN PRESCRIPTION", "PRESCRIPTION ANIMAL")),
        ("a.json", response(labels.AS_RECORD | {"veterinary_indications": ["For dogs."]})),
    ],
    ids=["SPL", "code", "page", "openFDA"],
)
def test_an_animal_label_is_refused_by_name(name, data):
    assert "Calmex, a medicine for animals" in refusal(name, data)


def test_an_older_page_is_dated_by_its_month():
    assert read("a.html", labels.AS_PAGE.replace("January 31, 2025", "01/15")).date == "2015-01"


def said(title, text, code):
    return section(title, f"<paragraph>{text}</paragraph>", code=code)


DAY, NIGHT = "Take 2 every 4 hours.", "Take 1 every 6 hours."
IN_DAY, IN_NIGHT = "Examplol 10 mg", "Examplol 10 mg Dozamine succinate 5 mg"
PACK = kit(
    "Coldex Day Night",
    ("Coldex Daytime", ("EXAMPLOL", 10)),
    ("Coldex Nighttime", ("EXAMPLOL", 10), ("DOZAMINE SUCCINATE", 5)),
)
SHARED = said("Warnings", "Never take both at once.", WARNINGS)
PACKS = {
    "one label after another": spl(
        PACK,
        said("Active ingredients", IN_NIGHT, ACTIVE)
        + SHARED
        + said("Directions", NIGHT, DOSAGE)
        + said("Active ingredient", IN_DAY, ACTIVE)
        + SHARED
        + said("Directions", DAY, DOSAGE),
        OTC,
    ),
    "titled sections": spl(
        PACK, SHARED + said("Directions for Day", DAY, DOSAGE) + said("Night-time directions", NIGHT, DOSAGE), OTC
    ),
    "lines in one section": spl(
        PACK,
        SHARED
        + section(
            "Directions",
            f"<paragraph>DAYTIME</paragraph><list><item>{DAY}</item></list>"
            f"<paragraph>NIGHTTIME</paragraph><list><item>{NIGHT}</item></list>",
            code=DOSAGE,
        ),
        OTC,
    ),
    "parts without names": spl(
        PACK.replace("Coldex Daytime", "").replace("Coldex Nighttime", ""),
        said("Active ingredient for Daytime", IN_DAY, ACTIVE)
        + said("Active ingredients for Nighttime", IN_NIGHT, ACTIVE)
        + SHARED
        + section(
            "Directions", f"<list><item>Daytime: {DAY}</item><item>Nighttime: {NIGHT}</item></list>", code=DOSAGE
        ),
        OTC,
    ),
    "openFDA in one piece": response(
        record(
            spl_product_data_elements="Coldex examplol EXAMPLOL EXAMPLOL",
            active_ingredient=f"Active ingredients (in each tablet) Daytime {IN_DAY} Nighttime {IN_NIGHT}",
            purpose="Purpose Cough",
            warnings="Warnings Never take both at once.",
            dosage_and_administration=f"Directions Daytime {DAY} Nighttime {NIGHT}",
        )
    ),
    "openFDA": response(
        record(
            spl_product_data_elements="Coldex examplol EXAMPLOL EXAMPLOL",
            active_ingredient=[f"Active ingredient (in each tablet) {each}" for each in (IN_DAY, IN_NIGHT)],
            purpose="Purpose Cough",
            warnings="Warnings Never take both at once.",
            dosage_and_administration=[f"Directions {DAY}", f"Directions {NIGHT}"],
        )
    ),
}


@pytest.mark.parametrize("layout", PACKS)
def test_the_medicines_of_a_pack_are_kept_apart(layout):
    day, night = results("pack.json" if "openFDA" in layout else "pack.xml", PACKS[layout])
    assert (day.product.ingredients, night.product.ingredients) == (("examplol",), ("examplol", "dozamine"))
    assert DAY in day.text and NIGHT not in day.text
    assert NIGHT in night.text and DAY not in night.text
    assert "Never take both" in day.text and "Never take both" in night.text
    assert day.id != night.id and day.origin != night.origin and day.title != night.title
    assert day.warnings == night.warnings == ()


def test_directions_that_a_pack_shares_are_given_to_each_with_a_warning():
    for part in results("pack.xml", spl(PACK, said("Directions", DAY, DOSAGE), OTC)):
        assert DAY in part.text and [warning.kind for warning in part.warnings] == ["structure"]


def test_a_prescribed_kit_is_one_treatment_without_its_swab():
    product = kit("Duopak", ("", ("EXAMPLOL", 10)), ("", ("CALMOL", 5)), ("Swab", ("ISOPROPYL ALCOHOL", 1)))
    document = read("a.xml", spl(product, said("Dosage", DAY, DOSAGE)))
    assert (document.id, document.product.ingredients) == ("a", ("examplol", "calmol"))


def test_only_pictures_that_may_hold_content_are_reported():
    picture = '<renderMultiMedia referencedObject="x"/>'
    codes = (DOSAGE, ("34089-3", "DESCRIPTION SECTION"), ("51945-4", "PACKAGE LABEL"))
    body = "".join(said(code[1], f"As shown. {picture}", code) for code in codes)
    (warning,) = read("a.xml", spl(medicine("Calmex"), body)).warnings
    assert warning.kind == "picture" and "DOSAGE" in warning.detail


def test_a_medlineplus_topic_does_not_take_the_date_of_its_file():
    assert results("topics.xml", medlineplus("Itch"))[0].date is None
