"""One invented label, written as SPL, as a DailyMed page and as an openFDA record."""

import json
import re

from tests.documents.samples import SET_ID, section

DOSAGE = ("34068-7", "DOSAGE &amp; ADMINISTRATION SECTION")
ACTIVE = ("55106-9", "OTC - ACTIVE INGREDIENT SECTION")
WARNINGS = ("34071-1", "WARNINGS SECTION")
OTC = "HUMAN OTC DRUG LABEL"


def medicine(name, *substances, generic="", form="TABLET", tag="manufacturedProduct", parts=""):
    """Each substance is a name, its milligrams and, if that differs, its active moiety."""
    ingredients = "".join(
        f'<ingredient classCode="ACTIB"><quantity><numerator value="{each[1]}" unit="mg"/>'
        f'<denominator value="1" unit="1"/></quantity><ingredientSubstance><name>{each[0]}</name>'
        f"<activeMoiety><activeMoiety><name>{(*each, each[0])[2]}</name></activeMoiety></activeMoiety>"
        "</ingredientSubstance></ingredient>"
        for each in substances
    )
    return (
        f'<{tag}><name>{name}</name><formCode displayName="{form}"/><asEntityWithGeneric><genericMedicine>'
        f"<name>{generic}</name></genericMedicine></asEntityWithGeneric>{ingredients}{parts}</{tag}>"
        '<consumedIn><substanceAdministration><routeCode displayName="ORAL"/></substanceAdministration></consumedIn>'
    )


def kit(name, *parts):
    written = (medicine(*part, tag="partProduct") for part in parts)
    return medicine(name, form="KIT", parts="".join(f"<part>{part}</part>" for part in written))


def spl(product, body="", category="HUMAN PRESCRIPTION DRUG LABEL"):
    body = body or section("Directions", "<paragraph>Take one tablet daily.</paragraph>")
    return f"""<document xmlns="urn:hl7-org:v3"><code displayName="{category}"/>
<effectiveTime value="20250131"/><setId root="{SET_ID}"/><versionNumber value="3"/><component><structuredBody>
<component><section><code code="48780-1"/><subject><manufacturedProduct>{product}</manufacturedProduct></subject>
</section></component>{body}</structuredBody></component></document>"""


def record(**fields):
    lists = {name: [value] if isinstance(value, str) else value for name, value in fields.items()}
    return {"set_id": SET_ID, "version": "3", "effective_time": "20250131", "openfda": {}} | lists


def response(*records):
    return json.dumps({"meta": {}, "results": records})


TABLE = (
    "<table><caption>Table 1: Doses</caption><thead><tr><th>Weight</th><th>Dose</th></tr></thead><tbody>"
    "<tr><td>Under 40 kg</td><td>5 mg{}</td></tr><tr><td>40 kg or more</td><td>10 mg</td></tr></tbody></table>"
)
_NOTED = TABLE.format("<footnote>With food.</footnote>")

AS_SPL = spl(
    medicine("CALMEX", ("EXAMPLOL SODIUM", 5, "EXAMPLOL"), generic="examplol sodium"),
    f"""<component><section><code code="{DOSAGE[0]}" displayName="{DOSAGE[1]}"/>
<title>2 DOSAGE AND ADMINISTRATION</title>
<excerpt><highlight><text><paragraph>Start with 5 mg daily (2.1)</paragraph></text></highlight></excerpt>"""
    + section("2.1 Recommended Dosage", f"<paragraph>The dose is at most 3 mg/m<sup>2</sup>.</paragraph>{_NOTED}")
    + section(
        "2.2 Stopping Treatment",
        "<paragraph>Stop CALMEX if there is:</paragraph><list><item><caption>•</caption>a rash</item>"
        "<item><caption>•</caption>a fever</item></list>",
    )
    + "</section></component>"
    + section("15 REFERENCES", "<paragraph>Doe J. On examplol.</paragraph>", code=("34093-5", "REFERENCES SECTION")),
)

_CLOSE = '<span class="close-toggle show-js"><a href="#">Close</a></span>'
_PAGE_TABLE = TABLE.format('<a class="Sup" href="#footnote-1">*</a>').replace(
    "<tbody>",
    '<tfoot><tr><td colspan="2"><dl class="Footnote"><dt><a name="footnote-1">*</a></dt><dd>With food.</dd></dl>'
    "</td></tr></tfoot><tbody>",
)
AS_PAGE = f"""<html><head><title>DailyMed - CALMEX- examplol sodium tablet</title></head><body>
<h1>Label: <span class="long-title">CALMEX- examplol sodium tablet</span></h1><a href="x?setid={SET_ID}">XML</a>
<span id="category">HUMAN PRESCRIPTION DRUG LABEL</span><p class="date">Updated January 31, 2025</p>
<div class="drug-label-sections"><ul>
<li><a href="#">HIGHLIGHTS</a><div id="Highlights"><div class="HighlightSection"><h1>DOSAGE AND ADMINISTRATION</h1>
  <div><p>Start with 5 mg daily (2.1)</p></div></div>{_CLOSE}</div></li>
<li><a href="#">CONTENTS</a><div id="Index"><h1>2 DOSAGE AND ADMINISTRATION</h1></div></li>
<li><a href="#">2 DOSAGE AND ADMINISTRATION</a><div class="Section" data-sectioncode="34068-7">
  <div class="Section" data-sectioncode="42229-5"><p></p><h2>2.1 Recommended Dosage</h2>
    <p>The dose is at most 3 mg/m<span class="Sup">2</span>.</p>{_PAGE_TABLE}</div>
  <div class="Section" data-sectioncode="42229-5"><h2>2.2 Stopping Treatment</h2><p>Stop CALMEX if there is:</p>
    <dl><dt>•</dt><dd>a rash</dd><dt>•</dt><dd>a fever</dd></dl></div>{_CLOSE}</div></li>
<li><a href="#">15 REFERENCES</a><div data-sectioncode="34093-5"><p>Doe J. On examplol.</p></div></li>
<li><a href="#">INGREDIENTS AND APPEARANCE</a><div class="DataElementsTables"><table>
  <tr><td class="contentTableTitle"><strong>CALMEX</strong><br><span>examplol sodium tablet</span></td></tr>
  <tr><td><table><tr><td class="formLabel">Route of Administration</td><td class="formItem">ORAL</td></tr></table>
  <table><tr><td>Active Ingredient/Active Moiety</td></tr><tr><td class="formItem"><strong>EXAMPLOL SODIUM</strong>
    (UNII: 1)</td><td class="formItem">EXAMPLOL</td><td class="formItem">5 mg</td></tr></table></td></tr>
</table></div></li></ul></div><table class="modal"><tr><td>3 (current)</td></tr></table></body></html>"""

AS_RECORD = record(
    spl_product_data_elements="CALMEX examplol sodium STARCH, CORN EXAMPLOL SODIUM EXAMPLOL",
    dosage_and_administration="2 DOSAGE AND ADMINISTRATION Start with 5 mg daily ( 2.1 ) 2.1 Recommended Dosage "
    f"The dose is at most 3 mg/m 2 . {re.sub('<.*?>', ' ', _NOTED)} 2.2 Stopping Treatment Stop CALMEX if there is: "
    "• a rash • a fever",
    dosage_and_administration_table=_NOTED,
    references="15 REFERENCES Doe J. On examplol.",
    package_label_principal_display_panel="Calmex ® (examplol sodium) Tablets 5 mg Rx only",
)
