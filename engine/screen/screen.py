"""Screens a message for a present emergency, and for risk of suicide or self-harm."""

from engine.answering.reply import Urgency
from engine.models.models import Models
from engine.screen.redflags import RedFlags


class Screen:
    def __init__(self, models: Models) -> None:
        self._models = models
        self._flags = RedFlags()

    def check(self, text: str) -> Urgency | None:
        levels = {rule.level for rule in self._flags.find(text).met}
        if "crisis" in levels:
            return "crisis"
        return "emergency" if "emergency" in levels else None
