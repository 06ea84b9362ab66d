import random
from concurrent.futures import ThreadPoolExecutor
from datetime import UTC, datetime, timedelta

import pytest

from engine.errors import DecTSupError
from engine.journal import journal as journal_module
from engine.journal.connection import FORMAT, connect, key
from tests.journal.turns import record, turn


def test_an_entry_comes_back_as_it_was_said(journal):
    said = turn(gap="p1")
    entry = journal.get(record(journal, said, role="clinician"))
    assert (entry.reply, entry.question, entry.facts) == (said.reply, said.question, said.facts)
    assert (entry.considered, entry.open_branch, entry.role) == (said.considered, "p1", "clinician")
    assert journal.get(entry.id + 1) is None


def test_a_repeated_key_writes_nothing(journal):
    assert [record(journal, key=name) for name in ("a", "b", "a")] == [1, 2, 1]
    assert journal.days(1)[0].questions == 2
    assert journal.traffic(["p1", "other"]) == {"p1": 2, "other": 0}


def test_racing_writers_leave_no_hole_and_no_duplicate(journal):
    with ThreadPoolExecutor(6) as pool:
        ids = list(pool.map(lambda number: record(journal, key=number // 2), range(60)))
    assert ids[::2] == ids[1::2]
    assert [entry.id for entry in journal.after(0)] == sorted(ids[::2]) == list(range(1, 31))
    assert [entry.id for entry in journal.after(28)] == [29, 30]


def test_filters_agree_with_a_plain_scan(journal, monkeypatch):
    monkeypatch.setattr(journal_module, "PAGE", 4)
    choose, start = random.Random(1).choice, datetime(2026, 1, 1, tzinfo=UTC)
    for hour in range(40):
        made = turn(
            document=choose("ab"), kind=choose(["answer", "answer", "no_answer"]), urgent=choose([None, "crisis"])
        )
        record(journal, made, time=start + timedelta(hours=hour))
    everything = list(journal.after(0))[::-1]
    for _ in range(200):
        outcome, document = choose([None, "answer", "no_answer", "crisis", "follow_up"]), choose([None, "a", "z"])
        since, until = (choose([None, start + timedelta(hours=choose(range(-2, 44)))]) for _ in range(2))
        before, limit = choose([None, 1, 17]), choose([None, 1, 9])
        expected = [
            entry
            for entry in everything
            if (not outcome or outcome in (entry.reply.kind, entry.reply.urgent))
            and (not document or document == entry.document)
            and (since or start) <= entry.time < (until or datetime.now(UTC))
            and entry.id < (before or 99)
        ]
        found = journal.newest(outcome=outcome, document=document, since=since, until=until, before=before, limit=limit)
        assert list(found) == expected[:limit]


def test_a_later_rating_replaces_an_earlier_one(journal):
    number = record(journal)
    assert journal.get(number).helpful is None
    journal.rate(number, False)
    assert (journal.get(number).helpful, journal.tagged("unhelpful")) == (False, [number])
    journal.rate(number, True)
    assert (journal.get(number).helpful, journal.tagged("unhelpful")) == (True, [])
    assert not journal.rate(99, True)


def test_counts_are_kept_by_day_and_by_gap(journal):
    record(journal, time=datetime.now(UTC) - timedelta(days=1))
    for path in ("p2", "p1", "p1"):
        record(journal, turn(kind="no_answer", urgent="emergency", path=path, gap=path))
    yesterday, today = journal.days(2)
    assert (yesterday.questions, yesterday.answer) == (1, 1)
    assert (today.questions, today.no_answer, today.emergency, today.milliseconds) == (3, 3, 3, 30)
    assert journal.gaps() == [("cough", "p1", 2), ("cough", "p2", 1)]


def test_a_newer_format_is_refused(journal, settings):
    journal.redis.set(key("format"), FORMAT + 1)
    with pytest.raises(DecTSupError, match="Upgrade"):
        connect(settings)
