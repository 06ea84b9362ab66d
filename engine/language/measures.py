"""The measures that are known, those that a text brings by name, and their units."""

import re
from collections.abc import Collection
from dataclasses import dataclass, field, replace
from pathlib import Path

from engine.language.notation import UNITS, WORDS, Unit, listed
from engine.language.ranges import Range
from engine.language.vocabulary import load_yaml

DATA = load_yaml(Path(__file__).with_name("measures.yaml"))
YEAR = 365.25
LONGEST_NAME = 4  # words
LONGEST_GAP = 6  # words between a name and its value
SCORE = "score"  # The measure of a score whose name is not given.
WORD = re.compile(r"[^\W_]+(?:-[^\W_]+)*")
NEW_PHRASE = re.compile(r"[;?!]|[.,]\s|(?<![\w-])\d[\d.]*\b(?! score)|\b(?:for|since|and|after|but|with|by)\b")
ASIDE = re.compile(r"\([^()]*\)|\[[^\[\]]*\]")
MARKS = WORDS["score_marks"] | WORDS["level_marks"]


@dataclass(frozen=True)
class Measure:
    """See measures.yaml for what the fields mean."""

    id: str
    names: str = ""
    kind: str = ""
    units: dict[str, float] = field(default_factory=dict)
    offsets: dict[str, float] = field(default_factory=dict)
    bare: dict[str, tuple[float, float]] = field(default_factory=dict)
    whole: str = ""
    multiples: tuple[str, float, float] | None = None
    share: str = ""  # The measure for percentages of it.

    def taking(self, unit: Unit) -> str | None:
        """The measure that an amount in this unit is of, when it follows this one's name."""
        if unit.name == "x ULN":
            return self.multiples[0] if self.multiples else None
        if unit.name == "%" and self.share:
            return self.share
        if not self.names:
            return self.id if unit.kind == "laboratory" or unit.name in ("points", "%", "mmHg") else None
        return self.id if unit.kind == self.kind or unit.name in self.units or unit.name in self.bare else None

    def likely_units(self, numbers: Collection[float]) -> list[str]:
        return [
            unit
            for unit, (low, high) in self.bare.items()
            if low <= max(numbers) <= high and (unit != self.whole or all(number % 1 == 0 for number in numbers))
        ]


def _key(name: str) -> str:
    return re.sub(r"[\W_]", "", name.lower().translate(str.maketrans("₂₃", "23")))


SCORES = {_key(name): name for name in DATA["scores"]}
ANY_SCORE = {"points": (0.0, 200.0)}
ANY_VALUE = {"value": (0.0, 1899.0)}  # A greater number after a name is more often a year or a code.
MEASURES = {name: Measure(name, **fields) for name, fields in DATA["measures"].items()} | {
    key: Measure(key, f"{name}, {DATA['scores'][name]}", bare={"points": (0, 60)}) for key, name in SCORES.items()
}
NAMES = {_key(name): measure for measure in MEASURES.values() for name in listed(measure.names)}
DERIVED = {
    derived: measure
    for measure in MEASURES.values()
    for derived in (measure.share, measure.multiples and measure.multiples[0])
    if derived
}


def question_for(measure: str) -> str:
    """How to ask for any measure, listed or brought by a document."""
    questions: dict[str, str] = DATA["questions"]
    if measure in SCORES:
        return questions["named_score"].format(SCORES[measure])
    name = measure.title() if measure.isalpha() and len(measure) > 4 else measure.upper()
    return questions.get(measure) or questions["named_measure"].format(name)


def name_for(measure: str) -> str:
    """Words that mark the number after them as this measure."""
    if measure in DATA["prefixes"]:
        return str(DATA["prefixes"][measure])
    known = MEASURES.get(measure) or DERIVED.get(measure)
    return listed(known.names)[0] if known else f"{measure} score"


def is_listed(measure: str) -> bool:
    return measure in DATA["questions"] or measure in SCORES


def is_name(word: str) -> bool:
    return word in NAMES


def is_part_of_name(before: str, digits: str, after: str) -> bool:
    """The 65 of "CURB 65 of 2". "NEWS 2" with no other number is a value."""
    word = before.rstrip(" -").rpartition(" ")[2]
    if not word.isalpha() or word + digits not in NAMES:
        return False
    return not before.endswith(" ") or bool(re.match(r"[ a-z:=<>≥≤]{1,14}\d", after)) or int(digits) > 60


def to_base(measure: str, number: float, unit: str) -> float:
    if measure == "temperature":
        return (number - 32) / 1.8 if unit == "F" or (unit != "C" and number > 50) else number
    size, offset = _scale(measure, unit)
    return number * size + offset


def from_base(measure: str, value: float, unit: str) -> float:
    size, offset = _scale(measure, unit)
    return (value - offset) / size


def _scale(measure: str, unit: str) -> tuple[float, float]:
    known = MEASURES.get(measure)
    if known and unit in known.units:
        return known.units[unit], known.offsets.get(unit, 0)
    if measure == "weight" and unit == "g":
        return 0.001, 0
    return UNITS[unit].size if unit in UNITS else 1, 0


def as_multiple(result: Range) -> Range | None:
    """A result in multiples of the upper limit of normal: a span, since laboratories differ in their limits."""
    known = MEASURES.get(result.measure)
    if not known or not known.multiples:
        return None
    measure, least, greatest = known.multiples
    low, high = result.low and result.low / greatest, result.high and result.high / least
    return replace(result, measure=measure, low=low, high=high, unit="")


def named_before(before: str, unit: Unit | None, brought: Collection[str]) -> tuple[Measure, bool] | None:
    """The measure named at the end of these words, and whether only linking words stand between it and its value."""
    before = re.sub(r"(?<=[A-Za-z]) (\d\d?)\b", lambda m: m[1] if _completes_name(m) else m[0], before)
    for text in dict.fromkeys((ASIDE.sub(" ", before), before)):
        start = max((found.end() for found in NEW_PHRASE.finditer(text.lower())), default=0)
        words = WORD.findall(text[start:])[-LONGEST_NAME - LONGEST_GAP :]
        keys = [word.lower() if word.isascii() and word.isalnum() else _key(word) for word in words]
        found = _listed_name(keys)
        if found and found[1]:
            return found
        if measure := _brought_name(words, keys, unit, brought):
            return measure, True
        if found:
            return found
    return None


def _completes_name(number: re.Match[str]) -> bool:
    return _key(number.string[: number.end()].rsplit(" ", 2)[-2] + number[1]) in NAMES


def _listed_name(keys: list[str]) -> tuple[Measure, bool] | None:
    for end in range(len(keys), max(0, len(keys) - LONGEST_GAP - 1), -1):
        for start in range(max(0, end - LONGEST_NAME), end):
            if measure := NAMES.get(name := "".join(keys[start:end])):
                is_next = WORDS["links"].issuperset(keys[end:])
                is_led_to = len(name) > 2 and keys[-1] in WORDS["links"]
                is_stray_letter = len(name) == 1 and start > 0 and keys[start - 1] in ("vitamin", "vit", *_CONTRACTED)
                return (measure, is_next) if (is_next or is_led_to) and not is_stray_letter else None
    return None


_CONTRACTED = ("don", "can", "won", "isn", "wasn", "didn", "doesn", "hasn", "haven", "aren", "couldn")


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
    measure = NAMES.get(_key(found[2]))
    if found[1] and found[1].lower() != "a ":
        if not measure and found[3]:
            return Measure(_key(found[2]), bare=ANY_SCORE)
        return measure if measure and "points" in measure.bare else None
    follows = measure and measure.id in ("temperature", "systolic", "diastolic") and len(found[2]) > 1
    return measure if follows or found[2].lower() == "sats" else None


def named_in_header(header: str) -> Measure | None:
    """The measure that a table's column is of."""
    keys = [_key(word) for word in WORD.findall(header)]
    for start in range(len(keys)):
        for end in range(min(len(keys), start + LONGEST_NAME), start, -1):
            name = "".join(keys[start:end])
            if name in NAMES and (len(name) > 1 or start == 0):
                return NAMES[name]
    title = ASIDE.sub(" ", header)
    words = WORD.findall(title)
    keys = [_key(word) for word in words]
    if len(words) > 1 and MARKS.isdisjoint(keys):
        return None
    return _brought_name(words, keys, None, ())
