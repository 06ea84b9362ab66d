"""What was asked last counts, though the story so far is of a neighbouring branch."""

import pytest

from tests.answering.talking import Chat, assert_answer, engine_with

LEAFLET = """# Velbronate tablets

## How to take Velbronate

The usual dose is one tablet each day.

If you have moderate kidney problems, take one tablet every other day.

If you have severe kidney problems, take one tablet each week.

### If you take more Velbronate than you should

If you take too many tablets, go to hospital straight away. Do not make yourself sick.

### If you forget to take Velbronate

If you forget a tablet, skip the missed dose. Then carry on as usual the next day.
"""


@pytest.fixture(scope="module")
def engine(models, tmp_path_factory):
    leaflet = tmp_path_factory.mktemp("leaflets") / "velbronate.md"
    leaflet.write_text(LEAFLET)
    with engine_with(models, tmp_path_factory, leaflet) as engine:
        yield engine


@pytest.mark.parametrize("message", ["severe?", "and severe", "what about severe"])
def test_another_grade_takes_the_place_of_the_first(consult, message):
    assert_answer(consult("Velbronate dose in moderate renal impairment?", message), "each week", "every other day")


def test_too_many_tablets_after_a_missed_one_are_an_overdose(engine):
    reply = Chat(engine).say(
        "I forgot my velbronate yesterday, what do I do?",
        "oh no i took tomorrows and an extra one as well. should i make myself sick",
    )
    assert_answer(reply, "Do not make yourself sick", "carry on")
