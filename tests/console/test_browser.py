"""An operator's morning, in a real browser."""

import re
from datetime import UTC, datetime, timedelta

from playwright.sync_api import expect

from engine.evaluation.cases import read_cases
from tests.console.conftest import MARKUP, asked, branch_with, click, press
from tests.journal.turns import record, turn


def test_the_queue_is_settled_from_the_keyboard(page, engine):
    toddler, child = branch_with(engine, "5 ml twice"), branch_with(engine, "10 ml twice")
    wrong = [asked(engine, "zolamine for my 4 year old" + end, child, others=[toddler]) for end in ("", "?")]
    declined = asked(engine, "the baby will not stop hiccuping")
    urgent = asked(engine, "crushing chest pain", urgent="emergency")
    page.reload()

    expect(page.locator("h1")).to_have_text("crushing chest pain")
    expect(page.locator(".alarm")).to_contain_text("emergency notice")
    press(page, "a")
    expect(page.locator("h1")).to_have_text("the baby will not stop hiccuping")
    press(page, "n")
    press(page, "y")
    press(page, "u")
    expect(page.locator("h1")).to_have_text("the baby will not stop hiccuping")
    page.keyboard.press("f")
    page.keyboard.type("hiccups sip cold water")  # In a field, letters are not shortcuts.
    press(page, "Enter")
    press(page, "1")
    click(page, "Save")

    expect(page.locator(".alike")).to_contain_text("1 similar question")
    expect(page.locator(".chain .met").first).to_contain_text("my 4 year old")
    expect(page.locator("mark").last).to_have_text("10 ml twice a day")
    press(page, "1")
    press(page, "y")
    expect(page.locator(".empty")).to_contain_text("Nothing is waiting")
    page.keyboard.press("c")
    page.keyboard.type("zolamine at 4")
    press(page, "Enter")

    assert [(a.kind, a.entries, a.path, a.undone_by) for a in reversed(engine.review.history())] == [
        ("approve", (urgent,), None, None),
        ("unanswerable", (declined,), None, "Duty pharmacist"),
        ("point", (declined,), branch_with(engine, "Sip cold water").path, None),
        ("point", tuple(reversed(wrong)), toddler.path, None),
    ]
    assert [case.turns for case in read_cases([engine.settings.home / "cases.jsonl"])] == [("zolamine at 4",)]
    press(page, "g", "h")
    expect(page.locator(".decision-made")).to_have_count(4)
    click(page, "Undo")
    expect(page.get_by_role("status")).to_contain_text("Undone")
    assert engine.review.waiting()["low_confidence"] == wrong[::-1]


def test_a_decision_leads_to_the_next_item_and_not_back_to_those_skipped(page, engine):
    for number in (1, 2, 3):
        asked(engine, f"question {number}")
    page.reload()
    for key, shown in (("j", 2), ("a", 1), ("u", 2)):
        press(page, key)
        expect(page.locator("h1")).to_have_text(f"question {shown}")


def test_a_group_is_split_and_a_held_key_settles_nothing(page, engine):
    child = branch_with(engine, "10 ml twice")
    first, second = (asked(engine, "zolamine dose", child, keep_text=False) for _ in range(2))
    page.reload()
    page.locator("body").dispatch_event("keydown", {"key": "a", "repeat": True})
    press(page, "x")
    press(page, "j")
    press(page, "k")
    press(page, "r")
    press(page, "y")
    expect(page.locator(".meta")).to_contain_text(f"#{first} ")
    press(page, "n")
    click(page, "Save anyway")
    expect(page.get_by_role("status")).to_contain_text("cannot learn")
    assert [(a.kind, a.entries) for a in engine.review.history()] == [("unanswerable", (first,)), ("retire", (second,))]
    assert engine.corrections.retired == {child.path}


def test_a_gap_leads_to_its_tree_its_source_and_a_new_passage(page, engine):
    toddler, hiccups = branch_with(engine, "5 ml twice"), branch_with(engine, "more than 2 days")
    asked(engine, "hiccups for an hour", gap=hiccups)
    for _ in range(3):
        asked(engine, "zolamine for a baby", gap=toddler)
        asked(engine, "zolamine at 4", toddler)
    press(page, "g", "g")
    expect(page.locator("td.figure")).to_have_text(["3", "1"])
    press(page, "j", "Enter")
    expect(page.locator(".drawing")).to_contain_text("quoted 3×")
    press(page, "o")
    expect(page.locator(".drawing .open").first).to_be_visible()
    expect(page.locator(".lattice .broader a").first).to_be_visible()
    page.locator(".drawing a", has_text="5 ml twice a day").click()
    expect(page.locator("td mark").last).to_have_text("5 ml twice a day")

    page.goto("/gaps")
    click(page, "Write passage")
    too_long = "Too long. " * 1001 + "Yes."
    page.locator("textarea").fill(too_long)
    press(page, "Control+Enter")
    expect(page.get_by_role("alert")).to_contain_text("over 10,000 characters")
    expect(page.locator("textarea")).to_have_value(too_long)
    page.locator("textarea").fill("If the child is under 2 years old, do not give zolamine.")
    press(page, "Control+Enter")
    click(page, "Save")
    expect(page.get_by_role("status")).to_contain_text("wrote the passage")
    expect(page.locator("td.figure")).to_have_text(["1"])
    written = engine.library.entry(engine.review.history()[0].document)
    assert (written.title, written.source) == ("Zolamine syrup", "Written by Duty pharmacist")


def test_a_trial_is_journalled_only_when_sent_to_review(page, engine):
    press(page, "g", "y")
    page.keyboard.type("How much zolamine syrup can my child have?")
    press(page, "Enter")
    page.get_by_role("button", name=re.compile(r"^6 ")).click()
    expect(page.locator(".answer-text")).to_contain_text("10 ml twice a day")
    assert engine.journal.last_id() == 0
    page.get_by_role("button", name="Send to review").click()
    page.wait_for_url("**/?entry=*")
    press(page, "a")
    expect(page.locator(".decided")).to_contain_text("Duty pharmacist approved")


def test_the_charts_show_the_journals_figures(page, engine, tmp_path):
    for kind, back, milliseconds in (
        ("answer", 40, 9000),
        ("answer", 2, 100),
        ("no_answer", 2, 300),
        ("answer", 2, 200),
    ):
        record(engine.journal, turn(kind=kind), milliseconds=milliseconds, time=datetime.now(UTC) - timedelta(back))
    (tmp_path / "chilblains.md").write_text("# Chilblains\n\nChilblains last 2 to 3 weeks.\n")
    engine.add_documents(tmp_path / "chilblains.md", reserve=True)
    engine.ask("How long do chilblains last?")
    wait = (600 + engine.journal.get(5).milliseconds) / 4
    trees = len(engine.library.trees())
    press(page, "g", "a")
    page.get_by_role("button", name="Grow the trees now").click(timeout=60_000)
    expect(page.get_by_role("status")).to_contain_text("1 new tree, 0 extended")
    expect(page.locator(".chart strong")).to_have_text(["4", "75%", f"{wait:,.0f} ms", "1"])
    readings = [chart.locator("title").all_text_contents() for chart in page.locator(".chart svg").all()]
    assert readings[0][-3].endswith("Answered 2, Asked back 0, Excerpt 0, No answer 1")
    assert [reading.split()[-1] for reading in readings[1][-3:]] == ["67%", "–", "100%"]
    assert [reading.split()[-1] for reading in readings[3][-3:]] == ["0", "0", "1"]
    press(page, "g", "t")
    expect(page.locator("main")).to_contain_text(f"{trees + 1} trees")
    expect(page.locator("main")).to_contain_text("Chilblains")


def test_text_stays_text_on_every_page(page, engine):
    rash = branch_with(engine, "spreads")
    entry = asked(engine, MARKUP, rash, gap=rash)
    engine.review.unanswerable([asked(engine, "other")], operator=MARKUP)
    tree, search = engine.library.tree_id(rash.document, rash.path), "find=%22%3E%3Cimg+src%3D/planted%3E+rash"
    pages = ["/", f"/?entry={entry}&{search}", "/gaps", "/trees", f"/trees/{tree}", "/journal", "/history"]
    pages += ["/documents", "/document?id=rash", f"/write?entries={entry}", f"/wording?entries={entry}"]
    pages += [
        f"/source?entry={entry}",
        f"/passage?id={engine.review.supply(f'`{MARKUP}`', about='rash', operator='A').document}",
    ]
    for address in (*pages, f"/source?document=rash&path={rash.path}"):
        page.goto(address)
        expect(page.locator("main")).to_contain_text("<img")
        assert page.locator("main img, main script, main [onerror], [href^=javascript]").count() == 0
        assert page.title() != "ran"


def test_signing_in_by_name_and_calling_the_api_from_its_page(page, client, engine):
    page.get_by_role("button", name="Sign out").click()
    page.goto("/docs")
    page.get_by_label("API key").fill(client.access.api_key)
    page.get_by_role("button", name="Send").dblclick(delay=100)
    expect(page.get_by_role("status")).to_contain_text('"notices"')
    expect(page.locator("[aria-busy]")).to_have_count(0)
    assert engine.journal.last_id() == 1
    page.get_by_label("Request").fill('{"text": "hiccups", "rol": "clinician"}')
    page.get_by_role("button", name="Send").click()
    expect(page.get_by_role("status")).to_contain_text("unknown field, 'rol'")

    page.goto("/journal")
    page.get_by_label("Your name").fill("Night nurse")
    page.get_by_label("Login token").fill("a guess")
    press(page, "Enter")
    expect(page.get_by_role("alert")).to_contain_text("not the token")
    page.get_by_label("Login token").fill(client.access.token)
    press(page, "Enter")
    press(page, "j", "Enter")
    press(page, "a")
    assert engine.review.history()[0].operator == "Night nurse"
    page.keyboard.press("?")
    expect(page.get_by_role("dialog")).to_contain_text("Point to that branch")
