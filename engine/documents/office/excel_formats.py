"""What Excel shows for a value in a number format (ECMA-376, 18.8.31)."""

import datetime
import operator
import re
from dataclasses import dataclass
from decimal import Decimal
from functools import lru_cache

from openpyxl.styles.numbers import BUILTIN_FORMATS
from openpyxl.utils.datetime import to_excel

from engine.documents.office.excel_dates import Moment, is_date, show_date
from engine.documents.office.excel_numbers import Tokens, literal, show_number

_TOKEN = re.compile(r'"[^"]*"?|[\\_*].|\[[^\]]*\]|general|am/pm|a/p|e[+-]|y+|m+|d+|h+|s+|.', re.IGNORECASE | re.DOTALL)
_CONDITION = re.compile(r"\[(<>|[<>]=?|=)\s*(-?\d*\.?\d+)\]")
_COMPARE = {"<": operator.lt, "<=": operator.le, ">": operator.gt, ">=": operator.ge, "=": operator.eq}
_COLOURS = {"[white]": "FFFFFF", "[color2]": "FFFFFF", "[black]": "000000", "[color1]": "000000"}
_COLOUR = re.compile(r"\[(?:black|blue|cyan|green|magenta|red|white|yellow|color ?\d+)\]", re.IGNORECASE)
# Excel shows the first two in the order of whichever computer opens the file. The library misspells the others.
_BUILT_IN = {
    BUILTIN_FORMATS[14]: "yyyy-mm-dd",
    BUILTIN_FORMATS[22]: "yyyy-mm-dd hh:mm",
    BUILTIN_FORMATS[44]: '"$"#,##0.00;"$"(#,##0.00);"$"-',
    BUILTIN_FORMATS[47]: "mm:ss.0",
}


@dataclass(frozen=True, slots=True)
class _Section:
    tokens: Tokens
    condition: tuple[str, Decimal] | None = None
    colour: str = ""

    def admits(self, number: Decimal) -> bool:
        return self.condition is None or bool(_COMPARE.get(self.condition[0], operator.ne)(number, self.condition[1]))


def show(value: str | float | Moment, number_format: str) -> tuple[str, str]:
    """The text, and the colour that the format gives it, if any."""
    sections = _sections(_BUILT_IN.get(number_format, number_format))
    for_text = sections[3] if len(sections) > 3 else sections[-1] if "@" in sections[-1].tokens else None
    if isinstance(value, str):
        section = for_text or _Section(("@",))
        return "".join(value if token == "@" else literal(token) for token in section.tokens), section.colour
    is_moment = isinstance(value, datetime.date | datetime.time | datetime.timedelta)
    number = Decimal(f"{round(to_excel(value), 8) if is_moment else value:.15g}")  # type: ignore[no-untyped-call]
    section, sign = _choose([each for each in sections[:3] if each is not for_text], number)
    if not isinstance(value, float | int) and is_date(section.tokens):
        return show_date(value, section.tokens), section.colour
    text = show_number(abs(number), section.tokens)
    return (sign if re.search("[1-9]", text) else "") + text, section.colour


def _choose(sections: list[_Section], number: Decimal) -> tuple[_Section, str]:
    """The section for a number, and the minus sign unless that section stands for it."""
    sign = "-" * (number < 0)
    if not sections or not number.is_finite():
        return _Section(("General",)), sign
    if not any(section.condition for section in sections):
        if number < 0 and len(sections) > 1:
            return sections[1], ""
        return sections[2 if number == 0 and len(sections) > 2 else 0], sign
    if len(sections) > 2 and sections[1].condition is None and not sections[0].admits(number):
        return sections[1 if number < 0 else 2], ""
    chosen = next((section for section in sections if section.admits(number)), _Section(("General",)))
    only_negative = chosen.condition is not None and chosen.condition[0] in ("<", "=") and chosen.condition[1] <= 0
    return chosen, "" if only_negative else sign


@lru_cache(maxsize=1_000)
def _sections(number_format: str) -> list[_Section]:
    groups: list[list[str]] = [[]]
    for token in _TOKEN.findall(number_format or "General"):
        if token == ";":
            groups.append([])
        else:
            groups[-1].append(token)
    return list(map(_section, groups))


def _section(tokens: list[str]) -> _Section:
    condition = next(filter(None, map(_CONDITION.fullmatch, tokens)), None)
    colour = next(filter(_COLOUR.fullmatch, tokens), "").lower()
    return _Section(
        tuple(tokens), (condition[1], Decimal(condition[2])) if condition else None, _COLOURS.get(colour, colour)
    )
