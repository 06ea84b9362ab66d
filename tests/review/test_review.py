from datetime import UTC, datetime

import pytest

from engine.corrections.model import Corrections
from engine.errors import DecTSupError
from engine.evaluation.cases import read_cases, save_case
from engine.journal.connection import key
from tests.journal.turns import record, turn
from tests.review.conftest import LEAFLETS, add

QUESTION = "how much of the pink zolamine for my 4 year old"


def declined(engine, question=QUESTION, **options):
    return record(engine.journal, turn(question, kind="no_answer", reason="not_covered"), **options)


def routings(engine):
    return [(*routing.turns, routing.document, routing.path) for routing in engine.corrections.routings]


def queue(engine):
    return [(item.need, item.ids) for item in engine.review.queue()]


def test_the_queue_is_ordered_by_need_and_lists_each_entry_once(engine):
    journal = engine.journal
    urgent = record(journal, turn("chest pain", kind="no_answer", urgent="emergency"))
    unhelpful = record(journal, turn("a", confidence=0.4))
    journal.rate(unhelpful, False)
    refused, unsure, grown = declined(engine), record(journal, turn("b", confidence=0.4)), record(journal)
    journal.mark_grown(grown)
    record(journal)
    record(journal, turn("hello", kind="no_answer", reason="greeting"))
    needs = {"urgent": urgent, "unhelpful": unhelpful, "declined": refused, "low_confidence": unsure, "grown": grown}
    assert queue(engine) == [(need, (number,)) for need, number in needs.items()]


def test_paraphrases_are_grouped_but_not_across_numbers_negation_or_subjects(engine):
    for question in (
        "what dose of syrup for a 4 year old",
        "what syrup dose should a 4 year old have",
        "what dose of syrup for a 9 year old",
        "what dose of syrup for a 4 year old who is not eating",
        "my 4 cats keep sneezing",
    ):
        declined(engine, question)
    declined(engine, keep_text=False), declined(engine, keep_text=False)
    assert [ids for _, ids in queue(engine)] == [(7, 6), (2, 1), (5,), (4,), (3,)]
    engine.review.unanswerable((2, 1), operator="Operator")
    assert [ids for _, ids in queue(engine)] == [(7, 6), (5,), (4,), (3,)]


def test_questions_about_an_adult_and_a_child_or_two_medicines_are_kept_apart(engine):
    for who, what in (("I", "ibuprofen"), ("my son", "ibuprofen"), ("I", "naproxen"), ("my wife", "ibuprofen")):
        declined(engine, f"what is the right dose of {what} that {who} can take for pain")
    assert [ids for _, ids in queue(engine)] == [(4, 1), (3,), (2,)]


def test_one_confident_answer_in_twenty_is_sampled_and_each_item_says_why(engine):
    for number in range(1, 42):
        record(engine.journal, turn(f"question {number}", confidence=0.4 if number == 20 else 0.97))
    unsure, sampled = engine.review.queue()
    assert [(item.need, item.ids) for item in (unsure, sampled)] == [("low_confidence", (20,)), ("sampled", (40,))]
    assert "only 0.40" in unsure.why and "0.97" in sampled.why


def test_search_ranks_the_branch_described_first(engine):
    assert "10 ml" in engine.review.search("zolamine 6 to 11 years")[0].decision
    assert "see a doctor" in engine.review.search("hiccups lasting days")[0].quote
    assert {found.document for found in engine.review.search("days", document="zolamine")} == {"zolamine"}
    assert engine.review.search(" ") == engine.review.search("dose", document="missing") == []


def test_a_correction_reaches_another_worker_at_once_and_can_be_undone(engine, worker, toddler):
    number = declined(engine)
    assert worker.corrections == Corrections() and worker.corrections is worker.corrections
    action = engine.review.point([number], toddler.document, toddler.path, operator="One")
    assert routings(worker) == [(QUESTION, "zolamine", toddler.path)]
    assert queue(engine) == []
    assert engine.journal.redis.ttl(key("words", number)) == pytest.approx(365 * 86_400, abs=60)

    engine.review.undo(action.id, operator="Two")
    assert (worker.corrections, queue(engine)) == (Corrections(), [("declined", (number,))])
    assert engine.journal.redis.ttl(key("words", number)) == pytest.approx(30 * 86_400, abs=60)
    [recorded] = worker.review.history()
    assert (recorded.operator, recorded.undone_by) == ("One", "Two")
    assert recorded.time < recorded.undone_at < datetime.now(UTC)
    with pytest.raises(DecTSupError, match="already"):
        engine.review.undo(action.id, operator="Two")


def test_what_each_action_teaches(engine, toddler):
    review = engine.review
    answered = record(engine.journal, turn("answered", document="zolamine", path=toddler.path))
    review.approve([answered], operator="One")
    review.approve([declined(engine, "rightly declined")], operator="One")
    review.unanswerable([declined(engine, "never answer")], operator="One")
    review.unanswerable([declined(engine, keep_text=False)], operator="One")
    refusal = ("never answer", None, None)
    assert routings(engine) == [("answered", "zolamine", toddler.path), refusal]
    review.retire(toddler.document, toddler.path, operator="One")
    assert (routings(engine), engine.corrections.retired) == ([refusal], {toddler.path})
    assert review.retired() == {toddler.path}
    assert toddler not in review.search("zolamine dose 2 to 5 years")


def test_a_lesson_goes_with_forget(engine, worker, toddler):
    engine.review.point([declined(engine, owner=7)], toddler.document, toddler.path, operator="One")
    assert routings(worker)
    engine.journal.forget(7)
    assert worker.corrections == Corrections()


def test_a_lesson_lasts_as_long_as_its_source_text(engine, settings, sources, toddler):
    number = declined(engine)
    engine.review.point([number], toddler.document, toddler.path, operator="One")
    add(settings, sources, {"zolamine": LEAFLETS["zolamine"].replace("## Dosage", "Shake well.\n\n## Dosage")})
    assert routings(engine) and queue(engine) == []
    add(settings, sources, {"zolamine": LEAFLETS["zolamine"].replace("5 ml", "4 ml")})
    assert (engine.corrections, queue(engine)) == (Corrections(), [("source_changed", (number,))])
    engine.review.unanswerable([number], operator="One")
    assert queue(engine) == []


def test_a_supplied_passage_is_a_document_by_the_operator_and_fills_its_gap(engine, toddler):
    asked = turn(
        "zolamine for a 1 year old", kind="no_answer", document="zolamine", path=toddler.path, gap=toddler.path
    )
    number = record(engine.journal, asked)
    assert [(gap.branch, gap.hits) for gap in engine.review.gaps()] == [(toddler, 1)]
    text = "If the child is under 2 years old, ask a doctor first."
    action = engine.review.supply(text, operator="One", entries=[number], about="zolamine")
    document = engine.library.compiled(action.document).document
    assert (document.title, document.source, document.text.strip()) == ("Zolamine syrup", "Written by One", text)
    assert [routing.document for routing in engine.corrections.routings] == [document.id]
    assert engine.review.gaps() == []
    engine.review.undo(action.id, operator="One")
    assert engine.library.entry(document.id) is None and engine.review.gaps()


def test_bad_actions_are_refused_and_leave_no_record(engine, toddler):
    review, number = engine.review, declined(engine)
    for message, attempt in {
        "no entry 9": lambda: review.unanswerable([number, 9], operator="One"),
        "at least one": lambda: review.unanswerable([], operator="One"),
        "name": lambda: review.approve([number], operator=" "),
        "same path": lambda: review.approve([number, record(engine.journal)], operator="One"),
        "no path": lambda: review.point([number], "hiccups", toddler.path, operator="One"),
        "no action 3": lambda: review.undo(3, operator="One"),
        "title and some text": lambda: review.supply("Rest.", operator="One"),
        "no document": lambda: review.supply("Rest.", operator="One", about="missing"),
        "no right reply": lambda: review.case(number),
    }.items():
        with pytest.raises(DecTSupError, match=message):
            attempt()
    assert review.history() == []


def test_a_reviewed_question_is_saved_once_as_a_case(engine, toddler, tmp_path):
    number, file = declined(engine, role="clinician"), tmp_path / "cases.jsonl"
    engine.review.point([number], toddler.document, toddler.path, operator="One")
    file.write_text('{"id": 1, "turns": ["hello"], "expect": "calm"}')
    save_case(engine.review.case(number), file)
    save_case(engine.review.case(number), file)
    _, case = read_cases([file])
    assert (case.turns, case.role, case.expect, case.document) == ((QUESTION,), "clinician", "answer", "zolamine")
    assert (case.accept, case.premise) == (("5 ml twice a day",), ("2 to 5 years",))
