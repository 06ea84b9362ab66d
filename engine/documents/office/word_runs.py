"""The text of a Word paragraph as it is seen: without what is hidden, struck or deleted."""

import re
from collections.abc import Iterator
from dataclasses import dataclass, field
from itertools import groupby

from lxml import etree

from engine.documents.markup import Element
from engine.documents.office import drawings
from engine.documents.office.colours import LARGEST_UNREADABLE_POINTS, blends_in
from engine.documents.office.package import whole_number
from engine.documents.office.word_equations import equation_text
from engine.documents.office.word_fields import Fields, drawn, lists_places, sign_of
from engine.documents.office.word_styles import Properties, Styles, fill, ink, is_on
from engine.documents.symbols import UNREADABLE, in_font, underlined

DELETED = ("del", "moveFrom")
UNKNOWN_BACKGROUND = ("unknown",)

_CHARACTERS = {"tab": "\t", "ptab": "\t", "noBreakHyphen": "-", "br": "\n", "cr": "\n"}
_TAGS = {"b.val": "b", "i.val": "i", "u.val": "u"}
_SCRIPTS = {"superscript": "sup", "subscript": "sub"}
_LEAST_RISE = 2  # In half points.
_NARROWEST = 10  # In percent of a letter's width.
_TRANSPARENT = 95_000  # In thousandths of a percent.


@dataclass(frozen=True, slots=True)
class Run:
    text: str
    look: Properties
    note: tuple[str, str] | None = None  # The kind and id of the footnote or endnote that it refers to.


@dataclass
class Content:
    runs: list[Run] = field(default_factory=list)
    drawings: list[Element] = field(default_factory=list)
    blended: list[str] = field(default_factory=list)  # Left out, since it has the colour of the page.


@dataclass
class RunReader:
    """Reads one paragraph."""

    styles: Styles
    fields: Fields
    paragraph: Properties
    backgrounds: tuple[str, ...]
    content: Content

    def read(self, parent: Element) -> None:
        for element in parent:
            if element.tag == "r":
                self._read_run(element)
            elif element.tag in ("oMath", "oMathPara"):
                self._add(equation_text(element, self._text_in_equation), {})
            elif element.tag == "fldSimple":
                self._read_simple_field(element)
            elif element.tag not in ("pPr", "sdtPr", *DELETED):
                self.read(element)

    def _read_simple_field(self, element: Element) -> None:
        instruction = element.get("instr", "")
        if not any(each.text for each in element.iter("t", "delText")):
            self._add(drawn(instruction, element), self.styles.of_run(element.find("r/rPr"), self.paragraph))
        if not lists_places(instruction):
            self.read(element)

    def _read_run(self, run: Element) -> None:
        look = self.styles.of_run(run.find("rPr"), self.paragraph)
        for part in _parts(run):
            if part.tag == "fldChar":
                self._add(self.fields.cross(part), look)
            elif part.tag == "instrText":
                self.fields.add_instruction(part.text or "")
            elif part.tag in ("footnoteReference", "endnoteReference"):
                if self._shows(look):
                    self.content.runs.append(
                        Run("", look, (str(part.tag).removesuffix("Reference"), part.get("id", "")))
                    )
            elif part.tag in ("drawing", "pict", "object"):
                self._add_drawing(part, look)
            elif part.tag == "ruby":
                self.read(part)
            else:
                self._add(_text(part, look), look)

    def _add_drawing(self, drawing: Element, look: Properties) -> None:
        if self.fields.hide_text or is_on(look, "vanish.val") or drawings.is_hidden(drawing):
            return
        self.content.drawings.append(drawing)
        if any(each.get("ProgID", "").startswith("Equation") for each in drawing.iter("OLEObject")):
            self._add(UNREADABLE, look)

    def _text_in_equation(self, run: Element) -> str:
        look = self.styles.of_run(next(reversed(list(run.iter("rPr"))), None), self.paragraph)
        is_shown = self._shows(look) and run.find("del") is None
        return "".join(_text(part, look) for part in run.iter("t", "sym")) if is_shown else ""

    def _add(self, text: str, look: Properties) -> None:
        if not text or self.fields.hide_text:
            return
        self.fields.note_text()
        if self._shows(look):
            self.content.runs.append(Run(text, look))
            return
        if self._is_printed(look):
            self.content.blended.append(text)
        if text != text.strip():
            self.content.runs.append(Run(" ", {}))  # The words around it stay apart, but not the digits of a number.

    def _shows(self, look: Properties) -> bool:
        behind = fill(look) or fill(self.paragraph)
        backgrounds = (behind,) if behind else self.backgrounds
        return self._is_printed(look) and not blends_in(ink(look), backgrounds)

    def _is_printed(self, look: Properties) -> bool:
        if self.fields.hide_text or any(is_on(look, f"{name}.val") for name in ("vanish", "strike", "dstrike")):
            return False
        if 0 < whole_number(look.get("sz.val")) <= 2 * LARGEST_UNREADABLE_POINTS:
            return False
        is_flat = self.paragraph.get("spacing.lineRule") == "exact" and (
            0 < whole_number(self.paragraph.get("spacing.line")) <= 20 * LARGEST_UNREADABLE_POINTS
        )
        if is_flat or 0 < whole_number(look.get("w.val")) <= _NARROWEST:
            return False
        return "noFill.val" not in look and whole_number(look.get("alpha.val")) < _TRANSPARENT


def outermost(parent: Element, *tags: str) -> Iterator[Element]:
    """The outermost elements of these kinds, through content controls and the like."""
    for child in parent:
        if child.tag in tags:
            yield child
        elif child.tag not in DELETED:
            yield from outermost(child, *tags)


def _parts(run: Element) -> Iterator[Element]:
    for part in run:
        yield from (inner for choice in part for inner in choice) if part.tag == "AlternateContent" else (part,)


def _text(part: Element, look: Properties) -> str:
    if part.tag == "sym":
        code = part.get("char", "")
        return sign_of(int(code, 16), part.get("font", "")) if re.fullmatch("[0-9A-Fa-f]+", code) else UNREADABLE
    if part.tag != "t":
        return _CHARACTERS.get(str(part.tag), "")
    narrow = look.get("rFonts.ascii", "")
    wide = look.get("rFonts.hAnsi", narrow)
    pieces = re.findall("[\0-\x7f]+|[^\0-\x7f]+", (part.text or "").replace("\n", " "))
    return "".join(in_font(piece, narrow if piece.isascii() else wide) for piece in pieces)


def write_runs(runs: list[Run], parent: Element) -> list[tuple[Element, tuple[str, str]]]:
    """Add the runs to `parent` as HTML. Gives the place of each reference to a note."""
    baseline = min((max(_rise(run), 0) for run in runs if run.text.strip()), default=0)
    references = []
    for (tags, note), alike in groupby(runs, key=lambda run: (_tags(run, baseline), run.note)):
        text = "".join(run.text for run in alike)
        if note:
            references.append((etree.SubElement(parent, "sup"), note))
            continue
        text = underlined(text) if "u" in tags else text
        holder = parent
        for tag in tags or ("span",):
            holder = etree.SubElement(holder, tag)
        holder.text, *rest = text.split("\n")
        for line in rest:
            etree.SubElement(holder, "br").tail = line
    return references


def _rise(run: Run) -> int:
    return whole_number(run.look.get("position.val"))


def _tags(run: Run, baseline: int) -> tuple[str, ...]:
    script = _SCRIPTS.get(run.look.get("vertAlign.val", ""), "sup" if _rise(run) - baseline >= _LEAST_RISE else "")
    if script and run.text.strip():
        return (script,)
    return tuple(tag for name, tag in _TAGS.items() if is_on(run.look, name))
