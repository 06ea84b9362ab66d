import json

from tests.journal.turns import record, turn


def test_a_morning_at_the_terminal(dectsup, engine, settings):
    question = "My 4 year old needs zolamine. How much?"
    record(engine.journal, turn(question, kind="no_answer", reason="not_covered"))
    assert question in dectsup("review", "--list").out
    assert json.loads(dectsup("review", "--json").out)["need"] == "declined"

    keys = ["?", "u", "r", "n", "u", "f", "zolamine 2 to 5 years", "1", "c", "", "q"]
    out = dectsup("review", "--operator", "One", typed="\n".join(keys).encode()).out
    assert all(said in out for said in (question, "not one of the keys", "none to retire", "Action 1 is undone"))
    actions = [json.loads(line) for line in dectsup("review", "--history", "--json").out.splitlines()]
    assert [(action["kind"], action["undone_by"]) for action in actions] == [("point", None), ("unanswerable", "One")]
    assert "Nothing is waiting" in dectsup("review").out

    assert "5 ml" in engine.ask(question).answer
    assert dectsup("eval", settings.home / "cases.jsonl").status == 0
    assert "Two" in dectsup("review", "--undo", "2", "--operator", "Two").out
    assert not engine.guidance.lessons


def test_a_retired_chain_is_no_longer_quoted(dectsup, engine):
    question = "My hiccups have lasted 4 days. What should I do?"
    taken = engine.ask(question).path
    assert "Recorded as action 1: retire" in dectsup("review", "--entry", "1", typed=b"r\n").out
    assert taken and engine.ask(question).path != taken


def test_a_passage_that_is_cut_off_is_not_added(dectsup, engine):
    record(engine.journal, turn(kind="no_answer"))
    assert dectsup("review", typed=b"w\n\nCoughs\nIf it lasts, do not").status == 0
    assert engine.review.history() == [] and len(engine.library.entries) == 2
