"""Whether text can be made out against what lies behind it. Colours are written RRGGBB."""

import re
from collections.abc import Iterable

WHITE = "FFFFFF"
LARGEST_UNREADABLE_POINTS = 2.0

_LEAST_VISIBLE_DIFFERENCE = 20  # Of 255, in the channel that differs most.


def is_colour(text: str) -> bool:
    return bool(re.fullmatch("[0-9A-Fa-f]{6}", text))


def blends_in(colour: str, backgrounds: Iterable[str]) -> bool:
    """Only if it does on each of the possible `backgrounds`. What is not a colour, such as "auto", never does."""
    return is_colour(colour) and all(
        is_colour(behind) and _difference(colour, behind) < _LEAST_VISIBLE_DIFFERENCE for behind in backgrounds
    )


def _difference(first: str, second: str) -> int:
    return max(abs(one - other) for one, other in zip(bytes.fromhex(first), bytes.fromhex(second), strict=True))
