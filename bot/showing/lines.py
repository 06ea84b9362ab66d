"""Set a quote out as its document does: headings, paragraphs, lists, and a labelled line for each cell."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from itertools import groupby
from typing import Literal

from bot.showing.pieces import GAP, Piece, passage_pieces, quoted_pieces
from bot.showing.references import References
from engine.answering.reply import Citation
from engine.documents.model import Block, Document

BULLETS = ("•", "–")
INDENT = "   "
SENTENCE_ENDS = tuple(".:?!")


@dataclass(frozen=True)
class QuoteLine:
    text: str
    kind: Literal["heading", "paragraph", "item", "cell"] = "paragraph"
    label: str = ""  # A cell's headers.
    bullet: str = ""  # Or a step's number.
    depth: int = 0
    mark: str = ""  # Whether the person meets it, where the line is a premise.
    aside: str = ""

    @property
    def opening(self) -> str:
        bullet = "" if self.mark and self.bullet in BULLETS else self.bullet
        return INDENT * self.depth + " ".join(filter(None, (bullet, self.mark)))

    @property
    def words(self) -> str:
        return f"{self.label.rstrip(':')}: {self.text}" if self.label else self.text

    def __str__(self) -> str:
        opening = self.opening + " " * bool(self.opening.strip())
        return opening + self.words + (f" ({self.aside})" if self.aside else "")


class Setter:
    """Sets out what is quoted from one passage. `document` is None if the library no longer has that text."""

    def __init__(self, cited: Citation, document: Document | None) -> None:
        self._cited, self._document = cited, document
        self._pieces = passage_pieces(cited, document)
        self._blocks = document.blocks if document else ()
        headings = [self._text(block) for block in self._blocks if block.kind == "heading"]
        self.references = References(headings if document else cited.section.split(" > "))

    def quote(self, text: str) -> list[QuoteLine]:
        return self._lines(quoted_pieces(text, self._pieces))

    def passage(self) -> list[QuoteLine]:
        if not self._document:
            return [QuoteLine(self.references.cell(line)) for line in self._cited.text.splitlines()]
        return self._lines(list(_row_by_row(self._pieces)))

    def headings_over(self, quote: str) -> list[str]:
        """A passage may run over several sections, so its own `section` does not always say."""
        start = max((piece.span.start for piece in quoted_pieces(quote, self._pieces)), default=-1)
        if not self._document or start < 0:
            return [heading for heading in self._cited.section.split(" > ") if heading]
        over: list[Block] = []
        for block in self._blocks:
            if block.kind == "heading" and block.span.start <= start:
                over = [*(outer for outer in over if outer.level < block.level), block]
        return [self._text(block) for block in over]

    def _text(self, block: Block) -> str:
        return block.span.of(self._document.text) if self._document else ""

    def _lines(self, pieces: Sequence[Piece]) -> list[QuoteLine]:
        pieces = self._joined(pieces)
        top = min((piece.block.level for piece in pieces if piece.block.kind == "item"), default=0)
        lines: list[QuoteLine] = []
        for run in _runs(pieces):
            lines += self._cells(run, pieces) if run[0].cell else (self._block(piece, top) for piece in run)
        lines = [line for line in lines if line.text]
        return [replace(lines[0], bullet="")] if len(lines) == 1 and lines[0].bullet in BULLETS else lines

    def _joined(self, pieces: Sequence[Piece]) -> list[Piece]:
        """Pieces of one paragraph, item or cell stay together."""
        joined: list[Piece] = []
        for piece in pieces:
            last = joined[-1] if joined else None
            is_apart = piece.block.table and not piece.cell  # A caption or a footnote.
            if last and last.block is piece.block and last.cell == piece.cell and not is_apart:
                joined[-1] = replace(piece, text=last.text + self._gap(last, piece) + piece.text)
            else:
                joined.append(piece)
        return joined

    def _gap(self, last: Piece, piece: Piece) -> str:
        """Words left out of a sentence stay marked."""
        between = self._cited.text[last.span.end - self._cited.start : piece.span.start - self._cited.start]
        if between.isspace():
            return between
        if piece.text[0].islower():
            return GAP
        return ": " if between.startswith(":") else " " if last.text.endswith(SENTENCE_ENDS) else GAP

    def _block(self, piece: Piece, top: int) -> QuoteLine:
        block = piece.block
        if block.kind == "heading" or (block.table and block.table.caption == piece.span):
            return QuoteLine(self.references.heading(piece.text), "heading")
        if block.kind != "item":
            is_heading = not self._document and piece.text in self._cited.section.split(" > ")
            return QuoteLine((self.references.heading if is_heading else self.references.prose)(piece.text))
        depth = block.level - top
        bullet = f"{self._step_number(block)}." if block.ordered else BULLETS[depth > 0]
        return QuoteLine(self.references.prose(piece.text), "item", bullet=bullet, depth=depth)

    def _step_number(self, step: Block) -> int:
        number = 0
        for block in reversed(self._blocks[: self._blocks.index(step) + 1]):
            if block.kind != "item" or block.level < step.level or (block.level == step.level and not block.ordered):
                break
            number += block.level == step.level
        return number

    def _cells(self, run: Sequence[Piece], quoted: Sequence[Piece]) -> list[QuoteLine]:
        labels = {header for piece in quoted for header in piece.headers}
        rows: list[list[Piece]] = []
        for piece in (piece for piece in run if piece.cell not in labels):
            if rows and all(piece.shares_row(other) and piece.cell != other.cell for other in rows[-1]):
                rows[-1].append(piece)
            else:
                rows.append([piece])
        laid = [self._row(row) for row in rows]
        if sum(len(row) > 1 for row in laid) < 2:
            return [line for row in laid for line in row]
        return [
            replace(line, depth=1) if number else replace(line, bullet=BULLETS[0])
            for row in laid
            for number, line in enumerate(row)
        ]

    def _row(self, row: Sequence[Piece]) -> list[QuoteLine]:
        lines: list[QuoteLine] = []
        for piece in row:
            text, label = self.references.cell(piece.text), self._label(piece)
            if label and lines and lines[-1].label == label:
                lines[-1] = replace(lines[-1], text=f"{lines[-1].text} | {text}")
            elif not label and len(row) == 2 and lines and not lines[0].label:  # The row's header labels it.
                lines[0] = QuoteLine(text, "cell", " ".join(lines[0].text.split()))
            else:
                lines.append(QuoteLine(text, "cell", label))
        return lines

    def _label(self, piece: Piece) -> str:
        text = self._document.text if self._document else ""
        headers = (self.references.cell(header.span.of(text)) for header in piece.headers)
        return ", ".join(dict.fromkeys(" ".join(header.split()) for header in headers if header))


def _runs(pieces: Sequence[Piece]) -> list[list[Piece]]:
    """Each is the cells of one table, or the text between tables."""
    return [list(run) for _, run in groupby(pieces, key=lambda piece: piece.cell and piece.block.span)]


def _row_by_row(pieces: Sequence[Piece]) -> Iterator[Piece]:
    """A cell that spans rows is repeated in each."""
    for run in _runs(pieces):
        cells = [(piece, piece.cell) for piece in run if piece.cell]
        yield from () if cells else run
        for row in sorted({cell.row for _, cell in cells}):
            for piece, cell in sorted(cells, key=lambda pair: pair[1].column):
                if cell.header and cell.row == row:
                    yield piece
                elif not cell.header and cell.row <= row < cell.row + cell.rows:
                    yield replace(piece, cell=replace(cell, row=row, rows=1))
