import json
import os
import re
import shutil
import subprocess
import sys
import sysconfig
import tomllib
from pathlib import Path

import pytest

from tests.conftest import ROOT

PIP = [sys.executable, "-m", "pip", "--disable-pip-version-check"]
OFFLINE = ["--no-deps", "--no-build-isolation", "--no-index", "--no-cache-dir"]


def call(*command, **options):
    done = subprocess.run(command, capture_output=True, text=True, **options)
    assert done.returncode == 0, done.stderr
    return done.stdout


@pytest.fixture(scope="module")
def repository(tmp_path_factory):
    """The working tree as a git repository of its own."""
    folder = tmp_path_factory.mktemp("repository")
    for name in ("bot", "engine"):
        shutil.copytree(ROOT / name, folder / name, ignore=shutil.ignore_patterns("__pycache__"))
    for file in filter(Path.is_file, ROOT.iterdir()):
        if file.name not in (".git", ".env"):
            shutil.copy(file, folder)
    git = ["git", "-C", folder, "-c", "user.name=test", "-c", "user.email=test@example.invalid"]
    call(*git, "init")
    call(*git, "add", ".")
    call(*git, "commit", "--no-gpg-sign", "--no-verify", "-m", "test")
    return folder


@pytest.mark.parametrize("route", ["wheel", "git"])
def test_ask_works_when_installed_outside_the_checkout(repository, tmp_path, route):
    source = f"git+{repository.as_uri()}"
    if route == "wheel":
        call(*PIP, "wheel", *OFFLINE, "--wheel-dir", tmp_path, repository)
        [source] = tmp_path.glob("*.whl")
    site = tmp_path / "site"
    call(*PIP, "install", *OFFLINE, "--no-compile", "--target", site, source)
    shipped = call("git", "-C", repository, "ls-files", "bot", "engine").splitlines()
    assert [name for name in shipped if not (site / name).is_file()] == []

    # With -S the dependencies are found on the path alone, so an editable install of the checkout cannot stand in.
    environment = os.environ | {"PYTHONPATH": os.pathsep.join([str(site), sysconfig.get_path("purelib")])}
    command = [sys.executable, "-S", site / "bin" / "dectsup", "ask", "--json", "How long does a cold last?"]
    assert json.loads(call(*command, cwd=tmp_path, env=environment))["passages"][0]["document"] == "common-cold"


def test_every_dependency_is_pinned():
    def name(line):
        return re.sub(r"[_.]", "-", re.match(r"[\w.-]*", line)[0].lower())

    def pinned(file):
        return {name(line) for line in (ROOT / file).read_text().splitlines() if "==" in line}

    project = tomllib.loads((ROOT / "pyproject.toml").read_text())["project"]
    assert set(map(name, project["dependencies"])) <= pinned("requirements.txt")
    assert set(map(name, project["optional-dependencies"]["dev"])) <= pinned("requirements-dev.txt") | pinned(
        "requirements.txt"
    )
