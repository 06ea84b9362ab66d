"""Who may come in: operators with a login token, and programs with the API key."""

import hmac
import time
from dataclasses import dataclass, field, replace

from cachetools import LRUCache

from bot.console.accounts import Accounts, digest_of, new_secret, operator_name
from engine.answering.reply import Role
from engine.conversation.model import Turn
from engine.errors import DecTSupError
from engine.journal.actions import Correction
from engine.settings import ConsoleSettings

SESSION_SECONDS = 12 * 3600
MOST_PREVIEWS = 20


def matches(given: str, secret: str) -> bool:
    return hmac.compare_digest(given.encode(errors="replace"), secret.encode())


@dataclass(frozen=True)
class Notice:
    text: str
    problem: bool = False
    of_last: bool = False  # It is about the session's last action.


@dataclass
class Pending:
    """A decision that is being previewed."""

    correction: Correction
    seen: int | None
    back: str
    onward: str
    question: str = ""  # One more to try with it.
    role: Role = "patient"

    def rewrite(self, text: str) -> None:
        self.correction = replace(self.correction, text=text)


@dataclass(frozen=True)
class Exchange:
    """A message from the box for trying one, with its reply."""

    text: str
    turn: Turn
    milliseconds: float


@dataclass(frozen=True)
class Chat:
    """A conversation on the Try page."""

    role: Role = "patient"
    draft: str = ""  # The id of the draft that it tries.
    exchanges: tuple[Exchange, ...] = ()
    state: object = None  # Of the library and the corrections, when it was answered.
    earlier: Exchange | None = None  # The last reply as it was before they changed.


@dataclass
class Session:
    operator: str
    digest: str  # Of the token that opened it.
    csrf: str = field(default_factory=new_secret)
    ends: float = field(default_factory=lambda: time.time() + SESSION_SECONDS)
    notice: Notice | None = None  # Shown once, on the next page.
    typed: dict[str, str] = field(default_factory=dict)  # A refused form's fields, so that nothing typed is lost.
    last: tuple[int, str] | None = None  # The action last taken or reversed, and the page for it.
    pending: LRUCache[str, Pending] = field(default_factory=lambda: LRUCache(MOST_PREVIEWS))
    chat: Chat = Chat()


class Access:
    def __init__(self, settings: ConsoleSettings, accounts: Accounts) -> None:
        self.token, self.api_key = settings.token or new_secret(), settings.api_key or new_secret()
        if self.token == self.api_key:
            raise DecTSupError("console.token and console.api_key are the same. Give the API a key of its own.")
        self.accounts = accounts
        self._sessions: dict[str, Session] = {}

    def sign_in(self, token: str, name: str) -> str:
        """Returns the new session's id."""
        digest = digest_of(token)
        operator = self._admitted(operator_name(name), digest)
        if operator is None:
            raise DecTSupError(
                "That name and token are not an account's. Use the token that you were given with your account."
                if self.accounts.all()
                else "That is not the token. Use the one that `dectsup console` printed when it last started."
            )
        id, now = new_secret(), time.time()
        self._sessions = {old: session for old, session in self._sessions.items() if session.ends > now}
        self._sessions[id] = Session(operator, digest)
        return id

    def session(self, id: str) -> Session | None:
        """It ends as soon as its token would no longer open one."""
        found = self._sessions.get(id)
        return found if found and found.ends > time.time() and self._admitted(found.operator, found.digest) else None

    def sign_out(self, id: str) -> None:
        self._sessions.pop(id, None)

    def _admitted(self, name: str, digest: str) -> str | None:
        """Once there are accounts the shared token opens nothing, or it would let anyone act under their names."""
        if accounts := self.accounts.all():
            own = (account for account in accounts if account.name.casefold() == name.casefold())
            return next((account.name for account in own if matches(digest, account.digest)), None)
        return name if matches(digest, digest_of(self.token)) else None
