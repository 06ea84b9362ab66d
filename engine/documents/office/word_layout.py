"""Estimate where Word sets each line, which a file does not record. Distances are in points.

The pages are put end to end without their top and bottom margins, and across is measured from the column's left edge.
"""

from dataclasses import dataclass, field
from math import ceil

from engine.documents.geometry import Rect
from engine.documents.markup import Element
from engine.documents.office.package import whole_number
from engine.documents.office.shapes import points, sized
from engine.documents.office.word_runs import DELETED, outermost
from engine.documents.office.word_styles import Properties, Styles, is_on, properties, value_of

_LETTER_WIDTHS = (0.40, 0.54)  # Of the font's size: the mean of a narrow typeface, and of a wide one.
_LINE_HEIGHTS = (1.14, 1.25)
_CAPITAL = 1.35  # In letters.
_TAB = 36
_CELL_PADDING = 5.4
_ALIGNMENTS = {"center": 0.5, "right": 1, "end": 1}


def twips(look: Properties, *names: str, default: float = 0) -> float:
    """The first of these that is given."""
    return next((whole_number(look[name]) / 20 for name in names if name in look), default)


@dataclass(frozen=True, slots=True)
class Paper:
    sheet: Rect  # From the top left corner of the text.
    width: float
    height: float
    columns: int
    gap: float

    @property
    def column(self) -> float:
        return max((self.width + self.gap) / self.columns - self.gap, _TAB)


def paper_of(section: Element | None) -> Paper:
    look = properties(section)
    left, top, right, bottom = (abs(twips(look, f"pgMar.{s}", default=72)) for s in ("left", "top", "right", "bottom"))
    sheet = sized(-left, -top, twips(look, "pgSz.w", default=612), twips(look, "pgSz.h", default=792))
    columns, gap = max(whole_number(look.get("cols.num")), 1), abs(twips(look, "cols.space", default=36))
    return Paper(sheet, max(sheet.right - right, _TAB), max(sheet.bottom - bottom, _TAB), columns, gap)


@dataclass(frozen=True, slots=True)
class Spot:
    """Where a drawing is anchored."""

    column: Rect  # Or the cell. Its height is that of the space before the paragraph.
    letter: Rect


@dataclass(frozen=True, slots=True)
class _Piece:
    """A run's text, which takes `letters` times a letter's width, or something else in a paragraph."""

    element: Element
    size: float
    letters: float = 0


@dataclass
class Measures:
    """What is the same for every estimate."""

    styles: Styles
    _known: dict[Element, tuple[Properties, float, list[_Piece]]] = field(default_factory=dict)

    def of(self, paragraph: Element) -> tuple[Properties, float, list[_Piece]]:
        if paragraph not in self._known:
            look = self.styles.of_paragraph(paragraph)
            look = self.styles.under_paragraphs(look) | look
            pieces = []
            for run in outermost(paragraph, "r"):
                own = self.styles.of_run(run.find("rPr"), look)
                for part in () if is_on(own, "vanish.val") else run:
                    text = part.text or "" if part.tag == "t" else "m" * (part.tag == "sym")
                    capitals = len(text) if is_on(own, "caps.val") else sum(map(str.isupper, text))
                    pieces.append(_Piece(part, _size(own), len(text) + capitals * (_CAPITAL - 1)))
            self._known[paragraph] = look, _size(self.styles.of_run(paragraph.find("pPr/rPr"), look)), pieces
        return self._known[paragraph]


def _size(look: Properties) -> float:
    return min(max(whole_number(look.get("sz.val"), 20), 1), 3_276) / 2


@dataclass
class Layout:
    """One estimate. `looseness` goes from 0, for the least room that the text can take, to 1 for the most."""

    measures: Measures
    looseness: float
    page: float  # The height of the text on one.
    lines: list[tuple[Rect, Element]] = field(default_factory=list)
    spots: dict[Element, Spot] = field(default_factory=dict)

    def set_blocks(self, blocks: list[Element], left: float, right: float, top: float) -> float:
        """Gives the bottom."""
        below, style = 0.0, ""
        for block in blocks:
            if block.tag == "tbl":
                top, below, style = self._set_table(block, left, right, top + below), 0, ""
                continue
            look, _, _ = self.measures.of(block)
            above = twips(look, "spacing.before")
            if is_on(look, "pageBreakBefore.val"):
                top, below = self._next_page(top), 0
            if is_on(look, "contextualSpacing.val") and look["pStyle.val"] == style:
                above = below = 0
            gap = self._between(max(above, below), above + below)
            top = self._set_paragraph(block, Rect(left, top + below, right, top + gap))
            below, style = twips(look, "spacing.after"), look["pStyle.val"]
        return top + below

    def _between(self, least: float, most: float) -> float:
        return least + (most - least) * self.looseness

    def _next_page(self, top: float) -> float:
        return ceil(top / self.page) * self.page

    def _set_paragraph(self, paragraph: Element, column: Rect) -> float:
        look, mark_size, pieces = self.measures.of(paragraph)
        left = column.left + twips(look, "ind.left", "ind.start", default=_TAB * ("numId.val" in look))
        width = max(column.right - twips(look, "ind.right", "ind.end") - left, 10)
        size = max((piece.size for piece in pieces if piece.letters), default=mark_size)
        letters = size * self._between(*_LINE_HEIGHTS)
        pitch = _pitch(look, letters)
        top, used, start, tallest, pushed = column.bottom, twips(look, "ind.firstLine"), None, 0.0, 0.0
        for piece in (*pieces, _Piece(paragraph, size)):
            part = piece.element
            if piece.letters:
                start = used if start is None and (part.text or "").strip() else start
                used += piece.letters * piece.size * self._between(*_LETTER_WIDTHS)
            elif part.tag in ("tab", "ptab"):
                used = _next_stop(paragraph, used + left - column.left) - left + column.left
            elif (
                part.tag == "lastRenderedPageBreak"
                and start is None
                and next(paragraph.iterancestors("tc"), None) is None
            ):
                top = max(round(top / self.page), ceil(top / self.page - 0.25)) * self.page
                column = Rect(column.left, top, column.right, top)
            elif part.tag in ("br", "cr", "p"):
                count = max(ceil(used / width), 1)
                top += max(tallest - pitch, 0)
                for number in range(count if start is not None else 0):
                    length = min(used - number * width, width)
                    line = sized(left + (width - length) * _ALIGNMENTS.get(look.get("jc.val", ""), 0), 0, length, 0)
                    y = top + number * pitch
                    indent = 0 if number else (start or 0) % width
                    self.lines.append((Rect(line.left + indent, y, line.right, y + min(letters, pitch)), paragraph))
                top, used, start, tallest = top + count * pitch, 0, None, 0
                top = self._next_page(top) if part.get("type") in ("page", "column") else top
            for drawing in outermost(part, "inline", "anchor", "pict") if part is not paragraph else ():
                across, down = points(drawing.find("extent"), "cx", "cy")
                if drawing.tag == "inline":
                    used, tallest = used + across, max(tallest, down)
                pushed = max(pushed, down * self._share_of_text_pushed_down(drawing))
            if part.tag in ("drawing", "pict", "object", "AlternateContent"):
                self.spots[part] = Spot(column, sized(left + used % width, top + used // width * pitch, 0, pitch))
        return top + pushed

    def _share_of_text_pushed_down(self, drawing: Element) -> float:
        if drawing.find("wrapTopAndBottom") is not None:
            return 1
        return self.looseness * any(drawing.find(f"wrap{kind}") is not None for kind in ("Square", "Tight", "Through"))

    def _set_table(self, table: Element, left: float, right: float, top: float) -> float:
        grid = [whole_number(each.get("w")) / 20 for each in table.iterfind("tblGrid/gridCol")]
        look = properties(table.find("tblPr"))
        spare = right - left - sum(grid) if any(grid) else 0
        left += twips(look, "tblInd.w") + spare * _ALIGNMENTS.get(look.get("jc.val", ""), 0)
        for row in outermost(table, "tr"):
            own, cells = properties(row.find("trPr")), list(outermost(row, "tc"))
            if any(is_on(own, f"{name}.val") for name in ("hidden", *DELETED)):
                continue
            column, least = whole_number(own.get("gridBefore.val")), top + twips(own, "trHeight.val")
            edge, bottom = left + sum(grid[:column]), least
            for cell in cells:
                span = max(whole_number(value_of(cell, "tcPr/gridSpan")), 1)
                width = sum(grid[column : column + span]) or (right - left) / len(cells)
                blocks = list(outermost(cell, "p", "tbl"))
                bottom = max(
                    bottom, self.set_blocks(blocks, edge, edge + width - self._between(0, 2) * _CELL_PADDING, top)
                )
                column, edge = column + span, edge + width
            top = least if own.get("trHeight.hRule") == "exact" else bottom + 0.5
        return top


def _pitch(look: Properties, letters: float) -> float:
    spacing, rule = twips(look, "spacing.line", default=12), look.get("spacing.lineRule")
    return max(
        spacing if rule == "exact" else max(spacing, letters) if rule == "atLeast" else letters * spacing / 12, 1
    )


def _next_stop(paragraph: Element, position: float) -> float:
    stops = (whole_number(each.get("pos")) / 20 for each in paragraph.iterfind("pPr/tabs/tab"))
    return min((stop for stop in stops if stop > position), default=(position // _TAB + 1) * _TAB)
