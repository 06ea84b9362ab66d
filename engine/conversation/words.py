"""The guide's fixed words, and the cues that it listens for."""

from collections.abc import Iterator
from functools import cache
from pathlib import Path

import msgspec

from engine.answering.reply import Role
from engine.case.model import Aspect
from engine.language.lists import read
from engine.language.wordings import Match, Matcher, word_lists
from engine.language.words import words

FOLDER = Path(__file__).parent


class TreeWords(msgspec.Struct, forbid_unknown_fields=True):
    button: str
    asks: str
    aspect: Aspect
    clinician: str = ""

    def label(self, role: Role) -> str:
        return self.clinician if role == "clinician" and self.clinician else self.button


class _Words(msgspec.Struct, forbid_unknown_fields=True):
    buttons: dict[str, str]
    questions: dict[str, str]
    idle: str
    medicine: dict[str, TreeWords]
    illness: dict[str, TreeWords]


WORDS = read(FOLDER / "words.yaml", _Words)


@cache
def _matchers() -> tuple[Matcher, Matcher]:
    cues = read(FOLDER / "cues.yaml", dict[str, list[str] | dict[str, list[str]]])
    moves = msgspec.convert(cues.pop("moves"), dict[str, list[str]])
    return Matcher(moves, word_lists()), Matcher(msgspec.convert(cues, dict[str, list[str]]), word_lists())


def cues_in(text: str) -> set[str]:
    return {match.name for match in _matchers()[1].find([".", *words(text), "."])}


def moves_in(text: str) -> Iterator[str]:
    """The longest comes first. There are none if the message says anything else."""
    said = words(text)
    found: list[Match] = sorted(_matchers()[0].find(said), key=lambda match: -len(match.span))
    if len({place for match in found for place in match.span}) == len(said):
        yield from (match.name for match in found if match.name != "padding")


def short_title(title: str) -> str:
    """ "Lamisil" from "Lamisil (terbinafine) 250 mg tablet, oral"."""
    name = title.partition(" (")[0].split()
    numbered = (place for place, word in enumerate(name) if place and word[0].isdigit() and "," in title)
    return " ".join(name[: next(numbered, len(name))])
