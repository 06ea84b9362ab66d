"""The medicines that a transcript's words sound like. Whisper writes "prednis alone" unless it is given the name."""

import re
from functools import cache

import numpy as np
from rapidfuzz import fuzz, process

from engine.concepts.vocabulary import concepts
from engine.language.terms import STOP_WORDS

MOST_WORDS = 4  # That one name may have been broken into.
SHORTEST = 5
LEAST_LIKENESS = 62
CHANCE_LIKENESS = 100  # Over a name's length, and taken off: a short name is like something in any sentence.
MOST_NAMES = 10
RESPELLINGS = (("ph", "f"), ("th", "t"), ("x", "ks"), ("c(?=[eiy])", "s"), ("[cq]", "k"), ("y", "i"), ("z", "s"))
# Letters that differ little in sound: by voicing alone, or as nasals, or as vowels.
BLUR = str.maketrans("bdgvmeiou", "ptkfnaaaa", "hw")


def soundalikes(transcript: str) -> list[str]:
    """The likest first, with their look-alikes, since the sound must choose. None for names that are spelt right."""
    words = re.findall(r"[a-z]+|\d+", transcript.lower())
    names, spellings, sounds = _medicines()
    known = {name.lower() for name in names}
    runs = (words[at : at + count] for at in range(len(words)) for count in range(1, MOST_WORDS + 1))
    joined = {"".join(run) for run in runs if known.isdisjoint(run) and not STOP_WORDS.issuperset(run)}
    heard = [_spelt(run) for run in joined if len(run) >= SHORTEST and run.isalpha()]
    if not heard:
        return []
    by_letter = process.cdist(heard, spellings, scorer=fuzz.ratio)
    by_sound = process.cdist([*map(_blurred, heard)], sounds, scorer=fuzz.ratio)
    likeness = (by_letter + by_sound).max(axis=0) / 2 - CHANCE_LIKENESS / np.array([*map(len, spellings)])
    return [names[at] for at in np.argsort(-likeness, kind="stable")[:MOST_NAMES] if likeness[at] >= LEAST_LIKENESS]


@cache
def _medicines() -> tuple[list[str], list[str], list[str]]:
    wordings = (wording for each in concepts().values() if each.kind == "medicine" for wording in each.wordings)
    names = sorted({name for name in wordings if len(name) >= SHORTEST and name.isalpha()})
    spellings = [_spelt(name.lower()) for name in names]
    return names, spellings, [*map(_blurred, spellings)]


def _spelt(word: str) -> str:
    for letters, sound in RESPELLINGS:
        word = re.sub(letters, sound, word)
    return re.sub(r"(.)\1+", r"\1", word)


def _blurred(spelling: str) -> str:
    return re.sub(r"(.)\1+", r"\1", spelling.translate(BLUR))
