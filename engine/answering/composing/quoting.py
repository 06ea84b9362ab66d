"""Turn paths into verbatim quotes and the passages that they cite."""

from collections.abc import Iterable

from engine.answering.reply import Citation, Level, Quote
from engine.documents.model import Span
from engine.library.compiled import Compiled
from engine.trees.cells import is_cell
from engine.trees.model import Path

GAP = " … "


def quote(text: str, spans: Iterable[Span]) -> str:
    """The spans in reading order. Sentences that follow each other stay one piece."""
    pieces: list[Span] = []
    for span in sorted(spans):
        if pieces and (span.start <= pieces[-1].end or text[pieces[-1].end : span.start] == " "):
            pieces[-1] = Span(pieces[-1].start, max(pieces[-1].end, span.end))
        else:
            pieces.append(span)
    return GAP.join(piece.of(text) for piece in pieces)


def answer_of(compiled: Compiled, path: Path) -> str:
    text = compiled.document.text
    if not is_cell(path):
        return quote(text, (*path.quote, *path.context))
    # In reading order a table's headers would all come first, parted from their cells.
    above = [
        span
        for span in path.context
        if span < min(path.quote) and span.start <= compiled.passages[path.passage].span.start
    ]
    ordered = dict.fromkeys(
        (
            *above,
            *path.quote[:-1],
            *(span for span in path.context if _is_beside(span, path)),
            path.quote[-1],
            *path.context,
        )
    )
    return GAP.join(
        span.of(text)
        for span in ordered
        if not any(o != span and o.start <= span.start and span.end <= o.end for o in ordered)
    )


def _is_beside(span: Span, path: Path) -> bool:
    """It is the sentence before the quoted one, in the same cell."""
    return 0 <= path.quote[-1].start - span.end <= 1


def cited_span(compiled: Compiled, path: Path) -> Span:
    """The path's passage, widened to hold all that is quoted with it."""
    spans = (compiled.passages[path.passage].span, *path.quote, *path.context)
    return Span(min(span.start for span in spans), max(span.end for span in spans))


class Citations:
    """The passages of one reply, numbered in the order in which they are first cited."""

    def __init__(self, cited: Iterable[Citation] = ()) -> None:
        self._cited = list(cited)

    @property
    def passages(self) -> tuple[Citation, ...]:
        return tuple(self._cited)

    def cite(self, compiled: Compiled, path: Path, level: Level = "passage") -> int:
        whole = cited_span(compiled, path)
        held = self._holding(compiled, whole)
        return self._add(compiled, path, whole, level) if held is None else held

    def cite_piece(self, compiled: Compiled, path: Path, span: Span, level: Level = "passage") -> int:
        """The passage that holds one step of a path. A heading far above is a passage of its own."""
        self.cite(compiled, path, level)
        held = self._holding(compiled, span)
        return self._add(compiled, path, span, level) if held is None else held

    def quote(self, compiled: Compiled, path: Path, level: Level = "passage") -> Quote:
        return Quote(answer_of(compiled, path), self.cite(compiled, path, level))

    def _holding(self, compiled: Compiled, span: Span) -> int | None:
        cited = ((n, c) for n, c in enumerate(self._cited) if c.document == compiled.document.id)
        return next((number for number, held in cited if held.start <= span.start and span.end <= held.end), None)

    def _add(self, compiled: Compiled, path: Path, span: Span, level: Level) -> int:
        document, passage = compiled.document, compiled.passages[path.passage]
        citation = Citation(
            document=document.id,
            title=document.title,
            section=" > ".join(dict.fromkeys(passage.headings)),
            text=span.of(document.text),
            start=span.start,
            end=span.end,
            url=document.url,
            source=document.source,
            date=document.date,
            page=passage.page,
            level=level,
        )
        self._cited.append(citation)
        return len(self._cited) - 1
