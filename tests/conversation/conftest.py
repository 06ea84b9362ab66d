import pytest

from engine.answering.reply import Request
from engine.api import Engine
from engine.conversation.model import Conversation
from engine.settings import load_settings
from tests.answering.talking import assert_quoted


class Talk:
    """A conversation on the sample library. Every reply is checked to quote it."""

    def __init__(self, engine, role="patient"):
        self.engine, self.role, self.conversation = engine, role, Conversation()

    def say(self, *messages, offer=None):
        for message in messages:
            self.turn = self.engine.respond(Request(message, role=self.role, offer=offer), self.conversation)
            self.conversation = self.turn.conversation
            assert_quoted(self.turn.reply, self.engine.library)
        return self.turn.reply


@pytest.fixture(scope="package")
def engine(models, tmp_path_factory):
    with Engine(load_settings(home=tmp_path_factory.mktemp("conversation")), models=models) as engine:
        yield engine


@pytest.fixture
def talk(engine):
    return Talk(engine)


@pytest.fixture
def say(talk):
    return talk.say


def offered(reply, *actions):
    return [offer.text for offer in reply.offers if not actions or offer.action in actions]
