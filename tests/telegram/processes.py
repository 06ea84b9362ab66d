"""Real `dectsup` and Redis processes, pointed at the loopback Telegram."""

import os
import socket
import subprocess
import sys
import time
from contextlib import contextmanager
from pathlib import Path

from engine.journal.embedded import PACKAGE
from engine.models.conda import install
from engine.settings import load_settings
from tests.telegram.server import TOKEN

ROOT = Path(__file__).parents[2]


def free_port():
    with socket.create_server(("127.0.0.1", 0)) as probe:
        return probe.getsockname()[1]


def until(condition, seconds=120):
    deadline = time.monotonic() + seconds
    while not (result := condition()):
        assert time.monotonic() < deadline, "Waited in vain."
        time.sleep(0.02)
    return result


class Process:
    def __init__(self, command, log, ready, environment=None):
        self._command, self._log, self._ready, self._environment = command, log, ready, environment
        self.start()

    def start(self):
        self._readies = self.output.count(self._ready)
        with self._log.open("ab") as log:
            self.popen = subprocess.Popen(self._command, cwd=ROOT, env=self._environment, stdout=log, stderr=log)

    @property
    def output(self):
        return self._log.read_text() if self._log.exists() else ""

    @property
    def ready(self):
        assert self.popen.poll() is None, self.output
        return self.output.count(self._ready) > self._readies

    def wait_until_ready(self):
        until(lambda: self.ready, 300)
        return self

    def kill(self):
        self.popen.kill()
        self.popen.wait()


class Deployment:
    """Starts processes that share one home, key and Telegram, and kills them all at the end."""

    def __init__(self, folder, home, telegram, **settings):
        self.folder, self.home, self.processes = folder, home, []
        kept = {name: value for name, value in os.environ.items() if not name.startswith("DECTSUP_")}
        settings = {"token": TOKEN, "api_url": telegram.url, "monitor_port": free_port(), **settings}
        self.environment = kept | {
            "DECTSUP_HOME": str(home),
            "DECTSUP_MODELS__FOLDER": str(load_settings().models.folder),
            "DECTSUP_PRIVACY__KEY_FILE": str(folder / "key"),
            **{f"DECTSUP_TELEGRAM__{name.upper()}": str(value) for name, value in settings.items()},
        }

    def __enter__(self):
        return self

    def __exit__(self, *_):
        for process in self.processes:
            process.kill()

    def serve(self, *options):
        log = self.folder / f"serve-{len(self.processes)}.log"
        self.processes.append(Process(_dectsup("serve", *options), log, "Ready:", self.environment))
        return self.processes[-1]

    def run(self, *arguments):
        return subprocess.run(_dectsup(*arguments), cwd=ROOT, env=self.environment, capture_output=True, text=True)

    def use_own_redis(self):
        url, server = start_redis(self.folder)
        self.environment["DECTSUP_REDIS__URL"] = url
        self.processes.append(server)
        return server


def start_redis(folder, *options):
    port, program = free_port(), install(PACKAGE, load_settings().models.folder) / "bin" / "redis-server"
    command = [str(program), "--bind", "127.0.0.1", "--port", str(port), "--dir", str(folder), "--save", ""]
    command += ["--appendonly", "yes", "--appendfsync", "always", "--locale-collate", "C", *options]
    return f"redis://127.0.0.1:{port}", Process(command, folder / "redis.log", "Ready to accept").wait_until_ready()


@contextmanager
def own_redis(folder, *options):
    url, server = start_redis(folder, *options)
    try:
        yield url, server
    finally:
        server.kill()


def _dectsup(*arguments):
    return [sys.executable, "-m", "bot.cli.main", *arguments]
