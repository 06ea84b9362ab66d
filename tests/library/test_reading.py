import json

import pytest

from bot.cli.main import main
from engine.library.library import open_library

LEAFLET = """# Document 2

![Doses by weight](chart.png)

If your toe is swollen, see a doctor.

| Weight | Dose |
|---|---|
| Under 40 kg | 5 mg |

Children take 50 \ufffdg.

Next review due: March 2020
"""


@pytest.fixture
def library(tmp_path, capsys):
    (tmp_path / "0041.md").write_text(LEAFLET)

    def run(*arguments, status=0):
        assert main(["library", *map(str, arguments)]) == status
        output = capsys.readouterr()
        return json.loads(output.out) if "--json" in arguments else output.err + output.out

    return run


def test_an_import_ends_with_its_warnings_and_names_what_it_left_out(library, tmp_path):
    (tmp_path / "facts.md").write_text("# Toes\n\nMost people have ten toes.")
    (tmp_path / "photo.png").write_bytes(b"")
    for report in (library("add", tmp_path), library("add", tmp_path)):
        assert f"({tmp_path / 'photo.png'})" in report
        assert report.split("has the details.\n")[1].splitlines() == [
            "0041",
            "  The title does not name a subject; give one with `library set --title`: 0041",
            "  The review date has passed: 2020-03",
            f"  A picture was not read: {library('show', '0041', '--json')['warnings'][2]['detail']}",
            "  Text with unreadable characters was left out: Children take 50 \ufffdg.",
            "facts",
            "  No decisions were found",
        ]


def test_what_is_left_out_by_the_thousand_does_not_flood_the_terminal(library, tmp_path):
    for number in range(1100):
        (tmp_path / f"{number}.png").write_bytes(b"")
    report = library("add", tmp_path)
    assert report.count(f"{tmp_path}/") == 100 and "Left out 1,100" in report and "and 1,000 more" in report


def test_show_prints_the_document_as_it_was_read(library, tmp_path):
    library("add", tmp_path)
    shown = " ".join(library("show", "0041").split())
    assert "│ # Weight │ # Dose │" in shown and "│ Under 40 kg │ 5 mg │" in shown and "date has passed" in shown
    document = library("show", "0041", "--json")
    assert [warning["kind"] for warning in document["warnings"]] == ["title", "review_date", "picture", "characters"]
    assert "If your toe is swollen, see a doctor." in [block["text"] for block in document["blocks"]]
    assert "Did you mean 0041?" in library("show", "041", status=1)


@pytest.mark.parametrize("options", [(), ("--reserve",)])
def test_what_the_operator_sets_outlasts_a_new_version_and_can_be_taken_back(library, tmp_path, settings, options):
    def details():
        document = library("show", "0041", "--json")
        return document["title"], document["aliases"], document["review_date"], len(document["warnings"])

    library("add", tmp_path, *options)
    before = open_library(settings).fingerprint("0041")
    library("set", "0041", "--title", "Gout")
    library("set", "0041", "--alias", "podagra", "--alias", "hot toe", "--review-date", "2099-01")
    assert details() == ("Gout", ["podagra", "hot toe"], "2099-01", 2)
    assert open_library(settings).fingerprint("0041") == before
    assert "1 unchanged" in library("add", tmp_path, *options)
    (tmp_path / "0041.md").write_text(LEAFLET.replace("Document 2", "Sore toes").replace("5 mg", "6 mg"))
    assert "1 replaced" in library("add", tmp_path, *options)
    assert details() == ("Gout", ["podagra", "hot toe"], "2099-01", 2) and "6 mg" in library("show", "0041")
    library("set", "0041", "--title", "", "--alias", "", "--review-date", "")
    assert details() == ("Sore toes", [], "2020-03", 3)


@pytest.mark.parametrize("options", [(), ("--reserve",)])
def test_a_document_stays_local_until_that_is_cleared(library, tmp_path, settings, options):
    library("add", tmp_path, *options)
    assert not open_library(settings).local
    library("add", tmp_path, "--local", *options)
    (tmp_path / "0041.md").write_text(LEAFLET.replace("5 mg", "6 mg"))
    assert "1 replaced" in library("add", tmp_path, *options)
    assert "Local: yes" in library("set", "0041", "--title", "Gout")
    assert open_library(settings).local == {"0041"} and library("list", "--json")["local"]
    library("set", "0041", "--no-local")
    assert not library("show", "0041", "--json")["local"]


def test_a_date_that_is_set_outlasts_a_new_version_and_can_be_taken_back(library, tmp_path):
    for year, options, shown in ((2020, ("--date", "2021-05"), "2021-05"), (2022, ("--title", "Gout"), "2021-05")):
        (tmp_path / "0041.md").write_text(f"---\ndate: {year}\n---\n{LEAFLET}")
        library("add", tmp_path)
        library("set", "0041", *options)
        assert library("show", "0041", "--json")["date"] == shown
    assert "Date: 2022" in library("set", "0041", "--date", "")


def test_a_question_finds_a_document_by_the_operators_names(library, tmp_path, sample_engine):
    (tmp_path / "0041.md").write_text("# 41\n\n## Dose\n\nThe usual adult dose is 35 mg once a day.")
    library("add", tmp_path)
    library("set", "0041", "--title", "Vexatrine", "--alias", "Vexol")
    reply = sample_engine.ask("What is the adult dose of Vexol?")
    assert ("35 mg" in reply.answer, reply.passages[0].title) == (True, "Vexatrine")


def test_a_bad_edit_is_refused(library, tmp_path):
    assert "is empty" in library("show", "0041", status=1)
    library("add", tmp_path)
    assert "year-month-day" in library("set", "0041", "--review-date", "01/02/2030", status=1)
    assert "Give --title" in library("set", "0041", status=1)
