"""Long guidance, and products that share an ingredient. The documents are invented, and are no medical advice."""

import pytest

from tests.answering.talking import Chat, assert_answer, engine_with

STEPS = [
    "Make sure that the scene is safe, and put on gloves and eye protection before you go near the patient.",
    "Move the patient into fresh air, and take off any clothing that smells of smoke or is still warm.",
    "Check the airway, look for soot in the mouth and nose, and listen for a hoarse voice or stridor.",
    "Attach the monitor, record a full set of observations, and repeat them until you reach the hospital.",
    "Cool the burn under running water for 17 minutes.",
    "Cover the burn loosely with film, keep the rest of the patient warm, and tell the hospital that you are coming.",
]
DOSED = {"atropine": "a slow pulse", "naloxone": "an overdose", "glucagon": "low sugar", "midazolam": "a seizure"}
DOCUMENTS = {
    "handbook": "# Northern service handbook\n\n## Burns\n\n"
    + "".join(f"{number}. {step}\n" for number, step in enumerate(STEPS, 1))
    + "\n## Doses\n\n"
    + "".join(f"For {use}, give {name} {number} mg.\n\n" for number, (name, use) in enumerate(DOSED.items(), 2))
    + "For vomiting, give ondansetron 7 mg.\n",
    "co-codamol": "# Codeine and paracetamol\n\n## Storage\n\nKeep the tablets in the fridge.\n",
    "tramacet": "# Tramadol and paracetamol\n\n## Storage\n\nStore the tablets in a locked cupboard.\n\n"
    "## Dose\n\n| Age | Dose |\n|---|---|\n| 2 to 11 years | 11 mg |\n| 12 to 17 years | 22 mg |\n"
    "| 18 to 74 years | 33 mg |\n| 75 years and over | 17 mg |\n",
}


@pytest.fixture(scope="module")
def engine(models, tmp_path_factory):
    folder = tmp_path_factory.mktemp("handbooks")
    for name, text in DOCUMENTS.items():
        (folder / f"{name}.md").write_text(text)
    with engine_with(models, tmp_path_factory, folder) as engine:
        yield engine


def test_the_step_that_answers_leads_and_the_whole_procedure_follows(engine):
    reply = Chat(engine, role="clinician").say("How long do I cool a burn under water?")
    assert_answer(reply, "17 minutes", "gloves")
    assert all(step in reply.also[0].text for step in STEPS)


def test_a_handbook_is_not_taken_for_one_medicines_document(engine):
    assert_answer(Chat(engine, role="clinician").say("Naloxone dose for an overdose at Glastonbury?"), "3 mg")


def test_a_mixture_is_not_answered_from_another_with_the_same_ingredient(engine):
    reply = Chat(engine).say("Should co-codamol be stored in a locked cupboard?")
    assert {cited.document for cited in reply.passages} <= {"co-codamol"}


def test_a_father_is_offered_no_childs_ages(engine):
    reply = Chat(engine).say("What dose of tramadol can my dad have?")
    assert reply.follow_up.options == ("18 to under 75 years", "75 years or more")
