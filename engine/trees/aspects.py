"""Which aspect of its subject a statement bears on. A subject has one tree for each."""

from engine.trees.acts import Act
from engine.trees.model import Path

DOSE = "dose"


def aspect_of(path: Path, act: Act) -> str:
    if path.purpose not in ("studies", "overdose", "side_effect") and (
        act in ("dose", "limit") or path.purpose == "dosage"
    ):
        return DOSE
    return "help" if path.urgency else path.purpose
