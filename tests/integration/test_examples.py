"""Runs the examples in the README and the docs. tests/cli/test_docs.py has those of two more pages."""

import json
import os
import re
import shutil
import subprocess
import sys
from pathlib import Path

import pytest
from fhir.resources.R4B.plandefinition import PlanDefinition

from tests.conftest import ROOT
from tests.console.conftest import running

PAGES = [page for page in (*ROOT.glob("README.md"), *ROOT.glob("docs/*.md")) if page.stem not in ("commands", "review")]
INTEGRATION = ROOT / "docs" / "integration.md"


def blocks(page, language):
    return re.findall(rf"```{language}\n(.*?)```", page.read_text(), re.DOTALL)


@pytest.fixture(autouse=True)
def _in_a_folder_of_its_own(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)


@pytest.mark.parametrize("page", sorted(page for page in PAGES if blocks(page, "python")), ids=lambda page: page.name)
def test_python_examples_run_and_print_what_they_say(page, dectsup, capfd):
    for example in blocks(page, "python"):
        exec(example, {"__name__": "__main__"})
        printed = capfd.readouterr().out
        assert "print(" not in example or printed.split()[0] != "None"
        for promised in re.findall(r"print\(.*\)  # (.+)", example):
            assert all(piece.strip() in printed for piece in promised.split("…"))


def test_the_python_api_answers_in_three_lines():
    lines = [line for line in blocks(INTEGRATION, "python")[0].splitlines() if line]
    assert len(lines) == 3 and ".answer" in lines[-1]


@pytest.mark.skipif(not shutil.which("curl"), reason="needs curl")
def test_shell_examples_run(sample_engine):
    with running(sample_engine) as client:
        script = "".join(blocks(INTEGRATION, "sh")).replace("http://127.0.0.1:8765", str(client.base_url))
        preamble = f'set -e; dectsup() {{ "{sys.executable}" -m bot.cli.main "$@"; }}\n'
        environment = {**os.environ, "KEY": client.access.api_key, "PYTHONPATH": str(ROOT), "no_proxy": "*"}
        ran = subprocess.run(["sh", "-c", preamble + script], env=environment, capture_output=True, text=True)
    assert ran.returncode == 0, ran.stderr
    assert json.loads(ran.stdout)["passages"][0]["document"] == "cough"
    assert PlanDefinition.model_validate_json(Path("plan.json").read_bytes()).action
