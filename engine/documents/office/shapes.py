"""Where the shapes of a Word or Excel drawing lie, and whether text shows through them. Distances are in points."""

import io
import math
import re
import warnings
from collections.abc import Iterator
from dataclasses import dataclass, replace
from itertools import pairwise

from PIL import Image

from engine.documents.geometry import Rect, through
from engine.documents.markup import Element
from engine.documents.office.drawings import has_arrow
from engine.documents.office.package import Package, whole_number

UNITS_IN_A_POINT = 12_700

_GROUPS = ("wgp", "wpc", "grpSp", "group")
_OLD_SHAPES = (
    "shape",
    "rect",
    "roundrect",
    "oval",
    "image",
    "line",
)  # VML, which Word wrote until 2007 and still keeps.
_SHAPES = ("wsp", "sp", "cxnSp", "pic", "graphicFrame", "chart", *_OLD_SHAPES, *_GROUPS)
_FILLS = ("noFill", "solidFill", "gradFill", "pattFill", "blipFill", "grpFill")
_OUTLINE = re.compile(r"line|Connector|Brace|Bracket|^(?:brace|bracket|arc$|frame|donut)")
_SQUARE = re.compile(r"rect|Process", re.IGNORECASE)
_CORE = 0.85  # Of a round or pointed shape's width and height.
_LEVEL = 4  # How far a line that is drawn by hand may slope.
_OPAQUE = 0.85
_POINTS = {"pt": 1, "in": 72, "cm": 72 / 2.54, "mm": 72 / 25.4, "pc": 12, "px": 0.75, "": 0.75}
_MOST_PIXELS = 20_000_000


@dataclass(frozen=True, slots=True)
class Shape:
    element: Element
    frame: Rect
    covers: Rect | None  # None if what lies behind it can be seen. A level line has no height.


class ShapeReader:
    """Reads the drawings of one part."""

    def __init__(self, package: Package, part: str) -> None:
        self._package = package
        self._pictures = package.related(part, "image")
        self._solid: dict[str, bool] = {}

    def shapes(self, drawing: Element, frame: Rect) -> Iterator[Shape]:
        """Those of a drawing that fills `frame`, from back to front."""
        for element in _outermost(drawing):
            yield from self._shapes(element, frame)

    def _shapes(self, element: Element, frame: Rect) -> Iterator[Shape]:
        is_hidden = any(each.get("hidden") in ("1", "true") for each in element.xpath("cNvPr | */cNvPr"))
        if is_hidden or old_style(element).get("visibility") == "hidden":
            return
        if _is_line(element) and frame.height < _LEVEL:
            yield Shape(element, frame, Rect(frame.left, frame.y, frame.right, frame.y))
            return
        if element.tag not in _GROUPS:
            yield Shape(element, frame, _core(element, frame) if self._is_opaque(element) else None)
            return
        space = _inner_space(element, frame)
        across, down = frame.width / (space.width or 1), frame.height / (space.height or 1)
        for member in _outermost(element):
            own = _own_frame(member)
            left, top = frame.left + (own.left - space.left) * across, frame.top + (own.top - space.top) * down
            yield from self._shapes(member, sized(left, top, own.width * across, own.height * down))

    def _is_opaque(self, shape: Element) -> bool:
        if shape.tag in _OLD_SHAPES:
            picture = shape.find("imagedata[@id]")
            return _has_old_fill(shape) if picture is None else self._is_solid(picture.get("id", ""))
        if shape.tag in ("graphicFrame", "chart"):
            return next(shape.iter("chart"), None) is not None
        if _OUTLINE.search(_geometry(shape)):
            return False
        fill = next((each for each in shape.xpath("blipFill | spPr/*") if each.tag in _FILLS), None)
        if fill is not None and fill.tag == "grpFill":
            shared = (each for group in shape.iterancestors(*_GROUPS) for each in group.iterfind("grpSpPr/*"))
            fill = next((each for each in shared if each.tag in _FILLS[:-1]), None)
        if fill is None:
            fill = next((each for each in shape.iterfind("style/fillRef") if whole_number(each.get("idx"))), None)
        if fill is None or fill.tag == "noFill" or fill.find(".//clrChange") is not None:
            return False
        alphas = (each.get("val") or each.get("amt") for each in fill.iter("alpha", "alphaModFix"))
        is_clear = any(whole_number(alpha, 100_000) < _OPAQUE * 100_000 for alpha in alphas)
        return not is_clear and all(self._is_solid(each.get("embed", "")) for each in fill.iter("blip"))

    def _is_solid(self, picture: str) -> bool:
        part = self._pictures.get(picture, "")
        if part not in self._solid:
            self._solid[part] = not _is_see_through(self._package.data(part))
        return self._solid[part]


def with_crosses(shapes: list[Shape]) -> list[Shape]:
    """Two sloping lines that are drawn in turn over one place cross out what is there."""
    return shapes[:1] + [
        replace(shape, covers=shape.frame)
        if shape.frame.coincides(last.frame) and not shape.covers and _is_line(shape.element) and _is_line(last.element)
        else shape
        for last, shape in pairwise(shapes)
    ]


def hides(cover: Rect, line: Rect) -> bool:
    """Whether it lies over enough of a line of text to change how a letter reads, or strikes it through."""
    if not cover.height:
        return abs(cover.y - line.y) < line.height / 5 and cover.shared_width(line) > min(line.width / 2, 10)
    return cover.shared_height(line) > line.height / 3 and cover.shared_width(line) > min(line.width / 2, 3)


def sized(left: float, top: float, width: float, height: float) -> Rect:
    return Rect(left, top, left + width, top + height)


def points(element: Element | None, *names: str) -> list[float]:
    return [0 if element is None else whole_number(element.get(name)) / UNITS_IN_A_POINT for name in names]


def old_style(shape: Element) -> dict[str, str]:
    return {name: value.strip() for name, value in re.findall(r"([\w-]+)\s*:([^;]*)", shape.get("style", ""))}


def old_frame(shape: Element) -> Rect:
    if shape.tag == "line":
        ends = (f"{shape.get(end, '')},".split(",") for end in ("from", "to"))
        return through((_length(across), _length(down)) for across, down, *_ in ends)
    style = old_style(shape)
    left, top = (_length(style.get(side, "")) + _length(style.get(f"margin-{side}", "")) for side in ("left", "top"))
    return sized(left, top, _length(style.get("width", "")), _length(style.get("height", "")))


def _length(text: str) -> float:
    match = re.fullmatch(r"(-?\d{0,9}\.?\d{1,9})([a-z]*)", text.strip())
    return float(match[1]) * _POINTS.get(match[2], 0) if match else 0


def _outermost(parent: Element) -> Iterator[Element]:
    for child in parent:
        yield from (child,) if child.tag in _SHAPES else _outermost(child)


def _own_frame(member: Element) -> Rect:
    if member.tag in (*_OLD_SHAPES, "group"):
        return old_frame(member)
    return sized(*points(member.find(".//xfrm/off"), "x", "y"), *points(member.find(".//xfrm/ext"), "cx", "cy"))


def _inner_space(group: Element, frame: Rect) -> Rect:
    """The group's frame, in the units that its members use."""
    if group.tag == "group":
        origin, size = (f"{group.get(name, '')},".split(",")[:2] for name in ("coordorigin", "coordsize"))
        return sized(*map(_length, origin), *map(_length, size))
    if (extent := group.find("grpSpPr/xfrm/chExt")) is None:
        return sized(0, 0, frame.width, frame.height)
    return sized(*points(group.find("grpSpPr/xfrm/chOff"), "x", "y"), *points(extent, "cx", "cy"))


def turned(shape: Element) -> float:
    """In degrees."""
    turn = shape.find("spPr/xfrm")
    return whole_number(old_style(shape).get("rotation")) if turn is None else whole_number(turn.get("rot")) / 60_000


def _geometry(shape: Element) -> str:
    return next((each.get("prst", "") for each in shape.iterfind("spPr/prstGeom")), "")


def _is_line(shape: Element) -> bool:
    is_line = shape.tag == "line" or shape.get("connectortype") or _geometry(shape) in ("line", "straightConnector1")
    return bool(is_line) and not turned(shape) % 180 and not has_arrow(shape)


def _core(shape: Element, frame: Rect) -> Rect:
    share = _CORE if shape.tag == "oval" or not _SQUARE.search(_geometry(shape) or "rect") else 1
    cos, sin = (abs(each(math.radians(turned(shape)))) * share for each in (math.cos, math.sin))
    width, height = frame.width * cos + frame.height * sin, frame.width * sin + frame.height * cos
    return sized(frame.x - width / 2, frame.y - height / 2, width, height)


def _has_old_fill(shape: Element) -> bool:
    fill = next((each.attrib for each in shape.iterfind("fill")), shape.attrib)
    is_off = {shape.get("filled"), fill.get("on")} & {"f", "false"}
    opacity = re.fullmatch(r"(\d*\.?\d+)([f%]?)", fill.get("opacity", ""))
    is_clear = opacity and float(opacity[1]) / {"f": 65_536, "%": 100, "": 1}[opacity[2]] < _OPAQUE
    is_line = shape.tag == "line" or shape.get("connectortype") or shape.find("textpath[@string]") is not None
    return not (is_off or is_clear or is_line)


def _is_see_through(data: bytes) -> bool:
    """As a stamp or a signature is. A picture that cannot be opened may hide anything."""
    try:
        with warnings.catch_warnings(action="ignore"), Image.open(io.BytesIO(data), formats=("PNG", "GIF")) as picture:
            if not picture.has_transparency_data or picture.width * picture.height > _MOST_PIXELS:
                return False
            counts = picture.convert("RGBA").getchannel("A").histogram()
    except (OSError, ValueError, SyntaxError, Image.DecompressionBombError):
        return False
    return 2 * sum(counts[int(_OPAQUE * 255) :]) < sum(counts)
