"""Close the seams between bands that are written in whole numbers, so that no value falls between two."""

import re
from collections.abc import Collection
from dataclasses import replace

from engine.language.expressions import Amount
from engine.language.measures import from_base, to_base
from engine.language.ranges import Range

COUNTED = ("duration", "dose", "tablets", "count")


def to_next_band(bounds: Range, last: Amount) -> Range:
    """Someone is "11 years" until their twelfth birthday, and "15 to 29 kg" runs to where "30 kg" starts."""
    if bounds.high is None or bounds.high_open or bounds.measure in COUNTED or bounds.unit == "points":
        return bounds
    decimals = re.search(r"[.,](\d\d?)$", last.written)
    step = 10.0 ** -len(decimals[1]) if decimals else 1
    following = (
        from_base(bounds.measure, bounds.high, bounds.unit) if bounds.measure != "temperature" else last.number
    ) + step
    if bounds.measure in ("age", "gestation"):
        is_seam = (
            bounds.unit == "year"
            or bounds.measure == "gestation"
            or (bounds.unit == "month" and round(following) % 6 == 0)
        )
        is_seam = is_seam and not decimals and last.number % 1 == 0
    else:
        is_seam = round(following / step) % 5 == 0 and (bool(decimals) or following > 10) and bounds.high > 0
        is_seam = is_seam and (bounds.measure != "temperature" or (bool(decimals) and not last.converted))
    return replace(bounds, high=to_base(bounds.measure, following, bounds.unit), high_open=True) if is_seam else bounds


def closed_seams(bands: Collection[Range]) -> dict[Range, Range]:
    """Of a table's bands, those that stop one step short of another, each with the band that reaches it.

    Only its neighbour shows that "24 to 35 lb" runs on to 36.
    """
    starts = {(b.measure, b.unit, _as_written(b, b.low)): b.low for b in bands if b.low is not None and b.unit}
    closed = {}
    for band in bands:
        if band.high is None or band.high_open or band.low == band.high or band.unit in ("points", "words"):
            continue
        high = _as_written(band, band.high)
        nexts = (starts.get((band.measure, band.unit, round(high + step, 4))) for step in (0, 0.01, 0.1, 1))
        start = next((found for found in nexts if found is not None), band.high)
        if start > band.high and band.measure not in COUNTED:
            closed[band] = replace(band, high=start, high_open=True)
    return closed


def _as_written(band: Range, value: float) -> float:
    return round(from_base(band.measure, value, band.unit), 4)
