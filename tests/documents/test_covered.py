import pytest
from openpyxl.styles import Alignment

from tests.documents.reading import lines, read, refusal
from tests.documents.shapes import CLEAR, TINT, WHITE, between, corner, excel, floating, frame, picture, shape, word
from tests.documents.test_office import workbook
from tests.documents.test_word import paragraph, row, run

OLD, NEW, LAST = "Adults take 90 mg.", "Adults take 30 mg.", "Keep it dry."
PROSE = "It is taken with a glass of water and never on an empty stomach, as that may make you feel sick. " * 3
THEMED = '<s:style><a:fillRef idx="1"/></s:style>'
HEADING = '<w:outlineLvl w:val="0"/>'
PAGE = ("page", "page")


def covered(document):
    return [warning.detail.partition(": ")[2] for warning in document.warnings if "may cover" in warning.detail]


def old_shape(attributes="", inner="", style=""):
    place = f"position:absolute;margin-left:0;margin-top:0;width:2in;height:12pt;{style}"
    return f'<w:r><w:pict><v:rect style="{place}" {attributes}>{inner}</v:rect></w:pict></w:r>'


def group(*members):
    return f"<g:wgp><g:grpSpPr><a:xfrm>{frame(0, 0, 20, 20, 'ch')}</a:xfrm></g:grpSpPr>{''.join(members)}</g:wgp>"


@pytest.mark.parametrize(
    "cover",
    [
        floating(shape(), 0, 0, 200, 12),
        floating(shape(), 50, 0, 14, 12),
        floating(shape("", more=THEMED), 0, 0, 200, 12),
        floating(picture(), 0, 0, 200, 12),
        floating(picture(), 0, 0, 200, 12, name="Logo"),
        floating(shape(), 72, 84, 200, 12, base=PAGE),
        floating(group(shape(at=(0, 10, 20, 10))), 0, -12, 200, 24),
        old_shape(),
        floating(shape(form="line"), 0, 0, 90, 12) * 2,
        floating(shape(form="line"), 0, 6, 200, 0),
        '<w:r><w:pict><v:line style="position:absolute" from="0,6pt" to="2in,7pt"/></w:pict></w:r>',
    ],
)
def test_a_paragraph_under_an_opaque_shape_is_left_out_and_named(cover):
    document = read("a.docx", word(paragraph(NEW), paragraph(cover, OLD), paragraph(LAST)))
    assert lines(document) == [NEW, LAST]
    assert covered(document) == [f'"{OLD}"']


@pytest.mark.parametrize(
    "drawing",
    [
        floating(shape(CLEAR, more=THEMED), 0, 0, 200, 12),
        floating(shape(TINT), 0, 0, 200, 12),
        floating(shape(form="leftBrace"), 0, 0, 200, 12),
        floating(shape(), 0, 0, 200, 12, layer=-1),
        floating(shape(form="line"), 0, 11, 200, 0),
        floating(shape(form="line"), 0, 0, 90, 30),
        floating(shape(), 150, 0, 200, 40),
        floating(picture("stamp"), 0, 0, 200, 40),
        floating(picture(), 0, 0, 200, 40, wrap="Square"),
        floating(picture(), 0, 0, 200, 40, wrap="TopAndBottom"),
        floating(picture(), 380, -30, 90, 90),
        floating(picture(), 72, 10, 200, 60, base=PAGE),
        floating(picture(), -60, 0, 55, 55),
        old_shape('filled="f"'),
        old_shape(inner='<v:fill opacity="19661f"/>'),
        old_shape(inner='<v:wrap type="square"/>'),
        old_shape(style="z-index:-2"),
        old_shape(style="visibility:hidden"),
    ],
)
def test_what_hides_no_word_costs_none(drawing):
    document = read("a.docx", word(paragraph(drawing, NEW), paragraph(LAST)))
    assert (lines(document), covered(document)) == ([NEW, LAST], [])


def test_a_box_over_empty_paragraphs_costs_nothing():
    box = floating(shape(text=paragraph(NEW)), 0, 0, 460, 55)
    document = read("a.docx", word(paragraph(PROSE), paragraph(box), paragraph() * 4, paragraph(LAST)))
    assert lines(document) == [PROSE.strip(), NEW, LAST]


def test_a_logo_that_only_may_touch_a_line_costs_nothing():
    line = "Take one tablet each morning with a glass of water, and never two at once, whatever else."
    assert lines(read("a.docx", word(paragraph(floating(picture(), 410, 0, 60, 30), line)))) == [line]


def test_all_that_may_lie_under_a_distant_shape_is_left_out():
    steps = [f"Give {number} mg." for number in range(40)]
    blocks = paragraph(floating(shape(), 0, 360, 200, 12), LAST), *map(paragraph, steps)
    lost = [number for number, step in enumerate(steps) if step not in lines(read("a.docx", word(*blocks)))]
    assert {28, 29, 30} <= set(lost) <= set(range(27, 33))


def test_a_logo_in_the_margin_of_an_unknown_page_costs_nothing():
    logo = floating(shape(), 72, 10, 400, 60, base=PAGE)
    assert covered(read("a.docx", word(paragraph(PROSE) * 200, paragraph(logo, LAST), paragraph(PROSE) * 9))) == []


def test_a_shape_on_an_unknown_page_may_cover_anything_near_its_anchor():
    patch = floating(shape(), 72, 300, 400, 12, base=PAGE)
    body = paragraph(NEW), paragraph(PROSE) * 200, paragraph(patch, OLD), paragraph(PROSE) * 40, paragraph(LAST)
    shown = lines(read("a.docx", word(*body)))
    assert OLD not in shown and (shown[0], shown[-1]) == (NEW, LAST)


@pytest.mark.parametrize("wrap", ["None", "Square"])
@pytest.mark.parametrize(
    ("fill", "top", "shown"), [(WHITE, 20, [NEW]), (CLEAR, 20, [NEW, OLD]), (WHITE, 55, [NEW, OLD])]
)
def test_of_stacked_text_boxes_the_upper_hides_the_lower(wrap, fill, top, shown):
    upper = floating(shape(fill, paragraph(NEW)), 0, top, 200, 40, layer=9, wrap=wrap)
    lower = floating(shape(text=paragraph(OLD)), 0, 20, 200, 40, layer=2, wrap=wrap)
    assert lines(read("a.docx", word(paragraph(upper, lower, LAST)))) == [LAST, *shown]


def test_boxes_are_stacked_within_a_group_too():
    boxes = (shape(text=paragraph(text), at=(0, 0, 20, 20)) for text in (OLD, NEW))
    assert lines(read("a.docx", word(paragraph(floating(group(*boxes), 0, 20, 200, 40), LAST)))) == [LAST, NEW]


@pytest.mark.parametrize(
    ("left", "fit", "shown"), [(0, "noAutofit", [NEW]), (0, "spAutoFit", [NEW, OLD]), (900, "spAutoFit", [])]
)
def test_text_is_cut_off_by_the_foot_of_its_box_and_the_edge_of_the_paper(left, fit, shown):
    box = shape(text=paragraph(NEW) + paragraph() * 3 + paragraph(OLD), more=f"<s:bodyPr><a:{fit}/></s:bodyPr>")
    assert lines(read("a.docx", word(paragraph(floating(box, left, 20, 200, 22), LAST)))) == [LAST, *shown]


@pytest.mark.parametrize(("fill", "shown"), [(WHITE, []), (WHITE.replace("FFFFFF", "003087"), [NEW]), (CLEAR, [NEW])])
def test_white_text_is_hidden_in_a_white_box(fill, shown):
    box = shape(fill, paragraph(run(NEW, '<w:color w:val="FFFFFF"/>')))
    assert lines(read("a.docx", word(paragraph(floating(box, 0, 20, 200, 22), LAST)))) == [LAST, *shown]


def test_what_covered_text_governs_goes_with_it():
    patch = floating(shape(), 0, 0, 200, 12)
    sections = (
        paragraph("Adults", look=HEADING) + paragraph(NEW),
        paragraph(patch, "Children", look=HEADING) + paragraph("Give 5 mg."),
        paragraph("Storage", look=HEADING)
        + paragraph(patch, "If it is wet:")
        + paragraph("• bin it")
        + paragraph(LAST),
    )
    assert lines(read("a.docx", word(*sections))) == ["# Adults", NEW, "# Storage", LAST]


def test_a_covered_title_goes_alone():
    title = paragraph(floating(shape(), 0, 0, 200, 12), "Zorvex", look=HEADING)
    document = read("quillex.docx", word(title, paragraph(NEW)))
    assert (document.title, lines(document), covered(document)) == ("Quillex", [NEW], ['"Zorvex"'])


def test_a_covered_cell_costs_its_row():
    dose = f"<w:tc>{paragraph(floating(shape(), 0, 0, 60, 12), run('90'))}</w:tc>"
    rows = row("Age", "Dose"), row("Children", "5"), row("Adults", dose), row("Elderly", "10")
    document = read("a.docx", word("<w:tbl>", *rows, "</w:tbl>"))
    assert lines(document) == ["head | Age | Dose", "row | Children | 5", "row | Elderly | 10"]


def test_a_file_that_is_all_covered_is_refused_for_that():
    assert "may cover" in refusal("a.docx", word(paragraph(floating(shape(), 0, 0, 200, 12), OLD)))


def doses():
    return workbook(["Age", "Dose"], ["Adults", "90 mg"], ["Children", "5 mg"])


def block(fill=WHITE):
    return shape(fill, tag="x:sp")


@pytest.mark.parametrize(
    "anchor",
    [
        between(block(), (1, 1), (2, 2)),
        between(block(), (1, 1, 1, 2), (1, 1, 14, 14)),
        between(shape(form="line", tag="x:cxnSp"), (1, 1, 0, 8), (2, 1, 0, 8)),
        between(picture(), (1, 1), (5, 2, 0, 2)),
        f'<x:oneCellAnchor>{corner("from", 1, 1)}<x:ext cx="600000" cy="190000"/>{block()}</x:oneCellAnchor>',
        f'<x:absoluteAnchor><x:pos x="610000" y="190500"/><x:ext cx="600000" cy="190000"/>{block()}</x:absoluteAnchor>',
    ],
)
def test_a_covered_cell_of_a_sheet_is_blank_and_named(anchor):
    document = read("a.xlsx", excel(doses(), anchor))
    assert lines(document) == ["head | Age | Dose", "row | Adults | ", "row | Children | 5 mg"]
    assert covered(document) == ['B2 of "Sheet"']


@pytest.mark.parametrize(
    "anchor",
    [
        between(block(CLEAR), (0, 0), (3, 3)),
        between(block(TINT), (0, 0), (3, 3)),
        between(picture("stamp"), (0, 0), (3, 3)),
        between(picture(), (1, 0, 40), (4, 3)),
        between(picture(), (0, 2, 0, 13), (4, 9)),
    ],
)
def test_a_drawing_that_hides_no_cell_costs_none(anchor):
    document = read("a.xlsx", excel(doses(), anchor))
    assert (lines(document), covered(document)) == (lines(read("a.xlsx", excel(doses()))), [])


@pytest.mark.parametrize(("side", "lost"), [("center", []), ("left", ['A5 of "Sheet"'])])
def test_a_logo_in_a_merged_cell_hides_only_text_on_its_side(side, lost):
    book = doses()
    book.active["A5"] = LAST
    book.active["A5"].alignment = Alignment(horizontal=side)
    book.active.merge_cells("A5:F5")
    assert covered(read("a.xlsx", excel(book, between(picture(), (0, 4), (1, 6))))) == lost


def test_text_that_runs_out_of_its_cell_can_be_covered_there():
    book = doses()
    book.active["A5"] = "In kidney disease, never give more than 90 mg."
    assert covered(read("a.xlsx", excel(book, between(block(), (3, 4), (5, 5))))) == ['A5 of "Sheet"']
