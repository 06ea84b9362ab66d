"""Leave out the boxes of a flowchart: without the arrows, each would be quoted without its conditions."""

from collections.abc import Iterator

from lxml import etree

from engine.documents.markup import HEADINGS, Element, raw_text
from engine.documents.office.drawings import FLOWCHART

TEXT_BOX = "textbox"

_MOST_WORDS_BETWEEN = 60  # A chart's shapes may be anchored to any paragraph near it.


def remove_flowcharts(html: Element) -> None:
    """The text of other boxes joins the text around them."""
    for shapes in list(_neighbouring_shapes(html)):
        boxes = [shape for shape in shapes if shape.tag == TEXT_BOX]
        if 1 < len(boxes) < len(shapes):
            for box in boxes:
                box[:] = list(box.iter("img"))
    etree.strip_tags(html, TEXT_BOX)


def _neighbouring_shapes(html: Element) -> Iterator[list[Element]]:
    """Boxes and arrows, in groups that headings and prose divide."""
    shapes: list[Element] = []
    words = 0
    for element in html.iter(TEXT_BOX, "img", "p", "li", *HEADINGS):
        if element.tag == TEXT_BOX or element.get("alt") == FLOWCHART:
            shapes.append(element)
            words = 0
        elif shapes and next(element.iterancestors(TEXT_BOX), None) is None:
            words += len(raw_text(element).split())
            if element.tag in HEADINGS or words > _MOST_WORDS_BETWEEN:
                yield shapes
                shapes = []
    yield shapes
