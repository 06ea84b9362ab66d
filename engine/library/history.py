"""What named operators did to documents, as lines that are only ever added to."""

from dataclasses import dataclass, field
from datetime import UTC, datetime
from typing import Literal

import msgspec

from engine.library.folder import Folder

FILE = "history.jsonl"
Kind = Literal["upload", "edit", "publish", "withdraw", "discard"]


@dataclass(frozen=True)
class Event:
    kind: Kind
    operator: str
    document: str
    title: str
    detail: str = ""
    time: datetime = field(default_factory=lambda: datetime.now(UTC))


def note(folder: Folder, event: Event) -> None:
    # The line break comes first, so that a line which a crash cut short spoils no other.
    with (folder.root / FILE).open("ab") as file:
        file.write(b"\n" + msgspec.json.encode(event))


def events(folder: Folder, document: str | None = None) -> list[Event]:
    """Newest first."""
    file, found = folder.root / FILE, []
    for line in reversed(file.read_bytes().split(b"\n") if file.exists() else []):
        try:
            found.append(msgspec.json.decode(line, type=Event))
        except (msgspec.DecodeError, UnicodeDecodeError):
            continue
    return [event for event in found if document in (None, event.document)]
