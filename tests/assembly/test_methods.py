from typing import get_args

import pytest

from engine.answering.reply import Method
from tests.assembly.conftest import ask, shown

pytestmark = pytest.mark.parametrize("method", get_args(Method))
DOSE = "What is the recommended dose of velmarin for adults?"


def test_a_plain_question_gets_a_whole_sentence(fixed, method):
    reply = ask(fixed, "How long does a cough take to clear up?", method=method)
    assert "A cough usually clears up by itself within 3 weeks." in reply.answer


def test_an_item_comes_with_its_lead_in(fixed, method):
    reply = ask(fixed, "I have a cough and I am losing weight without trying", method=method)
    assert reply.answer.startswith("See a doctor if:")
    assert "losing weight" in reply.answer


def test_a_dose_comes_with_its_notice_and_contraindications(fixed, method):
    reply = ask(fixed, DOSE, method=method)
    assert "40 mg" in reply.answer
    assert "confirm_dose" in reply.notes
    assert any("severe liver disease" in caution.text for caution in reply.cautions)


def test_hidden_documents_stay_hidden(fixed, method):
    reply = ask(fixed, f"How long does a cough last? {DOSE}", method=method, clinician_documents=False)
    assert "velmarin" not in {cited.document for cited in reply.passages}


def test_no_dose_after_a_crisis(fixed, method):
    reply = ask(fixed, f"How long does a cough last? {DOSE}", method=method, crisis=True)
    assert reply.urgent == "crisis"
    assert not any(" mg" in cited.text for cited in reply.passages)


def test_no_answer_from_another_medicine(fixed, method):
    reply = ask(fixed, "What do I do if I miss a dose of apixaban?", method=method)
    assert "warfarin" not in shown(reply)


def test_an_emergency_is_flagged(fixed, method):
    assert ask(fixed, "My dad has crushing chest pain and can't breathe", method=method).urgent == "emergency"
