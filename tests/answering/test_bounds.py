"""A value on each side of every bound, in every unit, picks the right branch."""

import random

import pytest

from tests.answering.talking import assert_answer

# A question, its branches from low to high, and for each unit and branch the values nearest to its bounds.
SCALES = (
    (
        "How much brisolane for my child, who is {} old?",
        ("3 drops", "7 drops", "9 drops"),
        {
            ("{} months",): ([5], [6, 23], [24]),
            ("{} weeks",): ([25], [27, 99], [105]),
            ("{} year",): ([], [1], [2]),
        },
    ),
    (
        "What is the dose of quenadol for someone who weighs {}?",
        ("110 mg", "220 mg", "330 mg"),
        {
            ("{} kg", "{}kg", "{} kilos"): ([18.9], [19, 50.9], [51]),
            ("{} lb", "{} lbs", "{} pounds"): ([41], [42, 112], [113]),
            ("{} stone",): ([2.5], [3, 8], [8.5]),
            ("8 stone {} lb", "8st {}lb"): ([], [], [3]),
        },
    ),
    (
        "I have a fever and my temperature is {}. What should I do?",
        ("rest at home", "phone your clinic"),
        {
            ("{}°C", "{} C", "{} degrees Celsius"): ([38.9], [39]),
            ("{}°F", "{}F", "{} Fahrenheit"): ([102.1], [102.3]),
            ("{}", "{} degrees"): ([38.5, 101], [39.5, 103]),
        },
    ),
    (
        "My voice has been hoarse for {}. What should I do?",
        ("breathe in steam", "throat examination"),
        {
            ("{} days",): ([14], [15]),
            ("{} weeks",): ([2], [3]),
            ("{}",): (["a fortnight", "48 hours"], ["nearly a month", "over two weeks"]),
        },
    ),
    (
        "Zantrevir dose for shingles, {}",
        ("450 mg", "700 mg", "900 mg"),
        {("CrCl {}", "creatinine clearance {} mL/min", "CrCl of {} ml/min"): ([29], [30, 49], [50])},
    ),
)


def cases():
    chance = random.Random(3)
    for question, branches, units in SCALES:
        for spellings, values in units.items():
            for branch, edges in zip(branches, values, strict=True):
                between_bounds = branch in branches[1:-1] and len(edges) == 2
                inside = [chance.randint(int(edges[0]) + 1, int(edges[1]) - 1)] if between_bounds else []
                for value in (*edges, *inside):
                    said = chance.choice(spellings).format(value)
                    yield pytest.param(question.format(said), branch, branches, id=said)


@pytest.mark.parametrize(("question", "branch", "branches"), list(cases()))
def test_the_value_picks_its_branch(say, question, branch, branches):
    assert_answer(say(question), branch, *branches)


@pytest.mark.parametrize(("age", "dose"), [("5 and a half", "25 mg"), ("11 years and 11 months old", "45 mg")])
def test_an_age_band_lasts_until_the_next_birthday(say, age, dose):
    reply = say(f"My son is {age} and weighs 25 kg. How much velmorin can he have?")
    assert_answer(reply, dose, "25 mg", "45 mg", "65 mg")
