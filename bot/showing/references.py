"""Leave out a document's signposts, which lead nowhere in a chat. A number that may be a value always stays."""

import re
from collections.abc import Iterable
from functools import lru_cache

from engine.language.expressions import expressions
from engine.language.notation import folded
from engine.language.quantities import read_quantities

_NUMBER = r"\d{1,2}(?:\.\d{1,2})*"
_NUMBERS = rf"{_NUMBER}(?: ?(?:,|and) ?{_NUMBER})*"
_NUMBERED = re.compile(rf"({_NUMBER})\.? (?=[A-Z])")
_CAPTION = re.compile(r"(?i:table) \d+[a-z]?[.:] (?=\w)")
_SEE = re.compile(r" ?(?:\[see ([^\[\]]+)\]|\(see ((?:[^()]|\([^()]*\))+)\))(?: (?=[.,;](?:\s|$)))?", re.IGNORECASE)
_PLACE = re.compile(rf"\( ?{_NUMBERS} ?\)|\b(?i:sections?|tables?|figures?|appendix|chapter) {_NUMBERS}")
_NAME = re.compile(r"(?:[A-Z][\w/-]*+|and|also|in|of|for|to|the|with|above|below|[\s,;.&])*+")
_JOINERS = re.compile(r"(?:and|also|sections?|above|below|[\s,;:.\"“”‘’])*+")
_BARE = re.compile(rf"(?<=[^\d\s]) \( ?({_NUMBERS}) ?\)(?=([.:]?)(?:$|\s+[A-Z]))", re.MULTILINE)
_CLOSING = re.compile(rf"(?<=[a-z)][.:]) ?\( ?({_NUMBERS}) ?\)(?=\.?$|\s+[A-Z])", re.MULTILINE)
FEWEST_WHOLE_NUMBERS = 5  # With fewer, and no "2.1", a heading's number may count something.


class References:
    """Of one document, given its headings."""

    def __init__(self, headings: Iterable[str] = ()) -> None:
        numbers, names = set(), set()
        for heading in headings:
            number, name = _split(heading)
            numbers.add(number)
            names.add(name.casefold().rstrip(":"))
        numbers.discard("")
        self._names = sorted(names, key=len, reverse=True)
        is_numbered = len(numbers) >= FEWEST_WHOLE_NUMBERS or any("." in number for number in numbers)
        self._sections = numbers if is_numbered else set()

    def heading(self, text: str) -> str:
        """Without its section's or table's number."""
        number, name = _split(text)
        caption = _CAPTION.match(text)
        return self.prose(name if number in self._sections else text[caption.end() if caption else 0 :])

    def prose(self, text: str) -> str:
        return _BARE.sub(self._unless_a_value, self.cell(text)).strip()

    def cell(self, text: str) -> str:
        """In a table, a number in brackets is a value unless it follows the end of a sentence."""
        text = _SEE.sub(lambda see: "" if self._is_a_place(see[1] or see[2]) else see[0], text)
        text = _CLOSING.sub(lambda bare: "" if self._are_sections(bare[1]) else bare[0], text).strip()
        return "" if text == "." else text

    def _is_a_place(self, target: str) -> bool:
        """Not so of "(see your GP if it lasts)"."""
        rest = _PLACE.sub("", target)
        if rest != target and _NAME.fullmatch(rest):
            return True
        for name in self._names:
            rest = rest.casefold().replace(name, "")
        return bool(_JOINERS.fullmatch(rest))

    def _are_sections(self, numbers: str) -> bool:
        return self._sections.issuperset(re.findall(_NUMBER, numbers))

    def _unless_a_value(self, bare: re.Match[str]) -> str:
        before = bare.string[: bare.start()]
        is_value = "," not in bare[1] and read_quantities(before + bare[0]) != read_quantities(before)
        # Before a full stop, one whole number is as likely to repeat a word, as in "take two (2)."
        may_count = bare[1].isdigit() and (bare[2] == "." or _ends_in_a_number(before))
        return "" if self._are_sections(bare[1]) and not is_value and not may_count else bare[0]


def _ends_in_a_number(text: str) -> bool:
    return any(expressions(folded(f"{text.split()[-1]} mg")))


@lru_cache(4096)
def _split(heading: str) -> tuple[str, str]:
    """Its number and its name. "12 Years and over" has no number."""
    numbered = _NUMBERED.match(heading)
    if not numbered:
        return "", heading
    for found in expressions(folded(heading)):
        is_named_dose = "." in numbered[1] and found.unit and found.unit.name == "other"  # "2.3 Dose changes"
        if found.start == 0 and found.end > numbered.end() and not is_named_dose:
            return "", heading
    return numbered[1], heading[numbered.end() :]
