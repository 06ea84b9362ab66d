"""Find flowcharts, graphs and pictures. Their words mean nothing without their arrows and axes."""

import re
from collections import Counter

from engine.documents.geometry import Rect, around, clusters
from engine.documents.pdf.columns import is_prose
from engine.documents.pdf.pages import Page
from engine.documents.pdf.pieces import Piece
from engine.documents.pdf.words import CAPTION, has_word

_REACH = 12  # How far apart the parts of one figure may lie.
_ARROWS = re.compile("[←-⇿➔-➿⬅-⬇▲▼\U0001f800-\U0001f8ff\ufffd]+")


def take_figures(page: Page, body_size: float) -> list[Rect]:
    """Take the figures' text and shapes off the page, warn of them, and return the places that they leave."""
    shapes = page.shapes
    arrows = [piece for piece in page.pieces if _ARROWS.fullmatch(piece.text)]
    small_pictures = [picture for picture in shapes.pictures if picture.area < page.area.area * 0.02]
    parts = [*shapes.boxes, *shapes.others, *shapes.dots, *shapes.level, *shapes.upright, *arrows, *small_pictures]
    places = []
    for group in clusters([part for part in parts if part.area < page.area.area * 0.6], _REACH):
        members, area = set(group), around(group)
        if area.width < 40 or area.height < 25:
            continue
        caption = _caption(area, page.pieces)
        if chart := _flowchart(page, members, [*arrows, *small_pictures]):
            area = chart
        elif not _is_graph(page, members, area, caption):
            continue
        drawing = chart or _drawing(page, members, caption) or area
        area = _take(page, _up_to_its_caption(area, caption, page.pieces), drawing, body_size, is_chart=bool(chart))
        page.warn(
            "flowchart" if chart or has_word(caption, "flowchart") else "picture",
            caption or _text_above(area, page.pieces),
        )
        places.append(area)
    return places


def take_pictures(pages: list[Page], body_size: float) -> None:
    """Warn of them, and take their labels. Logos, backdrops and a cover's art hold no content."""
    seen = Counter(_key(picture) for page in pages for picture in page.shapes.pictures)
    for page in pages[len(pages) > 8 :]:
        for tiles in clusters(
            [each for each in page.shapes.pictures if seen[_key(each)] < min(3, max(len(pages), 2))], 1
        ):
            picture = around(tiles)
            is_at_edge = picture.bottom < page.area.height * 0.12 or picture.top > page.area.height * 0.9
            labels = [piece for piece in page.pieces if picture.holds(piece)]
            is_backdrop = sum(len(piece.text) for piece in labels) > 100 or any(
                piece.size > body_size * 1.4 or piece.text.endswith(".") for piece in labels
            )
            is_icon = (
                picture.width < 60 or picture.height < 9 or (picture.width < 100 and picture.height > picture.width / 2)
            )
            if not (is_at_edge or is_backdrop or is_icon):
                page.pieces = [piece for piece in page.pieces if piece not in labels]
                caption = _caption(picture, page.pieces)
                page.warn(
                    "flowchart" if has_word(caption, "flowchart") else "picture",
                    caption or _text_above(picture, page.pieces),
                )


def _key(picture: Rect) -> tuple[int, ...]:
    return round(picture.top), round(picture.width), round(picture.height)


def _flowchart(page: Page, members: set[Rect], signs: list[Rect]) -> Rect | None:
    """Boxes of text with arrows or lines between them."""
    shapes = page.shapes
    words = [piece for piece in page.pieces if piece not in members]
    closed = [
        shape for shape in (*shapes.boxes, *shapes.others) if shape in members and shape.width > 20 and shape.height > 9
    ]
    filled = [shape for shape in closed if any(shape.holds(piece) and shape.encloses(piece, 8) for piece in words)]
    nodes = [
        shape
        for shape in filled
        if not any(shape.encloses(other) and other.area < shape.area * 0.8 for other in filled)
    ]
    if len(nodes) < 2:
        return None

    def is_link(shape: Rect) -> bool:
        return shape in members and shape not in filled and not any(node.holds(shape) for node in nodes)

    heads = [shape for shape in (*shapes.others, *shapes.dots, *signs) if is_link(shape)]
    lines = [line for line in (*shapes.upright, *shapes.level) if is_link(line) and _leaves_a_box(line, nodes)]
    block_arrows = [
        node for node in nodes if node in shapes.others and sum(node.is_near(other, 3) for other in nodes) > 2
    ]
    links = [*heads, *lines, *block_arrows]
    for chart in clusters(
        [
            *nodes,
            *links,
            *(
                line
                for line in (*shapes.upright, *shapes.level)
                if line in members and any(line.is_near(link, 2) for link in links)
            ),
        ],
        _REACH,
    ):
        boxes = [part for part in chart if part in nodes]
        area = around(chart)
        text = [piece for piece in words if area.holds(piece)]
        boxed = sum(len(piece.text) for piece in text if any(box.holds(piece) for box in boxes))
        between = [link for link in links if link in chart and boxes and around(boxes).holds(link)]
        if (
            len(clusters(boxes, 2)) + len(block_arrows) > 1
            and between
            and boxed > sum(len(piece.text) for piece in text) * 0.5
        ):
            return area
    return None


def _leaves_a_box(line: Rect, nodes: list[Rect]) -> bool:
    """It starts from the side of a box, away from its corners, and runs along none."""
    is_upright = line.height > line.width
    shared = [
        (line.shared_height(node) if is_upright else line.shared_width(node), node)
        for node in nodes
        if node.is_near(line, 5)
    ]
    middles = [
        node.left + 6 < line.x < node.right - 6 if is_upright else node.top + 4 < line.y < node.bottom - 4
        for _, node in shared
    ]
    length = max(line.width, line.height)
    return any(middles) and all(along < 4 for along, _ in shared) and (is_upright or length < 200)


def _is_graph(page: Page, members: set[Rect], area: Rect, caption: str) -> bool:
    inside = [piece for piece in page.pieces if area.holds(piece)]
    has_prose = sum(len(piece.text) for piece in inside if len(piece.text) > 45) > 250
    drawn = [shape for shape in (*page.shapes.others, *page.shapes.dots) if shape in members]
    bars = [box for box in page.shapes.boxes if box in members and not any(box.holds(piece) for piece in inside)]
    if caption:
        return len(drawn) + sum(min(bar.width, bar.height) > 4 for bar in bars) > (7 if has_prose else 1)
    is_large = area.area > page.area.area * 0.06 and page.area.encloses(area, -15)
    return (
        is_large
        and not has_prose
        and len(drawn) > max(30, len(inside))
        and not any(piece.size > 15 for piece in inside)
    )


def _caption(area: Rect, pieces: list[Piece]) -> str:
    near = [piece for piece in pieces if area.shared_width(piece) > -40 and area.shared_height(piece) > -70]
    captions = [(piece, match) for piece in near if (match := CAPTION.match(piece.text))]
    piece, match = min(
        captions,
        key=lambda each: min(abs(each[0].y - area.top), abs(each[0].y - area.bottom) + 10),
        default=(None, None),
    )
    return piece.text if piece and match and match["figure"] else ""


def _up_to_its_caption(area: Rect, caption: str, pieces: list[Piece]) -> Rect:
    above = [piece for piece in pieces if piece.text == caption and piece.bottom < area.top]
    return (
        Rect(area.left, min(area.top, above[0].bottom + above[0].size * 1.4), area.right, area.bottom)
        if above
        else area
    )


def _text_above(area: Rect, pieces: list[Piece]) -> str:
    above = [piece for piece in pieces if piece.bottom < area.top + 3 and len(piece.text) > 3]
    return f'under "{max(above, key=lambda piece: piece.bottom).text[:60]}"' if above else ""


def _drawing(page: Page, members: set[Rect], caption: str) -> Rect | None:
    """Without white backdrops, whose edges cannot be seen, and without a frame that also holds the caption."""
    shapes = page.shapes
    titles = [piece for piece in page.pieces if piece.text == caption]
    frames = [box for box in shapes.boxes if any(map(box.holds, titles))]
    rules = [
        rule
        for rule in (*shapes.level, *shapes.upright)
        if not any(frame.encloses(rule) and not frame.encloses(rule, -2) for frame in frames)
    ]
    seen = [shape for shape in (*rules, *shapes.others, *shapes.dots, *shapes.pictures) if shape in members]
    return around(seen) if seen else None


def _passages(pieces: list[Piece], smallest: float) -> list[list[Piece]]:
    """Running text and sentences, unlike labels."""
    level = [piece for piece in pieces if not piece.is_turned and piece.size > smallest]
    groups = [sorted(group, key=lambda piece: piece.top) for group in clusters(level, smallest)]
    return [
        group
        for group in groups
        if is_prose(group) or any(each.text.count(" ") > 2 and each.text[-1] == "." for each in group)
    ]


def _take(page: Page, area: Rect, drawing: Rect, body_size: float, *, is_chart: bool) -> Rect:
    """With the labels and the key around it, but without the running text beside what is drawn."""
    passages = _passages(page.pieces, body_size * (0.95 if is_chart else 0.7))  # A chart's steps may lack boxes.
    spared = {piece for passage in passages if not any(map(drawing.holds, passage)) for piece in passage}
    if any(map(area.holds, spared)):
        area = drawing
    rest = [piece for piece in page.pieces if not area.holds(piece) or CAPTION.match(piece.text)]
    captions = [piece for piece in rest if CAPTION.match(piece.text)]

    def is_label(piece: Piece) -> bool:
        is_in_caption = any(
            piece.is_near(caption, piece.size * 2) and abs(piece.size - caption.size) < 0.5 for caption in captions
        )
        is_short = len(piece.text) < (55 if piece.size < body_size * 0.9 else 6) and not piece.text.endswith(".")
        is_text = is_in_caption or piece in spared
        return (piece.is_turned or is_short) and not is_text and piece.size < body_size * 1.2

    reach = area
    while labels := [piece for piece in rest if piece.is_near(reach, _REACH * 2.5) and is_label(piece)]:
        reach = around([reach, *labels])
        rest = [piece for piece in rest if piece not in labels]
    page.pieces = rest
    lost = [piece for passage in passages for piece in passage if piece not in rest]
    if lost and not is_chart:
        page.warn("structure", f'text within a figure is left out: "{lost[0].text[:40]}"')
    for shapes in vars(page.shapes).values():
        shapes[:] = [shape for shape in shapes if not reach.encloses(shape, 3)]
    return area
