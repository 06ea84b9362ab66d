"""Numbers and units as they are written. The patterns match text that has been through `folded`."""

import re
from collections.abc import Iterable
from dataclasses import dataclass
from pathlib import Path

from engine.language.vocabulary import load_yaml

NOTATION = load_yaml(Path(__file__).with_name("notation.yaml"))
LOOKALIKES = str.maketrans("’\u00a0\u202f\u2009\n\t‑‐–—−μº˚×·⩾⩽≧≦＜＞İ", "'     -----µ°°x.≥≤≥≤<>i")


def folded(text: str) -> str:
    """In lower case, with one spelling of each sign. The length is kept, so offsets still find the original words."""
    return text.lower() if text.isascii() and text.isprintable() else text.translate(LOOKALIKES).lower()


def listed(words: str) -> list[str]:
    return [word.strip() for word in words.split(",") if word.strip()]


def one_of(phrases: Iterable[str], space: str = " ") -> str:
    """A pattern for the longest of the phrases, grouped by first letter because that is far quicker to rule out."""
    groups: dict[str, list[str]] = {}
    for phrase in sorted(phrases, key=len, reverse=True):
        groups.setdefault(phrase[0], []).append(re.escape(phrase[1:]).replace(r"\ ", space))
    return "(?:" + "|".join(f"{re.escape(first)}(?:{'|'.join(rests)})" for first, rests in groups.items()) + ")"


@dataclass(frozen=True, slots=True)
class Unit:
    kind: str
    name: str
    size: float


WORDS = {name: frozenset(listed(words)) for name, words in NOTATION["words"].items()}
UNITS = {name: Unit(kind, name, size) for kind, rows in NOTATION["units"].items() for name, (size, _) in rows.items()}
SPELLINGS = {
    variant: UNITS[name]
    for rows in NOTATION["units"].values()
    for name, (_, spellings) in rows.items()
    for spelling in listed(spellings)
    for variant in (spelling, spelling.replace("/", " / ").strip(), spelling.replace("/", " per ").strip())
    if variant == spelling or not re.fullmatch(r"/\d+|./o", spelling)
}
_UNSPACED = {spelling.replace(" ", ""): unit for spelling, unit in SPELLINGS.items()}
UNIT = one_of(SPELLINGS, " ?") + r"(?![a-zµ])"
PER = re.compile(r" ?(?:/|per) ?(?:\d|kg|kilo|lb|ml|m2|m²|m\b|min|hr?\b|hour)")

_VALUES: dict[str, float] = NOTATION["numbers"]
FRACTIONS: dict[str, float] = NOTATION["fractions"]
VAGUE: dict[str, float] = NOTATION["vague_numbers"]
FRACTION = one_of(FRACTIONS, "[- ]")
_WORD = one_of(_VALUES)
_DIGIT_WORD = one_of(word for word, value in _VALUES.items() if value < 10)
_TENS = rf"{_WORD}(?:(?<=ty)[- ]{_DIGIT_WORD})?\b"
_IN_WORDS = rf"(?:(?:a|{_DIGIT_WORD}) hundred(?:(?: and)? {_TENS})?|{_TENS})(?: point {_DIGIT_WORD}\b)?"
_IN_DIGITS = (
    r"[1-9]\d{0,2}(?:,\d{3}){1,3}(?:\.\d+)?(?!\d)"
    # "2 500 mg tablets" are two tablets, so a space groups digits only where nothing else can be meant.
    r"|[1-9]\d{0,2}(?: \d00| \d{3}(?= ?g)){0,1} 000(?!\d)|[1-9] \d{3}(?= ?(?:g|grams?|grammes?|units|iu)\b)"
    r"|\d{1,3},\d{1,3}(?!\d|[,.]\d)|\d{1,9}(?:\.\d{1,4})?(?!\d)|\.\d{1,3}(?!\d)"
)
_OF_A = r"(?: of)?(?: an?)?"
NUMBER = (
    rf"(?:{FRACTION}{_OF_A}(?=[- ]?{UNIT})"
    rf"|(?:{_IN_DIGITS}|{_IN_WORDS})(?:(?:[- ]and[- ]| & ){FRACTION}(?![a-z\d])| ?[½¼¾]| [13]/[24](?![\d/]))?"
    rf"|{one_of(VAGUE)}(?= (?:hour|day|week|fortnight|month|year)s?\b))"
)
_WITH_FRACTION = re.compile(rf"(.*?)(?:[- ]and[- ]| & | )?({FRACTION}){_OF_A}")


def unit_of(spelling: str) -> Unit:
    return _UNSPACED[spelling.replace(" ", "")]


def value_of(number: str) -> float:
    """The value of a match of NUMBER."""
    if number.isdecimal():
        return float(number)
    if number in VAGUE:
        return VAGUE[number]
    if mixed := _WITH_FRACTION.fullmatch(number):
        return (value_of(mixed[1]) if mixed[1] else 0) + FRACTIONS[mixed[2].replace("-", " ")]
    if not number[0].isalpha():
        is_grouped = re.match(r"[1-9]\d*[, ]\d{3}", number)
        return float(re.sub("[, ]", "", number) if is_grouped else number.replace(",", "."))
    whole, _, tenths = number.partition(" point ")
    hundreds, _, rest = whole.rpartition(" hundred")
    tens = sum(_VALUES.get(word, 0) for word in re.split("[- ]", rest))
    return (100 * _VALUES.get(hundreds, 1) if hundreds else 0) + tens + _VALUES.get(tenths, 0) / 10
