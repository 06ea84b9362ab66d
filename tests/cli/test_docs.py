import re
import shlex

import pytest

from tests.conftest import ROOT


def examples(language):
    pages = [(ROOT / "docs" / name).read_text() for name in ("commands.md", "review.md")]
    found = [block for page in pages for block in re.findall(rf"```{language}\n(.*?)```", page, re.DOTALL)]
    assert found
    return pytest.mark.parametrize("example", found, ids=range(len(found)))


@pytest.fixture(autouse=True)
def _in_a_folder_of_its_own(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)


@examples("python")
def test_python_examples_print_a_result(example, dectsup, capfd):
    exec(example, {})
    assert capfd.readouterr().out.split()[0] != "None"


@examples("sh")
def test_shell_examples_succeed(example, dectsup, tmp_path):
    for line in example.splitlines():
        command, _, file = line.partition(" > ")
        output = ""
        for program, *arguments in map(shlex.split, command.split(" | ")):
            if program == "echo":
                output = arguments[0]
            else:
                status, output, errors = dectsup(*arguments, typed=output.encode())
                assert (program, status) == ("dectsup", 0), errors
                assert '"kind": "error"' not in output
        if file:
            (tmp_path / file).write_text(output)
