"""What goes into the engine and what comes out. `msgspec.to_builtins` of a Reply is the JSON reply."""

from dataclasses import dataclass, field
from typing import TYPE_CHECKING, Literal

from engine.case.model import Case
from engine.conversation.model import Known, Offer, Picked, Thread
from engine.corrections.model import Steering
from engine.screen.model import Report
from engine.screen.model import Urgency as Urgency
from engine.trees.model import Status as Status

if TYPE_CHECKING:
    from engine.answering.trace import Trace

Role = Literal["patient", "clinician"]
Method = Literal["keywords", "syntax", "trees", "lattice"]
Level = Literal["passage", "tree", "lattice", "other", "reserve"]
Decline = Literal["not_covered", "unsure", "unknown_medicine", "language", "empty", "too_long", "crisis"]
Reason = Literal[Decline, "greeting", "thanks", "noted", "known", "person", "misread", "no_more", "undecided"]
Guiding = Literal["no_sign", "which_sign", "unsure_of_signs", "why", "why_asked", "closest", "contact"]
Sourcing = Literal["sample", "sources_differ", "local_first", "other_source"]
Note = Literal[Guiding, Sourcing, "confirm_dose", "side_by_side", "crisis_line"]

MAX_QUESTION_CHARACTERS = 4096
WHICH_UNIT = "Which unit is that in?"
NOT_SURE = "Not sure"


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


@dataclass(frozen=True)
class Conversation:
    """What is remembered between turns. It holds the person's words, and of the library only the buttons' labels."""

    messages: tuple[str, ...] = ()  # As typed, on the current topic, oldest first.
    document: str | None = None
    asked: tuple[str, ...] = ()  # The measures asked for so far.
    waiting_for: str | None = None
    crisis: bool = False
    branches: tuple[tuple[str, str], ...] = ()  # Each button on offer, with the id of the path that it leads to.
    confidence: float = 0.0  # That those paths are about the question.
    case: Case = Case()
    reports: tuple[Report, ...] = ()  # What the emergency screen has been told of each person.
    thread: Thread = Thread()


@dataclass(frozen=True)
class Considered:
    document: str
    path: str
    score: float


@dataclass(frozen=True)
class Quoted:
    document: str
    path: str


@dataclass(frozen=True)
class Turn:
    """A reply, with what the next turn and the journal need."""

    reply: Reply
    conversation: Conversation
    question: str = ""  # The person's words, with those of the earlier turns that still count.
    facts: tuple[str, ...] = ()  # Read from those words, so just as private.
    considered: tuple[Considered, ...] = ()  # The best paths, best first, whatever the outcome.
    open_branch: str | None = None  # The id of a path whose negated sibling the question landed on.
    picked: Picked | None = None  # By a tap, as the answer to `question`.
    steering: Steering | None = None
    quoted: tuple[Quoted, ...] = ()  # Every branch that the reply shows.
    trace: "Trace | None" = field(default=None, compare=False, repr=False)
