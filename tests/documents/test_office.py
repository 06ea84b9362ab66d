import io
import zipfile

import docx
import openpyxl
import pytest
from openpyxl.cell.rich_text import CellRichText, TextBlock
from openpyxl.cell.text import InlineFont

from tests.documents.reading import lines, read, refusal, saved, zipped

DOSES = 'Age,Dose\n2 to 5 years,"2,5 mL"\n6 to 11 years,5 mL\n'
TABLE = ["head | Age | Dose", "row | 2 to 5 years | 2,5 mL", "row | 6 to 11 years | 5 mL"]
SEMICOLONS = "Age;Dose\n2 to 5 years;2,5 mL\n6 to 11 years;5 mL\n"


def workbook(*rows):
    book = openpyxl.Workbook()
    for row in rows:
        book.active.append(row)
    return book


@pytest.mark.parametrize(
    "text",
    [
        DOSES,
        SEMICOLONS,
        "sep=;\n" + SEMICOLONS,
        SEMICOLONS.replace(";", "\t"),
        "\ufeff" + DOSES.replace("\n", "\r\n"),
        "Syrup doses,\n,\n" + DOSES,
        "Syrup doses\n" + SEMICOLONS,
        DOSES.replace("\n", "\n\n,\n"),
        DOSES.replace("\n", ",,\n"),
    ],
)
def test_csv_as_people_save_it(text):
    document = read("syrup-doses.csv", text)
    assert (document.title, lines(document)) == ("Syrup doses", TABLE)


def test_an_unquoted_comma_is_refused_by_line():
    assert "line 2" in refusal("a.csv", DOSES.replace('"', ""))


def test_lines_above_a_table_and_two_header_rows():
    text = "Syrup\nReviewed:,2025\n,Dose,\nAge,Morning,Night\n2 years,5 mL,10 mL\n"
    assert lines(read("a.csv", text)) == [
        "Reviewed: 2025",
        "head |  | Dose <1x2>",
        "head | Age | Morning | Night",
        "row | 2 years | 5 mL | 10 mL",
    ]


def test_a_second_table_keeps_its_own_header():
    second = ["# Tablets", "head | Weight | Dose", "row | 40 kg | 1 tablet"]
    assert lines(read("a.csv", DOSES + "\nTablets\nWeight,Dose\n40 kg,1 tablet\n"))[-6:] == TABLE + second


def test_questions_become_headings_in_csv_and_xlsx():
    rows = (
        ["ID", "Topic", "Question", "Answer", "Warning"],
        [1, "Flu", "When to call?", "Call if:\n- you faint", "Rest."],
    )
    text = "\n".join(",".join(f'"{cell}"' for cell in row) for row in rows)
    expected = ["# Flu", "## When to call?", "Call if:", "- you faint", "Warning: Rest."]
    for document in read("faq.csv", text), read("faq.xlsx", saved(workbook(*rows))):
        assert (document.title, lines(document)) == ("Faq", expected)


def test_xlsx_cells_read_as_they_are_shown():
    marked = CellRichText("125", TextBlock(InlineFont(vertAlign="superscript"), "b"))
    rows = (
        ["Doses"],
        [],
        ["Age", "Dose", "Strength"],
        ["Adults", 2.5, 0.005],
        [None, marked, 0.1 + 0.2],
        ["ᵇ With food."],
    )
    book = workbook(*rows)
    sheet = book.active
    sheet.merge_cells("A1:C1")
    sheet.merge_cells("A4:A5")
    sheet["B4"].number_format, sheet["C4"].number_format = '0.0" mL"', "0.0%"
    sheet["XFD1000000"].number_format = "0.0"
    book.create_sheet("Old").append(["Withdrawn", "advice"])
    book["Old"].sheet_state = "hidden"
    document = read("a.xlsx", saved(book))
    assert document.title == "Doses"
    assert lines(document) == [
        "head | Age | Dose | Strength",
        "row | Adults <2x1> | 2.5 mL | 0.5%",
        "row | 125 (b) | 0.3",
        "note b: With food.",
    ]


@pytest.mark.parametrize("value", ["=A2*2", "#REF!"])
def test_a_cell_without_a_value_is_refused_by_name(value):
    assert "B2" in refusal("a.xlsx", saved(workbook(["Weight", "Dose"], [10, value])))


def word_parts(text):
    document = docx.Document()
    document.add_paragraph(text)
    document.add_paragraph("Keep it dry.")
    archive = zipfile.ZipFile(io.BytesIO(saved(document)))
    return {name: archive.read(name) for name in archive.namelist()}


def test_a_word_footnote_follows_the_text_that_it_qualifies():
    parts = word_parts("Take 125")
    reference = b'125</w:t></w:r><w:r><w:footnoteReference w:id="2"/>'
    parts["word/document.xml"] = parts["word/document.xml"].replace(b"125</w:t>", reference)
    parts["word/footnotes.xml"] = (
        '<w:footnotes xmlns:w="http://schemas.openxmlformats.org/wordprocessingml/2006/main">'
        '<w:footnote w:id="2"><w:p><w:r><w:t>With food.</w:t></w:r></w:p></w:footnote></w:footnotes>'
    )
    assert lines(read("a.docx", zipped(parts))) == ["Take 125*", "* With food.", "Keep it dry."]


def test_entities_inside_office_files_are_refused():
    parts = word_parts("Rest.")
    parts["word/document.xml"] = parts["word/document.xml"].replace(b"?>", b'?><!DOCTYPE d [<!ENTITY e "x">]>', 1)
    assert "entities" in refusal("a.docx", zipped(parts))
