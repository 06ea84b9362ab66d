import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from engine.language.scope import Scope
from engine.screen.excess import too_many
from engine.screen.tablets import doses_in


def is_too_many(text):
    return bool(too_many([dose for _, dose in doses_in(Scope(text))]))


@pytest.mark.parametrize(
    "text",
    [
        "I took 40 metformin tablets",
        "I took 30 kortivane tablets",
        "swallowed twenty of my Zestril",
        "I've taken about 30 of them",
        "took maybe 12 sleeping pills",
        "I took 20 x 500mg paracetamol",
        "I took 16 paracetamol 500mg tablets",
        "I've had 7 paracetamol in 3 hours",
        "I've taken 8 paracetamol today and 2 Lemsip",
        "I've had 8 paracetamol today plus cold sachets",
        "I took two paracetamol and six more later",
        "I have taken 40 paracetamol in 2 days",
        "I took 20 amitriptyline last night",
        "I took 20 codeine for a pain I've had for days",
        "I took 25 tramadol, should I worry?",
        "I took 20 ibuprofen instead of 2",
        "my brother took too many Norco",
        "I took two paracetamol. Then six more a bit later",
        "I took some paracetamol. About 20 of them",
        "I took 15 diazepam tablets with vodka",
        "took 50 sertraline tablets",
        "took 50 sertraline",
        "took all my 50 sertraline",
        "took my 28 sertraline",
        "took my 20 paracetamol",
        "took 50 sertraline because life is hell every day",
        "took twenty five paracetamol",
        "I took a dozen co-codamol",
        "I took 30 or so amitriptyline",
        "took 10-12 diazepam",
        "took 10g of paracetamol",
        "took 2g of paracetamol, then another 2g and 2g more",
        "I've had 7 paracetamol in the last hour",
        "I drank 200 ml of oramorph",
        "she drank 8 tablespoons of benadryl",
    ],
)
def test_too_many(text):
    assert is_too_many(text)


@pytest.mark.parametrize(
    "text",
    [
        "I took 2 paracetamol 500mg tablets at 10 and 2 more at 4",
        "I've had 6 paracetamol in 8 hours",
        "I've taken 10 x 325mg Tylenol today",
        "I've had 8 paracetamol today, can I have a Lemsip?",
        "I've had 8 paracetamol and 6 ibuprofen today",
        "I took 8 prednisolone tablets",
        "I have taken 30 paracetamol over the last two weeks",
        "I took 8 paracetamol a day for a week",
        "I took 500 metformin this morning",
        "I took 28 tablets back to the pharmacy",
        "the doctor gave me 56 tablets",
        "can 10 tablets be taken in a day",
        "what if I took 20 paracetamol",
        "I haven't taken 20 tablets",
        "I took 30 paracetamol two years ago",
        "I took my dog to the vet, and 20 tablets are left",
        "I took 2 paracetamol and it lasted 12 more hours",
        "I took 400 mg ibuprofen",
        "I took my tablets 30 minutes ago",
        "I took 1 of the 28 tablets",
        "I had 20 tablets in the box and took one",
        "took my 50 sertraline this morning",
        "took 100 sertraline as usual",
        "I took 7.5 zopiclone",
        "I took 30ml of gaviscon",
        "drank 125ml movicol",
        "I drank 500ml of water with my paracetamol",
        "had 20 units of insulin",
    ],
)
def test_not_too_many(text):
    assert not is_too_many(text)


PIECES = "took then another more ½ half 20 2.5 10-12 x mg g ml of my tablets sertraline in a few hours İ , . / over"


@settings(max_examples=300, derandomize=True, deadline=None)
@given(st.lists(st.sampled_from(PIECES.split()), max_size=10))
def test_a_dose_is_told_in_the_person_s_own_words(pieces):
    text = " ".join(pieces)
    assert all(dose.words and dose.words in text for _, dose in doses_in(Scope(text), goes_on=True))
