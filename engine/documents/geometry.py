"""Rectangles on a page. Distances are in points, from the top left of the page as it is held for reading."""

from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass
from typing import TypeVar

Point = tuple[float, float]


@dataclass(frozen=True, slots=True, eq=False)
class Rect:
    left: float
    top: float
    right: float
    bottom: float

    @property
    def sides(self) -> tuple[float, float, float, float]:
        return self.left, self.top, self.right, self.bottom

    @property
    def width(self) -> float:
        return self.right - self.left

    @property
    def height(self) -> float:
        return self.bottom - self.top

    @property
    def area(self) -> float:
        return self.width * self.height

    @property
    def x(self) -> float:
        return (self.left + self.right) / 2

    @property
    def y(self) -> float:
        return (self.top + self.bottom) / 2

    def holds(self, other: "Rect") -> bool:
        """Whether the other's middle lies inside."""
        return self.top <= other.y <= self.bottom and self.left <= other.x <= self.right

    def encloses(self, other: "Rect", slack: float = 2) -> bool:
        across = self.left - slack <= other.left and other.right <= self.right + slack
        return across and self.top - slack <= other.top and other.bottom <= self.bottom + slack

    def shared_width(self, other: "Rect") -> float:
        """Negative for a gap."""
        return min(self.right, other.right) - max(self.left, other.left)

    def shared_height(self, other: "Rect") -> float:
        return min(self.bottom, other.bottom) - max(self.top, other.top)

    def coincides(self, other: "Rect") -> bool:
        """Whether each lies mostly on the other."""
        shared = max(self.shared_width(other), 0) * max(self.shared_height(other), 0)
        return shared > 0.6 * max(self.area, other.area)

    def is_near(self, other: "Rect", gap: float) -> bool:
        down = self.top - gap <= other.bottom and other.top <= self.bottom + gap
        return down and self.left - gap <= other.right and other.left <= self.right + gap


R = TypeVar("R", bound=Rect)
T = TypeVar("T")


def around(rects: Iterable[Rect]) -> Rect:
    lefts, tops, rights, bottoms = zip(*(rect.sides for rect in rects), strict=True)
    return Rect(min(lefts), min(tops), max(rights), max(bottoms))


def through(points: Iterable[Point]) -> Rect:
    xs, ys = zip(*points, strict=True)
    return Rect(min(xs), min(ys), max(xs), max(ys))


def chains(things: Iterable[T], goes_with: Callable[[T, T], object]) -> list[list[T]]:
    """Runs in which each goes with the one before it."""
    runs: list[list[T]] = []
    for thing in things:
        if runs and goes_with(runs[-1][-1], thing):
            runs[-1].append(thing)
        else:
            runs.append([thing])
    return runs


def clusters(rects: Sequence[R], gap: float) -> list[list[R]]:
    """The groups that hang together, with no wider gap inside."""
    groups: list[tuple[Rect, list[R]]] = []
    for rect in sorted(rects, key=lambda each: each.top):
        near = [
            group
            for group in groups
            if rect.is_near(group[0], gap) and any(rect.is_near(other, gap) for other in reversed(group[1]))
        ]
        members = near[0][1] if near else []
        members += [*(other for group in near[1:] for other in group[1]), rect]
        groups = [group for group in groups if not any(group is each for each in near)]
        groups.append((around([rect, *(group[0] for group in near)]), members))
    return [members for _, members in groups]
