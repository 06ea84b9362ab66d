"""The library on disk. Nothing is changed in place: a new snapshot is written, then one rename makes it current.

current.json        the format version and the name of the current snapshot
snapshots/NAME/     catalogue.sqlite, the index arrays, the recipe that made them, and where old ids went
compiled/KEY        one file for each compiled document, shared between snapshots
"""

import fcntl
import os
import shutil
import uuid
import weakref
from contextlib import suppress
from dataclasses import dataclass
from pathlib import Path

import msgspec

from engine.errors import DecTSupError
from engine.settings import Settings

FORMAT = 1
PUBLISHED = "published"  # Marks a snapshot that was once current, as against the draft of a killed import.


@dataclass(frozen=True)
class Pointer:
    format: int
    snapshot: str = ""


class Snapshot:
    """A published snapshot, which no import deletes while this object lives."""

    def __init__(self, path: Path) -> None:
        self.path = path
        descriptor = os.open(path, os.O_RDONLY)
        weakref.finalize(self, os.close, descriptor)
        fcntl.flock(descriptor, fcntl.LOCK_SH)


class Folder:
    def __init__(self, root: Path) -> None:
        self.root = root
        self.compiled = root / "compiled"
        self.snapshots = root / "snapshots"
        self._pointer = root / "current.json"

    @classmethod
    def of(cls, settings: Settings) -> "Folder":
        return cls(settings.home.absolute() / "library")

    def stamp(self) -> bytes:
        """Differs after every publication, and is empty before the first."""
        try:
            return self._pointer.read_bytes()
        except FileNotFoundError:
            return b""

    def current(self) -> Snapshot | None:
        while stamp := self.stamp():
            try:
                snapshot = Snapshot(self.snapshots / self._name(stamp))
            except FileNotFoundError:
                if self.stamp() == stamp:
                    raise self.damaged("its current snapshot is missing") from None
                continue
            # An import may have replaced and deleted it before the lock was taken.
            if self.stamp() == stamp:
                return snapshot
        return None

    def new_snapshot(self) -> Path:
        path = self.snapshots / uuid.uuid4().hex
        path.mkdir(parents=True)
        self.compiled.mkdir(exist_ok=True)
        return path

    def publish(self, path: Path) -> None:
        for written in (*path.iterdir(), path, self.snapshots, self.compiled):
            _sync(written)
        write_whole(self._pointer, msgspec.json.encode(Pointer(FORMAT, path.name)))
        _sync(self.root)
        with suppress(OSError):  # Without the mark, its files are only deleted later.
            (path / PUBLISHED).touch()

    def is_current(self, path: Path) -> bool:
        stamp = self.stamp()
        return bool(stamp) and self._name(stamp) == path.name

    def delete_if_unused(self, path: Path) -> bool:
        if self.is_current(path):
            return False
        descriptor = os.open(path, os.O_RDONLY)
        try:
            fcntl.flock(descriptor, fcntl.LOCK_EX | fcntl.LOCK_NB)
            shutil.rmtree(path)
        except BlockingIOError:
            return False
        finally:
            os.close(descriptor)
        return True

    def damaged(self, cause: object) -> DecTSupError:
        return DecTSupError(
            f"The library in {self.root} is damaged ({cause}). "
            "Restore it from a backup, or move it away and add the documents again."
        )

    def foreign(self) -> DecTSupError:
        return DecTSupError(
            f"The library in {self.root} was analysed by another version of DecTSup. "
            "Restart this process, or run `dectsup library upgrade`."
        )

    def _name(self, stamp: bytes) -> str:
        try:
            pointer = msgspec.json.decode(stamp, type=Pointer)
        except msgspec.DecodeError as error:
            raise self.damaged(f"{self._pointer.name}: {error}") from None
        if pointer.format > FORMAT:
            raise DecTSupError(
                f"The library in {self.root} has format {pointer.format}, and this DecTSup reads format {FORMAT}. "
                "Upgrade DecTSup, or give --home another folder."
            )
        return pointer.snapshot


def write_whole(file: Path, content: bytes) -> None:
    """After a kill or a power cut, the file has either its old content or all of the new."""
    partial = file.with_suffix(".partial")
    try:
        partial.write_bytes(content)
        _sync(partial)
        partial.replace(file)
    finally:
        partial.unlink(missing_ok=True)


def _sync(path: Path) -> None:
    descriptor = os.open(path, os.O_RDONLY)
    try:
        os.fsync(descriptor)
    finally:
        os.close(descriptor)
