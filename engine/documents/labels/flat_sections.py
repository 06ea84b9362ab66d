"""Turn the flattened fields of an openFDA record back into SPL's sections."""

import re
from collections.abc import Iterable, Iterator, Mapping
from copy import deepcopy
from dataclasses import dataclass, field
from itertools import groupby, pairwise

from lxml import etree

from engine.documents.labels.flat_headings import Headings, numbered_starts, title_pattern
from engine.documents.labels.flat_tables import find_copies, has_copy
from engine.documents.labels.flat_text import Piece, respaced, restore
from engine.documents.labels.sections import KINDS, RESUMES, UNCLASSIFIED, field_of, new_section
from engine.documents.markup import Element, parse_html, raw_text
from engine.documents.model import ReadingWarning

_TABLE = "\ufffc"  # Stands for a table in the text.
_NUMBER = re.compile(r"(\d{1,2})((?:\.\d{1,2})*)\.? ?(?=[A-Z]|\d-[A-Z])")
_MIN_SUBSECTION = 20  # A shorter text may occur inside another by chance.
_CAPTION = re.compile(r"(?:^|(?<=[.\]:] ))Table \d+[.:]? [A-Z]")
_HTML_NAMES = {"linkhtml": "linkHtml", "footnoteref": "footnoteRef", "rendermultimedia": "renderMultiMedia"}
_HTML_ATTRIBUTES = {"stylecode": "styleCode", "listtype": "listType", "id": "ID", "idref": "IDREF"}


@dataclass
class _Field:
    """One value of a field. That of a subsection is also inside its parent's."""

    name: str
    text: str
    number: int  # Its place among the values of its field.
    inner: list["_Field"] = field(default_factory=list)


class Sections:
    def __init__(self, record: Mapping[str, list[str]], fields: list[str], names: str) -> None:
        self.body = etree.Element("structuredBody")
        self.warnings: list[ReadingWarning] = []
        self.values: dict[Element, tuple[str, int]] = {}  # The field and place that each main section came from.
        self._headings = Headings(" ".join(text for name in fields for text in record[name]), names)
        self._has_drug_facts = "active_ingredient" in record or "purpose" in record
        self._tables: list[Element] = []
        whole = [
            _Field(name, " ".join(text.replace(_TABLE, "").split()), number)
            for name in fields
            for number, text in enumerate(record[name])
        ]
        tables = {name: [_parse(markup) for markup in record.get(f"{name}_table", [])] for name in fields}
        letters = {name: "".join(" ".join(record[name]).split()) for name in fields}
        uncopied = {name: [each for each in tables[name] if not has_copy(letters[name], each)] for name in fields}
        for main in _nested([each for each in whole if each.text]):
            covered = dict.fromkeys(each.name for each in (main, *main.inner))
            unplaced = {raw_text(each): each for name in covered for each in uncopied.pop(name, [])}
            self._read(main, [each for name in covered for each in tables[name]], list(unplaced.values()))
            self.values[self.body[-1][0]] = main.name, main.number

    def _read(self, main: _Field, tables: list[Element], unplaced: list[Element]) -> None:
        """A table that has no copy in the text is `unplaced`, and goes at the end of its section."""
        copies = find_copies(main.text, tables, unplaced)
        self._tables = [*(copy.table for copy in copies if copy.table is not None), *unplaced][::-1]
        marks = [(copy.start, copy.end, f" {_TABLE} " if copy.table is not None else " ") for copy in copies]
        starts = {main.text.find(each.text): each for each in reversed(main.inner)}
        number = _NUMBER.match(main.text)
        cuts = {0: main.name} | {start + len(each.text): "" for start, each in starts.items()}
        if number and not number[2]:
            cuts |= dict.fromkeys(numbered_starts(main.text, int(number[1])), UNCLASSIFIED)
        cuts |= {start: each.name for start, each in starts.items()} | {0: main.name}
        places = sorted(cut for cut in cuts if not any(start < cut < end for start, end, _ in marks))
        opened: list[tuple[int, Element]] = [(len(main.text) + 1, self.body)]
        for start, end in pairwise([*places, len(main.text)]):
            text = respaced(_with_marks(main.text, start, end, marks))
            is_numbered = bool(start and cuts[start] and re.match(r"\d+\.\d+\.? ?[A-Z]", text))
            while opened[-1][0] <= start or (is_numbered and len(opened) > 2):
                opened.pop()
            if text or not start:
                section = self._section(cuts[start], text, opened[-1][1], is_main=not start)
                if cuts[start]:
                    is_bounded = start in starts and start > 0
                    opened.append((start + len(starts[start].text) if is_bounded else len(main.text) + 1, section))
        for table in unplaced:
            self._fill(_add_section("", "", self.body[-1][0]), _TABLE)
            self.warnings.append(ReadingWarning("table", " ".join(raw_text(table).split())[:60]))

    def _section(self, name: str, text: str, parent: Element, *, is_main: bool) -> Element:
        title = self._title(name, text) if name else ""
        code = KINDS[name].code if name in KINDS else ""
        fallback = name.replace("_", " ").capitalize() if name not in KINDS else ""
        section = _add_section(code, title or fallback, parent)
        has_highlights = is_main and (bool(_NUMBER.match(title)) or name == "boxed_warning")
        self._fill(section, text[len(title) :].strip(), has_highlights=has_highlights)
        return section

    def _title(self, name: str, text: str) -> str:
        number = _NUMBER.match(text)
        start = number.end() if number else 0
        rest = text[start : start + 1000].partition(_TABLE)[0]
        if name == "boxed_warning":
            return _boxed_title(rest)
        if name == UNCLASSIFIED and not number:
            return ""
        known = title_pattern(KINDS[name].titles).match(rest) if name in KINDS else None
        opening = self._headings.opening(rest, certain=bool(number)) if number else ""
        is_otc = self._has_drug_facts
        if known and (number or is_otc or not rest[known.end() :].strip()[:1].islower() or known[0].isupper()):
            is_longer = number and number[2] and re.match(r" (?:[a-z(&]|$)", rest[known.end() :]) and opening
            aside = re.match(r" (?:for \w+ )?\([^()]{1,80}\)", rest[known.end() :]) if is_otc and not number else None
            return text[: start + (len(opening) if is_longer else known.end() + (aside.end() if aside else 0))]
        return text[: start + len(opening)].strip() if number else ""

    def _fill(self, section: Element, text: str, *, has_highlights: bool = False) -> None:
        holder = etree.SubElement(section, "text")
        for piece in _join_headings(self._pieces(text, has_highlights)):
            if isinstance(piece, Piece) and piece.kind in ("heading", "break"):
                holder = etree.SubElement(_add_section("", piece.text, section), "text")
            elif not isinstance(piece, Piece):
                holder.append(deepcopy(piece))
            elif piece.kind == "paragraph":
                etree.SubElement(holder, "paragraph").text = piece.text
            else:
                sign = {"item": "•", "inner item": "◦", "step": "1."}[piece.kind]
                etree.SubElement(holder, "paragraph").text = f"{sign} {piece.text}"

    def _pieces(self, text: str, has_highlights: bool) -> Iterator[Piece | Element]:
        for number, prose in enumerate(text.split(_TABLE)):
            if number:
                yield self._tables.pop()
            for piece in restore(prose.strip(), self._headings, has_highlights=has_highlights):
                if _is_flattened_table(piece.text):
                    self.warnings.append(ReadingWarning("table", piece.text[:60]))
                else:
                    yield piece


def _join_headings(pieces: Iterable[Piece | Element]) -> Iterator[Piece | Element]:
    """Of headings in a row, it cannot be told which later ones are siblings, so they become one."""
    for is_heading, run in groupby(pieces, key=lambda piece: isinstance(piece, Piece) and piece.kind == "heading"):
        if is_heading:
            yield Piece("heading", ": ".join(piece.text or "" for piece in run))
        else:
            yield from run


def _add_section(code: str, title: str, parent: Element) -> Element:
    last = next(parent.iterchildren(reversed=True), parent).find("section")
    section = new_section(code, title, parent)
    if last is not None and not (code or title) and (last.findtext("title") or field_of(last)):
        section.set(RESUMES, "yes")
    return section


def _parse(markup: str) -> Element:
    try:
        return etree.fromstring(markup.encode(errors="ignore"), etree.XMLParser(resolve_entities=False))
    except etree.XMLSyntaxError:
        body = parse_html(f"<div>{markup}</div>")[0][0]
    for element in body.iter(etree.Element):
        element.tag = _HTML_NAMES.get(str(element.tag), element.tag)
        element.attrib.update({to: element.get(name, "") for name, to in _HTML_ATTRIBUTES.items() if element.get(name)})
    return body


def _nested(fields: list[_Field]) -> list[_Field]:
    """The main sections, each with all that lie inside it."""
    mains: list[_Field] = []
    for each in sorted(fields, key=lambda each: -len(each.text)):
        holders = (
            main for main in mains if each.text in main.text and (main.name, main.text) != (each.name, each.text)
        )
        if holder := next(holders, None) if len(each.text) >= _MIN_SUBSECTION else None:
            holder.inner.append(each)
        else:
            mains.append(each)
    kept = set(map(id, mains))
    return [each for each in fields if id(each) in kept]


def _with_marks(text: str, start: int, end: int, marks: list[tuple[int, int, str]]) -> str:
    pieces = []
    for first, last, mark in marks:
        if start <= first < end:
            pieces += [text[start:first], mark]
            start = last
    return "".join([*pieces, text[start:end]])


def _boxed_title(text: str) -> str:
    """The words in capitals that open it, which the highlights then repeat."""
    capitals = re.match(r"(?:(?:[^a-z\s•]+|and) )+", f"{text} ")
    title = re.split(r" (?=WARNINGS?:)", capitals[0].strip())[0] if capitals else ""
    return title if title.startswith(("WARNING", "BOXED")) else ""


def _is_flattened_table(text: str) -> bool:
    """A caption and then figures, where the record lacks the table itself."""
    caption = _CAPTION.search(text)
    cells = re.split(r"\. (?=[A-Z])", text[caption.end() :])[0].split() if caption else []
    return sum(word.lstrip("(<>≤≥")[:1].isdigit() for word in cells) >= max(6, len(cells) / 5)
