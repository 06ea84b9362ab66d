from tests.assembly.conftest import ask, shown


def teach(engine, question, document, words):
    compiled = engine.library.compiled(document)
    path = next(p for p in compiled.paths if any(words in span.of(compiled.document.text) for span in p.quote))
    engine.ask(question, keep_text=True, clinician_documents=True)
    return engine.review.point([engine.journal.last_id()], document, path.id, operator="test")


def test_a_correction_applies_to_a_paraphrase_until_it_is_undone(own):
    paraphrase = "Will my cough get better if I give up cigarettes or is it caused by something else?"
    before = ask(own, paraphrase)
    other = "Other causes" if "stopping will help" in before.answer else "stopping will help"
    action = teach(own, "Is my cough caused by cigarettes, and would giving them up help?", "cough", other)
    assert ask(own, paraphrase).path == action.path != before.path
    assert "within 3 weeks" in ask(own, "How long does a cough last?").answer
    own.review.undo(action.id, operator="test")
    assert ask(own, paraphrase) == before


def test_a_correction_for_a_child_still_tests_the_age(own):
    action = teach(own, "How much paracetamol liquid for a 4 year old?", "paracetamol", "240 mg")
    assert ask(own, "What dose of paracetamol liquid for a 5 year old?").path == action.path
    assert "360 mg" in ask(own, "How much paracetamol liquid for a 9 year old?").answer
    assert "240 mg" not in shown(ask(own, "How much paracetamol liquid for a 40 year old?"))
    unknown = ask(own, "How much paracetamol liquid?")
    assert (unknown.kind, "old" in unknown.follow_up.text) == ("follow_up", True)


def test_a_correction_never_hides_a_reason_to_get_help(own):
    teach(own, "I have had a cough for 2 days, what should I do?", "cough", "drink plenty of fluids")
    assert "See a doctor" in ask(own, "I have had a cough for 5 weeks, what should I do?").answer


def test_a_question_marked_unanswerable_is_declined_in_other_words(own):
    assert own.ask("How long does a cough last?", keep_text=True).kind == "answer"
    own.review.unanswerable([own.journal.last_id()], operator="test")
    assert ask(own, "How long will a cough usually last?").kind == "no_answer"
    assert ask(own, "What causes a cough?").kind == "answer"


def test_a_lesson_keeps_to_the_audience_the_medicine_and_a_crisis(own):
    question = "How much velmarin should an adult take?"
    teach(own, question, "velmarin", "40 mg")
    assert "40 mg" in ask(own, question).answer
    assert "40 mg" not in shown(ask(own, question, clinician_documents=False))
    assert "40 mg" not in shown(ask(own, question, crisis=True))
    assert "40 mg" not in shown(ask(own, question.replace("velmarin", "sumatriptan")))
