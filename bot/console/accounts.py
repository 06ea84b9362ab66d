"""Operators' accounts: a name, and the hash of a login token that is that operator's alone."""

import hashlib
import secrets
from dataclasses import dataclass
from datetime import UTC, datetime
from typing import Any

import msgspec
from redis import Redis

from engine.errors import DecTSupError
from engine.journal.connection import key

MAX_NAME_CHARACTERS = 80
_ACCOUNTS = key("console", "accounts")


@dataclass(frozen=True)
class Account:
    name: str
    digest: str
    added: datetime


def new_secret() -> str:
    return secrets.token_hex(24)


def digest_of(token: str) -> str:
    """A token is long and random, so a slow hash would add nothing."""
    return hashlib.sha256(token.encode(errors="replace")).hexdigest()


def operator_name(typed: str) -> str:
    name = " ".join(typed.split())
    if not name:
        raise DecTSupError("Give your name: it is recorded with each decision.")
    if len(name) > MAX_NAME_CHARACTERS or not name.isprintable():
        raise DecTSupError(f"A name has at most {MAX_NAME_CHARACTERS} characters, all of them visible.")
    return name


class Accounts:
    def __init__(self, redis: Redis) -> None:
        self._store: Any = redis

    def all(self) -> list[Account]:
        found = (msgspec.json.decode(record, type=Account) for record in self._store.hvals(_ACCOUNTS))
        return sorted(found, key=lambda account: account.name.casefold())

    def add(self, name: str) -> str:
        """Returns the token, which is not kept. Adding a name again replaces its token."""
        name, token = operator_name(name), new_secret()
        account = Account(name, digest_of(token), datetime.now(UTC))
        self._store.hset(_ACCOUNTS, name.casefold(), msgspec.json.encode(account))
        return token

    def remove(self, name: str) -> None:
        if not self._store.hdel(_ACCOUNTS, operator_name(name).casefold()):
            raise DecTSupError(f"There is no account for {name!r}. `dectsup console accounts` lists them.")
