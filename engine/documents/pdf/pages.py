"""What a reader sees on one page: pieces of text, and shapes."""

from collections import Counter
from collections.abc import Iterator
from dataclasses import dataclass, replace

from pypdfium2 import PdfDocument, PdfPage

from engine.documents.geometry import Rect
from engine.documents.model import ReadingWarning, WarningKind
from engine.documents.pdf import objects
from engine.documents.pdf.glyphs import direction, is_invisible, is_seen, read_glyphs
from engine.documents.pdf.marks import apply_marks
from engine.documents.pdf.objects import Drawn
from engine.documents.pdf.pieces import Piece, pieces_of
from engine.documents.pdf.shapes import Shapes, read_shapes
from engine.documents.pdf.sight import Sight
from engine.documents.superscripts import settle

SCAN = "a scan or picture without text"
_LONGEST_LABELS = 300  # More sideways characters than this make a table or passage of their own.
_MAX_DETAIL = 80


@dataclass
class Page:
    """A page as it is held for reading. One that has text in two directions gives two."""

    number: int
    area: Rect
    pieces: list[Piece]
    shapes: Shapes
    warnings: list[ReadingWarning]

    def warn(self, kind: WarningKind, detail: str = "") -> None:
        warning = ReadingWarning(kind, settle(detail)[:_MAX_DETAIL], self.number)
        if warning not in self.warnings:
            self.warnings.append(warning)


def read_page(pdf: PdfDocument, number: int) -> list[Page]:
    page = pdf[number - 1]
    try:
        has_unshown_note, rotation = objects.has_unshown_note(page), page.get_rotation()
        struck = {turn: objects.crossed_out(_turned(page, turn)) for turn in (*range(0, 360, 90), rotation)}
        if objects.merge_annotations(page):
            page.close()
            page = pdf[number - 1]
        first, *others = _views(page, number, struck)
    finally:
        page.close()
    if has_unshown_note:
        first.warn("structure", "a note or line that was added to the page is not read")
    return [first, *others]


def _turned(page: PdfPage, rotation: int) -> PdfPage:
    page.set_rotation(rotation % 360)
    return page


def _views(page: PdfPage, number: int, struck: dict[int, list[Rect]]) -> Iterator[Page]:
    drawn, rotation = objects.objects_of(page), page.get_rotation()
    lengths: Counter[int] = Counter()
    for text in drawn:
        if text.kind == objects.TEXT and (turn := direction(text)) is not None:
            lengths[turn] += round(max(text.width, text.height) / max(min(text.width, text.height), 4)) + 1
    main, *others = [turn for turn, _ in lengths.most_common()] or [0]
    first = _view(_turned(page, rotation - main), number, struck, drawn if main == 0 else None)
    yield first
    if any(text.kind == objects.TEXT and direction(text) is None for text in drawn):
        first.warn("structure", "slanted text, such as a watermark, is not read")
    for turn in others:
        view = _view(_turned(page, rotation - turn), number, struck, None, has_pictures=False)
        length = sum(len(piece.text) for piece in view.pieces)
        if length > _LONGEST_LABELS or (
            length * 2 > sum(len(piece.text) for piece in first.pieces) and len(view.pieces) > 5
        ):
            yield view
        else:
            first.pieces += [_sideways(piece, (turn - main) % 360, view.area) for piece in view.pieces]


def _with_link(piece: Piece, links: list[Rect]) -> Piece:
    is_link = piece.style == {"underline"} and any(link.holds(piece) for link in links)
    return replace(piece, is_link=True) if is_link else piece


def _is_watermark(piece: Piece, pieces: list[Piece]) -> bool:
    return piece.size > 30 and any(
        other.size * 3 < piece.size and len(other.text) > 15 and piece.is_near(other, -4) for other in pieces
    )


def _sideways(piece: Piece, turn: int, area: Rect) -> Piece:
    """Where it lies once its page is turned clockwise."""
    left, top, right, bottom = piece.sides
    width, height = area.width, area.height
    for _ in range(turn // 90):
        left, top, right, bottom, width, height = height - bottom, left, height - top, right, height, width
    return replace(piece, left=left, top=top, right=right, bottom=bottom, is_turned=True)


def _view(
    page: PdfPage, number: int, struck: dict[int, list[Rect]], drawn: list[Drawn] | None, *, has_pictures: bool = True
) -> Page:
    """The text that is level as the page is now turned."""
    drawn = drawn or objects.objects_of(page)
    area = Rect(0, 0, *page.get_size())
    texts = [each for each in drawn if each.kind == objects.TEXT]
    level = [text for text in texts if direction(text) == 0 and area.is_near(text, 0)]
    sight = Sight(page, texts, level)
    seen = [text for text in level if is_seen(text, sight)]
    unseen = set(level).difference(seen)
    view = Page(number, area, [], read_shapes(drawn, sight, area), [])
    glyphs, hidden = read_glyphs(page, seen, sight)
    if not has_pictures:
        view.shapes.pictures.clear()
    elif len(glyphs) < 150 and sum(picture.area for picture in view.shapes.pictures) > area.area / 2:
        recognised = [text for text in level if text in unseen and is_invisible(text) and sight.has_detail(text)]
        if recognised:
            glyphs += read_glyphs(page, recognised, None)[0]
            unseen.clear()
            view.shapes = Shapes()
            view.warn("page", "a scan, read from its recognised (OCR) text; check every figure")
        elif not glyphs:
            view.shapes = Shapes()
            view.warn("page", SCAN)
    if apply_marks(glyphs, view.shapes, struck[page.get_rotation()]):
        view.warn("structure", "text that is struck out is left out")
    view.shapes.strikes += [Rect(*place.sides) for place in (*hidden, *unseen)]
    body = Rect(0, area.height * 0.07, area.width, area.height * 0.93)  # Lines that the margins cut are printed twice.
    if any(body.holds(place) for place in (*hidden, *unseen)):
        view.warn("structure", "text that cannot be seen is left out")
    links = objects.links(page)
    pieces = [_with_link(piece, links) for piece in pieces_of(glyphs, view.shapes.upright)]
    view.pieces = [piece for piece in pieces if not _is_watermark(piece, pieces)]
    if len(view.pieces) < len(pieces):
        view.warn("structure", "a watermark is not read")
    return view
