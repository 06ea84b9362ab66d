"""Ranges as the options of a question."""

from dataclasses import replace
from itertools import pairwise

from engine.language.quantities import in_unit
from engine.language.ranges import Range

MOST_OPTIONS = 12
WIDE_GAP = 1.15  # Between "10 to 29" and "30 to 50" there is only rounding.
COUNTED_UNITS = ("minute", "hour", "day", "week", "fortnight", "month", "year")
UNWRITTEN_UNITS = ("points", "value", "words", "kg/m²", "mmHg")


def partition(ranges: list[Range]) -> list[Range]:
    """Ranges that do not overlap, with what lies below and above them all, so that everyone has an option."""
    kept: list[Range] = []
    for bounds in sorted(ranges, key=lambda bounds: not bounds.unit):
        if len(kept) < MOST_OPTIONS - 2 and not any(bounds.overlaps(other) for other in kept):
            kept.append(bounds if bounds.low or bounds.high is None else replace(bounds, low=None))
    kept.sort(key=lambda bounds: bounds.low or 0)
    below = [outside for outside in kept[0].complement() if outside.low is None]
    above = [outside for outside in kept[-1].complement() if outside.high is None]
    # A score's bands are all that it can be.
    is_whole = len(kept) > 1 and kept[-1].unit == "points" and (kept[0].measure != "child_pugh" or kept[0].low == 5)
    gaps = [gap for lower, upper in pairwise(kept) for gap in _between(lower, upper)]
    options = kept if is_whole else [*below, *kept, *gaps[: MOST_OPTIONS - 2 - len(kept)], *above]
    return sorted(options, key=lambda bounds: (bounds.low is not None, bounds.low, bounds.low_open))


def _between(lower: Range, upper: Range) -> list[Range]:
    if lower.high is None or upper.low is None or upper.low < lower.high * WIDE_GAP:
        return []
    return [replace(upper, low=lower.high, low_open=not lower.high_open, high=upper.low, high_open=not upper.low_open)]


def described(bounds: Range) -> str:
    """A range in words that read back as the same range."""
    if bounds.high is None and bounds.low is not None:
        return f"Over {_amount(bounds, bounds.low)}" if bounds.low_open else f"{_amount(bounds, bounds.low)} or more"
    assert bounds.high is not None
    high = _amount(bounds, bounds.high)
    if bounds.low is None:
        return f"Under {high}" if bounds.high_open else f"Up to {high}"
    low = _amount(bounds, bounds.low)
    if bounds.low == bounds.high:
        return low
    if low.split()[1:] == high.split()[1:]:
        low = low.split()[0]
    return f"{'Over ' * bounds.low_open}{low} to {'under ' * bounds.high_open}{high}"


def _amount(bounds: Range, value: float) -> str:
    number, unit = in_unit(bounds, value)
    if value and not number and unit in COUNTED_UNITS:  # Four hours are no "0 years".
        number, unit = in_unit(replace(bounds, unit="hour"), value)
    if unit in COUNTED_UNITS:
        unit += "s" * (number != 1)
    return f"{number:.10g} {unit}" if unit not in UNWRITTEN_UNITS else f"{number:.10g}"
