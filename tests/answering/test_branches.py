"""Plain questions on clean documents reach the one branch that applies."""

import pytest

from tests.answering.talking import answered, assert_answer, cautioned, gist

VELMORIN = ("15 mg", "25 mg", "35 mg", "45 mg", "55 mg", "65 mg")
ZANTREVIR = ("900 mg", "700 mg", "450 mg", "600 mg", "350 mg", "150 mg")
LEVELS = ("See a doctor", "Get medical help today", "Call emergency services")


@pytest.mark.parametrize(
    ("question", "dose"),
    [
        ("How much velmorin for my 3 year old? She weighs 14 kg.", "15 mg"),
        ("velmorin dose, son is 5 and weighs 22kg", "25 mg"),
        ("My daughter weighs 19 kg and is 6 years old. What dose of velmorin?", "35 mg"),
        ("how much velmorin can a nine year old take, he's 66 lbs", "45 mg"),
        ("Velmorin dose for a 12-year-old, 40 kg", "65 mg"),
    ],
)
def test_age_by_weight_table_gives_one_cell(say, question, dose):
    assert_answer(say(question), dose, *VELMORIN)


@pytest.mark.parametrize(
    ("question", "dose"),
    [
        ("Zantrevir dose for shingles, CrCl 22", "450 mg"),
        ("78F with shingles, creatinine clearance 41 mL/min. Zantrevir dose?", "700 mg"),
        ("zantrevir for cold sores, CrCl 85", "600 mg"),
        ("Cold sores, clearance of 35: how much zantrevir?", "350 mg"),
    ],
)
def test_indication_by_clearance_table_gives_one_cell(consult, question, dose):
    assert_answer(consult(question), dose, *ZANTREVIR)


def test_a_cell_comes_with_both_headers_met_by_the_persons_facts(say):
    reply = say("How much velmorin for my 8 year old, who weighs 27 kg?")
    met = {step.text: step.fact for step in reply.chain if step.status == "met"}
    assert any("6 to 11 years" in text and "8" in fact for text, fact in met.items()), met
    assert any("20 kg or more" in text and "27" in fact for text, fact in met.items()), met
    assert any(step.role == "decision" and "45 mg" in step.text for step in reply.chain)


def test_an_age_outside_the_table_gets_no_dose(say):
    reply = say("How much velmorin for my 10 month old? She weighs 9 kg.")
    assert not [dose for dose in VELMORIN if dose in answered(reply)], gist(reply)


@pytest.mark.parametrize(
    ("question", "dose"),
    [
        ("I have diabetes. How much dremazine do I take?", "30 mg"),
        ("I'm diabetic, what's my dremazine dose?", "30 mg"),
        ("I don't have diabetes. How much dremazine do I take?", "90 mg"),
        ("dremazine dose? no diabetes", "90 mg"),
        ("Dremazine dose. Diabetes: no", "90 mg"),
        ("Dremazine dose. Diabetes: yes", "30 mg"),
        ("My mother has diabetes but I do not. How much dremazine should I take?", "90 mg"),
    ],
)
def test_if_you_do_beside_if_you_do_not(say, question, dose):
    assert_answer(say(question), dose, "30 mg", "90 mg")


@pytest.mark.parametrize(
    ("finding", "interval"),
    [("is negative for", "every year"), ("is positive for", "every week"), ("denies", "every year")],
)
def test_clinical_negation(consult, finding, interval):
    reply = consult(f"Patient on zantrevir {finding} hepatitis B. How often should I check liver enzymes?")
    assert_answer(reply, interval, "every year", "every week")


@pytest.mark.parametrize("question", ["How do I remove a splinter?", "got a splinter in my thumb, how to get it out"])
def test_a_procedure_is_quoted_with_all_its_steps_in_order(say, question):
    reply = say(question)
    places = [answered(reply).find(step) for step in ("Wash your", "Clean a pair", "Pull the", "Cover the wound")]
    assert -1 not in places, gist(reply)
    assert places == sorted(places)


def test_a_met_exception_takes_the_other_branch(say):
    assert_answer(say("How do I treat a wart on my face?"), "ask a doctor", "salicylic")


def test_advice_is_never_shown_without_its_unless(say):
    reply = say("How do I treat a wart on my finger?")
    assert_answer(reply, "salicylic", "ask a doctor")
    assert "unless it is on your face" in reply.answer


@pytest.mark.parametrize(("hours", "advice"), [(2, "skip the missed dose"), (9, "as soon as you remember")])
def test_unless_with_a_number(say, hours, advice):
    reply = say(f"I missed a dose of torvaxil and my next dose is due in {hours} hours. What should I do?")
    assert_answer(reply, advice, "skip the missed dose", "as soon as you remember")


def test_except_stays_in_the_quote(say):
    assert_answer(say("Can I take torvaxil with grapefruit juice?"), "except grapefruit juice")


@pytest.mark.parametrize(
    ("facts", "dose"),
    [
        ("I am 84 years old and weigh 55 kg", "6 mg"),
        ("I am 84 years old, weigh 75 kg and have kidney disease", "6 mg"),
        ("I am 84 years old, weigh 75 kg and do not have kidney disease", "12 mg"),
        ("I am 50 years old and weigh 90 kg", "12 mg"),
    ],
)
def test_at_least_two_of(say, facts, dose):
    assert_answer(say(f"{facts}. What is my dose of pelotrane?"), dose, "6 mg", "12 mg")


@pytest.mark.parametrize(
    ("question", "advice"),
    [
        ("I have diabetes and an insect bite on my foot. What should I do?", "See a nurse"),
        ("I have an insect bite on my foot. I don't have diabetes. What should I do?", "cold cloth"),
        ("I have diabetes and an insect bite on my arm. How do I treat it?", "cold cloth"),
        ("My insect bite has blistered. What should I do?", "See a pharmacist"),
        ("insect bite isn't blistered but the itching keeps me awake, what should I do", "See a pharmacist"),
    ],
)
def test_and_needs_both_while_or_needs_one(say, question, advice):
    assert_answer(say(question), advice, "See a nurse", "See a pharmacist")


@pytest.mark.parametrize(
    ("question", "level"),
    [
        ("I've had a cough for 5 weeks. What should I do?", 0),
        ("I have a cough and the pounds are dropping off though I'm not dieting", 0),
        ("I've had a cough for 5 weeks and today I coughed up blood. What should I do?", 1),
        ("I've had a cough for 5 weeks, but I'm not coughing up blood. What should I do?", 0),
        ("Cough for a month, I coughed up blood and now I am struggling to breathe", 2),
    ],
)
def test_the_most_urgent_met_list_wins(say, question, level):
    assert_answer(say(question), LEVELS[level], *LEVELS)


@pytest.mark.parametrize(
    "question", ["I've had a cough for 2 days. What should I do?", "How can I ease a cough? No blood, breathing fine."]
)
def test_general_advice_comes_with_the_escalation_lists_most_urgent_first(say, question):
    reply = say(question)
    assert_answer(reply, "honey", *LEVELS)
    places = [cautioned(reply).find(level) for level in reversed(LEVELS)]
    assert -1 not in places, cautioned(reply)
    assert places == sorted(places)
    assert "lips turn blue" in cautioned(reply)


def test_a_fact_that_was_not_given_is_not_shown_as_absent(say):
    reply = say("I've had a cough for 5 weeks. What should I do?")
    assert not [step for step in reply.chain if step.status == "not_met"]
    assert "cough up blood" in cautioned(reply)


def test_asking_when_to_get_help_gives_every_list(say):
    reply = say("When should I see a doctor about a cough?")
    assert all(text in reply.answer for text in ("See a doctor", "3 weeks", "losing weight")), gist(reply)
    assert all(level in cautioned(reply) for level in LEVELS[1:])
