import random

import pytest

from engine.answering.follow_up import described
from engine.answering.numbers import check
from engine.language.abbreviations import abbreviations
from engine.language.quantities import measured, read_premise, read_quantities
from engine.language.ranges import Range
from engine.question.clauses import polarity


def status(premise, message, header=""):
    return check(read_premise(premise, header), read_quantities(message), premise).status


@pytest.mark.parametrize(
    ("premise", "message", "expected"),
    [
        ("30 kg (66 lbs) and greater", "she weighs 66 pounds", "met"),
        ("15 kg (33 lbs) to less than 30 kg (66 lbs)", "she weighs 66 pounds", "not_met"),
        ("weight under 8 kg", "he weighs 7,5 kg", "met"),
        ("8,5 - 12,45 kg", "he weighs 10 kg", "met"),
        ("12,5 - 20 kg", "he weighs 10 kg", "not_met"),
        ("under 12³ years old", "she is 15 years old", "not_met"),
        ("Patients 3 to 11 years of age", "he is 11 and a half", "met"),
        ("Patients 3 to 11 years of age", "my son just turned 12", "not_met"),
        ("you’re under 16 or over 60", "78F with a rash", "met"),
        ("you’re under 16 or over 60", "im 34 and itchy", "not_met"),
        ("a cough for more than 3 weeks", "nearly a month now", "met"),
        ("a cough for more than 3 weeks", "for a fortnight", "not_met"),
        ("a cough for more than 3 weeks", "I take 2 tablets a day", "unknown"),
        ("over 38C (under 3 months), over 39C (3 to 6 months)", "my 4 month old is 38.5C", "not_met"),
        ("over 38C (under 3 months), over 39C (3 to 6 months)", "my 2 month old is 38.5C", "met"),
        ("serum creatinine of at least 1.5 mg/dL", "creatinine 160", "met"),
        ("adults and children over 6 years of age", "I am 40 years old", "met"),
        ("eGFR below 45", "her eGFR has drifted down to 41", "met"),
    ],
)
def test_a_premise_is_tested_by_its_numbers(premise, message, expected):
    assert status(premise, message) == expected


def test_a_table_header_says_what_a_bare_range_measures():
    assert status("30 to 59", "CrCl 42", "Creatinine clearance (mL/min)") == "met"


@pytest.mark.parametrize("seed", range(20))
def test_a_range_and_its_complement_share_every_value_between_them(seed):
    chance = random.Random(seed)
    low, high = sorted(chance.sample(range(10), 2))
    bounds = Range(
        "weight", *chance.choice([(low, high), (None, high), (low, None)]), *chance.choices([True, False], k=2)
    )
    for half in range(-2, 22):
        value = Range("weight", half / 2, half / 2)
        assert sum(part.covers(value) for part in (bounds, *bounds.complement())) == 1


@pytest.mark.parametrize(
    "premise",
    [
        *("children 4 to under 6 years of age", "aged 6 to 23 months", "65 years or older", "babies under 28 days old"),
        *("over 40 kg", "33 to 66 lbs", "CrCl >30 to 59", "for more than 3 weeks", "temperature of 102F or higher"),
    ],
)
def test_a_button_reads_back_as_the_range_that_it_was_made_from(premise):
    (bounds,) = read_premise(premise)
    (tapped,) = read_quantities(measured(bounds.measure, described(bounds)))
    assert bounds.covers(tapped)


@pytest.mark.parametrize(
    ("clause", "denied"),
    [("no fever, rash or cough", {"fever", "rash", "cough"}), ("Pregnant: no", {"pregnant"}), ("no better", set())],
)
def test_a_denial_reaches_over_its_phrase(clause, denied):
    assert polarity(clause)[1] == denied


def test_a_document_defines_its_own_abbreviations():
    assert abbreviations("It treats panic disorder (PD) in adults (US).") == {"PD": "panic disorder"}
