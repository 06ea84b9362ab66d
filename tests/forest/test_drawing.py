import json
from dataclasses import replace

import pytest
from lxml import etree

from bot.cli.tree import FORMATS
from engine.trees.drawing import MOST_ROWS, draw
from engine.trees.export import EXPORTERS
from tests.library.building import add, compile, document, library_of

ODD = 'sugar <b>"x"</b> & \\N ]: eGFR <30'
LINES = [ODD, *(f"sugar level{n}: advice{n}" for n in range(9))]


def as_siblings(source):
    compiled = compile(source)
    return replace(compiled, paths=tuple(replace(path, choice=0) for path in compiled.paths))


@pytest.fixture
def library(settings):
    add(settings, document("diabetes", *LINES), compile=as_siblings)
    return library_of(settings, document("travel", "sugar low: pack sweets", title="Diabetes"), compile=as_siblings)


@pytest.fixture
def tree(library):
    return library.tree_of("diabetes", f"diabetes/{ODD}")


def words(svg):
    return " ".join(text.text for text in etree.fromstring(svg).iter("{*}text"))


def test_a_patients_picture_has_a_few_siblings_from_one_document_and_no_open_branch(library, tree):
    shown = words(draw(tree, "svg", taken=f"diabetes/{LINES[5]}", open_branches=library.negations(tree)))
    assert "advice4" in shown
    assert shown.count("advice") == MOST_ROWS
    assert "(5 more in the source)" in shown
    assert "sweets" not in shown
    assert "open" not in shown
    assert draw(tree, taken=f"diabetes/{ODD}").startswith(b"\x89PNG")


def test_the_whole_tree_shows_dashed_open_branches_and_keeps_text_as_text(library, tree):
    svg = draw(tree, "svg", open_branches=library.negations(tree))
    assert all(part in words(svg) for part in (*ODD.split(": "), "Not “sugar low”: open", "pack sweets"))
    assert b"stroke-dasharray" in svg


def test_exports(library, tree):
    exported = {name: export(tree, library.negations(tree)).decode() for name, export in EXPORTERS.items()}
    assert set(exported) == set(FORMATS)
    described = json.loads(exported["json"])
    nodes = {node["id"] for node in described["nodes"]}
    assert {edge[end] for edge in described["edges"] for end in ("from", "to")} == nodes
    assert described["documents"] == ["diabetes", "travel"]
    assert "<" not in exported["mermaid"]
    assert "pack sweets" in exported["dot"]
