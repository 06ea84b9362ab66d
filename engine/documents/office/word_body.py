"""Turn the paragraphs, lists, tables and text boxes of a Word file into HTML."""

import re
from collections.abc import Iterator
from dataclasses import dataclass, field

from lxml import etree

from engine.documents.drafts import ends_sentence, tidy
from engine.documents.markup import REMOVED_TEXT, Element
from engine.documents.model import ReadingWarning
from engine.documents.office import drawings
from engine.documents.office.colours import LARGEST_UNREADABLE_POINTS, WHITE
from engine.documents.office.package import whole_number
from engine.documents.office.word_fields import Fields
from engine.documents.office.word_flowcharts import TEXT_BOX
from engine.documents.office.word_layout import twips
from engine.documents.office.word_numbering import Label, Numbering
from engine.documents.office.word_runs import (
    DELETED,
    UNKNOWN_BACKGROUND,
    Content,
    Run,
    RunReader,
    outermost,
    write_runs,
)
from engine.documents.office.word_styles import Properties, Styles, fill, is_on, properties, value_of

_CONTENTS_STYLE = re.compile(r"(?:toc|index|contents) ?(?:\d|heading)|table of figures")
_HEADING_STYLE = re.compile(r"heading ?([1-9])")
_WORDED = re.compile(r"\b(?![ivxlc]+\b|(.)\1+\b)[^\W\d]{2}|\d[^\W\d]{2}", re.IGNORECASE)
_MAX_HEADING_WORDS = 24
_BODY_TEXT_LEVEL = 9
_LEAST_INDENT = 150  # In twentieths of a point.


@dataclass
class _Story:
    """Text that flows on its own: the body, a cell, a note or a text box."""

    html: Element
    backgrounds: tuple[str, ...]
    lists: list[tuple[Label, Element]] = field(default_factory=list)
    content: Content = field(default_factory=Content)  # Of a paragraph that has not yet ended.
    drawings: list[Element] = field(default_factory=list)  # Held back, so that they do not cut a list in two.


class WordReader:
    def __init__(self, styles: Styles, numbering: Numbering) -> None:
        self.references: list[tuple[Element, tuple[str, str]]] = []
        self.warnings: list[ReadingWarning] = []
        self.blended: list[str] = []
        self._styles, self._numbering = styles, numbering
        self._fields = Fields()

    def html(self, source: Element, backgrounds: tuple[str, ...]) -> Element:
        outer, self._fields = self._fields, Fields()
        body = etree.Element("body")
        self._read_story(source, body, backgrounds)
        if self._fields.hide_text:
            self.warnings.append(ReadingWarning("structure", "a field never ends, so the text after it was not read"))
        self._fields = outer
        return body

    def _read_story(self, source: Element, html: Element, backgrounds: tuple[str, ...]) -> None:
        story = _Story(html, backgrounds)
        for block in _children(source, "p", "tbl", "altChunk"):
            if block.tag == "p":
                self._read_paragraph(block, story)
                continue
            self._end_flow(story)
            if block.tag == "tbl":
                self._read_table(block, story)
            else:
                self.warnings.append(ReadingWarning("structure", "an inserted file; save the document again in Word"))
        self._end_flow(story)

    def _read_paragraph(self, paragraph: Element, story: _Story) -> None:
        look = self._styles.of_paragraph(paragraph)
        names = self._styles.names(look["pStyle.val"])
        is_over_a_shape = any(anchor.get("behindDoc") in ("1", "true") for anchor in paragraph.iter("anchor"))
        backgrounds = UNKNOWN_BACKGROUND if is_over_a_shape else story.backgrounds
        content = Content() if _CONTENTS_STYLE.fullmatch(names[0]) else story.content
        RunReader(self._styles, self._fields, look, backgrounds, content).read(paragraph)
        text = "".join(run.text for run in story.content.runs).strip()
        level = _heading_level(names, look, text)
        mark = self._styles.of_run(paragraph.find("pPr/rPr"), look)
        has_no_end = any(is_on(mark, f"{name}.val") for name in ("vanish", *DELETED))
        if content is story.content and not (has_no_end and not (level and text)):
            self._write_paragraph(story, level, self._numbering.next_label(look))

    def _write_paragraph(self, story: _Story, level: int, label: Label | None) -> None:
        runs = story.content.runs
        story.drawings += story.content.drawings
        self.blended += filter(None, [tidy("".join(story.content.blended))])
        story.content = Content()
        has_text = any(run.text.strip() or run.note for run in runs)
        # A list's plain numbers are dropped, as in every format. "Day 3", or a number alone in its cell, is content.
        if label and label.text and (level or _WORDED.search(label.text) if has_text else _is_bare_cell(story, runs)):
            runs, has_text = [Run(f"{label.text} ", runs[0].look if runs else {}), *runs], True
        if has_text and label and not level:
            self.references += write_runs(runs, _new_item(story, label))
        elif has_text:
            if story.lists:
                self._end_list(story)
            self.references += write_runs(runs, etree.SubElement(story.html, f"h{min(level, 6)}" if level else "p"))
        if not story.lists:
            self._end_list(story)

    def _end_flow(self, story: _Story) -> None:
        self._write_paragraph(story, 0, None)
        self._end_list(story)

    def _end_list(self, story: _Story) -> None:
        for drawing in story.drawings:
            story.html.extend(drawings.pictures(drawing))
            if drawings.has_arrow(drawing):
                story.html.append(drawings.flowchart())
            for box in _children(drawing, "txbxContent"):
                etree.SubElement(story.html, TEXT_BOX).extend(list(self.html(box, _behind(box))))
        story.lists, story.drawings = [], []

    def _read_table(self, table: Element, story: _Story) -> None:
        html = etree.SubElement(story.html, "table")
        look = properties(table.find("tblPr"))
        regions = self._styles.table_fills(look.get("tblStyle.val", ""))
        rows = [(row, properties(row.find("trPr"))) for row in _children(table, "tr")]
        rows = [(row, own) for row, own in rows if not _is_gone(own)]
        # Authors often repeat every row as a header, which then tells nothing.
        in_head = not all(is_on(own, "tblHeader.val") for _, own in rows)
        above: dict[int, Element] = {}
        for number, (row, own) in enumerate(rows):
            in_head = in_head and is_on(own, "tblHeader.val")
            line, here = etree.SubElement(html, "tr"), {}
            if column := whole_number(own.get("gridBefore.val")):
                etree.SubElement(line, "td", colspan=str(column))
            cells = list(_children(row, "tc"))
            for cell in cells:
                shape = properties(cell.find("tcPr"))
                span = max(whole_number(shape.get("gridSpan.val")), 1)
                if shape.get("vMerge.val") in ("on", "continue") and column in above:
                    here[column] = _widened(above[column], "rowspan", 1)
                elif shape.get("hMerge.val") in ("on", "continue") and len(line):
                    _widened(line[-1], "colspan", span)
                else:
                    here[column] = etree.SubElement(line, "th" if in_head else "td", colspan=str(span))
                    absent = {"firstRow": number > 0, "lastRow": number < len(rows) - 1}
                    absent |= {"firstCol": cell is not cells[0], "lastCol": cell is not cells[-1]}
                    styled = (colour for region, colour in regions.items() if not absent.get(region))
                    shading = fill(shape) or fill(properties(row.find("tblPrEx"))) or fill(look)
                    if not is_on(shape, "cellDel.val") and not _is_crossed(cell):
                        self._read_story(cell, here[column], (shading,) if shading else (*story.backgrounds, *styled))
                    if not len(here[column]):
                        said = "".join(each.text or "" for each in cell.iter("t", "delText"))
                        here[column].set(REMOVED_TEXT, tidy(said))
                column += span
            above = here


def _children(parent: Element, *tags: str) -> Iterator[Element]:
    """The outermost elements of these kinds that are no part of a table of contents."""
    found = outermost(parent, *tags)
    return (each for each in found if not any(map(_is_contents, each.iterancestors("sdt"))))


def _is_contents(control: Element) -> bool:
    return value_of(control, "sdtPr/docPartObj/docPartGallery") == "Table of Contents"


def _is_gone(row: Properties) -> bool:
    is_flat = row.get("trHeight.hRule") == "exact" and 0 < twips(row, "trHeight.val") <= LARGEST_UNREADABLE_POINTS
    return is_flat or is_on(row, "del.val") or is_on(row, "hidden.val")


def _is_crossed(cell: Element) -> bool:
    return all(value_of(cell, f"tcPr/tcBorders/{line}") not in ("", "nil", "none") for line in ("tl2br", "tr2bl"))


def _behind(box: Element) -> tuple[str, ...]:
    """The colour of a text box, if it states a plain one."""
    plain = box.xpath(
        "parent::txbx/../spPr/solidFill/*[not(*)]/@val | parent::textbox/parent::*[not(fill or @filled)]/@fillcolor"
    )
    return tuple(WHITE if each in ("bg1", "white") else each.lstrip("#")[:6] for each in plain) or UNKNOWN_BACKGROUND


def _is_bare_cell(story: _Story, runs: list[Run]) -> bool:
    return story.html.tag != "body" and not len(story.html) and not runs


def _heading_level(names: list[str], look: Properties, text: str) -> int:
    """1 for the title, and 0 for what is no heading. A heading's style is sometimes put on prose for its number."""
    if len(text.split(maxsplit=_MAX_HEADING_WORDS)) > _MAX_HEADING_WORDS and ends_sentence(text):
        return 0
    if names[0] == "title":
        return 1
    if own := _HEADING_STYLE.fullmatch(names[0]):
        return int(own[1]) + 1
    outline = whole_number(look.get("outlineLvl.val"), _BODY_TEXT_LEVEL)
    return outline + 2 if 0 <= outline < _BODY_TEXT_LEVEL and not text.endswith(".") else 0


def _new_item(story: _Story, label: Label) -> Element:
    tag = "ol" if label.text else "ul"
    while story.lists and _is_deeper(story.lists[-1][0], label):
        story.lists.pop()
    if story.lists and not _is_deeper(label, story.lists[-1][0]):
        _, siblings = story.lists.pop()
        if siblings.tag == tag:
            story.lists.append((label, siblings))
            return etree.SubElement(siblings, "li")
    story.lists.append((label, etree.SubElement(story.lists[-1][1][-1] if story.lists else story.html, tag)))
    return etree.SubElement(story.lists[-1][1], "li")


def _is_deeper(label: Label, other: Label) -> bool:
    if label.series == other.series and label.level != other.level:
        return label.level > other.level
    is_level = abs(label.indent - other.indent) < _LEAST_INDENT
    return label.level > other.level if is_level else label.indent > other.indent


def _widened(cell: Element, span: str, amount: int) -> Element:
    cell.set(span, str(int(cell.get(span, "1")) + amount))
    return cell
