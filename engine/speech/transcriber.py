"""Transcribes voice notes one at a time, in a process of its own that lives only while notes are coming in.

So torch stays out of a worker's memory, and a file that crashes the decoder costs one note. The sound goes through a
pipe, and never to disk.
"""

import asyncio
import sys
from asyncio.subprocess import DEVNULL, PIPE, Process
from contextlib import suppress
from pathlib import Path

import msgspec

from engine.errors import DecTSupError
from engine.models.catalogue import WHISPERS
from engine.models.cores import usable_cores
from engine.models.network import fetch
from engine.settings import VoiceSettings
from engine.speech.model import Heard
from engine.speech.opus import Opus

IDLE_SECONDS = 15 * 60
STUCK_SECONDS = 300
ROUNDING_SECONDS = 1  # Telegram gives a note's length in whole seconds.


class Transcriber:
    def __init__(self, settings: VoiceSettings, folder: Path) -> None:
        self._settings, self._folder = settings, folder
        self._turn = asyncio.Lock()
        self._process: Process | None = None
        self._idle: asyncio.TimerHandle | None = None

    def fetch(self) -> Path:
        """Downloads the decoder and the model, unless they are here."""
        Opus(self._folder)
        return fetch(WHISPERS[self._settings.model], self._folder)

    async def hear(self, ogg: bytes) -> Heard:
        async with self._turn:
            if self._idle:
                self._idle.cancel()
            try:
                async with asyncio.timeout(STUCK_SECONDS):
                    heard = await self._ask(ogg)
            except BaseException as error:
                self._end()  # Or its late answer would be taken for the next person's.
                if isinstance(error, OSError | msgspec.DecodeError):
                    raise DecTSupError("The speech model stopped. Check that 2 GB of memory is free.") from error
                raise
            self._idle = asyncio.get_running_loop().call_later(IDLE_SECONDS, self._end)
            return heard

    async def close(self) -> None:
        if process := self._process:
            self._end()
            await process.wait()

    async def _ask(self, ogg: bytes) -> Heard:
        if self._process is None or self._process.returncode is not None:
            self._process = await self._start()
        assert self._process.stdin and self._process.stdout
        self._process.stdin.write(b"%d\n%b" % (len(ogg), ogg))
        await self._process.stdin.drain()
        return msgspec.json.decode(await self._process.stdout.readline(), type=Heard)

    async def _start(self) -> Process:
        files = await asyncio.to_thread(self.fetch)
        arguments = files, self._folder, self._settings.max_seconds + ROUNDING_SECONDS, max(1, usable_cores() // 2)
        return await asyncio.create_subprocess_exec(
            *(sys.executable, "-m", "engine.speech.whisper", *map(str, arguments)),
            stdin=PIPE,
            stdout=PIPE,
            stderr=DEVNULL,  # A traceback could quote what was said.
            cwd=Path(__file__).parents[2],
            process_group=0,  # Ctrl-C lets it finish the note in hand.
        )

    def _end(self) -> None:
        if self._process:
            with suppress(ProcessLookupError):
                self._process.kill()
        self._process = None
