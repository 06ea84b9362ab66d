"""Logging that cannot leak the token or anyone's words."""

import logging
import sys
import threading
import traceback
import warnings
from types import TracebackType

from telegram.warnings import PTBUserWarning

log = logging.getLogger("dectsup")


class PrivateFormatter(logging.Formatter):
    """Prints our own messages, which hold no user text. Of other packages' messages and of exceptions it prints only
    where they came from: httpx puts the token in URLs, and any exception may quote its input."""

    def format(self, record: logging.LogRecord) -> str:
        own = record.name == log.name
        message = record.getMessage() if own else f"{record.name} reported at {record.filename}:{record.lineno}"
        lines = [f"{self.formatTime(record)} {record.levelname} {message}"]
        error = record.exc_info[1] if record.exc_info else None
        seen: set[int] = set()
        while error is not None and id(error) not in seen:
            seen.add(id(error))
            lines.append(f"{type(error).__name__} (message withheld), raised at:")
            lines += (frame.rstrip() for frame in traceback.format_tb(error.__traceback__))
            error = error.__cause__ or error.__context__
        return "\n".join(lines)


def configure() -> None:
    handler = logging.StreamHandler()
    handler.setFormatter(PrivateFormatter())
    logging.basicConfig(level=logging.WARNING, handlers=[handler], force=True)
    log.setLevel(logging.INFO)
    # Advice that does not apply: to call `get_updates`, and that seconds will become a timedelta.
    warnings.simplefilter("ignore", PTBUserWarning)
    warnings.showwarning = lambda _, kind, file, line, *__: log.warning("%s at %s:%d", kind.__name__, file, line)
    sys.excepthook = _uncaught
    threading.excepthook = lambda hook: log.critical("A thread failed.", exc_info=hook.exc_value)


def _uncaught(_: type[BaseException], error: BaseException, __: TracebackType | None) -> None:
    log.critical("Stopped by an unexpected error.", exc_info=error)
