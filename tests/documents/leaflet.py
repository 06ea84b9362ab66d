"""One invented leaflet, saved in four formats."""

import io
import re

import docx
from reportlab.lib.styles import ParagraphStyle, getSampleStyleSheet
from reportlab.platypus import Paragraph, SimpleDocTemplate, Spacer, Table

from tests.documents.reading import saved

TITLE = "Marsh fever"
ROWS = [
    ["Weight", "Dose of examplol"],
    ["less than 20 kg", "125 mg twice a day<sup>b</sup>"],
    ["20 kg to 40 kg", "250 mg twice a day"],
    ["more than 40 kg", "500 mg twice a day"],
]
BODY = [
    (
        "p",
        "Marsh fever is a mild infection that most people get over within a week, without any treatment other than "
        "rest and plenty to drink. A platelet count ≥ 150 x 10<sup>9</sup>/L is normal, and so is a level ≤ 5 µg.",
    ),
    ("h2", "See a doctor if:"),
    ("ul", "you have had the fever for more than 5 days"),
    ("ul", "you have a rash that:"),
    ("ul2", "spreads quickly"),
    ("ul2", "does not fade under a glass"),
    (
        "ul",
        "you are pregnant, or you look after someone whose immune system is weak because of an illness or a medicine",
    ),
    ("h2", "Treatment"),
    ("h3", "Mixing the medicine"),
    ("ol", "Shake the bottle."),
    ("ol", "Add water up to the line."),
    ("h3", "How much to take"),
    ("table", ""),
    ("p", "<sup>b</sup> Give it with food."),
    ("p", "If you miss a dose, take it as soon as you remember."),
]


def as_markdown():
    prefixes = {"p": "\n", "h2": "\n## ", "h3": "\n### ", "ul": "- ", "ul2": "  - ", "ol": "1. "}
    table = "\n".join(f"| {' | '.join(row)} |" for row in (ROWS[0], ["---"] * 2, *ROWS[1:]))
    return "\n".join(
        [f"# {TITLE}", *(table if kind == "table" else prefixes[kind] + text for kind, text in BODY)]
    ).encode()


def as_html():
    shapes = {"ul": "<ul><li>{}</li></ul>", "ul2": "<ul><ul><li>{}</li></ul></ul>", "ol": "<ol><li>{}</li></ol>"}
    table = "".join(f"<tr>{''.join(f'<td>{cell}</td>' for cell in row)}</tr>" for row in ROWS)
    body = "".join(shapes.get(kind, f"<{kind}>{{}}</{kind}>").format(text or table) for kind, text in BODY)
    return f"""<html><head><title>{TITLE} - A clinic</title><script>track()</script></head><body>
<div class="cookie-bar"><p>We use cookies.</p><button>Accept</button></div>
<header><a href="/">A clinic</a></header><ul class="menu"><li><a href="/a">About us</a></li></ul>
<div><h1>{TITLE}</h1>{body}</div><footer><p>All rights reserved.</p></footer></body></html>""".encode()


def as_docx():
    styles = {"h2": "Heading 1", "h3": "Heading 2", "ul": "List Bullet", "ul2": "List Bullet 2", "ol": "List Number"}
    document = docx.Document()
    document.sections[0].header.paragraphs[0].text = "A clinic"
    document.add_heading(TITLE, 0)
    for kind, text in BODY:
        if kind == "table":
            for row, texts in zip(document.add_table(len(ROWS), 2).rows, ROWS, strict=True):
                for cell, words in zip(row.cells, texts, strict=True):
                    _write(cell.paragraphs[0], words)
        else:
            _write(document.add_paragraph(style=styles.get(kind)), text)
    return saved(document)


def _write(paragraph, text):
    for number, run in enumerate(re.split("</?sup>", text)):
        paragraph.add_run(run).font.superscript = number % 2 == 1


STYLES = getSampleStyleSheet()
RULES = [("GRID", (0, 0), (-1, -1), 0.5, "black")]


def story():
    flowables = [Paragraph(TITLE, STYLES["Title"])]
    steps = iter("12")
    for kind, text in BODY:
        if kind == "table":
            cells = [[Paragraph(cell) for cell in row] for row in ROWS]
            flowables += [Table(cells, style=RULES, repeatRows=1), Spacer(0, 4)]
        elif kind in ("ul", "ul2", "ol"):
            indent = 20 * (kind == "ul2")
            style = ParagraphStyle(kind, bulletIndent=indent, leftIndent=indent + 16)
            flowables.append(Paragraph(text, style, bulletText=f"{next(steps)}." if kind == "ol" else "•"))
        else:
            flowables.append(Paragraph(text, STYLES["BodyText" if kind == "p" else kind]))
    return flowables


def _running_text(canvas, document):
    canvas.setFont("Helvetica", 8)
    canvas.drawString(72, document.pagesize[1] - 20, "A clinic: patient information")
    canvas.drawString(72, 15, f"Leaflet 7, page {document.page}")


def as_pdf(flowables=None, *, height=420):
    buffer = io.BytesIO()
    template = SimpleDocTemplate(buffer, pagesize=(595, height), topMargin=40, bottomMargin=40)
    template.build(flowables or story(), onFirstPage=_running_text, onLaterPages=_running_text)
    return buffer.getvalue()


FORMATS = {"md": as_markdown, "html": as_html, "docx": as_docx, "pdf": as_pdf}
