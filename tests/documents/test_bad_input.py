import os
import random

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from engine.documents import files
from engine.documents.files import Skipped
from engine.documents.reading import read_paths
from tests.documents.leaflet import FORMATS
from tests.documents.reading import check_spans, lines, read, refusal, results, saved, zipped
from tests.documents.samples import label, medquad, section
from tests.documents.test_office import workbook

SEEDED = settings(derandomize=True, deadline=None, max_examples=150, database=None)
MARKS = [*'\n\n\n\t |*_#-•,;:."²ᵇ', "\n- ", "\n1. ", "[^a]", "|-|-|\n", "Table 1.", "Take 5 mg", "<sup>", "<b>", "<br>"]
TAGS = [
    "table",
    "tr",
    "td",
    "td rowspan=2",
    "td colspan=3",
    "th",
    "tfoot",
    "caption",
    "ul",
    "li",
    "p",
    "b",
    "sup",
    "h2",
]


def check_all(name, data):
    found = results(name, data)
    assert found
    for each in found:
        if not isinstance(each, Skipped):
            check_spans(each)


def test_a_folder_is_read_past_its_bad_files(tmp_path):
    contents = {
        "a.MD": b"Rest.",
        "b.xml": b"<a>",
        "c.txt": b"\x00\x01\xe9",
        "d.png": b"",
        "e.doc": b"",
        ".f.md": b"x",
        "g.md": b"",
    }
    for name, data in contents.items():
        (tmp_path / name).write_bytes(data)
    os.mkfifo(tmp_path / "h.txt")
    (tmp_path / "inner").mkdir()
    (tmp_path / "inner" / "loop").symlink_to(tmp_path)
    (tmp_path / "inner" / "i.zip").write_bytes(zipped({"../j.md": "Drink.", "__MACOSX/._j.md": "x", "k.pdf": "x"}))
    found = list(read_paths([tmp_path, tmp_path / "missing.md"]))
    assert [each.id for each in found if not isinstance(each, Skipped)] == ["a", "j"]
    failed = [each.name.rpartition("/")[2] for each in found if isinstance(each, Skipped) and not each.harmless]
    assert failed == ["b.xml", "c.txt", "e.doc", "g.md", "h.txt", "k.pdf", "missing.md"]


def test_entities_are_neither_expanded_nor_fetched(tmp_path):
    (tmp_path / "private").write_text("private words")
    for entity in ('"words"', f'SYSTEM "{(tmp_path / "private").as_uri()}"'):
        reason = refusal("a.xml", f"<!DOCTYPE Document [<!ENTITY e {entity}>]>{medquad('&e;')}")
        assert "entity" in reason and "words" not in reason


@pytest.mark.parametrize(
    ("name", "data"),
    [
        ("a.md", "".join("  " * depth + "- item\n" for depth in range(300))),
        ("a.md", ">" * 5_000 + " deep"),
        ("a.html", "<div>" * 5_000 + "deep"),
        ("a.xml", label(section("A", "<list><item>" * 60 + "x" + "</item></list>" * 60))),
        ("a.html", "<table>" + "<tr><td rowspan=999 colspan=999>a<td>b" * 999),
        ("a.csv", "a,b,c\n" * 70_000),
        ("a.zip", zipped({"b.zip": zipped({"c.zip": zipped({"d.zip": zipped({"e.md": "Rest."})})})})),
    ],
    ids=["list", "quote", "html", "spl", "spans", "cells", "zip"],
)
def test_input_past_a_limit_is_refused(name, data):
    assert "past the limit" in refusal(name, data)


@pytest.mark.parametrize("limit", ["MAX_FILE_BYTES", "MAX_UNPACKED_BYTES"])
def test_sizes_are_limited(limit, monkeypatch):
    monkeypatch.setattr(files, limit, 1_000)
    assert "1,000 bytes" in refusal("a.zip", zipped({"a.txt": "a" * 2_000}))


def test_deep_lists_and_long_tables_within_the_limits_are_whole():
    deep = read("a.md", "".join("  " * depth + "- item\n" for depth in range(40)))
    assert [block.level for block in deep.blocks] == list(range(1, 41))
    long = read("a.csv", "Weight,Dose\n" + "".join(f"{kg} kg,{kg} mg\n" for kg in range(5_000)))
    assert lines(long)[-1] == "row | 4999 kg | 4999 mg"


@SEEDED
@given(st.lists(st.sampled_from(MARKS) | st.text(max_size=6), max_size=40).map("".join))
def test_any_text_is_read_or_refused(text):
    for suffix in ("md", "txt", "html", "csv", "jsonl"):
        check_all(f"a.{suffix}", text)


def test_any_nest_of_markup_is_read_or_refused():
    chance = random.Random(1)
    for _ in range(400):
        tags = chance.choices(TAGS, weights=[1, 5, 8, 3, 3, *[1] * 9], k=chance.randrange(40))
        check_all("a.html", "<table>" + "".join(f"<{tag}>{chance.choice([*MARKS, '', '', '5'])}" for tag in tags))


@pytest.mark.parametrize("suffix", ["pdf", "docx", "xlsx", "zip", "xml"])
def test_a_damaged_file_is_read_or_refused(suffix):
    others = {
        "xlsx": lambda: saved(workbook(["a", 1])),
        "zip": lambda: zipped({"a.md": "Rest."}),
        "xml": lambda: label().encode(),
    }
    whole = (FORMATS | others)[suffix]()
    chance = random.Random(2)
    for _ in range(12):
        data = bytearray(whole)
        data[chance.randrange(len(data))] = chance.randrange(256)
        check_all(f"a.{suffix}", bytes(data))
    check_all(f"a.{suffix}", whole[: len(whole) // 2])


def test_real_files_are_read_whole(shared):
    corpora = shared / "corpora"
    samples = [*corpora.glob("samples/*.*ml"), corpora / "samples/fda_ibuprofen_label_2024.pdf"]
    documents = list(read_paths([corpora / "labels", corpora / "leaflets", *samples]))
    assert len(documents) == 76
    for document in documents:
        check_spans(document)


def test_a_fault_of_ours_costs_one_file_and_is_not_blamed_on_it(tmp_path, monkeypatch):
    monkeypatch.setattr("engine.documents.formats.text.read", lambda file: {}["missing"])
    (tmp_path / "a.txt").write_text("Take 5 mg.")
    (tmp_path / "b.md").write_text("Take 5 mg.")
    skipped, document = read_paths([tmp_path])
    assert skipped.name.endswith("a.txt") and not skipped.harmless
    assert "The fault is DecTSup's, not the file's" in skipped.reason
    assert document.id == "b"
