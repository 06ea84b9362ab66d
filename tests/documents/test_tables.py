import datetime

import pytest

from tests.documents.reading import lines, read, saved
from tests.documents.test_office import workbook


def html(text):
    rows = ("<tr><td>" + row.replace(",", "<td>").replace("~", "<br>") for row in text.splitlines())
    return read("a.html", f"<table>{''.join(rows)}</table>")


def csv(text):
    return read("a.csv", text)


def doubts(document):
    return [warning.detail for warning in document.warnings if warning.kind == "table"]


@pytest.mark.parametrize("reader", [csv, html])
@pytest.mark.parametrize("units", ["kg,mg", "(kg),(mg/kg/day)", ",mL", "kg,", "-,µg per 24 h", "Units,mg/5 mL"])
def test_a_row_of_units_belongs_to_the_header(reader, units):
    document = reader(f"Weight,Dose\n{units}\n10 to 19,100\n20 to 39,200")
    assert [line.split()[0] for line in lines(document)] == ["head", "head", "row", "row"]
    assert not doubts(document)


@pytest.mark.parametrize("first", ["Infants,Avoid", "1 year,5 mg", "Day,A tablet", "Daily,Tablets", "Tablet,Daily"])
def test_a_first_row_of_advice_is_not_a_header(first):
    assert lines(csv(f"Age,Dose\n{first}\nAdults,2 tablets"))[1] == f"row | {first.replace(',', ' | ')}"


def test_a_row_of_units_may_hold_a_remark():
    assert lines(csv("Weight,Dose,Route\nkg,mg,if awake\n10 to 19,100,oral"))[1] == "head | kg | mg | if awake"


def test_a_long_answer_in_one_cell_is_whole():
    assert lines(csv("Question,Answer\nWhy rest?," + "It helps. " * 20_000))[-1].count("helps") == 20_000


def test_a_table_may_open_with_a_dose():
    assert lines(html("Adults,2 tablets\nChildren,1 tablet")) == [
        "row | Adults | 2 tablets",
        "row | Children | 1 tablet",
    ]


@pytest.mark.parametrize("reader", [csv, html])
def test_a_header_typed_over_empty_cells_covers_them(reader):
    assert lines(reader(",Adults,,Children,\n,Start,Most,Start,Most\nZorvex,5 mg,20 mg,1 mg,4 mg"))[:2] == [
        "head |  | Adults <1x2> | Children <1x2>",
        "head |  | Start | Most | Start | Most",
    ]


def test_the_columns_under_a_wide_header_keep_their_names():
    rows = "<tr><td><th colspan=2>Zorvex<tr><td>Age<td>Morning<td>Night<tr><td>Adults<td>5 mg<td>9 mg"
    assert lines(read("a.html", f"<table>{rows}</table>"))[1] == "head | Age | Morning | Night"


def test_tables_side_by_side_are_read_one_after_the_other():
    assert lines(csv("Weight,Dose,,Weight,Dose\n10 kg,1 mg,,30 kg,3 mg\n20 kg,2 mg,,,")) == [
        "head | Weight | Dose",
        "row | 10 kg | 1 mg",
        "row | 20 kg | 2 mg",
        "head | Weight | Dose",
        "row | 30 kg | 3 mg",
    ]


def test_the_title_of_one_part_is_not_the_caption_of_all():
    assert lines(html("Adults,\nWeight,Dose\n50 kg,9 mg\nChildren,\nWeight,Dose\n20 kg,2 mg")) == [
        "row | Adults <1x2>",
        "head | Weight | Dose",
        "row | 50 kg | 9 mg",
        "row | Children <1x2>",
        "head | Weight | Dose",
        "row | 20 kg | 2 mg",
    ]


@pytest.mark.parametrize("gap", ["", "\n"])
def test_the_title_of_one_part_of_a_sheet_is_not_the_title_of_all(gap):
    document = csv(f"Adults,\nWeight,Dose\nAny,Avoid\n50 kg,9 mg\n{gap}Children,\nWeight,Dose\n20 kg,2 mg")
    assert document.title != "Adults"
    titles = [line for line in lines(document) if "Adults" in line or "Children" in line]
    assert titles == ["# Adults", "# Children"]


def test_a_sheet_has_a_title_above_those_of_its_tables():
    document = csv("Zorvex,\n\nAdults,\nWeight,Dose\n50 kg,9 mg\n\nChildren,\nWeight,Dose\n20 kg,2 mg")
    assert document.title == "Zorvex"
    assert [line for line in lines(document) if line[0] == "#"] == ["# Adults", "# Children"]


@pytest.mark.parametrize(
    ("reader", "text", "doubt"),
    [
        (csv, "Age,Day,Night\nAdults,5 mg,9 mg\nChildren,2 mg", "too few cells"),
        (html, "Day,Night\nAdults,5 mg,9 mg\nChildren,2 mg,4 mg", "under no header"),
        (csv, "Age;Dose\nChildren;0,75 mg\nAdults;1,250 mg", "thousandfold"),
        (csv, "10,100\n20,200", "no header says"),
        (csv, "Age,Tablets\nAdults,02-Jan\nChildren,1", "is a date"),
        (html, "Age,Dose\nBabies~Toddlers~Children~Teenagers~Adults,1~2~3", "several rows"),
    ],
)
def test_a_doubtful_table_is_reported_once(reader, text, doubt):
    (detail,) = doubts(reader(text))
    assert doubt in detail


@pytest.mark.parametrize("number_format", ["d-mmm", "mm-dd-yy", "mmm-yy", "dd/mm/yyyy", "dd.mm.yy"])
def test_a_dose_that_became_a_date_is_reported_but_a_review_date_is_not(number_format):
    for header, count in ("Dose", 1), ("Dose reviewed", 0):
        book = workbook(["Medicine", header], ["Zorvex", datetime.date(2025, 1, 2)])
        book.active["B2"].number_format = number_format
        assert len(doubts(read("a.xlsx", saved(book)))) == count
