"""Invented documents in the formats of the official sources."""

SET_ID = "0a1b2c3d-0000-4000-8000-000000000001"


def section(title, text="", *, code=("42229-5", "SPL UNCLASSIFIED SECTION"), inside=""):
    return (
        f'<component><section><code code="{code[0]}" displayName="{code[1]}"/><title>{title}</title>'
        f"<text>{text}</text>{inside}</section></component>"
    )


def label(body="", *, set_id=SET_ID, version=3, form="TABLET, FILM COATED", route="ORAL"):
    body = body or section("Directions", "<paragraph>Take one tablet daily.</paragraph>")
    return f"""<?xml version="1.0" encoding="UTF-8"?>
<document xmlns="urn:hl7-org:v3"><code displayName="HUMAN PRESCRIPTION DRUG LABEL"/>
<effectiveTime value="20250131"/><setId root="{set_id}"/><versionNumber value="{version}"/>
<component><structuredBody><component><section><code code="48780-1"/><subject><manufacturedProduct>
  <manufacturedProduct><name>CALMEX</name><formCode displayName="{form}"/>
    <asEntityWithGeneric><genericMedicine><name>examplol sodium</name></genericMedicine></asEntityWithGeneric>
    <ingredient><ingredientSubstance><name>EXAMPLOL SODIUM</name>
    <activeMoiety><activeMoiety><name>EXAMPLOL ANHYDROUS</name>
    </activeMoiety></activeMoiety></ingredientSubstance></ingredient></manufacturedProduct>
  <consumedIn><substanceAdministration><routeCode displayName="{route}"/></substanceAdministration></consumedIn>
</manufacturedProduct></subject></section></component>{body}</structuredBody></component></document>"""


def medquad(answer):
    return f"""<Document id="1" source="NIDDK" url="https://example.org/itch"><Focus>Itch</Focus>
<FocusAnnotations><Synonyms><Synonym>Pruritus</Synonym></Synonyms></FocusAnnotations><QAPairs>
<QAPair pid="1"><Question qtype="symptoms">What are the signs of Itch ?</Question><Answer>{answer}</Answer></QAPair>
<QAPair pid="2"><Question qtype="causes">What causes Itch ?</Question><Answer></Answer></QAPair></QAPairs></Document>"""


def medlineplus(*titles):
    summary = "&lt;p&gt;Get help if you:&lt;/p&gt;&lt;ul&gt;&lt;li&gt;feel faint&lt;/li&gt;&lt;/ul&gt;"
    topics = "".join(
        f'<health-topic id="{title}" title="{title}" language="English" url="https://example.org/{title}.html">'
        f"<also-called>Other name</also-called><full-summary>{summary}</full-summary></health-topic>"
        for title in titles
    )
    return f"""<?xml version="1.0" encoding="UTF-8"?>
<!DOCTYPE health-topics PUBLIC "-//NLM//DTD health-topics //EN" "mplus_topics.dtd">
<health-topics date-generated="02/03/2026 02:30:41">{topics}
<health-topic id="9" title="Tos" language="Spanish"><full-summary>Tos.</full-summary></health-topic></health-topics>"""
