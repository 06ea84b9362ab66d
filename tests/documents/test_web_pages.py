import json

import pytest

from tests.documents.reading import lines, read

ARTICLE = '<h2 id="dose">Dose</h2><p>Take one tablet of velmicort with water every morning, and never two.</p>'
READ = ["# Dose", "Take one tablet of velmicort with water every morning, and never two."]


@pytest.mark.parametrize(
    "furniture",
    [
        '<h2>On this page</h2><ul><li><a href="#dose">Dose</a></li></ul>',
        '<ol><li><a href="https://example.org/a#dose">1. Dose</a></li></ol>',
        '<p><a href="#">Back to top</a></p>',
        "<div><h3>Was this page helpful?</h3><p>Yes No</p></div>",
        '<div class="page-feedback">Tell us what you think.</div>',
        '<aside><h2>More in Pain</h2><nav><a href="/b">Back pain</a></nav></aside>',
        '<h2>Useful links</h2><ul><li><a href="/b">Home</a></li></ul>',
        "<p>© Example Trust</p>",
        "<div><div><h3>My pain</h3>2 replies</div><div><h3>Help</h3>5 replies</div></div>",
    ],
)
def test_furniture_is_not_content(furniture):
    assert lines(read("a.html", f"<main><h1>Velmicort</h1>{furniture}{ARTICLE}</main>")) == READ
    assert lines(read("a.html", f"<main><h1>Velmicort</h1>{ARTICLE}{furniture}</main>")) == READ


def test_links_that_are_content_stay():
    body = '<h2>Causes</h2><ul><li><a href="/a">asthma</a></ul><p>Call if:</p><ul><li><a href="#f">faint</a></ul>'
    assert lines(read("a.html", f"<h1>Cough</h1>{body}")) == ["# Causes", "- asthma", "Call if:", "- faint"]


def test_references_go_with_their_marks_and_footnotes_stay_with_their_text():
    body = """<p>Give 10 <sup><a href="#r">1</a></sup>.</p><p>Repeat<sup><a href="#n">2</a></sup>.</p><h2>Storage</h2>
    <p>Keep cool.</p><div class="footnotes"><ol><li id="r">Agency. A trial. Some J 2001;3:4.</li>
    <li id="n">Not in pregnancy. <a class="footnote-backref" href="#m">↩</a></li></ol></div>"""
    assert lines(read("a.html", f"<h1>Velmicort</h1>{body}")) == [
        *("Give 10.", "Repeat*.", "* Not in pregnancy.", "# Storage", "Keep cool."),
    ]


@pytest.mark.parametrize(
    ("name", "head", "title"),
    [
        ("velmicort-c7-text.html", "<title>7</title>", "Velmicort"),
        ("7.html", '<title>7</title><meta property="og:title" content="Velmicort use">', "Velmicort use"),
        (
            "a.html",
            '<script type="application/ld+json">{"@type": "WebPage", "name": "Velmicort"}</script>',
            "Velmicort",
        ),
    ],
)
def test_the_title_names_the_subject_and_the_first_heading_stays(name, head, title):
    document = read(name, f"<head>{head}</head>{ARTICLE}")
    assert (document.title, lines(document)) == (title, READ)


@pytest.mark.parametrize(
    ("head", "body"),
    [
        ("", "<main><p>Rest.</p><p>Page last reviewed: 2 May 2024<br>Next review due: 2 May 2027</p></main>"),
        ("", "<main><p>Rest.</p></main><footer>Last updated: 2 May 2024 | Review date: 2 May 2027</footer>"),
        (
            '<meta name="dcterms.modified" content="2024-05-02T10:00Z"><meta name="review-date" content="2027-05-02">',
            "<p>Rest.</p><p>Media last reviewed: 1 June 2025</p>",
        ),
    ],
)
def test_dates(head, body):
    document = read("a.html", f"<head>{head}</head><body>{body}</body>")
    assert (document.text, document.date, document.review_date) == ("Rest.", "2024-05-02", "2027-05-02")


def test_the_standard_headings_of_a_leaflet_are_found_without_their_style():
    body = "<p>Other medicines and Velmicort Tell your doctor.</p><p>Driving and using machines Velmicort is safe.</p>"
    assert lines(read("a.html", f"<h1>Velmicort</h1>{body}<p>If you stop taking Velmicort, call us.</p>")) == [
        *("# Other medicines and Velmicort", "Tell your doctor.", "# Driving and using machines", "Velmicort is safe."),
        "If you stop taking Velmicort, call us.",
    ]


def record(**fields):
    return json.dumps({"@context": "http://schema.org", "@type": "MedicalWebPage", "name": "Velmicort", **fields})


def test_a_schema_org_record():
    dose = {"name": "markdown", "text": "<p>Take one.</p>"}
    urgent = {"name": "urgent", "text": "<h3>Call if:</h3><ul><li>you faint</li></ul>"}
    question = {"@type": "Question", "name": "faq", "text": "Can I drive?", "acceptedAnswer": {"text": "If under <5."}}
    document = read(
        "a.json",
        record(
            url="https://example.org/v/",
            author={"name": "Example Trust"},
            lastReviewed=["2024-05-02T01:00:00+00:00", "2027-05-02T01:00:00+00:00"],
            mainEntityOfPage=[{"headline": "Dose", "hasPart": [dose, urgent, question], "mainEntityOfPage": []}],
            hasPart=[{"headline": "Dose", "url": "https://example.org/v/#dose", "hasPart": [dose]}],
        ),
    )
    assert lines(document) == ["# Dose", "Take one.", "## Call if:", "- you faint", "## Can I drive?", "If under <5."]
    assert (document.title, document.source, document.url) == ("Velmicort", "Example Trust", "https://example.org/v/")
    assert (document.date, document.review_date) == ("2024-05-02", "2027-05-02")


def test_the_topics_that_a_record_gathers_are_kept_apart():
    parts = [
        {"headline": "Risks", "url": f"https://example.org/v/{topic}/risks/#a", "hasPart": [{"text": text}]}
        for topic, text in (("skin-patch", "Rash."), ("tablets", "Nausea."))
    ]
    assert lines(read("a.json", record(url="https://example.org/v/", hasPart=parts))) == [
        *("# Skin patch", "## Risks", "Rash.", "# Tablets", "## Risks", "Nausea."),
    ]


def test_a_number_above_the_first_heading_is_not_the_title():
    document = read("p12.html", "<h1>12</h1><h2>Zorvex for gout</h2><p>Take 5 mg.</p>")
    assert (document.title, lines(document)) == ("Zorvex for gout", ["Take 5 mg."])
