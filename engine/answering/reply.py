"""What goes into the engine and what comes out. `msgspec.to_builtins` of a Reply is the JSON reply."""

from dataclasses import dataclass
from typing import Literal

from engine.case.model import Role as Role
from engine.case.model import Standing
from engine.screen.model import Urgency as Urgency
from engine.trees.model import Status as Status

Method = Literal["keywords", "syntax", "trees", "lattice"]
Level = Literal["passage", "tree", "lattice", "other", "reserve"]
Decline = Literal["not_covered", "unsure", "unknown_medicine", "language", "empty", "too_long", "crisis"]
Reason = Literal[
    Decline, "greeting", "thanks", "noted", "known", "person", "misread", "no_more", "undecided", "unmatched"
]
Guiding = Literal["no_sign", "which_sign", "unsure_of_signs", "why", "why_asked", "closest", "contact", "like_a_sign"]
Sourcing = Literal["sample", "sources_differ", "local_first", "other_source"]
Note = Literal[Guiding, Sourcing, "confirm_dose", "side_by_side", "crisis_line", "also_emergency", "new_symptom"]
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
    "not_urgent",  # Take back an emergency that was only guessed.
    # These are only ever typed.
    "which",  # "Yes", to a list of signs.
    "what_else",
    "why",
    "known",
    "forget",
    "ok",
]

MAX_QUESTION_CHARACTERS = 4096
WHICH_UNIT = "Which unit is that in?"
NOT_SURE = "Not sure"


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


@dataclass(frozen=True)
class Request:
    text: str  # A tap is a request whose text is the option, the offer's text, or NOT_SURE.
    chat: str | None = None
    role: Role = "patient"
    offer: Offer | None = None  # The one that was tapped, which may be of an earlier reply.


@dataclass(frozen=True)
class Step:
    role: Literal["premise", "decision"]
    text: str
    passage: int
    relation: str | None = None
    status: Status | None = None
    fact: str | None = None  # The person's own words.
    modality: str | None = None
    points: float | None = None  # Of a score's item that is met, or its total on the premise that tests it.


@dataclass(frozen=True)
class Citation:
    document: str
    title: str  # For a medicine: product, form and route.
    section: str
    text: str
    start: int  # Offsets of `text` in the document.
    end: int
    url: str | None = None
    source: str = ""
    date: str | None = None
    page: int | None = None
    level: Level = "passage"


@dataclass(frozen=True)
class Quote:
    text: str  # Verbatim pieces joined by " … ".
    passage: int
    met: bool = False  # Of a caution: the person meets it, so it is shown before the answer.
    fact: str | None = None  # Their own words that meet it.
    likely: bool = False  # Of a caution that is not surely met: it is still never folded.


@dataclass(frozen=True)
class FollowUp:
    text: str
    options: tuple[str, ...] = ()
    quotes: tuple[Quote, ...] = ()  # In a guided walk: the lists of signs that the options come from.


@dataclass(frozen=True)
class Reply:
    kind: Literal["answer", "follow_up", "no_answer"]
    urgent: Urgency | None = None
    answer: str | None = None
    chain: tuple[Step, ...] = ()
    passages: tuple[Citation, ...] = ()
    cautions: tuple[Quote, ...] = ()
    follow_up: FollowUp | None = None
    confidence: float = 0.0
    also: tuple[Quote, ...] = ()  # More of the answer: other branches, a second source, a second question.
    notes: tuple[Note, ...] = ()  # Fixed notices that must be shown with it.
    reason: Reason | None = None  # Why there is no answer.
    topics: tuple[str, ...] = ()  # With no answer: the nearest titles that the library has.
    path: str | None = None  # The id of the path taken, in the first passage's document.
    excerpts: tuple[Quote, ...] = ()  # With no answer: the part of a tree that holds it.
    raised_by: tuple[str, ...] = ()  # The person's own words that raised an emergency.
    reminder: bool = False  # The urgent notice has been given in full already.
    role: Role = "patient"  # Whom the notices are worded for.
    offers: tuple[Offer, ...] = ()  # Ways to go on. To take one, send its text.
    known: tuple[Known, ...] = ()  # Facts said back: noted, listed, or told earlier and relied on.
