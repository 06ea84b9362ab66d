"""What is on each page: loose text, and tables drawn with rules."""

import re
from collections import Counter, defaultdict
from dataclasses import dataclass, replace
from statistics import median

from pdfplumber.page import Page as PdfPage
from pdfplumber.table import merge_edges
from pdfplumber.utils.geometry import obj_to_edges

from engine.documents.pdf.pieces import Piece, Shape, joined, pieces_of, rows_of

_THICKEST_RULE = 3.5
_MARGIN = 0.12  # The share of a page's height, at each end, in which running text may lie.
_MAX_LINES_ACROSS = 8
_PAGE_NUMBER = re.compile(r"[-– ]*(?:page )?\d{1,4}(?: ?(?:of|/) ?\d{1,4})?[-– ]*", re.IGNORECASE)


@dataclass(frozen=True, slots=True)
class RuledCell:
    pieces: tuple[Piece, ...]
    width: float
    rows: int
    columns: int


@dataclass(frozen=True, slots=True)
class RuledTable:
    rows: tuple[tuple[RuledCell, ...], ...]
    place: Piece  # Without text; it stands for the table while the reading order is found.


@dataclass(frozen=True, slots=True)
class Page:
    number: int
    width: float
    height: float
    pieces: tuple[Piece, ...]
    tables: tuple[RuledTable, ...]
    is_scan: bool


def read_page(page: PdfPage) -> Page:
    glyphs = [
        glyph for glyph in page.chars if glyph["upright"] and abs(glyph["matrix"][1]) < 0.1 * abs(glyph["matrix"][0])
    ]
    shapes = [*page.lines, *page.rects, *page.curves]
    rules = [shape for shape in shapes if _is_rule(shape)]
    glyphs += _drawn_bullets(shapes, glyphs)
    tables = []
    for cells in _ruled_cells(page, rules):
        if table := _table(cells, glyphs):
            tables.append(table)
            place = table.place
            glyphs = [
                glyph for glyph in glyphs if not _is_in(glyph, (place.left, place.top, place.right, place.bottom))
            ]
    pieces = pieces_of(glyphs, [rule for rule in rules if rule["height"] < 1.5])
    pictured = sum(image["width"] * image["height"] for image in page.images)
    is_scan = len(page.chars) < 50 and pictured > page.width * page.height / 2
    result = Page(page.page_number, page.width, page.height, tuple(pieces), tuple(tables), is_scan)
    page.close()
    return result


def _is_rule(shape: Shape) -> bool:
    thin, long = sorted((shape["width"], shape["height"]))
    colour = shape["stroking_color" if shape["stroke"] else "non_stroking_color"]
    is_white = colour in (1, (1,), (1, 1, 1), (0, 0, 0, 0))
    return long > 5 and not is_white and (thin < _THICKEST_RULE or (shape["stroke"] and shape["object_type"] == "rect"))


def _drawn_bullets(shapes: list[Shape], glyphs: list[Shape]) -> list[Shape]:
    """Browsers draw a bullet as a small disc or square, just before the item's first letter."""
    bullets = []
    for shape in shapes:
        if 2 < shape["width"] < 7 and abs(shape["width"] - shape["height"]) < 0.6:
            level = (glyph for glyph in glyphs if glyph["top"] < shape["top"] + shape["height"] / 2 < glyph["bottom"])
            if first := next((glyph for glyph in level if 0 < glyph["x0"] - shape["x1"] < 2 * glyph["size"]), None):
                bullets.append({**first, "text": "•", "fontname": "", "x0": shape["x0"], "x1": shape["x1"]})
    return bullets


def _ruled_cells(page: PdfPage, rules: list[Shape]) -> list[list[tuple[float, float, float, float]]]:
    straight = [edge for rule in rules for edge in obj_to_edges(rule) if edge["orientation"]]
    edges = merge_edges(straight, *[_THICKEST_RULE] * 4)
    upright = [edge for edge in edges if edge["orientation"] == "v" and edge["height"] > 5]
    level = [edge for edge in edges if edge["orientation"] == "h" and edge["width"] > 5]
    # A row that is cut by the end of a page has no rule on that side.
    ends = defaultdict(list)
    for edge in upright:
        ends[round(edge["top"])].append(edge["x0"])
        ends[round(edge["bottom"])].append(edge["x0"])
    for y in {min(ends), max(ends)} if ends else ():
        left, right = min(ends[y]), max(ends[y])
        level.append(
            {"object_type": "line", "x0": left, "x1": right, "top": y, "bottom": y, "width": right - left, "height": 0}
        )
    if len(upright) < 2 or len(level) < 2:
        return []
    settings = {
        "vertical_strategy": "explicit",
        "horizontal_strategy": "explicit",
        "explicit_vertical_lines": upright,
        "explicit_horizontal_lines": level,
    }
    return [table.cells for table in page.find_tables(settings)]


def _is_in(glyph: Shape, box: tuple[float, float, float, float]) -> bool:
    left, top, right, bottom = box
    return bool(
        left <= (glyph["x0"] + glyph["x1"]) / 2 < right and top <= (glyph["top"] + glyph["bottom"]) / 2 < bottom
    )


def _table(cells: list[tuple[float, float, float, float]], glyphs: list[Shape]) -> RuledTable | None:
    """None for a frame around ordinary text."""
    xs = sorted({x for cell in cells for x in (cell[0], cell[2])})
    ys = sorted({y for cell in cells for y in (cell[1], cell[3])})
    rows = []
    for number, y in enumerate(ys[:-1]):
        starting = sorted(cell for cell in cells if cell[1] == y)
        band = (xs[0], y, xs[-1], max((cell[3] for cell in starting), default=y))
        near = [glyph for glyph in glyphs if _is_in(glyph, band)]
        row = []
        for cell in starting:
            pieces = tuple(pieces_of(glyph for glyph in near if _is_in(glyph, cell)))
            columns = xs.index(cell[2]) - xs.index(cell[0])
            if columns == len(xs) - 1 and len(pieces) > _MAX_LINES_ACROSS:
                return None
            row.append(RuledCell(pieces, cell[2] - cell[0], ys.index(cell[3]) - number, columns))
        rows.append(tuple(row))
    if len(xs) < 3 or not any(len(row) > 1 and any(cell.pieces for cell in row) for row in rows):
        return None
    return RuledTable(tuple(rows), Piece((), xs[0], xs[-1], ys[0], ys[-1], 0))


def without_running_text(pages: list[Page]) -> list[Page]:
    """Drop page numbers, and what stands apart at the same edge of half the pages or more."""
    candidates = [_at_the_edges(page) for page in pages]
    seen = Counter(
        key for page, rows in zip(pages, candidates, strict=True) for row in rows for key in _keys(joined(row), page)
    )
    result = []
    for page, rows in zip(pages, candidates, strict=True):
        running = {
            piece
            for row in rows
            if _is_marginal(joined(row), page)
            or any(seen[key] >= max(2, (len(pages) - 1) // 2) for key in _keys(joined(row), page))
            for piece in row
        }
        result.append(replace(page, pieces=tuple(piece for piece in page.pieces if piece not in running)))
    return result


def _is_marginal(line: Piece, page: Page) -> bool:
    """What a single page can show: its own number, or small type above where text begins."""
    is_numbered = _PAGE_NUMBER.fullmatch(line.text) or re.search(rf"(?i)\bpage {page.number}(?: of \d+)?$", line.text)
    is_small = line.size < median(piece.size for piece in page.pieces)
    return bool(is_numbered) or (is_small and line.bottom < page.height * _MARGIN * 0.6)


def _at_the_edges(page: Page) -> list[list[Piece]]:
    rows = rows_of([*page.pieces, *(table.place for table in page.tables)])
    found = []
    for inwards in (rows[:4], rows[:-5:-1]):
        for count, (row, inner) in enumerate(zip(inwards, inwards[1:], strict=False), 1):
            first = row[0]
            if not first.runs or (first.bottom > page.height * _MARGIN and first.top < page.height * (1 - _MARGIN)):
                break
            if max(inner[0].top - first.bottom, first.top - inner[0].bottom) > first.size * 0.6:
                found += [each for each in inwards[:count] if each not in found]
    return found


def _keys(line: Piece, page: Page) -> set[tuple[int, str]]:
    """Its text, and its text with any one number counted from the page's own, so that only page numbers may vary."""
    text = " ".join(line.text.split())
    counted = (
        f"{text[: match.start()]}<{int(match[0]) - page.number}>{text[match.end() :]}"
        for match in re.finditer(r"(?<!\d)\d{1,4}(?!\d| ?(?:m[gl]|mcg|tablet))", text, re.IGNORECASE)
    )
    return {(round(line.top / 6), each) for each in (text, *counted)}
