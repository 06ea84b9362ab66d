"""An emergency notice for a question that could not be answered, such as while Redis is down."""

from collections.abc import Iterator
from contextlib import contextmanager

from redis import RedisError

from bot import wording
from engine.answering.reply import MAX_QUESTION_CHARACTERS, Request
from engine.api import Engine
from engine.errors import DecTSupError
from engine.journal.connection import explain


@contextmanager
def notice_on_failure(engine: Engine, request: Request) -> Iterator[None]:
    """Puts any notice that the question raises ahead of the error's own message."""
    try:
        yield
    except (DecTSupError, OSError, RedisError) as error:
        cause = explain(error, engine.settings) if isinstance(error, RedisError) else str(error)
        raise DecTSupError(f"{_notice(engine, request)}\n{cause}".lstrip()) from error


def _notice(engine: Engine, request: Request) -> str:
    from engine.screen.screen import Screen

    try:
        urgency = Screen(engine.models).check(request.text[: 4 * MAX_QUESTION_CHARACTERS])
    except (DecTSupError, OSError):  # The models may be what failed.
        return wording.emergency_line(engine.settings.emergency)
    return wording.urgent_notice(urgency, engine.settings.emergency, request.role) if urgency else ""
