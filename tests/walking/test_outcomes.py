"""Excerpts, the trace, and a floor under accuracy."""

from pathlib import Path

from engine.api import Engine
from engine.evaluation.cases import Case, read_cases
from engine.evaluation.running import run_case, summarise
from engine.settings import load_settings
from tests.answering.talking import Chat

CASES = Path(__file__).parents[2] / "benchmarks" / "cases"


def test_below_the_bar_the_likeliest_branches_are_excerpted_with_their_premises(engine, models, monkeypatch):
    monkeypatch.setenv("DECTSUP_ANSWERING__MIN_CONFIDENCE", "1")
    with Engine(load_settings(home=engine.settings.home), models=models) as wary:
        reply = Chat(wary).say("How much orbexaban do I take for my DVT?")
        assert (reply.kind, reply.reason, reply.answer) == ("no_answer", "unsure", None)
        assert reply.passages[0].document == "orbexaban" and "confirm_dose" in reply.notes
        assert reply.excerpts[0].text == "Deep vein thrombosis … The recommended dose is 22 mg twice daily."
        assert not any("14 mg" in quote.text for quote in reply.excerpts)
        barred = Chat(wary).say("I have active bleeding", "How much orbexaban do I take for my DVT?")
        assert not barred.excerpts and "contraindicated" in barred.answer


def test_a_miss_names_the_stage_that_lost_it(engine):
    def lost(document, accept):
        return run_case(
            engine, Case("a", ("Orbexaban dose for a DVT?",), expect="answer", document=document, accept=(accept,))
        ).lost

    assert lost("orbexaban", "22 mg twice daily") is None
    assert lost("elsewhere", "22 mg twice daily") == "library"
    assert lost("orbexaban", "words that it lacks") == "mining"
    assert lost("orbexaban", "14 mg once daily") == "tests"


def test_accuracy_on_the_sample_which_nothing_was_trained_on(sample_engine):
    library = sample_engine.library
    cases = [
        c for c in read_cases([CASES / "sample-decisions.jsonl"]) if c.document and library.is_compiled(c.document)
    ]
    figures = summarise([run_case(sample_engine, case) for case in cases[::2]])
    assert figures["cases"] > 60
    assert figures["right"] >= 0.75 and figures["helped"] >= 0.88 and figures["wrong"] <= 0.12, figures
