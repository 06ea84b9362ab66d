import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from tests.documents.reading import lines, read


def markdown(text):
    return read("a.md", f"# Velmicort\n\n{text}\n")


@pytest.mark.parametrize(
    "text",
    [
        "Take 2*5 mg in the morning and 1*5 mg at night.",
        "Take 2 *5 mg, then 1 *5 mg.",
        "From 3 mg*h/L to 9 mg*h/L, or 10**9 to 10**12.",
        "Give (age+4)*2 or (age+3)*2.",
        "Take 5 mg* or 10 mg*.",
        "> 40 kg: 500 mg",
        ">=65 years take half.",
        "~ 5 mg or ~10 mg is enough.",
        "Stop if sodium is <LLN and potassium >ULN.",
        "Stop if a<b and c>d.",
        "[Adults]: 5mg",
    ],
)
def test_signs_stay_as_typed(text):
    document = markdown(text)
    assert (lines(document), document.warnings) == ([text], ())


@settings(derandomize=True, deadline=None, max_examples=100, database=None)
@given(
    st.lists(
        st.tuples(st.sampled_from(["<", ">", "> ", "< ", ">= ", "~", "≥", "2*", "3 * "]), st.integers(1, 99)),
        min_size=1,
    )
)
def test_no_sign_is_lost_from_a_list(bands):
    items = [f"- {sign}{number} kg: {number}*5 mg" for sign, number in bands]
    assert lines(markdown("\n".join(items))) == items


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ("Take *2* tablets of **5**mg, *not* *10 mg*.", ["Take 2 tablets of 5mg, not 10 mg."]),
        ("> Take no more than\n> 40 mg a day.", ["Take no more than 40 mg a day."]),
        ("> 1. Shake.\n> 2. Spray.", ["1. Shake.", "1. Spray."]),
        ("< 40 kg: 1 mg\n> 40 kg: 2 mg", ["< 40 kg: 1 mg", "> 40 kg: 2 mg"]),
        ("Kg | Dose\n--|--\n> 40 | 2 mg\nShake first.", ["head | Kg | Dose", "row | > 40 | 2 mg", "Shake first."]),
        ("Doses.| Kg | Dose |\n|--|--|\n| 40 | 2 mg |", ["Doses.", "head | Kg | Dose", "row | 40 | 2 mg"]),
        ('Take <span style="display:none">90</span>30 mg.', ["Take 30 mg."]),
        (
            "## \nCall if:\n* you faint\n* you bleed\nRest helps.",
            ["# Call if:", "- you faint", "- you bleed", "Rest helps."],
        ),
        ("- Adults\nTwo.\n- Children\nOne.", ["- Adults Two.", "- Children One."]),
        ("## Dose {#dose}\n\n    <b>One</b> a day.", ["# Dose", "One a day."]),
    ],
)
def test_blocks(text, expected):
    assert lines(markdown(text)) == expected


def test_a_sign_that_may_be_a_quotation_is_kept_and_reported():
    document = markdown("> 4 g a day is harmful.")
    assert (document.text, [warning.kind for warning in document.warnings]) == (
        "> 4 g a day is harmful.",
        ["structure"],
    )


def test_a_row_longer_than_its_header_is_kept_and_reported():
    document = markdown("| Age | Dose |\n|-|-|\n| 2 years | 5 mL | at most twice |")
    assert lines(document)[-1] == "row | 2 years | 5 mL | at most twice"
    assert [warning.kind for warning in document.warnings] == ["table"]


@pytest.mark.parametrize(
    "box",
    [
        ":::warning Children\nGive **half**.\n:::",
        ":::warning[Children]\n\nGive half.\n\n:::",
        '::: {.callout-note title="Children"}\nGive half.\n:::',
        '!!! note "Children"\n\n    Give half.',
        '=== "Children"\n    Give half.',
        "> [!WARNING] Children\n> Give half.",
        'import T from "t";\n\n<Tabs>\n<TabItem label="Children">\n\nGive half.\n\n</TabItem>\n</Tabs>',
        "<details>\n<summary>Children</summary>\n\nGive half.\n\n</details>",
    ],
)
def test_a_box_keeps_its_title_and_ends_where_it_ends(box):
    assert lines(markdown(f"## Dose\n\n{box}\n\nTake two.")) == [
        "# Dose",
        "## Children",
        "Give half.",
        "# Dose",
        "Take two.",
    ]


def test_pictures_and_diagrams_are_reported():
    document = markdown("## Dose\n\nSee below.\n\n![Doses by weight](a.png)\n\n```mermaid\nA --> B\n```")
    assert lines(document) == ["# Dose", "See below."]
    assert [(warning.kind, warning.detail) for warning in document.warnings] == [
        ("flowchart", "A --> B"),
        ("picture", 'Doses by weight, under "Dose"'),
    ]


def test_the_menus_of_a_converted_page_are_left_out():
    document = read("a.md", "Flu - Site\n[Skip](#m)\n* [Home](/)\n* [Topics](/t)\n# Influenza\nRest.")
    assert (document.title, document.text) == ("Influenza", "Rest.")


def test_signs_in_formulas_are_spelled():
    assert markdown(r"If $\geq 40$ kg, $5\,\mu\text{g}/m^{2}$ for 10^9^/L.").text == "If ≥ 40 kg, 5 µg/m² for 10⁹/L."


def test_a_footnote_goes_to_its_section_and_a_reference_is_left_out():
    text = "## Dose\n\nTake 5[^2] daily[^1].\n\n## Storage\n\nCool.\n\n[^1]: Not if ill.\n[^2]: A trial. J 2001;3:4."
    assert lines(markdown(text)) == ["# Dose", "Take 5 daily¹.", "¹ Not if ill.", "# Storage", "Cool."]


@pytest.mark.parametrize("heading", ["**References**", "References\n----------"])
def test_a_footnote_is_not_lost_with_the_references_above_it(heading):
    text = f"Take 20 mg.[^1]\n\n{heading}\n\n1. Amm B. Gout. J Gout. 2019;4:11.\n\n[^1]: Halve it in kidney disease."
    assert lines(read("a.md", text)) == ["Take 20 mg.¹", "¹ Halve it in kidney disease."]
