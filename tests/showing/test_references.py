import pytest

from bot.showing.references import References

LABEL = References(["2 DOSAGE", "2.1 Adults", "2.5 Dose changes", "4 WARNINGS", "4.1 Bleeding", "Storage and Handling"])


@pytest.mark.parametrize(
    ("text", "shown"),
    [
        ("It may bleed. (4.1)", "It may bleed."),
        ("Take 10 mg once daily (2.1)", "Take 10 mg once daily"),
        ("Stop at once (2.5, 4.1). Then rest.", "Stop at once. Then rest."),
        ("Halve it [see Dosage (2.1) and Use in the Old (8.5)] .", "Halve it."),
        ("Halve it (see section 4.4) at night.", "Halve it at night."),
        ("Keep it cool. (See STORAGE AND HANDLING and WARNINGS.)", "Keep it cool."),
    ],
)
def test_a_cross_reference_is_left_out(text, shown):
    assert LABEL.prose(text) == shown


@pytest.mark.parametrize(
    "text",
    [
        "Target INR (2.5)",
        "Take two (2).",
        "Doses a day: two (2)",
        "Take two (2) tablets.",
        "The ratio was 3.2 (2.1, 4.1).",
        "The mean fell (3.3).",
        "It may itch (see your GP if it lasts 2 days).",
        "It may itch (see GP).",
        "Halve it (see section 4.4; never in children).",
    ],
)
def test_a_value_or_advice_in_brackets_stays(text):
    assert LABEL.prose(text) == text


def test_a_cell_keeps_its_brackets():
    assert [LABEL.cell(text) for text in ("12 (4.1)", "Usual (2.5)")] == ["12 (4.1)", "Usual (2.5)"]


def test_only_a_section_s_number_leaves_a_heading():
    headings = ["4 WARNINGS", "2.5 Dose changes", "Table 3: Doses", "2 YEARS AND OVER", "2.5 Mg tablets", "4 OR MORE"]
    assert [*map(LABEL.heading, headings)] == ["WARNINGS", "Dose changes", "Doses", *headings[3:]]
    assert References(["1 Risk factor", "2 Risk factors"]).heading("2 Risk factors") == "2 Risk factors"
