"""Make small PDFs: drawn with ReportLab, or written out object by object."""

import io

from PIL import Image as Pixels
from reportlab.lib.utils import ImageReader, simpleSplit
from reportlab.pdfgen.canvas import Canvas

HELVETICA = "<< /Type /Font /Subtype /Type1 /BaseFont /Helvetica /Encoding /WinAnsiEncoding >>"


def drawn(*pages, **options):
    buffer = io.BytesIO()
    canvas = Canvas(buffer, **options)
    for draw in pages:
        canvas.setFont("Helvetica", 10)
        draw(canvas)
        canvas.showPage()
    canvas.save()
    return buffer.getvalue()


def put(canvas, x, y, text, size=10, *, bold=False, width=450):
    canvas.setFont("Helvetica-Bold" if bold else "Helvetica", size)
    for number, line in enumerate(simpleSplit(text, "Helvetica", size, width)):
        canvas.drawString(x, y - number * size * 1.2, line)


def page_of(*entries):
    """Each entry is a text, or a heading as (text, size)."""

    def draw(canvas):
        for number, entry in enumerate(entries):
            text, size = (entry, 10) if isinstance(entry, str) else entry
            put(canvas, 72, 720 - 30 * number, text, size, bold=not isinstance(entry, str))

    return draw


def picture(canvas, *place, plain=False):
    pixels = Pixels.new("L", (8, 8), 255) if plain else Pixels.linear_gradient("L").rotate(45)
    canvas.drawImage(ImageReader(pixels), *place)


def stream(content, entries=""):
    return f"<< {entries} /Length {len(content)} >>\nstream\n{content}\nendstream"


def shown(text, x=72, y=700, font="F1", size=10):
    return f"BT /{font} {size} Tf {x} {y} Td ({text}) Tj ET\n"


def written(content, *, page="", catalog="", resources="", fonts="", more=(), kids=""):
    """One page, which is object 3. The objects in `more` are numbered from 5."""
    objects = [
        f"<< /Type /Catalog /Pages 2 0 R {catalog} >>",
        f"<< /Type /Pages /Kids [3 0 R {kids}] /Count {1 + kids.count('R')} >>",
        f"<< /Type /Page /Parent 2 0 R /MediaBox [0 0 595 842] /Contents 4 0 R {page}"
        f" /Resources << /Font << /F1 {HELVETICA} {fonts} >> {resources} >> >>",
        stream(content),
        *more,
    ]
    body, places = "%PDF-1.7\n", ""
    for number, each in enumerate(objects, 1):
        places += f"{len(body):010} 00000 n \n"
        body += f"{number} 0 obj\n{each}\nendobj\n"
    size = len(objects) + 1
    table = f"xref\n0 {size}\n0000000000 65535 f \n{places}trailer << /Size {size} /Root 1 0 R >>\n"
    return f"{body}{table}startxref\n{len(body)}\n%%EOF".encode("latin-1")


def warned(document):
    return [(warning.kind, warning.page) for warning in document.warnings]


def jumble(chance):
    texts = ["•", "1.", "a", "5 mg", "Dose", "7", "Table 1.", "Figure 2", "-", "ADULTS", "and so on until it is over."]

    def draw(canvas):
        for _ in range(chance.choice([4, 20, 90])):
            x, y = 50 * chance.randrange(1, 8), 500 + 12 * chance.randrange(26)
            width, height = 50 * chance.randrange(5), 12 * chance.randrange(5)
            if (kind := chance.random()) < 0.7:
                put(canvas, x + 3, y + 3, chance.choice(texts), chance.choice([6, 10, 10, 18]), bold=kind < 0.2)
            elif kind < 0.9:
                canvas.rect(x, y, width, height)
            else:
                canvas.line(x, y, x + width, y + height)

    return draw
