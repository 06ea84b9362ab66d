"""The text of a cell as it is seen: in its format and font, without what is struck or cannot be made out."""

from collections.abc import Iterator
from itertools import groupby
from typing import Any

from openpyxl.cell.cell import Cell
from openpyxl.cell.rich_text import CellRichText, TextBlock
from openpyxl.cell.text import InlineFont
from openpyxl.styles.colors import COLOR_INDEX, Color

from engine.documents.markup import Element
from engine.documents.office.colours import LARGEST_UNREADABLE_POINTS, WHITE, blends_in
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
        if not colour.tint or not blends_in(plain, [plain]):
            return plain
        towards = 255 * (colour.tint > 0)
        return bytes(round(each + (towards - each) * abs(colour.tint)) for each in bytes.fromhex(plain)).hex()


def shown_text(cell: Cell, palette: Palette, background: str) -> str:
    """`background` is what lies behind a cell that has no fill of its own."""
    fill = cell.fill
    pattern = getattr(fill, "patternType", "gradient")
    behind = palette.rgb(fill.fgColor) if pattern == "solid" else pattern or background
    value: Any = cell.value
    if isinstance(value, CellRichText):
        runs = [(run.text, run.font) if isinstance(run, TextBlock) else (run, cell.font) for run in value]
        text, colour = show("".join(_seen(runs, palette, behind)), cell.number_format)
        return "" if blends_in(colour, [behind]) else text
    text, colour = show(str(value).upper() if isinstance(value, bool) else value, cell.number_format)
    if blends_in(colour, [behind]):
        return ""
    return "".join(_seen([(text, cell.font)], palette, "" if colour else behind))


def _seen(runs: list[tuple[str, Font]], palette: Palette, behind: str) -> Iterator[str]:
    for is_raised, alike in groupby(runs, key=lambda run: run[1].vertAlign == "superscript"):
        text = "".join(_run_text(text, font, palette, behind) for text, font in alike)
        yield tagged(text) if is_raised else text


def _run_text(text: str, font: Font, palette: Palette, behind: str) -> str:
    is_tiny = 0 < (font.sz or 0) <= LARGEST_UNREADABLE_POINTS
    if font.strike or is_tiny or blends_in(palette.rgb(font.color), [behind]):
        return " " * (text != text.strip())
    text = in_font(text, (font.rFont if isinstance(font, InlineFont) else font.name) or "")
    return underlined(text) if font.u else text
