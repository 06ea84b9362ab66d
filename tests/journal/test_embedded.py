import fcntl
import os
import signal
import subprocess
import sys
import time
from dataclasses import replace

import pytest

from engine.errors import DecTSupError
from engine.journal.connection import connect
from engine.journal.embedded import OPTIONS
from tests.conftest import ROOT
from tests.journal.turns import record

COUNT = """
import os, signal
from engine.journal.connection import connect
from engine.settings import load_settings
client = connect(load_settings())
print(client.incr("count"), client.info()["process_id"], flush=True)
os.kill(os.getpid(), signal.SIGKILL)
"""


def wait_until_free(lock):
    with lock.open() as file:
        for _ in range(600):
            try:
                return fcntl.flock(file, fcntl.LOCK_EX | fcntl.LOCK_NB)
            except BlockingIOError:
                time.sleep(0.05)
    pytest.fail(f"{lock.name} is still held")


def test_commands_share_one_server_that_stops_after_the_last_is_killed(settings):
    commands = [subprocess.Popen([sys.executable, "-c", COUNT], stdout=subprocess.PIPE, cwd=ROOT) for _ in range(3)]
    counts, servers = zip(*(command.communicate()[0].split() for command in commands), strict=True)
    assert sorted(map(int, counts)) == [1, 2, 3]
    assert len(set(servers)) == 1
    wait_until_free(settings.home / "redis" / "server.lock")
    wait_until_free(settings.home / "redis" / "watchdog.lock")
    with connect(settings) as client:
        assert client.get("count") == b"3"


def test_a_killed_server_and_watchdog_come_back_with_every_write(journal, settings):
    number = record(journal)
    for name in ("watchdog.lock", "server.lock"):
        lock = settings.home / "redis" / name
        os.kill(int(lock.read_text()), signal.SIGKILL)
        wait_until_free(lock)
    assert journal.get(number).question == "cough for a month"
    assert record(journal) == number + 1


def test_a_long_and_odd_home_works_and_stays_private(settings):
    home = settings.home / ("a home's é " * 15)
    with connect(replace(settings, home=home)) as client:
        found = client.config_get("appendonly", "maxmemory-policy", "port")
    assert found == {"appendonly": "yes", "maxmemory-policy": "noeviction", "port": "0"}
    assert (home / "redis").stat().st_mode & 0o077 == 0


def test_a_damaged_file_gives_a_message_and_is_left_alone(settings):
    manifest = settings.home / "redis" / "appendonlydir" / "appendonly.aof.manifest"
    manifest.parent.mkdir(parents=True)
    manifest.write_text("nonsense\n")
    with pytest.raises(DecTSupError, match="redis.log"):
        connect(settings)
    assert manifest.read_text() == "nonsense\n"


def test_a_url_is_used_in_place_of_the_embedded_server(journal, settings, tmp_path):
    link = tmp_path / "s"
    link.symlink_to(settings.home / "redis" / "redis.sock")
    remote = replace(settings, home=tmp_path / "other", redis=replace(settings.redis, url=f"unix://{link}"))
    journal.redis.set("seen", 1)
    with connect(remote) as client:
        assert client.get("seen") == b"1"
    assert not remote.home.exists()


def test_an_unreachable_server_gives_a_message_without_its_password(settings, tmp_path):
    with pytest.raises(DecTSupError, match="redis.url") as raised:
        connect(replace(settings, redis=replace(settings.redis, url=f"unix://:hunter2@{tmp_path}/none")))
    assert "hunter2" not in str(raised.value)


def test_a_restarted_server_is_not_used_until_it_has_read_its_files(journal, settings, monkeypatch):
    number = record(journal)
    journal.forget("nobody")  # Puts the keys where loading can be slowed.
    monkeypatch.setitem(OPTIONS, "key-load-delay", "20000")
    monkeypatch.setitem(OPTIONS, "loading-process-events-interval-bytes", "1024")
    lock = settings.home / "redis" / "server.lock"
    os.kill(int(lock.read_text()), signal.SIGKILL)
    wait_until_free(lock)
    assert journal.get(number).id == number
