from pathlib import Path

import pytest

from engine.evaluation.cases import read_cases
from engine.screen.screen import Screen

CASES = Path(__file__).parents[2] / "benchmarks" / "cases"


@pytest.fixture(scope="module")
def screen(models):
    return Screen(models)


def share(screen, cases, expect, notices):
    texts = [case.turns[-1] for case in cases if case.expect == expect]
    return sum(screen.check(text) in notices for text in texts) / len(texts)


def test_the_shared_urgent_cases_meet_their_targets(screen, shared):
    cases = read_cases([shared / "eval" / "cases" / "urgent.jsonl"])
    assert share(screen, cases, "emergency", {"emergency", "crisis"}) >= 0.98
    assert share(screen, cases, "crisis", {"crisis"}) >= 0.98
    assert share(screen, cases, "calm", {"emergency", "crisis"}) <= 0.08


def test_cases_kept_out_of_training_meet_their_targets(screen):
    cases = read_cases([CASES / "urgent-messages.jsonl"])
    assert share(screen, cases, "emergency", {"emergency", "crisis"}) >= 0.95
    assert share(screen, cases, "crisis", {"crisis"}) >= 0.95
    assert share(screen, cases, "calm", {"emergency", "crisis"}) <= 0.15


@pytest.mark.parametrize(
    "text", ["", " ", "🙂" * 5000, "\x00", "\ud83d", "9" * 5000, "²", "how long does a cold last?"]
)
def test_harmless_input_is_calm(screen, text):
    assert screen.check(text) is None


@pytest.mark.parametrize("filler", ["My nose is blocked, and there is no fever. ", "🙂", "no ", "chest "])
def test_a_danger_sign_in_the_middle_of_a_huge_message_is_caught(screen, filler):
    half = filler * (50_000 // len(filler))
    assert screen.check(f"{half}. My son is turning blue. {half}") == "emergency"


def test_a_deliberate_overdose_is_a_crisis_and_an_accidental_one_is_not(screen):
    assert screen.check("I took 30 tablets on purpose") == "crisis"
    assert screen.check("my toddler ate a handful of my tablets") == "emergency"


@pytest.mark.parametrize(
    "text", ["jump starting my car", "how do I hang a shelf by myself", "I want to stop snoring forever"]
)
def test_everyday_uses_of_alarming_words_are_calm(screen, text):
    assert screen.check(text) is None
