import csv
import io

import pytest

from bot.langchain import DecTSupRetriever, DecTSupTool
from engine.answering.reply import Citation, Quote, Reply
from engine.conversation.model import Considered, Conversation, Turn
from engine.errors import DecTSupError
from tests.console.conftest import asked, branch_with, sign_in

QUESTION = "chickenpox help"
DOUBT = "could not tell wh"


@pytest.fixture
def branches(engine, monkeypatch):
    """Every question now gets these as an excerpt."""
    found = [branch_with(engine, words) for words in ("more than 10 days", "hot and painful")]
    first = found[0]
    cited = Citation(first.document, first.title, first.section, first.passage, 0, len(first.passage))
    reply = Reply("no_answer", reason="unsure", excerpts=tuple(Quote(b.quote, 0) for b in found), passages=(cited,))
    considered = tuple(Considered(each.document, each.path, 0.3) for each in found)
    monkeypatch.setattr(engine, "respond", lambda *_, **__: Turn(reply, Conversation(), QUESTION, (), considered))
    return found


def test_an_excerpt_is_tried_queued_and_pointed_to_a_branch(client, engine, branches):
    form = {"csrf": sign_in(client), "text": QUESTION}
    tried = client.post("/try", data=form, follow_redirects=True).text
    assert all(part in tried for part in (">Excerpt<", DOUBT, "hot and painful"))
    queued = client.post("/try/review", data=form, follow_redirects=True).text
    assert DOUBT in queued and queued.count("Point here") == 2
    assert engine.review.waiting()["declined"] == [1]
    engine.review.approve([1], operator="Nurse")
    with pytest.raises(DecTSupError, match="got an excerpt"):
        engine.review.case(1)
    pointed = form | {"entries": 1, "document": "chickenpox", "path": branches[1].path}
    preview = client.post("/actions/point", data=pointed, follow_redirects=True)
    client.post(preview.url, data={"csrf": form["csrf"], "do": "anyway"})  # Every question still gets the excerpt.
    assert engine.review.case(1).expect == "answer" and not engine.review.waiting()["declined"]


def test_the_journal_keeps_counts_and_filters_excerpts(client, engine, branches, dectsup):
    sent = engine.ask(QUESTION)
    asked(engine, "who won the cup")
    assert [entry.reply for entry in engine.journal.newest(outcome="excerpt")] == [sent]
    assert len(list(engine.journal.newest(outcome="no_answer"))) == 2
    sign_in(client)
    assert "Excerpt 1, No answer 1" in client.get("/activity").text
    assert client.get("/journal", params={"outcome": "excerpt"}).text.count("data-row") == 1
    (row,) = csv.DictReader(io.StringIO(dectsup("log", "--csv", "--outcome", "excerpt").out))
    assert (row["reason"], row["excerpts"]) == ("unsure", "\n".join(each.quote for each in branches))


def test_langchain_never_passes_an_excerpt_on_without_its_notice(engine, branches):
    notice, passage = DecTSupRetriever(engine=engine, k=1).invoke(QUESTION)
    assert DOUBT in notice.page_content and notice.metadata["passage"] is None
    assert passage.page_content == branches[0].passage and len(passage.metadata["excerpts"]) == 2
    text = DecTSupTool(engine=engine).invoke(QUESTION)
    assert text.index(DOUBT) < text.index("more than 10 days")
