"""What the journal keeps of a turn, with the person's words held apart."""

from dataclasses import dataclass, replace
from datetime import date, datetime
from typing import Literal

from engine.answering.reply import WHICH_UNIT, Known, Reply, Role
from engine.choosing.model import Consulted
from engine.conversation.model import Considered, Picked, Quoted, Turn

Outcome = Literal["answer", "follow_up", "no_answer", "excerpt", "emergency", "crisis", "helpful", "unhelpful"]
Tag = Outcome | Literal["declined", "grown", "corrected", "picked"]


@dataclass(frozen=True)
class Words:
    question: str
    facts: tuple[str, ...] = ()
    step_facts: tuple[str | None, ...] = ()  # One for each step of the chain.
    caution_facts: tuple[str | None, ...] = ()
    raised_by: tuple[str, ...] = ()
    typed: str | None = None
    sent: str | None = None
    messages: tuple[str, ...] = ()  # Those that `question` joins.
    known: tuple[Known, ...] = ()

    @property
    def turns(self) -> tuple[str, ...]:
        """Format 1 kept only the joined text."""
        return self.messages or tuple(self.question.split("\n"))


@dataclass(frozen=True)
class Entry:
    id: int  # Counts up from 1.
    time: datetime
    channel: str
    milliseconds: int
    reply: Reply
    considered: tuple[Considered, ...] = ()
    open_branch: str | None = None
    role: Role = "patient"
    helpful: bool | None = None
    question: str | None = None  # This, `facts` and each step's `fact` are there only while the words are kept.
    facts: tuple[str, ...] = ()
    typed: str | None = None  # The message itself, while the words are kept.
    messages: tuple[str, ...] = ()  # The same, after the earlier turns that still count.
    sent: str | None = None  # As the front end sent it. Where the words are not kept, it lacks them.
    quoted: tuple[Quoted, ...] = ()
    correction: int | None = None  # The action whose routing it followed.
    picked: Picked | None = None
    open_document: str | None = None  # Format 1 did not keep it.
    large_model: Consulted | None = None

    @property
    def documents(self) -> list[str]:
        return list(dict.fromkeys(cited.document for cited in self.reply.passages))

    @property
    def document(self) -> str | None:
        return self.reply.passages[0].document if self.reply.passages else None

    @property
    def gap_document(self) -> str | None:
        """The document that has the open branch."""
        holders = (other.document for other in self.considered if other.path == self.open_branch)
        return self.open_document or next(holders, self.document) if self.open_branch else None


@dataclass(frozen=True)
class Day:
    date: date
    questions: int = 0
    answer: int = 0
    follow_up: int = 0
    no_answer: int = 0
    excerpt: int = 0  # These are among `no_answer` too.
    emergency: int = 0
    crisis: int = 0
    milliseconds: int = 0  # In total.


def outcomes_of(reply: Reply) -> list[Outcome]:
    """All that it is filed under, the most telling last."""
    excerpt: Outcome | None = "excerpt" if reply.excerpts else None
    return [outcome for outcome in (reply.kind, excerpt, reply.urgent) if outcome]


def outcome_of(reply: Reply) -> Outcome:
    return outcomes_of(reply)[-1]


def open_document_of(turn: Turn) -> str | None:
    """A path that the person fails is no finalist, so only the trace knows where it is."""
    pool = turn.trace.ranking.pool if turn.trace and turn.open_branch else ()
    return next((each.path.document for each in pool if each.path.id == turn.open_branch), None)


def words_of(turn: Turn, typed: str | None, sent: str | None) -> Words:
    steps, cautions = (tuple(each.fact for each in shown) for shown in (turn.reply.chain, turn.reply.cautions))
    said = turn.conversation.messages
    messages = said if "\n".join(said) == turn.question else (turn.question,)
    typed = messages[-1] if typed is None else typed
    return Words(
        turn.question, turn.facts, steps, cautions, turn.reply.raised_by, typed, sent, messages, turn.reply.known
    )


def without_words(reply: Reply) -> Reply:
    if reply.follow_up and reply.follow_up.text == WHICH_UNIT:  # Its options repeat the person's number.
        reply = replace(reply, follow_up=replace(reply.follow_up, options=()))
    return _with_facts(reply, Words(""))


def with_words(entry: Entry, words: Words) -> Entry:
    return replace(
        entry,
        reply=_with_facts(entry.reply, words),
        question=words.question,
        facts=words.facts,
        typed=words.typed,
        messages=words.turns,
        sent=words.sent,
    )


def _with_facts(reply: Reply, words: Words) -> Reply:
    steps, cautions = dict(enumerate(words.step_facts)), dict(enumerate(words.caution_facts))
    return replace(
        reply,
        chain=tuple(replace(step, fact=steps.get(number)) for number, step in enumerate(reply.chain)),
        cautions=tuple(replace(quote, fact=cautions.get(number)) for number, quote in enumerate(reply.cautions)),
        raised_by=words.raised_by,
        known=words.known,
    )
