"""A private Redis server for one folder, started by whichever connection finds it missing.

File locks say who is alive, because the kernel drops them even after `kill -9`: the server holds `server.lock`, its
watchdog `watchdog.lock`, and every open connection shares `users.lock`.
"""

import fcntl
import os
import socket
import subprocess
import sys
import threading
import time
from collections.abc import Callable
from contextlib import suppress
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import IO, Any

from redis.connection import UnixDomainSocketConnection

from engine.errors import DecTSupError
from engine.journal.repair import drop_trailing_zeros
from engine.models.conda import install

PACKAGE = "redis-server 7.2.*"  # The last series under the BSD licence.
SOCKET = "redis.sock"
LOG = "redis.log"
OPTIONS = {
    "port": "0",
    "unixsocket": SOCKET,
    "unixsocketperm": "600",
    "appendonly": "yes",
    "appendfsync": "always",
    "save": "",
    "maxmemory-policy": "noeviction",
    "logfile": LOG,
    "loglevel": "warning",
    "locale-collate": "C",
}
MAX_SOCKET_PATH_BYTES = 100
MAX_STARTS = 3
START_SECONDS = 120


class EmbeddedConnection(UnixDomainSocketConnection):
    def __init__(self, *, folder: Path, programs: Path, **options: Any) -> None:
        self._presence: IO[bytes] | None = None
        self._folder, self._programs = folder, programs
        super().__init__(path=str(folder / SOCKET), **options)  # type: ignore[no-untyped-call]

    def _connect(self) -> socket.socket:
        self._folder.mkdir(mode=0o700, parents=True, exist_ok=True)
        self._presence = self._presence or (self._folder / "users.lock").open("ab")
        fcntl.flock(self._presence, fcntl.LOCK_SH)
        _start(self._folder, "watchdog.lock", [sys.executable, "-IS", str(Path(__file__).with_name("watchdog.py"))])
        channel = _dial(self._folder) or self._start_server()
        channel.settimeout(self.socket_timeout)
        return channel

    def disconnect(self, *args: Any, **options: Any) -> None:
        if self._presence:
            self._presence.close()
            self._presence = None
        super().disconnect(*args, **options)  # type: ignore[no-untyped-call]

    def _start_server(self) -> socket.socket:
        command = [str(install(PACKAGE, self._programs) / "bin" / "redis-server")]
        command += [word for name, value in OPTIONS.items() for word in (f"--{name}", value)]
        starts, deadline = 0, time.monotonic() + START_SECONDS
        while starts <= MAX_STARTS and time.monotonic() < deadline:
            starts += _start(self._folder, "server.lock", command, drop_trailing_zeros)
            time.sleep(0.01)
            if channel := _dial(self._folder):
                return channel
        raise DecTSupError(f"The embedded Redis server did not start. {self._folder / LOG} says why.")


def _start(folder: Path, lock_name: str, command: list[str], prepare: Callable[[Path], None] | None = None) -> bool:
    """Start `command` unless its lock is held. It keeps the lock, with its process id, as standard input."""
    with (folder / lock_name).open("a") as lock:
        try:
            fcntl.flock(lock, fcntl.LOCK_EX | fcntl.LOCK_NB)
        except BlockingIOError:
            return False
        lock.truncate(0)
        if prepare:
            prepare(folder)
        process = subprocess.Popen(
            command,
            cwd=folder,
            env={name: value for name, value in os.environ.items() if not name.startswith("DECTSUP_")},
            start_new_session=True,
            stdin=lock,
            stdout=subprocess.DEVNULL,
            stderr=subprocess.DEVNULL,
        )
        lock.write(str(process.pid))
    threading.Thread(target=process.wait, daemon=True).start()
    return True


def _dial(folder: Path) -> socket.socket | None:
    if len(os.fsencode(folder / SOCKET)) > MAX_SOCKET_PATH_BYTES:
        with TemporaryDirectory(dir="/tmp") as short:
            link = Path(short, "redis")
            link.symlink_to(folder)
            return _dial(link)
    channel = socket.socket(socket.AF_UNIX)
    channel.settimeout(START_SECONDS)
    # A server that is still reading its files accepts connections, but refuses commands.
    with suppress(FileNotFoundError, ConnectionError):
        channel.connect(str(folder / SOCKET))
        channel.sendall(b"PING\r\n")
        if channel.recv(64) == b"+PONG\r\n":
            return channel
    channel.close()
    return None
