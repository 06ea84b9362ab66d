"""The text, paths and pictures that a page draws, as PDFium lists them."""

from collections.abc import Iterator
from ctypes import c_float, c_int
from dataclasses import dataclass
from typing import Any

import pypdfium2.raw as raw
from pypdfium2 import PdfMatrix, PdfPage

from engine.documents.geometry import Point, Rect, through

Handle = Any  # A pointer into PDFium.

TEXT, PATH, IMAGE = raw.FPDF_PAGEOBJ_TEXT, raw.FPDF_PAGEOBJ_PATH, raw.FPDF_PAGEOBJ_IMAGE


@dataclass(frozen=True, slots=True, eq=False)
class Drawn(Rect):
    kind: int
    handle: Handle
    matrix: PdfMatrix  # From its own coordinates to ours.
    mark: int  # Its number among the page's tags, or -1.


@dataclass(frozen=True, slots=True)
class Stroke:
    """A part of a path that is drawn without lifting the pen."""

    points: list[Point]
    is_curved: bool
    is_filled: bool


def to_view(page: PdfPage) -> PdfMatrix:
    """From the page's coordinates to ours."""
    left, bottom, right, top = page.get_bbox()
    return {
        0: PdfMatrix(1, 0, 0, -1, -left, top),
        90: PdfMatrix(0, 1, 1, 0, -bottom, -left),
        180: PdfMatrix(-1, 0, 0, 1, right, -bottom),
        270: PdfMatrix(0, -1, -1, 0, top, right),
    }[page.get_rotation()]


def objects_of(page: PdfPage) -> list[Drawn]:
    handles = [raw.FPDFPage_GetObject(page.raw, number) for number in range(raw.FPDFPage_CountObjects(page.raw))]
    return list(_objects(handles, to_view(page), -1))


def _objects(handles: list[Handle], outer: PdfMatrix, outer_mark: int) -> Iterator[Drawn]:
    left, bottom, right, top = c_float(), c_float(), c_float(), c_float()
    own = raw.FS_MATRIX()
    for handle in handles:
        kind = raw.FPDFPageObj_GetType(handle)
        if not raw.FPDFPageObj_GetMatrix(handle, own):
            continue
        matrix = PdfMatrix.from_raw(own).multiply(outer)
        mark = outer_mark if outer_mark >= 0 else raw.FPDFPageObj_GetMarkedContentID(handle)
        if kind == raw.FPDF_PAGEOBJ_FORM:
            count = raw.FPDFFormObj_CountObjects(handle)
            yield from _objects([raw.FPDFFormObj_GetObject(handle, number) for number in range(count)], matrix, mark)
        elif raw.FPDFPageObj_GetBounds(handle, left, bottom, right, top):
            box = Rect(*outer.on_rect(left.value, bottom.value, right.value, top.value))
            yield Drawn(*box.sides, kind, handle, matrix, mark)


def strokes_of(path: Drawn) -> list[Stroke]:
    filled, stroked, x, y = c_int(), c_int(), c_float(), c_float()
    raw.FPDFPath_GetDrawMode(path.handle, filled, stroked)
    parts: list[list[tuple[int, Point]]] = []
    for number in range(raw.FPDFPath_CountSegments(path.handle)):
        segment = raw.FPDFPath_GetPathSegment(path.handle, number)
        kind = raw.FPDFPathSegment_GetType(segment)
        raw.FPDFPathSegment_GetPoint(segment, x, y)
        if kind == raw.FPDF_SEGMENT_MOVETO or not parts:
            parts.append([])
        parts[-1].append((kind, path.matrix.on_point(x.value, y.value)))
    return [
        Stroke(
            [point for _, point in part], any(kind == raw.FPDF_SEGMENT_BEZIERTO for kind, _ in part), filled.value > 0
        )
        for part in parts
        if len(part) > 1
    ]


def crossed_out(page: PdfPage) -> list[Rect]:
    """The places that StrikeOut annotations mark."""
    view, places = to_view(page), []
    for note in _annotations(page):
        if raw.FPDFAnnot_GetSubtype(note) == raw.FPDF_ANNOT_STRIKEOUT:
            quad, box = raw.FS_QUADPOINTSF(), raw.FS_RECTF()
            count = raw.FPDFAnnot_CountAttachmentPoints(note)
            for number in range(count):
                raw.FPDFAnnot_GetAttachmentPoints(note, number, quad)
                corners = (quad.x1, quad.y1), (quad.x2, quad.y2), (quad.x3, quad.y3), (quad.x4, quad.y4)
                places.append(through(view.on_point(*corner) for corner in corners))
            if not count and raw.FPDFAnnot_GetRect(note, box):
                places.append(Rect(*view.on_rect(box.left, box.bottom, box.right, box.top)))
    return places


def links(page: PdfPage) -> list[Rect]:
    view, box = to_view(page), raw.FS_RECTF()
    return [
        Rect(*view.on_rect(box.left, box.bottom, box.right, box.top))
        for note in _annotations(page)
        if raw.FPDFAnnot_GetSubtype(note) == raw.FPDF_ANNOT_LINK and raw.FPDFAnnot_GetRect(note, box)
    ]


def has_unshown_note(page: PdfPage) -> bool:
    """Typed notes and lines that come without a drawing of their own are shown by some viewers, but not by PDFium."""
    kinds = (raw.FPDF_ANNOT_FREETEXT, raw.FPDF_ANNOT_LINE)
    return any(
        raw.FPDFAnnot_GetSubtype(note) in kinds and not raw.FPDFAnnot_HasKey(note, b"AP") for note in _annotations(page)
    )


def merge_annotations(page: PdfPage) -> bool:
    """Make stamps, typed notes and filled fields part of the page. If so, it must be loaded again."""
    plain = (raw.FPDF_ANNOT_LINK, raw.FPDF_ANNOT_POPUP, raw.FPDF_ANNOT_TEXT, raw.FPDF_ANNOT_HIGHLIGHT)
    if all(raw.FPDFAnnot_GetSubtype(note) in plain for note in _annotations(page)):
        return False
    page.render(scale=0.05).close()  # PDFium draws up the annotations' appearances when it first shows them.
    return bool(raw.FPDFPage_Flatten(page.raw, raw.FLAT_NORMALDISPLAY) == raw.FLATTEN_SUCCESS)


def _annotations(page: PdfPage) -> Iterator[Handle]:
    for number in range(raw.FPDFPage_GetAnnotCount(page.raw)):
        note = raw.FPDFPage_GetAnnot(page.raw, number)
        try:
            yield note
        finally:
            raw.FPDFPage_CloseAnnot(note)
