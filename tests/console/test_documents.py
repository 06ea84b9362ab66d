from playwright.sync_api import expect

from bot.console import guards
from engine.answering.reply import Request
from engine.conversation.model import Conversation
from tests.console.conftest import PHONE, click, press, sign_in

GOUT = "# Document 2\n\n![Doses by weight](chart.png)\n\nIf the gout lasts more than 5 days, see a doctor.\n"
QUESTION = "My gout has lasted 9 days. What should I do?"


def upload(page, text, name="gout.md"):
    page.set_input_files("[name=file]", {"name": name, "mimeType": "text/markdown", "buffer": text.encode()})
    click(page, "Upload as a draft")


def confirm(page, step):
    page.get_by_role("button", name=f"{step}…").click()
    click(page, f"{step} as")


def everyone_gets(engine):
    reply = engine.respond(Request(QUESTION, role="clinician"), Conversation()).reply
    return f"{reply} {engine.library.topics()} {engine.library.trees()}".casefold()


def test_a_document_is_uploaded_mended_tried_published_and_withdrawn(operator, engine, width):
    page = operator("Clinical lead", width)
    click(page, "Documents")
    upload(page, GOUT, "41.md")
    expect(page.get_by_role("region", name="Warnings").locator("li")).to_contain_text(["not name a subject", "picture"])
    page.get_by_label("Title").fill("Gout")
    page.get_by_label("Precedence").select_option("local")
    page.get_by_label("Date of issue").fill("2026-03")
    page.get_by_label("Review date").fill("1/2/2030")
    click(page, "Save details")
    expect(page.get_by_role("alert")).to_contain_text("year-month-day")
    page.get_by_label("Review date").fill("2099-02")
    click(page, "Save details")
    click(page, "Try it")
    page.keyboard.type(QUESTION)
    press(page, "Enter")
    expect(page.locator(".answer-text")).to_contain_text("more than 5 days")
    expect(page.get_by_role("button", name="Send to review")).to_have_count(0)
    assert "gout" not in everyone_gets(engine)

    click(page, "a draft")
    confirm(page, "Publish")
    expect(page.locator(".heading")).to_contain_text("Published by Clinical lead")
    entry = engine.library.entry("41")
    assert (entry.title, entry.date, entry.review_date, engine.library.local) == ("Gout", "2026-03", "2099-02", {"41"})
    assert "more than 5 days" in everyone_gets(engine)
    confirm(page, "Withdraw")
    assert "gout" not in everyone_gets(engine)
    confirm(page, "Discard")
    page.goto("/history/documents")
    expect(page.locator("tr")).to_contain_text(["discarded", "withdrew", "published", "41 → Gout", "uploaded"])


def test_a_draft_that_another_operator_changed_is_not_published_unseen(operator, engine):
    lead, nurse = operator("Clinical lead"), operator("Night nurse", PHONE)
    lead.goto("/documents")
    upload(lead, GOUT)
    nurse.goto(lead.url)
    nurse.get_by_label("Audience").select_option("clinician")
    click(nurse, "Save details")
    confirm(lead, "Publish")
    expect(lead.get_by_role("alert")).to_contain_text("Night nurse edited")
    assert engine.library.entry("gout") is None
    confirm(lead, "Publish")
    confirm(nurse, "Discard")
    expect(nurse.get_by_role("alert")).to_contain_text("Clinical lead published")
    assert engine.library.audience("gout") == "clinician"


def test_restricting_a_document_restricts_the_passages_that_add_to_it(page, engine):
    passage = engine.review.supply("Shake the bottle.", about="zolamine", operator="Nurse").document
    page.goto("/document?id=zolamine")
    page.get_by_label("Audience").select_option("clinician")
    page.get_by_label("Precedence").select_option("local")
    click(page, "Save details")
    assert (engine.library.audience(passage), engine.library.local) == ("clinician", {"zolamine", passage})


def test_a_bad_upload_says_what_is_wrong(page, client):
    page.goto("/documents")
    for name, reason in (("gout.doc", "save documents as"), ("gout.pdf", "Cannot read gout.pdf")):
        upload(page, GOUT, name)
        expect(page.get_by_role("alert")).to_contain_text(reason)
    large = b"a" * (guards.MAX_UPLOAD_BYTES + 1)
    page.set_input_files("[name=file]", {"name": "a.md", "mimeType": "text/markdown", "buffer": large})
    assert page.locator("[name=file]").evaluate("field => field.validationMessage") == guards.TOO_LARGE
    form = {"csrf": sign_in(client)}
    for data in (large, large + b"a" * guards.MAX_BODY_BYTES):
        sent = client.post(guards.UPLOAD, data=form, files={"file": ("a.md", data)}, follow_redirects=True)
        assert "over 25 MB" in sent.text
    assert "Choose a file" in client.post(guards.UPLOAD, data=form, follow_redirects=True).text
