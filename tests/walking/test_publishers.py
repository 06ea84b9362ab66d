"""Whose guidance answers. The documents are invented, and are no medical advice."""

import pytest

from engine.api import Engine
from engine.documents.reading import read_paths
from engine.library.importing import add_documents
from engine.question.publishers import publishers_asked_for
from engine.settings import load_settings
from tests.answering.talking import Chat, assert_answer

NATIONAL = """# NICE guideline: cellulitis in adults

## Treatment

For cellulitis, give flucloxacillin 500 mg four times daily.

## Follow-up

Review the patient after 48 hours.

## Prevention

Advise people with recurrent cellulitis to moisturise the skin of their legs every day.
"""
LOCAL = """# Ward guide to cellulitis

## Treatment

For cellulitis, give flucloxacillin 1 g four times daily.

## Follow-up

Review the patient after 48 hours.
"""


@pytest.fixture(scope="module")
def engine(models, tmp_path_factory):
    folder = tmp_path_factory.mktemp("guidance")
    settings = load_settings(home=folder / "home")
    for name, text in (("national", NATIONAL), ("ward", LOCAL)):
        (folder / f"{name}.md").write_text(text)
        add_documents(settings, read_paths([folder / f"{name}.md"]), local=name == "ward")
    with Engine(settings, models=models) as engine:
        yield engine


def ask(engine, text):
    return Chat(engine, role="clinician").say(text)


def test_local_guidance_wins_and_the_difference_is_shown(engine):
    reply = ask(engine, "Flucloxacillin dose for cellulitis?")
    assert_answer(reply, "1 g four times", "500 mg")
    assert "local_first" in reply.notes and "500 mg" in reply.also[0].text


def test_guidance_that_agrees_is_not_repeated(engine):
    reply = ask(engine, "When should I review a patient with cellulitis?")
    assert reply.passages[0].document == "ward" and "48 hours" in reply.answer and not reply.also


def test_national_guidance_answers_where_local_is_silent(engine):
    assert_answer(ask(engine, "How can recurrent cellulitis be prevented?"), "moisturise")


@pytest.mark.parametrize(("whose", "dose"), [("our protocol", "1 g"), ("NICE", "500 mg")])
def test_a_named_source_limits_the_search(engine, whose, dose):
    reply = ask(engine, f"What does {whose} say the flucloxacillin dose is for cellulitis?")
    assert dose in reply.answer and not reply.also and not reply.notes


def test_a_source_that_the_library_lacks_is_said_to_be_missing(engine):
    assert "other_source" in ask(engine, "What flucloxacillin dose does the CDC recommend for cellulitis?").notes


@pytest.mark.parametrize(
    "text", ["who should not take it?", "is it nice to say so?", "our son has a cough", "NHS number"]
)
def test_everyday_words_name_no_source(text):
    assert not publishers_asked_for(text)
