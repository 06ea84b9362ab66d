import pytest

from engine.documents.model import Product
from tests.documents.reading import lines, read
from tests.documents.samples import SET_ID, label, section


def styled(style, text):
    return f'<content styleCode="{style}">{text}</content>'


def paragraphs(*texts):
    return "".join(f"<paragraph>{text}</paragraph>" for text in texts)


def table(*rows, foot=""):
    cells = ("".join(cell if cell.startswith("<td") else f"<td>{cell}</td>" for cell in row) for row in rows)
    body = "".join(f"<tr>{row}</tr>" for row in cells)
    return f"<table><tfoot><tr><td>{foot}</td></tr></tfoot><tbody>{body}</tbody></table>"


def body_of(text, **options):
    return lines(read("a.xml", label(section("Dosage", text, **options))))[1:]


def test_the_product_is_read_from_inside():
    document = read("misleading.xml", label())
    assert document.title == "Calmex (examplol) film coated tablet, oral"
    assert document.product == Product("Calmex", ("examplol",), "film coated tablet", "oral", brands=("Calmex",))
    assert document.aliases == ("Calmex", "Examplol sodium", "Examplol")
    assert (document.origin, document.version, document.date) == (SET_ID, 3, "2025-01-31")


def test_styled_subheadings_nest_and_end_with_their_section():
    text = paragraphs(
        styled("underline", "Epilepsy"),
        styled("italics", "Adults") + "<br/>Take two.",
        styled("italics", "Children:") + " Take one.",
        styled("underline", "Pain"),
        "Take three.",
    )
    assert body_of(text, inside=section("", paragraphs("Swallow whole."))) == [
        *("## Epilepsy", "### Adults", "Take two.", "### Children:", "Take one.", "## Pain", "Take three."),
        *("# Dosage", "Swallow whole."),
    ]


def test_an_unstyled_subheading_is_not_put_under_its_sibling():
    text = paragraphs(styled("italics", "Adults"), "Take two.", "Pediatric Patients", "Take one.")
    assert body_of(text) == ["## Adults", "Take two.", "## Pediatric Patients", "Take one."]


@pytest.mark.parametrize(
    ("markup", "expected"),
    [
        (f"For {styled('italics', 'H. pylori')}infection.", "For H. pylori infection."),
        ("From 30 mL/min/1.73 m\n  <sup>2</sup>to 45.", "From 30 mL/min/1.73 m² to 45."),
        ("Below 10<sup>9</sup>/L on the 5<sup>th</sup> day.", "Below 10⁹/L on the 5th day."),
        (f"Act {styled('bold', 'F')}ast with H<sub>2</sub>O.", "Act Fast with H2O."),
        (f"If {styled('underline', '&gt;')}65 years.", "If ≥65 years."),
        ("Take it with<br/>food.", "Take it with food."),
    ],
)
def test_inline_markup(markup, expected):
    assert body_of(paragraphs(markup)) == [expected]


def test_a_bold_sentence_that_ends_with_a_reference_is_no_heading():
    warning = "Watch closely for bleeding [see Warnings (5.3)]."
    assert body_of(paragraphs(styled("bold", warning), "Take two.")) == [warning, "Take two."]


def test_bullets_become_items():
    items = "<list><item><caption>•</caption>gout • asthma</item></list>"
    assert body_of(paragraphs("Ask if you have<br/>• fits") + items) == [
        "Ask if you have",
        "- fits",
        "- gout",
        "- asthma",
    ]


def test_a_table_keeps_caption_headers_spans_and_notes():
    rows = (
        ['<td rowspan="2">Infection</td>', '<td colspan="2">Dose</td>'],
        ["Day 1", "Later"],
        ["Skin", "125<sup>b</sup>", '50<footnote ID="f">At night.</footnote>'],
        ["", "250", '75<footnoteRef IDREF="f"/>'],
        [f'<td colspan="3">{styled("bold", "On dialysis")}</td>'],
        ["Infection", "Day 1", "Later"],
        ["Skin", "25", "10"],
    )
    assert body_of(paragraphs("Table 1. Doses") + table(*rows, foot="<sup>b </sup>With food.")) == [
        "caption: Table 1. Doses",
        "head | Infection <2x1> | Dose <1x2>",
        "head | Day 1 | Later",
        "row | Skin <2x1> | 125 (b) | 50 (*)",
        "row | 250 | 75 (*)",
        "row | On dialysis <1x3>",
        "head | Infection | Day 1 | Later",
        "row | Skin | 25 | 10",
        "note b: With food.",
        "note *: At night.",
    ]


def test_a_bold_row_of_data_is_no_header_and_stacked_rows_are_parted():
    rows = ["Age", "Dose"], [styled("bold", "infants"), styled("bold", "do not use")], ["Teens<br/>Adults", "5<br/>10"]
    assert body_of(table(*rows)) == [
        "head | Age | Dose",
        "row | infants | do not use",
        "row | Teens | 5",
        "row | Adults | 10",
    ]


def test_a_medication_guide_is_unwrapped_and_a_package_label_left_out():
    opening = f'<td colspan="2">{paragraphs(styled("bold", "When should I call?"), "Call if you have:")}</td>'
    guide = table([opening], ["<list><item>a rash</item></list>", "<list><item>a fever</item></list>"])
    body = section("", guide, code=("42231-1", "SPL MEDGUIDE SECTION")) + section("Box", "NDC 1", code=("51945-4", ""))
    document = read("a.xml", label(body))
    assert lines(document) == [
        "# Medication guide",
        "## When should I call?",
        "Call if you have:",
        "- a rash",
        "- a fever",
    ]
    assert document.blocks[0].section_type == "SPL MEDGUIDE SECTION"
