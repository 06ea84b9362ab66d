"""Write a date, a time or a duration by one section of an Excel format."""

import datetime
import re

from engine.documents.office.excel_numbers import PLACES, Tokens, literal

Moment = datetime.date | datetime.time | datetime.timedelta

_CODE = re.compile(r"y+|m+|d+|h+|s+|\[(?:h+|m+|s+)\]", re.IGNORECASE)
_DAY_ZERO = datetime.datetime(1899, 12, 30)
_SECONDS = {"h": 3_600, "m": 60, "s": 1}
_MONTHS = "January February March April May June July August September October November December".split()  # noqa: SIM905
_DAYS = ("Monday", "Tuesday", "Wednesday", "Thursday", "Friday", "Saturday", "Sunday")


def is_date(tokens: Tokens) -> bool:
    """In a format such as `0 mg`, which has a place for a digit first, the letters are a unit."""
    first = next(
        (token for token in tokens if token in PLACES or token.lower() == "general" or _CODE.fullmatch(token)), ""
    )
    return bool(_CODE.fullmatch(first))


def show_date(value: Moment, tokens: Tokens) -> str:
    moment = _as_datetime(value)
    if "0" not in tokens and moment.microsecond >= 500_000 and moment.year < datetime.MAXYEAR:
        moment += datetime.timedelta(seconds=1)
    codes = {index: token.lower() for index, token in enumerate(tokens) if _CODE.fullmatch(token)}
    letters = ["", *(code.strip("[")[0] for code in codes.values()), ""]
    by_halves = any(token.lower() in ("am/pm", "a/p") for token in tokens)
    shown = {
        index: _part(moment, code, is_minute=before == "h" or after == "s", by_halves=by_halves)
        for (index, code), before, after in zip(codes.items(), letters, letters[2:], strict=False)
    }
    decimals = iter(f"{moment.microsecond:06}")
    for index, token in enumerate(tokens):
        if token.lower() in ("am/pm", "a/p"):
            shown[index] = token.split("/")[moment.hour >= 12]
        elif token == "0":
            shown[index] = next(decimals, "0")
    return "".join(shown.get(index) or literal(token) for index, token in enumerate(tokens))


def _as_datetime(value: Moment) -> datetime.datetime:
    if isinstance(value, datetime.timedelta):
        return _DAY_ZERO + min(abs(value), datetime.datetime.max - _DAY_ZERO)
    if isinstance(value, datetime.time):
        return datetime.datetime.combine(_DAY_ZERO, value)
    return value if isinstance(value, datetime.datetime) else datetime.datetime.combine(value, datetime.time())


def _part(moment: datetime.datetime, code: str, *, is_minute: bool, by_halves: bool) -> str:
    letter, size = code.strip("[")[0], len(code.strip("[]"))
    if code.startswith("["):
        return f"{int((moment - _DAY_ZERO).total_seconds()) // _SECONDS[letter]:0{size}}"
    if letter == "y":
        return str(moment.year) if size > 2 else f"{moment.year % 100:02}"
    if letter in "md" and size > 2:
        name = _MONTHS[moment.month - 1] if letter == "m" else _DAYS[moment.weekday()]
        return name[:3] if size == 3 else name[0] if (letter, size) == ("m", 5) else name
    hour = (moment.hour % 12 or 12) if by_halves else moment.hour
    number = {"d": moment.day, "h": hour, "s": moment.second, "m": moment.minute if is_minute else moment.month}[letter]
    return f"{number:0{min(size, 2)}}"
