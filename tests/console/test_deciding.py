"""Corrections in a real browser, at both widths, and by two operators at once."""

from dataclasses import replace

from playwright.sync_api import expect

from engine.answering.reply import Reply, Request
from engine.conversation.model import Conversation, Picked, Turn
from tests.console.conftest import PHONE, asked, branch_with, click, press
from tests.journal.turns import record
from tests.review.conftest import LEAFLETS

HICCUPS = "the baby will not stop hiccuping"
PASSAGE = "If the child is under 2 years old, do not give zolamine."


def answer(engine, question):
    return engine.respond(Request(question), Conversation()).reply


def point(page, words):
    page.get_by_label("Find the right branch").fill(words)
    press(page, "Enter")
    click(page, "Point here")


def test_a_correction_is_previewed_saved_undone_and_redone(operator, engine, width):
    water = branch_with(engine, "Sip cold water")
    asked(engine, "is there a tablet for hiccups")
    asked(engine, "Is there a tablet for my hiccups?")
    page = operator("Clinical lead", width)
    page.goto("/?entry=1&alone=1")
    expect(page.locator(".why")).to_contain_text("It got no answer")
    point(page, "sip cold water")
    expect(page.get_by_role("region", name="The reply").locator(".reply").last).to_contain_text("Sip cold water")
    page.get_by_label("Another question").fill("is there a tablet for hiccups, I have had them for 4 days")
    press(page, "Enter")
    expect(page.locator(".changed").first.locator(".reply").last).to_contain_text("see a doctor")
    assert not engine.review.history() and answer(engine, "is there a tablet for hiccups").path != water.path

    click(page, "Save")
    assert answer(engine, "is there a tablet for hiccups").path == water.path
    click(page, "Undo: Clinical lead pointed “is there a tablet for hiccups” to “Sip cold water")
    click(page, "History")
    made = page.locator(".decision-made")
    for words in ("is there a tablet for hiccups", "Sip cold water slowly.", "Undone by Clinical lead"):
        expect(made).to_contain_text(words)
    click(page, "Redo", made)
    expect(made).to_contain_text("In force")


def test_a_correction_that_would_not_take_effect_says_why(page, engine):
    asked(engine, "what is the dose of vexatrine")
    page.reload()
    point(page, "vexatrine 40 mg")
    expect(page.get_by_role("note")).to_contain_text("clinicians only")
    page.keyboard.press("y")
    press(page, "Escape")
    expect(page.locator("h1")).to_have_text("what is the dose of vexatrine")
    assert not engine.review.history()


def test_a_question_is_pointed_to_a_document_of_the_reserve(operator, engine, width, tmp_path):
    (tmp_path / "chilblains.md").write_text("# Chilblains\n\nIf you have chilblains, keep your toes warm.\n")
    engine.add_documents(tmp_path / "chilblains.md", reserve=True)
    question = "what helps my purple toes in winter"
    asked(engine, question)
    page = operator("Clinical lead", width)
    page.get_by_label("Find the right branch").fill("chilblains")
    press(page, "Enter")
    click(page, "Add to the trees")
    expect(page.get_by_role("heading", name="In the reserve")).to_be_hidden()
    click(page, "Point here")
    click(page, "Save")
    assert "keep your toes warm" in answer(engine, question).answer


def test_the_second_operator_is_told_who_decided_what(operator, client, engine):
    asked(engine, HICCUPS)
    accounts = client.access.accounts
    lead, nurse, locum = (
        operator(name, *size, token=accounts.add(name))
        for name, size in (("Clinical lead", ()), ("Night nurse", (PHONE,)), ("Locum", ()))
    )
    click(lead, "Not answerable")
    click(nurse, "Write passage")
    nurse.get_by_label("Subject:").select_option("hiccups")
    nurse.get_by_label("Passage, in").fill("If a baby will not stop hiccuping, wind the baby.")
    click(nurse, "Preview")
    click(lead, "Save")

    for page, button in ((locum, "Approve"), (nurse, "Save")):
        click(page, button)
        expect(page.get_by_role("alert")).to_contain_text(f"Clinical lead marked “{HICCUPS}” as not answerable")
    assert len(engine.review.history()) == 1
    expect(nurse.get_by_label("The passage, on")).to_have_value("If a baby will not stop hiccuping, wind the baby.")
    click(nurse, "Save")
    assert [(action.operator, action.kind) for action in engine.review.history()] == [
        ("Night nurse", "supply"),
        ("Clinical lead", "unanswerable"),
    ]
    click(lead, "Undo")
    expect(lead.get_by_role("alert")).to_contain_text("Night nurse wrote the passage")


def test_a_passage_is_written_mended_and_withdrawn(operator, engine, width):
    question, page = "Can I give zolamine to my 1 year old?", operator("Clinical lead", width)
    page.goto("/document?id=zolamine")
    click(page, "Add a passage")
    page.get_by_label("Passage, in").fill("## Babies")
    click(page, "Preview")
    expect(page.get_by_role("alert")).to_contain_text("A heading alone")
    page.get_by_label("Passage, in").fill(PASSAGE.replace("give", "gve"))
    click(page, "Preview")
    click(page, "Back")
    click(page, "Preview")
    click(page, "Save")

    click(page, "Documents")
    click(page, "If the child")
    page.get_by_label("Passage, in").fill(PASSAGE.replace("give", "giv"))
    click(page, "Preview the change")
    page.get_by_label("The passage, on").fill(PASSAGE)
    click(page, "Save")
    expect(page.get_by_role("status")).to_contain_text("not saved yet")
    click(page, "Save")
    expect(page.locator(".decision-made mark")).to_have_text(["gve", "give"])
    assert "do not give zolamine" in answer(engine, question).answer

    click(page, "Withdraw")
    click(page, "Save")
    expect(page.locator(".heading")).to_contain_text("Withdrawn")
    assert "do not give" not in str(answer(engine, question))


def test_a_wording_is_explained(operator, engine, width):
    asked(engine, "how do I stop the yips")
    page = operator("Clinical lead", width)
    click(page, "Explain wording")
    page.get_by_label("The wording").fill("yips")
    page.get_by_label("What it means").fill("hiccups")
    click(page, "Find the concept")
    click(page, "hiccup")
    click(page, "Save")
    assert answer(engine, "how do I stop the yips").passages[0].document == "hiccups"


def test_a_changed_text_brings_the_correction_back_with_old_and_new(operator, engine, width):
    toddler, child = branch_with(engine, "5 ml twice"), branch_with(engine, "10 ml twice")
    entry = asked(engine, "zolamine for my 4 year old", child)
    engine.review.point([entry], toddler.document, toddler.path, operator="Night nurse")
    lead = operator("Clinical lead", width)
    lead.goto("/document?id=zolamine")
    new = LEAFLETS["zolamine"].replace("| 5 ml", "| 4 ml").encode()
    lead.set_input_files("[name=file]", {"name": "new.md", "mimeType": "text/markdown", "buffer": new})
    click(lead, "Upload as")
    lead.get_by_role("button", name="Publish…").click()
    click(lead, "Publish as")

    click(lead, "Queue")
    expect(lead.locator(".decided")).to_contain_text("Night nurse pointed")
    expect(lead.locator(".compared mark")).to_have_text(["5", "4"])
    expect(lead.get_by_role("region", name="What was quoted")).to_be_hidden()
    click(lead, "Keep, with the new text")
    assert "4 ml twice" in engine.review.history()[0].text


def test_like_proposals_are_counted_and_need_approval(operator, engine, width):
    water, doctor = branch_with(engine, "Sip cold water"), branch_with(engine, "more than 2 days")
    for question, branch in (
        ("is there a tablet for hiccups", water),
        ("Is there a tablet for my hiccups?", water),
        ("who won the cup", doctor),
    ):
        turn = Turn(Reply("no_answer"), Conversation((question,)), question)
        record(engine.journal, replace(turn, picked=Picked(branch.document, branch.path, "excerpt")))
    page = operator("Clinical lead", width)
    click(page, "Proposals")
    expect(page.locator(".proposal .tag")).to_have_text(["Chosen 2 times", "Chosen 1 time"])
    click(page, "Set aside", page.locator(".proposal").last)
    click(page, "Approve")
    click(page, "Save")
    expect(page.locator(".empty")).to_be_visible()
    assert [(action.kind, action.entries) for action in engine.review.history()] == [
        ("point", (2, 1)),
        ("dismiss", (3,)),
    ]


def test_typing_on_the_try_page_is_never_a_shortcut_and_its_reply_keeps_up(page, engine):
    question = "I have had hiccups for 4 days, should I be unusually worried?"
    click(page, "Try")
    for _ in range(2):
        page.locator("h1").click()
        page.keyboard.type(question)
        press(page, "Enter")
        expect(page.locator("h2.question")).to_have_text(question)
        expect(page.get_by_label("Question")).to_be_focused()
    expect(page.locator(".answer-text")).to_contain_text("see a doctor")
    page.locator(".passage a").first.click()
    click(page, "Retire branch")
    click(page, "Save")
    click(page, "Try")
    expect(page.locator(".decided")).to_contain_text("The reply has changed")
    expect(page.locator(".reply").first).not_to_contain_text("more than 2 days")
    page.keyboard.type("uuu")
    assert [action.undone_by for action in engine.review.history()] == [None]
