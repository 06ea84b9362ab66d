"""What in a PDF only looks like a header, a heading, a table or a wrapped line."""

import pytest
from reportlab.platypus import Paragraph, Table

from tests.documents.leaflet import RULES, as_pdf
from tests.documents.pdfs import drawn, page_of, put, shown, warned, written
from tests.documents.reading import lines, read

REST = "Rest at home, and drink plenty of water until the fever has gone."
BOLD_LABELS = [("FONT", (0, 0), (0, -1), "Helvetica-Bold")]


def headings(data):
    return [line for line in lines(read("a.pdf", data)) if line.startswith("#")]


def ruled(canvas, top, xs, rows, *, height=20, bold=False):
    canvas.grid(xs, [top - height * number for number in range(len(rows) + 1)])
    for number, row in enumerate(rows):
        for x, text in zip(xs, row, strict=False):
            put(canvas, x + 4, top - 14 - height * number, text, bold=bold and not number)


@pytest.mark.parametrize(
    ("rows", "style", "first"),
    [
        ([["Narrow pulse", "50 J"], ["Wide pulse", "100 J"], ["No pulse", "200 J"]], [], "row"),
        ([["Mild", "Rest at home today"], ["Severe", "Go to hospital"]], BOLD_LABELS, "row"),
        ([["VT", "velotrin test"], ["KL", "kestolin level"]], [], "row"),
        ([["Illness", "What you should do"], ["Mild", "Rest"], ["Severe", "Go to hospital"]], [], "head"),
        ([["Weight", "Dose"], ["Light", "5 mg"], ["Heavy", "10 mg"]], BOLD_LABELS, "head"),
    ],
)
def test_a_first_row_that_is_like_the_rest_is_no_header(rows, style, first):
    document = read("a.pdf", as_pdf([Paragraph(REST), Table(rows, colWidths=150, style=[*RULES, *style])]))
    assert lines(document)[-len(rows)] == " | ".join([first, *rows[0]])


def test_a_headings_number_at_the_top_of_a_page_is_no_page_number():
    def draw(canvas):
        put(canvas, 72, 790, "8", bold=True)
        put(canvas, 90, 790, "Which children should be given velotrin at night?", bold=True)
        put(canvas, 72, 760, REST)

    assert headings(drawn(page_of(("Fever", 18), REST), draw)) == [
        "# 8 Which children should be given velotrin at night?"
    ]


def test_chapter_titles_that_are_sized_to_fit_have_one_rank():
    pages = [page_of((title, size), "", REST, REST) for title, size in [("Fever", 20), ("Fits", 50), ("Burns", 40)]]
    assert headings(drawn(*pages)) == ["# Fits", "# Burns"]


def test_the_number_of_an_annex_goes_with_its_title():
    annex = page_of(("Annex 2.", 24), ("Doses by weight", 18), REST)
    assert headings(drawn(page_of(("Fever", 26), REST), annex)) == ["# Annex 2. Doses by weight"]


def test_a_heading_that_is_always_set_over_another_governs_it():
    def section(name):
        def draw(canvas):
            canvas.setFillColor("red")
            put(canvas, 72, 700, name, 12)
            canvas.setFillColor("black")
            put(canvas, 72, 680, f"Dose of {name}", 12, bold=True)
            put(canvas, 72, 660, REST)

        return draw

    data = drawn(page_of(("Fever", 20), REST), section("Velotrin"), section("Kestolin"))
    assert headings(data) == ["# Velotrin", "## Dose of Velotrin", "# Kestolin", "## Dose of Kestolin"]


def test_a_link_on_a_line_of_its_own_is_no_heading():
    def draw(canvas):
        page_of("Fever", REST, "More about fever", REST)(canvas)
        canvas.line(72, 658.5, 150, 658.5)
        canvas.linkURL("https://example.org", (72, 656, 150, 670))

    assert lines(read("a.pdf", drawn(draw)))[-2] == "More about fever"


def tagged(*texts):
    content = "".join(f"/P << /MCID {n} >> BDC {shown(text, y=700 - 12 * n)} EMC " for n, text in enumerate(texts))
    kids = " ".join(f"{6 + n} 0 R" for n in range(len(texts)))
    tree = [f"<< /Type /StructTreeRoot /K [{kids}] /ParentTree << /Nums [0 [{kids}]] >> >>"]
    tree += [f"<< /Type /StructElem /S /P /P 5 0 R /Pg 3 0 R /K {n} >>" for n in range(len(texts))]
    return written(
        content, page="/StructParents 0", catalog="/MarkInfo << /Marked true >> /StructTreeRoot 5 0 R", more=tree
    )


def test_a_short_tagged_line_may_end_in_a_particle():
    data = tagged(REST, "Get help for:", "falling over", "a bad headache")
    assert lines(read("a.pdf", data))[-2:] == ["- falling over", "- a bad headache"]


def test_a_full_line_in_a_list_without_bullets_is_an_item_of_its_own():
    long = "a rash that spreads from the arms and the legs to the chest and the back within a day or two days"
    data = tagged(REST, "Get help for:", "fits", long, "cold hands")
    assert lines(read("a.pdf", data))[-2:] == [f"- {long}", "- cold hands"]


def test_an_item_that_may_be_a_heading_is_warned_of():
    data = tagged(REST, "Get help for:", "fits", "cold hands", "Fever in babies", "Look for:", "a rash")
    assert ("structure", 1) in warned(read("a.pdf", data))


def test_a_lead_in_that_is_set_like_its_heading_stays_under_it():
    page = page_of(("Fever", 18), REST, ("Warnings", 10), ("Before taking velotrin:", 10), "• Eat a meal", REST)
    assert lines(read("a.pdf", drawn(page)))[1:4] == ["# Warnings", "Before taking velotrin:", "- Eat a meal"]


def test_a_row_that_a_page_cuts_keeps_its_columns():
    def first(canvas):
        page_of(("Fever", 18), REST)(canvas)
        ruled(canvas, 140, [72, 200, 330, 460], [["Drug", "Day", "Night"], ["Velotrin", "5 mg", "2 mg"]], bold=True)
        ruled(canvas, 100, [72, 200, 460], [["Kestolin", "Avoid"]])

    def second(canvas):
        ruled(canvas, 740, [72, 330, 460], [["", "or halve"]])
        ruled(canvas, 720, [72, 200, 330, 460], [["Marnex", "1 mg", "3 mg"], ["Tolvane", "4 mg", "6 mg"]])

    document = read("a.pdf", drawn(first, second))
    assert "row | Kestolin | Avoid <1x2>" in lines(document)
    assert {("table", 1), ("table", 2)} <= set(warned(document))


def test_a_header_that_a_page_cuts_is_made_whole():
    xs = [72, 200, 330, 460]

    def first(canvas):
        page_of(("Fever", 18), REST)(canvas)
        ruled(canvas, 110, xs, [["", "", "Highest dose"]], bold=True)

    def second(canvas):
        ruled(canvas, 740, xs, [["Drug", "Form", "in a day"], ["Velotrin", "Syrup", "5 mg"]], bold=True)

    document = read("a.pdf", drawn(first, second))
    assert " ".join(lines(document)[-2].split()) == "head | Drug | Form | Highest dose in a day"
    assert not warned(document)


def test_an_entry_midway_between_two_rows_goes_with_both():
    def draw(canvas):
        xs = [72, 200, 330, 460]
        ruled(canvas, 700, xs, [["Grade", "Score", "Care"], ["Slight", "1-2", "Home"]], bold=True)
        ruled(canvas, 660, xs, [["Marked", "3-4"]], height=40)
        put(canvas, 76, 628, "Grave")
        put(canvas, 204, 628, "5-6")
        put(canvas, 334, 637, "Hospital")

    assert lines(read("a.pdf", drawn(draw)))[-2:] == ["row | Marked | 3-4 | Hospital <2x1>", "row | Grave | 5-6"]


def test_tables_that_share_a_frame_are_warned_of():
    def draw(canvas):
        ruled(canvas, 700, [72, 300, 460], [["Drug", "Form"], ["Velotrin", "Syrup"], ["Kestolin", "Cream"]])
        ruled(canvas, 640, [72, 460], [["Packs"]])
        ruled(canvas, 620, [72, 180, 460], [["Size", "Store"], ["Small", "Cold"], ["Large", "Dry"]])

    assert ("table", 1) in warned(read("a.pdf", drawn(draw)))


def test_a_sentence_that_is_typed_down_several_rows_is_warned_of():
    rows = [["Sign", "Care"], ["If the child is awake and", ""], ["drinks well", "Home"], ["Fits", "Hospital"]]
    assert ("table", 1) in warned(read("a.pdf", drawn(lambda canvas: ruled(canvas, 700, [72, 300, 460], rows))))
