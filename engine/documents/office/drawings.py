"""Pictures, charts and shapes, which Word and Excel draw in the same way."""

from collections.abc import Iterator

from lxml import etree

from engine.documents.markup import Element
from engine.documents.office.package import whole_number

_UNITS_IN_A_PIXEL = 9_525
_NAMES = {"chart": "a chart", "relIds": "a SmartArt diagram", "OLEObject": "an embedded object"}
FLOWCHART = "a flowchart of shapes"


def is_hidden(drawing: Element) -> bool:
    properties = next(drawing.iter("docPr", "cNvPr"), None)
    return properties is not None and properties.get("hidden") in ("1", "true")


def pictures(drawing: Element) -> Iterator[Element]:
    """An HTML image for what cannot be read in a drawing, so that it is reported as any other picture is."""
    properties = next(drawing.iter("docPr", "cNvPr", "shape"), drawing)
    said = properties.get("descr") or properties.get("title") or properties.get("alt") or ""
    if (content := next(drawing.iter(*_NAMES), None)) is not None:
        yield etree.Element("img", alt=f"{_NAMES[str(content.tag)]}: {said}".removesuffix(": "))
    elif next(drawing.iter("pic", "imagedata"), None) is not None and not _is_ornament(drawing):
        image = etree.Element("img", alt=said, src=properties.get("name", ""))
        if (size := next((each for each in drawing.iter("extent", "ext") if each.get("cx")), None)) is not None:
            image.set("width", str(whole_number(size.get("cx")) // _UNITS_IN_A_PIXEL))
            image.set("height", str(whole_number(size.get("cy")) // _UNITS_IN_A_PIXEL))
        yield image


def has_arrow(drawing: Element) -> bool:
    """Arrows give the text in the boxes around them an order and conditions that reading does not recover."""
    ends = (each.get("type", "none") for each in drawing.iter("headEnd", "tailEnd"))
    old_ends = (each.get(end, "none") for each in drawing.iter("stroke") for end in ("startarrow", "endarrow"))
    shapes = (each.get("prst", "") for each in drawing.iter("prstGeom"))
    is_joined = next(drawing.iter("stCxn", "endCxn"), None) is not None
    is_shaped = any("Arrow" in shape or shape == "flowChartDecision" for shape in shapes)
    return is_joined or is_shaped or any(end != "none" for end in (*ends, *old_ends))


def flowchart() -> Element:
    return etree.Element("img", alt=FLOWCHART)


def _is_ornament(drawing: Element) -> bool:
    return any(each.get("val") in ("1", "true") for each in drawing.iter("decorative"))
