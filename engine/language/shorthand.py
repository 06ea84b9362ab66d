"""Quantities with a form of their own: "58F", a blood pressure, 5'4, "32+4" weeks of pregnancy."""

import re
from collections.abc import Iterator
from dataclasses import replace

from engine.language.expressions import COMPARISONS, LINK, comparison_after, comparison_before
from engine.language.measures import YEAR
from engine.language.notation import UNITS
from engine.language.ranges import Range

AGE_AND_SEX = re.compile(r"(?<![\w.,/-])(\d{1,2}) ?(?:yo|y/o|y)? ?([mf])(?![\w/²^]|-\d)")
NOT_AN_AGE = re.compile(
    r"(?:\b(?:temp\w*|fever|stored?|keep|walk\w*|ran|run|swim|fell)(?: (?!an? )\w+){0,3} "
    r"|°.{0,3}\(|\d ?(?:y|yrs?|years?|h|hrs?) ?)$"
)
NOT_A_PERSON = re.compile(r" (?:catheter|foley|tube|drain|sheath|away|walk|tall|high|ago|late)\b")
PRESSURE = re.compile(r"(?<![\d.,/])(\d{2,3})(?: ?mm ?hg)?(?: ?/ ?| over )(\d{2,3})(?![\d/]|\.\d)( ?mm ?hg)?")
SAYS_PRESSURE = re.compile(r"\bbps?(?![a-z])|pressure|tensi|\bhtn|reading|systolic")
IS_STRENGTH = re.compile(r" ?(?:mg|mcg|µg|micro|g\b|ml|tab|cap|inhal|puff|insulin|units|bd\b|bid\b|daily)")
WEEKS_AND_DAYS = re.compile(r"(?<![\w.,/+])(\d\d?) ?\+ ?([0-6])(?:/7)?(?![\w+]|\.\d)( ?(?:weeks?|wks?|/40)\b)?")
FEET_AND_INCHES = re.compile(r"\b([3-7])' ?(1[01]|\d)(?!\d)[\"”]?")
REACH = 40  # characters

Found = tuple[int, int, tuple[Range, ...]]


def shorthand(text: str, plain: str, header: str) -> Iterator[Found]:
    """Each with where it starts and ends."""
    yield from _ages(text, plain)
    if "/" in plain or " over " in plain:
        yield from _pressures(text, plain, header)
    for found in FEET_AND_INCHES.finditer(plain):
        height = (12 * int(found[1]) + int(found[2])) * UNITS["inch"].size
        yield *found.span(), (_point("height", height, text[found.start() : found.end()], "inch"),)
    if "+" in plain:
        yield from _gestations(text, plain)


def _ages(text: str, plain: str) -> Iterator[Found]:
    for found in AGE_AND_SEX.finditer(plain):
        start, end = found.span()
        words, before = text[start:end], plain[max(0, start - REACH) : start]
        if old := re.match(r"[- ]old\b", plain[end : end + 5]):
            if words.endswith("m") and not NOT_AN_AGE.search(before):
                yield (
                    start,
                    end + old.end(),
                    (_point("age", int(found[1]) * YEAR / 12, words + text[end : end + 4], "month"),),
                )
            continue
        is_temperature = found[2] == "f" and "y" not in found[0] and int(found[1]) > 95
        is_metres = re.fullmatch(r"\d+ m", words) and before.strip()
        if not (is_temperature or is_metres or NOT_AN_AGE.search(before) or NOT_A_PERSON.match(plain, end)):
            yield start, end, (_point("age", int(found[1]) * YEAR, words, "year"),)


def _pressures(text: str, plain: str, header: str) -> Iterator[Found]:
    free = 0
    for found in PRESSURE.finditer(plain):
        if found.start() < free or not _is_pressure(found, header):
            continue
        opening, start = comparison_before(plain, found.start(), free)
        link = LINK.match(plain, found.end())
        is_range = link and (link["link"].strip() in ("-", "to") or opening == "between" or link["sign"])
        last = (link and is_range and PRESSURE.match(plain, link.end())) or found
        trailing, free = comparison_after(plain, last.end())
        ranges = []
        for group, measure in enumerate(("systolic", "diastolic"), 1):
            low, high = sorted((float(found[group]), float(last[group])))
            bounds = Range(measure, low, high, text=text[start:free], unit="mmHg")
            if link and last is not found:
                is_open = COMPARISONS.get(link["sign"]) == "below"
                ranges.append(replace(bounds, low_open=opening == "above", high_open=is_open))
            else:
                ranges.append(compared(bounds, trailing or opening))
        yield start, free, tuple(ranges)


def _is_pressure(found: re.Match[str], header: str) -> bool:
    """Doses such as "Advair 250/50" and "Entresto 97/103" are written alike."""
    top, bottom = int(found[1]), int(found[2])
    before = found.string[max(0, found.start() - REACH) : found.start()]
    if not (40 <= top <= 300 and 15 <= bottom <= top - 10) or IS_STRENGTH.match(found.string, found.end()):
        return False
    if found[3] or SAYS_PRESSURE.search(re.split(r"\bon\b|tak", before)[-1]) or SAYS_PRESSURE.search(header.lower()):
        return True
    is_led_to = re.search(
        r"(?:^|[,.:;(<>≥≤]|\b(?:is|was|were|are|at|of|to|now|still|than|above|below|over|under|'s|its)) ?$", before
    )
    return bool(is_led_to) and top >= 70 and 40 <= bottom <= 140


def _gestations(text: str, plain: str) -> Iterator[Found]:
    for found in WEEKS_AND_DAYS.finditer(plain):
        before = plain[max(0, found.start() - REACH) : found.start()]
        weeks = int(found[1])
        if 4 <= weeks <= 43 and (found[3] or weeks > 12 or "preg" in plain[found.end() : found.end() + 12] + before):
            opening, start = comparison_before(plain, found.start())
            trailing, end = comparison_after(plain, found.end())
            bounds = _point("gestation", weeks * 7 + int(found[2]), text[start:end], "week")
            is_birth = re.search(r"\b(?:born|delivered)(?: at)? $|\bex[- ]$", before)
            yield start, end, () if is_birth else (compared(bounds, trailing or opening),)


def compared(bounds: Range, comparison: str) -> Range:
    """The values that a comparison with these bounds lets in."""
    if comparison in ("above", "at_least", "and_above"):
        return replace(bounds, high=None, low_open=comparison == "above")
    if comparison in ("below", "at_most", "and_below"):
        return replace(bounds, low=None, high_open=comparison == "below")
    return bounds


def _point(measure: str, value: float, text: str, unit: str) -> Range:
    return Range(measure, value, value, text=text, unit=unit)
