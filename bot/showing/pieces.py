"""Find where each piece of a quote stands in its document: in which heading, paragraph, item or cell."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace

from engine.answering.reply import Citation
from engine.documents.model import Block, Cell, Document, Span

GAP = " … "


@dataclass(frozen=True)
class Piece:
    text: str
    span: Span
    block: Block
    cell: Cell | None = None
    headers: tuple[Cell, ...] = ()  # Of the cell's column, outermost first.

    def shares_row(self, other: "Piece") -> bool:
        if not self.cell or not other.cell or self.block is not other.block:
            return False
        return max(self.cell.row, other.cell.row) < min(each.row + each.rows for each in (self.cell, other.cell))


def passage_pieces(cited: Citation, document: Document | None) -> list[Piece]:
    """Each block and cell of a passage. Without its document, each line stands for a block."""
    if document is None:
        return list(_lines(cited))
    pieces = []
    for block in document.blocks:
        if block.span.start < cited.end and cited.start < block.span.end:
            for span, cell, headers in _parts(block):
                within = Span(max(span.start, cited.start), min(span.end, cited.end))
                if within.start < within.end:
                    pieces.append(Piece(within.of(document.text), within, block, cell, headers))
    return pieces


def quoted_pieces(quote: str, passage: Sequence[Piece]) -> list[Piece]:
    """A piece that the passage does not hold becomes a paragraph of its own."""
    texts = [text for text in quote.split(GAP) if text.strip()]
    found: list[Piece] = []
    for number, text in enumerate(texts):
        nowhere = Span(-number - 2, -number - 1)
        found.append(_likeliest(text, passage, found, texts) or Piece(text, nowhere, Block("paragraph", nowhere)))
    return found


def _likeliest(text: str, passage: Sequence[Piece], earlier: Sequence[Piece], quoted: Sequence[str]) -> Piece | None:
    """A table may repeat a cell's words, so the quoted headers and the cells before it say which is meant."""
    last = earlier[-1] if earlier else None
    row = [piece for piece in earlier if piece.cell and not piece.cell.header][-1:]
    taken = {piece.span for piece in earlier}
    header_texts = {piece.cell: piece.text for piece in passage if piece.cell and piece.cell.header}

    def fit(pair: tuple[Piece, Piece]) -> tuple[bool, ...]:
        piece, whole = pair
        return (
            piece.span not in taken,
            all(header_texts.get(header) in quoted for header in piece.headers),
            any(map(piece.shares_row, row)),
            bool(last and last.cell in piece.headers[-1:]),
            piece.text == whole.text,
            not last or piece.span.start >= last.span.end,
        )

    places = []
    for whole in passage:
        at = whole.text.find(text)
        is_inside_a_word = whole.text[max(at - 1, 0) : max(at, 0)].isalnum()
        if at >= 0 and not is_inside_a_word:
            start = whole.span.start + at
            places.append((replace(whole, text=text, span=Span(start, start + len(text))), whole))
    exact = [pair for pair in places if pair[1].text == text and pair[0].span not in taken]
    return max(exact or places, key=fit)[0] if places else None


def _parts(block: Block) -> Iterator[tuple[Span, Cell | None, tuple[Cell, ...]]]:
    table = block.table
    if not table:
        yield block.span, None, ()
        return
    if table.caption:
        yield table.caption, None, ()
    width = max((cell.column + cell.columns for cell in table.cells), default=0)
    headers: list[Cell] = []
    in_header = False
    for cell in sorted(table.cells, key=lambda cell: (cell.row, cell.column)):
        if cell.header:  # A table may start afresh with new headers.
            headers = [*headers, cell] if in_header else [cell]
        in_header = cell.header
        is_labelled = not cell.header and not cell.columns == width > 1  # A band belongs to no column.
        above = (header for header in headers if header.column <= cell.column < header.column + header.columns)
        yield cell.span, cell, tuple(above) if is_labelled else ()
    yield from ((note.span, None, ()) for note in table.footnotes)


def _lines(cited: Citation) -> Iterator[Piece]:
    start, listing = cited.start, False
    for line in cited.text.split("\n"):
        span = Span(start, start + len(line))
        if " | " not in line:
            yield Piece(line, span, Block("item", span, 1) if listing else Block("paragraph", span))
        start, listing = span.end + 1, line.endswith(":") or (listing and not line.endswith("."))
