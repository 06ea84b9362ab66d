"""How Word's text looks, once the document's defaults, its styles and the direct formatting are put together."""

from collections.abc import Iterator
from functools import cache

from engine.documents.markup import Element
from engine.documents.office.colours import is_colour

Properties = dict[str, str]  # By element and attribute, as "color.val"; an element without a value is "on".

_TOGGLES = ("b.val", "i.val", "strike.val", "vanish.val")
_HIDING = ("strike.val", "dstrike.val", "vanish.val")
_GROUPS = ("numPr", "textFill")
_OFF = ("0", "false", "off", "none")
_HIGHLIGHTS = {"white": "FFFFFF", "black": "000000"}


class Styles:
    def __init__(self, root: Element) -> None:
        self._styles = {style.get("styleId", ""): style for style in root.findall("style")}
        defaults = (name for name, style in self._styles.items() if style.get("default") in ("1", "true"))
        self._usual = next((name for name in defaults if self._styles[name].get("type") == "paragraph"), "")
        self._run_defaults = properties(root.find("docDefaults/rPrDefault/rPr"))
        self._paragraph_defaults = properties(root.find("docDefaults/pPrDefault/pPr"))
        self._inherited = cache(self._inherit)

    def names(self, style: str) -> list[str]:
        """A style's name, and those of the styles that it is based on."""
        return [value_of(each, "name").lower() for each in self._lineage(style)] or [style.lower()]

    def of_paragraph(self, paragraph: Element) -> Properties:
        direct = properties(paragraph.find("pPr"))
        style = direct.setdefault("pStyle.val", self._usual)
        table = next((value_of(each, "tblPr/tblStyle") for each in paragraph.iterancestors("tbl")), "")
        return self._inherited(style, "pPr") | direct | {"tblStyle.val": table}

    def under_paragraphs(self, paragraph: Properties) -> Properties:
        """What holds for a paragraph unless it or its own style says otherwise."""
        return self._paragraph_defaults | self._inherited(paragraph["tblStyle.val"], "pPr")

    def of_run(self, formatting: Element | None, paragraph: Properties) -> Properties:
        direct = properties(formatting)
        outer = self._inherited(paragraph["pStyle.val"], "rPr")
        inner = self._inherited(direct.get("rStyle.val", ""), "rPr")
        # Set by both styles, such a property is off again (ECMA-376, 17.7.3).
        toggled = {name: str(int(is_on(outer, name) != is_on(inner, name))) for name in _TOGGLES if name in inner}
        table = self._inherited(paragraph["tblStyle.val"], "rPr")
        return (
            self._run_defaults
            | {name: table[name] for name in _HIDING if name in table}
            | outer
            | inner
            | toggled
            | direct
        )

    def table_fills(self, style: str) -> dict[str, str]:
        """The shading that a table style gives to each region, such as "firstRow", and to "wholeTable"."""
        return {
            region.get("type", "") if region.tag == "tblStylePr" else "wholeTable": colour
            for each in reversed(list(self._lineage(style)))
            for region in (each, *each.findall("tblStylePr"))
            if (colour := fill(properties(region.find("tcPr"))) or fill(properties(region.find("tblPr"))))
        }

    def _inherit(self, style: str, kind: str) -> Properties:
        merged: Properties = {}
        for each in self._lineage(style):
            merged = properties(each.find(kind)) | merged
        return merged

    def _lineage(self, style: str) -> Iterator[Element]:
        seen = set()
        while style in self._styles and style not in seen:
            seen.add(style)
            yield self._styles[style]
            style = value_of(self._styles[style], "basedOn")


def properties(formatting: Element | None) -> Properties:
    found: Properties = {}
    for child in () if formatting is None else formatting:
        for element in child.iter() if child.tag in _GROUPS else (child,):
            found[f"{element.tag!s}.val"] = "on"
            found.update((f"{element.tag!s}.{name}", value) for name, value in element.items() if name[0] != "{")
    return found


def value_of(element: Element, path: str) -> str:
    child = element.find(path)
    return "" if child is None else child.get("val", "")


def is_on(look: Properties, name: str) -> bool:
    return look.get(name, "0") not in _OFF


def ink(look: Properties) -> str:
    """The colour of text. The automatic one turns white on dark shading, but not on a highlight."""
    if "gradFill.val" in look:
        return ""
    if look.get("schemeClr.val") == "bg1" and "lumMod.val" not in look:
        return _HIGHLIGHTS["white"]
    colour = look.get("srgbClr.val") or look.get("color.val", "")
    if is_colour(colour):
        return colour
    if look.get("color.themeColor") in ("background1", "light1") and "color.themeShade" not in look:
        return _HIGHLIGHTS["white"]
    return _HIGHLIGHTS["black"] if is_on(look, "highlight.val") else ""


def fill(look: Properties) -> str:
    """The colour that it puts behind text: empty if none, and a word if it is not one plain colour."""
    if is_on(look, "highlight.val"):
        return _HIGHLIGHTS.get(look["highlight.val"], "highlight")
    pattern, colour = look.get("shd.val", "nil"), look.get("shd.fill", "")
    if pattern in ("clear", "on"):
        return colour if is_colour(colour) else "theme" if "shd.themeFill" in look else ""
    return "" if pattern == "nil" else look.get("shd.color", "auto") if pattern == "solid" else "pattern"
