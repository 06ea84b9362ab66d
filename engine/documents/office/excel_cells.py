"""The text of a cell as it is seen: in its format and font, without what is struck or cannot be made out."""

from collections.abc import Iterable
from dataclasses import dataclass
from itertools import groupby
from typing import Any

from openpyxl.cell.cell import Cell
from openpyxl.cell.rich_text import CellRichText, TextBlock
from openpyxl.cell.text import InlineFont
from openpyxl.styles.colors import COLOR_INDEX, Color

from engine.documents.drafts import Box
from engine.documents.markup import Element
from engine.documents.office.colours import LARGEST_UNREADABLE_POINTS, WHITE, blends_in, is_colour
from engine.documents.office.excel_formats import show
from engine.documents.superscripts import tagged
from engine.documents.symbols import in_font, underlined

Font = Any  # That of a cell and that of a run have the same fields, but no type in common.

_THEME_ORDER = ("lt1", "dk1", "lt2", "dk2", *(f"accent{number}" for number in range(1, 7)))


class Palette:
    """A workbook's colours, which cells give by value, by index or by their place in its theme."""

    def __init__(self, theme: Element, styles: Element) -> None:
        scheme = {each.getparent().tag: each for each in theme.iterfind(".//clrScheme/*/*")}  # type: ignore[union-attr]
        found = (scheme.get(name) for name in _THEME_ORDER)
        self._theme = dict(
            enumerate("" if each is None else each.get("lastClr") or each.get("val", "") for each in found)
        )
        self._theme[0] = self._theme[0] or WHITE
        own = [each.get("rgb", "") for each in styles.iterfind("colors/indexedColors/rgbColor")]
        self._indexed = dict(enumerate(own or COLOR_INDEX)) | {64: "", 65: WHITE}

    def rgb(self, colour: Color | None) -> str:
        """Empty for the automatic colour."""
        if colour is None or colour.type == "auto":
            return ""
        table = self._theme if colour.type == "theme" else self._indexed
        plain = str(colour.rgb if colour.type == "rgb" else table.get(int(colour.value), ""))[-6:]
        if not colour.tint or not is_colour(plain):
            return plain
        towards = 255 * (colour.tint > 0)
        return bytes(round(each + (towards - each) * abs(colour.tint)) for each in bytes.fromhex(plain)).hex()


@dataclass(frozen=True, slots=True)
class _Look:
    is_seen: bool
    is_raised: bool
    is_underlined: bool
    font: str


class CellReader:
    """Reads the cells that share one style. `background` is what lies behind them if they have no fill."""

    def __init__(self, cell: Cell, palette: Palette, background: str) -> None:
        pattern = getattr(cell.fill, "patternType", "gradient")
        self._behind = palette.rgb(cell.fill.fgColor) if pattern == "solid" else pattern or background
        self._palette, self._format = palette, cell.number_format
        border = cell.border
        self._is_crossed = bool(border.diagonalUp and border.diagonalDown and border.diagonal and border.diagonal.style)
        self._own, self._recoloured = self._look(cell.font, self._behind), self._look(cell.font, "")
        self._is_bold = bool(cell.font.b)

    def box(self, value: Any) -> Box:
        if isinstance(value, CellRichText):
            looks = (self._look(run.font, self._behind) if isinstance(run, TextBlock) else self._own for run in value)
            text, colour = show(_seen(zip(map(str, value), looks, strict=True)), self._format)
        else:
            text, colour = show(str(value).upper() if isinstance(value, bool) else value, self._format)
            text = _seen([(text, self._recoloured if colour else self._own)])
        text = "" if colour and blends_in(colour, [self._behind]) else text.strip()
        return Box(text, bold=self._is_bold, removed="" if text else str(value).strip())

    def _look(self, font: Font, behind: str) -> _Look:
        is_tiny = 0 < (font.sz or 0) <= LARGEST_UNREADABLE_POINTS
        is_seen = not (font.strike or self._is_crossed or is_tiny or blends_in(self._palette.rgb(font.color), [behind]))
        name = font.rFont if isinstance(font, InlineFont) else font.name
        return _Look(is_seen, font.vertAlign == "superscript", bool(font.u), name or "")


def _seen(runs: Iterable[tuple[str, _Look]]) -> str:
    pieces = []
    for is_raised, alike in groupby(runs, key=lambda run: run[1].is_raised):
        text = "".join(_run_text(*run) for run in alike)
        pieces.append(tagged(text) if is_raised else text)
    return "".join(pieces)


def _run_text(text: str, look: _Look) -> str:
    if not look.is_seen:
        return " " * (text != text.strip())
    text = in_font(text, look.font)
    return underlined(text) if look.is_underlined else text
