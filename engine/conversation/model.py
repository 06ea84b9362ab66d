"""What a reply offers next, and what the conversation keeps so that a tap needs no search."""

from dataclasses import dataclass
from typing import Literal

from engine.case.model import Standing

Action = Literal[
    "option",  # Of a question about a fact. It is read as if it had been typed.
    "topic",  # Open a document's aspects.
    "aspect",  # Show one of its trees.
    "signs",  # Start the guided walk.
    "sign",  # One of its signs applies.
    "no_sign",
    "unsure",
    "branch",  # One of an excerpt's branches applies.
    "instead",  # One of the next best trees was meant.
    "more",
    "person",
    "misread",
    # These are only ever typed.
    "which",  # "Yes", to a list of signs.
    "what_else",
    "why",
    "known",
    "forget",
    "ok",
]


@dataclass(frozen=True, slots=True)
class Offer:
    """A button. It holds our words or a document's, and never the person's."""

    text: str
    action: Action
    document: str = ""
    target: str = ""  # A path's id, an aspect, or the level of the signs that were asked about.


@dataclass(frozen=True, slots=True)
class Known:
    """A fact that a reply says back."""

    person: str  # Their relation in the case.
    words: str  # The person's own.
    status: Standing | Literal["asked"] = "present"
    measure: str = ""  # What a value is of, unless the words say.
    is_new: bool = False  # This message told it.


@dataclass(frozen=True, slots=True)
class Picked:
    """The path that someone chose for their question, when we had not."""

    document: str
    path: str
    among: Literal["excerpt", "next_best"]


@dataclass(frozen=True, slots=True)
class Thread:
    """Where the last reply left off, in the conversation's document."""

    offers: tuple[Offer, ...] = ()
    next_best: tuple[Offer, ...] = ()
    shown: tuple[str, ...] = ()  # The paths of the last answer or excerpt.
    is_sure: bool = False  # The first of them was the answer, and the others no rivals.
    seen: tuple[str, ...] = ()  # All that have been shown of this document.
    question: tuple[str, ...] = ()  # Our question about a fact, and then its options.
    walked: bool = False  # Its signs have been asked about.
    is_of_another: bool = False  # An emergency stands, but it is someone else's.

    @property
    def no_sign(self) -> Offer | None:
        """ "None of these", while the walk waits for a reply."""
        return next((offer for offer in self.offers if offer.action == "no_sign"), None)
