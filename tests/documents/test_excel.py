import datetime
import io
import random
import zipfile
from decimal import Decimal
from fractions import Fraction

import pytest
from openpyxl.cell.rich_text import CellRichText, TextBlock
from openpyxl.cell.text import InlineFont
from openpyxl.chart import BarChart
from openpyxl.formatting.rule import FormulaRule
from openpyxl.styles import Color, Font, PatternFill
from openpyxl.worksheet.table import Table, TableStyleInfo

from engine.documents.office.excel_formats import show
from tests.documents.reading import lines, read, refusal, saved, zipped
from tests.documents.test_office import workbook

CURRENT = ["head | Age | Dose", "row | Adults | 30 mg"]


def old_and_new():
    return workbook(["Age", "Dose"], ["Adults", "90 mg"], ["Adults", "30 mg"])


def seen(book):
    return lines(read("a.xlsx", saved(book)))


def warned(book, kind):
    return [warning.detail for warning in read("a.xlsx", saved(book)).warnings if warning.kind == kind]


@pytest.mark.parametrize(
    ("value", "number_format", "text"),
    [
        (0.075, '0.0%" cream"', "7.5% cream"),
        (5, r"0\%", "5%"),
        (0.5, '# ?/?" tablet"', "1/2 tablet"),
        (1.5, "# ?/?", "1 1/2"),
        (2, "# ??/??", "2"),
        (1.5, "?/?", "3/2"),
        (0.5, "# ?/4", "2/4"),
        (1500, '#,##0" units"', "1,500 units"),
        (1_200_000, '0.0,," million units"', "1.2 million units"),
        (1000, '"1:"#,##0', "1:1,000"),
        (2.675, r"0.00\ \m\g", "2.68 mg"),
        (2.5, "0.0 mg", "2.5 mg"),
        (0.5, "#.##", "0.5"),
        (5, '0.##" mL"', "5 mL"),
        (40, '"≥ "General" kg"', "≥ 40 kg"),
        (0, '0" mg";-0;"avoid"', "avoid"),
        (-2, "0.0;(0.0)", "(2.0)"),
        (-2, "[Red]0.0", "-2.0"),
        (1, '[=1]0" tablet";0" tablets"', "1 tablet"),
        (1500, '[>=1000]0.0," g";[<1]0.00" mg";0" mg"', "1.5 g"),
        (20, '[>=1000]0.0," g";[<1]0.00" mg";0" mg"', "20 mg"),
        (5, '0" mg; once"', "5 mg; once"),
        (0.00025, '0.0E+00" g"', "2.5E-04 g"),
        (9996, "0.00E+00", "1.00E+04"),
        ("5 to 10", '@" mg"', "5 to 10 mg"),
        (True, "General", "TRUE"),
        (datetime.date(2025, 3, 4), "d mmmm yyyy", "4 March 2025"),
        (datetime.date(2025, 3, 4), "mm-dd-yy", "2025-03-04"),
        (datetime.time(20, 5), "h:mm AM/PM", "8:05 PM"),
        (datetime.timedelta(hours=36), '[h]" hours"', "36 hours"),
    ],
)
def test_a_value_is_read_in_its_format(value, number_format, text):
    book = workbook(["Name", "Value"], ["Zorvex", value])
    book.active["B2"].number_format = number_format
    assert seen(book)[-1] == f"row | Zorvex | {text}"


def test_what_is_shown_is_the_value_to_within_its_rounding():
    chance = random.Random(1)
    for _ in range(300):
        value = round(chance.random() * 10 ** chance.randrange(7), 3)
        for number_format in ("General", "0.000", "#,##0.###", "0.000000000E+00"):
            assert Decimal(show(value, number_format)[0].replace(",", "")) == Decimal(str(value))
        assert abs(sum(map(Fraction, show(value, "# ??/??")[0].split())) - value) < 0.01


def test_any_format_gives_some_text():
    chance = random.Random(2)
    pieces = [*'0#?.,/%;@ "\\[]-', "E+", "General", "[<1]", "[h]", "mm", "yy", "AM/PM", "4"]
    values = [0, -1.5, 1e300, 1e-300, float("inf"), "a", datetime.time(1), datetime.datetime.max]
    for _ in range(3_000):
        assert isinstance(show(chance.choice(values), "".join(chance.choices(pieces, k=chance.randrange(8))))[0], str)


@pytest.mark.parametrize(
    "look",
    [
        {"font": Font(strike=True)},
        {"font": Font(color="FFFFFF")},
        {"font": Font(color=Color(theme=0))},
        {"font": Font(color=Color(indexed=9))},
        {"font": Font(size=1)},
        {"font": Font(color="FF0000"), "fill": PatternFill("solid", "FF0000")},
        {"number_format": ";;;"},
        {"number_format": "[White]@"},
    ],
)
def test_cells_that_are_struck_or_cannot_be_seen_are_left_out(look):
    book = old_and_new()
    for cell in book.active[2]:
        for name, value in look.items():
            setattr(cell, name, value)
    assert seen(book) == CURRENT


@pytest.mark.parametrize(("name", "value"), [("hidden", True), ("height", 0.1)])
def test_a_hidden_row_is_left_out_with_its_errors(name, value):
    book = old_and_new()
    book.active["B2"], book.active["C2"] = "#REF!", "=1+1"
    setattr(book.active.row_dimensions[2], name, value)
    assert seen(book) == CURRENT


def test_a_filter_and_a_conditional_strike_are_reported():
    book = old_and_new()
    book.active.row_dimensions[2].hidden = True
    assert not warned(book, "table")
    book.active.auto_filter.ref = "A1:B3"
    book.active.auto_filter.add_filter_column(1, ["30 mg"])
    book.active.conditional_formatting.add("A2:B3", FormulaRule(["$C2=1"], font=Font(strike=True)))
    assert (seen(book), len(warned(book, "table"))) == (CURRENT, 2)


def test_white_headers_on_a_fill_or_a_table_style_are_read():
    filled, styled = (workbook(["Age", "Dose"], ["Adults", "30 mg"]) for _ in range(2))
    for cell in (*filled.active[1], *styled.active[1]):
        cell.font = Font(color="FFFFFF")
    for cell in filled.active[1]:
        cell.fill = PatternFill("solid", Color(theme=4, tint=-0.25))
    styled.active.add_table(Table(displayName="T", ref="A1:B2", tableStyleInfo=TableStyleInfo("TableStyleMedium2")))
    assert seen(filled) == seen(styled) == CURRENT


def test_runs_in_a_cell_keep_their_own_look():
    struck, greek = TextBlock(InlineFont(strike=True), "900 "), TextBlock(InlineFont(rFont="Symbol"), "m")
    book = workbook(["Age", "Dose"], ["Adults", CellRichText(struck, "400 ", greek, "g")])
    assert seen(book)[-1] == "row | Adults | 400 µg"


def test_the_name_of_a_lone_sheet_heads_its_table():
    book = workbook(["Age", "Dose"], ["Adults", "30 mg"])
    book.active.title = "Zorvex"
    assert seen(book) == ["# Zorvex", *CURRENT]


def with_stored_value(value):
    archive = zipfile.ZipFile(io.BytesIO(saved(workbook(["Weight", "Dose"], [10, "=A2*2"]))))
    stored = f"</f><v>{value}</v>".encode()
    parts = {name: archive.read(name) for name in archive.namelist()}
    return zipped(
        {name: data.replace(b"</f><v></v>", stored).replace(b"</f><v/>", stored) for name, data in parts.items()}
    )


def test_a_formula_gives_its_value_unless_it_was_never_worked_out():
    assert lines(read("a.xlsx", with_stored_value(20)))[-1] == "row | 10 | 20"
    assert "B2" in refusal("a.xlsx", with_stored_value(0))


def test_a_chart_is_reported_and_a_footer_dates_the_workbook():
    book = old_and_new()
    book.active.add_chart(BarChart(), "D1")
    book.active.oddFooter.left.text = "Review date: June 2026"
    assert warned(book, "picture") == ['a chart, under "Sheet"']
    assert read("a.xlsx", saved(book)).review_date == "2026-06"
