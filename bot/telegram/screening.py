"""The emergency screen, for messages that the engine has not reached or could not answer."""

from functools import cached_property

from bot.telegram.logs import log
from engine.models.models import Models
from engine.screen.model import Alarm
from engine.screen.screen import Screen


class Screener:
    def __init__(self, models: Models) -> None:
        self._models = models

    def load(self) -> None:
        """Fails aloud, unlike `check`, so that the bot never starts without a screen."""
        self._screen.check("I took a first tablet.")

    def check(self, words: str) -> Alarm | None:
        try:
            return self._screen.alarm(words) if words.strip() else None
        except Exception as error:  # One odd message must not stop every other from being received.
            log.error("Could not screen a message.", exc_info=error)
            return None

    @cached_property
    def _screen(self) -> Screen:
        return Screen(self._models)
