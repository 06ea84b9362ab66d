"""Where a floating drawing lies in an estimated layout of a Word file."""

from dataclasses import dataclass

from engine.documents.geometry import Rect
from engine.documents.markup import Element
from engine.documents.office import drawings
from engine.documents.office.package import whole_number
from engine.documents.office.shapes import (
    UNITS_IN_A_POINT,
    old_frame,
    old_style,
    points,
    sized,
)
from engine.documents.office.word_layout import Paper, Spot

_SHARES = {"center": 0.5, "right": 1, "outside": 1, "bottom": 1}


@dataclass(frozen=True, slots=True)
class _Position:
    """Along one axis."""

    base: str
    alignment: str
    offset: float

    def along(self, base: tuple[float, float], size: float) -> float:
        start, end = base
        return start + ((end - start - size) * _SHARES.get(self.alignment, 0) if self.alignment else self.offset)


@dataclass(frozen=True, slots=True)
class Float:
    """A drawing that has a position of its own, and is not set in a line."""

    element: Element
    across: _Position
    down: _Position
    size: Rect
    layer: tuple[int, int]
    is_wrapped: bool  # The body's text keeps clear of it, though that of a text box does not.


def floating_in(drawing: Element) -> Float | None:
    if drawings.is_hidden(drawing):
        return None
    holder = next(drawing.iter("drawing", "pict", "object"), drawing)
    if (anchor := holder.find("anchor")) is not None:
        across, down = (_position(anchor.find(f"position{axis}")) for axis in "HV")
        layer = (-1 if anchor.get("behindDoc") in ("1", "true") else 1, whole_number(anchor.get("relativeHeight")))
        is_wrapped = any(str(each.tag).startswith("wrap") and each.tag != "wrapNone" for each in anchor)
        return Float(anchor, across, down, sized(0, 0, *points(anchor.find("extent"), "cx", "cy")), layer, is_wrapped)
    shape = next((each for each in holder if old_style(each).get("position") == "absolute"), None)
    if shape is None:
        return None
    style, frame = old_style(shape), old_frame(shape)
    across, down = (
        _Position(
            style.get(f"mso-position-{axis}-relative", "text"),
            style.get(f"mso-position-{axis}", "").replace("absolute", ""),
            offset,
        )
        for axis, offset in (("horizontal", frame.left), ("vertical", frame.top))
    )
    height = whole_number(style.get("z-index"))
    is_wrapped = any(each.get("type", "none") != "none" for each in shape.iterfind("wrap"))
    return Float(holder, across, down, frame, (-1 if height < 0 else 1, height), is_wrapped)


def _position(position: Element | None) -> _Position:
    if position is None:
        return _Position("text", "", 0)
    offset = whole_number(position.findtext("posOffset")) / UNITS_IN_A_POINT
    return _Position(position.get("relativeFrom", "text"), position.findtext("align") or "", offset)


def frame_of(floating: Float, spot: Spot, paper: Paper, page: float) -> Rect:
    sheet, top = paper.sheet, spot.column.top // page * page
    text, margin = (spot.column.left, spot.column.right), (0, paper.width)
    across = {
        "page": (sheet.left, sheet.right),
        "margin": text if next(floating.element.iterancestors("tc"), None) is not None else margin,
        **dict.fromkeys(("character", "char"), (spot.letter.left, spot.letter.left)),
        **dict.fromkeys(("leftMargin", "insideMargin", "left-margin-area", "inner-margin-area"), (sheet.left, 0)),
        **dict.fromkeys(
            ("rightMargin", "outsideMargin", "right-margin-area", "outer-margin-area"), (paper.width, sheet.right)
        ),
    }.get(floating.across.base, text)
    down = {
        "page": (top + sheet.top, top + sheet.bottom),
        "margin": (top, top + page),
        "line": (spot.letter.top, spot.letter.bottom),
        **dict.fromkeys(("paragraph", "text"), (spot.column.top, spot.column.top)),
        **dict.fromkeys(("bottomMargin", "bottom-margin-area"), (top + page, top + sheet.bottom)),
    }.get(floating.down.base, (top + sheet.top, top))
    width, height = floating.size.width, floating.size.height
    return sized(floating.across.along(across, width), floating.down.along(down, height), width, height)
