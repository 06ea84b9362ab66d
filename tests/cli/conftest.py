import io
import sys
from collections import namedtuple

import pytest

from bot.cli.main import main

Ran = namedtuple("Ran", "status out err")


@pytest.fixture
def dectsup(capfd, monkeypatch, models):
    """Runs the real command in this process, so that the models load once."""
    monkeypatch.setattr("engine.api.Engine.models", models)
    monkeypatch.setenv("COLUMNS", "100")

    def run(*arguments, typed=b""):
        monkeypatch.setattr(sys, "stdin", io.TextIOWrapper(io.BytesIO(typed), encoding="utf-8"))
        capfd.readouterr()
        status = main([str(argument) for argument in arguments])
        return Ran(status, *capfd.readouterr())

    return run
