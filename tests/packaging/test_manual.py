"""The manual points only at what exists."""

import re

import pytest

from tests.conftest import ROOT

PAGES = sorted(
    page for pattern in ("*.md", "docs/*.md", "*/cases/README.md", "*/data/README.md") for page in ROOT.glob(pattern)
)
each_page = pytest.mark.parametrize("page", PAGES, ids=lambda page: str(page.relative_to(ROOT)))


def prose(page):
    return re.sub(r"```.*?```", "", page.read_text(), flags=re.DOTALL)


def anchors(page):
    headings = re.findall(r"^#+ (.+)", prose(page), re.MULTILINE)
    return {re.sub(r"[^\w -]", "", heading.lower()).replace(" ", "-") for heading in headings}


def leads_somewhere(link, page):
    name, _, anchor = link.partition("#")
    target = page.parent / name if name else page
    return target.exists() and (not anchor or anchor in anchors(target))


@each_page
def test_links_lead_to_a_file_and_a_heading(page):
    links = re.findall(r"\]\((?!https?:)([^)]+)\)", prose(page))
    assert [link for link in links if not leads_somewhere(link, page)] == []


@each_page
def test_the_files_and_scripts_that_a_page_names_exist(page):
    files = re.findall(r"`((?:engine|bot|tests|training|benchmarks)/[a-z0-9_./*-]*)`", page.read_text())
    modules = re.findall(r"python -m ((?:training|benchmarks)\.[\w.]+)", page.read_text())
    scripts = [f"{module.replace('.', '/')}.py" for module in modules]
    assert [name for name in (*files, *scripts) if not any(ROOT.glob(name))] == []
