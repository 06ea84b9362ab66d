import pytest

from engine.errors import DecTSupError
from engine.journal.actions import Correction
from tests.assembly.conftest import ask
from tests.corrections.conftest import decide, logged

CALM = "If your nosebleed stops within 20 minutes, you do not need to go to hospital."
GRANULES = "Adults can take one 500 mg sachet of granules every 6 hours.\n\nThe granules must not be put in hot drinks."


def test_a_passage_gives_way_to_its_subjects_referral(engine):
    question = "My nosebleed {}, do I need to go to hospital?".format
    decide(
        engine, Correction("supply", logged(engine, question("stopped after 10 minutes")), text=CALM, about="nosebleed")
    )
    assert ask(engine, question("stopped after 5 minutes")).answer == CALM
    assert "Go to A&E" in ask(engine, question("has lasted 40 minutes")).answer
    assert "Go to A&E" in ask(engine, question("stopped after 10 minutes but I feel faint")).answer


def test_a_passage_is_shown_whole_and_only_for_its_medicine(engine):
    question = "I am an adult. How many sachets of {} granules can I take?".format
    decide(engine, Correction("supply", logged(engine, question("paracetamol")), text=GRANULES, about="paracetamol"))
    reply = ask(engine, question("paracetamol"))
    assert "500 mg sachet" in reply.answer and "hot drinks" in reply.answer
    assert ask(engine, question("codeine")).kind == "no_answer"


def test_no_line_of_a_passage_brings_a_child_its_dose_for_adults(engine):
    text = "Adults can take 1 g every 6 hours.\n\nDo not take more than 4 g in 24 hours."
    written = decide(engine, Correction("supply", text=text, title="Metamizole"))
    question = "how much metamizole can {} take".format
    assert "1 g every 6 hours" in ask(engine, question("an adult")).answer
    child = ask(engine, question("my 3 year old"))
    assert child.kind == "no_answer" and not (child.excerpts or child.cautions)
    decide(engine, Correction("edit", document=written.document, text=f"{text}\n\nDo not give it to children under 6."))
    child = ask(engine, question("my 3 year old"))
    assert "Do not give it to children under 6" in child.answer and "1 g" not in child.answer
    decide(engine, Correction("edit", document=written.document, text=f"Children aged 2 to 5 take 250 mg.\n\n{text}"))
    assert "1 g every 6 hours" in ask(engine, question("an adult")).answer
    assert "250 mg" in ask(engine, question("my 3 year old")).answer


@pytest.mark.parametrize(
    ("message", "fields"),
    [
        ("heading alone", {"text": "## Dose", "about": "paracetamol"}),
        ("needs its medicine", {"text": GRANULES, "title": "Pain relief"}),
        ("needs a title", {"text": CALM}),
    ],
)
def test_a_passage_without_substance_or_subject_is_refused(engine, message, fields):
    for attempt in (engine.review.preview, lambda correction: decide(engine, correction)):
        with pytest.raises(DecTSupError, match=message):
            attempt(Correction("supply", **fields))


def test_a_passage_is_edited_and_withdrawn_and_each_version_can_be_undone_and_redone(engine):
    review, question = engine.review, "Can I swim after a nosebleed?"
    first, second = "Do not swim for 2 dyas after a nosebleed.", "Do not swim for 2 days after a nosebleed."
    written = decide(engine, Correction("supply", logged(engine, question), text=first, about="nosebleed"))
    edited = decide(engine, Correction("edit", document=written.document, text=second), "Two")
    reply = ask(engine, question)
    assert (reply.answer, reply.passages[0].source) == (second, "Written by Two")
    withdrawn = decide(engine, Correction("withdraw", document=written.document))
    assert "swim" not in (ask(engine, question).answer or "") and review.passage(written.document).withdrawn
    assert [each.status for each in review.describe_all([written, edited])] == ["Withdrawn by decision 3 of One"] * 2
    with pytest.raises(DecTSupError, match="Undo action 3 first"):
        review.undo(written.id, operator="One")
    for step, action, text in (
        (review.undo, withdrawn, second),
        (review.undo, edited, first),
        (review.undo, written, None),
        (review.redo, written, first),
        (review.redo, edited, second),
    ):
        step(action.id, operator="One")
        entry = engine.library.entry(written.document)
        assert (entry and engine.library.compiled(entry.id).document.text.strip()) == text
    assert [version.text for version in review.passage(written.document).versions] == [first, second, second]


@pytest.mark.parametrize("is_for_a_question", [True, False])
def test_a_newer_passage_overrules_not_answerable_and_says_so(engine, is_for_a_question):
    earlier, later = "Can I swim after a nosebleed?", "Can I go swimming after a nosebleed?"
    decide(engine, Correction("unanswerable", logged(engine, earlier)))
    entries = logged(engine, later) if is_for_a_question else ()
    passage = Correction("supply", entries, text="Do not swim for 2 days.", about="nosebleed")
    preview = engine.review.preview(passage)
    assert "takes the place of decision 1, in which One marked" in preview.notes[0]
    assert [each.question for each in preview.logged] == [earlier]
    decide(engine, passage)
    assert {ask(engine, question).answer for question in (earlier, later)} == {"Do not swim for 2 days."}
