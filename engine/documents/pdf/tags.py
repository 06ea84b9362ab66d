"""What a tagged PDF says about each bit of a page's text."""

from ctypes import c_float, create_string_buffer
from dataclasses import dataclass, replace
from itertools import count

import pypdfium2.raw as raw
from pypdfium2 import PdfPage

from engine.documents.files import MAX_NESTING
from engine.documents.pdf.objects import Handle

_HEADINGS = {f"H{level}": level for level in range(1, 7)}
_BLOCKS = {"P", "LI", "TD", "TH", "Caption", "TOCI", "H", *_HEADINGS}


@dataclass(frozen=True, slots=True)
class Tag:
    """Numbers name the elements that the text is in; 0 is none."""

    block: int = 0
    table: int = 0
    row: int = 0
    cell: int = 0
    row_span: int = 1
    heading: int = 0  # Its level.
    in_contents: bool = False


UNTAGGED = Tag()


def tags_of(page: PdfPage) -> dict[int, Tag]:
    tags: dict[int, Tag] = {}
    numbers = count(1)

    def visit(element: Handle, outer: Tag, outer_kind: str, depth: int) -> None:
        buffer = create_string_buffer(64)
        raw.FPDF_StructElement_GetType(element, buffer, len(buffer))
        kind = buffer.raw.decode("utf-16-le", "replace").rstrip("\0")
        tag = outer if (outer_kind, kind) == ("LI", "P") else _inside(outer, kind, next(numbers), element)
        for number in range(raw.FPDF_StructElement_CountChildren(element) if depth < MAX_NESTING else 0):
            if child := raw.FPDF_StructElement_GetChildAtIndex(element, number):
                visit(child, tag, kind, depth + 1)
            elif (mark := raw.FPDF_StructElement_GetChildMarkedContentID(element, number)) >= 0:
                tags[mark] = tag

    if tree := raw.FPDF_StructTree_GetForPage(page.raw):
        for number in range(raw.FPDF_StructTree_CountChildren(tree)):
            if root := raw.FPDF_StructTree_GetChildAtIndex(tree, number):
                visit(root, UNTAGGED, "", 0)
        raw.FPDF_StructTree_Close(tree)
    return tags


def _inside(tag: Tag, kind: str, number: int, element: Handle) -> Tag:
    if kind in _BLOCKS:
        tag = replace(tag, block=number, heading=_HEADINGS.get(kind, 0))
    match kind:
        case "Table":
            return replace(tag, table=number, row=0, cell=0)
        case "TR":
            return replace(tag, row=number)
        case "TD" | "TH":
            return replace(tag, cell=number, row_span=_row_span(element))
        case "TOCI":
            return replace(tag, in_contents=True)
    return tag


def _row_span(cell: Handle) -> int:
    span = c_float(1)
    for number in range(raw.FPDF_StructElement_GetAttributeCount(cell)):
        attributes = raw.FPDF_StructElement_GetAttributeAtIndex(cell, number)
        if value := raw.FPDF_StructElement_Attr_GetValue(attributes, b"RowSpan"):
            raw.FPDF_StructElement_Attr_GetNumberValue(value, span)
    return max(int(span.value), 1)
