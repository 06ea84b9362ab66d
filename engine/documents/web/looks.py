"""What an element's CSS means for a person who looks at it."""

import re
from collections import ChainMap
from dataclasses import dataclass, field, replace
from functools import lru_cache

from tinycss2 import color4

from engine.documents.markup import Element
from engine.documents.web.css import Declarations, pixels
from engine.documents.web.elements import CLASSES

Colour = tuple[float, float, float, float]

_BLACK, _WHITE = (0.0, 0.0, 0.0, 1.0), (1.0, 1.0, 1.0, 1.0)
_FAINT = 0.07  # Of opacity, or of the difference between two colours.
_SMALLEST_TEXT = 3  # Pixels, as below.
_OFF_SCREEN = 900
_VARIABLE = re.compile(r"var\((--[\w-]+)(?: ?, ?([^()]*))?\)")
_FONT = re.compile(r"(?:^| )(0|[\d.]+(?:px|pt|r?em|%))(?: ?/ ?\S+)? (.+)")
_SHOWN_WHEN_WIDE = re.compile(r"\b(?:d-)?(?:sm|md|lg|xl)[-:](?:block|flex|inline|table|grid)")


@dataclass(frozen=True, slots=True)
class Look:
    """What an element hands down to those inside it. A colour is None where an absent stylesheet may set it."""

    colour: Colour | None = _BLACK
    background: Colour | None = _WHITE
    size: float = 16
    font: str = ""
    is_visible: bool = True
    variables: Declarations = field(default_factory=dict)

    @property
    def shows_text(self) -> bool:
        colour, behind = self.colour, self.background
        if colour and behind and max(abs(colour[at] - behind[at]) for at in range(3)) * colour[3] < _FAINT:
            return False
        return self.is_visible and self.size >= _SMALLEST_TEXT and not (colour and colour[3] < _FAINT)

    @property
    def may_be_white_on_white(self) -> bool:
        return self.background is None and self.colour is not None and min(self.colour) > 1 - _FAINT


def own_style(element: Element, declared: Declarations, around: Look) -> Declarations:
    """With what its attributes and well-known classes imply, and with variables filled in."""
    style: Declarations = {}
    classes = element.get("class", "")
    named = classes.lower().split()
    if any(element.get(name) is not None for name in ("hidden", "popover")) or (
        CLASSES["hidden"].intersection(named) and not _SHOWN_WHEN_WIDE.search(classes)
    ):
        style["display"] = "none"
    for kind, name, value in (
        ("struck", "text-decoration", "line-through"),
        ("bold", "font-weight", "bold"),
        ("raised", "vertical-align", "super"),
    ):
        if CLASSES[kind].intersection(named):
            style[name] = value
    for attribute, name in (("color", "color"), ("text", "color"), ("bgcolor", "background"), ("face", "font-family")):
        if stated := element.get(attribute, "").lower():
            style[name] = f"#{stated}" if re.fullmatch("[0-9a-f]{6}", stated) else stated
    if element.get("background"):
        style["background-image"] = "url()"
    known = ChainMap(declared, around.variables)
    return style | {
        name: _VARIABLE.sub(lambda use: known.get(use[1], use[2] or use[0]), value) for name, value in declared.items()
    }


def look_of(style: Declarations, around: Look, *, may_be_restyled: bool) -> Look:
    if may_be_restyled and (around.colour is _BLACK or around.background):
        around = replace(around, colour=None if around.colour is _BLACK else around.colour, background=None)
    if not style:
        return around
    font = _FONT.search(style.get("font", ""))
    colour = style.get("-webkit-text-fill-color", style.get("color", "inherit"))
    variables = {name: value for name, value in style.items() if name.startswith("--")}
    ink = around.colour if colour in ("inherit", "currentcolor") else _colour(colour)
    return Look(
        ink,
        ink if style.get("background") == "currentcolor" else _background(style, around.background),
        _size(style.get("font-size", font[1] if font else ""), around.size),
        style.get("font-family", font[2] if font else around.font).split(",")[0].strip("\"' "),
        {"hidden": False, "collapse": False, "visible": True}.get(style.get("visibility", ""), around.is_visible),
        around.variables | variables if variables else around.variables,
    )


def is_out_of_sight(style: Declarations) -> bool:
    """Whether it is hidden with all that it holds."""
    if style.get("display") == "none" or style.get("content-visibility") == "hidden" or style.get("mso-hide") == "all":
        return True
    if 0 < (pixels(style.get("zoom", ""), whole=1) or 0) < _FAINT or "0" in style.get("scale", "").split()[:2]:
        return True
    if _is_below(style.get("opacity", ""), _FAINT, whole=1) or _is_below(style.get("text-indent", ""), -_OFF_SCREEN):
        return True
    is_placed = style.get("position") in ("absolute", "fixed", "relative")
    offsets = ("margin-left", "margin-top", *(("left", "top", "right") if is_placed else ()))
    if any(_is_below(style.get(side, ""), -_OFF_SCREEN, whole=_OFF_SCREEN + 1) for side in offsets):
        return True
    if style.get("position") in ("absolute", "fixed") and any(
        _is_below(style.get(side, ""), -_OFF_SCREEN / 3) for side in ("left", "top")
    ):
        return True
    if is_placed and (pixels(style.get("left", "")) or 0) > 5 * _OFF_SCREEN:
        return True
    crops = any(style.get(name) in ("hidden", "clip") for name in ("overflow", "overflow-x", "overflow-y"))
    if crops and any(
        _is_below(style.get(side, ""), 2, whole=1_000) for side in ("height", "max-height", "width", "max-width")
    ):
        return True
    effects = " ".join(style.get(name, "") for name in ("clip", "clip-path", "transform", "filter"))
    return bool(
        re.search(r"rect\((?:[01](?:px)?[, ]*){4}\)|inset\((?:50|100)%\)|(?:scale[xy]?|opacity|circle)\(0\)", effects)
        or re.search(r"translate[xy]?\(-\d{4,}px", effects)
    )


def covers_parent(style: Declarations) -> bool:
    if style.get("position") != "absolute" or "opacity" in style or style.get("z-index", "").startswith("-"):
        return False
    is_pinned = style.get("inset") == "0" or all(style.get(side) == "0" for side in ("top", "right", "bottom", "left"))
    fills = is_pinned or style.get("width") == style.get("height") == "100%"
    return fills and _background(style, None) is not None and not is_out_of_sight(style)


def shift(style: Declarations) -> str:
    """The tag, sup or sub, that sets inline text as this does. Else empty."""
    align = style.get("vertical-align", "")
    is_small = (
        style.get("font-size") in ("smaller", "x-small", "xx-small") or _size(style.get("font-size", ""), 16) < 14
    )
    rise = pixels(align) or 0
    if style.get("position") == "relative":
        rise += (pixels(style.get("bottom", "")) or 0) - (pixels(style.get("top", "")) or 0)
    variant = style.get("font-variant-position", style.get("font-variant", ""))
    least = 2 if is_small else 4
    if "super" in (align, variant) or rise >= least or (is_small and align in ("top", "text-top")):
        return "sup"
    return "sub" if "sub" in (align, variant) or (is_small and rise <= -least) else ""


def _is_below(value: str, limit: float, *, whole: float = 16) -> bool:
    length = pixels(value, whole=whole) if value else None
    return length is not None and length < limit


def _size(value: str, around: float) -> float:
    size = pixels(value, whole=around)
    if size is None:
        return around if value in ("", "inherit", "smaller", "larger") else 16
    return size * around / 16 if value.endswith("em") and not value.endswith("rem") else size


def _background(style: Declarations, behind: Colour | None) -> Colour | None:
    value = style.get("background", "none")
    if "(" in style.get("background-image", ""):
        return None
    colour = (0, 0, 0, 0) if value in ("none", "inherit") else _colour(value)
    return behind if colour and not colour[3] else colour if colour and colour[3] == 1 else None


@lru_cache(maxsize=1_024)
def _colour(value: str) -> Colour | None:
    colour = color4.parse_color(value[:100])
    if isinstance(colour, color4.Color) and colour.space in ("lab", "lch", "oklab", "oklch"):
        lightness, *hue = (part or 0.0 for part in colour.to("lab").coordinates)
        grey = lightness / 100  # Near enough, and the library converts no other colour of these spaces.
        return (grey, grey, grey, colour.alpha) if max(map(abs, hue)) < 3 else None
    if not isinstance(colour, color4.Color) or colour.space not in ("srgb", "hsl", "hwb"):
        return None
    red, green, blue = (part or 0.0 for part in colour.to("srgb").coordinates)
    return red, green, blue, colour.alpha
