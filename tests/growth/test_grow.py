import json
from concurrent.futures import ThreadPoolExecutor
from dataclasses import replace

import pytest

from bot.cli.main import main
from engine.answering.reply import Citation, Considered, Conversation, Quote, Reply, Turn
from engine.growth import grow as growing
from engine.growth.grow import Growth, grow
from engine.growth.grown import PATHS, grown_paths, quotes
from engine.library.draft import editing
from engine.library.folder import Folder
from engine.library.importing import remove_documents
from engine.library.library import open_library
from tests.library.building import add, document

HIGH, LOW, REST = "sugar high: drink water", "sugar low: eat sweets", "Rest helps"
DIABETES, FLU = document("diabetes", HIGH, LOW), document("flu", REST)
GOUT = document("gout", "If your toe is swollen, see a doctor.")


def cite(source, line):
    start = source.text.index(line)
    return Citation(source.id, source.title, "", line, start, start + len(line))


def answer(source, line):
    return Reply("answer", answer=line, passages=(cite(source, line),), path=f"{source.id}/{line}")


def record(journal, *replies, **turn):
    for reply in replies:
        journal.record(Turn(reply, Conversation(), "my secret", **turn), channel="test", keep_text=True, milliseconds=1)


@pytest.fixture(autouse=True)
def _library(settings):
    add(settings, DIABETES, FLU)


def test_a_path_is_new_then_covered_and_a_sibling_extends_its_tree(settings, journal):
    record(journal, answer(DIABETES, HIGH), answer(DIABETES, HIGH), answer(DIABETES, LOW), Reply("no_answer"))
    assert grow(settings, journal) == Growth(new=1, covered=1, extended=1, unanswered=1)
    assert grow(settings, journal) == Growth()
    record(journal, answer(DIABETES, LOW), answer(FLU, REST))
    assert grow(settings, journal) == Growth(covered=1, new=1)
    library = open_library(settings)
    assert [(grown.entry, quotes(grown, library)) for grown in grown_paths(journal, library)] == [
        (1, HIGH.split(": ")),
        (3, LOW.split(": ")),
        (6, [REST]),
    ]
    assert journal.tagged("grown") == [6, 3, 1]
    assert b"secret" not in b"".join(journal.redis.hvals(PATHS))


def test_a_path_joined_to_another_document_goes_with_either_source(settings, journal):
    plain = answer(DIABETES, HIGH)
    record(journal, plain, replace(plain, passages=(*plain.passages, cite(FLU, REST)), also=(Quote(REST, 1),)))
    assert grow(settings, journal) == Growth(new=1, extended=1)
    remove_documents(settings, ["flu"])
    assert [grown.entry for grown in grown_paths(journal, open_library(settings))] == [1]
    record(journal, plain)
    add(settings, document("diabetes", "sugar high: call us"))
    assert grown_paths(journal, open_library(settings)) == []
    assert grow(settings, journal) == Growth(obsolete=1)
    assert not journal.redis.exists(PATHS)
    assert journal.get(1).reply.passages[0].text == HIGH


def test_a_run_that_dies_midway_loses_nothing_and_repeats_nothing(settings, journal, monkeypatch):
    record(journal, answer(DIABETES, HIGH), answer(DIABETES, HIGH), answer(DIABETES, LOW), answer(FLU, REST))
    monkeypatch.setattr(growing, "BATCH", 2)
    with monkeypatch.context() as patch, pytest.raises(ZeroDivisionError):
        patch.setattr(journal, "mark_grown", lambda id: 1 / (id - 4))
        grow(settings, journal)
    assert grow(settings, journal) == Growth(extended=1, new=1)


def test_runs_at_once_count_each_entry_once(settings, journal, monkeypatch):
    record(journal, *[answer(DIABETES, HIGH)] * 30)
    monkeypatch.setattr(growing, "BATCH", 3)
    with ThreadPoolExecutor(3) as pool:
        runs = list(pool.map(lambda _: grow(settings, journal), range(3)))
    assert (sum(run.new for run in runs), sum(run.covered for run in runs)) == (1, 29)


def test_reserve_documents_join_the_trees_when_quoted_or_when_a_gap_calls_for_them(settings, journal):
    support = document("more", "If your sugar is not high, keep testing.", title="Diabetes")
    add(settings, GOUT, support, document("mumps", "Stay at home."), reserve=True)
    record(journal, replace(answer(GOUT, GOUT.text), path=None))
    path = f"diabetes/{HIGH}"
    record(journal, Reply("no_answer"), open_branch=path, considered=(Considered("diabetes", path, 1),))
    with editing(Folder.of(settings)):
        assert grow(settings, journal) == Growth(waiting=2)
    assert grow(settings, journal) == Growth(new=1, unanswered=1, gaps=1, compiled=2)
    assert [entry.id for entry in open_library(settings).entries] == ["diabetes", "flu", "gout", "more"]


def test_the_commands_show_what_grew_and_the_gaps(journal, capsys):
    record(journal, answer(DIABETES, HIGH), open_branch=f"diabetes/{HIGH}")
    assert main(["grow", "--json"]) == 0
    assert (
        json.loads(capsys.readouterr().out).items() >= {"covered": 0, "extended": 0, "new": 1, "unanswered": 0}.items()
    )
    main(["grow", "--paths", "--json"])
    main(["tree", "show", json.loads(capsys.readouterr().out)["tree"]])
    shown = capsys.readouterr().out
    assert "grown by entry 1" in shown
    assert "Not “sugar high”: open, 1 question" in shown
