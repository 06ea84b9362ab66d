"""Read quantities, with their units and bounds, from a premise or a person's message."""

import math
import re
from collections.abc import Collection, Iterator, Sequence
from dataclasses import replace
from functools import lru_cache

from engine.language.bands import to_next_band
from engine.language.expressions import ORDINALS, Amount, Expression, expressions
from engine.language.implied import implied
from engine.language.meaning import Context, Meaning
from engine.language.measures import DATA, MEASURES, YEAR, from_base, name_for, question_for, to_base
from engine.language.notation import UNITS, WORDS, folded, one_of
from engine.language.ranges import Range
from engine.language.shorthand import compared, shorthand

__all__ = [
    "ADULT",
    "DATA",
    "PERSON_MEASURES",
    "YEAR",
    "groups_of",
    "in_unit",
    "is_plausible",
    "measured",
    "question_for",
    "read_premise",
    "read_quantities",
]

PERSON_MEASURES = frozenset({"age", "weight", "clearance", "creatinine", "child_pugh", "bmi"})
ADULT = 18 * YEAR
SINCE = re.compile(r"\b(?:after|for) $")
CHANGED_FROM = re.compile(rf"\b{one_of(WORDS['changes'])} from $")
BARE_ANSWER = re.compile(r"^(\d+(?:[.,]\d+)?)(?= *(?:$|[?!]|[,.](?!\d)|not\b))")
ORDINAL = re.compile(rf"{one_of(ORDINALS)}[ #-]?\d+", re.I)


def read_quantities(text: str, header: str = "", *, measures: Collection[str] = ()) -> tuple[Range, ...]:
    """What a person states. `measures` are those that documents brought, whose names then need no "score" after them.

    A value that is likely in two units is one range over both readings, with no unit.
    """
    return _read(text, header, measures, is_premise=False)


@lru_cache(maxsize=8192)
def read_premise(text: str, header: str = "") -> tuple[Range, ...]:
    """The ranges that a premise states. `header`, from a table, says what a bare number measures."""
    found = _read(text, header, (), is_premise=True)
    if header and len(found) == 1 and found[0].measure == "weight" and found[0].low == found[0].high:
        return found  # The row for 9 kg is no dose for a child of 20 kg.
    return tuple(bounds for quantity in found if (bounds := _as_bounds(quantity, text)))


def _read(text: str, header: str, measures: Collection[str], *, is_premise: bool) -> tuple[Range, ...]:
    plain = folded(text)
    found: list[tuple[int, Range]] = []
    letters = list(plain)
    for start, end, ranges in shorthand(text, plain, header):
        found += [(start, quantity) for quantity in ranges]
        letters[start:end] = "•" * (end - start)
    rest = "".join(letters)
    for expression in expressions(rest):
        if meaning := Context(text, rest, expression, header, measures).meaning():
            read = _premises if is_premise else _facts
            found += [(expression.start, quantity) for quantity in read(text, rest, expression, meaning)]
    stated = [quantity for _, quantity in sorted(found, key=lambda pair: pair[0])]
    return (*stated, *implied(text, {quantity.measure for quantity in stated}))


def _facts(text: str, plain: str, expression: Expression, meaning: Meaning) -> Iterator[Range]:
    if len(expression.amounts) == 2 and CHANGED_FROM.search(plain, max(0, expression.start - 20), expression.start):
        expression = replace(expression, amounts=expression.amounts[1:])
    if len(meaning.units) > 1:
        readings = [next(_ranges(text, plain, expression, meaning, unit)) for unit in meaning.units]
        lows, highs = [r.low for r in readings if r.low is not None], [r.high for r in readings if r.high is not None]
        yield replace(readings[0], low=min(lows, default=None), high=max(highs, default=None), unit="")
    else:
        yield from _ranges(text, plain, expression, meaning, meaning.units[0])


def _premises(text: str, plain: str, expression: Expression, meaning: Meaning) -> Iterator[Range]:
    for bounds in _ranges(text, plain, expression, meaning, meaning.units[0]):
        if bounds.measure == "duration" and len(expression.amounts) == 2 and not expression.closing:
            yield _as_threshold(bounds, plain, expression)
        else:
            yield bounds if expression.is_lone else to_next_band(bounds, expression.amounts[-1])


def _as_threshold(bounds: Range, plain: str, expression: Expression) -> Range:
    """Both "after 2 to 3 days" and "within 2 to 3 days" give one rough limit."""
    is_since = SINCE.search(plain, max(0, expression.start - 7), expression.start)
    if is_since or expression.opening in ("above", "at_least"):
        return replace(bounds, high=None, low_open=False)
    return replace(bounds, low=None) if expression.opening in ("at_most", "below") else bounds


def _ranges(text: str, plain: str, expression: Expression, meaning: Meaning, unit: str) -> Iterator[Range]:
    """The range as written, and then as converted in brackets."""
    start = expression.start if meaning.start is None else meaning.start
    words = text[start : meaning.end or expression.end]
    converted = [amount.converted for amount in expression.amounts if amount.converted]
    for amounts in (
        (expression.amounts, converted) if len(converted) == len(expression.amounts) else (expression.amounts,)
    ):
        units = [amount.unit.name if amount.unit else unit for amount in amounts]
        values = [
            to_base(meaning.measure, amount.number * _sign(plain, amount, meaning.measure), own)
            for amount, own in zip(amounts, units, strict=True)
        ]
        yield _bounded(expression, Range(meaning.measure, min(values), max(values), text=words, unit=units[-1]))


def _sign(plain: str, amount: Amount, measure: str) -> int:
    before = plain[max(0, amount.start - 3) : amount.start]
    is_minus = measure in DATA["signed"] and re.search(r"(?:^|[^\d°cf] |[(<>≤≥=])-$", before)
    return -1 if is_minus and amount.number < 30 else 1


def _bounded(expression: Expression, whole: Range) -> Range:
    opening, measure = expression.opening, whole.measure
    if expression.trailing == "and_above" or (opening == "at_least" and len(expression.amounts) == 1):
        return replace(whole, high=None)
    if len(expression.amounts) == 2:
        return replace(whole, low_open=opening == "above", high_open=expression.closing == "below")
    if opening == "nearly" and whole.high:
        margin = 0.3 if measure == "temperature" else 0.5 * to_base(measure, 1, whole.unit)
        return replace(whole, low=whole.high - min(0.15 * whole.high, margin), high_open=True)
    return compared(whole, opening or expression.trailing)


def _as_bounds(quantity: Range, text: str) -> Range | None:
    """In a premise a lone value is a threshold, as in "a fever for 3 days"."""
    if quantity.low is None or quantity.low != quantity.high:
        return quantity
    if ORDINAL.fullmatch(quantity.text):
        return None
    if quantity.measure == "age":
        return replace(quantity, high=quantity.low + UNITS[quantity.unit].size, high_open=True)
    if quantity.measure == "duration" and re.search(rf"(?:first|for) {re.escape(quantity.text)} (?:after|of)", text):
        return replace(quantity, low=None)
    if quantity.measure in ("duration", "temperature", "count"):
        return replace(quantity, high=None)
    return quantity if quantity.unit == "points" else None


def measured(measure: str, text: str, unit: str = "") -> str | None:
    """`text`, which starts with a number, worded so that it reads as this measure; None if it cannot.

    `unit` is the one that the question was put in. Without it a result that is likely in two units stays in doubt.
    """
    unit = unit or DATA["answered_in"].get(measure, "")
    with_unit = BARE_ANSWER.sub(rf"\1 {unit}", text) if unit in UNITS else text
    for worded in (with_unit, f"{name_for(measure)} {with_unit}".strip()):
        if any(q.measure == measure and (q.unit or re.search(r"\d", q.text)) for q in read_quantities(worded)):
            return worded
    return None


def is_plausible(quantity: Range) -> bool:
    """A slip such as "900 kg" must not pick a dose."""
    low, high = DATA["plausible"].get(quantity.measure, (-math.inf, math.inf))
    return quantity.overlaps(Range(quantity.measure, low, high))


def groups_of(quantities: Sequence[Range]) -> list[str]:
    """What documents call people with these values, such as "elderly"."""
    groups = ((Range(measure, low, high, high_open=True), name) for measure, low, high, name in DATA["groups"])
    return [name for group, name in groups if any(q.measure == group.measure and group.covers(q) for q in quantities)]


def in_unit(bounds: Range, value: float) -> tuple[float, str]:
    """A value of a range's measure, in the unit that the range was written in or one that suits it better."""
    if bounds.measure == "temperature":
        in_fahrenheit = bounds.unit == "F" or (bounds.unit == "degree" and bool(re.search(r"9\d|1\d\d", bounds.text)))
        return round(value * 1.8 + 32 if in_fahrenheit else value, 2), "°F" if in_fahrenheit else "°C"
    is_time = bounds.measure in ("age", "duration", "gestation")
    units = (bounds.unit, "year", "month", "week", "day", "hour", "minute") if is_time else (bounds.unit,)
    sized = [(round(from_base(bounds.measure, value, unit), 3), unit) for unit in units if unit not in ("", "words")]
    if not sized:
        known = MEASURES.get(bounds.measure)
        return round(value, 1), next(iter(known.units or known.bare)) if known else ""
    return next((pair for pair in sized if pair[0] % 0.5 == 0), sized[0])
