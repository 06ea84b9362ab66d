import json

import pytest

from bot import wording
from bot.cli.rendering import render_passages, render_reply, terminal
from bot.showing.highlights import quoted_spans, shown_passages
from engine.answering.reply import Citation, FollowUp, Quote, Reply, Step
from engine.errors import DecTSupError

COLD = "How long does a cold last?"
NEEDS_AGE = "How much paracetamol can I give my child?"


def test_an_answer_shows_its_source_and_reaches_the_log(dectsup):
    out = dectsup("ask", COLD, "--passages").out
    assert "Common cold" in out and wording.NOTES["sample"] in out
    entry = json.loads(dectsup("log", "--json").out)
    assert (entry["question"], entry["kind"], entry["channel"]) == (COLD, "answer", "terminal")


def test_json_has_the_fixed_fields_and_the_notices(dectsup):
    reply = json.loads(dectsup("ask", "--json", COLD).out)
    assert {"kind", "urgent", "answer", "chain", "passages", "cautions", "follow_up", "confidence"} <= reply.keys()
    assert reply["notices"] == [wording.NOTES["sample"]]


def test_each_bad_line_gets_an_error_and_the_next_is_served(dectsup):
    bad = [b"{", b"", b"[]", b'{"text": 1}', b'{"text": " "}', b'{"text": "a", "role": "vet"}', b'{"text": "\xff"}']
    bad += [b'{"text": "\\ud800"}', b'{"text": "a", "b": ' + b"[" * 100_000]
    good = json.dumps({"text": COLD, "chat": 5, "role": None, "extra": 1}).encode()
    ran = dectsup("ask", "--jsonl", typed=b"\r\n".join([b"\xef\xbb\xbf" + good, *bad, good]))
    replies = [json.loads(line) for line in ran.out.splitlines()]
    assert [reply["kind"] for reply in replies] == ["answer", *["error"] * len(bad), "answer"]
    assert all(reply["message"] for reply in replies[1:-1])
    assert (ran.status, "Traceback" in ran.err) == (0, False)


@pytest.mark.parametrize(
    ("arguments", "message"),
    [
        (["ask", " "], "question is empty"),
        (["ask"], "question is empty"),
        (["ask", "--jsonl", COLD], "standard input"),
        (["--config", "missing.yaml", "ask", COLD], "missing.yaml"),
        (["--home", __file__, "log"], "is a file"),
        (["eval", "missing.jsonl"], "missing.jsonl"),
    ],
)
def test_bad_input_gets_one_line(dectsup, arguments, message):
    ran = dectsup(*arguments)
    assert (ran.status, ran.out, len(ran.err.splitlines())) == (1, "", 1)
    assert message in ran.err


def test_chat_is_the_default_and_a_letter_picks_an_option(dectsup, journal):
    out = dectsup(typed=f"{NEEDS_AGE}\nb\n/passages\n/new\n/role\n/nonsense\n".encode()).out
    first, second = journal.after(0)
    assert first.reply.follow_up.text in out
    assert first.reply.follow_up.options[1] in second.question
    assert second.reply.kind == "answer"
    assert "Answering for a clinician" in out and "/quit" in out


def test_a_reply_is_drawn_notice_first_with_its_chain_as_a_tree(settings, monkeypatch):
    monkeypatch.setenv("COLUMNS", "100")
    reply = Reply(
        "answer",
        "emergency",
        "Stop [if] eGFR <30",
        (
            Step("premise", "over 45", 0, "condition", "not_met", "22"),
            Step("premise", "below 30", 0, "condition", "met", "22"),
            Step("decision", "Stop", 0),
        ),
        (Citation("a", "Alpha", "Kidneys", "", 0, 0, date="2026-01-02"), Citation("b", "Beta", "", "", 0, 0)),
        (Quote("Avoid alcohol", 1),),
        FollowUp("How old?", ("under 12",)),
    )
    console = terminal()
    with console.capture() as captured:
        console.print(render_reply(reply, settings.emergency), render_passages(reply))
    lines = [line.rstrip() for line in captured.get().splitlines()]
    assert "This may be an emergency" in lines[1]
    assert "\n".join(lines[lines.index("Alpha") :]).startswith(
        "Alpha\nKidneys\n\nStop [if] eGFR <30\n\n"
        "Because\n✗ over 45  (you said: 22)\n✓ below 30\n\n"
        "Take care\n▸ Avoid alcohol\n  (Beta)\n\n"
        "Source: Alpha, 2 January 2026\nSource: Beta, undated\n\n"
        "How old?\na) under 12\nb) Not sure\n"
        "Why\n"
        "├── ✗ over 45  (you said: 22)\n"
        "└── ✓ below 30  (you said: 22)\n"
        "    └── → Stop\n"
    )


def test_only_the_quoted_row_of_a_table_is_highlighted():
    table = "Age | Dose\n2 years | 5 ml\n4 years | 5 ml"
    reply = Reply("answer", answer="4 years … Dose … 5 ml", passages=(Citation("a", "", "", table, 0, len(table)),))
    assert quoted_spans(reply, 0) == [(6, 10), (26, 33), (36, 40)]


def test_a_bare_heading_is_not_shown_beside_the_passage_that_it_heads():
    own = Citation("a", "Alpha", "Dosage > Kidneys", "Halve the dose.", 40, 55)
    heading = Citation("a", "Alpha", "Dosage > Kidneys", "Dosage", 0, 6)
    elsewhere = Citation("b", "Beta", "", "Kidneys", 0, 7)
    reply = Reply("answer", answer=own.text, passages=(own, heading, elsewhere))
    assert shown_passages(reply) == {0: own, 2: elsewhere}
    assert 1 in shown_passages(Reply("answer", passages=(own, heading), cautions=(Quote("Dosage", 1),)))


def test_the_python_api_refuses_a_bad_role_and_survives_broken_text(sample_engine):
    with pytest.raises(DecTSupError, match="patient, clinician"):
        sample_engine.ask(COLD, role="doctor")
    sample_engine.ask("caf\udce9 headache", keep_text=True)
    assert [entry.question for entry in sample_engine.journal.after(0)] == ["caf? headache"]


def test_explain_shows_the_case_the_trees_and_each_verdict(dectsup):
    out = dectsup("ask", "--explain", "How much paracetamol for my 2 year old?").out
    assert "asks about dose (acetaminophen)" in out and "age, present" in out
    assert "Trees found" in out and ": dose" in out and "ruled out" in out and "✓" in out
