"""What operators decided, and what the journal counted, when a new analysis gives paths other ids."""

from dataclasses import replace

import msgspec
import pytest

from engine.api import Engine
from engine.documents.model import Span
from engine.errors import DecTSupError
from engine.growth.grow import Growth, grow
from engine.growth.grown import PATHS, Grown, grown_paths
from engine.journal.actions import Correction
from engine.library.importing import remove_documents
from engine.review import counts
from tests.growth.test_grow import answer, record
from tests.library.building import add, compile, document, new_version, upgraded

LEAD, HIGH, LOW = "Act at once", "sugar high: drink water", "sugar low: eat sweets"
SUGAR = document("sugar", LEAD, HIGH, LOW)
OLD = f"sugar/{HIGH}"


def miner(change=lambda path: [path], mark=""):
    """Each line after the first is a path that also quotes the first. `change` makes others of the path HIGH."""

    def mine(source):
        compiled = compile(source)
        lead, *paths = compiled.paths
        paths = [replace(path, id=path.id + mark, quote=(*lead.quote, *path.quote)) for path in paths]
        return replace(compiled, paths=tuple(new for p in paths for new in (change(p) if HIGH in p.id else [p])))

    return mine


def halves(path):
    lead, own = path.quote
    spans = {"first": Span(own.start, own.start + 10), "second": Span(own.start + 12, own.end)}
    return [replace(path, id=name, quote=(lead, span)) for name, span in spans.items()]


@pytest.fixture
def engine(settings):
    add(settings, SUGAR, compile=miner())
    with Engine(settings) as opened:
        record(opened.journal, answer(SUGAR, HIGH), open_branch=OLD)
        yield opened


@pytest.fixture
def mined_anew(settings, monkeypatch):
    def upgrade(*given, **named):
        new_version(monkeypatch)
        assert upgraded(settings, miner(*given, **named))

    return upgrade


def point(engine):
    """The trees here are made up, so no question reaches them."""
    engine.review.decide(Correction("point", (1,), "sugar", OLD), operator="One", anyway=True)


def routed(engine):
    return [routing.path for routing in engine.corrections.routings]


def reopened(engine):
    return engine.review.waiting()["source_changed"]


def test_a_correction_follows_its_words_through_several_upgrades(engine, mined_anew):
    point(engine)
    for mark in ("", "2", "3", ""):
        mined_anew(mark=mark)
        assert (routed(engine), reopened(engine)) == ([OLD + mark], [])


@pytest.mark.parametrize(
    "change", [halves, lambda path: [], lambda path: [replace(path, id="x", quote=path.quote[1:])]]
)
def test_a_correction_returns_to_the_queue_when_no_one_path_says_the_same(engine, mined_anew, change):
    point(engine)
    mined_anew(change, "2")
    assert (routed(engine), reopened(engine)) == ([], [1])


@pytest.mark.parametrize(
    ("change", "retired"),
    [
        (lambda path: [path], {f"{OLD}2"}),
        (halves, {"first", "second"}),
        (lambda path: [replace(path, id="bare", quote=path.quote[1:])], {"bare"}),
        (lambda path: [], set()),
    ],
)
def test_a_retirement_holds_on_all_that_quote_its_words_and_spares_its_siblings(engine, mined_anew, change, retired):
    action = engine.review.retire("sugar", OLD, operator="One", entries=[1])
    mined_anew(change, "2")
    assert (engine.corrections.retired, reopened(engine)) == ({OLD, *retired}, [] if retired else [1])
    engine.review.undo(action.id, operator="One")
    assert engine.corrections.retired == frozenset()


def test_a_retirement_outlasts_a_new_reading_of_the_file_and_its_removal(engine, settings, mined_anew):
    engine.review.retire("sugar", OLD, operator="One")
    mined_anew(mark="2")
    edited = document("sugar", LEAD, "Keep a diary", HIGH, LOW)
    add(settings, edited, document("flu", "Rest", "Drink"), compile=miner(mark="3"))
    assert engine.corrections.retired == {OLD, f"{OLD}2", f"{OLD}3"}
    remove_documents(settings, ["sugar"])
    add(settings, edited, compile=miner(mark="3"))
    assert f"{OLD}3" in engine.corrections.retired


def test_a_retirement_does_not_hold_on_a_corrected_sentence(engine, settings):
    engine.review.retire("sugar", OLD, operator="One", entries=[1])
    add(settings, document("sugar", LEAD, f"{HIGH} only if awake", LOW), compile=miner())
    assert (engine.corrections.retired, reopened(engine)) == ({OLD}, [1])


def test_a_correction_prefers_the_path_with_just_its_words_to_one_that_goes_on(engine, mined_anew):
    point(engine)
    mined_anew(lambda path: [replace(path, id="longer", quote=(*path.quote, SUGAR.blocks[2].span)), path], "2")
    assert routed(engine) == [f"{OLD}2"]


def test_an_old_entry_can_still_be_acted_on(engine, mined_anew):
    mined_anew(mark="2")
    assert engine.review.approve([1], operator="One").path == f"{OLD}2"
    assert engine.review.retire("sugar", OLD, operator="One").path == f"{OLD}2"
    with pytest.raises(DecTSupError, match="retired"):
        point(engine)


def test_grown_paths_gaps_and_traffic_move_with_their_path(engine, settings, mined_anew):
    journal, new = engine.journal, f"{OLD}2"
    (path, _), library = engine.library.compiled("sugar").paths, engine.library
    journal.redis.hset(PATHS, "grown", msgspec.json.encode(Grown.of(1, [path], library)))
    assert grow(settings, journal) == Growth(covered=1, gaps=1)
    mined_anew(mark="2")
    library = engine.library
    assert counts.latest_at_gap(journal, library, new).id == 1
    record(journal, replace(answer(SUGAR, HIGH), path=new), open_branch=new)
    assert grow(settings, journal) == Growth(covered=1, gaps=1)
    (grown,) = grown_paths(journal, library)
    assert (grown.entry, grown.path, grown.tree) == (1, new, library.tree_id("sugar", new))
    assert [(gap.branch.path, gap.hits) for gap in engine.review.gaps()] == [(new, 2)]
    assert counts.traffic(journal, library, [new]) == {new: 2}
