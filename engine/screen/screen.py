"""Screens a message for a present emergency, and for risk of suicide or self-harm."""

import re
from collections.abc import Iterable, Sequence
from dataclasses import replace
from textwrap import shorten

import numpy as np

from engine.models.models import Models
from engine.screen.classifier import CLASSES, Classifier, Floats, features
from engine.screen.model import Alarm, Sign, Urgency
from engine.screen.redflags import TAKEN, Findings, RedFlags, Rule
from engine.screen.turns import asks_only_meaning

# Chosen from the leave-one-out scores of the training cases.
ALARM = 0.41
LEANING = 0.3  # Scores that are faint for both classes add up on ordinary text too.
CRISIS = 0.4
CRISIS_DESPITE_RULES = 0.6
ALARM_DESPITE_RULES = 0.6
MOST_PHRASES, LONGEST_PHRASE = 3, 70
WINDOW = re.compile(r"\S.{0,450}(?!\S)|\S{451}", re.DOTALL)  # About as much as the embedder reads.


class Screen:
    def __init__(self, models: Models) -> None:
        self._models = models
        self.flags = RedFlags()
        self._classifier = Classifier.load()

    def check(self, text: str) -> Urgency | None:
        alarm = self.alarm(text)
        return alarm.urgency if alarm else None

    def alarm(self, text: str) -> Alarm | None:
        """What a message raises by itself."""
        return self.judge(text, self.flags.find(text))

    def judge(self, text: str, findings: Findings) -> Alarm | None:
        urgency = verdict(findings, self._classifier.scores(meaning(self._models, text), features(findings)))
        if urgency is None or not text.strip() or (urgency == "emergency" and asks_only_meaning(text)):
            return None
        by_rules = alarm_of(findings.alarming)
        hints = [sign.words for rule in findings.met for sign in rule.evidence(findings.told)]
        taken = [sign.words for sign in findings.told if sign.name in TAKEN and not sign.is_longstanding]
        overdose = Alarm("emergency", _phrases(taken)) if taken and urgency == "crisis" else None
        is_guess = urgency == "emergency" and not taken and all(rule.level != urgency for rule in findings.met)
        return gravest(by_rules, Alarm(urgency, _phrases(hints or [text]), is_guess=is_guess), overdose)


def alarm_of(met: Iterable[tuple[Rule, Sequence[Sign]]]) -> Alarm | None:
    """Each rule comes with the signs that meet it."""
    pairs, alarms = list(met), []
    for urgency in CLASSES:
        signs = [sign for rule, signs in pairs if rule.level == urgency for sign in rule.evidence(signs)]
        if signs:
            alarms.append(Alarm(urgency, _phrases([sign.words for sign in sorted(signs, key=lambda s: s.place)])))
    return gravest(*alarms)


def gravest(*alarms: Alarm | None) -> Alarm | None:
    """The first crisis, which keeps any emergency beside it, or else the first emergency. A guess comes last."""
    raised = sorted((alarm for alarm in alarms if alarm), key=lambda alarm: alarm.is_guess)
    crisis = next((alarm for alarm in raised if alarm.urgency == "crisis"), None)
    emergency = next((alarm.emergency for alarm in raised if alarm.emergency), None)
    return replace(crisis, danger=emergency.words) if crisis and emergency else crisis or emergency


def _phrases(said: Sequence[str]) -> tuple[str, ...]:
    distinct = list(dict.fromkeys(said))[: 4 * MOST_PHRASES]
    whole = [each for each in distinct if not any(each != other and each in other for other in distinct)]
    return tuple(shorten(each[: 2 * LONGEST_PHRASE], LONGEST_PHRASE, placeholder="…") for each in whole[:MOST_PHRASES])


def meaning(models: Models, text: str) -> Floats:
    """One unit vector for the message. Of a long one it reads the first two windows and the last."""
    windows = WINDOW.findall(text.encode(errors="replace").decode()) or [""]
    total: Floats = models.embed(windows[:2] + windows[2:][-1:]).sum(axis=0)
    return total / np.linalg.norm(total)


def verdict(findings: Findings, scores: Floats) -> Urgency | None:
    """The classifier can add a notice, and never removes one that a rule raised."""
    raised = {rule.level for rule, _ in findings.alarming}
    levels = raised | {rule.level for rule in findings.met if rule.level not in CLASSES}
    emergency, crisis = (scores[CLASSES.index(name)] for name in ("emergency", "crisis"))
    # "I am not suicidal" means much the same as "I am suicidal" to the embedder.
    denied = any(rule.level == "crisis" for rule in findings.set_aside)
    # A faint likeness must not turn a bodily emergency into a crisis either.
    if "possible_crisis" not in levels and (denied or "emergency" in levels):
        crisis *= crisis > CRISIS_DESPITE_RULES
    if findings.asks_of_suicide and "possible_crisis" not in levels:
        crisis = 0
    # The classifier can neither count tablets nor tell two people apart.
    is_counted = (
        any((dose.count or dose.mg or dose.medicine) and not dose.is_eaten for _, dose in findings.doses)
        and not findings.met
    )
    if is_counted or any(rule.level == "emergency" for rule in findings.met):
        emergency *= emergency > ALARM_DESPITE_RULES or "emergency" in raised
    if "crisis" in levels or crisis > max(emergency, CRISIS):
        return "crisis"
    is_alarming = emergency + max(crisis, 0) > ALARM and max(emergency, crisis) > LEANING
    return "emergency" if "emergency" in levels or is_alarming else None
