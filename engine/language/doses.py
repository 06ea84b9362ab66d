"""Tell whether a text gives an amount of medicine."""

import re

from engine.language.expressions import expressions
from engine.language.meaning import TABLETS_AFTER
from engine.language.notation import SPELLINGS, folded, one_of
from engine.language.quantities import read_quantities

KINDS = ("dose", "tablets", "measured_out")
_UNIT = one_of(spelling for spelling, unit in SPELLINGS.items() if unit.kind in KINDS)
_NOT_GIVEN = r" ?(?:/|per) ?(?:d?l|lit(?:re|er)|mm?ol|min(?:ute)?/1)\b"

ANY_UNIT = re.compile(rf"(?<![a-z]){_UNIT}(?![a-z])|mmol")
NOT_GIVEN = re.compile(rf"{_NOT_GIVEN}| of (?:alcohol|water|blood|urine)\b")
COLUMN = re.compile(
    rf"(?:[(\[]|\bdos\w+,? (?:in )?){_UNIT}(?!{_NOT_GIVEN}| ?/ ?min)(?: ?(?:/|per) ?[\w²]+)*(?:[)\]]|$)"
)
WEIGHT_COLUMN = re.compile(r"weight,? \(g(?:rams)?\)")
ONE_OF_THEM = re.compile(rf"\b(?:take|give|use|insert|chew|dissolve) an? (?:single |whole )?{_UNIT}\b")


def gives_dose(text: str) -> bool:
    """True of "half a tablet", "5 mg/kg" and a column headed "(mg)"; not of a test result or a baby's weight."""
    plain = folded(text)
    if not ANY_UNIT.search(plain):
        return False
    if COLUMN.search(WEIGHT_COLUMN.sub("", plain)) or ONE_OF_THEM.search(plain):
        return True
    for expression in expressions(plain):
        unit, end = expression.unit, expression.end
        if unit is None:
            if TABLETS_AFTER.match(plain, end):
                return True
        elif unit.name == "g" and expression.amounts[-1].number >= 300:
            if any(found.measure == "dose" for found in read_quantities(text[max(0, expression.start - 60) : end])):
                return True
        elif (unit.kind in KINDS and not NOT_GIVEN.match(plain, end)) or re.match(r"mmol/kg", plain[end - 4 : end + 3]):
            return True
    return False
