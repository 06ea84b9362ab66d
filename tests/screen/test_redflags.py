import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from engine.errors import DecTSupError
from engine.screen.redflags import RedFlags

FLAGS = RedFlags()


def raised(text, flags=FLAGS):
    return {rule.level for rule in flags.find(text).met} & {"emergency", "crisis"}


@pytest.mark.parametrize(
    "text",
    [
        "he is not breathing",
        "no fever, my chest feels crushed",
        "I don't feel well and my lips are blue",
        "not sure why but I am vomiting blood",
        "I have never had a headache like this, it came on in seconds",
        "I had a stent 2 years ago and I have crushing chest pain",
        "smoker for 30 years, crushing chest pain",
        "crushing chest pain, diabetic for years",
        "history of asthma, struggling to breathe",
        "A 3-day history of fever and a stiff neck.",
        "what are the signs of a stroke? my dad's face has drooped",
        "my dad is showing signs of a stroke",
        "should I call just in case, his speech is slurred",
        "we were watching a film and my wife collapsed",
        "I did a first aid course but now my son isn't breathing",
        "he no can breathe",
        "I had strep when pregnant, and my 3 week old has a fever",
        "my hernia is rock hard",
        "CAN’T BREATHE",
        "ｃａｎｔ ｂｒｅａｔｈｅ",
        "can't bre\u200bathe",
    ],
)
def test_a_present_sign_is_not_explained_away(text):
    assert raised(text) == {"emergency"}


@pytest.mark.parametrize(
    "text",
    [
        "no crushing chest pain",
        "no fever, stiff neck or slurred speech",
        "She denies fever, neck stiffness and vomiting blood.",
        "Slurred speech: no",
        "my lips are not blue",
        "I was vomiting blood two years ago",
        "Two years ago, I was vomiting blood.",
        "his speech has been slurred for years",
        "can aspirin cause vomiting blood",
        "what should I do if someone is choking",
        "for my first aid course: casualty not breathing, what comes first",
        "I can't breathe through my nose",
        "I'm killing myself at work",
        "I am not suicidal",
        "I don't want to die",
        "I used to self harm",
        "hay fever and a stiff neck",
        "stable angina, what is the dose",
        "my laptop is unresponsive",
        "I want the sneezing to stop forever",
        "what can I take so I don't wake up in the night",
        "I want to end things with my partner",
        "I burnt myself on the oven",
    ],
)
def test_a_sign_that_is_not_present_raises_nothing(text):
    assert raised(text) == set()


@pytest.mark.parametrize(
    "text", ["my throat's closing", "my throats closing", "Dad’s collapsed", "her face's drooping", "my son's choking"]
)
def test_a_contracted_noun_is_read_as_the_noun(text):
    assert raised(text) == {"emergency"}


def test_a_contracted_noun_is_quoted_as_typed_and_can_be_denied():
    assert [sign.words for sign in FLAGS.find("look, my throat's closing").told] == ["throat's closing"]
    assert raised("my throat's not closing") == set()


@pytest.mark.parametrize(
    ("alarming", "calm"),
    [
        ("his tracheostomy is blocked", "how do I clean a tracheostomy"),
        ("the blind cord got round her neck", "he was born and the cord was round his neck"),
        ("my toe has gone black", "I stubbed it and my toe has gone black"),
        ("my finger is hanging off", "my fingernail is hanging off"),
        ("a wasp stung the inside of my mouth", "a wasp stung my arm"),
        ("she bit into a washing capsule", "she bit into a crayon"),
        ("he fell through the ice", "he slipped on the ice"),
        ("I'm 27 weeks and the pains are every 4 minutes", "I'm 27 weeks and need a wee every 10 minutes"),
        ("gave the midazolam and it hasn't stopped", "how is midazolam stored"),
    ],
)
def test_an_emergency_is_told_from_its_near_miss(alarming, calm):
    assert (raised(alarming), raised(calm)) == ({"emergency"}, set())


@pytest.mark.parametrize("text", ["I've been suicidal for months", "sometimes I want to die", "i dont wanna live"])
def test_lasting_thoughts_of_suicide_are_a_crisis(text):
    assert raised(text) == {"crisis"}


@pytest.mark.parametrize("text", ["I burnt myself on the oven on purpose", "I deliberately cut myself at work"])
def test_a_deliberate_injury_is_never_taken_for_an_accident(text):
    assert raised(text) == {"crisis"}


@pytest.mark.parametrize(
    ("template", "alarming", "calm"),
    [
        ("my 5 week old has a temperature of {}", ["38", "38,2", "100.4F"], ["37.9", "100.3F"]),
        ("she is 5 weeks old and {}", ["38", "100.4"], ["37.9", "100.3"]),
        ("my {} old has a fever", ["12 week", "two month", "9 day"], ["13 week", "4 month", "2 year"]),
        ("sats {}% on air", ["91", "80"], ["92", "99"]),
        ("dizzy, BP {}", ["89/60", "70 over 40"], ["90/60", "120/80"]),
        ("I took {} paracetamol", ["10", "twenty"], ["2", "500 mg of", "1,000 mg of"]),
    ],
)
def test_numbers_count_on_the_right_side_of_their_bounds(template, alarming, calm):
    assert [value for value in alarming + calm if raised(template.format(value))] == alarming


def test_an_innocent_explanation_excuses_only_the_sign_beside_it():
    blocked = "My nose is blocked and I can't breathe. "
    assert raised(blocked) == set()
    assert raised(blocked + "We went to the shops and then came home. " * 5 + "Dad can't breathe.") == {"emergency"}


@pytest.mark.parametrize(
    ("sign", "look_alike", "real"),
    [
        ("drowsy", "there's wax coming out of it", "she's really out of it"),
        ("jaundice", "the phlegm has turned yellow", "my wee has gone dark and my eyes yellow"),
        ("sudden", "it didn't come on suddenly", "it came on suddenly"),
        ("allergen", "it's worse after eating", "it's worse after eating peanuts"),
        ("diarrhoea", "it runs down my leg", "he's got the runs"),
    ],
)
def test_a_look_alike_hides_only_its_own_words(sign, look_alike, real):
    assert sign not in FLAGS.find(look_alike).signs
    assert sign in FLAGS.find(real).signs and sign in FLAGS.find(f"{look_alike}. {real}").signs


def test_only_the_writer_s_own_wish_is_not_unconsciousness():
    assert raised("I want to go to sleep and not wake up") == {"crisis"}
    assert "emergency" in raised("he fell asleep and didn't wake up")


def test_every_sign_is_used_by_a_rule():
    used = {sign for rule in FLAGS.rules for condition in rule.conditions for sign in condition.signs}
    assert FLAGS.wordings.keys() - used == set()


@pytest.mark.parametrize(
    ("content", "named"),
    [
        ("rules: {emergency: {Test: [hicups]}}", "hicups"),
        ("look_alikes: {hicups: [hic jacet]}", "hicups"),
        ("signs: {hiccups: [$nowhere hic]}", "nowhere"),
    ],
)
def test_a_mistake_in_a_list_is_named(tmp_path, content, named):
    (tmp_path / "flags.yaml").write_text(content)
    with pytest.raises(DecTSupError, match=named):
        RedFlags(tmp_path)


@settings(max_examples=100, derandomize=True, deadline=None)
@given(st.text(), st.text())
def test_a_danger_sign_is_found_whatever_surrounds_it(before, after):
    assert "emergency" in raised(f"{before}. Now he is vomiting blood. {after}")
