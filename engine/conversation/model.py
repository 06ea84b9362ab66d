"""What a reply offers next, and what the conversation keeps so that a tap needs no search."""

from dataclasses import dataclass
from typing import Literal

from engine.case.model import Standing

Action = Literal[
    "option",  # Of a question about a fact. It is read as if it had been typed.
    "topic",  # Open a document's aspects.
    "aspect",  # Show one of its trees.
    "signs",  # Start or go on with the guided walk.
    "sign",  # One of the walk's signs applies.
    "branch",  # One of an excerpt's branches applies.
    "instead",  # One of the next best trees was meant.
    "more",
    "what_else",
    "why",
    "misread",
    "person",
    "known",
]


@dataclass(frozen=True, slots=True)
class Offer:
    """A button. It holds our words or a document's, and never the person's."""

    text: str
    action: Action
    document: str = ""
    target: str = ""  # A path's id, an aspect, or the level of care from which the walk goes on.


@dataclass(frozen=True, slots=True)
class Known:
    """A fact that a reply says back."""

    person: str  # Their relation in the case.
    words: str  # The person's own.
    status: Standing | Literal["asked"] = "present"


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
    seen: tuple[str, ...] = ()  # All that have been shown of this document.
    question: tuple[str, ...] = ()  # Our question about a fact, and then its options.
    level: int = 0  # Of the signs that the walk is asking about.
    is_held: bool = False  # An emergency stands, so only grave advice may be shown.
