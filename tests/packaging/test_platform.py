"""What the project needs of its machine, and what it says where that is lacking."""

import ast
import os
import re
import shutil
import subprocess
import sys
import tomllib
from importlib.metadata import packages_distributions

import pytest
import yaml

from bot.cli.main import main
from engine.models import cores
from engine.models.catalogue import MODELS
from tests.conftest import ROOT

# Needed, though none of our own modules imports them.
INDIRECT = {
    "drug-named-entity-recognition",  # Its dictionary is read as data.
    "onnx",  # By onnxruntime's quantiser.
    "python-multipart",  # By Starlette, for forms.
}
TOOLS = {"hatchling", "mypy", "ruff"}


def normal(name):
    return re.sub(r"[_.]", "-", re.match(r"[\w.-]*", name)[0].lower())


def imported(*folders):
    modules = set()
    for file in (file for folder in folders for file in (ROOT / folder).rglob("*.py")):
        for node in ast.walk(ast.parse(file.read_text())):
            if isinstance(node, ast.Import | ast.ImportFrom):
                names = [node.module] if isinstance(node, ast.ImportFrom) else [alias.name for alias in node.names]
                modules |= {name.partition(".")[0] for name in names}
    packages = packages_distributions()
    foreign = (name for name in modules - sys.stdlib_module_names if not (ROOT / name).is_dir())
    return {normal(package) for name in foreign for package in packages[name]}


def test_exactly_what_is_imported_is_declared():
    project = tomllib.loads((ROOT / "pyproject.toml").read_text())["project"]
    declared = set(map(normal, project["dependencies"]))
    assert declared == imported("bot", "engine") | INDIRECT
    for_development = {normal(name) for name in project["optional-dependencies"]["dev"] if name[:6] != "types-"}
    providers = set(project["optional-dependencies"]["large-model"])  # LangChain imports them by name.
    assert for_development == (imported("tests", "training", "benchmarks") | TOOLS | providers) - declared


def test_every_model_is_pinned_to_a_commit():
    assert all(re.fullmatch("[0-9a-f]{40}", model.revision) for model in MODELS.values())


@pytest.mark.parametrize(
    ("files", "usable", "limit"),
    [
        ({}, 64, 0),
        ({"cpu.max": "max 100000\n"}, 64, 0),
        ({"cpu.max": "150000 100000\n"}, 2, 2),
        ({"cpu/cpu.cfs_quota_us": "-1\n", "cpu/cpu.cfs_period_us": "100000\n"}, 64, 0),
        ({"cpu/cpu.cfs_quota_us": "50000\n", "cpu/cpu.cfs_period_us": "100000\n"}, 1, 1),
    ],
)
def test_threads_follow_a_containers_cpu_limit(tmp_path, monkeypatch, files, usable, limit):
    monkeypatch.setattr(os, "sched_getaffinity", lambda _: range(64), raising=False)
    monkeypatch.setattr(os, "cpu_count", lambda: 64)
    (tmp_path / "cpu").mkdir()
    for name, text in files.items():
        (tmp_path / name).write_text(text)
    assert (cores.usable_cores(tmp_path), cores.thread_limit(tmp_path)) == (usable, limit)


@pytest.mark.parametrize(
    ("system", "cause"),
    [("Darwin x86_64", "Intel Macs"), ("MINGW64_NT x86_64", "WSL 2"), ("Linux x86_64", "Python 3.11 to 3.14")],
)
def test_run_names_the_real_cause_on_a_machine_that_it_cannot_use(tmp_path, system, cause):
    """The only Python here says that it is 3.15."""
    for name in ("run", "requirements.txt", "pyproject.toml"):
        shutil.copy(ROOT / name, tmp_path)
    programs = tmp_path / "bin"
    programs.mkdir()
    for name in ("dirname", "cat", "cksum", "mkdir"):
        (programs / name).symlink_to(shutil.which(name))
    kernel, processor = system.split()
    scripts = {
        "uname": f'[ "$1" = -m ] && echo {processor} || echo {kernel}',
        "python3": f'exec "{sys.executable}" -c "import sys; sys.version_info = (3, 15, 0); $2"',
    }
    for name, script in scripts.items():
        (programs / name).write_text(f"#!/bin/sh\n{script}\n")
        (programs / name).chmod(0o755)
    done = subprocess.run([tmp_path / "run"], env={"PATH": str(programs)}, capture_output=True, text=True)
    assert done.returncode == 1 and cause in done.stderr and "network" not in done.stderr


def test_the_command_says_that_windows_will_not_do(monkeypatch, capsys):
    monkeypatch.setattr(sys, "platform", "win32")
    assert main(["ask", "cough"]) == 1 and "WSL 2" in capsys.readouterr().err


def test_compose_takes_a_redis_url_and_keeps_the_console_on_loopback():
    services = yaml.safe_load((ROOT / "compose.yaml").read_text())["services"]
    for name in ("bot", "worker", "console"):
        assert services[name]["environment"]["DECTSUP_REDIS__URL"].startswith("${DECTSUP_REDIS__URL:-")
    assert [port for service in services.values() for port in service.get("ports", ())] == ["127.0.0.1:8765:8765"]
