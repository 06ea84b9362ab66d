"""The edits to the trees that are in force: what operators decided, and what growth grafted."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from typing import Literal

from engine.case.model import Role

Obstacle = Literal["unnamed", "subject", "age", "premise", "referral", "narrower", "withheld", "newer"]


@dataclass(frozen=True)
class Routing:
    """This ask belongs to that branch."""

    action: int
    turns: tuple[str, ...]  # The person's words, so it lasts only while they are kept.
    role: Role
    document: str | None  # None: it belongs to no branch, and is declined.
    path: str | None  # None in a written passage, whose branches change with each edit.


@dataclass(frozen=True)
class Written:
    """An operator's passage."""

    action: int  # That gave it its text.
    about: str | None  # The document whose subject it shares.


@dataclass(frozen=True)
class Corrections:
    routings: tuple[Routing, ...] = ()  # Oldest first.
    retired: frozenset[str] = frozenset()  # Ids of paths that are never quoted.
    wordings: tuple[tuple[str, str], ...] = ()  # Each with the concept that it means.
    passages: Mapping[str, Written] = field(default_factory=dict)  # By document.
    grafts: Mapping[str, Mapping[str, frozenset[str]]] = field(default_factory=dict)  # Paths, by host and by document.

    def kin(self, document: str) -> list[str]:
        """The others on its subject, among a document and the passages that were written for it."""
        about = self.passages[document].about if document in self.passages else document
        written = (name for name, passage in self.passages.items() if passage.about == about)
        return [name for name in (about, *written) if name != document] if about else []


@dataclass(frozen=True)
class Steering:
    """A routing whose ask a question matched."""

    action: int
    obstacle: Obstacle | None = None  # Why it was not followed.
    is_untried: bool = False  # It changed the reply to other words than those that the operator saw.
