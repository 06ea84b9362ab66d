"""Find amounts and ranges of amounts in a text, before anything is known of what they measure."""

import re
from collections.abc import Iterator
from dataclasses import dataclass, replace

from engine.language.measures import is_name, is_part_of_name
from engine.language.notation import (
    FRACTION,
    NOTATION,
    NUMBER,
    UNIT,
    UNITS,
    WORDS,
    Unit,
    listed,
    one_of,
    unit_of,
    value_of,
)

COMPARISONS = {phrase: name for name, phrases in NOTATION["comparisons"].items() for phrase in listed(phrases)}
ORDINALS = {"day": "day", "pod": "day", "dol": "day", "week": "week", "wk": "week"}
_BEFORE = one_of(phrase for phrase, name in COMPARISONS.items() if not name.startswith("and_"))
_AFTER = one_of(phrase for phrase, name in COMPARISONS.items() if name.startswith("and_"))
_FIRST_WORDS = one_of([*NOTATION["numbers"], "half", "quarter", "couple"])
_AFTER_A = "hour|day|week|fortnight|month|year|couple|half|quarter|hundred"
_NOTE_MARK = r"(?:[⁰¹²³⁴-⁹ᵃᵇᶜᵈᵉ*†‡][⁰¹²³⁴-⁹⁻,]{0,8})?"  # As in "under 12³ years".

START = re.compile(rf"\d+|[½¼¾]|(?<![\w.])(?:\.\d|{_FIRST_WORDS}\b|an? (?:{_AFTER_A}))")
AMOUNT = re.compile(
    rf"(?P<number>{NUMBER})(?:(?P<early> {_AFTER}| ?\+)(?= ?{UNIT}))?"
    rf"(?:{_NOTE_MARK}(?:-| {{0,2}})(?P<unit>{UNIT})(?!(?<= [cdw])/)(?:{_NOTE_MARK}(?= (?:to|or|and) ))?)?"
)
PART = re.compile(rf"(?:,? and | & | ?\+ ?| ?)(?P<number>{NUMBER})(?:[- ]?(?P<unit>{UNIT}|in\b))?")
AND_A_FRACTION = re.compile(rf" (?:and|&) ({FRACTION})(?![a-z\d]| (?:of )?an? )")
OLD = re.compile(r"[- ]?olds?\b| of age\b| of life\b")
IN_OTHER_UNIT = re.compile(rf" ?\((?P<number>{NUMBER}) ?(?P<unit>{UNIT})\)")
BEFORE = re.compile(
    rf"(?:(?<![a-z])|(?![a-z]))(?:(between)(?: (?:the )?ages(?: of)?)?|({_BEFORE}))(?: {{0,2}}| aged? | ?-)$"
)
AFTER = re.compile(
    rf"(?: {one_of(WORDS['qualifiers'])})?,? ?(?:(?P<words>{_AFTER})(?![a-z]| (?:than|the)\b|(?<=up) to| \d)"
    r"|(?<! )\+(?! ?\d)|plus(?= ?(?:$|[,.;:)])))"
)
LINK = re.compile(
    rf"(?P<link> ?- ?| to | through | up to |,? and |,? but | or | )(?:(?P<sign>{_BEFORE}) ?)?(?:(?<= )-)?"
)
AROUND_NAME = re.compile(r" ?(<=?|≤) ?([a-z][a-z ]{1,24}?) ?(<=?|≤) ?")
DECADE = re.compile(r"(?<=\d)'?s\b")
GLUED = re.compile(r"([a-z][a-z\d]*?)-?$")
ENDS_PHRASE = re.compile(rf"\s*(?:$|[^\w\s%/]|{one_of(WORDS['after_values'])}\b)")
ENDS_AMOUNT = re.compile(rf"{ENDS_PHRASE.pattern}| {one_of(WORDS['qualifiers'])}\b")


@dataclass(frozen=True, slots=True)
class Amount:
    number: float
    unit: Unit | None
    written: str  # The number alone, as it was written.
    spelling: str  # The unit, as it was written.
    start: int
    end: int
    is_age: bool = False  # Followed by "old".
    onwards: str = ""  # The comparison in "6 or more weeks".
    converted: "Amount | None" = None  # The pounds in "30 kg (66 lbs)".


@dataclass(frozen=True, slots=True)
class Expression:
    """One amount, or the two ends of a range."""

    amounts: tuple[Amount, ...]
    start: int
    end: int
    opening: str = ""  # The comparison before the first amount.
    closing: str = ""  # The comparison before the second.
    trailing: str = ""  # The comparison after them.
    name: str = ""  # The words inside "30 ≤ CrCl < 60".

    @property
    def unit(self) -> Unit | None:
        return self.amounts[-1].unit or self.amounts[0].unit

    @property
    def is_lone(self) -> bool:
        return len(self.amounts) == 1 and not (self.opening or self.trailing)


def expressions(text: str) -> Iterator[Expression]:
    free = position = 0
    while found := START.search(text, position):
        position = found.end()
        if _stands_alone(text, found) and (first := _amount(text, found.start())):
            expression = _expression(text, first, free)
            free = position = expression.end
            yield expression


def comparison_before(text: str, position: int, free: int = 0) -> tuple[str, int]:
    """The comparison that ends at this position, and where it starts."""
    found = BEFORE.search(text, max(free, position - 28), position)
    return (found[1] or COMPARISONS[found[2]], found.start()) if found else ("", position)


def comparison_after(text: str, position: int) -> tuple[str, int]:
    """The comparison that starts at this position, and where it ends."""
    found = AFTER.match(text, position)
    return (COMPARISONS.get(found["words"], "and_above"), found.end()) if found else ("", position)


def _stands_alone(text: str, found: re.Match[str]) -> bool:
    """Not the digits of a date, a time, a code or a name such as "PHQ-9", but those of "x3 days" and "T38.5"."""
    start = found.start()
    before = text[max(0, start - 16) : start]
    if is_part_of_name(before, found[0], text[found.end() : found.end() + 16]):
        return False
    if not before or before[-1] == " ":
        return True
    if re.search(r"\d[.,:/^]$|[/^$£€#_]$|\d-\d+-$", before):
        return False
    if not (glued := GLUED.search(before)) or re.search(r"(?<![a-z])x$", before):
        return True
    is_long = bool(re.match(r"\d[\d.]", text[start : start + 2]))
    return glued[1] in ORDINALS or glued[1] in COMPARISONS or (is_long and is_name(glued[1]))


def _amount(text: str, position: int) -> Amount | None:
    found = AMOUNT.match(text, position)
    if not found:
        return None
    written, spelling = found["number"], found["unit"] or ""
    unit = unit_of(spelling) if spelling else None
    number, end = value_of(written), found.end()
    if unit and unit.name == "kg" and re.fullmatch(r"\d\d?,\d{3}", written):
        number /= 1000  # Nobody weighs tonnes.
    if unit and (part := _smaller_part(text, end, unit, spelling)):
        number, end = number + part[0], part[1]
    elif unit and text[end : end + 1].isdigit():
        unit = UNITS["other"]  # A code such as "2D6", or the year of a date.
    old = OLD.match(text, end)
    end = old.end() if old else end
    onwards = COMPARISONS.get(found["early"].strip(), "and_above") if found["early"] else ""
    amount = Amount(number, unit, written, spelling, position, end, bool(old), onwards)
    if unit and (other := IN_OTHER_UNIT.match(text, end)) and unit_of(other["unit"]).kind == unit.kind:
        converted = replace(amount, number=value_of(other["number"]), unit=unit_of(other["unit"]))
        return replace(amount, converted=converted, end=other.end())
    return amount


def _smaller_part(text: str, position: int, unit: Unit, spelling: str) -> tuple[float, int] | None:
    """What "and 45 minutes" adds to "an hour", in the larger unit, and where it ends."""
    if fraction := AND_A_FRACTION.match(text, position):
        return value_of(fraction[1]), fraction.end()
    if unit.name not in NOTATION["compounds"] or spelling in ("yo", "y/o") or not (part := PART.match(text, position)):
        return None
    name, short = NOTATION["compounds"][unit.name]
    if part["unit"]:
        fits = part["unit"] == short or (part["unit"] != "in" and unit_of(part["unit"]).name == name)
    else:
        is_joined = text[position].isdigit() or "+" in part[0]
        is_spoken = unit.name in ("stone", "lb", "ft", "hour") and "and" not in part[0]
        fits = unit.name in ("stone", "lb", "ft", "hour", "week") and (is_joined or is_spoken)
        fits = fits and (is_joined or unit.name == "stone" or bool(ENDS_AMOUNT.match(text, part.end())))
    share = value_of(part["number"]) * (0.001 if name == "g" else UNITS[name].size / unit.size)
    is_rate = part["number"] in ("a", "an") and "and" not in part[0]
    return (share, part.end()) if fits and share < 0.9999 and not is_rate else None


def _expression(text: str, first: Amount, free: int) -> Expression:
    opening, start = comparison_before(text, first.start, free)
    if not opening and (inside := AROUND_NAME.match(text, first.end)) and (last := _amount(text, inside.end())):
        opening = "above" if inside[1] == "<" else "at_least"
        return Expression((first, last), start, last.end, opening, COMPARISONS[inside[3]], name=inside[2])
    if not (opening or first.unit) and first.number % 10 == 0 and (tens := DECADE.match(text, first.end)):
        return Expression((first, replace(first, number=first.number + 10)), start, tens.end(), closing="below")
    amounts: tuple[Amount, ...] = (first,)
    closing = ""
    if (link := LINK.match(text, first.end)) and (last := _amount(text, link.end())):
        sign = COMPARISONS.get(link["sign"], "")
        if _are_ends(first, last, link["link"], opening, sign):
            amounts, closing = (first, last), sign
    trailing, end = comparison_after(text, amounts[-1].end)
    if opening == "between":
        opening, start = "", start if len(amounts) == 2 else first.start
    return Expression(amounts, start, end, opening, closing, trailing or amounts[-1].onwards)


def _are_ends(first: Amount, last: Amount, link: str, opening: str, closing: str) -> bool:
    if first.unit and (last.unit.kind != first.unit.kind if last.unit else link == " - " or first.is_age):
        return False
    if closing in ("above", "at_least", "nearly"):
        return False
    rises = first.number * (first.unit.size if first.unit and last.unit else 1) < last.number * (
        last.unit.size if first.unit and last.unit else 1
    )
    match link.strip(", "):
        case "or":
            return not (closing or first.unit) and last.number == first.number + 1
        case "and" | "but" | "":
            return (opening == "between" and "and" in link) or (opening in ("above", "at_least") and bool(closing))
        case _:
            return link != " - " or (rises and not (last.unit and not first.unit and last.unit.kind == "dose"))
