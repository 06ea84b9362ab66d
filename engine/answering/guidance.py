"""What operators have decided, as the answerer sees it."""

from dataclasses import dataclass


@dataclass(frozen=True)
class Lesson:
    """An approved question with its right path, or with none when it should be declined."""

    question: str
    document: str | None
    path: str | None


@dataclass(frozen=True)
class Guidance:
    lessons: tuple[Lesson, ...] = ()
    retired: frozenset[str] = frozenset()  # Ids of paths that are never quoted.
