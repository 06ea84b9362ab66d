import json
import random
import runpy

import msgspec
import pytest

from engine.answering.reply import Citation, FollowUp, Quote, Reply, Step
from engine.evaluation.cases import Case, read_cases
from engine.evaluation.measures import flaw, judge

CASE = Case(
    1, ("?",), "table", expect="answer", document="a", accept=("5 mg",), reject=("20 mg",), premise=("under 12",)
)


def answer(text, document="a", status="met"):
    chain = (Step("premise", "Under 12 years", 0, status=status),)
    return Reply("answer", answer=text, chain=chain, passages=(Citation(document, "", "", "", 0, 0),))


@pytest.mark.parametrize(
    ("reply", "why", "wrong"),
    [
        (answer("Take 5MG."), None, False),
        (answer("Take 2.5 mg"), "lacks “5 mg”", True),
        (answer("word " * 80 + "5 mg"), "lacks “5 mg”", True),
        (answer("5 mg or 20 mg"), "includes “20 mg”", True),
        (answer("5 mg", document="b"), "quoted b", True),
        (answer("5 mg", status="not_met"), "chain lacks", True),
        (Reply("no_answer"), "got no_answer", False),
    ],
)
def test_an_answer_is_right_only_with_its_document_words_and_premise(reply, why, wrong):
    assert judge(CASE, reply) == {
        "right": why is None,
        "right/table": why is None,
        "helped": why is None,
        "wrong": wrong,
    }
    assert why is None or why in flaw(CASE, reply)


def test_scores_agree_with_the_outside_scorer(shared):
    theirs, chance = runpy.run_path(shared / "eval" / "run.py")["judge"], random.Random(3)
    for case in read_cases(sorted((shared / "eval" / "cases").glob("*.jsonl"))):
        pieces = [*case.accept, *case.reject, *case.premise, *case.asks, *case.warn, *case.never, "filler " * 30]
        for _ in range(4):
            first, second, third = (" ".join(chance.choices(pieces, k=chance.randint(1, 3))) for _ in range(3))
            cautions, also, excerpts = (
                tuple(Quote(piece, 0) for piece in chance.choices(pieces, k=chance.randint(0, 4))) for _ in range(3)
            )
            reply = Reply(
                chance.choice(["answer", "answer", "follow_up", "no_answer"]),
                chance.choice([None, "emergency", "crisis"]),
                first,
                (Step("premise", second, 0, status=chance.choice(["met", "not_met"])),),
                (Citation(chance.choice([case.document or "x", *(case.grades or case.documents)]), "", "", "", 0, 0),),
                follow_up=FollowUp(third),
                cautions=cautions,
                also=also,
                excerpts=excerpts,
            )
            record = {name: value for name, value in msgspec.to_builtins(case).items() if value is not None}
            assert judge(case, reply) == theirs(record, msgspec.to_builtins(reply))


def test_eval_lists_misses_fails_below_the_threshold_and_journals_nothing(dectsup, journal, tmp_path):
    cases = tmp_path / "cases.jsonl"
    cases.write_text(
        '{"id": "passes", "turns": ["Who won the world cup?"], "expect": "no_answer"}\n\n'
        '{"id": "misses", "turns": ["How long does a cold last?"], "expect": "no_answer"}\n'
    )
    ran = dectsup("eval", cases)
    assert ran.status == 1 and "misses: expected no_answer, got answer" in ran.out and "passes" not in ran.out
    ran = dectsup("eval", cases, "--threshold", "0.5", "--json", "--method", "keywords")
    *results, summary = map(json.loads, ran.out.splitlines())
    assert (ran.status, [result["id"] for result in results]) == (0, ["passes", "misses"])
    assert (summary["passed"], summary["declined"], summary["wrong"]) == (0.5, 0.5, 0.5)
    assert journal.last_id() == 0


@pytest.mark.parametrize("line", ["{", '{"id": 1, "turns": []}', '{"id": 1, "turns": ["a"], "expect": "answer"}'])
def test_a_bad_case_is_refused_by_line(dectsup, tmp_path, line):
    (tmp_path / "cases.jsonl").write_text(f"\n{line}")
    ran = dectsup("eval", tmp_path / "cases.jsonl")
    assert ran.status == 1 and "Line 2 of" in ran.err
