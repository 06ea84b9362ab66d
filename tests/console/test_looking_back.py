"""The journal's pages, and every page on a phone."""

import random
import re
from dataclasses import replace
from datetime import UTC, date, datetime, timedelta

from playwright.sync_api import expect

from bot.console.comparing import changed_lines, compared
from engine.documents.reading import read_paths
from engine.library.importing import add_documents, remove_documents
from tests.console.conftest import PHONE, asked, branch_with, click, sign_in
from tests.journal.turns import record, turn

# What is cut off by the screen, and not inside something that scrolls sideways; and text that is too small to read.
UNREADABLE = """() => [...document.querySelectorAll("body *")].filter((element) => {
  const box = element.getBoundingClientRect();
  if (!element.checkVisibility() || !box.width || element.closest(".scrolls table, sup")) return false;
  const hasText = [...element.childNodes].some((node) => node.nodeType === 3 && node.data.trim());
  const size = element.matches("text") ? box.height : parseFloat(getComputedStyle(element).fontSize);
  return box.right > innerWidth + 1 || box.left < -1 || (hasText && size < 11);
}).map((element) => element.outerHTML.slice(0, 100))"""


def tried(client, text):
    form = {"csrf": sign_in(client), "text": text}
    client.post("/try", data=form)
    return client.post("/try/review", data=form).headers["location"]


def test_an_entry_shows_what_was_sent_whatever_the_settings_are_now(client, engine):
    def move_to(country):
        engine.settings = replace(engine.settings, emergency=replace(engine.settings.emergency, country=country))

    move_to("GB")
    address = tried(client, "I have crushing chest pain and cannot breathe")
    older = asked(engine, "crushing chest pain", urgent="emergency")
    move_to("US")
    page = client.get(address).text
    assert "999" in re.search(r'class="sent.*?</p>', page, re.S)[0] and not re.search(r"\b911\b", page)
    assert not re.search(r"\b911\b", client.get("/", params={"entry": older, "alone": 1}).text)


def test_an_old_source_link_shows_the_old_words_and_what_became_of_them(client, engine, settings):
    def marked():
        page = client.get("/source", params={"entry": 1}).raise_for_status().text
        return "".join(re.findall("<mark>(.*?)</mark>", page)), "".join(re.findall('class="warning">(.*?) These', page))

    def rewrite(old, new):
        file = settings.home / "hiccups.md"
        file.write_text(text.replace(old, new))
        add_documents(settings, [replace(read, origin=origin) for read in read_paths([file])])

    text = "# Hiccups\n\n## Getting help\n\nIf hiccups last more than 2 days, see a doctor.\n"
    origin, quote = engine.library.entry("hiccups").origin, text.splitlines()[-1]
    tried(client, "I have had hiccups for 4 days. What should I do?")
    assert marked() == (quote, "")
    rewrite("## Getting", "Hiccups are common, and most stop soon.\n\n## Getting")
    assert marked() == (quote, "")
    rewrite("2 days", "5 days")
    assert marked() == (quote, "This passage has changed since.")
    remove_documents(settings, ["hiccups"])
    assert marked() == (quote, "This document has left the library.")


def test_the_journal_is_filtered_by_any_quoted_document_and_by_day(operator, engine, width):
    both = turn("yesterday's", document="hiccups")
    passages = (*both.reply.passages, *turn(document="gout").reply.passages)
    yesterday = datetime.now(UTC) - timedelta(1)
    record(engine.journal, replace(both, reply=replace(both.reply, passages=passages)), time=yesterday)
    record(engine.journal, turn("today's", document="hiccups"))
    page = operator("Clinical lead", width)
    click(page, "Journal")
    for title, since, shown in (("Gout", "", ["yesterday's"]), ("Hiccups", str(date.today()), ["today's"])):
        page.get_by_label("Document").select_option(label=title)
        page.get_by_label("From").fill(since)
        click(page, "Filter")
        expect(page.locator("[data-row]")).to_have_text(shown)


def test_a_tree_is_found_and_each_line_of_a_list_has_its_own_traffic_and_source(operator, engine, width):
    spots, skin = (branch_with(engine, words) for words in ("more than 10 days", "hot and painful"))
    for branch in (spots, spots, skin):
        asked(engine, "chickenpox", branch)
    page = operator("Clinical lead", width)
    click(page, "Trees")
    page.get_by_label("Find a tree").fill("varicella doctor")
    click(page, "Find")
    click(page, "when to get help")
    expect(page.locator(".point .count")).to_have_text(["quoted 2×", "quoted 1×"])
    click(page, "the skin around")
    click(page, "Retire branch")
    click(page, "Save")
    click(page, "Replies")
    expect(page.locator("[data-row]")).to_have_count(1)
    page.goto(f"/trees/{engine.library.tree_id(skin.document, skin.path)}")
    expect(page.locator(".drawing .retired")).to_have_text(["the skin around the spots is hot and painful"])


def test_every_branch_that_a_reply_quotes_has_traffic(engine):
    reply = engine.ask("My child has chickenpox. Can she have ibuprofen?")
    quotes = (reply.answer, *(each.text for each in (*reply.also, *reply.cautions)))
    compiled = engine.library.compiled("chickenpox")
    shown = [p.id for p in compiled.paths if any(p.quote[-1].of(compiled.document.text) in text for text in quotes)]
    traffic = engine.journal.traffic([path.id for path in compiled.paths])
    assert len(shown) > 1 and traffic == {path: int(path in shown) for path in traffic}


def test_every_page_can_be_read_on_a_phone(operator, engine):
    toddler = branch_with(engine, "5 ml twice")
    entry = asked(engine, "zolamine for my 4 year old " + "x" * 120, toddler, gap=toddler)
    engine.review.approve([asked(engine, "zolamine at 4", toddler)], operator="An operator with rather a long name")
    passage = engine.review.supply("Shake the bottle.", about="zolamine", operator="Nurse").document
    page, tree = operator("Clinical lead", PHONE), engine.library.tree_id(toddler.document, toddler.path)
    sections = [link.get_attribute("href") for link in page.locator(".top nav a").all()]
    inner = [f"/trees/{tree}?gaps=1", "/document?id=rash", f"/source?entry={entry}", f"/passage?id={passage}"]
    for address in (*sections, *inner, "/trees?find=cloudy", f"/write?entries={entry}", "/wording?means=fever"):
        assert page.goto(address).ok
        page.evaluate("document.querySelectorAll('details').forEach((each) => (each.open = true))")
        assert page.evaluate(UNREADABLE) == [], address
    page.goto("/activity")
    page.get_by_text("Figures by day").first.click()
    expect(page.locator(".chart tbody tr").first.locator(".figure")).to_have_text(["2", "0", "0", "0"])


def test_comparing_keeps_both_texts_and_marks_only_what_differs():
    chance = random.Random(0)
    for _ in range(300):
        old, new = ("".join(chance.choices(["5", "mg", "ml", " ", " ", "\n"], k=chance.randint(0, 20))) for _ in "ab")
        change = compared(old, new)
        assert ["".join(text for text, _ in side) for side in (change.old, change.new)] == [old, new]
        assert len({"".join(text for text, on in side if not on) for side in (change.old, change.new)}) == 1
        assert bool(changed_lines(old, new)) == (old != new)
