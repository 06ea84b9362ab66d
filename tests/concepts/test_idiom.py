import pytest

from engine.concepts.idiom import choices, idiom, patterns_of
from engine.concepts.mentions import finder, key_of, keys_of
from engine.concepts.vocabulary import concepts
from engine.errors import DecTSupError
from tests.concepts.test_vocabulary import names


def test_a_pattern_stands_for_every_choice_at_every_place():
    assert set(keys_of("ear keep| ringing|buzzing")) == {
        key_of(wording) for wording in ("ear ringing", "ear buzzing", "ear keeps ringing", "ear keeps buzzing")
    }
    assert choices("$side|around|") == ["left", "right", "both", "around", ""]


def test_an_unknown_list_or_sign_is_refused():
    with pytest.raises(DecTSupError, match="'vary'"):
        keys_of("$vary sore")
    with pytest.raises(DecTSupError, match="'ache'"):
        patterns_of("ache", "knee")


@pytest.mark.parametrize(
    ("said", "name"),
    [
        ("my heel is playing up", "heel pain"),
        ("a pain in my left shoulder", "shoulder pain"),
        ("her eyelids are a bit puffy", "swollen eyes"),
        ("a lump under my armpit", "armpit lump"),
        ("it stings when I wee", "painful urination"),
        ("he can't keep water down", "persistent vomiting"),
        ("a dog bit my hand", "animal bite"),
        ("a coughing fit", "cough"),
    ],
)
def test_lay_idiom_names_its_concept(said, name):
    assert names(said) == [name]


@pytest.mark.parametrize(
    "said", ["it is driving me mad", "otherwise fit and well", "keep at room temperature", "I need a sick note"]
)
def test_a_figure_of_speech_names_nothing(said):
    assert not list(finder().find(said))


def test_a_figure_is_no_known_wording():
    assert not finder().knows("worried sick")


@pytest.mark.parametrize(
    ("said", "name"),
    [("my baby has a fever", "fever"), ("he keeps fitting", "seizure"), ("if you have a cold call us", "common cold")],
)
def test_no_figure_hides_plain_speech(said, name):
    assert name in [mention.concept for mention in finder().find(said)]


@pytest.mark.parametrize("said", ["I am scared", "I saw Dr Diaz", "her baby teeth", "ear plugs"])
def test_everyday_words_name_no_complaint(said):
    assert not {"scar tissue", "diazepam", "cutting teeth", "blocked ear"} & set(names(said))


def test_but_is_no_part_of_the_body():
    assert names("small but itchy") == ["itching"]


def test_no_pattern_is_one_word_or_has_two_meanings():
    """A single word is listed, where it is seen, and is never what is left of a pattern."""
    meanings = {}
    patterns = [(figure, "") for figure in idiom().figures]
    patterns += [(pattern, each.name) for each in concepts().values() for pattern in each.patterns]
    for pattern, name in patterns:
        for key in keys_of(pattern):
            meanings.setdefault(key, set()).add(name)
    assert {key: found for key, found in meanings.items() if len(key) < 2 or len(found) > 1} == {}


def test_a_colour_alone_names_no_sign():
    assert not {"jaundice", "blue skin or lips"} & set(names("yellow crusts and a blue tablet"))
    assert "jaundice" in names("she's gone yellow")
