"""What headings and lead-ins signal, by the wording listed in cues.yaml."""

import re
from collections.abc import Sequence
from pathlib import Path

from engine.language.vocabulary import any_of, load_yaml

CUES = load_yaml(Path(__file__).with_name("cues.yaml"))
PURPOSES = {purpose: any_of(patterns) for purpose, patterns in CUES["purposes"].items()}
URGENCY = {level: any_of(patterns) for level, patterns in CUES["urgency"].items()}
SPECIAL_CASE = any_of(CUES["special_cases"])
CALMING = any_of(CUES["calming"])
PATIENT_SECTION = any_of(CUES["patient_sections"])
PRESCRIBING_SECTION = any_of(CUES["prescribing_sections"])
DECISION_COLUMN = any_of(CUES["decision_columns"])
PEOPLE_COLUMN = any_of(CUES["people_columns"])
CONDITIONAL_LEAD_IN, OPEN_HEADING, CONDITIONAL_HEADING, ADVISING_HEADING, POINTER = (
    re.compile("|".join(CUES[name]), re.IGNORECASE)
    for name in ("conditional_lead_ins", "open_headings", "conditional_headings", "advising_headings", "pointers")
)
# A subheading such as "Dose finding" does not make a trial report a dosing instruction.
OVERRIDING = ("studies", "boxed_warning", "overdose")


def purpose_of(headings: Sequence[str]) -> str:
    found = [next((name for name, cue in PURPOSES.items() if cue.search(heading)), "") for heading in headings]
    if found and found[0] in OVERRIDING:
        return found[0]
    return next(filter(None, reversed(found)), "")


def urgency_of(decision: str) -> int:
    if CALMING.search(decision):
        return 0
    return next((level for level, cue in URGENCY.items() if cue.search(decision)), 0)
