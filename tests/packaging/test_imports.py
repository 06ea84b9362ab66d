"""The order of the packages. Imports inside functions, and those for types alone, count too."""

import ast
from collections import defaultdict
from graphlib import TopologicalSorter

import pytest

from tests.conftest import ROOT


def modules_imported_by(file):
    for node in ast.walk(ast.parse(file.read_text())):
        if isinstance(node, ast.Import):
            yield from (alias.name for alias in node.names)
        elif isinstance(node, ast.ImportFrom):
            assert not node.level, f"{file} has a relative import"
            yield from (f"{node.module}.{alias.name}" for alias in node.names)


def parts_needed(package):
    """For each package or module directly under it, the others there that it imports."""
    needed = defaultdict(set)
    for file in (ROOT / package).rglob("*.py"):
        part = file.relative_to(ROOT / package).with_suffix("").parts[0]
        names = (name.split(".") for name in modules_imported_by(file))
        needed[part] |= {name[1] for name in names if name[0] == package and name[1:]} - {part}
    return needed


@pytest.mark.parametrize("package", ["engine", "bot"])
def test_packages_have_no_import_cycles(package):
    needed = parts_needed(package)
    assert any(needed.values())
    TopologicalSorter(needed).prepare()  # Its CycleError names the cycle.


@pytest.mark.parametrize(("package", "allowed"), [("engine", {"engine"}), ("bot", {"bot", "engine"})])
def test_a_package_imports_nothing_that_is_built_on_it(package, allowed):
    imported = {name.partition(".")[0] for file in (ROOT / package).rglob("*.py") for name in modules_imported_by(file)}
    assert imported & {"bot", "engine", "benchmarks", "training", "tests"} == allowed
