"""Sentence boundaries. Sentences are quoted as answers, so they are cut only at closing punctuation."""

import re
from collections.abc import Iterator
from itertools import pairwise

from engine.discourse.cues import CUES

# "[3]" and "(5.2)" belong to the sentence before them.
CITATION = r" ?\[[\d, –-]{1,20}\]| ?\(\d+\.[\d., ]{1,30}\)| \(\d\d?\)$"
# A stop with its closing quotes, citations and space; or a stop that lost its space, as in "dose.The".
STOP = re.compile(
    rf"""(?<![.!?…])(?P<stop>[.!?…]++)["'”’)\]]{{0,4}}(?:{CITATION}){{0,6}}+\s++(?=\S)"""
    r"""|(?<=[a-z]{2}|[a-z\d]\))(?P<joined>[.?!])(?=[A-Z][a-z]*+[ ,])"""
)
LAST_WORD = re.compile(r"[\w.'’/°-]*$")
NEXT_WORD = re.compile(r"""["'“‘(\[•*–—\s-]{0,6}(\w*)""")
INITIALS = re.compile(r"(?:[^\W\d]{1,2}\.)*[^\W\d]")
BRACKET = re.compile(r"[()\[\]]")
LOOK_BACK = 24
LONGEST_SENTENCE = 8_000
LONGEST_ASIDE = 600  # Brackets further apart than this are two slips of the pen, and no pair.


def sentence_starts(text: str) -> list[int]:
    """The offset of each sentence but the first."""
    bracketed = {offset for start, end in _asides(text) for offset in range(start + 1, end + 1)}
    starts = [0]
    for stop in STOP.finditer(text):
        if stop.end() not in bracketed and _ends_sentence(text, starts[-1], stop):
            starts.append(stop.end())
    return [start for sentence in pairwise([*starts, len(text)]) for start in _within_limit(text, *sentence)][1:]


def _within_limit(text: str, start: int, end: int) -> Iterator[int]:
    """Text that runs on past any real sentence is cut at its best pause, as the work on a sentence is not linear."""
    yield start
    while end - start > LONGEST_SENTENCE:
        limit = start + LONGEST_SENTENCE
        pauses = (text.rfind(pause, limit - LONGEST_SENTENCE // 2, limit) + len(pause) for pause in ("; ", ", ", " "))
        yield (start := next((pause for pause in pauses if pause > start + 2), limit))


def _asides(text: str) -> Iterator[tuple[int, int]]:
    opened: list[int] = []
    for bracket in BRACKET.finditer(text):
        if bracket[0] in "([":
            opened.append(bracket.start())
        elif opened and bracket.start() - (start := opened.pop()) <= LONGEST_ASIDE:
            yield start, bracket.start()


def _ends_sentence(text: str, sentence_start: int, stop: re.Match[str]) -> bool:
    before = text[max(sentence_start, stop.start() - LOOK_BACK) : stop.start()]
    last = match[0] if (match := LAST_WORD.search(before)) else ""
    following = match[1] if (match := NEXT_WORD.match(text, stop.end())) else ""
    if not following or not before.strip():
        return False
    opens = following[0].isupper() and following.lower() in CUES.openers
    if stop["joined"]:
        return opens or (last.isalpha() and last.islower() and last != "www")
    if stop["stop"] != ".":
        return not following.islower()
    if before.strip() == last and (last.replace(".", "").isdigit() or len(last) == 1):
        return False  # The number of a step.
    if last.lower() in CUES.abbreviations and not (last.isupper() or last == "ms"):
        return False
    if INITIALS.fullmatch(last) and len(last) == 1 and _is_letter_name(before):
        return not following.islower()
    if INITIALS.fullmatch(last) or last.lower() in CUES.final_abbreviations:
        return opens or (last.islower() and following.istitle())
    return not following.islower()


def _is_letter_name(before: str) -> bool:
    """The letter ends a name or a unit, as in "vitamin D" and "38 C", and is no initial, as in "John F"."""
    previous = before.split()[-2:-1]
    return bool(previous) and (previous[0].lower() in CUES.lettered or previous[0][-1].isdigit())
