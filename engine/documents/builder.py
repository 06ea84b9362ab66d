"""Turn any reader's drafts into a Document, with its text and offsets."""

from collections.abc import Iterable

from engine.documents.back_matter import without_back_matter
from engine.documents.dates import with_stated_dates
from engine.documents.drafts import Draft, Grid, Line, tidy
from engine.documents.files import File
from engine.documents.garbled import is_garbled, warning_of, without_garbled
from engine.documents.labels.leaflets import with_leaflet_product
from engine.documents.model import Block, Cell, Document, Footnote, ReadingWarning, Span, Table
from engine.documents.outline import outline
from engine.documents.placing import Row
from engine.documents.superscripts import settle, take_marks
from engine.documents.symbols import COVERED
from engine.documents.table_pages import by_page
from engine.documents.tables import settle_table
from engine.documents.titles import names_a_subject
from engine.errors import DecTSupError


def build(
    drafts: Iterable[Draft], *, id: str, title: str, origin: str, source: str, warnings: Iterable[ReadingWarning] = ()
) -> Document:
    writer = _Writer()
    legible, garbled = without_garbled(list(without_back_matter(outline(drafts, title))))
    for draft in legible:
        if isinstance(draft, Grid):
            writer.add_table(draft)
        else:
            writer.add_line(draft)
    if garbled and not writer.blocks and garbled[0].kind == "structure":
        raise DecTSupError(f"nothing is left to read, as {garbled[0].detail}; move the shape or delete the text")
    if garbled and not writer.blocks:
        raise DecTSupError(f"all its text has unreadable characters, as in {garbled[0].detail!r}; export it again")
    if not writer.blocks:
        raise DecTSupError("it holds no text; check that it is the right file")
    text = "".join(writer.pieces).removesuffix("\n")
    warnings = (*warnings, *garbled, *writer.warnings)
    return Document(
        id, settle(tidy(title)), text, tuple(writer.blocks), origin=origin, source=source, warnings=warnings
    )


def build_file(
    drafts: Iterable[Draft], file: File, *, title: str = "", warnings: Iterable[ReadingWarning] = ()
) -> Document:
    """A document that is a whole file. Its title is the first to name a subject of: the heading that opens it,
    `title`, and the file's name."""
    title = title if _will_do(title) else ""
    body = [draft for draft in drafts if isinstance(draft, Grid) or draft.text or draft.kind == "break"]
    levels = [draft.level for draft in body if isinstance(draft, Line) and draft.kind == "heading"]
    if len(body) > 1 and isinstance(first := body[0], Line):
        outranks = first.kind == "heading" and (first.level == 1 or all(first.level < level for level in levels[1:]))
        is_styled_title = first.kind == "paragraph" and "bold" in first.style and first.styled == len(first.text)
        if outranks and COVERED in first.text and levels.count(first.level) == 1:
            warnings = [*warnings, warning_of(first.text, first.page)]
            del body[0]  # A title goes alone, or nothing would be left.
        elif (outranks or (is_styled_title and not title)) and first.text[-1:] not in ":." and _will_do(first.text):
            title = first.text
            if first.kind != "heading" or levels.count(first.level) == 1:
                del body[0]  # One of several equal headings must stay, as it governs only its own section.
    stem = file.path.stem
    name = stem.replace("_", " ").replace("-", " ")
    document = build(
        body,
        id=stem,
        title=title or name[:1].upper() + name[1:],
        origin=file.origin,
        source=file.path.name,
        warnings=warnings,
    )
    document = with_leaflet_product(document)
    return with_stated_dates(document, "\n".join(draft.text for draft in body if isinstance(draft, Line)))


def _will_do(title: str) -> bool:
    return names_a_subject(title) and not is_garbled(title)


class _Writer:
    def __init__(self) -> None:
        self.pieces: list[str] = []
        self.blocks: list[Block] = []
        self.warnings: list[ReadingWarning] = []
        self._length = 0
        self._headings: list[int] = []

    def add_line(self, line: Line) -> None:
        text = settle(tidy(line.text))
        if not text or line.kind == "break":
            return
        level = line.level if line.kind == "item" else 0
        if line.kind == "heading":
            self._headings = [*(above for above in self._headings if above < line.level), line.level]
            level = len(self._headings)
        self.blocks.append(Block(line.kind, self._write(text), level, line.ordered, line.page, line.section_type))

    def add_table(self, grid: Grid) -> None:
        rows, caption, notes, warnings = settle_table(grid)
        self.warnings += warnings
        if not rows:
            for text in (caption, *(text for _, text in notes)):
                self.add_line(Line("paragraph", text, page=grid.page))
            return
        last = self.blocks[-1] if self.blocks else None
        lead_in = self.pieces[-1].strip() if last and last.kind == "paragraph" else ""
        for number, (page, part) in enumerate(by_page(rows, grid.page)):
            if number and not lead_in.endswith((".", "!")):  # It may say whom the whole table is for.
                self.add_line(Line("paragraph", lead_in, page=page))
            self._write_table(part, caption, notes, page)

    def _write_table(self, rows: list[Row], caption: str, notes: list[tuple[str, str]], page: int | None) -> None:
        start = self._length
        defined = {mark for mark, _ in notes}
        caption, on_caption = take_marks(caption, defined)
        caption_span = self._write(tidy(caption)) if tidy(caption) else None
        cells = []
        for number, row in enumerate(rows):
            for cell in row:
                box = cell.box
                text, marks = take_marks(box.text, defined)
                text = "\n".join(filter(None, map(tidy, text.split("\n"))))
                span = self._write(text, end="\n" if cell is row[-1] else " | ")
                cells.append(Cell(span, number, cell.column, box.rows, box.columns, box.header, marks))
        in_cells = {mark for cell in cells for mark in cell.marks}
        footnotes = tuple(
            Footnote("" if mark in on_caption and mark not in in_cells else mark, self._write(settle(tidy(text))))
            for mark, text in notes
        )
        table = Table(tuple(cells), caption_span, footnotes)
        self.blocks.append(Block("table", Span(start, self._length - 1), page=page, table=table))

    def _write(self, text: str, *, end: str = "\n") -> Span:
        span = Span(self._length, self._length + len(text))
        self.pieces.append(text + end)
        self._length = span.end + len(end)
        return span
