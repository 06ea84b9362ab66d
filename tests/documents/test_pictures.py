import pytest
from lxml import etree

from engine.documents.markup import parse_html
from engine.documents.pictures import picture_warnings


def reported(root):
    return [(warning.kind, warning.detail) for warning in picture_warnings(root)]


@pytest.mark.parametrize(
    ("body", "expected"),
    [
        ('<h2>Dose</h2><img src="a.png" alt="Velmicort box">', [("picture", 'Velmicort box, under "Dose"')]),
        ("<h2>Use</h2><img><img>", [("picture", '2 pictures, under "Use"')]),
        ("<figure><img><figcaption>Fever algorithm</figcaption></figure>", [("flowchart", "Fever algorithm")]),
        ("<h2>Dose</h2><svg><title>Chart</title><text>5 mg</text></svg>", [("picture", 'Chart, under "Dose"')]),
        ('<img src="/i/clinic-logo.png"><img width="16" height="16"><svg><path/></svg>', []),
    ],
)
def test_pictures_in_a_page(body, expected):
    assert reported(parse_html(body)) == expected


def test_a_picture_in_a_label_is_described_by_its_media():
    section = """<section><title>Dosage</title><text><renderMultiMedia referencedObject="m"/></text>
    <observationMedia ID="m"><text>Clearance formula</text></observationMedia></section>"""
    assert reported(etree.fromstring(section)) == [("picture", 'Clearance formula, under "Dosage"')]
