import json
from concurrent.futures import ThreadPoolExecutor

import pytest

from engine.errors import DecTSupError
from engine.evaluation.cases import Case, save_case
from engine.journal.actions import Correction
from engine.journal.connection import key
from engine.review.describing import Stale
from tests.assembly.conftest import SAMPLE, ask
from tests.corrections.conftest import decide, logged, path_with, pointing, teach

QUESTION, REWORDING = "How long does a sprain take to heal?", "How long will my sprain take to heal?"


def replace_sprains(engine, folder, old, new):
    for text in ((SAMPLE / "sprains.md").read_text(), (SAMPLE / "sprains.md").read_text().replace(old, new)):
        (folder / "sprains.md").write_text(text)
        assert not engine.add_documents(folder / "sprains.md").failed


def test_a_preview_shows_the_new_reply_and_all_that_would_change_and_saves_nothing(engine, tmp_path):
    logged(engine, REWORDING), logged(engine, "How do I treat a sprain?")
    save_case(
        Case("heals", (REWORDING,), expect="answer", document="sprains", accept=("Most sprains",)), tmp_path / "c"
    )
    correction, before = pointing(engine, QUESTION, "sprains", "start moving"), ask(engine, QUESTION)
    preview = engine.review.preview(correction, cases=tmp_path / "c")
    assert [(each.id, each.question) for each in preview.logged] == [(1, REWORDING)]
    assert [(each.id, each.passed, each.passes) for each in preview.cases] == [("heals", True, False)]
    assert (preview.no_effect, engine.review.history(), ask(engine, QUESTION)) == (None, [], before)
    decide(engine, correction)
    assert preview.own[0].before == before != preview.own[0].after == ask(engine, QUESTION)


def test_of_operators_who_decide_at_once_one_is_heard_and_the_others_are_told(engine):
    entries, seen = logged(engine, QUESTION), engine.review.revision()

    def attempt(operator):
        try:
            return decide(engine, Correction("approve", entries), operator, seen=seen)
        except Stale as error:
            return str(error)

    with ThreadPoolExecutor(3) as pool:
        results = list(pool.map(attempt, ("One", "Two", "Three")))
    (action,) = engine.review.history()
    assert [f"{action.operator} approved “Most sprains" in result for result in results if result != action] == [
        True
    ] * 2
    decide(engine, Correction("dismiss", logged(engine, REWORDING)), seen=seen)
    seen = engine.review.revision()
    engine.review.undo(action.id, operator="Four", seen=seen)
    with pytest.raises(Stale, match="Four undid decision 1"):
        engine.review.undo(action.id, operator="Five", seen=seen)


def test_when_the_text_changes_the_correction_is_shown_and_approval_confirms_it_on_the_new_text(engine, tmp_path):
    replace_sprains(engine, tmp_path, "", "")
    action = teach(engine, QUESTION, "sprains", "start moving")
    replace_sprains(engine, tmp_path, "joint gently", "joint slowly")
    change = engine.review.change(1)
    assert (change.action, "joint gently" in change.old, "joint slowly" in change.new.shown) == (action, True, True)
    assert "no longer applies" in engine.review.describe(action).status
    engine.review.approve([1], operator="Two")
    assert "joint slowly" in ask(engine, QUESTION).answer and not engine.review.queue()


def test_a_change_to_another_sentence_of_an_approved_answer_brings_it_back(engine, tmp_path):
    replace_sprains(engine, tmp_path, "", "")
    assert "several months" in engine.ask(QUESTION, keep_text=True).answer
    action = engine.review.approve([1], operator="One")
    replace_sprains(engine, tmp_path, "a pillow", "a cushion")
    assert not engine.review.queue()
    replace_sprains(engine, tmp_path, "several months", "a year")
    assert engine.review.branch("sprains", action.path)
    change = engine.review.change(1)
    assert "several months" in change.old and "a year" in change.new.shown


def test_decisions_of_format_1_carry_over(engine, tmp_path):
    (file := tmp_path / "supplied-1.md").write_text("# Nosebleed\n\nFor 2 days:\n\n- do not swim\n- do not dive\n")
    engine.add_documents(file)
    stored = {"operator": "One", "time": "2026-01-01T00:00:00Z", "undone_by": None, "undone_at": None}
    moving = path_with(engine, "sprains", "start moving")
    actions = [
        {"kind": "point", "entries": logged(engine, QUESTION), "document": "sprains", "path": moving},
        {"kind": "unanswerable", "entries": logged(engine, "What causes a cough?"), "document": None, "path": None},
        {"kind": "supply", "entries": [], "document": "supplied-1", "path": None},
    ]
    redis, vault = engine.journal.redis, engine.journal.vault
    for number, action in enumerate(actions, 1):
        redis.hset(key("review", "actions"), number, json.dumps({"id": number, **stored, **action}))
    redis.set(key("review", "last"), len(actions))
    redis.set(key("words", 1), vault.encrypt(json.dumps({"words": {"question": QUESTION}, "owner": None}).encode()))
    redis.incr(key("guidance", "version"))

    assert (ask(engine, REWORDING).path, ask(engine, "What causes a cough?").kind) == (moving, "no_answer")
    assert all(each.applies for each in engine.review.describe_all(engine.review.history()))
    passage = engine.review.passage("supplied-1")
    assert (passage.about, passage.text) == ("nosebleed", "For 2 days:\n- do not swim\n- do not dive")
    engine.review.undo(3, operator="Two")
    engine.review.redo(3, operator="Two")
    assert "do not dive" in engine.library.compiled("supplied-1").document.text


@pytest.mark.parametrize(
    ("message", "wording", "concept"),
    [
        ("already means", "chest pain", "cough"),
        ("no concept", "yuck", "yuckiness"),
        ("a word of its own", "the", "cough"),
    ],
)
def test_a_wording_cannot_change_the_vocabulary_or_name_nothing(engine, message, wording, concept):
    with pytest.raises(DecTSupError, match=message):
        decide(engine, Correction("word", wording=wording, concept=concept))


def test_the_search_for_a_branch_is_led_by_the_words_beyond_its_subject(engine, tmp_path):
    lines = (
        "There is no cure for hay fever.",
        "For allergy relief you can buy antihistamine drops, tablets or sprays.",
    )
    (file := tmp_path / "pollen.md").write_text("# Hay fever\n\n## Treatment\n\n" + "\n\n".join(lines))
    engine.add_documents(file)
    assert engine.review.search("hay fever medication", document="pollen")[0].quote == lines[1]
