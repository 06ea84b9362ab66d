"""What passes between the intake, the dialogue and the sender. All of it is encrypted whenever it is in Redis."""

from dataclasses import dataclass, field
from typing import Literal

from engine.answering.reply import Role, Urgency
from engine.conversation.model import Conversation

Refusal = Literal["closed", "too_fast", "full", "group"]
Kind = Literal["text", "voice", "command", "tap", "edit", "unreadable", "alert"] | Refusal
Action = Literal["option", "offer", "ask", "tree", "rate", "role", "consent", "topic", "heard"]
Keyboard = tuple[tuple[tuple[str, str], ...], ...]  # Rows of (label, callback data).


@dataclass(frozen=True)
class Incoming:
    """The little that is kept of an update: no name, no username, no picture or sound."""

    name: str  # The same on every delivery of the update.
    kind: Kind
    chat_id: int  # In a private chat, also the person's id.
    message_id: int
    received: float
    text: str = ""  # The message, the command's name, or the button's data.
    cleared: bool = False  # For clinicians' documents. The intake decides, so workers need no list of their own.
    urgent: Urgency | None = None  # On an alert.
    raised_by: tuple[str, ...] = ()  # On an alert: the words that raised an emergency.
    unless_answered: bool = False  # On an alert: the reply to its message carries the same notice.
    captioned: bool = False  # The text came with a picture or file, which is never opened.
    file_id: str = ""  # Of a voice note, by which Telegram serves it.
    seconds: float = 0  # Of a voice note, as its sender's app gave it.


@dataclass(frozen=True)
class Outgoing:
    """A message, a picture with its caption, or, with `edits`, new buttons for an earlier message."""

    html: str = ""
    keyboard: Keyboard = ()
    reply_to: int | None = None
    photo: bytes | None = None
    edits: int | None = None


@dataclass(frozen=True)
class Write:
    key: str
    value: bytes = b""  # Empty to delete the key.
    seconds: float = 0


@dataclass(frozen=True)
class Plan:
    """All that one update leads to. It is stored in one step before anything is sent, so it takes effect once."""

    messages: tuple[Outgoing, ...] = ()
    writes: tuple[Write, ...] = ()
    notice: str = ""  # The urgent notice that its messages lead with. It goes out even if they are held back.

    def __add__(self, other: "Plan") -> "Plan":
        return Plan(self.messages + other.messages, self.writes + other.writes, self.notice or other.notice)


@dataclass(frozen=True)
class Button:
    label: str
    action: Action
    value: tuple[str, ...] = ()
    group: str = ""  # One tap settles all the buttons of a group. Without one, a button stands alone.


@dataclass(frozen=True)
class Card:
    """The meaning of one message's buttons. Telegram is given only the card's id and each button's number."""

    buttons: tuple[Button, ...]
    sources: dict[str, str] = field(default_factory=dict)  # The versions of the documents that they draw on.
    chosen: tuple[int, ...] = ()


@dataclass(frozen=True)
class Memory:
    conversation: Conversation = Conversation()
    asking: str | None = None  # The card whose options still continue the conversation.
    sources: dict[str, str] = field(default_factory=dict)  # The documents whose words it has taken in from options.
    entry: int = 0  # In the journal: the last reply that could be wrong.


@dataclass(frozen=True)
class Profile:
    role: Role = "patient"
    consent: bool = False
