"""Which of a reply's passages to show, and where in them the quoted pieces lie."""

from bot.showing.pieces import GAP
from engine.answering.reply import Citation, Quote, Reply


def shown_passages(reply: Reply) -> dict[int, Citation]:
    """By index. A bare heading that only the chain cites is left out, as it already stands over another passage."""
    quoted = {0, *(quote.passage for quote in (*reply.also, *reply.excerpts, *reply.cautions))}
    return {
        number: cited
        for number, cited in enumerate(reply.passages)
        if number in quoted or not any(_is_heading_of(cited, other) for other in reply.passages)
    }


def quoted_spans(reply: Reply, passage: int) -> list[tuple[int, int]]:
    """Offsets into that passage's text. Each piece is sought after the last, as a table may repeat a cell's words."""
    text, spans = reply.passages[passage].text, []
    for quote in (Quote(reply.answer or "", 0), *reply.also, *reply.excerpts):
        reached = 0
        for piece in quote.text.split(GAP) if quote.passage == passage and quote.text else ():
            later = text.find(piece, reached)
            if (start := later if later >= 0 else text.find(piece)) >= 0:
                spans.append((start, start + len(piece)))
                reached = max(reached, start + len(piece))
    return sorted(set(spans))


def _is_heading_of(cited: Citation, other: Citation) -> bool:
    is_named = cited.text in other.section or cited.text == other.title
    return is_named and cited.document == other.document and cited.text != other.text
