"""A dose is for one form, and one of several like branches is not given to someone who has not said which."""

import pytest

from engine.answering.finding.candidates import Candidate
from engine.answering.walking.follow_up import Split
from engine.answering.walking.unknowns import unknowns_of
from engine.case.replies import CHOICE
from engine.documents.model import Product
from tests.answering.talking import Chat, assert_answer, assert_asks, engine_with, shown
from tests.library.building import document

DOSE = "The recommended dose of tarvoxacin is 350 mg twice daily."
SCALDS = """# Kettle scald guide

## Dressing a scald

| Depth | Dressing |
|---|---|
| Surface | Plain moisturiser 4 times a day |
| Blistered | Paraffin gauze, changed every 2 days |
| Charred | Cling film, changed every 6 hours |

## Pain relief

| Medicine | Calm | Agitated |
|---|---|---|
| Ketamine | 30 mg | 55 mg |
| Morphine | 4 mg | 7 mg |

## Midazolam

| Setting | Dose |
|---|---|
| Roadside | 3 mg |
| Theatre | 8 mg |

## Codeine

| Medicine | Usual dose | Maximum dose |
|---|---|---|
| Codeine | 15 mg | 45 mg |

## Recovery

### Usual care

Give 2 litres of fluid a day.

### Going home

Give 1 litre of fluid before leaving.
"""


@pytest.fixture(scope="module")
def engine(models, tmp_path_factory):
    guide = tmp_path_factory.mktemp("guides") / "scalds.md"
    guide.write_text(SCALDS)
    label = document("tarvoxacin", DOSE, product=Product("Tarvoxacin", ("tarvoxacin",), "tablet", "oral"))
    with engine_with(models, tmp_path_factory, [guide, label]) as engine:
        yield engine


@pytest.mark.parametrize("form", ["IV tarvoxacin", "tarvoxacin eye drops", "tarvoxacin ear drops", "tarvoxacin syrup"])
def test_the_tablets_dose_is_not_shown_for_another_form(consult, form):
    reply = consult(f"What is the dose of {form}?")
    assert reply.reason == "not_covered"
    assert "350 mg" not in shown(reply)


@pytest.mark.parametrize(
    "question",
    [
        "What is the dose of oral tarvoxacin?",
        "What is the dose of tarvoxacin capsules?",
        "She is on IV heparin. What is the dose of tarvoxacin?",
    ],
)
def test_its_own_form_or_another_medicines_route_is_no_bar(consult, question):
    assert "350 mg" in shown(consult(question))


def options(engine, question, words):
    """Of the worded choice that the branch with these words hangs on."""
    source = Chat(engine, role="clinician").trace(question).sources[0]
    pool = [Candidate(source, row) for row in range(len(source.compiled.paths))]
    branch = next(each for each in pool if words in each.last_piece)
    near = sorted(pool, key=lambda each: abs(each.row - branch.row))
    return [Split(branch, each).follow_up.options for each in unknowns_of(branch, near) if each.measure == CHOICE]


def test_like_branches_part_at_a_row_or_a_column(engine):
    assert options(engine, "Which dressing for a scald?", "gauze") == [("Surface", "Blistered", "Charred")]
    assert options(engine, "Ketamine dose for a scald?", "55 mg") == [("Calm", "Agitated")]


def test_nothing_is_left_to_choose_once_their_words_name_a_branch(engine):
    assert not options(engine, "Which dressing for a blistered scald?", "gauze")
    assert not options(engine, "Ketamine dose for a scald, agitated?", "55 mg")


def test_unrelated_headings_and_the_aspects_of_a_dose_are_no_choice(engine):
    assert not options(engine, "Codeine for a scald?", "15 mg")
    assert not options(engine, "How much fluid for a scald?", "2 litres")


def test_the_choice_is_asked_for_and_its_tap_gives_the_branch(consult):
    assert_asks(consult("Midazolam dose for a scald?"), "roadside")
    assert_answer(consult("Theatre"), "8 mg", "3 mg")
