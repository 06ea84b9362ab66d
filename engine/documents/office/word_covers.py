"""Mark the paragraphs of a Word file that a shape or a picture in front of them may cover."""

import re
from bisect import bisect_left, bisect_right
from collections.abc import Iterator
from itertools import islice

from engine.documents.geometry import Rect, around
from engine.documents.markup import Element
from engine.documents.office import drawings
from engine.documents.office.shapes import Shape, ShapeReader, hides, turned, with_crosses
from engine.documents.office.word_floats import Float, floating_in, frame_of
from engine.documents.office.word_layout import Layout, Measures, Paper, Spot, paper_of
from engine.documents.office.word_runs import outermost
from engine.documents.office.word_styles import Styles, value_of
from engine.documents.pictures import may_hold_content
from engine.documents.symbols import COVERED

_ESTIMATES = (0, 0.25, 0.5, 0.75, 1)
_BODY = (0, 0, 0)  # Its layer: over what is behind the text, and under what is in front.
_WORD = re.compile(r"[^\W\d]{2,}")
_FLOWING = ("paragraph", "text", "line")  # A shape that is placed from one of these moves with the text.
_MAKES_ROOM = (
    "bodyPr[spAutoFit or normAutofit or @wrap = 'none' or @vert != 'horz' or @numCol > 1] | txbx[@id]"
    " | textbox[contains(@style, 'fit-shape') or contains(@style, 'next-textbox') or contains(@style, 'layout-flow')]"
)
_REACH = 50  # From the middle of a line to its edge, at most.
_LEAST_OVERLAP = 4
_NEAR_THE_EDGE = 18
_BOX_PADDING = (7.2, 3.6)


def mark_covered(document: Element, styles: Styles, reader: ShapeReader) -> None:
    """The layout is estimated in several ways, and what is covered in any of them is marked."""
    if next(document.iter("anchor", "pict", "object"), None) is None:
        return
    measures, covered = Measures(styles), set[Element]()
    for sections in _runs_of_pages(document):
        layouts = [Layout(measures, looseness, sections[0][1].height) for looseness in _ESTIMATES]
        papers: dict[Element, Paper] = {}
        for layout in layouts:
            top = 0.0
            for blocks, paper in sections:
                known = len(layout.spots)
                top = layout.set_blocks(blocks, 0, paper.column, top)
                papers.update(dict.fromkeys(islice(reversed(layout.spots), len(layout.spots) - known), paper))
        estimates = [list(_covered(layout, layouts, papers, reader)) for layout in layouts]
        for results in zip(*estimates, strict=True):
            found = [paragraphs for paragraphs, _ in results]
            if set.intersection(*found) or not any(has_benefit for _, has_benefit in results):
                covered.update(*found)
    for paragraph in covered:
        _mark(paragraph)


def _runs_of_pages(document: Element) -> list[list[tuple[list[Element], Paper]]]:
    """The sections, divided where one starts a new page."""
    runs: list[list[tuple[list[Element], Paper]]] = []
    blocks: list[Element] = []
    for block in (*outermost(document, "p", "tbl"), None):
        blocks += [] if block is None else [block]
        section = document.find("body/sectPr") if block is None else block.find("pPr/sectPr")
        if block is None or section is not None:
            if not runs or section is None or value_of(section, "type") != "continuous":
                runs.append([])
            runs[-1].append((blocks, paper_of(section)))
            blocks = []
    return runs


def _covered(
    layout: Layout, others: list[Layout], papers: dict[Element, Paper], reader: ShapeReader
) -> Iterator[tuple[set[Element], bool]]:
    """The paragraphs that each shape covers or cuts off, and whether they have the benefit of the doubt."""
    lines = [(line, paragraph, _BODY) for line, paragraph in layout.lines]
    placed = [
        (shape, floating, drawing)
        for drawing, spot in layout.spots.items()
        if (floating := floating_in(drawing))
        for shape in reader.shapes(floating.element, frame_of(floating, spot, papers[drawing], layout.page))
    ]
    for number, (shape, floating, drawing) in enumerate(placed):
        inside = list(_lines_in(shape, layout))
        lines += [(line, paragraph, (*floating.layer, number)) for line, paragraph in inside]
        yield {paragraph for line, paragraph in inside if _is_cut_off(line, shape, papers[drawing])}, True
    lines.sort(key=lambda each: each[0].y)
    middles = [line.y for line, _, _ in lines]
    for number, shape in enumerate(with_crosses([shape for shape, _, _ in placed])):
        if not (cover := shape.covers):
            yield set(), False
            continue
        _, floating, drawing = placed[number]
        paper, layer = papers[drawing], (*floating.layer, number)
        pages = {each.spots[drawing].column.top // each.page for each in others}
        is_lost = len(pages) > 1 or paper.columns > 1
        over_body = _on_the_body(cover, floating, layout.spots[drawing], paper, layout.page, is_lost=is_lost)
        span = around([cover, over_body or cover])
        near = lines[bisect_left(middles, span.top - _REACH) : bisect_right(middles, span.bottom + _REACH)]
        under = ((line, each, over_body if own == _BODY else cover) for line, each, own in near if own < layer)
        found = {paragraph for line, paragraph, area in under if area and hides(area, line)}
        yield found, _is_ornament(floating, shape, paper)


def _on_the_body(cover: Rect, floating: Float, spot: Spot, paper: Paper, page: float, *, is_lost: bool) -> Rect | None:
    """Where it may lie among the body's lines. `is_lost` if its anchor could be anywhere on its page."""
    if floating.is_wrapped:
        return None
    left, top, right, bottom = cover.sides
    if floating.down.base not in _FLOWING:
        start = spot.column.top // page * page
        top, bottom = max(top, start), min(bottom, start + page)  # The margins hold none of the body.
        if is_lost and bottom - top > _LEAST_OVERLAP:
            whole, anchor = page * paper.columns, spot.column.top
            top, bottom = anchor - whole + (top - start), anchor + whole - (start + page - bottom)
    if paper.columns > 1 and not -paper.gap <= left < right <= paper.column + paper.gap:
        shift = (left + paper.gap) // (paper.column + paper.gap) * (paper.column + paper.gap)
        left, right = (left - shift, right - shift) if right - shift <= paper.column + paper.gap else (0, paper.column)
    return Rect(left, top, right, bottom)


def _lines_in(shape: Shape, outer: Layout) -> Iterator[tuple[Rect, Element]]:
    frame, (across, down) = shape.frame, _BOX_PADDING
    for box in outermost(shape.element, "txbxContent"):
        layout = Layout(outer.measures, outer.looseness, outer.page)
        height = layout.set_blocks(list(outermost(box, "p", "tbl")), frame.left + across, frame.right - across, 0)
        share = next(({"ctr": 0.5, "b": 1}.get(each.get("anchor", ""), 0) for each in shape.element.iter("bodyPr")), 0)
        top = frame.top + down + max(frame.height - 2 * down - height, 0) * share
        for line, paragraph in layout.lines:
            yield Rect(line.left, top + line.top, line.right, top + line.bottom), paragraph


def _is_cut_off(line: Rect, box: Shape, paper: Paper) -> bool:
    """By the edge of the paper, or by the foot of a box that neither grows nor runs on into another."""
    if line.left > paper.sheet.right or line.right < paper.sheet.left:
        return True
    return (
        line.top > box.frame.bottom > box.frame.top and not box.element.xpath(_MAKES_ROOM) and not turned(box.element)
    )


def _is_ornament(floating: Float, shape: Shape, paper: Paper) -> bool:
    """A logo or a rule, which is often set close beside the text."""
    if next(shape.element.iter("blip", "imagedata"), None) is None:
        return bool(shape.covers and not shape.covers.height)
    is_at_an_edge = shape.frame.left < -_NEAR_THE_EDGE or shape.frame.right > paper.width - _NEAR_THE_EDGE
    return is_at_an_edge or not may_hold_content(drawings.pictures(floating.element))


def _mark(paragraph: Element) -> None:
    """After a letter where there is one, so that a bullet, a step's number and a closing colon are still known."""
    texts = [text for run in outermost(paragraph, "r") for text in run.iterfind("t") if (text.text or "").strip()]
    for text in texts:
        if ends := [word.end() for word in _WORD.finditer(text.text or "")]:
            text.text = f"{(text.text or '')[: ends[-1]]}{COVERED}{(text.text or '')[ends[-1] :]}"
    if not any(COVERED in (text.text or "") for text in texts):
        for text in texts:
            text.text = f"{text.text}{COVERED}"
