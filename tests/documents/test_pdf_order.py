"""Labels, captions and notes stay with what they belong to, and text beside a figure is not lost."""

import re

import pytest

from tests.documents.pdfs import drawn, page_of, put, shown, warned, written
from tests.documents.reading import lines, read
from tests.documents.test_pdf_likeness import REST
from tests.documents.test_pdf_outline import TITLE, bold, set_in

DOS = ["rest your foot on a stool when you can", "wear wide shoes with soft heels", "take velotrin with a meal"]
DONTS = ["walk barefoot on hard or cold floors", "stand still for more than an hour", "take velotrin with alcohol"]


def advice(places, *, bold, bullet, boxed):
    """Each place is where a label and the first of its items begin."""

    def draw(canvas):
        put(canvas, 72, 770, "Marsh foot", 18 if bold else 10, bold=bold)
        put(
            canvas, 72, 735, "You can usually ease the pain of marsh foot yourself, and it should be gone in two weeks."
        )
        for label, items, (x, y, left, top) in reversed([*zip(("Do", "Don’t"), (DOS, DONTS), places, strict=True)]):
            for number, item in enumerate(items):
                put(canvas, left, top - 13 * number, bullet + item)
            put(canvas, x, y, label, bold=bold)
            if boxed:
                canvas.rect(min(x, left) - 4, top - 29, max(left - x, 0) + 200, max(y, top) - top + 39)
        put(canvas, 72, 540, "See a doctor if the pain is no better after two weeks, or if it keeps coming back.")

    return draw


LAYOUTS = {
    "outdented": [(72, 700, 108, 687), (72, 648, 108, 635)],
    "flush": [(72, 700, 72, 687), (72, 648, 72, 635)],
    "in the margin": [(72, 700, 130, 700), (72, 650, 130, 650)],
    "midway down the margin": [(72, 687, 130, 700), (72, 637, 130, 650)],
    "side by side": [(72, 700, 72, 685), (320, 700, 320, 685)],
    "side by side, outdented": [(72, 700, 108, 687), (320, 700, 356, 687)],
    "side by side, centred": [(150, 700, 72, 685), (400, 700, 320, 685)],
    "side by side, uneven": [(72, 694, 72, 679), (320, 700, 320, 685)],
}


@pytest.mark.parametrize("boxed", [False, True])
@pytest.mark.parametrize("bullet", ["", "• "])
@pytest.mark.parametrize("bold", [False, True])
@pytest.mark.parametrize("layout", LAYOUTS)
def test_advice_stays_under_its_own_label(layout, bold, bullet, boxed):
    shown = lines(read("a.pdf", drawn(advice(LAYOUTS[layout], bold=bold, bullet=bullet, boxed=boxed))))
    parts = [part.lstrip("#- ") for line in shown for part in re.split(r" \| |\n", line)]
    said = [part for part in parts if part not in ("row", "Marsh foot")][1:-1]
    middle = said.index("Don’t")
    assert (said[0], " ".join(said[1:middle]), " ".join(said[middle + 1 :])) == ("Do", " ".join(DOS), " ".join(DONTS))
    assert "## Don’t" not in shown


def test_labels_with_no_advice_between_them_are_warned_of():
    document = read("a.pdf", drawn(page_of(REST, "Do", "Don’t", *DOS)))
    assert any("wrong one" in warning.detail for warning in document.warnings)


PASSAGE = (
    "Some people have several risks with mild marsh fever, whereas others have none with a severe one, and so the"
    " dose of velotrin is chosen by weight and never by the look of the rash or by the height of the fever alone."
)


def figure(text_at, *, framed):
    def draw(canvas):
        canvas.setFillGray(1)
        canvas.rect(60, 300, 400, 460, stroke=framed, fill=1)
        canvas.setFillGray(0)
        put(canvas, 72, text_at, PASSAGE, width=230)
        put(canvas, 72, 660 if text_at > 700 else 745, "Figure 1. Where the rash begins", bold=True)
        for number in range(10):
            canvas.line(100 + 20 * number, 320, 130 + 20 * number, 630)
        put(canvas, 200, 340, "Ankle", 7)

    return read("a.pdf", drawn(draw))


@pytest.mark.parametrize("framed", [False, True])
def test_text_on_the_backdrop_of_a_figure_is_read(framed):
    document = figure(745, framed=framed)
    assert PASSAGE in document.text and "Ankle" not in document.text
    assert warned(document) == [("picture", 1)]


def test_text_within_a_drawing_is_warned_of():
    document = figure(500, framed=True)
    assert any("left out" in warning.detail and "Some people" in warning.detail for warning in document.warnings)


def test_a_topic_in_the_wrong_type_ranks_with_the_other_topics():
    def topic(name, size):
        return set_in(bold(name, size), bold("Recommendation", 12), REST, bold("Remarks", 12), REST)

    pages = [topic("Vitamins", 16), topic("Transfusion", 12), topic("Rest", 16), topic("Fluids", 16)]
    shown = lines(read("a.pdf", drawn(TITLE, *pages)))
    assert [line for line in shown if line.startswith("# ")] == ["# Vitamins", "# Transfusion", "# Rest", "# Fluids"]


def grid(canvas, rows, top):
    canvas.grid([72, 200, 330, 460], [top - 20 * number for number in range(len(rows) + 1)])
    for down, row in enumerate(rows):
        for across, text in enumerate(row):
            put(canvas, 76 + 130 * across, top - 14 - 20 * down, text)


@pytest.mark.parametrize("keys", ["RUB", "123"])
def test_a_mnemonic_has_no_header(keys):
    rows = list(zip(keys, ["Rash", "Urine", "Breath"], ["Where it began", "Its colour", "Its rate"], strict=True))
    assert lines(read("a.pdf", drawn(lambda canvas: grid(canvas, rows, 600)))) == [
        " | ".join(("row", *row)) for row in rows
    ]


def test_a_step_that_is_broken_by_hand_is_whole():
    first = "If the patient is short of breath and cannot speak, a mask may"
    rest = "be joined to the bag to give velotrin, and two supplies of oxygen are then needed for it."
    content = f"/P <</MCID 0>> BDC {shown(f'1. {first}')} EMC /P <</MCID 1>> BDC {shown(rest, 84, 688)} EMC"
    tags = [
        "<< /Type /StructTreeRoot /K [6 0 R 7 0 R] /ParentTree << /Nums [0 [6 0 R 7 0 R]] >> >>",
        *(f"<< /Type /StructElem /S /P /P 5 0 R /Pg 3 0 R /K {mark} >>" for mark in (0, 1)),
    ]
    catalog = "/StructTreeRoot 5 0 R /MarkInfo << /Marked true >>"
    document = read("a.pdf", written(content, page="/StructParents 0", catalog=catalog, more=tags))
    assert [line.removeprefix("1. ") for line in lines(document)] == [f"{first} {rest}"]


@pytest.mark.parametrize("is_cited", [True, False])
def test_a_table_takes_its_distant_caption_and_the_listed_notes_that_it_cites(is_cited):
    def draw(canvas):
        put(canvas, 72, 760, PASSAGE)
        put(canvas, 72, 700, "Table 1. Velotrin against rest", bold=True)
        put(canvas, 72, 675, "The trials were of adults with marsh fever.")
        grid(canvas, [("Outcome", "Effect", "Certainty"), ("Rash", "Less", "Low"), ("Pain", "Less", "Low")], 650)
        for number, note in enumerate(["1. Few people took part.", "2. Nobody was blinded."]):
            put(canvas, 354.5, 620 - 20 * number, note[0] * is_cited, 6)
            put(canvas, 72, 575 - 10 * number, note, 8)

    shown = lines(read("a.pdf", drawn(draw)))
    assert "caption: Table 1. Velotrin against rest" in shown
    assert shown[-1] == ("note 2: Nobody was blinded." if is_cited else "1. Nobody was blinded.")


def test_a_summary_that_runs_on_from_its_citation_is_kept():
    entry = f"Marsh AB, Fen C. Velotrin in adults. J Fever 2001;23:25-29. {PASSAGE} {PASSAGE}"
    assert PASSAGE in read("a.pdf", drawn(page_of(REST, entry))).text
