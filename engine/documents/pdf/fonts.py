"""What a font's name and its glyphs tell about the characters in it."""

import re
from collections.abc import Callable
from ctypes import c_size_t, c_ubyte, create_string_buffer
from dataclasses import dataclass
from functools import cache

import pypdfium2.raw as raw

from engine.documents.drafts import Style
from engine.documents.pdf.objects import Handle
from engine.documents.pdf.words import found_in
from engine.documents.symbols import UNREADABLE, in_font

_ITALIC_FLAG, _BOLD_FLAG = 1 << 6, 1 << 18
_NUMBERED = re.compile(r"(?:F|TT|Font|font|MSTT)[-_]?[0-9A-Fa-fot]*")  # As some printer drivers name every font.
_STANDS_FOR_A_SIGN = re.compile(r"[A-Za-z0-9!\"#$%&@\[\\\]^_`{|}~]")
_LINE_END_HYPHENS = "\x02\xad\ufffe"  # PDFium gives the first for any hyphen that ends a line.


@dataclass(frozen=True, slots=True)
class Font:
    name: str
    style: Style
    has_signs: bool


def read_font(handle: Handle) -> Font:
    name, style = _name(raw.FPDFFont_GetBaseFontName, handle), 0
    if _NUMBERED.fullmatch(name) and raw.FPDFFont_GetIsEmbedded(handle) == 1:
        name, style = _name(raw.FPDFFont_GetFamilyName, handle), _true_type_style(handle)
    flags = max(raw.FPDFFont_GetFlags(handle), 0)
    marks = {
        "bold": found_in(name, "bold fonts") or flags & _BOLD_FLAG or style & 1 or name.endswith(".B"),
        "italics": found_in(name, "italic fonts") or flags & _ITALIC_FLAG or style & 2,
    }
    has_signs = bool(found_in(name, "sign fonts")) and not found_in(name, "lettered sign fonts")
    return Font(name, frozenset(mark for mark, present in marks.items() if present), has_signs)


def _name(getter: Callable[..., int], handle: Handle) -> str:
    buffer = create_string_buffer(256)
    getter(handle, buffer, len(buffer))
    return buffer.value.decode("latin-1").rpartition("+")[2]


def _true_type_style(handle: Handle) -> int:
    """The macStyle bits of the font's own header."""
    length = c_size_t()
    raw.FPDFFont_GetFontData(handle, None, 0, length)
    buffer = (c_ubyte * length.value)()
    raw.FPDFFont_GetFontData(handle, buffer, length.value, length)
    data = bytes(buffer)
    entry = data.find(b"head", 12, 600)
    start = int.from_bytes(data[entry + 8 : entry + 12])
    return int.from_bytes(data[start + 44 : start + 46]) if entry % 16 == 12 else 0


def character(code: int, font: Font, depth: float) -> str:
    """What a glyph shows, given the code that the file claims and how far it hangs below the line, in ems."""
    text = chr(code) if code < 0x110000 else UNREADABLE
    if text in _LINE_END_HYPHENS:
        return "-"
    if font.has_signs:
        text = _sign(text, font.name)
    elif (text == "m" and depth > 0.12) or (text == "³" and depth > -0.1):
        return UNREADABLE  # Symbol's µ or ≥, in a font that has been given another name.
    return text if text.isprintable() or text in "\u200b\u200c\u200d\u2060\ufeff" else UNREADABLE


@cache
def _sign(text: str, font: str) -> str:
    own = in_font("".join(map(chr, range(32, 256))), font)
    if in_font("m", font) == "m":  # A font whose signs we do not know.
        return UNREADABLE if _STANDS_FOR_A_SIGN.match(text) else text
    return text if text in own or text == "·" else in_font(text, font)
