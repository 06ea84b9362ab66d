"""Where in a passage the quoted pieces lie."""

from engine.answering.reply import Quote, Reply


def quoted_spans(reply: Reply, passage: int) -> list[tuple[int, int]]:
    """Offsets into that passage's text. Each piece is sought after the last, as a table may repeat a cell's words."""
    text, spans = reply.passages[passage].text, []
    for quote in (Quote(reply.answer or "", 0), *reply.also):
        reached = 0
        for piece in quote.text.split(" … ") if quote.passage == passage and quote.text else ():
            later = text.find(piece, reached)
            if (start := later if later >= 0 else text.find(piece)) >= 0:
                spans.append((start, start + len(piece)))
                reached = max(reached, start + len(piece))
    return sorted(set(spans))
