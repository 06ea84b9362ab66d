"""A page is read as a person sees it."""

import pytest

from tests.documents.reading import lines, read

SEEN = "Take 30 mg."


def page(body, css="", head=""):
    return read("a.html", f"<head>{head}<style>{css}</style></head><body><h1>Velmicort</h1>{body}</body>")


HIDING = [
    *("display:none", "DISPLAY : None !important", "visibility:hidden", "opacity:0", "opacity:.01", "font-size:0"),
    *(
        "font:0/0 a",
        "font-size:1px",
        "color:#fff",
        "color:rgb(254 254 254)",
        "color:transparent",
        "color:rgba(0,0,0,0)",
    ),
    *("color:navy;background:navy", "background-color:#000", "position:absolute;left:-9999px", "text-indent:-999em"),
    *(
        "height:0;overflow:hidden",
        "position:absolute;clip:rect(0,0,0,0)",
        "transform:scale(0)",
        "--c:white;color:var(--c)",
    ),
    *("text-decoration:line-through", "text-decoration-line:underline line-through"),
]


@pytest.mark.parametrize("style", HIDING)
def test_hidden_and_struck_text_is_left_out(style):
    assert page(f'<p style="{style}">Take <b>90</b> mg.</p><p>{SEEN}</p>').text == SEEN
    assert page(f'<div><p class="old">Take 90 mg.</p></div><p>{SEEN}</p>', f"i, div > .old {{{style}}}").text == SEEN


@pytest.mark.parametrize(
    ("body", "css"),
    [
        ("<p hidden>Take 90 mg.</p><p>Take 30 mg.</p>", ""),
        ('<p>Take <span class="sr-only">90 </span>30 mg.</p>', ""),
        ('<p class="d-none">Take 90 mg.</p><p class="d-none d-md-block">Take 30 mg.</p>', ""),
        (
            "<p class=a>Take 90 mg.</p><p class=b>Take 30 mg.</p>",
            "@media screen {.a {display:none}} @media print {.b {display:none}}",
        ),
        ("<p class=a>Take 30 mg.</p>", "@media (max-width: 600px) {.a {display:none}}"),
        ("<p>Take 90 mg.</p><p id=new>Take 30 mg.</p>", "#new {display:block} p {display:none}"),
        ('<p style="display:block">Take 90 mg.</p><div>Take 30 mg.</div>', "p {display:none !important}"),
        ('<div style="visibility:hidden">Take 90 mg.<p style="visibility:visible">Take 30 mg.</p></div>', ""),
        ('<div style="font-size:0">Take 90 mg.<p style="font-size:1rem">Take 30 mg.</p></div>', ""),
        ('<div style="background:#036"><p style="color:white">Take 30 mg.</p></div>', ""),
        ('<div style="background:url(a.png)"><p style="color:white">Take 30 mg.</p></div>', ""),
        ('<font color="FFFFFF">Take 90 mg.</font><p>Take 30 mg.</p>', ""),
        ("<p>Take 30 mg.</p>", "body {opacity:0} p::before {display:none} p:hover {display:none} p:odd( {x}"),
        ('<p>Take <span class="u">30</span>.</p>', '.u::after {content:" mg"}'),
    ],
)
def test_styles_are_weighed_as_a_browser_weighs_them(body, css):
    assert page(body, css).text == SEEN


def test_white_text_is_kept_where_an_absent_stylesheet_may_colour_its_background():
    assert page(f'<div class="bar"><p style="color:#fff">{SEEN}</p></div>', head='<link rel="stylesheet">').text == SEEN


def test_a_struck_cell_keeps_its_place():
    rows = '<tr><th>Age<th>Old<th>New<tr><td>2 years<td style="text-decoration:line-through">9 mg<td>3 mg'
    assert lines(page(f"<table>{rows}</table>"))[-1] == "row | 2 years |  | 3 mg"


def test_a_long_hidden_passage_is_reported():
    (warning,) = page(f"<p>{SEEN}</p><div hidden>{'Ask first. ' * 30}</div>").warnings
    assert warning.detail.startswith('hidden text left out: "Ask first.')


@pytest.mark.parametrize(
    ("body", "css", "expected"),
    [
        ('Take 125 <font face="Symbol">m</font>g.', "", "Take 125 µg."),
        ("If <span class=s><b>³</b></span> 40 kg.", ".s {font: 12pt 'Symbol', serif}", "If ≥ 40 kg."),
        ('Take 5 <font face="Symbol">µ</font>g.', "", "Take 5 µg."),
        ('Below 10<span style="vertical-align:super">9</span>/L.', "", "Below 10⁹/L."),
        ("Take 10<span class=n>2</span> daily.", ".n {position:relative; top:-.5em; font-size:75%}", "Take 10² daily."),
        ('Take <span style="vertical-align:top">10</span> mg.', "", "Take 10 mg."),
        ("If <u>&gt;</u>65 years.", "", "If ≥65 years."),
    ],
)
def test_signs_keep_their_meaning(body, css, expected):
    assert page(f"<p>{body}</p>", css).text == expected


@pytest.mark.parametrize(
    "widget",
    [
        "<details><summary>Adults</summary><p>Two.</p></details><details><summary>Children</summary>One.</details>",
        """<div role=tablist><button role=tab aria-controls=a>Adults</button><button role=tab aria-controls=c>Children
        </button></div><div id=a role=tabpanel>Two.</div><div id=c role=tabpanel hidden>One.</div>""",
        """<ul class="nav nav-tabs"><li><a href="#a">Adults</a><li><a href="#c">Children</a></ul><div class=tab-content>
        <div id=a class=tab-pane>Two.</div><div id=c class=tab-pane style="display:none">One.</div></div>""",
        """<ul class=tabs><li>Adults<li>Children</ul>
        <div class=tab-panel>Two.</div><div class=tab-panel hidden>One.</div>""",
        """<button class=accordion>Adults</button><div hidden>Two.</div>
        <button class=accordion>Children</button><div hidden>One.<p hidden>Nine.</p></div>""",
        """<div class=accordion><div><h3><button aria-expanded=false>Adults</button></h3><div hidden>Two.</div></div>
        <div><h3><button aria-expanded=false>Children</button></h3><div hidden>One.</div></div></div>""",
        """<button onclick="show('a')">Adults</button><button onclick="show('c')">Children</button>
        <div id=a>Two.</div><div id=c style="display:none">One.</div>""",
        """<input type=checkbox id=a><label for=a>Adults</label><div hidden>Two.</div>
        <input type=checkbox id=c><label for=c>Children</label><div hidden>One.</div>""",
    ],
)
def test_what_a_reader_can_unfold_is_read_under_its_title(widget):
    assert lines(page(f"<h2>Dose</h2>{widget}<p>Swallow whole.</p>")) == [
        *("# Dose", "## Adults", "Two.", "## Children", "One.", "# Dose", "Swallow whole."),
    ]


def test_a_care_card_keeps_its_urgency_and_ends_where_it_ends():
    card = """<div class="card"><div class="card-heading"><h2><span class="visually-hidden">Urgent advice: </span>
    Call if:</h2></div><ul><li>you faint</li></ul></div>
    <div class="inset"><span class="visually-hidden">Information: </span><p>Most get better.</p></div>"""
    assert lines(page(card)) == ["# Urgent advice: Call if:", "- you faint", "# Velmicort", "Most get better."]


@pytest.mark.parametrize(
    "title",
    [
        '<div class="med-header"><span class="med-name">Zorbamol</span></div>',
        "<strong>Zorbamol</strong>",
        "<div>Zorbamol</div>",
        '<p style="font-weight:700">Zorbamol</p>',
    ],
)
def test_a_drug_box_keeps_its_drug(title):
    box = f'<div class="med-box">{title}<table><tr><th>Form<th>Dose<tr><td>Syrup<td>5 mL</table></div>'
    assert lines(page(f"<h2>Care</h2>{box}<p>Review.</p>")) == [
        *("# Care", "## Zorbamol", "head | Form | Dose", "row | Syrup | 5 mL", "# Care", "Review."),
    ]


def test_a_box_does_not_end_the_subheading_around_it():
    body = (
        '<h2>Dose</h2><p><b>Children</b></p><p>One.</p><aside><p class="title">Note</p><p>Shake.</p></aside><p>Two.</p>'
    )
    assert lines(page(body)) == ["# Dose", "## Children", "One.", "### Note", "Shake.", "## Children", "Two."]


def test_a_table_made_of_divs_is_a_table():
    rows = [("columnheader", "Age", "Dose"), ("cell", "2 years", "5 mL")]
    body = "".join(
        f"<div role=row><span role={role}>{a}</span><span role={role}>{b}</span></div>" for role, a, b in rows
    )
    assert lines(page(f"<div role=table>{body}</div>")) == ["head | Age | Dose", "row | 2 years | 5 mL"]


@pytest.mark.parametrize(
    "grid",
    [
        '<div style="display:grid;grid-template-columns:1fr 1fr"><b>Adults</b><b>Children</b><p>2 mg<p>1 mg</div>',
        "<div class=row><h3>Adults</h3><h3>Children</h3></div><div class=row><p>2 mg</p><p>1 mg</p></div>",
    ],
)
def test_a_column_made_with_styles_stays_under_its_header(grid):
    assert lines(page(grid)) == ["head | Adults | Children", "row | 2 mg | 1 mg"]


def test_figures_that_a_style_parts_are_not_run_together():
    assert page('<div style="display:flex"><span>Age 2</span><span>5 mg</span></div>').text == "Age 2 5 mg"


def test_covered_and_stroked_text_is_left_out():
    cover = '<div style="position:absolute;inset:0;background:white"></div>'
    assert page(f'<div style="position:relative">Take 80 mg.{cover}</div><p>Take 9\u03360\u033630 mg.</p>').text == SEEN


def test_a_list_saved_by_word_keeps_its_levels():
    item = '<p style="mso-list:l0 level{} lfo1"><span style="mso-list:Ignore">{}</span>{}</p>'
    assert lines(page(item.format(1, "1.", "Check") + item.format(2, "o", "Pulse"))) == ["1. Check", "  - Pulse"]
