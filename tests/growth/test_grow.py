import json
from concurrent.futures import ThreadPoolExecutor
from dataclasses import replace

import pytest

from bot.cli.main import main
from engine.answering.reply import Citation, Quote, Reply
from engine.api import Engine
from engine.conversation.model import Considered, Conversation, Turn
from engine.growth import grow as growing
from engine.growth.grow import Growth, grow
from engine.growth.grown import PATHS, grafts_of, grown_paths, quotes
from engine.journal.actions import Correction
from engine.library.draft import editing
from engine.library.folder import Folder
from engine.library.importing import remove_documents
from engine.library.library import open_library
from tests.library.building import add, document

HIGH, LOW, REST = "sugar high: drink water", "sugar low: eat sweets", "Rest helps"
SICK_DAYS = "With diabetes, test more often"
DIABETES, FLU = document("diabetes", HIGH, LOW), document("flu", REST, SICK_DAYS)
GOUT = document("gout", "If your toe is swollen, see a doctor.")


def cite(source, line):
    start = source.text.index(line)
    return Citation(source.id, source.title, "", line, start, start + len(line))


def answer(source, line):
    return Reply("answer", answer=line, passages=(cite(source, line),), path=f"{source.id}/{line}")


def record(journal, *replies, **turn):
    for reply in replies:
        journal.record(Turn(reply, Conversation(), "my secret", **turn), channel="test", keep_text=True, milliseconds=1)


def joined(line, other=FLU, added=SICK_DAYS):
    plain = answer(DIABETES, line)
    return replace(plain, passages=(*plain.passages, cite(other, added)), also=(Quote(added, 1),))


def grafts(settings, journal):
    return grafts_of(grown_paths(journal, open_library(settings)))


@pytest.fixture(autouse=True)
def _library(settings):
    add(settings, DIABETES, FLU)


def test_only_a_path_that_the_trees_lack_is_growth(settings, journal):
    record(journal, answer(DIABETES, HIGH), joined(HIGH), joined(HIGH), joined(LOW, added=REST), Reply("no_answer"))
    assert grow(settings, journal) == Growth(covered=3, extended=1, unanswered=1)
    assert grow(settings, journal) == Growth()
    library = open_library(settings)
    assert [(grown.entry, quotes(grown, library)) for grown in grown_paths(journal, library)] == [
        (2, [*HIGH.split(": "), SICK_DAYS])
    ]
    assert grafts(settings, journal) == {"diabetes": {"flu": {f"flu/{SICK_DAYS}"}}}
    assert journal.tagged("grown") == [2]
    assert b"secret" not in b"".join(journal.redis.hvals(PATHS))


def test_a_graft_goes_with_either_source(settings, journal):
    record(journal, joined(HIGH))
    assert grow(settings, journal) == Growth(extended=1)
    remove_documents(settings, ["flu"])
    assert not grafts(settings, journal)
    record(journal, answer(DIABETES, HIGH))
    add(settings, document("diabetes", "sugar high: call us"))
    assert grow(settings, journal) == Growth(obsolete=1)
    assert not journal.redis.exists(PATHS)
    assert journal.get(1).reply.passages[0].text == HIGH


def test_a_path_that_is_marked_unhelpful_or_corrected_is_no_growth_before_or_after(settings, journal):
    add(settings, GOUT, reserve=True)
    record(journal, replace(answer(GOUT, GOUT.text), path=None), joined(LOW), joined(HIGH))
    with Engine(settings) as engine:
        journal.rate(1, False)
        engine.review.decide(Correction("unanswerable", (2,)), operator="One", anyway=True)
        assert grow(settings, journal) == Growth(rejected=2, extended=1)
        assert engine.corrections.grafts and not engine.library.is_compiled("gout")
        journal.rate(3, False)
        assert not engine.corrections.grafts
        record(journal, joined(HIGH))
        assert grow(settings, journal) == Growth(extended=1) and engine.corrections.grafts
        engine.review.retire("diabetes", f"diabetes/{HIGH}", operator="One")
        assert not engine.corrections.grafts


def test_a_run_that_dies_midway_loses_nothing_and_repeats_nothing(settings, journal, monkeypatch):
    record(journal, joined(HIGH), joined(HIGH), answer(FLU, REST), joined(LOW))
    monkeypatch.setattr(growing, "BATCH", 2)
    with monkeypatch.context() as patch, pytest.raises(ZeroDivisionError):
        patch.setattr(journal, "mark_grown", lambda id: 1 / (id - 4))
        grow(settings, journal)
    assert grow(settings, journal) == Growth(extended=1, covered=1)


def test_runs_at_once_count_each_entry_once(settings, journal, monkeypatch):
    record(journal, *[joined(HIGH)] * 30)
    monkeypatch.setattr(growing, "BATCH", 3)
    with ThreadPoolExecutor(3) as pool:
        runs = list(pool.map(lambda _: grow(settings, journal), range(3)))
    assert (sum(run.extended for run in runs), sum(run.covered for run in runs)) == (1, 29)


def test_reserve_documents_join_the_trees_when_quoted_or_when_a_gap_calls_for_them(settings, journal):
    support = document("more", "If your sugar is not high, keep testing.", title="Diabetes")
    add(settings, GOUT, support, document("mumps", "Stay at home."), reserve=True)
    cited = replace(cite(GOUT, GOUT.text), level="reserve")
    record(journal, Reply("answer", answer=GOUT.text, passages=(cited,)))
    path = f"diabetes/{HIGH}"
    record(journal, Reply("no_answer"), open_branch=path, considered=(Considered("diabetes", path, 1),))
    with editing(Folder.of(settings)):
        assert grow(settings, journal) == Growth(waiting=2)
    before, growth = len(open_library(settings).trees()), grow(settings, journal)
    gained = len(open_library(settings).trees()) - before
    assert gained and growth == Growth(new=1, unanswered=1, gaps=1, supported=1, compiled=2, trees=gained)
    assert [entry.id for entry in open_library(settings).entries] == ["diabetes", "flu", "gout", "more"]


def test_the_commands_show_what_grew_and_the_gaps(journal, capsys):
    record(journal, joined(HIGH), open_branch=f"diabetes/{HIGH}")
    assert main(["grow", "--json"]) == 0
    assert (
        json.loads(capsys.readouterr().out).items() >= {"covered": 0, "extended": 1, "new": 0, "unanswered": 0}.items()
    )
    main(["grow", "--paths", "--json"])
    main(["tree", "show", json.loads(capsys.readouterr().out)["tree"]])
    shown = capsys.readouterr().out
    assert "grown by entry 1" in shown
    assert "Not “sugar high”: open, 1 question" in shown
