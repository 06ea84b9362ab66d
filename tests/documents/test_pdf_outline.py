"""What a PDF's text lies under, and which page it is cited by."""

import pytest
from reportlab.platypus import Paragraph, Table

from tests.documents.leaflet import RULES, as_pdf
from tests.documents.pdfs import drawn, page_of, put, warned
from tests.documents.reading import check_spans, lines, read
from tests.documents.test_pdf_likeness import REST, headings, ruled

TITLE = page_of(("Marsh fever", 22), REST, REST)


def set_in(*entries):
    """Each entry is a text, or a heading as (text, font, size), and lies close under the last."""

    def draw(canvas):
        y = 700
        for entry in entries:
            text, font, size = (entry, "Helvetica", 10) if isinstance(entry, str) else entry
            y -= 14 if isinstance(entry, str) else size + 10
            canvas.setFont(font, size)
            canvas.drawString(72, y, text)

    return draw


def bold(text, size=10):
    return text, "Helvetica-Bold", size


def test_each_row_of_a_long_table_has_its_page_header_title_label_and_note():
    rows = [["Drug", "Weight", "Dose"], ["Children", "", ""]]
    rows += [["" if kg > 1 else "Velotrin", f"{kg} kg", f"{kg * 2} mg*"] for kg in range(1, 26)]
    table = Table(rows, colWidths=100, style=[*RULES, ("SPAN", (0, 1), (2, 1))])
    story = [
        Paragraph("In kidney disease, give:"),
        Paragraph("Table 1. Doses"),
        table,
        Paragraph("<font size=7>* With food.</font>"),
    ]
    document = read("a.pdf", as_pdf(story))
    check_spans(document)
    first, second = (block for block in document.blocks if block.table)
    assert (first.page, second.page) == (1, 2)
    assert "| 1 kg" in first.span.of(document.text) and "25 kg" in second.span.of(document.text)
    shown = lines(document)
    for line in (
        "caption: Table 1. Doses",
        "head | Drug | Weight | Dose",
        "row | Children <1x3>",
        "note *: With food.",
    ):
        assert shown.count(line) == 2
    assert shown.count("In kidney disease, give:") == 2
    assert document.text.count("Velotrin") == 2 and document.text.count(" kg") == 25


@pytest.mark.parametrize("is_covered", [True, False])
def test_a_label_whose_dose_cannot_be_seen_is_no_title(is_covered):
    def draw(canvas):
        rows = [["Group", "Dose"], ["Adults", "20 mg"], ["Elderly"], ["Children", "5 mg"]]
        ruled(canvas, 690, [72, 200, 330], rows, bold=True)
        canvas.setFillGray(0 if is_covered else 1)
        put(canvas, 204, 636, "80 mg")
        canvas.setFillGray(1)
        if is_covered:
            canvas.rect(203, 633, 40, 13, stroke=0, fill=1)

    document = read("a.pdf", drawn(draw))
    assert lines(document)[-2:] == ["row | Elderly | ", "row | Children | 5 mg"]
    assert ("table", 1) in warned(document)


@pytest.mark.parametrize(("text", "indent"), [("Staff should be trained.", ""), ("Then give velotrin.", "  ")])
def test_a_paragraph_after_a_sub_list_is_not_in_it_unless_it_ends_its_sentence(text, indent):
    def draw(canvas):
        entries = [(72, REST), (72, "• Check the room for:"), (92, "• light"), (92, "• air"), (82, text)]
        for number, (x, each) in enumerate(entries):
            put(canvas, x, 700 - 24 * number, each)

    assert lines(read("a.pdf", drawn(draw)))[-2:] == ["  - air", f"{indent}- {text}"]


def test_small_headings_nest_by_their_numbers_and_letters():
    names = ["1. Risks", "1.a.Fits", "1.b. Burns", "2. Care"]
    page = set_in(*(entry for name in names for entry in (bold(name, 7.5), REST)))
    assert headings(drawn(TITLE, page)) == ["# 1. Risks", "## 1.a.Fits", "## 1.b. Burns", "# 2. Care"]


def test_a_title_may_end_in_a_full_stop():
    page = set_in(bold("Fits", 11), REST, bold("Treating Older People.", 11), REST, bold("Never give more.", 11), REST)
    assert headings(drawn(TITLE, page)) == ["# Fits", "# Treating Older People."]


def test_italics_that_come_first_rank_higher():
    warnings, directions = ((text, "Helvetica-BoldOblique", 10) for text in ("Warnings", "Directions"))
    page = set_in(warnings, REST, bold("Allergy"), REST, directions, REST)
    assert headings(drawn(TITLE, page)) == ["# Warnings", "## Allergy", "# Directions"]


def test_a_recurring_heading_is_under_the_one_that_is_set_like_it():
    page = set_in(*(entry for name in ("Fits", "Burns", "Cuts") for entry in (bold(name), bold("Dose"), REST)))
    assert headings(drawn(TITLE, page)) == ["# Fits", "## Dose", "# Burns", "## Dose", "# Cuts", "## Dose"]


def test_a_box_with_a_page_to_itself_is_under_no_smaller_heading():
    def box(canvas):
        page_of(("Sample menus", 13), REST, "Eat early.")(canvas)
        canvas.roundRect(66, 640, 400, 100, 6)

    page = set_in(bold("Diet", 15), REST, bold("Bread", 11), "Choose brown bread, and eat it with each meal.")
    assert headings(drawn(TITLE, page, box)) == ["# Diet", "## Bread", "## Sample menus"]


def test_centred_items_are_of_one_level():
    texts = ["Push hard and fast on the middle of the chest.", "Let it rise.", "Swap over every so often."]

    def draw(canvas):
        put(canvas, 72, 720, REST)
        for number, text in enumerate(texts):
            canvas.drawCentredString(300, 690 - 14 * number, f"• {text}")

    assert lines(read("a.pdf", drawn(draw)))[1:] == [f"- {text}" for text in texts]


def test_a_lead_in_with_a_star_is_no_item():
    page = page_of(REST, "* Refer those who have:", "• fits", "• burns")
    assert lines(read("a.pdf", drawn(page)))[1:] == ["* Refer those who have:", "- fits", "- burns"]


def test_citations_that_overflow_their_line_stay_raised():
    def draw(canvas):
        put(canvas, 72, 700, REST)
        put(canvas, 72, 691, "12, 14-16, 20", 6)

    assert lines(read("a.pdf", drawn(draw))) == [f"{REST} ¹², ¹⁴⁻¹⁶, ²⁰"]


def test_a_heading_may_end_in_a_citation_that_is_set_otherwise():
    def draw(canvas):
        page_of(REST, ("Older people", 10), REST)(canvas)
        put(canvas, 137, 690, "(3,4)")

    assert headings(drawn(TITLE, draw)) == ["# Older people (3,4)"]


def test_do_heads_its_advice_in_a_file_of_one_type():
    page = set_in(*("Fever", "", REST, "", "Home care", "", REST, ""), "Do", "drink water", "sleep", "eat")
    assert headings(drawn(page)) == ["# Home care", "## Do"]


def test_spaced_out_capitals_keep_their_years_whole():
    def draw(canvas):
        put(canvas, 72, 660, REST)
        canvas.drawString(72, 700, "SURVEY AREA, 1988-1994", charSpace=2.5)

    assert "SURVEY AREA, 1988-1994" in str(read("a.pdf", drawn(TITLE, draw)).text)


def test_a_box_goes_on_at_the_top_of_the_next_column():
    def draw(canvas):
        put(canvas, 72, 720, f"{REST} " * 9, width=200)
        put(canvas, 72, 200, "Older people", bold=True)
        put(canvas, 72, 180, f"{REST} " * 4, width=200)
        canvas.roundRect(66, 90, 215, 126, 6)
        put(canvas, 320, 720, "Halve the dose of velotrin for them, and review it soon. " * 4, width=200)
        canvas.roundRect(314, 630, 215, 106, 6)

    assert headings(drawn(TITLE, page_of(("Doses", 15), REST), draw)) == ["# Doses", "## Older people"]


def test_small_type_under_a_band_ends_where_the_text_returns():
    def draw(canvas):
        page_of(("Doses", 15), REST, ("Questions", 10), "", "", REST, REST)(canvas)
        canvas.roundRect(66, 654, 400, 20, 4)
        put(canvas, 72, 635, "1. Does velotrin help?", 9)
        put(canvas, 72, 615, "2. Does kestolin help?", 9)

    assert headings(drawn(TITLE, draw)) == ["# Doses", "## Questions", "# Doses"]
