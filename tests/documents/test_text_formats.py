import json

import pytest
from langchain_core.documents import Document as Piece

from engine.documents.langchain import from_langchain
from tests.documents.reading import lines, read, refusal, results, zipped
from tests.documents.samples import medlineplus, medquad

CLEAN = "# Cough\n\nSee a doctor if you:\n\n- cough up blood\n- have coughed for more than 3 weeks\n"


@pytest.mark.parametrize("suffix", ["md", "txt"])
@pytest.mark.parametrize(
    "text",
    [
        CLEAN,
        "\ufeff" + CLEAN,
        CLEAN.replace("\n", "\r\n"),
        CLEAN.replace("- ", "• "),
        CLEAN.replace("- ", "•\t"),
        CLEAN.replace(":\n", ":"),
        CLEAN.replace("more than ", "more than\n  "),
        CLEAN.replace("# Cough", "Cough\n====="),
        CLEAN.replace(" ", "\u00a0"),
    ],
)
def test_files_as_people_save_them(suffix, text):
    document = read(f"a.{suffix}", text)
    assert document.title == "Cough"
    assert lines(document) == ["See a doctor if you:", "- cough up blood", "- have coughed for more than 3 weeks"]


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ("See [a GP](/gp) if it\nlasts.", ["See a GP if it lasts."]),
        (
            "Rest.\n\n**Children**\n\nAsk first.\n\n**Do not drive.**",
            ["Rest.", "# Children", "Ask first.", "Do not drive."],
        ),
        ("Pain on chewing\n~ toothache\n~ an abscess", ["Pain on chewing", "- toothache", "- an abscess"]),
        ("Stop if <5 kg or >10 kg.", ["Stop if <5 kg or >10 kg."]),
        ("Take ~~20~~ 10 mg.", ["Take 10 mg."]),
        ("1. Get help for:\n\n- a rash\n\n2. Rest.", ["1. Get help for:", "  - a rash", "1. Rest."]),
        (
            "| Size | Dose |\n|-|-|\n| 1 m² | 125ᵇ |\n| 2 m² | 10⁹[^2] |\n\nᵇ With food.\n\n[^2]: At night.",
            [
                "head | Size | Dose",
                "row | 1 m² | 125 (b)",
                "row | 2 m² | 10⁹ (2)",
                "note b: With food.",
                "note 2: At night.",
            ],
        ),
    ],
)
def test_markdown(text, expected):
    assert lines(read("a.md", text)) == expected


def test_fields_may_be_typed_as_people_type_them():
    fields = {"Title": "Zorvex", "Audience": "Clinician", "Review date": "Jan 2028"}
    front = "".join(f"{key}: {value}\n" for key, value in fields.items())
    record = json.dumps({"ID": "z", "Text": "Take 5 mg.", **fields})
    for document in (read("z.md", f"---\n{front}---\nTake 5 mg."), read("z.jsonl", record)):
        assert (document.title, document.audience, document.review_date) == ("Zorvex", "clinician", "2028-01")


@pytest.mark.parametrize("date", ["31/01/2025", "1/31/2025", "31.01.2025", "2025/01/31", "31st of January, 2025"])
def test_a_date_may_be_in_any_form_that_leaves_no_doubt(date):
    assert read("z.md", f"---\ndate: {date}\n---\nTake 5 mg.").date == "2025-01-31"


@pytest.mark.parametrize("date", ["01/02/2025", "2025-00", "2025-13", "31 Feb 2025", "2025 or so"])
def test_a_doubtful_or_impossible_date_is_refused(date):
    assert "year-month-day" in refusal("z.md", f"---\ndate: {date}\n---\nTake 5 mg.")


def test_front_matter():
    document = read("a.md", "---\ntitle: Flu\ndate: 2025-01-31\naliases: [Influenza]\nurl: javascript:x\n---\nRest.")
    assert (document.title, document.date, document.aliases, document.url) == (
        "Flu",
        "2025-01-31",
        ("Influenza",),
        None,
    )


def test_the_first_of_several_top_headings_still_governs_its_section():
    assert lines(read("a.md", "# Adults\nTake two.\n# Children\nTake one."))[0] == "# Adults"


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        (
            "Most sore throats get better within a week and need no\n"
            "medicine. Ask about lozenges, or about a spray such as\nNumbex, if it hurts.",
            [
                "Most sore throats get better within a week and need no medicine. "
                "Ask about lozenges, or about a spray such as Numbex, if it hurts."
            ],
        ),
        (
            "Signs include:\nFever\nA dry cough\nRest helps.",
            ["Signs include:", "- Fever", "- A dry cough", "Rest helps."],
        ),
        ("How to use it\n1. Shake it.\n2) Spray.", ["# How to use it", "1. Shake it.", "1. Spray."]),
        (
            "Call if you: - Feel faint - Took 5 - 10 tablets. Do not drive.",
            ["Call if you:", "- Feel faint", "- Took 5 - 10 tablets.", "Do not drive."],
        ),
        ("Age\tDose\n2 years\t5 mL", ["head | Age | Dose", "row | 2 years | 5 mL"]),
    ],
)
def test_text_of_json_lines(text, expected):
    assert lines(read("a.jsonl", json.dumps({"id": "x", "title": "X", "text": text}))) == expected


def test_a_bad_record_is_reported_by_line_and_the_rest_are_read():
    good = json.dumps({"id": 7, "title": "Flu", "text": "Rest.", "url": "https://www.example.org/flu"})
    document, *skipped = results("a.jsonl", "\n".join([good, "{", '{"id": "y"}', good]))
    assert (document.id, document.origin, document.source) == ("7", "a.jsonl#7", "example.org")
    assert [each.name for each in skipped] == ["a.jsonl, line 2", "a.jsonl, line 3", "a.jsonl, line 4"]


@pytest.mark.parametrize(
    "answer",
    [
        "Signs are:  - red skin  - dry skin   See a doctor.",
        "Signs are:\n   \n- red skin  - dry skin\n  \nSee a doctor.",
        "Signs are: - red skin   - dry skin red skin dry skin See a doctor.",
    ],
)
def test_medquad_lists_are_restored_and_empty_answers_counted(answer):
    empty, document = results("q.zip", zipped({"part/0001.xml": medquad(answer)}))
    assert empty.harmless
    assert (document.title, document.aliases) == ("Itch", ("Pruritus",))
    assert lines(document) == [
        "# What are the signs of Itch?",
        "Signs are:",
        "- red skin",
        "- dry skin",
        "See a doctor.",
    ]


def test_medlineplus_gives_english_topics():
    document, spanish = results("topics.xml", medlineplus("Fainting"))
    assert (document.id, document.date, document.aliases) == ("fainting-medlineplus", None, ("Other name",))
    assert lines(document) == ["Get help if you:", "- feel faint"]
    assert spanish.harmless


def test_html_keeps_the_article_with_its_callouts():
    page = """<title>Diet | Clinic</title><nav>Home</nav><main><h2>Meals</h2><div class="menu">Eat oats.</div>
    <aside>Call if you feel faint.</aside><h2>Consent</h2><div id="consent">You may refuse.</div>
    <div class="share"><a href="/s">Share</a></div></main><p>Our other sites</p>"""
    document = read("a.html", page)
    assert document.title == "Diet"
    assert lines(document) == ["# Meals", "Eat oats.", "Call if you feel faint.", "# Consent", "You may refuse."]


def test_html_saved_by_word_is_read_in_its_declared_encoding():
    assert read("a.htm", '<meta charset="windows-1252"><p>Take 5 µg.</p>'.encode("cp1252")).text == "Take 5 µg."


def test_langchain_pages_become_one_document():
    pieces = [
        Piece("Call if:\n- you faint", metadata={"source": "files/flu.pdf", "page": 0}),
        Piece("- you bleed", metadata={"source": "files/flu.pdf", "page": 1}),
        Piece("# Colds\n\nRest.", metadata={"source": "https://example.org/colds", "date": "last week"}),
        Piece(" ", metadata={"source": "blank.txt"}),
    ]
    flu, colds, blank = from_langchain(pieces)
    assert (flu.id, lines(flu)) == ("flu", ["Call if:", "- you faint", "- you bleed"])
    assert [block.page for block in flu.blocks] == [1, 1, 2]
    assert (colds.title, colds.url, colds.date) == ("Colds", "https://example.org/colds", None)
    assert blank.name == "blank.txt"


def test_lines_with_leaders_are_no_headings():
    contents = "Contents\n\nDose . . . . . . 2\nStorage . . . . . . 3"
    text = f"Zorvex\n\n{contents}\n\nDose\n\nTake it daily.\n\nAdults ...... 40 mg\nChildren ...... 10 mg"
    assert lines(read("a.txt", text)) == ["# Dose", "Take it daily.", "Adults ...... 40 mg", "Children ...... 10 mg"]


def test_numbered_lines_over_prose_are_headings_but_steps_are_not():
    text = "Zorvex\n\n1. What it is for\n\nIt treats gout.\n\n2. How to take it\n\n"
    text += "Do this:\n\n1. Shake\n\n2. Pour\n\nDrink."
    assert lines(read("a.txt", text)) == [
        *("# What it is for", "It treats gout.", "# How to take it"),
        *("Do this:", "1. Shake", "1. Pour", "Drink."),
    ]
