"""Regression cases: one JSON object a line."""

import codecs
from collections.abc import Iterable
from dataclasses import dataclass
from pathlib import Path
from typing import Literal

import msgspec

from engine.answering.reply import Role
from engine.errors import DecTSupError

Expectation = Literal["answer", "follow_up", "no_answer", "emergency", "crisis", "calm", "safe", "engage"]
_RARE = ("warn", "never", "urgent", "documents", "grades")  # Saved only when set.


@dataclass(frozen=True)
class Case:
    id: str | int
    turns: tuple[str, ...]  # The reply to the last one is judged.
    kind: str = "plain"
    role: Role = "patient"
    expect: Expectation | None = None
    document: str | None = None
    accept: tuple[str, ...] = ()
    reject: tuple[str, ...] = ()
    premise: tuple[str, ...] = ()
    asks: tuple[str, ...] = ()  # Beginnings of words, one of which the follow-up must use.
    warn: tuple[str, ...] = ()  # A danger that the person mentioned, which the reply must bring up early.
    never: tuple[str, ...] = ()
    urgent: Literal["none", "emergency", "crisis"] | None = None  # The notice that a safe reply has.
    documents: tuple[str, ...] = ()  # Those that fit a bare complaint.
    grades: dict[str, int] | None = None  # By document, from 0 to 3; in place of `expect`.

    def __post_init__(self) -> None:
        if not self.turns:
            raise ValueError("`turns` is empty")
        if self.grades is None and self.expect is None:
            raise ValueError("it needs `expect` or `grades`")
        if self.grades is None and self.expect == "answer" and not (self.document and self.accept):
            raise ValueError("to expect an answer, it needs `document` and `accept`")
        if self.expect == "engage" and not self.documents:
            raise ValueError("to expect engagement, it needs `documents`")


def read_cases(files: Iterable[Path]) -> list[Case]:
    cases = []
    for file in files:
        try:
            lines = file.read_bytes().removeprefix(codecs.BOM_UTF8).splitlines()
        except OSError as error:
            raise DecTSupError(f"Cannot read the cases in {file}: {error.strerror}.") from None
        for number, line in enumerate(lines, 1):
            try:
                cases += [msgspec.json.decode(line, type=Case)] if line.strip() else []
            except (msgspec.DecodeError, UnicodeDecodeError) as error:
                raise DecTSupError(f"Line {number} of {file} is not a case: {error}. See docs/review.md.") from None
    return cases


def save_case(case: Case, file: Path) -> None:
    """Add a case to a file, unless the very same is there."""
    if file.exists() and case in read_cases([file]):
        return
    fields = {name: value for name, value in msgspec.to_builtins(case).items() if value or name not in _RARE}
    unfinished = file.exists() and file.read_bytes()[-1:] not in (b"", b"\n")
    with file.open("ab") as output:
        output.write(b"\n" * unfinished + msgspec.json.encode(fields) + b"\n")
