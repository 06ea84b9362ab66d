"""Mends what a power cut does to the embedded Redis's append-only file."""

import logging
import os
import shutil
from datetime import UTC, datetime
from pathlib import Path

COPIES = "before-repair"

logger = logging.getLogger("dectsup")


def drop_trailing_zeros(folder: Path) -> None:
    """A file system can record a file's new length before its contents, and Redis refuses the zeros that result.

    They were never confirmed as written. Redis itself drops a command that they cut short.
    """
    for file in (folder / "appendonlydir").glob("*.incr.aof"):
        if _ends_in_zero(file):
            copy = folder / COPIES / f"{datetime.now(UTC):%Y%m%d-%H%M%S}-{file.name}"
            copy.parent.mkdir(exist_ok=True)
            shutil.copyfile(file, copy)
            os.truncate(file, len(file.read_bytes().rstrip(b"\0")))
            lost = copy.stat().st_size - file.stat().st_size
            logger.warning(
                "Redis's file ended in %d zero bytes, as after a power cut, and was repaired. The original is kept as"
                " %s. Delete it once all is well, because erasure does not reach it.",
                lost,
                copy,
            )


def _ends_in_zero(file: Path) -> bool:
    with file.open("rb") as data:
        data.seek(max(0, file.stat().st_size - 1))
        return data.read() == b"\0"
