import datetime
import random

import pytest

from engine.documents.dates import has_passed, read_date
from tests.documents.reading import check_spans, lines, read, refusal

ADVICE = "# Zorvex\n\n## Dose\n\nTake 5 mg a day.\n\n"
KEPT = ["# Dose", "Take 5 mg a day."]
CITED = "Quill AB, Ferro C. Zorvex 50 mg in adults. J Made Up Res. 2019;12(3):45-9."


@pytest.mark.parametrize(
    "rest",
    [
        f"## References\n\n1. {CITED}\n2. Ministry of Health. Dosing handbook.",
        f"## 15 REFERENCES\n\n### Trials\n\n{CITED}\n\n### Reviews\n\nZorvex revisited, 2020.",
        "## Sources\n\n- Dosing handbook, 2018\n- https://example.org/zorvex",
        "References:\n\n- Dosing handbook\n- Formulary",
        "## Contents\n\n- How much to take\n- What if I miss a dose?",
        "Dose in children ........ 12",
        CITED,
    ],
)
def test_what_only_points_elsewhere_is_left_out(rest):
    assert lines(read("zorvex.md", ADVICE + rest)) == KEPT


@pytest.mark.parametrize(
    "rest",
    [
        "## Sources\n\n- Liver has 2000 IU\n- Eggs",
        "## Contents\n\n- 28 tablets of 5 mg",
        "## Contents of the pack\n\n- A spoon",
        "## Reference range\n\nFrom 5 to 10.",
        "Quill et al. found in 2019 that 5 mg is enough.",
    ],
)
def test_what_looks_like_it_is_kept(rest):
    assert lines(read("zorvex.md", ADVICE + rest))[-1] == rest.splitlines()[-1]


def test_a_section_after_the_references_is_kept():
    document = read("zorvex.md", f"{ADVICE}## References\n\n{CITED}\n\n### Children\n\nGive 1 mg a day.")
    assert lines(document)[-1] == "Give 1 mg a day." and "Quill" not in document.text


@pytest.mark.parametrize("sign", ["\ufffd", "Âµ", "â‰¥", "\uf0e9", "(cid:31)"])
@pytest.mark.parametrize(
    ("rest", "kept"),
    [
        ("Children take 50 {}g. Never give more.", []),
        ("If you weigh x{}40 kg:\n\n- take half\n- rest\n\nDrink water.", ["Drink water."]),
        (
            "## Weight x{}40 kg\n\nTake half.\n\n### Also\n\nRest.\n\n## Storage\n\nKeep dry.",
            ["# Storage", "Keep dry."],
        ),
        ("- age x{}6\n    - take half\n- age 12", ["- age 12"]),
        ("1. Open it\n2. Add 5 {}g\n3. Drink it", []),
        ("|Age|Dose ({}g)|\n|-|-|\n|2|5|\n|3|6|", []),
        ("|Age|Dose|\n|-|-|\n|2|5 {}g|\n|3|6 mg|", ["head | Age | Dose", "row | 3 | 6 mg"]),
    ],
)
def test_garbled_text_goes_with_all_that_it_governs_and_is_reported(rest, kept, sign):
    document = read("zorvex.md", ADVICE + rest.format(sign))
    assert lines(document) == KEPT + kept
    assert [(warning.kind, sign in warning.detail) for warning in document.warnings] == [("characters", True)]


def test_no_garbled_character_reaches_the_text_wherever_it_stands():
    chance = random.Random(5)
    source = (
        f"{ADVICE}## Children\n\nGive it if:\n\n- over 2\n- well\n\n|Age|Dose|\n|-|-|\n|2|5 mg|\n|3|6 mg|\n\nRest well."
    )
    for place in chance.sample([n for n, letter in enumerate(source) if letter.isalnum()], 60):
        document = read("zorvex.md", f"{source[: place + 1]}\ufffd{source[place + 1 :]}\n\n# End\n\nKeep dry.")
        check_spans(document)
        assert "\ufffd" not in document.text + document.title and document.warnings


def test_a_file_that_is_all_garbled_is_refused():
    assert "unreadable characters" in refusal("zorvex.txt", "Take 50 \ufffdg a day.")


@pytest.mark.parametrize("opening", ["# 39", "# Package leaflet: Information for the user", "# Untitled 2"])
def test_a_title_that_says_nothing_gives_way_to_the_name_of_the_file(opening):
    assert read("night-cramps.md", f"{opening}\n\nStretch the leg.").title == "Night cramps"


@pytest.mark.parametrize(
    ("stated", "date", "review_date"),
    [
        ("Page last reviewed: 12 March 2020\n\nNext review due: 12 March 2023", "2020-03-12", "2023-03-12"),
        ("This leaflet was last revised in 06/2021.", "2021-06", None),
        ("Issued: May 3, 2019 | Review date: 25/12/2024", "2019-05-03", "2024-12-25"),
        ("Review by 01/02/2024", None, "2024"),
        ("A trial published in 2019 found no harm. Review in 2 weeks.", None, None),
    ],
)
def test_the_dates_that_a_document_states_are_read(stated, date, review_date):
    document = read("zorvex.md", ADVICE + stated)
    assert (document.date, document.review_date) == (date, review_date)


def test_a_month_passes_only_when_it_ends():
    today = datetime.date(2024, 3, 15)
    assert [has_passed(date, today) for date in ("2023", "2024", "2024-03", "2024-03-14")] == [True, False, False, True]
    assert read_date("31 February 2024") is None


def test_a_page_with_only_its_sites_title_is_named_after_its_file():
    page = "<title>{}</title><p>Halve the dose if the clearance is below 30.</p>"
    assert read("renal-dosing.html", page.format("Ward Handbook")).title == "Renal dosing (Ward Handbook)"
    assert read("renal-dosing.html", page.format("Doses by clearance")).title == "Doses by clearance"
