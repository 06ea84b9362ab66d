from dataclasses import replace
from html import unescape
from types import SimpleNamespace

import pytest

from bot import wording
from bot.cli.rendering import render_reply, terminal
from bot.console.templating import _TEMPLATES
from bot.protocol import reply_object
from bot.showing.highlights import quoted_spans
from bot.showing.text import as_text
from bot.showing.view import view_of
from bot.telegram import rendering, texts
from bot.telegram.layout import pack
from engine.answering.reply import Quote, Reply
from tests.showing.test_view import UK

DOSES = ("Age … 6 to 11 years … Evening … 5 ml", "Take 20 ml twice a day. (2.2)")
SIGNS = ("See a doctor if you have: … a fever", "Orvadex may make you sleepy.", "See a doctor if you have: … a rash")


def excerpt(library, branches=DOSES, **fields):
    quotes, cited = tuple(Quote(text, 0) for text in branches), library.cite("2.1 Children", "sleepy.")
    return Reply("no_answer", reason="unsure", excerpts=quotes, passages=(cited,), **fields)


def everywhere(reply, library):
    console = terminal()
    with console.capture() as captured:
        console.print(render_reply(reply, UK, library))
    page = _TEMPLATES.from_string(
        '{% import "reply.html" as shown with context %}{% call(_) shown.card(reply, library) %}{% endcall %}'
    )
    shown = (
        *pack(rendering.sections(reply, UK, library)),
        captured.get(),
        as_text(reply, UK, library),
        page.render(reply=reply, settings=SimpleNamespace(emergency=UK, practice=None), library=library),
    )
    return [" ".join(unescape(text).split()) for text in shown]


@pytest.mark.parametrize("role", ["patient", "clinician"])
@pytest.mark.parametrize("urgent", [None, "emergency"])
def test_the_doubt_comes_before_the_branches_and_each_has_its_heading(library, role, urgent):
    met = Quote("Orvadex may make you sleepy.", 0, met=True, fact="I drive")
    reply = excerpt(library, role=role, urgent=urgent, cautions=(met,))
    order = ["sleepy", "could not tell wh", wording.NO_DOSE_CHOSEN[role], "Children", "Evening: 5 ml", "Adults"]
    for text in everywhere(reply, library):
        places = [text.index(part) for part in (*order, "Take 20 ml")]
        assert places == sorted(places)
        assert ("pharmacist" in text) == (role == "patient" and not urgent)
    assert "could not tell wh" in reply_object(reply, UK)["notices"][bool(urgent)]


def test_no_branch_is_folded_or_stressed_or_called_this_dose(library):
    reply = excerpt(library, notes=("confirm_dose",))
    (markup,) = pack(rendering.sections(reply, UK, library))
    assert "<blockquote><i>Children</i>\nAge: 6 to 11 years\nEvening: 5 ml</blockquote>" in markup
    assert "<blockquote><i>Adults</i>\nTake 20 ml twice a day.</blockquote>" in markup
    assert wording.CONFIRM_ANY_DOSE in markup and "this dose" not in markup and "expandable" not in markup
    assert [button.label for button in rendering.buttons(reply, 1)] == [texts.HELPFUL, texts.NOT_HELPFUL]


def test_items_of_one_list_share_its_lead_in_and_nothing_is_said_of_doses(library):
    reply = excerpt(library, SIGNS)
    assert [*map(str, view_of(reply, library).branches)] == ["See a doctor if you have:\n• a fever\n• a rash", SIGNS[1]]
    assert "dose" not in wording.no_answer(reply, UK)


def test_cells_share_a_branch_only_if_they_share_a_row(library):
    cells = ("2 to 5 years … Morning … 5 ml", "6 to 11 years … Evening … 5 ml", "2 to 5 years … Evening … 2.5 ml")
    assert [*map(str, view_of(excerpt(library, [f"Age … {cell}" for cell in cells]), library).branches)] == [
        "Age: 2 to 5 years\nMorning: 5 ml\nEvening: 2.5 ml",
        "Age: 6 to 11 years\nEvening: 5 ml",
    ]


def test_without_its_branches_it_is_a_plain_decline(library):
    assert wording.no_answer(replace(excerpt(library), excerpts=()), UK) == wording.REASONS["not_covered"]


def test_its_branches_are_marked_in_their_passage(library):
    reply = excerpt(library, DOSES[1:])
    assert [reply.passages[0].text[start:end] for start, end in quoted_spans(reply, 0)] == [DOSES[1]]
