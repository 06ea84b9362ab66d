from dataclasses import replace

import pytest

from bot import wording
from bot.protocol import reply_object
from bot.showing.text import as_text
from bot.showing.view import view_of
from bot.telegram.layout import pack
from bot.telegram.rendering import sections
from engine.answering.reply import Quote, Reply, Step
from engine.settings import EmergencySettings

UK = EmergencySettings("GB", None, None)


def answer(library, text, **fields):
    return Reply("answer", answer=text, passages=(library.cite("1 USES", "sleepy."),), **fields)


@pytest.mark.parametrize(
    ("quote", "shown"),
    [
        ("Age … 6 to 11 years … Evening … 5 ml", "Age: 6 to 11 years\nEvening: 5 ml"),
        ("Age … Evening … 6 to 11 years … 5 ml", "Age: 6 to 11 years\nEvening: 5 ml"),
        (
            "Age … 6 to 11 years … Evening … 5 ml … Morning … 5 ml",
            "Age: 6 to 11 years\nEvening: 5 ml\nMorning: 5 ml",
        ),
        ("2.2 Adults … Take 20 ml twice a day. (2.2)", "Adults\nTake 20 ml twice a day."),
        ("To take it: … Fill the cup. … Rinse the cup.", "To take it:\n2. Fill the cup.\n3. Rinse the cup."),
        (
            "See a doctor if you have: … swelling of: … the lips … a fever",
            "See a doctor if you have:\n• swelling of:\n   – the lips\n• a fever",
        ),
        ("Orvadex may … sleepy.", "Orvadex may … sleepy."),
    ],
)
def test_a_quote_is_set_out_as_its_document_is(library, quote, shown):
    assert str(view_of(answer(library, quote), library).answer) == shown


def test_a_passage_that_has_left_the_library_is_still_shown(library):
    reply = answer(library, "Age … 6 to 11 years … Evening … 5 ml")
    library.document = replace(library.document, text="Other words")
    assert str(view_of(reply, library).answer) == "Age\n6 to 11 years\nEvening\n5 ml"


def test_only_tested_premises_are_given_as_reasons_and_no_line_comes_twice(library):
    chain = (
        Step("premise", "Night cough", 0, "condition", "met", "coughs at night"),
        Step("premise", "Wheeze", 0, "condition", "unknown"),
        Step("premise", "2.1 Children", 0, "condition", "met", "my son"),
        Step("premise", "2 to 5 years", 0, "condition", "met", "aged 3"),
        Step("premise", "Evening", 0, "topic"),
        Step("decision", "2.5 ml", 0),
    )
    assert as_text(answer(library, "Age … 2 to 5 years … Evening … 2.5 ml", chain=chain), UK, library) == (
        "Orvadex syrup\n\n✓ Age: 2 to 5 years (you said: aged 3)\nEvening: 2.5 ml\n\n"
        "Because:\n✓ Night cough (you said: coughs at night)\n? Wheeze\n✓ Children (you said: my son)\n\n"
        "Source: Orvadex syrup, March 2024"
    )


def test_an_unknown_heading_is_never_given_as_a_reason(library):
    chain = (Step("premise", "2.2 Adults", 0, "condition", "unknown"),)
    text = as_text(answer(library, "Take 20 ml twice a day. (2.2)", chain=chain), UK, library)
    assert f"{wording.UNCHECKED}:\n? Adults" in text and wording.BECAUSE not in text


def test_a_limit_stays_open_under_its_own_heading_and_other_cautions_fold(library):
    limit, other = "Do not give more than 10 ml a day [see Warnings (3)].", "Orvadex may make you sleepy."
    reply = answer(library, "Take 20 ml twice a day. (2.2)", cautions=(Quote(other, 0), Quote(limit, 0)))
    (markup,) = pack(sections(reply, UK, library))
    open_part, folded = markup.split("<blockquote expandable>")
    assert "<b>Limits</b>\n<i>Children</i>\nDo not give more than 10 ml a day." in open_part
    assert other not in open_part and other in folded
    assert "• Age: 6 to 11 years\n   Morning: 5 ml\n   Evening: 5 ml" in folded
    assert not any(signpost in markup for signpost in ("2.2", "(3)", ".md", " … "))


@pytest.mark.parametrize(("due", "is_said"), [("2020-06-01", True), ("2999", False), (None, False)])
def test_a_review_date_that_has_passed_is_said(library, due, is_said):
    library.document = replace(library.document, review_date=due)
    reply = answer(library, "Orvadex eases a cough. (1)")
    shown = (as_text(reply, UK, library), *pack(sections(reply, UK, library)), str(reply_object(reply, UK, library)))
    assert ["is past its review date (1 June 2020)" in text for text in shown] == [is_said] * 3


def test_branches_side_by_side_are_equals(library):
    first, second = "Age … 2 to 5 years … Evening … 2.5 ml", "Age … 6 to 11 years … Evening … 5 ml"
    view = view_of(answer(library, first, also=(Quote(second, 0),), notes=("side_by_side",)), library)
    assert (view.answer, len(view.branches), view.under) == (None, 2, "Children")


def test_a_score_is_shown_item_by_item_with_its_total(library):
    chain = (
        Step("premise", "Fever", 0, "condition", "met", "39.5", points=2),
        Step("premise", "Cough", 0, "condition", "not_met", "no cough"),
        Step("premise", "Rash", 0, "condition", "met", "spots", points=1),
        Step("premise", "Score 3 or more", 0, "condition", "met", "39.5, spots", points=3),
    )
    text = as_text(answer(library, "Take 20 ml twice a day. (2.2)", chain=chain), UK, library)
    assert "✓ Fever (2 points; you said: 39.5)\n✗ Cough (you said: no cough)\n✓ Rash (1 point; you said: spots)" in text
    assert "✓ Score 3 or more (total: 3 points)" in text
