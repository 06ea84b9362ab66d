"""The geometry of a chart by day. A template turns it into SVG."""

import math
from collections.abc import Sequence
from dataclasses import dataclass
from datetime import date

WIDTH, HEIGHT = 100, 150  # Of the plot, without its labels: in per cent, and in pixels.
GRID_STEPS = 4
DATES_SHOWN = 4


@dataclass(frozen=True)
class Series:
    name: str
    values: Sequence[float | None]  # None on a day with nothing to measure.
    style: str = "answer"


@dataclass(frozen=True)
class Mark:
    style: str
    top: float
    bottom: float


@dataclass(frozen=True)
class Column:
    centre: float
    label: str  # Empty for most.
    reading: str
    day: str
    figures: tuple[str, ...]
    marks: tuple[Mark, ...]


@dataclass(frozen=True)
class Chart:
    title: str
    headline: str
    series: Sequence[Series]
    bars: bool
    columns: tuple[Column, ...]
    grid: tuple[tuple[float, str], ...]
    step: float
    height: int = HEIGHT


def chart(
    title: str,
    headline: float | None,
    unit: str,
    dates: Sequence[date],
    series: Sequence[Series],
    *,
    bars: bool = False,
    ceiling: float | None = None,
) -> Chart:
    """Several series are stacked."""
    days = list(zip(*(one.values for one in series), strict=True))
    top = ceiling or GRID_STEPS * _round_up(max(sum(filter(None, day)) for day in days) / GRID_STEPS)
    step, every = WIDTH / len(dates), math.ceil(len(dates) / DATES_SHOWN)

    def height(value: float) -> float:
        return round(HEIGHT * (1 - value / top), 1)

    def written(value: float | None) -> str:
        return "–" if value is None else f"{value:,.0f}{unit}"

    columns = []
    for number, (day, values) in enumerate(zip(dates, days, strict=True)):
        marks, reached, centre = [], 0.0, round((number + 0.5) * step, 2)
        for one, value in zip(series, values, strict=True):
            if value is not None:
                marks.append(Mark(one.style, height(reached + value), height(reached)))
                reached += value
        readings = ", ".join(f"{one.name} {written(value)}" for one, value in zip(series, values, strict=True))
        label = "" if (len(dates) - 1 - number) % every else f"{day:%-d %b}"
        name, figures = f"{day:%a %-d %b}", tuple(map(written, values))
        columns.append(Column(centre, label, f"{name}: {readings}", name, figures, tuple(marks)))
    levels = (top * level / GRID_STEPS for level in range(GRID_STEPS + 1))
    grid = tuple((height(level), f"{level:,.0f}") for level in levels)
    return Chart(title, written(headline), series, bars, tuple(columns), grid, step)


def _round_up(value: float) -> float:
    """To a whole number that reads well on an axis."""
    magnitude: float = 10 ** math.floor(math.log10(max(value, 1)))
    rounds = (multiple * magnitude for multiple in (1, 1.5, 2, 2.5, 3, 4, 5, 7.5, 10))
    return next(candidate for candidate in rounds if candidate >= value and candidate % 1 == 0)
