"""What has grown changes later answers."""

from dataclasses import replace

from engine.answering.finding import sources
from engine.answering.reply import Request
from engine.conversation.model import Conversation, Picked
from engine.growth.grow import grow
from engine.journal.actions import Correction
from tests.assembly.conftest import ask, shown
from tests.corrections.conftest import decide, path_with

DOSES = "# Zolamine\n\n## Dosage\n\n| Age | Dose |\n|---|---|\n{}"


def add(engine, folder, name, text, **options):
    (folder / f"{name}.md").write_text(text)
    assert not engine.add_documents(folder / f"{name}.md", **options).failed


def test_a_path_that_joined_two_trees_is_found_with_its_host(engine, tmp_path, monkeypatch):
    add(engine, tmp_path, "pool", "# Pool rules\n\n## Swimming\n\nDo not swim for 2 days after a nosebleed.\n")
    both = engine.ask("What should I avoid after a nosebleed? Also, how long before I can go swimming in the pool?")
    assert "hot drinks" in both.answer and "Do not swim" in shown(both)
    # As in a library so large that the search stops short of it.
    monkeypatch.setattr(sources, "MOST_DOCUMENTS", 1)
    question = "My nosebleed has stopped. Can I go swimming?"
    assert "Do not swim" not in shown(ask(engine, question))
    assert grow(engine.settings, engine.journal).extended == 1
    assert "Do not swim" in ask(engine, question).answer


def test_an_open_branch_is_searched_for_in_the_reserve(engine, tmp_path):
    add(engine, tmp_path, "zolamine", DOSES.format("| 2 to 5 years | 5 ml daily |\n| 6 to 11 years | 10 ml daily |\n"))
    question = "How much zolamine for a 14 year old?"
    assert engine.ask(question).kind == "no_answer" and engine.review.gaps()
    add(engine, tmp_path, "teens", DOSES.format("| 12 to 17 years | 15 ml daily |\n"), reserve=True)
    add(engine, tmp_path, "history", "# Zolamine\n\nThe dose of zolamine was first set by age.\n", reserve=True)
    growth = grow(engine.settings, engine.journal)
    assert (growth.gaps, growth.supported, growth.compiled) == (1, 1, 1)
    reply = ask(engine, question)
    assert "15 ml" in reply.answer and reply.passages[0].level == "passage"
    assert list(engine.corrections.grafts["zolamine"]) == ["teens"]


def test_taps_propose_a_wording_with_consent_and_change_nothing_until_it_is_approved(engine):
    path = path_with(engine, "sprains", "start moving")

    def tap(question, **options):
        turn = replace(engine.respond(Request(question), Conversation()), picked=Picked("sprains", path, "next_best"))
        return engine.journal.record(turn, **{"channel": "test", "keep_text": True, "milliseconds": 1, **options})

    wordings = "How long should I rest a sprain?", "How long do I need to rest my sprain for?"
    later = "For how long must a sprain be rested?"
    before = ask(engine, later)
    for wording in (*wordings, "How long should my toddler rest a sprain?"):
        tap(wording)
    tap(wordings[0], keep_text=False), engine.journal.rate(tap(wordings[0]), False), tap(wordings[0], owner=7)
    engine.journal.forget(7)
    grow(engine.settings, engine.journal)
    adults, child = engine.review.proposals()
    assert (adults.count, adults.wordings, child.count) == (2, wordings[::-1], 1)
    assert ask(engine, later) == before and before.path != path
    decide(engine, adults.correction), decide(engine, Correction("dismiss", child.ids))
    assert ask(engine, later).path == path and not engine.review.proposals()
