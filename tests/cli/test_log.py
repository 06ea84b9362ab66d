import csv
import io
import json
import subprocess
import sys
from datetime import datetime

from tests.conftest import ROOT
from tests.journal.turns import record, turn


def test_filters_and_json(dectsup, journal):
    record(journal, turn("old"), time=datetime(2026, 3, 1, 23, 59))
    record(journal, turn("declined", kind="no_answer"), time=datetime(2026, 3, 2))
    record(journal, turn("private", document="flu"), keep_text=False)

    def ids(*filters):
        return [json.loads(line)["id"] for line in dectsup("log", "--json", *filters).out.splitlines()]

    assert ids() == [3, 2, 1]
    assert ids("--until", "2026-03-01") == [1]
    assert ids("--since", "2026-03-02", "--until", "yesterday") == ids("--outcome", "no_answer") == [2]
    assert ids("--document", "flu") == ids("--since", "today") == ids("--limit", "1") == [3]
    newest = json.loads(dectsup("log", "--json", "--limit", "1").out)
    assert (newest["question"], newest["document"], newest["path"], newest["kind"]) == (None, "flu", "p1", "answer")


def test_words_stay_text_in_the_terminal(dectsup, journal):
    record(journal, turn("[bold]x[/nope] :smile: \x1b[2J"))
    out = dectsup("log").out
    assert "[bold]x[/nope] :smile:" in out and "\x1b" not in out
    assert "✓ more than 3 weeks" in out


def test_words_stay_text_in_a_spreadsheet(dectsup, journal):
    risky = ["=1+1", "+1", "-1", "@SUM(A1)", "\t=1", "\r=1", " =1", "＝1"]
    for question in [*risky, 'a "b",\n=c é']:
        record(journal, turn(question))
    out = dectsup("log", "--csv").out
    rows = list(csv.DictReader(io.StringIO(out.removeprefix("\ufeff"), newline="")))[::-1]
    assert [row["question"] for row in rows] == [*(f"'{question}" for question in risky), 'a "b",\n=c é']
    assert rows[0]["id"] == "1"


def test_erasing_words_keeps_paths_and_takes_no_filter(dectsup, journal):
    number = record(journal)
    assert dectsup("log", "--erase-words", "--since", "today").status == 1
    assert journal.get(number).question
    assert dectsup("log", "--erase-words").status == 0
    assert (journal.get(number).question, journal.get(number).reply.path) == (None, "p1")


def test_log_loads_no_heavy_library():
    script = "import sys; from bot.cli.main import main; main(['log']); print(*sys.modules)"
    out = subprocess.run([sys.executable, "-c", script], cwd=ROOT, capture_output=True, text=True, check=True).stdout
    assert "The journal is empty" in out
    assert not {"torch", "spacy", "transformers", "telegram", "fastapi", "scipy", "onnxruntime", "bs4"} & set(
        out.split()
    )
