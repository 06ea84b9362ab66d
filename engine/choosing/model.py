"""What the large model may say, and what the journal keeps of it."""

from dataclasses import dataclass
from typing import Literal, get_args

Verdict = Literal["answer", "lacking", "unsure", "none"]
Failure = Literal["slow", "down", "nonsense"]
Consulted = Literal[Verdict, Failure, "overruled"]
VERDICTS: tuple[Verdict, ...] = get_args(Verdict)
MOST_CHOSEN = 4


@dataclass(frozen=True)
class Choice:
    verdict: Verdict
    ids: tuple[str, ...]  # All of them are on the ballot.
