from collections import defaultdict

import pytest

from engine.concepts.mentions import key_of, named_in
from engine.concepts.vocabulary import FOLDER, concept, concepts
from engine.language.lists import read


def names(text):
    return [mention.concept for mention in named_in(text)]


def test_no_wording_has_two_meanings_and_no_concept_two_entries():
    meanings = defaultdict(set)
    for each in concepts().values():
        for wording in each.wordings + each.doubtful:
            meanings[key_of(wording)].add(each.name)
    assert {key: found for key, found in meanings.items() if len(found) > 1 or not key} == {}
    assert sum(len(read(file, dict)) for file in FOLDER.glob("*/*.yaml")) == len(concepts())


def test_every_implied_concept_exists():
    implied = {row[-1] for rows in read(FOLDER / "implied.yaml", dict).values() for row in rows}
    assert implied <= concepts().keys()


def test_it_has_over_a_thousand_medicines_with_their_classes():
    medicines = [each for each in concepts().values() if each.ingredients == (each.name.lower(),)]
    assert len([each for each in medicines if len(each.above) > 1]) > 1000


@pytest.mark.parametrize(
    ("said", "written"),
    [
        ("Zestril", "ACE inhibitors"),
        ("Nurofen", "NSAIDs"),
        ("Eliquis", "anticoagulants"),
        ("Biaxin", "strong CYP3A4 inhibitors"),
        ("sotalol", "drugs that prolong the QT interval"),
        ("Percocet", "paracetamol"),
        ("on dialysis", "severe renal impairment"),
        ("cirrhosis", "liver problems"),
        ("passed out", "fainting"),
        ("HFrEF", "heart failure"),
    ],
)
def test_a_persons_words_meet_a_documents(said, written):
    ((own,), (theirs,)) = names(said), names(written)
    assert theirs in concept(own).above


@pytest.mark.parametrize(
    ("one", "other"),
    [
        ("citalopram", "escitalopram"),
        ("valacyclovir", "acyclovir"),
        ("depression", "CNS depressants"),
        ("HIV", "hives"),
    ],
)
def test_look_alikes_stay_apart(one, other):
    assert names(other)[0] not in concept(names(one)[0]).above


def test_a_list_may_share_its_last_word():
    assert {"heart problem", "liver disease", "kidney disease"} <= set(names("heart, kidney, or liver problems"))


def test_a_list_may_share_several_words():
    assert names("chronic or active liver disease") == ["chronic liver disease", "active liver disease"]
    assert names("severe or moderate renal impairment")[0] == names("severe renal impairment")[0]


def test_short_capitals_are_not_everyday_words():
    assert names("it hit me all at once, as I said") == []
