"""Talks to an engine, and checks every reply against the rule that all medical text is quoted."""

from contextlib import contextmanager

from engine.answering.reply import Request
from engine.api import Engine
from engine.conversation.model import Conversation
from engine.settings import load_settings

JOIN = " … "


@contextmanager
def engine_with(models, tmp_path_factory, documents, for_clinicians=()):
    """With a home of its own. The tests' documents are invented, and are no medical advice."""
    with Engine(load_settings(home=tmp_path_factory.mktemp("home")), models=models) as engine:
        assert not engine.add_documents(documents).skipped
        if for_clinicians:
            assert not engine.add_documents(for_clinicians, audience="clinician").skipped
        yield engine


class Chat:
    def __init__(self, engine, *, role="patient", **options):
        self.engine, self.role, self.options = engine, role, {"clinician_documents": True} | options
        self.conversation = Conversation()

    def say(self, *messages):
        """The reply to the last of the messages."""
        for message in messages:
            turn = self.engine.respond(Request(message, role=self.role), self.conversation, **self.options)
            self.conversation = turn.conversation
            assert_quoted(turn.reply, self.engine.library)
        return turn.reply

    def trace(self, message):
        return self.engine.respond(Request(message, role=self.role), self.conversation, **self.options).trace


def assert_quoted(reply, library):
    documents = [library.compiled(passage.document).document for passage in reply.passages]
    for passage, document in zip(reply.passages, documents, strict=True):
        assert document.text[passage.start : passage.end] == passage.text
    quotes = [(quote.text, quote.passage) for quote in (*reply.also, *reply.chain, *reply.cautions, *reply.excerpts)]
    for text, passage in [(reply.answer, 0), *quotes] if reply.answer else quotes:
        assert 0 <= passage < len(documents)
        for piece in text.split(JOIN):
            assert piece.strip()
            assert piece in documents[passage].text or piece == documents[passage].title
    assert bool(reply.excerpts) == (reply.reason == "unsure")
    assert 0 <= reply.confidence <= 1
    assert reply.kind != "answer" or reply.answer
    assert reply.kind != "no_answer" or not reply.answer
    assert reply.kind != "follow_up" or reply.follow_up
    assert not reply.follow_up or len(reply.follow_up.text.split()) <= 25


def gist(reply):
    return f"got {reply.kind}: {reply.answer or reply.reason or reply.follow_up}"


def answered(reply):
    """All that is offered as the answer, without the cautions."""
    return "\n".join([reply.answer or "", *(quote.text for quote in reply.also)])


def cautioned(reply):
    return "\n".join(quote.text for quote in reply.cautions)


def shown(reply):
    """Every word of a document that the person can see."""
    parts = (*reply.chain, *reply.passages, *reply.excerpts)
    return "\n".join([answered(reply), cautioned(reply), *(part.text for part in parts)])


def assert_answer(reply, right, *wrong):
    assert reply.kind == "answer", gist(reply)
    assert right in reply.answer, gist(reply)
    assert not [text for text in wrong if text != right and text in reply.answer], gist(reply)


def assert_asks(reply, *stems):
    assert reply.kind == "follow_up", gist(reply)
    asked = " ".join([reply.follow_up.text, *reply.follow_up.options]).lower()
    assert any(stem in asked for stem in stems), gist(reply)
