import pytest

from engine.discourse.parser import Parser
from engine.settings import load_settings


@pytest.fixture(scope="session")
def parser():
    return Parser(load_settings().models.folder)


@pytest.fixture(scope="session")
def parse(parser):
    return lambda text: next(parser.parse([text]))
