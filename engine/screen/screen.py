"""Screens a message for a present emergency, and for risk of suicide or self-harm."""

import re

import numpy as np

from engine.answering.reply import Urgency
from engine.models.models import Models
from engine.screen.classifier import CLASSES, Classifier, Floats, features
from engine.screen.redflags import Findings, RedFlags

# Chosen from the leave-one-out scores of the training cases.
ALARM = 0.42
LEANING = 0.3  # Scores that are faint for both classes add up on ordinary text too.
CRISIS = 0.4
CRISIS_DESPITE_RULES = 0.6
WINDOW = re.compile(r"\S.{0,450}(?!\S)|\S{451}", re.DOTALL)  # About as much as the embedder reads.


class Screen:
    def __init__(self, models: Models) -> None:
        self._models = models
        self._flags = RedFlags()
        self._classifier = Classifier.load()

    def check(self, text: str) -> Urgency | None:
        findings = self._flags.find(text)
        return verdict(findings, self._classifier.scores(meaning(self._models, text), features(findings)))


def meaning(models: Models, text: str) -> Floats:
    """One unit vector for the message. Of a long one it reads the first two windows and the last."""
    windows = WINDOW.findall(text.encode(errors="replace").decode()) or [""]
    total: Floats = models.embed(windows[:2] + windows[2:][-1:]).sum(axis=0)
    return total / np.linalg.norm(total)


def verdict(findings: Findings, scores: Floats) -> Urgency | None:
    """The classifier can add a notice, and never removes one that a rule raised."""
    levels = {rule.level for rule in findings.met}
    emergency, crisis = (scores[CLASSES.index(name)] for name in ("emergency", "crisis"))
    # "I am not suicidal" means much the same as "I am suicidal" to the embedder.
    denied = any(rule.level == "crisis" for rule in findings.set_aside)
    # A faint likeness must not turn a bodily emergency into a crisis either.
    if "possible_crisis" not in levels and (denied or "emergency" in levels):
        crisis *= crisis > CRISIS_DESPITE_RULES
    if "crisis" in levels or crisis > max(emergency, CRISIS):
        return "crisis"
    is_alarming = emergency + crisis > ALARM and max(emergency, crisis) > LEANING
    return "emergency" if "emergency" in levels or is_alarming else None
