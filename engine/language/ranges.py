"""Intervals of a measured quantity, in that quantity's base unit."""

from dataclasses import dataclass, replace

TOLERANCE = 1e-6


@dataclass(frozen=True, slots=True)
class Range:
    measure: str  # "age", "weight", "duration", "temperature", "clearance", ...
    low: float | None = None
    high: float | None = None
    low_open: bool = False
    high_open: bool = False
    text: str = ""  # The words that it was read from.
    unit: str = ""  # The unit that it was written in; empty when words such as "adult" imply it.

    def covers(self, other: "Range") -> bool:
        """Every value of `other` lies in this range."""
        return not any(other.overlaps(outside) for outside in self.complement())

    def overlaps(self, other: "Range") -> bool:
        return not (self._ends_before(other) or other._ends_before(self))

    def complement(self) -> tuple["Range", ...]:
        below = replace(self, low=None, low_open=False, high=self.low, high_open=not self.low_open)
        above = replace(self, low=self.high, low_open=not self.high_open, high=None, high_open=False)
        return (*([below] if self.low is not None else []), *([above] if self.high is not None else []))

    def _ends_before(self, other: "Range") -> bool:
        if self.high is None or other.low is None:
            return False
        if abs(self.high - other.low) <= TOLERANCE:
            return self.high_open or other.low_open
        return self.high < other.low
