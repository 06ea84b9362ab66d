"""Read quantities, with their units and bounds, from a premise or a person's message."""

import math
import re
from collections.abc import Iterator, Sequence
from dataclasses import replace
from functools import lru_cache
from pathlib import Path

from engine.language.ranges import Range
from engine.language.vocabulary import any_of, load_yaml

DATA = load_yaml(Path(__file__).with_name("measures.yaml"))
YEAR = 365.25
UNITS = [
    (kind, name, size, re.compile(forms, re.I)) for kind, rows in DATA["units"].items() for name, size, forms in rows
]
SIZES = {name: size for _, name, size, _ in UNITS}
NAMES = {measure: any_of([forms]) for measure, (_, _, forms) in DATA["names"].items()}
COMPARISONS = {name: re.compile(forms, re.I) for name, forms in DATA["comparisons"].items()}
AGE_WORDS = [(low, high, any_of([forms])) for low, high, forms in DATA["ages"]]
PHRASES = [(measure, low, high, any_of([forms])) for measure, low, high, forms in DATA["phrases"] + DATA["grades"]]
ANY_IMPLIED = any_of(row[-1] for name in ("phrases", "grades", "ages") for row in DATA[name])
PERSON_MEASURES = frozenset({"age", "weight", "clearance", "creatinine", "child_pugh", "bmi"})
VAGUE = {"a": 1, "an": 1, "a couple of": 2, "a couple": 2, "couple of": 2}

_WORD = "|".join(DATA["numbers"])
_DIGITS = r"0,\d{3}|\d{1,3}(?:,\d{3})+(?!\d)|\d{1,7}(?:\.\d{1,4}|,\d(?= ?[a-z°])|,\d\d?(?= ?[-–]|$| to | ?kg))?"
_NOTE_MARK = r"[⁰¹²³⁴-⁹ᵃᵇᶜᵈᵉ*†‡][⁰¹²³⁴-⁹⁻,]{0,8}"  # As in "under 12³ years".
_NUMBER = rf"{_DIGITS}|(?:{_WORD})(?:(?<=ty)[- ](?:{_WORD}))?\b"
_UNIT = "|".join(sorted((pattern.pattern for *_, pattern in UNITS), key=lambda forms: "/" not in forms))
_BEFORE = "|".join(DATA["comparisons"][name] for name in ("at_least", "at_most", "nearly", "above", "below"))
_AFTER = "|".join(DATA["comparisons"][name] for name in ("and_above", "and_below"))


def _end(n: int) -> str:
    """One end of a range: "less than 30 kg (66 lbs)"."""
    return (
        rf"(?:(?P<before{n}>{_BEFORE}) ?(?:aged? )?)?"
        rf"(?P<number{n}>{_NUMBER}|(?:a couple(?: of)?|couple of|an?)(?= (?:hour|day|week|fortnight|month|year)))"
        rf"(?P<half{n}> and a half| ?½)?(?: (?P<early{n}>{_AFTER})(?= (?:{_UNIT})\b))?"
        rf"(?:(?:{_NOTE_MARK})?[- ]?(?P<unit{n}>{_UNIT})(?![a-z]))?(?P<late_half{n}> and a half)?"
        rf"(?P<old{n}>[- ]olds?\b| of age\b)?"
        rf"(?: ?\((?P<other{n}>{_NUMBER}) ?(?P<other_unit{n}>{_UNIT})\))?"
    )


QUANTITY = re.compile(
    rf"(?<![\w.*/])(?<!\s-)(?P<between>between )?{_end(1)}"
    rf"(?:(?: ?[-–] ?| to | through | up to |(?(between) and | (?:and|but) (?=less|under|below|younger|<))){_end(2)})?"
    rf"(?: ?(?P<after>{_AFTER})(?![a-z]| than| \d))?",
    re.I,
)
ANY_NUMBER = re.compile(rf"\d|\b(?:{_WORD}|hour|day|week|fortnight|month|year)", re.I)  # Far quicker to rule out.
AGE_AND_SEX = re.compile(r"(?<![\w.])(\d{1,2}) ?(?:yo|y/o|y)? ?([MF])(?![\w/])", re.I)
COMPOUND = re.compile(r"\b(\d{1,2}) ?(?:(stone|st)|lbs?|pounds?) (\d{1,2})(?(2)(?: ?(?:lbs?|pounds?))?| ?oz)\b", re.I)
PERSON_BEFORE = re.compile(
    rf"(?:^are|\b(?:{DATA['people']}))(?: (?:who|is|are|am|only|just|now|about|actually))*,? ?\(?$", re.I
)
OTHER_AGE = re.compile(rf"\b(?:{DATA['people']}|are|aged) (?:under|over|below|above) \d+ or $", re.I)
ENDS_PHRASE = re.compile(rf"\s*(?:$|[^\w\s%/]|(?:{DATA['after_ages']})\b)", re.I)
RECURS = re.compile(r"\b(?:every(?: other)?|per|each|in the (?:past|last)|(?:times?|days?|once|twice)(?: in)?) $", re.I)
RATE_BEFORE = re.compile(r"(?:\d ?(?!for|and|since|about|over)[a-z]*|\bin) $", re.I)
RATE_AFTER = re.compile(r" (?:a|per|each) (?:day|night|week|month)", re.I)
PREGNANCY = re.compile(r" (?:pregnant|gestation|of (?:pregnancy|gestation)|gone|along)\b", re.I)
WEIGHT_CHANGE = re.compile(r"\b(?:lost|lose|losing|gain(?:ed)?|put on|drop(?:ped)?)\b[^.,;]{0,14}$", re.I)
SINCE = re.compile(r"\b(?:after|for) $", re.I)
DAY_NUMBER = re.compile(r"\bday (\d{1,2})(?= of| now| and| today| ?[,.?!]|$)", re.I)
LOOK_BEHIND = 40


@lru_cache(maxsize=8192)
def read_premise(text: str, header: str = "") -> tuple[Range, ...]:
    """The ranges that a premise states. `header`, from a table, says what a bare number measures."""
    return tuple(bounds for quantity in read_quantities(text, header) if (bounds := _as_bounds(quantity, text)))


def _as_bounds(quantity: Range, text: str) -> Range | None:
    """In a premise a lone value is a threshold, as in "a fever for 3 days"."""
    if quantity.low is None or quantity.low != quantity.high:
        return quantity
    if quantity.text.lower().startswith("day "):
        return None
    if quantity.measure == "age":
        return replace(quantity, high=quantity.low + SIZES[quantity.unit], high_open=True)
    if quantity.measure == "duration" and re.search(rf"(?:first|for) {re.escape(quantity.text)} (?:after|of)", text):
        return replace(quantity, low=None)
    if quantity.measure in ("duration", "temperature", "count"):
        return replace(quantity, high=None)
    return quantity if quantity.measure == "child_pugh" else None


def read_quantities(text: str, header: str = "") -> tuple[Range, ...]:
    # Each replacement keeps the length, so offsets still find the original words.
    plain = text.replace("’", "'").replace("\u00a0", " ").replace("\n", " ").replace("‑", "-")
    found = []
    for pattern, read in ((AGE_AND_SEX, _age_and_sex), (COMPOUND, _compound_weight), (DAY_NUMBER, _day_number)):
        for match in pattern.finditer(plain):
            if quantity := read(match):
                found.append(quantity)
                plain = plain[: match.start()] + "·" * len(match[0]) + plain[match.end() :]
    for match in QUANTITY.finditer(plain) if ANY_NUMBER.search(plain) else ():
        found += _ranges(match, header)
    stated = {quantity.measure for quantity in found}
    implied = (
        quantity
        for quantity in _implied(plain)
        if quantity.measure not in stated or (quantity.high is None and _is_listed(quantity.text, plain))
    )
    return (*found, *implied)


def measured(measure: str, text: str, unit: str = "") -> str | None:
    """`text`, which starts with a number, worded so that it reads as this measure; None if it cannot."""
    name = DATA["prefixes"].get(measure, measure)
    with_unit = re.sub(r"^([\d.]+)(?= *(?:$|[,?!.]|not\b))", rf"\1 {unit}", text) if unit in SIZES else text
    for worded in (with_unit, f"{name} {with_unit}".strip()):
        if any(quantity.measure == measure and quantity.unit for quantity in read_quantities(worded)):
            return worded
    return None


def is_plausible(quantity: Range) -> bool:
    """A slip such as "900 kg" must not pick a dose."""
    low, high = DATA["plausible"].get(quantity.measure, (0, math.inf))
    return quantity.overlaps(Range(quantity.measure, low, high))


def groups_of(quantities: Sequence[Range]) -> list[str]:
    """What documents call people with these values, such as "elderly"."""
    groups = ((Range(measure, low, high, high_open=True), name) for measure, low, high, name in DATA["groups"])
    return [name for group, name in groups if any(q.measure == group.measure and group.covers(q) for q in quantities)]


def _is_listed(group: str, text: str) -> bool:
    """In "adults and children over 6" the number narrows only the children."""
    return bool(
        re.search(rf"{re.escape(group)}(?: patients)?(?: and| or|,) |\b(?:and|or) {re.escape(group)}\b(?! [a\d])", text)
    )


def _implied(text: str) -> Iterator[Range]:
    if not ANY_IMPLIED.search(text):
        return
    for measure, low, high, pattern in PHRASES:
        if match := pattern.search(text):
            yield Range(measure, low, high, text=match[0], unit="words")
    yield from age_groups(text)


def age_groups(text: str) -> Iterator[Range]:
    """The ages that words such as "toddler" imply."""
    for low, high, pattern in AGE_WORDS:
        if match := pattern.search(text):
            yield Range("age", low * YEAR, high and high * YEAR, high_open=bool(high), text=match[0])


def _point(measure: str, value: float, text: str, unit: str) -> Range:
    return Range(measure, value, value, text=text, unit=unit)


def _age_and_sex(match: re.Match[str]) -> Range | None:
    before = match.string[max(0, match.start() - LOOK_BEHIND) : match.start()]
    is_temperature = match[2] in "Ff" and (int(match[1]) > 95 or re.search(r"(?i)temp|fever|stor|keep|[(°]", before))
    return None if is_temperature else _point("age", int(match[1]) * YEAR, match[0], "year")


def _compound_weight(match: re.Match[str]) -> Range:
    pounds = int(match[1]) * 14 + int(match[3]) if match[2] else int(match[1]) + int(match[3]) / 16
    return _point("weight", pounds * SIZES["lb"], match[0], "lb")


def _day_number(match: re.Match[str]) -> Range:
    return _point("duration", int(match[1]), match[0], "day")


def _number(text: str) -> float:
    text = text.lower()
    if text[0].isdigit():
        return float(re.sub(r",(?=\d\d?$)|(?<=^0),", ".", text).replace(",", ""))
    return float(VAGUE.get(text) or sum(DATA["numbers"].get(word, 0) for word in re.split("[- ]", text)))


def _unit(text: str | None) -> tuple[str, str]:
    """Its kind and name."""
    return next(((kind, name) for kind, name, _, forms in UNITS if text and forms.fullmatch(text)), ("", ""))


def _named_measure(before: str) -> str | None:
    """The measure named just before a number, with no other number or clause between."""
    nearby = re.split(r"\d(?!c)|[;?!]|\.\s|,\s|\b(?:for|since|and|after|on|at)\b", before)[-1]
    named = [
        (match.end(), len(match[0]), measure) for measure, name in NAMES.items() for match in name.finditer(nearby)
    ]
    return max(named)[2] if named and len(nearby[max(named)[0] :].split()) <= 5 else None


def _measure(match: re.Match[str], kind: str, header: str) -> str | None:
    before = match.string[max(0, match.start() - LOOK_BEHIND) : match.start()]
    after = match.string[match.end() :][:LOOK_BEHIND]
    named = _named_measure(before)
    if re.match(r"/\d", after) and named != "systolic":
        return None
    if not named and header:
        named = next((measure for measure, name in NAMES.items() if name.search(header)), None)
    if named and kind in ("", DATA["names"][named][1]) and (kind or named != "age" or ENDS_PHRASE.match(after)):
        return named
    says_age = match["old1"] or match["old2"] or re.search(r"(?i)older|younger|\bage|y/o|\d ?yo\b|m/o", match[0])
    if kind == "time":
        if PREGNANCY.match(after):
            return "gestation"
        if says_age or (PERSON_BEFORE.search(before) and not re.match(r" (?:ago|in|post|late|after|out)", after)):
            return "age"
        if re.fullmatch(r"\d+(?:mo|y)", match[0]) and not re.search(r"(?:for|x|after) ?$", before):
            return "age"
        if before.endswith("(") and re.search(r"\d ?°?[CF] \($", before):
            return "age"
        is_rate = match["number1"].lower() in ("a", "an") and RATE_BEFORE.search(before)
        return None if is_rate or RECURS.search(before) or RATE_AFTER.match(after) else "duration"
    if kind == "weight":
        return None if WEIGHT_CHANGE.search(before) else kind
    if kind == "count" and re.match(r" (?:daily|weekly)", after):
        return None
    if kind:
        return None if kind == "concentration" else kind
    opens_message = not before.strip() and after.startswith(",") and match["number1"].isdigit()
    says_age = says_age or OTHER_AGE.search(before)
    is_age = says_age or opens_message or (PERSON_BEFORE.search(before) and ENDS_PHRASE.match(after))
    return "age" if is_age and match["number1"].lower() != "one" else None


def _value(measure: str, number: float, unit: str) -> float:
    if measure == "temperature":
        return (number - 32) / 1.8 if unit == "F" or (unit != "C" and number > 50) else number
    if measure == "creatinine" and number > 25:
        unit = "µmol/L"
    return number * float(DATA["molar"].get(measure, {}).get(unit) or SIZES.get(unit, 1))


def _ranges(match: re.Match[str], header: str) -> Iterator[Range]:
    kind, unit = _unit(match["unit2"] or match["unit1"])
    measure = _measure(match, kind, header)
    if measure is None:
        return
    if not unit:
        in_header = (_unit(word) for word in re.findall(r"[^\s(),]{2,}", header))
        wanted = DATA["names"][measure]
        unit = next((name for kind, name in in_header if kind == wanted[1]), wanted[0])
    ends = [n for n in "12" if match[f"number{n}"]]
    halves = [0.5 * bool(match[f"half{n}"] or match[f"late_half{n}"]) for n in ends]
    written = [
        (_number(match[f"number{n}"]) + half, _unit(match[f"unit{n}"])[1] or unit)
        for n, half in zip(ends, halves, strict=True)
    ]
    yield _bounded(match, measure, written)
    if all(match[f"other{n}"] for n in ends):
        yield _bounded(match, measure, [(_number(match[f"other{n}"]), _unit(match[f"other_unit{n}"])[1]) for n in ends])


def _comparison(text: str | None) -> str:
    return next((name for name, forms in COMPARISONS.items() if text and forms.fullmatch(text)), "")


def _bounded(match: re.Match[str], measure: str, ends: list[tuple[float, str]]) -> Range:
    values = [_value(measure, number, unit) for number, unit in ends]
    unit = ends[-1][1]
    whole = Range(measure, min(values), max(values), text=match[0], unit=unit)
    before, after = _comparison(match["before1"]), _comparison(match["after"] or match["early1"])
    if after == "and_above" or (before == "at_least" and not match["before2"]):
        return replace(whole, high=None)
    if len(ends) == 2:
        if measure == "duration" and (before == "above" or SINCE.search(match.string[: match.start()][-7:])):
            return replace(whole, high=None)
        whole = replace(whole, low_open=before == "above", high_open=_comparison(match["before2"]) == "below")
        if before in ("at_most", "below") and measure == "duration":
            return replace(whole, low=None)
    elif before == "above":
        return replace(whole, high=None, low_open=True)
    elif before == "below":
        return replace(whole, low=None, high_open=True)
    elif before == "nearly":
        nearly = values[0] - min(0.15 * values[0], 0.5 * _value(measure, 1, unit) if measure != "temperature" else 0.3)
        return replace(whole, low=nearly, high_open=True)
    elif before == "at_most" or after == "and_below":
        whole = replace(whole, low=None)
    else:
        return whole
    # Someone is "11 years" until their twelfth birthday.
    if measure == "age" and unit == "year" and not whole.high_open:
        return replace(whole, high=max(values) + YEAR, high_open=True)
    return whole


def in_unit(bounds: Range, value: float) -> tuple[float, str]:
    """A value of a range's measure, in the unit that the range was written in or one that suits it better."""
    if bounds.measure == "temperature":
        in_fahrenheit = bounds.unit == "F"
        return round(value * 1.8 + 32 if in_fahrenheit else value, 2), "°F" if in_fahrenheit else "°C"
    units = (bounds.unit, "year", "month", "week", "day") if bounds.measure in ("age", "duration") else (bounds.unit,)
    sized = [(round(value / _value(bounds.measure, 1, unit), 3), unit) for unit in units if unit not in ("", "words")]
    fallback = (round(value, 1), DATA["names"].get(bounds.measure, [""])[0])
    return next((pair for pair in sized if pair[0] % 0.5 == 0), sized[-1] if sized else fallback)
