"""Decide what an amount measures, from its unit and the words around it."""

import re
from collections.abc import Collection
from dataclasses import dataclass
from functools import cached_property

from engine.language.expressions import ENDS_PHRASE, ORDINALS, Expression
from engine.language.measure_names import column_of, named_after, named_before
from engine.language.measures import DATA, Measure
from engine.language.notation import PER, SPELLINGS, WORDS, Unit, one_of

REACH = 60  # characters
_PEOPLE = one_of(WORDS["people"])
_TABLETS = one_of(spelling for spelling, unit in SPELLINGS.items() if unit.kind == "tablets")
_NOT_A_MEDICINE = one_of(WORDS["after_values"] | WORDS["links"] | {"for", "per", "times", "different", "other"})

PERSON_BEFORE = re.compile(
    rf"(?:^are|\b{_PEOPLE})(?:'s)?(?: (?:who|is|are|am|only|just|now|about|actually|also|both))*(?:,| -)? ?\(?$"
)
ALONE_BEFORE = re.compile(r"(?:^|[,;.] |\bat )$")
WEIGHT_AFTER = re.compile(r",? (?:and )?[\d.]+ ?(?:kg|lb)")
OLDER_THAN_AN_ILLNESS = 60  # Years. So long a time, standing alone, is an age.
OWN_PERSON = re.compile(r"\b(?:my|our|his|her|their) [\w ]{2,20}(?:, |\()$")
SELF_BEFORE = re.compile(r"\b(?:i'?m|i am|you're|you are)(?: (?:only|just|now|about|currently))* $")
OTHER_AGE = re.compile(rf"\b(?:{_PEOPLE}|are|aged) (?:under|over|below|above) \d+ or $")
SAYS_AGE = re.compile(r"older|younger|\bage|[ymw]/o|y\.o|\d ?yo[mf]?\b")
NOT_AN_AGE = re.compile(rf"[- ]{one_of(WORDS['after_durations'])}\b")
DATE_BEFORE = re.compile(rf"\b{one_of(WORDS['before_dates'])}(?: is| was| the)?:? $")
RECURS = re.compile(r"\b(?:every(?: other)?|per|each|q|in the (?:past|last)|(?:times?|days?|once|twice)(?: in)?) $")
RATE_BEFORE = re.compile(
    r"(?:\d ?(?!for|and|since|about|over)[a-z]*|\bin|\b(?:one|two|three|four|much|many)(?: \w+s)?) $"
)
RATE_AFTER = re.compile(r" (?:a|per|each) (?:day|night|week|month)|[- ]?(?:daily|weekly)| ?/ ?(?:day|week)")
PREGNANT_AFTER = re.compile(r"'? (?:preg\w*|gest\w*|of (?:my |her |the )?(?:pregnancy|gestation)|gone|along|ga)\b")
PREGNANCY = re.compile(r"pregnan|gestation|trimester|antenatal|prenatal|\bg\dp\d|\bprimi|expecting|midwife|booking")
WEIGHT_CHANGE = re.compile(
    r"\b(?:lost|lose|losing|loss|gain\w*|put on|drop(?:ped)?|lift\w*|shed|shift)\b(?:(?! to )[^.,;]){0,14}$"
    r"|\b(?:up|down)(?: by)?(?: about| another)? $"
)
NOT_A_WEIGHT = re.compile(
    r" (?:of |weight (?:loss|gain)|heavier|lighter|overweight|down\b|in (?:a|\d+) (?:week|month|day))"
)
STATURES = {"cm": (100, 230), "m": (1, 2)}  # Nothing on a body but its height, or girth, is so long.
GIRTH = re.compile(r"waist|hips?\b|chest|girth|circumference|distance|away|f[ae]ll")
BABY = re.compile(r"\b(?:baby|infant|neonat|newborn|born|birth|preterm|prem)")
ORDINAL_BEFORE = re.compile(rf"(?:\b(a|per|each|every|one|that|this|last|next|all) )?\b({one_of(ORDINALS)})[ #-]?$")
TABLETS_AFTER = re.compile(
    rf"(?: ?[x*])?(?: more| extra)?(?: of)?(?: (?:my|his|her|the|their|those|these))?"
    rf"(?: (?!{_NOT_A_MEDICINE}\b)[a-z][a-z'-]+){{0,2}}?(?: ?[\d.]+ ?(?:mg|mcg|g))?"
    rf"(?: (?!{_NOT_A_MEDICINE}\b)[a-z][a-z'-]+){{0,2}}? {_TABLETS}\b"
    r"| ?[x*] ?[\d.]+ ?(?:mg|mcg)\b"
)
FEVERISH = re.compile(r"(?:3[5-9]|4[0-2]|9[6-9]|10[0-7])[.,]\d")
FEVER_BEFORE = re.compile(r"\b(?:fever|temp|burning|thermometer|hot\b)[^.]*[,:] $|\b(?:s?he'?s|s?he is|i'?m|i am) $")
TOOK = re.compile(r"\b(?:took|taken|take|swallowed|ate|eaten|had|about|around|ingested) ~?$")
OUT_OF = re.compile(r"(?:/| out of )\d\d?\b(?!/)")


@dataclass(frozen=True, slots=True)
class Meaning:
    measure: str
    units: tuple[str, ...]  # For numbers that have none of their own. Two when it is in doubt.
    start: int | None = None  # Where its words start and end, if they reach beyond the expression.
    end: int | None = None


class Context:
    """An expression in its text."""

    def __init__(self, text: str, plain: str, expression: Expression, header: str, brought: Collection[str]) -> None:
        self._plain, self._expression, self._brought = plain, expression, brought
        start, end = max(0, expression.start - REACH), expression.end
        self._before, self._after = plain[start : expression.start], plain[end : end + REACH]
        self._cased_before, self._cased_after = text[start : expression.start], text[end : end + REACH]
        self._words = plain[expression.start : end]
        self._first, self._last = expression.amounts[0], expression.amounts[-1]
        self._column, self._column_unit = column_of(header)

    def meaning(self) -> Meaning | None:
        unit = self._expression.unit
        if self._expression.is_lone and self._before[-2:] in ("-", " -") and not self._may_be_negative(unit):
            return None
        if unit and (unit.kind in ("other", "measured_out") or (unit.kind != "time" and PER.match(self._after))):
            return None
        if unit and unit.kind == "time":
            measure = self._of_time(unit)
        elif unit and unit.kind in ("weight", "dose"):
            measure = self._of_mass(unit)
        elif unit:
            measure = self._of_unit(unit)
        else:
            return self._of_bare_number()
        return Meaning(measure, (unit.name,)) if measure else None

    def _may_be_negative(self, unit: Unit | None) -> bool:
        return unit.kind == "temperature" if unit else any(map(self._is_named, DATA["signed"]))

    @cached_property
    def _named(self) -> tuple[Measure, bool] | None:
        before = self._expression.name or self._cased_before
        return named_before(before, self._expression.unit, self._brought)

    def _is_named(self, measure: str) -> bool:
        named = self._named
        return named[0].id == measure and named[1] if named and named[0].names else self._is_column(measure)

    def _is_column(self, measure: str) -> bool:
        return self._column is not None and self._column.id == measure

    def _of_unit(self, unit: Unit) -> str | None:
        if unit.kind == "count" and RATE_AFTER.match(self._after) and "daily" in self._after[:7]:
            return None
        if unit.kind == "tablets" and self._is_strength(self._last.spelling):
            return None
        if unit.kind in ("tablets", "count", "clearance"):
            return unit.kind
        named = self._named
        for measure in (named and named[0], self._column, named_after(self._cased_after)):
            if measure and (taken := measure.taking(unit)):
                return taken
        if self._is_height(unit):
            return "height"
        if unit.name == "per minute" and "/" not in self._last.spelling[:1] and "per" not in self._last.spelling[:3]:
            return "respiratory_rate" if "breath" in self._last.spelling else "pulse"
        if unit.name == "%" and re.match(r" (?:on )?(?:room air|ra|air)\b", self._after):
            return "oxygen_saturation"
        if self._last.spelling in ("c", "f") and self._last.number < 25 and not self._is_named("temperature"):
            return None  # "Flat 2c", "section 4f"
        implied: dict[str, str] = DATA["implied_by_unit"]
        return implied.get(unit.name) or implied.get(unit.kind)

    def _is_height(self, unit: Unit) -> bool:
        low, high = STATURES.get(unit.name, (0, 0))
        is_stature = low < self._last.number < high and not GIRTH.search(self._before)
        is_tall = unit.kind in ("length", "size") and self._after.startswith(" tall")
        return is_stature or is_tall or (unit.name == "ft" and self._last.number % 1 > 0)

    def _is_strength(self, tablets: str) -> bool:
        """The number in "the ibuprofen 200 capsules" and "a Lasix 40 tablet" does not count them."""
        return self._last.number >= (100 if tablets.endswith(("s", "g")) else 5) and not TOOK.search(self._before)

    def _of_mass(self, unit: Unit) -> str | None:
        if unit.kind == "dose":
            is_heavy = unit.name == "g" and self._last.number >= 300 and not NOT_A_WEIGHT.match(self._after)
            if not is_heavy or not (self._last.number > 1000 or BABY.search(self._before) or self._is_named("weight")):
                return "dose"
        is_date = self._last.spelling == "st" and self._last.number in (1, 21, 31)
        if (is_date and not self._is_named("weight")) or unit.name == "oz":
            return None
        is_change = WEIGHT_CHANGE.search(self._before) or NOT_A_WEIGHT.match(self._after)
        return None if is_change and not re.match(" of (?:body )?weight$", self._after) else "weight"

    def _of_time(self, unit: Unit) -> str | None:
        before, after, spelling, number = self._before, self._after, self._last.spelling, self._last.number
        if spelling.startswith("/") and (DATE_BEFORE.search(before) or re.match(r"[/.]\d", after) or number > 42):
            return None
        if self._words == "24/7" or (spelling in ("d", "w") and after[:1] == "/") or self._first.written[:2] == "00":
            return None
        if unit.name == "hour" and (
            re.fullmatch(r"\d{4}", self._last.written) or re.search(r"at \d\d?h\d\d$", before + self._words)
        ):
            return None  # A time of day.
        if re.search(r"\b(?:born|delivered) at $", before):
            return None
        if PREGNANT_AFTER.match(after) or PREGNANT_AFTER.search(self._words) or spelling == "/40":
            return "gestation"
        if self._first.is_age or self._last.is_age or SAYS_AGE.search(self._words):
            return "age"
        is_named = self._first.written[0].isdigit() and self._is_named("gestation")
        if is_named or (unit.name == "week" and self._is_stage_of_pregnancy()):
            return "gestation"
        if self._is_age(unit):
            return "age"
        is_rate = self._first.written in ("a", "an") and RATE_BEFORE.search(before)
        return None if is_rate or RECURS.search(before) or RATE_AFTER.match(after) else "duration"

    def _is_stage_of_pregnancy(self) -> bool:
        if NOT_AN_AGE.match(self._after) or not 4 <= self._last.number <= 43:
            return False
        if SELF_BEFORE.search(self._before) or re.search(r"\bpregnant[,:]? \(?$", self._before):
            return bool(ENDS_PHRASE.match(self._after))
        is_stage = re.search(r"\b(?:at|she'?s|she is|now|currently) $", self._before)
        around = self._plain[max(0, self._expression.start - 200) : self._expression.end + 200]
        return bool(is_stage and PREGNANCY.search(around) and not BABY.search(self._before))

    def _is_age(self, unit: Unit) -> bool:
        before = self._before
        if (
            self._is_named("age")
            and not re.search(r"\bturn\w+ $", before)
            or re.search(r"\b(?:turned|turns) $", before)
        ):
            return True
        if NOT_AN_AGE.match(self._after) or unit.name in ("minute", "hour"):
            return False
        if PERSON_BEFORE.search(before):
            return unit.name == "year" or not SELF_BEFORE.search(before)
        is_old = self._last.number >= OLDER_THAN_AN_ILLNESS and ENDS_PHRASE.match(self._after)
        if unit.name == "year" and ALONE_BEFORE.search(before) and (is_old or WEIGHT_AFTER.match(self._after)):
            return True  # "84 years, 55 kg"
        if re.fullmatch(r"\d+(?:mo|y)|\d+ ?y ?\d+ ?mo?", self._words):
            return not re.search(r"(?:for|x|after|last|past|in|on \w+|q) ?$", before)
        return bool(re.search(r"\d ?°?[cf] \($", before))

    def _of_bare_number(self) -> Meaning | None:
        expression, after = self._expression, self._after
        if expression.is_lone and (ordinal := ORDINAL_BEFORE.search(self._before)) and self._last.written.isdigit():
            return self._of_ordinal(ordinal)
        ends = bool(ENDS_PHRASE.match(after)) and not re.match(r"[:-]\d|-[a-z]", after)
        if (
            (not ends or after[:1] == "*")
            and (tablets := TABLETS_AFTER.match(after))
            and not PERSON_BEFORE.search(self._before)
        ):
            is_strength = self._is_strength(tablets[0])
            return None if is_strength else Meaning("tablets", ("tablets",), end=expression.end + tablets.end())
        named, later = self._named, named_after(self._cased_after)
        before = named and self._of_named(named[0], ends, is_next=named[1])
        behind = later and self._in(later)
        if meaning := (before or behind) if named and named[0].names else (behind or before):
            return meaning
        if self._column_unit and ends and not self._before.strip(" ("):
            return self._of_column(self._column_unit)
        if self._column and ends and not re.search(r"[a-z] $", self._before):
            return self._in(self._column)
        if ends and FEVERISH.fullmatch(self._words) and FEVER_BEFORE.search(self._before):
            return Meaning("temperature", ("degree",))
        return Meaning("age", ("year",)) if self._is_bare_age(ends) else None

    def _of_ordinal(self, ordinal: re.Match[str]) -> Meaning | None:
        if ordinal[1] or self._last.number > 200 or re.match(r"[/:]\d", self._after):
            return None
        is_age = ordinal[2] == "dol" or self._last.is_age
        measure = "gestation" if PREGNANT_AFTER.match(self._after) else "age" if is_age else "duration"
        return Meaning(measure, (ORDINALS[ordinal[2]],), start=self._expression.start - len(ordinal[0]))

    def _of_named(self, measure: Measure, ends: bool, *, is_next: bool) -> Meaning | None:
        after = self._after
        if OUT_OF.match(after):
            return self._in(measure) if "points" in measure.bare else None
        is_sure = is_next and measure.names and measure.id != "age" and self._last.written[0].isdigit()
        if ends or (is_sure and re.match(r" [a-z(]", after)):
            return self._in(measure)
        return None

    def _of_column(self, unit: Unit) -> Meaning | None:
        if self._column and (unit.name == "g" and self._column.id == "weight"):
            return Meaning("weight", ("g",))
        implied: dict[str, str] = DATA["implied_by_unit"]
        measure = (self._column and self._column.taking(unit)) or implied.get(unit.name) or implied.get(unit.kind)
        if unit.kind == "time" and not measure:
            measure = "duration"
        return Meaning(measure, (unit.name,)) if measure else None

    def _in(self, measure: Measure) -> Meaning | None:
        units = measure.likely_units([amount.number for amount in self._expression.amounts])
        return Meaning(measure.id, tuple(units if measure.names else units[:1])) if units else None

    def _is_bare_age(self, ends: bool) -> bool:
        before, after, number = self._before, self._after, self._last.number
        if number > 115 or self._first.written == "one" and not re.search(r"(?:is|'s) $", before):
            return False
        if self._last.is_age or SAYS_AGE.search(self._words) or OTHER_AGE.search(before):
            return True
        if self._expression.opening in ("above", "below") and re.match(r"'?s\b", after):
            return True  # "under 5s"
        if self._words.endswith("0s"):
            return bool(PERSON_BEFORE.search(re.sub(r"in (?:my|his|her|their) (?:early |mid[- ]|late )?$", "", before)))
        if PERSON_BEFORE.search(before):
            if self._expression.is_lone and before.endswith(("(", "s, ")) and not OWN_PERSON.search(before):
                return False  # "in these patients (2.3)" refers to a section.
            return ends and not re.match(r" (?:in|on|at) \d| at a time", after)
        if not (self._expression.is_lone and self._first.written.isdigit()):
            return False
        if not before.strip():
            return bool(re.match(r", | (?:and|with|male|female|man|woman|diabetic)\b(?! \d)", after))
        is_aside = re.search(r"[a-z][,.] $", before) and re.match(r", (?!once|twice|daily)[a-z]", after)
        return bool(is_aside) and 16 <= number < 96 and not named_before(self._cased_before[:-2], None, ())
