"""Old and new text side by side, with the words that differ marked."""

import re
from dataclasses import dataclass
from difflib import SequenceMatcher

Pieces = list[tuple[str, bool]]  # Each with whether it is marked.
MOST_WORDS = 2000  # Comparing takes quadratic time, so a longer change is marked whole.
WORD = re.compile(r"\s+|\S+")


@dataclass(frozen=True)
class Compared:
    old: Pieces
    new: Pieces


def compared(old: str, new: str) -> Compared:
    before, after = WORD.findall(old), WORD.findall(new)
    if len(before) + len(after) > MOST_WORDS:
        return Compared([(old, old != new)], [(new, old != new)])
    steps = SequenceMatcher(str.isspace, before, after, autojunk=False).get_opcodes()
    return Compared(
        [("".join(before[start:end]), kind != "equal") for kind, start, end, _, _ in steps if start < end],
        [("".join(after[start:end]), kind != "equal") for kind, _, _, start, end in steps if start < end],
    )


def changed_lines(old: str, new: str) -> list[Compared]:
    """Each run of lines that differs."""
    before, after = old.split("\n"), new.split("\n")
    return [
        compared("\n".join(before[start:end]), "\n".join(after[new_start:new_end]))
        for kind, start, end, new_start, new_end in SequenceMatcher(None, before, after).get_opcodes()
        if kind != "equal"
    ]
