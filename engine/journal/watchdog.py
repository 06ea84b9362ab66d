"""Stops the embedded Redis server once nobody uses it. It runs as a script, in the server's folder."""

import fcntl
import os
import signal
import sys
import time
from pathlib import Path
from typing import IO

LINGER_SECONDS = 3  # So that commands typed one after another share a server.


def try_lock(file: IO[str]) -> bool:
    try:
        fcntl.flock(file, fcntl.LOCK_EX | fcntl.LOCK_NB)
    except BlockingIOError:
        return False
    return True


def main() -> None:
    with Path("users.lock").open("a") as users, Path("server.lock").open("a+") as server:
        while True:
            fcntl.flock(users, fcntl.LOCK_EX)
            fcntl.flock(users, fcntl.LOCK_UN)
            time.sleep(LINGER_SECONDS)
            if try_lock(users):
                break
        # Newcomers now wait on users.lock, and will start a server and a watchdog of their own.
        if not try_lock(server):
            server.seek(0)
            os.kill(int(server.read()), signal.SIGTERM)
            fcntl.flock(server, fcntl.LOCK_EX)
        os.close(sys.stdin.fileno())  # This is watchdog.lock, which must be free before they come in.


if __name__ == "__main__":
    main()
