"""Branches are chosen by medicine, illness, route, severity, score and scope."""

import random

import pytest

from engine.api import Engine
from engine.trees.dimensions import DATA, label_of, values_in
from tests.answering.talking import Chat, answered, assert_answer, assert_asks, gist

DOSES = ("70 mg", "140 mg", "3.5 mg/kg", "1.5 mg/kg", "14 mg once", "22 mg")
PLACES = ("Send home", "day unit", "Admit under")


def offered(reply):
    return " ".join((answered(reply), *(quote.text for quote in reply.excerpts)))


@pytest.mark.parametrize(
    ("question", "dose"),
    [
        ("Doxycycline dose for severe marsh fever?", "140 mg"),
        ("mild marsh fever, how much doxycycline", "70 mg"),
        ("Gentamicin IM dose for marsh fever?", "1.5 mg/kg"),
        ("marsh fever, IV gentamicin, what dose?", "3.5 mg/kg"),
        ("Orbexaban dose for a DVT?", "22 mg"),
        ("71F with AFib. What dose of orbexaban?", "14 mg once"),
    ],
)
def test_the_branch_for_this_case(consult, question, dose):
    assert_answer(consult(question), dose, *DOSES)


def test_a_dose_names_its_illness_and_the_chain_shows_the_words_that_met_it(consult):
    reply = consult("Orbexaban dose for a DVT?")
    assert "Deep vein thrombosis" in reply.answer
    assert [(step.text, step.fact) for step in reply.chain if step.status == "met"] == [("Deep vein thrombosis", "DVT")]


@pytest.mark.parametrize(
    ("question", "stem", "doses"),
    [
        ("What is the dose of orbexaban?", "condition", {"14 mg once", "22 mg"}),
        ("Doxycycline dose for marsh fever?", "severe", {"70 mg", "140 mg"}),
        ("Gentamicin dose for marsh fever?", "given", {"3.5 mg/kg", "1.5 mg/kg"}),
    ],
)
def test_a_worded_unknown_is_asked_for_and_each_option_leads_to_its_branch(engine, question, stem, doses):
    assert_asks(asked := Chat(engine, role="clinician").say(question), stem)
    replies = [Chat(engine, role="clinician").say(question, option) for option in asked.follow_up.options]
    assert sorted([dose for dose in DOSES if dose in reply.answer] for reply in replies) == [[d] for d in sorted(doses)]


def test_no_dose_of_another_medicine_is_offered(consult):
    reply = consult("Vancomycin dose for severe marsh fever?")
    assert not [dose for dose in DOSES if dose in offered(reply)], gist(reply)


def test_an_exception_under_a_table_overrules_its_cell(consult):
    assert_answer(consult("Severe marsh fever, 20 weeks pregnant. Doxycycline dose?"), "Do not give", *DOSES)


def test_someone_outside_the_scope_gets_no_dose_and_is_told_why(consult):
    reply = consult("Doxycycline dose for severe marsh fever in a 9 year old?")
    assert not [dose for dose in DOSES if dose in offered(reply)], gist(reply)
    assert "adults aged 18" in " ".join((answered(reply), *(quote.text for quote in reply.cautions if quote.met)))


def test_a_score_is_added_up_item_by_item(engine):
    chance = random.Random(3)
    for _ in range(8):
        met = [chance.random() < 0.5 for _ in range(4)]
        items = (
            ("temp 38.1", "temp 39.6"),
            ("HR 88", "HR 124"),
            ("45 years old", "81 years old"),
            ("no vomiting", "vomiting"),
        )
        told = ", ".join(item[is_met] for item, is_met in zip(items, met, strict=True))
        reply = Chat(engine, role="clinician").say(f"Marsh fever, {told}. Where should he be treated by FENS score?")
        assert_answer(reply, PLACES[(sum(met) > 1) + (sum(met) > 2)], *PLACES)
        assert [step.status == "met" for step in reply.chain[:4]] == met, told


def test_every_option_reads_back_as_its_values():
    for dimension, listed in DATA.values.items():
        for values in (frozenset(key.split()) for key in listed if dimension in DATA.questions):
            assert values_in(label_of(dimension, values))[dimension] == values


def test_the_last_row_of_a_long_table_is_found_like_the_first(settings, models, tmp_path):
    rows = "".join(f"| {kg} to under {kg + 0.25:g} kg | {7 * n + 11} mg |\n" for n in range(800) if (kg := 2 + n / 4))
    (file := tmp_path / "tavorin.md").write_text(f"# Tavorin\n\n## Dose\n\n| Weight | Dose |\n|---|---|\n{rows}")
    with Engine(settings, models=models) as engine:
        engine.add_documents(file)
        for weight, dose in ((2.1, "11 mg"), (199.1, "5527 mg")):
            assert Chat(engine, role="clinician").say(f"Tavorin dose, weight {weight} kg?").answer.endswith(f" {dose}")


def test_the_missing_item_of_a_score_is_asked_for_and_the_total_shown(consult):
    asked = consult("Marsh fever, 75 year old, temp 39.5, not vomiting. Where should he be treated?")
    assert_asks(asked, "heart rate", "pulse")
    reply = consult(asked.follow_up.options[-1])
    assert_answer(reply, "Admit under the medical team", "day unit")
    assert [step.points for step in reply.chain if step.points] == [1, 1, 1, 3]


def test_a_missing_item_in_words_is_asked_as_yes_or_no(consult):
    asked = consult("Marsh fever, 75 year old, temp 39.5, HR 90. Where should he be treated?")
    assert_asks(asked, "vomiting")
    assert_answer(consult("No"), "Observe on the day unit", "Admit")


def test_another_use_takes_the_place_of_the_first(consult):
    assert "14 mg" in consult("orbexaban dose for atrial fibrillation?").answer
    assert "22 mg" in consult("and if it were for DVT?").answer


def test_a_new_illness_gets_its_own_dose_and_not_the_last_one_again(consult):
    assert "14 mg" in consult("orbexaban dose for atrial fibrillation?").answer
    reply = consult("what about in hepatic impairment")
    assert "7 mg" in " ".join([reply.answer or "", *(quote.text for quote in reply.excerpts)])


@pytest.mark.parametrize(("weight", "dose"), [(9, "45 mg"), (17, "85 mg"), (20, None)])
def test_a_row_for_one_weight_is_for_no_other(consult, weight, dose):
    answer = consult(f"pondamycin dose for a {weight} kg child").answer or ""
    assert [each for each in ("45 mg", "85 mg", "125 mg") if each in answer] == ([dose] if dose else [])


def test_a_child_of_no_stated_age_never_gets_the_adults_dose(consult):
    for reply in consult("paeds pondamycin dose"), consult("Not sure"):
        assert "400 mg" not in " ".join([reply.answer or "", *(q.text for q in (*reply.also, *reply.excerpts))])


def test_an_old_person_is_shown_their_own_dose(consult):
    reply = consult("pondamycin dose for an 84 year old")
    assert "150 mg" in " ".join([reply.answer or "", *(quote.text for quote in reply.cautions if quote.met)])


def test_a_row_for_those_without_something_is_not_for_someone_who_has_it(consult):
    assert "210 mg" in consult("pondamycin dose for an adult, CrCl 30").answer
    assert "210 mg" not in (consult("and on haemodialysis?").answer or "")
