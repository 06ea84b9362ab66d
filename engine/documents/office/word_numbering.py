"""The numbers and bullets that Word puts before paragraphs."""

import re
from collections import defaultdict
from dataclasses import dataclass

from engine.documents.markup import Element
from engine.documents.office.package import whole_number
from engine.documents.office.word_styles import Properties, properties, value_of
from engine.documents.symbols import in_font

_ROMAN = ((100, "c"), (90, "xc"), (50, "l"), (40, "xl"), (10, "x"), (9, "ix"), (5, "v"), (4, "iv"), (1, "i"))
_LARGEST_SPELLED = 399


@dataclass(frozen=True, slots=True)
class Label:
    text: str  # Such as "2.1" or "Day 3:". Empty for a bullet.
    series: str
    level: int
    indent: int  # In twentieths of a point.


class Numbering:
    def __init__(self, root: Element) -> None:
        definitions = {each.get("abstractNumId", ""): each for each in root.findall("abstractNum")}
        by_style = {value_of(each, "styleLink"): name for name, each in definitions.items()}
        self._series: dict[str, str] = {}  # Lists that share a definition count on from one another.
        self._levels: dict[str, dict[int, Element]] = {}
        self._restarts: dict[tuple[str, int], int] = {}
        self._counts: dict[str, dict[int, int]] = defaultdict(dict)
        for each in root.findall("num"):
            name, series = each.get("numId", ""), value_of(each, "abstractNumId")
            if series not in definitions:
                continue
            if link := value_of(definitions[series], "numStyleLink"):
                series = by_style.get(link, series)
            self._series[name] = series
            levels = (*definitions[series].iter("lvl"), *each.iter("lvl"))
            self._levels[name] = {whole_number(level.get("ilvl")): level for level in levels}
            for override in each.findall("lvlOverride[startOverride]"):
                start = whole_number(value_of(override, "startOverride"))
                self._restarts[name, whole_number(override.get("ilvl"))] = start

    def next_label(self, paragraph: Properties) -> Label | None:
        name = paragraph.get("numId.val", "0")
        levels = self._levels.get(name, {})
        styled = (number for number, level in levels.items() if value_of(level, "pStyle") == paragraph["pStyle.val"])
        depth = whole_number(paragraph.get("ilvl.val"), next(styled, 0))
        if depth not in levels:
            return None if name == "0" else Label("", name, depth, 0)
        level, counts = levels[depth], self._counts[self._series[name]]
        following = counts[depth] + 1 if depth in counts else _start(level)
        counts[depth] = self._restarts.pop((name, depth), following)
        for deeper in [number for number in counts if number > depth]:
            if deeper not in levels or value_of(levels[deeper], "lvlRestart") != "0":
                del counts[deeper]

        def spell(placeholder: re.Match[str]) -> str:
            number = int(placeholder[1]) - 1
            owner = levels.get(number, level)
            form = "decimal" if level.find("isLgl") is not None else value_of(owner, "numFmt")
            return _spelled(counts.get(number, _start(owner)), form)

        text = re.sub(r"%(\d)", spell, value_of(level, "lvlText"))
        if value_of(level, "numFmt") == "bullet":
            shown = in_font(text, properties(level.find("rPr")).get("rFonts.ascii", ""))
            text = shown if re.search(r"[^\W\d]{2}", shown) else ""
        look = properties(level.find("pPr")) | paragraph
        indent = whole_number(look.get("ind.left") or look.get("ind.start"))
        return Label(text, self._series[name], depth, indent)


def _start(level: Element) -> int:
    return whole_number(value_of(level, "start"), 1)


def _spelled(number: int, form: str) -> str:
    if form == "none":
        return ""
    if form.startswith("ordinal"):
        return f"{number}{'th' if number % 100 // 10 == 1 else {1: 'st', 2: 'nd', 3: 'rd'}.get(number % 10, 'th')}"
    if not form.endswith(("Letter", "Roman")) or not 0 < number <= _LARGEST_SPELLED:
        return str(number)
    text = chr(ord("a") + (number - 1) % 26) * ((number + 25) // 26) if form.endswith("Letter") else _roman(number)
    return text.upper() if form.startswith("upper") else text


def _roman(number: int) -> str:
    text = ""
    for value, letters in _ROMAN:
        times, number = divmod(number, value)
        text += letters * times
    return text
