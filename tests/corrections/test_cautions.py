from engine.journal.actions import Correction
from tests.assembly.conftest import ask
from tests.corrections.conftest import decide, logged
from tests.corrections.test_passages import CALM, GRANULES


def cautions(reply):
    return " ".join(caution.text for caution in reply.cautions)


def test_a_passage_comes_with_its_subjects_cautions(engine):
    question = "My nosebleed stopped after 10 minutes, do I need to go to hospital?"
    decide(engine, Correction("supply", logged(engine, question), text=CALM, about="nosebleed"))
    reply = ask(engine, question)
    assert reply.answer == CALM and "you feel faint" in cautions(reply)

    question = "I am an adult with liver disease. How many sachets of paracetamol granules can I take?"
    decide(engine, Correction("supply", logged(engine, question), text=GRANULES, about="paracetamol"))
    reply = ask(engine, question)
    assert "sachet" in reply.answer and "3,000 mg" in cautions(reply)
    assert "liver or kidney disease" in reply.cautions[0].text and reply.cautions[0].met


def test_a_passages_warning_comes_with_its_subjects_answers(engine):
    decide(engine, Correction("supply", text="Do not take paracetamol if you have porphyria.", about="paracetamol"))
    assert "porphyria" in cautions(ask(engine, "I am 40 and weigh 70 kg. How much paracetamol can I take?"))
    assert "porphyria" in ask(engine, "I am 40 and have porphyria. How much paracetamol can I take?").answer
