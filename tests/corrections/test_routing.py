import random

import pytest

from engine.journal.actions import Correction
from engine.review.preview import NoEffect
from tests.assembly.conftest import ask, shown
from tests.corrections.conftest import decide, logged, path_with, pointing, teach


def test_a_correction_applies_to_a_rewording_which_is_queued_until_it_is_undone(engine):
    rewording = "Will my cough get better if I give up cigarettes or is it caused by something else?"
    before = ask(engine, rewording)
    other = "Other causes" if "stopping will help" in before.answer else "stopping will help"
    action = teach(engine, "Is my cough caused by cigarettes, and would giving them up help?", "cough", other)
    assert engine.ask(rewording).path == action.path != before.path
    assert [(item.need, item.entries[0].correction) for item in engine.review.queue()] == [("corrected", action.id)]
    assert "within 3 weeks" in ask(engine, "How long does a cough last?").answer
    engine.review.undo(action.id, operator="One")
    assert ask(engine, rewording) == before


def test_no_correction_gives_one_ages_dose_to_another(engine):
    teach(engine, "How much paracetamol liquid for a 4 year old?", "paracetamol", "240 mg")
    for age in random.Random(1).sample(range(1, 60), 8) + [3, 5, 8]:
        reply = ask(engine, f"How much paracetamol liquid for a {age} year old?")
        assert ("240 mg" in shown(reply)) == (4 <= age <= 7)
    unknown = ask(engine, "How much paracetamol liquid?")
    assert (unknown.kind, "old" in unknown.follow_up.text) == ("follow_up", True)


def test_a_branch_that_tests_no_age_stays_with_the_age_that_was_corrected(engine):
    question = "What can I give my {} for a sore throat?".format
    others = [question(who) for who in ("2 year old", "baby", "15 year old", "husband")]
    before = [ask(engine, other) for other in others]
    action = teach(engine, question("10 year old"), "sore-throat", "usually caused by a virus")
    assert ask(engine, question("9 year old")).path == action.path
    assert [ask(engine, other) for other in others] == before


def test_a_correction_stays_with_its_complaint(engine):
    before = ask(engine, "What can I take for an itchy head?")
    action = teach(engine, "What can I take for itchy eyes?", "hay-fever", "non-drowsy antihistamine")
    assert ask(engine, "What should I take for my itchy eyes?").path == action.path
    assert ask(engine, "What can I take for an itchy head?") == before


@pytest.mark.parametrize("kind", ["point", "unanswerable"])
def test_a_correction_never_overrides_a_referral(engine, kind):
    entries = logged(engine, "my ankle is sprained, can I run?")
    decide(engine, Correction(kind, entries, "sprains", path_with(engine, "sprains", "start moving")))
    grave = "my ankle is sprained and numb and blue, can I run?"
    assert "emergency department" in ask(engine, grave).answer
    with pytest.raises(NoEffect, match="reason to get help|urgent notice"):
        decide(engine, Correction(kind, logged(engine, grave), "sprains", path_with(engine, "sprains", "start moving")))


def test_a_correction_gives_way_to_a_threshold_that_its_question_did_not_meet(engine):
    teach(engine, "I have had a cough for 2 days, what should I do?", "cough", "drink plenty of fluids")
    assert "See a doctor" in ask(engine, "I have had a cough for 5 weeks, what should I do?").answer


def test_a_question_marked_unanswerable_is_declined_in_other_words(engine):
    decide(engine, Correction("unanswerable", logged(engine, "How long does a cough last?")))
    assert ask(engine, "How long will a cough usually last?").kind == "no_answer"
    assert ask(engine, "What causes a cough?").kind == "answer"


def test_a_correction_keeps_to_the_audience_the_medicine_and_a_crisis(engine):
    question = "How much velmarin should an adult take?"
    with pytest.raises(NoEffect, match="clinicians only"):
        teach(engine, question, "velmarin", "40 mg")
    teach(engine, question, "velmarin", "40 mg", role="clinician")
    assert "40 mg" not in shown(ask(engine, question, clinician_documents=False))
    assert "40 mg" not in shown(ask(engine, question, crisis=True))
    assert "40 mg" not in shown(ask(engine, question.replace("velmarin", "sumatriptan")))


def test_a_branch_for_someone_else_is_refused_with_the_reason(engine):
    wrong = pointing(engine, "How much paracetamol liquid for a 2 year old?", "paracetamol", "480 mg")
    assert "fails a premise" in engine.review.preview(wrong).no_effect
    with pytest.raises(NoEffect, match="fails a premise"):
        decide(engine, wrong)
    assert not engine.review.history()


def test_a_wording_names_its_concept_in_any_question_and_for_the_safety_check(engine):
    question = "What are the side effects of the purple bottle?"
    assert ask(engine, question).kind == "no_answer"
    decide(engine, Correction("word", wording="purple  bottle", concept="Paracetamol"))
    assert "are rare" in ask(engine, question).answer

    def is_warned():
        reply = ask(engine, "I'm 40 and I take thinny pills. How much paracetamol can I take?")
        return "you take warfarin" in " ".join((shown(reply), *(each.text for each in reply.cautions if each.met)))

    assert not is_warned()
    decide(engine, Correction("word", wording="thinny pills", concept="warfarin"))
    assert is_warned()


def test_a_retired_line_leaves_its_list_but_a_step_cannot_leave_its_procedure(engine):
    question = "What should I avoid after a nosebleed?"
    assert all(line in ask(engine, question).answer for line in ("hot drinks", "heavy lifting"))
    decide(engine, Correction("retire", (), "nosebleed", path_with(engine, "nosebleed", "heavy lifting")))
    reply = ask(engine, question)
    said = " ".join((shown(reply), *(each.text for each in (*reply.excerpts, *reply.cautions))))
    assert "hot drinks" in said and "heavy lifting" not in said
    with pytest.raises(NoEffect, match="would still show those words"):
        decide(engine, Correction("retire", (), "nosebleed", path_with(engine, "nosebleed", "Pinch")))
