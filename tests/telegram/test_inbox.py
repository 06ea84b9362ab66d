import time
from dataclasses import replace

import pytest
from hypothesis import HealthCheck, given
from hypothesis import settings as examples
from hypothesis import strategies as st

from bot.telegram import texts
from bot.telegram.inbox import Queue
from bot.telegram.records import Incoming, Outgoing, Write
from bot.telegram.store import Store
from tests.telegram.processes import until


@pytest.fixture
def queues(journal):
    first, second = (Queue(journal.redis, "messages", consumer, 60) for consumer in ("first", "second"))
    return first, second


def test_entries_from_before_the_group_existed_are_served(queues):
    queues[0].add("1", "chat", b"early")
    assert [job.payload for job in until(lambda: queues[0].take(5, 0.01))] == [b"early"]


@given(
    st.lists(st.tuples(st.sampled_from(["add", "repeat", "take", "steal", "finish"]), st.integers(0, 5)), max_size=40)
)
@examples(max_examples=30, deadline=None, derandomize=True, suppress_health_check=[HealthCheck.function_scoped_fixture])
def test_any_interleaving_keeps_every_chat_whole_and_in_order(journal, queues, steps):
    journal.redis.flushdb()
    queues[0].create()
    added, done, held = [], [], {}

    def finish(job):
        done.append((job.chat, job.name))
        queues[0].finish(job)
        queues[1].finish(job)

    for action, number in steps:
        queue = queues[number % 2]
        if action == "add":
            added.append((str(number % 3), str(len(added))))
            assert queue.add(added[-1][1], added[-1][0], b"x") == "queued"
        elif action == "repeat" and added:
            assert queue.add(added[number % len(added)][1], "any", b"x") == "duplicate"
        elif action == "finish" and held:
            finish(held.pop(list(held)[number % len(held)]))
        elif action == "steal" or (action == "take" and journal.redis.xinfo_groups(queue._turns)[0]["lag"] != 0):
            held |= {job.turn: job for job in (queue.take(9, 0.001) if action == "take" else queue.take_over(9, 0))}
        assert len({job.chat for job in held.values()}) == len(held)
    while queues[0].backlog()[0]:
        for job in queues[0].take_over(9, 0) or queues[0].take(9, 0.001):
            finish(job)
    assert sorted(done, key=lambda pair: pair[0]) == sorted(added, key=lambda pair: pair[0])
    assert not journal.redis.keys("*lane*")


def test_a_worker_that_was_taken_over_can_write_nothing(journal, queues):
    first, second = queues
    first.create()
    first.add("1", "chat", b"x")
    (job,) = first.take(1, 0.01)
    assert second.take_over(1, 60) == []
    assert second.take_over(1, 0) == [replace(job, attempts=1)]
    first.touch([job.turn])
    assert not first.holds(job) and not first.note(job, "plan", b"late", [Write("key", b"late", 60)])
    assert second.holds(job) and journal.redis.get("key") is None


def test_takeover_follows_its_cursor_past_living_workers(queues):
    first, second = queues
    first.create()
    for number in range(30):
        first.add(str(number), str(number), b"x")
    *living, dead = first.take(30, 0.01)
    first._redis.xclaim(first._turns, "workers", "first", 0, [dead.turn], idle=120_000)
    assert [job.turn for job in second.take_over(1, 60)] == [dead.turn]


def test_an_expired_message_frees_its_chat(journal):
    queue = Queue(journal.redis, "messages", "one", 0.05)
    queue.create()
    queue.add("1", "chat", b"old")
    until(lambda: not journal.redis.keys("*lane*"))
    queue = Queue(journal.redis, "messages", "one", 60)
    queue.add("2", "chat", b"new")
    old, new = queue.take(5, 0.01)
    queue.finish(old)
    assert (old.payload, new.payload, queue.take(5, 0.01)) == (None, b"new", [])


def test_an_attempt_after_a_takeover_is_recorded_before_it_can_kill_the_worker(
    telegram, start, journal, settings, queues
):
    store, dead = Store(journal.redis, journal.vault, settings.telegram), queues[0]
    dead.create()
    dead.add("1", store.pseudonym(1), store.seal(Incoming("1", "text", 1, 1, time.time(), "hold")))
    dead.take(1, 0.01)
    assert start(takeover_seconds=1).engine.holding.wait(60)
    assert [job.attempts for job in dead.take_over(1, 0)] == [2]


def test_a_dead_workers_jobs_resume_where_it_stopped(telegram, start, journal, settings, queues):
    store, dead = Store(journal.redis, journal.vault, settings.telegram), queues[0]
    incoming = Incoming("1", "text", 1, 1, time.time(), "cough")
    dead.create()
    for user in (1, 2, 3):
        dead.add(str(user), store.pseudonym(user), store.seal(replace(incoming, name=str(user), chat_id=user)))
    dead.add("4", "chat", b"damaged")
    untouched, half_sent, deadly, _ = dead.take(4, 0.01)
    dead.note(half_sent, "plan", store.seal((Outgoing("part one"), Outgoing("part two"))))
    dead.note(half_sent, "sent", 1)
    dead.note(deadly, "attempts", 3)
    start(takeover_seconds=1)
    assert "see a GP" in telegram.received(1).text
    assert telegram.received(2).text == "part two"
    assert texts.FAILED in telegram.received(3).text
    until(lambda: dead.backlog()[0] == 0)
