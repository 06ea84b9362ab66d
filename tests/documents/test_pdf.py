from dataclasses import replace

import pytest
from reportlab.lib.pdfencrypt import StandardEncryption
from reportlab.lib.utils import simpleSplit
from reportlab.platypus import Paragraph, Table

from tests.documents.leaflet import RULES, STYLES, as_pdf
from tests.documents.pdfs import drawn, picture
from tests.documents.reading import lines, read, refusal

ADULTS = (
    "Adults take two tablets with a glass of water every six hours while the pain lasts, and should not take more "
    "than eight tablets in one day unless a doctor has told them to do so."
)
CHILDREN = (
    "Children take half a tablet with food every eight hours while the pain lasts, and must see a doctor if they "
    "are no better after three days of treatment at home."
)


def scan(canvas):
    picture(canvas, 0, 0, 595, 842)


def sentence(canvas):
    canvas.drawString(72, 600, "Rest at home.")


@pytest.mark.parametrize("drop", [0, 4, -6])
def test_two_columns_are_read_one_after_the_other_however_they_were_drawn(drop):
    def draw(canvas):
        columns = [simpleSplit(text, "Helvetica", 10, 215) for text in (ADULTS, CHILDREN)]
        for row in range(max(map(len, columns))):
            for column, (x, y) in zip(columns, ((72, 700), (305, 700 - drop)), strict=True):
                canvas.drawString(x, y - 12 * row, "".join(column[row : row + 1]))
        canvas.setFont("Helvetica-Bold", 13)
        canvas.drawString(72, 720, "Adults")
        canvas.drawString(305, 720 - drop, "Children")

    assert lines(read("a.pdf", drawn(draw))) == ["# Adults", ADULTS, "# Children", CHILDREN]


@pytest.mark.parametrize("rules", [RULES, []], ids=["ruled", "unruled"])
@pytest.mark.parametrize("repeat", [0, 1])
def test_a_table_that_crosses_pages_has_its_header_on_each(rules, repeat):
    rows = [["Weight", "Dose"], *([f"{kg} kg", f"{kg * 5} mg"] for kg in range(10, 50))]
    table = Table(rows, colWidths=150, style=rules, repeatRows=repeat)
    document = read("a.pdf", as_pdf([Paragraph("Doses", STYLES["Title"]), table]))
    parts = [lines(replace(document, blocks=(block,))) for block in document.blocks]
    assert [block.page for block in document.blocks] == [1, 2, 3]
    assert {part[0] for part in parts} == {"head | Weight | Dose"}
    assert [line for part in parts for line in part[1:]] == [f"row | {kg} | {mg}" for kg, mg in rows[1:]]


def test_a_last_page_that_fills_only_its_left_column():
    def draw(canvas):
        for row, text in enumerate(simpleSplit(ADULTS, "Helvetica", 10, 215)):
            canvas.drawString(72, 700 - 12 * row, text)

    assert lines(read("a.pdf", drawn(draw))) == [ADULTS]


def test_merged_cells_keep_their_spans():
    rows = [["Age", "Form", "Dose"], ["Adults", "tablet", "10 mg"], ["", "liquid", "5 mL"]]
    table = Table(rows, style=[*RULES, ("SPAN", (0, 1), (0, 2))])
    assert lines(read("a.pdf", as_pdf([table])))[-3:] == [
        "head | Age | Form | Dose",
        "row | Adults <2x1> | tablet | 10 mg",
        "row | liquid | 5 mL",
    ]


def test_a_paragraph_goes_on_past_the_running_text_and_blocks_know_their_page():
    long = " ".join([ADULTS.rstrip(".")] * 20)
    document = read("a.pdf", as_pdf([Paragraph(long), Paragraph("Storage", STYLES["h2"]), Paragraph("Keep it dry.")]))
    assert lines(document) == [long, "# Storage", "Keep it dry."]
    assert [block.page for block in document.blocks] == [1, 2, 2]


def test_like_lines_at_the_top_of_pages_stay_when_their_doses_differ():
    def page(dose):
        return lambda canvas: (canvas.drawString(72, 800, f"Take {dose} mg a day."), sentence(canvas))

    text = read("a.pdf", drawn(page(1), page(2))).text
    assert "Take 1 mg a day." in text and "Take 2 mg a day." in text


def test_scans_are_refused_by_name():
    assert "scan" in refusal("a.pdf", drawn(scan))
    document = read("a.pdf", drawn(sentence, scan))
    assert document.text == "Rest at home."
    assert [(warning.kind, warning.page) for warning in document.warnings] == [("page", 2)]


def test_a_password_is_named_as_the_cause():
    assert "password" in refusal("a.pdf", drawn(sentence, encrypt=StandardEncryption("secret")))


def test_a_sloping_edge_is_no_rule():
    def draw(canvas):
        sentence(canvas)
        canvas.drawPath(_path(canvas, (72, 500), (200, 502), (300, 500)))

    assert read("a.pdf", drawn(draw)).text == "Rest at home."


def _path(canvas, start, *points):
    path = canvas.beginPath()
    path.moveTo(*start)
    for point in points:
        path.lineTo(*point)
    return path
