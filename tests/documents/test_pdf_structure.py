"""Headings, boxes, tables, figures and front matter in PDFs."""

import random
from contextlib import closing

import pytest
from pypdfium2 import PdfDocument
from reportlab.pdfbase import pdfmetrics
from reportlab.pdfbase.ttfonts import TTFont
from reportlab.platypus import Paragraph, Table

from engine.documents.formats import pdf
from engine.documents.pdf.pages import read_page
from tests.documents.leaflet import RULES, STYLES, as_pdf
from tests.documents.pdfs import drawn, jumble, page_of, picture, put, shown, warned, written
from tests.documents.reading import check_spans, lines, read

ROWS = [["Weight", "Dose", "How often"], ["Under 20 kg", "5 mg", "Twice a day"], ["20 to 40 kg", "", "Never"]]
ROWS += [["41 to 60 kg", "12.5 mg", "Once a day"], ["Over 60 kg", "20 mg", "At night"]]
AS_READ = [f"{'row' if number else 'head'} | {' | '.join(row)}" for number, row in enumerate(ROWS)]
REST = "Rest at home, and drink plenty of water until the fever has gone."


@pytest.mark.parametrize("align", ["LEFT", "CENTER", "RIGHT"])
@pytest.mark.parametrize(
    "style",
    [
        RULES,
        [],
        [("LINEBELOW", (0, 0), (-1, -1), 0.5, "grey")],
        [("LINEBELOW", (0, 0), (-1, 0), 0.5, "black")],
        [("LINEABOVE", (0, 0), (-1, 1), 1, "black"), ("LINEBELOW", (0, -1), (-1, -1), 1, "black")],
        [("ROWBACKGROUNDS", (0, 0), (-1, -1), [None, "lavender"])],
        [("BACKGROUND", (0, 0), (-1, 0), "navy"), ("TEXTCOLOR", (0, 0), (-1, 0), "white")],
        [("BOX", (0, 0), (-1, -1), 1, "black")],
        [("LINEAFTER", (0, 0), (-2, -1), 1, "black")],
        [("INNERGRID", (0, 0), (-1, -1), 1, "white"), ("BACKGROUND", (0, 0), (-1, -1), "lavender")],
    ],
    ids=["grid", "bare", "level", "header rule", "book", "stripes", "band", "frame", "upright", "white grid"],
)
def test_a_table_reads_alike_however_it_is_ruled(style, align):
    table = Table(ROWS, colWidths=120, style=[*style, ("ALIGN", (0, 0), (-1, -1), align)], spaceBefore=9, spaceAfter=9)
    assert lines(read("a.pdf", as_pdf([Paragraph(REST), table, Paragraph("Keep it dry.")]))) == [
        REST,
        *AS_READ,
        "Keep it dry.",
    ]


@pytest.mark.parametrize(("page", "text"), [(0, 90), (90, 90), (90, 0), (0, 270), (180, 0)])
def test_a_table_reads_whichever_way_it_is_turned(page, text):
    def draw(canvas):
        canvas.setPageRotation(page)
        canvas.translate(300, 300)
        canvas.rotate(text)
        table = Table(ROWS, style=RULES)
        table.wrapOn(canvas, 300, 300)
        table.drawOn(canvas, -100, 0)

    assert lines(read("a.pdf", drawn(draw))) == AS_READ


def test_doses_stacked_in_a_cell_stay_with_their_drugs():
    rows = [["Class", "Drug", "Dose (mg)"], ["Calmers", "velotrin\nmarnexol", "5–10\n200"], ["Others", "quillon", "1"]]
    table = Table(rows, colWidths=140, style=[*RULES, ("VALIGN", (0, 0), (-1, -1), "TOP")])
    assert lines(read("a.pdf", as_pdf([table])))[1:3] == [
        "row | Calmers <2x1> | velotrin | 5–10",
        "row | marnexol | 200",
    ]


def test_each_row_of_a_table_of_statements_is_cited_by_its_own_page():
    rows = [[Paragraph(f"<b>{text}</b>") for text in ("Topic", "Advice")]]
    rows += [[f"Topic {letter}", Paragraph(f"{REST} {REST}")] for letter in "ABCDEFGHIJKLMN"]
    document = read("a.pdf", as_pdf([Table(rows, colWidths=[80, 300], style=RULES)]))
    assert [block.page for block in document.blocks] == [1, 2]
    assert lines(document).count("head | Topic | Advice") == 2


def test_lists_side_by_side_stay_under_their_headers():
    cells = [[Paragraph(f"{n}. Give {n * dose} mg of velotrin.") for n in (1, 2)] for dose in (10, 1)]
    table = Table([["Adults", "Children"], cells], colWidths=200, style=RULES, spaceAfter=12)
    story = [Paragraph("Velotrin", STYLES["Title"]), Paragraph("Fits", STYLES["h2"]), table, Paragraph(REST)]
    assert lines(read("a.pdf", as_pdf(story))) == [
        "# Fits",
        *("## Adults", "1. Give 10 mg of velotrin.", "1. Give 20 mg of velotrin."),
        *("## Children", "1. Give 1 mg of velotrin.", "1. Give 2 mg of velotrin."),
        *("# Fits", REST),
    ]


def test_a_box_keeps_its_title_to_itself():
    def draw(canvas):
        page_of(("Marsh fever", 20), ("Treatment", 14), REST, ("Velotrin", 10), "Give 5 mg.", "Review in a week.")(
            canvas
        )
        canvas.roundRect(66, 590, 300, 56, 6)

    assert lines(read("a.pdf", drawn(draw)))[2:] == ["## Velotrin", "Give 5 mg.", "# Treatment", "Review in a week."]


def test_headings_at_the_side_head_the_text_beside_them():
    def draw(canvas):
        for y, who in ((700, "Adults"), (650, "Children")):
            put(canvas, 72, y, who, bold=True)
            put(canvas, 180, y, REST, width=200)

    assert lines(read("a.pdf", drawn(draw))) == ["# Adults", REST, "# Children", REST]


def test_bookmarks_nest_headings_that_look_alike():
    def draw(canvas):
        page_of(("Fits", 12), REST, ("In children", 12), REST, ("Sepsis", 12), REST)(canvas)
        for title, level in (("Fits", 0), ("In children", 1), ("Sepsis", 0)):
            canvas.bookmarkPage(title)
            canvas.addOutlineEntry(title, title, level)

    assert lines(read("a.pdf", drawn(draw)))[::2] == ["# Fits", "## In children", "# Sepsis"]


def test_tags_outrank_the_size_of_type():
    parts = [
        ("H1", "Fits", 13),
        ("P", REST, 10),
        ("H2", "In children", 15),
        ("P", REST, 10),
        ("H1", "Sepsis", 13),
        ("P", REST, 10),
    ]
    content = "".join(
        f"/{kind} << /MCID {n} >> BDC {shown(text, y=700 - 30 * n, size=size)} EMC "
        for n, (kind, text, size) in enumerate(parts)
    )
    kids = " ".join(f"{6 + n} 0 R" for n in range(len(parts)))
    tree = [f"<< /Type /StructTreeRoot /K [{kids}] /ParentTree << /Nums [0 [{kids}]] >> >>"]
    tree += [f"<< /Type /StructElem /S /{kind} /P 5 0 R /Pg 3 0 R /K {n} >>" for n, (kind, *_) in enumerate(parts)]
    data = written(
        content, page="/StructParents 0", catalog="/MarkInfo << /Marked true >> /StructTreeRoot 5 0 R", more=tree
    )
    assert lines(read("a.pdf", data))[::2] == ["# Fits", "## In children", "# Sepsis"]


def test_a_number_that_ends_a_sentence_on_a_new_line_is_no_step():
    texts = [
        "Stop velotrin at once, and send the patient to hospital, if the score on the scale is below",
        "30. Then rest.",
    ]
    content = shown(texts[0]) + shown(texts[1], y=688) + shown(f"{texts[0]} 20.", y=600)
    assert lines(read("a.pdf", written(content)))[0] == " ".join(texts)


@pytest.mark.parametrize("link", ["arrow", "line", "sign"])
def test_a_flowchart_is_reported_and_never_quoted(link):
    def draw(canvas):
        put(canvas, 72, 740, REST)
        for y, text in ((660, "Still fitting?"), (600, "Give 5 mg")):
            canvas.rect(200, y, 120, 30)
            put(canvas, 210, y + 12, text)
        put(canvas, 270, 642, "Yes")
        if link == "sign":
            canvas.setFont("Symbol", 16)
            canvas.drawString(245, 640, "↓")
        else:
            canvas.line(260, 660, 260, 630)
        if link == "arrow":
            canvas.lines([(256, 636, 260, 630), (264, 636, 260, 630)])

    document = read("a.pdf", drawn(draw))
    assert document.text == REST
    assert warned(document) == [("flowchart", 1)]


def test_a_picture_is_reported_but_not_a_logo():
    def with_logo(canvas):
        picture(canvas, 400, 770, 120, 50)
        put(canvas, 72, 600, REST)

    document = read("a.pdf", drawn(with_logo, lambda canvas: (with_logo(canvas), picture(canvas, 72, 300, 300, 200))))
    assert warned(document) == [("picture", 2)]


def test_front_and_back_matter_give_the_title_and_dates_and_no_content():
    def cover(canvas):
        put(canvas, 72, 760, "Marsh County Hospital", 14)
        put(canvas, 72, 600, "Guideline for the treatment of marsh fever in adults", 28, width=300)
        put(canvas, 72, 300, "March 2024", 14)

    def contents(canvas):
        put(canvas, 72, 740, "In this guideline", 14)
        for number, name in enumerate(("Signs", "Treatment", "Follow-up"), 1):
            put(canvas, 72, 730 - 20 * number, name)
            put(canvas, 500, 730 - 20 * number, str(number))

    def chapter(name):
        return lambda canvas: (page_of((name, 14), REST)(canvas), put(canvas, 72, 30, "Review date: June 2027", 8))

    imprint = page_of("© Marsh County 2024. All rights reserved.", "ISBN 000-0")
    index = page_of(("Index", 14), "fever, 1, 2", "rest, 1–3", "water, 3")
    document = read("a.pdf", drawn(cover, imprint, contents, *map(chapter, ("Signs", "Treatment", "Follow-up")), index))
    assert document.title == "Guideline for the treatment of marsh fever in adults"
    assert (document.date, document.review_date) == ("2024-03", "2027-06")
    assert lines(document) == ["# Signs", REST, "# Treatment", REST, "# Follow-up", REST]


def test_doses_after_dot_leaders_or_in_rising_order_are_no_contents():
    rows = [["Drug", "Tablets a day"], ["Velotrin", "1"], ["Marnexol", "2"], ["Quillon", "2"]]
    story = [Table(rows, colWidths=200), *(Paragraph(row[0], STYLES["h2"]) for row in rows[1:]), Paragraph(REST)]
    assert "row | Quillon | 2" in lines(read("a.pdf", as_pdf(story)))


def test_a_damaged_page_costs_only_itself():
    document = read("a.pdf", written(shown(REST), kids="9 0 R"))
    assert document.text == REST
    assert [(each.page, each.detail) for each in document.warnings] == [(2, "damaged, and not read")]


def test_our_own_error_costs_one_page_and_is_not_blamed_on_the_file(monkeypatch):
    blocks_of = pdf.blocks_of
    monkeypatch.setattr(pdf, "blocks_of", lambda page, habits: blocks_of(page, habits) if page.number > 1 else 1 / 0)
    document = read("a.pdf", drawn(page_of("Keep it dry."), page_of(REST)))
    assert document.text == REST
    assert warned(document) == [("page", 1)] and "a fault in DecTSup" in document.warnings[0].detail


def test_a_drug_in_small_letters_at_the_top_of_a_page_starts_its_own_row():
    names = [f"{'Velotrin' if number % 2 == turn else 'marnexol'} {number}" for turn in (0, 1) for number in range(25)]
    rows = [["Drug", "Use"], *([name, "Pain"] for name in names)]
    for height in (420, 438):
        document = read("a.pdf", as_pdf([Table(rows, colWidths=150, style=RULES)], height=height))
        assert [line for line in lines(document) if line != "head | Drug | Use"] == [
            f"row | {name} | Pain" for name in names
        ]


def test_a_list_set_in_the_cells_of_a_table_is_a_list():
    rows = [["Harms", ""], ["• Rash", "• Cough"], ["• Fever", "• Thirst"]]
    document = read("a.pdf", as_pdf([Paragraph(REST), Table(rows, colWidths=150, style=RULES)]))
    assert lines(document)[1:] == ["# Harms", "- Rash", "- Cough", "- Fever", "- Thirst"]


def test_a_footnote_keeps_its_number_and_is_no_part_of_the_list_above():
    note = "Women with a new heart valve are an exception, and go on with velotrin to the end of pregnancy."

    def draw(canvas):
        page_of(REST, "• Stop velotrin in pregnancy", f"• {REST}")(canvas)
        put(canvas, 193, 694, "6", 6)
        put(canvas, 72, 60, "6", 8)
        put(canvas, 88, 60, note, 8)

    assert lines(read("a.pdf", drawn(draw)))[-1] == f"⁶ {note}"


def test_a_figure_that_touches_its_rule_is_not_split():
    content = "".join(shown(digit, 200 + 5.56 * place, 688) for place, digit in enumerate("250"))
    content += shown("Drug") + shown("mg", 200) + shown("Velotrin", y=688)
    content += "0.3 w 70 685 146 12 re 70 697 146 12 re 150 685 m 150 709 l S"
    assert lines(read("a.pdf", written(content))) == ["head | Drug | mg", "row | Velotrin | 250"]


def test_bold_is_known_in_a_font_that_has_only_a_number():
    pdfmetrics.registerFont(TTFont("Numbered", "VeraBd.ttf"))

    def draw(canvas):
        put(canvas, 72, 720, REST)
        canvas.setFont("Numbered", 10)
        canvas.drawString(72, 690, "In children")
        put(canvas, 72, 670, "Give 5 mg.")

    data = drawn(draw).replace(b"BitstreamVeraSans-Bold", b"F2".ljust(22)).replace(b"/Flags 262148", b"/Flags 4     ")
    with closing(PdfDocument(data)) as opened:
        assert [piece.is_bold for piece in read_page(opened, 1)[0].pieces] == [False, True, False]


@pytest.mark.parametrize("seed", range(20))
def test_a_jumble_of_text_and_shapes_never_makes_the_reader_fail(seed):
    document = read("a.pdf", drawn(page_of(REST), *[jumble(random.Random(seed))] * 2))
    check_spans(document)
    assert "page" not in dict(warned(document))


def test_a_label_midway_down_its_long_text_stays_with_it():
    texts = [
        " ".join([text] * 4) for text in (REST, "Keep the tablets in their box, and out of the reach of children.")
    ]
    rows = [[label, Paragraph(text)] for label, text in zip(("Advice", "Storage"), texts, strict=True)]
    table = Table(rows, colWidths=[70, 250], style=[("VALIGN", (0, 0), (-1, -1), "MIDDLE")])
    shown_rows = [line.split(" | ")[1:] for line in lines(read("a.pdf", as_pdf([table])))]
    assert shown_rows == [["Advice", texts[0]], ["Storage", texts[1]]]
