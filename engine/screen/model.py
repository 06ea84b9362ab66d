"""What the screen remembers of a conversation. It holds the person's words, so it is private."""

from dataclasses import dataclass
from typing import Literal

Urgency = Literal["emergency", "crisis"]


@dataclass(frozen=True, slots=True)
class Sign:
    name: str
    place: int  # In words, from the start of its message.
    words: str  # The person's own.
    owner: str = ""  # The relation of the person who is plainly said to have it.
    is_longstanding: bool = False


@dataclass(frozen=True, slots=True)
class Dose:
    """Tablets that were taken."""

    medicine: str  # A concept, or empty for "tablets" and "six more".
    count: float
    words: str
    hours: float | None = None  # Over which they were taken: 0 for at once, None if the message does not say.
    is_today: bool = True
    adds: bool = False  # It comes on top of what was told before, and does not tell it again.
    is_eaten: bool = False  # Found and eaten, as against given.
    is_anothers: bool = False  # Said to be an adult's or the writer's: "two of my tablets".
    mg: float | None = None  # In all, where the message gives a strength or an amount.


@dataclass(frozen=True, slots=True)
class Alarm:
    urgency: Urgency
    words: tuple[str, ...]  # The person's own that raised it.
    danger: tuple[str, ...] = ()  # Of a crisis: the words of an emergency that came with it, such as an overdose.
    is_guess: bool = False  # No rule raised it, only a likeness to other emergencies.

    @property
    def emergency(self) -> "Alarm | None":
        """A crisis takes an emergency's notice, but does not end it."""
        if self.urgency == "emergency":
            return self
        return Alarm("emergency", self.danger) if self.danger else None

    @property
    def raised_by(self) -> tuple[str, ...]:
        """The words of a crisis are never said back."""
        return self.words if self.urgency == "emergency" else ()


@dataclass(frozen=True, slots=True)
class Report:
    """What one message told of one person."""

    person: str  # Their relation in the case.
    text: str
    signs: tuple[Sign, ...] = ()
    doses: tuple[Dose, ...] = ()
    alone: Alarm | None = None  # What the message raises by itself.
    raised: Alarm | None = None  # What it raised, with all that was told before it.
