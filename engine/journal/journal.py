"""Every question's path and outcome. Indexes and counts are kept while writing, so reading never scans."""

import hashlib
from collections.abc import Callable, Iterator, Sequence
from contextlib import suppress
from dataclasses import replace
from datetime import UTC, date, datetime, timedelta
from typing import Any

import msgspec
from redis import Redis, ResponseError
from redis.client import Pipeline

from engine.answering.reply import Reply, Role
from engine.conversation.model import Turn
from engine.journal.connection import connect
from engine.journal.connection import key as named
from engine.journal.entry import (
    Day,
    Entry,
    Outcome,
    Tag,
    open_document_of,
    outcomes_of,
    with_words,
    without_words,
    words_of,
)
from engine.journal.vault import Vault, open_vault
from engine.journal.words import CORRECTIONS_VERSION, WordStore
from engine.settings import PrivacySettings, Settings

PAGE = 500
REPEAT_WINDOW = timedelta(days=2)  # Telegram redelivers for one day.

_LAST, _ENTRIES, _PASSAGES = named("journal", "last"), named("journal", "entries"), named("journal", "passages")
_TIMES, _RATINGS = named("journal", "times"), named("journal", "ratings")
_TRAFFIC, _GAPS = named("journal", "traffic"), named("journal", "gaps")
_CONFIDENCES, _LATEST_AT_GAP = named("journal", "confidences"), named("journal", "latest-at-gap")
_TITLES, _ALL_INDEXED = named("journal", "titles"), named("journal", "all-documents-indexed")
_JOINED_RANGE = "#!lua flags=no-writes\nreturn table.concat(redis.call('ZRANGEBYSCORE', KEYS[1], unpack(ARGV)), ' ')"


class Journal:
    def __init__(self, redis: Redis, vault: Vault, privacy: PrivacySettings) -> None:
        self.redis, self.vault = redis, vault
        self.words = WordStore(redis, vault, privacy)
        self.words.check_key()
        self._store: Any = redis  # The client's own types allow for replies that this connection never gives.

    def record(
        self,
        turn: Turn,
        *,
        channel: str,
        keep_text: bool,
        milliseconds: float,
        owner: str | int | None = None,
        key: str | int | None = None,
        role: Role = "patient",
        time: datetime | None = None,
        typed: str | None = None,
        render: Callable[[Reply], str] | None = None,
    ) -> int:
        """Return the entry's id. A repeat of `key` writes nothing. Without `keep_text`, `owner` is not kept either.

        `render` gives the text that the front end sends for a reply. That may quote the person, so it is kept with
        their words, and what outlasts them is rendered now from the reply without their words.
        """
        reply = without_words(turn.reply)
        followed = turn.steering.action if turn.steering and not turn.steering.obstacle else None
        sent = render(reply) if render else None
        words = words_of(turn, typed, render(turn.reply) if render else None) if keep_text else None
        once = None if key is None else named("journal", "once", self.vault.pseudonym(key))

        def write(batch: Pipeline) -> int:
            if once and (earlier := self._store.get(once)):
                return int(earlier)
            # Taking the id inside the transaction makes entries appear in order, so that `after` misses none.
            number = self.last_id() + 1
            when = (time or datetime.now(UTC)).astimezone(UTC)
            entry = Entry(number, when, channel, round(milliseconds), reply, turn.considered, turn.open_branch, role)
            batch.multi()
            entry = replace(entry, sent=sent, quoted=turn.quoted, correction=followed, picked=turn.picked)
            self._add(batch, replace(entry, open_document=open_document_of(turn), large_model=turn.large_model))
            if followed and turn.steering and turn.steering.is_untried:
                batch.zadd(_index("outcome", "corrected"), {str(number): number})
            if words and turn.picked:
                batch.zadd(_index("outcome", "picked"), {str(number): number})
            if number == 1:
                batch.set(_ALL_INDEXED, 1)
            if once:
                batch.set(once, number, ex=REPEAT_WINDOW)
            if words:
                self.words.keep(batch, number, words, owner)
            return number

        number: int = self._store.transaction(write, _LAST, value_from_callable=True)
        self._drop_expired_words_from_disk()
        return number

    def rate(self, id: int, helpful: bool) -> bool:
        """Return whether there is such an entry. A later rating replaces an earlier one."""
        if not 0 < id <= self.last_id():
            return False
        given, other = ("helpful", "unhelpful") if helpful else ("unhelpful", "helpful")
        batch = self._store.pipeline().hset(_RATINGS, id, int(helpful))
        batch.zadd(_index("outcome", given), {id: id}).zrem(_index("outcome", other), id)
        if self._store.zscore(_index("outcome", "grown"), id):  # What grew from it stands or falls with it.
            batch.incr(CORRECTIONS_VERSION)
        batch.execute()
        return True

    def mark_grown(self, id: int) -> None:
        """Note that this entry's path extended a tree or began one, which puts it up for review."""
        self._store.zadd(_index("outcome", "grown"), {id: id})

    def forget(self, owner: str | int) -> int:
        """Erase a person's words and the lessons made of them, from Redis's files too. Return how many questions."""
        return self.words.erase(owner)

    def last_id(self) -> int:
        return int(self._store.get(_LAST) or 0)

    def get(self, id: int) -> Entry | None:
        return next(iter(self.get_many([id])), None)

    def get_many(self, ids: Sequence[int]) -> list[Entry]:
        if not ids:
            return []
        batch = self._store.pipeline(transaction=False)  # A full server refuses any transaction.
        records, ratings = batch.hmget(_ENTRIES, ids).hmget(_RATINGS, ids).execute()
        entries = []
        for record, rating, words in zip(records, ratings, self.words.get(ids), strict=True):
            if record:
                entry = replace(msgspec.json.decode(record, type=Entry), helpful=rating and rating == b"1")
                entries.append(with_words(entry, words) if words else entry)
        return self._with_passages(entries)

    def after(self, cursor: int = 0) -> Iterator[Entry]:
        """Yield the entries whose id is above `cursor`, oldest first."""
        last = self.last_id()
        for first in range(cursor + 1, last + 1, PAGE):
            yield from self.get_many(list(range(first, min(first + PAGE, last + 1))))

    def newest(
        self,
        *,
        outcome: Outcome | None = None,
        document: str | None = None,
        path: str | None = None,
        since: datetime | None = None,
        until: datetime | None = None,
        before: int | None = None,
        limit: int | None = None,
    ) -> Iterator[Entry]:
        """Yield entries newest first: from `since` up to but not at `until`, and with an id below `before`."""
        if document:
            self._index_older_documents()
        start, end = since.timestamp() if since else "-inf", f"({until.timestamp()}" if until else "+inf"
        # After a step of the clock, the earliest entry need not have the lowest id.
        ends = self._store.pipeline(transaction=False).zrangebyscore(_TIMES, start, end, 0, PAGE)
        if not (
            found := [int(id) for ids in ends.zrevrangebyscore(_TIMES, end, start, 0, PAGE).execute() for id in ids]
        ):
            return
        low, high = (min(found), max(found)) if since or until else (1, self.last_id())
        high = high if before is None else min(high, before - 1)
        filters = ("path", path), ("document", document), ("outcome", outcome)
        indexes = [_index(name, value) for name, value in filters if value]
        left = high if limit is None else limit
        while left > 0 and high >= low:
            ids, high = self._page(indexes, low, high)
            if ids and (since or until):
                times = zip(ids, self._store.zmscore(_TIMES, ids), strict=True)
                ids = [id for id, time in times if time is not None and _is_between(time, since, until)]
            yield from self.get_many(ids[:left])
            left -= len(ids)

    def last_before(self, times: Sequence[datetime]) -> list[int]:
        """Return the id of the last entry before each time, or 0."""
        batch = self._store.pipeline(transaction=False)
        for time in times:
            batch.zrevrangebyscore(_TIMES, f"({time.timestamp()}", "-inf", 0, 1)
        return [int(ids[0]) if ids else 0 for ids in batch.execute()]

    def documents(self) -> dict[str, str]:
        """Return the title of each document that a reply has quoted, by id, whether or not the library still has it."""
        self._index_older_documents()
        titles = {id.decode(): title.decode() for id, title in self._store.hgetall(_TITLES).items()}
        return dict(sorted(titles.items(), key=lambda pair: (pair[1].casefold(), pair[0])))

    def tagged(self, tag: Tag) -> list[int]:
        """Return ids, newest first."""
        return self._ids(_index("outcome", tag), "-inf", "+inf")[::-1]

    def unsure(self, confidence: float) -> list[int]:
        """Return the ids of answers given with less than this confidence, newest first."""
        return sorted(self._ids(_CONFIDENCES, "-inf", f"({confidence}"), reverse=True)

    def sampled(self, confidence: float, every: int, most: int) -> list[int]:
        """Return the ids, newest first, that are multiples of `every` and had answers at least this confident."""
        ids = range(self.last_id() // every * every, 0, -every)[:most]
        found = self._store.zmscore(_CONFIDENCES, list(ids)) if ids else []
        return [id for id, given in zip(ids, found, strict=True) if given is not None and given >= confidence]

    def days(self, count: int) -> list[Day]:
        """Return the totals of the last `count` days in local time, today last."""
        dates = [date.today() - timedelta(days=back) for back in reversed(range(count))]
        batch = self._store.pipeline(transaction=False)
        for day in dates:
            batch.hgetall(named("journal", "day", day))
        return [
            Day(day, **{name.decode(): int(total) for name, total in totals.items()})
            for day, totals in zip(dates, batch.execute(), strict=True)
        ]

    def traffic(self, paths: Sequence[str]) -> dict[str, int]:
        """Return how many replies quoted each path."""
        counts = self._store.zmscore(_TRAFFIC, paths) if paths else []
        return {path: int(count or 0) for path, count in zip(paths, counts, strict=True)}

    def gaps(self, limit: int | None = None) -> list[tuple[str, str, int]]:
        """Return the document, path and hits of each open branch that questions landed on, the most hit first."""
        ranked = self._store.zrevrange(_GAPS, 0, limit - 1 if limit else -1, withscores=True)
        return [(*msgspec.json.decode(gap, type=tuple[str, str]), int(hits)) for gap, hits in ranked]

    def latest_at_gap(self, path: str) -> Entry | None:
        """Return the last entry that landed on this path's open branch."""
        id = self._store.hget(_LATEST_AT_GAP, path)
        return self.get(int(id)) if id else None

    def _ids(self, index: str, low: str, high: str) -> list[int]:
        """Return the ids whose scores are in a range. They come as one string, since the client reads a list slowly."""
        return [*map(int, self._store.eval(_JOINED_RANGE, 1, index, low, high).split())]

    def _add(self, batch: Any, entry: Entry) -> None:
        reply = entry.reply
        # Many entries cite the same passage, so its text is kept once.
        digests = {cited.text: hashlib.sha256(cited.text.encode()).hexdigest()[:24] for cited in reply.passages}
        for text, digest in digests.items():
            batch.hsetnx(_PASSAGES, digest, text)
        batch.hset(_ENTRIES, entry.id, msgspec.json.encode(replace(entry, reply=_swap_texts(reply, digests))))
        batch.set(_LAST, entry.id).zadd(_TIMES, {entry.id: entry.time.timestamp()})
        day = named("journal", "day", entry.time.astimezone().date())
        batch.hincrby(day, "questions").hincrby(day, "milliseconds", entry.milliseconds)
        for outcome in outcomes_of(reply):
            batch.hincrby(day, outcome).zadd(_index("outcome", outcome), {entry.id: entry.id})
        if reply.kind == "answer":
            batch.zadd(_CONFIDENCES, {entry.id: reply.confidence})
        if reply.kind == "no_answer" and reply.reason in (None, "not_covered", "unsure", "unknown_medicine"):
            batch.zadd(_index("outcome", "declined"), {entry.id: entry.id})
        _index_documents(batch, entry)
        for path in {*filter(None, [reply.path]), *(each.path for each in entry.quoted)}:
            batch.zincrby(_TRAFFIC, 1, path).zadd(_index("path", path), {entry.id: entry.id})
        if entry.open_branch:
            batch.zincrby(_GAPS, 1, msgspec.json.encode((entry.gap_document or "", entry.open_branch)))
            batch.hset(_LATEST_AT_GAP, entry.open_branch, entry.id)

    def _index_older_documents(self) -> None:
        """Format 1 filed an entry under its first passage alone."""
        if not self._store.exists(_ALL_INDEXED):
            batch = self._store.pipeline(transaction=False)
            for entry in self.after():
                _index_documents(batch, entry)
                if entry.id % PAGE == 0:
                    batch.execute()
            batch.execute()
            self._store.set(_ALL_INDEXED, 1)

    def _page(self, indexes: list[str], low: int, high: int) -> tuple[list[int], int]:
        """Return the next ids that are in every index, and the id at which to go on."""
        if not indexes:
            return list(range(high, max(low - 1, high - PAGE), -1)), high - PAGE
        ids = [int(member) for member in self._store.zrevrangebyscore(indexes[0], high, low, 0, PAGE)]
        following = ids[-1] - 1 if ids else 0
        for index in indexes[1:]:
            ids = [int(score) for score in self._store.zmscore(index, ids) if score] if ids else []
        return ids, following

    def _with_passages(self, entries: list[Entry]) -> list[Entry]:
        digests = list({cited.text for entry in entries for cited in entry.reply.passages})
        found = self._store.hmget(_PASSAGES, digests) if digests else []
        texts = {digest: text.decode() for digest, text in zip(digests, found, strict=True)}
        return [replace(entry, reply=_swap_texts(entry.reply, texts)) for entry in entries]

    def _drop_expired_words_from_disk(self) -> None:
        if self._store.set(named("journal", "compacted"), 1, nx=True, ex=timedelta(days=1)):
            with suppress(ResponseError):  # A rewrite is under way, or this server's host schedules its own.
                self._store.bgrewriteaof()


def open_journal(settings: Settings) -> Journal:
    return Journal(connect(settings), open_vault(settings), settings.privacy)


def _index(name: str, value: str) -> str:
    return named("journal", name, value)


def _is_between(time: float, since: datetime | None, until: datetime | None) -> bool:
    return (since is None or since.timestamp() <= time) and (until is None or time < until.timestamp())


def _index_documents(batch: Any, entry: Entry) -> None:
    for document, title in {cited.document: cited.title for cited in entry.reply.passages}.items():
        batch.zadd(_index("document", document), {entry.id: entry.id}).hset(_TITLES, document, title)


def _swap_texts(reply: Reply, texts: dict[str, str]) -> Reply:
    return replace(reply, passages=tuple(replace(cited, text=texts[cited.text]) for cited in reply.passages))
