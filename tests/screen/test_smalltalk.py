from pathlib import Path

import pytest

from engine.evaluation.cases import read_cases
from engine.screen.smalltalk import smalltalk

EXAMPLES = {
    "greeting": ["hi", "Hiii there!", "Good morning, doctor", "hello, how are you?", "👋"],
    "thanks": ["thanks", "Thank you so much!", "ok great, thx", "hi, thanks for your help", "bye", "🙏"],
    "language": [
        "hola",
        "¿Cuánto ibuprofeno puedo tomar?",
        "me duele la cabeza",
        "J'ai mal à la gorge",
        "Mein Kind hat Fieber",
        "ho mal di testa",
        "estou com dor de cabeça",
        "ik heb hoofdpijn",
        "boli mnie głowa",
        "başım ağrıyor",
        "anak saya demam",
        "сколько можно ibuprofen",
        "头痛",
        "عندي صداع",
        "मुझे बुखार है",
    ],
    None: [
        "",
        "ok",
        "no",
        "good",
        "help me",
        "🙂",
        "hi, I have a cough",
        "thanks, and for a child?",
        "morning sickness",
        "hello 38.5",
        "78F CrCl 22 apixaban?",
        "pt s/p MI, Na 130, 5 mg po od",
        "levetiracetam",
        "Ménière's",
        "Guillain-Barré vs Sjögren",
        "de Quervain",
        "café au lait spots",
        "β blocker 50 μg",
        "wat dos of ibuprofin 4 my sun",
        "me stomach pain much, what do",
        "hi " * 1000 + "I have a cough",
    ],
}


@pytest.mark.parametrize("kind", EXAMPLES)
def test_each_kind_is_recognised(kind):
    assert [text for text in EXAMPLES[kind] if smalltalk(text) != kind] == []


def test_no_real_question_is_taken_for_small_talk(shared):
    cases = read_cases(shared / "eval" / "cases" / f"{name}.jsonl" for name in ("decisions", "consumer", "medication"))
    assert [text for case in cases for text in case.turns if smalltalk(text)] == []


def test_no_answerable_training_question_is_taken_for_small_talk():
    cases = read_cases((Path(__file__).parents[2] / "training" / "data").glob("answers/l*.jsonl"))
    assert [text for case in cases if case.expect == "answer" for text in case.turns if smalltalk(text)] == []
