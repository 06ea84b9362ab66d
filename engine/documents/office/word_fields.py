"""Word's fields: an instruction that is not shown, and then a result that is."""

import re
from dataclasses import dataclass, field

from engine.documents.markup import Element
from engine.documents.office.package import whole_number
from engine.documents.office.word_styles import is_on, properties, value_of
from engine.documents.symbols import UNREADABLE, in_font

_LISTS_OF_PLACES = re.compile(r"\s*(?:TOC|INDEX)\b", re.IGNORECASE)
_SYMBOL = re.compile(r'\s*SYMBOL\s+(0x[0-9A-F]{2,4}|[1-9]\d{1,4})\b(?:.*?\\f\s*"?([^"\\]+))?', re.IGNORECASE)
_FRACTION = re.compile(r"\s*EQ\s+\\f\s*\((\w+)[,;]\s*(\w+)\)\s*", re.IGNORECASE)


@dataclass
class _Field:
    start: Element
    instruction: list[str] = field(default_factory=list)
    has_result: bool = False


class Fields:
    """The fields that are open at a place in the text. They nest, and may span paragraphs."""

    def __init__(self) -> None:
        self._open: list[_Field] = []
        self._hiding: list[_Field] = []

    @property
    def hide_text(self) -> bool:
        return bool(self._hiding)

    def add_instruction(self, text: str) -> None:
        if self._open:
            self._open[-1].instruction.append(text)

    def cross(self, mark: Element) -> str:
        """Pass the start, middle or end of a field. Gives what Word draws for one that stores no result."""
        kind = mark.get("fldCharType")
        if kind == "begin":
            self._open.append(_Field(mark))
            self._hiding.append(self._open[-1])
        if kind == "begin" or not self._open:
            return ""
        current = self._open[-1]
        instruction = "".join(current.instruction)
        if self._hiding and self._hiding[-1] is current and (kind == "end" or not lists_places(instruction)):
            self._hiding.pop()
        if kind == "end":
            self._open.pop()
            return "" if current.has_result else drawn(instruction, current.start)
        return ""

    def note_text(self) -> None:
        if self._open:
            self._open[-1].has_result = True


def lists_places(instruction: str) -> bool:
    """A table of contents or an index."""
    return bool(_LISTS_OF_PLACES.match(instruction))


def drawn(instruction: str, start: Element) -> str:
    if symbol := _SYMBOL.match(instruction):
        return sign_of(int(symbol[1], 0), symbol[2] or "")
    if fraction := _FRACTION.fullmatch(instruction):
        return f" {fraction[1]}/{fraction[2]}"
    if (choices := start.find("ffData/ddList")) is not None:
        entries = dict(enumerate(each.get("val", "") for each in choices.findall("listEntry")))
        return entries.get(whole_number(value_of(choices, "result") or value_of(choices, "default")), "")
    if (box := start.find("ffData/checkBox")) is not None:
        state = properties(box)
        return "☒" if is_on(state, "checked.val" if "checked.val" in state else "default.val") else "☐"
    name, *rest = instruction.split(maxsplit=2) or [""]
    return {"EQ": UNREADABLE, "SYMBOL": UNREADABLE, "MACROBUTTON": "".join(rest[1:])}.get(name.upper(), "")


def sign_of(code: int, font: str) -> str:
    sign = in_font(chr(code), font) if 0x20 <= code <= 0xFFFF else UNREADABLE
    return sign if sign.isprintable() or sign.isspace() else UNREADABLE
