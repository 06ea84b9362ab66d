"""Who may come in: operators with the login token, and programs with the API key."""

import hmac
import secrets
import time
from dataclasses import dataclass, field

from engine.answering.reply import Role, Turn
from engine.errors import DecTSupError
from engine.review.actions import Action
from engine.settings import ConsoleSettings

SESSION_SECONDS = 12 * 3600


def new_secret() -> str:
    return secrets.token_hex(24)


def matches(given: str, secret: str) -> bool:
    return hmac.compare_digest(given.encode(errors="replace"), secret.encode())


@dataclass(frozen=True)
class Notice:
    text: str
    problem: bool = False


@dataclass(frozen=True)
class Trial:
    """A question from the box for trying one, with its reply."""

    text: str
    role: Role
    turn: Turn
    milliseconds: float


@dataclass
class Session:
    operator: str
    csrf: str = field(default_factory=new_secret)
    ends: float = field(default_factory=lambda: time.time() + SESSION_SECONDS)
    notice: Notice | None = None  # Shown once, on the next page.
    draft: dict[str, str] = field(default_factory=dict)  # A refused form's fields, so that nothing typed is lost.
    done: list[tuple[Action, str]] = field(default_factory=list)  # Each with the page that it was taken on.
    trials: list[Trial] = field(default_factory=list)


class Access:
    def __init__(self, settings: ConsoleSettings) -> None:
        self.token, self.api_key = settings.token or new_secret(), settings.api_key or new_secret()
        if self.token == self.api_key:
            raise DecTSupError("console.token and console.api_key are the same. Give the API a key of its own.")
        self._sessions: dict[str, Session] = {}

    def sign_in(self, token: str, operator: str) -> str | None:
        """Return the new session's id, or None if the token is wrong."""
        if not matches(token, self.token):
            return None
        id = new_secret()
        self._sessions = {id: Session(operator)} | {old: s for old, s in self._sessions.items() if self.session(old)}
        return id

    def session(self, id: str) -> Session | None:
        found = self._sessions.get(id)
        return found if found and found.ends > time.time() else None

    def sign_out(self, id: str) -> None:
        self._sessions.pop(id, None)
