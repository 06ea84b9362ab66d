from dataclasses import replace
from typing import get_args

from hypothesis import given
from hypothesis import settings as examples
from hypothesis import strategies as st

from bot import wording
from bot.telegram import rendering, texts
from bot.telegram.cards import keyboard
from bot.telegram.layout import pack
from bot.telegram.records import Card
from engine.answering.reply import Citation, Decline, FollowUp, Guiding, Note, Quote, Reply, Step
from engine.settings import EmergencySettings
from tests.telegram.rules import check_keyboard, check_text

UK = EmergencySettings("GB", None, None)
COUGH = Citation(
    "cough", "Cough", "When to get help", "The passage.", 0, 12, "https://example.org/?a=1&b=2", "NHS", "2017"
)
OTHER = Citation("ibuprofen", "Ibuprofen tablets", "Warnings", "Another passage.", 0, 16, "javascript:alert(1)")
ANSWER = Reply("answer", answer="See a GP if you … have had it for 3 weeks", passages=(COUGH, OTHER))


def html(reply):
    return pack(rendering.sections(reply, UK))


def shown(reply):
    return [check_text(message, "HTML", 4096) for message in html(reply)]


def test_every_field_is_shown_in_order():
    reply = replace(
        ANSWER,
        urgent="emergency",
        also=(Quote("Also this", 1),),
        notes=tuple(note for note in get_args(Note) if note not in ("side_by_side", *get_args(Guiding))),
        chain=(
            Step("premise", "for 3 weeks", 0, status="met", fact="a month"),
            Step("premise", "with blood", 0, status="not_met"),
            Step("premise", "in a child", 0, status="unknown"),
            Step("decision", "See a GP", 0),
        ),
        cautions=(Quote("Go now if breathless", 0),),
        follow_up=FollowUp("How old?", ("Child", "Adult")),
    )
    (text,) = shown(reply)
    expected = [
        "Call 999",
        "Cough\nWhen to get help\n\nSee a GP if you\nhave had it for 3 weeks\n\n",
        "Because\n✓ for 3 weeks (you said: a month)\n✗ with blood\n? in a child\n\n",
        "Also this (Ibuprofen tablets)",
        wording.NOTES["confirm_dose"],
        "Go now if breathless",
        "The passage.",
        "Source: Cough, NHS, 2017",
        "Source: Ibuprofen tablets, undated",
        wording.NOTES["sample"],
        "How old?",
    ]
    assert [text.index(part) for part in expected] == sorted(text.index(part) for part in expected)
    assert all(note in text for note in wording.notes(reply, UK))
    (markup,) = html(reply)
    assert "<b>Cough</b>" in markup and "<blockquote expandable>" in markup
    assert '<a href="https://example.org/?a=1&amp;b=2">' in markup and "javascript" not in markup


def test_every_reason_for_declining_says_something():
    for reason in set(get_args(Decline)) - {"unsure"}:
        (text,) = shown(Reply("no_answer", reason=reason, topics=("Cough",)))
        assert wording.REASONS[reason] in text and "Cough" in text


def test_caution_lists_are_set_out_as_lists_and_folded():
    lines = ["Get help if:", "you have a rash", "you feel faint"]
    cited = replace(COUGH, text="\n".join(lines))
    (markup,) = html(replace(ANSWER, cautions=(Quote(" … ".join(lines), 0),), passages=(cited,)))
    open_part, folded = markup.split("<blockquote expandable>")
    assert folded.startswith(f"<b>{wording.CAUTIONS}</b>\n" + "\n• ".join(lines)) and "rash" not in open_part


def test_cautions_stay_open_when_there_is_nothing_else():
    (markup,) = html(Reply("no_answer", reason="not_covered", passages=(COUGH,), cautions=(Quote("Rest", 0),)))
    assert "Rest" in markup and "expandable" not in markup


def test_a_question_back_shows_no_passage_that_might_be_taken_for_its_answer():
    (text,) = shown(Reply("follow_up", passages=(COUGH,), follow_up=FollowUp("How old?")))
    assert "Source: Cough" in text and COUGH.text not in text


def test_wide_options_are_spelled_out_and_tapped_in_full():
    options = ("Creatinine clearance of 30 mL/min or more, not on dialysis", "Less")
    reply = Reply("follow_up", follow_up=FollowUp("Which?", options))
    assert shown(reply) == [f"Which?\n1. {options[0]}\n2. Less"]
    assert [button.value[0] for button in rendering.buttons(reply, 1)] == [*options, "Not sure"]


def test_a_passage_too_long_for_a_message_is_left_out_whole():
    (text,) = shown(replace(ANSWER, passages=(replace(COUGH, text="a row\n" * 1000),)))
    assert texts.PASSAGE not in text and "a row" not in text


def test_an_answer_too_long_for_a_message_is_cut_between_its_pieces():
    pieces = [f"Step {number}. " + "Do this carefully. " * 20 + "End" for number in range(30)]
    messages = shown(replace(ANSWER, answer=" … ".join(pieces)))
    assert len(messages) > 2 and all(any(piece in message for message in messages) for piece in pieces)


WORDS = st.text(st.sampled_from("ab <>&\"'😀\n.é"), min_size=1, max_size=12).filter(str.strip)
QUOTES = st.builds(lambda words, times: words * times, WORDS, st.sampled_from([1, 3, 40, 140]))


@given(
    QUOTES,
    st.lists(QUOTES, max_size=12),
    st.lists(QUOTES, max_size=6),
    st.integers(0, 150),
    st.lists(QUOTES, max_size=4),
)
@examples(max_examples=30, deadline=None, derandomize=True)
def test_any_reply_obeys_telegram_and_keeps_each_quote_in_one_message(answer, cautions, passages, steps, options):
    reply = Reply(
        "answer",
        answer=answer,
        chain=(Step("premise", "<x>", 0, status="met", fact=answer * 9),) * steps,
        passages=(COUGH, *(replace(OTHER, document=text, text=text, title=text, url=text) for text in passages)),
        cautions=tuple(Quote(text, 0) for text in cautions),
        follow_up=FollowUp("Which?", tuple(options)),
    )
    messages = shown(reply)
    assert all(any(quote.strip() in message for message in messages) for quote in (answer, *cautions))
    rows = keyboard("0123456789abcdef", Card(tuple(rendering.buttons(reply, 1))))
    check_keyboard({"inline_keyboard": [[{"text": text, "callback_data": data} for text, data in row] for row in rows]})
