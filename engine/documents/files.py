"""What a reader is given, what it may give back, and the limits on input."""

import logging
from dataclasses import dataclass
from pathlib import PurePosixPath

from engine.errors import DecTSupError

MEGABYTE = 1_000_000
MAX_FILE_BYTES = 200 * MEGABYTE
MAX_UNPACKED_BYTES = 2_000 * MEGABYTE
MAX_OFFICE_XML_BYTES = 50 * MEGABYTE
MAX_ZIP_FILES = 200_000
MAX_ZIP_DEPTH = 3
MAX_NESTING = 100
MAX_TABLE_CELLS = 200_000
MAX_PAGES = 2_000

# Tried in order, after any byte order mark. The last fits all bytes, so none is guessed: a guess can change µ or ≤.
_ENCODINGS = ("utf-8", "windows-1252", "iso-8859-1")
logging.getLogger("bs4.dammit").setLevel(logging.ERROR)  # It warns, wrongly, that an empty file lost characters.


@dataclass(frozen=True, slots=True)
class Skipped:
    name: str
    reason: str
    harmless: bool = False  # Counted, but no error. Such reasons are fixed phrases, so that they can be grouped.


@dataclass(frozen=True, slots=True)
class File:
    name: str  # As shown in messages.
    origin: str
    data: bytes

    @property
    def path(self) -> PurePosixPath:
        return PurePosixPath(self.name)

    def text(self, declared: str = "") -> str:
        """`declared` is the encoding that the file itself names."""
        from bs4.dammit import UnicodeDammit  # Slow to import, and every command imports this module.

        encodings = filter(None, (_ENCODINGS[0], declared, *_ENCODINGS[1:]))
        text = UnicodeDammit(self.data, user_encodings=list(encodings)).unicode_markup or ""
        if "\0" in text:
            raise DecTSupError("it is not readable as text; save the file again with UTF-8 encoding")
        return text.replace("\r\n", "\n").replace("\r", "\n")


def check_limit(amount: int, limit: int, what: str) -> None:
    if amount > limit:
        raise DecTSupError(f"it is past the limit of {limit:,} {what}; split it into smaller files")
