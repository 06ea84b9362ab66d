"""What a conversation keeps between turns, so that a tap needs no search, and what each turn hands on."""

from dataclasses import dataclass, field
from typing import TYPE_CHECKING, Literal

from engine.answering.reply import Offer, Reply
from engine.case.model import Case
from engine.choosing.model import Consulted
from engine.corrections.model import Steering
from engine.screen.model import Report

if TYPE_CHECKING:
    from engine.conversation.trace import Trace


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
    large_model: Consulted | None = None  # What came of asking it, if it was asked.
    quoted: tuple[Quoted, ...] = ()  # Every branch that the reply shows.
    trace: "Trace | None" = field(default=None, compare=False, repr=False)
