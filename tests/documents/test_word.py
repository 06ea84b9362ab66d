import random

import docx
import pytest
from docx.enum.style import WD_STYLE_TYPE
from docx.shared import Pt, RGBColor

from engine.documents.symbols import UNREADABLE
from tests.documents.reading import lines, read, refusal, saved, zipped

NAMESPACES = (
    'xmlns:w="http://schemas.openxmlformats.org/wordprocessingml/2006/main" '
    'xmlns:m="http://schemas.openxmlformats.org/officeDocument/2006/math" '
    'xmlns:mc="http://schemas.openxmlformats.org/markup-compatibility/2006" '
    'xmlns:a="http://schemas.openxmlformats.org/drawingml/2006/main"'
)
RELATIONS = '<Relationships><Relationship Id="1" Type="x/officeDocument" Target="/word/document.xml"/></Relationships>'
HIDDEN = [
    "<w:vanish/>",
    "<w:strike/>",
    '<w:dstrike w:val="true"/>',
    '<w:color w:val="FFFFFF"/>',
    '<w:color w:val="fefefe"/>',
    '<w:sz w:val="2"/>',
    '<w:w w:val="1"/>',
    '<w:textFill><w:solidFill><w:srgbClr w:val="FFFFFF"/></w:solidFill></w:textFill>',
    '<w:color w:val="auto" w:themeColor="background1"/>',
    '<w:highlight w:val="black"/>',
    '<w:color w:val="000000"/><w:highlight w:val="black"/>',
    '<w:color w:val="1F4E79"/><w:shd w:val="clear" w:fill="1F4E79"/>',
]
SHOWN = [
    "",
    '<w:vanish w:val="0"/>',
    "<w:webHidden/>",
    '<w:color w:val="FFFFFF"/><w:shd w:val="clear" w:fill="C00000"/>',
    '<w:color w:val="A6A6A6"/>',
    '<w:sz w:val="12"/>',
    '<w:w w:val="80"/>',
    '<w:shd w:val="clear" w:fill="000000"/>',
    "<w:rPrChange><w:rPr><w:strike/></w:rPr></w:rPrChange>",
    '<w:rFonts w:cs="Symbol"/>',
]
WHITE = HIDDEN[3]


def word(body, **parts):
    members = {f"word/{name}.xml": f"<w:{name} {NAMESPACES}>{xml}</w:{name}>" for name, xml in parts.items()}
    members["word/document.xml"] = f"<w:document {NAMESPACES}><w:body>{body}</w:body></w:document>"
    return zipped(members | {"_rels/.rels": RELATIONS})


def seen(body, **parts):
    return lines(read("a.docx", word(body, **parts)))


def run(text, look=""):
    return f"<w:r><w:rPr>{look}</w:rPr><w:t>{text}</w:t></w:r>"


def paragraph(*parts, look=""):
    return f"<w:p><w:pPr>{look}</w:pPr>{''.join(part if part[0] == '<' else run(part) for part in parts)}</w:p>"


def cell(content, look=""):
    return f"<w:tc><w:tcPr>{look}</w:tcPr>{paragraph(content)}</w:tc>"


def row(*cells, look=""):
    return f"<w:tr><w:trPr>{look}</w:trPr>{''.join(each if each[0] == '<' else cell(each) for each in cells)}</w:tr>"


def mark(kind, inner=""):
    return f'<w:r><w:fldChar w:fldCharType="{kind}">{inner}</w:fldChar></w:r>'


def begin(instruction, inner=""):
    return f"{mark('begin', inner)}<w:r><w:instrText>{instruction}</w:instrText></w:r>"


def field(instruction, result=""):
    return begin(instruction) + (mark("separate") + run(result) if result else "") + mark("end")


def math(text):
    return f"<m:r><m:t>{text}</m:t></m:r>"


def drawing(inner):
    return f"<w:r><w:drawing><a:graphicData>{inner}</a:graphicData></w:drawing></w:r>"


def numbering(*levels):
    xml = "".join(
        f'<w:lvl w:ilvl="{depth}"><w:numFmt w:val="{form}"/><w:lvlText w:val="{text}"/></w:lvl>'
        for depth, (form, text) in enumerate(levels)
    )
    instance = '<w:num w:numId="1"><w:abstractNumId w:val="0"/></w:num>'
    return f'<w:abstractNum w:abstractNumId="0">{xml}</w:abstractNum>{instance}'


def item(text, depth=0, look=""):
    return paragraph(text, look=f'{look}<w:numPr><w:ilvl w:val="{depth}"/><w:numId w:val="1"/></w:numPr>')


def test_just_the_visible_runs_are_read():
    chance = random.Random(1)
    for _ in range(100):
        looks = chance.choices(HIDDEN + SHOWN, k=12)
        runs = [run(f"{number} mg ", look) for number, look in enumerate(looks)]
        shown = "".join(f"{number} mg " for number, look in enumerate(looks) if look in SHOWN)
        assert seen(paragraph("Take ", *runs, "now.")) == [f"Take {shown}now."]


def test_a_struck_digit_leaves_its_number_whole():
    assert seen(paragraph("Take 0.", run("7", "<w:strike/>"), "5 mg.")) == ["Take 0.5 mg."]


@pytest.mark.parametrize("kind", [WD_STYLE_TYPE.PARAGRAPH, WD_STYLE_TYPE.CHARACTER])
@pytest.mark.parametrize("hide", ["hidden", "strike", "double_strike", "size", "color"])
def test_a_style_hides_text_as_does_one_based_on_it(kind, hide):
    document = docx.Document()
    base, style = document.styles.add_style("Old", kind), document.styles.add_style("Older", kind)
    style.base_style = base
    if hide == "color":
        base.font.color.rgb = RGBColor(255, 255, 255)
    else:
        setattr(base.font, hide, Pt(1) if hide == "size" else True)
    old = document.add_paragraph("Take 90 mg.")
    (old if kind == WD_STYLE_TYPE.PARAGRAPH else old.runs[0]).style = style
    document.add_paragraph("Take 30 mg.")
    assert lines(read("a.docx", saved(document))) == ["Take 30 mg."]


def test_white_text_is_read_where_a_cell_or_its_table_style_is_shaded():
    styles = (
        '<w:style w:styleId="T"><w:tblStylePr w:type="firstRow">'
        '<w:tcPr><w:shd w:val="clear" w:fill="000080"/></w:tcPr></w:tblStylePr></w:style>'
    )
    shaded = cell(run("Adults", WHITE), '<w:shd w:val="clear" w:fill="800000"/>')
    rows = row(cell(run("Age", WHITE)), "Dose") + row(shaded, cell(run("90 mg ", WHITE) + run("30 mg")))
    table = f'<w:tbl><w:tblPr><w:tblStyle w:val="T"/></w:tblPr>{rows}</w:tbl>'
    assert seen(table, styles=styles) == ["head | Age | Dose", "row | Adults | 30 mg"]


def test_white_text_that_may_lie_over_a_shape_is_reported():
    banner, rest = drawing('<a:anchor behindDoc="1"/>'), paragraph(run("Adults", WHITE)) + paragraph("Take 5 mg.")
    for body, count in (rest, 0), (paragraph(banner) + rest, 1):
        assert sum("Adults" in warning.detail for warning in read("a.docx", word(body)).warnings) == count
    assert seen(paragraph(banner, run("Take 5 mg.", WHITE))) == ["Take 5 mg."]


def test_tracked_changes_are_read_as_accepted():
    first = paragraph("Take ", f"<w:moveFrom>{run('90 mg')}</w:moveFrom>", look="<w:rPr><w:del/></w:rPr>")
    second = paragraph(f"<w:del>{run('60 mg')}</w:del><w:ins>{run('30')}</w:ins><w:moveTo>{run(' mg.')}</w:moveTo>")
    rows = row("Age", "Dose") + row("Adults", "9 mg", look="<w:del/>") + row("Adults", "3 mg")
    assert seen(f"{first}{second}<w:tbl>{rows}</w:tbl>") == ["Take 30 mg.", "head | Age | Dose", "row | Adults | 3 mg"]


@pytest.mark.parametrize(
    ("xml", "text"),
    [
        (run("m", '<w:rFonts w:ascii="Symbol" w:hAnsi="Symbol"/>') + run("g"), "µg"),
        (run("m", '<w:rStyle w:val="Greek"/>') + run("g"), "µg"),
        ('<w:r><w:sym w:font="Symbol" w:char="F0B3"/></w:r>', "≥"),
        ('<w:r><w:sym w:font="Symbol" w:char="006D"/></w:r>', "µ"),
        (field(r'SYMBOL 163 \f "Symbol" \s 12'), "≤"),
        (run("&gt;", '<w:u w:val="single"/>') + run(" 40"), "≥ 40"),
        (run("10") + run("9", '<w:position w:val="6"/>'), "10⁹"),
        (run("10") + run("1", '<w:rStyle w:val="Up"/>') + run("2", '<w:vertAlign w:val="superscript"/>'), "10¹²"),
        (run("25") + run("o", '<w:rStyle w:val="Up"/>') + run("C"), "25°C"),
        ("<w:r><w:t>5</w:t><w:noBreakHyphen/><w:t>10</w:t></w:r>", "5-10"),
        (f"<w:sdt><w:sdtPr/><w:sdtContent>{run('5 mg')}</w:sdtContent></w:sdt>", "5 mg"),
        (f'<w:fldSimple w:instr="REF dose">{run("5 mg")}</w:fldSimple>', "5 mg"),
        (begin("IF ") + field("REF age", "12") + mark("separate") + run("5 mg") + mark("end"), "5 mg"),
        (run("1") + field(r"EQ \f(1,2)"), "1 1/2"),
        (
            begin(
                "FORMDROPDOWN",
                '<w:ffData><w:ddList><w:result w:val="1"/>'
                '<w:listEntry w:val="9 mg"/><w:listEntry w:val="3 mg"/></w:ddList></w:ffData>',
            )
            + mark("end"),
            "3 mg",
        ),
        (f"<m:oMath>{math('1')}<m:f><m:num>{math('1')}</m:num><m:den>{math('2')}</m:den></m:f></m:oMath>", "1 1/2"),
        (
            f"<m:oMath><m:f><m:num>{math('140-age')}</m:num><m:den><m:sSup><m:e>{math('m')}</m:e>"
            f"<m:sup>{math('2')}</m:sup></m:sSup></m:den></m:f></m:oMath>",
            "(140-age)/(m²)",
        ),
    ],
)
def test_signs_fields_and_equations_keep_their_meaning(xml, text):
    styles = (
        '<w:style w:styleId="Greek"><w:rPr><w:rFonts w:ascii="Symbol"/></w:rPr></w:style>'
        '<w:style w:styleId="Up"><w:rPr><w:vertAlign w:val="superscript"/></w:rPr></w:style>'
    )
    assert seen(paragraph("Use ", xml, " now."), styles=styles) == [f"Use {text} now."]


def test_a_sign_that_cannot_be_named_is_not_dropped():
    body = paragraph("Take 5 ", '<w:r><w:sym w:font="Odd" w:char="F041"/></w:r>', "g.") + paragraph("Keep it dry.")
    assert all(UNREADABLE in line for line in seen(body) if "Take" in line)


def test_a_line_that_is_raised_as_a_whole_is_not_a_mark():
    assert seen(paragraph(run("Take 5 mg.", '<w:position w:val="4"/>'))) == ["Take 5 mg."]


def test_a_table_of_contents_is_not_content():
    entries = paragraph(begin(r"TOC \o"), mark("separate"), "Dose ", field("PAGEREF a", "2")) + paragraph("Storage 3")
    assert seen(entries + paragraph(mark("end"), "Take 5 mg.")) == ["Take 5 mg."]
    unended = read("a.docx", word(paragraph("Take 5 mg.") + entries))
    assert "structure" in [warning.kind for warning in unended.warnings]


def test_a_text_box_is_read_once_and_after_its_list():
    box = f"<w:txbxContent>{paragraph('Never exceed 40 mg.')}</w:txbxContent>"
    both = (
        f"<w:r><mc:AlternateContent><mc:Choice><w:drawing><a:graphicData>{box}</a:graphicData></w:drawing></mc:Choice>"
        f"<mc:Fallback><w:pict>{box}</w:pict></mc:Fallback></mc:AlternateContent></w:r>"
    )
    body = paragraph("Stop if:") + item(run("you faint") + both) + item("you bleed")
    expected = ["Stop if:", "- you faint", "- you bleed", "Never exceed 40 mg."]
    assert seen(body, numbering=numbering(("bullet", "o"))) == expected


def test_automatic_numbers_that_carry_meaning_are_kept():
    levels = numbering(("decimal", "Day %1:"), ("lowerLetter", "(%2)"))
    body = item("take 5 mg") + item("with food", 1) + item("take 10 mg")
    assert seen(body, numbering=levels) == ["1. Day 1: take 5 mg", "  1. with food", "1. Day 2: take 10 mg"]
    days = row("Day", "Dose") + "".join(row(f"<w:tc>{item('<w:r/>')}</w:tc>", dose) for dose in ("5 mg", "9 mg"))
    assert seen(f"<w:tbl>{days}</w:tbl>", numbering=numbering(("decimal", "%1")))[1:] == [
        "row | 1 | 5 mg",
        "row | 2 | 9 mg",
    ]


def test_columns_lined_up_with_tabs_are_a_table_but_typed_steps_are_not():
    document = docx.Document()
    for text in "Weight\tDose", "10 kg\t\t5 mg", "20 kg\t10 mg", "Then:", "1.\tShake.", "2.\tPour.", "3.\tDrink.":
        document.add_paragraph(text)
    table = ["head | Weight | Dose", "row | 10 kg | 5 mg", "row | 20 kg | 10 mg"]
    assert lines(read("a.docx", saved(document))) == [*table, "Then:", "1. Shake.", "1. Pour.", "1. Drink."]


def test_merged_and_indented_cells_stay_under_their_headers():
    rows = (
        row("Age", cell("Dose", '<w:gridSpan w:val="2"/>'), look="<w:tblHeader/>")
        + row("Day", "Night", look='<w:tblHeader/><w:gridBefore w:val="1"/>')
        + row("Adults", cell("5 mg", '<w:vMerge w:val="restart"/>'), "9 mg")
        + row("Children", cell("old", "<w:vMerge/>"), "2 mg")
    )
    assert seen(f"<w:tbl>{rows}</w:tbl>") == [
        "head | Age | Dose <1x2>",
        "head |  | Day | Night",
        "row | Adults | 5 mg <2x1> | 9 mg",
        "row | Children | 2 mg",
    ]


@pytest.mark.parametrize(
    ("inner", "kinds"),
    [
        ('<a:docPr descr="Doses by weight"/><a:extent cx="3000000" cy="2000000"/><a:pic/>', ["picture"]),
        ('<a:extent cx="200000" cy="200000"/><a:pic/>', []),
        ("<a:chart/>", ["picture"]),
        ("<a:relIds/>", ["picture"]),
        ('<a:tailEnd type="triangle"/>', ["flowchart"]),
    ],
)
def test_drawings_are_reported(inner, kinds):
    document = read("zorvex.docx", word(paragraph("Take 5 mg.", drawing(inner))))
    assert [each.kind for each in document.warnings if each.kind in ("picture", "flowchart")] == kinds


def test_the_title_and_dates_come_from_properties_headers_and_footers():
    document = docx.Document()
    document.add_paragraph("Take 5 mg of zorvex.")
    document.core_properties.title = "Zorvex in adults"
    document.sections[0].header.paragraphs[0].text = "Hillside Clinic"
    document.sections[0].footer.paragraphs[0].text = "Issued: March 2024\tReview date: 30 June 2026\tPage 1"
    found = read("a.docx", saved(document))
    assert (found.title, found.date, found.review_date) == ("Zorvex in adults", "2024-03", "2026-06-30")
    document.core_properties.title = "Quillex in adults"
    document.sections[0].header.add_paragraph("Zorvex guideline")
    assert read("a.docx", saved(document)).title == "Zorvex guideline"


def test_the_time_of_saving_is_not_the_date_of_the_advice():
    document = docx.Document()
    document.add_paragraph("Take 5 mg.")
    assert read("a.docx", saved(document)).date is None


def test_broken_markup_is_refused():
    assert "save it again" in refusal("a.docx", word("<w:p>"))


def text_box(text):
    return drawing(f"<w:txbxContent>{paragraph(text)}</w:txbxContent>")


@pytest.mark.parametrize(
    "arrow", ['<a:tailEnd type="triangle"/>', '<a:stroke endarrow="block"/>', '<a:prstGeom prst="flowChartDecision"/>']
)
@pytest.mark.parametrize("in_cells", [False, True])
def test_the_boxes_of_a_flowchart_are_left_out_and_others_are_kept(arrow, in_cells):
    shapes = text_box("Still wheezing?"), drawing(arrow), text_box("Give 80 mg.")
    chart = f"<w:tbl>{row(*map(cell, shapes))}</w:tbl>" if in_cells else "".join(map(paragraph, shapes))
    heading = paragraph("Limits", look='<w:outlineLvl w:val="0"/>')
    document = read("a.docx", word(paragraph("Take 5 mg.") + chart + heading + paragraph(text_box("Never 60 mg."))))
    assert lines(document) == ["Take 5 mg.", "# Limits", "Never 60 mg."]
    assert [each.kind for each in document.warnings] == ["flowchart"]


def test_one_box_beside_an_arrow_is_no_flowchart():
    assert seen(paragraph(text_box("Never 60 mg."), drawing('<a:tailEnd type="triangle"/>'))) == ["Never 60 mg."]
