"""A PDF's text is what a reader sees, character for character."""

import random

import pytest
from reportlab.pdfbase.pdfmetrics import stringWidth

from tests.documents.pdfs import drawn, picture, put, shown, stream, warned, written
from tests.documents.reading import lines, read, refusal

OLD, NEW = "Take 90 mg of velotrin daily.", "Take 30 mg of velotrin daily."
COVER = "q 1 g 70 695 200 16 re f Q\n"
FORM = "/Type /XObject /Subtype /Form /BBox [0 0 595 842]"


def text_of(content, **parts):
    return read("a.pdf", written(content, **parts)).text


def note(kind, entries, box="70 695 270 711"):
    return f"/Annots [<< /Type /Annot /Subtype /{kind} /Rect [{box}] {entries} >>]"


HIDDEN = {
    "invisible mode": (f"q 3 Tr {shown(OLD)} Q", {}),
    "white": (f"q 1 g {shown(OLD)} Q", {}),
    "nearly white": (f"q 0 0 0 0.02 k {shown(OLD)} Q", {}),
    "like its band": (f"q 1 0.9 0.5 rg 60 690 300 30 re f {shown(OLD)} Q", {}),
    "transparent": (f"q /A gs {shown(OLD)} Q", {"resources": "/ExtGState << /A << /ca 0 >> >>"}),
    "tiny": (shown(OLD, size=1), {}),
    "scaled down": (f"q 0.1 0 0 0.1 65 630 cm {shown(OLD)} Q", {}),
    "clipped": (f"q 0 0 10 10 re W n {shown(OLD)} Q", {}),
    "covered": (shown(OLD) + COVER, {}),
    "covered but for its tips": (shown(OLD) + "q 1 g 70 697 200 9.6 re f Q", {}),
    "the same words covered": (shown(NEW) + COVER, {}),
    "covered in a form": (
        "/X Do " + COVER,
        {"resources": "/XObject << /X 5 0 R >>", "more": [stream(shown(OLD), FORM)]},
    ),
    "hidden layer": (
        f"/OC /L BDC {shown(OLD)} EMC",
        {
            "resources": "/Properties << /L 5 0 R >>",
            "catalog": "/OCProperties << /OCGs [5 0 R] /D << /OFF [5 0 R] >> >>",
            "more": ["<< /Type /OCG /Name (Old) >>"],
        },
    ),
}


@pytest.mark.parametrize("y", [700, 600], ids=["under the seen text", "apart"])
@pytest.mark.parametrize("how", HIDDEN)
def test_text_that_cannot_be_seen_is_left_out_and_reported(how, y):
    content, parts = HIDDEN[how]
    document = read("a.pdf", written(f"{content}\n{shown(NEW, y=y)}", **parts))
    assert document.text == NEW
    assert warned(document) == [("structure", 1)]


@pytest.mark.parametrize(
    "page",
    [
        "/CropBox [0 0 595 650]",
        note("Square", "/IC [1 1 1] /C [1 1 1]"),
        note("Square", "/IC [0 0 0] /C [0 0 0] /F 4"),
        note("StrikeOut", "/QuadPoints [70 709 270 709 70 697 270 697] /C [1 0 0]"),
        note("StrikeOut", "/QuadPoints [70 709 270 709 70 697 270 697]") + " /Rotate 90",
        note("Ink", "/InkList [[70 703 270 703.5]] /C [1 0 0]"),
    ],
)
def test_cropped_covered_and_struck_by_the_page_or_its_annotations(page):
    assert text_of(shown(OLD) + shown(NEW, y=600), page=page) == NEW


def test_a_correction_typed_over_the_old_text_is_what_is_read():
    patch = stream(COVER + shown(NEW), "/Subtype /Form /BBox [70 695 270 711] /Resources << /Font << /F1 6 0 R >> >>")
    font = "<< /Type /Font /Subtype /Type1 /BaseFont /Helvetica >>"
    assert text_of(shown(OLD), page=note("FreeText", "/AP << /N 5 0 R >>"), more=[patch, font]) == NEW


def test_a_picture_covers_text():
    def draw(canvas):
        put(canvas, 72, 700, OLD)
        picture(canvas, 70, 695, 200, 16, plain=True)
        put(canvas, 72, 700, NEW)

    assert read("a.pdf", drawn(draw)).text == NEW


def test_one_figure_covered_and_typed_again():
    x = 72 + stringWidth("Take ", "Helvetica", 10)
    assert text_of(shown(OLD) + f"q 1 g {x} 697 5.6 12 re f Q\n" + shown("3", x=x)) == NEW


@pytest.mark.parametrize(
    "content",
    [
        f"0 0 0.4 rg 60 690 300 30 re f 1 g {shown(NEW)}",
        f"0.7 g {shown(NEW)}",
        f"{shown(NEW)} /A gs 1 1 0 rg 70 695 200 16 re f",
        f"{shown(NEW)} 72 698.5 m 205 698.5 l S",
        f"60 703 m 400 703 l S {COVER} {shown(NEW)}",
        shown(NEW) + shown(NEW, x=72.3),
        f"/Span << /ActualText ({OLD}) >> BDC {shown(NEW)} EMC",
        f"{shown(NEW)} 0.8 g 0.7 0.7 -0.7 0.7 100 600 cm {shown('DRAFT', 0, 0, size=60)}",
        f"q 0.85 g {shown('DRAFT', 60, 680, size=70)} Q {shown(NEW)}",
    ],
    ids=["band", "grey", "highlight", "underline", "rule behind", "overprint", "spoken", "slanted", "watermark"],
)
def test_what_can_be_seen_is_read_once(content):
    assert text_of(content, resources="/ExtGState << /A << /ca 0.4 >> >>") == NEW


@pytest.mark.parametrize(
    "strike",
    ["{0} 703 m {1} 703 l S", "{0} 702.5 {2} 0.6 re f", "{0} 702 m {1} 702 l {0} 704 m {1} 704 l 0.4 w S"]
    + ["{0} 700 m {1} 707 l S"],
    ids=["line", "bar", "double", "slash"],
)
def test_struck_words_are_left_out(strike):
    left, width = 72 + stringWidth("Take ", "Helvetica", 10), stringWidth("90 mg", "Helvetica", 10)
    assert text_of(shown("Take 90 mg 30 mg of velotrin daily.") + strike.format(left, left + width, width)) == NEW


def test_no_stop_or_dash_is_lost_in_small_pale_type():
    chance = random.Random(1)
    texts = [f"Give {chance.randrange(99)}.{chance.randrange(9)}–{number}.5 mg, at -2 °C." for number in range(40)]

    def draw(canvas):
        for number, text in enumerate(texts):
            canvas.setFillGray(chance.uniform(0, 0.65))
            put(canvas, 72 + chance.random(), 720 - 15 * number - chance.random(), text, 5.5)

    assert read("a.pdf", drawn(draw)).text.split() == " ".join(texts).split()


def _in_font(font, code, mapped=None):
    entries = f"/F2 << /Type /Font /Subtype /Type1 /BaseFont /{font} {'/ToUnicode 5 0 R' * bool(mapped)} >>"
    table = f"1 begincodespacerange <00> <FF> endcodespacerange 1 beginbfchar <{code}> <{mapped}> endbfchar"
    content = f"BT /F1 10 Tf 72 700 Td (Give 5 ) Tj /F2 10 Tf <{code}> Tj /F1 10 Tf (g.) Tj ET {shown('Rest.', y=600)}"
    return read("a.pdf", written(content, fonts=entries, more=[stream(table)]))


@pytest.mark.parametrize(
    ("code", "mapped", "sign"),
    [("6D", None, "µ"), ("6D", "006D", "µ"), ("6D", "F06D", "µ"), ("6D", "00B5", "µ")]
    + [("B3", "00B3", "≥"), ("A3", "00A3", "≤"), ("B4", "00D7", "×")],
)
def test_the_symbol_font_keeps_its_signs_whatever_the_file_claims(code, mapped, sign):
    assert lines(_in_font("Symbol", code, mapped))[0] == f"Give 5 {sign}g."


def test_a_sign_that_cannot_be_named_is_never_guessed():
    document = _in_font("MathematicalPi-One", "6D")
    assert document.text == "Rest."
    assert warned(document) == [("characters", 1)]


def test_an_underlined_sign_means_or_equal():
    assert text_of(shown("> 40 kg: two tablets.") + "0.5 w 72 699 m 78 699 l S") == "≥ 40 kg: two tablets."


def test_signs_are_not_mirrored_in_a_file_bound_on_the_right():
    text = "If < 40 kg (small), give 5 mg."
    assert text_of(shown(text), catalog="/ViewerPreferences << /Direction /R2L >>") == text


@pytest.mark.parametrize("size", [7, 10])
def test_raised_figures_stay_raised(size):
    content = f"BT /F1 10 Tf 72 700 Td (Stop below 50 x 10) Tj /F1 {size} Tf 4 Ts (9) Tj /F1 10 Tf 0 Ts (/L.) Tj ET"
    assert text_of(content) == "Stop below 50 x 10⁹/L."


def test_a_scan_is_read_from_its_recognised_text_with_a_warning():
    def draw(canvas):
        picture(canvas, 0, 0, 595, 842)
        text = canvas.beginText(200, 400)
        text.setTextRenderMode(3)
        text.textLine(NEW)
        canvas.drawText(text)

    document = read("a.pdf", drawn(draw))
    assert document.text == NEW
    assert warned(document) == [("page", 1)] and "OCR" in document.warnings[0].detail


def test_a_page_whose_text_is_all_hidden_is_not_called_a_scan():
    assert "can be seen" in refusal("a.pdf", written(f"1 g {shown(OLD)}"))


def test_a_passage_that_is_crossed_out_is_left_out():
    content = shown(OLD) + shown(OLD, y=688) + "70 710 m 210 684 l 70 684 m 210 710 l S " + shown(NEW, y=600)
    assert text_of(content) == NEW
