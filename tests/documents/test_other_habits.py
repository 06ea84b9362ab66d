"""Less common ways in which programs and authors hide, strike and raise text."""

import pytest
from openpyxl.formatting.rule import FormulaRule
from openpyxl.styles import Border, Font, PatternFill, Side

from tests.documents import pdfs
from tests.documents.reading import lines, read, refusal, saved
from tests.documents.test_office import workbook
from tests.documents.test_word import cell, paragraph, row, seen

STRIKE = 'content: ""; position: absolute; left: 0; right: 0; top: 50%; border-top: 1px solid'
OPENING = "What an adult with healthy kidneys is given is"


@pytest.mark.parametrize(
    ("formula", "shown"),
    [
        ("<mn>1</mn><mfrac><mn>1</mn><mn>2</mn></mfrac>", "1 1/2"),
        ("<semantics><msup><mn>10</mn><mn>9</mn></msup><annotation>10^9</annotation></semantics>", "10⁹"),
        ("<mfrac><mrow><mn>140</mn><mo>-</mo><mi>age</mi></mrow><mn>72</mn></mfrac>", "(140-age)/72"),
        ("<msqrt><mn>16</mn></msqrt>", "√16"),
    ],
)
def test_mathml_keeps_its_meaning(formula, shown):
    assert lines(read("a.html", f"<p>Give <math>{formula}</math> units.</p>")) == [f"Give {shown} units."]


def test_a_collapsed_column_is_left_out():
    columns = '<colgroup><col span="2"><col style="visibility:collapse"><col></colgroup>'
    rows = "<tr><th>Age<th>Route<th>Old<th>Dose<tr><td rowspan=2>Adults<td>Oral<td>90<td>30<tr><td>IV<td>9<td>3"
    document = read("a.html", f"<table>{columns}{rows}</table>")
    assert lines(document) == ["head | Age | Route | Dose", "row | Adults <2x1> | Oral | 30", "row | IV | 3"]
    assert document.warnings == ()


@pytest.mark.parametrize(
    ("name", "text", "shown"),
    [
        ("a.md", "Take {--90--}{++30++} mg{>>or 60?<<}, {==then==} {~~9~>3~~} mg.", ["Take 30 mg, then 3 mg."]),
        ("a.txt", "Take 2\b20\b0 _\bm_\bg if >\b_ 40 kg.", ["Take 20 mg if ≥ 40 kg."]),
        ("a.txt", "Take 9\b-0\b- mg.\n\nKeep it dry.", ["Keep it dry."]),
        ("a.txt", "Children over\n12 kg take 5 mg.", ["Children over 12 kg take 5 mg."]),
        ("a.txt", "Rest.\n\nAges 12 and over\n5 mg is enough.", ["Rest.", "# Ages 12 and over", "5 mg is enough."]),
        ("a.md", r"Give \(2\frac{1}{2} \times 10^{6}\) units \(daily\).", ["Give 2 1/2 × 10⁶ units (daily)."]),
        ("a.html", "<meta charset=windows-1253><p>Give 5 μg.".encode("cp1253"), ["Give 5 μg."]),
        ("a.html", "<meta charset=windows-1253><p>Give 5 μg.", ["Give 5 μg."]),
        ("a.html", "<meta charset=ISO-8859-1><p>Give 5–9 µg.".encode("cp1252"), ["Give 5–9 µg."]),
        ("a.html", "<meta charset=nonsense><p>Give 5–9 µg.".encode("cp1252"), ["Give 5–9 µg."]),
        ("a.txt", f"{OPENING} 100-\n150 mg.", [f"{OPENING} 100-150 mg."]),
        ("a.txt", f"{OPENING} pre-\nor post-dose.", [f"{OPENING} pre- or post-dose."]),
        ("a.txt", "Age   Dose\n  5    2.5\n 10      5", ["head | Age | Dose", "row | 5 | 2.5", "row | 10 | 5"]),
        ("a.csv", 'Age,Tablets\nAdults,="1/2"\n', ["head | Age | Tablets", "row | Adults | 1/2"]),
    ],
)
def test_text_reads_as_it_is_shown(name, text, shown):
    assert lines(read(name, text)) == shown


@pytest.mark.parametrize("is_crossed", [False, True])
def test_a_cell_is_struck_by_two_diagonals_but_not_by_one(is_crossed):
    book = workbook(["Age", "Dose"], ["Adults", "90 mg"], ["Children", "5 mg"])
    book.active["B2"].border = Border(diagonal=Side("thin"), diagonalDown=True, diagonalUp=is_crossed)
    assert ("90 mg" not in read("a.xlsx", saved(book)).text) == is_crossed


def test_a_table_style_can_strike_its_text():
    style = '<w:style w:styleId="Old"><w:rPr><w:strike/></w:rPr></w:style>'
    table = f'<w:tbl><w:tblPr><w:tblStyle w:val="Old"/></w:tblPr>{row("Adults", "90 mg")}</w:tbl>'
    assert seen(table + paragraph("Take 30 mg."), styles=style) == ["Take 30 mg."]


def test_a_line_with_no_height_is_hidden():
    flat = paragraph("Take 90 mg.", look='<w:spacing w:line="14" w:lineRule="exact"/>')
    assert seen(flat + paragraph("Take 30 mg.")) == ["Take 30 mg."]


@pytest.mark.parametrize(
    ("name", "text"),
    [
        ("a.html", "<style>p, div { b, .old { display: none } }</style><p>Take <i class=old>90</i>30 mg."),
        ("a.html", "<style>i { &.old { scale: 0 } }</style><p>Take <i class=old>90</i><i>30</i> mg."),
        ("a.html", "<p>Take <i popover>90</i><i style='zoom:1%'>90</i><i style='zoom:1'>30</i> mg."),
        ("a.html", "<p>Take <i style='color:oklch(1 0 0)'>90</i><i style='color:oklch(.6 .2 20)'>30</i> mg."),
        ("a.html", "<p>Take <i style='background:currentColor'>90</i><i style='display:var(--a, none)'>9</i>30 mg."),
        ("a.html", "<p>Take <span hidden><math><mn>30</mn></math></span><span aria-hidden=true>03</span> mg."),
        ("a.html", "<p>Take 30 mg<a class=msocomanchor>[A1]</a>.</p><div class=msocomtxt>Or 90 mg?</div>"),
        ("a.html", "<p>Take <select><option>90<option selected>30</select> mg."),
        ("a.html", "<p>Take <input type=hidden value=90><input value=30> mg."),
        ("a.md", "Take 30 mg. %%was 90%%\n\n{% comment %}\nTake 90 mg.\n{% endcomment %}"),
        ("a.html", f"<style>.old::after {{ {STRIKE} }}</style><p>Take <span class=old>90</span>30 mg."),
        ("a.html", "<p>Take <bdo dir=rtl>03</bdo> mg."),
        ("a.md", "Take 30 mg. {# was 90 #} {{/* or 60 */}}"),
        ("a.txt", "Take 1=\n00 =C2=B5g.\n\nTake 30 mg."),
        ("a.md", "Take ~~90 ~~30 ~~or~~ ~~60~~ mg."),
        ("a.md", 'Take [90]{style="display:none"}[9]{.hidden}[30]{.mark} mg.'),
        ("a.txt", "Take \x1b[1;9m90\x1b[29m \x1b[38;5;9m30\x1b[0m \x1b[8mor 60\x1b[m mg."),
        ("a.txt", "Take 9\u03380\u0338 6\u03360\u0336 \u200e30\u200f mg."),
        ("a.txt", "Take \u202e09\u202c mg.\n\nTake 30 mg."),
    ],
)
def test_only_the_dose_that_is_shown_is_read(name, text):
    assert lines(read(name, text)) == ["Take 30 mg."]


@pytest.mark.parametrize("name", ["a.txt", "a.md"])
@pytest.mark.parametrize(
    "grid",
    [
        "+--+--+\n|Age|Dose|\n+==+==+\n|Adults|30 mg|\n| |daily|\n+--+--+\n|Children|5 mg|\n+--+--+",
        "┌──┬──┐\n│Age│Dose│\n├──┼──┤\n│Adults│30 mg daily│\n│Children│5 mg│\n└──┴──┘",
    ],
)
def test_a_table_that_is_drawn_with_corners_is_a_table(name, grid):
    assert lines(read(name, grid)) == ["head | Age | Dose", "row | Adults | 30 mg daily", "row | Children | 5 mg"]


def test_rtf_is_refused_under_any_name():
    assert "RTF" in refusal("a.txt", r"{\rtf1 Take {\strike 90} 30 mg.}")


@pytest.mark.parametrize(("ink", "kinds"), [("FF0000", ["table"]), ("FFFFFF", [])])
def test_a_conditional_format_that_matches_text_to_its_fill_is_warned_of(ink, kinds):
    book = workbook(["Age", "Dose"], ["Adults", "90 mg"])
    rule = FormulaRule(["TRUE"], font=Font(color=ink), fill=PatternFill(bgColor="FF0000"))
    book.active.conditional_formatting.add("B2", rule)
    assert [warning.kind for warning in read("a.xlsx", saved(book)).warnings] == kinds


@pytest.mark.parametrize(
    "old",
    [
        row("Adults", "90 mg", look='<w:trHeight w:val="15" w:hRule="exact"/>'),
        row("Adults", cell("90 mg", '<w:tcBorders><w:tl2br w:val="single"/><w:tr2bl w:val="single"/></w:tcBorders>')),
    ],
)
def test_a_flattened_row_and_a_crossed_cell_are_left_out(old):
    shown = seen(f"<w:tbl>{row('Age', 'Dose')}{old}{row('Children', '5 mg')}</w:tbl>")
    assert "90" not in "".join(shown) and "row | Children | 5 mg" in shown


@pytest.mark.parametrize("mark", ["70 664 m 130 682 l S 70 682 m 130 664 l S", pdfs.shown("-" * 18, y=670)])
def test_a_short_line_of_a_pdf_is_struck_by_a_cross_or_by_typed_dashes(mark):
    page = pdfs.shown("Take 30 mg -- no more.") + pdfs.shown("Take 90 mg.", y=670) + mark
    assert lines(read("a.pdf", pdfs.written(page))) == ["Take 30 mg -- no more."]
