import pytest
from openpyxl.styles import Font

from tests.documents.pdfs import drawn, put
from tests.documents.reading import check_spans, lines, read, saved
from tests.documents.test_office import workbook
from tests.documents.test_word import cell, row, run, word

HEAD, ADULTS, CHILDREN = "head | Group | Dose", "row | Adults | 20 mg", "row | Children | 5 mg"


def as_html(rows, gone):
    cells = [[gone.format(text[1:]) if text[:1] == "~" else f"<td>{text}</td>" for text in each] for each in rows]
    return read("a.html", f"<table>{''.join('<tr>' + ''.join(each) for each in cells)}</table>")


def as_markdown(rows):
    head, *body = ("|" + "|".join(f"~{text}~~" if text[:1] == "~" else text for text in each) + "|" for each in rows)
    return read("a.md", "\n".join([head, "|-|-|", *body]))


def as_word(rows, look):
    body = "".join(row(*(cell(run(text.lstrip("~"), look * (text[:1] == "~"))) for text in each)) for each in rows)
    return read("a.docx", word(f"<w:tbl>{body}</w:tbl>"))


def as_excel(rows, font):
    book = workbook(*([text or None for text in each] for each in rows))
    for each in (each for cells in book.active for each in cells if (each.value or "")[:1] == "~"):
        each.value, each.font = each.value[1:], font
    return read("a.xlsx", saved(book))


WAYS = {
    "html struck": lambda rows: as_html(rows, "<td><s>{}</s></td>"),
    "html invisible": lambda rows: as_html(rows, '<td style="visibility:hidden">{}</td>'),
    "markdown": as_markdown,
    "word struck": lambda rows: as_word(rows, "<w:strike/>"),
    "word hidden": lambda rows: as_word(rows, "<w:vanish/>"),
    "excel struck": lambda rows: as_excel(rows, Font(strike=True)),
    "excel white": lambda rows: as_excel(rows, Font(color="FFFFFF")),
}


def table(*middle):
    return [["Group", "Dose"], ["Adults", "20 mg"], *middle, ["Children", "5 mg"]]


def is_warned(document):
    return any(each.kind == "table" and "struck or hidden" in each.detail for each in document.warnings)


@pytest.mark.parametrize("way", WAYS)
@pytest.mark.parametrize(
    ("middle", "expected", "warned"),
    [
        ([["Elderly", "~80 mg"]], [ADULTS, "row | Elderly | "], True),
        ([["Elderly", "~80 mg"], ["", "10 mg"]], [ADULTS, "row | Elderly <2x1> | ", "row | 10 mg"], True),
        ([["~Elderly", "80 mg"]], [ADULTS], True),
        ([["~Elderly", "80 mg"], ["", "90 mg"]], [ADULTS], True),
        ([["~Elderly", "~80 mg"], ["", "90 mg"]], [ADULTS], True),
        ([["~Elderly", "~80 mg"]], [ADULTS], False),
        ([["~Adults", "30 mg"]], ["row | Adults <2x1> | 20 mg", "row | 30 mg"], False),
    ],
)
def test_a_struck_cell_gives_no_dose_to_another_row(way, middle, expected, warned):
    document = WAYS[way](table(*middle))
    assert lines(document) == [HEAD, *expected, CHILDREN]
    assert is_warned(document) == warned
    check_spans(document)


@pytest.mark.parametrize("way", WAYS)
def test_a_last_row_without_its_dose_is_no_note(way):
    assert lines(WAYS[way]([*table(), ["Elderly", "~80 mg"]])) == [HEAD, ADULTS, CHILDREN, "row | Elderly | "]


@pytest.mark.parametrize(("left", "expected"), [(78, []), (206, ["row | Elderly | "])], ids=["label", "dose"])
def test_a_struck_cell_in_a_pdf_gives_no_dose_to_another_row(left, expected):
    def draw(canvas):
        canvas.grid([72, 200, 330], [690, 670, 650, 630, 610])
        for number, (label, dose) in enumerate(table(["Elderly", "80 mg"])):
            put(canvas, 78, 676 - 20 * number, label, bold=not number)
            put(canvas, 206, 676 - 20 * number, dose, bold=not number)
        canvas.line(left, 639, left + 32, 639)

    document = read("a.pdf", drawn(draw))
    assert lines(document) == [HEAD, ADULTS, *expected, CHILDREN]
    assert is_warned(document)


def test_a_label_whose_dose_is_not_displayed_is_no_title():
    document = as_html(table(["Elderly", "~80 mg"]), "<td hidden>{}</td>")
    assert lines(document) == [HEAD, ADULTS, "row | Elderly | ", CHILDREN]
    assert is_warned(document)


def test_a_struck_title_over_rows_that_stay_is_reported():
    assert is_warned(as_markdown(table(["~Kidney disease", ""])))


def test_a_cell_that_reaches_past_an_unlabelled_row_stays():
    rows = "<tr><th>Group<th>Route<th>Dose<tr><td><s>Elderly</s><td rowspan=2>oral<td>80 mg<tr><td>Adults<td>20 mg"
    document = read("a.html", f"<table>{rows}</table>")
    assert lines(document) == ["head | Group | Route | Dose", "row | Adults | oral | 20 mg"]


def test_the_answer_to_a_struck_question_is_not_given_to_the_one_above():
    rows = [["Question", "Answer"], ["How much?", "Take 5 mg."], ["~How much for gout?", "Take 80 mg."]]
    assert lines(as_excel(rows, Font(strike=True))) == ["# How much?", "Take 5 mg."]
