import json
from types import SimpleNamespace

from tests.journal.turns import record, turn


def test_a_morning_at_the_terminal(dectsup, engine, settings):
    question = "My 4 year old needs zolamine. How much?"
    record(engine.journal, turn(question, kind="no_answer", reason="not_covered"))
    assert question in dectsup("review", "--list").out
    assert json.loads(dectsup("review", "--json").out)["need"] == "declined"

    keys = ["?", "u", "r", "n", "u", "y", "u", "f", "zolamine 2 to 5 years", "1", "c", "", "q"]
    out = dectsup("review", "--operator", "One", typed="\n".join(keys).encode()).out
    assert all(said in out for said in (question, "not one of the keys", "none to retire", "The new reply"))
    marked = "action 1: One marked “My 4 year old needs zolamine. How much?” as not answerable."
    assert all(said in " ".join(out.split()) for said in (f"Undone: {marked}", f"Redone: {marked}", "u undo: marked"))
    actions = [json.loads(line) for line in dectsup("review", "--history", "--json").out.splitlines()]
    assert [(action["kind"], action["undone_by"]) for action in actions] == [("point", None), ("unanswerable", "One")]
    assert "Nothing is waiting" in dectsup("review").out

    assert "5 ml" in engine.ask(question).answer
    assert dectsup("eval", settings.home / "cases.jsonl").status == 0
    assert "Two" in dectsup("review", "--undo", "2", "--operator", "Two").out
    assert not engine.corrections.routings
    assert "In force" in dectsup("review", "--redo", "2").out and engine.corrections.routings


def test_a_document_is_brought_in_from_the_reserve_and_pointed_to(dectsup, engine, tmp_path):
    (tmp_path / "chilblains.md").write_text("# Chilblains\n\nIf you have chilblains, keep your toes warm.\n")
    engine.add_documents(tmp_path / "chilblains.md", reserve=True)
    record(engine.journal, turn("what helps my purple toes in winter", kind="no_answer", reason="not_covered"))
    out = dectsup("review", "--operator", "One", typed=b"b\nzebra\nb\nchilblains\n\n1\nq\n").out
    assert "No document of the reserve" in out and "action 1: One pointed" in out
    assert engine.review.history()[0].document == "chilblains"


def test_a_retired_chain_is_no_longer_quoted(dectsup, engine):
    question = "My hiccups have lasted 4 days. What should I do?"
    taken = engine.ask(question).path
    assert "action 1: One retired" in dectsup("review", "--entry", "1", "--operator", "One", typed=b"r\n").out
    assert taken and engine.ask(question).path != taken


def test_a_passage_that_is_cut_off_is_not_added(dectsup, engine):
    record(engine.journal, turn(kind="no_answer"))
    assert dectsup("review", "--operator", "One", typed=b"w\n\nCoughs\nIf it lasts, do not").status == 0
    assert engine.review.history() == [] and len(engine.library.entries) == 2


def test_a_passage_is_written_edited_and_withdrawn(dectsup, engine):
    question = "Does sugar help hiccups?"
    engine.ask(question, keep_text=True)
    typed = b"w\nhiccups\nA spoon of sugar hleps hiccups.\n.\n"
    assert "--operator NAME" in dectsup("review", "--entry", "1", "--operator", "root", typed=typed).out
    dectsup("review", "--entry", "1", "--operator", "One", typed=typed)
    passage = json.loads(dectsup("review", "--passages", "--json").out)["id"]
    assert dectsup("review", "--edit", passage, "--operator", "Two", typed=b"A spoon").status == 1
    out = dectsup("review", "--edit", passage, "--operator", "Two", typed=b"A spoon of sugar helps hiccups.\n.\n").out
    assert "1 would change" in out and engine.ask(question).answer == "A spoon of sugar helps hiccups."
    dectsup("review", "--withdraw", passage)
    assert "withdrawn" in dectsup("review", "--passages").out and "sugar" not in (engine.ask(question).answer or "")


def test_at_a_terminal_nothing_is_saved_until_the_preview_is_confirmed(dectsup, engine, monkeypatch):
    engine.ask("How should zolamine be stored?", keep_text=True)
    monkeypatch.setattr("bot.cli.review_loop.sys", SimpleNamespace(stdin=SimpleNamespace(isatty=lambda: True)))
    assert "Nothing was saved" in dectsup("review", "--entry", "1", typed=b"n\n\nq\n").out
    assert not engine.review.history()
    dectsup("review", "--entry", "1", typed=b"n\ny\nq\n")
    assert engine.ask("How should zolamine be stored?").kind == "no_answer"
