import pytest

from engine.language.generalisation import phrases, similarity


@pytest.fixture
def score(parse):
    return lambda question, path: similarity(phrases(parse(question).doc), phrases(parse(path).doc))


def test_lemmas_count_for_more_than_parts_of_speech_and_those_for_more_than_nothing(score):
    paths = ["You get severe headaches.", "You get mild headaches.", "You get headaches.", "Wash the cut."]
    same, other_adjective, bare, unrelated = (score("I get a severe headache", path) for path in paths)
    assert 1 == same > other_adjective > bare > unrelated == 0


def test_the_same_words_count_for_more_in_the_same_phrase(score):
    question = "I have a dry cough"
    assert score(question, "You have a dry cough and red skin.") > score(question, "You have dry skin and a bad cough.")


def test_nothing_matches_no_phrases():
    assert similarity("", "ncough") == similarity("ncough", "") == 0
