"""The characters that a reader sees on a page, each with its place and type."""

import math
from ctypes import addressof, c_double, c_float, c_uint, c_ulong, c_ushort
from dataclasses import dataclass

import pypdfium2.raw as raw
from pypdfium2 import PdfPage

from engine.documents.drafts import Style
from engine.documents.geometry import Rect
from engine.documents.pdf.fonts import Font, character, read_font
from engine.documents.pdf.objects import Drawn, Handle, to_view
from engine.documents.pdf.sight import Sight, show
from engine.documents.pdf.tags import UNTAGGED, Tag, tags_of
from engine.documents.symbols import UNREADABLE

_TINY = 2.5  # Points.
_MAX_SLANT = 8  # Degrees.
_LONGEST_LIGATURE = 3


@dataclass(frozen=True, slots=True)
class Face:
    font: Font
    size: float
    style: Style
    colour: tuple[int, ...]
    tag: Tag


@dataclass(slots=True)
class Glyph:
    text: str
    left: float
    right: float
    baseline: float
    face: Face
    after_space: bool = False
    underlined: bool = False
    raised: bool = False


def direction(text: Drawn) -> int | None:
    """Clockwise, in whole quarter turns of 90 degrees. None for slanted text."""
    angle = math.degrees(math.atan2(text.matrix.b, text.matrix.a))
    nearest = round(angle / 90) * 90
    return nearest % 360 if abs(angle - nearest) < _MAX_SLANT else None


def is_invisible(text: Drawn) -> bool:
    return bool(raw.FPDFTextObj_GetTextRenderMode(text.handle) == raw.FPDF_TEXTRENDERMODE_INVISIBLE)


def is_seen(text: Drawn, sight: Sight) -> bool:
    is_blank = min(text.width, text.height) < 0.05
    return is_blank or (_size(text) >= _TINY and sight.shows(text, text.sides, faintly=text.height < 3))


def read_glyphs(page: PdfPage, texts: list[Drawn], sight: Sight | None) -> tuple[list[Glyph], list[Rect]]:
    """The glyphs of these texts that `sight` shows, and the places of the rest. Other texts must be switched off."""
    faces = _faces(texts, tags_of(page))
    show(texts, True)
    text_page = page.get_textpage()
    show(texts, False)
    chars, view = text_page.raw, to_view(page)
    x, y, left, right, bottom, top = (c_double() for _ in range(6))
    loose = raw.FS_RECTF()
    a, b, c, d, e, f = view.get()
    glyphs: list[Glyph] = []
    hidden, space = [], None
    for number in range(text_page.count_chars()):
        code = raw.FPDFText_GetUnicode(chars, number)
        handle = raw.FPDFText_GetTextObject(chars, number)
        raw.FPDFText_GetCharOrigin(chars, number, x, y)
        start, baseline = a * x.value + c * y.value + e, b * x.value + d * y.value + f
        is_unmapped = raw.FPDFText_HasUnicodeMapError(chars, number) == 1
        raw.FPDFText_GetCharBox(chars, number, left, right, bottom, top)
        is_blank = top.value - bottom.value < 0.05 or right.value - left.value < 0.05
        if (is_unmapped and is_blank) or (not is_unmapped and code < 0x3001 and chr(code).isspace()):
            space = -math.inf if raw.FPDFText_IsGenerated(chars, number) else start
            continue
        if not handle or not (owner := faces.get(addressof(handle.contents))):
            continue
        drawn, face = owner
        x0, x1 = a * left.value + c * bottom.value + e, a * right.value + c * top.value + e
        y0, y1 = b * left.value + d * top.value + f, b * right.value + d * bottom.value + f
        x0, x1, y0, y1 = min(x0, x1), max(x0, x1), min(y0, y1), max(y0, y1)
        depth = (y1 - baseline) / face.size if sight and x1 - x0 < face.size * 0.65 else -1
        text = UNREADABLE if is_unmapped else character(code, face.font, depth)
        trim = (y1 - y0) / 4 if text.isalnum() and y1 - y0 > 3 else 0  # A cover may leave the tips of letters showing.
        if sight and not is_blank and not sight.shows(drawn, (x0, y0 + trim, x1, y1 - trim), faintly=not trim):
            hidden.append(Rect(x0, y0, x1, y1))
            space = None
            continue
        raw.FPDFText_GetLooseCharBox(chars, number, loose)
        end = max(a * loose.left + c * loose.bottom, a * loose.right + c * loose.top) + e
        if space == -math.inf:  # PDFium's guess, which also parts letters that are merely spaced out.
            spaced = text.isalpha() and len(glyphs) > 1 and _ends_word(glyphs[-2], glyphs[-1], start)
        else:
            spaced = space is not None and abs(start - space) > face.size * 0.08
        glyphs.append(Glyph(text, start, end, baseline, face, spaced))
        space = None
    text_page.close()
    return glyphs, hidden


def _ends_word(before: Glyph, last: Glyph, start: float) -> bool:
    gap = start - last.right + last.face.size * 0.2 * (last.text == "f")  # An f leans over its gap.
    return gap - max(last.left - before.right, 0) > last.face.size * 0.08


def _faces(texts: list[Drawn], tags: dict[int, Tag]) -> dict[int, tuple[Drawn, Face]]:
    fonts: dict[int, Font] = {}
    faces = {}
    red, green, blue, alpha = (c_uint() for _ in range(4))
    for text in texts:
        _drop_replacement_text(text.handle)
        handle = raw.FPDFTextObj_GetFont(text.handle)
        address = addressof(handle.contents)
        font = fonts.get(address) or fonts.setdefault(address, read_font(handle))
        is_thickened = raw.FPDFTextObj_GetTextRenderMode(text.handle) == raw.FPDF_TEXTRENDERMODE_FILL_STROKE
        raw.FPDFPageObj_GetFillColor(text.handle, red, green, blue, alpha)
        colour = (red.value // 64, green.value // 64, blue.value // 64)
        style = font.style | {"bold"} if is_thickened else font.style
        faces[addressof(text.handle.contents)] = (
            text,
            Face(font, _size(text), style, colour, tags.get(text.mark, UNTAGGED)),
        )
    return faces


def _size(text: Drawn) -> float:
    nominal = c_float()
    raw.FPDFTextObj_GetFontSize(text.handle, nominal)
    a, b, c, d, _, _ = text.matrix.get()
    size: float = abs(nominal.value * (a * d - b * c)) / (math.hypot(a, b) or 1)
    shorter = min(text.width, text.height)
    return max(shorter if shorter > 3 * size else size, 0.1)  # Bitmap fonts have a scale of their own.


def _drop_replacement_text(text: Handle) -> None:
    """PDFium would give the words meant for a screen reader in place of those shown. Only ligatures need that."""
    for number in range(raw.FPDFPageObj_CountMarks(text)):
        mark = raw.FPDFPageObj_GetMark(text, number)
        buffer, length = (c_ushort * 16)(), c_ulong()
        if raw.FPDFPageObjMark_GetParamStringValue(mark, b"ActualText", buffer, len(buffer) * 2, length):
            said = "".join(map(chr, filter(None, buffer)))
            if length.value > 2 * (_LONGEST_LIGATURE + 3) or any(map(str.isdigit, said)):
                raw.FPDFPageObjMark_RemoveParam(text, mark, b"ActualText")
