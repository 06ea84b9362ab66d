import pytest

from tests.documents.reading import lines, read
from tests.documents.samples import label, section

CHILDREN = "Recommended starting dosage for pediatric patients:"


def page(body):
    return lines(read("a.html", f"<h1>Velmicort</h1>{body}"))


def items(*texts, tag="li"):
    return "".join(f"<{tag}>{text}</{tag}>" for text in texts)


def highlights(text):
    return lines(read("a.xml", label(section("Dosage", text))))[1:]


@pytest.mark.parametrize(
    ("own", "others"),
    [
        (["Under 20 kg: 5 mg (2.2)", "20 kg or more: 10 mg (2.2)"], ["Renal impairment: 15 mg (2.4)"]),
        (["5 mg daily (2.2)"], ["Take 40 mg before surgery (2.3)", "Swallow whole (2.5)"]),
        (["Under 20 kg: 5 mg", "20 kg or more: 10 mg"], ["Hepatic impairment: 15 mg"]),
        (["5 mg daily"], ["Adults: 40 mg daily", "Maximum 80 mg"]),
        (["5 mg daily", "Titrate weekly"], ["Swallow tablets whole."]),
        (["5 mg daily", "Review weekly", "Maximum 10 mg, which is half the adult dose"], []),
        (["Asthma: 5 mg (2.1)", "Eczema: 2 mg (2.2)"], []),
    ],
)
def test_a_lead_in_governs_only_its_own_items(own, others):
    flat = items(*own, *others, tag="item")
    assert highlights(f"<paragraph>{CHILDREN}</paragraph><list>{flat}</list>") == [
        CHILDREN,
        *(f"- {text}" for text in own),
        *others,
    ]
    assert highlights(f"<list><item>{CHILDREN}</item>{flat}</list>") == [
        f"- {CHILDREN}",
        *(f"  - {text}" for text in own),
        *(f"- {text}" for text in others),
    ]


def test_a_styled_lead_in_ends_with_its_items():
    flat = items("5 mg (2.2)", "Renal impairment: 15 mg (2.4)", tag="item")
    text = f'<paragraph><content styleCode="underline">{CHILDREN}</content></paragraph><list>{flat}</list>'
    assert highlights(text) == [f"## {CHILDREN}", "- 5 mg (2.2)", "# Dosage", "Renal impairment: 15 mg (2.4)"]


def test_a_list_of_warning_signs_is_never_cut():
    signs = ["Children in the house are ill", "Adults in the house smoke", "Fever"]
    assert page(f"<p>Call if:</p><ul>{items(*signs)}</ul>") == ["Call if:", *(f"- {sign}" for sign in signs)]


def test_a_column_stays_under_its_header():
    assert page(
        f"""<h2>Care</h2><table><tr><td colspan=2>Guide</td></tr><tr><th>Adults</th><th>Children</th></tr>
        <tr><td><ul>{items("Give 10 units")}</ul></td><td><ul>{items("Give 1 unit")}</ul></td></tr>
        <tr><th colspan=2>Monitoring</th></tr><tr><td colspan=2><ul>{items("Pulse")}</ul></td></tr>
        <tr><td colspan=2>Chart it.</td></tr></table><p>Refer.</p>"""
    ) == [
        *("# Care", "## Guide", "### Adults", "- Give 10 units", "### Children", "- Give 1 unit"),
        *("### Monitoring", "- Pulse", "Chart it.", "# Care", "Refer."),
    ]


def test_a_table_with_a_table_in_a_cell_keeps_its_header():
    inner = "<table><tr><td>5 mg</td></tr></table>"
    assert page(f"<table><tr><th>Age</th><th>Dose</th></tr><tr><td>2 years</td><td>{inner}</td></tr></table>") == [
        "head | Age | Dose",
        "row | 2 years | 5 mg",
    ]


def test_a_bold_line_is_not_over_the_headings_after_it():
    body = "<p>Read this.</p><p><b>Key facts</b></p><p>It is safe.</p><h2>Dose</h2><p>One.</p>"
    assert page(body) == ["Read this.", "# Key facts", "It is safe.", "# Dose", "One."]


@pytest.mark.parametrize(
    ("body", "expected"),
    [
        ("<p>Take 1<sup>1</sup>/<sub>2</sub> tablets.</p>", ["Take 1 1/2 tablets."]),
        ("<p>~ 5 mg is enough.</p>", ["~ 5 mg is enough."]),
        ("<ul>Rest<div><li>Drink</li><li>Sleep</li></div></ul>", ["- Rest", "- Drink", "- Sleep"]),
        ("<pre>Call if:\n- you faint\n- you bleed</pre>", ["Call if:", "- you faint", "- you bleed"]),
    ],
)
def test_nothing_is_lost_or_run_together(body, expected):
    assert page(body) == expected


def test_a_range_that_is_wrapped_is_not_a_bullet():
    text = "The usual dose of velmicort for adults is 5\n- 10 mg once a day."
    assert lines(read("a.txt", text)) == ["The usual dose of velmicort for adults is 5 - 10 mg once a day."]


@pytest.mark.parametrize(
    "table", ["Age      Dose\n-------  ----\n2 years  5 mL", "| Age | Dose |\n|---|---|\n| 2 years | 5 mL |"]
)
def test_a_typed_table_keeps_its_columns(table):
    assert lines(read("a.txt", f"Give this:\n{table}")) == ["Give this:", "head | Age | Dose", "row | 2 years | 5 mL"]
