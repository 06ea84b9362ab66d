"""Which aspects of its subject a statement bears on. A subject has one tree for each."""

import re
from collections.abc import Iterator
from dataclasses import replace
from functools import lru_cache
from pathlib import Path as File

import msgspec

from engine.concepts.mentions import named_in
from engine.concepts.vocabulary import concept
from engine.language.doses import gives_dose
from engine.language.lists import read
from engine.language.vocabulary import any_of
from engine.trees.acts import Act
from engine.trees.mining.cues import purpose_of
from engine.trees.model import Path

DOSE, HELP, BARRED, DIAGNOSIS = "dose", "when to get help", "who must not take it", "diagnosis"
HOW_TO_TAKE, STUDIES, WARNINGS, OVERVIEW = "how to take", "studies", "warnings", "overview"
NOT_DOSING = ("studies", "overdose", "side_effect", "supply", "storage")  # Sections whose amounts are not to be given.
# In these sections "ask your doctor" is part of the section's own advice.
ASKING_FIRST = ("contraindication", "interaction", "pregnancy", "dosage")
# In prescribing information these are what a subheading such as "Treatment of DVT" is mistaken for.
INCIDENTAL = ("treatment", "prevention", "diagnosis", "cause", "course", "symptom", "self_care", "indication")
BARRING = ("indication", "population", "warning", "boxed_warning")


class _Aspect(msgspec.Struct, forbid_unknown_fields=True):
    says: list[str] = []
    headings: list[str] = []
    sections: list[str] = []
    plain: str = ""


class _Data(msgspec.Struct, forbid_unknown_fields=True):
    aspects: dict[str, _Aspect]
    reports: list[str]
    no_decision: list[str]
    filler: str
    containers: str


DATA = read(File(__file__).with_name("aspects.yaml"), _Data)
SAYS = {name: any_of(aspect.says) for name, aspect in DATA.aspects.items() if aspect.says}
HEADINGS = {name: any_of(aspect.headings) for name, aspect in DATA.aspects.items() if aspect.headings}
SECTIONS = {purpose: name for name, aspect in DATA.aspects.items() for purpose in aspect.sections}
REPORT = any_of(DATA.reports)
ON_AMOUNTS = re.compile(r"\bdos|how much", re.I)
CONTENTS = re.compile(r"(?:each|this|one) (?:[\w-]+ ){1,3}contains\b", re.I)
REFERENCE = re.compile(r"\[\s*see [^\]]{0,600}\]", re.I)


def aspects_of(path: Path, act: Act, text: str) -> list[str]:
    """What the statement itself speaks of comes first, and then what its section is for."""
    headings = tuple(p.node.text for p in path.premises if p.origin == "heading")
    purpose = path.purpose if path.for_patients else _prescribing_purpose(headings[:1], path.purpose)
    path = path if purpose == path.purpose else replace(path, purpose=purpose)
    section = _section(headings, purpose, for_patients=path.for_patients)
    if purpose == "studies":
        return [section]
    nodes = (*(p.node.text for p in path.premises if p.origin != "heading"), path.decision.text)
    sentence = path.quote[-1].of(text)
    words = REFERENCE.sub("", " ".join((*(node for node in nodes if node not in sentence), sentence)))
    if path.purpose in NOT_DOSING:
        is_urgent = path.urgency and path.purpose in ("overdose", "side_effect")
        return [section, HELP] if is_urgent else [section]
    if section not in (DOSE, HOW_TO_TAKE) and not path.urgency and act != "forbid" and REPORT.search(words):
        return [STUDIES]
    stated = list(_stated(path, act, words))
    # These are mentioned in passing too often to take a statement from a section that is about one thing.
    keeps = section not in (DOSE, HOW_TO_TAKE, WARNINGS, OVERVIEW, "special populations", "treatment")
    first = [name for name in stated if not keeps or name in (DOSE, HELP, BARRED)]
    found = [*first, *([] if first and section == OVERVIEW else [section])]
    if path.urgency:
        found.append(HELP)
    if act == "forbid" and path.purpose == "population":
        found.append(DOSE)
    return list(dict.fromkeys(found))


def _stated(path: Path, act: Act, words: str) -> Iterator[str]:
    if _doses(path, act, words):
        yield DOSE
    for name, cue in SAYS.items():
        is_sent = name == HELP and path.urgency > (path.purpose in ASKING_FIRST)
        is_barred = name == BARRED and act == "forbid" and path.purpose in BARRING and not path.for_patients
        if is_sent or is_barred or cue.search(words):
            yield name


def _doses(path: Path, act: Act, words: str) -> bool:
    """What a tablet contains is no dose, and nor is a spoonful of honey."""
    if act not in ("dose", "limit"):
        return act in ("forbid", "refer", "stop") and gives_dose(path.decision.text)
    if path.purpose == "self_care" and "spoon" in words:
        return any(concept(mention.concept).ingredients for mention in named_in(words))
    return act == "limit" or path.purpose == "dosage" or not CONTENTS.match(path.decision.text)


@lru_cache(maxsize=4096)
def _prescribing_purpose(outermost: tuple[str, ...], own: str) -> str:
    """The "Treatment of DVT" that stands under "Dosage and administration" is about the dose."""
    outer = purpose_of(outermost)
    return outer if outer == "side_effect" or (outer and own in INCIDENTAL) else own


@lru_cache(maxsize=4096)
def _section(headings: tuple[str, ...], purpose: str, *, for_patients: bool) -> str:
    is_open = purpose in ("", "dosage", "treatment", "prevention")
    for heading in reversed(headings if not purpose else headings[-2:]) if is_open else ():
        if named := next((name for name, cue in HEADINGS.items() if cue.search(heading)), None):
            return named
    if purpose == "dosage" and for_patients and not any(map(ON_AMOUNTS.search, headings[-1:])):
        return HOW_TO_TAKE
    return SECTIONS.get(purpose, OVERVIEW)
