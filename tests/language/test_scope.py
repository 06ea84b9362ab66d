import re

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from engine.language import scope
from engine.language.scope import Scope, polarity


def statuses(marked):
    """Of each phrase in square brackets."""
    reader = Scope(re.sub(r"[\[\]]", "", marked))
    spans = [(m.start() - 2 * n, m.end() - 2 * n - 2) for n, m in enumerate(re.finditer(r"\[.*?\]", marked))]
    return [reader.status_at(*span)[0] for span in spans]


@pytest.mark.parametrize(
    "text",
    [
        "I have no [cough]",
        "no [fever], [rash] or [chest pain]",
        "no pain in the chest or [shortness of breath]",
        "I'm not allergic to [penicillin]",
        "she doesn't take [warfarin]",
        "I'm not on any [blood thinners]",
        "never been diagnosed with [asthma]",
        "I don't drink [alcohol]",
        "no h/o [seizures]",
        "denies [fever], [chills] and [night sweats]",
        "[HIV] -ve, [hep B] neg.",
        "-ve for [malaria]",
        "[LFTs] nl",
        "[Chest pain]: no",
        "[PE] ruled out",
        "the scan ruled out a [clot]",
        "[ulcer] or [asthma] history none",
        "[pregnancy] test was negative",
        "negative [pregnancy] test",
        "non-[smoker]",
        "nothing wrong with my [heart]",
        "[chest pain] free",
        "no longer [pregnant]",
    ],
)
def test_these_are_denied(text):
    assert set(statuses(text)) == {"denied"}


@pytest.mark.parametrize(
    "text",
    [
        "There is no change in my [cough]",
        "no improvement in [cough]",
        "no confusion, [urea] 11, [BP] 98/56",
        "no blood in the [diarrhoea]",
        "I not only have a [cough] but a [rash] too",
        "I can't get rid of my [cough]",
        "My [cough] has not gone away",
        "I have never had a [cough] this bad",
        "I can't rule out that I am [pregnant]",
        "[PE] not ruled out",
        "[PE] needs to be ruled out",
        "not sure if [pregnant]",
        "I wouldn't say I'm not [depressed]",
        "it's not that I don't have [pain]",
        "I'm never without a [headache]",
        "can't climb stairs without [chest pain]",
        "I'm not [pain] free",
        "no problems except a [stomach ulcer]",
        "nothing wrong apart from [asthma]",
        "no illnesses besides [diabetes]",
        "I haven't taken my [warfarin] today",
        "I didn't mention [asthma] or [gout]",
        "no problems with [warfarin]",
        "no allergies, on [warfarin] or something like it",
        "no allergies, [ibuprofen] or [paracetamol]?",
        "denies alcohol, takes [lithium]",
        "on [warfarin] INR nl",
        "[HIV] +ve",
        "is [duloxetine] gluten free",
        "No, [chest pain] or something like it",
        "no fever, just a [cough]",
        "[Pregnant]: no idea",
    ],
)
def test_these_are_not(text):
    assert "denied" not in statuses(text)


PIECES = (
    "fever rash cough chest pain I have is was : , . or and has away out for with w/o -ve neg wnl don't isn't no not "
    "never none nil absent free denies gone resolved ruled excluded non smoker nothing wrong heart without neither zero"
)


@settings(max_examples=400, derandomize=True, deadline=None)
@given(st.lists(st.sampled_from(PIECES.split()), max_size=5).map(" ".join))
def test_no_denial_is_lost_by_skipping_a_text_without_a_denying_word(text):
    if any(word.startswith("denied:") for word in Scope(text).marked_words()):
        assert not scope._denying_words().isdisjoint(scope.words(text))


def test_a_text_without_a_denial_affirms_all_its_terms():
    assert polarity("severe renal impairment") == ({"sever", "renal", "impair"}, set())
