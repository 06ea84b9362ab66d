"""Redis servers that are full, damaged, failed over or of the wrong kind."""

import os
import signal
from dataclasses import replace
from datetime import UTC, datetime, timedelta

import pytest
import redis

from bot.cli.main import main
from engine.errors import DecTSupError
from engine.journal import connection
from engine.journal.actions import Action, ActionLog
from engine.journal.connection import connect
from engine.journal.repair import COPIES
from engine.review.retention import trim
from tests.journal.test_embedded import wait_until_free
from tests.journal.turns import record
from tests.telegram.processes import free_port, own_redis


def at(settings, url):
    return replace(settings, redis=replace(settings.redis, url=url))


def days_ago(days):
    return datetime.now(UTC) - timedelta(days=days)


@pytest.mark.parametrize("torn", [b"", b"*3\r\n$3\r\nSET\r\n$1"], ids=["between commands", "within one"])
def test_zeros_after_a_power_cut_are_repaired_with_a_copy_kept(journal, settings, caplog, torn):
    number, folder = record(journal), settings.home / "redis"
    journal.forget("nobody")  # Waits for the rewrite that the first entry began.
    journal.redis.set("last", "write")
    os.kill(int((folder / "server.lock").read_text()), signal.SIGKILL)
    wait_until_free(folder / "server.lock")
    (file,) = folder.glob("appendonlydir/*.incr.aof")
    damaged = file.read_bytes() + torn + bytes(5000)
    file.write_bytes(damaged)
    assert journal.get(number).question == "cough for a month" and journal.redis.get("last") == b"write"
    (copy,) = (folder / COPIES).iterdir()
    assert copy.read_bytes() == damaged and str(copy) in caplog.text


def test_a_cluster_and_a_replica_are_refused_at_the_start(settings, tmp_path):
    cluster = ("--cluster-enabled", "yes", "--cluster-port", str(free_port()))
    for name, options in {"cluster": cluster, "replica": ("--replicaof", "127.0.0.1", str(free_port()))}.items():
        (tmp_path / name).mkdir()
        with own_redis(tmp_path / name, *options) as (url, _), pytest.raises(DecTSupError, match=name):
            connect(at(settings, url))


def test_a_version_that_is_too_old_is_refused_at_the_start(settings, monkeypatch):
    monkeypatch.setattr(connection, "OLDEST_VERSION", 99)
    with pytest.raises(DecTSupError, match=r"Redis 7\.[\d.]+ is too old"):
        connect(settings)


@pytest.mark.parametrize("route", ["command", "script", "transaction"])
def test_writes_follow_a_failover_to_the_new_primary(settings, tmp_path_factory, route):
    old, new = tmp_path_factory.mktemp("old"), tmp_path_factory.mktemp("new")
    address = old / "address"  # As a host name does, it moves while connections stay open.
    address.symlink_to(old / "s")
    with own_redis(old, "--unixsocket", str(old / "s")), own_redis(new, "--unixsocket", str(new / "s")) as (url, _):
        client = connect(at(settings, f"unix://{address}"))
        client.replicaof("127.0.0.1", url.rpartition(":")[2])
        address.unlink()
        address.symlink_to(new / "s")
        if route == "command":
            client.set("after", 1)
        elif route == "script":
            client.eval("return redis.call('SET', KEYS[1], 1)", 1, "after")
        else:
            client.pipeline().set("after", 1).execute()
        assert redis.Redis.from_url(url).get("after") == b"1"


def test_trimming_deletes_every_trace_of_old_entries_but_not_those_of_a_decision(journal):
    old, decided, recent = (record(journal, time=days_ago(days)) for days in (40, 40, 20))
    journal.rate(old, False)
    ActionLog(journal.redis).save(Action(1, "dismiss", "An operator", days_ago(0), (decided,)))
    assert (trim(journal, 30), trim(journal, 30)) == (1, 0)
    assert [entry.id for entry in journal.after()] == [decided, recent]
    assert [entry.id for entry in journal.newest()] == [recent, decided]
    for name in journal.redis.scan_iter():
        kind = journal.redis.type(name)
        assert kind != b"zset" or journal.redis.zscore(name, old) is None, name
        assert kind != b"hash" or b"journal" not in name or not journal.redis.hexists(name, old), name
    assert journal.words.get([old]) == [None] and record(journal) == recent + 1


def test_trim_deletes_nothing_unless_told_how_much_to_keep(journal, capsys):
    record(journal, time=days_ago(400))
    assert main(["trim"]) == 1 and "Nothing was deleted" in capsys.readouterr().err
    assert journal.get(1)
