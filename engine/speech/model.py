"""What came of listening to a voice note."""

from dataclasses import dataclass
from typing import Literal

Verdict = Literal["speech", "unclear", "foreign", "no_speech", "too_long", "damaged"]


@dataclass(frozen=True)
class Heard:
    verdict: Verdict
    words: str = ""  # If unclear or foreign, a part or a rough translation, good only for the emergency screen.
