"""Find the name of a measure, listed or not, beside a number or at the head of its column."""

import re
from collections.abc import Collection
from functools import lru_cache

from engine.language.measures import NAMES, SCORE, Measure, key_of
from engine.language.notation import PER, UNIT, WORDS, Unit, folded, unit_of

LONGEST_NAME = 4  # words
LONGEST_GAP = 6  # words between a name and its value
WORD = re.compile(r"[^\W_]+(?:-[^\W_]+)*")
NEW_PHRASE = re.compile(r"[;?!]|[.,]\s|(?<![\w-])\d[\d.]*\b(?! score)|\b(?:for|since|and|after|but|with|by)\b")
ASIDE = re.compile(r"\([^()]*\)|\[[^\[\]]*\]")
MARKS = WORDS["score_marks"] | WORDS["level_marks"]
ANY_SCORE = {"points": (0.0, 200.0)}
ANY_VALUE = {"value": (0.0, 1899.0)}  # A greater number after a name is more often a year or a code.
UNIT_IN_HEADER = re.compile(rf"(?<![a-z\d'])(?![a-z](?![\w/^ ]))({UNIT})|\((g|y|h|d)\)")


def named_before(before: str, unit: Unit | None, brought: Collection[str]) -> tuple[Measure, bool] | None:
    """The measure named at the end of these words, and whether only linking words stand between it and its value."""
    before = re.sub(r"(?<=[A-Za-z]) (\d\d?)\b", lambda m: m[1] if _completes_name(m) else m[0], before)
    for text in dict.fromkeys((ASIDE.sub(" ", before), before)):
        start = max((found.end() for found in NEW_PHRASE.finditer(text.lower())), default=0)
        words = WORD.findall(text[start:])[-LONGEST_NAME - LONGEST_GAP :]
        keys = [word.lower() if word.isascii() and word.isalnum() else key_of(word) for word in words]
        found = _listed_name(keys)
        if found and found[1]:
            return found
        if measure := _brought_name(words, keys, unit, brought):
            return measure, True
        if found:
            return found
    return None


def _completes_name(number: re.Match[str]) -> bool:
    return key_of(number.string[: number.end()].rsplit(" ", 2)[-2] + number[1]) in NAMES


def _listed_name(keys: list[str]) -> tuple[Measure, bool] | None:
    for end in range(len(keys), max(0, len(keys) - LONGEST_GAP - 1), -1):
        for start in range(max(0, end - LONGEST_NAME), end):
            if measure := NAMES.get(name := "".join(keys[start:end])):
                is_next = WORDS["links"].issuperset(keys[end:])
                is_led_to = len(name) > 2 and keys[-1] in WORDS["links"]
                is_stray_letter = len(name) == 1 and start > 0 and keys[start - 1] in WORDS["before_letters"]
                return (measure, is_next) if (is_next or is_led_to) and not is_stray_letter else None
    return None


def _brought_name(words: list[str], keys: list[str], unit: Unit | None, brought: Collection[str]) -> Measure | None:
    """A name that is not listed: "Braden score", "digoxin level", an abbreviation, or a word before a result."""
    end = len(keys)
    while end and keys[end - 1] in WORDS["links"] | MARKS:
        end -= 1
    gap = keys[end:]
    is_score = not WORDS["score_marks"].isdisjoint(gap) or "scored" in gap
    if not end or keys[end - 1] in WORDS["not_names"] or not keys[end - 1][:1].isalpha():
        return Measure(SCORE, bare=ANY_SCORE) if "score" in gap else None
    word, key = words[end - 1], keys[end - 1]
    if len(key) == 1 and end > 1:  # "vitamin D"
        key = keys[end - 2] + key
    if "at" in gap and MARKS.isdisjoint(gap):
        return None  # "SVT at 180"
    is_shouted = end > 1 and " ".join(words).isupper() and word.isalpha()
    is_abbreviation = (
        len(key) > 2
        and (len(key) < 6 or not key.isalpha())
        and 2 * sum(map(str.isupper, word)) >= len(key)
        and not is_shouted
    )
    if is_abbreviation and not MARKS.intersection(gap[:1]) and key not in brought and sum(map(str.isupper, word)) < 3:
        return None
    if is_score and gap[0] in WORDS["score_marks"] or (is_abbreviation and not key.isalpha()):
        return Measure(key, bare=ANY_SCORE if is_score else ANY_SCORE | ANY_VALUE)
    is_result = unit is not None and unit.kind == "laboratory" and len(key) > 3 and unit.name != "x 10⁹/L"
    is_level = bool(gap) and gap[0] in WORDS["level_marks"]
    return Measure(key, bare=ANY_VALUE) if is_abbreviation or is_result or is_level or key in brought else None


def named_after(after: str) -> Measure | None:
    """The measure in "three on the CURB-65", "91% sats" and "a 39.5 fever"."""
    if not (found := re.match(r"(?i) (on (?:the |an? |his |her |my )?|a )?([\w-]+)( score| scale)?", after)):
        return None
    measure = NAMES.get(key_of(found[2]))
    if found[1] and found[1].lower() != "a ":
        if not measure and found[3]:
            return Measure(key_of(found[2]), bare=ANY_SCORE)
        return measure if measure and "points" in measure.bare else None
    follows = measure and measure.id in ("temperature", "systolic", "diastolic") and len(found[2]) > 1
    return measure if follows or found[2].lower() == "sats" else None


def _named_in_header(header: str) -> Measure | None:
    """The measure that a table's column is of."""
    keys = [key_of(word) for word in WORD.findall(header)]
    for start in range(len(keys)):
        for end in range(min(len(keys), start + LONGEST_NAME), start, -1):
            name = "".join(keys[start:end])
            if name in NAMES and (len(name) > 1 or start == 0):
                return NAMES[name]
    title = ASIDE.sub(" ", header)
    words = WORD.findall(title)
    keys = [key_of(word) for word in words]
    if len(words) > 1 and MARKS.isdisjoint(keys):
        return None
    return _brought_name(words, keys, None, ())


@lru_cache(maxsize=1024)
def column_of(header: str) -> tuple[Measure | None, Unit | None]:
    """What a table's header says that its numbers measure, and in what unit."""
    if not header:
        return None, None
    measure, plain = _named_in_header(header), folded(header)
    found = [(unit_of(unit[1] or unit[2]), unit.end()) for unit in UNIT_IN_HEADER.finditer(plain)]
    units = [unit for unit, _ in found if unit.kind != "other"]
    if any(unit.kind in ("dose", "measured_out") and PER.match(plain, end) for unit, end in found):
        return None, None
    if any(unit.name in ("mg", "mcg", "portion") for unit in units):
        return None, next((unit for unit in units if unit.kind == "dose"), None)
    fitting = [unit for unit in units if not measure or measure.taking(unit) or unit.name == "g"]
    return measure, next(iter(fitting), None)
